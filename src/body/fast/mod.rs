//! The answers of the plain body code, sooner. Each file says what it skips, and why that is safe.

pub(super) mod hull;
mod leap;
mod short_move;
mod wall;

pub(super) use leap::Leaps;
pub(super) use short_move::short_move;
pub(super) use wall::lines_along_wall;
