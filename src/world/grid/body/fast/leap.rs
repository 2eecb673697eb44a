//! Carries a box over empty space, many cells at a time.
//!
//! Between two moments the box stays within the smallest block of cells that holds it at both. If
//! that block is empty, nothing can stop the box on the way. A leap that succeeds is followed by
//! one twice as long, and one that fails by one half as long.

use std::array::from_fn;

use crate::domain::min;
use crate::motion::Moment;
use crate::tally::Shortcut;
use crate::world::grid::body::boxed::{BoxSweep, Span};
use crate::world::grid::solids::Solids;

/// The shortest leap, in cells. It is also how many slabs are entered one by one before it is tried.
const SHORTEST: u32 = 8;

/// When the next leap is due, and how long it will be.
pub(crate) struct Leaps {
    slabs_to_wait: u32,
    cells: f64,
}

impl Leaps {
    pub const FIRST: Self = Self { slabs_to_wait: SHORTEST, cells: SHORTEST as f64 };

    /// Given the `span` just before `now`, returns a later one if the box certainly gets there.
    #[inline(always)]
    pub fn try_next<const D: usize>(
        &mut self,
        sweep: &BoxSweep<D>,
        span: &Span<D>,
        now: Moment,
    ) -> Option<Span<D>> {
        if self.slabs_to_wait > 0 {
            self.slabs_to_wait -= 1;
            return None;
        }
        // A world that is asked cell by cell gains nothing, and would be asked about more cells.
        while sweep.world.as_grid().is_some() && self.cells >= f64::from(SHORTEST) {
            if let Some(ahead) = leap(sweep, span, now, self.cells) {
                self.cells *= 2.0;
                Shortcut::Leap.count_if(true);
                return Some(ahead);
            }
            self.cells /= 2.0;
        }
        *self = Self::FIRST;
        None
    }
}

/// The span when the box has gone that many `cells` further on its fastest axis, or to its end.
#[inline(never)]
fn leap<const D: usize>(
    sweep: &BoxSweep<D>,
    span: &Span<D>,
    now: Moment,
    cells: f64,
) -> Option<Span<D>> {
    let t_delta = |axis: usize| {
        sweep.world.lines[axis].tile / (sweep.path[axis].to - sweep.path[axis].from).abs()
    };
    let duration = cells * (0..D).map(t_delta).fold(1.0, min);
    let ahead = sweep.span_before(Moment::at(min(now.time() + duration, 1.0)));
    let block: Span<D> = [
        from_fn(|axis| span[0][axis].min(ahead[0][axis])),
        from_fn(|axis| span[1][axis].max(ahead[1][axis])),
    ];
    // The cells that the box is in now are known to be empty, so only those beyond are searched.
    let is_empty_beyond = |axis: usize| {
        let (side, mut beyond) = (sweep.leading[axis], block);
        beyond[1 - side][axis] = span[side][axis] + 2 * side as i64 - 1;
        beyond[0][axis] > beyond[1][axis] || sweep.world.find_solid(beyond[0], beyond[1]).is_none()
    };
    (0..D).all(is_empty_beyond).then_some(ahead)
}
