//! The move that makes up most frames of a ball or an upright capsule among tiles: a short way through
//! open air, or along one straight piece of the ground.
//!
//! If everything else is clearly out of reach, the round kernel has only that piece to look at.

use super::ground::{Ground, MOST_PIECES, area_to_survey};
use super::short_move::plain_request;
use crate::domain::{max, min};
use crate::mover::Request;
use crate::tally::Shortcut;
use crate::terrain::Terrain;
use crate::terrain::geometry::left_normal;
use crate::terrain::scene::{Owner, Scene};
use crate::terrain::store::Tiles;
use crate::vector::{dot, magnitude, minus, moved, with};
use crate::world::RawMove;
use crate::world::round::{Obstacle, Round};
use crate::{Contact, Face, Move, Surface};

/// Another piece is out of reach if it is this many tolerances farther than the radius.
const CLEARLY: f64 = 32.0;
/// Bounds the error of a height above a tile's edge, in [nudges](crate::world::Stance::nudge).
const HEIGHT_ERROR: f64 = 8.0;

/// Fills in what the mover would find. Returns `None` for any other kind of move.
#[inline(never)]
pub(super) fn round_move(
    terrain: &Terrain,
    asked: &RawMove<2>,
    result: &mut Move<2>,
) -> Option<()> {
    let request = &plain_request(terrain, asked)?;
    let Request { to, tolerance, .. } = *request;
    let round = Round::of(&request.body);
    let is_upright = round.core[0][0] == round.core[1][0] && round.radius > 1024.0 * tolerance;
    is_upright.then_some(())?;

    let area = area_to_survey(request)?;
    let (mut ground, tiles) = (Ground::new(request), terrain.only_tiles_in(|| area)?);
    ground.survey_tiles(tiles, &area, asked.filter)?;

    result.position = to;
    if ground.pieces > 0 {
        let piece = ground.piece_that_carries(request, round)?;
        let floor = solid_top(&Scene::new(terrain, asked.filter), tiles, &ground, piece)?;
        walk(request, round, &floor, result)?;
    }
    Shortcut::RoundOverTiles.count_if(true);
    Some(())
}

/// A piece as the kernel sees it, if it is the top of a full tile or of a solid polygon.
#[inline(always)]
fn solid_top(scene: &Scene, tiles: &Tiles, ground: &Ground, piece: usize) -> Option<Obstacle<2>> {
    let edge = ground.edge(piece);
    let Owner::Tile { x, y } = edge.owner else { return None };
    let cell = [x, y].map(i64::from);
    if scene.is_full(tiles, cell) {
        return Some(scene.full_tile(tiles, cell));
    }
    let outline = tiles.shapes_of(scene.value(tiles, cell), cell).next()?.outline;
    (outline.closed && outline.one_way.is_none()).then(|| scene.edge_obstacle(&edge))
}

/// What the mover does when a body stands on a floor that is all that it can meet.
#[inline(always)]
fn walk(
    request: &Request<2>,
    round: Round<2>,
    floor: &Obstacle<2>,
    result: &mut Move<2>,
) -> Option<()> {
    let Request { from, to, falls, tolerance, .. } = *request;
    (request.follows_floor && !request.rises && from != to).then_some(())?;
    let (contact, footing) = round.resting_on(floor, from, 1)?;
    let is_slanted = contact.is_slanted();
    let is_sure_to_land = request.height(from) - request.height(to) > tolerance;
    (request.surface(&contact) == Surface::Floor).then_some(())?;
    (is_slanted || !falls || is_sure_to_land).then_some(())?;

    let (goal, stance) = (with(to, 1, from[1]), request.stance(0.0));
    let (aim, true) = footing.follow(contact.normal, [from, goal], &stance) else { return None };
    let least = if is_slanted { stance.nudge } else { 0.0 };
    let stays = goal == from && magnitude(minus(aim, from)) <= least;
    // A level floor's own height is exactly clear of it. With both ends clear, so is the way between.
    let is_clear = !is_slanted || {
        let on_edge = contact.edge?[0];
        let foot = minus(moved(aim, round.corner_against(contact.normal), 1.0), on_edge);
        dot(contact.normal, foot) > round.radius + HEIGHT_ERROR * stance.nudge
    };
    (stays || is_clear).then_some(())?;

    result.position = if stays { from } else { aim };
    (result.grounded, result.blocked[1]) = (true, falls);
    if falls || is_slanted {
        result.contacts.push(Contact { surface: Surface::Floor, ..contact });
    }
    Some(())
}

impl Ground {
    /// The piece on whose inside a body would rest both at `from` and at `to`, clear of all the others.
    #[inline(always)]
    fn piece_that_carries(&self, request: &Request<2>, round: Round<2>) -> Option<usize> {
        let Request { from, to, up, tolerance, .. } = *request;
        let (radius, room) = (round.radius, CLEARLY * tolerance);
        // The centre of the body's lower end, as an x and a depth.
        let foot = round.at(from)[usize::from(up == Face::NegY)];
        let start = [foot[0], -request.height(foot)];
        let mut normals = [[0.0; 2]; MOST_PIECES];
        for piece in 0..self.pieces {
            let [left, right] = self.piece(piece);
            normals[piece] = left_normal(&[right, left]);
        }
        let piece_at = |x: f64| self.seams().iter().filter(|seam| seam[0] <= x).count();
        // On a slope the body touches the ground to one side of its centre.
        let piece = piece_at(start[0] - radius * normals[piece_at(start[0])][0]);
        let normal = normals[piece];

        let ([left, right], across) = (self.piece(piece), to[0] - from[0]);
        let end = [start[0] + across, start[1] - across * normal[0] / normal[1]];
        // A vertex that is this far to the side of the contact is `room` beyond the radius.
        let aside = (2.0 * radius * room).sqrt() + room;
        let (first, last) = (min(start[0], end[0]), max(start[0], end[0]));
        let shift = radius * normal[0];
        (dot(normal, minus(start, left)) < radius + request.slack() + room).then_some(())?;
        (left[0] + aside < first - shift && last - shift < right[0] - aside).then_some(())?;

        let is_out_of_reach = |other: usize| {
            let ends @ [near, far] = self.piece(other);
            let is_above = |centre| {
                dot(normals[other], minus(centre, near)) > radius + request.slack() + 2.0 * room
            };
            far[0] + radius + room < first
                || near[0] - radius - room > last
                || ends.iter().all(|&end| dot(normal, minus(end, left)) <= tolerance)
                || (is_above(start) && is_above(end))
        };
        (0..self.pieces).all(|other| other == piece || is_out_of_reach(other)).then_some(piece)
    }
}
