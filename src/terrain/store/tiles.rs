//! The tiles: each cell's value, each value's shapes, and bitmaps of where anything is.

use super::scan::Scan;
use super::{Corridor, Outline, Placed, Values};
use crate::grid::{Cell, narrow};
use crate::terrain::geometry::{Arrow, Rect, Spot};
use crate::{Error, Face, Grid, GridBuilder, Outside};

/// The shapes of one value.
#[derive(Clone)]
pub(in crate::terrain) struct Kind {
    pub value: u32,
    pub outlines: Vec<Outline>,
}

impl Kind {
    /// How many cells beyond its own the tile reaches into.
    fn overhang(&self) -> i64 {
        self.outlines.iter().map(|outline| outline.overhang().ceil() as i64).fold(0, i64::max)
    }
}

#[derive(Clone)]
pub(in crate::terrain) struct Tiles {
    values: Values,
    /// Sorted by value, each with its overhang. A value that is neither here nor 0 is a full tile.
    kinds: Vec<(Kind, i64)>,
    /// The full tiles, and the outside.
    pub full: Grid<2>,
    /// The cells that hold a full tile, or shapes that stay within them.
    contained: Grid<2>,
    /// The cells whose shapes reach beyond them, if any value's do, and by how many cells at most.
    /// They are kept apart so that the wider search which they need reads only their own bits.
    overhanging: Option<(Grid<2>, i64)>,
    /// How many cells hold shapes.
    pub shaped_cells: usize,
}

/// What a value puts in its cell.
#[derive(Clone, Copy, PartialEq)]
enum Filling {
    Nothing,
    Full,
    Contained,
    Overhanging,
}

impl Tiles {
    /// `kinds` must be sorted by value, and `values` must have one entry for each cell.
    pub fn new(
        layout: GridBuilder<2>,
        values: Option<Values>,
        kinds: Vec<Kind>,
    ) -> Result<Self, Error> {
        let is_full = |kind: &Kind| matches!(&kind.outlines[..], [only] if only.fills_tile());
        let kinds: Vec<_> = (kinds.into_iter().filter(|kind| !is_full(kind)))
            .map(|kind| {
                let overhang = kind.overhang();
                (kind, overhang)
            })
            .collect();
        let reach = kinds.iter().map(|(_, overhang)| *overhang).fold(0, i64::max);
        let full = layout.build()?;
        let (contained, overhanging) = (full.clone(), (reach > 0).then(|| (full.clone(), reach)));
        let [width, height] = full.levels[0].size;
        let rows = if values.is_some() { height } else { 0 };
        let values = values.unwrap_or_else(|| Values::zeros((width * height) as usize));
        let mut tiles = Self { values, kinds, full, contained, overhanging, shaped_cells: 0 };
        for y in 0..rows {
            for x in 0..width {
                let cell = tiles.full.global([x, y]);
                tiles.mark(cell, tiles.value(cell), true)?;
            }
        }
        Ok(tiles)
    }

    /// A cell's value, which is 0 beyond the grid.
    #[inline]
    pub fn value(&self, cell: Cell<2>) -> u32 {
        if self.full.has(cell) { self.values.get(self.index(cell)) } else { 0 }
    }

    pub fn set_value(&mut self, cell: Cell<2>, value: u32) -> Result<(), Error> {
        if !self.full.has(cell) {
            return Err(Error::CellOutsideGrid);
        }
        self.mark(cell, self.value(cell), false)?;
        self.values.set(self.index(cell), value);
        self.mark(cell, value, true)
    }

    #[inline(always)]
    fn index(&self, cell: Cell<2>) -> usize {
        self.full.levels[0].index(self.full.local(cell)) as usize
    }

    #[inline]
    fn kind(&self, value: u32) -> Option<&(Kind, i64)> {
        let found = self.kinds.binary_search_by_key(&value, |(kind, _)| kind.value);
        found.ok().map(|index| &self.kinds[index])
    }

