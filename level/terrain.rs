//! A level as it collides: its tiles with their shapes, and its objects.

use std::collections::{BTreeMap, BTreeSet};

use super::LevelError;
use super::error::listed;
use super::files::Files;
use super::inspect::{Inspection, inspect_level};
use super::objects::LevelObject;
use super::roles::Role;
use super::weigh::{Choice, LayerReading, Question, Verdict, not_found};
use crate::terrain::{Shape, Terrain, TerrainError};

/// What [`read_terrain`] is to read.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions<'a> {
    files: Vec<(&'a str, &'a [u8])>,
    choice: Choice,
}

impl<'a> ReadOptions<'a> {
    /// With all of a choice at once.
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn choosing(choice: Choice) -> Self {
        Self { files: Vec::new(), choice }
    }

    /// Adds a tileset, a template or an LDtk file. It is matched by the end of its path.
    pub fn file(mut self, path: &'a str, bytes: &'a [u8]) -> Self {
        self.files.push((path, bytes));
        self
    }

    /// Names the level of an LDtk project. The default is the first that may have walls.
    pub fn level(mut self, name: &'a str) -> Self {
        self.choice.level = Some(name.to_owned());
        self
    }

    /// Names the tile and object layers. The default is those that the file says collide.
    pub fn layers(mut self, names: impl IntoIterator<Item = &'a str>) -> Self {
        self.choice.layers = Some(names.into_iter().map(str::to_owned).collect());
        self
    }

    /// Says what the value with this label is, such as `tile 7`. With a layer's name, it says so
    /// for all the values in that layer of which the file states nothing.
    pub fn role(mut self, label: &'a str, role: Role) -> Self {
        self.choice.roles.insert(label.to_owned(), role);
        self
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
    /// The tiles' shift in pixels. The shapes count from it too, and a terrain applies it.
    pub offset: [f64; 2],
    /// Row by row: the file's own values, with Tiled's flip flags.
    pub cells: Vec<u32>,
    /// The shapes of each value that is no full tile, in tile units.
    pub tiles: BTreeMap<u32, Vec<Shape>>,
    /// The objects, and the tiles that do not lie on the grid.
    pub shapes: Vec<Shape>,
    /// The paths of the files that were needed and not given. Their tiles count as full.
    pub missing: Vec<String>,
    /// A sentence for each shape or mark that could not be used.
    pub skipped: Vec<String>,
    /// The name of the LDtk level that was read.
    pub level: Option<String>,
    /// The names of the layers that were taken.
    pub layers: Vec<String>,
    /// For every layer of the level: why it was taken or left, and what its values became.
    pub reasons: Vec<LayerReading>,
    /// The objects or entities of all the level's layers, taken or not, in file order.
    pub objects: Vec<LevelObject>,
}

impl Default for LevelTerrain {
    fn default() -> Self {
        let (first_cell, offset, cells, tiles, shapes, missing, skipped) = Default::default();
        let (size, tile_size) = (None, [1.0; 2]);
        let (level, layers, reasons, objects) = Default::default();
        Self {
            size,
            first_cell,
            tile_size,
            offset,
            cells,
            tiles,
            shapes,
            missing,
            skipped,
            level,
            layers,
            reasons,
            objects,
        }
    }
}

impl LevelTerrain {
    /// A terrain in the level's own pixels.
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
        let mut builder =
            builder.tile_size(self.tile_size).offset(self.offset).first_cell(self.first_cell);
        for (value, shapes) in &self.tiles {
            builder = builder.tile(*value, shapes.clone());
        }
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
/// level, layer or value that the file does not have. Where the file does not say what collides,
/// it is [`LevelError::Ambiguous`]. A missing file or an unusable shape is no error.
pub fn read_terrain(bytes: &[u8], options: &ReadOptions) -> Result<LevelTerrain, LevelError> {
    let paths: Vec<&str> = options.files.iter().map(|(path, _)| *path).collect();
    let load = |index: usize| Ok(options.files[index].1.into());
    let found = inspect_level(bytes, Files::new("", &paths, &load), &mut |_| {})?;
    let verdict = found.weigh(&options.choice)?;
    found.check_roles(&options.choice)?;
    if let Some(question) = &verdict.question {
        return Err(found.refusal(question, &verdict));
    }
    let terrain = found.merge(&verdict)?;
    let taken = verdict.readings.iter().filter(|reading| reading.taken);
    Ok(LevelTerrain {
        level: Some(verdict.level.name.clone()).filter(|name| !name.is_empty()),
        layers: taken.map(|reading| reading.name.clone()).collect(),
        objects: found.objects(&verdict).cloned().collect(),
        reasons: verdict.readings,
        ..terrain
    })
}

impl Inspection {
    /// Where the player starts, if an object says so.
    pub fn spawn(&self, verdict: &Verdict) -> Option<&LevelObject> {
        let spawns = self.objects(verdict).filter(|object| object.spawn_rank() > 0);
        spawns.min_by_key(|object| std::cmp::Reverse(object.spawn_rank()))
    }

    fn objects(&self, verdict: &Verdict) -> impl Iterator<Item = &LevelObject> {
        self.layers_of(verdict.level).flat_map(|layer| &layer.sheet.objects)
    }

    /// Refuses a role for something that no level of the file has, which is likely misspelt.
    pub fn check_roles(&self, choice: &Choice) -> Result<(), LevelError> {
        let layers = self.layers.iter().flat_map(|layer| [&layer.name, &layer.layer().name]);
        let values = self.layers.iter().flat_map(|layer| &layer.values).map(|value| &value.label);
        let known: BTreeSet<&String> = layers.chain(values).collect();
        let unknown = choice.roles.keys().find(|label| !known.contains(label));
        let refusal = |label: &String| not_found("layer or value", label, known.iter().copied());
        unknown.map_or(Ok(()), |label| Err(refusal(label).into()))
    }

    fn refusal(&self, question: &Question, verdict: &Verdict) -> LevelError {
        let advice = match &question.layer {
            None => "Name those that collide in the option `layers`.",
            Some(_) => {
                "Give each its role, or give the layer the role \"solid\" or \"empty\" for them all, in the option `roles`."
            }
        };
        let mut message = format!("{} {advice}", question.text);
        let missing: BTreeSet<_> =
            self.layers_of(verdict.level).flat_map(|layer| &layer.missing).cloned().collect();
        if !missing.is_empty() {
            let missing = listed(&Vec::from_iter(missing));
            message += &format!(" The answer may be in {missing}, which `files` lacks.");
        }
        LevelError::Ambiguous { message, candidates: question.candidates.clone() }
    }
}
