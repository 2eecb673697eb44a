//! A level with its guesses laid open, so that the page can let its user change them.

use std::collections::{BTreeMap, BTreeSet};

use super::files::{Files, Gaps};
use super::offer;
use super::roles::{Role, Rules, tile_shapes};
use super::sheet::{Legend, Sheet};
use super::tileset::{Picture, Used};
use super::{Layer, LevelError};
use crate::terrain::Shape;

/// The most values listed for one layer, and for all together.
const MAX_VALUES: usize = 4096;
const MAX_VALUES_IN_ALL: usize = 1 << 18;
const MAX_IMAGES: usize = 4096;
/// A value with more vertices is listed without its shapes.
const MAX_SHOWN_VERTICES: usize = 256;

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
pub struct LevelEntry {
    /// With its world, in an LDtk project that has several.
    pub name: String,
    /// Indices of its layers.
    pub layers: Vec<usize>,
    /// Those that most likely hold its walls.
    pub offer: Vec<usize>,
}

/// A layer, and what it holds.
pub struct InspectedLayer {
    pub(super) sheet: Sheet,
    pub(super) rules: Rules,
    /// The distinct values by ascending code, or an object layer's kinds of object.
    pub values: Vec<Value>,
    /// How many cells hold values that were too many to list.
    pub unlisted: usize,
    /// What was guessed, in sentences, where the file is ambiguous.
    pub guess: Option<String>,
    /// The paths of the tilesets and templates that it needs and that were not given.
    pub missing: BTreeSet<String>,
}

/// One of the things that a layer holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    /// What stands for it in the cells, without flip flags.
    pub code: u32,
    /// How the file or its editor calls it.
    pub label: String,
    /// How many cells or objects hold it.
    pub count: usize,
    /// The reader's guess.
    pub role: Role,
    /// The tileset or layer that defines it, and its name there. Other maps have the same.
    pub key: [String; 2],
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
    let reading = super::read(bytes, Some(files.clone()), progress)?;
    let most = MAX_VALUES.min(MAX_VALUES_IN_ALL / reading.sheets.len().max(1));
    let layers: Vec<_> = reading.sheets.into_iter().map(|sheet| inspect(sheet, most)).collect();
    let mut images = BTreeMap::new();
    for layer in &layers {
        let listed = layer.values.iter().filter_map(|value| value.picture.as_ref());
        for Picture { image, .. } in
            listed.chain(layer.sheet.sprites.iter().map(|sprite| &sprite.picture))
        {
            if images.len() < MAX_IMAGES && !images.contains_key(&**image) {
                images.insert(image.to_string(), files.find(image));
            }
        }
    }
    let (format, missing_levels) = (reading.format, reading.missing_levels);
    Ok(Inspection { format, levels: offer::levels(&layers), layers, missing_levels, images })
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

    /// Its name after those of the Tiled groups around it, such as `World / Walls`.
    pub fn full_name(&self) -> String {
        let group = self.sheet.group.as_ref().map_or(String::new(), |group| format!("{group} / "));
        group + &self.sheet.layer.name
    }

    /// The guess for any code, listed or not.
    pub fn role(&self, code: u32) -> Role {
        match (&self.sheet.legend, self.sheet.tile(code)) {
            (Legend::Objects(kinds), _) => kinds
                .get(code as usize)
                .map_or(Role::Empty, |kind| self.rules.for_object(kind.traits)),
            (_, Some(used)) => self.rules.for_tile(&used),
            (Legend::Csv(codes), _) if codes.is_solid(code) => {
                self.rules.for_word(&codes.label(code))
            }
            (legend, _) if legend.is_solid(code) => Role::Solid,
            _ => Role::Empty,
        }
    }

    fn value(&self, code: u32, count: usize) -> Value {
        let (sheet, used) = (&self.sheet, self.sheet.tile(code));
        let mut picture = used.as_ref().and_then(Used::picture);
        let label = match &sheet.legend {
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
        let key = match used.as_ref().filter(|used| !used.set.name.is_empty()) {
            Some(used) => [used.set.name.clone(), used.key()],
            None => [super::text::clipped(&sheet.layer.name, 64), label.clone()],
        };
        let is_background = match sheet.legend {
            Legend::Art { .. } => [".", "space"].contains(&label.as_str()),
            Legend::Objects(_) => false,
            ref legend => !legend.is_solid(code),
        };
        // Steps of the golden angle keep neighbouring codes far apart in hue.
        let hue = || format!("hsl({} 60% 55%)", u64::from(code) * 1375 / 10 % 360);
        let own_colour = used.as_ref().and_then(|used| used.tile()?.colour.clone());
        let colour = (!is_background).then(|| own_colour.unwrap_or_else(hue));
        let is_small = |used: &Used| {
            let sizes = used.outlines().iter().take(MAX_SHOWN_VERTICES + 1);
            sizes.map(|shape| shape.vertices.len().max(1)).sum::<usize>() <= MAX_SHOWN_VERTICES
        };
        let shapes = used.filter(is_small).map(|used| tile_shapes(&used, sheet.layer.tile_size));
        let shapes = shapes.unwrap_or_default();
        Value { code, label, count, role: self.role(code), key, shapes, picture, colour }
    }
}

fn inspect(mut sheet: Sheet, most_values: usize) -> InspectedLayer {
    let (counts, unlisted) = count_values(&sheet, most_values);
    let with_tile = |(code, count): (&u32, &usize)| Some((sheet.tile(*code)?, *count));
    let used: Vec<(Used, usize)> = counts.iter().filter_map(with_tile).collect();
    let rules = Rules::of(&sheet, &used);
    let mut gaps = Gaps::default();
    used.iter().for_each(|(tile, _)| tile.report(&mut gaps));
    if let Legend::Objects(kinds) = &sheet.legend {
        kinds.iter().for_each(|kind| gaps.extend(&kind.gaps));
    }
    let guess = sheet.guess.take().or_else(|| rules.describe(&used));
    let mut layer =
        InspectedLayer { sheet, rules, values: Vec::new(), unlisted, guess, missing: gaps.missing };
    layer.values = counts.into_iter().map(|(code, count)| layer.value(code, count)).collect();
    layer
}

/// How often each code occurs, and how many cells hold codes that were too many to list.
fn count_values(sheet: &Sheet, most: usize) -> (BTreeMap<u32, usize>, usize) {
    if let Legend::Objects(kinds) = &sheet.legend {
        let counts = kinds.iter().map(|kind| kind.count);
        return ((0..).zip(counts.clone().take(most)).collect(), counts.skip(most).sum());
    }
    // What stands out from the rest is always listed: a drawing's wall, and a table's empty value.
    let is_rare = |code| sheet.legend.is_solid(code) == matches!(sheet.legend, Legend::Art { .. });
    let (mut counts, mut unlisted) = (BTreeMap::new(), 0);
    for run in sheet.layer.cells.chunk_by(u32::eq) {
        let code = sheet.legend.unflipped(run[0]);
        if let Some(count) = counts.get_mut(&code) {
            *count += run.len();
        } else if counts.len() < most || is_rare(code) {
            counts.insert(code, run.len());
        } else {
            unlisted += run.len();
        }
    }
    (counts, unlisted)
}
