//! A layer as the file has it, before anyone decides which of its values are solid.

// Only `inspect` reads the descriptive fields.
#![cfg_attr(not(feature = "internals"), allow(dead_code))]

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Layer, csv};

pub(super) struct Reading {
    pub format: &'static str,
    pub sheets: Vec<Sheet>,
}

pub(super) struct Sheet {
    /// Its cells hold codes, which `legend` explains.
    pub layer: Layer,
    pub legend: Legend,
    pub hidden: bool,
    pub group: Option<String>,
    pub world: Option<String>,
    /// What was guessed, in sentences, where the file is ambiguous.
    pub guess: Option<String>,
}

pub(super) type ValueNames = Rc<BTreeMap<u32, String>>;

/// What the codes in a sheet's cells stand for.
pub(super) enum Legend {
    /// Tiled's global ids; 0 is empty.
    GlobalIds,
    /// LDtk's tile ids plus one; 0 is empty.
    TileIds,
    /// LDtk's IntGrid values; 0 is empty.
    IntGrid(ValueNames),
    Csv(csv::Codes),
    /// Unicode code points.
    Art {
        wall: char,
    },
}

impl Legend {
    /// The reader's guess.
    pub fn is_solid(&self, code: u32) -> bool {
        match self {
            Self::GlobalIds | Self::TileIds | Self::IntGrid(_) => code != 0,
            Self::Csv(codes) => codes.is_solid(code),
            Self::Art { wall } => code == u32::from(*wall),
        }
    }
}

impl Sheet {
    /// A nameless sheet of unit tiles at the origin, whose cells are yet to be allocated.
    pub fn new(size: [usize; 2], legend: Legend) -> Self {
        let layer = Layer {
            name: String::new(),
            level: None,
            size: if size.contains(&0) { [1, 1] } else { size },
            first_cell: [0, 0],
            tile_size: [1.0, 1.0],
            offset: [0.0, 0.0],
            cells: Vec::new(),
        };
        Self { layer, legend, hidden: false, group: None, world: None, guess: None }
    }

    /// Call only once the budget has accepted every layer.
    pub fn allocate(&mut self) -> &mut [u32] {
        self.layer.cells = vec![0; self.layer.size[0] * self.layer.size[1]];
        &mut self.layer.cells
    }

    pub fn into_guessed(mut self) -> Layer {
        if matches!(self.legend, Legend::Csv(_) | Legend::Art { .. }) {
            for cell in &mut self.layer.cells {
                if !self.legend.is_solid(*cell) {
                    *cell = 0;
                }
            }
        }
        self.layer
    }
}

pub(super) fn area([width, height]: [usize; 2]) -> u64 {
    (width as u64).saturating_mul(height as u64)
}
