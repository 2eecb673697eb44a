//! What the page, the npm package and the tests need of a terrain beyond its public queries.

pub use super::moving::{Leg, LegKind, Surface};
pub use super::sweep::Passing;

use super::full_tiles::FullTiles;
use super::scene::Scene;
use super::sweep::{Part, passed_edges};
use super::{Filter, Move, MoveOptions, Shape, Source, Sweep, Terrain, TerrainError, fast, moving};
use crate::{Body, Error};

/// A one-way edge that let the body through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passed {
    /// The edge's two ends.
    pub edge: [[f64; 2]; 2],
    /// What it belongs to.
    pub source: Source,
    /// Why it did not stop the body.
    pub reason: Passing,
}

/// A leg of a move, with the one-way edges that it went through.
pub type TracedLeg = (Leg, Vec<Passed>);

/// [`Terrain::move_body`], with the straight legs that make up the path taken.
#[inline]
pub fn trace_move(
    terrain: &Terrain,
    body: Body<'_, 2>,
    from: [f64; 2],
    to: [f64; 2],
    options: MoveOptions,
) -> Result<(Move, Vec<TracedLeg>), Error> {
    let mut legs = Vec::new();
    let moved = match terrain.as_full_tiles(options.filter).zip(FullTiles::options(&options)) {
        Some((tiles, options)) => {
            legs = tiles.legs(body, [from, to], options)?;
            tiles.move_body(body, [from, to], options)?
        }
        None => {
            let moved = moving::move_body(terrain, body, from, to, options, Some(&mut legs))?;
            // The shortcut has no legs, and may round the end differently.
            let moved = fast::stride(terrain, body, [from, to], &options).unwrap_or(moved);
            if let Some(last) = legs.last_mut() {
                last.end = moved.position;
            }
            moved
        }
    };
    let scene = Scene::new(terrain, options.filter);
    let with_passed = |leg: Leg| {
        let mut passed = Vec::new();
        for part in
            Part::all(&body).filter(|_| !matches!(leg.kind, LegKind::Skin | LegKind::Recover))
        {
            passed_edges(&scene, part, [leg.from, leg.reached], &mut |edge, reason| {
                let new = Passed { edge: edge.ends, source: terrain.source(edge.owner), reason };
                if !part.is_point() || !passed.contains(&new) {
                    passed.push(new);
                }
            });
        }
        (leg, passed)
    };
    Ok((moved, legs.into_iter().map(with_passed).collect()))
}

/// The work of a point's sweep, in cells, shapes and edges looked at. It stops counting at `most`.
pub fn sweep_work(
    terrain: &Terrain,
    [from, to]: [[f64; 2]; 2],
    filter: Filter,
    most: i32,
) -> Result<i32, Error> {
    let ([from, to], scene) = (terrain.checked_path(from, to)?, Scene::new(terrain, filter));
    scene.work_left.set(most.into());
    _ = scene.run_point(from, to);
    Ok(most - scene.work_left.get().max(0) as i32)
}

/// Gives a terrain other free shapes, and keeps its tiles. A refusal changes nothing.
pub fn replace_shapes(terrain: &mut Terrain, shapes: Vec<Shape>) -> Result<(), TerrainError> {
    let other = Terrain::without_tiles().shapes(shapes).build()?;
    terrain.free = other.free;
    terrain.has_one_way_shapes |= other.has_one_way_shapes;
    Ok(())
}

/// Whether a terrain's queries accept a point.
pub fn check_point(terrain: &Terrain, name: &'static str, point: [f64; 2]) -> Result<(), Error> {
    crate::domain::checked(name, point, &terrain.limit).map(drop)
}

/// [`Terrain::sweep_point`] without its shortcuts.
pub fn sweep_plainly(
    terrain: &Terrain,
    [from, to]: [[f64; 2]; 2],
    filter: Filter,
) -> Result<Sweep, Error> {
    Ok(terrain.sweep_plainly(terrain.checked_path(from, to)?, filter))
}

/// [`Terrain::move_body`] without its shortcuts.
pub fn move_plainly(
    terrain: &Terrain,
    body: Body<'_, 2>,
    [from, to]: [[f64; 2]; 2],
    options: MoveOptions,
) -> Result<Move, Error> {
    moving::move_body(terrain, body, from, to, options, None)
}
