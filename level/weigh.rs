//! Weighs the evidence: which layers of a level collide, and what each of their values becomes.
//!
//! What the author states comes first. Names decide only where they leave one reading. Otherwise
//! the verdict holds a question, beside the likeliest answer.
//!
//! It asks which layers collide where there are:
//!
//! - several candidates, or none but a background, a full layer or objects of several kinds;
//! - a layer named like walls beside one with marked tiles, or such an object layer beside any
//!   stated walls;
//! - tiles with a collision property in several layers, of which a game often uses one.
//!
//! It asks what values are where plain tiles lie beside partial shapes or a value named like a wall,
//! and where a layer made for collisions has an object named like water or a ladder, or a class that
//! only some of its objects have.

use std::collections::BTreeMap;

use super::LevelError;
use super::conventions::Topic;
use super::error::{Fault, Result, listed, quoted};
use super::evidence::{Evidence, Thing};
use super::inspect::{InspectedLayer, Inspection, LevelEntry, Value};
use super::roles::Role;
use super::sheet::{Legend, UNNAMED};

/// What the user has chosen. The evidence settles the rest.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// A level's name.
    pub level: Option<String>,
    /// The names of the layers to take.
    pub layers: Option<Vec<String>>,
    /// By a value's label or one of its keys, or by a layer's name for its unmarked values.
    pub roles: BTreeMap<String, Role>,
}

/// How one layer was read, and why.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct LayerReading {
    /// Its name, after those of its groups.
    pub name: String,
    /// Whether it is part of the terrain.
    pub taken: bool,
    /// Why it was taken or left.
    pub reason: &'static str,
    /// What each of its values became, if it was taken.
    pub values: Vec<ValueReading>,
    /// What was assumed about a CSV file or text art, in sentences.
    pub assumed: Option<String>,
}

/// What a tile, a value or a kind of object became, and why.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ValueReading {
    /// How the file or its editor calls it, such as `tile 7` or `2 ladder`.
    pub label: String,
    /// How many cells or objects hold it.
    pub count: usize,
    /// What it became.
    pub role: Role,
    /// Why.
    pub reason: &'static str,
}

/// What the evidence leaves open.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Question {
    /// In sentences, which name the candidates.
    pub text: String,
    /// The names of layers, or the labels of values.
    pub candidates: Vec<String>,
    /// The layer whose values are in doubt. Without it, the question is which layers collide.
    pub layer: Option<String>,
}

/// The reading of one level.
pub struct Verdict<'a> {
    /// The level that was read.
    pub level: &'a LevelEntry,
    /// For each of its layers. Where there is a question, this is the likeliest answer.
    pub readings: Vec<LayerReading>,
    /// The first thing that the user has to settle.
    pub question: Option<Question>,
}

/// The reason of a value that is in doubt.
const IN_DOUBT: &str = "nothing says whether it is solid";
pub(super) const CHOSEN: &str = "it was chosen";

impl Inspection {
    /// The one reading behind `read_terrain`, the page and the command.
    pub fn weigh(&self, choice: &Choice) -> Result<Verdict<'_>, LevelError> {
        let level = self.level_named(choice.level.as_deref())?;
        let layers: Vec<&InspectedLayer> = self.layers_of(level).collect();
        let (taken, mut question) = match &choice.layers {
            Some(names) => (named(&layers, names)?, None),
            None => choose_layers(&layers),
        };
        let company = Company::of(taken.keys().map(|index| layers[*index]));
        let is_named_alone = taken.len() == 1 && choice.layers.is_some();
        let mut readings = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            let mut reading = LayerReading {
                name: layer.name.clone(),
                taken: taken.contains_key(&index),
                reason: taken.get(&index).copied().unwrap_or(layer.evidence.reason()),
                values: Vec::new(),
                assumed: layer.sheet.assumed.clone(),
            };
            if reading.taken {
                let is_for_walls = is_named_alone || !layer.is_only_sensed(company);
                reading.values = read_values(layer, choice, is_for_walls);
                question = question.or_else(|| question_about_values(&reading));
            }
            readings.push(reading);
        }
        Ok(Verdict { level, readings, question })
    }

    fn level_named(&self, name: Option<&str>) -> Result<&LevelEntry> {
        let has_content = |level: &&LevelEntry| {
            self.layers_of(level).any(|layer| layer.is_open() || layer.states_walls())
        };
        let mut levels = self.levels.iter();
        let found = match name {
            Some(name) => levels.find(|level| level.name == name || level.own_name == name),
            None => levels.find(has_content).or(self.levels.first()),
        };
        let separate =
            self.missing_levels.iter().find(|(level, _)| name.is_none_or(|name| name == level));
        found.ok_or_else(|| match separate {
            Some((level, path)) => {
                let cause =
                    format!("The level is kept in a file of its own. Add {path} to the files");
                Fault::unsupported(cause).within("level", level)
            }
            None => {
                let names = self.levels.iter().map(|level| &level.name);
                not_found("level", name.unwrap_or_default(), names)
            }
        })
    }
}

