//! Verdicts on the motion that a routine's box loses.

use std::array::from_fn;

use super::moves::Frame;
use super::room::Room;
use crate::case::{Cell, Point, Tile};
use crate::cells::{cells_between, turning_points, with};
use crate::measure::Rect;
use crate::tolerance::{steepest_slope, sub_pixel};
use crate::verdict::{Kind, Verdict};

/// With nothing near, the box must end at `to`.
pub fn in_open_air<const D: usize>(room: &Room<D>) -> Option<Verdict<D>> {
    let frame = room.frame;
    let lost: Point<D> = from_fn(|axis| (frame.aim()[axis] - frame.end[axis]).abs());
    let axis = (0..D).max_by(|&a, &b| lost[a].total_cmp(&lost[b]))?;
    let rounding = room.slack + sub_pixel(room.tile);
    if lost[axis] <= rounding || room.may_round && lost[axis] <= room.skin {
        return None;
    }
    let mut area = frame.covered_by(room.body);
    area.extend(1, room.down * room.step);
    let is_near = |(_, rect, _): (Cell<D>, Rect<D>, Tile)| area.gap(rect) <= 2.0 * room.skin;
    if room.tiles_near(area).any(is_near) {
        return None;
    }
    let kind = if lost[axis] <= room.skin { Kind::LosesSmallMoves } else { Kind::StopsAtNothing };
    Some(kind.by(lost[axis]).on(axis))
}

/// `None` means that what is near accounts for all that is lost.
pub fn among_tiles<const D: usize>(room: &Room<D>) -> Option<Verdict<D>> {
    if room.is_near_slope || room.follows_slopes && may_have_stepped(room) {
        return on_uneven_ground(room);
    }
    let worse = |a: Verdict<D>, b: Verdict<D>| if b.kind > a.kind { b } else { a };
    (0..D).filter_map(|axis| on_axis(room, axis)).reduce(worse)
}

/// Whether a mover that climbs slopes may have taken a ledge for one, or snapped to a floor.
fn may_have_stepped<const D: usize>(room: &Room<D>) -> bool {
    let frame = room.frame;
    let swept = room.body.swept(frame.path());
    let mut shins = swept;
    shins.cut(1, -room.down, room.body.size()[1] - room.step);
    let is_ledge = |(cell, rect): (Cell<D>, Rect<D>)| {
        let is_bare = !room.world.grid.is_solid(with(cell, 1, cell[1] - 1));
        let is_above_feet =
            rect.low[1] < room.body.swept([frame.from, frame.end]).high[1] - room.give;
        is_bare && is_above_feet && shins.gap(rect.top_line()) <= room.skin
    };
    frame.excess()[1].abs() > room.skin
        || frame.asked()[0] != 0.0 && room.solids_near(shins).any(is_ledge)
}

/// A slope may cost any of the sideways motion in one move, so only a run shows a snag there. But a
/// fall must end near something, and a jump must be stopped by a ceiling.
fn on_uneven_ground<const D: usize>(room: &Room<D>) -> Option<Verdict<D>> {
    let frame = room.frame;
    let (fall, left) = (frame.asked()[1], frame.aim()[1] - frame.end[1]);
    let travel = frame.asked()[0].abs().max((frame.end[0] - frame.from[0]).abs());
    let carried = travel * steepest_slope(room.tile) + 2.0 * room.skin;
    let covered = room.body.at(frame.end);
    if fall > 0.0 && left > room.skin {
        let mut near = covered.grown(carried);
        near.extend(1, -room.step);
        let is_near = |(_, rect, tile): (Cell<D>, Rect<D>, Tile)| match tile {
            Tile::Platform => near.gap(rect) <= 0.0,
            _ => near.gap_to(rect, tile) <= 0.0,
        };
        let below = room.deepest(frame.end).filter(|_| !room.tiles_near(near).any(is_near));
        return below.map(|(cell, gap)| Kind::StopsShort.by(gap).at(cell).on(1));
    }
    if fall < 0.0 && -left > carried {
        let mut over = room.body.swept([frame.from, frame.end]).grown(carried);
        over.cut(1, 1.0, room.body.size()[1]);
        over.extend(1, fall - room.step);
        let is_ceiling = |(cell, rect, tile): (Cell<D>, Rect<D>, Tile)| {
            let underside = Rect { low: with(rect.low, 1, rect.high[1]), ..rect };
            tile != Tile::Platform
                && !room.world.grid.is_solid(with(cell, 1, cell[1] + 1))
                && over.gap(underside) <= 0.0
        };
        if !room.tiles_near(over).any(is_ceiling) {
            return Some(blame_platform(room, Kind::StopsAtNothing.by(-left).on(1)));
        }
    }
    None
}

/// A face of a tile that looks against the motion on one axis, and that the box can reach.
struct Obstacle<const D: usize> {
    cell: Cell<D>,
    /// How far the face lies ahead of the box where it ended. It is negative if the box got past.
    ahead: f64,
    /// Whether the box can meet the face over an area, and not only brush its end.
    is_square_on: bool,
    /// Whether the face is hidden by the solid before it, as between two tiles of a flat floor.
    is_seam: bool,
}

