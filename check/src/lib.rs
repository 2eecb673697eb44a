//! Finds the cases that a collision routine gets wrong. The page's Compare tab and the
//! `gridsweep check` command are both built on this crate, so they give the same verdicts.
//!
//! The routine under test runs elsewhere: in a browser's worker, or as another program. So nothing
//! here calls it. A [`Trial`] (one case) or a [`Search`] (10,000 cases) hands out questions, and the
//! caller brings back the routine's replies.
//!
//! ```
//! use gridsweep_check::{Answer, Kind, Plan, Query, Search};
//!
//! let mut search: Search = Search::new(Plan::new(Query::Point), None)?;
//! while let questions @ [_, ..] = search.questions().as_slice() {
//!     // A routine that never sees a wall.
//!     let replies = questions.iter().map(|_| Answer::<2>::Clear.into()).collect();
//!     search.take(replies)?;
//! }
//! assert!(search.findings().iter().any(|finding| finding.kind() == Kind::Tunnels));
//! # Ok::<(), gridsweep_check::Error>(())
//! ```
//!
//! A case is made in `generate`, put to the routine by `trial`, graded in `judge`, made smaller in
//! `shrink` and described in `words`. `search` drives all of those. `log` holds the frames of a
//! game's log to the same rules.

#![forbid(unsafe_code)]
// Axes index several parallel arrays at once, which reads better than zipped iterators.
#![allow(clippy::needless_range_loop)]

mod answer;
mod assume;
mod case;
mod cells;
mod generate;
mod judge;
mod level;
mod log;
mod measure;
mod report;
mod search;
mod shrink;
mod terms;
mod tolerance;
mod trial;
mod verdict;
mod words;
mod world;

pub use answer::{Answer, Claim, Reply};
pub use assume::Assumption;
pub use case::{Case, Cell, Point, Query, Segment, Slope, Tile, TileCase};
pub use generate::{CASES_PER_FAMILY, Family, Plan};
pub use judge::moves::Frame;
pub use judge::walls::{Found, GaveUp, Mover, Passage, WALKED_DEGREES, Walls};
pub use judge::{Exact, solve};
pub use level::Level;
pub use log::{LogJudge, Mark, Printing};
pub use measure::Rect;
pub use report::{Outcome, Report, SolvedCase};
pub use search::{Finding, Search};
pub use terms::{Feature, Terms};
pub use tolerance::Precision;
pub use trial::Trial;
pub use verdict::{Grade, Kind, Verdict};
pub use words::Wording;

/// Why a case cannot be judged, or a search cannot run.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Geometry(#[from] gridsweep::Error),
    #[error(transparent)]
    Shape(#[from] gridsweep::terrain::TerrainError),
    #[error("the move is longer than {} tiles", words::with_commas(*.0))]
    MoveTooLong(u32),
    #[error("the box is larger than {0} tiles")]
    BoxTooLarge(u32),
    #[error("a number is too large for f32")]
    TooLargeForSingle,
    #[error(
        "the level has no place for a case that starts in the open and keeps to the assumptions"
    )]
    NoRoom,
}
