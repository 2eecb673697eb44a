//! A point's sweep as the textbook has it: the DDA finds each tile, and segment intersection tests
//! the edges there.
//!
//! ```text
//!   from + t · (to − from)  =  a + s · (b − a)        a hit needs both t and s from 0 to 1
//! ```

use super::Terrain;
use super::asked::{Asked, trace_full_tiles};
use super::geometry::{Rect, Segment, Time, lies_on, side};
use super::scene::{Edge, Owner, Scene};
use super::store::{SweptArea, Tiles};
use super::sweep::{Gaps, Impact};
use crate::exact::determinant;
use crate::world::WorldSource;
use crate::{Error, Filter, Overlap, Trace};

/// The record stops after the step that brings it to this many edge tests.
const MOST_TESTS: usize = 100_000;

/// What the test of one edge gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outcome {
    /// The edge stops the point.
    Hit,
    /// The lines cross beyond the path or beyond the edge.
    Miss,
    /// The edge is parallel to the path, and apart from it.
    Parallel,
    /// The point grazes the edge, slides along it, leaves it or ends on it.
    Touch,
    /// The path meets the edge in another step's tile.
    Elsewhere,
    /// The path meets the edge, but not before the point is stopped.
    Later,
    /// The edge is one-way, and the point comes from behind it.
    OneWay,
    /// The edge is one-way, and the query's `drop` is set.
    Dropped,
}

/// One edge that the path was tested against.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct EdgeTest {
    /// The place in the trace's steps of the cell where it was tested, or 0 without tiles.
    pub step: usize,
    /// The edge's two ends.
    pub edge: [[f64; 2]; 2],
    /// What it belongs to.
    pub owner: Overlap<2>,
    /// Where the two lines cross, as `[t, s]`: along the path, and along the edge. `None` if they are
    /// parallel.
    pub crossing: Option<[f64; 2]>,
    /// What the test gave.
    pub outcome: Outcome,
}

pub(super) fn trace(
    terrain: &Terrain,
    asked: Option<&Asked>,
    path: Segment,
    filter: Filter,
) -> Result<Trace<2>, Error> {
    let scene = Scene::over(terrain, asked, filter);
    let result =
        if asked.is_some() { scene.sweep_plainly(path) } else { terrain.sweep(path, filter)? };
    let swept = scene.sweep_point(path[0], path[1]);
    let hit = swept.ok().and_then(|swept| swept.hit);
    let tester =
        Tester { scene: Scene::over(terrain, asked, filter.drop(false)), filter, path, hit };
    let t_delta = [f64::INFINITY; 2];
    let mut trace =
        Trace { result, steps: Vec::new(), edges: Vec::new(), t_delta, truncated: false };
    match &terrain.tiles {
        Some(tiles) => {
            let walk = trace_full_tiles(tiles, asked, path, filter, &result)?;
            trace.t_delta = walk.t_delta;
            if swept.is_ok() {
                tester.test_each_step(tiles, walk, &mut trace);
            }
        }
        None if swept.is_ok() => {
            tester.scene.edges_near(
                &SweptArea::new(&Rect::at(path[0]), &Rect::at(path[1])),
                &mut |edge| {
                    trace.truncated |= trace.edges.len() == MOST_TESTS;
                    if !trace.truncated || tester.is_hit(edge) {
                        trace.edges.push(tester.test(edge, 0, None));
                    }
                },
            );
        }
        None => {}
    }
    // A line that doubles back has the same edge twice, and only the first is the hit.
    for test in trace.edges.iter_mut().filter(|test| test.outcome == Outcome::Hit).skip(1) {
        test.outcome = Outcome::Later;
    }
    Ok(trace)
}

struct Tester<'a> {
    /// It sees the one-way edges even when the query drops through them.
    scene: Scene<'a>,
    filter: Filter,
    path: Segment,
    hit: Option<Impact>,
}

