//! Turns the place where a traversal stopped into a face and a position that is safe to go on from.

use std::array::from_fn;

use super::Sweep;
use super::place::{Place, members};
use super::walk::Stop;
use crate::Face;
use crate::domain::{SMALLEST, above, below, between, flush};
use crate::face::axes_by_precedence;
use crate::grid::{Cell, narrow};
use crate::motion::{Moment, Motion, Path};
use crate::solids::Solids;

/// A table, because a choice between floats is a branch in WebAssembly engines.
const ONE_HOT: [[f64; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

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
    pub fn face(&self, path: &Path<D>) -> Face {
        Face::opposing(self.axis, self.direction(path))
    }

    /// The hit on this face, placed strictly within its edges: rounding must not put it on other
    /// grid lines, where a pinch could be.
    fn hit(&self, world: &impl Solids<D>, path: &Path<D>) -> Sweep<D> {
        let (mut sweep, is_clear_of_edges) = self.rounded_hit(world, path);
        if let (Sweep::Hit { position, .. }, false) = (&mut sweep, is_clear_of_edges) {
            *position = strictly_within(world, self.cell, *position);
            position[self.axis] = self.line(world, path);
        }
        sweep
    }

    /// The hit as it rounds, and whether that is [`Self::hit`] already.
    #[inline(always)]
    pub fn rounded_hit(&self, world: &impl Solids<D>, path: &Path<D>) -> (Sweep<D>, bool) {
        // Every axis is treated alike, because a branch on the face's would often be mispredicted.
        // No line out of the cell is reached before the face, so its time is the least.
        let (mut t, mut exits) = (1f64.next_down().to_bits(), [0.0; D]);
        for axis in 0..D {
            let Motion { from, to } = path[axis];
            exits[axis] = path[axis].exit_line(&world.lines()[axis], self.cell[axis]);
            // Magnitudes are ordered as their bits are, with a still axis's infinity or NaN last.
            t = t.min(((exits[axis] - from) / (to - from)).abs().to_bits());
        }
        let t = f64::from_bits(t);
        let (mut position, mut settled) = ([0.0; D], 1 << self.axis);
        for axis in 0..D {
            let [low, high] = world.lines()[axis].walls(self.cell[axis] as f64);
            let x = path[axis].from + t * (path[axis].to - path[axis].from);
            settled |= u32::from((x - low >= SMALLEST) & (high - x >= SMALLEST)) << axis;
            let on_face = ONE_HOT[self.axis][axis];
            position[axis] = x * (1.0 - on_face) + exits[axis] * on_face;
        }
        let (cell, face) = (narrow(self.solid_cell(path)), self.face(path));
        (Sweep::Hit { position, t, cell, face }, settled == (1 << D) - 1)
    }

    /// Of the faces around a stuck point, the one to report.
    fn choose(
        world: &impl Solids<D>,
        path: &Path<D>,
        place: &Place<D>,
        first: Option<usize>,
    ) -> Self {
        let crossed = |&axis: &usize| place.on_lines >> axis & 1 != 0 && !path[axis].is_still();
        let behind =
            |corner: usize, axis: usize| (corner >> axis & 1 == 0) == (path[axis].direction() > 0);
        let mut ahead =
            axes_by_precedence::<D>(first).into_iter().filter(crossed).flat_map(|axis| {
                members(place.reached)
                    .filter(move |&corner| behind(corner, axis))
                    .map(move |corner| Self { cell: place.cell(corner), axis })
            });
        // One of them is solid, unless a view has changed its answers.
        let mut last = None;
        ahead
            .find(|barrier| world.solid(last.insert(*barrier).solid_cell(path)))
            .or(last)
            .expect("a flood that gets no further has a face ahead of it")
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

    /// The empty cell that the point ends in, where the traversal had to tell.
    pub fn last_cell(&self, world: &impl Solids<D>, path: &Path<D>) -> Option<Cell<D>> {
        match self {
            Stop::ArrivedAt(place) => Some(place.first_reached()),
            _ => self.barrier(world, path, None).map(|barrier| barrier.cell),
        }
    }

    pub fn to_sweep(self, world: &impl Solids<D>, path: &Path<D>) -> Sweep<D> {
        match self {
            Stop::Inside(cell) => {
                Sweep::Inside { position: from_fn(|axis| path[axis].from), cell: narrow(cell) }
            }
            Stop::Arrived => Sweep::Clear { position: from_fn(|axis| path[axis].to) },
            Stop::AtFace { cell, axis } => Barrier { cell, axis }.hit(world, path),
            Stop::ArrivedAt(place) => arrive(world, *path, place),
            Stop::Stuck(place) => hit_on_lines(world, *path, place),
        }
    }
}

#[inline(never)]
fn arrive<const D: usize>(world: &impl Solids<D>, path: Path<D>, place: Place<D>) -> Sweep<D> {
    let mut position = path.map(|motion| motion.to);
    if place.is_pinch(world) {
        position = strictly_within(world, place.first_reached(), position);
    }
    Sweep::Clear { position }
}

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
