//! A layer as the file has it, before anyone decides which of its values are solid.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::conventions::{Topic, Traits};
use super::error::quoted;
use super::evidence::Thing;
use super::files::Gaps;
use super::number::ID_MASK;
use super::objects::LevelObject;
use super::outline::{self, Affine};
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
    /// What was assumed, in sentences, where the format has no rule.
    pub assumed: Option<String>,
    /// What the layer's properties, class and name say, and then those of its groups.
    pub traits: Traits,
    pub has_parallax: bool,
    pub holds_entities: bool,
    pub objects: Vec<LevelObject>,
    /// Its art, where that is not one picture to a cell.
    pub sprites: Vec<Sprite>,
}

/// A picture, and the map from its pixels to the layer's.
pub(super) struct Sprite {
    pub picture: Picture,
    pub map: Affine,
}

/// What objects without a name, a class or a tile are called.
pub(super) const UNNAMED: &str = "unnamed";

/// The objects of a layer that have one name and mean the same.
#[derive(Default)]
pub(super) struct ObjectKind {
    pub name: String,
    pub thing: Thing,
    pub count: usize,
    /// In the layer's pixels, each with the id of its object.
    pub outlines: Vec<(u32, Shape)>,
    pub picture: Option<Picture>,
    pub gaps: Gaps,
}

/// Sorts a layer's objects into kinds.
#[derive(Default)]
pub(super) struct Kinds {
    pub list: Vec<ObjectKind>,
    places: BTreeMap<(String, Meaning), usize>,
}

type Meaning = (Option<bool>, Option<bool>, Option<Topic>, bool);

impl Kinds {
    /// Counts one more object, and gives its kind.
    pub fn count(&mut self, name: &str, thing: Thing) -> &mut ObjectKind {
        let said = thing.said();
        let key = (name.to_owned(), (said.collides, said.one_way, said.topic, thing.is_drawn));
        let place = *self.places.entry(key).or_insert(self.list.len());
        if place == self.list.len() {
            self.list.push(ObjectKind { name: name.to_owned(), thing, ..ObjectKind::default() });
        }
        self.list[place].count += 1;
        self.list[place].thing.is_point &= thing.is_point;
        &mut self.list[place]
    }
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
        platform: Option<char>,
        /// Whether `/` and `\` are slopes.
        has_slopes: bool,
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
            Self::Art { walls, .. } => walls.chars().any(|wall| u32::from(wall) == code),
            Self::Objects(_) => false,
        }
    }

    /// What a mark says, if it is a drawing's slope.
    pub fn slope(&self, code: u32) -> Option<Traits> {
        match (self, char::from_u32(code)?) {
            (Self::Art { has_slopes: true, .. }, '/') => Some(Traits::named("slope left")),
            (Self::Art { has_slopes: true, .. }, '\\') => Some(Traits::named("slope right")),
            _ => None,
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Csv(_) | Self::Art { .. })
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
            assumed: None,
            has_parallax: false,
            holds_entities: false,
            objects: Vec::new(),
            traits: Traits::default(),
            sprites: Vec::new(),
        }
    }

    /// Its name after those of the Tiled groups around it, such as `World / Walls`.
    pub fn path(&self) -> String {
        self.group.as_ref().map_or(String::new(), |group| format!("{group} / ")) + &self.layer.name
    }

    /// The tile that a code stands for, in a sheet that has tilesets.
    pub fn tile(&self, code: u32) -> Option<Used> {
        self.legend.tilesets().filter(|_| code & ID_MASK != 0)?.find(code)
    }

    /// The shapes that the file gives a code, in tile units.
    pub fn shapes_of(&self, code: u32) -> Vec<Shape> {
        let Some(used) = self.tile(code) else {
            return Vec::from_iter(self.legend.slope(code).and_then(|it| it.slope([1.0; 2])));
        };
        let (cell, map) = (self.layer.tile_size, used.in_cell(self.layer.tile_size));
        let in_units = |vertex| [0, 1].map(|axis| map.apply(vertex)[axis] / cell[axis]);
        let drawn = used.outlines().iter().map(|outline| outline::mapped(outline, in_units));
        drawn.chain(used.traits().blocked_sides().map(outline::side)).collect()
    }

    /// Call only once the budget has accepted every layer.
    pub fn allocate(&mut self) -> &mut [u32] {
        self.layer.cells = vec![0; self.layer.size[0] * self.layer.size[1]];
        &mut self.layer.cells
    }

    pub fn into_guessed(mut self) -> Layer {
        if self.legend.tilesets().is_none() {
            let guess = |code| if self.legend.is_solid(code) { code } else { 0 };
            // Nearly all codes are small, and a table has no branch to mispredict.
            let small: Vec<u32> = (0..256).map(guess).collect();
            for cell in &mut self.layer.cells {
                *cell = small.get(*cell as usize).copied().unwrap_or_else(|| guess(*cell));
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
