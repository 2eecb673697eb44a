//! Verdicts on one move of a box.
//!
//! Sound movers end in different places: x then y, y then x, nearest contact first and a pixel at a
//! time all round a corner in their own way. So an answer is not compared with one right position.
//! It is held to what they all have in common:
//!
//! 1. The box ends between `from` and `to` on each axis.
//! 2. It ends in the open.
//! 3. Some free route leads there.
//! 4. Where it loses motion on an axis, a wall that it could have met faces that motion.

use gridsweep::Error;

use super::room::Room;
use crate::case::{Cell, Point, Segment};
use crate::measure::Rect;
use crate::verdict::{Kind, Verdict};

pub fn judge(room: &Room, path: Segment, end: Point) -> Result<Verdict, Error> {
    let apart = distance_by_axis(room.exact_move(path)?.position, end);
    let verdict = started_inside(room, path[0])
        .or_else(|| thrown(room, path, end))
        .or_else(|| ended_inside(room, end))
        .or_else(|| went_through(room, path, end))
        .or_else(|| (apart <= room.skin).then(|| Kind::Agrees.plain()))
        .or_else(|| (0..2).filter_map(|axis| lost_motion(room, path, end, axis)).reduce(worse))
        .unwrap_or_else(|| {
            let is_winding = !room.has_direct_route(path[0], end);
            let cell = first_in_the_way(room, path[0], end).filter(|_| is_winding);
            Verdict { cell, ..Kind::OtherOrder.by(apart) }
        });
    Ok(Verdict { stop: Some(end), ..verdict })
}

