//! Whether a round body overlaps a solid, in rational arithmetic. It is written from the rules, and
//! uses nothing in `src/`.

use std::array::from_fn;

use gridsweep::Body;
use gridsweep::terrain::Shape;
use num_rational::BigRational as Exact;
use num_traits::{One, Signed, Zero};

#[derive(Clone, Debug)]
pub enum Solid<const D: usize> {
    /// All that is within `radius` of a box.
    Block {
        low: [f64; D],
        high: [f64; D],
        radius: f64,
    },
    Outline(Shape),
}

fn exact(x: f64) -> Exact {
    Exact::from_float(x).unwrap()
}

/// The lowest and the highest corner of a body's core at a position, and its radius.
pub fn placed<const D: usize>(body: Body<D>, position: [f64; D]) -> ([[f64; D]; 2], f64) {
    let (a, b, radius) = match body {
        Body::Ball { center, radius } => (center, center, radius),
        Body::Capsule { a, b, radius } => (a, b, radius),
        Body::Box { min, max } => (min, max, 0.0),
        Body::Points(&[point]) => (point, point, 0.0),
        _ => panic!("the oracle takes one part at a time"),
    };
    let corner =
        |pick: fn(f64, f64) -> f64| from_fn(|axis| position[axis] + pick(a[axis], b[axis]));
    ([corner(f64::min), corner(f64::max)], radius)
}

pub fn is_clear<const D: usize>(solids: &[Solid<D>], body: Body<D>, position: [f64; D]) -> bool {
    !meets(solids, body, [position; 2], 0.0)
}

/// Whether the body overlaps a solid at any time from 0 to `until`.
pub fn meets<const D: usize>(
    solids: &[Solid<D>],
    body: Body<D>,
    path: [[f64; D]; 2],
    until: f64,
) -> bool {
    let ((start, radius), (end, _)) = (placed(body, path[0]), placed(body, path[1]));
    let is_far = |axis: usize, low: f64, high: f64, radius: f64| {
        start[0][axis].min(end[0][axis]) - high > 1.01 * radius
            || low - start[1][axis].max(end[1][axis]) > 1.01 * radius
    };
    let until = exact(until.clamp(0.0, 1.0));
    let first = start.map(|corner| corner.map(exact));
    let last: [[Exact; D]; 2] = from_fn(|side| {
        from_fn(|axis| &first[side][axis] + (exact(end[side][axis]) - &first[side][axis]) * &until)
    });
    solids.iter().any(|solid| match solid {
        Solid::Block { low, high, radius: own } => {
            !(0..D).any(|axis| is_far(axis, low[axis], high[axis], radius + own))
                && least_to_block(&first, &last, low, high) < (exact(radius) + exact(*own)).pow(2)
        }
        Solid::Outline(shape) => {
            let along = |axis: usize| shape.vertices.iter().map(move |vertex| vertex[axis]);
            let span =
                |axis| (along(axis).fold(f64::MAX, f64::min), along(axis).fold(f64::MIN, f64::max));
            let flat = |corner: &[Exact; D]| [corner[0].clone(), corner[1].clone()];
            !(0..2).any(|axis| is_far(axis, span(axis).0, span(axis).1, radius))
                && meets_outline(
                    shape,
                    &[&first[0], &first[1], &last[1], &last[0]].map(flat),
                    radius,
                )
        }
    })
}

/// The least squared distance. Between two times at which a gap opens or closes it is a parabola,
/// which three of its values determine.
fn least_to_block<const D: usize>(
    first: &[[Exact; D]; 2],
    last: &[[Exact; D]; 2],
    low: &[f64; D],
    high: &[f64; D],
) -> Exact {
    let mut gaps = Vec::new();
    for axis in 0..D {
        gaps.push([first, last].map(|core| exact(low[axis]) - &core[1][axis]));
        gaps.push([first, last].map(|core| &core[0][axis] - exact(high[axis])));
    }
    gaps.retain(|ends| ends.iter().any(Signed::is_positive));
    let squared_at = |t: &Exact| -> Exact {
        gaps.iter().map(|[a, b]| (a + (b - a) * t).max(Exact::zero()).pow(2)).sum()
    };
    if first == last {
        return squared_at(&Exact::zero());
    }
    let mut times = vec![Exact::zero(), Exact::one()];
    times.extend(gaps.iter().filter(|[a, b]| (a * b).is_negative()).map(|[a, b]| a / (a - b)));
    times.sort();
    let least_between = |ends: &[Exact]| {
        let half = (&ends[1] - &ends[0]) / exact(2.0);
        let middle = &ends[0] + &half;
        let [before, at, after] = [&ends[0], &middle, &ends[1]].map(squared_at);
        let bend = (&before + &after - &at - &at) * exact(2.0);
        if bend.is_zero() {
            return before.min(after);
        }
        squared_at(
            &(middle + half * (before - after) / bend).clamp(ends[0].clone(), ends[1].clone()),
        )
    };
    times.windows(2).map(least_between).min().unwrap()
}

type Flat = [Exact; 2];

fn turn(a: &Flat, b: &Flat, c: &Flat) -> Exact {
    (&b[0] - &a[0]) * (&c[1] - &a[1]) - (&b[1] - &a[1]) * (&c[0] - &a[0])
}

fn squared_to_segment(point: &Flat, [a, b]: [&Flat; 2]) -> Exact {
    let dot = |p: &Flat| -> Exact {
        (0..2).map(|axis| (&p[axis] - &a[axis]) * (&b[axis] - &a[axis])).sum()
    };
    let share = if a == b {
        Exact::zero()
    } else {
        (dot(point) / dot(b)).clamp(Exact::zero(), Exact::one())
    };
    (0..2).map(|axis| (&a[axis] + (&b[axis] - &a[axis]) * &share - &point[axis]).pow(2)).sum()
}

fn sides(ring: &[Flat]) -> impl Iterator<Item = [&Flat; 2]> {
    (0..ring.len()).map(|index| [&ring[index], &ring[(index + 1) % ring.len()]])
}

fn encloses(ring: &[Flat], point: &Flat) -> bool {
    let is_crossed = |[a, b]: &[&Flat; 2]| {
        (a[1] <= point[1]) != (b[1] <= point[1]) && turn(a, b, point).is_positive() == (a[1] < b[1])
    };
    sides(ring).filter(is_crossed).count() % 2 == 1
}

/// `swept` is the four corners of all that the core covers.
fn meets_outline(shape: &Shape, swept: &[Flat; 4], radius: f64) -> bool {
    let (vertices, squared) = (
        shape.vertices.iter().map(|vertex| vertex.map(exact)).collect::<Vec<_>>(),
        exact(radius).pow(2),
    );
    let mut swept = swept.to_vec();
    swept.dedup();
    let straddles =
        |[a, b]: [&Flat; 2], [c, d]: [&Flat; 2]| (turn(a, b, c) * turn(a, b, d)).is_negative();
    let are_near = |edge: [&Flat; 2], border: [&Flat; 2]| {
        edge.iter().any(|end| squared_to_segment(end, border) < squared)
            || squared_to_segment(border[0], edge) < squared
            || (straddles(edge, border) && straddles(border, edge))
    };
    let mut edges = sides(&vertices).take(vertices.len() - usize::from(!shape.closed));
    (shape.closed && encloses(&vertices, &swept[0]))
        || encloses(&swept, &vertices[0])
        || edges.any(|edge| sides(&swept).any(|border| are_near(edge, border)))
}
