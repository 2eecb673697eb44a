//! A terrain as one query sees it: edges that stop things, and the inside of solids.

use std::cell::Cell as Counter;

use super::Terrain;
use super::asked::Asked;
use super::geometry::{Point, Rect, Segment, Spot, dot, minus};
use super::store::{Outline, Placed, SweptArea, Tiles};
use crate::world::grid::{Cell, narrow};
use crate::{Face, Filter};

/// A move keeps the edges around it in a list if there are at most this many.
const FEW_EDGES: usize = 48;
/// What it costs to begin a search, in edges looked at.
const WORK_OF_A_SEARCH: i64 = 8;

/// The tile or free shape that something belongs to. Tiles are in the order of a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    Tile { y: i32, x: i32 },
    Free(u32),
}

impl Owner {
    #[inline(always)]
    pub fn tile(cell: Cell<2>) -> Self {
        let [x, y] = narrow(cell);
        Self::Tile { y, x }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EdgeKind {
    /// A side of a solid polygon or of a full tile.
    Solid,
    Line,
    /// The edge's left side is the one that stops things, and it looks roughly this way.
    OneWay(Face),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    /// They are never equal.
    pub ends: Segment,
    pub kind: EdgeKind,
    pub owner: Owner,
}

impl Edge {
    /// An edge of a shape, unless the shape is one-way and this edge stops nothing.
    #[inline(always)]
    pub fn of(outline: &Outline, ends: Segment, owner: Owner) -> Option<Self> {
        let Some(way) = outline.one_way else {
            let kind = if outline.closed { EdgeKind::Solid } else { EdgeKind::Line };
            return Some(Self { ends, kind, owner });
        };
        // Only what looks that way counts: one side of a line, or the outside of a polygon.
        let edge = Self { ends, kind: EdgeKind::OneWay(way), owner };
        let [run, rise] = minus(ends[1], ends[0]);
        match dot([-rise, run], way.normal()) {
            facing if facing > 0.0 => Some(edge),
            facing => (facing < 0.0 && !outline.closed).then(|| edge.reversed()),
        }
    }

    #[inline(always)]
    pub fn one_way(&self) -> Option<Face> {
        if let EdgeKind::OneWay(way) = self.kind { Some(way) } else { None }
    }

    /// Of several edges that a box's side meets across an axis, the least by this is named: one that
    /// lies against the side, or else the one that leans away least.
    #[inline(always)]
    pub fn naming_order(&self, axis: usize) -> (f64, Owner, Point) {
        let along = minus(self.ends[1], self.ends[0]);
        ((along[axis] / along[1 - axis]).abs(), self.owner, Rect::around(&self.ends).low)
    }

    #[inline(always)]
    pub fn reversed(&self) -> Self {
        Self { ends: [self.ends[1], self.ends[0]], ..*self }
    }
}

pub(crate) struct Scene<'a> {
    pub terrain: &'a Terrain,
    /// The caller's cells, if they stand in for the terrain's own.
    pub asked: Option<&'a Asked<'a>>,
    pub filter: Filter,
    /// Every edge that meets `listed_area`.
    listed: Vec<Edge>,
    listed_area: Option<Rect>,
    /// How many more cells, shapes and edges may be looked at. Below zero the scene seems empty, which
    /// soon ends any query, and whoever set the limit throws the answer away.
    pub work_left: Counter<i64>,
}

impl<'a> Scene<'a> {
    #[inline]
    pub fn new(terrain: &'a Terrain, filter: Filter) -> Self {
        Self::over(terrain, None, filter)
    }

    #[inline]
    pub fn over(terrain: &'a Terrain, asked: Option<&'a Asked<'a>>, filter: Filter) -> Self {
        Self {
            terrain,
            asked,
            filter,
            listed: Vec::new(),
            listed_area: None,
            work_left: Counter::new(i64::MAX),
        }
    }

    #[inline(always)]
    pub fn value(&self, tiles: &Tiles, cell: Cell<2>) -> u32 {
        let Some(asked) = self.asked else { return tiles.value(cell) };
        if asked.is_abandoned() {
            self.work_left.set(-1);
        }
        asked.value(cell)
    }

    #[inline(always)]
    pub fn is_full(&self, tiles: &Tiles, cell: Cell<2>) -> bool {
        match self.asked {
            None => tiles.full.get(cell),
            Some(_) => tiles.is_full(self.value(tiles, cell)),
        }
    }

    /// Counts some work, and closes the swept area once there has been too much.
    fn spend(&self, work: i64, swept: &SweptArea) {
        self.work_left.update(|left| left - work);
        if self.work_left.get() < 0 {
            swept.close();
        }
    }

    /// Counts one test of the query's own, and returns whether it may go on.
    pub fn spend_one(&self) -> bool {
        self.work_left.update(|left| left - 1);
        self.work_left.get() >= 0
    }

    /// The answer of `query`, unless it looks at more than `most_work` cells, shapes and edges.
    pub fn within_work<T>(&self, most_work: i64, query: impl FnOnce() -> T) -> Option<T> {
        let reserve = (self.work_left.get() - most_work).max(0);
        self.work_left.update(|left| left - reserve);
        let answer = query();
        let has_finished = self.work_left.get() >= 0;
        self.work_left.update(|left| left + reserve);
        has_finished.then_some(answer)
    }

