//! How a round body keeps to a surface that it has met.
//!
//! A flat side carries it as far as the side goes. Past that, and on a corner, it goes a little way
//! along the tangent, which is certainly clear of the obstacle, and then looks down again.
//!
//! ```text
//!        ●───╮ tangent
//!      ╱     ↓ look down
//!    ╱   ╱╲   ╲
//! ```

use std::array::from_fn;

use super::MARGIN;
use super::touch::{Feature, Touch};
use crate::domain::{between, flush, max, min};
use crate::vector::{dot, length, magnitude, minus, moved, with};
use crate::world::{Area, Stance};

/// How far a body goes along a tangent, as a share of its radius.
const STRIDE: f64 = 0.25;
/// The steepest slope that a look down allows for.
const STEEPEST: f64 = 4.0;

#[derive(Clone, Copy)]
pub(crate) struct RoundHit<const D: usize> {
    /// A position that rests on the surface.
    rest: [f64; D],
    /// A box around the positions that the surface's plane carries.
    span: Area<D>,
    /// The sum of the body's radius and the obstacle's.
    pub radius: f64,
    /// The corner that was met, if it was no flat side.
    pub corner: Option<[f64; D]>,
}

impl<const D: usize> RoundHit<D> {
    #[inline(always)]
    pub(super) fn new(touch: &Touch<D>, radius: f64, reached: [f64; D]) -> Self {
        let ([low, high], corner) = match touch.feature {
            Feature::Side { span, .. } => (span, None),
            Feature::Corner(corner) => ([reached; 2], Some(corner)),
        };
        let span = [
            from_fn(|axis| min(low[axis], reached[axis])),
            from_fn(|axis| max(high[axis], reached[axis])),
        ];
        Self { rest: touch.rest, span, radius, corner }
    }

    /// Whether a body that has kept to this floor's plane is still on the floor.
    pub fn carries(&self, position: [f64; D], vertical: usize) -> bool {
        let [low, high] = self.span;
        (0..D).all(|axis| axis == vertical || (low[axis]..=high[axis]).contains(&position[axis]))
    }

    /// See [`Hit::follow`](crate::world::Hit::follow).
    #[inline(never)]
    pub fn follow(
        &self,
        normal: [f64; D],
        [from, goal]: [[f64; D]; 2],
        stance: &Stance,
    ) -> ([f64; D], bool) {
        let (way, vertical) = (minus(goal, from), stance.up.axis());
        if self.carries(goal, vertical) {
            let aim = self.on_floor(normal, goal, stance);
            let is_at_rest = from == goal && magnitude(minus(aim, from)) <= stance.tolerance / 2.0;
            return (if is_at_rest { from } else { aim }, true);
        }
        let mut carried = f64::from(self.carries(from, vertical));
        for axis in (0..D).filter(|&axis| way[axis] != 0.0) {
            let end = self.span[usize::from(way[axis] > 0.0)][axis];
            carried = between((end - from[axis]) / way[axis], 0.0, carried);
        }
        let share = carried + self.stride(stance.tolerance) / length(way);
        let aim = if share < 1.0 { moved(from, way, share) } else { goal };
        (self.on_floor(normal, aim, stance), false)
    }

    fn stride(&self, tolerance: f64) -> f64 {
        max(STRIDE * self.radius, 4.0 * tolerance)
    }

    /// How far below the end of a stride the floor may be, if it falls by an angle of at most this `sine`.
    pub fn sag(&self, normal: [f64; D], sine: f64, stance: &Stance) -> f64 {
        let slope = |sine: f64| min(sine / max(1.0 - sine * sine, 0.0).sqrt(), STEEPEST);
        let own = length(with(normal, stance.up.axis(), 0.0));
        self.stride(stance.tolerance) * (slope(own) + slope(sine))
    }

    /// The position on this floor's plane that is straight above or below another.
    #[inline(always)]
    pub fn on_floor(&self, normal: [f64; D], position: [f64; D], stance: &Stance) -> [f64; D] {
        let vertical = stance.up.axis();
        let height = if with(normal, vertical, 0.0) != [0.0; D] {
            let away = with(minus(position, self.rest), vertical, 0.0);
            let rise = (MARGIN * magnitude(away) - dot(normal, away)) / normal[vertical];
            flush(self.rest[vertical] + rise + stance.gap * stance.up.sign() as f64)
        } else if stance.gap > 0.0 {
            position[vertical]
        } else {
            self.rest[vertical]
        };
        with(position, vertical, height)
    }

    /// See [`Hit::clear_of`](crate::world::Hit::clear_of).
    pub fn clear_of(&self, normal: [f64; D], target: [f64; D]) -> [f64; D] {
        let away = minus(target, self.rest);
        moved(target, normal, max(MARGIN * magnitude(away) - dot(normal, away), 0.0))
    }
}
