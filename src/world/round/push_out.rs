//! The nearest position at which a round body is in no solid.
//!
//! Each way out of an obstacle is a plane that the body must be beyond. The search takes the nearest
//! position that is beyond all the planes chosen so far. If that is in another obstacle, it branches
//! on the ways out of that one. If it is free, the planes at corners are turned to face it, which
//! lets it slide round them to a nearer position.

use std::array::from_fn;
use std::collections::VecDeque;
use std::f64::consts::FRAC_1_SQRT_2;

use super::obstacle::grown;
use super::touch::Touch;
use super::travel::Line;
use super::{MARGIN, Obstacle, Round, RoundWorld};
use crate::domain::{max, min};
use crate::vector::{dot, length, magnitude, minus, moved, resized, with};
use crate::world::{PushOut, World};
use crate::{Error, Overlap};

/// What it costs to try one position, in cells or edges looked at.
const WORK_OF_A_TRY: i64 = 64;
/// The most that is spent on polygons once there is an answer. Every pair of their edges could be tried.
const WORK_TO_IMPROVE: i64 = 1 << 18;
/// A block's sides can be up to √3 − 1 radii farther than its rounded corner.
const ROUNDING_SAVES: f64 = 0.75;
/// Sliding round corners may never quite end. It stops at a step that gains less than this share of
/// the distance, or less than `1 / HOPELESS` of what it lacks to be the best.
const LEAST_GAIN: f64 = 1.0 / (1u64 << 36) as f64;
const HOPELESS: f64 = 1024.0;
/// It also stops after this many steps, or with this many obstacles in its way.
const MOST_SLIDES: u32 = 256;
const MOST_PLANES: usize = 6;

/// The positions that are beyond `point` along `normal` are clear of the obstacle.
#[derive(Clone, Copy)]
struct Plane<const D: usize> {
    obstacle: Obstacle<D>,
    normal: [f64; D],
    point: [f64; D],
}

impl<const D: usize> Plane<D> {
    fn at(obstacle: &Obstacle<D>, touch: &Touch<D>) -> Self {
        Self { obstacle: *obstacle, normal: touch.normal, point: touch.rest }
    }

    fn depth_of(&self, position: [f64; D]) -> f64 {
        dot(self.normal, minus(self.point, position))
    }
}

/// A position to try, and the planes that hold it there.
struct Candidate<const D: usize> {
    distance: f64,
    position: [f64; D],
    planes: Vec<Plane<D>>,
}

/// What a body is in at a position.
enum Place<const D: usize> {
    Free,
    /// The obstacle that it is deepest in.
    Against(Obstacle<D>, Touch<D>),
    /// A polygon whose outline it does not reach.
    Within(Overlap<D>),
}

struct Search<'a, const D: usize> {
    world: &'a RoundWorld<'a, D>,
    body: Round<D>,
    origin: [f64; D],
    /// Candidates beyond this are of no use.
    horizon: f64,
    /// The farthest is first.
    open: Vec<Candidate<D>>,
    /// Every position that was ever open, with its distance, the nearest first.
    seen: Vec<(f64, [f64; D])>,
    work_left: i64,
}

pub(super) fn nearest_free<const D: usize>(
    world: &RoundWorld<D>,
    push: PushOut<D>,
) -> Result<Option<[f64; D]>, Error> {
    let PushOut { body: shape, position: origin, reach, most_work } = push;
    let body = Round::of(shape);
    let is_allowed = |position: [f64; D], reach: f64| {
        length(minus(position, origin)) <= reach && shape.fits_domain(&world.limit, position)
    };
    let (open, seen) = (Vec::new(), Vec::new());
    let mut search = Search { world, body, origin, horizon: 0.0, open, seen, work_left: most_work };
    // No way out is shorter than the straight one from the deepest obstacle.
    if let Place::Against(obstacle, touch) = search.place_at(origin)
        && touch.clearance > -(body.radius + obstacle.radius)
        && world.solid_around(shape, touch.rest).is_none()
    {
        return Ok(Some(touch.rest).filter(|&position| is_allowed(position, reach)));
    }
    // In a polygon, all its edges in reach are ways out, so the reach is widened only as needed.
    let size = body.radius + magnitude(minus(body.core[1], body.core[0]));
    let mut within = min(max(2.0 * size, reach / 65536.0), reach);
    loop {
        let found = search
            .run(within, ROUNDING_SAVES * body.radius, &|position| is_allowed(position, within));
        if found.is_none() && search.work_left < 0 {
            return Err(Error::TooManyShapesInReach);
        }
        if found.is_some() {
            return Ok(found);
        } else if within == reach {
            // At the mouth of a gap of the body's own width, only a slide from far off may lead to a near position.
            return Ok(search.run(reach, 2.0 * size, &|position| is_allowed(position, reach)));
        }
        within = min(4.0 * within, reach);
    }
}

