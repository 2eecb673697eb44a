//! What the `serde` feature needs beyond the derives.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Grid, Outside};

/// Shortens the bounds that the derives need, for serde knows arrays only of each fixed length.
pub trait Serial: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Serial for T {}

/// A grid as it is stored: the options of the npm package's `new Grid`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct Stored {
    size: Vec<usize>,
    tile_size: Vec<f64>,
    /// Zeros if it is empty.
    #[serde(default)]
    offset: Vec<f64>,
    first_cell: Vec<i32>,
    outside: Outside,
    /// x fastest, then y, then z. Non-zero is solid.
    cells: Vec<u8>,
}

impl<const D: usize> Serialize for Grid<D> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let count = self.size().iter().product::<usize>() as i64;
        let stored = Stored {
            size: self.size().into(),
            tile_size: self.tile_size().into(),
            offset: self.offset().into(),
            first_cell: self.first_cell().into(),
            outside: self.outside(),
            cells: (0..count).map(|index| self.levels[0].bit(index).into()).collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de, const D: usize> Deserialize<'de> for Grid<D> {
    fn deserialize<De: Deserializer<'de>>(deserializer: De) -> Result<Self, De::Error> {
        fn array<T, E: Error, const D: usize>(name: &str, list: Vec<T>) -> Result<[T; D], E> {
            list.try_into().map_err(|_| E::custom(format!("`{name}` must have {D} numbers")))
        }
        let Stored { size, tile_size, offset, first_cell, outside, cells } =
            Stored::deserialize(deserializer)?;
        Grid::builder(array("size", size)?)
            .tile_size(array("tile_size", tile_size)?)
            .offset(if offset.is_empty() { [0.0; D] } else { array("offset", offset)? })
            .first_cell(array("first_cell", first_cell)?)
            .outside(outside)
            .cells(cells.into_iter().map(|cell| cell != 0))
            .build()
            .map_err(Error::custom)
    }
}

/// Stores an option of a move that has not been set as none.
pub mod automatic {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::MoveOptions;

    pub fn serialize<S: Serializer>(length: &f64, serializer: S) -> Result<S::Ok, S::Error> {
        Some(*length).filter(|&length| length != MoveOptions::AUTOMATIC).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
        Ok(Option::deserialize(deserializer)?.unwrap_or(MoveOptions::AUTOMATIC))
    }
}
