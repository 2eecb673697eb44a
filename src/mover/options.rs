//! The options of a move.

use crate::vector::{resized, to_array};
use crate::{Error, Face};

/// The options of [`move_body`](crate::Queries::move_body), in every world. With the defaults a
/// character plays well, even if its position is stored as `f32`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
#[must_use]
pub struct MoveOptions {
    /// The way that floors look. By default [`Face::NegY`] in 2D (screen coordinates) and
    /// [`Face::PosY`] in 3D.
    pub up: Option<Face>,
    /// Whether the game has no floors, so that every surface is a wall and `up` is ignored.
    pub top_down: bool,
    /// A surface that looks within this many degrees of `up` is a floor. The default is 50.
    pub max_slope: f64,
    /// A gap kept from a surface that stops the body. The default is 0.
    pub skin: f64,
    /// The highest ledge that a body on a floor climbs when it is blocked sideways. By default it is
    /// a sixteenth of the body's height, so that a lip in drawn ground is no wall.
    #[cfg_attr(feature = "serde", serde(with = "crate::serial::automatic"))]
    pub step_height: f64,
    /// A body that began on a floor, is not asked to rise, and would end at most this far above a
    /// floor is put on it. By default it follows its floor downhill instead, but not down a ledge.
    #[cfg_attr(feature = "serde", serde(with = "crate::serial::automatic"))]
    pub snap: f64,
    /// How far a body that starts in a solid may be [pushed out](crate::Queries::push_out) before it
    /// moves. By default it is just under half of the body's smallest side, and for points the rounding
    /// of an `f32`.
    #[cfg_attr(feature = "serde", serde(with = "crate::serial::automatic"))]
    pub recover: f64,
    /// From 0 to 1. Above 0, each contact turns back this share of the motion along its normal, and of
    /// `velocity`. Floors are then not followed, and a move makes at most 64 contacts. The default is 0.
    pub bounce: f64,
    /// A body that a wall or a ceiling stops is shifted along it by the least amount, up to this, that
    /// lets it go on: never against its own motion, and never off a floor. The default is 0.
    pub nudge: f64,
    /// The body's velocity, to get what is left of it in the result. In 2D, z is 0.
    pub velocity: Option<[f64; 3]>,
    /// The layers whose tiles, shapes and items are listed in [`crossed`](crate::Move::crossed), such
    /// as spikes or water. The default is none.
    pub sense: u32,
}

impl Default for MoveOptions {
    #[inline(always)]
    fn default() -> Self {
        Self {
            up: None,
            top_down: false,
            max_slope: USUAL_MAX_SLOPE,
            skin: 0.0,
            step_height: Self::AUTOMATIC,
            snap: Self::AUTOMATIC,
            recover: Self::AUTOMATIC,
            bounce: 0.0,
            nudge: 0.0,
            velocity: None,
            sense: 0,
        }
    }
}

impl MoveOptions {
    /// What `step_height`, `snap` and `recover` hold until they are set. It is stored as none.
    pub const AUTOMATIC: f64 = f64::NEG_INFINITY;

    /// The way that floors look. In a top-down game, it only says which axis wins ties.
    #[inline(always)]
    pub(crate) fn up_in<const D: usize>(&self) -> Result<Face, Error> {
        match self.up.filter(|_| !self.top_down) {
            Some(up) if up.axis() >= D => Err(Error::UpAxis),
            Some(up) => Ok(up),
            None if D == 2 => Ok(Face::NegY),
            None if self.top_down => Ok(Face::PosZ),
            None => Ok(Face::PosY),
        }
    }

    /// Sets [`up`](field@Self::up).
    #[inline]
    pub fn up(self, up: Face) -> Self {
        Self { up: Some(up), top_down: false, ..self }
    }

    /// Sets [`top_down`](field@Self::top_down).
    #[inline]
    pub fn top_down(self) -> Self {
        Self { top_down: true, ..self }
    }

    /// Sets [`max_slope`](field@Self::max_slope).
    #[inline]
    pub fn max_slope(self, max_slope: f64) -> Self {
        Self { max_slope, ..self }
    }

    /// Sets [`skin`](field@Self::skin).
    #[inline]
    pub fn skin(self, skin: f64) -> Self {
        Self { skin, ..self }
    }

    /// Sets [`step_height`](field@Self::step_height).
    #[inline]
    pub fn step_height(self, step_height: f64) -> Self {
        Self { step_height, ..self }
    }

    /// Sets [`snap`](field@Self::snap).
    #[inline]
    pub fn snap(self, snap: f64) -> Self {
        Self { snap, ..self }
    }

    /// Sets [`recover`](field@Self::recover).
    #[inline]
    pub fn recover(self, recover: f64) -> Self {
        Self { recover, ..self }
    }

    /// Sets [`bounce`](field@Self::bounce).
    #[inline]
    pub fn bounce(self, bounce: f64) -> Self {
        Self { bounce, ..self }
    }

    /// Sets [`nudge`](field@Self::nudge).
    #[inline]
    pub fn nudge(self, nudge: f64) -> Self {
        Self { nudge, ..self }
    }

    /// Sets [`sense`](field@Self::sense).
    #[inline]
    pub fn sense(self, sense: u32) -> Self {
        Self { sense, ..self }
    }

    /// Sets [`velocity`](field@Self::velocity), from a vector of any kind.
    #[inline]
    pub fn velocity<S: Into<f64>, const D: usize>(self, velocity: impl Into<[S; D]>) -> Self {
        const { assert!(D == 2 || D == 3, "a velocity has 2 or 3 dimensions") };
        Self { velocity: Some(resized(to_array(velocity))), ..self }
    }
}

pub(super) const USUAL_MAX_SLOPE: f64 = 50.0;

/// The sine of an angle from 0 to 90 degrees, by its series: `x · (1 − x²/(2·3) · (1 − x²/(4·5) · …))`.
/// `f64::sin` differs between platforms in its last bit, and a replay must not.
#[inline(never)]
pub(super) const fn sine_of_degrees(degrees: f64) -> f64 {
    let x = degrees.to_radians();
    let (mut inner, mut n) = (1.0, 20.0);
    while n > 0.0 {
        inner = 1.0 - x * x / (n * (n + 1.0)) * inner;
        n -= 2.0;
    }
    x * inner
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_series_gives_the_sine() {
        for degrees in (0..=90).map(f64::from) {
            assert!((super::sine_of_degrees(degrees) - degrees.to_radians().sin()).abs() < 1e-15);
        }
    }
}
