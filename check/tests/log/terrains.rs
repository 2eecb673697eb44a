use gridsweep::terrain::Shape;
use gridsweep::{Face, MoveOptions, Outside, Queries, Terrain};
use gridsweep_check::Mark::{EndsInside, Sound, WentThrough};
use gridsweep_check::{Frame, Mark, Mover};

use crate::support::{On, dice, judge_of, point, printed};

const SMALL_BOX: Mover<2> = Mover::Box([[-0.25; 2], [0.25; 2]]);

fn of_shapes<const N: usize>(shapes: [Shape; N]) -> Terrain {
    Terrain::without_tiles().shapes(shapes).build().unwrap()
}

fn mark(terrain: &Terrain, mover: &Mover<2>, decimals: i32, [start, end]: [[f64; 2]; 2]) -> Mark {
    let frame = Frame { from: start, to: None, end, grounded: None };
    judge_of(mover.clone(), decimals).judge(&On(terrain, true), &[frame], 0)
}

#[test]
fn a_frame_under_a_slope_is_marked_once_it_is_deeper_than_its_digits_explain() {
    let slope = of_shapes([Shape::polygon([[0.0, 4.0], [4.0, 0.0], [4.0, 4.0]])]);
    for (mover, rest) in [(point(), 2.0), (SMALL_BOX, 1.5)] {
        let sunk = |by| mark(&slope, &mover, 2, [[1.0, 1.0], [2.0, rest + by]]);
        assert_eq!([sunk(0.009), sunk(0.011)], [Sound, EndsInside]);
    }
}

#[test]
fn a_thin_wall_was_gone_through_unless_a_route_leads_round_its_end() {
    let wall = of_shapes([Shape::line([[1.0, 0.0], [1.0, 4.0]])]);
    for mover in [point(), SMALL_BOX] {
        assert_eq!(mark(&wall, &mover, 2, [[0.5, 1.0], [1.5, 2.0]]), WentThrough);
        assert_eq!(mark(&wall, &mover, 2, [[0.5, 2.0], [1.5, 4.5]]), Sound);
    }
    assert_eq!(
        mark(&wall, &point(), 2, [[0.5, 1.0], [1.004, 1.0]]),
        Sound,
        "it may be on this side"
    );
}

#[test]
fn a_body_may_follow_a_crest_and_may_not_cut_through_a_spike() {
    let peak = |height: f64| of_shapes([Shape::polygon([[0.0, 0.0], [1.0, -height], [2.0, 0.0]])]);
    let across = [[-0.1, -0.1], [2.1, -0.1]];
    assert_eq!(
        [1.0, 3.0].map(|height| mark(&peak(height), &point(), 2, across)),
        [Sound, WentThrough]
    );
}

#[test]
fn a_route_may_wind_between_slanted_walls() {
    let baffles = |reach: f64| {
        of_shapes([
            Shape::line([[1.0, -20.0], [2.0, 3.0]]),
            Shape::line([[3.0, 20.0], [4.0, 1.0]]),
            Shape::line([[5.0, -20.0], [6.0, reach]]),
        ])
    };
    let marks =
        [3.0, 20.0].map(|reach| mark(&baffles(reach), &SMALL_BOX, 2, [[0.0, 0.0], [7.0, 4.0]]));
    assert_eq!(marks, [Sound, WentThrough]);
}

#[test]
fn a_one_way_platform_marks_nothing() {
    let platform = of_shapes([Shape::line([[0.0, 1.0], [4.0, 1.0]]).one_way(Face::NegY)]);
    assert_eq!(mark(&platform, &SMALL_BOX, 2, [[2.0, 0.5], [2.0, 1.5]]), Sound);
}

#[test]
fn a_sound_game_on_slopes_gets_no_mark() {
    let slopes = [
        [[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]],
        [[0.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
        [[0.0, 1.0], [0.5, 0.6], [1.0, 1.0]],
    ];
    let mut caught = 0;
    for seed in 0..12 {
        let mut roll = dice(seed);
        let cells: Vec<u32> = (0..100)
            .map(|index| if index > 0 && roll() < 0.3 { 1 + (roll() * 4.0) as u32 } else { 0 })
            .collect();
        let builder = Terrain::builder([10, 10]).outside(Outside::Solid).cells(cells);
        let builder = (2..)
            .zip(slopes)
            .fold(builder, |builder, (value, slope)| builder.tile(value, [Shape::polygon(slope)]));
        let terrain = builder.shapes([Shape::line([[3.2, 2.5], [6.1, 7.3]])]).build().unwrap();
        let options =
            if seed % 3 == 0 { MoveOptions::default().top_down() } else { MoveOptions::default() };
        for (mover, decimals) in [point(), SMALL_BOX]
            .iter()
            .flat_map(|mover| [1, 2, 17].map(|decimals| (mover, decimals)))
        {
            let mut start = [0.5; 2];
            for _ in 0..150 {
                let to = start.map(|x| x + (roll() - 0.45) * 2.0);
                let end = terrain.move_body(mover.body(), start, to, options).unwrap().position;
                let logged = |end| {
                    mark(&terrain, mover, decimals, [start, end].map(|at| printed(at, decimals)))
                };
                assert_eq!(
                    logged(end),
                    Sound,
                    "seed {seed}, {mover:?}, {decimals} decimals: {start:?} to {end:?}"
                );
                caught += usize::from(logged(to) == WentThrough);
                start = end;
            }
        }
    }
    assert!(caught > 30, "only {caught} frames of the game without collision went through a wall");
}
