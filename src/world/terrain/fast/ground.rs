//! The ground under a box, where it is one unbroken floor of a few edges, called pieces.
//!
//! A box on such ground rests on one of three things:
//!
//! ```text
//!   ╲┌───┐                 ┌───┐                 ┌───┐╱
//!    │   │                 │   │                 │   │
//!    •───┘                 └─•─┘                 └───•
//!     ╲                     ╱ ╲                     ╱
//!   its left corner       its bottom, on a      its right corner
//!   on a slope            peak or a level edge  on a slope
//! ```
//!
//! *Depth* is the y coordinate, counted against `up`.

use crate::domain::{max, min};
use crate::mover::Request;
use crate::terrain::geometry::{Point, Rect, Segment, Spot, Time, left_normal, magnitude, side};
use crate::terrain::scene::{Edge, EdgeKind, Owner, Scene};
use crate::terrain::store::{SweptArea, Tiles, Top};
use crate::terrain::sweep::{Impact, Part};
use crate::world::area_along;
use crate::{Face, Filter};

pub(super) const MOST_PIECES: usize = 4;
const MOST_ROWS: i64 = 16;
const MOST_EDGES: usize = 24;
/// The most that a piece may rise for each unit across. It is a little over the usual `max_slope`.
const STEEPEST: f64 = 1.25;

/// All that a short move over such ground can touch, if that is well within the domain.
#[inline(always)]
pub(super) fn area_to_survey(request: &Request<2>) -> Option<Rect> {
    let Request { extent, from, to, up, tolerance, domain, .. } = *request;
    // The ground can lift the body as it goes sideways, and can fall away under all of its width.
    let margin = request.most_slack() + 64.0 * tolerance;
    let (lift, drop) =
        (STEEPEST * (to[0] - from[0]).abs(), STEEPEST * (extent[1][0] - extent[0][0]));
    let [mut low, mut high] = area_along(extent, [from, to], [margin, lift + margin]);
    if up == Face::NegY {
        high[1] += drop;
    } else {
        low[1] -= drop;
    }
    let area = Rect { low, high };
    (magnitude(from) + area.magnitude() < min(domain.limit[0], domain.limit[1])).then_some(area)
}

pub(super) struct Ground {
    /// These three are the request's.
    up: Face,
    steepest: f64,
    tolerance: f64,
    /// Depth is y times this.
    down: f64,
    /// 0 if there is only open air.
    pub pieces: usize,
    pub is_level: bool,
    /// The x and depth of the pieces' ends, from left to right.
    joints: [Point; MOST_PIECES + 1],
    owners: [Owner; MOST_PIECES],
}

/// What a box rests on, if it is let down onto the ground.
#[derive(Clone, Copy)]
pub(super) struct Support {
    pub piece: usize,
    pub is_slanted: bool,
    /// The depth of the box's bottom.
    pub depth: f64,
}

impl Ground {
    /// Open air, until a survey finds more. `up` must be -y or +y.
    #[inline(always)]
    pub fn new(&Request { up, steepest, tolerance, .. }: &Request<2>) -> Self {
        let (joints, owners) = ([[0.0; 2]; MOST_PIECES + 1], [Owner::Free(0); MOST_PIECES]);
        Self {
            up,
            steepest,
            tolerance,
            down: -up.sign() as f64,
            pieces: 0,
            is_level: true,
            joints,
            owners,
        }
    }

    /// Reads the ground in an area from the top of each column of tiles. It fails if that is broken,
    /// too steep, or under something.
    #[inline(always)]
    pub fn survey_tiles(&mut self, tiles: &Tiles, area: &Rect, filter: Filter) -> Option<()> {
        let ([low, high], up) = (tiles.cells_touching(area), self.up);
        let (width, height) = (high[0] - low[0] + 1, high[1] - low[1] + 1);
        if width > MOST_PIECES as i64 || height > MOST_ROWS {
            return None;
        }
        let (top_row, step) = if up == Face::NegY { (low[1], 1) } else { (high[1], -1) };
        for x in low[0]..high[0] + 1 {
            for cell in (0..height).map(|row| [x, top_row + row * step]) {
                match tiles.top_of(cell, up, filter) {
                    Top::Open => continue,
                    Top::Uneven => return None,
                    Top::Straight(edge) => self.extend(self.in_depths(edge), Owner::tile(cell))?,
                }
                break;
            }
        }
        (self.pieces == 0 || self.pieces == width as usize).then_some(())
    }

