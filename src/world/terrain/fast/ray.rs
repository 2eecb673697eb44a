//! The usual sweep of a point, which passes no vertex closely: the grid's DDA finds each tile, and
//! the first edge that the path crosses there is the hit.

use crate::Sweep;
use crate::domain::max;
use crate::motion;
use crate::tally::Shortcut;
use crate::terrain::geometry::{Point, Rect, Segment, Spot, Time, magnitude, minus, side};
use crate::terrain::scene::{Edge, EdgeKind, Owner, Scene};
use crate::terrain::store::{MARGIN, Outline, SweptArea, Tiles};
use crate::terrain::sweep::{Gaps, Impact, Part, Retreat};
use crate::world::grid::Cell;
use crate::world::grid::sweep::{Run, run_endless};

/// A full tile as a polygon, with its outside on the left of its edges.
const SQUARE: [Point; 5] = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]];
/// A larger shape is left to the general code, which does not read all of it.
const MOST_VERTICES: usize = 32;
const MOST_ACROSS: usize = 4;

/// Sweeps a point along a checked path.
#[inline]
pub(crate) fn sweep_through_tiles(scene: &Scene, path: Segment) -> Option<Sweep<2>> {
    let [from, to] = path;
    let swept = SweptArea::new(&Rect::at(from), &Rect::at(to));
    // With the swept area's margin, this also holds the surroundings of a contact at either end.
    let area = swept.place_at(0.0).union(&swept.place_at(1.0));
    let tiles = scene.terrain.only_tiles_in(&area)?;
    let [start, also] = tiles.cells_touching(&Rect::at(from));
    if start != also || (tiles.has_contents(start) && scene.solid_at(&Spot::above(from)).is_some())
    {
        return None;
    }

    let [dx, dy] = swept.motion;
    let largest = max(
        area.magnitude(),
        max(magnitude(tiles.full.tile_size()), magnitude(tiles.full.offset())),
    );
    let mut tests = TileTests {
        scene,
        tiles,
        path,
        least_cross: 4.0 * MARGIN * largest * (dx.abs() + dy.abs()),
        across: [[[0.0; 2]; 2]; MOST_ACROSS],
        count: 0,
        crossed: None,
        is_unsure: false,
    };
    let arrives = !(tiles.has_contents(start) && tests.ends_in_first(start)) && {
        let (run, _) = run_endless(
            &tiles.full,
            #[inline(always)]
            |cell| tiles.has_contents(cell) && tests.ends_in(cell),
            &motion::path(from, to),
            start,
        );
        matches!(run, Run::Arrived { .. })
    };
    let sweep = match &tests.crossed {
        _ if tests.is_unsure => None,
        None => arrives.then_some(Sweep::Clear { position: to }),
        Some((time, edge)) => tests.rest_at(time, edge, swept.place_at(time.rounded)),
    };
    Shortcut::ThroughTiles.count_if(sweep.is_some());
    sweep
}

struct TileTests<'a> {
    scene: &'a Scene<'a>,
    tiles: &'a Tiles,
    path: Segment,
    /// A vertex whose cross product with the path is larger than this is well clear of its line: by
    /// more than the swept area's margin, and by thousands of times the product's rounding.
    least_cross: f64,
    /// The latest cell's `count` edges that have an end on each side of that line.
    across: [Segment; MOST_ACROSS],
    count: usize,
    /// The earliest crossing so far. The point comes from the edge's left.
    crossed: Option<(Time, Edge)>,
    is_unsure: bool,
}