/// The places of some of a level's layers, each with the reason for taking it.
type Taken = BTreeMap<usize, &'static str>;

/// What there is among some layers, by which each of the others is judged.
#[derive(Clone, Copy, Default)]
struct Company {
    has_stated: bool,
    has_declared: bool,
    has_int_grid: bool,
}

impl Company {
    fn of<'a>(layers: impl Iterator<Item = &'a InspectedLayer>) -> Self {
        layers.fold(Self::default(), |so_far, layer| Self {
            has_stated: so_far.has_stated || layer.states_walls(),
            has_declared: so_far.has_declared || layer.evidence == Evidence::Declared,
            has_int_grid: so_far.has_int_grid || layer.is_open() && layer.is_int_grid(),
        })
    }
}

fn choose_layers(layers: &[&InspectedLayer]) -> (Taken, Option<Question>) {
    let mut taken = Taken::new();
    for (index, layer) in layers.iter().enumerate() {
        match layer.evidence {
            Evidence::Nothing | Evidence::Denied | Evidence::Parallax => {}
            Evidence::Declared | Evidence::Marked | Evidence::Special => {
                taken.insert(index, layer.evidence.reason());
            }
            _ if layer.has_special_things() => {
                taken.insert(index, "it has things that are sensed or one-way");
            }
            _ => {}
        }
    }
    let company = Company::of(layers.iter().copied());
    let question = if company.has_stated {
        doubt_beside_statements(layers, company, &mut taken)
    } else {
        choose_by_names(layers, company, &mut taken)
    };
    (taken, question)
}

fn places(layers: &[&InspectedLayer], test: impl Fn(&InspectedLayer) -> bool) -> Vec<usize> {
    (0..layers.len()).filter(|index| test(layers[*index])).collect()
}

fn names(layers: &[&InspectedLayer], places: &[usize]) -> Vec<String> {
    places.iter().map(|index| layers[*index].name.clone()).collect()
}

/// For a level that states some of its walls, which are `taken` already.
fn doubt_beside_statements(
    layers: &[&InspectedLayer],
    company: Company,
    taken: &mut Taken,
) -> Option<Question> {
    let rivals = places(layers, |layer| layer.may_hold_walls(company));
    // A tile's property says that it can collide. In which layers it does is in the game's code.
    let sharing = places(layers, InspectedLayer::has_tiles_said_to_collide);
    let stated = places(layers, InspectedLayer::states_walls);
    let text = if !rivals.is_empty() {
        format!(
            "The file says that there are walls in {}, but not whether there are any in {}.",
            listed(&names(layers, &stated)),
            listed(&names(layers, &rivals))
        )
    } else if sharing.len() > 1 {
        format!(
            "Tiles that are marked as solid lie in {}, and the file does not say in which they count.",
            listed(&names(layers, &sharing))
        )
    } else {
        return None;
    };
    taken.extend(rivals.iter().map(|index| (*index, Evidence::Open.reason())));
    Some(Question { text, candidates: names(layers, &[stated, rivals].concat()), layer: None })
}

