//! Reads tile layers from Tiled and LDtk files, CSV and text art.
//!
//! Every reader first measures all the layers against the limits, keeping only slices of the file,
//! and then decodes the cells. None builds a document tree, so memory follows the cells.

mod art;
mod csv;
mod error;
#[cfg(feature = "internals")]
pub(crate) mod inspect;
mod json;
mod ldtk;
mod limits;
mod number;
mod progress;
mod sheet;
mod sniff;
mod text;
mod tiled;
mod xml;

pub use error::LevelError;

use crate::{Error, Grid};
use progress::Progress;
use sheet::{Reading, Sheet};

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
    /// The layer's shift in pixels, its groups' included. It is reported, not applied.
    pub offset: [f64; 2],
    /// Row by row: 0 for empty, otherwise a positive tile id or value.
    pub cells: Vec<u32>,
}

impl Layer {
    /// A grid in the layer's own pixels, without its `offset`, where every non-zero cell is solid.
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
    let sheets = read(bytes, &mut |_| {})?.sheets;
    let layers = sheets.into_iter().map(Sheet::into_guessed).collect();
    Ok(Level { layers })
}

fn read(bytes: &[u8], report: &mut dyn FnMut(f64)) -> Result<Reading, LevelError> {
    limits::check_file_size(bytes.len()).map_err(|fault| fault.locate(""))?;
    let text = text::decode(bytes).map_err(|fault| fault.locate(""))?;
    sniff::read_any(&text, &mut Progress::new(report)).map_err(|fault| fault.locate(&text))
}
