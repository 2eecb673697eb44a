//! One move's arguments, checked, and with every default worked out.

use std::array::from_fn;

use super::options::{MoveOptions, USUAL_MAX_SLOPE, sine_of_degrees};
use crate::domain::{LARGEST, SMALLEST, checked, checked_length, max, min};
use crate::queries::checked_path;
use crate::vector::{dot, magnitude, minus, resized, with};
use crate::world::round::Round;
use crate::world::{Area, Domain, Stance, WorldSource, area_along};
use crate::{Body, Contact, Error, Face, Surface};

/// The accuracy of returned coordinates, relative to the largest input.
pub(crate) const TOLERANCE: f64 = 1e-12;
/// Storing a position as `f32` moves it by less than this share of it, even measured up a slope.
pub(crate) const F32_ROUNDING: f64 = 4.0 * f32::EPSILON as f64;
/// The default step height, as a share of the body's height.
pub(crate) const LIP: f64 = 1.0 / 16.0;
/// How many lips a move may step over with that default. A height that is given is climbed once.
const MOST_LIPS: u32 = 8;
/// The default `recover`, as a share of a body's smallest side. It still covers its old centre.
const UNDER_HALF: f64 = 0.5 - 1.0 / (1 << 20) as f64;
/// Two normals on a curved surface are the same if they differ by at most this.
const SAME_ON_A_CURVE: f64 = 1.0 / (1 << 20) as f64;

#[derive(Clone, Copy)]
pub(crate) struct Request<'a, const D: usize> {
    pub body: Body<'a, D>,
    pub extent: Area<D>,
    pub from: [f64; D],
    pub to: [f64; D],
    pub domain: Domain<D>,
    pub up: Face,
    pub has_floors: bool,
    /// Whether `to` is above `from`, and whether it is below.
    pub rises: bool,
    pub falls: bool,
    /// The sine of `max_slope`.
    pub steepest: f64,
    pub skin: f64,
    pub step_height: f64,
    pub most_steps: u32,
    /// Whether `snap` has its default, so that the body follows its floor.
    pub follows_floor: bool,
    /// How far the body is pulled down to a floor: `snap`, or by default the height of a lip.
    pub snap: f64,
    pub recover: f64,
    pub recovers_by_default: bool,
    pub bounce: f64,
    pub nudge: f64,
    pub velocity: Option<[f64; D]>,
    pub tolerance: f64,
}

impl<'a, const D: usize> Request<'a, D> {
    #[inline(always)]
    pub fn new(
        domain: Domain<D>,
        body: Body<'a, D>,
        path: [[f64; D]; 2],
        options: &MoveOptions,
    ) -> Result<Self, Error> {
        let up = options.up_in::<D>()?;
        let steepest = match options.max_slope {
            USUAL_MAX_SLOPE => const { sine_of_degrees(USUAL_MAX_SLOPE) },
            degrees @ 0.0..=90.0 => sine_of_degrees(degrees),
            _ => return Err(Error::MaxSlope),
        };
        let length = |name, length: f64| match length {
            MoveOptions::AUTOMATIC => Ok(None),
            _ => capped_length(name, length, domain.limit).map(Some),
        };
        let usually_zero = |name, length: f64| match length {
            0.0 => Ok(0.0),
            _ => capped_length(name, length, domain.limit),
        };
        let (skin, nudge) =
            (usually_zero("skin", options.skin)?, usually_zero("nudge", options.nudge)?);
        let bounce @ 0.0..=1.0 = options.bounce else { return Err(Error::Bounce) };
        let step_height = length("step_height", options.step_height)?;
        let (snap, recover) = (length("snap", options.snap)?, length("recover", options.recover)?);
        let velocity = options.velocity.map(checked_velocity).transpose()?;
        let [from, to] = checked_path(&domain.limit, path)?;
        let body = body.checked(&domain.limit, [from, to])?;

        let extent = body.extent();
        let (size, has_floors) = (minus(extent[1], extent[0]), !options.top_down);
        let rise = (to[up.axis()] - from[up.axis()]) * up.sign() as f64;
        let largest = max(max(magnitude(from), magnitude(to)), magnitude(domain.tile_size));
        let largest = max(largest, max(magnitude(extent[0]), magnitude(extent[1])));
        // Where tiles are far wider than high, the other axes must not make the tolerance span a tile.
        let largest = min(largest, domain.limit[up.axis()]);
        let (lip, tolerance) = (LIP * size[up.axis()], max(TOLERANCE * largest, 1e3 * SMALLEST));
        let mut request = Self {
            body,
            extent,
            from,
            to,
            domain,
            up,
            has_floors,
            rises: has_floors && rise > 0.0,
            falls: has_floors && rise < 0.0,
            steepest,
            skin,
            step_height: step_height.unwrap_or(lip),
            most_steps: step_height.map_or(MOST_LIPS, |height| u32::from(height > 0.0)),
            follows_floor: snap.is_none(),
            snap: snap.unwrap_or(min(lip, step_height.unwrap_or(lip))),
            recover: recover.unwrap_or(UNDER_HALF * least(size)),
            recovers_by_default: recover.is_none(),
            bounce,
            nudge,
            velocity,
            tolerance,
        };
        if let (Body::Points(_), None) = (body, recover) {
            request.recover = request.f32_rounding_at(from) + tolerance;
        }
        Ok(request)
    }

