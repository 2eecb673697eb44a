//! What a tile or an object does to a body, and the shapes that follow from it.

use super::outline::{self, Affine};
use crate::Face;
use crate::terrain::Shape;

/// What a tile, a value or a kind of object is made into.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Role {
    /// Nothing.
    Empty,
    /// A full tile, or an object that is solid from every side.
    Solid,
    /// The shapes that the file gives it.
    Drawn,
    /// A platform, which stops only what comes from above.
    OneWay,
    /// Something to swim in, on collision layer 2.
    Water,
    /// Something to climb, on collision layer 4.
    Ladder,
    /// Something that hurts, on collision layer 8.
    Hazard,
    /// A trigger or a pickup, on collision layer 16.
    Sensor,
    /// These shapes, in tile units. They follow the tile's flips.
    Custom(Vec<Shape>),
}

impl Role {
    /// The bit of the collision layer that its shapes are on, for a query's `mask`.
    #[must_use]
    pub fn mask(&self) -> u32 {
        match self {
            Self::Empty => 0,
            Self::Solid | Self::Drawn | Self::OneWay | Self::Custom(_) => 1,
            Self::Water => 2,
            Self::Ladder => 4,
            Self::Hazard => 8,
            Self::Sensor => 16,
        }
    }

    /// What becomes of one of the file's shapes. A wall is also put on the layers `more`.
    pub(super) fn recast(&self, shape: Shape, more: u32) -> Option<Shape> {
        let more = if self.mask() == 1 { more } else { 0 };
        let shape = match self {
            Self::Empty => return None,
            Self::Custom(_) => return Some(shape),
            // A hazard that is drawn beside its tile's wall.
            _ if shape.layers != 1 => return Some(shape),
            Self::Drawn => shape,
            Self::OneWay => shape.one_way(Face::NegY),
            _ => outline::facing(shape, None),
        };
        Some(shape.layers(self.mask() | more))
    }

    /// The shapes, yet to be recast, of a cell that holds `code`, whose tile has the shapes `drawn`.
    pub(super) fn in_cell(&self, code: u32, drawn: Vec<Shape>) -> Vec<Shape> {
        let square = || vec![outline::rectangle([1.0; 2])];
        match self {
            Self::Solid => square(),
            Self::Custom(shapes) => {
                let (flip, _) = Affine::IDENTITY.flipped(code, [1.0; 2]);
                shapes.iter().map(|shape| outline::mapped(shape, |at| flip.apply(at))).collect()
            }
            _ if !drawn.is_empty() => drawn,
            Self::OneWay => vec![outline::side(Face::NegY)],
            _ => square(),
        }
    }
}