impl Tester<'_> {
    /// Adds the steps of a `walk` among the full tiles, with their edges, as far as the point gets.
    fn test_each_step(&self, tiles: &Tiles, walk: Trace<2>, trace: &mut Trace<2>) {
        let is_full = |edge: &Edge| matches!(edge.owner, Owner::Tile { x, y } if self.scene.is_full(tiles, [x.into(), y.into()]));
        let mut has_hit = false;
        trace.truncated = walk.truncated;
        for (index, step) in walk.steps.into_iter().enumerate() {
            let (cell, first) = (step.cell.map(i64::from), trace.edges.len());
            let square = tiles.square(cell);
            if first >= MOST_TESTS || has_hit || self.ends_before(&square, step.axis) {
                trace.truncated = first >= MOST_TESTS;
                break;
            }
            let mut test = |edge: &Edge| trace.edges.push(self.test(edge, index, Some(&square)));
            for shape in tiles.shapes_of(self.scene.value(tiles, cell), cell) {
                self.scene.edges_of(
                    &shape,
                    Owner::tile(cell),
                    &SweptArea::over(Rect::at([0.0; 2]).grown([f64::MAX; 2])),
                    &mut test,
                );
            }
            // Other tiles' shapes may reach into the cell, and free shapes may lie anywhere.
            self.scene.edges_near(&SweptArea::over(square), &mut |edge| {
                let is_listed = match edge.owner {
                    _ if edge.owner == Owner::tile(cell) || is_full(edge) => false,
                    Owner::Tile { .. } => Gaps::to(&edge.ends).open_at(&square) == 0,
                    Owner::Free(_) => Gaps::to(&edge.ends).touches(&square),
                };
                if is_listed {
                    test(edge);
                }
            });
            has_hit = trace.edges[first..].iter().any(|test| test.outcome == Outcome::Hit);
            trace.steps.push(step);
        }
        // A shape that the point meets at its cell's border may belong to a cell that it never enters.
        let unlisted = self.hit.filter(|hit| !is_full(&hit.edge) && !trace.truncated && !has_hit);
        if let Some((hit, last)) = unlisted.zip(trace.steps.len().checked_sub(1)) {
            trace.edges.push(self.test(&hit.edge, last, None));
        }
    }

    fn is_hit(&self, edge: &Edge) -> bool {
        self.hit.is_some_and(|hit| hit.edge == *edge || hit.edge == edge.reversed())
    }

    /// Whether the point is stopped before the step that enters a cell across `axis`.
    fn ends_before(&self, square: &Rect, axis: Option<usize>) -> bool {
        let (Some(hit), Some(axis)) = (&self.hit, axis) else { return false };
        let (from, to) = (self.path[0][axis], self.path[1][axis]);
        let line = if to > from { square.low[axis] } else { square.high[axis] };
        from != to
            && (line - from) * (to - from) > 0.0
            && Time::reaching(line, from, to).compare(&hit.time).is_gt()
    }

    fn test(&self, edge: &Edge, step: usize, square: Option<&Rect>) -> EdgeTest {
        let ([from, _], [a, b]) = (self.path, edge.ends);
        let cross = |[p, q]: Segment, [r, s]: Segment| {
            determinant((q[0], p[0]), (s[1], r[1]), (q[1], p[1]), (s[0], r[0]))
        };
        let divisor = cross(self.path, edge.ends);
        let crossing = (divisor != 0.0).then(|| {
            [
                cross([from, a], edge.ends) / divisor + 0.0,
                cross([from, a], self.path) / divisor + 0.0,
            ]
        });
        let outcome = if crossing.is_some() {
            self.outcome_of_crossing(edge, square)
        } else if lies_on(&edge.ends, from) || lies_on(&self.path, a) || lies_on(&self.path, b) {
            Outcome::Touch
        } else {
            Outcome::Parallel
        };
        EdgeTest { step, edge: edge.ends, owner: self.scene.solid(edge.owner), crossing, outcome }
    }

    fn outcome_of_crossing(&self, edge: &Edge, square: Option<&Rect>) -> Outcome {
        let [before, after] = self.path.map(|end| side(&edge.ends, end));
        if before * after > 0 || side(&self.path, edge.ends[0]) * side(&self.path, edge.ends[1]) > 0
        {
            return Outcome::Miss;
        }
        let time = Time::crossing(edge.ends, self.path);
        let is_elsewhere = square.is_some_and(|square| !self.is_within(square, &time));
        match edge.one_way() {
            _ if self.is_hit(edge) && !is_elsewhere => Outcome::Hit,
            _ if !self.is_hit(edge)
                && self.hit.is_some_and(|hit| time.compare(&hit.time).is_ge()) =>
            {
                Outcome::Later
            }
            _ if is_elsewhere => Outcome::Elsewhere,
            Some(_) if before < after => Outcome::OneWay,
            Some(_) if self.filter.drop => Outcome::Dropped,
            _ => Outcome::Touch,
        }
    }

    /// Whether the point is in a cell that it passes at a given time.
    fn is_within(&self, square: &Rect, time: &Time) -> bool {
        (0..2).all(|axis| {
            let (from, to) = (self.path[0][axis], self.path[1][axis]);
            let (low, high) = (square.low[axis], square.high[axis]);
            let (entry, exit, sign) = if to > from { (low, high, 1.0) } else { (high, low, -1.0) };
            let order = |line| time.compare(&Time::reaching(line, from, to));
            from == to
                || (((entry - from) * sign <= 0.0 || order(entry).is_ge())
                    && ((exit - to) * sign >= 0.0 || order(exit).is_le()))
        })
    }
}
