//! The move that makes up most frames of a platformer: a box goes a short way through open air, or
//! along unbroken ground with at most one bend.
//!
//! The mover gets there by a chain of casts. But where it ends on a floor depends only on that floor
//! and on x, so here the box is put straight there.

use super::ground::{Ground, Support, area_to_survey};
use super::round_move::round_move;
use crate::body::part;
use crate::domain::{above, below};
use crate::mover::Request;
use crate::tally::Shortcut;
use crate::terrain::Terrain;
use crate::terrain::geometry::{Point, Rect, magnitude, minus};
use crate::terrain::scene::Scene;
use crate::terrain::sweep::{Impact, Part};
use crate::world::{RawMove, WorldSource};
use crate::{Body, Contact, Face, Move, MoveOptions, Surface};

/// Fills in what the mover would find. Returns `None` for any other kind of move.
#[inline(always)]
pub(crate) fn short_move(terrain: &Terrain, asked: &RawMove<2>, moved: &mut Move<2>) -> Option<()> {
    let RawMove { body, filter, .. } = *asked;
    if body.is_round() {
        return round_move(terrain, asked, moved);
    }
    let Body::Box { min, max } = body else { return None };
    let request = &plain_request(terrain, &RawMove { body: Body::Box { min, max }, ..*asked })?;
    let Request { extent: [low, high], from, to, tolerance, .. } = *request;
    let part = Part(Rect { low, high });
    let (start, end) = (part.at(from), part.at(to));
    let (across, width) = ((to[0] - from[0]).abs(), high[0] - low[0]);
    if across + tolerance >= width {
        return None;
    }
    let area = area_to_survey(request)?;
    let (mut ground, tiles) = (Ground::new(request), terrain.only_tiles_in(|| area));
    match tiles {
        Some(tiles) => ground.survey_tiles(tiles, &area, filter)?,
        None => ground.survey_edges(&Scene::new(terrain, filter), &area, &start)?,
    }
    moved.position = to;
    if ground.pieces > 0 {
        OverGround { terrain, request, ground: &ground, part, start, end }.finish(moved)?;
    }
    Shortcut::OverTiles.count_if(tiles.is_some());
    Shortcut::OverShapes.count_if(tiles.is_none());
    Some(())
}

/// The request for a move with no skin, in a game whose up is along y.
#[inline(always)]
pub(super) fn plain_request<'a>(
    terrain: &Terrain,
    &RawMove { body, path, options, .. }: &RawMove<'a, 2>,
) -> Option<Request<'a, 2>> {
    let MoveOptions { skin: 0.0, top_down: false, .. } = options else { return None };
    let up = match options.up {
        None | Some(Face::NegY) => Face::NegY,
        Some(Face::PosY) => Face::PosY,
        _ => return None,
    };
    // Saying again what is known by now lets the compiler leave most of the request's work out.
    let options = MoveOptions {
        up: Some(up),
        top_down: false,
        skin: 0.0,
        bounce: 0.0,
        nudge: 0.0,
        velocity: None,
        ..*options
    };
    Request::new(terrain.domain().ok()?, body, path, &options).ok()
}

struct OverGround<'a> {
    terrain: &'a Terrain,
    request: &'a Request<'a, 2>,
    ground: &'a Ground,
    part: Part,
    /// The box at `from` and at `to`.
    start: Rect,
    end: Rect,
}

