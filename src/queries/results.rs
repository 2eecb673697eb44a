//! What queries return, in every world.

#[cfg(feature = "serde")]
use crate::serial::Serial;
use crate::{Face, ItemId};

/// How a sweep ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Sweep<const D: usize> {
    /// Nothing was in the way.
    #[non_exhaustive]
    Clear {
        /// `to`, moved by a rounding if it lies on a pinch or a line.
        position: [f64; D],
    },
    /// A surface stopped the motion.
    #[non_exhaustive]
    Hit {
        /// Where the motion stopped.
        position: [f64; D],
        /// The fraction of the path covered, below 1.
        t: f64,
        /// See [`Contact::normal`].
        normal: [f64; D],
        /// See [`Contact::face`].
        face: Face,
        /// See [`Overlap::cell`].
        cell: [i32; D],
        /// See [`Overlap::value`].
        value: u32,
        /// See [`Overlap::shape`].
        shape: Option<u32>,
        /// See [`Overlap::item`].
        item: Option<ItemId>,
        /// See [`Contact::edge`].
        edge: Option<[[f64; 2]; 2]>,
    },
    /// The start is in a solid, which is named as by an [`Overlap`].
    #[non_exhaustive]
    Inside {
        /// `from`.
        position: [f64; D],
        /// See [`Overlap::cell`].
        cell: [i32; D],
        /// See [`Overlap::value`].
        value: u32,
        /// See [`Overlap::shape`].
        shape: Option<u32>,
        /// See [`Overlap::item`].
        item: Option<ItemId>,
    },
}

impl<const D: usize> Sweep<D> {
    /// Where the sweep ended. It is safe to start the next one from: no chain of sweeps leaks
    /// through a wall.
    #[inline]
    pub fn position(&self) -> [f64; D] {
        match *self {
            Self::Clear { position }
            | Self::Hit { position, .. }
            | Self::Inside { position, .. } => position,
        }
    }

    #[inline(always)]
    pub(crate) fn hit(position: [f64; D], t: f64, contact: Contact<D>) -> Self {
        let Contact { normal, face, cell, value, shape, item, edge, .. } = contact;
        Self::Hit { position, t, normal, face, cell, value, shape, item, edge }
    }

    #[inline(always)]
    pub(crate) fn inside(position: [f64; D], solid: Overlap<D>) -> Self {
        let Overlap { cell, value, shape, item } = solid;
        Self::Inside { position, cell, value, shape, item }
    }
}

/// What [`Queries::cast_ray`](crate::Queries::cast_ray) found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[non_exhaustive]
pub struct RayCast<const D: usize> {
    /// The sweep along the ray.
    pub sweep: Sweep<D>,
    /// How far the ray got: 0 from inside a solid, and `max_distance` when clear.
    pub distance: f64,
}

/// A solid that a body is in: a cell, a terrain's free shape, or a space's item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[i32; D]: Serial"))]
#[non_exhaustive]
pub struct Overlap<const D: usize> {
    /// The cell, or zeros for a free shape or an item.
    pub cell: [i32; D],
    /// The cell's value in a terrain, and 1 in other worlds. It is 0 for a free shape or an item.
    pub value: u32,
    /// A free shape's place in the terrain's list.
    pub shape: Option<u32>,
    /// The item, in a [`Space`](crate::Space).
    pub item: Option<ItemId>,
}

impl<const D: usize> Overlap<D> {
    #[inline(always)]
    pub(crate) fn of_cell(cell: [i32; D]) -> Self {
        Self { cell, value: 1, shape: None, item: None }
    }

    pub(crate) fn of_item(item: ItemId) -> Self {
        Self { cell: [0; D], value: 0, shape: None, item: Some(item) }
    }
}

/// What a surface is to one move, by its `up` and `max_slope`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Surface {
    /// It looks within `max_slope` of `up`.
    Floor,
    /// It is steeper than that, or the game is top-down.
    Wall,
    /// It looks within `max_slope` of the opposite way.
    Ceiling,
}