    /// The same for any shapes: it joins the highest edges, and checks that all others are below them.
    #[inline(never)]
    pub fn survey_edges(&mut self, scene: &Scene, area: &Rect, start: &Rect) -> Option<()> {
        let (swept, mut count) = (SweptArea::over(*area), 0);
        let mut edges = [([[0.0; 2]; 2], Owner::Free(0), false); MOST_EDGES];
        scene.edges_near(&swept, &mut |edge| {
            let [a, b] = self.in_depths(edge.ends);
            let looks_up = edge.kind == EdgeKind::Line || (a[0] - b[0]) * self.down > 0.0;
            match edges.get_mut(count) {
                Some(entry) if edge.one_way().is_none_or(|way| way == self.up) => {
                    let ends = if a[0] < b[0] { [a, b] } else { [b, a] };
                    *entry = (ends, edge.owner, looks_up && a[0] != b[0]);
                    count += 1;
                }
                _ => swept.close(),
            }
        });
        (!swept.is_closed() && scene.solid_at(&Spot::above(start.low)).is_none()).then_some(())?;

        let mut x = area.low[0];
        while count > 0 && x <= area.high[0] {
            let rank = |[a, b]: Segment| {
                let slope = (b[1] - a[1]) / (b[0] - a[0]);
                (a[1] + (x - a[0]) * slope, slope)
            };
            let mut highest = None;
            for (index, &(ends, _, is_floor)) in edges[..count].iter().enumerate() {
                if is_floor
                    && ends[0][0] <= x
                    && x < ends[1][0]
                    && highest.is_none_or(|(_, known)| rank(ends) < known)
                {
                    highest = Some((index, rank(ends)));
                }
            }
            let (index, _) = highest?;
            let (ends, owner, _) = edges[index];
            self.extend(ends, owner)?;
            count -= 1;
            (x, edges[index]) = (ends[1][0], edges[count]);
        }
        let is_whole = self.pieces == 0 || x > area.high[0];
        (is_whole && edges[..count].iter().all(|(ends, ..)| self.covers(ends))).then_some(())
    }

    /// Whether an edge lies below the ground, and touches it at single points at most.
    fn covers(&self, &[a, b]: &Segment) -> bool {
        (0..self.pieces).all(|piece| {
            let [left, right] = self.piece(piece);
            let is_under = |end: Point, joint: Point| end[0] != joint[0] || end[1] >= joint[1];
            if b[0] <= left[0] || a[0] >= right[0] {
                return [a, b].into_iter().all(|end| is_under(end, left) && is_under(end, right));
            }
            let lowest = max(left[1], right[1]);
            let is_level_with = a[1] == b[1] && left[1] == right[1] && a[1] == lowest;
            let sides = || [a, b].map(|end| side(&[left, right], end));
            (a[1] >= lowest && b[1] >= lowest && !is_level_with)
                || matches!(sides(), [1, 0 | 1] | [0, 1])
        })
    }

    #[inline(always)]
    fn in_depths(&self, [a, b]: Segment) -> Segment {
        [[a[0], a[1] * self.down], [b[0], b[1] * self.down]]
    }

    #[inline(always)]
    pub fn piece(&self, piece: usize) -> Segment {
        [self.joints[piece], self.joints[piece + 1]]
    }

    #[inline(always)]
    fn extend(&mut self, [left, right]: Segment, owner: Owner) -> Option<()> {
        let Self { pieces: piece, steepest, tolerance, .. } = *self;
        let (run, rise) = (right[0] - left[0], (right[1] - left[1]).abs());
        let least_rise = max(rise - tolerance / 4.0, 0.0);
        let is_floor = rise <= STEEPEST * run
            && least_rise * least_rise <= steepest * steepest * (rise * rise + run * run);
        (is_floor && piece < MOST_PIECES && (piece == 0 || self.joints[piece] == left))
            .then_some(())?;
        (self.joints[piece], self.joints[piece + 1]) = (left, right);
        (self.owners[piece], self.pieces) = (owner, piece + 1);
        self.is_level &= rise == 0.0;
        Some(())
    }

