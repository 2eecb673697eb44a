//! A move so far: where the body is, what it has met, and for the page, its legs.

use super::{Mover, Request};
use crate::vector::{magnitude, minus};
use crate::world::{Cast, Footing, Hit};
use crate::{Contact, Move};

/// What a leg of a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internals", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum LegKind {
    /// Out of a solid, or back in front of a one-way shape, before the move.
    Recover,
    /// No motion: the body starts on a floor that it is asked into, or that turns it.
    Stand,
    /// Towards the target, on the axes not yet blocked.
    Slide,
    /// Along a floor.
    Follow,
    /// On from where the floor ended.
    Leave,
    /// Along a slanted surface that is no floor.
    Deflect,
    /// A look ahead by the width of the skin that found a surface.
    Skin,
    /// Up to the height of a ledge.
    Rise,
    /// Down again after stepping up.
    Settle,
    /// On from a contact that turned the motion back.
    Bounce,
    /// Along a wall or a ceiling, to get past its corner.
    Nudge,
    /// Down to a floor at the end.
    Snap,
    /// Away from a line or a pinch, by just enough that storing the position as `f32` is safe.
    Margin,
}

/// Whether a body climbed a wall that it met, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internals", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Climb {
    /// It climbed.
    Climbed,
    /// It is on no floor in this move.
    NotGrounded,
    /// Where the body is on the floor, it is no longer against the wall.
    InMidAir,
    /// The body met a floor, and has slid off it by the time that it is at the wall.
    OffTheFloor,
    /// No ledge within the step height lets it advance.
    TooHigh,
    /// A ceiling stops it below any ledge that would let it advance.
    Ceiling,
    /// It has stepped up as often as one move may.
    AlreadyRose,
}

/// One straight part of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "internals", derive(serde::Serialize))]
#[cfg_attr(
    feature = "internals",
    serde(bound = "[f64; D]: serde::Serialize, Contact<D>: serde::Serialize")
)]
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
    /// The new surface that ends the leg. A ledge that was climbed is none.
    pub contact: Option<Contact<D>>,
    /// The corner that the leg met, if the body or the corner is round, and the sum of their radii.
    #[cfg_attr(feature = "internals", serde(skip))]
    pub corner: Option<([f64; D], f64)>,
    /// What came of stepping up, if the leg ends at a wall and the body has a step height.
    pub climb: Option<Climb>,
}

/// A wall that has ended the motion on a sideways axis.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    /// The body's coordinate on that axis when it touched the wall.
    pub touching: f64,
    /// Its place in the contacts, and that of its leg.
    pub contact: Option<usize>,
    pub leg: usize,
}

pub(super) struct Route<const D: usize> {
    /// Its `position` is where the body is now.
    pub result: Move<D>,
    /// Where the next cast goes, and what for.
    pub target: [f64; D],
    pub next: LegKind,
    /// The motion that was asked for, less the axes on which it has been stopped.
    pub heading: [f64; D],
    /// The latest floor, and the body's height when it touched that.
    pub floor: Option<(Hit<D>, f64)>,
    /// Whether the body is known to be on that floor now.
    pub is_on_floor: bool,
    pub began_on_floor: bool,
    pub has_floor_contact: bool,
    /// The wall or ceiling that the body is sliding along.
    pub sliding_on: Option<Contact<D>>,
    pub walls: [Option<Wall>; D],
    /// How many steps it has climbed, and its height before the last.
    pub steps: u32,
    pub stepped_from: Option<f64>,
    /// How far it has been nudged.
    pub nudged: f64,
    /// The skin never takes the body behind this position.
    pub origin: [f64; D],
    /// The gap that the body keeps from floors, once it has been on one.
    pub clearance: Option<f64>,
    pub legs: Option<Vec<Leg<D>>>,
}

impl<const D: usize> Route<D> {
    pub fn new(request: &Request<D>, result: Move<D>, legs: Option<Vec<Leg<D>>>) -> Self {
        Self {
            result,
            target: request.to,
            next: LegKind::Slide,
            heading: minus(request.to, request.from),
            floor: None,
            is_on_floor: false,
            began_on_floor: false,
            has_floor_contact: false,
            sliding_on: None,
            walls: [None; D],
            steps: 0,
            stepped_from: None,
            nudged: 0.0,
            origin: request.from,
            clearance: None,
            legs,
        }
    }

    /// The route of a move that is only tried out.
    pub fn trial(request: &Request<D>) -> Self {
        Self::new(request, Move::to(request.from, Vec::new()), None)
    }

    #[inline(always)]
    pub fn position(&self) -> [f64; D] {
        self.result.position
    }

    /// Takes the body to a position that is known to be in reach.
    pub fn go_to(&mut self, kind: LegKind, end: [f64; D]) {
        self.go(kind, &Cast::clear(self.position(), end), end, None);
    }

    /// Takes the body to `end` by way of a cast, which may have found a new contact.
    #[inline]
    pub fn go(
        &mut self,
        kind: LegKind,
        cast: &Cast<D>,
        end: [f64; D],
        contact: Option<Contact<D>>,
    ) {
        self.result.position = end;
        self.result.contacts.extend(contact);
        if let Some(legs) = &mut self.legs {
            let Cast { from, target, reached, .. } = *cast;
            let t = cast.hit.map_or(1.0, |hit| hit.t);
            let corner = cast.hit.and_then(|hit| match hit.footing {
                Footing::Round(round) => round.corner.map(|corner| (corner, round.radius)),
                _ => None,
            });
            legs.push(Leg { kind, from, target, t, reached, end, contact, corner, climb: None });
        }
    }

    /// Notes that the latest leg, whose cast this is, ended at a wall.
    pub fn note_wall(&mut self, axis: usize, cast: &Cast<D>, is_contact: bool) {
        let leg = self.legs.as_ref().map_or(0, |legs| legs.len() - 1);
        let contact = is_contact.then(|| self.result.contacts.len() - 1);
        self.walls[axis] = Some(Wall { touching: cast.reached[axis], contact, leg });
    }

    /// The record of the leg that ended at a wall.
    pub fn leg_to(&mut self, wall: Wall) -> Option<&mut Leg<D>> {
        self.legs.as_mut().map(|legs| &mut legs[wall.leg])
    }
}

impl<const D: usize> Mover<'_, D> {
    /// Whether a wall or a ceiling is another than the body has just met.
    pub(super) fn is_new_wall(&self, route: &Route<D>, cast: &Cast<D>, wall: &Contact<D>) -> bool {
        // A body that is stuck in a corner meets the same two surfaces in turn.
        let is_stuck = magnitude(minus(cast.reached, cast.from)) <= self.tolerance;
        let mut recent = route.result.contacts.iter().rev().take(1 + usize::from(is_stuck));
        route.sliding_on.is_none() || !recent.any(|known| self.are_parallel(known, wall))
    }
}
