//! What a cast meets, and how a body keeps to that surface.

use super::round::RoundHit;
use super::terrain::geometry::{Point, Rect, Segment, side};
use super::terrain::sweep::Part;
use crate::body::{nudge_size, part, position_touching};
use crate::domain::{between, flush, max, min};
use crate::exact::determinant;
use crate::vector::{magnitude, minus, moved, resized, with};
use crate::{Contact, Face, Surface};

/// A straight sweep of a body, as far as it gets.
#[derive(Clone, Copy)]
pub(crate) struct Cast<const D: usize> {
    pub from: [f64; D],
    pub target: [f64; D],
    /// It is safe to start from.
    pub reached: [f64; D],
    pub hit: Option<Hit<D>>,
}

impl<const D: usize> Cast<D> {
    #[inline(always)]
    pub fn clear(from: [f64; D], target: [f64; D]) -> Self {
        Self { from, target, reached: target, hit: None }
    }

    #[inline(always)]
    pub fn hits_floor(&self) -> bool {
        self.hit.as_ref().is_some_and(Hit::is_floor)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Hit<const D: usize> {
    pub t: f64,
    pub contact: Contact<D>,
    pub footing: Footing<D>,
}

/// What a body needs to keep to a surface.
#[derive(Clone, Copy)]
pub(crate) enum Footing<const D: usize> {
    /// A box or a point on the face of a cell, which is level or upright, as is all around it.
    Face,
    Edge(EdgeHit),
    Round(RoundHit<D>),
}

/// A part of a body against an edge in the plane.
#[derive(Clone, Copy)]
pub(crate) struct EdgeHit {
    /// If the normal is slanted, the part is on the left.
    pub ends: Segment,
    pub normal: Point,
    pub part: Part,
    /// A point may rest on a polygon, but not on a line.
    pub may_touch: bool,
}

impl<const D: usize> Hit<D> {
    #[inline(always)]
    pub fn is_floor(&self) -> bool {
        self.contact.surface == Surface::Floor
    }

    /// The corner that was met, if one of the two is round and it was no flat side.
    pub fn corner(&self) -> Option<[f64; D]> {
        if let Footing::Round(round) = &self.footing { round.corner } else { None }
    }

    /// Where a floor takes a body that heads sideways from `from` to `goal`, and whether it still
    /// carries it there. If not, that is at or just past its end. Among cells all floors are level, so
    /// there is nothing to follow.
    pub fn follow(&self, [from, goal]: [[f64; D]; 2], stance: &Stance) -> Option<([f64; D], bool)> {
        let edge = match &self.footing {
            Footing::Face => return None,
            Footing::Edge(edge) => edge,
            Footing::Round(round) => {
                return Some(round.follow(self.contact.normal, [from, goal], stance));
            }
        };
        let sideways = usize::from(stance.up.axis() == 0);
        let (start, way) = (from[sideways], goal[sideways] - from[sideways]);
        let carried = max((edge.end(stance.up, way.signum()) - start) * way.signum(), 0.0);
        let past_end = flush(start + (carried + stance.nudge).copysign(way));
        let aim = self.beside(from, sideways, between(past_end, start, goal[sideways]), stance);
        Some((aim, way == 0.0 || way.abs() + stance.nudge < carried))
    }

    /// The position on a floor, or on its extension, that has another `coordinate` on an `axis`.
    pub fn beside(
        &self,
        from: [f64; D],
        axis: usize,
        coordinate: f64,
        stance: &Stance,
    ) -> [f64; D] {
        match &self.footing {
            Footing::Face => with(from, axis, coordinate),
            Footing::Edge(edge) => resized(edge.on_floor(resized(from), coordinate, stance)),
            Footing::Round(round) => {
                round.on_floor(self.contact.normal, with(from, axis, coordinate), stance)
            }
        }
    }

    /// Moves a target that is meant to lie on a slanted surface until it is certainly not behind
    /// it. A cast that was aimed behind it by rounding would be stopped at once, again and again.
    pub fn clear_of(&self, target: [f64; D], tolerance: f64) -> [f64; D] {
        match &self.footing {
            Footing::Edge(edge) => resized(edge.clear_of(resized(target), edge.normal, tolerance)),
            Footing::Round(round) if self.contact.is_slanted() => {
                round.clear_of(self.contact.normal, target)
            }
            _ => target,
        }
    }
}

/// How a body stands on floors.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    pub up: Face,
    /// The gap that it keeps under itself.
    pub gap: f64,
    /// How far beyond its ends a slope still counts.
    pub overrun: f64,
    pub tolerance: f64,
    /// A few roundings of the largest coordinate.
    pub nudge: f64,
}

impl EdgeHit {
    /// The body's sideways coordinate at which this floor stops carrying it.
    fn end(&self, up: Face, direction: f64) -> f64 {
        let ([a, b], sideways) = (self.ends, 1 - up.axis());
        let forward = with([0.0; 2], sideways, direction);
        let far_end = Rect::around(&self.ends).corner_against(forward.map(|x| -x));
        if self.normal[sideways] != 0.0 {
            return far_end[sideways] - self.part.0.corner_against(self.normal)[sideways];
        }
        // The box's bottom lies on a level edge, or on the top of a slanted one.
        let rise = (b[up.axis()] - a[up.axis()]) * up.sign() as f64;
        let end = match rise {
            0.0 => far_end,
            ..0.0 => a,
            _ => b,
        };
        end[sideways] - self.part.0.corner_against(forward)[sideways]
    }

