//! A point's sweep as the textbook has it: the DDA finds each tile, and segment intersection tests
//! the edges there.
//!
//! ```text
//!   from + t · (to − from)  =  a + s · (b − a)        a hit needs both t and s from 0 to 1
//! ```

use super::geometry::{Arrow, Rect, Time, lies_on, side};
use super::scene::{Edge, Owner, Scene};
use super::store::Corridor;
use super::sweep::{Gaps, Hit};
use super::{Filter, Source, Sweep, Terrain};
use crate::exact::determinant;
use crate::{Error, Grid};

/// The record stops after the step that brings it to this many edge tests.
const MOST_TESTS: usize = 100_000;

/// What the test of one edge gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[non_exhaustive]
pub struct EdgeTest {
    /// The edge's two ends.
    pub edge: [[f64; 2]; 2],
    /// What it belongs to.
    pub source: Source,
    /// Where the two lines cross, as `[t, s]`: along the path, and along the edge. `None` if they are
    /// parallel.
    pub crossing: Option<[f64; 2]>,
    /// What the test gave.
    pub outcome: Outcome,
}

/// One cell that the point passes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The step of the DDA. A terrain without tiles has one step, with `None` here.
    pub tile: Option<crate::Step<2>>,
    /// The edges of the shapes in the cell. Full tiles stop the DDA itself, and are not listed.
    pub edges: Vec<EdgeTest>,
}

/// A sweep with the steps that led to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// What [`Terrain::sweep_point`] returns.
    pub result: Sweep,
    /// The cells passed, in order.
    pub steps: Vec<Step>,
    /// The time to cross one whole tile on each axis; infinite without tiles.
    pub t_delta: [f64; 2],
    /// Whether the record stopped at 100,000 steps or edge tests. `result` is right all the same.
    pub truncated: bool,
}

#[inline]
pub(super) fn trace(terrain: &Terrain, path: Arrow, filter: Filter) -> Result<Trace, Error> {
    let walk = match &terrain.tiles {
        None => None,
        Some(tiles) if filter.sees_full_tiles() => {
            Some(crate::trace_point(&tiles.full, path[0], path[1])?)
        }
        Some(tiles) => {
            let open = Grid::builder([1, 1]).tile_size(tiles.full.tile_size()).build()?;
            Some(crate::trace_point(&open, path[0], path[1])?)
        }
    };
    Ok(test_edges(terrain, path, filter, walk, terrain.sweep_checked(path[0], path[1], filter)?)
        .with_one_hit())
}

/// Adds the edges to a `walk` among the full tiles.
#[inline(never)]
fn test_edges(
    terrain: &Terrain,
    path: Arrow,
    filter: Filter,
    walk: Option<crate::Trace<2>>,
    result: Sweep,
) -> Trace {
    let run = Scene::new(terrain, filter).run_point(path[0], path[1]);
    let hit = run.ok().and_then(|run| run.hit);
    let tester = Tester { scene: Scene::new(terrain, filter.drop(false)), filter, path, hit };
    let mut trace =
        Trace { result, steps: Vec::new(), t_delta: [f64::INFINITY; 2], truncated: false };

    let (Some(tiles), Some(walk)) = (&terrain.tiles, walk) else {
        let corridor = Corridor::new(&Rect::at(path[0]), &Rect::at(path[1]));
        let mut edges = Vec::new();
        tester.scene.edges_near(&corridor, &mut |edge| {
            trace.truncated |= edges.len() == MOST_TESTS;
            edges
                .extend((!trace.truncated || tester.is_hit(edge)).then(|| tester.test(edge, None)));
        });
        trace.steps.extend(run.is_ok().then_some(Step { tile: None, edges }));
        return trace;
    };
    (trace.t_delta, trace.truncated) = (walk.t_delta, walk.truncated && run.is_ok());
    let mut tests = 0;
    for step in walk.steps.into_iter().filter(|_| run.is_ok()) {
        let cell = step.cell.map(i64::from);
        let square = tiles.square(cell);
        if tests >= MOST_TESTS || tester.ends_before(&square, step.axis, &trace.steps) {
            trace.truncated = tests >= MOST_TESTS;
            break;
        }
        let mut edges = Vec::new();
        let mut test = |edge: &Edge| edges.push(tester.test(edge, Some(&square)));
        let whole = Corridor::over(tiles.bounds());
        for shape in tiles.shapes_in(cell) {
            tester.scene.edges_of(&shape, Owner::tile(cell), &whole, &mut test);
        }
        // Other tiles' shapes may reach into the cell, and free shapes may lie anywhere.
        tester.scene.edges_near(&Corridor::over(square), &mut |edge| {
            let is_listed = match edge.owner {
                Owner::Tile { x, y }
                    if [x, y] == step.cell || tiles.full.get([x.into(), y.into()]) =>
                {
                    false
                }
                Owner::Tile { .. } => Gaps::to(&edge.ends).open_at(&square) == 0,
                Owner::Free(_) => Gaps::to(&edge.ends).touches(&square),
            };
            if is_listed {
                test(edge);
            }
        });
        tests += edges.len();
        trace.steps.push(Step { tile: Some(step), edges });
    }

    // A shape that the point meets at its cell's border may belong to a cell that it never enters.
    let is_full = |hit: &Hit| matches!(hit.edge.owner, Owner::Tile { x, y } if tiles.full.get([x.into(), y.into()]));
    if let (Some(hit), Some(last)) =
        (hit.filter(|hit| !is_full(hit) && !trace.truncated), trace.steps.last_mut())
        && !last.has_hit()
    {
        last.edges.push(tester.test(&hit.edge, None));
    }
    trace
}

impl Trace {
    /// A line that doubles back has the same edge twice, and only the first is the hit.
    fn with_one_hit(mut self) -> Self {
        let tests = self.steps.last_mut().map_or(&mut [][..], |step| &mut step.edges);
        for test in tests.iter_mut().filter(|test| test.outcome == Outcome::Hit).skip(1) {
            test.outcome = Outcome::Later;
        }
        self
    }
}

impl Step {
    fn has_hit(&self) -> bool {
        self.edges.iter().any(|test| test.outcome == Outcome::Hit)
    }
}

struct Tester<'a> {
    /// It sees the one-way edges even when the query drops through them.
    scene: Scene<'a>,
    filter: Filter,
    path: Arrow,
    hit: Option<Hit>,
}

impl Tester<'_> {
    fn is_hit(&self, edge: &Edge) -> bool {
        self.hit.is_some_and(|hit| hit.edge == *edge || hit.edge == edge.reversed())
    }

    /// Whether the point is stopped before the step that enters a cell across `axis`.
    fn ends_before(&self, square: &Rect, axis: Option<usize>, earlier: &[Step]) -> bool {
        let (Some(hit), Some(axis)) = (&self.hit, axis) else { return false };
        let (from, to) = (self.path[0][axis], self.path[1][axis]);
        let line = if to > from { square.low[axis] } else { square.high[axis] };
        earlier.last().is_some_and(Step::has_hit)
            || (from != to
                && (line - from) * (to - from) > 0.0
                && Time::reaching(line, from, to).compare(&hit.time).is_gt())
    }

    fn test(&self, edge: &Edge, square: Option<&Rect>) -> EdgeTest {
        let ([from, _], [a, b]) = (self.path, edge.ends);
        let cross = |[p, q]: Arrow, [r, s]: Arrow| {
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
        EdgeTest {
            edge: edge.ends,
            source: self.scene.terrain.source(edge.owner),
            crossing,
            outcome,
        }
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
