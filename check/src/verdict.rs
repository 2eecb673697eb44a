//! What the judge makes of an answer.

use serde::{Deserialize, Serialize};

use crate::case::{Cell, Point};

/// How much a verdict matters, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Right,
    /// Differs from the exact answer in a way that sound routines differ from each other.
    Convention,
    /// Differs by no more than the rounding of floats explains.
    Rounding,
    Fault,
}

/// The ways in which an answer can stand to the exact one. [`Kind::title`] describes each.
/// They are listed by grade, so that the least of several kinds is the kindest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Agrees,

    Touch,
    StartsInside,
    OtherOrder,
    KeepsGap,
    NotAssumed,

    RoundingMiss,
    RoundingHit,

    Tunnels,
    EndsInside,
    Pinch,
    Phantom,
    StopsShort,
    Misplaced,
    WrongFace,
    WrongCell,
    MissesCrossing,
    MissesOverlap,
    GoesThrough,
    Snags,
    StopsAtNothing,
    Thrown,
    Sticks,
    Sinks,
    Flickers,
    FallsThrough,
    BlockedFromBehind,
    Pops,
    WrongGrounded,
    LosesSmallMoves,

    Hangs,
    Throws,
    Crashes,
    NotANumber,
    Malformed,
}

impl Kind {
    pub fn grade(self) -> Grade {
        match self {
            Self::Agrees => Grade::Right,
            _ if self < Self::RoundingMiss => Grade::Convention,
            Self::RoundingMiss | Self::RoundingHit => Grade::Rounding,
            _ => Grade::Fault,
        }
    }

    pub fn is_fault(self) -> bool {
        self.grade() == Grade::Fault
    }

    /// Whether the routine gave no usable answer at all.
    pub fn is_failure(self) -> bool {
        self >= Self::Hangs
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Agrees => "Agrees",
            Self::Touch => "Differs on an exact touch",
            Self::StartsInside => "Moves on from inside a wall",
            Self::OtherOrder => "Takes another route",
            Self::KeepsGap => "Needs its own gap from a wall",
            Self::NotAssumed => "Is asked what it assumes away",
            Self::RoundingMiss => "Misses by a rounding error",
            Self::RoundingHit => "Hits by a rounding error",
            Self::Tunnels => "Tunnels through a wall",
            Self::EndsInside => "Ends inside a wall",
            Self::Pinch => "Leaks through a pinch",
            Self::Phantom => "Hits something that is not there",
            Self::StopsShort => "Stops short of the wall",
            Self::Misplaced => "Gives the wrong point",
            Self::WrongFace => "Gives the wrong face",
            Self::WrongCell => "Names the wrong tile",
            Self::MissesCrossing => "Misses a crossing",
            Self::MissesOverlap => "Misses an overlap",
            Self::GoesThrough => "Goes through a wall",
            Self::Snags => "Snags",
            Self::StopsAtNothing => "Stops at nothing",
            Self::Thrown => "Is thrown",
            Self::Sticks => "Sticks to a wall",
            Self::Sinks => "Sinks into a wall",
            Self::Flickers => "Flickers at rest",
            Self::FallsThrough => "Falls through a platform",
            Self::BlockedFromBehind => "Is blocked from behind a platform",
            Self::Pops => "Pops onto a platform",
            Self::WrongGrounded => "Gives the wrong grounded",
            Self::LosesSmallMoves => "Loses small moves",
            Self::Hangs => "Hangs",
            Self::Throws => "Throws",
            Self::Crashes => "Crashes",
            Self::NotANumber => "Gives NaN or infinity",
            Self::Malformed => "Returns something else",
        }
    }

    /// A verdict of this kind, about a depth or a gap of this size.
    pub(crate) fn by<const D: usize>(self, amount: f64) -> Verdict<D> {
        Verdict { kind: self, amount, cell: None, axis: None, stop: None }
    }

    /// A verdict of this kind that has no size.
    pub(crate) fn plain<const D: usize>(self) -> Verdict<D> {
        self.by(0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict<const D: usize = 2> {
    pub kind: Kind,
    /// How deep the miss or how wide the gap, in the case's units. 0 where neither applies.
    pub amount: f64,
    /// The cell that was missed, or wrongly blamed.
    pub cell: Option<Cell<D>>,
    /// The axis on which a box lost or gained motion.
    pub axis: Option<usize>,
    /// Where the routine leaves the point or the box, or puts the intersection.
    pub stop: Option<Point<D>>,
}

impl<const D: usize> Verdict<D> {
    pub(crate) fn at(self, cell: Cell<D>) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub(crate) fn on(self, axis: usize) -> Self {
        Self { axis: Some(axis), ..self }
    }
}
