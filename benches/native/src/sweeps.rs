//! Sweeps of a point and of a ball: do the runners agree on the first solid cell, or on the time?
//!
//! The traversal crates read a grid of bytes, and get their inputs ready-made in their own types.

use std::array::from_fn;
use std::convert::identity;
use std::path::Path;

use fast_voxel_traversal::raycast_2d::{BoundingVolume2, Ray2};
use fast_voxel_traversal::raycast_3d::{BoundingVolume3, Ray3};
use gridsweep::{Body, Grid, Queries, Sweep, sweep_point};
use voxel_traversal::VoxelRaycastF64;

use crate::race::{Near, Runner, race, runner};
use crate::read_numbers;

type Cell<const D: usize> = [i32; D];

const RADIUS: f64 = 0.4;
/// A ball takes far longer than a point, so only this many paths are timed.
const BALL_PATHS: usize = 2000;

pub struct Workload<const D: usize> {
    name: String,
    size: [usize; D],
    cells: Vec<u8>,
    paths: Vec<([f64; D], [f64; D])>,
    grid: Grid<D>,
}

impl<const D: usize> Workload<D> {
    pub fn read(folder: &Path, name: &str, size: [usize; D]) -> Self {
        let file = |part: &str| folder.join(format!("{name}.{part}"));
        let points = |part| read_numbers(&file(part)).as_chunks().0.to_vec();
        let cells = std::fs::read(file("cells")).expect("the cells");
        let solid = cells.iter().map(|&cell| cell != 0);
        let grid = Grid::builder(size).cells(solid).build().expect("a valid grid");
        let paths = points("from").into_iter().zip(points("to")).collect();
        Self { name: format!("`sweep_point`: {name}"), size, cells, paths, grid }
    }

    #[inline(always)]
    fn is_solid(&self, cell: &Cell<D>) -> bool {
        let index = (0..D).rev().fold(0, |index, axis| index * self.size[axis] as i32 + cell[axis]);
        self.cells.get(index as usize).is_some_and(|&cell| cell != 0)
    }

    fn solid_cells(&self) -> impl Iterator<Item = [i64; D]> {
        let stride = |axis: usize| self.size[..axis].iter().product::<usize>();
        (0..self.cells.len())
            .filter(|&index| self.cells[index] != 0)
            .map(move |index| from_fn(|axis| (index / stride(axis) % self.size[axis]) as i64))
    }

    /// Each path as an origin, a unit direction and a length.
    fn rays(&self) -> impl Iterator<Item = ([f32; D], [f32; D], f32)> {
        self.paths.iter().map(|&(from, to)| {
            let length = (0..D).map(|axis| (to[axis] - from[axis]).powi(2)).sum::<f64>().sqrt();
            let direction = from_fn(|axis| ((to[axis] - from[axis]) / length) as f32);
            (from.map(|x| x as f32), direction, length as f32)
        })
    }

    fn gridsweep(&self) -> Runner<'_, Option<Cell<D>>> {
        let query = |index: usize| {
            let (from, to) = self.paths[index];
            sweep_point(&self.grid, from, to).expect("valid input")
        };
        runner("gridsweep", query, hit_cell)
    }

    /// Races a closure that reads the bytes just as the peer does.
    fn race_closure(&self) {
        let query = |index: usize| {
            let (from, to) = self.paths[index];
            let bytes = |cell: Cell<D>| self.is_solid(&cell);
            bytes.sweep_point(from, to).expect("valid input")
        };
        let runners = [runner("gridsweep", query, hit_cell), self.voxel_traversal()];
        race(&self.name.replace(':', " on a closure:"), self.paths.len(), &runners);
    }

    fn voxel_traversal(&self) -> Runner<'_, Option<Cell<D>>> {
        // It can step past its end cell and never stop.
        let most_steps = self.size.iter().sum();
        let in_3d = |point: [f64; D]| (point[0], point[1], point.get(2).map_or(0.5, |&z| z));
        let query = move |index: usize| {
            let (from, to) = self.paths[index];
            VoxelRaycastF64::new(in_3d(from), in_3d(to))
                .take(most_steps)
                .map(|((x, y, z), _)| from_fn(|axis| [x, y, z][axis]))
                .find(|cell| self.is_solid(cell))
        };
        runner("voxel-traversal", query, identity)
    }
}

fn hit_cell<const D: usize>(sweep: Sweep<D>) -> Option<Cell<D>> {
    match sweep {
        Sweep::Hit { cell, .. } => Some(cell),
        _ => None,
    }
}

