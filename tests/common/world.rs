//! A grid as plain data, which the oracles read in place of a `Grid`.

use std::array::from_fn;
use std::collections::BTreeSet;

use gridsweep::{Grid, Outside};

use super::rational::read;

pub type Cell<const D: usize> = [i32; D];

#[derive(Clone, Debug)]
pub struct World<const D: usize> {
    pub size: [i32; D],
    pub tile: [f64; D],
    pub offset: [f64; D],
    pub first: Cell<D>,
    pub walled: bool,
    pub solids: BTreeSet<Cell<D>>,
}

/// Every cell from `low` to `high` inclusive, x fastest.
pub fn cells_between<const D: usize>(low: Cell<D>, high: Cell<D>) -> impl Iterator<Item = Cell<D>> {
    let size: [i32; D] = from_fn(|axis| (high[axis] - low[axis] + 1).max(0));
    (0..size.iter().product()).map(move |index: i32| {
        from_fn(|axis| low[axis] + index / size[..axis].iter().product::<i32>() % size[axis])
    })
}

pub fn shifted<const D: usize>(mut cell: Cell<D>, axis: usize, by: i32) -> Cell<D> {
    cell[axis] += by;
    cell
}

pub fn share_a_face<const D: usize>(a: Cell<D>, b: Cell<D>) -> bool {
    (0..D).map(|axis| a[axis].abs_diff(b[axis])).sum::<u32>() == 1
}

impl<const D: usize> World<D> {
    /// The smallest open world that holds `solids`, with a cell to spare all round.
    pub fn of(tile: f64, solids: impl IntoIterator<Item = Cell<D>>) -> Self {
        let solids: BTreeSet<_> = solids.into_iter().collect();
        let first: Cell<D> = from_fn(|a| solids.iter().map(|cell| cell[a]).min().unwrap() - 1);
        let size = from_fn(|a| solids.iter().map(|cell| cell[a]).max().unwrap() + 2 - first[a]);
        Self { size, tile: [tile; D], offset: [0.0; D], first, walled: false, solids }
    }

    pub fn grid(&self) -> Grid<D> {
        let mut grid = Grid::builder(self.size.map(|n| n as usize))
            .tile_size(self.tile)
            .offset(self.offset)
            .first_cell(self.first)
            .outside(if self.walled { Outside::Solid } else { Outside::Empty })
            .build()
            .unwrap();
        self.solids.iter().for_each(|&cell| grid.set_solid(cell, true).unwrap());
        grid
    }

    pub fn last(&self) -> Cell<D> {
        from_fn(|axis| self.first[axis] + self.size[axis] - 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<D>> + use<D> {
        cells_between(self.first, self.last())
    }

    pub fn has(&self, cell: Cell<D>) -> bool {
        (0..D).all(|axis| (self.first[axis]..=self.last()[axis]).contains(&cell[axis]))
    }

    pub fn is_solid(&self, cell: Cell<D>) -> bool {
        if self.has(cell) { self.solids.contains(&cell) } else { self.walled }
    }

    pub fn line(&self, axis: usize, k: i32) -> f64 {
        f64::from(k) * self.tile[axis] + self.offset[axis]
    }

    /// The lowest and the highest cell whose closed span holds `x`.
    pub fn spans_holding(&self, axis: usize, x: f64) -> [i32; 2] {
        let (x, near) = (read(x), ((x - self.offset[axis]) / self.tile[axis]) as i32);
        let holds = |&k: &i32| self.line(axis, k) <= x && x <= self.line(axis, k + 1);
        [(near - 2..near + 2).find(holds), (near - 2..near + 2).rfind(holds)].map(Option::unwrap)
    }

    pub fn cells_holding(&self, point: [f64; D]) -> impl Iterator<Item = Cell<D>> + use<D> {
        let spans: [_; D] = from_fn(|axis| self.spans_holding(axis, point[axis]));
        cells_between(spans.map(|span| span[0]), spans.map(|span| span[1]))
    }

    pub fn empty_cells_holding(&self, point: [f64; D]) -> Vec<Cell<D>> {
        self.cells_holding(point).filter(|&cell| !self.is_solid(cell)).collect()
    }

    /// Whether the empty cells that hold a point fall into groups that share no face.
    pub fn is_pinch(&self, point: [f64; D]) -> bool {
        let mut apart = self.empty_cells_holding(point);
        let mut joined = Vec::from_iter(apart.pop());
        while let Some(cell) = joined.pop() {
            joined.extend(apart.extract_if(.., |other| share_a_face(cell, *other)));
        }
        !apart.is_empty()
    }

    /// The cells whose inside a box shares. Touching is not overlapping.
    pub fn cells_overlapped(
        &self,
        low: [f64; D],
        high: [f64; D],
    ) -> impl Iterator<Item = Cell<D>> + use<D> {
        cells_between(
            from_fn(|axis| self.spans_holding(axis, low[axis])[1]),
            from_fn(|axis| self.spans_holding(axis, high[axis])[0]),
        )
    }

    /// The world reflected in the plane where `axis` is 0.
    pub fn mirrored(&self, axis: usize) -> Self {
        let reflect = |cell: &Cell<D>| shifted(*cell, axis, -1 - 2 * cell[axis]);
        let mut first = self.first;
        first[axis] = reflect(&self.last())[axis];
        let mut offset = self.offset;
        offset[axis] = -offset[axis];
        Self { first, offset, solids: self.solids.iter().map(reflect).collect(), ..self.clone() }
    }
}

/// Where a body's part lies.
pub fn part<const D: usize>(position: [f64; D], offset: [f64; D]) -> [f64; D] {
    from_fn(|axis| read(read(position[axis]) + read(offset[axis])))
}
