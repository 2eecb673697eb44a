//! Every query, written once for every kind of world and every kind of vector.

mod filter;
mod functions;
mod ray;
mod results;
pub(crate) mod sense;

pub use filter::Filter;
pub use functions::{move_body, sweep_body, sweep_point, sweep_points, trace_point};
pub use results::{Contact, Crossed, Move, Overlap, RayCast, Step, Surface, Sweep, Trace};

use crate::domain::{MOST_CELLS_ASKED, checked, checked_length};
use crate::mover::{self, TOLERANCE};
use crate::vector::{magnitude, to_array};
use crate::world::round::Kernel;
use crate::world::{Mode, PushOut, Scope, Shortcuts, World, WorldSource, area_along, ask};
use crate::{Body, Error, Grid, GridView, MoveOptions, Terrain};
pub(crate) use filter::{Filtered, sized};
use ray::Ray;

/// The queries of a [`Grid`], a [`GridView`], a [`Terrain`] or a [`Space`](crate::Space). Code that
/// takes an `impl Queries<2>` runs in all of them.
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
/// let mut position = Vec2::ZERO;
/// for _frame in 0..4 {
///     let target = position + Vec2::new(1.0, 9.0);
///     position = to_vector(floor.move_body(player, position, target, MoveOptions::default())?.position);
/// }
/// assert_eq!(position, Vec2::new(4.0, 2.1));
/// # Ok::<(), gridsweep::Error>(())
/// ```
///
/// # Errors
///
/// Every query refuses a position or a part of a body that is outside the domain, a body with no
/// points or more than 4,096, a box without size, a radius that is not above zero, and a capsule that is not along an
/// axis. A view also refuses a tile size or an offset
/// out of range, and a query that has to ask about more than 2²⁴ cells.
#[expect(private_bounds, reason = "only this crate's kinds of world have the queries")]
pub trait Queries<const D: usize>: Shortcuts<D> {
    /// The same world, in which every query sees only the shapes that pass a filter.
    ///
    /// ```
    /// use gridsweep::terrain::Shape;
    /// use gridsweep::{Face, Filter, Queries, Terrain};
    ///
    /// let platform = Shape::line([[0.0, 1.0], [4.0, 1.0]]).one_way(Face::NegY);
    /// let level = Terrain::without_tiles().shapes([platform]).build()?;
    /// let dropping = level.filtered(Filter::default().drop(true));
    /// assert_eq!(level.sweep_point([2.0, 0.0], [2.0, 3.0])?.position(), [2.0, 1.0]);
    /// assert_eq!(dropping.sweep_point([2.0, 0.0], [2.0, 3.0])?.position(), [2.0, 3.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    fn filtered(&self, filter: Filter) -> impl Queries<D> {
        Filtered { world: self, filter }
    }

    /// Moves a point, and stops it at the first surface. It may touch, slide and graze, but crosses
    /// no line and passes no pinch. See [`sweep_point`].
    #[inline(always)]
    fn sweep_point<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        from: V,
        to: V,
    ) -> Result<Sweep<D>, Error> {
        self.sweep_then([to_array(from), to_array(to)], self.own_filter(), |sweep| sweep)
    }

    /// The same, with a record of the cells passed and the edges tested.
    fn trace_point<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        from: V,
        to: V,
    ) -> Result<Trace<D>, Error> {
        self.trace([to_array(from), to_array(to)], self.own_filter())
    }

    /// Sweeps `from[i]` to `to[i]` for every `i`, and replaces the contents of `into` with the
    /// answers. A refused batch, such as one of unequal lengths, leaves `into` as it was.
    fn sweep_points<V: Copy + Into<[S; D]>, S: Into<f64>>(
        &self,
        from: &[V],
        to: &[V],
        into: &mut Vec<Sweep<D>>,
    ) -> Result<(), Error> {
        if from.len() != to.len() {
            return Err(Error::BatchLengths);
        }
        let paths = || from.iter().zip(to).map(|(&from, &to)| [to_array(from), to_array(to)]);
        let limit = self.domain()?.limit;
        paths().try_for_each(|path| checked_path(&limit, path).map(drop))?;
        // An endless world can still refuse a sweep, so there the old answers are kept until the end.
        let kept = if self.walls_beyond().is_some() { 0 } else { into.len() };
        into.truncate(kept);
        into.reserve(from.len());
        for path in paths() {
            let swept = self.sweep_then(path, self.own_filter(), |sweep| into.push(sweep));
            swept.inspect_err(|_| into.truncate(kept))?;
        }
        into.drain(..kept);
        Ok(())
    }

    /// Sweeps a point from `origin` to the `f64` point that is `max_distance` along `direction`.
    ///
    /// `direction` may have any length but zero. `max_distance` must not be negative. Except in a
    /// view it may be infinite, and the sweep then ends somewhere beyond the world.
    ///
    /// ```
    /// use gridsweep::{Grid, Queries};
    ///
    /// let grid = Grid::builder([4, 1]).cells([false, false, false, true]).build()?;
    /// assert_eq!(grid.cast_ray([0.5, 0.5], [7.0, 0.0], f64::INFINITY)?.distance, 2.5);
    /// # Ok::<(), gridsweep::Error>(())
    /// ```
    fn cast_ray<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        origin: V,
        direction: V,
        max_distance: impl Into<f64>,
    ) -> Result<RayCast<D>, Error> {
        let (origin, direction, limit) =
            (to_array(origin), to_array(direction), self.domain()?.limit);
        let ray =
            Ray::checked(&limit, || self.walls_beyond(), origin, direction, max_distance.into())?;
        Ok(ray.with(self.sweep_point(ray.origin, ray.end)?))
    }

    /// Moves a body, and stops it at the first contact of any part. See [`sweep_body`].
    fn sweep_body<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        body: Body<'_, D>,
        from: V,
        to: V,
    ) -> Result<Sweep<D>, Error> {
        sweep_body_in(&sized(self), body, [to_array(from), to_array(to)], Mode::Usual)
    }

    /// Moves a body as a game's character moves: it follows floors at its full sideways speed, and
    /// slides along all else. The default options need no tuning. See [`move_body`].
    ///
    /// It also refuses a negative length among the options, a `max_slope` that is not from 0 to 90, a
    /// `bounce` that is not from 0 to 1, and an `up` or a `velocity` along z in 2D.
    #[inline(always)]
    fn move_body<V: Into<[S; D]>, S: Into<f64>>(
        &self,
        body: Body<'_, D>,
        from: V,
        to: V,
        options: MoveOptions,
    ) -> Result<Move<D>, Error> {
        let path = [to_array(from), to_array(to)];
        let mut moved = Move::to(path[1], Vec::new());
        mover::move_body(self, body, path, &options, &mut moved)?;
        Ok(moved)
    }

    /// The solids that a body is in, not those that it only touches: cells, ordered by z, y and x, and
    /// then free shapes. Nothing is ever in a one-way shape. A box over more than 2²⁴ cells is refused.
    fn overlaps<S: Into<f64>>(
        &self,
        body: Body<'_, D>,
        position: impl Into<[S; D]>,
    ) -> Result<Vec<Overlap<D>>, Error> {
        overlaps_in(&sized(self), body, to_array(position))
    }

    /// The nearest position at which a body is in no solid, or `None` if none is within `reach`.
    ///
    /// A free `position` comes back unchanged. Any other answer is safe to start a move from. A
    /// negative `reach` is refused, and so is a search of more than 2²⁴ cells or edges.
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
    fn push_out<S: Into<f64>>(
        &self,
        body: Body<'_, D>,
        position: impl Into<[S; D]>,
        reach: impl Into<f64>,
    ) -> Result<Option<[f64; D]>, Error> {
        push_out_in(&sized(self), body, to_array(position), reach.into(), Mode::Usual)
    }
}

