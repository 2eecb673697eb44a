//! What the user has said about their routine.

use serde::Deserialize;

use crate::assume::Assumption;
use crate::case::{Case, Cell};
use crate::level::Level;
use crate::tolerance::Precision;

/// Something that a routine copes with, beyond square and full tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    OneWay,
    Slopes,
    /// It stands on slopes by the middle of its bottom edge.
    Feet,
    UnevenTiles,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub precision: Precision,
    pub assumes: Vec<Assumption>,
    pub features: Vec<Feature>,
    /// The size of every tile, if the routine has only one.
    pub tile_size: Option<f64>,
    /// How many cells its map has on each axis, from cell 0.
    pub map_size: Option<i32>,
}

impl Terms {
    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    pub(crate) fn assumes(&self, assumption: Assumption) -> bool {
        self.assumes.contains(&assumption)
    }

    pub(crate) fn broken_by<const D: usize>(
        &self,
        case: &Case<D>,
        level: &Level<D>,
    ) -> Option<Assumption> {
        self.assumes.iter().copied().find(|assumption| !assumption.holds(self, case, level))
    }

    /// Whether the routine's map has this cell.
    pub(crate) fn has_cell<const D: usize>(&self, cell: Cell<D>) -> bool {
        match self.map_size {
            Some(size) => cell.iter().all(|k| (0..size).contains(k)),
            None => !self.assumes(Assumption::NoNegatives) || cell.iter().all(|&k| k >= 0),
        }
    }

    /// Whether it is fair to make up this case for the routine.
    pub(crate) fn allow<const D: usize>(&self, case: &Case<D>, level: &Level<D>) -> bool {
        let is_on_map = self.map_size.zip(case.on_tiles()).is_none_or(|(size, case)| {
            let is_within = |at: &[f64; D]| {
                (0..D).all(|axis| (0.0..f64::from(size) * case.tile[axis]).contains(&at[axis]))
            };
            case.reach_among_slopes().iter().chain(&case.path()).all(is_within)
                && case.tiles().all(|(cell, _)| self.has_cell(cell))
        });
        is_on_map && self.broken_by(case, level).is_none()
    }
}
