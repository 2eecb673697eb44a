//! What a tile or an object does to a body: the reader's guess, and the shapes that follow from it.

use super::conventions::{Stuff, Traits, Words};
use super::outline::{self, Affine, Point};
use super::sheet::Sheet;
use super::tileset::Used;
use crate::Face;
use crate::terrain::Shape;

const WATER_LAYER: u32 = 2;

/// What a value is made into.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// Nothing.
    Empty,
    /// A full tile, or an object that is solid from every side.
    Solid,
    /// The shapes that the file gives it.
    Drawn,
    /// A platform, which stops only what comes from above.
    OneWay,
    /// Its shapes, or its whole tile, on the water's collision layer.
    Water,
    /// These shapes, in tile units. They follow the tile's flips.
    Custom(Vec<Shape>),
}

/// How one layer is read.
pub(super) struct Rules {
    /// What the layer's own name and properties say.
    pub layer: Traits,
    /// Whether a tile of which nothing is said is solid. If this is `None`, its tileset decides.
    plain_is_solid: Option<bool>,
}

impl Rules {
    /// `used` are the layer's tiles, with how many cells hold each.
    pub fn of(sheet: &Sheet, used: &[(Used, usize)]) -> Self {
        let mut rules =
            Self { layer: sheet.traits.or(Traits::named(&sheet.layer.name)), plain_is_solid: None };
        let (mut shaped, mut plain, mut has_square) = (0, 0, false);
        for (tile, count) in used {
            if tile.outlines().is_empty() || tile.traits().is_slope() {
                plain += count;
            } else if rules.said_of(tile.traits()).is_none() {
                shaped += count;
                has_square |=
                    tile_shapes(tile, sheet.layer.tile_size).iter().any(outline::is_full_tile);
            }
        }
        // Some authors draw a shape on every solid tile, and others only on those that are no squares.
        let is_named_solid =
            rules.layer.collides == Some(true) || Words::of(&sheet.layer.name).include("platform");
        let draws_every_solid = !is_named_solid && (has_square || shaped * 4 > plain);
        if sheet.traits.collides == Some(true) {
            rules.plain_is_solid = Some(true);
        } else if draws_every_solid {
            rules.plain_is_solid = Some(false);
        }
        rules
    }

    /// The role that names and properties give a thing, whatever its shapes.
    fn said_of(&self, traits: Traits) -> Option<Role> {
        // Whoever picks the layer of coins or ladders is asking for their shapes.
        let stuff = match self.layer.stuff {
            Some(Stuff::Passable) => traits.stuff.filter(|stuff| *stuff == Stuff::Water),
            of_layer => traits.stuff.or(of_layer),
        };
        match (traits.collides, stuff) {
            _ if traits.one_way.or(self.layer.one_way) == Some(true) => Some(Role::OneWay),
            (Some(true), _) | (None, None) => None,
            (_, Some(Stuff::Water)) => Some(Role::Water),
            _ => Some(Role::Empty),
        }
    }

    pub fn for_object(&self, traits: Traits) -> Role {
        self.said_of(traits).unwrap_or(Role::Drawn)
    }

    pub fn for_tile(&self, used: &Used) -> Role {
        let traits = used.traits();
        if traits.blocked_sides().next().is_some() {
            Role::Drawn
        } else if let Some(role) = self.said_of(traits) {
            role
        } else if !used.outlines().is_empty() {
            Role::Drawn
        } else if traits.collides == Some(true)
            || used.is_unknown()
            || self.plain_tiles_are_solid(used)
        {
            Role::Solid
        } else {
            Role::Empty
        }
    }

    /// For a tile's name in a CSV file.
    pub fn for_word(&self, word: &str) -> Role {
        self.said_of(Traits::named(word)).unwrap_or(Role::Solid)
    }

    /// What was guessed about the layer's tiles, if anything was.
    pub fn describe(&self, used: &[(Used, usize)]) -> Option<String> {
        let tiles = || used.iter().map(|(tile, _)| tile);
        let is_plain = |tile: &&Used| {
            tile.outlines().is_empty() && tile.traits() == Traits::default() && !tile.is_unknown()
        };
        let has_plain =
            |solid| tiles().filter(is_plain).any(|tile| self.plain_tiles_are_solid(tile) == solid);
        let is_named =
            |tile: &Used| tile.traits().collides.is_none() && self.said_of(tile.traits()).is_some();
        let guesses = [
            (
                has_plain(false),
                "Tiles without a shape or a collision property are read as empty, because others have one.",
            ),
            (
                has_plain(true) && tiles().any(|tile| !tile.outlines().is_empty()),
                "Tiles without a shape are read as solid.",
            ),
            (
                tiles().any(is_named),
                "Some values are read as empty, water or one-way, by their names.",
            ),
        ];
        let made: Vec<&str> =
            guesses.into_iter().filter(|(made, _)| *made).map(|(_, guess)| guess).collect();
        (!made.is_empty()).then(|| made.join(" "))
    }

    fn plain_tiles_are_solid(&self, used: &Used) -> bool {
        self.plain_is_solid.unwrap_or(!used.set.marks_solids)
    }
}

/// The shapes that the file gives a tile, in tile units.
pub(super) fn tile_shapes(used: &Used, cell: Point) -> Vec<Shape> {
    let map = used.in_cell(cell);
    let in_units = |vertex| {
        let [x, y] = map.apply(vertex);
        [x / cell[0], y / cell[1]]
    };
    let drawn = used.outlines().iter().map(|outline| outline::mapped(outline, in_units));
    drawn.chain(used.traits().blocked_sides().map(outline::side)).collect()
}

impl Role {
    /// What becomes of one of the file's shapes.
    pub(super) fn recast(&self, shape: Shape) -> Option<Shape> {
        match self {
            Self::Empty => None,
            Self::Drawn | Self::Custom(_) => Some(shape),
            Self::Solid => Some(outline::facing(shape, None)),
            Self::OneWay => Some(shape.one_way(Face::NegY)),
            Self::Water => Some(outline::facing(shape, None).layers(WATER_LAYER)),
        }
    }

    /// The shapes of a cell that holds `code`, whose tile has the shapes `drawn`.
    pub(super) fn in_cell(&self, code: u32, drawn: Vec<Shape>) -> Vec<Shape> {
        let square = || vec![outline::rectangle([1.0; 2])];
        let shapes = match self {
            Self::Solid => square(),
            Self::Custom(shapes) => {
                let (flip, _) = Affine::IDENTITY.flipped(code, [1.0; 2]);
                shapes
                    .iter()
                    .map(|shape| outline::mapped(shape, |vertex| flip.apply(vertex)))
                    .collect()
            }
            _ if !drawn.is_empty() => drawn,
            Self::OneWay => vec![outline::side(Face::NegY)],
            _ => square(),
        };
        shapes.into_iter().filter_map(|shape| self.recast(shape)).collect()
    }
}
