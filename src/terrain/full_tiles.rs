//! The shortcut for a terrain that has only full tiles just now: it is a [`Grid`], and a grid's
//! queries follow the same rules sooner. The tests hold the general code to the same answers.
//!
//! Whatever calls a grid's query from here is `#[inline]`. See `wasm/core/size.toml`.

use super::geometry::Point;
use super::moving::{Leg, LegKind, Surface};
use super::store::Tiles;
use super::{Contact, Filter, Move, MoveOptions, Source, Sweep, Terrain};
use crate::{Body, Error, Face, Grid, body};

pub(super) struct FullTiles<'a>(&'a Tiles);

impl Terrain {
    #[inline(always)]
    pub(super) fn as_full_tiles(&self, filter: Filter) -> Option<FullTiles<'_>> {
        let tiles = self.tiles.as_ref()?;
        let is_plain =
            tiles.shaped_cells == 0 && self.free.count() == 0 && filter.sees_full_tiles();
        is_plain.then_some(FullTiles(tiles))
    }
}

impl FullTiles<'_> {
    #[inline(always)]
    pub fn grid(&self) -> &Grid<2> {
        &self.0.full
    }

    #[inline(always)]
    fn source(&self, cell: [i32; 2]) -> Source {
        Source::Tile { cell, value: self.0.value(cell.map(i64::from)) }
    }

    #[inline(always)]
    fn contact(&self, cell: [i32; 2], face: Face) -> Contact {
        let edge = self.0.side_of(cell.map(i64::from), face);
        Contact { normal: face.normal(), face: Some(face), source: self.source(cell), edge }
    }

    #[inline(always)]
    pub fn sweep(&self, sweep: crate::Sweep<2>) -> Sweep {
        match sweep {
            crate::Sweep::Clear { position } => Sweep::Clear { position },
            crate::Sweep::Hit { position, t, cell, face } => {
                Sweep::Hit { position, t, contact: self.contact(cell, face) }
            }
            crate::Sweep::Inside { position, cell } => {
                Sweep::Inside { position, source: self.source(cell) }
            }
        }
    }

    /// A grid's options for the same move, unless it needs something that grids do not have.
    #[inline(always)]
    pub fn options(options: &MoveOptions) -> Option<crate::MoveOptions> {
        let MoveOptions { up, skin, step_height, recover, .. } = *options;
        let is_plain =
            up.is_some() && options.snap == 0.0 && (0.0..=90.0).contains(&options.max_slope);
        is_plain.then_some(crate::MoveOptions { up, skin, step_height, recover })
    }

    #[inline]
    pub fn move_body(
        &self,
        body: Body<'_, 2>,
        [from, to]: [Point; 2],
        options: crate::MoveOptions,
    ) -> Result<Move, Error> {
        let mut contacts = Vec::new();
        let report = |at: crate::Contact<2>| contacts.push(self.contact(at.cell, at.face));
        let crate::Move { position, blocked, grounded, inside, .. } =
            body::move_reporting(self.grid(), body, from, to, options, report)?;
        Ok(Move { position, contacts, blocked, grounded, inside })
    }

    /// The legs of the same move.
    #[cfg_attr(not(feature = "internals"), allow(dead_code))]
    #[inline]
    pub fn legs(
        &self,
        body: Body<'_, 2>,
        [from, to]: [Point; 2],
        options: crate::MoveOptions,
    ) -> Result<Vec<Leg>, Error> {
        let surface = |face: Face| match options.up {
            Some(up) if up == face => Surface::Floor,
            Some(up) if up.axis() == face.axis() => Surface::Ceiling,
            _ => Surface::Wall,
        };
        let convert = |leg: &body::Leg<2>| {
            let kind = match leg.kind {
                body::LegKind::Slide => LegKind::Slide,
                body::LegKind::Skin => LegKind::Skin,
                body::LegKind::Rise => LegKind::Rise,
                body::LegKind::Settle => LegKind::Settle,
            };
            let contact = leg.contact.map(|at| (self.contact(at.cell, at.face), surface(at.face)));
            let body::Leg { from, target, t, reached, end, .. } = *leg;
            Leg { kind, from, target, t, reached, end, contact }
        };
        Ok(body::trace_move(self.grid(), body, from, to, options)?.1.iter().map(convert).collect())
    }
}
