//! The usual sweep of a point, which passes no vertex closely: the grid's DDA finds each tile, and
//! the first edge that the path crosses there is the hit.

use crate::motion;
use crate::tally::Shortcut;
use crate::terrain::Terrain;
use crate::terrain::geometry::{Point, Rect, Segment, Time, minus, side};
use crate::terrain::scene::{Edge, EdgeKind, Owner};
use crate::terrain::store::{MARGIN, Outline, Tiles};
use crate::terrain::sweep::{Impact, Part, Retreat};
use crate::world::grid::Cell;
use crate::world::grid::sweep::{Run, run_endless};
use crate::{Filter, Sweep};

/// A full tile as a polygon, with its outside on the left of its edges.
const SQUARE: [Point; 5] = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]];
/// A larger shape is left to the general code, which does not read all of it.
const MOST_VERTICES: usize = 32;
const MOST_ACROSS: usize = 4;

/// Sweeps a point along a checked path.
#[inline(always)]
pub(crate) fn sweep_through_tiles(
    terrain: &Terrain,
    path @ [from, to]: Segment,
    filter: Filter,
) -> Option<Sweep<2>> {
    let blur = MARGIN * (span(from) + span(to));
    let tiles = terrain.only_tiles_in(|| Rect::around(&path).grown([2.0 * blur; 2]))?;
    let [start, also] = tiles.cells_touching(&Rect::at(from));
    (start == also).then_some(())?;

    let mut tests = TileTests {
        tiles,
        filter,
        path,
        clearly: 4.0 * (blur + MARGIN * (span(tiles.full.tile_size()) + span(tiles.full.offset()))),
        across: [[[0.0; 2]; 2]; MOST_ACROSS],
        count: 0,
        crossed: None,
        is_unsure: false,
    };
    let arrives = !(tiles.has_contents(start) && tests.ends_in(start)) && {
        let (run, _) = run_endless(
            &tiles.full,
            #[inline(always)]
            |cell| tiles.has_contents(cell) && tests.ends_in(cell),
            &motion::path(from, to),
            start,
        );
        matches!(run, Run::Arrived { .. })
    };
    (!tests.is_unsure).then_some(())?;
    let Some(edge) = tests.crossed else {
        Shortcut::ThroughTiles.count_if(arrives);
        return arrives.then_some(Sweep::Clear { position: to });
    };

    let time = Time::crossing(edge.ends, path);
    let contact = [0, 1].map(|axis| from[axis] + time.rounded * (to[axis] - from[axis]));
    let around = Rect::at(contact).grown([blur; 2]);
    tests.has_one_edge_in(&around).then_some(())?;
    // So any position in that box is safe if it is in front of the edge. A point may rest on a polygon
    // or a platform, but not on a line.
    let hit = Impact::on_edge(time, edge, Part(Rect::at([0.0; 2])));
    let least = i8::from(edge.kind == EdgeKind::Line);
    let position = Retreat::new(path, 0.0, Some(&hit))
        .nearest(|position| side(&edge.ends, position) >= least)
        .filter(|&position| around.holds(position))?;
    Shortcut::ThroughTiles.count_if(true);
    Some(Sweep::hit(position, time.of_hit(), terrain.contact(&hit)))
}

/// A vector's length along the axes. It bounds both coordinates, and takes no branch.
#[inline(always)]
fn span([x, y]: Point) -> f64 {
    x.abs() + y.abs()
}

struct TileTests<'a> {
    tiles: &'a Tiles,
    filter: Filter,
    path: Segment,
    /// A point that is this far from a line is well clear of it: by more than the blur of a contact,
    /// and by thousands of times the rounding of a cross product.
    clearly: f64,
    /// The latest cell's `count` edges that have an end on each side of the path's line.
    across: [Segment; MOST_ACROSS],
    count: usize,
    /// The edge that is crossed first, so far. The point comes from its left.
    crossed: Option<Edge>,
    is_unsure: bool,
}

