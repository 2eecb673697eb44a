//! Falling back on a nearby or an earlier position, where rounding leaves no safe one at the contact.

use std::array::from_fn;

use crate::domain::flush;
use crate::motion::Moment;

/// Where a box that is stopped on an `axis` comes to rest, if it leaves its start. `safe_position`
/// rounds its place at a moment, and puts it flush with what it meets on the axis that is given.
#[inline]
pub(crate) fn resting_position<const D: usize>(
    moment: Moment,
    axis: usize,
    safe_position: impl Fn(Moment, Option<usize>) -> Option<[f64; D]>,
) -> Option<[f64; D]> {
    if moment.is_start() {
        return None;
    }
    safe_position(moment, Some(axis))
        .or_else(|| earlier_position(moment.hit_time(), |earlier| safe_position(earlier, None)))
}

/// When no position at time `t` is safe, tries earlier and earlier times until one is.
#[cold]
pub(crate) fn earlier_position<const D: usize>(
    t: f64,
    safe_position: impl Fn(Moment) -> Option<[f64; D]>,
) -> Option<[f64; D]> {
    [1e-13, 1e-9, 1e-6, 1e-3, 0.5]
        .into_iter()
        .map(|given_up| flush(t - t * given_up))
        .filter(|&earlier| earlier > 0.0)
        .find_map(|earlier| safe_position(Moment::at(earlier)))
}

/// The nearest safe position among those a few roundings from `aim`. `unit` is one rounding.
#[inline(never)]
pub(crate) fn nudged<const D: usize>(
    aim: [f64; D],
    unit: [f64; D],
    is_safe: &dyn Fn(&[f64; D]) -> bool,
) -> Option<[f64; D]> {
    let signs = |code: usize| from_fn(|axis| [0.0, -1.0, 1.0][code / 3usize.pow(axis as u32) % 3]);
    let mut nudges: Vec<[f64; D]> = Vec::new();
    for moved_axes in 1..=D {
        let moves = |signs: &[f64; D]| signs.iter().filter(|&&sign| sign != 0.0).count();
        nudges.extend((1..3usize.pow(D as u32)).map(signs).filter(|s| moves(s) == moved_axes));
    }
    [1.0, 8.0].into_iter().find_map(|units| {
        let nudged = |signs: &[f64; D]| from_fn(|a| flush(aim[a] + signs[a] * units * unit[a]));
        nudges.iter().map(nudged).find(is_safe)
    })
}
