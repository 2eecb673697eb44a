//! Sliding: sweep to a contact, drop the motion on its axis, and go on with the rest.

use super::{Body, Climb, Contact};
use crate::domain::{FARTHEST_LINE, between, flush, min};
use crate::face::axes_by_precedence;
use crate::solids::AnySolids;
use crate::{Face, Sweep};

/// What a leg of a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegKind {
    /// Towards the target, on the axes not yet blocked.
    Slide,
    /// A look ahead by the width of the skin that found a face.
    Skin,
    /// Up to the height of a ledge.
    Rise,
    /// Down again after stepping up.
    Settle,
}

/// One straight part of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg<const D: usize> {
    /// What the leg is for.
    pub kind: LegKind,
    /// Where the body starts it.
    pub from: [f64; D],
    /// Where it is headed.
    pub target: [f64; D],
    /// The fraction of the way to `target` that is free.
    pub t: f64,
    /// Where the body is at `t`.
    pub reached: [f64; D],
    /// Where it ends: `reached`, less the skin.
    pub end: [f64; D],
    /// The face that ends the leg.
    pub contact: Option<Contact<D>>,
    /// What came of stepping up, if the leg ends at a wall and the body has a step height. A wall
    /// that was climbed is no `contact`.
    pub climb: Option<Climb>,
}

impl<const D: usize> Leg<D> {
    /// A leg on which nothing is met.
    pub(super) fn free(kind: LegKind, from: [f64; D], end: [f64; D]) -> Self {
        Self { kind, from, target: end, t: 1.0, reached: end, end, contact: None, climb: None }
    }
}

/// A move so far.
#[derive(Clone)]
pub(super) struct Route<const D: usize> {
    pub position: [f64; D],
    pub legs: Vec<Leg<D>>,
}

impl<const D: usize> Route<D> {
    pub fn push(&mut self, leg: Leg<D>) {
        self.position = leg.end;
        self.legs.push(leg);
    }
}

/// A body in a world, with checked options.
pub(super) struct Mover<'a, const D: usize> {
    pub world: &'a AnySolids<'a, D>,
    pub body: Body<'a, D>,
    pub up: Face,
    pub skin: f64,
    pub step_height: f64,
}

impl<const D: usize> Mover<'_, D> {
    /// The skin on one axis. It is capped at the width of the whole domain, which changes no
    /// result.
    pub fn skin_on(&self, axis: usize) -> f64 {
        min(self.skin, self.world.lines[axis].at(2 * FARTHEST_LINE))
    }

    /// Extends the route towards `to`. Each contact blocks one axis, so there are at most `D` of
    /// them.
    pub fn slide(&self, route: &mut Route<D>, to: [f64; D], kind: LegKind) {
        let from = route.position;
        let mut free: [bool; D] = std::array::from_fn(|axis| from[axis] != to[axis]);
        loop {
            let target = std::array::from_fn(|a| if free[a] { to[a] } else { route.position[a] });
            let leg = self.keep_skin(self.leg(kind, route.position, target), &from);
            route.push(leg);
            let Some(contact) = leg.contact else { break };
            free[contact.face.axis()] = false;
            if !free.contains(&true) {
                break;
            }
        }
        if self.skin == 0.0 {
            return;
        }
        for axis in axes_by_precedence::<D>(Some(self.up.axis())).into_iter().filter(|&a| free[a]) {
            let mut ahead = route.position;
            ahead[axis] = flush(ahead[axis] + self.skin_on(axis).copysign(to[axis] - from[axis]));
            let probe = self.leg(LegKind::Skin, route.position, ahead);
            if probe.contact.is_some() {
                route.push(self.keep_skin(probe, &from));
            }
        }
    }

    pub fn leg(&self, kind: LegKind, from: [f64; D], target: [f64; D]) -> Leg<D> {
        let sweep = self.body.sweep(self.world, from, target, Some(self.up.axis()));
        let (t, contact) = match sweep {
            Sweep::Hit { t, cell, face, .. } => (t, Some(Contact { cell, face })),
            _ => (1.0, None),
        };
        let reached = sweep.position();
        Leg { kind, from, target, t, reached, end: reached, contact, climb: None }
    }

    /// Moves the leg's end back from its contact by the skin, but not to behind `origin`. That is a
    /// sweep too, because the body may have passed under something on its way.
    fn keep_skin(&self, leg: Leg<D>, origin: &[f64; D]) -> Leg<D> {
        let Some(Contact { face, .. }) = leg.contact.filter(|_| self.skin > 0.0) else {
            return leg;
        };
        // A look ahead does not move the body, because from there it might not be able to get back.
        let here = if leg.kind == LegKind::Skin { leg.from } else { leg.reached };
        let (axis, mut back) = (face.axis(), here);
        let away = flush(leg.reached[axis] + face.sign() as f64 * self.skin_on(axis));
        back[axis] = between(away, origin[axis], here[axis]);
        Leg { end: self.leg(leg.kind, here, back).end, ..leg }
    }
}