/// Whether a sound mover may end elsewhere than the exact one: the box starts against a wall, or
/// the order of the axes matters, or the move passes within a skin of a wall that does not stop it.
pub fn is_borderline(room: &Room, path @ [from, to]: Segment, exact: Point) -> Result<bool, Error> {
    let is_square_on = |body: Rect, rect| (0..2).any(|axis| body.gap_on(axis, rect) < -room.skin);
    for first in 0..2 {
        let mut position = from;
        for axis in [first, 1 - first] {
            let mut target = position;
            target[axis] = to[axis];
            position = room.exact_move([position, target])?.position;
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
    let (covered, travelled) = (room.body.at(exact), room.body.swept([path[0], exact]));
    let is_brushed = |(_, rect): (Cell, Rect)| {
        travelled.gap(rect) <= room.skin
            && !(is_square_on(covered, rect) && covered.gap(rect).abs() <= room.slack)
    };
    Ok(room.clearance(from) <= room.skin || room.solids_near(travelled).any(is_brushed))
}

fn distance_by_axis(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}

fn worse(a: Verdict, b: Verdict) -> Verdict {
    if b.kind > a.kind { b } else { a }
}

/// No mover is expected to cope with a box that is already in a wall.
fn started_inside(room: &Room, from: Point) -> Option<Verdict> {
    ended_inside(room, from).map(|inside| Verdict { kind: Kind::StartsInside, ..inside })
}

fn ended_inside(room: &Room, end: Point) -> Option<Verdict> {
    let (cell, gap) = room.nearest_solid(end)?;
    (gap < -room.give).then(|| Kind::EndsInside.by(-gap).at(cell))
}

fn thrown(room: &Room, [from, to]: Segment, end: Point) -> Option<Verdict> {
    (0..2).find_map(|axis| {
        let allowed = end[axis].clamp(from[axis].min(to[axis]), from[axis].max(to[axis]));
        let excess = (end[axis] - allowed).abs();
        (excess > room.skin).then(|| Kind::Thrown.by(excess).on(axis))
    })
}

fn went_through(room: &Room, path: Segment, end: Point) -> Option<Verdict> {
    let cell = || first_in_the_way(room, path[0], end);
    (!room.has_route(path, end)).then(|| Verdict { cell: cell(), ..Kind::GoesThrough.plain() })
}

/// The first solid that the box would enter on the straight way to `end`.
fn first_in_the_way(room: &Room, from: Point, end: Point) -> Option<Cell> {
    let entries = room.solids_near(room.body.swept([from, end])).filter_map(|(cell, rect)| {
        // The positions at which the box is in this cell by more than it may be.
        let inside = Rect {
            low: [0, 1].map(|axis| rect.low[axis] - room.body.high[axis] + room.give),
            high: [0, 1].map(|axis| rect.high[axis] - room.body.low[axis] - room.give),
        };
        inside.is_touched_by([from, end]).then(|| (cell, inside.approach([from, end]).enters))
    });
    entries.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

/// A face of a solid cell that looks against the motion on one axis, and that the box can reach.
struct Obstacle {
    cell: Cell,
    /// How far the face lies ahead of the box where it ended. It is negative if the box got past.
    ahead: f64,
    /// Whether the box can meet the face over an area, and not only brush its end.
    is_square_on: bool,
    /// Whether the face is hidden by the solid before it, as between two tiles of a flat floor.
    is_seam: bool,
}

/// The faces that the box may have met on `axis`, while it went from `span[0]` to `span[1]` on the
/// other axis. Any mover's route lies in that band, whatever its order.
fn obstacles(
    room: &Room,
    [from, to]: Segment,
    end: Point,
    axis: usize,
    span: Point,
) -> Vec<Obstacle> {
    let (across, sign) = (1 - axis, (to[axis] - from[axis]).signum());
    let front = room.body.front(axis, sign);
    let lanes = room.turning_points(across, &span);
    let reachable = |(cell, rect): (Cell, Rect)| {
        let flush = rect.front(axis, -sign) - front;
        if (flush - from[axis]) * sign < -room.give || (flush - to[axis]) * sign > room.skin {
            return None;
        }
        // Try the box against the face at each place in the band, and keep the fullest contact.
        let contacts = lanes.iter().filter_map(|&lane| {
            let position = if axis == 0 { [flush, lane] } else { [lane, flush] };
            let gap = room.body.at(position).gap_on(across, rect);
            (gap <= room.skin && room.is_free([position; 2])).then_some(gap)
        });
        let gap = contacts.reduce(f64::min)?;
        let mut before = cell;
        before[axis] -= sign as i32;
        let (ahead, is_seam) = ((flush - end[axis]) * sign, room.grid.is_solid(before));
        Some(Obstacle { cell, ahead, is_square_on: gap < -room.slack && !is_seam, is_seam })
    };
    room.solids_near(room.body.swept([from, to])).filter_map(reachable).collect()
}

/// Judges the motion that is missing on one axis. `None` means that a wall accounts for it.
fn lost_motion(
    room: &Room,
    path @ [from, to]: Segment,
    end: Point,
    axis: usize,
) -> Option<Verdict> {
    let lost = (to[axis] - end[axis]).abs();
    if lost <= room.skin {
        return None;
    }
    let across = 1 - axis;
    let found = obstacles(room, path, end, axis, [from[across], end[across]]);
    // A mover that works in small steps is held up by a wall, slides off its end, and goes on. So a
    // wall that the box got past counts too, if the box has moved along it.
    let has_slid = end[across] != from[across];
    let is_here = |face: &Obstacle| face.ahead.abs() <= room.skin;
    let was_met = |face: &&Obstacle| is_here(face) || (face.ahead < 0.0 && has_slid);
    if found.iter().filter(was_met).any(|face| face.is_square_on) {
        return None;
    }
    let brushed =
        found.iter().filter(was_met).filter(|face| !face.is_seam).max_by_key(|face| is_here(face));
    let seam = found.iter().find(|face| face.is_seam && is_here(face));
    let walls = found.iter().filter(|face| face.is_square_on && face.ahead > 0.0);
    let verdict = match (brushed, seam, walls.min_by(|a, b| a.ahead.total_cmp(&b.ahead))) {
        (Some(corner), ..) if seam.is_none() || is_here(corner) => {
            Kind::Touch.plain().at(corner.cell)
        }
        (_, Some(seam), _) => Kind::Snags.by(lost).at(seam.cell),
        (.., Some(wall)) => Kind::StopsShort.by(wall.ahead).at(wall.cell),
        _ => Kind::StopsAtNothing.by(lost),
    };
    Some(verdict.on(axis))
}
