//! Proposes simpler versions of a failing case.
//!
//! The search tries them in order, keeps the first that still fails in the same way, and asks again
//! from there. Every proposal has a strictly lower [`Cost`] than the case before, so this ends.

mod boxes;
mod ends;
mod tiles;

use crate::case::{Case, Point, TileCase};
use crate::tolerance::Precision;
use crate::trial::Trial;

/// What makes a case hard to read, weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    frames: usize,
    solids: usize,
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

fn cost(case: &Case, precision: Precision) -> Cost {
    let tiles = match case {
        Case::Tiles(tiles) => Some(tiles),
        Case::Segments { .. } => None,
    };
    let solids = tiles.map(TileCase::listed_solids).unwrap_or_default();
    let mut numbers: Vec<Point> = case.ends();
    let (roughness, plain_tile) = match tiles {
        Some(case @ TileCase { body: Some(body), .. }) => {
            // A smaller box is worth larger coordinates.
            numbers.extend([body.low, body.high.map(|x| 3.0 * x)]);
            (boxes::roughness(case, *body, precision), boxes::PLAIN_TILE)
        }
        _ => (ends::roughness(case, precision), [1.0; 2]),
    };
    let cells = solids.as_flattened().iter().map(|&k| f64::from(k));
    let all = numbers.as_flattened().iter().copied().chain(cells);
    Cost {
        frames: tiles.map_or(1, TileCase::frame_count),
        solids: solids.len(),
        has_odd_tile_size: tiles.is_some_and(|case| case.tile != plain_tile),
        roughness,
        size: (all.map(|x| x.max(-3.0 * x)).sum::<f64>() * 4.0) as u64,
    }
}

/// Cases that are simpler than the one that this trial failed, simplest first.
pub fn simpler(failed: &Trial, precision: Precision) -> Vec<Case> {
    let case = &failed.case;
    let mut proposals = match case {
        Case::Tiles(run @ TileCase { body: Some(body), .. }) => {
            boxes::variants(run, *body, &failed.frames).into_iter().map(Case::Tiles).collect()
        }
        _ => ends::variants(case),
    };
    if let Case::Tiles(case) = case {
        proposals.extend(tiles::with_fewer_solids(case).into_iter().map(Case::Tiles));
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