impl<const D: usize> Search<'_, D> {
    /// Tries positions up to `slack` beyond the reach, since they may slide into it.
    fn run(
        &mut self,
        reach: f64,
        slack: f64,
        is_allowed: &dyn Fn([f64; D]) -> bool,
    ) -> Option<[f64; D]> {
        let (mut best, mut buried) = (None::<(f64, [f64; D])>, VecDeque::new());
        (self.horizon, self.open, self.seen) = (reach + slack, Vec::new(), Vec::new());
        self.offer(Vec::new());
        while self.work_left >= 0 && !self.world.has_given_up() {
            let Some(candidate) = self.open.pop_if(|next| next.distance <= self.horizon) else {
                // A polygon may have many edges, so it waits until the horizon has come as near as it will.
                let Some((candidate, polygon)) = buried.pop_front() else { break };
                if best.is_some() {
                    self.work_left = self.work_left.min(WORK_TO_IMPROVE);
                }
                self.branch_within(&candidate, polygon);
                continue;
            };
            match self.place_at(candidate.position) {
                Place::Against(obstacle, _) => {
                    self.branch(&candidate.planes, &obstacle, candidate.position)
                }
                Place::Within(polygon) => buried.push_back((candidate, polygon)),
                Place::Free => {
                    let to_beat = best.map_or(reach, |(distance, _)| distance);
                    let (distance, position) = self.slide(candidate, to_beat);
                    if is_allowed(position) && (best.is_none() || distance < to_beat) {
                        self.horizon = distance + ROUNDING_SAVES * self.body.radius;
                        best = Some((distance, position));
                    }
                }
            }
        }
        best.map(|(_, position)| position)
    }

    /// Branches on each edge by which a body could leave a polygon, and end within the horizon.
    fn branch_within(&mut self, buried: &Candidate<D>, polygon: Overlap<D>) {
        // The candidate is the nearest position beyond its planes, so any other is off at a right angle or more.
        let squared = self.horizon.powi(2) - buried.distance.powi(2);
        if squared < 0.0 {
            return;
        }
        let (world, body) = (self.world, self.body);
        let corridor = world.over(grown(body.at(buried.position), body.radius + squared.sqrt()));
        world.near(&corridor, &mut |edge| {
            self.work_left -= 1;
            if edge.solid == polygon && edge.is_rim && self.work_left >= 0 {
                self.branch(&buried.planes, edge, buried.position);
            }
        });
    }

    /// Takes a free position round the corners that hold it, for as long as that brings it nearer.
    fn slide(&mut self, free: Candidate<D>, to_beat: f64) -> (f64, [f64; D]) {
        let Candidate { mut distance, mut position, mut planes } = free;
        let body = self.body;
        let facing =
            |obstacle: &Obstacle<D>, position| Plane::at(obstacle, &body.touch(obstacle, position));
        for _ in 0..MOST_SLIDES {
            self.work_left -= WORK_OF_A_TRY / 8;
            planes.iter_mut().for_each(|plane| *plane = facing(&plane.obstacle, position));
            let gain = max(LEAST_GAIN * distance, (distance - to_beat) / HOPELESS);
            let nearer = self.nearest_beyond(&planes).filter(|nearer| nearer.0 < distance - gain);
            let Some((less, next, set)) = nearer else { break };
            match self.place_at(next) {
                Place::Free => {
                    (distance, position) = (less, next);
                    keep_set(&mut planes, set);
                }
                Place::Against(obstacle, _) if planes.len() < MOST_PLANES => {
                    planes.push(facing(&obstacle, position))
                }
                _ => break,
            }
        }
        (distance, position)
    }

    fn place_at(&mut self, position: [f64; D]) -> Place<D> {
        let mut place = Place::Free;
        self.world.solids_in(self.body, position, &mut |solid, obstacle| {
            self.work_left -= 1;
            let touch = obstacle.map(|obstacle| (obstacle, self.body.touch(obstacle, position)));
            match (&place, touch) {
                (Place::Against(_, known), Some((_, touch)))
                    if known.clearance <= touch.clearance => {}
                (_, Some((obstacle, touch))) => place = Place::Against(*obstacle, touch),
                (Place::Free, None) => place = Place::Within(solid),
                (_, None) => {}
            }
            self.work_left >= 0
        });
        place
    }

    /// Adds each way out of an obstacle to some planes: straight away from it, past each side, and
    /// round the corners beside it, where there may be room though there is none past the sides.
    fn branch(&mut self, planes: &[Plane<D>], obstacle: &Obstacle<D>, position: [f64; D]) {
        let (body, obstacle) = (self.body, *obstacle);
        let mut offer = |plane: Plane<D>| self.offer([planes, &[plane]].concat());
        let touch = body.touch(&obstacle, position);
        offer(Plane::at(&obstacle, &touch));
        let slanted = |normal: [f64; D], height: f64| {
            let depth = body.radius + obstacle.radius - height;
            let margin = MARGIN * (body.size_at(position) + obstacle.radius + depth.abs());
            Plane { obstacle, normal, point: moved(position, normal, depth + margin) }
        };
        let corner = |normal| moved(position, body.corner_against(normal), 1.0);
        for sign in [-1.0, 1.0] {
            for axis in (0..D).rev() {
                let beside = body.against_side(&obstacle.core, obstacle.radius, axis, sign);
                let (normal, point) = (with([0.0; D], axis, sign), with(position, axis, beside));
                offer(Plane { obstacle, normal, point });
                if touch.normal[axis] == 0.0 {
                    let normal = with(touch.normal, axis, sign).map(|x| x * FRAC_1_SQRT_2);
                    let outermost =
                        from_fn(|axis| obstacle.core[usize::from(normal[axis] > 0.0)][axis]);
                    offer(slanted(normal, dot(normal, minus(corner(normal), outermost))));
                }
            }
            if let Some(ends) = obstacle.slanted() {
                let line = Line::new(ends, 0.0);
                let normal: [f64; D] = resized(line.normal().map(|x| x * sign));
                offer(slanted(normal, sign * line.height(resized(corner(normal)))));
            }
        }
    }

    /// Opens the nearest position that is beyond all of some planes, unless there is none or it is known.
    #[inline(never)]
    fn offer(&mut self, mut planes: Vec<Plane<D>>) {
        self.work_left -= WORK_OF_A_TRY / 8;
        let nearest = self.nearest_beyond(&planes);
        let Some((distance, position, set)) = nearest.filter(|found| found.0 <= self.horizon)
        else {
            return;
        };
        // Positions a margin apart must stay apart, since only one of them may be free.
        let blur = if distance > 0.0 {
            MARGIN / 8.0 * min(self.body.size_at(position), distance)
        } else {
            0.0
        };
        let at = self.seen.partition_point(|seen| seen.0 < distance - blur);
        let mut alike = self.seen[at..].iter().take_while(|seen| seen.0 <= distance + blur);
        if alike.any(|seen| magnitude(minus(seen.1, position)) <= blur) {
            return;
        }
        self.seen.insert(self.seen.partition_point(|seen| seen.0 < distance), (distance, position));
        keep_set(&mut planes, set);
        let at = self.open.partition_point(|open| open.distance > distance);
        self.open.insert(at, Candidate { distance, position, planes });
        self.work_left -= WORK_OF_A_TRY;
    }

    /// The nearest position that is beyond all of some planes, with its distance and the set that it is on.
    #[inline(never)]
    fn nearest_beyond(&self, planes: &[Plane<D>]) -> Option<(f64, [f64; D], usize)> {
        let mut nearest = None::<(f64, [f64; D], usize)>;
        for set in 0..1 << planes.len() {
            let Some((position, set)) = self.on_planes(planes, set) else { continue };
            let distance = length(minus(position, self.origin));
            if nearest.is_none_or(|(least, ..)| distance < least) {
                nearest = Some((distance, position, set));
            }
        }
        nearest
    }

    /// The nearest position on a `set` of the planes, if that is beyond all the others, and the set
    /// that holds it there. That has the sides too which move it by only a rounding.
    fn on_planes(&self, planes: &[Plane<D>], set: usize) -> Option<([f64; D], usize)> {
        let (mut position, mut ways, mut count) = (self.origin, [[0.0; D]; D], 0);
        let members = || planes.iter().enumerate().filter(move |(bit, _)| set >> bit & 1 != 0);
        for (_, plane) in members() {
            // Moving across all the earlier normals keeps the position on their planes.
            let across = |way, earlier: &[f64; D]| moved(way, *earlier, -dot(way, *earlier));
            let way = ways[..count].iter().fold(plane.normal, across);
            let size = Some(length(way)).filter(|&size| size > 1e-6)?;
            *ways.get_mut(count)? = from_fn(|axis| way[axis] / size);
            position = moved(position, ways[count], plane.depth_of(position) / size);
            count += 1;
        }
        let (leeway, mut holding) = (MARGIN / 2.0 * self.body.size_at(position), set);
        for (bit, plane) in planes.iter().enumerate() {
            let depth = Some(plane.depth_of(position)).filter(|&depth| depth <= leeway)?;
            // A side along an axis has no margin, so the body is put on it exactly.
            let axis = (0..D).find(|&axis| with(plane.normal, axis, 0.0) == [0.0; D]);
            if let Some(axis) = axis.filter(|_| depth > 0.0 || set >> bit & 1 != 0) {
                position[axis] = plane.point[axis];
                holding |= 1 << bit;
            }
        }
        Some((position, holding))
    }
}

/// Keeps the planes whose bits are in a set.
fn keep_set<const D: usize>(planes: &mut Vec<Plane<D>>, set: usize) {
    let mut members = (0..).map(|bit| set >> bit & 1 != 0);
    planes.retain(|_| members.next() == Some(true));
}
