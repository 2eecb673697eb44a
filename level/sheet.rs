//! A layer as the file has it, before anyone decides which of its values are solid.

use std::rc::Rc;

use super::conventions::Traits;
use super::error::quoted;
use super::files::Gaps;
use super::number::ID_MASK;
use super::outline::Affine;
use super::tileset::{Picture, Tilesets, Used};
use super::{Layer, csv};
use crate::terrain::Shape;

pub(super) struct Reading {
    pub format: &'static str,
    pub sheets: Vec<Sheet>,
    /// The name and path of each of LDtk's separate levels that was not given.
    pub missing_levels: Vec<(String, String)>,
}

impl Reading {
    pub fn new(format: &'static str, sheets: Vec<Sheet>) -> Self {
        Self { format, sheets, missing_levels: Vec::new() }
    }
}

pub(super) struct Sheet {
    /// Its cells hold codes, which `legend` explains.
    pub layer: Layer,
    pub legend: Legend,
    pub hidden: bool,
    pub opacity: f64,
    pub group: Option<String>,
    pub world: Option<String>,
    /// What was guessed, in sentences, where the file is ambiguous.
    pub guess: Option<String>,
    /// What the layer's class and properties say.
    pub traits: Traits,
    /// Its art, where that is not one picture to a cell.
    pub sprites: Vec<Sprite>,
}

/// A picture, and the map from its pixels to the layer's.
pub(super) struct Sprite {
    pub picture: Picture,
    pub map: Affine,
}

/// The objects of a layer that have one name and mean the same.
pub(super) struct ObjectKind {
    pub name: String,
    pub traits: Traits,
    pub count: usize,
    /// In the layer's pixels, each with the id of its object.
    pub outlines: Vec<(u32, Shape)>,
    pub picture: Option<Picture>,
    pub gaps: Gaps,
}

/// What the codes in a sheet's cells stand for.
pub(super) enum Legend {
    /// Ids with Tiled's flip flags; 0 is empty.
    Tiles(Rc<Tilesets>),
    /// LDtk's IntGrid values; 0 is empty.
    IntGrid(Rc<Tilesets>),
    Csv(csv::Codes),
    /// Unicode code points.
    Art {
        walls: String,
    },
    /// The sheet has no cells, and a code is an index into this list.
    Objects(Vec<ObjectKind>),
}

impl Legend {
    /// `read_level`'s guess.
    pub fn is_solid(&self, code: u32) -> bool {
        match self {
            Self::Tiles(_) | Self::IntGrid(_) => code != 0,
            Self::Csv(codes) => codes.is_solid(code),
            Self::Art { walls } => walls.chars().any(|wall| u32::from(wall) == code),
            Self::Objects(_) => false,
        }
    }

    /// A code without its flip flags.
    pub fn unflipped(&self, code: u32) -> u32 {
        if self.tilesets().is_some() { code & ID_MASK } else { code }
    }

    pub fn tilesets(&self) -> Option<&Tilesets> {
        match self {
            Self::Tiles(tilesets) | Self::IntGrid(tilesets) => Some(tilesets),
            _ => None,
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
        Self {
            layer,
            legend,
            hidden: false,
            opacity: 1.0,
            group: None,
            world: None,
            guess: None,
            traits: Traits::default(),
            sprites: Vec::new(),
        }
    }

    /// The tile that a code stands for, in a sheet that has tilesets.
    pub fn tile(&self, code: u32) -> Option<Used> {
        self.legend.tilesets().filter(|_| code & ID_MASK != 0)?.find(code)
    }

    /// Call only once the budget has accepted every layer.
    pub fn allocate(&mut self) -> &mut [u32] {
        self.layer.cells = vec![0; self.layer.size[0] * self.layer.size[1]];
        &mut self.layer.cells
    }

    pub fn into_guessed(mut self) -> Layer {
        if self.legend.tilesets().is_none() {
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

/// Names an object in a message. Old maps give them no ids.
pub(super) fn object_place(id: u32, layer: &str) -> String {
    let object = if id == 0 { "an object".to_owned() } else { format!("object {id}") };
    format!("{object} in the layer {}", quoted(layer))
}
