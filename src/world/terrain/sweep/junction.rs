//! The edges through one point, and whether a path can get past them.
//!
//! Each edge leaves the point as one or two rays, and the rays cut the space around it into wedges.
//! A point needs a gap of some width, so think of it as moving just to the left of its path, or
//! just to the right. A ray on one side closes that side, and a ray straight ahead keeps the two
//! sides apart:
//!
//! ```text
//!        ╲ ╱                ╲ ╱
//!   ──────•─────▶      ──────•  ─ ─ ▶      ──────•━━━━━▶
//!                           ╱ ╲                  ┃▓▓▓▓▓▓
//!    grazes: the         a pinch: both        goes on, but only
//!    right is open       sides are closed     on the left
//! ```

use super::{Impact, Part};
use crate::terrain::geometry::{
    Point, Rect, Segment, Sign, Spot, Time, heading, lies_on, side, turn,
};
use crate::terrain::scene::{Edge, EdgeKind, Owner, Scene};
use crate::terrain::store::SweptArea;

/// The sides of its path that a point can be on, one bit each.
pub(crate) type Sides = u8;
pub(super) const LEFT: Sides = 1;
pub(super) const RIGHT: Sides = 2;
pub(super) const BOTH: Sides = LEFT | RIGHT;

/// The side that a result of [`side`] or [`turn`] stands for. 0 gives neither.
pub(super) fn side_bit(hand: Sign) -> Sides {
    [RIGHT, 0, LEFT][(hand + 1) as usize]
}

pub(crate) struct Junction {
    at: Point,
    edges: Vec<Edge>,
}

impl Junction {
    pub fn at(scene: &Scene, at: Point) -> Self {
        let mut edges = Vec::new();
        scene.edges_near(&SweptArea::over(Rect::at(at)), &mut |edge| {
            if lies_on(&edge.ends, at) {
                edges.push(*edge);
            }
        });
        Self { at, edges }
    }

    pub fn is_bare(&self) -> bool {
        self.edges.is_empty()
    }

    /// Each ray, as its edge and the end of it that the ray leads to.
    pub(super) fn rays(&self) -> impl Iterator<Item = (&Edge, Point)> {
        let ray = |index: usize| (&self.edges[index / 2], self.edges[index / 2].ends[index % 2]);
        (0..2 * self.edges.len()).map(ray).filter(|(_, end)| *end != self.at)
    }

    /// A spot in each wedge, or in some more than once, with the end of the ray that it lies beside.
    fn wedges(&self) -> impl Iterator<Item = (Point, Spot)> {
        let walls = self.rays().filter(|(edge, _)| edge.one_way().is_none());
        walls.map(|(_, end)| (end, Spot::new(self.at, [self.at, end], 1)))
    }

    /// A solid that holds the point, if no open space touches it.
    pub fn buried_in(&self, scene: &Scene) -> Option<Owner> {
        let owner = scene.solid_at(&Spot::above(self.at))?;
        self.wedges().all(|(_, spot)| scene.solid_at(&spot).is_some()).then_some(owner)
    }

    /// The solids that hold the point or its surroundings.
    pub fn solids(&self, scene: &Scene, visit: &mut dyn FnMut(Owner) -> bool) {
        scene.solids_at(&Spot::above(self.at), visit);
        self.wedges().for_each(|(_, spot)| scene.solids_at(&spot, visit));
    }

    /// Whether a sweep from here could start on both sides of a wall: on a line, or on a pinch.
    pub fn is_divided(&self, scene: &Scene) -> bool {
        if self.edges.iter().any(|edge| edge.kind == EdgeKind::Line) {
            return true;
        }
        // A polygon has at least two rays here, and two rays leave one wedge outside it.
        if self.wedges().count() <= 2 && self.edges.len() <= 1 {
            return false;
        }
        let mut open = self.wedges().filter(|(_, spot)| scene.solid_at(spot).is_none());
        let Some((first, _)) = open.next() else { return false };
        let ray = [self.at, first];
        open.any(|(end, _)| side(&ray, end) != 0 || heading(&[self.at, end]) != heading(&ray))
    }

