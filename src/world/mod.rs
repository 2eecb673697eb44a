//! The kinds of world, and the few questions that each of them answers.
//!
//! A world finds the solids near a path, and a kernel tests them: [`grid`] has the one for cells, and
//! [`terrain`] the one for edges. Balls and capsules have one for all worlds, in [`round`]. Queries of bodies and the [mover](crate::mover) know only [`World`].

pub(crate) mod boxes;
pub(crate) mod entry;
pub(crate) mod grid;
mod hit;
pub(crate) mod round;
pub(crate) mod space;
pub mod terrain;
pub(crate) mod view;

pub(crate) use hit::{Cast, EdgeHit, Footing, Hit, Stance};

use std::array::from_fn;

use crate::{Body, Error, Face, Filter, Move, MoveOptions, Overlap, Sweep, Trace};
use round::{Kernel, Obstacles, RoundWorld};

/// A world as one query of a body sees it. All arguments have been checked.
pub(crate) trait World<const D: usize>: Obstacles<D> {
    /// Sweeps a body that is in no solid. Normals along the axis `first` win ties.
    fn cast(&self, body: &Body<D>, from: [f64; D], target: [f64; D], first: usize) -> Cast<D>;

    /// One of the solids that a body is in.
    fn solid_around(&self, body: &Body<D>, position: [f64; D]) -> Option<Overlap<D>>;

    /// All of them: the cells by z, y and x, and then the free shapes.
    fn overlaps(&self, body: &Body<D>, position: [f64; D]) -> Result<Vec<Overlap<D>>, Error>;

    /// The nearest safe position within reach of one that is in a solid.
    fn nearest_free(&self, push: PushOut<D>) -> Result<Option<[f64; D]>, Error>;

    /// The lowest place that may be the top of what is in a body's way.
    fn next_ledge(&self, search: &LedgeSearch<D>) -> Option<Ledge>;

    /// The position in front of the lines and one-way surfaces that a body has sunk into by at most
    /// `depth`. A point on a line goes to the side where the rest of the body is, or else `up`.
    fn in_front_of_lines(
        &self,
        _: &Body<D>,
        _position: [f64; D],
        _depth: f64,
        _up: [f64; D],
    ) -> Option<[f64; D]> {
        None
    }

    /// Whether a level floor may go on as a slope, so that a body has to follow it edge by edge.
    fn has_edges(&self) -> bool {
        false
    }

    /// Whether the query has done too much work. Its answers then mean nothing.
    fn has_given_up(&self) -> bool;

    /// The one-way edges that a body goes through on a path, for the page.
    #[cfg(feature = "internals")]
    fn passed(&self, _: &Body<D>, _path: [[f64; D]; 2]) -> Vec<terrain::inspect::Passed> {
        Vec::new()
    }
}

/// Takes a solid, and the time at which it is entered.
pub(crate) type Found<'a, const D: usize> = &'a mut dyn FnMut(f64, Overlap<D>);

/// A body that is in a solid, and how far it may be moved.
#[derive(Clone, Copy)]
pub(crate) struct PushOut<'a, const D: usize> {
    pub body: &'a Body<'a, D>,
    pub position: [f64; D],
    pub reach: f64,
    /// The search is refused after this many cells, edges or positions.
    pub most_work: i64,
}

/// A body against a wall. Heights are coordinates along `up`, of the body's lowest part.
pub(crate) struct LedgeSearch<'a, const D: usize> {
    pub body: &'a Body<'a, D>,
    pub up: Face,
    /// The side of the body's way that the wall is on, as the face that would stop it.
    pub facing: Face,
    /// The body's latest cast into the wall.
    pub blocked: Cast<D>,
    /// A ledge must be above this height, and no higher than `highest`.
    pub above: f64,
    pub highest: f64,
    /// How far behind the wall's foot its top may be.
    pub depth: f64,
    /// The sine of the steepest slope that it can stand on.
    pub steepest: f64,
    /// The body crosses a ledge this far above it.
    pub skin: f64,
    pub tolerance: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Ledge {
    pub height: f64,
    /// The body's coordinate towards the wall when its front has come to the ledge.
    pub front: f64,
}

/// Something that has the [`Queries`](crate::Queries). It opens a [`World`] for each query of a body.
pub(crate) trait WorldSource<const D: usize> {
    #[inline(always)]
    fn own_filter(&self) -> Filter {
        Filter::default()
    }

    fn domain(&self) -> Result<Domain<D>, Error>;

