//! Sweeping and sliding a body: a set of points, or a box.

mod boxed;
mod fast;
mod overlaps;
mod points;
mod push_out;
mod rest;
mod shape;
mod slide;
mod step_up;

pub use overlaps::Overlap;
pub(crate) use overlaps::overlaps;
pub(crate) use push_out::push_out;
pub(crate) use rest::position_touching;
pub use shape::Body;
pub use slide::{Leg, LegKind};
pub use step_up::Climb;

use crate::domain::checked_length;
#[cfg(feature = "serde")]
use crate::serial::Serial;
use crate::solids::AnySolids;
use crate::tally::Shortcut;
use crate::{Error, Face, Grid, Sweep};
use shape::{part, part_at};
use slide::{Mover, Route};

/// The options of [`move_body`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct MoveOptions {
    /// The way that floors look. By default [`Face::NegY`] in 2D (screen coordinates) and
    /// [`Face::PosY`] in 3D.
    pub up: Option<Face>,
    /// A gap kept from a face that stops the body.
    pub skin: f64,
    /// The highest ledge that a grounded body climbs when it is blocked sideways.
    pub step_height: f64,
    /// How far a body that starts in a solid may be [pushed out](crate::Queries::push_out) before it
    /// moves. Positions that are stored as `f32` need this.
    pub recover: f64,
}

impl MoveOptions {
    /// Sets [`up`](field@Self::up).
    #[must_use]
    pub fn up(self, up: Face) -> Self {
        Self { up: Some(up), ..self }
    }

    /// Sets [`skin`](field@Self::skin).
    #[must_use]
    pub fn skin(self, skin: f64) -> Self {
        Self { skin, ..self }
    }

    /// Sets [`step_height`](field@Self::step_height).
    #[must_use]
    pub fn step_height(self, step_height: f64) -> Self {
        Self { step_height, ..self }
    }

    /// Sets [`recover`](field@Self::recover).
    #[must_use]
    pub fn recover(self, recover: f64) -> Self {
        Self { recover, ..self }
    }
}

/// A face that stopped a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "[i32; D]: Serial"))]
#[non_exhaustive]
pub struct Contact<const D: usize> {
    /// The solid cell.
    pub cell: [i32; D],
    /// Its exposed face. See [`Face::normal`].
    pub face: Face,
}

/// What became of a [`move_body`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "[f64; D]: Serial, [i32; D]: Serial, [bool; D]: Serial")
)]
#[non_exhaustive]
pub struct Move<const D: usize> {
    /// Where the body ended. It is safe to start the next move from.
    pub position: [f64; D],
    /// The faces that stopped it, in order.
    pub contacts: Vec<Contact<D>>,
    /// The axes on which it was stopped: the velocities to set to zero.
    pub blocked: [bool; D],
    /// Whether a face that looks up stopped it. That takes some downward motion.
    pub grounded: bool,
    /// Whether it started in a solid that it could not recover from, and so did not move.
    pub inside: bool,
}

/// Moves a body from `from` to `to`, and stops it at the first contact of any part.
///
/// ```
/// use gridsweep::{Body, Grid, sweep_body};
///
/// let grid = Grid::builder([3, 1]).cells([false, true, false]).build()?;
/// let plank = Body::Box { min: [0.0, 0.0], max: [3.0, 0.5] };
/// assert_eq!(sweep_body(&grid, plank, [0.0, -9.0], [0.0, 9.0])?.position(), [0.0, -0.5]);
///
/// let its_ends = Body::Points(&[[0.0, 0.5], [3.0, 0.5]]);
/// assert_eq!(sweep_body(&grid, its_ends, [0.0, -9.0], [0.0, 9.0])?.position(), [0.0, 9.0]);
/// # Ok::<(), gridsweep::Error>(())
/// ```
///
/// # Errors
///
/// A position or part outside the domain, no points or more than 4,096, or a box without size.
pub fn sweep_body<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Sweep<D>, Error> {
    sweep_body_in(&AnySolids::new(grid), body, from, to)
}

/// [`sweep_body`] in any world.
#[inline(never)]
pub(crate) fn sweep_body_in<const D: usize>(
    world: &AnySolids<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
) -> Result<Sweep<D>, Error> {
    let (body, from, to) = body.checked(world, from, to)?;
    Ok(match body.solid_at(world, from) {
        Some(cell) => Sweep::Inside { position: from, cell },
        None => body.sweep(world, from, to, None),
    })
}

/// The first contact of a body that starts clear of solids, if ties go to `axis`.
#[cfg(feature = "internals")]
pub(crate) fn contact_preferring<const D: usize>(
    world: &AnySolids<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    axis: usize,
) -> Result<Option<Contact<D>>, Error> {
    let (body, from, to) = body.checked(world, from, to)?;
    Ok(match body.sweep(world, from, to, Some(axis)) {
        Sweep::Hit { cell, face, .. } => Some(Contact { cell, face }),
        _ => None,
    })
}