/// A surface that stopped or turned a body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[non_exhaustive]
pub struct Contact<const D: usize> {
    /// The surface's outward unit vector. At a vertex it is that of a box's side, or points from the
    /// vertex to a round body.
    pub normal: [f64; D],
    /// The face that looks that way. For a slanted normal it is the nearest, with the later axis winning a tie.
    pub face: Face,
    /// See [`Overlap::cell`].
    pub cell: [i32; D],
    /// See [`Overlap::value`].
    pub value: u32,
    /// See [`Overlap::shape`].
    pub shape: Option<u32>,
    /// See [`Overlap::item`].
    pub item: Option<ItemId>,
    /// In a terrain, the two ends of the edge that was met.
    pub edge: Option<[[f64; 2]; 2]>,
    /// What the surface is to this move.
    pub surface: Surface,
}

impl<const D: usize> Contact<D> {
    /// A contact with a face of a solid cell. It is a wall until a move says otherwise.
    #[inline(always)]
    pub(crate) fn on_face(cell: [i32; D], face: Face) -> Self {
        let normal = face.normal();
        let surface = Surface::Wall;
        Self { normal, face, cell, value: 1, shape: None, item: None, edge: None, surface }
    }

    #[inline(always)]
    pub(crate) fn is_slanted(&self) -> bool {
        self.normal.iter().filter(|&&x| x != 0.0).count() > 1
    }
}

/// What became of a [`move_body`](crate::Queries::move_body).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "[f64; D]: Serial, [i32; D]: Serial, [bool; D]: Serial")
)]
#[non_exhaustive]
pub struct Move<const D: usize> {
    /// Where the body ended. It is safe to start the next move from.
    pub position: [f64; D],
    /// The surfaces that it met, in order. A straight surface counts once, whatever its seams.
    pub contacts: Vec<Contact<D>>,
    /// The velocities to set to zero: `up`'s axis if a fall or a rise was stopped, and any other
    /// axis on which progress ended.
    pub blocked: [bool; D],
    /// Whether a floor stopped or carried it, it ended on one without being asked to rise, or it is
    /// wedged between steep slopes.
    pub grounded: bool,
    /// Whether it started in a solid that it could not recover from, and so did not move.
    pub inside: bool,
    /// What is left of the option [`velocity`](field@crate::MoveOptions::velocity), if that was set.
    pub velocity: Option<[f64; D]>,
    /// The triggers on its route, and whatever else is on the layers of the option
    /// [`sense`](field@crate::MoveOptions::sense). Each comes once, in order.
    #[cfg_attr(feature = "serde", serde(default))]
    pub crossed: Vec<Crossed<D>>,
}

/// Something that a body overlapped on its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[i32; D]: Serial"))]
#[non_exhaustive]
pub struct Crossed<const D: usize> {
    /// The tile, shape or item.
    pub what: Overlap<D>,
    /// The actor that crossed it, or `None` for the body of a `move_body`.
    pub by: Option<ItemId>,
}

impl<const D: usize> Move<D> {
    /// A move that ends at `position`, and has met nothing. It reuses the memory of `contacts`.
    #[inline(always)]
    pub(crate) fn to(position: [f64; D], mut contacts: Vec<Contact<D>>) -> Self {
        contacts.clear();
        let (blocked, crossed) = ([false; D], Vec::new());
        Self {
            position,
            contacts,
            blocked,
            grounded: false,
            inside: false,
            velocity: None,
            crossed,
        }
    }
}

/// One empty cell that the point passes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[non_exhaustive]
pub struct Step<const D: usize> {
    /// The cell. It shares a face with the one before.
    pub cell: [i32; D],
    /// When it is entered. Never less than the step before.
    pub t: f64,
    /// The axis crossed to enter it; `None` for the first.
    pub axis: Option<usize>,
    /// The time of the next grid line on each axis; infinite without motion there.
    pub t_max: [f64; D],
}

/// A sweep with the steps that led to it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[f64; D]: Serial, [i32; D]: Serial"))]
#[non_exhaustive]
pub struct Trace<const D: usize> {
    /// What [`sweep_point`](crate::Queries::sweep_point) returns.
    pub result: Sweep<D>,
    /// The cells passed, in order. A terrain without tiles has none.
    pub steps: Vec<Step<D>>,
    /// The edges of a terrain that were tested, in order. Full tiles stop the DDA itself, and are
    /// not listed.
    #[cfg_attr(feature = "serde", serde(default))]
    pub edges: Vec<crate::terrain::EdgeTest>,
    /// The time to cross one whole tile on each axis.
    pub t_delta: [f64; D],
    /// Whether the record stopped at 100,000 steps or edges. `result` is right all the same.
    pub truncated: bool,
}