    /// On each axis, two coordinates beyond which there is nothing new to hit, if the world ends.
    fn walls_beyond(&self) -> Option<[[f64; 2]; D]>;

    /// Whether a move may cross something, even if it senses no layer.
    fn has_triggers(&self) -> bool {
        false
    }

    /// Names each trigger that a body is in anywhere on a path, some of them twice.
    fn cross_triggers(&self, _: &Body<D>, _path: [[f64; D]; 2], _: Filter, _: Found<D>) {}

    fn sweep(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Sweep<D>, Error>;

    fn trace(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Trace<D>, Error>;

    /// Calls `ask` once. It fails if the query was abandoned.
    fn open(&self, scope: Scope<D>, ask: &mut dyn FnMut(&dyn World<D>)) -> Result<(), Error>;
}

/// A world's own code for the two calls that games make most, which is inlined into the caller.
pub(crate) trait Shortcuts<const D: usize>: WorldSource<D> {
    /// Sweeps a point, and passes the answer to `then`. Returning it would send all of its forms
    /// through one place in memory; this way the common ones stay in registers.
    fn sweep_then<T>(
        &self,
        path: [[f64; D]; 2],
        filter: Filter,
        then: impl FnOnce(Sweep<D>) -> T,
    ) -> Result<T, Error> {
        self.sweep(path, filter).map(then)
    }

    /// Fills in the mover's whole answer, bit for bit, if the move is a simple one.
    #[inline(always)]
    fn short_move(&self, _: &RawMove<D>, _moved: &mut Move<D>) -> Option<()> {
        None
    }
}

/// A move's arguments, which are not checked yet.
pub(crate) struct RawMove<'a, const D: usize> {
    pub body: Body<'a, D>,
    pub path: [[f64; D]; 2],
    pub options: &'a MoveOptions,
    pub filter: Filter,
}

#[derive(Clone, Copy)]
pub(crate) struct Domain<const D: usize> {
    /// The largest magnitude that a coordinate may have on each axis.
    pub limit: [f64; D],
    /// Zeros in a world without tiles.
    pub tile_size: [f64; D],
}

/// A box, as its lowest and highest corner.
pub(crate) type Area<const D: usize> = [[f64; D]; 2];

/// What one query needs of a world.
#[derive(Clone, Copy)]
pub(crate) struct Scope<const D: usize> {
    pub filter: Filter,
    /// The body touches nothing outside this.
    pub area: Area<D>,
    /// Where most of its casts will be, if it makes several.
    pub busy_area: Option<Area<D>>,
    pub kernel: Kernel,
    /// Whether the time of a hit is reported. A move needs only the position, which is quicker to
    /// find on something round.
    pub is_timed: bool,
    pub mode: Mode,
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(feature = "internals"), allow(dead_code))]
pub(crate) enum Mode {
    Usual,
    /// For the page, which gives up after a fixed amount of work so that it never stops responding.
    Budgeted,
    /// For the tests: without any fast path.
    Plain,
}

/// The area that a body covers on a path, and `margin` more on each axis.
#[inline(always)]
pub(crate) fn area_along<const D: usize>(
    [low, high]: Area<D>,
    [from, to]: [[f64; D]; 2],
    margin: [f64; D],
) -> Area<D> {
    use crate::domain::{max, min};
    [
        from_fn(|axis| min(from[axis], to[axis]) + low[axis] - margin[axis]),
        from_fn(|axis| max(from[axis], to[axis]) + high[axis] + margin[axis]),
    ]
}

/// Opens a world, and returns the answer to a question about it.
pub(crate) fn ask<const D: usize, T>(
    source: &dyn WorldSource<D>,
    scope: Scope<D>,
    question: impl FnOnce(&dyn World<D>) -> Result<T, Error>,
) -> Result<T, Error> {
    let (mut question, mut answer) = (Some(question), None);
    open(source, scope, &mut |world| answer = question.take().map(|question| question(world)))?;
    answer.expect("a world that opens is asked")
}

/// Opens a world for the kernel that the query needs.
fn open<const D: usize>(
    source: &dyn WorldSource<D>,
    scope: Scope<D>,
    ask: &mut dyn FnMut(&dyn World<D>),
) -> Result<(), Error> {
    if scope.kernel == Kernel::Own {
        return source.open(scope, ask);
    }
    // The round kernel keeps its own list of what is in the busy area.
    let (limit, mut outcome) = (source.domain()?.limit, Ok(()));
    source.open(Scope { busy_area: None, ..scope }, &mut |world| {
        outcome = RoundWorld::open(world, limit, &scope, ask);
    })?;
    outcome
}