impl TileTests<'_> {
    /// Tests a cell's edges, and returns whether the sweep is over.
    #[inline(never)]
    fn ends_in(&mut self, cell: Cell<2>) -> bool {
        self.count = 0;
        let (outlines, filter) = (self.tiles.outlines_in(cell), self.filter);
        for index in 0..outlines.map_or(1, <[_]>::len) {
            let outline = outlines.map(|outlines| &outlines[index]);
            if outline.map_or(filter.sees_full_tiles(), |shape| shape.is_seen_through(filter)) {
                self.test_shape(cell, outline);
            }
        }
        self.is_unsure || self.crossed.is_some()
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
        let [x, y] = [cell[0] as f64, cell[1] as f64];
        let placed = |[u, v]: Point| [columns.place(x + u), rows.place(y + v)];
        let motion = minus(to, from);
        // Which side a vertex is on is too irregular to branch on, so each gets a bit.
        let (mut on_left, mut is_close) = (0u32, false);
        for (index, &vertex) in vertices.iter().enumerate() {
            let cross = cross(motion, minus(placed(vertex), from));
            is_close |= cross.abs() <= self.clearly * span(motion);
            on_left |= u32::from(cross > 0.0) << index;
        }
        self.is_unsure |= is_close;

        let mut crossing = (on_left ^ on_left >> 1) & !(u32::MAX << (vertices.len() - 1));
        let mut balance = 0;
        while crossing != 0 {
            let index = crossing.trailing_zeros() as usize;
            let ends = [placed(vertices[index]), placed(vertices[index + 1])];
            balance += self.test_edge(ends, Owner::tile(cell), outline);
            crossing &= crossing - 1;
        }
        // A line enters a polygon as often as it leaves. So a start outside is in front of half the edges.
        self.is_unsure |= balance != 0;
    }

    /// Returns the side of a solid's edge that the path starts on, and 0 for any other kind of edge.
    #[inline(always)]
    fn test_edge(&mut self, ends: Segment, owner: Owner, outline: Option<&Outline>) -> i8 {
        let edge = match outline {
            None => Some(Edge { ends, kind: EdgeKind::Solid, owner }),
            Some(outline) => Edge::of(outline, ends, owner),
        };
        let Some(edge) = edge else { return 0 };
        let (before, after) = (side(&edge.ends, self.path[0]), side(&edge.ends, self.path[1]));
        self.is_unsure |= before * after == 0 || self.count == MOST_ACROSS;
        self.across[self.count % MOST_ACROSS] = ends;
        self.count += 1;
        // From outside a polygon, a path cannot come to an edge's inner side first.
        if (before * after < 0) & ((before > 0) | (edge.kind == EdgeKind::Line)) {
            let edge = if before > 0 { edge } else { edge.reversed() };
            if self.crossed.is_none_or(|known| is_sooner(&self.path, &edge.ends, &known.ends)) {
                self.crossed = Some(edge);
            }
        }
        if edge.kind == EdgeKind::Solid { before } else { 0 }
    }

    /// Whether no edge but the crossed one can be in the box around its contact.
    #[inline(always)]
    fn has_one_edge_in(&self, around: &Rect) -> bool {
        let [low, high] = self.tiles.cells_touching(around);
        let is_alone = low == high
            || (high[0] - low[0] + high[1] - low[1] == 1
                && !(self.tiles.has_contents(low) && self.tiles.has_contents(high)));
        let is_near = |&[a, b]: &Segment| {
            cross(minus(b, a), minus(around.low, a)).abs() <= self.clearly * span(minus(b, a))
        };
        is_alone && self.across[..self.count].iter().filter(|ends| is_near(ends)).count() == 1
    }
}

#[inline(always)]
fn cross(u: Point, v: Point) -> f64 {
    u[0] * v[1] - u[1] * v[0]
}

/// Whether a path crosses one edge before another.
#[inline(never)]
fn is_sooner(path: &Segment, edge: &Segment, other: &Segment) -> bool {
    Time::crossing(*edge, *path).compare(&Time::crossing(*other, *path)).is_lt()
}
