//! What games mean by their names and properties. Neither Tiled nor LDtk says what is solid.

use serde_json::{Map, Value};

use super::number;
use super::outline::Point;
use super::roles::Role;
use crate::Face;
use crate::terrain::Shape;

/// These say that something stops a body.
const BLOCKING: &str = "solid blocked blocker blocking impassable";
/// So do these, unless it is sensed: "kill-collision" is only the shape of a hazard.
const COLLIDING: &str = "collide collision collider collidable colliding";
const DENYING: &str = "no non not ignore disable";
const ONE_WAY: [&str; 4] = ["oneway", "jumpthr", "semisolid", "passthr"];
/// The first row that has one of a name's words is its topic, so a "coin block" is a wall.
const TOPICS: [(Topic, &str); 8] = [
    (Topic::Scenery, "background bg decor decoration shadow sky air empty camera"),
    (Topic::Hazard, "hazard spike lava kill death deadly damage hurt danger"),
    (Topic::Wall, "wall block brick platform obstacle terrain"),
    (Topic::Water, "water liquid swim"),
    (Topic::Ladder, "ladder rope climbable"),
    (Topic::Sensor, "sensor trigger"),
    (Topic::Pickup, "coin gem collectable collectible pickup checkpoint exit portal"),
    (Topic::Ground, "ground floor"),
];
const SIDES: [(&str, Face); 4] =
    [("left", Face::NegX), ("right", Face::PosX), ("up", Face::NegY), ("down", Face::PosY)];

/// What a name is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Scenery,
    Wall,
    /// Solid in a view from the side, and walked on in a view from above.
    Ground,
    Water,
    Ladder,
    Hazard,
    Sensor,
    Pickup,
}

/// What the names and properties of a tile, object or layer say about its collisions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Traits {
    pub collides: Option<bool>,
    pub one_way: Option<bool>,
    pub topic: Option<Topic>,
    /// For each of `SIDES`, whether it cannot be entered from there.
    blocked: [bool; 4],
    /// A slope's left and right end.
    slope: [Option<Height>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Height {
    AboveBottom(f64),
    BelowTop(f64),
}

/// A name's words in lower case: "OneWay_top2" has "one", "way" and "top".
pub(super) struct Words(Vec<String>);

fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| word == listed || word.strip_suffix('s') == Some(listed))
}

impl Words {
    pub fn of(name: &str) -> Self {
        let (mut spaced, mut previous) = (String::new(), ' ');
        for letter in super::text::start(name, 100).chars() {
            if letter.is_uppercase() && previous.is_lowercase() {
                spaced.push(' ');
            }
            spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
            previous = letter;
        }
        // So that "nonblocking" has the word that denies it.
        let spaced = format!(" {spaced}").replace(" non", " non ");
        Self(spaced.split_whitespace().map(str::to_owned).collect())
    }

    /// Whether one is in `list`, in the singular or the plural.
    pub fn include(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_listed(word, list))
    }

    pub fn are_all_in(&self, list: &str) -> bool {
        self.0.iter().all(|word| is_listed(word, list))
    }

    fn say_one_way(&self) -> bool {
        let joined = self.0.concat();
        ONE_WAY.iter().any(|word| joined.contains(word))
    }

    fn say_collides(&self) -> bool {
        self.include(BLOCKING) || self.include(COLLIDING)
    }

    fn topic(&self) -> Option<Topic> {
        let row = TOPICS.iter().find(|(_, list)| self.include(list));
        // In "water_nonblocking", it is not the water that is denied.
        row.map(|(topic, _)| *topic).filter(|_| !self.include(DENYING) || self.say_collides())
    }
}

impl Traits {
    /// From a name that its author chose for a kind of thing: a class, a tag or a layer's name.
    pub fn named(name: &str) -> Self {
        let words = Words::of(name);
        let one_way = words.say_one_way().then_some(true);
        let mut traits = Self { one_way, topic: words.topic(), ..Self::default() };
        let blocks = words.include(BLOCKING) && one_way.is_none();
        if blocks || words.include(COLLIDING) && !traits.is_special() {
            traits.collides = Some(!words.include(DENYING));
        }
        // A slope is called after the way that it looks, as in LDtk's samples.
        if words.include("slope ramp") && words.include("left") != words.include("right") {
            traits.slope = [Some(Height::AboveBottom(0.0)), Some(Height::BelowTop(0.0))];
            traits.slope.rotate_left(usize::from(words.include("right")));
        }
        traits
    }

    /// From an object's name, which may be anything. It counts only as a whole, so that a
    /// "water tower" is no water.
    pub fn wholly_named(name: &str) -> Self {
        let topics = TOPICS.map(|(_, list)| list).join(" ");
        let known =
            format!("{topics} {BLOCKING} {COLLIDING} one way oneway jump through semisolid");
        if Words::of(name).are_all_in(&known) { Self::named(name) } else { Self::default() }
    }

