//! `sweep_point`, `trace_point` and `sweep_points` against the rational oracle.

use std::array::from_fn;

use gridsweep::{Face, Grid, Step, Sweep, sweep_point, sweep_points, trace_point};
use proptest::collection::vec;
use proptest::prop_oneof;

use crate::common::hit;
use crate::common::point_oracle::{Window, assert_sweep, window};
use crate::common::random::{for_all, in_2d_and_3d};
use crate::common::rational::*;
use crate::common::scenes::*;
use crate::common::world::{World, shifted};

/// The window in which a step's cell holds the point.
fn window_of<const D: usize>(Scene { world, from, to }: &Scene<D>, step: &Step<D>) -> Window {
    let spans: [_; D] = from_fn(|axis| {
        let [low, high] = [0, 1].map(|side| world.line(axis, step.cell[axis] + side));
        window(from[axis], to[axis], low, high).expect("a step is off the path")
    });
    let opens = spans.iter().map(|span| &span[0]).max().unwrap();
    [opens.clone(), spans.iter().map(|span| &span[1]).min().unwrap().clone()]
}

fn assert_step_times<const D: usize>(scene: &Scene<D>, before: &Step<D>, step: &Step<D>) {
    let ([a, b], [c, d]) = (window_of(scene, before), window_of(scene, step));
    let (opens, closes) = (a.max(c), b.min(d));
    assert!(opens <= closes, "the point is never in both {before:?} and {step:?}");
    assert!((rounded(&opens) - TOLERANCE..=rounded(&closes) + TOLERANCE).contains(&step.t));
    for axis in 0..D {
        let (from, to) = (scene.from[axis], scene.to[axis]);
        if direction(from, to) == 0 {
            assert_eq!(step.t_max[axis], f64::INFINITY);
        } else {
            let line = scene.world.line(axis, step.cell[axis] + i32::from(to > from));
            let time = rounded(&time_at(line, from, to));
            assert_near([step.t_max[axis]], [time], TOLERANCE * time);
        }
    }
}

fn assert_sweep_and_trace<const D: usize>(scene: Scene<D>) {
    let (grid, Scene { world, from, to }) = (scene.world.grid(), &scene);
    let sweep = sweep_point(&grid, *from, *to).unwrap();
    let reach = assert_sweep(&scene, sweep);

    let trace = trace_point(&grid, *from, *to).unwrap();
    assert_eq!(trace.result, sweep);
    assert_eq!(trace.t_delta, from_fn(|a| world.tile[a] / (read(to[a]) - read(from[a])).abs()));
    let Some(end) = &reach.end else { return assert_eq!(trace.steps, []) };
    let (first, last) = (&trace.steps[0], trace.steps.last().unwrap());
    assert_eq!((first.t, first.axis), (0.0, None));
    assert!(world.empty_cells_holding(*from).contains(&first.cell));
    assert_step_times(&scene, first, first);
    for (index, pair) in trace.steps.windows(2).enumerate() {
        let (before, step, axis) = (&pair[0], &pair[1], pair[1].axis.unwrap());
        assert!([-1, 1].iter().any(|&by| shifted(before.cell, axis, by) == step.cell));
        assert!(before.t <= step.t && !world.is_solid(step.cell));
        if index < 20 || world.has(step.cell) {
            assert!(reach.reached(step.cell));
            assert_step_times(&scene, before, step);
        }
    }
    if trace.truncated {
        return assert_eq!(trace.steps.len(), 100_000);
    }
    assert_eq!(window_of(&scene, last)[1], *end, "the steps stop short");
    if let Some((_, cell, face)) = hit(sweep) {
        let axis = face.axis();
        assert_eq!(last.cell, shifted(cell, axis, face.normal::<D>()[axis] as i32));
    }
}

in_2d_and_3d! {
    through_corners_and_along_lines:
        2500, scenes::<D>(worlds(WHOLE_TILES), &[Ends::Lattice]), assert_sweep_and_trace;
    with_tile_sizes_that_round:
        1500, scenes::<D>(worlds(AWKWARD_TILES), NEARBY), assert_sweep_and_trace;
    a_hair_from_corners:
        1000, scenes::<D>(worlds(WHOLE_TILES), &[Ends::NearLattice]), assert_sweep_and_trace;
    around_the_last_bit_of_fixed_point:
        3000, scenes::<D>(prop_oneof![worlds(WHOLE_TILES), worlds(AWKWARD_TILES)], &[Ends::OffLattice]),
        assert_sweep_and_trace;
    with_tiny_magnitudes:
        700, scenes::<D>(worlds(WHOLE_TILES), &[Ends::Tiny]), assert_sweep_and_trace;
    from_far_outside: 1000, far_scenes::<D>(), assert_sweep_alone;
    traced_from_far_outside: 60, far_scenes::<D>(), assert_sweep_and_trace;
    mirror_symmetry: 4000, (mixed_scenes::<D>(), 0..D), assert_mirror_symmetry;
}

