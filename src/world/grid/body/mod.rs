//! A body among cells: a set of points, or a box.

mod boxed;
mod fast;
pub(crate) mod ledge;
mod overlaps;
mod points;
mod push_out;
mod rest;

pub(crate) use boxed::Extent;
pub(crate) use fast::{are_plain, largest_if_plain, short_move, stop_at};
pub(crate) use push_out::{Obstacle, nearest_outside};
pub(crate) use rest::{earlier_position, nudged, resting_position};

use super::narrow;
use super::solids::{AnySolids, Solids};
use crate::world::round::has_its_own_kernel;
use crate::world::{Cast, Ledge, LedgeSearch, PushOut, World};
use crate::{Body, Error, Overlap};

impl<const D: usize> World<D> for AnySolids<'_, D> {
    fn cast(&self, body: &Body<D>, from: [f64; D], target: [f64; D], first: usize) -> Cast<D> {
        match *body {
            Body::Points(points) => points::sweep(self, points, from, target, Some(first)),
            Body::Box { min, max } => Extent { min, max }.sweep(self, from, target, Some(first)),
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
        }
    }

    fn solid_around(&self, body: &Body<D>, position: [f64; D]) -> Option<Overlap<D>> {
        let cell = match *body {
            Body::Points(points) => points::solid_at(self, points, position),
            Body::Box { min, max } => Extent { min, max }.solid_at(self, position),
            Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
        };
        cell.map(|cell| Overlap::of_cell(narrow(cell)))
    }

    fn overlaps(&self, body: &Body<D>, position: [f64; D]) -> Result<Vec<Overlap<D>>, Error> {
        overlaps::overlaps(self, *body, position)
    }

    fn nearest_free(&self, push: PushOut<D>) -> Result<Option<[f64; D]>, Error> {
        push_out::nearest_free(self, push)
    }

    fn next_ledge(&self, search: &LedgeSearch<D>) -> Option<Ledge> {
        ledge::next_ledge(self, search)
    }

    fn has_given_up(&self) -> bool {
        self.is_abandoned()
    }
}