    /// Looks up the edges in an area once, for a query that will sweep there several times.
    pub fn list_edges_in(&mut self, area: Rect) {
        let (swept, mut edges) = (SweptArea::over(area), Vec::with_capacity(16));
        self.search(&swept, &mut |edge| {
            edges.push(*edge);
            if edges.len() > FEW_EDGES {
                swept.close();
            }
        });
        if edges.len() <= FEW_EDGES {
            (self.listed, self.listed_area) = (edges, Some(area));
        }
    }

    /// Visits every edge in the swept area, and some that are only near it.
    pub fn edges_near(&self, swept: &SweptArea, visit: &mut dyn FnMut(&Edge)) {
        if !self.listed_area.is_some_and(|area| area.covers(&swept.bounds())) {
            return self.search(swept, visit);
        }
        self.spend(self.listed.len() as i64, swept);
        for edge in &self.listed {
            if swept.bounds().meets(&Rect::around(&edge.ends)) {
                visit(edge);
            }
        }
    }

    /// Visits the cells whose tiles may be in the swept area, the nearer ones roughly first.
    #[inline(always)]
    pub fn cells_near(&self, tiles: &Tiles, swept: &SweptArea, visit: &mut dyn FnMut(Cell<2>)) {
        if self.asked.is_none() {
            return tiles.near(swept, visit);
        }
        tiles.every_cell_near(swept, &mut |cell| {
            if self.value(tiles, cell) != 0 {
                visit(cell);
            }
            self.spend(1, swept);
        });
    }

    fn search(&self, swept: &SweptArea, visit: &mut dyn FnMut(&Edge)) {
        self.spend(WORK_OF_A_SEARCH, swept);
        if let Some(tiles) = &self.terrain.tiles {
            self.spend(tiles.regions_along(&swept.bounds()), swept);
            self.cells_near(tiles, swept, &mut |cell| {
                self.edges_of_cell(tiles, cell, swept, visit)
            });
        }
        if self.terrain.free.count() > 0 {
            self.terrain.free.near(swept, &mut |shape| {
                self.edges_of(&shape, Owner::Free(shape.outline.index), swept, visit);
            });
        }
    }

    fn edges_of_cell(
        &self,
        tiles: &Tiles,
        cell: Cell<2>,
        swept: &SweptArea,
        visit: &mut dyn FnMut(&Edge),
    ) {
        self.spend(2, swept);
        if !self.is_full(tiles, cell) {
            for shape in tiles.shapes_of(self.value(tiles, cell), cell) {
                self.edges_of(&shape, Owner::tile(cell), swept, visit);
            }
        } else if self.filter.sees_full_tiles() {
            // A side between two full tiles is left out, since nothing can get to it.
            for face in [Face::NegY, Face::PosY, Face::NegX, Face::PosX] {
                let (ends, mut beyond) = (tiles.side_of(cell, face), cell);
                beyond[face.axis()] += face.sign();
                if swept.bounds().meets(&Rect::around(&ends)) && !self.is_full(tiles, beyond) {
                    visit(&Edge { ends, kind: EdgeKind::Solid, owner: Owner::tile(cell) });
                }
            }
        }
    }

    pub fn edges_of(
        &self,
        shape: &Placed,
        owner: Owner,
        swept: &SweptArea,
        visit: &mut dyn FnMut(&Edge),
    ) {
        let outline = shape.outline;
        self.spend(1, swept);
        if !outline.is_seen_through(self.filter) {
            return;
        }
        shape.edges_near(swept, |ends| {
            self.spend(1, swept);
            if let Some(edge) = Edge::of(outline, ends, owner) {
                visit(&edge);
            }
        });
    }

    /// One of the solids that hold a spot.
    #[inline]
    pub fn solid_at(&self, spot: &Spot) -> Option<Owner> {
        let mut found = None;
        self.solids_at(spot, &mut |owner| {
            found = Some(owner);
            false
        });
        found
    }

    /// Visits the solids that hold a spot, for as long as `visit` returns true.
    #[inline(never)]
    pub fn solids_at(&self, spot: &Spot, visit: &mut dyn FnMut(Owner) -> bool) {
        let swept = SweptArea::over(Rect::at(spot.at));
        self.spend(WORK_OF_A_SEARCH, &swept);
        let mut report = |owner| {
            if !swept.is_closed() && !visit(owner) {
                swept.close();
            }
        };
        let holds = |shape: Placed| {
            self.spend(2, &swept);
            shape.outline.layers & self.filter.mask != 0 && shape.holds(spot)
        };
        if let Some(tiles) = &self.terrain.tiles {
            let mut try_cell = |cell| {
                let is_solid = match self.is_full(tiles, cell) {
                    true => self.filter.sees_full_tiles(),
                    false => tiles.shapes_of(self.value(tiles, cell), cell).any(holds),
                };
                if is_solid {
                    report(Owner::tile(cell));
                }
            };
            let cell = tiles.cell_of(spot);
            if self.asked.is_some() || tiles.has_contents(cell) {
                try_cell(cell);
            }
            match self.asked {
                None => tiles.overhanging_near(&swept, &mut try_cell),
                Some(_) if tiles.has_overhangs() => tiles.every_cell_near(&swept, &mut |other| {
                    if other != cell && !self.is_full(tiles, other) {
                        try_cell(other);
                    }
                }),
                Some(_) => {}
            }
        }
        if self.terrain.free.count() > 0 {
            self.terrain.free.near(&swept, &mut |shape| {
                if holds(shape) {
                    report(Owner::Free(shape.outline.index));
                }
            });
        }
    }
}
