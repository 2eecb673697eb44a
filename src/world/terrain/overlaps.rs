//! The tiles and free shapes that a body is in.

use super::geometry::{Point, Rect, Spot};
use super::scene::{Owner, Scene};
use super::store::{SweptArea, Tiles};
use super::sweep::{Gaps, Junction, Part};
use crate::domain::MOST_CELLS_ASKED;
use crate::{Body, Error, Outside};

/// Tiles come first, in the order of their cells, and then free shapes.
pub(super) fn overlaps(
    scene: &Scene,
    body: &Body<2>,
    position: Point,
) -> Result<Vec<Owner>, Error> {
    let mut owners = Vec::new();
    for part in Part::all(body) {
        let rect = part.at(position);
        let junction = part.is_point().then(|| Junction::at(scene, rect.low));
        // A point only touches a solid while some open space touches it too.
        if junction.as_ref().is_some_and(|junction| junction.buried_in(scene).is_none()) {
            continue;
        }
        if let Some(tiles) = scene.terrain.tiles.as_ref().filter(|_| scene.filter.sees_full_tiles())
        {
            add_full_tiles(scene, tiles, &rect, &mut owners)?;
        }
        let mut add = |owner| {
            owners.push(owner);
            true
        };
        if let Some(junction) = junction {
            junction.solids(scene, &mut add);
            continue;
        }
        scene.solids_at(&Spot::above(rect.low), &mut add);
        scene.edges_near(&SweptArea::over(rect), &mut |edge| {
            if edge.one_way().is_none() && Gaps::to(&edge.ends).open_at(&rect) == 0 {
                add(edge.owner);
            }
        });
    }
    owners.sort_unstable();
    owners.dedup();
    Ok(owners)
}

/// Full tiles are read directly, because one that is buried among others has no edges.
fn add_full_tiles(
    scene: &Scene,
    tiles: &Tiles,
    rect: &Rect,
    owners: &mut Vec<Owner>,
) -> Result<(), Error> {
    let [columns, rows] = [0, 1].map(|axis| {
        let lines = &tiles.full.lines[axis];
        let (a, b) = (lines.upper_cell(rect.low[axis]), lines.lower_cell(rect.high[axis]));
        let (first, end) = (a.min(b), a.max(b) + 1);
        let is_endless = tiles.full.outside == Outside::Solid || scene.asked.is_some();
        if is_endless { first..end } else { first.max(lines.first)..end.min(lines.end) }
    });
    if (columns.end - columns.start).max(0).saturating_mul(rows.end - rows.start) > MOST_CELLS_ASKED
    {
        return Err(Error::TooManyCellsAsked);
    }
    for y in rows {
        let cells = columns.clone().map(|x| [x, y]);
        owners.extend(cells.filter(|&cell| scene.is_full(tiles, cell)).map(Owner::tile));
    }
    Ok(())
}
