//! Turns the place where a traversal stopped into a face and a position that is safe to go on from.

use std::array::from_fn;

use super::place::{Place, members};
use super::walk::Stop;
use crate::domain::{SMALLEST, above, below, between, flush};
use crate::face::axes_by_precedence;
use crate::motion::{Moment, Motion, Path};
use crate::world::grid::solids::Solids;
use crate::world::grid::{Cell, narrow};
use crate::{Contact, Face, Overlap, Sweep};

/// Row `a` is 1 on axis `a` and 0 on the others. Multiplying by it picks a coordinate without a
/// branch, which WebAssembly engines would use for a choice between floats.
const ONE_HOT: [[f64; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// If the gaps to a cell's two walls multiply to this, neither is read as 0, for a tile is at most 1e6 wide.
const CLEAR_OF_WALLS: f64 = 2e6 * SMALLEST;

/// An exposed face that stops a point: the far side of the empty `cell` on `axis`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Barrier<const D: usize> {
    pub cell: Cell<D>,
    pub axis: usize,
}

impl<const D: usize> Barrier<D> {
    #[inline(always)]
    pub fn line(&self, world: &impl Solids<D>, path: &Path<D>) -> f64 {
        path[self.axis].exit_line(&world.lines()[self.axis], self.cell[self.axis])
    }

    #[inline(always)]
    pub fn moment(&self, world: &impl Solids<D>, path: &Path<D>) -> Moment {
        path[self.axis].reaches(self.line(world, path))
    }

    /// The direction of motion on the face's axis, 1 or -1, found without a branch.
    #[inline(always)]
    fn direction(&self, path: &Path<D>) -> i64 {
        let on_face = |axis: usize| path[axis].backward() & -i64::from(axis == self.axis);
        (0..D).fold(1, |direction, axis| direction | on_face(axis))
    }

    #[inline(always)]
    pub fn solid_cell(&self, path: &Path<D>) -> Cell<D> {
        from_fn(|axis| self.cell[axis] + self.direction(path) * i64::from(axis == self.axis))
    }

    #[inline(always)]
    pub fn contact(&self, path: &Path<D>) -> Contact<D> {
        let face = Face::opposing(self.axis, self.direction(path));
        Contact::on_face(narrow(self.solid_cell(path)), face)
    }

    /// Returns the hit on this face, with its position strictly within the face's edges. Rounding
    /// must not put it on another grid line, because a pinch could be there.
    fn hit(&self, world: &impl Solids<D>, path: &Path<D>) -> Sweep<D> {
        let (mut sweep, is_clear_of_edges) = self.rounded_hit(world, path);
        if let (Sweep::Hit { position, .. }, false) = (&mut sweep, is_clear_of_edges) {
            *position = strictly_within(world, self.cell, *position);
            position[self.axis] = self.line(world, path);
        }
        sweep
    }

    /// Returns the hit with its position rounded to `f64`, and whether that position is already
    /// safe because it is clear of the face's edges.
    #[inline(always)]
    pub fn rounded_hit(&self, world: &impl Solids<D>, path: &Path<D>) -> (Sweep<D>, bool) {
        // Every axis is treated alike, because a branch on which one the face is on would often be
        // mispredicted. The face is the first line out of the cell that the path reaches, so its
        // time is the least of all the axes' times.
        let (mut t, mut exits) = (1f64.next_down().to_bits(), [0.0; D]);
        for axis in 0..D {
            let Motion { from, to } = path[axis];
            exits[axis] = path[axis].exit_line(&world.lines()[axis], self.cell[axis]);
            // Floats without a sign are in the same order as their bits. An axis without motion
            // gives infinity or NaN, whose bits come last.
            t = t.min(((exits[axis] - from) / (to - from)).abs().to_bits());
        }
        let t = f64::from_bits(t);
        let (mut position, mut settled) = ([0.0; D], 1 << self.axis);
        for axis in 0..D {
            let [low, high] = world.lines()[axis].walls(self.cell[axis] as f64);
            let x = path[axis].from + t * (path[axis].to - path[axis].from);
            settled |= u32::from((x - low) * (high - x) >= CLEAR_OF_WALLS) << axis;
            let on_face = ONE_HOT[self.axis][axis];
            position[axis] = x * (1.0 - on_face) + exits[axis] * on_face;
        }
        (Sweep::hit(position, t, self.contact(path)), settled == (1 << D) - 1)
    }

    /// Picks the face to report, of those around a point that is stuck on grid lines.
    fn choose(
        world: &impl Solids<D>,
        path: &Path<D>,
        place: &Place<D>,
        first: Option<usize>,
    ) -> Self {
        // One of the faces ahead has a solid cell behind it, unless a view has changed its answers.
        let mut last = None;
        Self::all_ahead(path, place, first)
            .find(|barrier| world.solid(last.insert(*barrier).solid_cell(path)))
            .or(last)
            .expect("a flood that gets no further has a face ahead of it")
    }

    /// The faces that a stuck point can reach and that oppose its motion, in the order in which
    /// they win a tie: by axis, and then the one with the lowest cell.
    pub fn all_ahead(
        path: &Path<D>,
        place: &Place<D>,
        first: Option<usize>,
    ) -> impl Iterator<Item = Self> {
        let crossed =
            move |&axis: &usize| place.on_lines >> axis & 1 != 0 && !path[axis].is_still();
        let behind = move |corner: usize, axis: usize| {
            (corner >> axis & 1 == 0) == (path[axis].direction() > 0)
        };
        axes_by_precedence::<D>(first).into_iter().filter(crossed).flat_map(move |axis| {
            members(place.reached)
                .filter(move |&corner| behind(corner, axis))
                .map(move |corner| Self { cell: place.cell(corner), axis })
        })
    }
}

impl<const D: usize> Stop<D> {
    /// The face that stopped the point, if one did. Faces of the axis `first` win ties.
    pub fn barrier(
        &self,
        world: &impl Solids<D>,
        path: &Path<D>,
        first: Option<usize>,
    ) -> Option<Barrier<D>> {
        match *self {
            Stop::AtFace { cell, axis } => Some(Barrier { cell, axis }),
            Stop::Stuck(place) => Some(Barrier::choose(world, path, &place, first)),
            _ => None,
        }
    }

    /// The empty cell that the point ends in. Returns `None` if it began inside a solid, or if a
    /// fast path arrived without keeping track of the cell.
    pub fn last_cell(&self, world: &impl Solids<D>, path: &Path<D>) -> Option<Cell<D>> {
        match self {
            Stop::ArrivedAt(place) => Some(place.first_reached()),
            _ => self.barrier(world, path, None).map(|barrier| barrier.cell),
        }
    }

    pub fn to_sweep(self, world: &impl Solids<D>, path: &Path<D>) -> Sweep<D> {
        match self {
            Stop::Inside(cell) => {
                Sweep::inside(from_fn(|axis| path[axis].from), Overlap::of_cell(narrow(cell)))
            }
            Stop::Arrived => Sweep::Clear { position: from_fn(|axis| path[axis].to) },
            Stop::AtFace { cell, axis } => Barrier { cell, axis }.hit(world, path),
            Stop::ArrivedAt(place) => arrive(world, *path, place),
            Stop::Stuck(place) => hit_on_lines(world, *path, place),
        }
    }
}

/// The clear result for a path that ends at `place`, moved off it if that is a pinch.
#[inline(never)]
fn arrive<const D: usize>(world: &impl Solids<D>, path: Path<D>, place: Place<D>) -> Sweep<D> {
    let mut position = path.map(|motion| motion.to);
    if place.is_pinch(world) {
        position = strictly_within(world, place.first_reached(), position);
    }
    Sweep::Clear { position }
}

/// The hit for a point that is stuck on grid lines. It lies exactly on them, unless that is a pinch.
#[inline(never)]
fn hit_on_lines<const D: usize>(
    world: &impl Solids<D>,
    path: Path<D>,
    place: Place<D>,
) -> Sweep<D> {
    let barrier = Barrier::choose(world, &path, &place, None);
    let mut sweep = barrier.hit(world, &path);
    if let Sweep::Hit { position, .. } = &mut sweep {
        for axis in members(place.on_lines) {
            position[axis] = world.lines()[axis].at(place.base[axis] + 1);
        }
        if place.is_pinch(world) {
            *position = strictly_within(world, barrier.cell, *position);
        }
    }
    sweep
}

/// The nearest point that is inside `cell` and on none of its lines.
#[cold]
#[inline(never)]
fn strictly_within<const D: usize>(
    world: &impl Solids<D>,
    cell: Cell<D>,
    point: [f64; D],
) -> [f64; D] {
    from_fn(|axis| {
        let [low, high] = world.lines()[axis].walls(cell[axis] as f64);
        between(flush(point[axis]), above(low), below(high))
    })
}
