use gridsweep::{Grid, Intersection, Outside, Sweep};

use crate::case::{Case, Cell, Point, Precision, Segment, SweepCase};
use crate::generate::{Recipe, Source};
use crate::judge::{Exact, judge, solve};
use crate::level::Level;
use crate::shrink::Shrinker;
use crate::verdict::{Answer, Claim, Kind, Verdict};
use crate::wire;

const DOUBLE: Precision = Precision::Double;

fn sweep(from: Point, to: Point, solids: &[Cell]) -> Case {
    Case::Sweep(SweepCase { path: [from, to], tile: [1.0; 2], solids: Some(solids.to_vec()) })
}

fn verdict(case: &Case, answer: Answer) -> Verdict {
    judge(case, answer, DOUBLE, &Level::empty()).unwrap()
}

fn graded(case: &Case, answer: Answer) -> (Kind, f64) {
    let verdict = verdict(case, answer);
    (verdict.kind, verdict.amount)
}

fn stop_at(point: Point) -> Answer {
    Answer::Hit(Claim { point: Some(point), ..Claim::default() })
}

fn hit(point: Point, cell: Cell, normal: Point) -> Answer {
    Answer::Hit(Claim { point: Some(point), cell: Some(cell), normal: Some(normal) })
}

fn right_answer(case: &Case, precision: Precision, level: &Level) -> Answer {
    match solve(case, precision, level).unwrap().0 {
        Exact::Sweep(Sweep::Hit { position, cell, face, .. }) => hit(position, cell, face.normal()),
        Exact::Sweep(Sweep::Inside { position, .. }) => stop_at(position),
        Exact::Segments(Intersection::Point { point, .. }) => stop_at(point),
        Exact::Segments(Intersection::Overlap { from, .. }) => stop_at(from),
        _ => Answer::Clear,
    }
}

/// Non-square tiles that `f32` cannot hold, negative cells and a solid outside.
fn level() -> Level {
    let builder =
        Grid::builder([16, 8]).first_cell([-9, -3]).tile_size([0.7, 24.0]).outside(Outside::Solid);
    Level::new(builder, [16, 8], vec![0x0810_0420, 0, 0x0240_0180, 0xffff_0001]).unwrap()
}

fn cases(source: Source, precision: Precision, level: &Level) -> impl Iterator<Item = Case> {
    let recipe = move |hard| Recipe { source, hard, precision, seed: 7 };
    (0..4000).map(move |number| recipe(number % 2 == 0).case(number, level))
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
    let kind = |precision| judge(&case, Answer::Clear, precision, &Level::empty()).unwrap().kind;
    assert_eq!([kind(Precision::Single), kind(DOUBLE)], [Kind::RoundingMiss, Kind::Tunnels]);
}

#[test]
fn a_stop_is_judged_by_its_place_cell_and_face() {
    let case = sweep([0.5, 0.5], [3.5, 0.5], &[[2, 0]]);
    let kind = |answer| verdict(&case, answer).kind;
    assert_eq!(kind(Answer::Hit(Claim::default())), Kind::Agrees);
    assert_eq!(kind(hit([1.99, 0.5], [2, 0], [-16.0, 0.0])), Kind::Agrees);
    assert_eq!(graded(&case, stop_at([1.75, 0.5])), (Kind::StopsShort, 0.25));
    assert_eq!(graded(&case, stop_at([2.25, 0.5])), (Kind::EndsInside, 0.25));
    assert_eq!(kind(stop_at([2.001, 0.5])), Kind::EndsInside);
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
    let against = |b: Segment, answer| graded(&Case::Segments([[[0.0; 2], [4.0, 0.0]], b]), answer);
    let crossing = [[1.0, -0.5], [1.0, 2.0]];
    assert_eq!(against(crossing, Answer::Clear), (Kind::MissesCrossing, 0.5));
    assert_eq!(against(crossing, stop_at([2.0, 0.0])), (Kind::Misplaced, 1.0));
    assert_eq!(against([[3.0, 0.0], [9.0, 0.0]], Answer::Clear), (Kind::MissesOverlap, 1.0));
    assert_eq!(against([[1.0, 0.0], [1.0, 2.0]], Answer::Clear).0, Kind::Touch);
    assert_eq!(against([[1.0, -1e-15], [1.0, 2.0]], Answer::Clear).0, Kind::RoundingMiss);
    assert_eq!(against([[6.0, 0.0], [9.0, 0.0]], stop_at([4.0, 0.0])), (Kind::Phantom, 2.0));
}