    /// The joints between the pieces.
    #[inline(always)]
    pub fn seams(&self) -> &[Point] {
        &self.joints[1..self.pieces]
    }

    /// How much deeper a piece's right end is than its left.
    #[inline(always)]
    fn drop(&self, piece: usize) -> f64 {
        self.joints[piece + 1][1] - self.joints[piece][1]
    }

    /// The depth of a box's bottom.
    #[inline(always)]
    pub fn bottom(&self, rect: &Rect) -> f64 {
        if self.down > 0.0 { rect.high[1] } else { -rect.low[1] }
    }

    /// Whether a box is above all of the ground, wherever it is across.
    #[inline(always)]
    pub fn is_all_below(&self, rect: &Rect) -> bool {
        self.joints[..self.pieces + 1].iter().all(|joint| self.bottom(rect) < joint[1])
    }

    /// The pieces under a box's left and right corner.
    #[inline(always)]
    fn pieces_under(&self, rect: &Rect) -> [usize; 2] {
        self.seams().iter().fold([0; 2], |[left, right], &[x, _]| {
            [left + usize::from(x <= rect.low[0]), right + usize::from(x < rect.high[0])]
        })
    }

    /// Whether a box is above its support or touches it, exactly.
    #[inline(always)]
    pub fn clears(&self, rect: &Rect, support: &Support) -> bool {
        let corner = if self.drop(support.piece) > 0.0 { rect.low[0] } else { rect.high[0] };
        match support.is_slanted {
            true => side(&self.piece(support.piece), [corner, self.bottom(rect)]) <= 0,
            false => self.bottom(rect) <= support.depth,
        }
    }

    /// What a box would rest on, unless two things are within the tolerance of being that.
    #[inline(always)]
    pub fn support(&self, rect: &Rect) -> Option<Support> {
        let [left, right] = self.pieces_under(rect);
        let mut best = Support { piece: left, is_slanted: false, depth: f64::INFINITY };
        for piece in left..right + 1 {
            let depth = match self.drop(piece) {
                0.0 => self.joints[piece][1],
                0.0.. if piece > left => self.joints[piece][1],
                ..0.0 if piece < right => self.joints[piece + 1][1],
                _ => continue,
            };
            let naming = |piece: usize| self.edge(piece).naming_order(1);
            if depth < best.depth || (depth == best.depth && naming(piece) < naming(best.piece)) {
                (best.piece, best.depth) = (piece, depth);
            }
        }
        let mut is_tied = false;
        for (piece, x, way) in [(left, rect.low[0], 1.0), (right, rect.high[0], -1.0)] {
            if self.drop(piece) * way > 0.0 {
                let [start, end] = self.piece(piece);
                let depth = start[1] + (x - start[0]) * self.drop(piece) / (end[0] - start[0]);
                // A long edge rounds its depths by more than the move's own numbers.
                is_tied |= self.drop(piece).abs() * 16.0 * f64::EPSILON > self.tolerance;
                is_tied |= (depth - best.depth).abs() <= self.tolerance;
                if depth < best.depth {
                    best = Support { piece, is_slanted: true, depth };
                }
            }
        }
        (!is_tied).then_some(best)
    }

    /// A piece in the world's coordinates, with the open side on its left.
    #[inline(always)]
    pub fn edge(&self, piece: usize) -> Edge {
        let [left, right] = self.in_depths(self.piece(piece));
        let ends = if self.down > 0.0 { [right, left] } else { [left, right] };
        Edge { ends, kind: EdgeKind::Solid, owner: self.owners[piece] }
    }

    /// What a cast down to a support finds.
    #[inline(always)]
    pub fn impact(&self, support: &Support, part: Part) -> Impact {
        let (edge, face) = (self.edge(support.piece), (!support.is_slanted).then_some(self.up));
        let normal = if support.is_slanted { left_normal(&edge.ends) } else { [0.0, -self.down] };
        Impact { time: Time::START, edge, normal, face, part }
    }
}
