//! Box movers that are built in different ways, sound and faulty. None uses the core.

use std::array::from_fn;

use gridsweep_check::*;

use crate::support::*;

fn solids(case: &TileCase) -> impl Iterator<Item = Rect> {
    case.solids.iter().flatten().map(|&cell| Rect::of_cell(cell, case.tile))
}

fn covered(case: &TileCase, position: Point) -> Rect {
    case.body.unwrap().at(position)
}

fn overlaps(case: &TileCase, position: Point) -> bool {
    solids(case).any(|rect| covered(case, position).gap(rect) < -1e-9)
}

fn step_of(case: &TileCase) -> Point {
    from_fn(|axis| case.to[axis] - case.from[axis])
}

fn moved(position: Point, grounded: bool) -> Answer {
    Answer::Moved { position, grounded: Some(grounded) }
}

/// Moves along one axis up to the first solid ahead, less `skin`. Returns whether that stopped it.
fn advance(case: &TileCase, position: &mut Point, axis: usize, by: f64, skin: f64) -> bool {
    let (body, sign) = (covered(case, *position), by.signum());
    let in_lane = solids(case).filter(|&rect| body.gap_on(1 - axis, rect) < -1e-9);
    let gaps = in_lane.map(|rect| (rect.front(axis, -sign) - body.front(axis, sign)) * sign);
    let room = gaps.filter(|&gap| gap > -1e-9).fold(f64::INFINITY, f64::min) - skin;
    position[axis] += sign * by.abs().min(room.max(0.0));
    by != 0.0 && room <= by.abs()
}

fn by_axes(case: &TileCase, order: [usize; 2], skin: f64) -> (Point, bool) {
    let (mut position, step) = (case.from, step_of(case));
    let blocked =
        order.map(|axis| advance(case, &mut position, axis, step[axis], skin) && axis == 1);
    (position, blocked.contains(&true) && step[1] > 0.0)
}

fn x_then_y(case: &TileCase) -> Answer {
    let (position, grounded) = by_axes(case, [0, 1], 0.0);
    moved(position, grounded)
}

fn y_then_x_with_a_skin(case: &TileCase) -> Answer {
    let (position, grounded) = by_axes(case, [1, 0], 0.1);
    moved(position, grounded)
}

/// The swept test against each solid. `skips_seams` leaves out faces that another solid hides.
fn nearest_contact_first(case: &TileCase, skips_seams: bool) -> Answer {
    let (mut position, mut step, mut grounded) = (case.from, step_of(case), false);
    for _ in 0..3 {
        let body = covered(case, position);
        let mut first = (1.0, None);
        for (&cell, rect) in case.solids.iter().flatten().zip(solids(case)) {
            for axis in (0..2).filter(|&axis| step[axis] != 0.0) {
                let sign = step[axis].signum();
                let gap = (rect.front(axis, -sign) - body.front(axis, sign)) * sign;
                let t = gap.max(0.0) / step[axis].abs();
                let there = covered(case, from_fn(|a| position[a] + t * step[a]));
                let is_hidden =
                    is_solid(case, from_fn(|a| cell[a] - if a == axis { sign as i32 } else { 0 }));
                if gap > -1e-9
                    && t < first.0
                    && there.gap_on(1 - axis, rect) <= 1e-9
                    && !(skips_seams && is_hidden)
                {
                    first = (t, Some(axis));
                }
            }
        }
        position = from_fn(|axis| position[axis] + first.0 * step[axis]);
        let (t, Some(axis)) = first else { break };
        grounded |= axis == 1 && step[1] > 0.0;
        step = from_fn(|a| if a == axis { 0.0 } else { step[a] * (1.0 - t) });
    }
    moved(position, grounded)
}

fn a_pixel_at_a_time(case: &TileCase) -> Answer {
    let mut position = case.from;
    for (axis, mut left) in step_of(case).into_iter().enumerate() {
        while left != 0.0 {
            let mut next = position;
            next[axis] += left.clamp(-1.0, 1.0);
            if overlaps(case, next) {
                break;
            }
            (position, left) = (next, left - left.clamp(-1.0, 1.0));
        }
    }
    moved(position, overlaps(case, [position[0], position[1] + 1.0]))
}

