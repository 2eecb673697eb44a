//! The caller's own world, asked one cell at a time.

use std::cell::Cell as Counter;

use crate::domain::{MOST_CELLS_ASKED, checked_offset, checked_tile_size};
use crate::motion::Path;
use crate::world::grid::solids::AnySolids;
use crate::world::grid::solids::Solids;
use crate::world::grid::sweep::{Run, run_endless, sweep_endless, trace_in};
use crate::world::grid::{Cell, Lines, narrow};
use crate::world::{Domain, Scope, Shortcuts, World, WorldSource};
use crate::{Error, Filter, Grid, Sweep, Trace};

/// A world without bounds that says which of its cells are solid. Nothing is copied, so it suits
/// chunks, tile ids and filters. It has all the [`Queries`](crate::Queries), with the answers that
/// a [`Grid`](crate::Grid) of the same cells would give.
///
/// A closure is a view with tiles of size 1:
///
/// ```
/// use gridsweep::{GridView, Queries};
///
/// let floor = |[_, y]: [i32; 2]| y >= 3;
/// assert_eq!(floor.sweep_point([0.5, 0.0], [0.5, 99.0])?.position(), [0.5, 3.0]);
///
/// let in_pixels = floor.with_tile_size([16.0; 2]);
/// assert_eq!(in_pixels.sweep_point([8.0, 0.0], [8.0, 99.0])?.position(), [8.0, 48.0]);
/// # Ok::<(), gridsweep::Error>(())
/// ```
pub trait GridView<const D: usize> {
    /// Whether a cell is solid. A query may ask about a cell more than once, and relies on getting
    /// the same answer.
    fn is_solid(&self, cell: [i32; D]) -> bool;

    /// The size of one cell on each axis, from 1e-6 to 1e6.
    #[inline(always)]
    fn tile_size(&self) -> [f64; D] {
        [1.0; D]
    }

    /// Where grid line 0 lies on each axis, at most 2²⁸ tiles from zero.
    #[inline(always)]
    fn offset(&self) -> [f64; D] {
        [0.0; D]
    }

    /// The same cells, at another size.
    fn with_tile_size(self, tile_size: [f64; D]) -> impl GridView<D>
    where
        Self: Sized,
    {
        Placed { offset: self.offset(), view: self, tile_size }
    }

    /// The same cells, with grid line 0 at another place.
    fn with_offset(self, offset: [f64; D]) -> impl GridView<D>
    where
        Self: Sized,
    {
        Placed { tile_size: self.tile_size(), view: self, offset }
    }

    /// For the npm package, whose views can throw: the query should end as soon as it can.
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    #[inline(always)]
    fn has_failed(&self) -> bool {
        false
    }

    /// For the npm package, whose views are slow to call: sweeps should use [`Self::first_solid`].
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    #[inline(always)]
    fn prefers_lists(&self) -> bool {
        false
    }

    /// The index of the first solid cell, or else the number of cells.
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    fn first_solid(&self, cells: &[[i32; D]]) -> usize {
        cells.iter().take_while(|&&cell| !self.is_solid(cell)).count()
    }
}

impl<F: Fn([i32; D]) -> bool + ?Sized, const D: usize> GridView<D> for F {
    #[inline(always)]
    fn is_solid(&self, cell: [i32; D]) -> bool {
        self(cell)
    }
}

struct Placed<V, const D: usize> {
    view: V,
    tile_size: [f64; D],
    offset: [f64; D],
}

impl<V: GridView<D>, const D: usize> GridView<D> for Placed<V, D> {
    #[inline(always)]
    fn is_solid(&self, cell: [i32; D]) -> bool {
        self.view.is_solid(cell)
    }

    #[inline(always)]
    fn tile_size(&self) -> [f64; D] {
        self.tile_size
    }

    #[inline(always)]
    fn offset(&self) -> [f64; D] {
        self.offset
    }
}

impl<V: GridView<D> + ?Sized, const D: usize> WorldSource<D> for V {
    #[inline(always)]
    fn domain(&self) -> Result<Domain<D>, Error> {
        Ok(Domain { limit: Asking::new(self)?.limit(), tile_size: self.tile_size() })
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; D]> {
        None
    }

