//! Reads levels from Tiled and LDtk files, CSV and text art, and models from MagicaVoxel.
//!
//! `sniff` picks a reader. It measures all the layers against the limits, and then decodes each into
//! a `Sheet`. `read_level` stops there. For `read_terrain` and the page, the readers also follow the
//! tilesets and objects; `inspect` lists what the file holds and `evidence` what it says of that,
//! `weigh` decides what collides, and `merge` makes one terrain.

// Some of what is read only describes the level to the page.
#![cfg_attr(not(feature = "internals"), allow(dead_code))]

mod art;
mod conventions;
mod csv;
mod error;
mod evidence;
mod files;
mod foreign;
mod inspect;
mod job;
mod ldtk;
mod limits;
mod markup;
mod merge;
mod number;
mod objects;
mod outline;
mod roles;
#[cfg(feature = "internals")]
mod scenery;
mod sheet;
mod sniff;
mod terrain;
mod text;
mod tiled;
mod tileset;
mod typed;
#[cfg(feature = "voxels")]
mod vox;
mod weigh;

pub use error::LevelError;
pub use objects::LevelObject;
pub use roles::Role;
pub use terrain::{LevelTerrain, ReadOptions, read_terrain};
pub use weigh::{LayerReading, ValueReading};

/// What the page needs beyond the public readers.
#[cfg(feature = "internals")]
pub mod page {
    pub use super::files::Files;
    pub use super::inspect::{InspectedLayer, Inspection, LevelEntry, Value, inspect_level};
    pub use super::scenery::{Coat, Stamp};
    pub use super::tileset::Picture;
    #[cfg(feature = "voxels")]
    pub use super::vox::{Voxels, read_voxels};
    pub use super::weigh::{Choice, Question, Verdict};

    /// A file's text, decoded as a level's is, and without a Markdown fence around it.
    pub fn read_text(bytes: &[u8]) -> String {
        super::sniff::unfenced(super::text::unpadded(&super::text::characters(bytes))).to_owned()
    }

    /// Refuses, by the name of its format, a scene or a model that could be taken for a log.
    pub fn refuse_foreign(text: &str) -> Result<(), super::LevelError> {
        Ok(super::foreign::refuse(text)?)
    }
}

use crate::{Error, Grid};
use job::Job;
use sheet::Sheet;

/// The tile layers of a level file.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Level {
    /// The layers that can hold tiles, hidden ones too, in file order.
    pub layers: Vec<Layer>,
}

/// A rectangle of cells, with y pointing down.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Layer {
    /// The layer's own name, without its groups. Empty for CSV and text art.
    pub name: String,
    /// The name of the LDtk level that holds the layer.
    pub level: Option<String>,
    /// Width and height in cells; `[1, 1]` for a layer without cells.
    pub size: [usize; 2],
    /// The index of the top left cell.
    pub first_cell: [i32; 2],
    /// A cell's size in pixels; `[1.0, 1.0]` where the file has none.
    pub tile_size: [f64; 2],
    /// The layer's shift in pixels, its groups' included. A grid that is made of the layer applies it.
    pub offset: [f64; 2],
    /// Row by row: 0 for empty, otherwise a positive tile id or value.
    pub cells: Vec<u32>,
}

impl Layer {
    /// A grid in the level's own pixels, where every non-zero cell is solid.
    ///
    /// ```
    /// let grid = gridsweep::read_level(b"..#")?.layers[0].to_grid()?;
    /// assert!(grid.is_solid([2, 0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// None for a layer as [`read_level`] gave it; one that was changed since is checked like any grid.
    pub fn to_grid(&self) -> Result<Grid<2>, Error> {
        Grid::builder(self.size)
            .tile_size(self.tile_size)
            .offset(self.offset)
            .first_cell(self.first_cell)
            .cells(self.cells.iter().map(|cell| *cell != 0))
            .build()
    }
}

/// Reads a Tiled map (TMX or JSON), an LDtk project or level, CSV or text art.
///
/// The format is told from the content.
///
/// ```
/// let level = gridsweep::read_level(b"0,0,7\n1,1,1\n")?;
/// assert_eq!(level.layers[0].size, [3, 2]);
/// assert_eq!(level.layers[0].cells, [0, 0, 7, 1, 1, 1]);
///
/// let error = gridsweep::read_level(b"0,0,7\n1,1,1\n1,1\n").unwrap_err();
/// assert!(error.to_string().contains("line 3"));
/// # Ok::<(), gridsweep::LevelError>(())
/// ```
///
/// # Errors
///
/// Refuses a file that is damaged, is not an orthogonal tile level, or is past a limit: 64 MB,
/// 2^26 cells in all, 65,536 layers, or nesting 64 deep.
pub fn read_level(bytes: &[u8]) -> Result<Level, LevelError> {
    let sheets = sniff::read_any(bytes, &mut Job::new(None, &mut |_| {}))?.sheets;
    let layers = sheets.into_iter().map(Sheet::into_guessed).collect();
    Ok(Level { layers })
}
