//! Raycasts that are built in different ways. None uses the core.

use std::array::from_fn;

use gridsweep_check::*;

use crate::support::*;

fn at(case: &TileCase, t: f64) -> Point {
    from_fn(|axis| case.from[axis] + t * (case.to[axis] - case.from[axis]))
}

fn floor(case: &TileCase, point: Point) -> Cell {
    from_fn(|axis| (point[axis] / case.tile[axis]).floor() as i32)
}

/// Grid traversal up to time `end`. Returns the time, the cell and the normal.
fn traverse(case: &TileCase, end: f64) -> Option<(f64, Cell, Point)> {
    let mut cell = floor(case, case.from);
    let (mut t, mut normal) = (0.0, [0.0; 2]);
    while !is_solid(case, cell) {
        let [(x, step_x), (y, step_y)] = [0, 1].map(|axis| {
            let speed = case.to[axis] - case.from[axis];
            let line = f64::from(cell[axis] + i32::from(speed > 0.0)) * case.tile[axis];
            (
                if speed == 0.0 { f64::INFINITY } else { (line - case.from[axis]) / speed },
                speed.signum(),
            )
        });
        (t, normal) = if x < y { (x, [-step_x, 0.0]) } else { (y, [0.0, -step_y]) };
        if t >= end {
            return None;
        }
        cell = from_fn(|axis| cell[axis] - normal[axis] as i32);
    }
    Some((t, cell, normal))
}

fn traversal(case: &TileCase) -> Answer {
    traverse(case, 1.0).map_or(Answer::Clear, |(t, cell, normal)| hit(at(case, t), cell, normal))
}

/// Moves the hit along the normal, by a share of a tile.
fn nudged(case: &TileCase, share: f64) -> Answer {
    traverse(case, 1.0).map_or(Answer::Clear, |(t, _, normal)| {
        stop_at(from_fn(|axis| at(case, t)[axis] + normal[axis] * share * case.tile[axis]))
    })
}

/// Puts the hit 1e-9 further along the ray.
fn pushed_in(case: &TileCase) -> Answer {
    let length = (case.to[0] - case.from[0]).hypot(case.to[1] - case.from[1]).max(1e-9);
    traverse(case, 1.0).map_or(Answer::Clear, |(t, ..)| stop_at(at(case, t + 1e-9 / length)))
}

/// The slab test against every solid, each grown by a rounding error so that pinches hold.
fn slabs(case: &TileCase) -> Answer {
    let largest =
        [case.from, case.to, case.tile].as_flattened().iter().fold(0.0, |a: f64, x| a.max(x.abs()));
    let entries = case.solids.iter().flatten().filter_map(|&cell| {
        let (rect, mut enters, mut leaves) = (Rect::of_cell(cell, case.tile), 0f64, 1f64);
        for axis in 0..2 {
            let edges = [rect.low[axis] - largest * 1e-14, rect.high[axis] + largest * 1e-14];
            let [a, b] =
                edges.map(|edge| (edge - case.from[axis]) / (case.to[axis] - case.from[axis]));
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        }
        (enters <= leaves).then_some(enters)
    });
    entries.reduce(f64::min).map_or(Answer::Clear, |t| stop_at(at(case, t)))
}

/// Yes or no, by the separating axes of the path and each solid.
fn separating_axes(case: &TileCase) -> Answer {
    let [dx, dy] = [0, 1].map(|axis| case.to[axis] - case.from[axis]);
    let meets = |&cell: &Cell| {
        let rect = Rect::of_cell(cell, case.tile);
        let sides =
            corners_of(rect).map(|[x, y]| dx * (y - case.from[1]) - dy * (x - case.from[0]));
        Rect::default().swept(case.path()).gap(rect) <= 0.0
            && sides.iter().any(|&side| side <= 0.0)
            && sides.iter().any(|&side| side >= 0.0)
    };
    if case.solids.iter().flatten().any(meets) {
        Answer::Hit(Claim::default())
    } else {
        Answer::Clear
    }
}

#[test]
fn sound_raycasts_get_no_fault_on_ten_seeds() {
    let routines: [(&str, Routine); 6] = [
        ("traversal", traversal),
        ("pushed in", pushed_in),
        ("backed off", |case| nudged(case, 1e-3)),
        ("nudged in", |case| nudged(case, -1e-3)),
        ("slabs", slabs),
        ("separating axes", separating_axes),
    ];
    let mut accused = Vec::new();
    for (name, routine) in routines {
        for seed in 1..=10 {
            let found = faults(plan(Query::Point, seed, &[]), (seed == 10).then(level), routine);
            accused.extend(
                describe(&found).iter().map(|words| format!("{name}, seed {seed}: {words}")),
            );
        }
    }
    assert!(accused.is_empty(), "{accused:#?}");
}

#[test]
fn a_ray_that_runs_until_it_meets_a_wall_is_sound_in_a_walled_map() {
    let endless = |case: &TileCase| match traverse(case, 1000.0) {
        Some((t, cell, normal)) => hit(at(case, t), cell, normal),
        None => Answer::Failed(Kind::Hangs),
    };
    assert!(!faults(Plan::new(Query::Point), None, endless).is_empty());
    for level in [None, Some(level())] {
        let found = faults(plan(Query::Point, 1, &[Assumption::WalledMap]), level, endless);
        assert_eq!(describe(&found), [""; 0]);
    }
}

#[test]
fn a_sight_line_between_the_ends_tiles_is_sound_from_cell_to_cell() {
    let sight_line = |case: &TileCase| {
        let [from, to] = case.path().map(|end| floor(case, end).map(|k| f64::from(k) + 0.5));
        separating_axes(&TileCase { from, to, tile: [1.0; 2], ..case.clone() })
    };
    assert!(!faults(Plan::new(Query::Point), None, sight_line).is_empty());
    assert_eq!(
        describe(&faults(plan(Query::Point, 1, &[Assumption::CellToCell]), None, sight_line)),
        [""; 0]
    );
}

#[test]
fn naming_the_tile_by_flooring_the_hit_point_fails_in_everyday_cases() {
    let floors = |asked: &Case| {
        let case = tiles(asked);
        traverse(case, 1.0).map_or(Answer::Clear, |(t, _, normal)| {
            let point = at(case, t);
            let cell = from_fn(|axis| match point[axis] / case.tile[axis] {
                x if normal[axis] > 0.0 => x.ceil() as i32 - 1,
                x => x.floor() as i32,
            });
            hit(point, cell, normal)
        })
    };
    let plan = Plan::new(Query::Point);
    let cases =
        (0..CASES_PER_FAMILY).map(|number| plan.case(Family::Everyday, number, None).unwrap());
    let wrong = cases
        .filter(|case| play(case, &plan.terms, floors).verdict.kind == Kind::WrongCell)
        .count();
    assert!(wrong >= 10, "{wrong}");
}
