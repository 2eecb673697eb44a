//! Why a query answered as it did, for the page to put into words. Nothing here affects an answer.

mod budget;
mod decimal;
mod leg;
mod lines;
mod step;
mod written;

pub use budget::{overlap_depth, trace_move_within_budget, trace_point_within_budget};
pub use decimal::Decimal;
pub use leg::rival_contact;
pub use lines::{LineMeeting, meet_lines};
pub use step::{StepKind, StepReason, step_reason, tied_axes};
pub use written::{
    Mismatch, Relation, SegmentMismatch, WrittenPath, segments_as_written, step_as_written,
};
