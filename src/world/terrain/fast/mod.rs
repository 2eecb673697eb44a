//! Shortcuts for the two queries that a game makes most. Each answers only where it is certain of
//! what the general code would find, and otherwise returns `None`.

mod ground;
mod ray;
mod round_move;
mod short_move;

pub(super) use ray::sweep_through_tiles;
pub(super) use short_move::short_move;

use super::Terrain;
use super::geometry::Rect;
use super::store::{SweptArea, Tiles};

impl Terrain {
    /// The tiles, if an area holds nothing but shapes that stay within their cells.
    #[inline(always)]
    fn only_tiles_in(&self, area: impl FnOnce() -> Rect) -> Option<&Tiles> {
        let tiles = self.tiles.as_ref()?;
        let has_others = self.free.count() > 0 || tiles.has_overhangs();
        (!has_others || !self.has_loose_shapes_in(tiles, &area())).then_some(tiles)
    }

    #[inline(never)]
    fn has_loose_shapes_in(&self, tiles: &Tiles, area: &Rect) -> bool {
        let swept = SweptArea::over(*area);
        self.free.near(&swept, &mut |_| swept.close());
        tiles.overhanging_near(&swept, &mut |_| swept.close());
        swept.is_closed()
    }
}
