//! Levels for the tests, drawn or generated. y points down.

use gridsweep::terrain::{Shape, TerrainBuilder};
use gridsweep::{Body, Face, Outside, Terrain};

use crate::Point;
use crate::random::Dice;

pub fn polygon(numbers: &[f64]) -> Shape {
    Shape::polygon(numbers.as_chunks::<2>().0.iter().copied())
}

pub fn line(numbers: &[f64]) -> Shape {
    Shape::line(numbers.as_chunks::<2>().0.iter().copied())
}

pub fn platform(numbers: &[f64]) -> Shape {
    line(numbers).one_way(Face::NegY)
}

pub const fn sized(width: f64, height: f64) -> Body<'static, 2> {
    Body::Box { min: [0.0; 2], max: [width, height] }
}

pub const DOT: Body<'static, 2> = Body::Points(&[[0.0; 2]]);
const SQUARE: [f64; 8] = [0., 0., 1., 0., 1., 1., 0., 1.];

/// The shapes that a mark stands for. `#` is a full tile, and `.` is empty.
fn legend(mark: u8) -> Option<Vec<Shape>> {
    Some(match mark {
        b'/' => vec![polygon(&[0., 1., 1., 0., 1., 1.])],
        b'L' => vec![polygon(&[0., 0., 0., 1., 1., 1.])],
        b'7' => vec![polygon(&[0., 0., 1., 1., 1., 0.])],
        b'J' => vec![polygon(&[0.75, 1., 1., 0., 1., 1.])],
        b'=' => vec![polygon(&[0., 0.75, 1., 0.75, 1., 1., 0., 1.])],
        b'b' => vec![polygon(&[0., 1., 0.125, 0.75, 1., 0.75, 1., 1.])],
        b'M' => vec![polygon(&[0., 1., 0.25, 0., 0.5, 0.5, 0.75, 0., 1., 1.])],
        b'z' => vec![polygon(&[0., 0., 1., 0., 0., 1.]), polygon(&[1., 0., 1., 1., 0., 1.])],
        b'k' => vec![line(&[0., 0., 0.5, 0.5, 0., 1.]), line(&[0.5, 0., 0.5, 1.])],
        b'O' => vec![polygon(&[0.5, -1.25, 1.5, 0.5, 0.5, 1.5, -0.25, 0.5])],
        b'~' => vec![polygon(&SQUARE).layers(2)],
        b'-' => vec![platform(&[0., 0., 1., 0.])],
        b'r' => vec![platform(&[0., 1., 1., 0.])],
        b'q' => vec![platform(&[0., 0., 1., 1.])],
        _ => return None,
    })
}

#[derive(Clone, Debug)]
pub struct Level {
    pub rows: Vec<String>,
    pub tile: Point,
    pub first_cell: [i32; 2],
    pub outside: Outside,
    pub free: Vec<Shape>,
}

pub fn drawn(rows: &[&str]) -> Terrain {
    Level::of(rows.iter().map(|&row| row.into()).collect()).build()
}

pub fn of_shapes(shapes: impl IntoIterator<Item = Shape>) -> Terrain {
    Terrain::without_tiles().shapes(shapes).build().unwrap()
}

impl Level {
    fn of(rows: Vec<String>) -> Self {
        Self { rows, tile: [1.0; 2], first_cell: [0; 2], outside: Outside::Empty, free: Vec::new() }
    }

    /// A square of random tiles from `marks`, more or less crowded.
    pub fn random(
        dice: &mut Dice,
        side: usize,
        marks: &str,
        tile: Point,
        first_cell: [i32; 2],
    ) -> Self {
        let share = dice.pick(&[0.1, 0.3, 0.55]);
        let mut mark =
            || if dice.fraction() < share { dice.pick(marks.as_bytes()) as char } else { '.' };
        let rows = (0..side).map(|_| (0..side).map(|_| mark()).collect()).collect();
        Self { tile, first_cell, ..Self::of(rows) }
    }

    /// A point that is given in tiles from the level's first corner.
    pub fn at(&self, tiles: Point) -> Point {
        [0, 1].map(|axis| (f64::from(self.first_cell[axis]) + tiles[axis]) * self.tile[axis])
    }

    /// A point in or just around the level, at a multiple of `step` tiles unless that is 0.
    pub fn somewhere(&self, dice: &mut Dice, step: f64) -> Point {
        let span = self.rows.len() as f64 + 2.0;
        let mut coordinate = || {
            let x = (dice.fraction() + dice.fraction() / 4e9) * span - 1.0;
            if step == 0.0 { x } else { (x / step).round() * step }
        };
        self.at([coordinate(), coordinate()])
    }

