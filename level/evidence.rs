//! What the file says of one layer, and of each of the things in it.

use super::conventions::{Topic, Traits};
use super::roles::Role;
use super::sheet::{Legend, Sheet};

/// What the file says of a tile, a value or a kind of object.
#[derive(Clone, Copy, Default)]
pub(super) struct Thing {
    /// It is the format's empty cell.
    pub is_blank: bool,
    /// What its properties, class or tags state.
    pub traits: Traits,
    /// What an object's own name suggests.
    pub name: Traits,
    /// Its tile has collision shapes.
    pub is_drawn: bool,
    /// It is an object without a size, which marks a place.
    pub is_point: bool,
    /// It is an object with a class that does not call it a wall.
    pub has_other_class: bool,
    /// Its tileset was not given.
    pub is_unknown: bool,
    /// Its tileset marks its solid tiles, which implies that the others are not.
    pub is_among_marked: bool,
}

impl Thing {
    pub fn of(sheet: &Sheet, code: u32) -> Self {
        let blank = Self { is_blank: true, ..Self::default() };
        let stating = |traits| Self { traits, ..Self::default() };
        if let Some(traits) = sheet.legend.slope(code) {
            return Self { is_drawn: true, ..stating(traits) };
        }
        match (&sheet.legend, sheet.tile(code)) {
            (Legend::Objects(kinds), _) => {
                kinds.get(code as usize).map_or(blank, |kind| kind.thing)
            }
            (legend, Some(used)) => Self {
                is_drawn: !used.outlines().is_empty(),
                is_unknown: used.is_unknown(),
                is_among_marked: used.set.marks_solids && matches!(legend, Legend::Tiles(_)),
                ..stating(used.traits())
            },
            (Legend::Art { platform, .. }, _) if platform.map(u32::from) == Some(code) => {
                stating(Traits::named("one-way"))
            }
            (legend, _) if !legend.is_solid(code) => blank,
            (Legend::Csv(codes), _) => stating(Traits::named(&codes.label(code))),
            _ => Self::default(),
        }
    }

    /// All that is said of it.
    pub fn said(&self) -> Traits {
        self.traits.or(self.name)
    }

    /// Whether it is stated to stop a body, by a property or a drawn shape. A slope that only has a
    /// name or two heights is left out, because it says nothing of the ground beside it.
    pub fn is_marked(&self) -> bool {
        let said = self.said();
        let has_shape = self.is_drawn && !said.is_slope() && said.sensed().is_none();
        let is_solid = said.collides.unwrap_or(has_shape) && said.topic != Some(Topic::Sensor);
        is_solid || said.blocked_sides().next().is_some()
    }

    /// The role that follows from what is said of it and of its `layer`, with the reason.
    pub fn role(&self, layer: Traits) -> Option<(Role, &'static str)> {
        const OWN: &str = "its properties, class or name say so";
        const LAYERS: &str = "its layer says so";
        let said = self.said();
        let solid = if self.is_drawn { Role::Drawn } else { Role::Solid };
        let sensed_layer = layer.sensed().filter(|_| layer.collides != Some(true));
        Some(match (said.collides, said.sensed(), sensed_layer) {
            _ if self.is_blank => (Role::Empty, "it is read as an empty cell"),
            _ if said.blocked_sides().next().is_some() => (Role::Drawn, OWN),
            // Physics engines make a sensor from something that collides.
            _ if said.topic == Some(Topic::Sensor) => (Role::Sensor, OWN),
            _ if said.one_way == Some(true) => (Role::OneWay, OWN),
            (None | Some(false), Some(sensed), _) => (sensed, OWN),
            (None | Some(false), None, Some(sensed)) => (sensed, LAYERS),
            (Some(false), ..) => (Role::Empty, OWN),
            _ if layer.one_way == Some(true) => (Role::OneWay, LAYERS),
            (Some(true), ..) => (solid, OWN),
            _ if self.is_drawn => (Role::Drawn, "it has a collision shape"),
            _ if said.topic == Some(Topic::Scenery) => (Role::Empty, OWN),
            _ => return None,
        })
    }
}

/// What speaks for or against a layer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Evidence {
    Nothing,
    Denied,
    Declared,
    Parallax,
    /// The whole layer is sensed or one-way.
    Special,
    Marked,
    Unmarked,
    Scenery,
    /// The file does not say.
    Open,
}

impl Evidence {
    /// `things` are the layer's, without the blank ones.
    pub fn of(sheet: &Sheet, things: &[Thing], is_filled: bool) -> Self {
        let layer = sheet.traits;
        let is_plain =
            |thing: &Thing| !thing.is_point && (thing.role(layer).is_none() || thing.is_drawn);
        if things.is_empty() {
            Self::Nothing
        } else if layer.collides == Some(true) {
            Self::Declared
        } else if layer.collides == Some(false) && !layer.is_special() {
            Self::Denied
        } else if sheet.has_parallax {
            Self::Parallax
        } else if layer.is_special() {
            Self::Special
        } else if things.iter().any(Thing::is_marked) {
            Self::Marked
        } else if things.iter().all(|thing| thing.is_among_marked || !is_plain(thing)) {
            Self::Unmarked
        } else if layer.topic == Some(Topic::Scenery)
            || sheet.holds_entities
            || is_filled && things.len() == 1 && sheet.legend.tilesets().is_some()
        {
            Self::Scenery
        } else {
            Self::Open
        }
    }

    pub fn reason(self) -> &'static str {
        match self {
            Self::Nothing => "it has no tiles and no shapes",
            Self::Denied => "it is said not to collide",
            Self::Declared => "its name, group or properties say that it collides",
            Self::Parallax => "it scrolls with parallax",
            Self::Special => "its name, group or properties say what it holds",
            Self::Marked => "it has things with a collision shape or property",
            Self::Unmarked => "nothing in it is marked as solid",
            Self::Scenery => "it holds a background, decoration or entities",
            Self::Open => "nothing says whether it collides",
        }
    }
}
