//! The model that Tiled's XML and JSON maps share.

mod data;
mod inflate;
mod tmj;
mod tmx;

pub(super) use tmj::read as read_tmj;
pub(super) use tmx::read as read_tmx;

use super::error::{Fault, Result, quoted};
use super::limits::{self, Budget, MAX_SHARED_NAME};
use super::number::{Field, MAX_CELL_INDEX};
use super::progress::Progress;
use super::sheet::{Legend, Reading, Sheet, area};
use super::text::clipped;
use data::Block;

const MAP_FIELDS: [&str; 6] =
    ["orientation", "tilewidth", "tileheight", "width", "height", "infinite"];
const LOOK_FIELDS: [&str; 4] = ["name", "visible", "offsetx", "offsety"];
const RECTANGLE_FIELDS: [&str; 4] = ["x", "y", "width", "height"];

/// A map whose layers are measured but not yet decoded.
struct Map<'a> {
    tile_size: [f64; 2],
    size: [Option<usize>; 2],
    infinite: bool,
    budget: Budget,
    layers: Vec<(Sheet, Vec<Block<'a>>)>,
}

/// What a layer inherits from the groups around it.
#[derive(Default)]
struct Group {
    path: Option<String>,
    hidden: bool,
    offset: [f64; 2],
    depth: usize,
}

impl Group {
    /// Takes `LOOK_FIELDS`.
    fn nest(&self, look: &[Field; 4]) -> Result<Self> {
        let [name, ..] = look;
        limits::check_group_depth(self.depth + 1).map_err(|fault| fault.at(name.place))?;
        let path = match &self.path {
            Some(path) => clipped(&format!("{path} / {}", name.text()), MAX_SHARED_NAME),
            None => clipped(name.text(), MAX_SHARED_NAME),
        };
        let (hidden, offset) = self.apply(look)?;
        Ok(Self { path: Some(path), hidden, offset, depth: self.depth + 1 })
    }

    /// Whether a member of this group is hidden, and its whole offset.
    fn apply(&self, [_, visible, x, y]: &[Field; 4]) -> Result<(bool, [f64; 2])> {
        let offset = [self.offset[0] + x.shift()?, self.offset[1] + y.shift()?];
        Ok((self.hidden || visible.is_false(), offset))
    }
}

impl<'a> Map<'a> {
    /// Takes `MAP_FIELDS`.
    fn new(fields: [Field; 6]) -> Result<Self> {
        let [orientation, tile_width, tile_height, width, height, infinite] = fields;
        if orientation.value.is_some() && !orientation.text().eq_ignore_ascii_case("orthogonal") {
            let cause = format!(
                "The map's orientation is {}; only orthogonal maps have rectangular cells",
                quoted(orientation.text())
            );
            return Err(Fault::unsupported(cause).at(orientation.place));
        }
        Ok(Self {
            tile_size: [tile_width.tile_size()?, tile_height.tile_size()?],
            size: [width.optional(Field::count)?, height.optional(Field::count)?],
            infinite: infinite.is_true(),
            budget: Budget::default(),
            layers: Vec::new(),
        })
    }

    /// The size of a layer without chunks. Takes `RECTANGLE_FIELDS`.
    fn layer_size(&self, [_, _, width, height]: &[Field; 4]) -> Result<[usize; 2]> {
        let side = |own: &Field, map: Option<usize>| match map {
            Some(count) if own.value.is_none() => Ok(count),
            _ => own.count(),
        };
        Ok([side(width, self.size[0])?, side(height, self.size[1])?])
    }

    fn add_layer(
        &mut self,
        group: &Group,
        look: &[Field; 4],
        [x, y, ..]: &[Field; 4],
        blocks: Vec<Block<'a>>,
    ) -> Result<()> {
        let (first_cell, size) = bounds(&blocks)?;
        // Chunks may overlap, and each takes time to inflate.
        let decoded = blocks.iter().map(|block| area(block.size)).fold(0, u64::saturating_add);
        self.budget.add_layer(area(size).max(decoded))?;

        let mut sheet = Sheet::new(size, Legend::GlobalIds);
        let (hidden, [left, top]) = group.apply(look)?;
        sheet.hidden = hidden;
        sheet.group.clone_from(&group.path);
        sheet.layer.name = look[0].text().to_owned();
        sheet.layer.first_cell = first_cell;
        sheet.layer.tile_size = self.tile_size;
        // Early versions of Tiled could move a layer by whole tiles.
        let [tile_width, tile_height] = self.tile_size;
        sheet.layer.offset = [left + x.shift()? * tile_width, top + y.shift()? * tile_height];
        self.layers.push((sheet, blocks));
        Ok(())
    }

    fn decode(self, format: &'static str, progress: &mut Progress) -> Result<Reading> {
        progress.expect(self.budget.cells());
        let mut sheets = Vec::with_capacity(self.layers.len());
        for (mut sheet, blocks) in self.layers {
            sheet.allocate();
            for block in blocks {
                let outcome = block.decode_into(&mut sheet.layer, progress);
                outcome.map_err(|fault| fault.within("layer", &sheet.layer.name))?;
            }
            sheets.push(sheet);
        }
        Ok(Reading { format, sheets })
    }
}

/// The first cell and the size of the rectangle around the blocks that have cells.
fn bounds(blocks: &[Block]) -> Result<([i32; 2], [usize; 2])> {
    let (mut low, mut high) = ([i64::MAX; 2], [i64::MIN; 2]);
    for block in blocks.iter().filter(|block| area(block.size) > 0) {
        for axis in 0..2 {
            low[axis] = low[axis].min(block.origin[axis]);
            high[axis] = high[axis].max(block.origin[axis] + block.size[axis] as i64);
            if high[axis] > MAX_CELL_INDEX {
                let cause = "The layer reaches past the limit of 2^30 cells from zero";
                return Err(Fault::too_large(cause).at(block.source));
            }
        }
    }
    if low[0] > high[0] {
        return Ok(([0, 0], [0, 0]));
    }
    Ok((low.map(|index| index as i32), [0, 1].map(|axis| (high[axis] - low[axis]) as usize)))
}
