//! The shapes that belong to no tile.

use super::tree::{LEAF, Tree, halves};
use super::{Outline, Placed, SweptArea};
use crate::terrain::geometry::{Point, Rect, minus};

#[derive(Clone)]
pub(crate) struct FreeShapes {
    /// In an order that keeps neighbours together.
    shapes: Vec<Outline>,
    tree: Tree,
}

impl FreeShapes {
    pub fn new(mut shapes: Vec<Outline>, offset: Point) -> Self {
        for (index, shape) in (0..).zip(&mut shapes) {
            shape.index = index;
            shape.shift(offset);
        }
        arrange(&mut shapes);
        let tree = Tree::new(shapes.len(), &|index| shapes[index].tree.bounds);
        Self { shapes, tree }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.shapes.len()
    }

    pub fn bounds(&self) -> Rect {
        self.tree.bounds
    }

    /// Visits the shapes that may be in the swept area, the nearer ones roughly first.
    pub fn near(&self, swept: &SweptArea, visit: &mut dyn FnMut(Placed)) {
        self.tree.search(swept.motion, |bounds, items| {
            let is_near = swept.may_meet(bounds);
            if is_near && items.len() <= LEAF {
                for outline in &self.shapes[items] {
                    if swept.bounds().meets(&outline.tree.bounds) {
                        visit(outline.in_world());
                    }
                }
            }
            is_near
        });
    }
}

/// Puts the lower half of the shapes first, along the axis on which they are most spread out, and
/// does the same within each half.
fn arrange(shapes: &mut [Outline]) {
    if shapes.len() <= LEAF {
        return;
    }
    let centre = |shape: &Outline| shape.tree.bounds.centre();
    let spread = shapes.iter().fold(Rect::EMPTY, |all, shape| all.union(&Rect::at(centre(shape))));
    let [width, height] = minus(spread.high, spread.low);
    let axis = usize::from(height > width);
    let [first, second] = halves(&(0..shapes.len()));
    shapes.select_nth_unstable_by(second.start, |a, b| centre(a)[axis].total_cmp(&centre(b)[axis]));
    arrange(&mut shapes[first]);
    arrange(&mut shapes[second]);
}
