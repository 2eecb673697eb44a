//! Sweeping and sliding a body: a set of points, or a box.

mod boxed;
mod points;
mod rest;
mod slide;
mod step_up;

use std::array::from_fn;

#[cfg(feature = "internals")]
pub use slide::{Leg, LegKind};

use crate::domain::{FARTHEST_LINE, LARGEST, checked, checked_length, flush, min};
use crate::{Error, Face, Grid, Sweep};
use slide::{Mover, Route};

const MOST_POINTS: usize = 4096;

/// A shape that moves without turning. Each part lies at the `f64` sum `position + offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Body<'a, const D: usize> {
    /// From 1 to 4,096 offsets, each swept as a point. Solids can pass between them.
    Points(&'a [[f64; D]]),
    /// A box of positive size. It may touch solids, and never overlaps one.
    Box {
        /// The offset of its lowest corner.
        min: [f64; D],
        /// The offset of its highest corner.
        max: [f64; D],
    },
}

/// The options of [`move_body`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MoveOptions {
    /// The way that floors look. By default [`Face::NegY`] in 2D (screen coordinates) and
    /// [`Face::PosY`] in 3D.
    pub up: Option<Face>,
    /// A gap kept from a face that stops the body.
    pub skin: f64,
    /// The highest ledge that a grounded body climbs when it is blocked sideways.
    pub step_height: f64,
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
}

/// A face that stopped a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contact<const D: usize> {
    /// The solid cell.
    pub cell: [i32; D],
    /// Its exposed face. See [`Face::normal`].
    pub face: Face,
}

/// What became of a [`move_body`].
#[derive(Clone, Debug, PartialEq)]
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
    /// Whether it started in a solid, and so did not move.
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
    let (from, to) = body.checked_ends(grid, from, to)?;
    Ok(match body.solid_at(grid, from) {
        Some(cell) => Sweep::Inside { position: from, cell },
        None => body.sweep(grid, from, to, None),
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
/// Those of [`sweep_body`], a negative `skin` or `step_height`, or `up` along z in 2D.
pub fn move_body<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<Move<D>, Error> {
    plan(grid, body, from, to, options).map(|(moved, _)| moved)
}

/// [`move_body`], with the straight legs that make up the path taken.
#[cfg(feature = "internals")]
pub fn trace_move<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<(Move<D>, Vec<Leg<D>>), Error> {
    plan(grid, body, from, to, options).map(|(moved, route)| (moved, route.legs))
}

fn plan<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    to: [f64; D],
    options: MoveOptions,
) -> Result<(Move<D>, Route<D>), Error> {
    let (from, to) = body.checked_ends(grid, from, to)?;
    let up = options.up.unwrap_or(if D == 2 { Face::NegY } else { Face::PosY });
    if up.axis() >= D {
        return Err(Error::UpAxis);
    }
    let skin = checked_length("skin", options.skin)?;
    let step_height = checked_length("step_height", options.step_height)?;
    // A skin wider than the whole domain acts like one just as wide.
    let skin = from_fn(|axis| min(skin, grid.lines[axis].at(2 * FARTHEST_LINE)));
    let mover = Mover { grid, body, up, skin };

    let mut route = Route::starting_at(from);
    let inside = body.solid_at(grid, from).is_some();
    if !inside {
        mover.slide(&mut route, to, slide::LegKind::Slide);
        if step_height > 0.0 {
            // A step is the only way past `to`, and so out of the domain.
            let in_domain = |step: &Route<D>| body.checked_ends(grid, from, step.position).is_ok();
            route = mover.step_up(&route, to, step_height).filter(in_domain).unwrap_or(route);
        }
    }
    let contacts: Vec<_> = route.legs.iter().filter_map(|leg| leg.contact).collect();
    let blocked = from_fn(|axis| contacts.iter().any(|contact| contact.face.axis() == axis));
    let grounded = contacts.iter().any(|contact| contact.face == up);
    Ok((Move { position: route.position, contacts, blocked, grounded, inside }, route))
}

/// Where one coordinate of a part lies.
#[inline]
fn part(position: f64, offset: f64) -> f64 {
    flush(position + flush(offset))
}

#[inline]
fn part_at<const D: usize>(position: [f64; D], offset: &[f64; D]) -> [f64; D] {
    from_fn(|axis| part(position[axis], offset[axis]))
}

impl<const D: usize> Body<'_, D> {
    /// Checks the body and both its positions.
    fn checked_ends(
        self,
        grid: &Grid<D>,
        from: [f64; D],
        to: [f64; D],
    ) -> Result<([f64; D], [f64; D]), Error> {
        let (from, to) = (grid.checked("from", from)?, grid.checked("to", to)?);
        let check_part = |name, offset| {
            let offset = checked(name, offset, &[LARGEST; D])?;
            for position in [from, to] {
                grid.checked(name, from_fn(|axis| position[axis] + offset[axis]))?;
            }
            Ok(offset)
        };
        match self {
            Body::Points(points) if !(1..=MOST_POINTS).contains(&points.len()) => {
                return Err(Error::PointCount);
            }
            Body::Points(points) => {
                for &offset in points {
                    check_part("body.points", offset)?;
                }
            }
            Body::Box { min, max } => {
                let (min, max) =
                    (check_part("body.box.min", min)?, check_part("body.box.max", max)?);
                if (0..D).any(|axis| min[axis] >= max[axis]) {
                    return Err(Error::EmptyBox);
                }
            }
        }
        Ok((from, to))
    }

    /// A solid cell that the body is in at `position`.
    fn solid_at(self, grid: &Grid<D>, position: [f64; D]) -> Option<[i32; D]> {
        let cell = match self {
            Body::Points(points) => points::solid_at(grid, points, position),
            Body::Box { min, max } => boxed::Extent { min, max }.solid_at(grid, position),
        };
        cell.map(crate::grid::narrow)
    }

    /// The first contact of a body that starts clear of solids. Faces of the axis `first` win ties.
    fn sweep(self, grid: &Grid<D>, from: [f64; D], to: [f64; D], first: Option<usize>) -> Sweep<D> {
        match self {
            Body::Points(points) => points::sweep(grid, points, from, to, first),
            Body::Box { min, max } => boxed::Extent { min, max }.sweep(grid, from, to, first),
        }
    }
}
