//! LDtk projects and single levels, of any version.

use std::collections::BTreeMap;

use super::error::{Fault, Result, quoted};
use super::json::Json;
use super::limits::{Budget, MAX_SHARED_NAME};
use super::number::{self, Field};
use super::progress::Progress;
use super::sheet::{Legend, Reading, Sheet, ValueNames, area};
use super::text::clipped;

/// Values past these are labelled by their number alone.
const MAX_VALUE_NAMES: usize = 1 << 16;

/// Where a layer's cells are.
enum Source<'a> {
    /// `intGridCsv`, without its brackets.
    Dense(&'a str),
    /// The `intGrid` of files from before version 0.8.
    Sparse(Json<'a>),
    Tiles(Json<'a>),
}

/// Layers that are measured but not yet decoded.
#[derive(Default)]
struct Project<'a> {
    /// By the uid of the layer's definition.
    value_names: BTreeMap<usize, ValueNames>,
    budget: Budget,
    layers: Vec<(Sheet, [usize; 2], Source<'a>)>,
}

pub(super) fn read_project(root: Json, progress: &mut Progress) -> Result<Reading> {
    let [definitions, levels, worlds] = root.members(["defs", "levels", "worlds"])?;
    // The names are only labels, so a file without usable ones still opens.
    let value_names = value_names(definitions).unwrap_or_default();
    let mut project = Project { value_names, ..Project::default() };
    levels.each(&mut |level| project.add_level(level, None))?;
    worlds.each(&mut |world| {
        let [name, levels] = world.members(["identifier", "levels"])?;
        let name = shared_name(name);
        levels.each(&mut |level| project.add_level(level, Some(&name)))
    })?;
    project.decode("LDtk project", progress)
}

pub(super) fn read_single_level(root: Json, progress: &mut Progress) -> Result<Reading> {
    let mut project = Project::default();
    project.add_level(root, None)?;
    project.decode("LDtk level", progress)
}

fn shared_name(name: Json) -> String {
    clipped(name.field().text(), MAX_SHARED_NAME)
}

fn value_names(definitions: Json) -> Result<BTreeMap<usize, ValueNames>> {
    let (mut by_layer, mut room) = (BTreeMap::new(), MAX_VALUE_NAMES);
    let [layers] = definitions.members(["layers"])?;
    layers.each(&mut |layer| {
        let [uid, values] = layer.members(["uid", "intGridValues"])?;
        let (mut names, mut position) = (BTreeMap::new(), 0);
        values.each(&mut |entry| {
            let [value, name] = entry.members(["value", "identifier"])?;
            // Old files number the values by their order.
            position += 1;
            let value = value.field().optional(Field::count)?.unwrap_or(position);
            if name.exists() && room > 0 {
                room -= 1;
                names.insert(value as u32, shared_name(name));
            }
            Ok(())
        })?;
        if !names.is_empty() {
            by_layer.insert(uid.field().count()?, names.into());
        }
        Ok(())
    })?;
    Ok(by_layer)
}

impl<'a> Project<'a> {
    fn add_level(&mut self, level: Json<'a>, world: Option<&str>) -> Result<()> {
        let [name, layers, file] =
            level.members(["identifier", "layerInstances", "externalRelPath"])?;
        let name = shared_name(name);
        if !layers.exists() {
            let file = if file.exists() { shared_name(file) } else { "one of them".to_owned() };
            let cause = format!(
                "This LDtk project keeps its levels in separate .ldtkl files. Open {file} instead"
            );
            return Err(Fault::unsupported(cause).at(level.raw).within("level", &name));
        }
        layers
            .each(&mut |layer| self.add_layer(layer, &name, world))
            .map_err(|fault| fault.within("level", &name))
    }

    fn add_layer(&mut self, layer: Json<'a>, level: &str, world: Option<&str>) -> Result<()> {
        #[rustfmt::skip]
        let [
            kind, name, width, height, grid, visible, uid, left, top, own_left, own_top,
            dense, sparse, tiles, auto_tiles,
        ] = layer.members([
            "__type", "__identifier", "__cWid", "__cHei", "__gridSize", "visible", "layerDefUid",
            "__pxTotalOffsetX", "__pxTotalOffsetY", "pxOffsetX", "pxOffsetY",
            "intGridCsv", "intGrid", "gridTiles", "autoLayerTiles",
        ])?;
        let name = name.field();
        let mut add = || {
            let names = uid.field().count().ok().and_then(|uid| self.value_names.get(&uid));
            let values = Legend::IntGrid(names.cloned().unwrap_or_default());
            let (source, legend) = match kind.field().text() {
                "IntGrid" if sparse.exists() && !dense.exists() => (Source::Sparse(sparse), values),
                "IntGrid" => (Source::Dense(dense.list_body()?), values),
                "Tiles" => (Source::Tiles(tiles), Legend::TileIds),
                "AutoLayer" => (Source::Tiles(auto_tiles), Legend::TileIds),
                "Entities" => return Ok(()),
                other => {
                    return Err(Fault::unsupported(format!(
                        "The layer's __type {} is unknown",
                        quoted(other)
                    )));
                }
            };
            let size = [width.field().count()?, height.field().count()?];
            self.budget.add_layer(area(size))?;
            let shift = |total: Json, own: Json| {
                if total.exists() { total.field().shift() } else { own.field().shift() }
            };

            let mut sheet = Sheet::new(size, legend);
            sheet.hidden = visible.field().is_false();
            sheet.world = world.map(str::to_owned);
            sheet.layer.name = name.text().to_owned();
            sheet.layer.level = Some(level.to_owned());
            sheet.layer.tile_size = [grid.field().tile_size()?; 2];
            sheet.layer.offset = [shift(left, own_left)?, shift(top, own_top)?];
            self.layers.push((sheet, size, source));
            Ok(())
        };
        add().map_err(|fault| fault.at(layer.raw).within("layer", name.text()))
    }

    fn decode(self, format: &'static str, progress: &mut Progress) -> Result<Reading> {
        progress.expect(self.budget.cells());
        let mut sheets = Vec::with_capacity(self.layers.len());
        for (mut sheet, size, source) in self.layers {
            let grid = sheet.layer.tile_size[0];
            let cells = &mut sheet.allocate()[..area(size) as usize];
            let outcome = match source {
                Source::Dense(list) => fill_dense(cells, size, list, progress),
                Source::Sparse(list) => fill_sparse(cells, list),
                Source::Tiles(list) => fill_tiles(cells, size, grid, list),
            };
            if !matches!(source, Source::Dense(_)) {
                progress.advance(cells.len());
            }
            outcome.map_err(|fault| {
                let level = sheet.layer.level.as_deref().unwrap_or_default();
                fault.within("layer", &sheet.layer.name).within("level", level)
            })?;
            sheets.push(sheet);
        }
        Ok(Reading { format, sheets })
    }
}

fn fill_dense(
    cells: &mut [u32],
    size: [usize; 2],
    list: &str,
    progress: &mut Progress,
) -> Result<()> {
    let mut count = 0;
    for entry in number::entries(list) {
        if let Some(cell) = cells.get_mut(count) {
            *cell = number::cell_value(entry)?;
            progress.advance(1);
        }
        count += 1;
    }
    if count == cells.len() { Ok(()) } else { Err(number::wrong_length(count, size).at(list)) }
}

fn fill_sparse(cells: &mut [u32], list: Json) -> Result<()> {
    list.each(&mut |entry| {
        let [index, value] = entry.members(["coordId", "v"])?;
        let outside = || Fault::damaged("A cell's coordId lies outside the layer").at(index.raw);
        let cell = cells.get_mut(index.field().count()?).ok_or_else(outside)?;
        // `v` is the value minus one.
        *cell =
            if value.raw == "-1" { 0 } else { (value.field().count()? as u32).saturating_add(1) };
        Ok(())
    })
}

fn fill_tiles(cells: &mut [u32], [width, height]: [usize; 2], grid: f64, list: Json) -> Result<()> {
    list.each(&mut |tile| {
        let [pixels, id] = tile.members(["px", "t"])?;
        let mut along = number::entries(pixels.list_body()?).map(number::parse);
        let (Some(Some(x)), Some(Some(y))) = (along.next(), along.next()) else {
            return Err(Fault::damaged("A tile's px should be two numbers").at(pixels.raw));
        };
        let id = id.field().optional(Field::count)?.unwrap_or(0) as u32;
        // Rules can put an auto tile off the grid, or outside the level.
        let [x, y] = [x, y].map(|pixel| (pixel / grid).floor());
        if (0.0..width as f64).contains(&x) && (0.0..height as f64).contains(&y) {
            cells[y as usize * width + x as usize] = id.saturating_add(1);
        }
        Ok(())
    })
}
