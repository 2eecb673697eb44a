//! Random bodies and grids.

use std::array::from_fn;

use gridsweep::{Body, Grid, Outside};

use crate::oracle::Solid;
use crate::random::Dice;

/// A ball or a capsule whose numbers are simple shares of `size`, so that exact fits are common.
pub fn round_body<const D: usize>(dice: &mut Dice, size: f64) -> Body<'static, D> {
    let (radius, axis) = (dice.pick(&[0.125, 0.25, 0.3, 0.5, 0.625]) * size, dice.below(D));
    let along = |length: f64| from_fn(|other| if other == axis { length * size } else { 0.0 });
    let ball = |center| Body::Ball { center, radius };
    dice.pick(&[
        ball([0.0; D]),
        ball(along(0.25)),
        Body::Capsule { a: along(0.25), b: along(-0.5), radius },
    ])
}

/// A grid drawn in rows, with `#` for a solid cell.
pub fn drawn_grid(rows: &[&str]) -> Grid<2> {
    let cells = rows.concat().into_bytes().into_iter().map(|mark| mark == b'#');
    Grid::builder([rows[0].len(), rows.len()]).cells(cells).build().unwrap()
}

/// A cube of random cells.
#[derive(Debug)]
pub struct Cells<const D: usize> {
    pub side: usize,
    pub tile: f64,
    pub first: i32,
    pub solid: Vec<[i32; D]>,
}

impl<const D: usize> Cells<D> {
    pub fn random(dice: &mut Dice, side: usize, tile: f64, first: i32) -> Self {
        let share = dice.pick(&[0.05, 0.15, 0.3]);
        let cell =
            |index: usize| from_fn(|axis| first + (index / side.pow(axis as u32) % side) as i32);
        let solid = (0..side.pow(D as u32)).filter(|_| dice.fraction() < share).map(cell).collect();
        Self { side, tile, first, solid }
    }

    pub fn grid(&self, outside: Outside) -> Grid<D> {
        let builder = Grid::builder([self.side; D]).tile_size([self.tile; D]).outside(outside);
        let mut grid = builder.first_cell([self.first; D]).build().unwrap();
        self.solid.iter().for_each(|&cell| grid.set_solid(cell, true).unwrap());
        grid
    }

    pub fn solids(&self) -> Vec<Solid<D>> {
        let corner = |cell: [i32; D], side: i32| cell.map(|k| f64::from(k + side) * self.tile);
        let block = |&cell: &[i32; D]| Solid::Block {
            low: corner(cell, 0),
            high: corner(cell, 1),
            radius: 0.0,
        };
        self.solid.iter().map(block).collect()
    }

    /// A point in or just around the cells, at a multiple of `step` tiles unless that is 0.
    pub fn somewhere(&self, dice: &mut Dice, step: f64) -> [f64; D] {
        from_fn(|_| {
            let x = (dice.fraction() + dice.fraction() / 4e9) * (self.side + 1) as f64 - 0.5;
            (f64::from(self.first) + if step == 0.0 { x } else { (x / step).round() * step })
                * self.tile
        })
    }
}
