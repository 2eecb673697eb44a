//! The rules for solid shapes in unlimited precision, by brute force. It uses nothing in `src/`,
//! and none of its methods: where the core reasons about infinitely small steps, this takes real
//! ones, of 2⁻²⁰⁰ and 2⁻⁴⁰⁰.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::ops::{Add, Div, Mul, Sub};

use gridsweep::Body;
use gridsweep::terrain::Shape;
use num_bigint::{BigInt, Sign};
use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::Point;

/// A fraction with a positive denominator. It is not reduced, which would take most of the time.
#[derive(Clone)]
struct Exact(BigInt, BigInt);

fn exact(x: f64) -> Exact {
    let (numerator, denominator) = BigRational::from_float(x).unwrap().into_raw();
    Exact(numerator, denominator)
}

macro_rules! operator {
    ($trait:ident $name:ident |$a:ident, $b:ident| $result:expr) => {
        impl $trait for &Exact {
            type Output = Exact;
            fn $name(self, $b: Self) -> Exact {
                let $a = self;
                $result
            }
        }
    };
}
operator!(Add add |a, b| Exact(&a.0 * &b.1 + &b.0 * &a.1, &a.1 * &b.1));
operator!(Sub sub |a, b| Exact(&a.0 * &b.1 - &b.0 * &a.1, &a.1 * &b.1));
operator!(Mul mul |a, b| Exact(&a.0 * &b.0, &a.1 * &b.1));
operator!(Div div |a, b| {
    let (numerator, denominator) = (&a.0 * &b.1, &a.1 * &b.0);
    if denominator.sign() == Sign::Minus { Exact(-numerator, -denominator) } else { Exact(numerator, denominator) }
});

impl Exact {
    fn sign(&self) -> i8 {
        self.0.sign().cmp(&Sign::NoSign) as i8
    }

    fn compare(&self, other: &Self) -> Ordering {
        (&self.0 * &other.1).cmp(&(&other.0 * &self.1))
    }

    fn rounded(&self) -> f64 {
        BigRational::new_raw(self.0.clone(), self.1.clone()).to_f64().unwrap()
    }
}

type Vector = [Exact; 2];
type Segment = [Vector; 2];

fn minus(p: &Vector, q: &Vector) -> Vector {
    [&p[0] - &q[0], &p[1] - &q[1]]
}

fn along(start: &Vector, way: &Vector, t: &Exact) -> Vector {
    [0, 1].map(|axis| &start[axis] + &(&way[axis] * t))
}

fn cross(u: &Vector, v: &Vector) -> Exact {
    &(&u[0] * &v[1]) - &(&u[1] * &v[0])
}

fn side([a, b]: &Segment, point: &Vector) -> i8 {
    cross(&minus(b, a), &minus(point, a)).sign()
}

/// Whether two closed segments share a point.
fn meet(first: &Segment, second: &Segment) -> bool {
    let is_apart = |one: &Segment, other: &Segment| {
        let is_below = |axis: usize| {
            one.iter().all(|p| other.iter().all(|q| p[axis].compare(&q[axis]) == Less))
        };
        is_below(0) || is_below(1) || side(one, &other[0]) * side(one, &other[1]) > 0
    };
    !is_apart(first, second) && !is_apart(second, first)
}

/// A point a tiny step to the left (1) or right (-1) of another, as seen along `way`.
fn beside(point: &Vector, way: &Vector, hand: f64) -> Vector {
    along(point, &[&exact(0.0) - &way[1], way[0].clone()], &exact(hand * 2f64.powi(-400)))
}

fn just_along(point: &Vector, way: &Vector) -> Vector {
    along(point, way, &exact(2f64.powi(-200)))
}

/// 0, 1, and the given times between them, in order and without repeats.
fn in_order(mut times: Vec<Exact>) -> Vec<Exact> {
    times.retain(|t| t.sign() > 0 && t.compare(&exact(1.0)) == Less);
    times.extend([exact(0.0), exact(1.0)]);
    times.sort_by(Exact::compare);
    times.dedup_by(|a, b| a.compare(b) == Equal);
    times
}

fn halfway(times: &[Exact]) -> Exact {
    &(&times[0] + &times[1]) * &exact(0.5)
}

