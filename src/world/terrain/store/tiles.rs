//! The tiles: each cell's value, each value's shapes, and bitmaps of where anything is.

use super::scan::Scan;
use super::{Outline, Placed, SweptArea, Values};
use crate::domain::{max, min};
use crate::terrain::blocks::Block;
use crate::terrain::geometry::{Rect, Segment, Spot};
use crate::world::grid::solids::Solids;
use crate::world::grid::{Cell, narrow};
use crate::{Error, Face, Filter, Grid, GridBuilder, Outside};

/// The shapes of one value.
#[derive(Clone)]
pub(crate) struct Kind {
    value: u32,
    /// In 2D.
    outlines: Vec<Outline>,
    /// In 3D.
    pub blocks: Vec<Block>,
    /// How many cells beyond its own the tile's outlines reach into.
    overhang: i64,
    /// The [`Outline::lid`] of a lone shape, from -y and from +y.
    lids: [Option<[f64; 2]>; 2],
}

impl Kind {
    pub fn new(value: u32, outlines: Vec<Outline>) -> Self {
        let overhang =
            outlines.iter().map(|shape| shape.overhang().ceil() as i64).fold(0, i64::max);
        let lid = |up| if let [only] = &outlines[..] { only.lid(up) } else { None };
        Self {
            value,
            overhang,
            lids: [lid(Face::NegY), lid(Face::PosY)],
            outlines,
            blocks: Vec::new(),
        }
    }

    pub fn of_blocks(value: u32, blocks: Vec<Block>) -> Self {
        Self { blocks, ..Self::new(value, Vec::new()) }
    }
}

/// What a cell is like from above.
pub(crate) enum Top {
    Open,
    /// One edge, from the cell's left side to its right, covers all that is there.
    Straight(Segment),
    Uneven,
}

#[derive(Clone)]
pub(crate) struct Tiles<const D: usize = 2> {
    values: Values,
    /// Sorted by value. A value that is neither here nor 0 is a full tile.
    kinds: Vec<Kind>,
    /// Where in `kinds` each of the values below 256 is.
    index_of_small: Vec<Option<u8>>,
    /// The full tiles, and the outside.
    pub full: Grid<D>,
    /// The cells that hold a full tile, or shapes that stay within them. In 3D, any shapes.
    contained: Grid<D>,
    /// Those of them that hold shapes.
    shaped: Grid<D>,
    /// The cells whose shapes reach beyond them, if any value's do, and by how many cells at most.
    /// They are kept apart so that the wider search which they need reads only their own bits.
    overhanging: Option<(Grid<D>, i64)>,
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

impl<const D: usize> Tiles<D> {
    /// `kinds` must be sorted by value, and `values` must have one entry for each cell.
    pub fn new(
        layout: GridBuilder<D>,
        values: Option<Values>,
        mut kinds: Vec<Kind>,
    ) -> Result<Self, Error> {
        let is_full = |kind: &Kind| {
            matches!(&kind.outlines[..], [only] if only.fills_tile())
                || kind.blocks == [Block::FULL]
        };
        kinds.retain(|kind| !is_full(kind));
        let reach = kinds.iter().map(|kind| kind.overhang).fold(0, i64::max);
        let mut index_of_small = vec![None; 256];
        for (index, kind) in (0..=u8::MAX).zip(&kinds).filter(|(_, kind)| kind.value < 256) {
            index_of_small[kind.value as usize] = Some(index);
        }
        let full = layout.build()?;
        let (contained, overhanging) = (full.clone(), (reach > 0).then(|| (full.clone(), reach)));
        let count = full.size().iter().product();
        let given = if values.is_some() { count } else { 0 };
        let values = values.unwrap_or_else(|| Values::zeros(count));
        let shaped = full.clone();
        let mut tiles = Self {
            values,
            kinds,
            index_of_small,
            full,
            contained,
            shaped,
            overhanging,
            shaped_cells: 0,
        };
        for index in 0..given {
            if let value @ 1.. = tiles.values.get(index) {
                let cell = tiles.full.global(tiles.full.levels[0].position(index as i64));
                tiles.mark(cell, value, true)?;
            }
        }
        Ok(tiles)
    }

