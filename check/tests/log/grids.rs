use std::array::from_fn;

use gridsweep::{Grid, MoveOptions, Outside, move_body};
use gridsweep_check::Mark::{EndsInside, Sound, Unjudged, WentThrough};
use gridsweep_check::{Frame, LogJudge, Mover, Printing};

use crate::support::{On, dice, drawn, judge_of, mark, point, printed};

const SMALL_BOX: Mover<2> = Mover::Box([[-0.25; 2], [0.25; 2]]);

#[test]
fn a_frame_in_a_wall_is_marked_once_it_is_deeper_than_its_digits_explain() {
    let floor = drawn(&["...", "###"]);
    for (mover, rest) in [(point(), 1.0), (SMALL_BOX, 0.75)] {
        let sunk = |decimals, by| {
            mark(&judge_of(mover.clone(), decimals), &floor, [0.5, 0.5], [1.5, rest + by])
        };
        assert_eq!([sunk(2, 0.004), sunk(2, 0.006)], [Sound, EndsInside]);
        assert_eq!([sunk(17, 0.0), sunk(17, 1e-9)], [Sound, EndsInside]);
    }
}

#[test]
fn significant_digits_and_an_allowance_set_the_error() {
    let six_digits = Printing::of(&[], 5, 6);
    let errors = [0.5, 1234.57].map(|x| six_digits.error(x));
    assert!(
        (errors[0] / 5e-6 - 1.0).abs() < 1e-9 && (errors[1] / 5e-3 - 1.0).abs() < 1e-9,
        "{errors:?}"
    );
    assert_eq!(six_digits.allowing(Some(0.25)).error(1234.57), 0.25);
}

#[test]
fn a_log_of_f32s_may_be_off_by_their_rounding_however_long_it_is_printed() {
    let sunk = f64::from(1f32.next_up());
    let judge = LogJudge { printing: Printing::of(&[0.5, sunk], 17, 17), ..judge_of(point(), 17) };
    let floor = drawn(&[".", "#"]);
    assert_eq!(mark(&judge, &floor, [0.5, 0.5], [0.5, sunk]), Sound);
    assert_eq!(mark(&judge_of(point(), 17), &floor, [0.5, 0.5], [0.5, sunk]), EndsInside);
}

#[test]
fn a_wall_across_the_whole_move_was_gone_through_and_a_corner_was_not() {
    let block = drawn(&["...", ".#.", "..."]);
    for mover in [point(), SMALL_BOX] {
        let judge = judge_of(mover, 2);
        assert_eq!(mark(&judge, &block, [0.5, 1.4], [2.5, 1.6]), WentThrough);
        assert_eq!(mark(&judge, &block, [0.5, 1.9], [1.9, 0.5]), Sound);
        assert_eq!(mark(&judge, &block, [1.5, 1.5], [2.5, 1.5]), Sound, "it leaves the wall");
    }
}

#[test]
fn nothing_passes_a_pinch_and_a_box_passes_only_gaps_as_wide_as_itself() {
    assert_eq!(
        mark(&judge_of(point(), 2), &drawn(&[".#", "#."]), [0.9, 0.9], [1.1, 1.1]),
        WentThrough
    );
    let gap = drawn(&[".....", "##.##", "....."]);
    let through = |width| {
        mark(&judge_of(Mover::Box([[0.0; 2], [width, 0.5]]), 17), &gap, [0.5, 0.25], [3.5, 2.25])
    };
    assert_eq!([through(1.0), through(1.001)], [Sound, WentThrough]);
}

#[test]
fn a_route_may_use_the_step_height_and_the_way_to_the_target() {
    let (bump, start, end) = (drawn(&["...", ".#.", "###"]), [0.5, 1.75], [2.5, 1.75]);
    let judge = judge_of(SMALL_BOX, 2);
    let stepping = |step, down| mark(&LogJudge { step, down, ..judge.clone() }, &bump, start, end);
    assert_eq!(
        [stepping(1.0, 1.0), stepping(0.9, 1.0), stepping(1.0, -1.0)],
        [Sound, WentThrough, WentThrough]
    );
    assert_eq!(
        judge.judge(
            &On(&bump, false),
            &[Frame { from: start, to: Some([2.5, 0.5]), end, grounded: None }],
            0
        ),
        Sound
    );
}

