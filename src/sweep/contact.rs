//! Turns the place where a traversal stopped into a face and a position that is safe to go on from.

use std::array::from_fn;

use super::Sweep;
use super::place::{Place, members};
use super::traverse::Stop;
use crate::Face;
use crate::domain::{SMALLEST, above, below, between, flush};
use crate::face::axes_by_precedence;
use crate::grid::{Cell, Grid, Lines, narrow};
use crate::motion::{Moment, Path};

/// An exposed face that stops a point: the far side of the empty `cell` on `axis`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Barrier<const D: usize> {
    pub cell: Cell<D>,
    pub axis: usize,
}

impl<const D: usize> Barrier<D> {
    #[inline(always)]
    pub fn line(&self, grid: &Grid<D>, path: &Path<D>) -> f64 {
        path[self.axis].exit_line(&grid.lines[self.axis], self.cell[self.axis])
    }

    #[inline(always)]
    pub fn moment(&self, grid: &Grid<D>, path: &Path<D>) -> Moment {
        path[self.axis].reaches(self.line(grid, path))
    }

    #[inline(always)]
    pub fn solid_cell(&self, path: &Path<D>) -> Cell<D> {
        let direction = path[self.axis].direction();
        from_fn(|axis| self.cell[axis] + direction * i64::from(axis == self.axis))
    }

    #[inline(always)]
    pub fn face(&self, path: &Path<D>) -> Face {
        Face::opposing(self.axis, path[self.axis].direction())
    }

    /// Of the faces around a stuck point, the one to report.
    fn choose(grid: &Grid<D>, path: &Path<D>, place: &Place<D>, first: Option<usize>) -> Self {
        let crossed = |&axis: &usize| place.on_lines >> axis & 1 != 0 && !path[axis].is_still();
        let behind =
            |corner: usize, axis: usize| (corner >> axis & 1 == 0) == (path[axis].direction() > 0);
        axes_by_precedence::<D>(first)
            .into_iter()
            .filter(crossed)
            .flat_map(|axis| {
                members(place.reached)
                    .filter(move |&corner| behind(corner, axis))
                    .map(move |corner| Self { cell: place.cell(corner), axis })
            })
            .find(|barrier| grid.solid(barrier.solid_cell(path)))
            .expect("a flood that gets no further ends at a solid cell")
    }
}

impl<const D: usize> Stop<D> {
    /// The face that stopped the point, if one did. Faces of the axis `first` win ties.
    pub fn barrier(
        &self,
        grid: &Grid<D>,
        path: &Path<D>,
        first: Option<usize>,
    ) -> Option<Barrier<D>> {
        match *self {
            Stop::AtFace { cell, axis } => Some(Barrier { cell, axis }),
            Stop::Stuck(place) => Some(Barrier::choose(grid, path, &place, first)),
            _ => None,
        }
    }

    /// The empty cell that the point ends in, where the traversal had to tell.
    pub fn last_cell(&self, grid: &Grid<D>, path: &Path<D>) -> Option<Cell<D>> {
        match self {
            Stop::ArrivedAt(place) => Some(place.first_reached()),
            _ => self.barrier(grid, path, None).map(|barrier| barrier.cell),
        }
    }

    #[inline(always)]
    pub fn to_sweep(self, grid: &Grid<D>, path: &Path<D>) -> Sweep<D> {
        match self {
            Stop::Inside(cell) => {
                Sweep::Inside { position: from_fn(|axis| path[axis].from), cell: narrow(cell) }
            }
            Stop::Arrived => Sweep::Clear { position: from_fn(|axis| path[axis].to) },
            Stop::AtFace { cell, axis } => hit(grid, path, Barrier { cell, axis }, 1 << axis),
            Stop::ArrivedAt(place) => arrive(grid, *path, place),
            Stop::Stuck(place) => hit_on_lines(grid, *path, place),
        }
    }
}

#[inline(never)]
fn arrive<const D: usize>(grid: &Grid<D>, path: Path<D>, place: Place<D>) -> Sweep<D> {
    let mut position = path.map(|motion| motion.to);
    if place.is_pinch(grid) {
        let cell = place.first_reached();
        position = from_fn(|axis| strictly_within(&grid.lines[axis], cell[axis], position[axis]));
    }
    Sweep::Clear { position }
}

#[inline(never)]
fn hit_on_lines<const D: usize>(grid: &Grid<D>, path: Path<D>, place: Place<D>) -> Sweep<D> {
    let barrier = Barrier::choose(grid, &path, &place, None);
    let mut sweep = hit(grid, &path, barrier, place.on_lines);
    if let Sweep::Hit { position, .. } = &mut sweep {
        let pinched = place.is_pinch(grid);
        for axis in members(place.on_lines) {
            let lines = &grid.lines[axis];
            position[axis] = lines.at(place.base[axis] + 1);
            if pinched {
                position[axis] = strictly_within(lines, barrier.cell[axis], position[axis]);
            }
        }
    }
    sweep
}

/// A hit whose contact lies on the lines of `on_lines` and no others. Rounding must not put it on
/// more, where a pinch could be.
#[inline(always)]
fn hit<const D: usize>(
    grid: &Grid<D>,
    path: &Path<D>,
    barrier: Barrier<D>,
    on_lines: u8,
) -> Sweep<D> {
    let t = barrier.moment(grid, path).hit_time();
    let mut position = from_fn(|axis| {
        let (lines, cell, motion) = (&grid.lines[axis], barrier.cell[axis], path[axis]);
        let x = motion.from + t * (motion.to - motion.from);
        let is_safe = (lines.at(cell) < x) & (x < lines.at(cell + 1)) & (x.abs() >= SMALLEST);
        if is_safe | (on_lines >> axis & 1 != 0) { x } else { strictly_within(lines, cell, x) }
    });
    position[barrier.axis] = barrier.line(grid, path);
    Sweep::Hit { position, t, cell: narrow(barrier.solid_cell(path)), face: barrier.face(path) }
}

#[cold]
fn strictly_within(lines: &Lines, cell: i64, x: f64) -> f64 {
    between(flush(x), above(lines.at(cell)), below(lines.at(cell + 1)))
}
