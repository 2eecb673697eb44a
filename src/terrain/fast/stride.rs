//! The move that makes up most frames of a platformer: a box goes a short way through open air, or
//! along unbroken ground with at most one bend.
//!
//! The general code gets there by a chain of sweeps. Here the ground has one height for each x, so
//! the box is put straight on it, and that position is checked exactly.

use super::ground::{Ground, Support};
use crate::body::position_touching;
use crate::domain::{checked, checked_length, flush, max, min};
use crate::tally::Shortcut;
use crate::terrain::geometry::{Point, Rect, magnitude};
use crate::terrain::moving::Precision;
use crate::terrain::sweep::Part;
use crate::terrain::{Move, MoveOptions, Terrain};
use crate::{Body, Face};

/// Returns `None` for any other kind of move, and for any input that may be invalid.
#[inline]
pub(in crate::terrain) fn stride(
    terrain: &Terrain,
    body: Body<'_, 2>,
    [from, to]: [Point; 2],
    options: &MoveOptions,
) -> Option<Move> {
    let (Body::Box { min: low, max: high }, Some(up @ (Face::NegY | Face::PosY))) =
        (body, options.up)
    else {
        return None;
    };
    let valid = |point| checked("", point, &terrain.limit).ok();
    let (from, to, extent) =
        (valid(from)?, valid(to)?, Rect { low: valid(low)?, high: valid(high)? });
    let length = |length| checked_length("", length).ok();
    let (snap, recover, _) =
        (length(options.snap)?, length(options.recover)?, length(options.step_height)?);
    let has_size = extent.low[0] < extent.high[0] && extent.low[1] < extent.high[1];
    if !has_size || options.skin != 0.0 || !(45.0..=90.0).contains(&options.max_slope) {
        return None;
    }

    let precision = Precision::of(terrain, &Rect::around(&[from, to]), &extent);
    let part = Part(extent);
    let (start, end) = (part.at(from), part.at(to));
    let swept = start.union(&end);
    // Ground of up to 45° lifts the box by no more than it goes sideways, and falls away under the
    // box by no more than its width.
    let (across, down) = ((to[0] - from[0]).abs(), -up.sign() as f64);
    let below = max(max(snap, recover), across) + swept.high[0] - swept.low[0];
    let mut area = swept.grown([0.0, 1.25 * across + 64.0 * precision.tolerance]);
    *if up == Face::NegY { &mut area.high[1] } else { &mut area.low[1] } += down * below;
    let farthest = max(magnitude(from), area.magnitude()) + 2.0 * across;
    if farthest >= min(terrain.limit[0], terrain.limit[1]) {
        return None;
    }

    let tiles = terrain.only_tiles_in(&area)?;
    let mut ground = Ground::new(up);
    ground.survey(tiles, &area, options.filter, precision.tolerance)?;
    let stride = Stride { ground: &ground, part, from, to, start, end, snap, recover, precision };
    let moved = if ground.columns == 0 { stride.in_the_air() } else { stride.go(terrain)? };
    Shortcut::Stride.count_if(true);
    Some(moved)
}

struct Stride<'a> {
    ground: &'a Ground,
    part: Part,
    from: Point,
    to: Point,
    /// The box at `from` and at `to`.
    start: Rect,
    end: Rect,
    snap: f64,
    recover: f64,
    precision: Precision,
}

