//! A checked shape, and that shape in its place in the world.

use super::SweptArea;
use super::simple::{Budget, winding_of};
use super::tree::{LEAF, Tree};
use crate::domain::{LARGEST, checked, max};
use crate::terrain::geometry::{Point, Rect, Segment, Spot, moved};
use crate::terrain::{Shape, ShapeFault};
use crate::vector::resized;
use crate::{Face, Filter};

const MOST_VERTICES: usize = 1 << 20;
/// How many tiles a tile's shape may reach beyond its cell.
const MOST_OVERHANG: f64 = 16.0;

#[derive(Clone)]
pub(crate) struct Outline {
    /// Edge `n` runs from vertex `n` to the next. A polygon ends with its first vertex again, and
    /// has its outside on the left of its edges.
    pub vertices: Box<[Point]>,
    /// Over the edges. Those that follow each other lie close together, so they need no sorting.
    pub(super) tree: Tree,
    pub closed: bool,
    pub one_way: Option<Face>,
    pub layers: u32,
    /// A free shape's place in the caller's list.
    pub index: u32,
}

impl Outline {
    pub fn new<const D: usize>(
        shape: &Shape<D>,
        in_tile: bool,
        budget: &mut Budget,
    ) -> Result<Self, ShapeFault> {
        if shape.vertices.len() > MOST_VERTICES {
            return Err(ShapeFault::TooManyVertices);
        }
        if shape.one_way.is_some_and(|face| face.axis() > 1) {
            return Err(ShapeFault::OneWayAxis);
        }
        let mut vertices: Vec<Point> = Vec::with_capacity(shape.vertices.len() + 1);
        for &vertex in shape.vertices.iter().chain(shape.vertices.first().filter(|_| shape.closed))
        {
            let vertex =
                checked("", resized(vertex), &[LARGEST; 2]).map_err(|_| ShapeFault::Coordinate)?;
            if vertices.last() != Some(&vertex) {
                vertices.push(vertex);
            }
        }
        if vertices.len() < 2 {
            return Err(if shape.closed { ShapeFault::NoArea } else { ShapeFault::NoLength });
        }
        let Shape { closed, one_way, layers, .. } = *shape;
        let tree = tree_over(&vertices);
        let mut outline =
            Self { vertices: vertices.into(), tree, closed, one_way, layers, index: 0 };
        if in_tile && outline.overhang() > MOST_OVERHANG {
            return Err(ShapeFault::ReachesTooFar);
        }
        if closed && winding_of(&outline, budget)? > 0 {
            outline.vertices.reverse();
            outline.tree = tree_over(&outline.vertices);
        }
        Ok(outline)
    }

    /// Moves a free shape by the terrain's offset.
    pub fn shift(&mut self, offset: Point) {
        if offset != [0.0; 2] {
            self.vertices.iter_mut().for_each(|vertex| *vertex = moved(*vertex, offset, 1.0));
            self.tree = tree_over(&self.vertices);
        }
    }

    /// How far a tile's shape reaches beyond its cell, in tiles.
    pub fn overhang(&self) -> f64 {
        let Rect { low, high } = self.tree.bounds;
        max(max(-low[0], -low[1]), max(high[0], high[1]) - 1.0)
    }

    /// Whether a tile's shape is the same as a full tile.
    pub fn fills_tile(&self) -> bool {
        let is_side = |ends: &[Point]| ends[0][0] == ends[1][0] || ends[0][1] == ends[1][1];
        self.tree.bounds == Rect { low: [0.0; 2], high: [1.0; 2] }
            && (self.closed, self.one_way, self.layers, self.vertices.len()) == (true, None, 1, 5)
            && self.vertices.windows(2).all(is_side)
    }

    #[inline(always)]
    pub fn is_seen_through(&self, filter: Filter) -> bool {
        self.layers & filter.mask != 0 && !(filter.drop && self.one_way.is_some())
    }

