//! `cast_ray` is a sweep to the point that far along.

use std::array::from_fn;

use gridsweep::{Error, Grid, Outside, Queries, Sweep};

use crate::common::hit;
use crate::common::random::in_2d_and_3d;
use crate::common::rational::{assert_near, read, tolerance_for};
use crate::common::scenes::*;
use crate::views::view_of;

fn is_a_sweep<const D: usize>(Scene { world, from, to }: Scene<D>) {
    let from = from.map(read);
    let direction: [f64; D] = from_fn(|axis| to[axis] - from[axis]);
    let length = direction.iter().map(|x| x * x).sum::<f64>().sqrt();
    if direction.iter().any(|&x| x != 0.0 && x.abs() < 1e-100) || length == 0.0 {
        return;
    }
    let (grid, reach) = (world.grid(), 1.5 * length);
    let end = from_fn(|axis| from[axis] + direction[axis] / length * reach);
    let ray = grid.cast_ray(from, direction, reach).unwrap();
    assert_eq!(ray.sweep, grid.sweep_point(from, end).unwrap());
    assert_eq!(Ok(ray), view_of(&world).cast_ray(from, direction, reach));
    let t = match ray.sweep {
        Sweep::Hit { t, .. } => t,
        Sweep::Clear { .. } => 1.0,
        _ => 0.0,
    };
    assert_near([ray.distance], [t * reach], 4.0 * tolerance_for(&[from, end, world.tile]));
}

/// On the lattice every far point of the ray is exact, so the two rays are one, corners included.
fn endless_is_as_a_long_one<const D: usize>(Scene { world, from, to }: Scene<D>) {
    let direction: [f64; D] = from_fn(|axis| to[axis] - from[axis]);
    if from == to || world.first.iter().any(|k| k.abs() > 1 << 24) {
        return;
    }
    let grid = world.grid();
    let long = grid.sweep_point(from, from_fn(|axis| from[axis] + 64.0 * direction[axis])).unwrap();
    let endless = grid.cast_ray(from, direction, f64::INFINITY).unwrap();
    let met = |sweep| hit(sweep).map(|(_, cell, face)| (cell, face));
    assert_eq!(met(endless.sweep), met(long));
    assert_eq!(endless.distance.is_infinite(), matches!(long, Sweep::Clear { .. }));
}

in_2d_and_3d! {
    finite: 2000, mixed_scenes::<D>(), is_a_sweep;
    endless: 2000, scenes::<D>(worlds(WHOLE_TILES), &[Ends::Lattice]), endless_is_as_a_long_one;
}

#[test]
fn an_endless_ray_stays_within_the_domain() {
    let edge = f64::from(FARTHEST);
    let grid = Grid::builder([4, 4])
        .first_cell([FARTHEST - 5, 0])
        .outside(Outside::Solid)
        .build()
        .unwrap();
    for speed in [1e-100, 3.0, 1e100] {
        assert_eq!(
            grid.cast_ray([edge - 3.5, 0.5], [speed, 0.0], f64::INFINITY).unwrap().distance,
            2.5
        );
    }
    let open = Grid::builder([1, 1]).cells([true]).build().unwrap();
    assert_eq!(open.cast_ray([-edge, 0.5], [1.0, 0.0], f64::INFINITY).unwrap().distance, edge);
    assert_eq!(
        open.cast_ray([-edge, 0.5], [-1.0, 7.0], f64::INFINITY).unwrap().distance,
        f64::INFINITY
    );
}

#[test]
fn refusals() {
    let grid = Grid::builder([1, 1]).build().unwrap();
    let cast = |direction, distance: f64| grid.cast_ray([0.5; 2], direction, distance).err();
    assert_eq!(cast([0.0, -1e-101], 1.0), Some(Error::ZeroDirection));
    assert_eq!(cast([f64::NAN, 1.0], 1.0), Some(Error::NotFinite("direction")));
    assert_eq!(cast([1.0; 2], -1.0), Some(Error::Negative("max_distance")));
    assert_eq!(cast([1.0; 2], f64::NAN), Some(Error::NotFinite("max_distance")));
    assert_eq!(cast([1.0; 2], 1e12), Some(Error::TooFar("max_distance")));
    let endless = (|_: [i32; 2]| false).cast_ray([0.5; 2], [1.0; 2], f64::INFINITY);
    assert_eq!(endless, Err(Error::NotFinite("max_distance")));
}