#[test]
fn the_level_may_be_shifted() {
    let judge = LogJudge { offset: [10.0, 0.0], ..judge_of(point(), 2) };
    assert_eq!(mark(&judge, &drawn(&[".#."]), [10.5, 0.5], [12.5, 0.5]), WentThrough);
}

#[test]
fn a_route_turns_at_the_lines_of_a_grid_with_an_offset() {
    let cells = [false, false, true, false];
    let grid = Grid::builder([2, 2]).offset([0.5, 0.5]).cells(cells).build().unwrap();
    let judge = LogJudge { grid_origin: [0.5, 0.5], ..judge_of(point(), 2) };
    assert_eq!(mark(&judge, &grid, [0.9, 1.4], [1.6, 2.4]), Sound);
}

#[test]
fn a_route_in_3d_may_turn_on_every_axis() {
    let hole = |is_open: bool| {
        let cells = (0..27).map(|index| index % 3 == 1 && !(is_open && index == 1 + 3 * 2));
        Grid::builder([3; 3]).cells(cells.collect::<Vec<_>>()).build().unwrap()
    };
    let marks = [true, false]
        .map(|is_open| mark(&judge_of(point(), 2), &hole(is_open), [0.5; 3], [2.5; 3]));
    assert_eq!(marks, [Sound, WentThrough]);
}

#[test]
fn a_frame_out_of_the_domain_or_across_a_vast_room_is_not_judged() {
    let judge = judge_of(point(), 2);
    assert_eq!(mark(&judge, &drawn(&["#"]), [-1.0, 0.5], [1e30, 0.5]), Unjudged);
    let wall = Grid::builder([1, 1000]).cells(vec![true; 1000]).build().unwrap();
    assert_eq!(mark(&judge, &wall, [-400.0, 1.0], [400.0, 900.0]), Unjudged);
}

/// Plays games that slide to the nearest contact or move an axis at a time, and judges their logs.
/// Returns how many frames a game without collision has marked, on the same tiles.
fn play_soundly<const D: usize>(seed: u64) -> usize {
    let mut roll = dice(seed);
    let tile = [1.0, 16.0, 0.3][seed as usize % 3];
    let cells: Vec<bool> =
        (0..10usize.pow(D as u32)).map(|index| index > 0 && roll() < 0.2).collect();
    let grid = Grid::builder([10; D])
        .tile_size([tile; D])
        .outside(Outside::Solid)
        .cells(cells)
        .build()
        .unwrap();
    let half = tile * [0.5, 0.3][seed as usize % 2];
    let movers = [
        point(),
        Mover::Box([[-half; D], [half; D]]),
        Mover::Points(vec![[-half / 2.0; D], [half / 2.0; D]]),
    ];
    let mut caught = 0;
    for (mover, decimals) in
        movers.iter().flat_map(|mover| [0, 1, 2, 17].map(|decimals| (mover, decimals)))
    {
        let judge = LogJudge { tile_size: [tile; D], ..judge_of(mover.clone(), decimals) };
        let go = |from, to| {
            move_body(&grid, mover.body(), from, to, MoveOptions::default()).unwrap().position
        };
        let mut start = [tile / 2.0; D];
        for frame in 0..100 {
            let to: [f64; D] = from_fn(|axis| start[axis] + (roll() - 0.45) * 5.0 * tile);
            let by_axis = (0..D)
                .fold(start, |at, axis| go(at, from_fn(|a| if a == axis { to[a] } else { at[a] })));
            let end = if frame % 2 == 0 { go(start, to) } else { by_axis };
            let logged =
                |end| mark(&judge, &grid, printed(start, decimals), printed(end, decimals));
            assert_eq!(
                logged(end),
                Sound,
                "seed {seed}, {mover:?}, {decimals} decimals: {start:?} to {end:?}"
            );
            caught += usize::from(logged(to) == WentThrough);
            start = end;
        }
    }
    caught
}

#[test]
fn a_sound_game_gets_no_mark_however_it_slides_and_rounds() {
    let caught: usize = (0..12).map(|seed| play_soundly::<2>(seed) + play_soundly::<3>(seed)).sum();
    assert!(caught > 100, "only {caught} frames of the game without collision went through a wall");
}
