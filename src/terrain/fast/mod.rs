//! Shortcuts for the two queries that a game makes most, among tiles that keep to their cells.
//!
//! Each answers only where it is certain of what the general code would find, and otherwise returns
//! `None`. They are `#[inline]` so that WebAssembly has them optimised for speed: see
//! `wasm/core/size.toml`.

mod ground;
mod ray;
mod stride;

pub(super) use ray::sweep_through_tiles;
pub(super) use stride::stride;

use super::Terrain;
use super::geometry::Rect;
use super::store::{Corridor, Tiles};

impl Terrain {
    /// The tiles, if an area holds nothing but shapes that stay within their cells.
    #[inline(always)]
    fn only_tiles_in(&self, area: &Rect) -> Option<&Tiles> {
        let tiles = self.tiles.as_ref()?;
        let has_others = self.free.count() > 0 || tiles.has_overhangs();
        (!has_others || !self.has_loose_shapes_in(tiles, area)).then_some(tiles)
    }

    #[inline(never)]
    fn has_loose_shapes_in(&self, tiles: &Tiles, area: &Rect) -> bool {
        let corridor = Corridor::over(*area);
        self.free.near(&corridor, &mut |_| corridor.close());
        tiles.overhanging_near(&corridor, &mut |_| corridor.close());
        corridor.bounds() == Rect::EMPTY
    }
}
