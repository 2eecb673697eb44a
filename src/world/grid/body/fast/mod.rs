//! The answers of the plain body code, sooner. Each file says what it skips, and why that is safe.

pub(super) mod hull;
mod leap;
mod short_move;

pub(super) use leap::Leaps;
pub(crate) use short_move::{are_plain, largest_if_plain, short_move, stop_at};
