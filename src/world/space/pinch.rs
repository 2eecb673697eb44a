//! A point may graze an item, but not where another solid closes the gap. So a ray along the floor
//! stops at a shut door, and none passes between two corners that touch.
//!
//! ```text
//!          ┌────┐                ┌────┐ ↗
//!          │door│                │item│╱
//!    ──────×────┘                └────×▓▓▓▓
//!    ▓▓▓▓▓▓▓▓▓▓▓▓▓                   ╱ ▓▓▓▓
//!       a seam                    a pinch
//! ```
//!
//! What lies beside the item is found by asking about the next floats outside it. A round item has no
//! side or corner to close a gap with.

use std::array::from_fn;

use super::pair::Meeting;
use super::scene::Scene;
use crate::Body;
use crate::body::{part_at, position_touching};
use crate::domain::{above, below, between};
use crate::motion::{Moment, Motion, point_at};
use crate::mover::TOLERANCE;
use crate::vector::magnitude;
use crate::world::Area;
use crate::world::boxes::{Event, Passage, area_at, touch};
use crate::world::round::{Corridor, Obstacle, Obstacles};
use crate::world::terrain::blocks::octants::Around;

/// The next float from `x`, upward or downward.
fn next(x: f64, is_upward: bool) -> f64 {
    if is_upward { above(x) } else { below(x) }
}

/// Where a point is stopped.
#[derive(Clone, Copy)]
struct Stop {
    event: Event,
    /// Its coordinate, if that is part of the way along the obstacle.
    line: Option<f64>,
}

impl Stop {
    fn later(known: Option<Self>, stop: Self) -> Option<Self> {
        known.filter(|known| known.event.0.compare(stop.event.0).is_ge()).or(Some(stop))
    }
}

