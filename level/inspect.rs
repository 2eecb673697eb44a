//! All that a file holds, before anything is chosen from it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::evidence::{Evidence, Thing};
use super::files::{Files, Gaps};
use super::job::Job;
use super::sheet::{Legend, Sheet};
use super::text::clipped;
use super::tileset::{Picture, Used};
use super::{Layer, LevelError, sniff};
use crate::terrain::Shape;

/// The most values listed for one layer, and for all together.
const MAX_VALUES: usize = 4096;
const MAX_VALUES_IN_ALL: usize = 1 << 18;
const MAX_IMAGES: usize = 4096;
/// A value with more vertices is listed without its shapes.
const MAX_SHOWN_VERTICES: usize = 256;
/// The code of the last value, where that stands for all that were too many to list.
pub(super) const UNLISTED: u32 = u32::MAX;

/// What [`inspect_level`] found.
pub struct Inspection {
    /// The format's name, for people.
    pub format: &'static str,
    /// Tile and object layers, in file order.
    pub layers: Vec<InspectedLayer>,
    /// The layers by level. A file that is not LDtk's has one level, without a name.
    pub levels: Vec<LevelEntry>,
    /// The name and path of each of LDtk's separate levels that was not given.
    pub missing_levels: Vec<(String, String)>,
    /// The path of each image in use, and its index among the files if it was given.
    pub images: BTreeMap<String, Option<usize>>,
}

/// One level of a file.
#[derive(Default)]
pub struct LevelEntry {
    /// With its world, in an LDtk project that has several.
    pub name: String,
    pub(super) own_name: String,
    /// Indices of its layers.
    pub layers: Vec<usize>,
}

/// A layer, and what it holds.
pub struct InspectedLayer {
    pub(super) sheet: Sheet,
    pub(super) evidence: Evidence,
    /// Whether it has cells, and none of them is empty.
    pub(super) is_filled: bool,
    /// After its groups, such as `World / Walls`, and numbered if its level has others so named.
    pub name: String,
    /// The distinct values by ascending code, or an object layer's kinds of object.
    pub values: Vec<Value>,
    /// The paths of the tilesets and templates that it needs and that were not given.
    pub missing: BTreeSet<String>,
}

/// One of the things that a layer holds.
pub struct Value {
    pub(super) thing: Thing,
    /// What stands for it in the cells, without flip flags.
    pub code: u32,
    /// How the file or its editor calls it.
    pub label: String,
    /// How many cells or objects hold it.
    pub count: usize,
    /// What it goes by in other maps: its tileset's file, its tileset or its layer, each with its
    /// name there.
    pub keys: Vec<String>,
    /// The shapes that the file gives a tile, in tile units.
    pub shapes: Vec<Shape>,
    /// Its art.
    pub picture: Option<Picture>,
    /// A CSS colour that stands in for its art. What is only background has none.
    pub colour: Option<String>,
}

/// Reads a level with its tilesets and objects. Large files call `progress` now and then with the
/// share of the cells that is decoded.
pub fn inspect_level(
    bytes: &[u8],
    files: Files,
    progress: &mut dyn FnMut(f64),
) -> Result<Inspection, LevelError> {
    let reading = sniff::read_any(bytes, &mut Job::new(Some(&files), progress))?;
    let most = MAX_VALUES.min(MAX_VALUES_IN_ALL / reading.sheets.len().max(1));
    let mut layers: Vec<_> = reading.sheets.into_iter().map(|sheet| inspect(sheet, most)).collect();
    let mut images = BTreeMap::new();
    for InspectedLayer { values, sheet, .. } in &layers {
        let listed = values.iter().filter_map(|value| value.picture.as_ref());
        for Picture { image, .. } in listed.chain(sheet.sprites.iter().map(|it| &it.picture)) {
            if images.len() < MAX_IMAGES && !images.contains_key(&**image) {
                images.insert(image.to_string(), files.find(image));
            }
        }
    }
    let (format, missing_levels) = (reading.format, reading.missing_levels);
    let mut levels = levels_of(&layers);
    levels.iter().for_each(|level| number_namesakes(level, &mut layers));
    if levels.is_empty() && missing_levels.is_empty() {
        levels.push(LevelEntry::default());
    }
    Ok(Inspection { format, levels, layers, missing_levels, images })
}

fn levels_of(layers: &[InspectedLayer]) -> Vec<LevelEntry> {
    let (mut levels, mut places) = (Vec::new(), BTreeMap::new());
    for (index, InspectedLayer { sheet, .. }) in layers.iter().enumerate() {
        let own_name = sheet.layer.level.clone().unwrap_or_default();
        let world = sheet.world.as_ref().map_or(String::new(), |world| format!("{world} / "));
        let name = world + &own_name;
        let place = *places.entry(name.clone()).or_insert(levels.len());
        if place == levels.len() {
            levels.push(LevelEntry { name, own_name, layers: Vec::new() });
        }
        levels[place].layers.push(index);
    }
    levels
}

fn number_namesakes(level: &LevelEntry, layers: &mut [InspectedLayer]) {
    let mut namesakes: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for index in &level.layers {
        namesakes.entry(layers[*index].name.clone()).or_default().push(*index);
    }
    for indices in namesakes.values().filter(|indices| indices.len() > 1) {
        for (index, number) in indices.iter().zip(1..) {
            layers[*index].name += &format!(" ({number})");
        }
    }
}

