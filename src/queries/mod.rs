//! Every query as a method, for every kind of world and every kind of vector.

mod ray;
mod view;

pub(crate) use ray::Ray;
pub use ray::RayCast;
pub use view::GridView;

use crate::grid::Lines;
use crate::solids::{AnySolids, Solids};
use crate::vector::to_array;
use crate::{Body, Error, Grid, Move, MoveOptions, Overlap, Sweep, Trace, body, sweep};
use view::Asking;

/// The queries of a [`Grid`] or a [`GridView`].
///
/// Points may be arrays, or vectors of glam, nalgebra or mint, in `f32` or `f64`. Answers are in
/// `f64`, and [`to_vector`](crate::to_vector) converts them back.
///
/// ```
/// use glam::Vec2;
/// use gridsweep::{Body, Grid, MoveOptions, Queries, to_vector};
///
/// let floor = Grid::builder([8, 1]).first_cell([0, 3]).cells([true; 8]).build()?;
/// let player = Body::boxed(Vec2::ZERO, Vec2::new(0.5, 0.9));
/// let options = MoveOptions::default().recover(0.01);
/// let mut position = Vec2::ZERO;
/// for _frame in 0..4 {
///     let moved = floor.move_body(player, position, position + Vec2::new(1.0, 9.0), options)?;
///     position = to_vector(moved.position);
/// }
/// assert_eq!(position, Vec2::new(4.0, 2.1));
/// # Ok::<(), gridsweep::Error>(())
/// ```
///
/// # Errors
///
/// Besides a query's own errors, a view refuses a tile size out of range, and a query that has to
/// ask about more than 2²⁴ cells.
#[expect(private_bounds, reason = "only this crate's kinds of world have the queries")]
pub trait Queries<const D: usize>: World<D> {
    /// Moves a point, and stops it at the first solid face. See [`sweep_point`](crate::sweep_point).
    #[inline(always)]
    fn sweep_point<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        from: V,
        to: V,
    ) -> Result<Sweep<D>, Error> {
        self.sweep(to_array(from), to_array(to))
    }

    /// The same, with a record of the cells passed. See [`trace_point`](crate::trace_point).
    fn trace_point<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        from: V,
        to: V,
    ) -> Result<Trace<D>, Error> {
        self.query(|world| sweep::trace_in(world, to_array(from), to_array(to)))
    }

    /// Sweeps many points. See [`sweep_points`](crate::sweep_points).
    fn sweep_points<V: Copy + Into<[S; D]>, S: Into<f64>>(
        &self,
        from: &[V],
        to: &[V],
        into: &mut Vec<Sweep<D>>,
    ) -> Result<(), Error> {
        if from.len() != to.len() {
            return Err(Error::BatchLengths);
        }
        // The old answers are kept until no sweep can be refused any more.
        let old = into.len();
        for (&from, &to) in from.iter().zip(to) {
            let sweep = self.sweep_point(from, to).inspect_err(|_| into.truncate(old))?;
            into.push(sweep);
        }
        into.drain(..old);
        Ok(())
    }

    /// Sweeps a point from `origin` to the `f64` point that is `max_distance` along `direction`.
    ///
    /// `direction` may have any length but zero. On a [`Grid`], `max_distance` may be infinite, and
    /// the sweep then ends somewhere beyond the grid.
    ///
    /// ```
    /// use gridsweep::{Grid, Queries};
    ///
    /// let grid = Grid::builder([4, 1]).cells([false, false, false, true]).build()?;
    /// assert_eq!(grid.cast_ray([0.5, 0.5], [7.0, 0.0], f64::INFINITY)?.distance, 2.5);
    /// # Ok::<(), gridsweep::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A zero `direction`, a negative `max_distance`, or an end of the ray outside the domain.
    fn cast_ray<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        origin: V,
        direction: V,
        max_distance: impl Into<f64>,
    ) -> Result<RayCast<D>, Error> {
        let (origin, direction) = (to_array(origin), to_array(direction));
        let ray = self.query(|world| {
            let beyond = |lines: Lines| [lines.at(lines.first - 1), lines.at(lines.end + 1)];
            let walls = || world.as_grid().map(|grid| grid.lines.map(beyond));
            Ray::checked(&world.limit(), walls, origin, direction, max_distance.into())
        })?;
        Ok(ray.with(self.sweep(ray.origin, ray.end)?))
    }

    /// Moves a body, and stops it at its first contact. See [`sweep_body`](crate::sweep_body).
    fn sweep_body<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        body: Body<'_, D>,
        from: V,
        to: V,
    ) -> Result<Sweep<D>, Error> {
        self.query(|world| body::sweep_body_in(world, body, to_array(from), to_array(to)))
    }

    /// Moves a body, and slides it along what it meets. See [`move_body`](crate::move_body).
    fn move_body<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        body: Body<'_, D>,
        from: V,
        to: V,
        options: MoveOptions,
    ) -> Result<Move<D>, Error> {
        let (from, to) = (to_array(from), to_array(to));
        self.query(|world| match world.as_grid() {
            Some(grid) => crate::move_body(grid, body, from, to, options),
            None => body::trace_move_in(world, body, from, to, options).map(|(moved, _)| moved),
        })
    }

    /// The solid cells that a body is in, not those that it only touches, ordered by z, y and x.
    ///
    /// # Errors
    ///
    /// Those of [`sweep_body`](crate::sweep_body), or a box over more than 2²⁴ cells.
    fn overlaps<S: Into<f64>>(
        &self,
        body: Body<'_, D>,
        position: impl Into<[S; D]>,
    ) -> Result<Vec<Overlap<D>>, Error> {
        self.query(|world| body::overlaps(world, body, to_array(position)))
    }

    /// The nearest position at which a body is in no solid, or `None` if none is within `reach`.
    ///
    /// A free `position` comes back unchanged. Any other answer is safe to start a move from.
    ///
    /// ```
    /// use gridsweep::{Body, Queries};
    ///
    /// let floor = |[_, y]: [i32; 2]| y >= 3;
    /// let player = Body::boxed([0.0, 0.0], [0.5, 1.0]);
    /// assert_eq!(floor.push_out(player, [1.0, 2.125], 0.25)?, Some([1.0, 2.0]));
    /// assert_eq!(floor.push_out(player, [1.0, 2.125], 0.1)?, None);
    /// # Ok::<(), gridsweep::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`sweep_body`](crate::sweep_body), a negative `reach`, or a search of more than 2²⁴
    /// cells.
    fn push_out<S: Into<f64>>(
        &self,
        body: Body<'_, D>,
        position: impl Into<[S; D]>,
        reach: impl Into<f64>,
    ) -> Result<Option<[f64; D]>, Error> {
        self.query(|world| body::push_out(world, body, to_array(position), reach.into()))
    }
}