/// The faces that the box may have met on `axis`, while it went from its start to its end on the
/// other axes. Any mover's route lies in that band, whatever its order.
fn obstacles<const D: usize>(room: &Room<D>, axis: usize) -> Vec<Obstacle<D>> {
    let frame = room.frame;
    let ([from, to], end) = (frame.path(), frame.end);
    let sign = (to[axis] - from[axis]).signum();
    let front = room.body.front(axis, sign);
    let edges = |a: usize| room.body.ends().into_iter().map(move |corner| corner[a]);
    let lanes: [_; D] = from_fn(|a| turning_points([from[a], end[a]], room.tile[a], edges(a)));
    let reachable = |(cell, rect, tile): (Cell<D>, Rect<D>, Tile)| {
        let behind = match tile {
            Tile::Solid => room.give,
            Tile::Platform if axis == 1 && sign == room.down => room.forgiven_pop(frame),
            _ => return None,
        };
        let flush = rect.front(axis, -sign) - front;
        if (flush - from[axis]) * sign < -behind || (flush - to[axis]) * sign > room.skin {
            return None;
        }
        // Try the box against the face at each place in the band, and keep the fullest contact.
        let gap_at = |a: usize, lane: f64| room.body.at([lane; D]).gap_on(a, rect);
        let near: [Vec<f64>; D] = from_fn(|a| match a == axis {
            true => vec![flush],
            false => lanes[a].iter().copied().filter(|&x| gap_at(a, x) <= room.skin).collect(),
        });
        let mut gap = f64::INFINITY;
        for place in cells_between([0; D], from_fn(|a| near[a].len() as i32 - 1)) {
            let position: Point<D> = from_fn(|a| near[a][place[a] as usize]);
            let across = (0..D).filter(|&a| a != axis).map(|a| gap_at(a, position[a]));
            let contact = across.fold(f64::NEG_INFINITY, f64::max);
            if contact < gap && room.is_free([position; 2]) {
                gap = contact;
            }
        }
        let is_seam = room.world.grid.is_solid(with(cell, axis, cell[axis] - sign as i32));
        let (ahead, is_square_on) = ((flush - end[axis]) * sign, gap < -room.slack && !is_seam);
        gap.is_finite().then_some(Obstacle { cell, ahead, is_square_on, is_seam })
    };
    room.tiles_near(room.body.swept([from, to])).filter_map(reachable).collect()
}

/// Judges the motion that is missing on one axis. `None` means that a wall accounts for it.
fn on_axis<const D: usize>(room: &Room<D>, axis: usize) -> Option<Verdict<D>> {
    let frame @ Frame { from, end, .. } = room.frame;
    let lost = (frame.aim()[axis] - end[axis]).abs();
    let is_helped_up = axis == 1 && frame.excess()[1].abs() > room.skin;
    if lost <= room.skin || is_helped_up {
        return None;
    }
    let found = obstacles(room, axis);
    // A mover that works in small steps is held up by a wall, slides off its end, and goes on. So a
    // wall that the box got past counts too, if the box has moved along it.
    let has_slid = (0..D).any(|across| across != axis && end[across] != from[across]);
    let is_here = |face: &Obstacle<D>| face.ahead.abs() <= room.skin;
    let was_met = |face: &&Obstacle<D>| is_here(face) || (face.ahead < 0.0 && has_slid);
    if found.iter().filter(was_met).any(|face| face.is_square_on) {
        return None;
    }
    let brushed =
        found.iter().filter(was_met).filter(|face| !face.is_seam).max_by_key(|face| is_here(face));
    let seam = found.iter().find(|face| face.is_seam && is_here(face));
    let walls = found.iter().filter(|face| face.is_square_on && face.ahead > 0.0);
    let verdict = match (brushed, seam, walls.min_by(|a, b| a.ahead.total_cmp(&b.ahead))) {
        (Some(corner), ..) if seam.is_none() || is_here(corner) => {
            return Some(Kind::Touch.plain().at(corner.cell).on(axis));
        }
        (_, Some(seam), _) => Kind::Snags.by(lost).at(seam.cell),
        (.., Some(wall)) => Kind::StopsShort.by(wall.ahead).at(wall.cell),
        _ => Kind::StopsAtNothing.by(lost),
    };
    Some(blame_platform(room, verdict.on(axis)))
}

/// A rise or a sideways move that nothing else accounts for was stopped by the platform at the box.
fn blame_platform<const D: usize>(room: &Room<D>, lost: Verdict<D>) -> Verdict<D> {
    let frame = room.frame;
    let is_fall = lost.axis == Some(1) && frame.asked()[1] * room.down > 0.0;
    let travelled = room.body.swept([frame.from, frame.end]);
    let gap = |rect: Rect<D>| room.body.at(frame.end).gap(rect);
    // One that the box only stands on is not in its way.
    let met = room.world.platforms().filter(|&(_, rect)| {
        travelled.gap(rect) <= room.skin && rect.low[1] < travelled.high[1] - room.give
    });
    match (met.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))), lost.axis) {
        (Some((cell, _)), Some(axis)) if !is_fall && lost.kind != Kind::Snags => {
            let amount = (frame.aim()[axis] - frame.end[axis]).abs();
            Kind::BlockedFromBehind.by(amount).at(cell).on(axis)
        }
        _ => lost,
    }
}
