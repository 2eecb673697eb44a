//! `move_body` settles a box's short moves in one pass, and the plain code goes leg by leg.

use std::array::from_fn;

use gridsweep::internals::tests::{Shortcut, move_plainly};
use gridsweep::{Body, Grid, MoveOptions, Outside, move_body};
use proptest::prelude::*;

use super::assert_taken;
use crate::common::FACES;
use crate::common::random::{Dice, for_all};

fn assert_both_agree<const D: usize>(seed: u32) {
    let mut dice = Dice(seed);
    let (tile, density) = (dice.pick(&[1.0, 16.0, 0.1]), dice.pick(&[0.05, 0.2]));
    let cells: Vec<_> = (0..10usize.pow(D as u32)).map(|_| dice.fraction() < density).collect();
    let grid = Grid::builder([10; D]).tile_size([tile; D]).first_cell([-5; D]).cells(cells);
    let grid = grid.outside(dice.pick(&[Outside::Empty, Outside::Solid]));
    let grid = grid.offset([dice.pick(&[0.0, 0.3]) * tile; D]).build().unwrap();
    let min: [f64; D] = from_fn(|_| dice.pick(&[0.0, -0.5, -0.3]) * tile);
    let body = Body::Box { min, max: min.map(|low| low + dice.pick(&[0.5, 1.0, 0.6, 1.5]) * tile) };
    let options = MoveOptions::default()
        .up(dice.pick(&FACES[..2 * D]))
        .step_height(dice.pick(&[MoveOptions::AUTOMATIC, 0.0, tile]))
        .snap(dice.pick(&[MoveOptions::AUTOMATIC, MoveOptions::AUTOMATIC, 0.0, tile]));
    let options = if dice.below(8) == 0 { options.top_down() } else { options };

    let mut from = [0.0; D];
    for _ in 0..200 {
        let speeds = [0.0, 0.25, 0.5, 1.0, 1e-17, 1e-101, dice.fraction()];
        let to = from.map(|x| x + dice.pick(&[-tile, tile]) * dice.pick(&speeds));
        let moved = move_body(&grid, body, from, to, options).unwrap();
        assert_eq!(moved, move_plainly(&grid, body, from, to, options).unwrap(), "{from:?} {to:?}");
        let lost = moved.inside || moved.position.iter().any(|x| x.abs() > 7.0 * tile);
        from = if lost {
            from_fn(|_| (dice.below(13) as f64 / 2.0 - 3.0) * tile)
        } else {
            dice.pick(&[moved.position, moved.position.map(|x| f64::from(x as f32))])
        };
    }
}

#[test]
fn a_short_move_ends_as_it_would_leg_by_leg() {
    for check in [assert_both_agree::<2>, assert_both_agree::<3>] {
        assert_taken(&[(Shortcut::ShortMove, 10_000)], || for_all(300, any::<u32>(), check));
    }
}
