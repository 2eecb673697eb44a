//! Hooks for the rest of this repository, grouped by who needs them. They are not covered by the
//! compatibility promise.

/// For the npm package: the public queries in forms that copy and allocate less.
pub mod bindings {
    pub use crate::body::move_reporting;
    pub use crate::cells_along::resume_after;
    pub use crate::domain::checked_tile_size;
    pub use crate::grid::inspect::build_from_bits;
    pub use crate::sweep::{check_points, sweep_point_then};
}

/// For the page, which draws a query and explains it.
pub mod page {
    pub use crate::body::{Climb, Leg, LegKind, trace_move};
    pub use crate::explain::*;
    pub use crate::grid::inspect::{block_is_occupied, cell_at};
}

/// For the npm package and the page: what they need of a terrain.
pub mod terrain {
    pub use crate::terrain::inspect::*;
}

/// For the page's level chooser, which lays the reader's guesses open.
#[cfg(feature = "levels")]
pub mod levels {
    pub use crate::level::page::*;
}

/// For the judge of other people's routines.
pub mod judge {
    pub use crate::exact::determinant_sign;
    pub use crate::grid::inspect::build_from_bits;
}

/// For the tests, which hold the fast paths to the plain code.
pub mod tests {
    pub use crate::exact::{determinant, determinant_sign};
    pub use crate::grid::inspect::heap_bytes;
    pub use crate::plainly::{intersect_plainly, move_plainly, sweep_body_plainly, sweep_plainly};
    pub use crate::tally::Shortcut;
}
