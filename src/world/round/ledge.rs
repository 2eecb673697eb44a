//! For a round body, a ledge is the top of a block, or a vertex.

use super::obstacle::grown;
use super::{MARGIN, Round, RoundWorld};
use crate::domain::{max, min};
use crate::vector::resized;
use crate::world::{Area, Ledge, LedgeSearch};

/// A body gets onto a corner this share of the way to where that would be too steep to stand on.
const SURE_FOOTING: f64 = 0.875;

/// The lowest ledge ahead of the body. Of several at one height, it is the nearest.
pub(super) fn next_ledge<const D: usize>(
    world: &RoundWorld<D>,
    search: &LedgeSearch<D>,
) -> Option<Ledge> {
    let LedgeSearch { up, facing, above, highest, blocked, .. } = *search;
    let (vertical, forward) = (up.axis(), facing.axis());
    let (upward, direction) = (up.sign() as f64, -facing.sign() as f64);
    let body = Round::of(search.body);
    let core = body.at(blocked.reached);
    let (top, front) = (usize::from(upward > 0.0), usize::from(direction > 0.0));

    let mut area = grown(core, body.radius + search.tolerance);
    area[front][forward] += direction * search.depth;
    area[1 - front][forward] = core[1 - front][forward];
    area[1 - top][vertical] = above * upward;
    area[top][vertical] = (highest + body.radius) * upward;

    let mut best: Option<Ledge> = None;
    let rank = |ledge: &Ledge| (ledge.height, ledge.front * direction);
    world.near(&world.over(area), &mut |obstacle| {
        let blocks = match obstacle.slanted() {
            Some(ends) => ends.map(|end| [resized(end); 2]),
            None => [obstacle.core; 2],
        };
        for block in &blocks {
            let is_in_reach = max(block[0][forward] - obstacle.radius, area[0][forward])
                <= min(block[1][forward] + obstacle.radius, area[1][forward]);
            let ledge = ledge_on(search, block, obstacle.radius).filter(|_| is_in_reach);
            if ledge.is_some_and(|ledge| best.is_none_or(|best| rank(&ledge) < rank(&best))) {
                best = ledge;
            }
        }
    });
    best
}

/// The top of all that is within `rounding` of a block, if that is at a height that is searched.
#[inline(never)]
pub(crate) fn ledge_on<const D: usize>(
    search: &LedgeSearch<D>,
    block: &Area<D>,
    rounding: f64,
) -> Option<Ledge> {
    let LedgeSearch { up, facing, above, highest, blocked, .. } = search;
    let (vertical, forward) = (up.axis(), facing.axis());
    let (upward, direction) = (up.sign() as f64, -facing.sign() as f64);
    let (top, front) = (usize::from(upward > 0.0), usize::from(direction > 0.0));
    let body = Round::of(search.body);
    let core = body.at(blocked.reached);

    let radius = body.radius + rounding;
    // In 3D the body may pass to one side of the block, and then need not rise as far.
    let aside = (0..D).filter(|&axis| axis != vertical && axis != forward).fold(0.0, |_, axis| {
        max(max(block[0][axis] - core[1][axis], core[0][axis] - block[1][axis]), 0.0)
    });
    let across = |radius: f64| max(radius * radius - aside * aside, 0.0).sqrt();
    let mut height = block[top][vertical] * upward + rounding;
    if aside > 0.0 {
        height += across(radius) - radius + 2.0 * MARGIN * body.size_at(blocked.reached);
    }
    let short = across(SURE_FOOTING * search.steepest * radius);
    let front = block[1 - front][forward] - direction * short - body.core[front][forward];
    (aside < radius && *above < height && height <= *highest).then_some(Ledge { height, front })
}
