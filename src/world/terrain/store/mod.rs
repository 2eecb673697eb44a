//! How a terrain is kept, so that the shapes near a path are found without looking at the others.
//!
//! Everything here only narrows the search. It may offer a shape that turns out to be missed, but
//! it never withholds one that is touched, so its rounding decides nothing.

mod free;
mod outline;
mod scan;
mod simple;
mod swept_area;
mod tiles;
mod tree;
mod values;

pub(super) use free::FreeShapes;
pub(super) use outline::{Outline, Placed};
pub(super) use simple::Budget;
pub(super) use swept_area::{MARGIN, SweptArea};
pub(super) use tiles::{Kind, Tiles, Top};
pub(super) use values::Values;
