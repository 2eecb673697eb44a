//! A terrain of hills beside parry's casts on the same shapes, and one of full tiles beside a grid.

use std::path::Path;

use gridsweep::terrain::Shape;
use gridsweep::{Body, Grid, MoveOptions, Queries, Terrain};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{Ray, RayCast, ShapeCastOptions, cast_shapes};
use parry2d_f64::shape::{self, Compound, Cuboid, Polyline, SharedShape};

use crate::race::{Near, Runner, race, runner};
use crate::read_numbers;

const ROWS: usize = 8;
const WALKER: Body<2> = Body::Box { min: [-0.3, -1.5], max: [0.3, 0.0] };
const FALL: f64 = 0.01;

struct Hills {
    terrain: Terrain,
    cells: Vec<u32>,
    compound: Compound,
    polyline: Polyline,
}

impl Hills {
    /// `depths` has the ground's y at each grid line.
    fn new(depths: &[f64]) -> Self {
        let columns = depths.len() - 1;
        let (mut builder, mut cells) = (Terrain::builder([columns, ROWS]), vec![0; columns * ROWS]);
        let mut parts = Vec::new();
        for (x, ends) in depths.windows(2).enumerate() {
            let row = ends[0].min(ends[1]).floor();
            let [a, b] = [ends[0] - row, ends[1] - row];
            let mut vertices = vec![[0.0, a], [1.0, b]];
            vertices.extend((b < 1.0).then_some([1.0, 1.0]));
            vertices.extend((a < 1.0).then_some([0.0, 1.0]));
            let value = (2.0 + 6.0 * a + 2.0 * b) as u32;
            let placed: Vec<_> =
                vertices.iter().map(|[u, v]| Vector::new(x as f64 + u, row + v)).collect();
            parts.push((Pose::IDENTITY, SharedShape::convex_hull(&placed).unwrap()));
            builder = builder.tile(value, [Shape::polygon(vertices)]);
            cells[row as usize * columns + x] = value;
            for y in row as usize + 1..ROWS {
                cells[y * columns + x] = 1;
                parts.push((at(x as f64 + 0.5, y as f64 + 0.5), SharedShape::cuboid(0.5, 0.5)));
            }
        }
        let surface = depths.iter().enumerate().map(|(x, &y)| Vector::new(x as f64, y)).collect();
        let terrain = builder.cells(cells.iter().copied()).build().unwrap();
        Self {
            terrain,
            cells,
            compound: Compound::new(parts),
            polyline: Polyline::new(surface, None),
        }
    }
}

fn at(x: f64, y: f64) -> Pose {
    Pose::from_translation(Vector::new(x, y))
}

fn ray_runner<'a>(
    name: &'static str,
    ground: &'a impl RayCast,
    rays: &'a [[f64; 4]],
) -> Runner<'a, Near> {
    let query = move |index: usize| {
        let [x, y, to_x, to_y] = rays[index];
        let ray = Ray::new(Vector::new(x, y), Vector::new(to_x - x, to_y - y));
        (ray, ground.cast_local_ray_and_get_normal(&ray, 1.0, true))
    };
    runner(name, query, |(ray, hit)| {
        Near(ray.point_at(hit.map_or(1.0, |hit| hit.time_of_impact)).x)
    })
}

fn sweep_runner<'a>(terrain: &'a Terrain, rays: &'a [[f64; 4]]) -> Runner<'a, Near> {
    let query = move |index: usize| {
        let [x, y, to_x, to_y] = rays[index];
        terrain.sweep_point([x, y], [to_x, to_y]).unwrap()
    };
    runner("gridsweep", query, |sweep| Near(sweep.position()[0]))
}

/// parry has no move, and a move takes at least one cast. So it gets one: from a little above where
/// the frame ends, down to the ground.
fn cast_runner<'a>(
    name: &'static str,
    ground: &'a dyn shape::Shape,
    frames: &'a [[f64; 3]],
) -> Runner<'a, Near> {
    let query = move |index: usize| {
        let ([x, y, stride], walker) = (frames[index], Cuboid::new(Vector::new(0.3, 0.75)));
        let (start, fall) = (at(x + stride, y - 0.75 - 0.15), Vector::new(0.0, 0.3));
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        (
            y,
            cast_shapes(&start, fall, &walker, &Pose::IDENTITY, Vector::ZERO, ground, options)
                .unwrap(),
        )
    };
    runner(name, query, |(y, hit)| Near(y - 0.15 + 0.3 * hit.map_or(1.0, |hit| hit.time_of_impact)))
}

fn move_runner<'a>(terrain: &'a Terrain, frames: &'a [[f64; 3]]) -> Runner<'a, Near> {
    let query = move |index: usize| {
        let ([x, y, stride], options) = (frames[index], MoveOptions::default());
        terrain.move_body(WALKER, [x, y], [x + stride, y + FALL], options).unwrap()
    };
    runner("gridsweep", query, |moved| Near(moved.position[1]))
}

pub fn run(folder: &Path) {
    let [depths, rays, frames] = ["depths", "rays", "frames"]
        .map(|part| read_numbers(&folder.join(format!("hills.{part}"))));
    let (rays, frames): (&[[f64; 4]], &[[f64; 3]]) = (rays.as_chunks().0, frames.as_chunks().0);
    let Hills { terrain, cells, compound, polyline } = Hills::new(&depths);
    let [tiles, line] = ["parry, a shape a tile", "parry, one polyline"];
    let runners = [
        sweep_runner(&terrain, rays),
        ray_runner(tiles, &compound, rays),
        ray_runner(line, &polyline, rays),
    ];
    race("`sweep_point`: hills", rays.len(), &runners);
    let runners = [
        move_runner(&terrain, frames),
        cast_runner(tiles, &compound, frames),
        cast_runner(line, &polyline, frames),
    ];
    race("`move_body`: hills, against one cast", frames.len(), &runners);

    let size = [depths.len() - 1, ROWS];
    let grid = &Grid::builder(size).cells(cells.iter().map(|&value| value != 0)).build().unwrap();
    let full = Terrain::builder(size).cells(cells).build().unwrap();
    let sweep = |index: usize| {
        let [x, y, to_x, to_y] = rays[index];
        gridsweep::sweep_point(grid, [x, y], [to_x, to_y]).unwrap()
    };
    let runners =
        [sweep_runner(&full, rays), runner("`Grid`", sweep, |sweep| Near(sweep.position()[0]))];
    race("`sweep_point`: full tiles", rays.len(), &runners);

    let go = |from, to| gridsweep::move_body(grid, WALKER, from, to, Default::default()).unwrap();
    let on_top = |&[x, _, stride]: &[f64; 3]| [x, go([x, -1.0], [x, 9.0]).position[1], stride];
    let frames: &[[f64; 3]] = &frames.iter().map(on_top).collect::<Vec<_>>();
    let step = |index: usize| {
        let [x, y, stride] = frames[index];
        go([x, y], [x + stride, y + FALL])
    };
    let runners =
        [move_runner(&full, frames), runner("`Grid`", step, |moved| Near(moved.position[1]))];
    race("`move_body`: full tiles", frames.len(), &runners);
}