    pub fn of_properties(properties: &Map<String, Value>) -> Self {
        let mut traits = Self::default();
        for (name, value) in properties {
            match value {
                Value::Object(members) => traits = traits.or(Self::of_properties(members)),
                Value::String(text) => traits.add_property(name, text.trim()),
                Value::Bool(_) | Value::Number(_) => traits.add_property(name, &value.to_string()),
                Value::Null | Value::Array(_) => {}
            }
        }
        traits
    }

    fn add_property(&mut self, name: &str, value: &str) {
        let words = Words::of(name);
        let truth = match value.to_ascii_lowercase().as_str() {
            "true" | "1" | "yes" => Some(true),
            "false" | "0" | "no" => Some(false),
            // A bare mark, unlike a "collision group" that was left blank.
            "" if words.0.len() == 1 || words.say_one_way() => Some(true),
            _ => None,
        };
        let number = number::parse(value);
        let side = SIDES.iter().position(|(side, _)| words.include(side));
        match words.0.concat().as_str() {
            "lefttop" => self.slope[0] = number.map(Height::AboveBottom),
            "righttop" => self.slope[1] = number.map(Height::AboveBottom),
            "nezslopetopleft" => self.slope[0] = number.map(Height::BelowTop),
            "nezslopetopright" => self.slope[1] = number.map(Height::BelowTop),
            "enterfrom" => self.blocked = SIDES.map(|(side, _)| !value.contains(side)),
            "type" | "kind" | "collision" if truth.is_none() => *self = self.or(Self::named(value)),
            _ if truth.is_none() => {}
            _ if words.say_one_way() => self.one_way = truth,
            _ if words.say_collides() => match side {
                Some(side) => self.blocked[side] = truth == Some(true),
                None => self.collides = truth.map(|truth| truth != words.include(DENYING)),
            },
            "walkable" | "passable" => self.collides = truth.map(|truth| !truth),
            "wall" | "iswall" => self.collides = truth,
            _ if truth == Some(true) => self.topic = self.topic.or(words.topic()),
            _ => {}
        }
    }

    /// With `other`, which is said less closely of the thing, filling in what this leaves open.
    pub fn or(self, other: Self) -> Self {
        Self {
            // Ladders in a group of collision layers are still no walls.
            collides: self.collides.or(other.collides.filter(|_| !self.is_special())),
            one_way: self.one_way.or(other.one_way),
            topic: self.topic.or(other.topic),
            blocked: if self.blocked.contains(&true) { self.blocked } else { other.blocked },
            slope: if self.is_slope() { self.slope } else { other.slope },
        }
    }

    /// Its role, if it is something that a game senses.
    pub fn sensed(&self) -> Option<Role> {
        match self.topic? {
            Topic::Water => Some(Role::Water),
            Topic::Ladder => Some(Role::Ladder),
            Topic::Hazard => Some(Role::Hazard),
            Topic::Sensor | Topic::Pickup => Some(Role::Sensor),
            Topic::Scenery | Topic::Wall | Topic::Ground => None,
        }
    }

    /// The collision layer on which it is sensed, or 0.
    pub fn mask(&self) -> u32 {
        self.sensed().map_or(0, |role| role.mask())
    }

    /// Whether it is sensed or one-way, and so no plain wall.
    pub fn is_special(&self) -> bool {
        self.sensed().is_some() || self.one_way == Some(true)
    }

    pub fn is_about_collisions(&self) -> bool {
        self.collides == Some(true)
            || self.is_special()
            || self.is_slope()
            || self.topic == Some(Topic::Wall)
    }

    pub fn is_slope(&self) -> bool {
        self.slope.iter().all(Option::is_some)
    }

    /// The ground under a slope, in a tile of this size.
    pub fn slope(&self, [width, height]: Point) -> Option<Shape> {
        let [left, right] = [self.slope[0]?, self.slope[1]?].map(|end| match end {
            Height::AboveBottom(rise) => height - rise,
            Height::BelowTop(drop) => drop,
        });
        let mut points = vec![[0.0, left], [0.0, height], [width, height], [width, right]];
        points.dedup();
        Some(Shape::polygon(points))
    }

    /// The sides that cannot be entered, unless the whole tile collides.
    pub fn blocked_sides(&self) -> impl Iterator<Item = Face> {
        let partly = self.collides != Some(true);
        let sides = SIDES.into_iter().zip(self.blocked);
        sides.filter(move |(_, blocked)| *blocked && partly).map(|((_, face), _)| face)
    }
}
