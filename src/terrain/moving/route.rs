//! A move so far: where the body is, what it has met, and for the page, its legs.

use super::Mover;
use crate::domain::min;
use crate::terrain::Contact;
use crate::terrain::geometry::{Arrow, Point, dot, magnitude, minus};
use crate::terrain::sweep::{Hit, Run};

/// What a leg of a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegKind {
    /// Towards the target, on the axes not yet blocked.
    Slide,
    /// A look ahead by the width of the skin that found a surface.
    Skin,
    /// Up to the height of a ledge.
    Rise,
    /// Down again after stepping up.
    Settle,
    /// Out of a solid, before the move.
    Recover,
    /// Along a floor.
    Follow,
    /// On from where the floor ended.
    Leave,
    /// Along a slanted surface that is no floor.
    Deflect,
    /// Down to a floor at the end.
    Snap,
}

/// What a surface is to one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// It looks within `max_slope` of `up`.
    Floor,
    /// It looks upward, but is too steep for a floor.
    Steep,
    /// It is upright, or the game has no `up`.
    Wall,
    /// It looks downward.
    Ceiling,
}

/// One straight part of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    /// What the leg is for.
    pub kind: LegKind,
    /// Where the body starts it.
    pub from: [f64; 2],
    /// Where it is headed.
    pub target: [f64; 2],
    /// The fraction of the way to `target` that is free.
    pub t: f64,
    /// Where the body is at `t`.
    pub reached: [f64; 2],
    /// Where it ends: `reached`, less the skin.
    pub end: [f64; 2],
    /// The new surface that ends the leg.
    pub contact: Option<(Contact, Surface)>,
}

#[derive(Clone)]
pub(super) struct Route {
    pub position: Point,
    pub contacts: Vec<Contact>,
    pub blocked: [bool; 2],
    pub grounded: bool,
    /// The floor that the body is on now.
    pub floor: Option<Hit>,
    /// Which of `contacts` blocked it sideways.
    pub wall: Option<usize>,
    /// The contacts before this one are with surfaces that the body has left.
    pub left_before: usize,
    /// The skin never takes the body behind this position.
    pub origin: Point,
    /// The gap that the body keeps from floors, if it has been on one and has a skin.
    pub clearance: Option<f64>,
    pub legs: Option<Vec<Leg>>,
}

impl Route {
    pub fn new(position: Point, is_traced: bool) -> Self {
        Self {
            position,
            contacts: Vec::new(),
            blocked: [false; 2],
            grounded: false,
            floor: None,
            wall: None,
            left_before: 0,
            origin: position,
            clearance: None,
            legs: is_traced.then(Vec::new),
        }
    }

    /// Puts the body somewhere without a sweep.
    pub fn jump_to(&mut self, to: Point) {
        self.go(
            LegKind::Recover,
            &Run { from: self.position, target: to, reached: to, hit: None },
            to,
            None,
        );
    }

    pub fn leave_floor(&mut self) {
        (self.floor, self.left_before) = (None, self.contacts.len());
    }

    /// Takes the body to `end`, by way of a run.
    #[inline]
    pub fn go(
        &mut self,
        kind: LegKind,
        run: &Run,
        end: Point,
        contact: Option<(Contact, Surface)>,
    ) {
        self.position = end;
        if let Some(legs) = &mut self.legs {
            let Run { from, target, reached, .. } = *run;
            let t = run.hit.map_or(1.0, |hit| hit.time.of_hit());
            record(legs, Leg { kind, from, target, t, reached, end, contact });
        }
    }
}

/// A floor is followed an edge at a time, with a look down at each joint. On record, all of that is
/// one leg for as long as the floor is straight.
fn record(legs: &mut Vec<Leg>, leg: Leg) {
    match legs.last_mut() {
        Some(last)
            if leg.kind == LegKind::Follow && last.kind == leg.kind && last.contact.is_none() =>
        {
            *last = Leg { from: last.from, target: leg.reached, t: 1.0, ..leg };
        }
        Some(last) if leg.kind == LegKind::Skin && leg.contact.is_none() && last.end == leg.end => {
        }
        _ => legs.push(leg),
    }
}

impl Mover<'_> {
    /// Takes the body to `end` after a run, and reports the run's hit unless it is old news.
    pub(super) fn arrive(&self, route: &mut Route, kind: LegKind, run: &Run, end: Point) {
        let mut news = None;
        if let Some(hit) = &run.hit {
            let is_old = match route.floor.as_ref().filter(|_| self.is_floor(hit)) {
                Some(floor) => self.continues(floor.normal, &floor.edge.ends, hit),
                None => {
                    // A body that is stuck in a corner meets the same two surfaces in turn.
                    let is_stuck = magnitude(minus(run.reached, run.from)) <= self.tolerance;
                    let recent = route.contacts[route.left_before..].iter().rev();
                    recent
                        .take(1 + usize::from(is_stuck))
                        .any(|known| self.continues(known.normal, &known.edge, hit))
                }
            };
            if !is_old {
                let contact = self.scene.terrain.contact(hit);
                route.contacts.push(contact);
                news = Some((contact, self.surface(hit)));
            }
        }
        route.go(kind, run, end, news);
    }

    /// Whether a hit is on the same straight surface as another, but for the rounding of its ends.
    fn continues(&self, normal: Point, edge: &Arrow, hit: &Hit) -> bool {
        if hit.face.is_some() || normal.contains(&0.0) {
            return normal == hit.normal;
        }
        let length = |[a, b]: &Arrow| magnitude(minus(*b, *a));
        let bend = dot(normal, [hit.normal[1], -hit.normal[0]]).abs();
        dot(normal, hit.normal) > 0.0
            && bend * min(length(edge), length(&hit.edge.ends)) <= self.tolerance
    }
}
