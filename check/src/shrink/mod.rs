//! Proposes simpler versions of a failing case.
//!
//! The search tries them in order, keeps the first that still fails in the same way, and asks again
//! from there. Every proposal has a strictly lower [`Cost`] than the case before, so this ends.

mod boxes;
mod ends;
mod tiles;

use crate::case::{Case, Point, TileCase};
use crate::terms::Terms;
use crate::tolerance::Precision;
use crate::trial::Trial;

/// What makes a case hard to read, weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    frames: usize,
    tiles: usize,
    has_odd_tile_size: bool,
    /// Grows with the digits in the case's numbers.
    roughness: u32,
    /// Grows with their magnitudes, and faster for negative ones.
    size: u64,
}

fn to_multiple(x: f64, per_unit: f64) -> f64 {
    (x * per_unit).round() / per_unit
}

/// How many decimals it takes to write `x`.
fn decimals(x: f64, precision: Precision) -> u32 {
    (0..17)
        .find(|&digits| precision.round(to_multiple(x, 10f64.powi(digits as i32))) == x)
        .unwrap_or(17)
}

fn cost<const D: usize>(case: &Case<D>, precision: Precision) -> Cost {
    let tiles = case.on_tiles();
    let cells: Vec<_> = tiles.iter().flat_map(|case| case.tiles()).map(|(cell, _)| cell).collect();
    let mut numbers: Vec<Point<D>> = case.ends();
    let (roughness, plain_tile) = match tiles {
        Some(case @ TileCase { body: Some(body), .. }) => {
            // A smaller box is worth larger coordinates.
            numbers.extend([body.low, body.high.map(|x| 3.0 * x)]);
            (boxes::roughness(case, precision), boxes::plain_tile())
        }
        _ => (ends::roughness(case, precision), [1.0; D]),
    };
    let indices = cells.as_flattened().iter().map(|&k| f64::from(k));
    let all = numbers.as_flattened().iter().copied().chain(indices);
    Cost {
        frames: tiles.map_or(1, TileCase::frame_count),
        tiles: cells.len(),
        has_odd_tile_size: tiles.is_some_and(|case| case.tile != plain_tile),
        roughness,
        size: (all.map(|x| x.max(-3.0 * x)).sum::<f64>() * 4.0) as u64,
    }
}

/// Cases that are simpler than the one that this trial failed, simplest first.
pub fn simpler<const D: usize>(failed: &Trial<D>, terms: &Terms) -> Vec<Case<D>> {
    let (case, precision) = (&failed.case, terms.precision);
    let mut proposals = match case {
        Case::Tiles(run) if run.body.is_some() => {
            let variants = boxes::variants(run, &failed.frames, terms);
            variants.into_iter().map(Case::Tiles).collect()
        }
        _ => ends::variants(case),
    };
    if let Case::Tiles(case) = case {
        proposals.extend(tiles::with_fewer_tiles(case).into_iter().map(Case::Tiles));
        // A routine must not be given tiles that its game never has, or it may fail for that reason.
        let loose_ends = tiles::loose_ends(case);
        proposals.retain(|proposal: &Case<D>| {
            proposal.on_tiles().is_some_and(|simpler| {
                (terms.tile_size.is_none() || simpler.tile == case.tile)
                    && tiles::loose_ends(simpler) <= loose_ends
            })
        });
    }
    let limit = cost(case, precision);
    let mut found: Vec<_> = (proposals.into_iter())
        .map(|proposal| proposal.rounded(precision))
        .map(|proposal| (cost(&proposal, precision), proposal))
        .filter(|(cost, _)| *cost < limit)
        .collect();
    found.sort_by_key(|(cost, _)| *cost);
    found.dedup();
    found.into_iter().map(|(_, proposal)| proposal).collect()
}