impl<const D: usize> Queries<D> for Grid<D> {}
impl<V: GridView<D> + ?Sized, const D: usize> Queries<D> for V {}

/// How one kind of world runs the queries.
trait World<const D: usize> {
    /// A point's sweep is compiled for each kind of world, because it is short and has to be quick.
    /// WebAssembly gets one copy of it, to keep the download small.
    fn sweep(&self, from: [f64; D], to: [f64; D]) -> Result<Sweep<D>, Error>;

    fn query<T>(&self, run: impl FnOnce(&AnySolids<D>) -> Result<T, Error>) -> Result<T, Error>;
}

impl<const D: usize> World<D> for Grid<D> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[cfg_attr(target_family = "wasm", inline(never))]
    fn sweep(&self, from: [f64; D], to: [f64; D]) -> Result<Sweep<D>, Error> {
        crate::sweep_point(self, from, to)
    }

    #[inline(always)]
    fn query<T>(&self, run: impl FnOnce(&AnySolids<D>) -> Result<T, Error>) -> Result<T, Error> {
        run(&AnySolids::new(self))
    }
}

impl<V: GridView<D> + ?Sized, const D: usize> World<D> for V {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[cfg_attr(target_family = "wasm", inline(never))]
    fn sweep(&self, from: [f64; D], to: [f64; D]) -> Result<Sweep<D>, Error> {
        let world = Asking::new(self)?;
        world.unless_abandoned(sweep::sweep_endless(
            &world,
            #[inline(always)]
            |path, start| world.run(path, start),
            from,
            to,
        ))
    }

    fn query<T>(&self, run: impl FnOnce(&AnySolids<D>) -> Result<T, Error>) -> Result<T, Error> {
        let world = Asking::new_apart(self)?;
        world.unless_abandoned(run(&AnySolids::new(&world)))
    }
}
