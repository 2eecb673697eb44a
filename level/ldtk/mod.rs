//! LDtk projects and single levels, of any version.

mod definitions;
mod entities;
mod tiles;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::conventions::Traits;
use super::error::{Fault, Result, quoted};
use super::files::{Files, beside};
use super::job::Job;
use super::markup::{Element, json};
use super::number::{self, ID_MASK};
use super::outline::Affine;
use super::sheet::{Legend, Reading, Sheet, Sprite, area};
use super::tileset::{Numbering, Picture, Tileset, Tilesets, Used};
use definitions::Definitions;
use tiles::Placed;

/// In an IntGrid, the codes from here on are tiles whose tags refine the value under them.
const FIRST_TAGGED: u32 = 1 << 27;

/// In cells: the largest side of a tile.
const MAX_SPAN: usize = 16;
/// Stands for the project of a level in a file of its own, which does not name it.
const ANY_PROJECT: &str = "*.ldtk";

struct Project<'p, 'j> {
    job: &'p mut Job<'j>,
    definitions: BTreeMap<usize, Rc<Tileset>>,
    parallax_layers: BTreeSet<usize>,
    lacks_definitions: bool,
    reading: Reading,
}

/// A level's name, and that of its world if the project has several.
struct Name<'a> {
    world: Option<&'a str>,
    level: String,
}

/// A layer that is measured but not yet decoded.
struct Measured<'a> {
    sheet: Sheet,
    size: [usize; 2],
    element: Element<'a>,
}

pub(super) fn read(root: &Element, job: &mut Job) -> Result<Reading> {
    let is_level = root.has("layerInstances") || root.has("externalRelPath");
    let mut project = Project {
        job,
        definitions: BTreeMap::new(),
        parallax_layers: BTreeSet::new(),
        lacks_definitions: is_level,
        reading: Reading::new(if is_level { "LDtk level" } else { "LDtk project" }, Vec::new()),
    };
    let mut layers = Vec::new();
    if is_level {
        project.find_definitions(root)?;
        project.add_level(root, None, &mut layers)?;
    } else {
        project.define(root);
    }
    each_level(root, &mut |level, world| project.add_level(&level, world, &mut layers))?;
    project.decode(layers)?;
    Ok(project.reading)
}

/// Visits a project's levels, each with the name of its world if there are several.
fn each_level<'a>(
    project: &Element<'a>,
    visit: &mut dyn FnMut(Element<'a>, Option<&str>) -> Result<()>,
) -> Result<()> {
    project.items("levels", &mut |level| visit(level, None))?;
    project.items("worlds", &mut |world| {
        let name = world.field("identifier").name_text();
        world.items("levels", &mut |level| visit(level, Some(&name)))
    })
}

impl Project<'_, '_> {
    /// The definitions only name things, so a file without usable ones still opens.
    fn define(&mut self, project: &Element) {
        let definitions = project.raw("defs").and_then(|raw| json::typed("defs", raw).ok());
        let definitions: Definitions = definitions.unwrap_or_default();
        self.parallax_layers = definitions.parallax_layers();
        (self.definitions, self.lacks_definitions) = (definitions.into_tilesets(), false);
    }

