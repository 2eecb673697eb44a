//! The caller's cells during one query.

use std::array::from_fn;
use std::cell::{Cell as Counter, RefCell};

use super::store::Tiles;
use crate::domain::{MOST_CELLS_ASKED, max, min};
use crate::world::WorldSource;
use crate::world::grid::solids::{AnySolids, Solids};
use crate::world::grid::sweep::trace_in;
use crate::world::grid::{Cell, Lines};
use crate::{Error, Filter, Sweep, Trace};

const FEWEST_SLOTS: usize = 128;
/// A table this large is emptied when it is full. By then a long sweep has left those cells behind.
const MOST_SLOTS: usize = 1 << 17;

/// A cell, whose z is 0 in 2D, and its value.
type Answer = ([i32; 3], u32);

/// It remembers the answers, since a move comes back to the same cells many times. It also counts the
/// questions, because nothing else bounds an endless world.
pub(crate) struct Asked<'a> {
    value_at: &'a dyn Fn([i32; 3]) -> Option<u32>,
    /// A hash table with linear probing, at most half full.
    slots: RefCell<Vec<Option<Answer>>>,
    filled: Counter<usize>,
    questions_left: Counter<i64>,
}

impl<'a> Asked<'a> {
    /// `value_at` returns `None` if it has failed.
    pub fn new(value_at: &'a dyn Fn([i32; 3]) -> Option<u32>) -> Self {
        let (slots, filled) = (RefCell::new(vec![None; FEWEST_SLOTS]), Counter::new(0));
        Self { value_at, slots, filled, questions_left: Counter::new(MOST_CELLS_ASKED) }
    }

    /// From then on every cell seems empty, and the query's answer means nothing.
    pub fn is_abandoned(&self) -> bool {
        self.questions_left.get() < 0
    }

    #[inline(always)]
    pub fn value<const D: usize>(&self, cell: Cell<D>) -> u32 {
        self.recall_or_ask(from_fn(|axis| cell.get(axis).map_or(0, |&k| k as i32)))
    }

    #[inline(never)]
    fn recall_or_ask(&self, cell: [i32; 3]) -> u32 {
        if self.is_abandoned() {
            return 0;
        }
        let mut slots = self.slots.borrow_mut();
        let index = slot_for(&slots, cell);
        if let Some((_, value)) = slots[index] {
            return value;
        }
        let value = (self.value_at)(cell);
        self.questions_left.update(|left| if value.is_some() { left - 1 } else { -1 });
        slots[index] = value.map(|value| (cell, value));
        self.filled.update(|filled| filled + 1);
        if 2 * self.filled.get() > slots.len() {
            self.make_room(&mut slots);
        }
        value.unwrap_or(0)
    }

    fn make_room(&self, slots: &mut Vec<Option<Answer>>) {
        if slots.len() >= MOST_SLOTS {
            slots.fill(None);
            return self.filled.set(0);
        }
        let mut larger = vec![None; 4 * slots.len()];
        for &answer in slots.iter().flatten() {
            let index = slot_for(&larger, answer.0);
            larger[index] = Some(answer);
        }
        *slots = larger;
    }
}

/// The slot that holds a cell's answer, or else the free one where it belongs.
fn slot_for(slots: &[Option<Answer>], cell: [i32; 3]) -> usize {
    let mix =
        |hash: u64, &k: &i32| (hash ^ u64::from(k as u32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut index = (cell.iter().fold(0, mix) >> (64 - slots.len().ilog2())) as usize;
    while slots[index].is_some_and(|(known, _)| known != cell) {
        index = (index + 1) % slots.len();
    }
    index
}

/// The caller's full tiles, for the code that walks a grid.
pub(super) struct FullCells<'a, const D: usize> {
    tiles: &'a Tiles<D>,
    asked: &'a Asked<'a>,
    lines: [Lines; D],
    is_seen: bool,
    /// All beyond these two cells counts as solid, and is not asked about.
    fence: [Cell<D>; 2],
}

impl<'a, const D: usize> FullCells<'a, D> {
    pub fn new(tiles: &'a Tiles<D>, asked: &'a Asked<'a>) -> Self {
        let lines = tiles.full.lines.map(|lines| Lines::unbounded(lines.tile, lines.offset));
        Self { tiles, asked, lines, is_seen: true, fence: [[i64::MIN; D], [i64::MAX; D]] }
    }
}

impl<const D: usize> Solids<D> for FullCells<'_, D> {
    fn lines(&self) -> &[Lines; D] {
        &self.lines
    }

    fn solid(&self, cell: Cell<D>) -> bool {
        let [low, high] = self.fence;
        (0..D).any(|axis| cell[axis] < low[axis] || cell[axis] > high[axis])
            || (self.is_seen && self.tiles.is_full(self.asked.value(cell)))
            || self.asked.is_abandoned()
    }
}

/// The DDA's steps among full tiles alone, at least as far as the point gets in the sweep `swept`.
pub(super) fn trace_full_tiles<const D: usize>(
    tiles: &Tiles<D>,
    asked: Option<&Asked>,
    [from, to]: [[f64; D]; 2],
    filter: Filter,
    swept: &Sweep<D>,
) -> Result<Trace<D>, Error> {
    let Some(asked) = asked else { return tiles.full.trace([from, to], filter) };
    let (lines, end) = (&tiles.full.lines, swept.position());
    let fence = [
        from_fn(|axis| lines[axis].lower_cell(min(from[axis], end[axis])) - 1),
        from_fn(|axis| lines[axis].upper_cell(max(from[axis], end[axis])) + 1),
    ];
    let cells =
        FullCells { is_seen: filter.sees_full_tiles(), fence, ..FullCells::new(tiles, asked) };
    trace_in(&AnySolids::new(&cells), from, to)
}
