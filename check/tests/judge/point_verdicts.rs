use gridsweep_check::*;

use crate::support::*;

fn graded(case: &Case, answer: Answer) -> (Kind, f64) {
    let verdict = verdict(case, answer);
    (verdict.kind, verdict.amount)
}

#[test]
fn a_miss_says_where_and_how_deep() {
    let through = verdict(&sweep([0.5, 0.5], [3.5, 0.5], &[[2, 0]]), Answer::Clear);
    assert_eq!((through.kind, through.amount, through.cell), (Kind::Tunnels, 0.5, Some([2, 0])));
    let clipped = sweep([0.0, 1.25], [1.25, 0.0], &[[0, 0]]);
    assert_eq!(graded(&clipped, Answer::Clear), (Kind::Tunnels, 0.375));
    let into = sweep([0.75, 0.5], [1.25, 1.25], &[[1, 1]]);
    assert_eq!(graded(&into, Answer::Clear), (Kind::EndsInside, 0.25));
}

#[test]
fn a_seam_between_two_solids_is_solid() {
    let seam = sweep([0.5, 1.0], [3.5, 1.0], &[[2, 0], [2, 1]]);
    assert_eq!(graded(&seam, Answer::Clear), (Kind::Tunnels, 0.5));
}

#[test]
fn stopping_at_a_later_wall_is_tunnelling() {
    let case = sweep([0.5, 0.5], [6.5, 0.5], &[[2, 0], [5, 0]]);
    let found = verdict(&case, hit([5.0, 0.5], [5, 0], [-1.0, 0.0]));
    assert_eq!((found.kind, found.cell), (Kind::Tunnels, Some([2, 0])));
}

#[test]
fn a_pinch_leaks_however_thin_the_miss() {
    for y in [1.5, 1.5f64.next_up()] {
        let case = sweep([0.5, 0.5], [1.5, y], &[[1, 0], [0, 1]]);
        assert_eq!(verdict(&case, Answer::Clear).kind, Kind::Pinch);
    }
}

#[test]
fn an_exact_touch_is_a_convention_and_a_hair_from_it_is_rounding() {
    let past_corner = |y: f64| sweep([0.5, 0.5], [1.5, y], &[[0, 1]]);
    let stops = hit([1.0, 1.0], [0, 1], [0.0, -1.0]);
    assert_eq!(verdict(&past_corner(1.5), stops).kind, Kind::Touch);
    assert_eq!(verdict(&past_corner(1.5), Answer::Clear).kind, Kind::Agrees);
    assert_eq!(verdict(&past_corner(1.5f64.next_down()), stops).kind, Kind::RoundingHit);
    assert_eq!(verdict(&past_corner(1.5f64.next_up()), Answer::Clear).kind, Kind::RoundingMiss);
    assert_eq!(verdict(&past_corner(1.499), stops).kind, Kind::Phantom);
    assert_eq!(verdict(&past_corner(1.501), Answer::Clear).kind, Kind::Tunnels);
}

#[test]
fn rounding_explains_more_in_single_precision() {
    let case = sweep([0.5, 0.5], [1.5, f64::from(1.5f32.next_up())], &[[0, 1]]);
    let kind = |precision| {
        play(&case, &Terms { precision, ..Terms::default() }, |_| Answer::Clear).verdict.kind
    };
    assert_eq!(
        [kind(Precision::Single), kind(Precision::Double)],
        [Kind::RoundingMiss, Kind::Tunnels]
    );
}

#[test]
fn a_stop_is_judged_by_its_place_cell_and_face() {
    let case = sweep([0.5, 0.5], [3.5, 0.5], &[[2, 0]]);
    let kind = |answer| verdict(&case, answer).kind;
    assert_eq!(kind(Answer::Hit(Claim::default())), Kind::Agrees);
    assert_eq!(kind(hit([1.99, 0.5], [2, 0], [-16.0, 0.0])), Kind::Agrees);
    assert_eq!(graded(&case, stop_at([1.75, 0.5])), (Kind::StopsShort, 0.25));
    assert_eq!(graded(&case, stop_at([2.25, 0.5])), (Kind::EndsInside, 0.25));
    assert_eq!(kind(stop_at([2.02, 0.5])), Kind::EndsInside);
    assert_eq!(graded(&case, stop_at([2.0, 0.75])), (Kind::Misplaced, 0.25));
    assert_eq!(kind(hit([2.0, 0.5], [1, 0], [-1.0, 0.0])), Kind::WrongCell);
    for normal in [[1.0, 0.0], [0.0, 1.0], [0.0, 0.0], [-1.0, -1.0]] {
        assert_eq!(kind(hit([2.0, 0.5], [2, 0], normal)), Kind::WrongFace);
    }
}

#[test]
fn either_face_of_a_corner_is_fair_but_not_one_hidden_in_a_floor() {
    let side = hit([1.0, 1.0], [1, 1], [-1.0, 0.0]);
    let onto = |solids| verdict(&sweep([0.5, 0.5], [1.5, 1.5], solids), side).kind;
    assert_eq!(onto(&[[1, 1]]), Kind::Touch);
    assert_eq!(onto(&[[0, 1], [1, 1]]), Kind::WrongFace);
}

