//! The lists of tiles in a layer, as every version of LDtk has written them.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::level::error::{Fault, Result};
use crate::level::markup::{Element, json};
use crate::level::outline::{FLIP_X, FLIP_Y, Point};

pub(super) struct Placed {
    /// Its top left corner, in the layer's pixels.
    pub position: Point,
    pub id: u32,
    /// As Tiled's flags.
    pub flips: u32,
    /// Its top left corner in the image.
    pub source: Option<Point>,
}

/// A tile. In the first versions it may also be a rule, or a rule's result, which lists tiles.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    px: Option<Point>,
    src: Option<Point>,
    #[serde(alias = "tileId")]
    t: Option<u32>,
    #[serde(alias = "flips")]
    f: Option<u32>,
    /// Before version 0.6, this ends with the tile's id.
    #[serde(borrow)]
    d: Option<&'a RawValue>,
    coord_id: Option<u32>,
    #[serde(rename = "__x")]
    x: Option<f64>,
    #[serde(rename = "__y")]
    y: Option<f64>,
    #[serde(borrow, alias = "results")]
    tiles: Option<&'a RawValue>,
}

/// What an entry takes from its layer, and from the entries around it.
#[derive(Clone, Copy, Default)]
struct Inherited {
    width: u32,
    grid: f64,
    cell: Option<u32>,
    flips: u32,
    depth: usize,
}

type Visit<'a> = &'a mut dyn FnMut(Placed);

/// Visits the tiles that were placed by hand or by rules, the lowest of a stack first.
pub(super) fn each(layer: &Element, width: usize, grid: f64, visit: Visit) -> Result<()> {
    let outer = Inherited { width: width.max(1) as u32, grid, ..Inherited::default() };
    for name in ["autoTiles", "autoLayerTiles", "gridTiles"] {
        walk(name, layer.raw(name).unwrap_or("[]"), outer, visit)?;
    }
    Ok(())
}

fn walk(name: &str, list: &str, outer: Inherited, visit: Visit) -> Result<()> {
    let Inherited { width, grid, .. } = outer;
    json::each(name, list, &mut |entry: Entry| {
        let (cell, flips) = (entry.coord_id.or(outer.cell), entry.f.unwrap_or(outer.flips));
        if let Some(inner) = entry.tiles.filter(|_| outer.depth < 2) {
            let outer = Inherited { cell, flips, depth: outer.depth + 1, ..outer };
            return walk(name, inner.get(), outer, visit);
        }
        let of_cell = cell.map(|cell| [cell % width, cell / width].map(|k| f64::from(k) * grid));
        let position = entry.px.or(entry.x.zip(entry.y).map(Point::from)).or(of_cell);
        let position =
            position.ok_or_else(|| Fault::damaged("A tile's px should be two numbers"))?;
        let old_id = || json::typed::<Vec<u32>>("d", entry.d?.get()).ok()?.pop();
        let id = entry.t.or_else(old_id).unwrap_or(0);
        let flips = (flips & 1) * FLIP_X + (flips >> 1 & 1) * FLIP_Y;
        visit(Placed { position, id, flips, source: entry.src });
        Ok(())
    })
}