impl Inspection {
    /// Whether its format has layers and a tile size, unlike CSV and text art.
    pub fn has_tile_size(&self) -> bool {
        !self.layers.iter().any(|layer| layer.sheet.legend.is_text())
    }

    /// The layers of one of its levels.
    pub fn layers_of<'a>(&'a self, level: &LevelEntry) -> impl Iterator<Item = &'a InspectedLayer> {
        level.layers.iter().map(|index| &self.layers[*index])
    }
}

impl InspectedLayer {
    /// Its cells hold codes, with Tiled's flip flags.
    pub fn layer(&self) -> &Layer {
        &self.sheet.layer
    }

    /// Whether the editor hides it, or a group around it.
    pub fn is_hidden(&self) -> bool {
        self.sheet.hidden
    }

    /// Whether it holds objects and no cells.
    pub fn has_objects(&self) -> bool {
        matches!(self.sheet.legend, Legend::Objects(_))
    }

    /// What is said of each of its values that is not blank.
    pub(super) fn things(&self) -> impl Iterator<Item = Thing> {
        self.values.iter().map(|value| value.thing).filter(|thing| !thing.is_blank)
    }
}

fn value(sheet: &Sheet, code: u32, count: usize) -> Value {
    let used = sheet.tile(code).filter(|_| code != UNLISTED);
    let mut picture = used.as_ref().and_then(Used::picture);
    let label = match &sheet.legend {
        _ if code == UNLISTED => "all others".to_owned(),
        Legend::Objects(kinds) => {
            picture.clone_from(&kinds[code as usize].picture);
            kinds[code as usize].name.clone()
        }
        Legend::Csv(codes) => codes.label(code),
        Legend::Art { .. } => match char::from_u32(code).unwrap_or_default() {
            ' ' => "space".to_owned(),
            '\t' => "tab".to_owned(),
            mark if mark.is_whitespace() || mark.is_control() => format!("U+{code:04X}"),
            mark => mark.to_string(),
        },
        _ if code == 0 => "empty".to_owned(),
        _ => used.as_ref().map_or_else(|| format!("tile {code}"), Used::label),
    };
    let mut keys = used.as_ref().map(Used::keys).unwrap_or_default();
    if keys.is_empty() {
        keys.push(json!([clipped(&sheet.layer.name, 64), label]).to_string());
    }
    let is_art = matches!(sheet.legend, Legend::Art { .. });
    let unlisted = Thing { is_blank: is_art, ..Thing::default() };
    let thing = if code == UNLISTED { unlisted } else { Thing::of(sheet, code) };
    let is_background = if is_art { [".", "space"].contains(&&*label) } else { thing.is_blank };
    // Steps of the golden angle keep neighbouring codes far apart in hue.
    let hue = || format!("hsl({} 60% 55%)", u64::from(code) * 1375 / 10 % 360);
    let own_colour = used.as_ref().and_then(|used| used.tile()?.colour.clone());
    let colour = (!is_background).then(|| own_colour.unwrap_or_else(hue));
    let is_small = |used: Used| {
        let sizes = used.outlines().iter().take(MAX_SHOWN_VERTICES + 1);
        sizes.map(|shape| shape.vertices.len().max(1)).sum::<usize>() <= MAX_SHOWN_VERTICES
    };
    let is_shown = code != UNLISTED && used.is_none_or(is_small);
    let shapes = if is_shown { sheet.shapes_of(code) } else { Vec::new() };
    Value { thing, code, label, count, keys, shapes, picture, colour }
}

fn inspect(sheet: Sheet, most_values: usize) -> InspectedLayer {
    let counts = count_values(&sheet, most_values);
    let mut gaps = Gaps::default();
    let listed = counts.keys().filter(|code| **code != UNLISTED);
    listed.filter_map(|code| sheet.tile(*code)).for_each(|tile| tile.report(&mut gaps));
    if let Legend::Objects(kinds) = &sheet.legend {
        kinds.iter().for_each(|kind| gaps.extend(&kind.gaps));
    }
    let values: Vec<_> =
        counts.into_iter().map(|(code, count)| value(&sheet, code, count)).collect();
    let things: Vec<_> =
        values.iter().map(|value| value.thing).filter(|thing| !thing.is_blank).collect();
    let is_filled = things.len() == values.len() && !matches!(sheet.legend, Legend::Objects(_));
    let evidence = Evidence::of(&sheet, &things, is_filled);
    InspectedLayer { name: sheet.path(), sheet, evidence, is_filled, values, missing: gaps.missing }
}

/// How often each code occurs. Those that are too many to list count as [`UNLISTED`].
fn count_values(sheet: &Sheet, most: usize) -> BTreeMap<u32, usize> {
    let mut counts = BTreeMap::new();
    let mut add = |code: u32, count: usize| {
        // What stands out from the rest is always listed: a drawing's wall, and an empty cell.
        let is_art = matches!(sheet.legend, Legend::Art { .. });
        let stands_out = || Thing::of(sheet, code).is_blank != is_art;
        let is_listed = counts.len() < most || counts.contains_key(&code) || stands_out();
        *counts.entry(if is_listed { code } else { UNLISTED }).or_default() += count;
    };
    match &sheet.legend {
        Legend::Objects(kinds) => (0..).zip(kinds).for_each(|(code, kind)| add(code, kind.count)),
        legend => {
            for run in sheet.layer.cells.chunk_by(u32::eq) {
                add(legend.unflipped(run[0]), run.len());
            }
        }
    }
    counts
}