    /// How far storing a position as `f32` may move it. Where that would show, it counts only for a
    /// game whose `from` really is an `f32`. Where it is a large part of a tile, no game can be.
    #[inline(always)]
    pub fn f32_rounding_at(&self, position: [f64; D]) -> f64 {
        let rounding = F32_ROUNDING * min(magnitude(position), self.domain.limit[self.vertical()]);
        let (sides, tile) = (minus(self.extent[1], self.extent[0]), least(self.domain.tile_size));
        let size = if tile > 0.0 { max(tile, least(sides)) } else { magnitude(sides) };
        let is_unseen = 256.0 * rounding <= if size > 0.0 { size } else { 1.0 };
        let is_playable = size == 0.0 || 4.0 * rounding <= size;
        if is_unseen || (is_playable && self.from == stored_as_f32(self.from)) {
            rounding
        } else {
            0.0
        }
    }

    /// How far `from` may be off a surface that the last move left the body on.
    #[inline(always)]
    pub fn slack(&self) -> f64 {
        min(self.f32_rounding_at(self.from), self.recover)
    }

    /// A bound on [`Self::slack`] that is quicker to find.
    #[inline(always)]
    pub fn most_slack(&self) -> f64 {
        self.tolerance * (F32_ROUNDING / TOLERANCE)
    }

    #[inline(always)]
    pub fn vertical(&self) -> usize {
        self.up.axis()
    }

    /// The axes that a floor does not block.
    pub fn sideways(&self) -> impl Iterator<Item = usize> + use<D> {
        let vertical = self.vertical();
        (0..D).rev().filter(move |&axis| axis != vertical)
    }

    /// The part of a point or a vector along `up`.
    #[inline(always)]
    pub fn height(&self, point: [f64; D]) -> f64 {
        point[self.vertical()] * self.up.sign() as f64
    }

    pub fn at_height(&self, point: [f64; D], height: f64) -> [f64; D] {
        with(point, self.vertical(), crate::domain::flush(height) * self.up.sign() as f64 + 0.0)
    }

    /// The offset of the body's lowest part.
    #[inline(always)]
    pub fn foot(&self) -> f64 {
        self.extent[usize::from(self.up.sign() < 0)][self.vertical()]
    }

    #[inline(always)]
    pub fn stance(&self, gap: f64) -> Stance {
        let (up, tolerance) = (self.up, self.tolerance);
        let nudge = tolerance * (4.0 * f64::EPSILON / TOLERANCE);
        Stance { up, gap, overrun: tolerance + 2.0 * self.skin, tolerance, nudge }
    }

