//! Pairs of segments.

use std::array::from_fn;

use super::random::Random;
use crate::case::{Point, Segment};
use crate::measure::point_at;
use crate::tolerance::Precision;

fn anywhere(random: &Random, size: f64) -> Segment {
    from_fn(|_| from_fn(|_| random.between(0.0, size)))
}

pub fn everyday(random: &Random) -> [Segment; 2] {
    let size = random.pick(&[1.0, 20.0, 800.0]);
    from_fn(|_| anywhere(random, size))
}

pub fn hard(random: &Random, precision: Precision) -> [Segment; 2] {
    let lattice = || -> Point { from_fn(|_| random.whole(-3, 3)) };
    let mut pair = match random.below(6) {
        // Ends on a small lattice often give shared ends, T-junctions, parallels and points.
        0 | 1 => from_fn(|_| from_fn(|_| lattice())),
        // On one line, overlapping or apart.
        2 | 3 => {
            let line = [lattice(), lattice()];
            from_fn(|_| from_fn(|_| point_at(line, random.whole(-4, 4))))
        }
        // One ends on the other, as nearly as floats allow.
        4 => {
            let [a, b] = from_fn(|_| anywhere(random, 10.0));
            [a, [b[0], point_at(a, random.between(0.0, 1.0))]]
        }
        // Nearly parallel.
        _ => {
            let (a, tilt) = (anywhere(random, 10.0), random.pick(&[1e-3, 1e-6, 1e-10]));
            let beside =
                || point_at(a, random.between(-0.5, 1.5)).map(|x| x + random.between(-tilt, tilt));
            [a, [beside(), beside()]]
        }
    };
    let scale = random.pick(&[1.0, 1.0, 1.0, 16.0, 0.1, 1e-4]);
    let shift = random.pick(&[0.0, 0.0, 0.0, 10_000.0]);
    let numbers = pair.as_flattened_mut().as_flattened_mut();
    numbers.iter_mut().for_each(|x| *x = (*x + shift) * scale);
    if random.chance(0.2) {
        random.jitter(numbers, precision);
    }
    if random.chance(0.5) {
        pair.reverse();
    }
    pair
}
