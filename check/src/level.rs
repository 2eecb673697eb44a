//! The user's own tiles, which cases can be placed on.

use std::borrow::Cow;
use std::cell::OnceCell;

use gridsweep::{Error, Grid, GridBuilder, internals};

use crate::case::{Cell, Point, TileCase, grid_of};

pub struct Level {
    grid: Grid<2>,
    /// The cells, x fastest and lowest bit first.
    bits: Vec<u32>,
    /// The same cells with the tile size rounded to `f32`, where that changes it.
    rounded: OnceCell<Result<Grid<2>, Error>>,
    /// The indices of those words of `bits` in which a solid cell may border an empty one.
    edges: OnceCell<Vec<usize>>,
}

fn build(builder: GridBuilder<2>, size: [usize; 2], bits: &[u32]) -> Result<Grid<2>, Error> {
    let count = size[0].saturating_mul(size[1]);
    let given = if bits.len() == count.div_ceil(32) { count } else { bits.len() * 32 };
    internals::judge::build_from_bits(builder, given, |words| {
        for (index, &half) in bits.iter().enumerate() {
            words[index / 2] |= u64::from(half) << (index % 2 * 32);
        }
    })
}

impl Level {
    /// `bits` holds one bit for each cell of `size`: x fastest, lowest bit first.
    pub fn new(builder: GridBuilder<2>, size: [usize; 2], bits: Vec<u32>) -> Result<Self, Error> {
        let grid = build(builder, size, &bits)?;
        Ok(Self { grid, bits, rounded: OnceCell::new(), edges: OnceCell::new() })
    }

    /// Stands in where every case lists its own solids.
    pub fn empty() -> Self {
        Self::new(Grid::builder([1, 1]), [1, 1], vec![0]).expect("one cell is a valid grid")
    }

    pub fn tile(&self) -> Point {
        self.grid.tile_size()
    }

    /// The grid that a case is played on: one made of the solids that it lists, or else this level's.
    pub(crate) fn grid_for(&self, case: &TileCase) -> Result<Cow<'_, Grid<2>>, Error> {
        if let Some(solids) = &case.solids {
            return grid_of(solids, case.tile).map(Cow::Owned);
        }
        if case.tile == self.tile() {
            return Ok(Cow::Borrowed(&self.grid));
        }
        let rounded = self.rounded.get_or_init(|| {
            let builder = Grid::builder(self.grid.size())
                .first_cell(self.grid.first_cell())
                .outside(self.grid.outside())
                .tile_size(self.tile().map(|x| f64::from(x as f32)));
            build(builder, self.grid.size(), &self.bits)
        });
        rounded.as_ref().map(Cow::Borrowed).map_err(|error| *error)
    }

    pub fn is_solid(&self, cell: Cell) -> bool {
        self.grid.is_solid(cell)
    }

    /// A random solid cell that borders open space. Cases are placed at such cells, because most of
    /// a large level is far from any wall. `below(n)` picks a number less than `n`.
    pub(crate) fn cell_by_a_wall(&self, mut below: impl FnMut(usize) -> usize) -> Cell {
        let [width, height] = self.grid.size();
        let cell = |index: usize| {
            let first = self.grid.first_cell();
            [first[0] + (index % width) as i32, first[1] + (index / width) as i32]
        };
        let edges = self.edges.get_or_init(|| {
            let full =
                |index: Option<usize>| index.and_then(|at| self.bits.get(at)) == Some(&u32::MAX);
            let row = width.div_ceil(32);
            // A word is buried if it is all solid, and so are the words above and below it.
            let buried = |at: usize| [Some(at), at.checked_sub(row), Some(at + row)].map(full);
            (0..self.bits.len())
                .filter(|&at| self.bits[at] != 0 && buried(at) != [true; 3])
                .collect()
        });
        if edges.is_empty() {
            return cell(below(width * height));
        }
        let word = edges[below(edges.len())];
        let solids = (0..32).filter(|bit| self.bits[word] >> bit & 1 != 0);
        let mut cells: Vec<Cell> = solids.map(|bit| cell(word * 32 + bit)).collect();
        let is_exposed = |&[x, y]: &Cell| {
            [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
                .iter()
                .any(|&next| !self.is_solid(next))
        };
        if cells.iter().any(is_exposed) {
            cells.retain(is_exposed);
        }
        cells[below(cells.len())]
    }
}
