//! Searches in 3D, where y is up. No routine here uses the core.

use std::array::from_fn;

use gridsweep_check::*;

use crate::support::*;

/// Voxel traversal. On a tie it steps along `ties` of the axes at once.
fn traversal(case: &TileCase<3>, ties: usize) -> Answer<3> {
    let step: Point<3> = from_fn(|a| case.to[a] - case.from[a]);
    let mut cell: Cell<3> = from_fn(|a| (case.from[a] / case.tile[a]).floor() as i32);
    let (mut t, mut normal) = (0.0, [0.0; 3]);
    while !is_solid(case, cell) {
        let times: Point<3> = from_fn(|a| {
            let line = f64::from(cell[a] + i32::from(step[a] > 0.0)) * case.tile[a];
            if step[a] == 0.0 { f64::INFINITY } else { (line - case.from[a]) / step[a] }
        });
        t = times.into_iter().fold(f64::INFINITY, f64::min);
        if t >= 1.0 {
            return Answer::Clear;
        }
        for axis in (0..3).filter(|&axis| times[axis] == t).take(ties) {
            cell[axis] += step[axis].signum() as i32;
            normal = from_fn(|a| if a == axis { -step[a].signum() } else { 0.0 });
        }
    }
    let point = from_fn(|a| case.from[a] + t * step[a]);
    Answer::Hit(Claim { point: Some(point), cell: Some(cell), normal: Some(normal) })
}

/// One axis at a time, in `parts`. It is grounded when a move along y in the direction of `down` is stopped.
fn by_axes(case: &TileCase<3>, order: &[usize], parts: u32, skin: f64, down: f64) -> Answer<3> {
    let (mut position, mut grounded) = (case.from, false);
    for &axis in (0..parts).flat_map(|_| order) {
        let by = (case.to[axis] - case.from[axis]) / f64::from(parts);
        let (body, sign) = (case.body.unwrap().at(position), by.signum());
        let solids = case.tiles().map(|(cell, _)| Rect::of_cell(cell, case.tile));
        let in_lane = solids.filter(|&it| (0..3).all(|a| a == axis || body.gap_on(a, it) < -1e-9));
        let gaps = in_lane.map(|rect| (rect.front(axis, -sign) - body.front(axis, sign)) * sign);
        let room = gaps.filter(|&gap| gap > -1e-9).fold(f64::INFINITY, f64::min) - skin;
        position[axis] += sign * by.abs().min(room.max(0.0));
        grounded |= axis == 1 && by * down > 0.0 && room <= by.abs();
    }
    Answer::Moved { position, grounded: Some(grounded) }
}

type Routine = fn(&TileCase<3>) -> Answer<3>;

#[test]
fn sound_routines_get_no_fault() {
    let routines: [(Query, Routine); 4] = [
        (Query::Point, |case| traversal(case, 1)),
        (Query::Box, |case| by_axes(case, &[1, 0, 2], 1, 0.0, -1.0)),
        (Query::Box, |case| by_axes(case, &[0, 2, 1], 1, 0.001, -1.0)),
        (Query::Box, |case| by_axes(case, &[2, 1, 0], 5, 0.0, -1.0)),
    ];
    for (index, (query, routine)) in routines.into_iter().enumerate() {
        for seed in seeds() {
            let mut plan = plan(query, seed, &[]);
            plan.terms.features.extend((index < 2).then_some(Feature::UnevenTiles));
            assert_eq!(describe(&faults(plan, None, routine)), [""; 0], "{index}, seed {seed}");
        }
    }
}

#[test]
fn each_fault_is_found_and_shrunk() {
    let routines: [(Query, Routine, Kind, usize); 4] = [
        (Query::Point, |_| Answer::Clear, Kind::Tunnels, 1),
        (Query::Point, |case| traversal(case, 3), Kind::Pinch, 2),
        (Query::Box, |case| by_axes(case, &[1, 0], 1, 0.0, -1.0), Kind::StopsAtNothing, 0),
        (Query::Box, |case| by_axes(case, &[1, 0, 2], 1, 0.0, 1.0), Kind::WrongGrounded, 1),
    ];
    for (query, routine, kind, count) in routines {
        let found = faults(Plan::new(query), None, routine);
        let shown = found.iter().find(|trial| trial.verdict.kind == kind);
        let counted = shown.map(|trial| tiles(&trial.case).tiles().count());
        assert_eq!(counted, Some(count), "{kind:?}: {:#?}", describe(&found));
    }
}
