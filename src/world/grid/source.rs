//! How a [`Grid`] answers queries.

use super::budget::Budgeted;
use super::solids::{AnySolids, Solids};
use super::sweep::{sweep_point_then, trace_in};
use super::{Cell, Grid, Lines, body};
use crate::world::{Domain, Mode, RawMove, Scope, Shortcuts, World, WorldSource};
use crate::{Error, Filter, Move, Sweep, Trace};

impl<const D: usize> WorldSource<D> for Grid<D> {
    #[inline(always)]
    fn domain(&self) -> Result<Domain<D>, Error> {
        Ok(Domain { limit: self.limit, tile_size: self.tile_size() })
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; D]> {
        Some(self.lines.map(|lines| [lines.at(lines.first - 1), lines.at(lines.end + 1)]))
    }

    #[inline(never)]
    fn sweep(&self, path: [[f64; D]; 2], filter: Filter) -> Result<Sweep<D>, Error> {
        self.sweep_then(path, filter, |sweep| sweep)
    }

    fn trace(&self, [from, to]: [[f64; D]; 2], filter: Filter) -> Result<Trace<D>, Error> {
        if !filter.sees_full_tiles() {
            return Self::empty(&self.lines)?.trace([from, to], Filter::default());
        }
        trace_in(&AnySolids::new(self), from, to)
    }

    fn open(&self, scope: Scope<D>, ask: &mut dyn FnMut(&dyn World<D>)) -> Result<(), Error> {
        match scope.mode {
            _ if !scope.filter.sees_full_tiles() => {
                ask(&AnySolids::new(&Self::empty(&self.lines)?))
            }
            Mode::Usual => ask(&AnySolids::new(self)),
            Mode::Plain => {
                let lines = self.lines.map(|lines| Lines::unbounded(lines.tile, lines.offset));
                ask(&AnySolids::new(&CellByCell { grid: self, lines }));
            }
            Mode::Budgeted => {
                let world = Budgeted::new(self);
                ask(&AnySolids::new(&world));
                if world.is_abandoned() {
                    return Err(Error::TooManyCellsAsked);
                }
            }
        }
        Ok(())
    }
}

impl<const D: usize> Shortcuts<D> for Grid<D> {
    #[inline(always)]
    fn sweep_then<T>(
        &self,
        [from, to]: [[f64; D]; 2],
        filter: Filter,
        then: impl FnOnce(Sweep<D>) -> T,
    ) -> Result<T, Error> {
        if !filter.sees_full_tiles() {
            return Self::sweep_through_nothing(self.lines, [from, to]).map(then);
        }
        sweep_point_then(self, from, to, then)
    }

    #[inline(always)]
    fn short_move(&self, asked: &RawMove<D>, moved: &mut Move<D>) -> Option<()> {
        asked.filter.sees_full_tiles().then_some(())?;
        body::short_move(self, asked, moved)
    }
}

impl<const D: usize> Grid<D> {
    /// A point's sweep for a mask that sees no cell.
    #[cold]
    pub(crate) fn sweep_through_nothing(
        lines: [Lines; D],
        path: [[f64; D]; 2],
    ) -> Result<Sweep<D>, Error> {
        let [_, position] = crate::queries::checked_path(&lines.map(|lines| lines.limit()), path)?;
        Ok(Sweep::Clear { position })
    }
}

/// A grid that can only be asked about one cell at a time, so that no fast path applies.
struct CellByCell<'a, const D: usize> {
    grid: &'a Grid<D>,
    lines: [Lines; D],
}

impl<const D: usize> Solids<D> for CellByCell<'_, D> {
    fn lines(&self) -> &[Lines; D] {
        &self.lines
    }

    fn solid(&self, cell: Cell<D>) -> bool {
        self.grid.solid(cell)
    }
}