    fn filling(&self, value: u32) -> Filling {
        match self.kind(value) {
            None if value == 0 => Filling::Nothing,
            None => Filling::Full,
            Some((kind, _)) if kind.outlines.is_empty() => Filling::Nothing,
            Some((_, 0)) => Filling::Contained,
            Some(_) => Filling::Overhanging,
        }
    }

    /// Enters a cell's value in the bitmaps, or takes it out of them.
    fn mark(&mut self, cell: Cell<2>, value: u32, is_there: bool) -> Result<(), Error> {
        let (cell, filling) = (narrow(cell), self.filling(value));
        match filling {
            Filling::Nothing => return Ok(()),
            Filling::Full => self.full.set_solid(cell, is_there)?,
            _ if is_there => self.shaped_cells += 1,
            _ => self.shaped_cells -= 1,
        }
        match &mut self.overhanging {
            Some((grid, _)) if filling == Filling::Overhanging => grid.set_solid(cell, is_there),
            _ => self.contained.set_solid(cell, is_there),
        }
    }

    /// The shapes of a cell that is not a full tile.
    #[inline(always)]
    pub fn shapes_in(&self, cell: Cell<2>) -> impl Iterator<Item = Placed<'_>> {
        let outlines = self.kind(self.value(cell)).map_or(&[][..], |(kind, _)| &kind.outlines);
        let (cell, tile) = ([cell[0] as f64, cell[1] as f64], self.full.tile_size());
        outlines.iter().map(move |outline| Placed { outline, cell, tile })
    }

    /// Visits the cells whose tiles may be in the corridor, the nearer ones roughly first. Of a
    /// solid outside, those are the cells that border on the grid.
    #[inline]
    pub fn near(&self, corridor: &Corridor, visit: &mut dyn FnMut(Cell<2>)) {
        Scan::new(&self.contained, 0, corridor).cells(visit);
        self.overhanging_near(corridor, visit);
        if self.full.outside == Outside::Solid {
            Scan::new(&self.full, 0, corridor).border(visit);
        }
    }

    #[inline(always)]
    pub fn overhanging_near(&self, corridor: &Corridor, visit: &mut dyn FnMut(Cell<2>)) {
        if let Some((grid, reach)) = &self.overhanging {
            Scan::new(grid, *reach, corridor).cells(visit);
        }
    }

    /// Whether a cell has shapes that stay within it, or is full.
    #[inline(always)]
    pub fn has_contents(&self, cell: Cell<2>) -> bool {
        self.contained.get(cell)
    }

    /// The one cell that holds a spot.
    #[inline]
    pub fn cell_of(&self, spot: &Spot) -> Cell<2> {
        let on = |axis: usize| {
            let (lines, x) = (&self.full.lines[axis], spot.at[axis]);
            if spot.lean[axis] > 0 { lines.upper_cell(x) } else { lines.lower_cell(x) }
        };
        [on(0), on(1)]
    }

    #[inline(always)]
    pub fn square(&self, [x, y]: Cell<2>) -> Rect {
        let [columns, rows] = &self.full.lines;
        Rect { low: [columns.at(x), rows.at(y)], high: [columns.at(x + 1), rows.at(y + 1)] }
    }

    /// The ends of one side of a cell.
    #[inline(always)]
    pub fn side_of(&self, cell: Cell<2>, face: Face) -> Arrow {
        let Rect { low, high } = self.square(cell);
        match face {
            Face::NegX => [low, [low[0], high[1]]],
            Face::PosX => [high, [high[0], low[1]]],
            Face::NegY => [[high[0], low[1]], low],
            _ => [[low[0], high[1]], high],
        }
    }

    /// A box that holds every tile's shapes.
    pub fn bounds(&self) -> Rect {
        let reach = self.overhanging.as_ref().map_or(0, |(_, reach)| *reach);
        let [columns, rows] = &self.full.lines;
        let first = self.square([columns.first - reach, rows.first - reach]);
        first.union(&self.square([columns.end - 1 + reach, rows.end - 1 + reach]))
    }
}
