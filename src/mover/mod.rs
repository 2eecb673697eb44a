//! The one mover: a chain of casts, each aimed by what stopped the one before.
//!
//! It knows no world, only the questions of [`World`]. Every change of position is an exact cast, so
//! no aim, however it is rounded, can take a body through a wall. Read it in this order:
//!
//! | File           | Job                                                            |
//! | -------------- | -------------------------------------------------------------- |
//! | [`request`]    | Checks the arguments, and works out the defaults               |
//! | [`recover`]    | Takes the body out of a solid, and allows for `f32`            |
//! | [`slide`]      | The main loop, and walls and ceilings                          |
//! | [`floor`]      | Landing, following the ground, and staying on it               |
//! | [`crease`]     | Between two surfaces                                           |
//! | [`step_up`]    | Climbing a ledge                                               |
//! | [`nudge`]      | Slipping past a corner                                         |
//! | [`bounce`]     | The main loop of a move that bounces                           |
//! | [`skin`]       | Keeping a gap                                                  |
//! | [`route`]      | The move so far, with its legs if they are wanted              |

mod bounce;
mod crease;
mod floor;
mod nudge;
mod options;
mod recover;
mod request;
mod route;
mod skin;
mod slide;
mod step_up;

pub use options::MoveOptions;
pub(crate) use request::{F32_ROUNDING, LIP, Request, TOLERANCE};
pub use route::Leg;
#[cfg(feature = "internals")]
pub use route::{Climb, LegKind};
pub(crate) use slide::cut_velocity;

use std::array::from_fn;
use std::cell::Cell;
use std::ops::Deref;

use crate::domain::{between, max, min};
use crate::queries::{sense, sized};
use crate::vector::{magnitude, minus};
use crate::world::round::Kernel;
use crate::world::{Area, Cast, Mode, RawMove, Scope, Shortcuts, World, WorldSource, ask};
use crate::{Body, Contact, Error, Move, Surface};
use route::Route;

/// A move is refused after this many casts of a box or of single points. Following a floor takes
/// two for each edge.
const MOST_CASTS: i32 = 1 << 22;
/// The page traces a move on every frame of a drag, so it gives up sooner.
const MOST_BUDGETED_CASTS: i32 = 1 << 17;

/// Moves a body in any world, and fills in a `moved` that is new. Returning it would copy it.
#[inline(always)]
pub(crate) fn move_body<const D: usize>(
    source: &(impl Shortcuts<D> + ?Sized),
    body: Body<'_, D>,
    path: [[f64; D]; 2],
    options: &MoveOptions,
    moved: &mut Move<D>,
) -> Result<(), Error> {
    let asked = &RawMove { body, path, options, filter: source.own_filter() };
    let is_done = options.sense == 0 && source.short_move(asked, moved).is_some();
    if is_done && options.velocity.is_none() && options.bounce == 0.0 && options.nudge == 0.0 {
        return Ok(());
    }
    finish_move(&sized(source), body, path, options, moved, is_done)
}

/// Moves the body by casts, unless a shortcut `is_done` with that, and then cuts its velocity.
#[inline(never)]
fn finish_move<const D: usize>(
    source: &dyn WorldSource<D>,
    body: Body<'_, D>,
    path: [[f64; D]; 2],
    options: &MoveOptions,
    moved: &mut Move<D>,
    is_done: bool,
) -> Result<(), Error> {
    let request = &Request::to(source, body, path, options)?;
    if is_done && shortcut_holds(request, moved) {
        moved.velocity = request.velocity.map(|velocity| cut_velocity(request, moved, velocity));
        return Ok(());
    }
    let senses = options.sense != 0 || source.has_triggers();
    let contacts = std::mem::take(&mut moved.contacts);
    let legs;
    (*moved, legs) = move_by_casts(source, request, contacts, senses, Mode::Usual)?;
    if senses {
        moved.crossed = sense::crossed(source, request.body, request.from, &legs, options.sense)?;
    }
    Ok(())
}

/// The shortcuts neither bounce nor nudge.
pub(crate) fn shortcut_holds<const D: usize>(request: &Request<D>, moved: &Move<D>) -> bool {
    let is_stopped = || moved.contacts.iter().any(|contact| contact.surface != Surface::Floor);
    request.bounce == 0.0 && !(request.nudge > 0.0 && is_stopped())
}

