//! The limits that keep time and memory in step with the file.

use super::error::{Fault, Result};
use super::objects::Properties;
use crate::terrain::Shape;

const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_CELLS: u64 = 1 << 26;
const MAX_LAYERS: usize = 1 << 16;
const MAX_GROUP_DEPTH: usize = 64;
/// Room for the map around the deepest group, and for a layer's own parts inside it.
const MAX_MARKUP_DEPTH: usize = MAX_GROUP_DEPTH + 8;
/// Names of levels, worlds, groups and values are repeated for each layer, so they are clipped.
pub(super) const MAX_SHARED_NAME: usize = 256;
/// How many files deep a template may lead, through other templates and tilesets.
pub(super) const MAX_REFERENCE_DEPTH: usize = 8;

pub(super) fn check_file_size(bytes: usize) -> Result<()> {
    refuse_if(bytes > MAX_FILE_BYTES, "The file is larger than the limit of 64 MB")
}

pub(super) fn check_group_depth(depth: usize) -> Result<()> {
    refuse_if(depth > MAX_GROUP_DEPTH, "Groups are nested deeper than the limit of 64")
}

pub(super) fn check_markup_depth(depth: usize) -> Result<()> {
    refuse_if(depth > MAX_MARKUP_DEPTH, "The file is nested deeper than the limit of 64")
}

pub(super) fn check_json_objects(count: usize) -> Result<()> {
    refuse_if(count > 1 << 22, "The file has more JSON objects than the limit of 2^22")
}

pub(super) fn check_xml_parts(count: u64) -> Result<()> {
    refuse_if(count > 1 << 24, "The file has more XML tags and attributes than the limit of 2^24")
}

pub(super) fn check_companion_bytes(bytes: usize) -> Result<()> {
    refuse_if(bytes > 4 * MAX_FILE_BYTES, "The level's other files pass the limit of 256 MB")
}

pub(super) fn check_companion_count(count: usize) -> Result<()> {
    refuse_if(count > 4096, "The level names more files than the limit of 4,096")
}

fn refuse_if(past_limit: bool, cause: &str) -> Result<()> {
    if past_limit { Err(Fault::too_large(cause)) } else { Ok(()) }
}

/// The shapes that a level has asked for so far. Templates and tiles can repeat one many times.
#[derive(Default)]
pub(super) struct Allowance {
    records: usize,
    vertices: usize,
    property_bytes: usize,
}

impl Allowance {
    pub fn add_record(&mut self) -> Result<()> {
        self.records += 1;
        let cause = "The level has more objects and described tiles than the limit of 2^20";
        refuse_if(self.records > 1 << 20, cause)
    }

    /// For properties that an object takes from its template or its tile.
    pub fn add_inherited(&mut self, properties: &Properties) -> Result<()> {
        self.property_bytes += serde_json::to_string(properties).map_or(0, |text| text.len());
        let cause = "The properties that the level's objects inherit pass the limit of 64 MB";
        refuse_if(self.property_bytes > MAX_FILE_BYTES, cause)
    }

    pub fn add_outlines(&mut self, outlines: &[Shape]) -> Result<()> {
        self.vertices +=
            outlines.iter().map(|outline| outline.vertices.len().max(4)).sum::<usize>();
        refuse_if(
            self.vertices > 1 << 22,
            "The level's shapes have more vertices than the limit of 2^22",
        )
    }
}

/// The layers and cells that a file has asked for so far.
#[derive(Default)]
pub(super) struct Budget {
    layers: usize,
    cells: u64,
}

impl Budget {
    pub fn add_layer(&mut self, cells: u64) -> Result<()> {
        self.layers += 1;
        refuse_if(self.layers > MAX_LAYERS, "The file has more layers than the limit of 65,536")?;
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

    pub fn cells(&self) -> u64 {
        self.cells
    }
}
