//! How a [`Terrain`] answers queries.

use super::asked::Asked;
use super::full_tiles::FullTiles;
use super::geometry::{Point, Rect, Segment};
use super::scene::{Owner, Scene};
use super::store::{SweptArea, Tiles};
use super::sweep::{Impact, Swept};
use super::{Terrain, fast, ledge, overlaps, push_out, trace};
use crate::queries::checked_path;
use crate::world::round::Kernel;
use crate::world::{
    Area, Cast, Domain, Footing, Hit, Ledge, LedgeSearch, Mode, PushOut, RawMove, Scope, Shortcuts,
    World, WorldSource,
};
use crate::{Body, Contact, Error, Face, Filter, Move, Overlap, Surface, Sweep, Trace};

/// The cells, shapes and edges that one of the page's queries may look at.
const BUDGET: i64 = 1 << 23;

impl WorldSource<2> for Terrain {
    #[inline(always)]
    fn domain(&self) -> Result<Domain<2>, Error> {
        Ok(Domain { limit: self.limit, tile_size: self.tile_size().unwrap_or_default() })
    }

    fn walls_beyond(&self) -> Option<[[f64; 2]; 2]> {
        let bounds = self.bounds().union(&Rect::at([0.0; 2]));
        let Rect { low, high } = bounds.grown([bounds.magnitude() / 8.0; 2]);
        Some([[low[0], high[0]], [low[1], high[1]]])
    }

    #[inline(never)]
    fn sweep(&self, path: [[f64; 2]; 2], filter: Filter) -> Result<Sweep<2>, Error> {
        match self.only_full_tiles() {
            Some(tiles) => tiles.full.sweep_then(
                path,
                filter,
                #[inline(always)]
                |sweep| tiles.complete_sweep(sweep),
            ),
            None => self.sweep_among_shapes(path, filter),
        }
    }

    fn trace(&self, path: Segment, filter: Filter) -> Result<Trace<2>, Error> {
        trace::trace(self, None, checked_path(&self.limit, path)?, filter)
    }

    #[inline]
    fn open(&self, scope: Scope<2>, ask: &mut dyn FnMut(&dyn World<2>)) -> Result<(), Error> {
        if scope.mode != Mode::Plain
            && scope.kernel == Kernel::Own
            && let Some(tiles) = self.only_full_tiles_in(scope.area)
        {
            return tiles.full.open(scope, &mut |grid| ask(&FullTiles { tiles, grid }));
        }
        self.open_scene(None, scope, ask)
    }
}

impl Shortcuts<2> for Terrain {
    #[inline(always)]
    fn short_move(&self, asked: &RawMove<2>, moved: &mut Move<2>) -> Option<()> {
        let Some(tiles) = self.only_full_tiles() else {
            return fast::short_move(self, asked, moved);
        };
        tiles.full.short_move(asked, moved)?;
        moved.contacts.iter_mut().for_each(|contact| tiles.complete(contact));
        Some(())
    }
}

impl Terrain {
    pub(super) fn open_scene(
        &self,
        asked: Option<&Asked>,
        scope: Scope<2>,
        ask: &mut dyn FnMut(&dyn World<2>),
    ) -> Result<(), Error> {
        let mut scene = Scene::over(self, asked, scope.filter);
        if scope.mode == Mode::Budgeted {
            scene.work_left.set(BUDGET);
        }
        if let Some(area) = scope.busy_area.filter(|_| scope.mode != Mode::Plain) {
            scene.list_edges_in(self.within_domain(area));
        }
        ask(&scene);
        if scene.has_given_up() { Err(Error::TooManySweeps) } else { Ok(()) }
    }

    /// The tiles, if there is nothing else just now, and all of them are full.
    #[inline(always)]
    fn only_full_tiles(&self) -> Option<&Tiles> {
        self.tiles.as_ref().filter(|tiles| tiles.shaped_cells == 0 && self.free.count() == 0)
    }

    fn only_full_tiles_in(&self, area: Area<2>) -> Option<&Tiles> {
        let area = self.within_domain(area);
        let tiles = self.tiles.as_ref().filter(|tiles| !tiles.has_shapes_in(&area))?;
        // The edges count and not the bounds, for one long line may run all around a level.
        let (swept, scene) = (SweptArea::over(area), Scene::new(self, Filter::default().mask(!0)));
        self.free.near(&swept, &mut |shape| {
            scene.edges_of(&shape, Owner::Free(0), &swept, &mut |_| swept.close());
            if shape.holds(&super::geometry::Spot::above(area.low)) {
                swept.close();
            }
        });
        (!swept.is_closed()).then_some(tiles)
    }

