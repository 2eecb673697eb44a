//! A body's first contact against the rational oracles.

use std::array::from_fn;

use gridsweep::{Body, Face, MoveOptions, Sweep, move_body, sweep_body};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::box_oracle::{BoxOutcome, first_contact};
use crate::common::point_oracle::Reach;
use crate::common::random::in_2d_and_3d;
use crate::common::rational::*;
use crate::common::scenes::*;
use crate::common::world::{Cell, cells_between, part, share_a_face};
use crate::common::{FACES, hit};

type Offsets<const D: usize> = Vec<[f64; D]>;

/// A box's two corners, in tiles.
pub fn boxes<const D: usize>() -> impl Strategy<Value = Offsets<D>> {
    let corner = |choices: &'static [f64]| from_fn::<_, D, _>(|_| select(choices));
    (corner(&[0.0, 0.0, -0.5, -1.0, -0.3]), corner(&[0.5, 0.5, 1.0, 1.0, 0.6, 2.0]))
        .prop_map(|(min, size)| vec![min, from_fn(|axis| min[axis] + size[axis])])
}

/// Up to five points, in tiles.
pub fn meshes<const D: usize>() -> impl Strategy<Value = Offsets<D>> {
    vec(from_fn(|_| select(&[0.0, 0.0, 0.5, -0.5, 1.0, 0.3][..])), 1..=5)
}

pub fn scaled<const D: usize>(offsets: Offsets<D>, scene: &Scene<D>) -> Offsets<D> {
    offsets.iter().map(|at| from_fn(|axis| at[axis] * scene.world.tile[axis])).collect()
}

fn tolerance<const D: usize>(scene: &Scene<D>) -> f64 {
    tolerance_for(&[scene.from, scene.to, scene.world.tile])
}

/// Whether sums of a position and these offsets are free of rounding.
fn sums_are_exact<const D: usize>(scene: &Scene<D>, offsets: &[[f64; D]]) -> bool {
    let numbers = [scene.from, scene.to, scene.world.tile];
    numbers.iter().chain(offsets).flatten().all(|x| (x * 2.0).fract() == 0.0)
}

/// `found` is one of `faces`, on the axis `preferred` if possible and otherwise on the latest.
#[track_caller]
fn assert_wins<const D: usize>(
    found: (Cell<D>, Face),
    faces: &[(Cell<D>, Face)],
    preferred: Option<usize>,
) {
    let rank = |face: Face| (Some(face.axis()) == preferred, face.axis());
    let wins = faces.contains(&found) && faces.iter().all(|other| rank(other.1) <= rank(found.1));
    assert!(wins, "{found:?} is not the winner among {faces:?}");
}

/// The first contact of a move is that of the sweep, with ties going to `up`'s axis.
fn assert_move_begins_with<const D: usize>(
    Scene { world, from, to }: &Scene<D>,
    body: Body<D>,
    faces: &[(Cell<D>, Face)],
) {
    for up in FACES[..2 * D].iter().copied() {
        // By default a body steps over a lip, and stands on a floor that is a rounding away.
        let options = MoveOptions::default().up(up).step_height(0.0).recover(0.0);
        let moved = move_body(&world.grid(), body, *from, *to, options);
        let contact = moved.unwrap().contacts[0];
        assert_wins((contact.cell, contact.face), faces, Some(up.axis()));
    }
}

fn assert_box<const D: usize>((scene, corners): (Scene<D>, Offsets<D>)) {
    let (corners, Scene { world, from, to }) = (scaled(corners, &scene), &scene);
    let (min, max) = (corners[0], corners[1]);
    let sweep = sweep_body(&world.grid(), Body::Box { min, max }, *from, *to).unwrap();
    let solids_at = |position| {
        let overlapped = world.cells_overlapped(part(position, min), part(position, max));
        overlapped.filter(|&cell| world.is_solid(cell)).collect::<Vec<_>>()
    };
    match (sweep, first_contact(&scene, [min, max])) {
        (Sweep::Inside { position, cell, .. }, BoxOutcome::Inside) => {
            assert!(position == from.map(read) && solids_at(position).contains(&cell));
        }
        (Sweep::Clear { position, .. }, BoxOutcome::Clear) => assert_eq!(position, to.map(read)),
        (Sweep::Hit { position, t, cell, face, .. }, BoxOutcome::Hit(time, faces)) => {
            assert!((0.0..1.0).contains(&t));
            assert_near([t], [rounded(&time)], TOLERANCE);
            assert_wins((cell, face), &faces, None);
            assert!(solids_at(position).is_empty(), "{sweep:?} overlaps a solid");
            // A box of whole tiles may not fit its gap once rounded, and then stops earlier.
            let is_whole = |a: usize| ((max[a] - min[a]) / world.tile[a] + 0.01).fract() < 0.02;
            if sums_are_exact(&scene, &corners) || !(0..D).any(is_whole) {
                assert_near(position, point_at(*from, *to, &time), tolerance(&scene));
            }
            assert_move_begins_with(&scene, Body::Box { min, max }, &faces);
        }
        _ => panic!("{sweep:?} is of the wrong kind"),
    }
}

