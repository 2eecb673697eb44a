//! Falling back on an earlier position, where rounding leaves no safe one at the contact.

use crate::domain::flush;
use crate::motion::Moment;

/// When no position at time `t` is safe, tries earlier and earlier times until one is.
#[cold]
pub(super) fn earlier_position<const D: usize>(
    t: f64,
    safe_position: impl Fn(Moment) -> Option<[f64; D]>,
) -> Option<[f64; D]> {
    [1e-13, 1e-9, 1e-6, 1e-3, 0.5]
        .into_iter()
        .map(|given_up| flush(t - t * given_up))
        .filter(|&earlier| earlier > 0.0)
        .find_map(|earlier| safe_position(Moment::at(earlier)))
}
