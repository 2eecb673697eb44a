//! A move as the steps that a reader would name.

use serde::Serialize;

use super::corner::{CornerMeeting, corner_of};
use crate::face::axes_by_precedence;
use crate::mover::{self, Climb, Leg, LegKind, Request};
use crate::queries::{push_out_in, sense};
use crate::serial::Serial;
use crate::terrain::inspect::Passed;
use crate::vector::{length, magnitude, minus};
use crate::world::{Mode, World, WorldSource, ask};
use crate::{Body, Contact, Error, Move, MoveOptions, Queries};

/// A move with the straight legs that make up the path taken.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "[f64; D]: Serial, [i32; D]: Serial")]
pub struct TracedMove<const D: usize> {
    /// What [`move_body`](Queries::move_body) returns.
    #[serde(skip)]
    pub result: Move<D>,
    /// Each starts where the one before ends. There are none if the body is `inside`.
    pub legs: Vec<TracedLeg<D>>,
    /// If it is, how far it is from a free position, unless that is more than a tile and its own size.
    pub depth: Option<f64>,
    /// The step height that the move had, given or not.
    pub step_height: f64,
    /// The same for `recover`.
    pub recover: f64,
}

/// A leg, with what it did not stop at.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "[f64; D]: Serial, [i32; D]: Serial")]
pub struct TracedLeg<const D: usize> {
    /// The leg. The contacts of all of them are the move's.
    #[serde(flatten)]
    pub leg: Leg<D>,
    /// A face on another axis that the leg met at the same moment, and that lost by the order of the axes.
    pub rival: Option<Contact<D>>,
    /// How the time of its contact is found, if that is at a round corner.
    pub corner: Option<CornerMeeting<D>>,
    /// The one-way edges that it went through.
    pub passed: Vec<Passed>,
}

/// [`move_body`](Queries::move_body) with its legs, or `None` if that is too much work for the page.
pub fn trace_move<const D: usize>(
    world: &impl Queries<D>,
    body: Body<'_, D>,
    path: [[f64; D]; 2],
    options: MoveOptions,
) -> Result<Option<TracedMove<D>>, Error> {
    trace_move_in(world, body, path, options)
}

#[inline(never)]
fn trace_move_in<const D: usize>(
    source: &dyn WorldSource<D>,
    body: Body<'_, D>,
    path: [[f64; D]; 2],
    options: MoveOptions,
) -> Result<Option<TracedMove<D>>, Error> {
    let request = Request::to(source, body, path, &options)?;
    let Ok((mut result, legs)) =
        mover::move_by_casts(source, &request, Vec::new(), true, Mode::Budgeted)
    else {
        return Ok(None);
    };
    result.crossed = sense::crossed(source, request.body, request.from, &legs, options.sense)?;
    Ok(explain_move(source, &request, result, legs))
}

/// Explains the legs of a move that has been made.
pub(crate) fn explain_move<const D: usize>(
    source: &dyn WorldSource<D>,
    request: &Request<D>,
    result: Move<D>,
    legs: Vec<Leg<D>>,
) -> Option<TracedMove<D>> {
    let legs = ask(source, mover::scope_of(source, request, Mode::Budgeted), |world| {
        Ok(joined(legs, request).into_iter().map(|leg| explained(world, request, leg)).collect())
    })
    .ok()?;
    let Request { extent: [low, high], step_height, recover, .. } = *request;
    let reach = magnitude([request.domain.tile_size, minus(high, low)].map(magnitude));
    let free = result
        .inside
        .then(|| push_out_in(source, request.body, request.from, reach, Mode::Budgeted).ok()?);
    let depth = free.flatten().map(|free| length(minus(free, request.from)));
    Some(TracedMove { result, legs, depth, step_height, recover })
}

/// The mover follows a surface an edge at a time, and looks down at each joint. A seam is nothing to
/// the body, so all of that is one leg for as long as the surface is straight.
fn joined<const D: usize>(legs: Vec<Leg<D>>, request: &Request<D>) -> Vec<Leg<D>> {
    let mut kept: Vec<Leg<D>> = Vec::new();
    for leg in legs {
        let is_plain = |leg: &Leg<D>| leg.contact.is_none() && leg.climb.is_none();
        let is_jump = |leg: &Leg<D>| {
            matches!(leg.kind, LegKind::Recover | LegKind::Margin | LegKind::Rise | LegKind::Nudge)
        };
        let is_rounding = magnitude(minus(leg.end, leg.from)) <= 16.0 * request.tolerance;
        match kept.last_mut() {
            Some(last) if is_plain(&leg) && is_rounding && !is_jump(&leg) => last.end = leg.end,
            Some(last)
                if is_plain(last)
                    && last.kind == leg.kind
                    && (is_plain(&leg) || leg.corner.is_none())
                    && matches!(leg.kind, LegKind::Follow | LegKind::Deflect) =>
            {
                let target = if leg.contact.is_some() { leg.reached } else { leg.target };
                let is_whole = leg.contact.is_none() || is_rounding;
                let t =
                    length(minus(leg.reached, last.from)) / length(minus(leg.target, last.from));
                *last = if is_whole {
                    Leg { from: last.from, target, t: 1.0, ..leg }
                } else {
                    Leg { from: last.from, t, ..leg }
                };
            }
            _ => kept.push(leg),
        }
    }
    kept
}

fn explained<const D: usize>(
    world: &dyn World<D>,
    request: &Request<D>,
    mut leg: Leg<D>,
) -> TracedLeg<D> {
    let is_motion =
        !matches!(leg.kind, LegKind::Stand | LegKind::Skin | LegKind::Recover | LegKind::Margin);
    let passed =
        if is_motion { world.passed(&request.body, [leg.from, leg.reached]) } else { Vec::new() };
    let slide = leg.contact.filter(|contact| leg.kind == LegKind::Slide && !contact.is_slanted());
    let rival = slide.and_then(|Contact { face, .. }| {
        let mut others =
            axes_by_precedence::<D>(None).into_iter().filter(|&axis| axis != face.axis());
        others.find_map(|axis| {
            let rival = world.cast(&request.body, leg.from, leg.target, axis).hit?.contact;
            (rival.face.axis() == axis && !rival.is_slanted()).then_some(rival)
        })
    });
    // The look down that finds the floor is no part of the motion.
    if leg.kind == LegKind::Stand {
        leg.t = 0.0;
    }
    // With no height to speak of, there is no step to explain.
    if request.step_height == 0.0 && leg.climb != Some(Climb::Climbed) {
        leg.climb = None;
    }
    TracedLeg { leg, rival, corner: corner_of(&request.body, &leg), passed }
}
