//! The rule for a point, as a graph search and not as a walk.
//!
//! Each cell holds the point during one closed window of time. The point can pass between two
//! empty cells that share a face at any moment in both windows. The search finds the earliest
//! arrival in every cell, and the point is stopped when the last reached window closes.

use std::array::from_fn;
use std::collections::{BTreeMap, VecDeque};

use gridsweep::{Face, Sweep};
use num_traits::{One, Zero};

use super::face_met;
use super::rational::*;
use super::scenes::Scene;
use super::world::{Cell, World, shifted};

pub type Window = [Exact; 2];

/// When a coordinate going from `from` to `to` lies from `low` to `high`, which may be infinite.
pub fn window(from: f64, to: f64, low: f64, high: f64) -> Option<Window> {
    let (from, to) = (read(from), read(to));
    let (low, high) = (low.max(from.min(to)), high.min(from.max(to)));
    (low <= high).then(|| match direction(from, to) {
        0 => [Exact::zero(), Exact::one()],
        1 => [time_at(low, from, to), time_at(high, from, to)],
        _ => [time_at(high, from, to), time_at(low, from, to)],
    })
}

pub struct Reach<'a, const D: usize> {
    world: &'a World<D>,
    directions: [i32; D],
    /// For each axis, the window of each span. All that lies beyond a border counts as one span.
    windows: [BTreeMap<i32, Window>; D],
    arrivals: BTreeMap<Cell<D>, Exact>,
    /// How far the point gets; `None` if it starts in a solid.
    pub end: Option<Exact>,
}

impl<'a, const D: usize> Reach<'a, D> {
    pub fn search(world: &'a World<D>, from: [f64; D], to: [f64; D]) -> Self {
        let windows = from_fn(|axis| {
            let (below, above) = (world.first[axis] - 1, world.last()[axis] + 1);
            let span = |k| {
                let low = if k == below { f64::NEG_INFINITY } else { world.line(axis, k) };
                let high = if k == above { f64::INFINITY } else { world.line(axis, k + 1) };
                Some((k, window(from[axis], to[axis], low, high)?))
            };
            (below..=above).filter_map(span).collect()
        });
        let directions = from_fn(|axis| direction(from[axis], to[axis]));
        let mut reach = Self { world, directions, windows, arrivals: [].into(), end: None };
        let starts = world.empty_cells_holding(from);
        let mut queue: VecDeque<_> =
            starts.iter().map(|&cell| (reach.merged(cell), Exact::zero())).collect();
        while let Some((cell, ready)) = queue.pop_front() {
            let Some([opens, closes]) = reach.window(cell) else { continue };
            let arrival = ready.max(opens);
            if arrival > closes || reach.arrivals.get(&cell).is_some_and(|known| *known <= arrival)
            {
                continue;
            }
            for next in (0..D).flat_map(|axis| [-1, 1].map(|by| shifted(cell, axis, by))) {
                if !world.is_solid(next) && reach.window(next).is_some_and(|[o, _]| o <= closes) {
                    queue.push_back((next, arrival.clone()));
                }
            }
            reach.arrivals.insert(cell, arrival);
            reach.end = reach.end.take().max(Some(closes));
        }
        reach
    }

    fn merged(&self, cell: Cell<D>) -> Cell<D> {
        from_fn(|axis| cell[axis].clamp(self.world.first[axis] - 1, self.world.last()[axis] + 1))
    }

    /// It may close before it opens: the path then misses the cell.
    fn window(&self, cell: Cell<D>) -> Option<Window> {
        let spans = (0..D).map(|axis| self.windows[axis].get(&cell[axis]));
        let spans: Vec<_> = spans.collect::<Option<_>>()?;
        let opens = spans.iter().map(|span| &span[0]).max()?;
        Some([opens.clone(), spans.iter().map(|span| &span[1]).min()?.clone()])
    }

    pub fn reached(&self, cell: Cell<D>) -> bool {
        self.arrivals.contains_key(&self.merged(cell))
    }

    /// When the point is stopped, if it is.
    pub fn hit_time(&self) -> Option<&Exact> {
        self.end.as_ref().filter(|end| !end.is_one())
    }

    /// Every exposed face that holds the contact and opposes the motion.
    pub fn faces(&self) -> Vec<(Cell<D>, Face)> {
        let Some(t) = self.hit_time() else { return Vec::new() };
        let holds = |cell| self.window(cell).is_some_and(|[from, to]| from <= *t && *t <= to);
        let mut faces = Vec::new();
        for &cell in self.arrivals.keys().filter(|&&cell| holds(cell)) {
            for axis in (0..D).filter(|&axis| self.directions[axis] != 0) {
                let ahead = shifted(cell, axis, self.directions[axis]);
                if self.world.is_solid(ahead) && holds(ahead) {
                    faces.push((ahead, face_met(axis, self.directions[axis])));
                }
            }
        }
        faces
    }

    #[track_caller]
    fn assert_safe(&self, position: [f64; D]) {
        assert_eq!(position.map(read), position, "a coordinate would be read as 0");
        assert!(!self.world.is_pinch(position), "{position:?} is on a pinch");
        let reached = self.world.cells_holding(position).any(|cell| self.reached(cell));
        assert!(reached, "{position:?} is in no cell that the point reached");
    }
}

/// Holds a point's sweep to every promise made of it.
pub fn assert_sweep<const D: usize>(scene: &Scene<D>, sweep: Sweep<D>) -> Reach<'_, D> {
    let Scene { ref world, from, to } = *scene;
    let reach = Reach::search(world, from, to);
    let tolerance = tolerance_for(&[from, to, world.tile]);
    match (sweep, &reach.end, reach.hit_time()) {
        (Sweep::Inside { position, cell, .. }, None, _) => {
            assert_eq!(position, from.map(read));
            assert!(world.cells_holding(from).any(|holder| holder == cell), "{sweep:?}");
        }
        (Sweep::Clear { position, .. }, Some(_), None) => {
            assert_near(position, to.map(read), if world.is_pinch(to) { tolerance } else { 0.0 });
            reach.assert_safe(position);
        }
        (Sweep::Hit { position, t, cell, face, .. }, _, Some(time)) => {
            assert!(t.is_sign_positive() && t < 1.0, "{sweep:?}");
            assert_near([t], [rounded(time)], TOLERANCE);
            assert_near(position, point_at(from, to, time), tolerance);
            let faces = reach.faces();
            assert!(faces.contains(&(cell, face)), "{sweep:?} names none of {faces:?}");
            assert!(faces.iter().all(|(_, other)| other.axis() <= face.axis()), "{sweep:?}");
            reach.assert_safe(position);
        }
        (_, end, _) => panic!("{sweep:?}, but the point gets to {:?}", end.as_ref().map(rounded)),
    }
    reach
}
