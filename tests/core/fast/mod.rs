//! Each fast path against the plain code that it stands in for. These tests also fail if the fast
//! path was hardly taken, because then the comparison would prove nothing.

mod long_moves;
mod points;
mod segments;
mod short_moves;
#[path = "../../common/shortcuts.rs"]
mod shortcuts;
mod skipping;

use shortcuts::assert_taken;
