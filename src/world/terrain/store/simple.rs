//! Checking that a polygon has an area and does not cross itself.
//!
//! A polygon may touch itself, as one with a hole does along the cut that leads there. So it is not
//! enough to look for edges that meet. The test is the winding number, which is 0 outside a good
//! polygon and the same, 1 or -1, everywhere inside:
//!
//! ```text
//!   touches:  ╲ 0 ╱        crosses:  ╲ 0 ╱
//!            1 ╲ ╱ 1                1 ╲ ╱ -1
//!              ╱ ╲                    ╱ ╲
//!             ╱ 0 ╲                  ╱ 0 ╲
//! ```

use super::tree::LEAF;
use super::{Outline, SweptArea};
use crate::terrain::ShapeFault;
use crate::terrain::geometry::{Point, Rect, Segment, Spot, lies_on, side};

/// The pairs of edges that may still be compared. An ordinary edge has only a few others near it,
/// and brings more allowance than it uses. A comb of long slanted teeth does not.
pub(crate) struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(1 << 24)
    }
}

impl Budget {
    const FOR_EACH_EDGE: usize = 32;

    fn spend(&mut self, pairs: usize) -> Result<(), ShapeFault> {
        self.0 = self.0.checked_sub(pairs).ok_or(ShapeFault::TooTangled)?;
        Ok(())
    }
}

/// 1 if the polygon winds anticlockwise, and -1 if it winds clockwise.
pub(super) fn winding_of(outline: &Outline, budget: &mut Budget) -> Result<i32, ShapeFault> {
    let (polygon, count) = (outline.in_world(), outline.vertices.len() - 1);
    let mut inside = 0;
    for index in 0..count {
        let edge = polygon.chord(index, index + 1);
        let (pairs, touches) = compare_with_others(outline, index, &edge)?;
        budget.0 += Budget::FOR_EACH_EDGE;
        budget.spend(pairs)?;
        // Every region has a corner where the polygon touches itself, unless there are only two.
        for at in touches.into_iter().chain((inside == 0).then_some(edge[0])) {
            budget.spend(4 * pairs)?;
            for (end, hand) in [(edge[0], 1), (edge[0], -1), (edge[1], 1), (edge[1], -1)] {
                let winding =
                    if end == at { 0 } else { polygon.winding(&Spot::new(at, [at, end], hand)) };
                if winding.abs() > 1 || winding * inside < 0 {
                    return Err(ShapeFault::CrossesItself);
                }
                inside = if winding == 0 { inside } else { winding };
            }
        }
    }
    if inside == 0 { Err(ShapeFault::NoArea) } else { Ok(inside) }
}

/// Returns how many edges were near this one, and where the polygon touches it.
fn compare_with_others(
    outline: &Outline,
    index: usize,
    edge: &Segment,
) -> Result<(usize, Vec<Point>), ShapeFault> {
    let (polygon, count) = (outline.in_world(), outline.vertices.len() - 1);
    let swept = SweptArea::new(&Rect::at(edge[0]), &Rect::at(edge[1]));
    let straddles = |line: &Segment, ends: &Segment| side(line, ends[0]) * side(line, ends[1]) < 0;
    let (mut pairs, mut touches, mut crosses) = (0, Vec::new(), false);
    outline.tree.search(swept.motion, |bounds, edges| {
        pairs += 1;
        let is_near = swept.may_meet(bounds);
        if is_near && edges.len() <= LEAF {
            for other in edges.filter(|&other| other != index) {
                let ends = polygon.chord(other, other + 1);
                let (is_next, is_previous) =
                    (other == (index + 1) % count, index == (other + 1) % count);
                crosses |=
                    !is_next && !is_previous && straddles(edge, &ends) && straddles(&ends, edge);
                if !is_next && lies_on(edge, ends[0]) {
                    touches.push(ends[0]);
                }
                if !is_previous && lies_on(&ends, edge[0]) {
                    touches.push(edge[0]);
                }
                pairs += 1;
            }
        }
        is_near
    });
    if crosses { Err(ShapeFault::CrossesItself) } else { Ok((pairs, touches)) }
}
