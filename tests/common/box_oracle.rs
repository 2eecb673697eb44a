//! A box's first contact, by trying every solid cell: on each axis the two overlap during an open
//! stretch of time, and they collide where all the stretches meet.

use std::array::from_fn;

use gridsweep::Face;
use num_traits::Zero;

use super::face_met;
use super::rational::{Exact, direction, exact, time_at};
use super::scenes::Scene;
use super::world::{Cell, cells_between, part, shifted};

pub enum BoxOutcome<const D: usize> {
    Inside,
    Clear,
    /// The time, and the faces met over an area or else those met at an edge or corner.
    Hit(Exact, Vec<(Cell<D>, Face)>),
}

/// The open stretch of time in which a moving coordinate is above `line`. Forever is -1 to 2.
fn while_above(from: f64, to: f64, line: f64) -> [Exact; 2] {
    let [early, late] = [-1.0, 2.0].map(exact);
    match direction(from, to) {
        1 => [time_at(line, from, to), late],
        -1 => [early, time_at(line, from, to)],
        _ if from > line => [early, late],
        _ => [late, early],
    }
}

pub fn first_contact<const D: usize>(scene: &Scene<D>, corners: [[f64; D]; 2]) -> BoxOutcome<D> {
    let Scene { ref world, from, to } = *scene;
    let [low, high] = corners.map(|offset| [part(from, offset), part(to, offset)]);
    if world.cells_overlapped(low[0], high[0]).any(|cell| world.is_solid(cell)) {
        return BoxOutcome::Inside;
    }
    let (lowest, highest) = (world.first.map(|k| k - 1), world.last().map(|k| k + 1));
    let stretches: [Vec<_>; D] = from_fn(|axis| {
        let stretch = |k| {
            let [a, b] = while_above(high[0][axis], high[1][axis], world.line(axis, k));
            let [c, d] = while_above(-low[0][axis], -low[1][axis], -world.line(axis, k + 1));
            [a.max(c), b.min(d)]
        };
        (lowest[axis]..=highest[axis]).map(stretch).collect()
    });

    let mut collisions = Vec::new();
    for cell in cells_between(lowest, highest).filter(|&cell| world.is_solid(cell)) {
        let on: [_; D] = from_fn(|axis| &stretches[axis][(cell[axis] - lowest[axis]) as usize]);
        let begins = on.iter().map(|stretch| &stretch[0]).max().unwrap();
        let ends = on.iter().map(|stretch| &stretch[1]).min().unwrap();
        if begins < ends && *begins >= Exact::zero() && *begins < exact(1.0) {
            let last_to_meet: Vec<_> = (0..D).filter(|&axis| on[axis][0] == *begins).collect();
            collisions.push((begins, cell, last_to_meet));
        }
    }
    let Some(time) = collisions.iter().map(|collision| collision.0).min() else {
        return BoxOutcome::Clear;
    };
    collisions.retain(|collision| collision.0 == time);
    let any_area = collisions.iter().any(|(_, _, axes)| axes.len() == 1);
    let mut faces = Vec::new();
    for (_, cell, axes) in collisions.iter().filter(|(_, _, axes)| !any_area || axes.len() == 1) {
        for &axis in axes {
            let heading = direction(from[axis], to[axis]);
            if !world.is_solid(shifted(*cell, axis, -heading)) {
                faces.push((*cell, face_met(axis, heading)));
            }
        }
    }
    BoxOutcome::Hit(time.clone(), faces)
}
