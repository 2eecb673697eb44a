//! Blocks whose corners are on quarters of a tile, and random worlds, bodies and paths among them.

use std::array::from_fn;

use gridsweep::terrain::{Shape, TileSet};
use gridsweep::{Body, Face, Grid, MoveOptions, Outside, Terrain};

use crate::random::Dice;

pub type Point = [f64; 3];

pub const FULL: u32 = 1;
pub const SLAB: u32 = 2;
pub const STAIR: u32 = 3;
pub const POST: u32 = 4;
/// The values above this one are one-way, or on another layer.
pub const LAST_SOLID: u32 = 7;
pub const PLATFORM: u32 = 8;
pub const WATER: u32 = 9;

pub const PLAYER: Body<3> = Body::Box { min: [-0.3, 0.0, -0.3], max: [0.3, 1.8, 0.3] };

pub fn tiles() -> Vec<(u32, Vec<Shape<3>>)> {
    let slab = || Shape::boxed([0.0, 0.0, 0.0], [1.0, 0.5, 1.0]);
    let eighth = |corner: Point| Shape::boxed(corner, corner.map(|u| u + 0.5));
    vec![
        (SLAB, vec![slab()]),
        (STAIR, vec![slab(), Shape::boxed([0.5, 0.5, 0.0], [1.0, 1.0, 1.0])]),
        (POST, vec![Shape::boxed([0.25, 0.0, 0.25], [0.75, 1.5, 0.75])]),
        (5, vec![Shape::boxed([0.0, 0.0, 0.5], [1.0, 1.0, 0.75])]),
        // These pinch within their cell.
        (6, [[0.0, 0.0, 0.0], [0.5, 0.5, 0.0], [0.0, 0.5, 0.5]].map(eighth).into()),
        (LAST_SOLID, vec![Shape::boxed([-0.75, -0.25, 0.25], [0.25, 0.25, 2.0])]),
        (PLATFORM, vec![slab().one_way(Face::PosY)]),
        (WATER, vec![Shape::boxed([0.0; 3], [1.0; 3]).layers(2)]),
    ]
}

#[derive(Debug)]
pub struct Scene {
    pub tile: Point,
    pub offset: Point,
    pub outside: Outside,
    /// Of 3 × 3 × 3 cells from -1 on.
    pub cells: Vec<u32>,
}

impl Scene {
    pub fn random(dice: &mut Dice, last_value: u32) -> Self {
        let density = dice.pick(&[0.1, 0.3, 0.6]);
        let mut value =
            || u32::from(dice.fraction() < density) * (1 + dice.below(last_value as usize) as u32);
        Self {
            cells: (0..27).map(|_| value()).collect(),
            tile: dice.pick(&[[1.0; 3], [16.0; 3], [0.1; 3], [0.3, 1.0, 7.0]]),
            offset: dice.pick(&[[0.0; 3], [0.0; 3], [0.7, -3.0, 100.1]]),
            outside: dice.pick(&[Outside::Empty, Outside::Empty, Outside::Solid]),
        }
    }

    pub fn value_at(&self, [x, y, z]: [i32; 3]) -> u32 {
        let is_within = [x, y, z].iter().all(|k| k.abs() <= 1);
        if is_within { self.cells[(x + 3 * y + 9 * z + 13) as usize] } else { 0 }
    }

    pub fn terrain(&self) -> Terrain<3> {
        let builder = Terrain::builder([3; 3]).first_cell([-1; 3]).outside(self.outside);
        let builder = builder.tile_size(self.tile).offset(self.offset).cells(self.cells.clone());
        tiles()
            .into_iter()
            .fold(builder, |all, (value, shapes)| all.tile(value, shapes))
            .build()
            .unwrap()
    }

    pub fn tile_set(&self) -> TileSet<3> {
        TileSet::new(self.tile, self.offset, tiles()).unwrap()
    }