    pub fn add_walls(&mut self, dice: &mut Dice, count: usize) {
        while self.free.len() < count {
            let vertices: Vec<_> =
                (0..2 + dice.below(3)).map(|_| self.somewhere(dice, 0.5)).collect();
            let shape =
                if dice.below(3) == 0 { Shape::polygon(vertices) } else { Shape::line(vertices) };
            self.free.extend(shape.check().is_ok().then_some(shape));
        }
    }

    pub fn builder(&self) -> TerrainBuilder {
        let values = self
            .rows
            .concat()
            .into_bytes()
            .into_iter()
            .map(|mark| if mark == b'.' { 0 } else { mark.into() });
        let builder = Terrain::builder([self.rows[0].len(), self.rows.len()])
            .tile_size(self.tile)
            .first_cell(self.first_cell)
            .outside(self.outside)
            .cells(values)
            .shapes(self.free.clone());
        let kinds = (0..128).filter_map(|mark| Some((mark, legend(mark)?)));
        kinds.fold(builder, |builder, (mark, shapes)| builder.tile(mark.into(), shapes))
    }

    pub fn build(&self) -> Terrain {
        self.builder().build().unwrap()
    }

    /// Every two-way shape that a mask sees, in world coordinates. The outside must be empty.
    pub fn solids(&self, mask: u32) -> Vec<Shape> {
        let mut shapes = self.free.clone();
        for (y, row) in self.rows.iter().enumerate() {
            for (x, mark) in row.bytes().enumerate().filter(|(_, mark)| *mark != b'.') {
                for mut shape in legend(mark).unwrap_or_else(|| vec![polygon(&SQUARE)]) {
                    let cell = [x, y].map(|k| k as f64);
                    for vertex in &mut shape.vertices {
                        *vertex = [0, 1].map(|a| {
                            (f64::from(self.first_cell[a]) + cell[a] + vertex[a]) * self.tile[a]
                        });
                    }
                    shapes.push(shape);
                }
            }
        }
        shapes.retain(|shape| shape.one_way.is_none() && shape.layers & mask != 0);
        shapes
    }
}

/// Ground that rises and sinks by up to a tile in each column.
pub struct Hills {
    pub terrain: Terrain,
    pub tile: f64,
    first_cell: [i32; 2],
    /// The ground's depth at each column's left side, in quarters of a tile.
    depths: Vec<u32>,
}

impl Hills {
    pub fn random(
        dice: &mut Dice,
        columns: usize,
        tile: f64,
        first_cell: [i32; 2],
        is_one_way: bool,
    ) -> Self {
        const ROWS: usize = 10;
        let (mut cells, mut depths) = (vec![0; columns * ROWS], vec![24]);
        let mut builder =
            Terrain::builder([columns, ROWS]).tile_size([tile; 2]).first_cell(first_cell);
        for x in 0..columns {
            // The surface stays within one row of tiles in each column.
            let left = depths[x];
            let row = if left % 4 == 0 && left > 12 && (left == 36 || dice.below(2) == 0) {
                left / 4 - 1
            } else {
                left / 4
            };
            let ends = [left - 4 * row, dice.below(5) as u32];
            depths.push(4 * row + ends[1]);
            let ([a, b], value) =
                (ends.map(|quarters| f64::from(quarters) / 4.0), 2 + 5 * ends[0] + ends[1]);
            let solid = (ends != [4, 4]).then(|| polygon(&[0., a, 1., b, 1., 1., 0., 1.]));
            builder = builder
                .tile(value, if is_one_way { Some(platform(&[0., a, 1., b])) } else { solid });
            cells[row as usize * columns + x] = value;
            (row as usize + 1..ROWS)
                .filter(|_| !is_one_way)
                .for_each(|y| cells[y * columns + x] = 1);
        }
        Self { terrain: builder.cells(cells).build().unwrap(), tile, first_cell, depths }
    }

    pub fn at(&self, tiles: Point) -> Point {
        [0, 1].map(|axis| (f64::from(self.first_cell[axis]) + tiles[axis]) * self.tile)
    }

    /// The y of the ground's highest point between two x coordinates.
    pub fn top_between(&self, left: f64, right: f64) -> f64 {
        let [left, right] = [left, right].map(|x| x / self.tile - f64::from(self.first_cell[0]));
        let depth = |x: f64| {
            let [a, b] = [0, 1].map(|next| f64::from(self.depths[x as usize + next]) / 4.0);
            a + (b - a) * x.fract()
        };
        let joints = (left.ceil() as usize..=right as usize).map(|x| x as f64);
        self.at([0.0, joints.chain([left, right]).map(depth).fold(f64::MAX, f64::min)])[1]
    }
}