/// When a point that goes from `from` to `to` is on a line, or has an end's x or y.
fn meetings(edge: &Segment, [from, to]: &Segment) -> Vec<Exact> {
    let (way, run) = (minus(to, from), minus(&edge[1], &edge[0]));
    let mut fractions = vec![(cross(&run, &minus(&edge[0], from)), cross(&run, &way))];
    for end in edge {
        fractions.extend([0, 1].map(|axis| (&end[axis] - &from[axis], way[axis].clone())));
    }
    fractions.iter().filter(|(_, divisor)| divisor.sign() != 0).map(|(n, d)| n / d).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Inside,
    Clear,
    Hit(f64),
}

/// The edges and polygons around some points.
struct World {
    edges: Vec<Segment>,
    polygons: Vec<Vec<Segment>>,
}

impl World {
    fn around(shapes: &[Shape], points: &[Point]) -> Self {
        let is_near = |vertices: &[Point]| {
            let reaches = |one: &[Point], other: &[Point], a: usize| {
                one.iter().any(|p| other.iter().any(|q| p[a] >= q[a]))
            };
            (0..2).all(|axis| reaches(vertices, points, axis) && reaches(points, vertices, axis))
        };
        let mut world = Self { edges: Vec::new(), polygons: Vec::new() };
        for shape in shapes.iter().filter(|shape| is_near(&shape.vertices)) {
            let (vertices, count) = (&shape.vertices, shape.vertices.len());
            let ends = (0..count - usize::from(!shape.closed))
                .map(|i| [vertices[i], vertices[(i + 1) % count]]);
            let ends = ends.filter(|[a, b]| a != b);
            let segment = |ends: [Point; 2]| ends.map(|end| end.map(exact));
            world.edges.extend(ends.clone().filter(|ends| is_near(ends)).map(segment));
            world.polygons.extend(shape.closed.then(|| ends.map(segment).collect()));
        }
        world
    }

    /// For a point on no edge: whether a ray from it crosses some polygon an odd number of times.
    fn is_solid(&self, point: &Vector) -> bool {
        let crosses = |edge: &&Segment| {
            let [first, second] = [0, 1].map(|end| edge[end][1].compare(&point[1]) == Greater);
            first != second && (side(edge, point) > 0) == second
        };
        self.polygons.iter().any(|polygon| polygon.iter().filter(crosses).count() % 2 == 1)
    }

    /// How many separate pieces of open space touch a point.
    fn openings(&self, point: &Vector) -> usize {
        let through = self.edges.iter().filter(|edge| meet(edge, &[point.clone(), point.clone()]));
        let mut rays: Vec<Vector> = Vec::new();
        for ray in through.flatten().map(|end| minus(end, point)) {
            let signs = |way: &Vector| [way[0].sign(), way[1].sign()];
            let is_known = rays
                .iter()
                .any(|known| cross(known, &ray).sign() == 0 && signs(known) == signs(&ray));
            rays.extend((!is_known && signs(&ray) != [0, 0]).then_some(ray));
        }
        if rays.is_empty() {
            return usize::from(!self.is_solid(point));
        }
        rays.iter().filter(|ray| !self.is_solid(&beside(&just_along(point, ray), ray, 1.0))).count()
    }
}

pub fn sweep(shapes: &[Shape], body: Body<2>, from: Point, to: Point) -> Verdict {
    let sum = |position: Point, offset: Point| [position[0] + offset[0], position[1] + offset[1]];
    match body {
        Body::Box { min, max } => {
            sweep_box(shapes, [from, to].map(|at| [sum(at, min), sum(at, max)]))
        }
        Body::Points(points) => {
            let rank = |verdict: &Verdict| match verdict {
                Verdict::Inside => -1.0,
                Verdict::Hit(t) => *t,
                Verdict::Clear => 2.0,
            };
            let verdicts = points
                .iter()
                .map(|&offset| sweep_point(shapes, sum(from, offset), sum(to, offset)));
            verdicts.min_by(|a, b| rank(a).total_cmp(&rank(b))).unwrap()
        }
        _ => unreachable!(),
    }
}

