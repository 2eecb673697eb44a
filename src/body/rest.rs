//! Rounding a body's position so that its parts, which are rounded sums, stay where they belong.

use super::part;
use crate::domain::{SMALLEST, flush, max};
use crate::motion::Moment;

/// One unit in the last place of the larger operand of `position + offset`: the least change of
/// position that is sure to be felt in the sum.
#[inline]
pub(super) fn nudge_size(position: f64, offset: f64) -> f64 {
    let larger = max(position.abs(), offset.abs());
    max(larger.next_up() - larger, 2.0 * SMALLEST)
}

/// The position at which the part at `offset`, moving in `direction`, has come as near to `line` as
/// it can without passing it.
#[inline]
pub(crate) fn position_touching(line: f64, offset: f64, direction: i64) -> f64 {
    let direction = direction as f64;
    let mut position = flush(line - flush(offset));
    while (part(position, offset) - line) * direction > 0.0 {
        position = flush(position - direction * nudge_size(position, offset));
    }
    position
}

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