#[test]
fn the_other_face_of_a_corner_that_the_path_skims_is_rounding() {
    // It meets the right face 0.005 past the corner, which it passes at a distance of 1e-14.
    let skim = sweep([1.0 + 1e-12, 1.495], [1.0 - 1e-12, 0.495], &[[0, 0]]);
    assert_eq!(verdict(&skim, hit([1.0, 1.0], [0, 0], [0.0, 1.0])).kind, Kind::RoundingHit);
    let clear_of_it = sweep([1.5, 1.495], [0.5, 0.495], &[[0, 0]]);
    assert_eq!(verdict(&clear_of_it, hit([1.0, 1.0], [0, 0], [0.0, 1.0])).kind, Kind::WrongFace);
}

#[test]
fn walking_out_of_a_solid_is_a_convention() {
    let case = sweep([0.5, 0.5], [3.5, 0.5], &[[0, 0]]);
    assert_eq!(verdict(&case, Answer::Clear).kind, Kind::StartsInside);
}

#[test]
fn segments_are_judged_by_how_they_meet() {
    let against = |b: Segment, answer| graded(&Case::segments([[[0.0; 2], [4.0, 0.0]], b]), answer);
    let crossing = [[1.0, -0.5], [1.0, 2.0]];
    assert_eq!(against(crossing, Answer::Clear), (Kind::MissesCrossing, 0.5));
    assert_eq!(against(crossing, stop_at([2.0, 0.0])), (Kind::Misplaced, 1.0));
    assert_eq!(against([[3.0, 0.0], [9.0, 0.0]], Answer::Clear), (Kind::MissesOverlap, 1.0));
    assert_eq!(against([[1.0, 0.0], [1.0, 2.0]], Answer::Clear).0, Kind::Touch);
    assert_eq!(against([[1.0, -1e-15], [1.0, 2.0]], Answer::Clear).0, Kind::RoundingMiss);
    assert_eq!(against([[6.0, 0.0], [9.0, 0.0]], stop_at([4.0, 0.0])), (Kind::Phantom, 2.0));
}

#[test]
fn a_hit_that_is_nudged_into_the_wall_or_a_pinch_is_still_that_hit() {
    let wall = sweep([0.5, 0.5], [3.5, 0.5], &[[2, 0]]);
    assert_eq!(verdict(&wall, stop_at([2.0 + 1e-9, 0.5])).kind, Kind::Agrees);
    let pinch = sweep([0.5, 0.5], [1.5, 1.5], &[[1, 0], [0, 1]]);
    assert_eq!(verdict(&pinch, stop_at([1.0 + 1e-9; 2])).kind, Kind::Agrees);
}

#[test]
fn a_touch_excuses_a_stop_only_at_the_tile_that_is_blamed() {
    let blames =
        |point, cell| Answer::Hit(Claim { point: Some(point), cell: Some(cell), normal: None });
    let from_floor = sweep([0.5, 1.0], [4.5, 0.5], &[[0, 1], [4, 0]]);
    assert_eq!(verdict(&from_floor, blames([0.5, 1.0], [0, 1])).kind, Kind::Touch);
    assert_eq!(verdict(&from_floor, blames([0.5, 1.0], [4, 0])).kind, Kind::StopsShort);
    for end in [2.0, 2f64.next_down()] {
        let up_to_wall = sweep([1.5, 0.5], [end, 0.5], &[[2, 0]]);
        assert_eq!(graded(&up_to_wall, blames([1.5, 0.5], [2, 0])).0, Kind::StopsShort);
    }
}

#[test]
fn a_depth_that_was_not_measured_to_its_end_says_at_least() {
    let block: Vec<Cell> = (1..6).flat_map(|x| (-2..3).map(move |y| [x, y])).collect();
    let words = |to| {
        let trial = play(&sweep([0.5, 0.5], to, &block), &Terms::default(), |_| Answer::Clear);
        Wording::default().verdict(&trial)
    };
    assert_eq!(words([3.5, 0.5]), "Ends inside solid tile (3, 0), at least 1 tile deep.");
    assert_eq!(words([1.5, 0.5]), "Ends inside solid tile (1, 0), 0.5 of a tile deep.");
}

#[test]
fn a_fault_outside_what_the_routine_assumes_is_not_held_against_it() {
    let terms = Terms { assumes: vec![Assumption::ShortMoves], ..Terms::default() };
    let kind = |to| play(&sweep([1.5, 0.5], to, &[[2, 0]]), &terms, |_| Answer::Clear).verdict.kind;
    assert_eq!([kind([3.5, 0.5]), kind([2.25, 0.5])], [Kind::NotAssumed, Kind::EndsInside]);
    let throws =
        play(&sweep([1.5, 0.5], [3.5, 0.5], &[]), &terms, |_| Answer::Failed(Kind::Throws));
    assert_eq!(throws.verdict.kind, Kind::Throws);
}