    fn within_domain(&self, [low, high]: Area<2>) -> Rect {
        Rect { low, high }.intersection(&Rect::at([0.0; 2]).grown(self.limit))
    }

    #[inline(always)]
    fn sweep_among_shapes(&self, path: Segment, filter: Filter) -> Result<Sweep<2>, Error> {
        let path = checked_path(&self.limit, path)?;
        match fast::sweep_through_tiles(self, path, filter) {
            Some(sweep) => Ok(sweep),
            None => Ok(Scene::new(self, filter).sweep_plainly(path)),
        }
    }

    #[inline(always)]
    pub(super) fn solid(&self, owner: Owner) -> Overlap<2> {
        match owner {
            Owner::Tile { x, y } => {
                Overlap { cell: [x, y], value: self.value_at([x, y]), shape: None, item: None }
            }
            Owner::Free(index) => {
                Overlap { cell: [0; 2], value: 0, shape: Some(index), item: None }
            }
        }
    }

    #[inline(always)]
    pub(super) fn contact(&self, impact: &Impact) -> Contact<2> {
        let (Overlap { cell, value, shape, item }, normal) =
            (self.solid(impact.edge.owner), impact.normal);
        let axis = usize::from(normal[1].abs() >= normal[0].abs());
        let face = Face::opposing(axis, if normal[axis] < 0.0 { 1 } else { -1 });
        Contact {
            normal,
            face,
            cell,
            value,
            shape,
            item,
            edge: Some(impact.edge.ends),
            surface: Surface::Wall,
        }
    }
}

impl Scene<'_> {
    pub(super) fn solid(&self, owner: Owner) -> Overlap<2> {
        let solid = self.terrain.solid(owner);
        let value = self.asked.map_or(solid.value, |asked| asked.value(solid.cell.map(i64::from)));
        Overlap { value, ..solid }
    }

    fn contact(&self, impact: &Impact) -> Contact<2> {
        let mut contact = self.terrain.contact(impact);
        if self.asked.is_some() {
            contact.value = self.solid(impact.edge.owner).value;
        }
        contact
    }

    /// A point's sweep without any shortcut.
    #[inline(never)]
    pub(super) fn sweep_plainly(&self, [from, to]: Segment) -> Sweep<2> {
        match self.sweep_point(from, to) {
            Err(owner) => Sweep::inside(from, self.solid(owner)),
            Ok(Swept { reached, hit: None }) => Sweep::Clear { position: reached },
            Ok(Swept { reached, hit: Some(hit) }) => {
                Sweep::hit(reached, hit.time.of_hit(), self.contact(&hit))
            }
        }
    }
}

impl World<2> for Scene<'_> {
    fn cast(&self, body: &Body<2>, from: Point, target: Point, first: usize) -> Cast<2> {
        let Swept { reached, hit } = self.sweep_body(body, from, target, first);
        let hit = hit.map(|impact| Hit {
            t: impact.time.of_hit(),
            contact: self.contact(&impact),
            footing: Footing::Edge(impact.on_part()),
        });
        Cast { from, target, reached, hit }
    }

    fn solid_around(&self, body: &Body<2>, position: Point) -> Option<Overlap<2>> {
        self.owner_around(body, position).map(|owner| self.solid(owner))
    }

    fn overlaps(&self, body: &Body<2>, position: Point) -> Result<Vec<Overlap<2>>, Error> {
        Ok(overlaps::overlaps(self, body, position)?
            .into_iter()
            .map(|owner| self.solid(owner))
            .collect())
    }

    fn nearest_free(&self, push: PushOut<2>) -> Result<Option<Point>, Error> {
        let PushOut { body, position, reach, most_work } = push;
        self.within_work(most_work, || push_out::nearest(self, body, position, reach))
            .ok_or(Error::TooManyShapesInReach)
    }

    fn next_ledge(&self, search: &LedgeSearch<2>) -> Option<Ledge> {
        ledge::next_ledge(self, search)
    }

    fn in_front_of_lines(
        &self,
        body: &Body<2>,
        position: Point,
        depth: f64,
        up: Point,
    ) -> Option<Point> {
        super::sweep::in_front_of_lines(self, body, position, depth, up)
    }

    fn has_edges(&self) -> bool {
        true
    }

    fn has_given_up(&self) -> bool {
        self.work_left.get() < 0
    }

    #[cfg(feature = "internals")]
    fn passed(&self, body: &Body<2>, path: Segment) -> Vec<super::inspect::Passed> {
        super::inspect::passed_edges(self, body, path)
    }
}
