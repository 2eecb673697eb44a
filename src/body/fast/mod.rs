//! The answers of the plain body code, sooner. Each file says what it skips, and why that is safe.

mod short_move;

pub(super) use short_move::short_move;