    /// The sides on which a point that arrives on `sides` can go on, or the edge that stops it.
    pub(super) fn pass(&self, path: &Segment, sides: Sides, first: usize) -> Result<Sides, Edge> {
        let sides = self.in_front(path, sides);
        // On each side, the ray that the point meets first is the one that leans farthest back.
        let (mut closing, mut is_parted): ([Option<(&Edge, Point)>; 2], _) = ([None; 2], false);
        for (edge, end) in self.rays() {
            let hand = side(path, end);
            if edge.one_way().is_some() && side(&edge.ends, path[1]) >= 0 {
                continue;
            } else if hand == 0 {
                is_parted |= heading(&[self.at, end]) == heading(path);
            } else if sides & side_bit(hand) != 0 {
                let known = &mut closing[usize::from(hand < 0)];
                if known.is_none_or(|(_, known)| side(&[self.at, known], end) == hand) {
                    *known = Some((edge, end));
                }
            }
        }
        let closed =
            Sides::from(closing[0].is_some()) * LEFT + Sides::from(closing[1].is_some()) * RIGHT;
        let mut walls = closing.into_iter().flatten().map(|(edge, _)| *edge);
        match preferred(&mut walls, path, first) {
            Some(edge) if closed == sides => Err(edge),
            _ if is_parted => Ok(sides & !closed),
            _ => Ok(BOTH),
        }
    }

    /// A point on a one-way edge counts as in front of it, so it keeps to the side that the edge
    /// looks to, if it can. Otherwise it could slide down a platform and out under the next one.
    fn in_front(&self, path: &Segment, sides: Sides) -> Sides {
        self.edges.iter().fold(sides, |sides, edge| match edge.one_way() {
            Some(way) if side(&edge.ends, path[1]) <= 0 => {
                let front = side_bit(turn(path, &[[0.0; 2], way.normal()]));
                if sides & front != 0 { front } else { sides }
            }
            _ => sides,
        })
    }

    /// The same as [`Self::pass`] at a path's start, where the point is in every open wedge.
    pub(super) fn leave(&self, scene: &Scene, path: &Segment, first: usize) -> Result<Sides, Edge> {
        if self.is_bare() {
            return Ok(BOTH);
        }
        let is_open = |way: Segment, hand| scene.solid_at(&Spot::new(self.at, way, hand)).is_none();
        let open = Sides::from(is_open(*path, 1)) * LEFT + Sides::from(is_open(*path, -1)) * RIGHT;

        // A platform holds the point only if there is room on top. A block may be standing there.
        let has_room = |edge: &&Edge| {
            let outward = edge.one_way().map(|way| [[0.0; 2], way.normal()]);
            outward.is_some_and(|way| is_open(way, 1) || is_open(way, -1))
        };
        let platforms =
            Self { at: self.at, edges: self.edges.iter().filter(has_room).copied().collect() };
        let platform = platforms.pass(path, BOTH, first).err();
        if platform.is_none() && platforms.in_front(path, BOTH) & open != 0 {
            return Ok(open);
        }

        // An exposed ray has an open wedge on one side, and it stops a path that turns to the other.
        let mut walls = (self.rays().filter(|(edge, _)| edge.one_way().is_none()))
            .filter(|&(_, end)| {
                let hand = side(&[self.at, end], path[1]);
                hand != 0 && is_open([self.at, end], -hand)
            })
            .map(|(edge, _)| *edge)
            .chain(platform);
        preferred(&mut walls, path, first).map_or(Ok(open), Err)
    }
}

/// The wall whose normal is nearest to the axis `first`, turned so that its left faces the point.
fn preferred(walls: &mut dyn Iterator<Item = Edge>, path: &Segment, first: usize) -> Option<Edge> {
    let closeness =
        |edge| Impact::on_edge(Time::START, edge, Part(Rect::EMPTY)).closeness_to(first);
    let wall =
        walls.reduce(|best, edge| if closeness(edge) > closeness(best) { edge } else { best })?;
    Some(if side(&wall.ends, path[1]) > 0 { wall.reversed() } else { wall })
}
