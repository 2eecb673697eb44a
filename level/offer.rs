//! Which of a level's layers most likely hold its walls.

use std::collections::BTreeMap;

use super::conventions::Stuff;
use super::inspect::{InspectedLayer, LevelEntry};
use super::roles::Role;
use super::sheet::Legend;

/// Why a layer is offered, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reason {
    /// It has nothing solid.
    None,
    /// It has objects of any kind, is all solid, or is said to be decoration.
    Unlikely,
    HasSolids,
    NamedLikeGround,
    NamedLikeWalls,
    // All the layers that share one of these reasons are offered together.
    TilesCollide,
    NamedCollisions,
    IntGridNamedCollisions,
    PropertySolid,
}

pub(super) fn levels(layers: &[InspectedLayer]) -> Vec<LevelEntry> {
    let (mut levels, mut indices) = (Vec::new(), BTreeMap::new());
    for (index, InspectedLayer { sheet, .. }) in layers.iter().enumerate() {
        let parts: Vec<&str> =
            [&sheet.world, &sheet.layer.level].into_iter().flatten().map(String::as_str).collect();
        let name = parts.join(" / ");
        let at = *indices.entry(name.clone()).or_insert(levels.len());
        if at == levels.len() {
            levels.push(LevelEntry { name, layers: Vec::new(), offer: Vec::new() });
        }
        levels[at].layers.push(index);
    }
    for level in &mut levels {
        level.offer = offer(layers, &level.layers);
    }
    levels
}

/// The first level that has something solid.
pub(super) fn first_level(levels: &[LevelEntry], layers: &[InspectedLayer]) -> usize {
    let has_solids =
        |level: &LevelEntry| level.offer.iter().any(|index| solid_share(&layers[*index]) > 0.0);
    levels.iter().position(has_solids).unwrap_or(0)
}

fn offer(layers: &[InspectedLayer], level: &[usize]) -> Vec<usize> {
    let score = |index: &usize| (reason(&layers[*index]), solid_share(&layers[*index]), *index);
    let scores: Vec<_> =
        level.iter().filter(|index| !layers[**index].values.is_empty()).map(score).collect();
    let best = scores
        .iter()
        .reduce(|best, next| if (next.0, next.1) > (best.0, best.1) { next } else { best });
    let Some(&(strongest, _, fullest)) = best else { return Vec::new() };
    let is_offered = |(reason, _, index): &&(Reason, f64, usize)| {
        *index == fullest || *reason == strongest && strongest >= Reason::TilesCollide
    };
    scores.iter().filter(is_offered).map(|(.., index)| *index).collect()
}

fn solid_share(layer: &InspectedLayer) -> f64 {
    let solids =
        layer.values.iter().filter(|value| !matches!(value.role, Role::Empty | Role::Water));
    let count = solids.map(|value| value.count).sum::<usize>() + layer.unlisted;
    count as f64 / layer.sheet.layer.cells.len().max(count).max(1) as f64
}

fn reason(layer: &InspectedLayer) -> Reason {
    let (sheet, share) = (&layer.sheet, solid_share(layer));
    let name = sheet.layer.name.to_lowercase();
    let is_named = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let is_int_grid = matches!(sheet.legend, Legend::IntGrid(_));
    let collides = |code| {
        sheet
            .tile(code)
            .is_some_and(|used| used.traits().collides == Some(true) || !used.outlines().is_empty())
    };
    let said = layer.rules.layer;
    if share == 0.0 {
        Reason::None
    } else if sheet.traits.collides == Some(true) {
        Reason::PropertySolid
    } else if said.collides == Some(false) || said.stuff == Some(Stuff::Passable) {
        Reason::Unlikely
    } else if is_named(&["colli", "solid", "obstacle"]) {
        if is_int_grid { Reason::IntGridNamedCollisions } else { Reason::NamedCollisions }
    } else if !is_int_grid
        && layer.values.iter().any(|value| value.role != Role::Empty && collides(value.code))
    {
        Reason::TilesCollide
    } else if is_int_grid && share < 1.0
        || is_named(&["intgrid", "wall", "block", "platform"]) && (is_int_grid || share < 1.0)
    {
        Reason::NamedLikeWalls
    } else if layer.has_objects() && is_named(&["wall", "ground"])
        || share < 1.0 && is_named(&["ground", "terrain", "floor"])
    {
        Reason::NamedLikeGround
    } else if share < 1.0 {
        Reason::HasSolids
    } else {
        Reason::Unlikely
    }
}