    #[inline(never)]
    fn sweep(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Sweep<D>, Error> {
        self.sweep_then(path, filter, |sweep| sweep)
    }

    fn trace(&self, [from, to]: [[f64; D]; 2], filter: Filter) -> Result<Trace<D>, Error> {
        let world = Asking::new(self)?;
        if !filter.sees_full_tiles() {
            return Grid::empty(&world.lines)?.trace([from, to], Filter::default());
        }
        world.unless_abandoned(trace_in(&AnySolids::new(&world), from, to))
    }

    fn open(&self, scope: Scope<D>, ask: &mut dyn FnMut(&dyn World<D>)) -> Result<(), Error> {
        let world = Asking::new(self)?;
        if !scope.filter.sees_full_tiles() {
            return Grid::empty(&world.lines)?.open(scope, ask);
        }
        ask(&AnySolids::new(&world));
        world.unless_abandoned(Ok(()))
    }
}

impl<V: GridView<D> + ?Sized, const D: usize> Shortcuts<D> for V {
    #[inline(always)]
    fn sweep_then<T>(
        &self,
        [from, to]: [[f64; D]; 2],
        filter: Filter,
        then: impl FnOnce(Sweep<D>) -> T,
    ) -> Result<T, Error> {
        let world = Asking::new(self)?;
        if !filter.sees_full_tiles() {
            return Grid::sweep_through_nothing(world.lines, [from, to]).map(then);
        }
        sweep_endless(
            &world,
            #[inline(always)]
            |path, start| world.run(path, start),
            [from, to],
            then,
        )
    }
}

/// A view during one query. It counts the questions, because nothing else bounds an endless world.
struct Asking<'a, V: ?Sized, const D: usize> {
    view: &'a V,
    lines: [Lines; D],
    questions_left: Counter<i64>,
}

impl<'a, V: GridView<D> + ?Sized, const D: usize> Asking<'a, V, D> {
    #[inline(always)]
    pub fn new(view: &'a V) -> Result<Self, Error> {
        let tile_size = checked_tile_size(view.tile_size())?;
        let offset = checked_offset(view.offset(), tile_size)?;
        let lines = std::array::from_fn(|axis| Lines::unbounded(tile_size[axis], offset[axis]));
        Ok(Self { view, lines, questions_left: Counter::new(MOST_CELLS_ASKED) })
    }

    /// Runs the fixed-point DDA from a cell, unless that is solid. Its questions are counted afterwards,
    /// all at once.
    #[inline(always)]
    pub fn run(&self, path: &Path<D>, start: Cell<D>) -> Option<Run<D>> {
        #[cfg(feature = "internals")]
        if self.view.prefers_lists() {
            return crate::world::grid::sweep::run_ahead(
                self,
                |cells| self.view.first_solid(cells),
                path,
                start,
            );
        }
        if self.view.is_solid(narrow(start)) {
            return None;
        }
        let (run, steps) = run_endless(self, |cell| self.view.is_solid(narrow(cell)), path, start);
        self.count_work(steps);
        Some(run)
    }

    /// A query's answer, unless it was cut short and so means nothing.
    #[inline(always)]
    pub fn unless_abandoned<T>(&self, answer: Result<T, Error>) -> Result<T, Error> {
        if self.is_abandoned() { Err(Error::TooManyCellsAsked) } else { answer }
    }
}

impl<V: GridView<D> + ?Sized, const D: usize> Solids<D> for Asking<'_, V, D> {
    #[inline(always)]
    fn lines(&self) -> &[Lines; D] {
        &self.lines
    }

    #[inline(always)]
    fn solid(&self, cell: Cell<D>) -> bool {
        self.count_work(1);
        self.is_abandoned() || self.view.is_solid(narrow(cell))
    }

    #[inline(always)]
    fn count_work(&self, cells: i64) {
        self.questions_left.update(|left| left - cells);
    }

    #[inline(always)]
    fn is_endless(&self) -> bool {
        true
    }

    #[inline(always)]
    fn is_abandoned(&self) -> bool {
        #[cfg(feature = "internals")]
        if self.view.has_failed() {
            return true;
        }
        self.questions_left.get() < 0
    }
}
