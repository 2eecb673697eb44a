//! Why a query answered as it did, for the page to put into words. Nothing here affects an answer.

mod corner;
mod lines;
mod moves;
mod step;
mod written;

pub use corner::CornerMeeting;
pub use lines::{LineMeeting, meet_lines};
pub(crate) use moves::explain_move;
pub use moves::{TracedLeg, TracedMove, trace_move};
pub use step::{
    NextCrossing, StepKind, StepReason, next_crossing, step_reason, trace_within_budget,
};
pub use written::{
    Mismatch, Mismatches, Printer, Relation, SegmentMismatch, segments_as_written, step_as_written,
};
