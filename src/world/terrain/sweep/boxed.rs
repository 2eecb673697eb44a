//! A box's sweep: the earliest time at which it enters any edge, and the normal to report.
//!
//! The time comes from [`Gaps`]. The normal takes care only where a corner of the box meets a
//! vertex exactly, since several gaps then close at once. That happens at every seam between tiles,
//! and the wrong choice there is what makes a body snag.

use super::gaps::{Gap, GapSet, Gaps, LEFT_OF_EDGE, Meeting, SLANTED};
use super::{Impact, Part, one_way};
use crate::Face;
use crate::terrain::geometry::{Point, Time, dot, minus, side};
use crate::terrain::scene::{Edge, Scene};
use crate::terrain::store::SweptArea;
use crate::world::grid::sweep::members;

/// The first hit of a box that is in no solid. Normals along the axis `first` win ties.
pub(super) fn first_hit(
    scene: &Scene,
    part: Part,
    from: Point,
    to: Point,
    first: usize,
) -> Option<Impact> {
    let (from, to) = (part.at(from), part.at(to));
    let swept = SweptArea::new(&from, &to);
    let mut earliest =
        Earliest { part, first, time: Time::END, squarely: None, at_corners: Vec::new() };
    scene.edges_near(&swept, &mut |edge| {
        if let Meeting::At(time, gaps) = Gaps::to(&edge.ends).meeting(&from, &to)
            && earliest.offer(scene, edge, &time, gaps)
        {
            swept.end_at(time.rounded);
        }
    });
    earliest.squarely.or_else(|| earliest.at_a_corner())
}

/// The edges that the box enters first, among those seen so far.
struct Earliest {
    part: Part,
    first: usize,
    time: Time,
    /// The best of those for which only one gap closes. They win over all the others.
    squarely: Option<Impact>,
    /// Those whose end meets a corner of the box, with the gaps that close.
    at_corners: Vec<(Edge, GapSet)>,
}

impl Earliest {
    /// Returns whether this is earlier than any before.
    fn offer(&mut self, scene: &Scene, edge: &Edge, time: &Time, gaps: GapSet) -> bool {
        let order = time.compare(&self.time);
        if order.is_gt() {
            return false;
        }
        let Ok(stopping) = one_way::stopping_gaps(scene, edge, gaps) else { return false };
        if order.is_lt() {
            (self.time, self.squarely) = (*time, None);
            self.at_corners.clear();
        }
        if gaps.is_power_of_two() {
            self.squarely = Some(self.better(self.squarely, edge, gaps.trailing_zeros() as Gap));
        } else if self.squarely.is_none() {
            self.at_corners.push((*edge, stopping));
        }
        order.is_lt()
    }

    /// The better of a known hit and the one across a gap to an edge.
    fn better(&self, known: Option<Impact>, edge: &Edge, gap: Gap) -> Impact {
        let (time, part) = (self.time, self.part);
        let hit = match [Face::NegX, Face::PosX, Face::NegY, Face::PosY].get(gap) {
            Some(&face) => {
                let [run, rise] = minus(edge.ends[1], edge.ends[0]);
                let looks_away = dot([-rise, run], face.normal()) < 0.0;
                let edge = if looks_away { edge.reversed() } else { *edge };
                Impact { time, edge, normal: face.normal(), face: Some(face), part }
            }
            None if gap == LEFT_OF_EDGE => Impact::on_edge(time, *edge, part),
            None => Impact::on_edge(time, edge.reversed(), part),
        };
        let rank = |hit: &Impact| {
            let order = hit.edge.naming_order(hit.face.map_or(self.first, Face::axis));
            (-hit.closeness_to(self.first), order)
        };
        known.filter(|known| rank(known) <= rank(&hit)).unwrap_or(hit)
    }

    /// Chooses a normal along which the box can slide past all the edges at its corner: a slanted
    /// edge's if the others are behind it, or else a side's if that side clears them all. If there is
    /// none, the corner is in a hollow, and one of the hollow's edges is named.
    fn at_a_corner(&self) -> Option<Impact> {
        let edges = &self.at_corners;
        let hides_the_rest = |edge: &Edge, gap: Gap| {
            let front = if gap == LEFT_OF_EDGE { 1 } else { -1 };
            let is_behind = |end: &Point| side(&edge.ends, *end) != front;
            edges.iter().all(|(other, _)| other.ends.iter().all(is_behind))
        };
        let shared = edges.iter().fold(!SLANTED, |shared, (_, gaps)| shared & gaps);
        let best_of = |wanted: GapSet, only_outermost: bool| {
            let mut best = None;
            for (edge, gaps) in edges {
                for gap in members(gaps & wanted) {
                    if !only_outermost || hides_the_rest(edge, gap) {
                        best = Some(self.better(best, edge, gap));
                    }
                }
            }
            best
        };
        let choices = [(SLANTED, true), (shared, false), (SLANTED, false), (!0, false)];
        edges.first()?;
        choices.into_iter().find_map(|(wanted, only_outermost)| best_of(wanted, only_outermost))
    }
}