    #[inline]
    pub fn surface(&self, contact: &Contact<D>) -> Surface {
        let upward = self.height(contact.normal);
        // A slope that is meant to be `max_slope` exactly can exceed it by the rounding of its ends.
        let is_steep = contact.is_slanted() && {
            let excess = magnitude(with(contact.normal, self.vertical(), 0.0)) - self.steepest;
            excess * contact.edge.map_or(self.tolerance / TOLERANCE, edge_length) > self.tolerance
        };
        match upward {
            _ if is_steep || !self.has_floors => Surface::Wall,
            0.0 => Surface::Wall,
            ..0.0 => Surface::Ceiling,
            _ => Surface::Floor,
        }
    }

    /// [`Self::new`] for the general code, which shares one copy of it.
    #[inline(never)]
    pub fn to(
        source: &dyn WorldSource<D>,
        body: Body<'a, D>,
        path: [[f64; D]; 2],
        options: &MoveOptions,
    ) -> Result<Self, Error> {
        Self::new(source.domain()?, body, path, options)
    }

    /// Whether two contacts look the same way, but for the rounding of their edges' ends.
    #[inline(always)]
    pub fn are_parallel(&self, a: &Contact<D>, b: &Contact<D>) -> bool {
        if !a.is_slanted() || !b.is_slanted() {
            return a.normal == b.normal;
        }
        let (Some(first), Some(second), false) = (a.edge, b.edge, self.body.is_round()) else {
            return magnitude(minus(a.normal, b.normal)) <= SAME_ON_A_CURVE;
        };
        let bend = (a.normal[0] * b.normal[1] - a.normal[1] * b.normal[0]).abs();
        dot(a.normal, b.normal) > 0.0
            && bend * min(edge_length(first), edge_length(second)) <= self.tolerance
    }

    /// Where the body usually stays: near its path, and up or down slopes of the usual steepness.
    pub fn busy_area(&self) -> Area<D> {
        let across = magnitude(with(minus(self.to, self.from), self.vertical(), 0.0));
        let margin = 8.0 * (self.skin + self.slack()) + 64.0 * self.tolerance;
        // A round body also looks down from the end of each stride round a corner.
        let sag = 0.625 * Round::of(&self.body).radius;
        let vertically = margin + self.snap + sag + 1.25 * across;
        area_along(
            self.extent,
            [self.from, self.to],
            with([margin; D], self.vertical(), vertically),
        )
    }

    /// All that the body can touch, as long as it meets nothing slanted.
    pub fn area_among_cells(&self) -> Area<D> {
        let rounding = 128.0 * F32_ROUNDING * magnitude([self.from, self.to].map(magnitude));
        let mut margin =
            9.0 * self.skin + self.recover + self.nudge + rounding + 64.0 * self.tolerance;
        if self.bounce > 0.0 || self.body.is_round() {
            // It may be turned any way, but goes no farther than it was asked to.
            margin += 2.0 * magnitude(minus(self.to, self.from));
        }
        let steps = f64::from(self.most_steps) * (self.step_height + self.skin);
        let margins =
            from_fn(
                |axis| if axis == self.vertical() { margin + self.snap + steps } else { margin },
            );
        area_along(self.extent, [self.from, self.to], margins)
    }
}

#[inline(always)]
pub(super) fn stored_as_f32<const D: usize>(position: [f64; D]) -> [f64; D] {
    position.map(|x| f64::from(x as f32))
}

#[inline(always)]
fn least<const D: usize>(sides: [f64; D]) -> f64 {
    sides.into_iter().fold(sides[0], min)
}

#[inline(always)]
fn edge_length([a, b]: [[f64; 2]; 2]) -> f64 {
    magnitude(minus(b, a))
}

/// A length that is wider than the whole domain acts like one just as wide.
#[inline(never)]
fn capped_length<const D: usize>(
    name: &'static str,
    length: f64,
    limit: [f64; D],
) -> Result<f64, Error> {
    Ok(min(checked_length(name, length)?, 2.0 * magnitude(limit)))
}

#[inline(never)]
fn checked_velocity<const D: usize>(velocity: [f64; 3]) -> Result<[f64; D], Error> {
    let velocity = checked("velocity", velocity, &[LARGEST; 3])?;
    if D == 2 && velocity[2] != 0.0 { Err(Error::VelocityAxis) } else { Ok(resized(velocity)) }
}