/// Moves a body to its first contact, drops the motion on that axis, and slides on with the rest.
///
/// ```
/// use gridsweep::{Body, Grid, MoveOptions, move_body};
///
/// let floor = Grid::builder([8, 1]).first_cell([0, 3]).cells([true; 8]).build()?;
/// let player = Body::Box { min: [0.0, 0.0], max: [0.5, 1.0] };
/// let moved = move_body(&floor, player, [1.0, 0.0], [5.0, 100.0], MoveOptions::default())?;
/// assert_eq!((moved.position, moved.blocked, moved.grounded), ([5.0, 2.0], [false, true], true));
/// # Ok::<(), gridsweep::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`sweep_body`], a negative `skin`, `step_height` or `recover`, or `up` along z in 2D.
pub fn move_body<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<Move<D>, Error> {
    let mut contacts = Vec::new();
    let moved = move_reporting(grid, body, from, to, options, |contact| contacts.push(contact))?;
    Ok(Move { contacts, ..moved })
}

/// [`move_body`], which hands each contact to `report` and leaves `contacts` empty.
#[inline(always)]
pub fn move_reporting<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
    mut report: impl FnMut(Contact<D>),
) -> Result<Move<D>, Error> {
    let settings = Settings::checked::<D>(options)?;
    if let Body::Box { min, max } = body
        && settings.skin == 0.0
        && let Some((position, contacts)) = fast::short_move(grid, [min, max], from, to, settings.up)
        // The first entry is for the axis of `up`. A body that is stopped on that axis and on
        // another may step up, which only the plain code can do.
        && (settings.step_height == 0.0 || contacts[0].is_none() || contacts[1..].iter().all(Option::is_none))
    {
        Shortcut::ShortMove.count_if(true);
        return Ok(Move::along(position, &contacts, settings.up, report));
    }
    let (moved, _) = trace_move(grid, body, from, to, options)?;
    moved.contacts.iter().copied().for_each(&mut report);
    Ok(Move { contacts: Vec::new(), ..moved })
}

/// [`move_body`], with the straight legs that make up the path taken.
pub fn trace_move<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<(Move<D>, Vec<Leg<D>>), Error> {
    trace_move_in(&AnySolids::new(grid), body, from, to, options)
}

/// [`trace_move`] in any world.
#[inline(never)]
pub(crate) fn trace_move_in<const D: usize>(
    world: &AnySolids<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<(Move<D>, Vec<Leg<D>>), Error> {
    let Settings { up, skin, step_height, recover } = Settings::checked::<D>(options)?;
    let (body, from, to) = body.checked(world, from, to)?;
    let mover = Mover { world, body, up, skin, step_height };
    let mut route = Route { position: from, legs: Vec::with_capacity(D) };
    let mut inside = body.solid_at(world, from).is_some();
    if inside
        && recover > 0.0
        && let Some(free) = push_out(world, body, from, recover)?
    {
        (route.position, inside) = (free, false);
    }
    if !inside {
        mover.slide(&mut route, to, LegKind::Slide);
        if step_height > 0.0 {
            route = mover.step_up(route, to);
        }
    }
    let mut contacts = Vec::new();
    let stops = route.legs.iter().map(|leg| &leg.contact);
    let moved = Move::along(route.position, stops, up, |contact| contacts.push(contact));
    Ok((Move { contacts, inside, ..moved }, route.legs))
}

/// Checked [`MoveOptions`].
struct Settings {
    up: Face,
    skin: f64,
    step_height: f64,
    recover: f64,
}

impl Settings {
    #[inline(always)]
    fn checked<const D: usize>(options: MoveOptions) -> Result<Self, Error> {
        let up = options.up.unwrap_or(if D == 2 { Face::NegY } else { Face::PosY });
        if up.axis() >= D {
            return Err(Error::UpAxis);
        }
        let skin = checked_length("skin", options.skin)?;
        let step_height = checked_length("step_height", options.step_height)?;
        Ok(Self { up, skin, step_height, recover: checked_length("recover", options.recover)? })
    }
}

impl<const D: usize> Move<D> {
    #[inline(always)]
    fn along<'a>(
        position: [f64; D],
        contacts: impl IntoIterator<Item = &'a Option<Contact<D>>>,
        up: Face,
        mut report: impl FnMut(Contact<D>),
    ) -> Self {
        let (mut blocked, mut grounded) = ([false; D], false);
        for contact in contacts {
            let Some(contact) = *contact else { continue };
            blocked[contact.face.axis()] = true;
            grounded |= contact.face == up;
            report(contact);
        }
        Self { position, contacts: Vec::new(), blocked, grounded, inside: false }
    }
}