impl Stride<'_> {
    #[inline(always)]
    fn in_the_air(&self) -> Move {
        let (position, contacts) = (self.to, Vec::new());
        Move { position, contacts, blocked: [false; 2], grounded: false, inside: false }
    }

    #[inline(always)]
    fn go(&self, terrain: &Terrain) -> Option<Move> {
        let (ground, tolerance) = (self.ground, self.precision.tolerance);
        if !ground.is_below(&self.start) || self.has_corner_at_a_seam() {
            return None;
        }
        let first = ground.support(&self.start, tolerance)?;
        let last = ground.support(&self.end, tolerance)?;
        let start_gap = first.depth - ground.bottom(&self.start);
        let end_gap = last.depth - ground.bottom(&self.end);

        // A gap is off by far less than the tolerance, so only a narrow one needs the exact test.
        let ends_in_ground =
            if end_gap.abs() > tolerance { end_gap < 0.0 } else { !ground.is_below(&self.end) };
        let has_one_support =
            ground.is_level || (first.column, first.slope) == (last.column, last.slope);
        let meets_first =
            if has_one_support { ends_in_ground } else { self.presses_on(&first, start_gap)? };
        let snaps = self.snap > 0.0
            && self.fall() >= 0.0
            && start_gap < self.recover + tolerance
            && end_gap < self.snap + tolerance;
        if !(meets_first || ends_in_ground || snaps) {
            return Some(self.in_the_air());
        }

        // Two supports in one straight line are one contact.
        let drop = |on: &Support| if on.slope == 0.0 { 0.0 } else { ground.drop(on.column) };
        let bends = (drop(&first) - drop(&last)).abs() > tolerance;
        let position = self.resting_on(&last)?;
        let mut contacts = Vec::with_capacity(2);
        for (support, is_met) in [(&first, meets_first), (&last, bends || !meets_first)] {
            if is_met {
                contacts.push(ground.contact(terrain, support));
            }
        }
        Some(Move { position, contacts, blocked: [false, true], grounded: true, inside: false })
    }

    /// How far down the box is asked to go.
    #[inline(always)]
    fn fall(&self) -> f64 {
        (self.to[1] - self.from[1]) * self.ground.down
    }

    /// Whether it may be unclear which of two columns a corner is in, where that matters.
    #[inline(always)]
    fn has_corner_at_a_seam(&self) -> bool {
        let corners = [self.start.low[0], self.start.high[0], self.end.low[0], self.end.high[0]];
        let is_near =
            |[x, _]: &Point| corners.iter().any(|at| (at - x).abs() <= self.precision.tolerance);
        !self.ground.is_level && self.ground.seams().iter().any(is_near)
    }

    /// For a box that ends over another support, whether it first presses on the one that it stands
    /// on. Returns `None` if it does not stand there, or if a third may carry it on the way.
    #[inline(always)]
    fn presses_on(&self, first: &Support, gap: f64) -> Option<bool> {
        let (Self { start, end, .. }, &[[seam, _]]) = (self, self.ground.seams()) else {
            return None;
        };
        let passes = |a: f64, b: f64| (a < seam) != (b < seam);
        let both_pass = passes(start.low[0], end.low[0]) && passes(start.high[0], end.high[0]);
        let (fall, tolerance) = (self.fall(), self.precision.tolerance);
        let inward = fall - first.slope * (self.to[0] - self.from[0]);
        let is_parallel = inward.abs() <= tolerance && fall != 0.0;
        let stands = gap <= tolerance / 16.0 && fall >= 0.0;
        (stands && !both_pass && !is_parallel).then_some(inward > 0.0)
    }

    /// The position on a support: flush if it is level, and else less than a hair above it.
    #[inline(always)]
    fn resting_on(&self, support: &Support) -> Option<Point> {
        let (ground, x) = (self.ground, self.to[0]);
        let foot = if ground.down > 0.0 { self.part.0.high[1] } else { self.part.0.low[1] };
        let most = if support.slope == 0.0 { 0.0 } else { self.precision.hair };
        // A body that is there already stays exactly where it is, so it does not creep.
        let unmoved = Rect {
            low: [self.end.low[0], self.start.low[1]],
            high: [self.end.high[0], self.start.high[1]],
        };
        if support.depth - ground.bottom(&unmoved) <= most && ground.is_below(&unmoved) {
            return Some([x, self.from[1]]);
        }
        let line = flush((support.depth - most / 2.0) * ground.down);
        let position = [x, position_touching(line, foot, ground.down as i64)];
        ground.is_below(&self.part.at(position)).then_some(position)
    }
}
