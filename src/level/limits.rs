//! The limits that keep time and memory in step with the file.

use super::error::{Fault, Result};

const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_CELLS: u64 = 1 << 26;
const MAX_LAYERS: usize = 1 << 16;
const MAX_GROUP_DEPTH: usize = 64;
/// Room for the map around the deepest group, and for a layer's own parts inside it.
const MAX_MARKUP_DEPTH: usize = MAX_GROUP_DEPTH + 8;
/// Names of levels, worlds, groups and values are repeated for each layer, so they are clipped.
pub(super) const MAX_SHARED_NAME: usize = 256;

pub(super) fn check_file_size(bytes: usize) -> Result<()> {
    refuse_if(bytes > MAX_FILE_BYTES, "The file is larger than the limit of 64 MB")
}

pub(super) fn check_group_depth(depth: usize) -> Result<()> {
    refuse_if(depth > MAX_GROUP_DEPTH, "Groups are nested deeper than the limit of 64")
}

pub(super) fn check_markup_depth(depth: usize) -> Result<()> {
    refuse_if(depth > MAX_MARKUP_DEPTH, "The file is nested deeper than the limit of 64")
}

fn refuse_if(past_limit: bool, cause: &str) -> Result<()> {
    if past_limit { Err(Fault::too_large(cause)) } else { Ok(()) }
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
