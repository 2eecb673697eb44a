//! The solid cells that a body is in.

use std::array::from_fn;

use super::boxed::Extent;
use crate::body::part_at;
use crate::domain::MOST_CELLS_ASKED;
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::sweep::Place;
use crate::world::grid::{Cell, Outside, narrow};
use crate::world::round::{add_in_order, has_its_own_kernel};
use crate::{Body, Error, Overlap};

pub(crate) fn overlaps<const D: usize>(
    world: &AnySolids<D>,
    body: Body<'_, D>,
    position: [f64; D],
) -> Result<Vec<Overlap<D>>, Error> {
    let mut cells = Vec::new();
    match body {
        Body::Ball { .. } | Body::Capsule { .. } => has_its_own_kernel(),
        Body::Box { min, max } => {
            collect(world, Extent { min, max }.span(world, position), &mut cells)?
        }
        Body::Points(offsets) => {
            // A point only touches a solid while some empty cell holds it too.
            let places =
                offsets.iter().map(|offset| Place::around(world, part_at(position, offset)));
            for place in places.filter(|place| place.reached == 0) {
                collect(world, [place.base, place.last_cell()], &mut cells)?;
            }
        }
    }
    Ok(cells)
}

/// Adds the solid cells from `low` to `high` to `cells`, which stays in order and without repeats.
fn collect<const D: usize>(
    world: &AnySolids<D>,
    [mut low, mut high]: [Cell<D>; 2],
    cells: &mut Vec<Overlap<D>>,
) -> Result<(), Error> {
    if world.as_grid().is_some_and(|grid| grid.outside == Outside::Empty) {
        low = from_fn(|axis| low[axis].max(world.lines[axis].first));
        high = from_fn(|axis| high[axis].min(world.lines[axis].end - 1));
    }
    let size: [i64; D] = from_fn(|axis| (high[axis] - low[axis] + 1).max(0));
    let count = size.into_iter().fold(1, i64::saturating_mul);
    if count > MOST_CELLS_ASKED {
        return Err(Error::TooManyCellsAsked);
    }
    for index in (0..count).take_while(|_| !world.is_abandoned()) {
        let cell =
            from_fn(|axis| low[axis] + index / size[..axis].iter().product::<i64>() % size[axis]);
        if world.solid(cell) {
            add_in_order(cells, Overlap::of_cell(narrow(cell)));
        }
    }
    Ok(())
}