/// The mover itself. The legs are recorded only if they are wanted.
#[inline(never)]
pub(crate) fn move_by_casts<const D: usize>(
    source: &dyn WorldSource<D>,
    request: &Request<D>,
    contacts: Vec<Contact<D>>,
    wants_legs: bool,
    mode: Mode,
) -> Result<(Move<D>, Vec<Leg<D>>), Error> {
    let mut route =
        Route::new(request, Move::to(request.from, contacts), wants_legs.then(Vec::new));
    ask(source, scope_of(source, request, mode), |world| {
        follow_request(world, request, &mut route, mode)
    })?;
    let Route { result: mut moved, legs, .. } = route;
    moved.velocity = request.velocity.map(|velocity| cut_velocity(request, &moved, velocity));
    Ok((moved, legs.unwrap_or_default()))
}

pub(crate) fn scope_of<const D: usize>(
    source: &dyn WorldSource<D>,
    request: &Request<D>,
    mode: Mode,
) -> Scope<D> {
    let size = max(
        magnitude(request.domain.tile_size),
        magnitude(minus(request.extent[1], request.extent[0])),
    );
    let is_short = magnitude(minus(request.to, request.from)) <= 4.0 * size;
    let busy_area = is_short.then(|| request.busy_area());
    let (area, kernel) = (request.area_among_cells(), Kernel::of(&request.body));
    Scope { filter: source.own_filter(), area, busy_area, kernel, is_timed: false, mode }
}

fn follow_request<const D: usize>(
    world: &dyn World<D>,
    request: &Request<D>,
    route: &mut Route<D>,
    mode: Mode,
) -> Result<(), Error> {
    let casts_left =
        Cell::new(if mode == Mode::Budgeted { MOST_BUDGETED_CASTS } else { MOST_CASTS });
    let mover = Mover { world, request, room: room_of(request), casts_left: &casts_left };
    if mover.recover(route)? {
        if request.bounce > 0.0 {
            mover.bounce_along(route);
        } else {
            mover.set_out(route);
            mover.slide(route);
        }
        mover.come_to_ground(route);
        mover.allow_for_f32(route);
    }
    if casts_left.get() < 0 { Err(Error::TooManySweeps) } else { Ok(()) }
}

/// The positions at which all of the body is in the domain.
fn room_of<const D: usize>(request: &Request<D>) -> Area<D> {
    let Request { extent: [low, high], from, to, domain, .. } = *request;
    let limit = domain.limit.map(|limit| limit * (1.0 - TOLERANCE));
    [
        from_fn(|axis| min(-limit[axis] - min(low[axis], 0.0), min(from[axis], to[axis]))),
        from_fn(|axis| max(limit[axis] - max(high[axis], 0.0), max(from[axis], to[axis]))),
    ]
}

/// A request in a world. What changes during the move is in its [`Route`].
#[derive(Clone, Copy)]
struct Mover<'a, const D: usize> {
    world: &'a dyn World<D>,
    request: &'a Request<'a, D>,
    room: Area<D>,
    casts_left: &'a Cell<i32>,
}

impl<'a, const D: usize> Deref for Mover<'a, D> {
    type Target = Request<'a, D>;

    fn deref(&self) -> &Self::Target {
        self.request
    }
}

impl<const D: usize> Mover<'_, D> {
    fn has_given_up(&self) -> bool {
        self.casts_left.get() < 0 || self.world.has_given_up()
    }

    /// Sweeps the body, and says what the surface that it meets is to this move.
    fn cast(&self, from: [f64; D], target: [f64; D]) -> Cast<D> {
        if self.casts_left.get() < 0 {
            return Cast::clear(from, from);
        }
        let parts = if let Body::Points(points) = self.body { points.len() as i32 } else { 1 };
        self.casts_left.update(|left| left - parts);
        let [low, high] = self.room;
        let target = from_fn(|axis| between(target[axis], low[axis], high[axis]));
        let mut cast = self.world.cast(&self.body, from, target, self.vertical());
        if let Some(hit) = &mut cast.hit {
            hit.contact.surface = self.surface(&hit.contact);
        }
        cast
    }
}
