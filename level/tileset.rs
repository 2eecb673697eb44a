//! What the values in a layer stand for: their names, pictures and collision shapes.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::json;

use super::conventions::Traits;
use super::error::quoted;
use super::files::Gaps;
use super::number::ID_MASK;
use super::objects::Properties;
use super::outline::{self, Affine, Point};
use crate::terrain::Shape;

/// A rectangle of an image.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The image's path, counted from the level.
    pub image: Rc<str>,
    /// Its top left corner in the image.
    pub corner: Point,
    /// Zero stands for the whole image.
    pub size: Point,
}

#[derive(Default)]
pub(super) struct Tile {
    pub name: String,
    pub class: String,
    pub properties: Properties,
    pub traits: Traits,
    /// In the pixels of the tile's picture.
    pub outlines: Vec<Shape>,
    /// In a collection of images.
    pub picture: Option<Picture>,
    pub colour: Option<String>,
    pub gaps: Gaps,
}

/// An image that is cut into tiles.
pub(super) struct Atlas {
    pub image: Rc<str>,
    pub columns: u32,
    pub margin: f64,
    pub spacing: f64,
}

/// How people count a set's tiles.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Numbering {
    /// By Tiled's global ids.
    #[default]
    Global,
    Local,
    /// They are no tiles, but an IntGrid's values.
    Values,
}

#[derive(Default)]
pub(super) struct Tileset {
    pub name: String,
    /// The path of the file that holds it, if that is not the level's own.
    pub file: Option<String>,
    /// Whether that file was not given.
    pub is_missing: bool,
    pub numbering: Numbering,
    pub tile_size: Point,
    pub offset: Point,
    /// Whether its tiles are scaled to the map's cells.
    pub fits_grid: bool,
    pub keeps_aspect: bool,
    /// Where a tile object's position lies: `[0, 0]` is its bottom left, `[1, 1]` its top right.
    pub anchor: Point,
    pub atlas: Option<Atlas>,
    pub tiles: BTreeMap<u32, Tile>,
    /// Whether some tile is said to collide, or is drawn as a full square. Nobody does that
    /// unless the tiles without a mark are open.
    pub marks_solids: bool,
}

impl Tileset {
    pub fn add(&mut self, id: u32, mut tile: Tile) {
        let size = tile.picture.as_ref().map_or(self.tile_size, |picture| picture.size);
        let in_units = |shape| outline::mapped(shape, |[x, y]| [x / size[0], y / size[1]]);
        let is_square = tile.outlines.iter().any(|shape| outline::is_full_tile(&in_units(shape)));
        self.marks_solids |= tile.traits.collides.unwrap_or(is_square && !tile.traits.is_special());
        if tile.outlines.is_empty() {
            tile.outlines.extend(tile.traits.slope(size));
        }
        self.tiles.insert(id, tile);
    }
}

/// The tilesets of a map or layer, by their first ids.
#[derive(Default)]
pub(super) struct Tilesets(pub BTreeMap<u32, Rc<Tileset>>);

impl Tilesets {
    /// The tile that a cell's code stands for.
    pub fn find(&self, code: u32) -> Option<Used> {
        let (first, set) = self.0.range(..=code & ID_MASK).next_back()?;
        Some(Used { set: set.clone(), id: (code & ID_MASK) - first, code })
    }
}

/// A tile as a cell or an object uses it.
#[derive(Clone)]
pub(super) struct Used {
    pub set: Rc<Tileset>,
    pub id: u32,
    /// The global id with its flip flags.
    pub code: u32,
}

impl Used {
    pub fn tile(&self) -> Option<&Tile> {
        self.set.tiles.get(&self.id)
    }

    pub fn traits(&self) -> Traits {
        self.tile().map(|tile| tile.traits).unwrap_or_default()
    }

    pub fn outlines(&self) -> &[Shape] {
        self.tile().map_or(&[], |tile| &tile.outlines)
    }

    pub fn label(&self) -> String {
        let number = match self.set.numbering {
            Numbering::Global => format!("tile {}", self.code & ID_MASK),
            Numbering::Local => format!("tile {}", self.id),
            Numbering::Values => self.id.to_string(),
        };
        format!("{number} {}", self.tile().map_or("", |tile| &tile.name)).trim_end().to_owned()
    }

    /// What it goes by in other maps. The first is the same whether or not its tileset was given.
    pub fn keys(&self) -> Vec<String> {
        // IntGrids of different projects share their names and numbers, so the value's name counts.
        let is_value = self.set.numbering == Numbering::Values;
        let own = if is_value { self.label() } else { self.id.to_string() };
        let file = self.set.file.as_deref().filter(|_| self.set.numbering == Numbering::Global);
        let sets = [file.unwrap_or_default().trim_start_matches("../"), &self.set.name];
        sets.iter().filter(|set| !set.is_empty()).map(|set| json!([set, own]).to_string()).collect()
    }

    /// Whether its tileset, or the template of one of its shapes, was not given.
    pub fn is_unknown(&self) -> bool {
        self.set.is_missing || self.tile().is_some_and(|tile| !tile.gaps.missing.is_empty())
    }

    /// Adds what could not be read of this tile.
    pub fn report(&self, gaps: &mut Gaps) {
        self.tile().inspect(|tile| gaps.extend(&tile.gaps));
        self.set.file.as_ref().filter(|_| self.set.is_missing).inspect(|path| gaps.miss(path));
    }

    pub fn picture(&self) -> Option<Picture> {
        self.tile().and_then(|tile| tile.picture.clone()).or_else(|| {
            let Atlas { image, columns, margin, spacing } = self.set.atlas.as_ref()?;
            let (place, size) =
                ([self.id.checked_rem(*columns)?, self.id / columns], self.set.tile_size);
            let corner =
                [0, 1].map(|axis| margin + f64::from(place[axis]) * (size[axis] + spacing));
            Some(Picture { image: image.clone(), corner, size })
        })
    }

    /// The size of its picture, or `unknown` where the tileset gives none.
    pub fn size(&self, unknown: Point) -> Point {
        let own = self.tile().and_then(|tile| tile.picture.as_ref());
        let size = own.map_or(self.set.tile_size, |picture| picture.size);
        if size.iter().all(|side| *side > 0.0) { size } else { unknown }
    }

    /// From the picture's pixels to those of a cell, counted from the cell's top left.
    pub fn in_cell(&self, cell: Point) -> Affine {
        let size = self.size(cell);
        let room = if self.set.fits_grid { cell } else { size };
        // A tile that is larger than its cell stands on it in Tiled, and hangs from it in LDtk.
        let bottom = if self.set.numbering == Numbering::Local { room[1] } else { cell[1] };
        self.in_box(size, room).moved([0.0, bottom])
    }

    /// From a picture of `size` to a box of `room`, counted from the box's bottom left. Tiled gives
    /// a tile's shapes the same map: scale, flip, and then the offset, which is never flipped.
    pub fn in_box(&self, size: Point, room: Point) -> Affine {
        let mut scale = [room[0] / size[0], room[1] / size[1]];
        let mut margin = [0.0; 2];
        if self.set.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
            margin = [0, 1].map(|axis| (room[axis] - size[axis] * scale[axis]) / 2.0);
        }
        let (map, [_, height]) =
            Affine::IDENTITY.scaled(scale).moved(margin).flipped(self.code, room);
        let [x, y] = self.set.offset;
        map.moved([x * scale[0], y * scale[1] - height])
    }
}

/// Names a tile's shape in a message.
pub(super) fn tile_place(id: u32, tileset: &str) -> String {
    format!("a shape of tile {id} in the tileset {}", quoted(tileset))
}
