//! A point's sweep: from one event on its path to the next, until one stops it.
//!
//! There are only two kinds of event. Where the path crosses an edge between that edge's ends, the
//! point is stopped. Where a vertex lies exactly on the path, the point may or may not get past,
//! and [`Junction`] decides.
//!
//! ```text
//!                 ╲       ╱           │
//!                  ╲     ╱            │
//!   from ───────────╲───╱─────────────×─ ─ ─ to
//!                    vertex           │ crossing
//! ```
//!
//! The inside of a polygon matters only at the start. After that, the point cannot get into one
//! without passing its boundary.

use super::junction::{BOTH, Junction, LEFT, Sides};
use super::{Impact, Part};
use crate::terrain::geometry::{Point, Rect, Segment, Time, side, turn};
use crate::terrain::scene::{Edge, Owner, Scene};
use crate::terrain::store::SweptArea;

pub(crate) enum PointStop {
    Inside(Owner),
    /// `touches` is false only if the path's end lies on no edge.
    Arrived {
        sides: Sides,
        touches: bool,
    },
    /// With the sides of the path that the point could be on just before.
    Hit(Impact, Sides),
}

enum Event {
    /// The point comes from the edge's left.
    Crossing(Edge),
    Vertex(Point),
}

/// Follows a path up to the time `until`. Normals along the axis `first` win ties.
pub(crate) fn stop_of(scene: &Scene, path: &Segment, until: &Time, first: usize) -> PointStop {
    let hit = |time, edge, sides| {
        PointStop::Hit(Impact::on_edge(time, edge, Part(Rect::at([0.0; 2]))), sides)
    };
    let start = Junction::at(scene, path[0]);
    if let Some(owner) = start.buried_in(scene) {
        return PointStop::Inside(owner);
    }
    if path[0] == path[1] {
        return PointStop::Arrived { sides: BOTH, touches: !start.is_bare() };
    }
    let (mut here, mut sides) = match start.leave(scene, path, first) {
        Ok(sides) => (path[0], sides),
        Err(edge) => return hit(Time::START, edge, BOTH),
    };
    loop {
        let mut search =
            EventSearch { path, here, sides, time: *until, event: None, touches_end: false };
        search.run(scene);
        match search.event {
            None => return PointStop::Arrived { sides, touches: search.touches_end },
            Some(Event::Crossing(edge)) => return hit(search.time, edge, sides),
            Some(Event::Vertex(vertex)) => {
                match Junction::at(scene, vertex).pass(path, sides, first) {
                    Ok(onward) => (here, sides) = (vertex, onward),
                    Err(edge) => return hit(search.time, edge, sides),
                }
            }
        }
    }
}

/// The search for the first event after `here`, which is a point of the path.
struct EventSearch<'a> {
    path: &'a Segment,
    here: Point,
    sides: Sides,
    /// The earliest event so far, and its time.
    event: Option<Event>,
    time: Time,
    touches_end: bool,
}

impl EventSearch<'_> {
    fn run(&mut self, scene: &Scene) {
        let [from, to] = *self.path;
        let swept = SweptArea::new(&Rect::at(from), &Rect::at(to));
        swept.keep_within(&Rect::around(&[self.here, to]));
        scene.edges_near(&swept, &mut |edge| {
            if self.test(edge) {
                swept.end_at(self.time.rounded);
            }
        });
    }

    /// Returns whether the edge may have brought an earlier event.
    #[inline(always)]
    fn test(&mut self, edge: &Edge) -> bool {
        let to = self.path[1];
        let hands = [side(self.path, edge.ends[0]), side(self.path, edge.ends[1])];
        if hands[0] * hands[1] > 0 {
            return false;
        }
        let after = side(&edge.ends, to);
        self.touches_end |= after == 0;
        if hands[0] * hands[1] < 0 {
            let before = side(&edge.ends, self.here);
            if before * after < 0 && (before > 0 || edge.one_way().is_none()) {
                self.offer_crossing(if before > 0 { *edge } else { edge.reversed() });
            }
        } else {
            for (vertex, hand) in edge.ends.into_iter().zip(hands) {
                let is_ahead = vertex != self.here && Rect::around(&[self.here, to]).holds(vertex);
                if hand == 0 && is_ahead && vertex != to {
                    self.offer_vertex(vertex);
                }
            }
        }
        self.event.is_some()
    }

    fn offer_crossing(&mut self, edge: Edge) {
        let time = Time::crossing(edge.ends, *self.path);
        let order = time.compare(&self.time);
        // Of edges that cross at one point, the exposed one leans farthest back towards the start.
        let hand = if self.sides & LEFT != 0 { 1 } else { -1 };
        let hides = |event: &Event| matches!(event, Event::Crossing(known) if turn(&known.ends, &edge.ends) == hand);
        if order.is_lt() || (order.is_eq() && self.event.as_ref().is_some_and(hides)) {
            (self.time, self.event) = (time, Some(Event::Crossing(edge)));
        }
    }

    /// A vertex wins a tie, because its junction takes in the edges that cross there too.
    fn offer_vertex(&mut self, vertex: Point) {
        let time = Time::at_point(vertex, self.path);
        let order = time.compare(&self.time);
        if order.is_lt() || (order.is_eq() && self.event.is_some()) {
            (self.time, self.event) = (time, Some(Event::Vertex(vertex)));
        }
    }
}