/// Takes the move in short parts, each x then y, and calls `resolve` with the place after each.
fn in_parts(case: &TileCase, resolve: impl Fn(Point, &mut Point, usize)) -> Answer {
    let (mut position, step) = (case.from, step_of(case));
    let parts = (step[0].abs().max(step[1].abs()) / 4.0).ceil();
    for axis in (0..parts as usize).flat_map(|_| 0..2) {
        let before = position;
        position[axis] += step[axis] / parts;
        resolve(before, &mut position, axis);
    }
    Answer::Moved { position, grounded: None }
}

/// Finds cells by flooring both edges, so that touching on the high side counts as overlapping.
/// It makes up for that by keeping a gap there.
fn flooring_with_a_gap(case: &TileCase) -> Answer {
    in_parts(case, |before, position, axis| {
        let (Rect { low, high }, body) = (covered(case, *position), case.body.unwrap());
        let [first, last] =
            [low, high].map(|corner| [0, 1].map(|a| (corner[a] / case.tile[a]).floor() as i32));
        let is_covered = |cell: &&Cell| (0..2).all(|a| (first[a]..=last[a]).contains(&cell[a]));
        if let Some(&cell) = case.solids.iter().flatten().find(is_covered)
            && position[axis] != before[axis]
        {
            let rect = Rect::of_cell(cell, case.tile);
            let is_rising = position[axis] > before[axis];
            position[axis] = if is_rising {
                rect.low[axis] - body.high[axis] - 0.01
            } else {
                rect.high[axis] - body.low[axis] + 0.01
            };
        }
    })
}

fn bisecting(case: &TileCase) -> Answer {
    in_parts(case, |mut free, position, axis| {
        if overlaps(case, *position) {
            for _ in 0..8 {
                let mut middle = free;
                middle[axis] = (free[axis] + position[axis]) / 2.0;
                *(if overlaps(case, middle) { &mut *position } else { &mut free }) = middle;
            }
            *position = free;
        }
    })
}

/// Lets the box a little way into walls on purpose.
fn with_a_smaller_box(case: &TileCase) -> Answer {
    let Rect { low, high } = case.body.unwrap();
    x_then_y(&TileCase {
        body: Some(Rect { low: low.map(|x| x + 0.05), high: high.map(|x| x - 0.05) }),
        ..case.clone()
    })
}

#[test]
fn sound_movers_get_no_fault_on_ten_seeds() {
    let movers: [(&str, Routine); 7] = [
        ("x then y", x_then_y),
        ("y then x with a skin", y_then_x_with_a_skin),
        ("nearest contact first", |case| nearest_contact_first(case, true)),
        ("a pixel at a time", a_pixel_at_a_time),
        ("flooring with a gap", flooring_with_a_gap),
        ("bisecting", bisecting),
        ("a smaller box", with_a_smaller_box),
    ];
    let mut accused = Vec::new();
    for (name, mover) in movers {
        for seed in 1..=10 {
            let found = faults(plan(Query::Box, seed, &[]), (seed == 10).then(level), mover);
            accused.extend(
                describe(&found).iter().map(|words| format!("{name}, seed {seed}: {words}")),
            );
        }
    }
    assert!(accused.is_empty(), "{accused:#?}");
}

/// Sound while the box is clear of every wall, and `against_wall` from then on.
fn unless_touching(case: &TileCase, against_wall: impl Fn(Point, Rect) -> Point) -> Answer {
    let (position, _) = by_axes(case, [0, 1], 0.0);
    let touched = solids(case).find(|&rect| covered(case, case.from).gap(rect) <= 1e-9);
    Answer::Moved {
        position: touched.map_or(position, |rect| against_wall(position, rect)),
        grounded: None,
    }
}