    /// Takes them from the project among the files that lists this `level`.
    fn find_definitions(&mut self, level: &Element) -> Result<()> {
        let identity =
            |level: &Element| ["identifier", "iid"].map(|key| level.field(key).name_text());
        let Some(files) = self.job.files else { return Ok(()) };
        for path in files.ending_in(".ldtk") {
            files.open(&path, |project| {
                let mut is_listed = false;
                each_level(&project, &mut |listed, _| {
                    is_listed |= identity(&listed) == identity(level);
                    Ok(())
                })?;
                if is_listed {
                    self.define(&project);
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn add_level<'a>(
        &mut self,
        level: &Element<'a>,
        world: Option<&str>,
        layers: &mut Vec<Measured<'a>>,
    ) -> Result<()> {
        let name = Name { world, level: level.field("identifier").name_text() };
        let file = level.field("externalRelPath");
        let added = if level.has("layerInstances") {
            self.measure(level, &name, layers)
        } else if let (Some(files), Some(path)) = (self.job.files, &file.value) {
            self.add_separate_level(files, beside("", path), &name)
        } else {
            let file =
                if file.value.is_some() { file.name_text() } else { "one of them".to_owned() };
            let cause = format!(
                "This LDtk project keeps its levels in separate .ldtkl files. Open {file} instead"
            );
            Err(Fault::unsupported(cause).at(level.place()))
        };
        added.map_err(|fault| fault.within("level", &name.level))
    }

    fn add_separate_level(&mut self, files: &Files, path: String, name: &Name) -> Result<()> {
        let found = files.open(&path, |level| {
            if !level.has("layerInstances") {
                json::list_body("layerInstances", None)?;
            }
            let mut layers = Vec::new();
            self.measure(&level, name, &mut layers)?;
            self.decode(layers)
        })?;
        if found.is_none() {
            self.reading.missing_levels.push((name.level.clone(), path));
        }
        Ok(())
    }

    fn measure<'a>(
        &mut self,
        level: &Element<'a>,
        name: &Name,
        layers: &mut Vec<Measured<'a>>,
    ) -> Result<()> {
        level.items("layerInstances", &mut |element| {
            let layer_name = element.field("__identifier");
            let placed =
                |fault: Fault| fault.at(element.place()).within("layer", layer_name.text());
            if let Some((mut sheet, size)) = self.measure_layer(&element).map_err(placed)? {
                sheet.world = name.world.map(str::to_owned);
                sheet.layer.level = Some(name.level.clone());
                sheet.layer.name = layer_name.text().to_owned();
                sheet.traits = Traits::named(layer_name.text());
                layers.push(Measured { sheet, size, element });
            }
            Ok(())
        })
    }

    fn defined(&self, layer: &Element, uid: &'static str, numbering: Numbering) -> Rc<Tileset> {
        let found = layer.field(uid).count().ok().and_then(|uid| self.definitions.get(&uid));
        let fitting = found.filter(|set| set.numbering == numbering).cloned();
        let (file, is_missing) = (Some(ANY_PROJECT.to_owned()), self.lacks_definitions);
        fitting
            .unwrap_or_else(|| Tileset { numbering, file, is_missing, ..Tileset::default() }.into())
    }

    fn measure_layer(&mut self, layer: &Element) -> Result<Option<(Sheet, [usize; 2])>> {
        let tiles = self.defined(layer, "__tilesetDefUid", Numbering::Local);
        let legend = match layer.field("__type").text() {
            "IntGrid" => {
                let values = self.defined(layer, "layerDefUid", Numbering::Values);
                Legend::IntGrid(Tilesets([(0, values), (FIRST_TAGGED, tiles)].into()).into())
            }
            "Tiles" | "AutoLayer" => Legend::Tiles(Tilesets([(1, tiles)].into()).into()),
            "Entities" if self.job.files.is_none() => return Ok(None),
            "Entities" => Legend::Objects(Vec::new()),
            other => {
                let cause = format!("The layer's __type {} is unknown", quoted(other));
                return Err(Fault::unsupported(cause));
            }
        };
        let size = match legend {
            Legend::Objects(_) => [0, 0],
            _ => [layer.field("__cWid").count()?, layer.field("__cHei").count()?],
        };
        self.job.budget.add_layer(area(size))?;
        let shift = |total, own| layer.field(if layer.has(total) { total } else { own }).shift();

        let mut sheet = Sheet::new(size, legend);
        sheet.hidden = layer.field("visible").is_false();
        let definition = layer.field("layerDefUid").count();
        sheet.has_parallax = definition.is_ok_and(|uid| self.parallax_layers.contains(&uid));
        sheet.opacity = layer.field("__opacity").opacity();
        sheet.layer.tile_size = match layer.field("__gridSize").tile_size() {
            Err(_) if matches!(sheet.legend, Legend::Objects(_)) => [1.0; 2],
            side => [side?; 2],
        };
        sheet.layer.offset =
            [shift("__pxTotalOffsetX", "pxOffsetX")?, shift("__pxTotalOffsetY", "pxOffsetY")?];
        Ok(Some((sheet, size)))
    }

    fn decode(&mut self, layers: Vec<Measured>) -> Result<()> {
        for mut layer in layers {
            layer.sheet.allocate();
            self.fill(&mut layer).map_err(|fault| {
                let layer = &layer.sheet.layer;
                let fault = fault.within("layer", &layer.name);
                fault.within("level", layer.level.as_deref().unwrap_or_default())
            })?;
            self.reading.sheets.push(layer.sheet);
        }
        Ok(())
    }

    fn fill(&mut self, Measured { sheet, size, element }: &mut Measured) -> Result<()> {
        if matches!(sheet.legend, Legend::Objects(_)) {
            return entities::fill_sheet(sheet, element, &mut self.job.budget);
        }
        let cells = &mut sheet.layer.cells[..area(*size) as usize];
        let (is_int_grid, in_detail) =
            (matches!(sheet.legend, Legend::IntGrid(_)), self.job.files.is_some());
        if is_int_grid && (element.has("intGridCsv") || !element.has("intGrid")) {
            fill_dense(cells, *size, element).map_err(|fault| fault.at(element.place()))?;
        } else if is_int_grid {
            fill_sparse(cells, element)?;
        }
        self.job.advance(cells.len());
        if is_int_grid && !in_detail {
            return Ok(());
        }

        let set = self.defined(element, "__tilesetDefUid", Numbering::Local);
        let image = element.field("__tilesetRelPath").value.map(|path| Rc::from(beside("", &path)));
        let grid = sheet.layer.tile_size;
        tiles::each(element, size[0], grid[0], &mut |tile| {
            let used = Used { set: set.clone(), id: tile.id, code: tile.flips };
            let traits = used.traits();
            let code = if !in_detail {
                Some(tile.id.saturating_add(1))
            } else if !is_int_grid {
                Some(tile.id.saturating_add(1).min(ID_MASK) | tile.flips)
            } else {
                let is_refining = traits.is_slope() || traits.one_way == Some(true);
                is_refining.then(|| FIRST_TAGGED.saturating_add(tile.id).min(ID_MASK) | tile.flips)
            };
            // A tile without tags, such as a vine on a wall, leaves the tagged one under it.
            let is_hidden = |below: u32| {
                let below = (below & ID_MASK).checked_sub(1).and_then(|id| set.tiles.get(&id));
                let is_tagged = below.is_some_and(|tile| tile.traits.is_about_collisions());
                in_detail && is_tagged && !traits.is_about_collisions()
            };
            let span = if in_detail { span_of(&used, grid[0]) } else { [1, 1] };
            for index in cells_under(tile.position, span, *size, grid[0]) {
                cells[index] = code.filter(|_| !is_hidden(cells[index])).unwrap_or(cells[index]);
            }
            if in_detail {
                sheet.sprites.extend(sprite(&tile, &used, image.as_ref(), grid));
            }
        })
    }
}

/// How many cells across and down hold a tile, which may be larger than they are. A slope is one
/// shape, and a platform is only its top.
fn span_of(used: &Used, grid: f64) -> [usize; 2] {
    let side = ((used.set.tile_size[0] / grid).round() as usize).clamp(1, MAX_SPAN);
    match used.traits() {
        traits if traits.is_slope() => [1, 1],
        traits if traits.one_way == Some(true) => [side, 1],
        _ => [side, side],
    }
}

/// Their indices. Rules can put an auto tile off the grid, or outside the level.
fn cells_under(
    position: [f64; 2],
    span: [usize; 2],
    size: [usize; 2],
    grid: f64,
) -> impl Iterator<Item = usize> {
    let [columns, rows] = [0, 1].map(|axis| {
        let first = (position[axis] / grid).floor();
        first as usize..size[axis].min((first + span[axis] as f64) as usize)
    });
    rows.flat_map(move |y| columns.clone().map(move |x| y * size[0] + x))
}

/// A level in a file of its own has no definitions, but its layers name their images.
fn sprite(tile: &Placed, used: &Used, image: Option<&Rc<str>>, grid: [f64; 2]) -> Option<Sprite> {
    let size = used.size(grid);
    let own =
        image.cloned().zip(tile.source).map(|(image, corner)| Picture { image, corner, size });
    let map = Affine::IDENTITY.flipped(tile.flips, size).0.moved(tile.position);
    Some(Sprite { picture: own.or_else(|| used.picture())?, map })
}

fn fill_dense(cells: &mut [u32], size: [usize; 2], layer: &Element) -> Result<()> {
    let list = json::list_body("intGridCsv", layer.raw("intGridCsv"))?;
    number::fill(cells.iter_mut(), size, number::cell_values(list)).map_err(|fault| fault.at(list))
}

/// The `intGrid` of files from before version 0.8.
fn fill_sparse(cells: &mut [u32], layer: &Element) -> Result<()> {
    layer.items("intGrid", &mut |entry| {
        let (index, value) = (entry.field("coordId"), entry.field("v"));
        let outside = || Fault::damaged("A cell's coordId lies outside the layer").at(index.place);
        let cell = cells.get_mut(index.count()?).ok_or_else(outside)?;
        // `v` is the value minus one.
        *cell = if value.text() == "-1" { 0 } else { (value.count()? as u32).saturating_add(1) };
        Ok(())
    })
}
