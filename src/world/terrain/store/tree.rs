//! A tree of bounding boxes over a list. Each node stands for a run of the list, and its two
//! children for that run's halves, so the tree needs no links.

use std::ops::Range;

use crate::terrain::geometry::{Point, Rect, dot, minus};

/// A run of at most this many items is not split.
pub(super) const LEAF: usize = 6;

#[derive(Clone)]
pub(super) struct Tree {
    pub bounds: Rect,
    count: usize,
    /// Node 1 is the root, and node `n` has the children `2n` and `2n + 1`. A lone leaf needs none.
    nodes: Box<[Rect]>,
}

/// Is shown a node's box and its run of items, and returns whether to look inside.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&Rect, Range<usize>) -> bool;

pub(super) fn halves(items: &Range<usize>) -> [Range<usize>; 2] {
    let middle = items.start + items.len() / 2;
    [items.start..middle, middle..items.end]
}

impl Tree {
    pub fn new(count: usize, bounds_of: &dyn Fn(usize) -> Rect) -> Self {
        let room = if count > LEAF { 2 * count.div_ceil(LEAF).next_power_of_two() } else { 0 };
        let mut nodes = vec![Rect::EMPTY; room].into_boxed_slice();
        Self { bounds: fill(&mut nodes, 1, 0..count, bounds_of), count, nodes }
    }

    /// Visits nodes from the root down. Of two children, the one met first along `way` goes first.
    #[inline(always)]
    pub fn search(&self, way: Point, mut visit: impl FnMut(&Rect, Range<usize>) -> bool) {
        if visit(&self.bounds, 0..self.count) && self.count > LEAF {
            self.search_below(1, 0..self.count, way, &mut visit);
        }
    }

    fn search_below(&self, node: usize, items: Range<usize>, way: Point, visit: Visitor) {
        let apart = minus(self.nodes[2 * node + 1].centre(), self.nodes[2 * node].centre());
        let first = usize::from(dot(apart, way) < 0.0);
        for half in [first, 1 - first] {
            let (child, items) = (2 * node + half, halves(&items)[half].clone());
            if visit(&self.nodes[child], items.clone()) && items.len() > LEAF {
                self.search_below(child, items, way, visit);
            }
        }
    }
}

fn fill(
    nodes: &mut [Rect],
    node: usize,
    items: Range<usize>,
    bounds_of: &dyn Fn(usize) -> Rect,
) -> Rect {
    let bounds = if items.len() > LEAF {
        let [first, second] = halves(&items);
        fill(nodes, 2 * node, first, bounds_of).union(&fill(nodes, 2 * node + 1, second, bounds_of))
    } else {
        items.fold(Rect::EMPTY, |all, item| all.union(&bounds_of(item)))
    };
    if let Some(kept) = nodes.get_mut(node) {
        *kept = bounds;
    }
    bounds
}
