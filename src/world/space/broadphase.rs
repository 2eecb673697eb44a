//! Finds the items near a place, at a cost that does not grow with their number.
//!
//! Items of about one size form a class, which has a grid of its own with cells twice that size. So
//! a huge item is in no small item's way. An item is listed once, in the cell of its lowest corner,
//! and the cells of all classes share one hash table. It may offer too much but never too little.

use std::array::from_fn;

use crate::domain::{max, min};
use crate::mover::TOLERANCE;
use crate::vector::{magnitude, minus};
use crate::world::Area;
use crate::world::boxes::touch;
use crate::world::round::Corridor;

/// An item's place in the lists of a space.
pub(super) type Slot = u32;
const NONE: Slot = Slot::MAX;

#[derive(Clone)]
struct Entry<const D: usize> {
    bounds: Area<D>,
    /// A hash of its class and its cell.
    key: u64,
    /// The entries before and after it in its bucket.
    previous: Slot,
    next: Slot,
    class: u32,
    /// Its place among the members of its class.
    member: u32,
}

#[derive(Clone)]
struct Class<const D: usize> {
    /// No member's side is longer than this, or a quarter as long.
    size: [f64; D],
    cells_per_unit: [f64; D],
    /// The longest sides that a member has had.
    widest: [f64; D],
    members: Vec<Slot>,
}

#[derive(Clone, Default)]
pub(super) struct Broadphase<const D: usize> {
    entries: Vec<Entry<D>>,
    classes: Vec<Class<D>>,
    /// The first entry of each bucket. There is a power of two of them, at least two for each entry.
    buckets: Vec<Slot>,
}

impl<const D: usize> Broadphase<D> {
    #[inline]
    pub fn bounds(&self, slot: Slot) -> &Area<D> {
        &self.entries[slot as usize].bounds
    }

    /// `slot` is one that was removed, or else the next new one.
    pub fn insert(&mut self, slot: Slot, sides: [f64; D], bounds: Area<D>) {
        let class = self.class_for(sides);
        let Class { widest, members, .. } = &mut self.classes[class];
        *widest = from_fn(|axis| max(widest[axis], sides[axis]));
        let (class, member) = (class as u32, members.len() as u32);
        members.push(slot);
        let key = self.key_of(class, bounds[0]);
        let entry = Entry { bounds, key, previous: NONE, next: NONE, class, member };
        match self.entries.get_mut(slot as usize) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
        if self.buckets.len() >= 2 * self.entries.len() {
            return self.link(slot);
        }
        self.buckets = vec![NONE; (2 * self.entries.len()).next_power_of_two()];
        for class in 0..self.classes.len() {
            for member in 0..self.classes[class].members.len() {
                self.link(self.classes[class].members[member]);
            }
        }
    }

    pub fn remove(&mut self, slot: Slot) {
        self.unlink(slot);
        let Entry { class, member, .. } = self.entries[slot as usize];
        let members = &mut self.classes[class as usize].members;
        members.swap_remove(member as usize);
        if let Some(&moved) = members.get(member as usize) {
            self.entries[moved as usize].member = member;
        }
    }

    #[inline]
    pub fn update(&mut self, slot: Slot, bounds: Area<D>) {
        let key = self.key_of(self.entries[slot as usize].class, bounds[0]);
        self.entries[slot as usize].bounds = bounds;
        if key != self.entries[slot as usize].key {
            self.unlink(slot);
            self.entries[slot as usize].key = key;
            self.link(slot);
        }
    }

    /// Visits each item whose bounds overlap or touch an area, once.
    pub fn near(&self, area: &Area<D>, visit: &mut dyn FnMut(Slot)) {
        for class in 0..self.classes.len() {
            let mut allowance = self.classes[class].members.len() as f64;
            if !self.search_cells(class, area, &mut allowance, visit) {
                self.search_members(class, area, visit);
            }
        }
    }

    /// Visits the items that may touch a corridor, roughly in order and some of them twice. `visit`
    /// can shorten or close the corridor.
    pub fn along(&self, corridor: &Corridor<D>, visit: &mut dyn FnMut(Slot)) {
        let (motion, sides) = (corridor.motion, minus(corridor.start[1], corridor.start[0]));
        for (index, class) in self.classes.iter().enumerate() {
            let pieces: [f64; D] =
                from_fn(|axis| motion[axis] / (2.0 * class.size[axis] + sides[axis]));
            let piece = 1.0 / magnitude(pieces).ceil().max(1.0);
            let (mut start, mut allowance) = (0.0, class.members.len() as f64);
            while !corridor.is_closed() {
                let (end, until) = (start + piece, corridor.until());
                let near = corridor.between(start, min(end, until));
                if !self.search_cells(index, &near, &mut allowance, visit) {
                    self.search_members(index, &corridor.between(start, until), visit);
                    break;
                } else if end >= corridor.until() {
                    break;
                }
                start = end;
            }
        }
    }