impl TileTests<'_> {
    /// Tests a cell's edges, and returns whether the sweep is over.
    #[inline(always)]
    fn ends_in(&mut self, cell: Cell<2>) -> bool {
        self.count = 0;
        let (outlines, filter) = (self.tiles.outlines_in(cell), self.scene.filter);
        for index in 0..outlines.map_or(1, <[_]>::len) {
            let outline = outlines.map(|outlines| &outlines[index]);
            if outline.map_or(filter.sees_full_tiles(), |shape| shape.is_seen_through(filter)) {
                self.test_shape(cell, outline);
            }
        }
        self.is_unsure || self.crossed.is_some()
    }

    /// Few paths start in a cell with shapes, so this copy stays out of the loop's way.
    #[inline(never)]
    fn ends_in_first(&mut self, cell: Cell<2>) -> bool {
        self.ends_in(cell)
    }

    /// Without an outline, the shape is a full tile.
    #[inline(always)]
    fn test_shape(&mut self, cell: Cell<2>, outline: Option<&Outline>) {
        let vertices = outline.map_or(&SQUARE[..], |outline| &outline.vertices);
        if vertices.len() > MOST_VERTICES {
            self.is_unsure = true;
            return;
        }
        let ([from, to], [columns, rows]) = (self.path, &self.tiles.full.lines);
        let ([dx, dy], mut last) = (minus(to, from), (from, 0.0));
        for [u, v] in vertices {
            let vertex = [columns.place(cell[0] as f64 + u), rows.place(cell[1] as f64 + v)];
            let cross = dx * (vertex[1] - from[1]) - dy * (vertex[0] - from[0]);
            self.is_unsure |= cross.abs() <= self.least_cross;
            if last.1 != 0.0 && (cross < 0.0) != (last.1 < 0.0) {
                self.test_edge([last.0, vertex], Owner::tile(cell), outline);
            }
            last = (vertex, cross);
        }
    }

    #[inline(always)]
    fn test_edge(&mut self, ends: Segment, owner: Owner, outline: Option<&Outline>) {
        let edge = match outline {
            None => Some(Edge { ends, kind: EdgeKind::Solid, owner }),
            Some(outline) => Edge::of(outline, ends, owner),
        };
        let Some(edge) = edge else { return };
        let (before, after) = (side(&edge.ends, self.path[0]), side(&edge.ends, self.path[1]));
        self.is_unsure |= before * after == 0 || self.count == MOST_ACROSS;
        self.across[self.count % MOST_ACROSS] = ends;
        self.count += 1;
        // From outside a polygon, a path cannot come to an edge's inner side first.
        if before * after < 0 && (before > 0 || edge.kind == EdgeKind::Line) {
            let edge = if before > 0 { edge } else { edge.reversed() };
            let time = Time::crossing(edge.ends, self.path);
            if self.crossed.as_ref().is_none_or(|(known, _)| time.compare(known).is_lt()) {
                self.crossed = Some((time, edge));
            }
        }
    }

    /// The result for a hit, if no other edge is in the box `around` its contact. Any position in
    /// that box is then safe if it is in front of the edge.
    #[inline(always)]
    fn rest_at(&self, time: &Time, edge: &Edge, around: Rect) -> Option<Sweep<2>> {
        let [low, high] = self.tiles.cells_touching(&around);
        let is_alone = low == high
            || (high[0] - low[0] + high[1] - low[1] == 1
                && !(self.tiles.has_contents(low) && self.tiles.has_contents(high)));
        let mut near = 0;
        for other in &self.across[..self.count] {
            let is_near = Rect::around(other).meets(&around)
                && (*other == edge.ends || Gaps::to(other).touches(&around));
            near += u32::from(is_near);
        }
        if !is_alone || near != 1 {
            return None;
        }
        let hit = Impact::on_edge(*time, *edge, Part(Rect::at([0.0; 2])));
        // A point may rest on a polygon or a platform, but not on a line.
        let least = i8::from(edge.kind == EdgeKind::Line);
        let position = Retreat::new(self.path, 0.0, Some(&hit))
            .nearest(|position| side(&edge.ends, position) >= least)
            .filter(|&position| around.holds(position))?;
        Some(Sweep::hit(position, time.of_hit(), self.scene.terrain.contact(&hit)))
    }
}
