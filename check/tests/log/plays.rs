//! Logs of many frames, on a level with a hill and a platform.

use gridsweep::terrain::Shape;
use gridsweep::{Face, MoveOptions, Queries, Terrain};
use gridsweep_check::{Frame, LogJudge, Mark, Mover, Point};

use crate::support::{On, dice, judge_of, printed};

const BOX: Mover<2> = Mover::Box([[0.0; 2], [10.0, 14.0]]);

/// Tiles are 16. The floor is at y = 64, and the platform at y = 32 from x = 144 to 192.
fn level() -> Terrain {
    let rows = [
        "#............#",
        "#............#",
        "#..../#\\.---.#",
        "#.../###\\....#",
        "##############",
    ];
    let marks = rows.concat();
    Terrain::builder([14, 5])
        .tile_size([16.0; 2])
        .cells(marks.chars().map(|mark| ".#/\\-".find(mark).unwrap() as u32))
        .tile(2, [Shape::polygon([[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])])
        .tile(3, [Shape::polygon([[0.0, 0.0], [1.0, 1.0], [0.0, 1.0]])])
        .tile(4, [Shape::line([[0.0, 0.0], [1.0, 0.0]]).one_way(Face::NegY)])
        .build()
        .unwrap()
}

/// The marks of a game in which `play` says where each frame is aimed, ends, and whether it is grounded.
fn marks(
    by_feet: bool,
    start: Point,
    count: usize,
    mut play: impl FnMut(usize, Point) -> (Point, Point, bool),
) -> Vec<(usize, Mark)> {
    let mut at = start;
    let frame = |index| {
        let (to, end, grounded) = play(index, at);
        let [from, to, end] = [std::mem::replace(&mut at, end), to, end].map(|it| printed(it, 2));
        Frame { from, to: Some(to), end, grounded: Some(grounded) }
    };
    let frames: Vec<_> = (0..count).map(frame).collect();
    let judge =
        LogJudge { tile_size: [16.0; 2], by_feet, platforms_hold: true, ..judge_of(BOX, 2) };
    let level = level();
    let all = (0..count).map(|index| (index, judge.judge(&On(&level, true), &frames, index)));
    all.filter(|&(_, mark)| mark != Mark::Sound).collect()
}

#[test]
fn a_sound_game_that_runs_jumps_and_pushes_at_walls_gets_no_mark() {
    let (level, mut roll) = (level(), dice(1));
    let (mut speed, mut grounded, mut seen) = ([0.0; 2], false, [f64::MAX, f64::MIN]);
    let found = marks(false, [20.0, 40.0], 8000, |index, at| {
        if index % 100 == 0 {
            speed[0] = (roll() - 0.5) * 6.0;
        }
        speed[1] = if !grounded {
            speed[1] + 0.25
        } else if roll() < 0.03 {
            -3.6
        } else {
            0.25
        };
        let to = [at[0] + speed[0], (at[1] + speed[1]).max(0.0)];
        let moved = level.move_body(BOX.body(), at, to, MoveOptions::default()).unwrap();
        (grounded, seen) = (moved.grounded, [seen[0].min(at[0]), seen[1].max(at[0])]);
        (to, moved.position, grounded)
    });
    assert_eq!((found, seen), (vec![], [16.0, 198.0]));
}

/// Walks right by its feet, as far as `last_x`.
fn climbing(by_feet: bool, last_x: f64) -> Vec<(usize, Mark)> {
    marks(by_feet, [55.0, 50.0], 36, |_, [x, y]| {
        let reached = (x + 1.25).min(last_x);
        ([x + 1.25, y + 0.25], [reached, 50.0 - (reached - 59.0).clamp(0.0, 32.0)], true)
    })
}

#[test]
fn a_game_that_stands_by_its_feet_is_marked_only_where_it_snags() {
    assert!(climbing(false, 200.0).iter().filter(|it| it.1 == Mark::EndsInside).count() > 20);
    assert_eq!(climbing(true, 200.0), []);
    assert_eq!(
        climbing(true, 70.0),
        (12..36).map(|index| (index, Mark::Stuck)).collect::<Vec<_>>()
    );
}

#[test]
fn a_pop_a_throw_and_a_flicker_are_marked() {
    let falling = |ends: [Point; 3]| {
        marks(false, ends[0], 3, |index, [x, y]| ([x, y + 0.25], ends[index], true))
    };
    assert_eq!(falling([[160.0, 30.0], [160.0, 18.0], [160.0, 18.0]]), [(1, Mark::Pops)]);
    assert_eq!(falling([[20.0, 50.0], [40.0, 50.0], [40.0, 50.0]]), [(1, Mark::Thrown)]);
    let resting =
        marks(false, [20.0, 50.0], 4, |index, [x, y]| ([x, y + 0.25], [x, y], index != 1));
    assert_eq!(resting, [(2, Mark::Flickers)]);
}