    /// Returns false, and does nothing, if there are more cells to look in than the `allowance`.
    #[inline]
    fn search_cells(
        &self,
        index: usize,
        area: &Area<D>,
        allowance: &mut f64,
        visit: &mut dyn FnMut(Slot),
    ) -> bool {
        let class = &self.classes[index];
        // A member's sides are those of its offsets, which rounding can lengthen a little.
        let reach =
            |axis: usize| class.widest[axis] + TOLERANCE * (area[0][axis].abs() + class.size[axis]);
        let first = class.cell_of(from_fn(|axis| area[0][axis] - reach(axis)));
        let last = class.cell_of(area[1]);
        *allowance -=
            (0..D).map(|axis| last[axis] as f64 - first[axis] as f64 + 1.0).product::<f64>();
        if *allowance <= 0.0 {
            return false;
        }
        let mut cell = first;
        loop {
            let key = hash(index as u32, cell);
            let mut slot = self.buckets[self.bucket_of(key)];
            while let Some(entry) = self.entries.get(slot as usize) {
                if entry.key == key && touch(&entry.bounds, area) {
                    visit(slot);
                }
                slot = entry.next;
            }
            let Some(axis) = (0..D).find(|&axis| cell[axis] < last[axis]) else { return true };
            cell[axis] += 1;
            cell = from_fn(|lower| if lower < axis { first[lower] } else { cell[lower] });
        }
    }

    fn search_members(&self, class: usize, area: &Area<D>, visit: &mut dyn FnMut(Slot)) {
        for &slot in &self.classes[class].members {
            if touch(self.bounds(slot), area) {
                visit(slot);
            }
        }
    }

    /// The class for some sides. One that has no members left is used again.
    fn class_for(&mut self, sides: [f64; D]) -> usize {
        let size =
            sides.map(|side| f64::from_bits((side.next_down().to_bits() >> 53 << 53) + (2 << 52)));
        if let Some(known) = self.classes.iter().position(|class| class.size == size) {
            return known;
        }
        let class = Class {
            size,
            cells_per_unit: size.map(|side| 0.5 / side),
            widest: sides,
            members: Vec::new(),
        };
        let unused = self.classes.iter().position(|class| class.members.is_empty());
        match unused {
            Some(index) => self.classes[index] = class,
            None => self.classes.push(class),
        }
        unused.unwrap_or(self.classes.len() - 1)
    }

    #[inline]
    fn key_of(&self, class: u32, corner: [f64; D]) -> u64 {
        hash(class, self.classes[class as usize].cell_of(corner))
    }

    #[inline]
    fn bucket_of(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.buckets.len() - 1)
    }

    fn link(&mut self, slot: Slot) {
        let bucket = self.bucket_of(self.entries[slot as usize].key);
        let next = std::mem::replace(&mut self.buckets[bucket], slot);
        (self.entries[slot as usize].previous, self.entries[slot as usize].next) = (NONE, next);
        if let Some(next) = self.entries.get_mut(next as usize) {
            next.previous = slot;
        }
    }

    fn unlink(&mut self, slot: Slot) {
        let Entry { key, previous, next, .. } = self.entries[slot as usize];
        let bucket = self.bucket_of(key);
        match self.entries.get_mut(previous as usize) {
            Some(previous) => previous.next = next,
            None => self.buckets[bucket] = next,
        }
        if let Some(next) = self.entries.get_mut(next as usize) {
            next.previous = previous;
        }
    }
}

impl<const D: usize> Class<D> {
    /// Cells far from zero are merged, so that their number is always exact as an `f64`.
    #[inline(always)]
    fn cell_of(&self, point: [f64; D]) -> [i64; D] {
        const FARTHEST: i64 = 1 << 52;
        from_fn(|axis| {
            ((point[axis] * self.cells_per_unit[axis]).floor() as i64).clamp(-FARTHEST, FARTHEST)
        })
    }
}

#[inline]
fn hash<const D: usize>(class: u32, cell: [i64; D]) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, k: i64| (hash.rotate_left(26) ^ k as u64).wrapping_mul(GOLDEN_RATIO);
    cell.into_iter().fold(u64::from(class + 1).wrapping_mul(GOLDEN_RATIO), mix)
}
