//! The full tiles and edges in a corridor, for the round kernel.

use super::geometry::{Point, Rect, Spot};
use super::scene::{Edge, EdgeKind, Owner, Scene};
use super::store::{SweptArea, Tiles};
use crate::world::grid::solids::AnySolids;
use crate::world::round::{Corridor, Form, Obstacle, Obstacles};
use crate::{Outside, Overlap};

impl Scene<'_> {
    #[inline(always)]
    pub(super) fn edge_obstacle(&self, edge: &Edge) -> Obstacle<2> {
        let is_rim = edge.kind == EdgeKind::Solid;
        Obstacle { is_rim, ..Obstacle::edge(edge.ends, edge.one_way(), self.solid(edge.owner)) }
    }

    #[inline(always)]
    pub(super) fn full_tile(&self, tiles: &Tiles, cell: [i64; 2]) -> Obstacle<2> {
        let Rect { low, high } = tiles.square(cell);
        Obstacle {
            form: Form::Square,
            ..Obstacle::block([low, high], self.solid(Owner::tile(cell)))
        }
    }
}

impl Obstacles<2> for Scene<'_> {
    fn obstacles(&self, corridor: &Corridor<2>, visit: &mut dyn FnMut(&Obstacle<2>)) {
        let terrain = self.terrain;
        let [start, end] =
            [0.0, 1.0].map(|t| corridor.between(t, t)).map(|[low, high]| Rect { low, high });
        let (swept, mut until) = (&SweptArea::new(&start, &end), 1.0);
        let mut offer = |obstacle: &Obstacle<2>| {
            visit(obstacle);
            if corridor.is_closed() {
                swept.close();
            } else if corridor.until() < until {
                until = corridor.until();
                swept.end_at(until);
            }
        };
        let of_edge = |edge: &Edge| self.edge_obstacle(edge);
        if let Some(tiles) = &terrain.tiles {
            let of_full_tile = |cell| self.full_tile(tiles, cell);
            // Of a solid outside, the scan below would find only the border.
            let is_walled = tiles.full.outside == Outside::Solid && self.filter.sees_full_tiles();
            if is_walled {
                AnySolids::new(&tiles.full).obstacles(corridor, &mut |block| {
                    offer(&of_full_tile(block.solid.cell.map(i64::from)));
                });
            }
            self.cells_near(tiles, swept, &mut |cell| {
                if !self.is_full(tiles, cell) {
                    for shape in tiles.shapes_of(self.value(tiles, cell), cell) {
                        self.edges_of(&shape, Owner::tile(cell), swept, &mut |edge| {
                            offer(&of_edge(edge))
                        });
                    }
                } else if self.filter.sees_full_tiles() && !is_walled {
                    offer(&of_full_tile(cell));
                }
            });
        }
        if terrain.free.count() > 0 {
            terrain.free.near(swept, &mut |shape| {
                let owner = Owner::Free(shape.outline.index);
                self.edges_of(&shape, owner, swept, &mut |edge| offer(&of_edge(edge)));
            });
        }
    }

    fn polygons_around(&self, point: Point, visit: &mut dyn FnMut(Overlap<2>) -> bool) {
        self.solids_at(&Spot::above(point), &mut |owner| visit(self.solid(owner)));
    }

    #[cfg(feature = "internals")]
    fn dropped(&self, corridor: &Corridor<2>, visit: &mut dyn FnMut(&Obstacle<2>)) {
        if self.filter.drop {
            Scene::over(self.terrain, self.asked, self.filter.drop(false))
                .obstacles(corridor, visit);
        }
    }
}
