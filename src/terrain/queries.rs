//! A terrain's queries. Each checks its arguments and hands them on.

use super::full_tiles::FullTiles;
use super::geometry::{Point, Rect};
use super::scene::{Owner, Scene};
use super::sweep::{Hit, Run};
use super::{Contact, Filter, Move, MoveOptions, RayCast, Source, Sweep, Terrain, Trace};
use super::{fast, moving, overlaps, push_out, trace};
use crate::domain::{checked, checked_length};
use crate::queries::Ray;
use crate::{Body, Error, Queries, to_array};

/// Points may be arrays, or vectors of glam, nalgebra or mint, in `f32` or `f64`.
///
/// # Errors
///
/// Every query refuses what the query of the same name refuses on a [`Grid`](crate::Grid).
#[allow(clippy::missing_errors_doc)]
impl Terrain {
    /// Moves a point, and stops it at the first surface.
    ///
    /// The point is never within a solid, and passes only through gaps of some width. It may touch,
    /// slide along an edge and graze a vertex, but it crosses no line and passes no pinch.
    #[inline(always)]
    pub fn sweep_point<V: Into<[S; 2]>, S: Into<f64>>(
        &self,
        from: V,
        to: V,
        filter: Filter,
    ) -> Result<Sweep, Error> {
        self.sweep_checked(to_array(from), to_array(to), filter)
    }

    /// The same, with a record of the cells passed and the edges tested in each.
    pub fn trace_point<V: Into<[S; 2]>, S: Into<f64>>(
        &self,
        from: V,
        to: V,
        filter: Filter,
    ) -> Result<Trace, Error> {
        trace::trace(self, self.checked_path(to_array(from), to_array(to))?, filter)
    }

    /// Sweeps `from[i]` to `to[i]` for every `i`, and replaces the contents of `into` with the
    /// answers. A refused batch leaves `into` as it was.
    pub fn sweep_points<V: Copy + Into<[S; 2]>, S: Into<f64>>(
        &self,
        from: &[V],
        to: &[V],
        filter: Filter,
        into: &mut Vec<Sweep>,
    ) -> Result<(), Error> {
        if from.len() != to.len() {
            return Err(Error::BatchLengths);
        }
        let paths = || from.iter().zip(to).map(|(&from, &to)| (to_array(from), to_array(to)));
        paths().try_for_each(|(from, to)| self.checked_path(from, to).map(drop))?;
        into.clear();
        paths().try_for_each(|(from, to)| {
            self.sweep_checked(from, to, filter).map(|sweep| into.push(sweep))
        })
    }

    /// Sweeps a point from `origin` to the `f64` point that is `max_distance` along `direction`.
    /// `direction` may have any length but zero, and `max_distance` may be infinite.
    pub fn cast_ray<V: Into<[S; 2]>, S: Into<f64>>(
        &self,
        origin: V,
        direction: V,
        max_distance: impl Into<f64>,
        filter: Filter,
    ) -> Result<RayCast, Error> {
        let (origin, direction) = (to_array(origin), to_array(direction));
        let ray = Ray::checked(
            &self.limit,
            || Some(self.walls_beyond()),
            origin,
            direction,
            max_distance.into(),
        )?;
        let sweep = self.sweep_checked(ray.origin, ray.end, filter)?;
        let stop = (!matches!(sweep, Sweep::Clear { .. })).then(|| sweep.position());
        Ok(RayCast { sweep, distance: ray.distance_to(stop) })
    }

    /// Moves a body, and stops it at the first contact of any part. A box may touch shapes, and its
    /// interior never meets one.
    pub fn sweep_body<V: Into<[S; 2]>, S: Into<f64>>(
        &self,
        body: Body<'_, 2>,
        from: V,
        to: V,
        filter: Filter,
    ) -> Result<Sweep, Error> {
        let (from, to) = (to_array(from), to_array(to));
        match self.as_full_tiles(filter) {
            Some(tiles) => tiles.grid().sweep_body(body, from, to).map(|sweep| tiles.sweep(sweep)),
            None => self.sweep_body_among_shapes(body, from, to, filter),
        }
    }

    /// Moves a body along floors and other surfaces. See the [module's example](super).
    ///
    /// It also refuses a `max_slope` that is not from 0 to 90, and a negative `snap`.
    #[inline]
    pub fn move_body<V: Into<[S; 2]>, S: Into<f64>>(
        &self,
        body: Body<'_, 2>,
        from: V,
        to: V,
        options: MoveOptions,
    ) -> Result<Move, Error> {
        let (from, to) = (to_array(from), to_array(to));
        match self.as_full_tiles(options.filter).zip(FullTiles::options(&options)) {
            Some((tiles, options)) => tiles.move_body(body, [from, to], options),
            None => match fast::stride(self, body, [from, to], &options) {
                Some(moved) => Ok(moved),
                None => moving::move_body(self, body, from, to, options, None),
            },
        }
    }