/// One rounded position serves all the points, so a point may end a slight over a grid line. That is
/// safe only if, right there, its cell is open through faces to one that it reached.
fn assert_part_is_safe<const D: usize>(scene: &Scene<D>, reach: &Reach<D>, point: [f64; D]) {
    let Scene { world, from, to } = scene;
    assert!(!world.is_pinch(point), "{point:?} is on a pinch");
    let slight = |axis: usize| tolerance_for(&[[from[axis], to[axis], world.tile[axis]]]);
    let low = from_fn(|axis| world.spans_holding(axis, point[axis] - slight(axis))[0]);
    let high = from_fn(|axis| world.spans_holding(axis, point[axis] + slight(axis))[1]);
    let mut nearby: Vec<_> =
        cells_between(low, high).filter(|&cell| !world.is_solid(cell)).collect();
    let mut open = world.empty_cells_holding(point);
    while let Some(cell) = open.pop() {
        if reach.reached(cell) {
            return;
        }
        open.extend(nearby.extract_if(.., |other| share_a_face(cell, *other)));
    }
    panic!("{point:?} is cut off from the cells that the point reached");
}

fn assert_mesh<const D: usize>((scene, points): (Scene<D>, Offsets<D>)) {
    let (points, Scene { world, from, to }) = (scaled(points, &scene), &scene);
    let sweep = sweep_body(&world.grid(), Body::Points(&points), *from, *to).unwrap();
    let reaches: Vec<_> =
        points.iter().map(|&at| Reach::search(world, part(*from, at), part(*to, at))).collect();
    let Some(end) = reaches.iter().map(|reach| &reach.end).min().unwrap() else {
        return assert!(matches!(sweep, Sweep::Inside { .. }), "{sweep:?}");
    };
    let stopped = reaches.iter().filter(|reach| reach.hit_time() == Some(end));
    let faces: Vec<_> = stopped.flat_map(Reach::faces).collect();
    if faces.is_empty() {
        assert!(matches!(sweep, Sweep::Clear { .. }), "{sweep:?}");
    } else {
        let (t, cell, face) = hit(sweep).expect("a point is stopped");
        assert_near([t], [rounded(end)], TOLERANCE);
        assert_wins((cell, face), &faces, None);
        assert_move_begins_with(&scene, Body::Points(&points), &faces);
    }
    if sweep.position() != from.map(read) {
        for (reach, &offset) in reaches.iter().zip(&points) {
            assert_part_is_safe(&scene, reach, part(sweep.position(), offset));
        }
    }
    if points.len() == 1 {
        assert_near(sweep.position(), point_at(*from, *to, end), tolerance(&scene));
    }
}

fn assert_order_is_irrelevant<const D: usize>((scene, points): (Scene<D>, Offsets<D>)) {
    let (mut points, grid) = (scaled(points, &scene), scene.world.grid());
    let options = MoveOptions::default().step_height(scene.world.tile[1]);
    let answers = |points: &[[f64; D]]| {
        let (body, Scene { from, to, .. }) = (Body::Points(points), &scene);
        let moved = move_body(&grid, body, *from, *to, options).unwrap();
        (sweep_body(&grid, body, *from, *to).unwrap(), moved)
    };
    let expected = answers(&points);
    points.reverse();
    for _ in 0..points.len() {
        points.rotate_left(1);
        assert_eq!(answers(&points), expected);
    }
}

/// Fewer solids than usual, so that most bodies start clear of them.
fn roomy<const D: usize>(
    scenes: impl Strategy<Value = Scene<D>>,
) -> impl Strategy<Value = Scene<D>> {
    (scenes, prop::bool::weighted(0.9)).prop_map(|(mut scene, make_room)| {
        let Scene { world, from, .. } = &mut scene;
        let start: [f64; D] =
            from_fn(|axis| (from[axis] - world.offset[axis]) / world.tile[axis] - 0.5);
        let is_near = |cell: &Cell<D>| (0..D).all(|a| (f64::from(cell[a]) - start[a]).abs() < 1.0);
        world.solids.retain(|cell| !(make_room && is_near(cell)));
        scene
    })
}

fn lattice_scenes<const D: usize>() -> impl Strategy<Value = Scene<D>> {
    roomy(scenes(worlds(WHOLE_TILES), &[Ends::Lattice]))
}

in_2d_and_3d! {
    a_box_on_the_lattice: 3000, (lattice_scenes::<D>(), boxes()), assert_box;
    a_box_with_rounded_faces: 2000, (roomy(mixed_scenes::<D>()), boxes()), assert_box;
    a_box_from_far_outside: 700, (far_scenes::<D>(), boxes()), assert_box;
    points_on_the_lattice: 1000, (lattice_scenes::<D>(), meshes()), assert_mesh;
    points_with_rounded_sums: 1000, (roomy(mixed_scenes::<D>()), meshes()), assert_mesh;
    points_from_far_outside: 300, (far_scenes::<D>(), meshes()), assert_mesh;
    the_order_of_points: 1500, (roomy(mixed_scenes::<D>()), meshes()), assert_order_is_irrelevant;
}
