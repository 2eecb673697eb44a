//! Why an input was refused.

/// An input outside the domain. The message names the argument.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number is NaN or infinite.
    #[error("`{0}` must be finite, not NaN or infinite")]
    NotFinite(&'static str),
    /// A magnitude is above 1e100.
    #[error("`{0}` has a magnitude above 1e100")]
    TooLarge(&'static str),
    /// A coordinate or cell is more than 2³⁰ tiles from zero.
    #[error("`{0}` reaches more than 2^30 tiles from zero")]
    TooFar(&'static str),
    /// A length is below zero.
    #[error("`{0}` must not be negative")]
    Negative(&'static str),
    /// A grid has no cells on some axis.
    #[error("`size` must be at least 1 on every axis")]
    EmptyGrid,
    /// A grid has more than 2²⁸ cells.
    #[error("`size` gives more than 2^28 cells")]
    TooManyCells,
    /// A tile size is not between 1e-6 and 1e6.
    #[error("`tile_size` must be from 1e-6 to 1e6")]
    TileSize,
    /// `cells` does not have one entry for each cell.
    #[error("`cells` must have {0} entries, one for each cell of `size`")]
    CellCount(usize),
    /// A cell beyond the grid cannot be changed.
    #[error("`cell` is outside the grid")]
    CellOutsideGrid,
    /// A batch has unequal numbers of starts and ends.
    #[error("`from` and `to` must hold the same number of points")]
    BatchLengths,
    /// A body has no points, or more than 4,096.
    #[error("`body.points` must have from 1 to 4096 points")]
    PointCount,
    /// A box has no size on some axis.
    #[error("`body.box` must have `min` below `max` on every axis")]
    EmptyBox,
    /// A ball's or a capsule's radius is not above zero.
    #[error("`{0}` must be above zero")]
    NotPositive(&'static str),
    /// A capsule's ends differ on more than one axis.
    #[error("`body.capsule` must lie along an axis: `a` and `b` may differ on only one")]
    SlantedCapsule,
    /// `bounce` is not from 0 to 1.
    #[error("`bounce` must be from 0 to 1")]
    Bounce,
    /// `up` names the z axis of a 2D world.
    #[error("`up` must be a face of the x or y axis in a 2D world")]
    UpAxis,
    /// A ray has no direction.
    #[error("`direction` must not be zero")]
    ZeroDirection,
    /// A query would have to ask about more than 2²⁴ cells. Its path, body or reach is too large.
    #[error(
        "the query would have to ask about more than 2^24 cells: shorten its path, body or reach"
    )]
    TooManyCellsAsked,
    /// A search for a free position would take more than 2²⁴ tests of edges.
    #[error("the body is among too many edges to be pushed out: shorten its reach")]
    TooManyShapesInReach,
    /// A move would take more than 2²² sweeps of its box or of single points.
    #[error("the move slides along too many edges: shorten it, or give the body fewer points")]
    TooManySweeps,
    /// `velocity` has a part along z in a 2D world.
    #[error("`velocity` must have 2 numbers in a 2D world")]
    VelocityAxis,
    /// A world's offset is more than 2²⁸ tiles.
    #[error("`offset` must be at most 2^28 tiles")]
    Offset,
    /// `max_slope` is not an angle from 0 to 90 degrees.
    #[error("`max_slope` must be from 0 to 90 degrees")]
    MaxSlope,
    /// An id is of an item that has been removed, or was never added.
    #[error("`id` names no item of this space: it may have been removed")]
    NoSuchItem,
    /// A space would hold more than 2²⁰ items.
    #[error("a space holds at most 2^20 items")]
    TooManyItems,
    /// An item's body is a set of points.
    #[error("an item's `body` cannot be a set of points")]
    ItemOfPoints,
    /// An item is `one_way` but no solid, or names the z axis in 2D.
    #[error("`one_way` is only for a solid, and must be a face of the world's axes")]
    ItemOneWay,
    /// An item is `pushable` but no actor.
    #[error("`pushable` is only for an actor")]
    ItemPushable,
    /// One move would push or carry more than 4,096 actors.
    #[error("the move would push or carry more than 4096 actors")]
    TooManyMoved,
    /// A move senses more than 65,536 things.
    #[error("the move crosses more than 65536 tiles, shapes or items: shorten it, or `sense` less")]
    TooManyCrossed,
    /// For the npm package: a space is used by the code that tells it about a cell.
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    #[error("a space cannot be used while it waits for an answer about a cell")]
    SpaceInUse,
}
