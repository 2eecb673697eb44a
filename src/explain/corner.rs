//! The quadratic that gives the time at which a round body meets a corner.

use std::array::from_fn;

use serde::Serialize;

use crate::Body;
use crate::domain::max;
use crate::mover::Leg;
use crate::serial::Serial;
use crate::vector::{dot, moved};
use crate::world::round::Round;

/// `|offset + t · motion|² = radius²`, which is `a·t² + b·t + c = 0`.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(bound = "[f64; D]: Serial")]
pub struct CornerMeeting<const D: usize> {
    /// The corner.
    pub point: [f64; D],
    /// The centre of the ball, or of the capsule's end that meets the corner, when the leg starts.
    pub center: [f64; D],
    /// From the corner to that. It is 0 on an axis that plays no part, as along a voxel's edge.
    pub offset: [f64; D],
    /// All of the leg's motion, on the same axes.
    pub motion: [f64; D],
    /// The body's radius, plus that of a round item which it meets.
    pub radius: f64,
    /// `motion · motion`.
    pub a: f64,
    /// `2 · offset · motion`.
    pub b: f64,
    /// `offset · offset − radius²`.
    pub c: f64,
    /// `b² − 4ac`.
    pub discriminant: f64,
    /// When the body meets the corner, and when it would be past it.
    pub roots: [f64; 2],
}

/// `None` unless the leg ends in a contact with a corner.
pub(super) fn corner_of<const D: usize>(body: &Body<D>, leg: &Leg<D>) -> Option<CornerMeeting<D>> {
    let ((point, radius), normal) = (leg.corner?, leg.contact?.normal);
    let center = moved(leg.from, Round::of(body).corner_against(normal), 1.0);
    let across = |from: [f64; D], to: [f64; D]| -> [f64; D] {
        from_fn(|axis| if normal[axis] == 0.0 { 0.0 } else { to[axis] - from[axis] })
    };
    let (offset, motion) = (across(point, center), across(leg.from, leg.target));
    let (a, b, c) =
        (dot(motion, motion), 2.0 * dot(offset, motion), dot(offset, offset) - radius * radius);
    let discriminant = max(b * b - 4.0 * a * c, 0.0);
    let roots = [-1.0, 1.0].map(|sign| (sign * discriminant.sqrt() - b) / (2.0 * a));
    (a > 0.0).then_some(CornerMeeting {
        point,
        center,
        offset,
        motion,
        radius,
        a,
        b,
        c,
        discriminant,
        roots,
    })
}
