//! Shapes as editors draw them, and the maps that put them in their places.

use std::f64::consts::TAU;

use crate::Face;
use crate::terrain::Shape;

pub(super) type Point = [f64; 2];

/// The corners of a whole ellipse. The polygon strays from it by under 0.5% of its radius.
const ELLIPSE_CORNERS: usize = 32;

pub(super) fn rectangle([width, height]: Point) -> Shape {
    Shape::polygon([[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]])
}

/// A rectangle whose corners are quarters of an ellipse with these radii.
pub(super) fn rounded([width, height]: Point, [across, down]: Point) -> Shape {
    let (left, top, right, bottom) = (across, down, width - across, height - down);
    let centres = [[right, bottom], [left, bottom], [left, top], [right, top]];
    let steps = ELLIPSE_CORNERS / 4;
    let arc = |(quarter, [x, y]): (usize, Point)| {
        (0..=steps).map(move |step| {
            let [cos, sin] = direction((quarter * steps + step) as f64 / ELLIPSE_CORNERS as f64);
            [x + across * cos, y + down * sin]
        })
    };
    let mut points: Vec<Point> = centres.into_iter().enumerate().flat_map(arc).collect();
    points.dedup();
    points
        .truncate(points.len() - usize::from(points.len() > 1 && points.first() == points.last()));
    Shape::polygon(points)
}

/// The side of a unit square that stops what arrives at it from outside.
pub(super) fn side(face: Face) -> Shape {
    let ends = [0.0, 1.0].map(|along| {
        let mut end = [along; 2];
        end[face.axis()] = face.normal::<2>()[face.axis()].max(0.0);
        end
    });
    Shape::line(ends).one_way(face)
}

pub(super) fn facing(mut shape: Shape, one_way: Option<Face>) -> Shape {
    shape.one_way = one_way;
    shape
}

pub(super) fn mapped(shape: &Shape, map: impl Fn(Point) -> Point) -> Shape {
    let mut shape = shape.clone();
    shape.vertices.iter_mut().for_each(|vertex| *vertex = map(*vertex));
    shape
}

/// Whether it is the solid unit square, from any corner and in either winding.
pub(super) fn is_full_tile(shape: &Shape) -> bool {
    let square = rectangle([1.0; 2]).vertices;
    let is_side = |at: usize| {
        (0..2).any(|axis| shape.vertices[at][axis] == shape.vertices[(at + 1) % 4][axis])
    };
    (shape.closed, shape.one_way, shape.layers, shape.vertices.len()) == (true, None, 1, 4)
        && square.iter().all(|corner| shape.vertices.contains(corner))
        && (0..4).all(is_side)
}

/// The cosine and sine of a share of a turn. They are exact at quarter turns, so that a rectangle
/// which is turned by 90 degrees keeps its sides on the axes.
fn direction(turns: f64) -> Point {
    let (sin, cos) = (turns * TAU).sin_cos();
    if (turns * 4.0).fract() == 0.0 { [cos.round(), sin.round()] } else { [cos, sin] }
}

/// An affine map, as a canvas has it: `[a, b, c, d, e, f]` takes (x, y) to (ax + cy + e, bx + dy + f).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Affine(pub [f64; 6]);

impl Affine {
    pub const IDENTITY: Self = Self([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);

    pub fn apply(self, [x, y]: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    pub fn then(self, next: Self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        let [p, q, r, s, ..] = next.0;
        let [x, y] = next.apply([e, f]);
        Self([p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, x, y])
    }

    pub fn scaled(self, [x, y]: Point) -> Self {
        self.then(Self([x, 0.0, 0.0, y, 0.0, 0.0]))
    }

    pub fn moved(self, [x, y]: Point) -> Self {
        self.then(Self([1.0, 0.0, 0.0, 1.0, x, y]))
    }

    /// Turned clockwise on a y-down screen, about zero.
    pub fn turned(self, degrees: f64) -> Self {
        let [cos, sin] = direction(degrees / 360.0);
        self.then(Self([cos, sin, -sin, cos, 0.0, 0.0]))
    }

    /// With a cell's flip flags applied within a box at zero. Also returns the box's new size.
    pub fn flipped(mut self, code: u32, [mut width, mut height]: Point) -> (Self, Point) {
        if code & FLIP_DIAGONAL != 0 {
            self = self.then(Self([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]));
            (width, height) = (height, width);
        }
        if code & FLIP_X != 0 {
            self = self.scaled([-1.0, 1.0]).moved([width, 0.0]);
        }
        if code & FLIP_Y != 0 {
            self = self.scaled([1.0, -1.0]).moved([0.0, height]);
        }
        (self, [width, height])
    }
}

pub(super) const FLIP_X: u32 = 1 << 31;
pub(super) const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
pub(super) const FLIPS: u32 = FLIP_X | FLIP_Y | FLIP_DIAGONAL;
