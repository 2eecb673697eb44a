//! Items as the caller describes them, and what comes of moving one.

use std::num::NonZeroU64;
use std::ops::Deref;

#[cfg(feature = "serde")]
use crate::serial::Serial;
use crate::{Face, Filter, Move, MoveOptions};

/// Names an item of one [`Space`](super::Space). It is never used for another item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ItemId(pub(super) NonZeroU64);

impl From<ItemId> for u64 {
    /// The number is below 2⁵³, so an `f64` holds it too.
    fn from(id: ItemId) -> Self {
        id.0.get()
    }
}

/// How an item moves, and what it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum ItemKind {
    /// A player, an enemy or a crate. It moves as by [`move_body`](crate::Queries::move_body), and
    /// stops other actors.
    Actor,
    /// A platform or a door. It goes through the world and other solids, and pushes actors.
    Solid,
    /// A coin or a hazard. It goes through everything, and stops nothing.
    Trigger,
}

/// What an item is, but for its body and its position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
#[must_use]
pub struct Item {
    /// How it moves, and what it stops.
    pub kind: ItemKind,
    /// The layers that it is on, one bit each. The default is 1.
    pub layers: u32,
    /// For a solid that stops only what comes from one side, the way that this side looks.
    pub one_way: Option<Face>,
    /// Whether other actors can push this one sideways.
    pub pushable: bool,
    /// How an actor moves, also when it is carried or pushed.
    pub options: MoveOptions,
    /// What it sees then.
    pub filter: Filter,
}

impl Default for Item {
    fn default() -> Self {
        let (options, filter) = Default::default();
        Self { kind: ItemKind::Actor, layers: 1, one_way: None, pushable: false, options, filter }
    }
}

impl Item {
    /// An [`ItemKind::Actor`].
    pub fn actor() -> Self {
        Self::default()
    }

    /// An [`ItemKind::Solid`].
    pub fn solid() -> Self {
        Self { kind: ItemKind::Solid, ..Self::default() }
    }

    /// An [`ItemKind::Trigger`].
    pub fn trigger() -> Self {
        Self { kind: ItemKind::Trigger, ..Self::default() }
    }

    /// Sets [`layers`](field@Self::layers).
    pub fn layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    /// Sets [`one_way`](field@Self::one_way).
    pub fn one_way(self, face: Face) -> Self {
        Self { one_way: Some(face), ..self }
    }

    /// Sets [`pushable`](field@Self::pushable).
    pub fn pushable(self) -> Self {
        Self { pushable: true, ..self }
    }

    /// Sets [`options`](field@Self::options).
    pub fn options(self, options: MoveOptions) -> Self {
        Self { options, ..self }
    }

    /// Sets [`filter`](field@Self::filter).
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }
}

/// What became of moving an item. It derefs to the item's own [`Move`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "[f64; D]: Serial, [i32; D]: Serial, [bool; D]: Serial")
)]
#[non_exhaustive]
pub struct ItemMove<const D: usize> {
    /// The item's own move. Its `crossed` also has what the others crossed.
    pub moved: Move<D>,
    /// The item that an actor stands on now.
    pub floor: Option<ItemId>,
    /// The actors that it took along, because they stood on it or on one that moved.
    pub carried: Vec<ItemId>,
    /// The actors that were pushed out of the way.
    pub pushed: Vec<ItemId>,
    /// The actors that could not get out of a solid's way, and so stopped it.
    pub crushed: Vec<ItemId>,
}

impl<const D: usize> ItemMove<D> {
    pub(super) fn alone(moved: Move<D>) -> Self {
        Self { moved, floor: None, carried: Vec::new(), pushed: Vec::new(), crushed: Vec::new() }
    }
}

impl<const D: usize> Deref for ItemMove<D> {
    type Target = Move<D>;

    fn deref(&self) -> &Move<D> {
        &self.moved
    }
}