    /// Whether one of a cell's boxes fills a quarter-sized cell.
    pub fn fills(&self, cell: [i32; 3], quarter: [i32; 3]) -> bool {
        thread_local!(static TILES: Vec<(u32, Vec<Shape<3>>)> = tiles());
        let middle: Point = from_fn(|a| (f64::from(quarter[a]) + 0.5) / 4.0 - f64::from(cell[a]));
        let holds =
            |min: Point, max: Point| (0..3).all(|a| min[a] < middle[a] && middle[a] < max[a]);
        match self.value_at(cell) {
            0 if self.outside == Outside::Empty || cell.iter().all(|k| k.abs() <= 1) => false,
            0 | FULL => holds([0.0; 3], [1.0; 3]),
            value => TILES.with(|tiles| {
                let shapes = &tiles[value as usize - 2].1;
                shapes.iter().any(|shape| holds(shape.vertices[0], shape.vertices[1]))
            }),
        }
    }

    /// The same solids as a grid of quarters. Dividing by 4 rounds nothing, so its lines are the same floats.
    pub fn quarters(&self) -> Grid<3> {
        let (first, side) = if self.outside == Outside::Solid { (-4, 12) } else { (-8, 20) };
        let builder =
            Grid::builder([side as usize; 3]).first_cell([first; 3]).outside(self.outside);
        let builder = builder.tile_size(self.tile.map(|tile| tile / 4.0)).offset(self.offset);
        let mut grid = builder.build().unwrap();
        let cube = |index: i32, side: i32| [index % side, index / side % side, index / side / side];
        for cell in (0..27).map(|index| cube(index, 3).map(|k| k - 1)) {
            for near in (0..12 * 12 * 12).map(|index| cube(index, 12)) {
                let quarter = from_fn(|axis| 4 * cell[axis] + near[axis] - 4);
                if self.value_at(cell) != 0 && self.fills(cell, quarter) {
                    // Beyond a walled grid, it is solid already.
                    _ = grid.set_solid(quarter, true);
                }
            }
        }
        grid
    }

    /// Most paths are on the lines of the quarters, and many run along one.
    pub fn path(&self, dice: &mut Dice) -> [Point; 2] {
        let step = dice.pick(&[0.5, 0.25, 0.25, 0.125, 1e-7]);
        let rounded = |tiles: f64| (tiles / step).round() * step;
        let from: Point = from_fn(|_| rounded(4.0 * dice.fraction() - 1.5));
        let length = dice.pick(&[0.5, 2.0, 5.0, 30.0]);
        let diagonal = rounded(length * dice.fraction());
        let to = from.map(|x| {
            let any = rounded(length * (2.0 * dice.fraction() - 1.0));
            x + dice.pick(&[0.0, diagonal, -diagonal, any, any])
        });
        [from, to].map(|point| from_fn(|axis| point[axis] * self.tile[axis] + self.offset[axis]))
    }

    /// Two offsets, which are a box's corners or a body's points.
    pub fn corners(&self, dice: &mut Dice) -> [Point; 2] {
        let min = from_fn(|axis| -dice.pick(&[0.0, 0.25, 0.25, 0.3]) * self.tile[axis]);
        [min, from_fn(|axis| dice.pick(&[0.25, 0.25, 0.5, 0.3, 1.75]) * self.tile[axis])]
    }

    pub fn round_body(&self, dice: &mut Dice) -> Body<'static, 3> {
        let (radius, b) = (dice.pick(&[0.125, 0.25, 0.6]) * self.tile[0], [0.0, self.tile[1], 0.0]);
        dice.pick(&[Body::Ball { center: b, radius }, Body::Capsule { a: [0.0; 3], b, radius }])
    }

    pub fn options(&self, dice: &mut Dice) -> MoveOptions {
        let up = dice.pick(&[Face::PosY, Face::PosY, Face::NegY, Face::PosZ, Face::NegX]);
        let length = |tiles: f64| tiles * self.tile[up.axis()];
        MoveOptions::default()
            .up(up)
            .step_height(length(dice.pick(&[MoveOptions::AUTOMATIC, 0.0, 0.5, 1.25])))
            .snap(length(dice.pick(&[MoveOptions::AUTOMATIC, MoveOptions::AUTOMATIC, 0.0, 0.5])))
    }
}
