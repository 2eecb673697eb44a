//! A box of bits, x fastest, and its coarser summaries.

/// A block of a coarser bitmap stands for `1 << BLOCK_SHIFT` entries of the finer one on each axis.
pub(crate) const BLOCK_SHIFT: u32 = 3;
pub(crate) const BLOCK: i64 = 1 << BLOCK_SHIFT;

/// One bit for each position in a box. Positions count from zero, and callers must keep them within
/// `size`.
#[derive(Clone, PartialEq)]
pub(crate) struct Bitmap<const D: usize> {
    pub size: [i64; D],
    pub stride: [i64; D],
    pub words: Vec<u64>,
}

impl<const D: usize> Bitmap<D> {
    /// Takes `words` as the first bits; the rest are clear.
    pub fn new(size: [i64; D], mut words: Vec<u64>) -> Self {
        let stride = std::array::from_fn(|axis| size[..axis].iter().product());
        words.resize((size.iter().product::<i64>() as usize).div_ceil(64), 0);
        words.shrink_to_fit();
        Self { size, stride, words }
    }

    #[inline(always)]
    pub fn index(&self, position: [i64; D]) -> i64 {
        (1..D).fold(position[0], |index, axis| index + position[axis] * self.stride[axis])
    }

    #[inline(always)]
    pub fn position(&self, index: i64) -> [i64; D] {
        // Indices fit 32 bits, in which division is quick.
        let (mut position, mut rest) = ([0; D], index as u32);
        for axis in (1..D).rev() {
            let stride = (self.stride[axis] as u32).max(1);
            (position[axis], rest) = ((rest / stride).into(), rest % stride);
        }
        position[0] = rest.into();
        position
    }

    /// How many steps through faces lead from one index to another.
    #[inline(always)]
    pub fn steps_between(&self, a: i64, b: i64) -> i64 {
        let (a, b) = (self.position(a), self.position(b));
        (0..D).map(|axis| (a[axis] - b[axis]).abs()).sum()
    }

    #[inline(always)]
    pub fn bit(&self, index: i64) -> bool {
        self.words[index as usize / 64] >> (index & 63) & 1 != 0
    }

    #[inline(always)]
    pub fn get(&self, position: [i64; D]) -> bool {
        self.bit(self.index(position))
    }

    /// Whether a bit is set at `index` plus the sum of any subset of the `offsets`.
    #[inline(always)]
    pub fn any_at_corners(&self, index: i64, offsets: [i64; D]) -> bool {
        let mut any = 0;
        for corner in 0..1 << D {
            let at = (0..D).fold(index, |at, axis| at + (corner >> axis & 1) * offsets[axis]);
            any |= self.words[at as usize / 64] >> (at & 63);
        }
        any & 1 != 0
    }

    pub fn set(&mut self, position: [i64; D], value: bool) {
        let index = self.index(position);
        let word = &mut self.words[index as usize / 64];
        *word = *word & !(1 << (index & 63)) | u64::from(value) << (index & 63);
    }

    /// The first set bit in the box from `low` to `high` inclusive. Each row is read a word at a
    /// time.
    #[inline(always)]
    pub fn find(&self, low: [i64; D], high: [i64; D]) -> Option<[i64; D]> {
        let mut row = low;
        loop {
            let start = self.index(row);
            if let Some(index) = self.find_in_run(start, start + high[0] - low[0]) {
                row[0] += index - start;
                return Some(row);
            }
            if !next_row(&mut row, low, high) {
                return None;
            }
        }
    }

    #[inline(always)]
    fn find_in_run(&self, mut index: i64, last: i64) -> Option<i64> {
        while index <= last {
            let wanted = u64::MAX >> (63 - (last - index)).max(0);
            let found = self.words[index as usize / 64] >> (index & 63) & wanted;
            if found != 0 {
                return Some(index + i64::from(found.trailing_zeros()));
            }
            index = (index | 63) + 1;
        }
        None
    }

    pub fn count_set(&self) -> i64 {
        self.words.iter().map(|word| i64::from(word.count_ones())).sum()
    }

    /// Whether any bit is set in one block.
    pub fn any_in_block(&self, block: [i64; D]) -> bool {
        let low = block.map(|k| k * BLOCK);
        let high = std::array::from_fn(|axis| (low[axis] + BLOCK).min(self.size[axis]) - 1);
        self.find(low, high).is_some()
    }

    /// One bit for each block, set where the block has any.
    pub fn summary(&self) -> Self {
        let mut summary = Self::new(self.size.map(|n| (n + BLOCK - 1) / BLOCK), Vec::new());
        let (mut row, high) = ([0; D], self.size.map(|n| n - 1));
        loop {
            let start = self.index(row);
            let mut block = row.map(|k| k / BLOCK);
            while let Some(index) = self.find_in_run(start + block[0] * BLOCK, start + high[0]) {
                block[0] = (index - start) / BLOCK;
                summary.set(block, true);
                block[0] += 1;
            }
            if !next_row(&mut row, [0; D], high) {
                return summary;
            }
        }
    }
}

/// Moves `row` on to the next one, counting through y and z like an odometer. Returns false after
/// the last row.
#[inline(always)]
fn next_row<const D: usize>(row: &mut [i64; D], low: [i64; D], high: [i64; D]) -> bool {
    for axis in 1..D {
        if row[axis] < high[axis] {
            row[axis] += 1;
            return true;
        }
        row[axis] = low[axis];
    }
    false
}
