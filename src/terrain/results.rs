//! What queries take and return.

use crate::Face;

/// The shapes that a query sees.
///
/// ```
/// use gridsweep::terrain::Filter;
///
/// let ground_and_water = Filter::default().mask(0b11);
/// let through_platforms = Filter::default().drop(true);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Filter {
    /// A shape is seen if its `layers` share a bit with this, which is 1 by default. Full tiles and
    /// the outside have the layers 1.
    pub mask: u32,
    /// Whether to ignore one-way shapes.
    pub drop: bool,
}

impl Default for Filter {
    fn default() -> Self {
        Self { mask: 1, drop: false }
    }
}

impl Filter {
    /// Sets [`mask`](field@Self::mask).
    pub fn mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// Sets [`drop`](field@Self::drop).
    pub fn drop(self, drop: bool) -> Self {
        Self { drop, ..self }
    }

    #[inline(always)]
    pub(super) fn sees_full_tiles(self) -> bool {
        self.mask & 1 != 0
    }
}

/// The tile or free shape that something belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Source {
    /// A tile, or a cell of the solid outside, whose value is 0.
    Tile {
        /// Its cell.
        cell: [i32; 2],
        /// The cell's value.
        value: u32,
    },
    /// A free shape, by its place in the terrain's list.
    Shape(usize),
}

/// A surface that stopped a point or a body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// A unit vector that opposes the motion: the edge's own normal, or that of the box's side which
    /// met an end of the edge.
    pub normal: [f64; 2],
    /// The same direction as a face, unless it is slanted.
    pub face: Option<Face>,
    /// What the edge belongs to.
    pub source: Source,
    /// The edge's two ends.
    pub edge: [[f64; 2]; 2],
}

/// How a sweep ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Sweep {
    /// Nothing was in the way.
    #[non_exhaustive]
    Clear {
        /// `to`, moved by a hair if it lies on a pinch or a line.
        position: [f64; 2],
    },
    /// A surface stopped the motion.
    #[non_exhaustive]
    Hit {
        /// Where the motion stopped.
        position: [f64; 2],
        /// The fraction of the path covered, below 1.
        t: f64,
        /// The surface.
        contact: Contact,
    },
    /// The start is in a solid.
    #[non_exhaustive]
    Inside {
        /// `from`.
        position: [f64; 2],
        /// One of the solids that it is in.
        source: Source,
    },
}

impl Sweep {
    /// Where the sweep ended. It is safe to start the next one from.
    #[inline]
    pub fn position(&self) -> [f64; 2] {
        let (Self::Clear { position } | Self::Hit { position, .. } | Self::Inside { position, .. }) =
            self;
        *position
    }
}

/// What [`Terrain::cast_ray`](crate::Terrain::cast_ray) found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayCast {
    /// The sweep along the ray.
    pub sweep: Sweep,
    /// How far the ray got: 0 from inside a solid, and `max_distance` when clear.
    pub distance: f64,
}

/// What became of a [`Terrain::move_body`](crate::Terrain::move_body).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// Where the body ended. It is safe to start the next move from.
    pub position: [f64; 2],
    /// The surfaces that it met, in order. A straight surface counts once, whatever its seams.
    pub contacts: Vec<Contact>,
    /// The velocities to set to zero: `up`'s axis on a floor, and any axis on which progress ended.
    pub blocked: [bool; 2],
    /// Whether a floor stopped or carried it.
    pub grounded: bool,
    /// Whether it started in a solid, and so did not move.
    pub inside: bool,
}