    /// A cell's value, which is 0 beyond the grid.
    #[inline(always)]
    pub fn value(&self, cell: Cell<D>) -> u32 {
        if self.full.has(cell) { self.values.get(self.index(cell)) } else { 0 }
    }

    pub fn set_value(&mut self, cell: Cell<D>, value: u32) -> Result<(), Error> {
        if !self.full.has(cell) {
            return Err(Error::CellOutsideGrid);
        }
        self.mark(cell, self.value(cell), false)?;
        self.values.set(self.index(cell), value);
        self.mark(cell, value, true)
    }

    #[inline(always)]
    fn index(&self, cell: Cell<D>) -> usize {
        self.full.levels[0].index(self.full.local(cell)) as usize
    }

    #[inline(always)]
    fn kind(&self, value: u32) -> Option<&Kind> {
        let index = match self.index_of_small.get(value as usize) {
            Some(&index) => usize::from(index?),
            None => self.index_of_large(value)?,
        };
        Some(&self.kinds[index])
    }

    #[inline(never)]
    fn index_of_large(&self, value: u32) -> Option<usize> {
        self.kinds.binary_search_by_key(&value, |kind| kind.value).ok()
    }

    fn filling(&self, value: u32) -> Filling {
        match self.kind(value) {
            None if value == 0 => Filling::Nothing,
            None => Filling::Full,
            Some(kind) if kind.outlines.is_empty() && kind.blocks.is_empty() => Filling::Nothing,
            Some(Kind { overhang: 0, .. }) => Filling::Contained,
            Some(_) => Filling::Overhanging,
        }
    }

    /// Enters a cell's value in the bitmaps, or takes it out of them.
    fn mark(&mut self, cell: Cell<D>, value: u32, is_there: bool) -> Result<(), Error> {
        let (cell, filling) = (narrow(cell), self.filling(value));
        match filling {
            Filling::Nothing => return Ok(()),
            Filling::Full => self.full.set_solid(cell, is_there)?,
            _ if is_there => self.shaped_cells += 1,
            _ => self.shaped_cells -= 1,
        }
        if filling == Filling::Contained {
            self.shaped.set_solid(cell, is_there)?;
        }
        match &mut self.overhanging {
            Some((grid, _)) if filling == Filling::Overhanging => grid.set_solid(cell, is_there),
            _ => self.contained.set_solid(cell, is_there),
        }
    }

    /// Whether a value is a full tile.
    pub fn is_full(&self, value: u32) -> bool {
        self.filling(value) == Filling::Full
    }
}

impl Tiles<3> {
    /// The boxes of a value other than 0, or `None` for a full tile.
    #[inline(always)]
    pub fn blocks_of(&self, value: u32) -> Option<&[Block]> {
        self.kind(value).map(|kind| &kind.blocks[..])
    }

    /// Whether any cell from `low` to `high` holds something.
    pub fn has_any_in(&self, low: Cell<3>, high: Cell<3>) -> bool {
        self.contained.find_solid(low, high).is_some()
    }
}

impl Tiles {
    /// The shapes of a cell that has contents, or `None` for a full tile.
    #[inline(always)]
    pub fn outlines_in(&self, cell: Cell<2>) -> Option<&[Outline]> {
        self.kind(self.value(cell)).map(|kind| &kind.outlines[..])
    }

    /// The shapes that a value puts in a cell. A full tile has none.
    #[inline(always)]
    pub fn shapes_of(&self, value: u32, cell: Cell<2>) -> impl Iterator<Item = Placed<'_>> {
        let outlines = self.kind(value).map_or(&[][..], |kind| &kind.outlines);
        let (cell, tile, offset) =
            (cell.map(|k| k as f64), self.full.tile_size(), self.full.offset());
        outlines.iter().map(move |outline| Placed { outline, cell, tile, offset })
    }

