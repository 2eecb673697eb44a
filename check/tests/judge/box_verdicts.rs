use gridsweep_check::*;

use crate::support::*;

/// A box of 8 × 8 whose position is its top left corner, among tiles of 16.
fn moving(from: Point, to: Point, solids: &[Cell]) -> Case {
    let body = Some(Rect { low: [0.0; 2], high: [8.0; 2] });
    Case::Tiles(TileCase { tile: [16.0; 2], body, ..tiles(&sweep(from, to, solids)).clone() })
}

fn ending(case: &Case, position: Point) -> (Kind, f64) {
    let verdict = verdict(case, Answer::Moved { position, grounded: None });
    (verdict.kind, verdict.amount)
}

#[test]
fn a_stop_at_a_wall_may_be_off_by_a_pixel_before_it_or_a_nudge_into_it() {
    let case = moving([0.0, 4.0], [60.0, 4.0], &[[2, 0]]);
    for x in [23.0, 24.0, 24.2] {
        assert_eq!(ending(&case, [x, 4.0]).0, Kind::Agrees);
    }
    assert_eq!(ending(&case, [20.0, 4.0]), (Kind::StopsShort, 4.0));
    assert_eq!(ending(&case, [25.0, 4.0]), (Kind::EndsInside, 1.0));
    assert_eq!(ending(&case, [60.0, 4.0]).0, Kind::GoesThrough);
    assert_eq!(ending(&case, [-3.0, 4.0]), (Kind::Thrown, 3.0));
    assert_eq!(ending(&case, [24.0, 9.0]), (Kind::Thrown, 5.0));
}

#[test]
fn every_way_round_a_corner_is_fair() {
    let case = moving([4.0, 4.0], [20.0, 24.0], &[[1, 1]]);
    let (on_top, beside) = ([20.0, 8.0], [8.0, 24.0]);
    assert_eq!(
        [ending(&case, beside).0, ending(&case, on_top).0],
        [Kind::Agrees, Kind::OtherOrder]
    );
}

#[test]
fn a_winding_route_is_a_route_but_a_pinch_is_not() {
    let zigzag = moving([4.0, 4.0], [36.0, 36.0], &[[2, 0], [0, 2]]);
    assert_eq!(ending(&zigzag, [36.0, 36.0]).0, Kind::Agrees);
    let pinch = moving([4.0, 4.0], [20.0, 20.0], &[[1, 0], [0, 1]]);
    assert_eq!(ending(&pinch, [20.0, 20.0]).0, Kind::GoesThrough);
}

#[test]
fn a_stop_at_a_seam_is_a_snag_and_at_a_brushed_corner_a_convention() {
    let along = |solids| moving([2.0, 8.0], [14.0, 8.0], solids);
    assert_eq!(ending(&along(&[[0, 1], [1, 1]]), [8.0, 8.0]), (Kind::Snags, 6.0));
    assert_eq!(ending(&along(&[[1, 1]]), [8.0, 8.0]).0, Kind::Touch);
    assert_eq!(ending(&along(&[[0, 1], [1, 1]]), [4.0, 8.0]), (Kind::StopsAtNothing, 10.0));
}

#[test]
fn a_box_that_starts_in_a_wall_is_not_judged() {
    assert_eq!(
        ending(&moving([4.0; 2], [40.0, 4.0], &[[0, 0]]), [-99.0, 0.0]).0,
        Kind::StartsInside
    );
}

#[test]
fn a_flush_start_is_excused_only_for_a_mover_that_keeps_a_gap() {
    let case = moving([2.0, 8.0], [6.0, 8.0], &[[0, 1]]);
    let kind = |gap: f64| {
        let refuses_from_the_floor = |asked: &Case| {
            let TileCase { from, to, .. } = *tiles(asked);
            let position = if from[1] == 8.0 { from } else { [to[0], to[1].min(8.0 - gap)] };
            Answer::Moved { position, grounded: None }
        };
        play(&case, &Terms::default(), refuses_from_the_floor).verdict.kind
    };
    assert_eq!([kind(1e-12), kind(0.0)], [Kind::KeepsGap, Kind::StopsAtNothing]);
}
