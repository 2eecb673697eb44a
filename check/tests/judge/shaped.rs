//! Searches among platforms and slopes.

use gridsweep::Grid;
use gridsweep_check::*;

use crate::platformers::Method::{Corners, Feet, Pixels, Slides};
use crate::platformers::{Bug, Style};
use crate::support::*;

/// Each sound mover, a bug to plant in it, and the fault that this must show as.
const MOVERS: [(Style, Bug, Kind); 12] = [
    (Style::of(Pixels), Bug::NoClimbing, Kind::Snags),
    (Style { snap: 2.0, ..Style::of(Pixels) }, Bug::PlatformSides, Kind::BlockedFromBehind),
    (Style { stairs: true, ..Style::of(Pixels) }, Bug::PlatformUndersides, Kind::BlockedFromBehind),
    (Style { snap: 8.0, ..Style::of(Pixels) }, Bug::GroundedByWalls, Kind::WrongGrounded),
    (Style::of(Corners), Bug::ForgetsWhereItWas, Kind::Pops),
    (Style { snap: 6.0, ..Style::of(Corners) }, Bug::SnapsJumps, Kind::StopsAtNothing),
    (Style { skin: 0.1, snap: 5.0, ..Style::of(Corners) }, Bug::ThinPlatforms, Kind::FallsThrough),
    (Style { slows: true, ..Style::of(Corners) }, Bug::AirborneOnSlopes, Kind::WrongGrounded),
    (Style::of(Slides), Bug::Rounds, Kind::LosesSmallMoves),
    (Style::of(Feet), Bug::HiddenSides, Kind::Snags),
    (Style { snap: 8.0, ..Style::of(Feet) }, Bug::OnlyDiagonals, Kind::EndsInside),
    (Style { stairs: true, snap: 4.0, ..Style::of(Feet) }, Bug::CellTops, Kind::Thrown),
];

fn plan_with(features: &[Feature], seed: u32) -> Plan {
    Plan {
        query: Query::Box,
        seed,
        terms: Terms { features: features.to_vec(), ..Terms::default() },
    }
}

fn plan_for(style: Style, seed: u32) -> Plan {
    let all = [Feature::OneWay, Feature::Slopes, Feature::Feet];
    plan_with(&all[..if style.method == Feet { 3 } else { 2 }], seed)
}

#[test]
fn no_sound_mover_is_accused() {
    let mut accused = Vec::new();
    for (style, ..) in MOVERS {
        for seed in seeds() {
            let found = describe(&faults(plan_for(style, seed), None, |case| style.answer(case)));
            accused.extend(found.iter().map(|words| format!("{style:?}, seed {seed}: {words}")));
        }
    }
    assert!(accused.is_empty(), "{accused:#?}");
}

#[test]
fn each_planted_bug_is_found_and_shrunk_to_a_few_tiles() {
    let mut missed = Vec::new();
    for (style, bug, kind) in MOVERS {
        let (plan, style) = (plan_for(style, 1), Style { bug: Some(bug), ..style });
        let found = faults(plan, None, |case| style.answer(case));
        let is_small = |case: &TileCase| case.tiles().count() <= 4 && case.frame_count() <= 8;
        let shown = found.iter().find(|trial| trial.verdict.kind == kind);
        println!("{bug:?}: {:?}", describe(shown.cloned().as_slice()));
        if !shown.is_some_and(|trial| is_small(tiles(&trial.case))) {
            missed.push(format!("{bug:?}: {:#?}", describe(&found)));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

fn exact(case: &TileCase) -> Answer {
    match solve(&Case::Tiles(case.clone()), &Terms::default()).unwrap().0 {
        Exact::Box { position, grounded } => Answer::Moved { position, grounded: Some(grounded) },
        other => panic!("{other:?}"),
    }
}

fn hill_level() -> Level {
    let builder = Grid::builder([8, 4]).tile_size([20.0; 2]);
    let mut level = Level::new(builder, [8, 4], vec![0xff_18_00_00]).unwrap();
    let slope = |cell, left, right| Slope { cell, left, right };
    let slopes = [slope([2, 2], 0.0, 1.0), slope([5, 2], 1.0, 0.5), slope([6, 2], 0.5, 0.0)];
    level.set_shapes(&[[0, 0], [1, 0]], &slopes);
    level
}

#[test]
fn the_exact_mover_is_not_accused_under_any_terms() {
    use Assumption::*;
    use Feature::*;
    let all = plan_with(&[OneWay, Slopes, UnevenTiles], 2);
    let under = |terms| Plan { terms, ..all.clone() };
    let assumes = vec![ShortMoves, WholePixels, SmallBox, NoNegatives, WalledMap];
    for (plan, level) in [
        (all.clone(), None),
        (plan_with(&[OneWay], 3), None),
        (plan_with(&[Slopes, Feet], 4), None),
        (all.clone(), Some(hill_level())),
        (under(Terms { assumes, ..all.terms.clone() }), None),
        (under(Terms { map_size: Some(16), tile_size: Some(1.0), ..all.terms.clone() }), None),
        (under(Terms { precision: Precision::Single, ..all.terms.clone() }), None),
    ] {
        assert_eq!(describe(&faults(plan.clone(), level, exact)), [""; 0], "{plan:?}");
    }
}

#[test]
fn a_mover_that_stands_by_its_feet_must_say_so() {
    let plan = plan_with(&[Feature::Slopes], 1);
    let found = faults(plan, None, |case| Style::of(Feet).answer(case));
    assert!(found.iter().any(|trial| trial.verdict.kind == Kind::EndsInside));
}

#[test]
fn a_level_gives_its_own_shapes_and_keeps_its_tile_size() {
    let style = Style { bug: Some(Bug::NoClimbing), ..Style::of(Pixels) };
    let found = faults(plan_for(style, 1), Some(hill_level()), |case| {
        assert_eq!(case.tile, [20.0; 2]);
        style.answer(case)
    });
    assert!(found.iter().any(|trial| trial.verdict.kind == Kind::Snags));
}

#[test]
fn tiles_are_square_and_maps_are_bounded_as_the_terms_say() {
    for query in [Query::Point, Query::Box] {
        let cases = |terms: Terms| {
            let plan = Plan { query, seed: 1, terms };
            (0..500).map(move |n| tiles::<2>(&plan.case(Family::Hard, n, None).unwrap()).clone())
        };
        let is_square = |case: TileCase| case.tile[0] == case.tile[1];
        assert!(cases(Terms::default()).all(is_square));
        assert!(!cases(plan_with(&[Feature::UnevenTiles], 1).terms).all(is_square));
        for case in cases(Terms { tile_size: Some(8.0), map_size: Some(16), ..Terms::default() }) {
            assert!(case.tile == [8.0; 2] && case.to.iter().all(|x| (0.0..128.0).contains(x)));
            assert!(case.tiles().flat_map(|(cell, _)| cell).all(|k| (0..16).contains(&k)));
        }
    }
}