/// For a level that states none of its walls.
fn choose_by_names(
    layers: &[&InspectedLayer],
    company: Company,
    taken: &mut Taken,
) -> Option<Question> {
    let mut open = places(layers, |layer| layer.may_hold_walls(company));
    let is_named_walls = |index: &usize| {
        layers[*index].sheet.traits.topic == Some(Topic::Wall) && !layers[*index].is_filled
    };
    let reason = match open[..] {
        [] => None,
        _ if open.iter().all(is_named_walls) => Some("it is named like walls"),
        [only] if layers[only].could_be_all_walls() => Some("no other layer can hold the walls"),
        _ => None,
    };
    if let Some(reason) = reason {
        taken.extend(open.into_iter().map(|index| (index, reason)));
        return None;
    }
    if open.is_empty() {
        open = places(layers, InspectedLayer::has_plain_things);
    }
    let is_likely = |index: &usize| layers[*index].suggests_walls() && !layers[*index].is_filled;
    let mut likely: Vec<usize> = open.iter().copied().filter(is_likely).collect();
    if likely.is_empty() {
        likely.push(*open.first()?);
    }
    taken.extend(likely.into_iter().map(|index| (index, Evidence::Open.reason())));
    let candidates = names(layers, &open);
    let text = format!(
        "The file does not say which layers collide. The candidates are {}.",
        listed(&candidates)
    );
    Some(Question { text, candidates, layer: None })
}

/// A name that is one layer's full name means that layer. Otherwise it means all that have it.
fn named(layers: &[&InspectedLayer], names: &[String]) -> Result<Taken> {
    let mut taken = Taken::new();
    for name in names {
        let is_full_name = layers.iter().any(|layer| layer.name == *name);
        let is_meant = |index: &usize| {
            let InspectedLayer { name: full_name, sheet, .. } = layers[*index];
            full_name == name
                || !is_full_name && (sheet.layer.name == *name || sheet.path() == *name)
        };
        let meant: Vec<usize> = (0..layers.len()).filter(is_meant).collect();
        if meant.is_empty() {
            return Err(not_found("layer", name, layers.iter().map(|layer| &layer.name)));
        }
        taken.extend(meant.into_iter().map(|index| (index, CHOSEN)));
    }
    Ok(taken)
}

fn read_values(layer: &InspectedLayer, choice: &Choice, is_for_walls: bool) -> Vec<ValueReading> {
    let of_layer = [&layer.name, &layer.sheet.layer.name];
    let of_layer = of_layer.into_iter().find_map(|name| choice.roles.get(name));
    let unmarked = unmarked_role(layer, is_for_walls);
    let is_declared = layer.evidence == Evidence::Declared;
    let has_classless = layer.things().any(|thing| !thing.has_other_class);
    let read = |value: &Value| {
        let Value { label, keys, thing, .. } = value;
        let own = keys.iter().chain([label]).find_map(|key| choice.roles.get(key));
        let by_name = thing.role(layer.sheet.traits);
        let stated = Thing { name: Default::default(), ..*thing }.role(Default::default());
        let (role, reason) = match (own.or(of_layer.filter(|_| stated.is_none())), by_name) {
            (Some(role), _) => (role.clone(), CHOSEN),
            // Among collisions, "water" may be a pond to swim in or one to walk around.
            (_, Some((role, _))) if is_declared && stated.is_none() && role.mask() != 1 => {
                (role, IN_DOUBT)
            }
            (_, Some(said)) => said,
            // Whoever gave a class to only some of the walls meant something by it.
            _ if is_declared && thing.has_other_class && has_classless => (Role::Solid, IN_DOUBT),
            _ if thing.is_unknown && is_for_walls => {
                (Role::Solid, "a file that describes it is missing")
            }
            _ if unmarked.1 == IN_DOUBT && thing.said().topic == Some(Topic::Wall) => {
                (Role::Solid, "it is named like a wall")
            }
            _ => unmarked.clone(),
        };
        ValueReading { label: label.clone(), count: value.count, role, reason }
    };
    layer.values.iter().map(read).collect()
}

