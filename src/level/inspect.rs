//! A level with its guesses laid open, so that the page can let its user change them.

use std::collections::BTreeMap;

use super::sheet::{Legend, Sheet};
use super::{Layer, LevelError};

/// The most values listed for one layer, and for all together.
const MAX_VALUES: usize = 4096;
const MAX_VALUES_IN_ALL: usize = 1 << 18;

/// What [`inspect_level`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    /// The format's name, for people.
    pub format: &'static str,
    /// The same layers as `read_level` gives.
    pub layers: Vec<InspectedLayer>,
}

/// A layer, and what its cells hold.
#[derive(Clone, Debug, PartialEq)]
pub struct InspectedLayer {
    /// Its cells hold codes. Clearing those that are not `solid` gives `read_level`'s layer.
    pub layer: Layer,
    /// Whether the editor hides it, or a group around it.
    pub hidden: bool,
    /// The Tiled groups around it, such as `World / Walls`.
    pub group: Option<String>,
    /// The world, in an LDtk project that has several.
    pub world: Option<String>,
    /// The distinct values by ascending code. Every one whose guess is not `unlisted_solid` is here.
    pub values: Vec<Value>,
    /// How many cells hold values that were too many to list.
    pub unlisted: usize,
    /// The guess for those cells.
    pub unlisted_solid: bool,
    /// What was guessed, in sentences, where the file is ambiguous.
    pub guess: Option<String>,
}

/// One of the things that a layer's cells hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    /// What stands for it in the cells.
    pub code: u32,
    /// How the file or its editor calls it.
    pub label: String,
    /// How many cells hold it.
    pub count: usize,
    /// The reader's guess.
    pub solid: bool,
}

/// Reads as `read_level` does, without applying the guesses. Large files call `progress` now and
/// then with the share of the cells that is decoded.
pub fn inspect_level(
    bytes: &[u8],
    progress: &mut dyn FnMut(f64),
) -> Result<Inspection, LevelError> {
    let reading = super::read(bytes, progress)?;
    let most = MAX_VALUES.min(MAX_VALUES_IN_ALL / reading.sheets.len().max(1));
    let layers = reading.sheets.into_iter().map(|sheet| inspect(sheet, most)).collect();
    Ok(Inspection { format: reading.format, layers })
}

fn inspect(sheet: Sheet, most_values: usize) -> InspectedLayer {
    let Sheet { layer, legend, hidden, group, world, mut guess } = sheet;
    let unlisted_solid = !matches!(legend, Legend::Art { .. });
    let (mut counts, mut unlisted) = (BTreeMap::new(), 0);
    for run in layer.cells.chunk_by(u32::eq) {
        if let Some(count) = counts.get_mut(&run[0]) {
            *count += run.len();
        } else if counts.len() < most_values || legend.is_solid(run[0]) != unlisted_solid {
            counts.insert(run[0], run.len());
        } else {
            unlisted += run.len();
        }
    }
    let value = |(code, count)| Value {
        code,
        label: label(&legend, code),
        count,
        solid: legend.is_solid(code),
    };
    let values: Vec<Value> = counts.into_iter().map(value).collect();
    if matches!(legend, Legend::IntGrid(_)) && values.iter().filter(|value| value.solid).count() > 1
    {
        guess = Some(
            "Read every IntGrid value as solid, though some may be ladders or water.".to_owned(),
        );
    }
    InspectedLayer { layer, hidden, group, world, values, unlisted, unlisted_solid, guess }
}

fn label(legend: &Legend, code: u32) -> String {
    match legend {
        Legend::Csv(codes) => codes.label(code),
        Legend::Art { .. } => match char::from_u32(code).unwrap_or_default() {
            ' ' => "space".to_owned(),
            '\t' => "tab".to_owned(),
            mark if mark.is_whitespace() || mark.is_control() => format!("U+{code:04X}"),
            mark => mark.to_string(),
        },
        _ if code == 0 => "empty".to_owned(),
        Legend::GlobalIds => format!("tile {code}"),
        Legend::TileIds => format!("tile {}", code - 1),
        Legend::IntGrid(names) => match names.get(&code) {
            Some(name) => format!("{code} {name}"),
            None => code.to_string(),
        },
    }
}