#[test]
fn the_exact_answer_always_agrees_and_its_opposite_never_does() {
    let level = level();
    for source in [Source::Tiles, Source::Level, Source::Segments] {
        for precision in [Precision::Single, DOUBLE] {
            let mut hits = 0;
            for case in cases(source, precision, &level) {
                let kind = |answer| judge(&case, answer, precision, &level).unwrap().kind;
                let right = right_answer(&case, precision, &level);
                assert_eq!(kind(right), Kind::Agrees, "{case:?}");

                let is_clear = right == Answer::Clear;
                let wrong =
                    kind(if is_clear { Answer::Hit(Claim::default()) } else { Answer::Clear });
                let borderline = solve(&case, precision, &level).unwrap().1;
                assert!(
                    wrong > if borderline { Kind::Agrees } else { Kind::RoundingHit },
                    "{case:?}"
                );
                hits += usize::from(!is_clear);
            }
            assert!((800..3200).contains(&hits), "{source:?} has {hits} hits");
        }
    }
}

#[test]
fn cases_survive_the_wire_and_single_precision_ones_are_rounded() {
    let level = level();
    for source in [Source::Tiles, Source::Level, Source::Segments] {
        for case in cases(source, Precision::Single, &level) {
            assert!(case.coordinates().iter().all(|&x| f64::from(x as f32) == x));
            assert_eq!(wire::read_case(&wire::write_cases([&case])), Some(case));
        }
    }
}

#[test]
fn any_numbers_from_a_routine_get_a_verdict() {
    let odd = [f64::NAN, f64::INFINITY, -1e308, 2147483646.0, -2147483646.0, 0.5, 2.0];
    let cases = [sweep([0.5; 2], [3.5, 0.5], &[[2, 0]]), Case::Segments([[[0.0; 2], [1.0; 2]]; 2])];
    for (case, index) in cases.iter().flat_map(|case| (0..7usize.pow(4)).map(move |i| (case, i))) {
        let [x, y, column, row] = [1, 7, 49, 343].map(|place| odd[index / place % 7]);
        let found = verdict(case, wire::read_answer(&[1.0, x, y, column, row, -1.0, 0.0]));
        assert!(!found.amount.is_nan(), "{x} {y} {column} {row}");
    }
    assert_eq!(wire::read_answer(&[9.0; 7]), Answer::Failed(Kind::Malformed));
    assert_eq!(wire::read_answer(&[]), Answer::Failed(Kind::Malformed));
}

#[test]
fn shrinking_keeps_the_fault_and_only_the_tiles_that_it_needs() {
    let level = level();
    for source in [Source::Tiles, Source::Level] {
        for (kind, tiles) in [(Kind::Tunnels, 1), (Kind::EndsInside, 1), (Kind::Pinch, 2)] {
            let fails =
                |case: &Case| judge(case, Answer::Clear, DOUBLE, &level).unwrap().kind == kind;
            let case = cases(source, DOUBLE, &level).find(fails).unwrap();
            let mut shrinker = Shrinker::new(case, kind, DOUBLE, &level);
            while !shrinker.candidates.is_empty() {
                shrinker.report(&[Answer::Clear; 16]);
            }
            let best = shrinker.best;
            assert!(fails(&best));
            assert!(best.coordinates().iter().all(|x| (x * 4.0).fract() == 0.0 && x.abs() < 8.0));
            let Case::Sweep(SweepCase { solids: Some(solids), tile, .. }) = best else { panic!() };
            assert_eq!((solids.len(), tile), (tiles, [1.0; 2]), "{kind:?}");
        }
    }
}
