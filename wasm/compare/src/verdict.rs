//! What a routine said, and what to make of it.

use crate::case::{Cell, Point};

/// A reported hit. A routine is judged on the parts that it gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Claim {
    pub point: Option<Point>,
    pub cell: Option<Cell>,
    pub normal: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Clear,
    Hit(Claim),
    /// No answer, for this reason.
    Failed(Kind),
}

/// In the order of `KINDS` in `www/compare/kinds.ts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Agrees,
    /// Another convention where things touch exactly.
    Touch,
    /// Lets a point that starts in a solid move: also a convention.
    StartsInside,
    /// Misses something by no more than rounding explains.
    RoundingMiss,
    /// Hits something, or picks a face, that is off by no more than rounding explains.
    RoundingHit,
    Tunnels,
    EndsInside,
    Pinch,
    /// Reports a hit on something that is not in the way.
    Phantom,
    StopsShort,
    /// Reports a point that is not on the path, or not on both segments.
    Misplaced,
    WrongFace,
    WrongCell,
    MissesCrossing,
    MissesOverlap,
    Hangs,
    Throws,
    NotANumber,
    Malformed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub kind: Kind,
    /// How deep the miss or how wide the gap, in the case's units. 0 where neither applies.
    pub amount: f64,
    /// The cell that was missed, or wrongly blamed.
    pub cell: Option<Cell>,
    /// Where the routine leaves the point, or puts the intersection.
    pub stop: Option<Point>,
}

impl Kind {
    pub fn by(self, amount: f64) -> Verdict {
        Verdict { kind: self, amount, cell: None, stop: None }
    }

    pub fn plain(self) -> Verdict {
        self.by(0.0)
    }
}

impl Verdict {
    pub fn at(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }
}
