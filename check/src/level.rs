//! The user's own tiles, which cases can be placed on.

use std::array::from_fn;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use gridsweep::{Error, Grid, GridBuilder, internals};

use crate::case::{Cell, Point, Slope, Tile, TileCase};
use crate::cells::cells_beside;
use crate::generate::Random;
use crate::world::grid_of;

pub struct Level<const D: usize = 2> {
    grid: Rc<Grid<D>>,
    /// Its platforms and slopes, for a search. A single case lists those that it is near.
    shapes: BTreeMap<Cell<D>, Tile>,
    shaped_cells: Vec<Cell<D>>,
    /// The cells, x fastest and lowest bit first.
    bits: Vec<u32>,
    /// The same cells with the tile size rounded to `f32`, where that changes it.
    rounded: OnceCell<Result<Rc<Grid<D>>, Error>>,
    /// The indices of those words of `bits` in which a solid cell may border an empty one.
    edges: OnceCell<Vec<usize>>,
}

fn build<const D: usize>(
    builder: GridBuilder<D>,
    size: [usize; D],
    bits: &[u32],
) -> Result<Grid<D>, Error> {
    let count = size.into_iter().fold(1, usize::saturating_mul);
    let given = if bits.len() == count.div_ceil(32) { count } else { bits.len() * 32 };
    internals::judge::build_from_bits(builder, given, |words| {
        for (index, &half) in bits.iter().enumerate() {
            words[index / 2] |= u64::from(half) << (index % 2 * 32);
        }
    })
}

impl<const D: usize> Level<D> {
    /// `bits` holds one bit for each cell of `size`: x fastest, lowest bit first.
    pub fn new(builder: GridBuilder<D>, size: [usize; D], bits: Vec<u32>) -> Result<Self, Error> {
        let grid = Rc::new(build(builder, size, &bits)?);
        let (shapes, shaped_cells, rounded, edges) = Default::default();
        Ok(Self { grid, shapes, shaped_cells, bits, rounded, edges })
    }

    pub fn set_shapes(&mut self, platforms: &[Cell<D>], slopes: &[Slope<D>]) {
        let slopes = slopes.iter().map(|it| (it.cell, Tile::Slope([it.left, it.right])));
        self.shapes = platforms.iter().map(|&cell| (cell, Tile::Platform)).chain(slopes).collect();
        self.shaped_cells = self.shapes.keys().copied().collect();
    }

    pub(crate) fn shaped_cells(&self) -> &[Cell<D>] {
        &self.shaped_cells
    }

    pub(crate) fn tile_at(&self, cell: Cell<D>) -> Option<Tile> {
        if self.is_solid(cell) { Some(Tile::Solid) } else { self.shapes.get(&cell).copied() }
    }

    /// Stands in where every case lists its own solids.
    pub fn empty() -> Self {
        Self::new(Grid::builder([1; D]), [1; D], vec![0]).expect("one cell is a valid grid")
    }

    pub fn tile(&self) -> Point<D> {
        self.grid.tile_size()
    }

    /// The grid that a case is played on: one made of the solids that it lists, or else this level's.
    pub(crate) fn grid_for(&self, case: &TileCase<D>) -> Result<Rc<Grid<D>>, Error> {
        if let Some(solids) = &case.solids {
            return grid_of(solids, case.tile).map(Rc::new);
        }
        if case.tile == self.tile() {
            return Ok(self.grid.clone());
        }
        let rounded = self.rounded.get_or_init(|| {
            let builder = Grid::builder(self.grid.size())
                .first_cell(self.grid.first_cell())
                .outside(self.grid.outside())
                .tile_size(self.tile().map(|x| f64::from(x as f32)));
            build(builder, self.grid.size(), &self.bits).map(Rc::new)
        });
        rounded.clone()
    }

    pub fn is_solid(&self, cell: Cell<D>) -> bool {
        self.grid.is_solid(cell)
    }

    /// A random solid cell that borders open space. Cases are placed at such cells, because most of
    /// a large level is far from any wall.
    pub(crate) fn cell_by_a_wall(&self, random: &Random) -> Cell<D> {
        let (size, first) = (self.grid.size(), self.grid.first_cell());
        let cell = |index: usize| {
            let stride = |axis: usize| size[..axis].iter().product::<usize>();
            from_fn(|axis| first[axis] + (index / stride(axis) % size[axis]) as i32)
        };
        let edges = self.edges.get_or_init(|| {
            let full =
                |index: Option<usize>| index.and_then(|at| self.bits.get(at)) == Some(&u32::MAX);
            let row = size[0].div_ceil(32);
            // A word is buried if it is all solid, and so are the words above and below it.
            let buried = |at: usize| [Some(at), at.checked_sub(row), Some(at + row)].map(full);
            (0..self.bits.len())
                .filter(|&at| self.bits[at] != 0 && buried(at) != [true; 3])
                .collect()
        });
        if edges.is_empty() {
            return cell(random.below(size.iter().product()));
        }
        let word = edges[random.below(edges.len())];
        let solids = (0..32).filter(|bit| self.bits[word] >> bit & 1 != 0);
        let mut cells: Vec<Cell<D>> = solids.map(|bit| cell(word * 32 + bit)).collect();
        let is_exposed = |&cell: &Cell<D>| cells_beside(cell).any(|next| !self.is_solid(next));
        if cells.iter().any(is_exposed) {
            cells.retain(is_exposed);
        }
        cells[random.below(cells.len())]
    }
}
