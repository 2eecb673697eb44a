//! What the page and the tests need of a terrain beyond its public queries.

use serde::Serialize;

use super::geometry::{Segment, side};
use super::scene::Scene;
use super::store::SweptArea;
use super::sweep::{Gaps, Meeting, Part, Passing, stopping_gaps};
use super::{Shape, Terrain, TerrainError};
use crate::queries::checked_path;
use crate::{Body, Error, Filter, Overlap, Sweep};

/// A one-way edge that let the body through.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Passed {
    /// The edge's two ends.
    pub edge: Segment,
    /// What it belongs to.
    #[serde(flatten)]
    pub owner: Overlap<2>,
    /// Why it did not stop the body.
    pub reason: Passing,
}

/// The one-way edges that a body goes through on a path where nothing stops it.
pub(super) fn passed_edges(scene: &Scene, body: &Body<2>, path: Segment) -> Vec<Passed> {
    let (everything, mut passed) =
        (Scene::new(scene.terrain, scene.filter.drop(false)), Vec::new());
    for part in Part::all(body) {
        let [from, to] = path.map(|position| part.at(position));
        everything.edges_near(&SweptArea::new(&from, &to), &mut |edge| {
            let reason = match Gaps::to(&edge.ends).meeting(&from, &to) {
                _ if edge.one_way().is_none() => return,
                _ if part.is_point() => {
                    let [first, second] = edge.ends.map(|end| side(&[from.low, to.low], end));
                    let [before, after] = [from.low, to.low].map(|end| side(&edge.ends, end) < 0);
                    match (first * second <= 0, before, after) {
                        (true, true, false) => Some(Passing::FromBehind),
                        (true, false, true) => None,
                        _ => return,
                    }
                }
                Meeting::Never => return,
                Meeting::Already => Some(Passing::PartlyThrough),
                Meeting::At(_, gaps) => stopping_gaps(&everything, edge, gaps).err(),
            };
            let Some(reason) = reason.or(scene.filter.drop.then_some(Passing::Dropped)) else {
                return;
            };
            let new = Passed { edge: edge.ends, owner: scene.terrain.solid(edge.owner), reason };
            if !part.is_point() || !passed.contains(&new) {
                passed.push(new);
            }
        });
    }
    passed
}

/// The work of a point's sweep, in cells, shapes and edges looked at. It stops counting at `most`.
pub fn sweep_work(
    terrain: &Terrain,
    path: Segment,
    filter: Filter,
    most: i32,
) -> Result<i32, Error> {
    let ([from, to], scene) = (checked_path(&terrain.limit, path)?, Scene::new(terrain, filter));
    scene.work_left.set(most.into());
    _ = scene.sweep_point(from, to);
    Ok(most - scene.work_left.get().max(0) as i32)
}

/// Gives a terrain other free shapes, and keeps its tiles. A refusal changes nothing.
pub fn replace_shapes(terrain: &mut Terrain, shapes: Vec<Shape>) -> Result<(), TerrainError> {
    let other = Terrain::without_tiles().offset(terrain.offset).shapes(shapes).build()?;
    terrain.free = other.free;
    terrain.has_one_way_shapes |= other.has_one_way_shapes;
    Ok(())
}

/// A point's sweep without its shortcuts.
pub fn sweep_among_edges(
    terrain: &Terrain,
    path: Segment,
    filter: Filter,
) -> Result<Sweep<2>, Error> {
    Ok(Scene::new(terrain, filter).sweep_plainly(checked_path(&terrain.limit, path)?))
}
