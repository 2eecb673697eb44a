//! A body at or near one obstacle: the way from the obstacle to it, and where it would rest on it.
//!
//! All of this is rounded. It aims a body, and decides no collision.

use std::array::from_fn;

use super::obstacle::around;
use super::travel::{Line, is_clear};
use super::{MARGIN, Obstacle, Round};
use crate::body::{nudge_size, part};
use crate::domain::{flush, max, min};
use crate::vector::{dot, length, minus, moved, resized, with};
use crate::world::Area;
use crate::world::terrain::geometry::Segment;

#[derive(Clone, Copy)]
pub(super) struct Touch<const D: usize> {
    /// The unit vector from the obstacle to the body.
    pub normal: [f64; D],
    /// The distance between the two. It is negative if they overlap.
    pub clearance: f64,
    /// The nearest position that rests on the obstacle: touching a side along an axis, or the
    /// `margin` away from anything else.
    pub rest: [f64; D],
    pub margin: f64,
    pub feature: Feature<D>,
}

/// The part of an obstacle that is nearest to a body.
#[derive(Clone, Copy)]
pub(super) enum Feature<const D: usize> {
    /// A flat side, with a box around the positions that rest on it. If the body is within rounding
    /// of a side's plane, that is the feature even `past_end`. So a seam has no corner.
    Side { span: Area<D>, past_end: bool },
    /// A vertex, or in 3D a point of a block's edge.
    Corner([f64; D]),
}

impl<const D: usize> Round<D> {
    #[inline(never)]
    pub(super) fn touch(&self, obstacle: &Obstacle<D>, position: [f64; D]) -> Touch<D> {
        let margin = MARGIN * (self.size_at(position) + obstacle.radius);
        let pair = Pair { body: self, obstacle, position, core: self.at(position), margin };
        match obstacle.slanted() {
            Some(ends) => pair.with_edge(ends),
            None => pair.with_block(&obstacle.core),
        }
    }

    /// The coordinate at which the body touches a block's side that looks along an axis by `sign`.
    pub(super) fn against_side(&self, block: &Area<D>, radius: f64, axis: usize, sign: f64) -> f64 {
        let (line, offset) = self.side_and_offset(block, axis, sign);
        let reach = self.radius + radius;
        let mut coordinate = flush(line + sign * reach - offset);
        while !self.is_off_side(block, radius, axis, sign, coordinate) {
            let largest = max(max(coordinate.abs(), line.abs()), reach);
            coordinate = flush(coordinate + sign * nudge_size(largest, offset));
        }
        coordinate + 0.0
    }

    #[inline(always)]
    fn is_off_side(&self, block: &Area<D>, radius: f64, axis: usize, sign: f64, at: f64) -> bool {
        let (line, offset) = self.side_and_offset(block, axis, sign);
        is_clear(sign * part(at, offset), sign * line, [self.radius, radius])
    }

    #[inline(always)]
    fn side_and_offset(&self, block: &Area<D>, axis: usize, sign: f64) -> (f64, f64) {
        let is_upper = usize::from(sign > 0.0);
        (block[is_upper][axis], self.core[1 - is_upper][axis])
    }

    /// The offset of the core's corner that faces a surface.
    #[inline(always)]
    pub fn corner_against(&self, normal: [f64; D]) -> [f64; D] {
        from_fn(|axis| self.core[usize::from(normal[axis] < 0.0)][axis])
    }
}

struct Pair<'a, const D: usize> {
    body: &'a Round<D>,
    obstacle: &'a Obstacle<D>,
    position: [f64; D],
    core: Area<D>,
    margin: f64,
}

impl<const D: usize> Pair<'_, D> {
    /// The shortest vector from a block to the core.
    #[inline(always)]
    fn away_from(&self, [low, high]: &Area<D>) -> [f64; D] {
        from_fn(|axis| {
            max(self.core[0][axis] - high[axis], 0.0) + min(self.core[1][axis] - low[axis], 0.0)
        })
    }

    #[inline(always)]
    fn radius(&self) -> f64 {
        self.body.radius + self.obstacle.radius
    }

    #[inline(always)]
    fn slanted(&self, normal: [f64; D], distance: f64, feature: Feature<D>) -> Touch<D> {
        let (clearance, margin) = (distance - self.radius(), self.margin);
        let rest = moved(self.position, normal, margin - clearance);
        Touch { normal, clearance, rest, margin, feature }
    }

    #[inline(never)]
    fn with_block(&self, block: &Area<D>) -> Touch<D> {
        let Self { body, position, margin, .. } = *self;
        let away = self.away_from(block);
        let distance = length(away);
        let longer = |best: usize, axis: usize| {
            if away[axis].abs() > away[best].abs() { axis } else { best }
        };
        let axis = (1..D).fold(0, longer);
        if distance - away[axis].abs() > margin {
            // A ball that is a rounding past the end of a voxel's edge is still on that edge.
            let away = away.map(|gap| if gap.abs() > margin { gap } else { 0.0 });
            let corner = from_fn(|axis| match away[axis] {
                0.0 => max(block[0][axis], self.core[0][axis]),
                gap => block[usize::from(gap > 0.0)][axis],
            });
            let size = length(away);
            return self.slanted(away.map(|gap| gap / size), distance, Feature::Corner(corner));
        }
        let (sign, radius) = (1f64.copysign(away[axis]), self.obstacle.radius);
        let mut touching = body.against_side(block, radius, axis, sign);
        // Several positions may round to the same place. A body that is at one of them stays.
        if (touching - position[axis]) * sign > 0.0
            && body.is_off_side(block, radius, axis, sign, position[axis])
        {
            touching = position[axis];
        }
        let span = [minus(block[0], body.core[1]), minus(block[1], body.core[0])];
        Touch {
            normal: with([0.0; D], axis, sign),
            clearance: distance - self.radius(),
            rest: with(position, axis, touching),
            margin,
            feature: Feature::Side { span, past_end: with(away, axis, 0.0) != [0.0; D] },
        }
    }

    fn with_edge(&self, ends: Segment) -> Touch<D> {
        let line = Line::new(ends, self.body.size_at(self.position));
        let first = self.away_from(&[resized(ends[0]); 2]);
        let last = self.away_from(&[resized(ends[1]); 2]);
        let is_first = dot(first, first) <= dot(last, last);
        let (vertex, away) = if is_first { (ends[0], first) } else { (ends[1], last) };
        let left: [f64; D] = resized(line.normal());

        // The nearest of the core's ends that are beside the edge, unless a vertex is nearer.
        let (mut height, mut distance, mut past_end) = (dot(away, left), length(away), true);
        for &end in &self.core {
            let above = line.height(resized(end));
            if above.abs() <= distance && line.is_beside(resized(end)) {
                (height, distance, past_end) = (above, above.abs(), false);
            }
        }
        if distance - height.abs() > self.margin {
            return self.with_block(&[resized(vertex); 2]);
        }
        let normal = left.map(|x| x * height.signum());
        let shift = moved(self.body.corner_against(normal), normal, -self.radius());
        let span = around(minus(resized(ends[0]), shift), minus(resized(ends[1]), shift));
        self.slanted(normal, height.abs(), Feature::Side { span, past_end })
    }
}
