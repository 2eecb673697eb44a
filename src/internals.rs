//! Hooks for the rest of this repository, grouped by who needs them. They are not covered by the
//! compatibility promise.

/// For the npm package: the public queries in forms that copy and allocate less.
pub mod bindings {
    pub use crate::cells_along::resume_after;
    pub use crate::world::grid::inspect::build_from_bits;
    pub use crate::world::space::lent::*;

    use crate::{Body, Contact, Error, Move, MoveOptions, Queries, Sweep};

    /// Sweeps a point, and passes the answer to `then`.
    #[inline(always)]
    pub fn sweep_point_then<const D: usize, T>(
        world: &impl Queries<D>,
        path: [[f64; D]; 2],
        then: impl FnOnce(Sweep<D>) -> T,
    ) -> Result<T, Error> {
        world.sweep_then(path, world.own_filter(), then)
    }

    /// Moves a body, and passes the answer to `then`. It reuses the memory of `contacts`, and gives that back.
    #[inline(always)]
    pub fn move_body_then<const D: usize, T>(
        world: &impl Queries<D>,
        body: Body<D>,
        path: [[f64; D]; 2],
        options: &MoveOptions,
        contacts: &mut Vec<Contact<D>>,
        then: impl FnOnce(&Move<D>) -> T,
    ) -> Result<T, Error> {
        let mut moved = Move::to(path[1], std::mem::take(contacts));
        crate::mover::move_body(world, body, path, options, &mut moved)?;
        let answer = then(&moved);
        *contacts = moved.contacts;
        Ok(answer)
    }

    /// Finds the first point outside the domain, with its index.
    pub fn check_points<const D: usize>(
        world: &impl Queries<D>,
        name: &'static str,
        points: &[[f64; D]],
    ) -> Result<(), (usize, Error)> {
        let limit = world.domain().map_err(|error| (0, error))?.limit;
        // Floats without a sign are in the same order as their bits, with NaN last. So `room` is
        // negative exactly for a coordinate beyond the limit, which is found without a branch for each.
        let room = |x: f64, limit: f64| limit.to_bits() as i64 - (x.to_bits() as i64 & i64::MAX);
        let all = |signs, point: &[f64; D]| {
            (0..D).fold(signs, |signs, axis| signs | room(point[axis], limit[axis]))
        };
        if points.iter().fold(0, all) < 0 {
            for (index, point) in points.iter().enumerate() {
                crate::domain::checked(name, *point, &limit).map_err(|error| (index, error))?;
            }
        }
        Ok(())
    }
}

/// For the page, which draws a query and explains it.
pub mod page {
    pub use crate::explain::*;
    pub use crate::mover::{Climb, Leg, LegKind};
    pub use crate::terrain::inspect::{Passed, replace_shapes, sweep_work};
    pub use crate::world::grid::inspect::{block_is_occupied, cell_at};
}

/// For the page's level chooser, which lays the reader's guesses open.
#[cfg(feature = "levels")]
pub mod levels {
    pub use crate::level::page::*;
}

/// For the judge of other people's routines.
pub mod judge {
    pub use crate::exact::determinant_sign;
    pub use crate::serial::Serial;
    pub use crate::world::grid::inspect::build_from_bits;
}

/// For the tests, which hold the fast paths to the plain code.
pub mod tests {
    pub use crate::exact::{determinant, determinant_sign};
    pub use crate::tally::Shortcut;
    pub use crate::terrain::inspect::sweep_among_edges;
    pub use crate::world::grid::inspect::heap_bytes;

    use crate::mover::{Request, move_by_casts};
    use crate::queries::{checked_path, sweep_body_in};
    use crate::world::Mode;
    use crate::{Body, Error, Grid, Intersection, Move, MoveOptions, Queries, Sweep};

    /// [`intersect_segments`](crate::intersect_segments) by the exact predicate alone.
    pub fn intersect_plainly([a0, a1, b0, b1]: [[f64; 2]; 4]) -> Result<Intersection, Error> {
        crate::segment::exact_answer(a0.into(), a1.into(), b0.into(), b1.into())
    }

    /// [`sweep_point`](crate::sweep_point) by the plain walk alone.
    pub fn sweep_plainly<const D: usize>(
        grid: &Grid<D>,
        from: [f64; D],
        to: [f64; D],
    ) -> Result<Sweep<D>, Error> {
        let [from, to] = checked_path(&grid.limit, [from, to])?;
        let path = crate::motion::path(from, to);
        Ok(crate::world::grid::sweep::walk::walk(grid, &path).to_sweep(grid, &path))
    }

    /// A body's sweep, a cell at a time. In a terrain, full tiles are taken as edges too.
    pub fn sweep_body_plainly<const D: usize>(
        world: &impl Queries<D>,
        body: Body<D>,
        from: [f64; D],
        to: [f64; D],
    ) -> Result<Sweep<D>, Error> {
        sweep_body_in(world, body, [from, to], Mode::Plain)
    }

    /// A move by such sweeps alone.
    pub fn move_plainly<const D: usize>(
        world: &impl Queries<D>,
        body: Body<D>,
        from: [f64; D],
        to: [f64; D],
        options: MoveOptions,
    ) -> Result<Move<D>, Error> {
        let request = Request::new(world.domain()?, body, [from, to], &options)?;
        Ok(move_by_casts(world, &request, Vec::new(), false, Mode::Plain)?.0)
    }
}