fn assert_sweep_alone<const D: usize>(scene: Scene<D>) {
    assert_sweep(&scene, sweep_point(&scene.world.grid(), scene.from, scene.to).unwrap());
}

fn assert_mirror_symmetry<const D: usize>((Scene { world, from, to }, axis): (Scene<D>, usize)) {
    let reflect = |point: [f64; D]| from_fn(|a| if a == axis { -point[a] } else { point[a] });
    let plain = sweep_point(&world.grid(), from, to).unwrap();
    let mirrored = sweep_point(&world.mirrored(axis).grid(), reflect(from), reflect(to)).unwrap();
    assert_eq!(std::mem::discriminant(&plain), std::mem::discriminant(&mirrored));
    assert_eq!(
        hit(plain).map(|(t, _, face)| (t, reflect(face.normal()))),
        hit(mirrored).map(|(t, _, face)| (t, face.normal()))
    );
    let tolerance = tolerance_for(&[from, to, world.tile]);
    assert_near(reflect(plain.position()), mirrored.position(), tolerance);
}

/// The error of a walk is greatest far from zero and far along the path. There the side on which
/// it passes a corner decides between a hit and a miss.
#[test]
fn a_long_path_passes_a_corner_on_the_right_side() {
    let length = prop_oneof![1..40, 1000..1050];
    let ends = [[0.01..0.99, 0.01..0.99], [0.0..1.0, -1.0..1.0]];
    let values = ([length.clone(), length], ends, 16..34, tiles(AWKWARD_TILES), first_cells());
    for_all(1500, values, |(corner, [start, [beyond, miss]], halvings, tile, first)| {
        let first: [i32; 2] = first.map(|k: i32| k.min(FARTHEST - 2000));
        let size = corner.map(|k: i32| k + 2);
        let mut world =
            World { size, tile, offset: [0.0; 2], first, walled: false, solids: [].into() };
        world.solids.insert([first[0] + corner[0] - 1, first[1] + corner[1]]);
        let aim = [f64::from(corner[0]) + miss / 2f64.powi(halvings), f64::from(corner[1])];
        let reach = 1.0 + beyond / aim[0].max(aim[1]);
        let at = |k: usize, tiles: f64| (f64::from(first[k]) + tiles) * tile[k];
        let from = from_fn(|k| at(k, start[k]));
        let to = from_fn(|k| at(k, start[k] + (aim[k] - start[k]) * reach));

        let grid = world.grid();
        let result = trace_point(&grid, from, to).unwrap().result;
        assert_eq!(sweep_point(&grid, from, to).unwrap(), result);
        let [x, y] = from_fn(|k| time_at(world.line(k, first[k] + corner[k]), from[k], to[k]));
        assert_eq!(hit(result).is_some(), y < x && y < exact(1.0));
    });
}

#[test]
fn a_batch_gives_the_single_sweeps_answers() {
    let points = || vec([-6.0..6.0, -6.0..6.0, -6.0..6.0], 20);
    for_all(100, (worlds::<3>(&[1.0]), points(), points(), 0..=20usize), |(world, from, to, n)| {
        let grid = world.grid();
        let singles: Vec<_> =
            (0..20).map(|i| sweep_point(&grid, from[i], to[i]).unwrap()).collect();
        let mut batch = singles.clone();
        batch.reverse();
        sweep_points(&grid, &from[..n], &to[..n], &mut batch).unwrap();
        assert_eq!(batch, singles[..n]);
    });
}

#[test]
fn a_trace_is_truncated_only_beyond_100_000_steps() {
    let mut grid = Grid::builder([200_000, 2]).build().unwrap();
    grid.set_solid([150_000, 0], true).unwrap();
    grid.set_solid([150_000, 1], true).unwrap();
    // Within a row, and along the line between two.
    for y in [0.5, 1.0] {
        for (x, steps, truncated) in [
            (99_998.5, 99_999, false),
            (99_999.5, 100_000, false),
            (100_000.5, 100_000, true),
            (1e9, 100_000, true),
        ] {
            let trace = trace_point(&grid, [0.5, y], [x, y]).unwrap();
            assert_eq!((trace.steps.len(), trace.truncated), (steps, truncated));
            assert_eq!(trace.steps[steps - 1].cell[0], steps as i32 - 1);
            assert_eq!(trace.result.position(), [x.min(150_000.0), y]);
        }
    }
}

#[test]
fn a_path_across_the_whole_domain_is_clipped_to_the_grid() {
    let grid = Grid::builder([1, 1, 1]).cells([true]).build().unwrap();
    let far = f64::from(FARTHEST);
    let trace = trace_point(&grid, [-far; 3], [far; 3]).unwrap();
    assert_eq!(hit(trace.result), Some((0.5, [0; 3], Face::NegZ)));
    assert!(trace.truncated);
    let miss = sweep_point(&grid, [-far, -far, 2.0], [far, far, 2.0]).unwrap();
    assert!(matches!(miss, Sweep::Clear { .. }));
}
