//! Tiled's objects and LDtk's entities, as a game reads them.

use serde_json::{Map, Value};

use super::conventions::Words;

pub(super) type Properties = Map<String, Value>;

/// One of Tiled's objects or LDtk's entities.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct LevelObject {
    /// Its name, or an entity's identifier.
    pub name: String,
    /// Its class, or else its tile's; or an entity's identifier.
    #[serde(rename = "type")]
    pub class: String,
    /// The name of its layer, without the groups.
    pub layer: String,
    /// Its top left corner in the level's pixels, with its layer's offset. For a polygon or a
    /// polyline, it is the point that the vertices count from.
    pub position: [f64; 2],
    /// Its width and height, which are 0 for a point, a polygon or a polyline.
    pub size: [f64; 2],
    /// In degrees, clockwise about `position`.
    pub rotation: f64,
    /// Its properties or fields, with those of its template and its tile.
    pub properties: Map<String, Value>,
}

const PLAYER: &str = "player hero";
const START: &str = "spawn start spawnpoint playerstart playerspawn";

/// How surely a name or a class, as a whole, means the player's spawn: 0, 1 or 2.
pub(super) fn spawn_rank(name: &str) -> u8 {
    let words = Words::of(name);
    if !words.are_all_in(&format!("{PLAYER} {START} point position")) {
        0
    } else if words.include(PLAYER) {
        2
    } else {
        words.include(START).into()
    }
}

impl LevelObject {
    /// The same for an object. A "spawn" counts only if its other name does not give it to an enemy.
    pub(super) fn spawn_rank(&self) -> u8 {
        let ranks = [&self.name, &self.class].map(|name| (spawn_rank(name), name.is_empty()));
        let is_anothers = ranks.contains(&(0, false));
        let best = ranks[0].0.max(ranks[1].0);
        if best == 1 && is_anothers { 0 } else { best }
    }
}
