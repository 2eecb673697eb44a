//! Where each number lies in the buffer and its lists. JavaScript imports these same tables.
//!
//! A point has three places, of which 2D uses two. A missing index is -1, and a missing id is 0.

use wasm_bindgen::prelude::*;

/// The arguments of a query.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Input {
    /// Also a ray's origin, a body's position, and the ends of the first of two segments.
    From = 0,
    To = 3,
    /// The second segment.
    OtherFrom = 6,
    OtherTo = 9,
    /// For `cells_along`.
    TileSize = 12,
    LastCell = 15,
    /// The options, which are read only if the call says that there are some.
    Mask = 18,
    Drop = 19,
    /// A face's index, or one more than the last for "none".
    Up = 20,
    MaxSlope = 21,
    Skin = 22,
    StepHeight = 23,
    Snap = 24,
    Recover = 25,
    HasVelocity = 26,
    Velocity = 27,
    Bounce = 30,
    Nudge = 31,
    Sense = 32,
    Ignore = 33,
    /// The key of a space's items, or 0.
    Space = 34,
    /// The id of the item that a call is about.
    Item = 35,
    /// A box's `min` and `max`, each of a body's points, or a round body's two ends and its radius.
    Body = 36,
}

/// What a query is given in place of a count of points, for the other kinds of body.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum BodyKind {
    Box = -1,
    Ball = -2,
    Capsule = -3,
}

/// The result of a query. It overwrites the arguments.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Output {
    Position = 0,
    T = 3,
    /// What a sweep hit or started in, as a [`ContactAt`] record.
    Contact = 4,
    /// A move's [`Flag`]s.
    Flags = 18,
    Distance = 19,
    /// A new item's id, or the floor of one that has moved.
    Item = 20,
    Velocity = 24,
    TDelta = 27,
    Truncated = 30,
    /// For two segments: `s`, and the far end of an overlap.
    S = 31,
    End = 32,
    /// Where a list of records begins in the module's memory, counted in numbers. The query returns
    /// their count, but for a trace, whose edges follow its steps.
    List = 35,
    Steps = 36,
    Edges = 37,
    /// Which sweep of a batch was refused.
    Refused = 38,
    /// The lengths of a move's lists, in the order in which they lie.
    Contacts = 39,
    Crossed = 40,
    Carried = 41,
    Pushed = 42,
    Crushed = 43,
    Shoves = 44,
}

/// What is true of a move.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Flag {
    BlockedX = 1,
    BlockedY = 2,
    BlockedZ = 4,
    Grounded = 8,
    Inside = 16,
    HasVelocity = 32,
    HasCrossed = 64,
}

/// A contact. An overlap has only its cell, value, shape and item, and a grid's has no edge.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum ContactAt {
    Cell = 0,
    Value = 3,
    Shape = 4,
    /// A face's index. It is one more than the last if the normal is slanted.
    Face = 5,
    Surface = 6,
    /// It is there only with an edge, or if it is slanted. In 3D it runs on into the edge's place.
    Normal = 7,
    Edge = 9,
    Item = 13,
    Length = 14,
}

/// Something that a body crossed. It begins as a [`ContactAt`] record.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum CrossedAt {
    By = 14,
    Length = 15,
}

/// A move of an actor by another item. It begins with what held the actor, as a [`ContactAt`] record.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum ShoveAt {
    IsHeld = 14,
    IsCarried = 15,
    Actor = 16,
    By = 17,
    From = 18,
    Target = 21,
    End = 24,
    Length = 27,
}

/// A step of a trace or of `cells_along`.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum StepAt {
    Cell = 0,
    T = 3,
    Axis = 4,
    TMax = 5,
    Length = 8,
}

/// An edge that a trace tested. It begins as a [`ContactAt`] record. `T` and `S` are NaN if it is parallel.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum EdgeTestAt {
    Step = 14,
    T = 15,
    S = 16,
    Outcome = 17,
    Length = 18,
}