    /// The tiles and free shapes that a body is in, not those that it only touches. Tiles come
    /// first, ordered by y and x. Nothing is ever in a one-way shape.
    pub fn overlaps<S: Into<f64>>(
        &self,
        body: Body<'_, 2>,
        position: impl Into<[S; 2]>,
        filter: Filter,
    ) -> Result<Vec<Source>, Error> {
        let (body, position) = self.checked_body(body, to_array(position))?;
        let owners = overlaps::overlaps(&Scene::new(self, filter), &body, position)?;
        Ok(owners.into_iter().map(|owner| self.source(owner)).collect())
    }

    /// The nearest position at which a body is in no solid, or `None` if none is within `reach`.
    /// A free `position` comes back unchanged. Any other answer is safe to start a move from.
    pub fn push_out<S: Into<f64>>(
        &self,
        body: Body<'_, 2>,
        position: impl Into<[S; 2]>,
        reach: impl Into<f64>,
        filter: Filter,
    ) -> Result<Option<[f64; 2]>, Error> {
        let (body, position) = self.checked_body(body, to_array(position))?;
        let (scene, reach) = (Scene::new(self, filter), checked_length("reach", reach.into())?);
        match self.as_full_tiles(filter) {
            Some(tiles) => tiles.grid().push_out(body, position, reach),
            None if scene.solid_around(&body, position).is_none() => Ok(Some(position)),
            None => push_out::nearest(&scene, &body, position, reach),
        }
    }

    #[inline]
    pub(super) fn checked_path(&self, from: Point, to: Point) -> Result<[Point; 2], Error> {
        Ok([checked("from", from, &self.limit)?, checked("to", to, &self.limit)?])
    }

    fn checked_body<'a>(
        &self,
        body: Body<'a, 2>,
        position: Point,
    ) -> Result<(Body<'a, 2>, Point), Error> {
        let position = checked("position", position, &self.limit)?;
        Ok((body.checked_within(&self.limit, position, position)?.0, position))
    }

    #[inline]
    pub(super) fn sweep_checked(
        &self,
        from: Point,
        to: Point,
        filter: Filter,
    ) -> Result<Sweep, Error> {
        match self.as_full_tiles(filter) {
            Some(tiles) => tiles.grid().sweep_point(from, to).map(|sweep| tiles.sweep(sweep)),
            None => self.sweep_among_shapes(from, to, filter),
        }
    }

    #[inline]
    fn sweep_among_shapes(&self, from: Point, to: Point, filter: Filter) -> Result<Sweep, Error> {
        let path = self.checked_path(from, to)?;
        let sweep = fast::sweep_through_tiles(&Scene::new(self, filter), path);
        Ok(sweep.unwrap_or_else(|| self.sweep_plainly(path, filter)))
    }

    #[inline(never)]
    pub(super) fn sweep_plainly(&self, [from, to]: [Point; 2], filter: Filter) -> Sweep {
        self.sweep_from(from, Scene::new(self, filter).run_point(from, to))
    }

    #[inline(never)]
    fn sweep_body_among_shapes(
        &self,
        body: Body<'_, 2>,
        from: Point,
        to: Point,
        filter: Filter,
    ) -> Result<Sweep, Error> {
        let (body, from, to) = body.checked_within(&self.limit, from, to)?;
        let scene = Scene::new(self, filter);
        let run =
            scene.solid_around(&body, from).map_or_else(|| Ok(scene.run(&body, from, to, 1)), Err);
        Ok(self.sweep_from(from, run))
    }

    #[inline]
    fn sweep_from(&self, from: Point, run: Result<Run, Owner>) -> Sweep {
        match &run {
            Err(owner) => Sweep::Inside { position: from, source: self.source(*owner) },
            Ok(Run { reached, hit: None, .. }) => Sweep::Clear { position: *reached },
            Ok(Run { reached, hit: Some(hit), .. }) => {
                Sweep::Hit { position: *reached, t: hit.time.of_hit(), contact: self.contact(hit) }
            }
        }
    }

    #[inline]
    pub(super) fn contact(&self, hit: &Hit) -> Contact {
        Contact {
            normal: hit.normal,
            face: hit.face,
            source: self.source(hit.edge.owner),
            edge: hit.edge.ends,
        }
    }

    #[inline]
    pub(super) fn source(&self, owner: Owner) -> Source {
        match owner {
            Owner::Tile { x, y } => Source::Tile { cell: [x, y], value: self.value_at([x, y]) },
            Owner::Free(index) => Source::Shape(index as usize),
        }
    }

    /// On each axis, two coordinates between which everything lies, with room to spare.
    fn walls_beyond(&self) -> [[f64; 2]; 2] {
        let bounds = self.bounds().union(&Rect::at([0.0; 2]));
        let Rect { low, high } = bounds.grown([bounds.magnitude() / 8.0; 2]);
        [[low[0], high[0]], [low[1], high[1]]]
    }
}
