//! Passes a close call without deciding it. If every cell around the corner is empty, the point
//! ends up in the same cell whichever line it crosses first.

use std::array::from_fn;
use std::hint::select_unpredictable as select;

use super::dda::{Cursor, Ray};
use crate::tally::Shortcut;
use crate::world::grid::Bitmap;

impl<const D: usize> Ray<D> {
    /// Takes all the crossings of a close call at once, and returns whether it could. It can if
    /// every cell around them is empty, and they are all clearly before `limit` and before any
    /// other crossing. Otherwise `cursor` is left as it was.
    #[inline(always)]
    pub(super) fn pass_open_corner(
        &self,
        cursor: &mut Cursor<D>,
        cells: &Bitmap<D>,
        limit: i64,
    ) -> bool {
        let latest = cursor.next() + self.margin;
        let if_tied = |axis: usize, value| select(cursor.t_max[axis] <= latest, value, 0);
        let stride = self.stride(cells);
        let steps: [i64; D] = from_fn(|axis| if_tied(axis, stride[axis]));
        let beyond = Cursor {
            index: cursor.index + steps.iter().sum::<i64>(),
            t_max: from_fn(|axis| cursor.t_max[axis] + if_tied(axis, cursor.t_delta[axis])),
            t_delta: cursor.t_delta,
        };
        let is_open = latest < limit
            && beyond.next() > latest + self.margin
            && !cells.any_at_corners(cursor.index, steps);
        if is_open {
            *cursor = beyond;
        }
        Shortcut::OpenCorner.count_if(is_open);
        is_open
    }
}