/// parry's `Voxels` of either dimension. It reports a time and a normal, which give the cell.
macro_rules! parry_runner {
    ($parry:ident, $work:expr, $voxels:ident) => {{
        use $parry::query::{Ray, RayCast};
        let (paths, voxels) = (&$work.paths, &$voxels);
        let query = move |index: usize| {
            let (from, to): (_, $parry::math::Vector) =
                (paths[index].0.into(), paths[index].1.into());
            let ray = Ray::new(from, to - from);
            voxels.cast_local_ray_and_get_normal(&ray, 1.0, true).map(|hit| (ray, hit))
        };
        runner("parry", query, |hit| {
            let (ray, hit) = hit?;
            let within = ray.point_at(hit.time_of_impact) - hit.normal / 2.0;
            Some(within.to_array().map(|x| x.floor() as i32))
        })
    }};
}

/// A ball on the paths that it starts clear on, beside parry's cast of one at its `Voxels`.
macro_rules! race_balls {
    ($parry:ident, $work:expr, $voxels:ident) => {{
        use $parry::math::{Pose, Vector};
        use $parry::query::{ShapeCastOptions, cast_shapes};
        let (grid, voxels, ball) = (&$work.grid, &$voxels, Body::ball(RADIUS));
        let is_clear =
            |&(from, _): &_| grid.overlaps(ball, from).is_ok_and(|solids| solids.is_empty());
        let paths =
            &$work.paths.iter().copied().filter(is_clear).take(BALL_PATHS).collect::<Vec<_>>();
        let ours = move |index: usize| grid.sweep_body(ball, paths[index].0, paths[index].1);
        let theirs = move |index: usize| {
            let (from, to): (Vector, Vector) = (paths[index].0.into(), paths[index].1.into());
            let (start, ball) = (Pose::from_translation(from), $parry::shape::Ball::new(RADIUS));
            let options = ShapeCastOptions::with_max_time_of_impact(1.0);
            cast_shapes(&start, to - from, &ball, &Pose::IDENTITY, Vector::ZERO, voxels, options)
        };
        let runners = [
            runner("gridsweep", ours, |sweep| {
                Near(if let Ok(Sweep::Hit { t, .. }) = sweep { t } else { 1.0 })
            }),
            runner("parry", theirs, |hit| {
                Near(hit.expect("a supported pair").map_or(1.0, |hit| hit.time_of_impact))
            }),
        ];
        race(&$work.name.replace("`sweep_point`", "`sweep_body`, a ball"), paths.len(), &runners);
    }};
}

pub fn run_2d(work: &Workload<2>) {
    let solids: Vec<_> = work.solid_cells().map(Into::into).collect();
    let voxels = parry2d_f64::shape::Voxels::new([1.0; 2].into(), &solids);
    let volume = BoundingVolume2 { size: work.size.map(|n| n as i32).into() };
    let rays: Vec<_> = work.rays().collect();
    let fast = |index: usize| {
        let (origin, direction, length) = rays[index];
        let ray = Ray2 { origin: origin.into(), direction: direction.into(), length };
        volume.traverse_ray(ray).map(|hit| hit.voxel.into()).find(|cell| work.is_solid(cell))
    };
    let fast = runner("fast-voxel-traversal", fast, identity);
    let parry = parry_runner!(parry2d_f64, work, voxels);
    race(&work.name, rays.len(), &[work.gridsweep(), work.voxel_traversal(), fast, parry]);
    if work.name.ends_with("mid") {
        work.race_closure();
    }
    if work.name.ends_with("mid") || work.name.ends_with("short") {
        race_balls!(parry2d_f64, work, voxels);
    }
}

pub fn run_3d(work: &Workload<3>) {
    let solids: Vec<_> = work.solid_cells().map(Into::into).collect();
    let voxels = parry3d_f64::shape::Voxels::new([1.0; 3].into(), &solids);
    let volume = BoundingVolume3 { size: work.size.map(|n| n as i32).into() };
    let rays: Vec<_> = work.rays().collect();
    let fast = |index: usize| {
        let (origin, direction, length) = rays[index];
        let ray = Ray3 { origin: origin.into(), direction: direction.into(), length };
        volume.traverse_ray(ray).map(|hit| hit.voxel.into()).find(|cell| work.is_solid(cell))
    };
    let fast = runner("fast-voxel-traversal", fast, identity);
    let parry = parry_runner!(parry3d_f64, work, voxels);
    race(&work.name, rays.len(), &[work.gridsweep(), work.voxel_traversal(), fast, parry]);
    work.race_closure();
    race_balls!(parry3d_f64, work, voxels);
}
