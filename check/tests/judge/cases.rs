use gridsweep::{Intersection, Sweep};
use gridsweep_check::*;

use crate::support::*;

fn cases<'a>(
    plan: &'a Plan,
    count: u32,
    level: Option<&'a Level>,
) -> impl Iterator<Item = Case> + 'a {
    (0..count).flat_map(move |n| {
        [Family::Everyday, Family::Hard].map(|family| plan.case(family, n, level).unwrap())
    })
}

fn right_answer(case: &Case, precision: Precision) -> Answer {
    match solve(case, &Terms { precision, ..Terms::default() }).unwrap().0 {
        Exact::Point(Sweep::Hit { position, cell, face, .. }) => hit(position, cell, face.normal()),
        Exact::Point(Sweep::Inside { position, .. }) => stop_at(position),
        Exact::Box { position, grounded } => Answer::Moved { position, grounded: Some(grounded) },
        Exact::Segments(Intersection::Point { point, .. }) => stop_at(point),
        Exact::Segments(Intersection::Overlap { from, .. }) => stop_at(from),
        _ => Answer::Clear,
    }
}

#[test]
fn the_exact_answer_always_agrees_and_its_opposite_never_does() {
    let level = level();
    let sources = [Query::Point, Query::Box]
        .into_iter()
        .flat_map(|query| [(query, None), (query, Some(&level))]);
    for (query, level) in sources.chain([(Query::Segments, None)]) {
        for precision in [Precision::Single, Precision::Double] {
            let plan = Plan { query, seed: 7, terms: Terms { precision, ..Terms::default() } };
            let mut hits = 0;
            for case in cases(&plan, 2000, level) {
                let right = play(&case, &plan.terms, |asked| right_answer(asked, precision));
                assert_eq!(right.verdict.kind, Kind::Agrees, "{case:?}");
                if query == Query::Box {
                    hits += usize::from(right.verdict.stop != Some(tiles(&case).to));
                    continue;
                }
                let is_clear = right_answer(&case, precision) == Answer::Clear;
                let opposite = if is_clear { Answer::Hit(Claim::default()) } else { Answer::Clear };
                let wrong = play(&case, &plan.terms, |_| opposite).verdict.kind;
                let borderline = solve(&case, &plan.terms).unwrap().1;
                assert!(
                    if borderline { wrong != Kind::Agrees } else { wrong.is_fault() },
                    "{case:?}"
                );
                hits += usize::from(!is_clear);
            }
            assert!((800..3200).contains(&hits), "{query:?} has {hits} hits");
        }
    }
}

#[test]
fn cases_survive_json_and_single_precision_ones_are_rounded() {
    for query in [Query::Point, Query::Box, Query::Segments] {
        let terms = Terms { precision: Precision::Single, ..Terms::default() };
        for case in cases(&Plan { query, seed: 7, terms }, 1000, Some(&level())) {
            assert!(case.ends().as_flattened().iter().all(|&x| f64::from(x as f32) == x));
            assert_eq!(
                serde_json::from_str::<Case>(&serde_json::to_string(&case).unwrap()).unwrap(),
                case
            );
        }
    }
}

#[test]
fn every_question_keeps_to_the_assumptions_even_while_shrinking() {
    use Assumption::*;
    let has_wall_on_every_side = |case: &TileCase| {
        let corner = case.body.unwrap_or_default().at(case.from).centre();
        let start = [0, 1].map(|axis| (corner[axis] / case.tile[axis]).floor() as i32);
        [[1, 0], [-1, 0], [0, 1], [0, -1]].iter().all(|[x, y]| {
            (1..40).any(|steps| is_solid(case, [start[0] + x * steps, start[1] + y * steps]))
        })
    };
    for query in [Query::Point, Query::Box] {
        let all = [ShortMoves, WholePixels, SmallBox, NoNegatives, WalledMap];
        let found = faults(plan(query, 1, &all), None, |case: &TileCase| {
            let body = case.body.unwrap_or_default();
            for axis in 0..2 {
                assert!((case.to[axis] - case.from[axis]).abs() < case.tile[axis], "{case:?}");
                assert!(body.high[axis] - body.low[axis] < case.tile[axis], "{case:?}");
                let edges = [case.from[axis], case.to[axis]].map(|x| x + body.low[axis]);
                assert!(edges.iter().all(|&x| x >= 0.0 && x.fract() == 0.0), "{case:?}");
            }
            assert!(has_wall_on_every_side(case), "{case:?}");
            if query == Query::Box {
                Answer::Moved { position: case.to, grounded: None }
            } else {
                Answer::Clear
            }
        });
        assert!(found.iter().any(|trial| trial.verdict.kind == Kind::EndsInside));
    }
    let found = faults(plan(Query::Point, 1, &[CellToCell]), Some(level()), |case| {
        for (axis, end) in [(0, case.from), (1, case.from), (0, case.to), (1, case.to)] {
            assert!(((end[axis] / case.tile[axis]).rem_euclid(1.0) - 0.5).abs() < 1e-9, "{case:?}");
        }
        Answer::Clear
    });
    assert!(found.iter().any(|trial| trial.verdict.kind == Kind::Tunnels));
}

#[test]
fn a_level_without_open_space_is_refused() {
    let builder = gridsweep::Grid::builder([8, 4]).outside(gridsweep::Outside::Solid);
    let rock = Level::new(builder, [8, 4], vec![u32::MAX]).unwrap();
    assert_eq!(Search::new(Plan::new(Query::Box), Some(rock)).err(), Some(Error::NoRoom));
}

#[test]
fn shrinking_keeps_the_fault_and_only_the_tiles_that_it_needs() {
    for (level, tile) in [(None, [1.0; 2]), (Some(level()), level().tile())] {
        let found = faults(Plan::new(Query::Point), level, |_| Answer::Clear);
        for (kind, count) in [(Kind::Tunnels, 1), (Kind::EndsInside, 1), (Kind::Pinch, 2)] {
            let case = &found.iter().find(|trial| trial.verdict.kind == kind).unwrap().case;
            assert_eq!(verdict(case, Answer::Clear).kind, kind);
            assert!(
                case.ends()
                    .as_flattened()
                    .iter()
                    .all(|x| x.abs() < 8.0 * tile[1] && (tile[1] > 1.0 || (x * 4.0).fract() == 0.0)),
                "{case:?}"
            );
            assert_eq!(
                (tiles(case).solids.as_ref().unwrap().len(), tiles(case).tile),
                (count, tile)
            );
        }
    }
}
