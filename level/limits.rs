//! The limits that keep time and memory in step with the file.

use super::error::{Fault, Result};
use super::objects::Properties;
use crate::terrain::Shape;

const MAX_CELLS: u64 = 1 << 26;
/// Names of levels, worlds, groups and values are repeated for each layer, so they are clipped.
pub(super) const MAX_SHARED_NAME: usize = 256;
/// How many files deep a template may lead, through other templates and tilesets.
pub(super) const MAX_REFERENCE_DEPTH: usize = 8;

pub(super) const FILE_BYTES: Limit = Limit(64 << 20, "The file is larger than the limit of 64 MB");
pub(super) const GROUP_DEPTH: Limit = Limit(64, "Groups are nested deeper than the limit of 64");
/// Room for the map around the deepest group, and for a layer's own parts inside it.
pub(super) const MARKUP_DEPTH: Limit =
    Limit(GROUP_DEPTH.0 + 8, "The file is nested deeper than the limit of 64");
pub(super) const JSON_OBJECTS: Limit =
    Limit(1 << 22, "The file has more JSON objects than the limit of 2^22");
pub(super) const XML_PARTS: Limit =
    Limit(1 << 24, "The file has more XML tags and attributes than the limit of 2^24");
pub(super) const COMPANION_BYTES: Limit =
    Limit(256 << 20, "The level's other files pass the limit of 256 MB");
pub(super) const COMPANIONS: Limit =
    Limit(4096, "The level names more files than the limit of 4,096");
const LAYERS: Limit = Limit(1 << 16, "The file has more layers than the limit of 65,536");
const RECORDS: Limit =
    Limit(1 << 20, "The level has more objects and described tiles than the limit of 2^20");
const INHERITED_BYTES: Limit =
    Limit(64 << 20, "The properties that the level's objects inherit pass the limit of 64 MB");
const VERTICES: Limit =
    Limit(1 << 22, "The level's shapes have more vertices than the limit of 2^22");

/// The most that there may be of something, and why more is refused.
pub(super) struct Limit(usize, &'static str);

impl Limit {
    pub fn check(&self, count: usize) -> Result<()> {
        if count > self.0 { Err(Fault::too_large(self.1)) } else { Ok(()) }
    }
}

/// What a level has asked for so far. Templates and tiles can repeat a shape many times.
#[derive(Default)]
pub(super) struct Budget {
    layers: usize,
    pub cells: u64,
    records: usize,
    vertices: usize,
    property_bytes: usize,
}

impl Budget {
    pub fn add_record(&mut self) -> Result<()> {
        self.records += 1;
        RECORDS.check(self.records)
    }

    /// For properties that an object takes from its template or its tile.
    pub fn add_inherited(&mut self, properties: &Properties) -> Result<()> {
        self.property_bytes += serde_json::to_string(properties).map_or(0, |text| text.len());
        INHERITED_BYTES.check(self.property_bytes)
    }

    pub fn add_outlines(&mut self, outlines: &[Shape]) -> Result<()> {
        self.vertices +=
            outlines.iter().map(|outline| outline.vertices.len().max(4)).sum::<usize>();
        VERTICES.check(self.vertices)
    }

    pub fn add_layer(&mut self, cells: u64) -> Result<()> {
        self.layers += 1;
        LAYERS.check(self.layers)?;
        self.cells = self.cells.saturating_add(cells.max(1));
        if self.cells > MAX_CELLS {
            return Err(Fault::too_large(format!(
                "The level is too large: it needs at least {} cells, and the limit is {MAX_CELLS} \
                 (2^26) over all layers",
                self.cells
            )));
        }
        Ok(())
    }
}
