//! Counts how often each fast path is taken, so that a test which compares one with the plain code
//! can fail if it never ran. Only debug builds with the `internals` feature count anything.

/// A fast path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// `segment/fast.rs` found a miss.
    SegmentMiss,
    /// `segment/fast.rs` found a crossing.
    SegmentCrossing,
    /// `sweep/fast/between.rs` settled a whole sweep.
    BetweenCells,
    /// `sweep/fast/dda.rs` took at least one step.
    FixedPoint,
    /// `sweep/fast/endless.rs` took at least one step.
    Endless,
    /// `sweep/fast/corner.rs` passed a close call.
    OpenCorner,
    /// `sweep/fast/skip.rs` skipped empty blocks of 8 cells a side.
    SkipBlocks,
    /// `sweep/fast/skip.rs` skipped empty blocks of 64 cells a side.
    SkipRegions,
    /// `sweep/fast/clip.rs` skipped the space before the grid.
    Clip,
    /// `sweep/fast/mod.rs` followed an edge between four voxels.
    AlongEdge,
    /// `body/fast/short_move.rs` settled a whole move.
    ShortMove,
    /// `body/fast/leap.rs` carried a box over empty space.
    Leap,
    /// `body/fast/hull.rs` carried a set of points over empty space.
    Hull,
    /// `body/ledge.rs` passed over grid lines in the search for a ledge.
    TallWall,
    /// `terrain/fast/ray.rs` settled a whole sweep.
    ThroughTiles,
    /// `terrain/fast/short_move.rs` settled a whole move among tiles.
    OverTiles,
    /// The same, among any other shapes.
    OverShapes,
    /// `terrain/fast/round_move.rs` settled a whole move.
    RoundOverTiles,
    /// A short move among the blocks of a 3D terrain.
    OverBlocks,
}

#[cfg(all(feature = "internals", debug_assertions))]
thread_local! {
    static COUNTS: [std::cell::Cell<u64>; 19] = const { [const { std::cell::Cell::new(0) }; 19] };
}

impl Shortcut {
    /// Counts this fast path once if it was `taken`.
    #[inline(always)]
    pub(crate) fn count_if(self, _taken: bool) {
        #[cfg(all(feature = "internals", debug_assertions))]
        COUNTS.with(|counts| counts[self as usize].update(|count| count + u64::from(_taken)));
    }

    /// How often this thread has taken this fast path.
    #[cfg(all(feature = "internals", debug_assertions))]
    pub fn times_taken(self) -> u64 {
        COUNTS.with(|counts| counts[self as usize].get())
    }
}
