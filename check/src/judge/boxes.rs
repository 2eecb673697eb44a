//! Verdicts on one move of a routine's box.
//!
//! Sound movers end in different places: x then y, y then x, nearest contact first and a pixel at a
//! time all round a corner in their own way. So an answer is not compared with one right position.
//! It is held to what they all have in common:
//!
//! 1. The box ends between `from` and `to` on each axis, or where a slope may carry it.
//! 2. It ends in the open, and some free route leads there.
//! 3. Where it loses motion on an axis, something that it could have met accounts for that.
//! 4. It is grounded on a floor, and nowhere else.
//!
//! The first two hold for a log too, and are in `moves`. The third is in `losses`.

use std::array::from_fn;

use gridsweep::Error;

use super::losses;
use super::moves::Frame;
use super::room::{Room, axis_orders, least};
use super::route::Route;
use crate::case::{Cell, Point, Segment, Tile};
use crate::cells::with;
use crate::measure::{Rect, direction, largest};
use crate::verdict::{Kind, Verdict};

/// In tiles: how far below the box a mover may look for its floor.
const DEEPEST_PROBE: f64 = 0.25;

/// `came_up` says that the frame before rose, and so may have ended on either side of a platform's top.
pub fn judge<const D: usize>(room: &Room<D>, came_up: bool) -> Result<Verdict<D>, Error> {
    let frame @ Frame { from, end, .. } = room.frame;
    let apart = distance_by_axis(room.exact_move(frame.path())?.0, end);
    let verdict = started_inside(room)
        .or_else(|| popped(room))
        .or_else(|| room.thrown(frame, room.skin))
        .or_else(|| misplaced(room))
        .or_else(|| fell_through(room).filter(|_| !came_up))
        .or_else(|| losses::in_open_air(room))
        .or_else(|| (apart <= room.skin).then(|| Kind::Agrees.plain()))
        .or_else(|| losses::among_tiles(room))
        .unwrap_or_else(|| {
            let is_winding = !room.follows_slopes && !room.has_direct_route(from, end);
            let cell = first_in_the_way(room).filter(|_| is_winding);
            Verdict { cell, ..Kind::OtherOrder.by(apart) }
        });
    let is_settled = verdict.kind.is_fault() || verdict.kind == Kind::StartsInside;
    let grounded = if is_settled { None } else { wrong_grounded(room) };
    Ok(Verdict { stop: Some(end), ..grounded.unwrap_or(verdict) })
}

/// Whether a sound mover may end elsewhere than the exact one: the box starts against a wall, or
/// the order of the axes matters, or the move passes within a skin of a wall that does not stop it,
/// or it is near a platform or a slope.
pub fn is_borderline<const D: usize>(room: &Room<D>, exact: Point<D>) -> Result<bool, Error> {
    let path @ [from, to] = room.frame.path();
    let swept = room.body.swept(path);
    if room.is_near_slope || room.world.platforms().any(|(_, rect)| swept.gap(rect) <= room.skin) {
        return Ok(true);
    }
    let is_square_on = |body: Rect<D>, rect| {
        (0..D).filter(|&axis| body.gap_on(axis, rect) < -room.skin).count() >= D - 1
    };
    for order in axis_orders::<D>() {
        let mut position = from;
        for axis in order {
            let target = with(position, axis, to[axis]);
            position = room.exact_move([position, target])?.0;
            // A mover that forgives an overlap of a rounding would get past such a corner.
            let body = room.body.at(position);
            let mut touched =
                room.solids_near(body).filter(|(_, rect)| body.gap(*rect) <= room.slack);
            if position != target && !touched.any(|(_, rect)| is_square_on(body, rect)) {
                return Ok(true);
            }
        }
        if distance_by_axis(position, exact) > room.slack {
            return Ok(true);
        }
    }
    let (covered, travelled) = (room.body.at(exact), room.body.swept([from, exact]));
    let is_brushed = |(_, rect): (Cell<D>, Rect<D>)| {
        travelled.gap(rect) <= room.skin
            && !(is_square_on(covered, rect) && covered.gap(rect).abs() <= room.slack)
    };
    Ok(room.clearance(from) <= room.skin || room.solids_near(travelled).any(is_brushed))
}

fn inside<const D: usize>(room: &Room<D>, kind: Kind, position: Point<D>) -> Verdict<D> {
    room.deepest(position).map_or(kind.plain(), |(cell, gap)| kind.by(-gap).at(cell))
}

/// No mover is expected to cope with a box that is already in a wall.
fn started_inside<const D: usize>(room: &Room<D>) -> Option<Verdict<D>> {
    let still = Frame { to: None, end: room.frame.from, ..room.frame };
    (room.route(still) == Ok(Route::EndsInside))
        .then(|| inside(room, Kind::StartsInside, still.from))
}