    /// The position on this floor at the sideways coordinate `x`. It follows from `x` and not from the
    /// way there, so that no error builds up.
    #[inline(always)]
    pub fn on_floor(&self, from: Point, x: f64, stance: &Stance) -> Point {
        let (up, vertical) = (stance.up, stance.up.axis());
        if self.normal[1 - vertical] != 0.0 {
            return self.on_slope(x, stance);
        }
        let top = Rect::around(&self.ends).corner_against(self.normal.map(|x| -x))[vertical];
        let foot = self.part.0.corner_against(self.normal)[vertical];
        let stays = stance.gap > 0.0 || part(from[vertical], foot) == top;
        let y = if stays { from[vertical] } else { position_touching(top, foot, -up.sign()) };
        with([x; 2], vertical, y)
    }

    #[inline(always)]
    fn on_slope(&self, x: f64, stance: &Stance) -> Point {
        let (vertical, sideways) = (stance.up.axis(), 1 - stance.up.axis());
        let ([a, b], corner) = (self.ends, self.part.0.corner_against(self.normal));
        let (across, along) = (part(x, corner[sideways]), minus(b, a));
        let mut height = a[vertical] + (across - a[sideways]) / along[sideways] * along[vertical];
        if along[vertical].abs() * f64::EPSILON > stance.nudge {
            // The ends are so far off that their rounding would show.
            let [run, rise] = [sideways, vertical].map(|axis| (b[axis], a[axis]));
            let error = determinant(run, (height, a[vertical]), rise, (across, a[sideways]));
            height -= error / along[sideways];
        }
        // Just past the end of a floor that is all but upright, its line may be anywhere.
        let (lowest, highest) = (min(a[vertical], b[vertical]), max(a[vertical], b[vertical]));
        height = between(height, lowest - stance.overrun, highest + stance.overrun);

        let y = flush(height - corner[vertical] + stance.gap * stance.up.sign() as f64);
        self.clear_of(with([x; 2], vertical, y), stance.up.normal(), stance.tolerance)
    }

    #[inline(always)]
    fn clear_of(&self, target: Point, outward: Point, tolerance: f64) -> Point {
        let least = i8::from(!self.may_touch);
        let corner = self.part.0.corner_against(self.normal);
        let (mut clear, mut distance) = (target, nudge_size(magnitude(target), magnitude(corner)));
        while side(&self.ends, self.part.at(clear).corner_against(self.normal)) < least
            && distance < tolerance
        {
            clear = moved(target, outward, distance);
            distance *= 2.0;
        }
        clear
    }
}
