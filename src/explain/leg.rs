//! Whether a leg of a move ended in a tie.

use super::budget::within_budget;
use crate::body::contact_preferring;
use crate::face::axes_by_precedence;
use crate::{Body, Contact, Error, Grid};

/// A face on another axis that would have stopped the body at the same moment as the one on `axis`
/// did, and that lost only by the order of the axes.
pub fn rival_contact<const D: usize>(
    grid: &Grid<D>,
    body: Body<'_, D>,
    from: [f64; D],
    target: [f64; D],
    axis: usize,
) -> Result<Option<Contact<D>>, Error> {
    let (rival, finished) = within_budget(grid, |world| {
        let others = axes_by_precedence::<D>(None).into_iter();
        for other in others.filter(|&other| other != axis && from[other] != target[other]) {
            let contact = contact_preferring(world, body, from, target, other)?;
            if contact.is_some_and(|contact| contact.face.axis() == other) {
                return Ok(contact);
            }
        }
        Ok(None)
    })?;
    Ok(rival.filter(|_| finished))
}