/// Whether a body is in no solid, with none of its points on a pinch or a line.
pub fn is_safe(shapes: &[Shape], body: Body<2>, position: Point) -> bool {
    let Body::Points(points) = body else {
        return sweep(shapes, body, position, position) == Verdict::Clear;
    };
    let mut points = points.iter().map(|offset| [position[0] + offset[0], position[1] + offset[1]]);
    points.all(|point| World::around(shapes, &[point]).openings(&point.map(exact)) == 1)
}

/// Two lanes run a tiny step to either side of the path. The point needs one that no edge cuts, and
/// may change lanes wherever no edge lies between them.
fn sweep_point(shapes: &[Shape], from: Point, to: Point) -> Verdict {
    let world = World::around(shapes, &[from, to]);
    let path = [from.map(exact), to.map(exact)];
    if world.openings(&path[0]) == 0 {
        return Verdict::Inside;
    } else if from == to {
        return Verdict::Clear;
    }
    let way = minus(&path[1], &path[0]);
    let edges: Vec<_> = world.edges.iter().filter(|edge| meet(edge, &path)).collect();
    let is_free =
        |a: &Vector, b: &Vector| !edges.iter().any(|edge| meet(edge, &[a.clone(), b.clone()]));
    let lanes_at = |point: Vector| [1.0, -1.0].map(|hand| beside(&point, &way, hand));

    let mut lanes = lanes_at(just_along(&path[0], &way));
    let mut reached = [0, 1].map(|lane| !world.is_solid(&lanes[lane]));
    for span in in_order(edges.iter().flat_map(|edge| meetings(edge, &path)).collect()).windows(2) {
        let next = lanes_at(along(&path[0], &way, &halfway(span)));
        reached = [0, 1].map(|lane| reached[lane] && is_free(&lanes[lane], &next[lane]));
        if reached == [false; 2] {
            return Verdict::Hit(span[0].rounded());
        } else if is_free(&next[0], &next[1]) {
            reached = [true; 2];
        }
        lanes = next;
    }
    Verdict::Clear
}

/// Whether an edge is within an open box changes only when a corner meets the edge's line or a side
/// meets one of its ends. So the box is tried once between each two such times.
fn sweep_box(shapes: &[Shape], boxes: [[Point; 2]; 2]) -> Verdict {
    let world = World::around(shapes, boxes.as_flattened());
    let corner = |x: usize, y: usize| boxes.map(|sides| [exact(sides[x][0]), exact(sides[y][1])]);
    let corners = [corner(0, 0), corner(1, 1), corner(0, 1), corner(1, 0)];
    let at = |corner: usize, t: &Exact| {
        along(&corners[corner][0], &minus(&corners[corner][1], &corners[corner][0]), t)
    };
    let overlaps = |edge: &Segment, t: &Exact| {
        // The part of the edge within the box is cut down one axis at a time.
        let (sides, run) = ([at(0, t), at(1, t)], minus(&edge[1], &edge[0]));
        let (mut enters, mut leaves) = (exact(0.0), exact(1.0));
        for axis in 0..2 {
            let mut ends = [0, 1].map(|side| &sides[side][axis] - &edge[0][axis]);
            if run[axis].sign() == 0 {
                if ends[0].sign() >= 0 || ends[1].sign() <= 0 {
                    return false;
                }
                continue;
            }
            ends = ends.map(|end| &end / &run[axis]);
            ends.sort_by(Exact::compare);
            let [first, last] = ends;
            enters = std::cmp::max_by(enters, first, Exact::compare);
            leaves = std::cmp::min_by(leaves, last, Exact::compare);
        }
        enters.compare(&leaves) == Less
    };
    let start = exact(0.0);
    let centre =
        [0, 1].map(|axis| halfway(&[at(0, &start)[axis].clone(), at(1, &start)[axis].clone()]));
    if world.edges.iter().any(|edge| overlaps(edge, &start)) || world.is_solid(&centre) {
        return Verdict::Inside;
    }
    let entry = |edge: &Segment| {
        let times = in_order(corners.iter().flat_map(|path| meetings(edge, path)).collect());
        times.windows(2).find(|span| overlaps(edge, &halfway(span))).map(|span| span[0].clone())
    };
    let first = world.edges.iter().filter_map(entry).min_by(Exact::compare);
    first.map_or(Verdict::Clear, |t| Verdict::Hit(t.rounded()))
}
