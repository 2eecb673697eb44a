//! Where a query can touch nothing but full tiles, the kernel for cells answers it. So a terrain gives
//! a grid's answers there, bit for bit, whatever it holds elsewhere.

use super::store::Tiles;
use crate::world::round::{Corridor, Form, Obstacle, Obstacles};
use crate::world::{Cast, Ledge, LedgeSearch, PushOut, World};
use crate::{Body, Contact, Error, Overlap, Sweep};

impl Tiles {
    /// Adds what a grid's contact lacks: the tile's value, and its edge.
    #[inline(always)]
    pub(super) fn complete(&self, contact: &mut Contact<2>) {
        let cell = contact.cell.map(i64::from);
        (contact.value, contact.edge) = (self.value(cell), Some(self.side_of(cell, contact.face)));
    }

    #[inline(always)]
    pub(super) fn complete_sweep(&self, mut sweep: Sweep<2>) -> Sweep<2> {
        if let Sweep::Hit { cell, value, .. } | Sweep::Inside { cell, value, .. } = &mut sweep {
            *value = self.value(cell.map(i64::from));
        }
        if let Sweep::Hit { cell, face, edge, .. } = &mut sweep {
            *edge = Some(self.side_of(cell.map(i64::from), *face));
        }
        sweep
    }

    fn with_value(&self, solid: Overlap<2>) -> Overlap<2> {
        Overlap { value: self.value(solid.cell.map(i64::from)), ..solid }
    }
}

pub(super) struct FullTiles<'a> {
    pub tiles: &'a Tiles,
    pub grid: &'a dyn World<2>,
}

impl Obstacles<2> for FullTiles<'_> {
    fn obstacles(&self, corridor: &Corridor<2>, visit: &mut dyn FnMut(&Obstacle<2>)) {
        self.grid.obstacles(corridor, &mut |block| {
            visit(&Obstacle {
                form: Form::Square,
                solid: self.tiles.with_value(block.solid),
                ..*block
            });
        });
    }
}

impl World<2> for FullTiles<'_> {
    fn cast(&self, body: &Body<2>, from: [f64; 2], target: [f64; 2], first: usize) -> Cast<2> {
        let mut cast = self.grid.cast(body, from, target, first);
        if let Some(hit) = &mut cast.hit {
            self.tiles.complete(&mut hit.contact);
        }
        cast
    }

    fn solid_around(&self, body: &Body<2>, position: [f64; 2]) -> Option<Overlap<2>> {
        self.grid.solid_around(body, position).map(|solid| self.tiles.with_value(solid))
    }

    fn overlaps(&self, body: &Body<2>, position: [f64; 2]) -> Result<Vec<Overlap<2>>, Error> {
        Ok(self
            .grid
            .overlaps(body, position)?
            .into_iter()
            .map(|solid| self.tiles.with_value(solid))
            .collect())
    }

    fn nearest_free(&self, push: PushOut<2>) -> Result<Option<[f64; 2]>, Error> {
        self.grid.nearest_free(push)
    }

    fn next_ledge(&self, search: &LedgeSearch<2>) -> Option<Ledge> {
        self.grid.next_ledge(search)
    }

    fn has_given_up(&self) -> bool {
        self.grid.has_given_up()
    }
}
