//! A level as it collides: its tiles with their shapes, and its objects.

use std::collections::BTreeMap;

use super::LevelError;
use super::error::{Fault, quoted};
use super::files::Files;
use super::inspect::{InspectedLayer, Inspection, LevelEntry, inspect_level};
use super::merge::Pick;
use super::offer::first_level;
use crate::terrain::{Shape, Terrain, TerrainError};

/// What [`read_terrain`] is to read.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions<'a> {
    files: Vec<(&'a str, &'a [u8])>,
    level: Option<&'a str>,
    layers: Option<Vec<&'a str>>,
}

impl<'a> ReadOptions<'a> {
    /// Adds a tileset, a template or an `.ldtkl` file. It is matched by the end of its path.
    pub fn file(mut self, path: &'a str, bytes: &'a [u8]) -> Self {
        self.files.push((path, bytes));
        self
    }

    /// Names the level of an LDtk project. The default is the first that has something solid.
    pub fn level(self, name: &'a str) -> Self {
        Self { level: Some(name), ..self }
    }

    /// Names the tile and object layers. The default is those that most likely hold the walls.
    pub fn layers(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        Self { layers: Some(names.into_iter().collect()), ..self }
    }
}

/// The makings of a [`Terrain`], in pixels with y pointing down.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelTerrain {
    /// Width and height in cells, or `None` where only object layers were read.
    pub size: Option<[usize; 2]>,
    /// The index of the top left cell.
    pub first_cell: [i32; 2],
    /// A cell's size in pixels; `[1.0, 1.0]` where the file has none.
    pub tile_size: [f64; 2],
    /// The tiles' shift in pixels. It is reported, not applied, and the shapes count from it too.
    pub offset: [f64; 2],
    /// Row by row: the file's own values, with Tiled's flip flags.
    pub cells: Vec<u32>,
    /// The shapes of each value that is no full tile, in tile units.
    pub tiles: BTreeMap<u32, Vec<Shape>>,
    /// The objects, and the tiles that do not lie on the grid.
    pub shapes: Vec<Shape>,
    /// The paths of the files that were needed and not given. Their tiles count as full.
    pub missing: Vec<String>,
    /// A sentence for each shape that could not be used.
    pub skipped: Vec<String>,
}

impl Default for LevelTerrain {
    fn default() -> Self {
        let (first_cell, offset, cells, tiles, shapes, missing, skipped) = Default::default();
        let (size, tile_size) = (None, [1.0; 2]);
        Self { size, first_cell, tile_size, offset, cells, tiles, shapes, missing, skipped }
    }
}

impl LevelTerrain {
    /// A terrain in the level's own pixels, without its `offset`.
    ///
    /// # Errors
    ///
    /// Those of [`TerrainBuilder::build`](crate::terrain::TerrainBuilder::build). The reader has
    /// already left out the shapes that are not valid.
    pub fn to_terrain(&self) -> Result<Terrain, TerrainError> {
        let builder = match self.size {
            Some(size) => Terrain::builder(size).cells(self.cells.iter().copied()),
            None => Terrain::without_tiles(),
        };
        let builder = builder.tile_size(self.tile_size).first_cell(self.first_cell);
        let builder = self
            .tiles
            .iter()
            .fold(builder, |builder, (value, shapes)| builder.tile(*value, shapes.clone()));
        builder.shapes(self.shapes.clone()).build()
    }
}

/// Reads a level with its collision shapes: those of its tiles, and those of its object layers.
///
/// ```
/// use gridsweep::{ReadOptions, read_terrain};
///
/// let map = br#"<map tilewidth="16" tileheight="16">
///   <objectgroup name="Collision"><object x="0" y="32" width="64" height="8"/></objectgroup>
/// </map>"#;
/// let level = read_terrain(map, &ReadOptions::default())?;
/// assert_eq!(level.shapes[0].vertices, [[0.0, 32.0], [64.0, 32.0], [64.0, 40.0], [0.0, 40.0]]);
/// let terrain = level.to_terrain()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Those of [`read_level`](super::read_level), for the level and for each file that it uses, and a
/// level or layer that the file does not have. A missing file or an unusable shape is no error.
pub fn read_terrain(bytes: &[u8], options: &ReadOptions) -> Result<LevelTerrain, LevelError> {
    let paths: Vec<&str> = options.files.iter().map(|(path, _)| *path).collect();
    let load = |index: usize| Ok(options.files[index].1.into());
    let found = inspect_level(bytes, Files::new("", &paths, &load), &mut |_| {})?;
    let Some(level) = found.level_named(options.level)? else {
        return Ok(LevelTerrain::default());
    };
    let mut layers = match &options.layers {
        Some(names) => found.layers_named(level, names)?,
        None => level.offer.clone(),
    };
    layers.sort_unstable();
    layers.dedup();
    found.merge(
        &layers.into_iter().map(|layer| Pick { layer, ..Pick::default() }).collect::<Vec<_>>(),
    )
}

impl Inspection {
    /// The index of the level that is offered first.
    pub fn first_level(&self) -> usize {
        first_level(&self.levels, &self.layers)
    }

    fn level_named(&self, name: Option<&str>) -> Result<Option<&LevelEntry>, Fault> {
        let own_name = |level: &LevelEntry| self.layers[level.layers[0]].layer().level.as_deref();
        let found = match name {
            Some(name) => {
                self.levels.iter().find(|level| level.name == name || own_name(level) == Some(name))
            }
            None => self.levels.get(self.first_level()),
        };
        let separate =
            self.missing_levels.iter().find(|(level, _)| name.is_none_or(|name| name == level));
        match (found, separate, name) {
            (None, Some((level, path)), _) => {
                let cause =
                    format!("The level is kept in a file of its own. Add {path} to the files");
                Err(Fault::unsupported(cause).within("level", level))
            }
            (None, None, Some(name)) => {
                Err(not_found("level", name, self.levels.iter().map(|level| level.name.clone())))
            }
            _ => Ok(found),
        }
    }

    fn layers_named(&self, level: &LevelEntry, names: &[&str]) -> Result<Vec<usize>, Fault> {
        let layers = || level.layers.iter().map(|index| (*index, &self.layers[*index]));
        let mut indices = Vec::new();
        for name in names {
            let is_it =
                |layer: &InspectedLayer| layer.layer().name == *name || layer.full_name() == *name;
            let before = indices.len();
            indices.extend(layers().filter(|(_, layer)| is_it(layer)).map(|(index, _)| index));
            if indices.len() == before {
                return Err(not_found("layer", name, layers().map(|(_, layer)| layer.full_name())));
            }
        }
        Ok(indices)
    }
}

fn not_found(what: &str, name: &str, known: impl Iterator<Item = String>) -> Fault {
    let known: Vec<String> =
        known.filter(|name| !name.is_empty()).take(20).map(|name| quoted(&name)).collect();
    let others = if known.is_empty() { "none with a name".to_owned() } else { known.join(", ") };
    Fault::unsupported(format!("There is no {what} {}. The file has {others}", quoted(name)))
}