impl OverGround<'_> {
    #[inline(always)]
    fn finish(&self, moved: &mut Move<2>) -> Option<()> {
        let (Self { ground, start, end, .. }, Request { rises, falls, tolerance, .. }) =
            (self, *self.request);
        if self.has_corner_at_a_seam() {
            return None;
        }
        let (first, last) = (ground.support(start)?, ground.support(end)?);
        ground.clears(start, &first).then_some(())?;
        let (start_gap, end_gap) =
            (first.depth - ground.bottom(start), last.depth - ground.bottom(end));
        let is_straight = match (first.is_slanted, last.is_slanted) {
            (true, true) => first.piece == last.piece,
            (false, false) => first.depth == last.depth && (ground.is_level || ground.pieces == 2),
            _ => false,
        };
        // The mover looks this far for a floor. A gap is off by far less than the tolerance.
        let slack = self.request.slack();
        let is_in_the_air = |gap: f64| gap > slack + 2.0 * tolerance;
        if (rises || is_in_the_air(start_gap)) && is_in_the_air(end_gap) {
            return (is_straight || ground.is_all_below(&start.union(end))).then_some(());
        }
        // The box goes less than its width, so only one of its corners can pass a lone seam.
        let bends_once = ground.pieces == 2;
        if rises || start_gap > slack + tolerance / 2.0 || !(is_straight || bends_once) {
            return None;
        }

        let fall = ground.bottom(end) - ground.bottom(start);
        let is_sure_to_land =
            fall > start_gap + 2.0 * tolerance && (start_gap == 0.0 || slack > 0.0);
        if falls && !first.is_slanted && !is_sure_to_land {
            return None;
        }
        if !self.request.follows_floor {
            // With a number for `snap`, the answer is the same if that clearly reaches the floor.
            let is_held =
                end_gap.abs() > 2.0 * tolerance && end_gap + tolerance < self.request.snap;
            let is_moving = self.request.from[0] != self.request.to[0];
            (is_straight && is_held && is_moving && (falls || first.is_slanted)).then_some(())?;
        }

        let impact = ground.impact(&last, self.part);
        moved.position = self.resting_on(&last, &impact, is_straight)?;
        (moved.grounded, moved.blocked[1]) = (true, falls);
        let is_still = self.request.from == self.request.to;
        if falls || (first.is_slanted && !is_still) {
            let is_same = first.piece == last.piece && first.is_slanted == last.is_slanted;
            let contact = if is_same {
                self.contact(&impact)
            } else {
                self.contact(&ground.impact(&first, self.part))
            };
            moved.contacts.push(contact);
        }
        if !is_straight {
            let next = self.contact(&impact);
            if moved.contacts.last().is_none_or(|known| !self.request.are_parallel(known, &next)) {
                moved.contacts.push(next);
            }
        }
        Some(())
    }

    #[inline(always)]
    fn contact(&self, impact: &Impact) -> Contact<2> {
        Contact { surface: Surface::Floor, ..self.terrain.contact(impact) }
    }

    /// Whether it may be unclear which of two pieces a corner is over, where that matters.
    #[inline(always)]
    fn has_corner_at_a_seam(&self) -> bool {
        let Self { start, end, ground, .. } = self;
        let mut is_near = false;
        for [x, _] in ground.seams() {
            for corner in [start.low[0], start.high[0], end.low[0], end.high[0]] {
                is_near |= (corner - x).abs() <= self.request.tolerance;
            }
        }
        is_near && !ground.is_level
    }

    /// The mover's own position on a support.
    #[inline(always)]
    fn resting_on(&self, support: &Support, impact: &Impact, is_straight: bool) -> Option<Point> {
        let (Request { from, to, .. }, stance) = (*self.request, self.request.stance(0.0));
        let position = impact.on_part().on_floor(from, to[0], &stance);
        if from[0] == to[0]
            && support.is_slanted
            && magnitude(minus(position, from)) <= stance.nudge
        {
            return Some(from);
        }
        // Where several positions round to the same bottom, the way there decides between them.
        let foot = self.request.foot();
        let bottom_at = |y: f64| part(y, foot);
        let y = position[1];
        let is_sure = support.is_slanted
            || (is_straight && y == from[1])
            || (bottom_at(above(y)) != bottom_at(y) && bottom_at(below(y)) != bottom_at(y));
        (is_sure && self.ground.clears(&self.part.at(position), support)).then_some(position)
    }
}