/// What becomes of the things of which the file says nothing.
fn unmarked_role(layer: &InspectedLayer, is_for_walls: bool) -> (Role, &'static str) {
    let is_marked = layer.evidence == Evidence::Marked;
    let is_named = matches!(layer.sheet.traits.topic, Some(Topic::Wall | Topic::Ground));
    let marks_all = layer.things().any(|thing| thing.is_among_marked);
    let has_named_walls = layer.things().any(|thing| thing.said().topic == Some(Topic::Wall));
    if layer.evidence == Evidence::Declared {
        (Role::Solid, "its layer collides")
    } else if layer.sheet.legend.is_text() {
        (Role::Solid, "it is read as a wall")
    } else if is_marked && (marks_all || layer.has_objects() && !is_named) {
        (Role::Empty, "others are marked as solid, and it is not")
    } else if is_marked || has_named_walls && is_for_walls {
        let is_likely = is_named && !(layer.has_objects() && has_named_walls);
        (if is_likely { Role::Solid } else { Role::Empty }, IN_DOUBT)
    } else if is_for_walls {
        (Role::Solid, "its layer holds the walls")
    } else {
        (Role::Empty, "the walls are in other layers")
    }
}

fn question_about_values(reading: &LayerReading) -> Option<Question> {
    let in_doubt = reading.values.iter().filter(|value| value.reason == IN_DOUBT);
    let candidates: Vec<String> = in_doubt.map(|value| value.label.clone()).collect();
    let text = format!(
        "In the layer {}, the file does not say whether {} {} solid.",
        quoted(&reading.name),
        listed(&candidates),
        if candidates.len() == 1 { "is" } else { "are" }
    );
    let layer = Some(reading.name.clone());
    (!candidates.is_empty()).then_some(Question { text, candidates, layer })
}

pub(super) fn not_found<'a>(
    what: &str,
    name: &str,
    known: impl Iterator<Item = &'a String>,
) -> Fault {
    let known: Vec<String> = known.filter(|name| !name.is_empty()).cloned().collect();
    let others = if known.is_empty() { "none with a name".to_owned() } else { listed(&known) };
    Fault::unsupported(format!("There is no {what} {}. The file has {others}", quoted(name)))
}

impl InspectedLayer {
    fn states_walls(&self) -> bool {
        matches!(self.evidence, Evidence::Declared | Evidence::Marked)
    }

    fn is_open(&self) -> bool {
        self.evidence == Evidence::Open
    }

    /// For a layer that states nothing.
    fn may_hold_walls(&self, company: Company) -> bool {
        if !self.is_open() {
            false
        } else if company.has_stated {
            // Beside a layer that is made for collisions, other tiles are art. Shapes never are.
            self.suggests_walls() && (!company.has_declared || self.has_objects())
        } else {
            // An IntGrid is made for a game's logic, and the tiles beside it are its art.
            self.is_int_grid() || !company.has_int_grid
        }
    }

    /// Whether it counts only for its sensed or one-way things, and its other things are no walls.
    fn is_only_sensed(&self, company: Company) -> bool {
        let has_bare_shapes = self.values.iter().any(|value| value.label == UNNAMED);
        let holds_actors = self.has_objects() && !self.suggests_walls() && !has_bare_shapes;
        let is_for_walls = self.states_walls() || self.may_hold_walls(company) && !holds_actors;
        self.has_special_things() && !is_for_walls
    }

    fn is_int_grid(&self) -> bool {
        matches!(self.sheet.legend, Legend::IntGrid(_))
    }

    fn has_special_things(&self) -> bool {
        self.things().any(|thing| thing.said().is_special())
    }

    fn has_plain_things(&self) -> bool {
        let is_plain = |thing: Thing| !thing.is_point && thing.role(self.sheet.traits).is_none();
        !self.sheet.holds_entities && self.things().any(is_plain)
    }

    fn has_tiles_said_to_collide(&self) -> bool {
        let has_tiles = !self.has_objects() || !self.sheet.sprites.is_empty();
        let collides = |thing: Thing| thing.traits.collides == Some(true);
        self.evidence == Evidence::Marked && has_tiles && self.things().any(collides)
    }

    fn suggests_walls(&self) -> bool {
        let mut topics =
            self.things().map(|thing| thing.said().topic).chain([self.sheet.traits.topic]);
        topics.any(|topic| matches!(topic, Some(Topic::Wall | Topic::Ground)))
    }

    /// Walls leave some cell free, and objects of several kinds are seldom all walls.
    fn could_be_all_walls(&self) -> bool {
        match self.sheet.legend {
            Legend::Csv(_) | Legend::Art { .. } => true,
            Legend::Objects(_) => self.values.len() == 1,
            Legend::Tiles(_) | Legend::IntGrid(_) => !self.is_filled,
        }
    }
}
