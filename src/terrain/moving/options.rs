//! The options of a move.

use crate::domain::{checked_length, min};
use crate::terrain::Filter;
use crate::terrain::geometry::{Point, magnitude};
use crate::{Error, Face};

/// The options of [`Terrain::move_body`](crate::Terrain::move_body).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct MoveOptions {
    /// The way that floors look, by default [`Face::NegY`]. With `None` there are no floors.
    pub up: Option<Face>,
    /// A surface that looks within this many degrees of `up` is a floor. The default is 50.
    pub max_slope: f64,
    /// A body that began on a floor, is not asked to rise, and would end at most this far above a
    /// floor is put on it.
    pub snap: f64,
    /// A gap kept from a surface that stops the body. For a floor it is measured along `up`.
    pub skin: f64,
    /// The highest ledge that a body on a floor climbs when it is blocked sideways.
    pub step_height: f64,
    /// How far a body that starts in a solid may be pushed out of it before it moves.
    pub recover: f64,
    /// The shapes that the body sees.
    pub filter: Filter,
}

impl Default for MoveOptions {
    fn default() -> Self {
        let (up, filter) = (Some(Face::NegY), Filter::default());
        Self { up, max_slope: 50.0, snap: 0.0, skin: 0.0, step_height: 0.0, recover: 0.0, filter }
    }
}

impl MoveOptions {
    /// Sets [`up`](field@Self::up).
    pub fn up(self, up: Face) -> Self {
        Self { up: Some(up), ..self }
    }

    /// Takes [`up`](field@Self::up) away, so that every surface deflects the body.
    pub fn top_down(self) -> Self {
        Self { up: None, ..self }
    }

    /// Sets [`max_slope`](field@Self::max_slope).
    pub fn max_slope(self, max_slope: f64) -> Self {
        Self { max_slope, ..self }
    }

    /// Sets [`snap`](field@Self::snap).
    pub fn snap(self, snap: f64) -> Self {
        Self { snap, ..self }
    }

    /// Sets [`skin`](field@Self::skin).
    pub fn skin(self, skin: f64) -> Self {
        Self { skin, ..self }
    }

    /// Sets [`step_height`](field@Self::step_height).
    pub fn step_height(self, step_height: f64) -> Self {
        Self { step_height, ..self }
    }

    /// Sets [`recover`](field@Self::recover).
    pub fn recover(self, recover: f64) -> Self {
        Self { recover, ..self }
    }

    /// Sets [`filter`](field@Self::filter).
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Checks the options. A length that is wider than the whole domain acts like one just as wide.
    pub(super) fn checked(mut self, limit: &Point) -> Result<Self, Error> {
        if self.up.is_some_and(|up| up.axis() > 1) {
            return Err(Error::UpAxis);
        }
        if !(0.0..=90.0).contains(&self.max_slope) {
            return Err(Error::MaxSlope);
        }
        let lengths = [&mut self.snap, &mut self.skin, &mut self.step_height, &mut self.recover];
        for (length, name) in lengths.into_iter().zip(["snap", "skin", "step_height", "recover"]) {
            if *length != 0.0 {
                *length = min(checked_length(name, *length)?, 2.0 * magnitude(*limit));
            }
        }
        Ok(self)
    }
}

/// The sine of an angle from 0 to 90 degrees, by its series: `x · (1 − x²/(2·3) · (1 − x²/(4·5) · …))`.
/// `f64::sin` differs between platforms in its last bit, and a replay must not.
#[inline]
pub(super) fn sine_of_degrees(degrees: f64) -> f64 {
    const DIVISORS: [f64; 10] = [420.0, 342.0, 272.0, 210.0, 156.0, 110.0, 72.0, 42.0, 20.0, 6.0];
    let x = degrees.to_radians();
    x * DIVISORS.iter().fold(1.0, |inner, divisor| 1.0 - x * x * (1.0 / divisor) * inner)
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