    /// If one edge spans a tile's width and covers the rest of its shape from `up`, that edge's
    /// heights at the tile's left and right.
    pub fn lid(&self, up: Face) -> Option<[f64; 2]> {
        let depth = |v: f64| if up == Face::NegY { v } else { -v };
        let covers = |&[left, right]: &[f64; 2]| {
            // Level with the lower end is enough, and stays so when the vertices are rounded.
            let least = |u| match u {
                0.0 => depth(left),
                1.0 => depth(right),
                _ => max(depth(left), depth(right)),
            };
            self.vertices.iter().all(|&[u, v]| depth(v) >= least(u))
        };
        let spanning = self.vertices.windows(2).filter_map(|ends| match *ends {
            [[0.0, left], [1.0, right]] | [[1.0, right], [0.0, left]] => Some([left, right]),
            _ => None,
        });
        // A comb can have thousands of such edges, and each try reads every vertex.
        let lid =
            spanning.take(4).find(covers).filter(|_| self.one_way.is_none_or(|way| way == up));
        // An edge on the cell's far side may be level with the top of the next tile.
        lid.filter(|&heights| heights != [f64::from(u8::from(up == Face::NegY)); 2])
    }

    /// A free shape, whose vertices are world coordinates already.
    #[inline(always)]
    pub fn in_world(&self) -> Placed<'_> {
        Placed { outline: self, cell: [0.0; 2], tile: [1.0; 2], offset: [0.0; 2] }
    }
}

fn tree_over(vertices: &[Point]) -> Tree {
    Tree::new(vertices.len() - 1, &|edge| Rect::around(&[vertices[edge], vertices[edge + 1]]))
}

/// An outline whose vertex `u` lies at `(cell + u) · tile + offset`. That never changes the order
/// of two coordinates, so the outline's boxes are placed the same way and still hold its edges.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub outline: &'a Outline,
    pub(super) cell: Point,
    pub(super) tile: Point,
    pub(super) offset: Point,
}

impl Placed<'_> {
    #[inline(always)]
    fn place(&self, [u, v]: Point) -> Point {
        let Self { cell, tile, offset, .. } = self;
        [(cell[0] + u) * tile[0] + offset[0], (cell[1] + v) * tile[1] + offset[1]]
    }

    #[inline(always)]
    fn place_box(&self, rect: &Rect) -> Rect {
        Rect { low: self.place(rect.low), high: self.place(rect.high) }
    }

    #[inline(always)]
    pub(super) fn chord(&self, from: usize, to: usize) -> Segment {
        [self.place(self.outline.vertices[from]), self.place(self.outline.vertices[to])]
    }

    /// Visits the edges that may be in the swept area.
    #[inline(always)]
    pub fn edges_near(&self, swept: &SweptArea, mut visit: impl FnMut(Segment)) {
        self.outline.tree.search(swept.motion, |bounds, edges| {
            if edges.len() > LEAF {
                return swept.may_meet(&self.place_box(bounds));
            }
            if swept.bounds().meets(&self.place_box(bounds)) {
                for edge in edges {
                    let ends = self.chord(edge, edge + 1);
                    // Far from zero, rounding can bring an edge's ends together.
                    if swept.bounds().meets(&Rect::around(&ends)) && ends[0] != ends[1] {
                        visit(ends);
                    }
                }
            }
            false
        });
    }

    /// How many times a polygon winds anticlockwise around a spot.
    pub(super) fn winding(&self, spot: &Spot) -> i32 {
        let mut winding = 0;
        self.outline.tree.search([0.0; 2], |bounds, edges| {
            let bounds = self.place_box(bounds);
            if !spot.is_in(&bounds) {
                // A run of edges that is all on the ray's side counts as the chord between its ends.
                if !spot.exceeds(0, bounds.low[0]) {
                    winding += spot.rise_past(&self.chord(edges.start, edges.end));
                }
                return false;
            }
            if edges.len() <= LEAF {
                winding += edges.map(|edge| spot.winding(&self.chord(edge, edge + 1))).sum::<i32>();
            }
            true
        });
        winding
    }

    /// Whether the spot is in the shape. Lines and one-way shapes have no inside.
    #[inline]
    pub fn holds(&self, spot: &Spot) -> bool {
        self.outline.closed && self.outline.one_way.is_none() && self.winding(spot) % 2 != 0
    }
}