fn misplaced<const D: usize>(room: &Room<D>) -> Option<Verdict<D>> {
    match room.route(room.frame).ok()? {
        Route::Open => None,
        Route::EndsInside => Some(inside(room, Kind::EndsInside, room.frame.end)),
        Route::Closed => {
            Some(Verdict { cell: first_in_the_way(room), ..Kind::GoesThrough.plain() })
        }
    }
}

/// The highest platform whose top the box's bottom passes between these positions.
fn platform_between<const D: usize>(room: &Room<D>, path: Segment<D>) -> Option<Cell<D>> {
    let sole = Rect { low: with(room.body.low, 1, room.body.high[1]), ..room.body };
    let passed = sole.swept(path).grown(room.skin);
    let is_passed = |&(_, rect): &(Cell<D>, Rect<D>)| passed.gap(rect.top_line()) <= 0.0;
    let overlap = |rect: Rect<D>| (rect.low[1], passed.gap_on(0, rect));
    let platforms = room.world.platforms().filter(is_passed);
    platforms.reduce(|a, b| if overlap(b.1) < overlap(a.1) { b } else { a }).map(|(cell, _)| cell)
}

fn popped<const D: usize>(room: &Room<D>) -> Option<Verdict<D>> {
    let verdict = room.popped(room.frame)?;
    Some(Verdict { cell: platform_between(room, [room.frame.end; 2]), ..verdict })
}

fn fell_through<const D: usize>(room: &Room<D>) -> Option<Verdict<D>> {
    let frame = room.frame;
    let cell = platform_between(room, [frame.from, frame.end])?;
    // It must start above by its true bottom edge, and end below by more than a skin.
    let from = room.lowered(frame.from, room.give - 3.0 * room.slack);
    let end = room.lowered(frame.end, room.give - room.skin);
    (end[1] > from[1] && room.falls_through(Frame { from, end, ..frame }) == Ok(true))
        .then(|| Kind::FallsThrough.plain().at(cell))
}

/// The first solid or slope that the box would enter on the straight way to its end.
fn first_in_the_way<const D: usize>(room: &Room<D>) -> Option<Cell<D>> {
    let Frame { from, end, .. } = room.frame;
    let walls = room.tiles_near(room.body.swept([from, end])).filter(|it| it.2 != Tile::Platform);
    let entries = walls.filter_map(|(cell, rect, _)| {
        // The positions at which the box is in this cell by more than it may be.
        let inside = Rect {
            low: from_fn(|axis| rect.low[axis] - room.body.high[axis] + room.give),
            high: from_fn(|axis| rect.high[axis] - room.body.low[axis] - room.give),
        };
        inside.is_touched_by([from, end]).then(|| (cell, inside.approach([from, end]).enters))
    });
    least(entries).map(|(cell, _)| cell)
}

fn wrong_grounded<const D: usize>(room: &Room<D>) -> Option<Verdict<D>> {
    let is_wrong = if room.frame.grounded? { !may_have_landed(room) } else { rests(room) };
    is_wrong.then(|| Kind::WrongGrounded.plain())
}

/// Whether any floor is near the box's bottom at any moment. A mover may land and then walk off an
/// edge in one move.
fn may_have_landed<const D: usize>(room: &Room<D>) -> bool {
    let mut reach = room.frame.covered_by(room.body);
    reach.cut(1, -room.down, room.body.size()[1]);
    reach.extend(1, room.down * (DEEPEST_PROBE * room.tile[1] + room.climb(room.frame)));
    reach.extend(1, -room.down * room.step);
    let reach = reach.grown(room.skin);
    room.tiles_near(reach).any(|(cell, rect, tile)| match tile {
        Tile::Slope(_) => reach.gap_to(rect, tile) <= 0.0,
        _ => {
            let above = with(cell, 1, cell[1] - room.down as i32);
            !room.world.grid.is_solid(above) && reach.gap(rect.top_line()) <= 0.0
        }
    })
}

/// Whether the box is on a floor all through the move, and that floor stopped its fall.
fn rests<const D: usize>(room: &Room<D>) -> bool {
    let frame @ Frame { from, end, .. } = room.frame;
    (frame.aim()[1] - end[1]) * room.down > room.give
        && (end[1] - from[1]).abs() <= room.slack
        && (!room.is_near_slope || frame.asked()[0] == 0.0 && end[0] == from[0])
        && [from, end].into_iter().all(|at| room.is_on_floor(at))
}

fn distance_by_axis<const D: usize>(a: Point<D>, b: Point<D>) -> f64 {
    largest(&[direction([a, b])])
}