/// Each blocked frame lets the box a little further down.
fn sinking(case: &TileCase, by: f64) -> Answer {
    let is_floor = |rect: Rect| {
        covered(case, case.from).gap(rect) <= 0.0
            && rect.low[1] > covered(case, case.from).centre()[1]
    };
    let [dx, dy] = step_of(case);
    if dx == 0.0 && dy > 0.0 && solids(case).any(is_floor) {
        return moved([case.from[0], case.from[1] + by], true);
    }
    x_then_y(case)
}

#[test]
fn each_fault_is_found_and_shrunk() {
    // The fault, a mover that has it, and the most solids and frames that it takes to show it.
    let faulty: [(Kind, Routine, usize, usize); 10] = [
        (Kind::EndsInside, |case| moved(case.to, false), 1, 1),
        (
            Kind::GoesThrough,
            |case| if overlaps(case, case.to) { x_then_y(case) } else { moved(case.to, false) },
            1,
            1,
        ),
        (Kind::Snags, |case| nearest_contact_first(case, false), 2, 1),
        (
            Kind::StopsAtNothing,
            |case| x_then_y(&TileCase { to: [case.to[0], case.from[1]], ..case.clone() }),
            0,
            1,
        ),
        (
            Kind::StopsShort,
            |case| if overlaps(case, case.to) { moved(case.from, false) } else { x_then_y(case) },
            1,
            1,
        ),
        (
            Kind::Thrown,
            |case| {
                if overlaps(case, case.to) {
                    moved([case.from[0], case.from[1] - 8.0], false)
                } else {
                    x_then_y(case)
                }
            },
            1,
            1,
        ),
        (Kind::Sticks, |case| unless_touching(case, |_, _| case.from), 1, 2),
        (Kind::Sinks, |case| sinking(case, 0.1), 1, 5),
        (Kind::Sinks, |case| sinking(case, 1e-4), 1, 10),
        (
            Kind::Flickers,
            |case| match by_axes(case, [0, 1], 0.0) {
                ([x, y], true) if !overlaps(case, [x, y - 0.5]) => moved([x, y - 0.5], true),
                (position, grounded) => moved(position, grounded),
            },
            1,
            5,
        ),
    ];
    for (kind, mover, most_solids, most_frames) in faulty {
        let found = faults(Plan::new(Query::Box), None, mover);
        let Some(trial) = found.iter().find(|trial| trial.verdict.kind == kind) else {
            panic!("no {kind:?} in {:#?}", describe(&found));
        };
        let (case, words) = (tiles(&trial.case), describe(std::slice::from_ref(trial)));
        println!("{words:?}");
        assert_eq!(
            play(&trial.case, &Terms::default(), |asked| mover(tiles(asked))).verdict.kind,
            kind
        );
        assert!(
            solids(case).count() <= most_solids && case.frame_count() <= most_frames,
            "{words:?}"
        );
        assert_eq!(case.tile, [16.0; 2], "{words:?}");
        assert!(
            case.path().as_flattened().iter().all(|x| (x * 20.0).fract() == 0.0 && x.abs() <= 64.0),
            "{words:?}"
        );
    }
}

#[test]
fn a_mover_for_small_boxes_and_short_moves_is_sound_once_it_says_so() {
    let corners_only = |case: &TileCase| {
        let (mut position, step) = (case.from, step_of(case));
        for axis in 0..2 {
            let mut next = position;
            next[axis] += step[axis];
            let Rect { low, high } = covered(case, next);
            let corners = corners_of(Rect { low, high: high.map(|x| x - 1.0) });
            if corners
                .iter()
                .any(|at| is_solid(case, from_fn(|a| (at[a] / case.tile[a]).floor() as i32)))
            {
                advance(case, &mut position, axis, step[axis], 0.0);
            } else {
                position = next;
            }
        }
        Answer::Moved { position, grounded: None }
    };
    let all = [Assumption::ShortMoves, Assumption::SmallBox, Assumption::WholePixels];
    assert_eq!(describe(&faults(plan(Query::Box, 1, &all), None, corners_only)), [""; 0]);
    for left_out in all {
        let others: Vec<_> = all.into_iter().filter(|&other| other != left_out).collect();
        assert!(
            !faults(plan(Query::Box, 1, &others), None, corners_only).is_empty(),
            "{left_out:?}"
        );
    }
}
