//! The search for a route on a grid, in 2D or 3D.
//!
//! What a body overlaps changes only where one of its parts crosses a grid line. Those places cut
//! the room into blocks, and a block is free or solid as a whole. So it is enough to flood the
//! blocks, from the middle of one to the middle of the next.

use std::array::from_fn;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{MOST_SWEEPS, Route, Search};
use crate::judge::walls::{GaveUp, Passage};
use crate::measure::Rect;

type Block<const D: usize> = [usize; D];

/// The tile size, and where grid line 0 lies.
type Lines<const D: usize> = [[f64; D]; 2];

/// The rising coordinates at which an area is cut on each axis, its own ends included.
struct Cuts<const D: usize>([Vec<f64>; D]);

impl<const D: usize> Cuts<D> {
    fn new(area: Rect<D>, offsets: &[[f64; D]], lines: Lines<D>) -> Result<Self, GaveUp> {
        let [tile_size, origin] = lines;
        let mut cuts: [Vec<f64>; D] = from_fn(|axis| vec![area.low[axis], area.high[axis]]);
        for (axis, found) in cuts.iter_mut().enumerate() {
            let (low, high, size) = (area.low[axis], area.high[axis], tile_size[axis]);
            for offset in offsets.iter().map(|offset| offset[axis] - origin[axis]) {
                let [first, last] = [low, high].map(|end| ((end + offset) / size).floor());
                if found.len() as f64 + (last - first) > MOST_SWEEPS as f64 {
                    return Err(GaveUp);
                }
                let flush =
                    (first as i64..=last as i64 + 1).map(|line| line as f64 * size - offset);
                found.extend(flush.filter(|x| (low..high).contains(x)));
            }
            found.sort_unstable_by(f64::total_cmp);
            found.dedup();
        }
        Ok(Self(cuts))
    }

    fn middle(&self, block: Block<D>) -> [f64; D] {
        from_fn(|axis| self.0[axis][block[axis]].midpoint(self.0[axis][block[axis] + 1]))
    }

    /// The blocks within `blur` of a point.
    fn near(&self, point: [f64; D], blur: f64) -> [RangeInclusive<usize>; D] {
        from_fn(|axis| {
            let inner = &self.0[axis][1..self.0[axis].len() - 1];
            let [first, last] =
                [-blur, blur].map(|by| inner.partition_point(|&x| x < point[axis] + by));
            first..=last
        })
    }

    fn neighbours(&self, block: Block<D>) -> impl Iterator<Item = Block<D>> {
        (0..2 * D).filter_map(move |side| {
            let (axis, mut next) = (side / 2, block);
            next[axis] = block[axis].checked_add_signed([-1, 1][side % 2])?;
            (next[axis] + 1 < self.0[axis].len()).then_some(next)
        })
    }
}

fn blocks_in<const D: usize>(spans: [RangeInclusive<usize>; D]) -> impl Iterator<Item = Block<D>> {
    let counts = spans.clone().map(Iterator::count);
    (0..counts.iter().fold(1, |all: usize, &count| all.saturating_mul(count))).map(
        move |mut index| {
            from_fn(|axis| {
                let within = index % counts[axis];
                index /= counts[axis];
                spans[axis].start() + within
            })
        },
    )
}

/// Whether the body fits anywhere that rounds to `point`.
fn fits_near<const D: usize>(
    search: &mut Search<D>,
    point: [f64; D],
    lines: Lines<D>,
) -> Result<bool, GaveUp> {
    if search.is_free(point)? {
        return Ok(true);
    }
    let cuts = Cuts::new(Rect::around([point]).grown(search.blur), search.mover.offsets(), lines)?;
    for block in blocks_in(cuts.near(point, search.blur)) {
        if search.is_free(cuts.middle(block))? {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn judge<const D: usize>(search: &mut Search<D>, lines: Lines<D>) -> Result<Route, GaveUp> {
    if !fits_near(search, search.end, lines)? {
        return Ok(Route::EndsInside);
    }
    // The frame that led into the wall has the mark. Any way out of it is fair.
    if !fits_near(search, search.start, lines)? {
        return Ok(Route::Open);
    }
    let cuts = Cuts::new(search.room, search.mover.offsets(), lines)?;
    let goal = cuts.near(search.end, search.blur);
    let mut open = Vec::new();
    for block in blocks_in(cuts.near(search.start, search.blur)) {
        if search.is_free(cuts.middle(block))? {
            open.push(block);
        }
    }
    let mut seen: BTreeSet<Block<D>> = open.iter().copied().collect();
    while let Some(block) = open.pop() {
        if (0..D).all(|axis| goal[axis].contains(&block[axis])) {
            return Ok(Route::Open);
        }
        let known = open.len();
        for next in cuts.neighbours(block) {
            if !seen.contains(&next)
                && search.sweep(cuts.middle(block), cuts.middle(next))? == Passage::Clear
            {
                seen.insert(next);
                open.push(next);
            }
        }
        // The block nearest to the goal comes next, so open space is crossed and not filled.
        let away = |block: &Block<D>| {
            (0..D).map(|axis| block[axis].abs_diff(*goal[axis].start())).sum::<usize>()
        };
        open[known..].sort_unstable_by_key(|block| usize::MAX - away(block));
    }
    Ok(Route::Closed)
}