    /// `up` is -y or +y. Shapes that reach beyond their cells are left out.
    #[inline(always)]
    pub fn top_of(&self, cell: Cell<2>, up: Face, filter: Filter) -> Top {
        if !self.has_contents(cell) {
            return Top::Open;
        }
        let from_below = usize::from(up == Face::PosY);
        let (is_seen, lid) = match self.kind(self.value(cell)) {
            None => (filter.sees_full_tiles(), Some([from_below as f64; 2])),
            Some(Kind { outlines, lids, .. }) => match &outlines[..] {
                [only] => (only.is_seen_through(filter), lids[from_below]),
                _ => return Top::Uneven,
            },
        };
        let [columns, rows] = &self.full.lines;
        let end = |side: i64, v: f64| [columns.at(cell[0] + side), rows.place(cell[1] as f64 + v)];
        match lid {
            _ if !is_seen => Top::Open,
            Some([left, right]) => Top::Straight([end(0, left), end(1, right)]),
            None => Top::Uneven,
        }
    }

    /// Whether anything but full tiles may be in an area.
    pub fn has_shapes_in(&self, area: &Rect) -> bool {
        let swept = SweptArea::over(*area);
        if self.shaped_cells > 0 {
            Scan::new(&self.shaped, 0, &swept).cells(&mut |_| swept.close());
            self.overhanging_near(&swept, &mut |_| swept.close());
        }
        swept.is_closed()
    }

    #[inline(always)]
    pub fn has_overhangs(&self) -> bool {
        self.overhanging.is_some()
    }

    /// About how many blocks of 64 cells a search has to step over to cross a box.
    pub fn regions_along(&self, rect: &Rect) -> i64 {
        let on = |axis: usize| {
            let lines = &self.full.lines[axis];
            let length =
                min(rect.high[axis], lines.borders[1]) - max(rect.low[axis], lines.borders[0]);
            (max(length, 0.0) / (64.0 * lines.tile)) as i64
        };
        on(0) + on(1)
    }

    /// The lowest and the highest of the cells that a box overlaps or touches.
    #[inline(always)]
    pub fn cells_touching(&self, Rect { low, high }: &Rect) -> [Cell<2>; 2] {
        let [columns, rows] = &self.full.lines;
        let lowest = [columns.lower_cell(low[0]), rows.lower_cell(low[1])];
        [lowest, [columns.upper_cell(high[0]), rows.upper_cell(high[1])]]
    }

    /// Visits the cells whose tiles may be in the swept area, the nearer ones roughly first. Of a
    /// solid outside, those are the cells that border on the grid.
    #[inline]
    pub fn near(&self, swept: &SweptArea, visit: &mut dyn FnMut(Cell<2>)) {
        Scan::new(&self.contained, 0, swept).cells(visit);
        self.overhanging_near(swept, visit);
        if self.full.outside == Outside::Solid {
            Scan::new(&self.full, 0, swept).border(visit);
        }
    }

    #[inline(always)]
    pub fn overhanging_near(&self, swept: &SweptArea, visit: &mut dyn FnMut(Cell<2>)) {
        if let Some((grid, reach)) = &self.overhanging {
            Scan::new(grid, *reach, swept).cells(visit);
        }
    }

    /// Visits every cell, within the grid or not, from which a tile could reach into the swept area.
    pub fn every_cell_near(&self, swept: &SweptArea, visit: &mut dyn FnMut(Cell<2>)) {
        let reach = self.overhanging.as_ref().map_or(0, |(_, reach)| *reach);
        Scan::new(&self.full, reach, swept).every_cell(visit);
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
    pub fn side_of(&self, cell: Cell<2>, face: Face) -> Segment {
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