impl<const D: usize> Scene<'_, D> {
    /// Where the first of a body's points is stopped by a seam or a pinch at an obstacle.
    #[inline]
    pub(super) fn squeeze(
        &self,
        obstacle: &Obstacle<D>,
        body: &Body<D>,
        path: [[f64; D]; 2],
        first: usize,
    ) -> Option<Meeting<D>> {
        let Body::Points(offsets) = body else { return None };
        let stop = |offset: &[f64; D]| {
            let stop =
                self.squeeze_point(&obstacle.core, path.map(|position| part_at(position, offset)))?;
            let mut meeting = obstacle.meeting_at(stop.event, [*offset; 2], path, first)?;
            if let Some(line) = stop.line {
                let axis = meeting.face.axis();
                let touching = position_touching(line, offset[axis], -meeting.face.sign());
                meeting.position[axis] = between(touching, path[0][axis], path[1][axis]);
            }
            // Whatever the point runs into squarely at the same time is the better name for it.
            meeting.corner_axes = D as u32;
            Some(meeting)
        };
        let stops = offsets.iter().filter(|_| obstacle.one_way.is_none()).filter_map(stop);
        stops.min_by(|a, b| a.precedence(b, first))
    }

    fn squeeze_point(&self, bounds: &Area<D>, [from, to]: [[f64; D]; 2]) -> Option<Stop> {
        let is_on =
            |axis: usize, side: usize| from[axis] == to[axis] && from[axis] == bounds[side][axis];
        let along_faces =
            (0..D).fold(0, |axes, axis| axes | u8::from(is_on(axis, 0) || is_on(axis, 1)) << axis);
        let passage = Passage::of(&[[from; 2], [to; 2]], bounds, along_faces)?;
        let is_rising = |axis: usize| to[axis] > from[axis];
        let at = |moment: Moment| point_at([from, to], moment.time());

        if !passage.enters() {
            let ((entry, entering), (exit, leaving)) = passage.entry.zip(passage.exit)?;
            (entry.compare(exit).is_eq() && !entry.is_start()).then_some(())?;
            // The least box that lies across the corner from the obstacle.
            let mut vertex = at(entry);
            let mut across = [vertex, vertex.map(above)];
            for axis in (0..D).filter(|axis| (entering | leaving) >> axis & 1 != 0) {
                let is_high = is_rising(axis) == (leaving >> axis & 1 != 0);
                let corner = bounds[usize::from(is_high)][axis];
                vertex[axis] = corner;
                (across[0][axis], across[1][axis]) =
                    if is_high { (corner, above(corner)) } else { (below(corner), corner) };
            }
            let is_closed = if along_faces == 0 {
                self.is_solid(across)
            } else {
                // In 3D, a path in the plane of a face grazes a vertex, where it can go round on either side.
                !self.has_way_through(vertex, [from, to])
            };
            return is_closed.then_some(Stop { event: (entry, entering), line: None });
        }

        // Along a face, the point needs a free lane outside it. Along an edge in 3D, any of three will do.
        let moving = (0..D).fold(0, |axes, axis| axes | u8::from(from[axis] != to[axis]) << axis);
        let (entry, entering) = passage.entry.unwrap_or((Moment::at(0.0), moving));
        let (exit, leaving) = passage.exit.unwrap_or((Moment::END, 0));
        let entering_faces = if entry.is_start() { 0 } else { entering };
        let mut farthest = None;
        for outside in (1..=along_faces).filter(|axes| axes & !along_faces == 0) {
            let in_lane = |point: [f64; D], crossed: u8, is_exit: bool| -> [f64; D] {
                from_fn(|axis| match 1 << axis {
                    bit if along_faces & bit != 0 => {
                        next(point[axis], is_on(axis, 1) == (outside & bit != 0))
                    }
                    bit if crossed & bit != 0 => {
                        let is_high = is_rising(axis) == is_exit;
                        next(bounds[usize::from(is_high)][axis], is_high)
                    }
                    _ => point[axis],
                })
            };
            let lane =
                [in_lane(at(entry), entering_faces, false), in_lane(at(exit), leaving, true)];
            let Some((end, axis)) = self.lane_end(lane) else {
                // That cast finds seams, pinches and slopes. But in 3D the lane's ends are rounded, so
                // it may have cut the corner of a box that the path does not.
                let beside = [from, to].map(|point| in_lane(point, 0, false));
                let stop =
                    (D == 3).then(|| self.first_box_on(beside, (entry, entering), exit))??;
                farthest = Stop::later(farthest, stop);
                continue;
            };
            if let Some(axis) = axis {
                let event =
                    (Motion { from: from[axis], to: to[axis] }.reaches(end[axis]), 1 << axis);
                farthest = Stop::later(farthest, Stop { event, line: Some(end[axis]) });
            }
            farthest = Stop::later(farthest, Stop { event: (entry, entering), line: None });
        }
        farthest.filter(|stop| stop.event.0.is_before_end())
    }

    /// Where a path is first in a box, from one moment to another, both included.
    fn first_box_on(&self, [from, to]: [[f64; D]; 2], start: Event, end: Moment) -> Option<Stop> {
        let [first, last] = [start.0, end].map(|moment| [point_at([from, to], moment.time()); 2]);
        let margin = TOLERANCE * magnitude([from, to].map(magnitude));
        let mut earliest: Option<Stop> = None;
        self.obstacles(&Corridor::new(first, last, margin), &mut |block| {
            let is_box = block.radius == 0.0 && block.one_way.is_none();
            let passage = Passage::of(&[[from; 2], [to; 2]], &block.core, 0).filter(|_| is_box);
            let Some(Passage { entry, exit }) = passage.filter(Passage::enters) else { return };
            let is_left =
                exit.is_some_and(|(exit, _)| exit.is_start() || exit.compare(start.0).is_lt());
            let event = entry.filter(|(entry, _)| entry.compare(start.0).is_gt()).unwrap_or(start);
            let is_earlier = earliest.is_none_or(|known| event.0.compare(known.event.0).is_lt());
            if !is_left && event.0.compare(end).is_le() && is_earlier {
                let (moment, axis) = (event.0, event.1.trailing_zeros() as usize);
                let line = Some(block.core[usize::from(to[axis] < from[axis])][axis]);
                earliest = Some(match moment.compare(start.0).is_gt() {
                    true => Stop { event: (moment, 1 << axis), line },
                    false => Stop { event, line: None },
                });
            }
        });
        earliest
    }

    /// Where a point in a lane is stopped, and on which axis, unless it gets through.
    fn lane_end(&self, [from, to]: [[f64; D]; 2]) -> Option<([f64; D], Option<usize>)> {
        let point = Body::Points(&[[0.0; D]]);
        if self.is_solid([from; 2]) {
            return Some((from, None));
        }
        let ground = self.world.cast(&point, from, to, D - 1);
        let mut stop = ground.hit.map(|hit| (ground.reached, hit.contact.face.axis()));
        self.near(&crate::world::area_along([[0.0; D]; 2], [from, to], [0.0; D]), &mut |slot| {
            let path = [from, stop.map_or(to, |(end, _)| end)];
            if let Some(meeting) = self.items.obstacle(slot).meet(&point, path, D - 1) {
                stop = Some((meeting.position, meeting.face.axis()));
            }
        });
        stop.map(|(end, axis)| (end, Some(axis).filter(|&axis| from[axis] != to[axis])))
    }

    /// Whether a point or a box is in the world's solids or in an item, whatever is around it.
    fn is_solid(&self, [min, max]: Area<D>) -> bool {
        let (point, origin) = ([min], [0.0; D]);
        let body = if min == max { Body::Points(&point) } else { Body::Box { min, max } };
        let mut is_solid = self.world.solid_around(&body, origin).is_some();
        self.near(&[min, max], &mut |slot| {
            let obstacle = self.items.obstacle(slot);
            is_solid |= obstacle.one_way.is_none() && obstacle.overlaps(&body, origin);
        });
        is_solid
    }

    /// Which of the floats diagonally next to a point are solid. In 2D, z plays no part.
    fn around(&self, point: [f64; D]) -> Around {
        let beside = |index: u8| -> Area<D> {
            let corner = from_fn(|axis| next(point[axis], index >> axis & 1 != 0));
            if self.world.has_edges() {
                return [corner; 2];
            }
            // The float itself may lie on a seam, so among boxes all the space up to it is asked about.
            [f64::min, f64::max].map(|pick| from_fn(|axis| pick(point[axis], corner[axis])))
        };
        let solid = (0..1 << D).fold(0, |set, at| set | u8::from(self.is_solid(beside(at))) << at);
        Around::of(if D == 2 { solid | solid << 4 } else { solid })
    }

    /// Whether the open space around a point of a path joins the part before it to the part after it.
    fn has_way_through(&self, point: [f64; D], [from, to]: [[f64; D]; 2]) -> bool {
        let around = self.around(point);
        let [before, after] = [from, to].map(|end| {
            let faces_end = |index: &u8| {
                (0..D).all(|axis| {
                    end[axis] == point[axis]
                        || (end[axis] > point[axis]) == (index >> axis & 1 != 0)
                })
            };
            (0..1 << D).filter(faces_end).fold(0, |corners, index| corners | 1 << index)
        });
        around.flood(before & !around.solid) & after != 0
    }

    /// Whether a point of a body lies on an obstacle with no open space beside it.
    #[inline]
    pub(super) fn buries_a_point(
        &self,
        obstacle: &Obstacle<D>,
        body: &Body<D>,
        position: [f64; D],
    ) -> bool {
        let Body::Points(offsets) = body else { return false };
        let mut points = offsets.iter().map(|offset| part_at(position, offset));
        obstacle.radius == 0.0
            && points
                .any(|point| touch(&[point; 2], &obstacle.core) && self.around(point).is_inside())
    }

    /// Whether a point of a body lies on an item where the open space around it is not all one.
    pub(super) fn is_on_a_pinch(&self, body: &Body<D>, position: [f64; D]) -> bool {
        let Body::Points(offsets) = body else { return false };
        offsets.iter().any(|&offset| {
            let ([point, _], mut is_on_item) = (area_at(&[offset; 2], position), false);
            self.near(&[point; 2], &mut |_| is_on_item = true);
            let around = is_on_item.then(|| self.around(point));
            around.is_some_and(|around| around.is_inside() || around.is_pinch())
        })
    }
}
