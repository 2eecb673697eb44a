//! What games mean by their names and properties. Neither Tiled nor LDtk says what is solid.

use super::number;
use super::outline::Point;
use crate::Face;
use crate::terrain::Shape;

const COLLIDING: &str = "solid collide collision collider collidable blocker blocking obstacle";
/// Beside one of these, a word like "coin" or "water" only describes a block.
const BLOCKS: &str = "wall block box brick rock stone ground floor platform";
const WATER: &str = "water liquid swim";
const PASSABLE: &str = "ladder rope vine climbable coin gem collectable collectible pickup item \
    spawn checkpoint trigger zone camera route air empty decor decoration shadow background \
    foreground bg";
const ONE_WAY: [&str; 4] = ["oneway", "jumpthr", "semisolid", "passthr"];
const SIDES: [(&str, Face); 4] =
    [("left", Face::NegX), ("right", Face::PosX), ("up", Face::NegY), ("down", Face::PosY)];

/// What a name says that a thing is, other than a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stuff {
    Water,
    Passable,
}

/// What the names and properties of a tile, object or layer say about its collisions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Traits {
    pub collides: Option<bool>,
    pub one_way: Option<bool>,
    pub stuff: Option<Stuff>,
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
        Self(spaced.split_whitespace().map(str::to_owned).collect())
    }

    /// Whether one is in `list`, in the singular or the plural.
    pub fn include(&self, list: &str) -> bool {
        let is = |word: &str, listed| word == listed || word.strip_suffix('s') == Some(listed);
        self.0.iter().any(|word| list.split(' ').any(|listed| is(word, listed)))
    }

    fn deny(&self) -> bool {
        self.include("no non not")
    }

    fn say_one_way(&self) -> bool {
        let joined = self.0.concat();
        ONE_WAY.iter().any(|word| joined.contains(word))
    }

    fn stuff(&self) -> Option<Stuff> {
        if self.include(BLOCKS) && !self.include("background bg shadow decor decoration") {
            None
        } else if self.include(WATER) {
            Some(Stuff::Water)
        } else {
            self.include(PASSABLE).then_some(Stuff::Passable)
        }
    }
}

impl Traits {
    /// From a class, a tag or a name.
    pub fn named(name: &str) -> Self {
        let words = Words::of(name);
        let one_way = words.say_one_way().then_some(true);
        let mut traits = Self { one_way, stuff: words.stuff(), ..Self::default() };
        if words.include(COLLIDING) && one_way.is_none() && traits.stuff.is_none() {
            traits.collides = Some(!words.deny());
        }
        // A slope is called after the way that it looks, as in LDtk's samples.
        if words.include("slope ramp") && words.include("left") != words.include("right") {
            traits.slope = [Some(Height::AboveBottom(0.0)), Some(Height::BelowTop(0.0))];
            traits.slope.rotate_left(usize::from(words.include("right")));
        }
        traits
    }

    pub fn add_property(&mut self, name: &str, value: &str) {
        let words = Words::of(name);
        let truth = match value.trim().to_ascii_lowercase().as_str() {
            "true" | "1" | "yes" => Some(true),
            "false" | "0" | "no" => Some(false),
            _ => None,
        };
        let number = number::parse(value.trim());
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
            _ if words.include(COLLIDING) => match side {
                Some(side) => self.blocked[side] = truth == Some(true),
                None => self.collides = truth.map(|truth| truth != words.deny()),
            },
            "walkable" | "passable" => self.collides = truth.map(|truth| !truth),
            _ if truth == Some(true) => self.stuff = self.stuff.or(words.stuff()),
            _ => {}
        }
    }

    /// With `other` filling in what this leaves open.
    pub fn or(self, other: Self) -> Self {
        Self {
            collides: self.collides.or(other.collides),
            one_way: self.one_way.or(other.one_way),
            stuff: self.stuff.or(other.stuff),
            blocked: if self.blocked.contains(&true) { self.blocked } else { other.blocked },
            slope: if self.is_slope() { self.slope } else { other.slope },
        }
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