impl<const D: usize> Queries<D> for Grid<D> {}
impl<V: GridView<D> + ?Sized, const D: usize> Queries<D> for V {}
impl Queries<2> for Terrain<2> {}
impl Queries<3> for Terrain<3> {}

#[inline(always)]
pub(crate) fn checked_path<const D: usize>(
    limit: &[f64; D],
    [from, to]: [[f64; D]; 2],
) -> Result<[[f64; D]; 2], Error> {
    Ok([checked("from", from, limit)?, checked("to", to, limit)?])
}

/// Checks a body that keeps within `reach` of a checked path, and says what it needs of the world.
pub(crate) fn scope_of<'a, const D: usize>(
    source: &dyn WorldSource<D>,
    body: Body<'a, D>,
    path: [[f64; D]; 2],
    reach: f64,
    mode: Mode,
) -> Result<(Body<'a, D>, Scope<D>), Error> {
    let body = body.checked(&source.domain()?.limit, path)?;
    let extent = body.extent();
    let largest = magnitude([path[0], path[1], extent[0], extent[1]].map(magnitude));
    let area = area_along(extent, path, [reach + TOLERANCE * (largest + reach); D]);
    let (filter, kernel) = (source.own_filter(), Kernel::of(&body));
    Ok((body, Scope { filter, area, busy_area: None, kernel, is_timed: true, mode }))
}

#[inline(never)]
pub(crate) fn sweep_body_in<const D: usize>(
    source: &dyn WorldSource<D>,
    body: Body<'_, D>,
    path: [[f64; D]; 2],
    mode: Mode,
) -> Result<Sweep<D>, Error> {
    let [from, to] = checked_path(&source.domain()?.limit, path)?;
    let (body, scope) = scope_of(source, body, [from, to], 0.0, mode)?;
    ask(source, scope, |world: &dyn World<D>| {
        if let Some(solid) = world.solid_around(&body, from) {
            return Ok(Sweep::inside(from, solid));
        }
        let cast = world.cast(&body, from, to, D - 1);
        let position = cast.reached;
        Ok(cast
            .hit
            .map_or(Sweep::Clear { position }, |hit| Sweep::hit(position, hit.t, hit.contact)))
    })
}

#[inline(never)]
fn overlaps_in<const D: usize>(
    source: &dyn WorldSource<D>,
    body: Body<'_, D>,
    position: [f64; D],
) -> Result<Vec<Overlap<D>>, Error> {
    let position = checked("position", position, &source.domain()?.limit)?;
    let (body, scope) = scope_of(source, body, [position; 2], 0.0, Mode::Usual)?;
    ask(source, scope, |world| world.overlaps(&body, position))
}

#[inline(never)]
pub(crate) fn push_out_in<const D: usize>(
    source: &dyn WorldSource<D>,
    body: Body<'_, D>,
    position: [f64; D],
    reach: f64,
    mode: Mode,
) -> Result<Option<[f64; D]>, Error> {
    let position = checked("position", position, &source.domain()?.limit)?;
    let reach = checked_length("reach", reach)?;
    let (body, scope) = scope_of(source, body, [position; 2], reach, mode)?;
    let push = PushOut { body: &body, position, reach, most_work: MOST_CELLS_ASKED };
    ask(source, scope, |world| match world.solid_around(&body, position) {
        Some(_) => world.nearest_free(push),
        None => Ok(Some(position)),
    })
}
