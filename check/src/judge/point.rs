//! Verdicts on a routine that sweeps a point.
//!
//! Sound routines disagree only about the surface of the solids: whether touching a wall is a hit,
//! and which face a corner belongs to. So a routine *may* stop wherever the path touches a solid,
//! and *must* stop where the exact sweep does, since going on would take it into a wall or through a
//! pinch. Anything else is a fault, unless it is small enough for rounding to explain.

use gridsweep::{Error, Grid, GridView, Queries, Sweep, sweep_point};

use crate::answer::Claim;
use crate::case::{Cell, Point, Segment};
use crate::cells::{cells_around, with};
use crate::measure::{
    Approach, Corner, Rect, depth_at, depth_in, direction, distance, distance_to_path,
    nearest_time, passes_through, point_at, solids_along,
};
use crate::tolerance::{Precision, nudge};
use crate::verdict::{Kind, Verdict};

/// A path in a scene whose grid does not start at zero. A routine is given it less the offset, which
/// rounds, so the right answer is taken from the scene's own numbers.
#[derive(Clone, Copy, Debug)]
pub struct InScene<const D: usize> {
    pub path: Segment<D>,
    pub offset: Point<D>,
}

impl<const D: usize> InScene<D> {
    fn sweep(self, grid: &Grid<D>) -> Result<Sweep<D>, Error> {
        let cells = |cell: Cell<D>| grid.is_solid(cell);
        let view = cells.with_tile_size(grid.tile_size()).with_offset(self.offset);
        let mut exact = view.sweep_point(self.path[0], self.path[1])?;
        if let Sweep::Clear { position, .. }
        | Sweep::Hit { position, .. }
        | Sweep::Inside { position, .. } = &mut exact
        {
            *position = direction([self.offset, *position]);
        }
        Ok(exact)
    }
}

pub struct Judge<'a, const D: usize> {
    grid: &'a Grid<D>,
    path: Segment<D>,
    pub exact: Sweep<D>,
    /// The largest error that rounding explains.
    slack: f64,
    /// How near two stops must be to count as the same place.
    reach: f64,
}

impl<'a, const D: usize> Judge<'a, D> {
    pub fn new(
        grid: &'a Grid<D>,
        path: Segment<D>,
        precision: Precision,
        scene: Option<InScene<D>>,
    ) -> Result<Self, Error> {
        let exact =
            scene.map_or_else(|| sweep_point(grid, path[0], path[1]), |it| it.sweep(grid))?;
        let (tile, offset) = (grid.tile_size(), scene.map_or([0.0; D], |scene| scene.offset));
        // A traversal adds up its crossing times, and each sum may round the same way.
        let steps: f64 = (0..D).map(|axis| (direction(path)[axis] / tile[axis]).abs()).sum();
        let summed = steps * precision.spacing(distance(path[0], path[1])) / 2.0;
        let slack = precision.slack(&[path[0], path[1], tile, offset]).max(summed);
        Ok(Self { grid, path, exact, slack, reach: slack + nudge(tile) })
    }

    /// `claim` is `None` when the routine reports no hit.
    pub fn verdict(&self, claim: Option<Claim<D>>) -> Verdict<D> {
        let entry = |cell| self.entry(cell);
        let stop = claim.map_or(Some(self.path[1]), |claim| claim.point.or(claim.cell.map(entry)));
        let verdict = match (self.exact, claim, stop) {
            (Sweep::Inside { position, cell, .. }, _, Some(stop))
                if claim.is_none() || distance(stop, position) > self.reach =>
            {
                let depth = depth_at(self.grid, position);
                let kind = if depth > self.slack { Kind::StartsInside } else { Kind::RoundingMiss };
                kind.by(depth).at(cell)
            }
            (Sweep::Inside { .. }, ..) => Kind::Agrees.plain(),
            (_, None, _) => self.overrun(1.0).unwrap_or(Kind::Agrees.plain()),
            (_, Some(claim), Some(stop)) => self.stopped_at(stop, claim),
            (Sweep::Hit { .. }, Some(claim), None) => self.contact_details(claim),
            (_, Some(_), None) => self.nearest_excuse(solids_along(self.grid, self.path)),
        };
        Verdict { stop, ..verdict }
    }

    /// Whether the path is at or within rounding of an exact touch, so that sound routines may differ.
    pub fn is_borderline(&self) -> bool {
        let travelled = [self.path[0], self.exact.position()];
        let mut touched = solids_along(self.grid, travelled)
            .filter(|&cell| self.rect(cell).approach(travelled).gap <= self.slack);
        match self.exact {
            Sweep::Clear { .. } => touched.next().is_some(),
            Sweep::Hit { position, cell, .. } => {
                let rect = self.rect(cell);
                touched.any(|other| other != cell)
                    || rect.distance_to(self.path[0]) <= self.slack
                    || rect.corners(self.path).any(|it| distance(it.at, position) <= self.slack)
                    || depth_in(self.grid, cell, self.path) <= self.slack
            }
            _ => true,
        }
    }

    fn rect(&self, cell: Cell<D>) -> Rect<D> {
        Rect::of(self.grid, cell)
    }

    /// Where the path comes to a cell, or nearest to it.
    fn entry(&self, cell: Cell<D>) -> Point<D> {
        point_at(self.path, self.approach(cell).enters)
    }

    fn approach(&self, cell: Cell<D>) -> Approach {
        self.rect(cell).approach(self.path)
    }

    fn solids_around(&self, point: Point<D>) -> impl Iterator<Item = Cell<D>> {
        cells_around([point; 2], self.grid.tile_size(), 1).filter(|&cell| self.grid.is_solid(cell))
    }

    /// Judges a hit that the routine puts at `stop`.
    fn stopped_at(&self, stop: Point<D>, claim: Claim<D>) -> Verdict<D> {
        let contact = matches!(self.exact, Sweep::Hit { .. }).then(|| self.exact.position());
        // A stop that is nudged back from the wall, or into it, is still the right stop.
        if contact.is_some_and(|contact| distance(contact, stop) <= self.reach) {
            return self.contact_details(claim);
        }
        if let Some(cell) = claim.cell {
            let gap = self.approach(cell).gap;
            if gap > self.slack {
                return Kind::Phantom.by(gap).at(cell);
            }
        }
        let off_path = distance_to_path(self.path, stop);
        if off_path > self.reach {
            let kind = if contact.is_some() { Kind::Misplaced } else { Kind::Phantom };
            return kind.by(off_path);
        }
        // The last stretch before the stop may be a nudge, so only the way up to there must be free.
        let until = nearest_time(self.path, stop);
        let before_nudge = until - self.reach / distance(self.path[0], self.path[1]);
        let overrun = match self.overrun(until) {
            Some(Verdict { kind: Kind::EndsInside, .. }) if self.is_free_until(before_nudge) => {
                self.overrun(before_nudge)
            }
            overrun => overrun,
        };
        let Some(miss) = overrun else {
            return self.stopped_early(stop, claim.cell);
        };
        if miss.kind == Kind::RoundingMiss { self.after_near_miss(miss, stop, claim) } else { miss }
    }

    fn is_free_until(&self, t: f64) -> bool {
        self.overrun(t).is_none_or(|verdict| !verdict.kind.is_fault())
    }

    /// Rounding excuses a routine for passing a wall that the path barely clips. It must still have
    /// a reason for where it stops afterwards.
    fn after_near_miss(&self, miss: Verdict<D>, stop: Point<D>, claim: Claim<D>) -> Verdict<D> {
        match claim.cell {
            Some(cell) if !self.grid.is_solid(cell) => Kind::Phantom.plain().at(cell),
            Some(cell) if !self.is_met_at(cell, stop) => self.short_of(cell, stop),
            None if !self.solids_around(stop).any(|cell| self.is_met_at(cell, stop)) => {
                Kind::Phantom.plain()
            }
            _ => miss,
        }
    }

    /// Whether `stop` is at the part of the path that touches this cell, or comes nearest to it.
    fn is_met_at(&self, cell: Cell<D>, stop: Point<D>) -> bool {
        let Approach { enters, leaves, .. } = self.approach(cell);
        distance_to_path([enters, leaves].map(|t| point_at(self.path, t)), stop) <= self.reach
            || self.rect(cell).distance_to(stop) <= self.slack
    }

    fn short_of(&self, cell: Cell<D>, stop: Point<D>) -> Verdict<D> {
        Kind::StopsShort.by(distance(stop, self.entry(cell))).at(cell)
    }

    /// What is wrong with travelling until time `until`, if the exact sweep stops before then: the
    /// first wall or pinch that is passed, or else a miss that is small enough to be rounding.
    fn overrun(&self, until: f64) -> Option<Verdict<D>> {
        let Sweep::Hit { t, cell: first, .. } = self.exact else { return None };
        if until <= t {
            return None;
        }
        let end = point_at(self.path, until);
        let travelled = [self.path[0], end];
        let mut deepest_graze = 0f64;
        let mut fault: Option<(f64, Verdict<D>)> = None;
        for cell in solids_along(self.grid, travelled) {
            let rect = self.rect(cell);
            // Cells come roughly in order, so none this far beyond a fault can come before it.
            if let Some((when, _)) = fault
                && rect.distance_to(point_at(travelled, when)) > 4.0 * distance(rect.low, rect.high)
            {
                break;
            }
            let approach = rect.approach(travelled);
            let depth = if approach.touches { depth_in(self.grid, cell, travelled) } else { 0.0 };
            let found = if depth > self.slack {
                Some((approach.enters, Kind::Tunnels.by(depth).at(cell)))
            } else {
                deepest_graze = deepest_graze.max(depth);
                self.pinch_passed(cell, travelled).map(|when| (when, Kind::Pinch.plain().at(cell)))
            };
            if found.is_some_and(|found| fault.is_none_or(|(when, _)| found.0 < when)) {
                fault = found;
            }
        }
        let buried = depth_at(self.grid, end);
        Some(match fault {
            Some((_, Verdict { kind: Kind::Tunnels, .. })) if buried > self.slack => {
                let holds_end = |cell: &Cell<D>| self.rect(*cell).distance_to(end) == 0.0;
                let cell = self.solids_around(end).find(holds_end).unwrap_or(first);
                Kind::EndsInside.by(buried).at(cell)
            }
            Some((_, fault)) => fault,
            None => Kind::RoundingMiss.by(deepest_graze).at(first),
        })
    }

    /// The time at which the path slips through a pinch: a corner where this solid cell touches its
    /// diagonal neighbour, with open cells on both sides. Passing within rounding of the corner is
    /// as much of a leak as passing exactly through it.
    fn pinch_passed(&self, cell: Cell<D>, path: Segment<D>) -> Option<f64> {
        let rect = self.rect(cell);
        rect.corners(path).find_map(|corner @ Corner { faces, at }| {
            let step =
                |cell: Cell<D>, (axis, way): (usize, i32)| with(cell, axis, cell[axis] + way);
            let is_solid = |cell| self.grid.is_solid(cell);
            let is_shut = |cell| is_solid(cell) && is_solid(faces.into_iter().fold(cell, step));
            // At the end of an edge, there may be a way round through the next layer of cells.
            let along = (0..D).filter(|&axis| faces.iter().all(|face| face.0 != axis));
            let mut layers =
                along.flat_map(|axis| [(axis, -1), (axis, 1)]).filter(|&(axis, way)| {
                    (rect.front(axis, f64::from(way)) - at[axis]).abs() <= self.slack
                });
            let is_pinch = is_shut(cell)
                && !faces.iter().any(|&face| is_solid(step(cell, face)))
                && layers.all(|layer| is_shut(step(cell, layer)));
            let is_clear_of = |end| distance(corner.flat(end), corner.flat(at)) > 2.0 * self.slack;
            let passes =
                distance_to_path(path, at) <= self.slack && path.into_iter().all(is_clear_of);
            (is_pinch && passes).then(|| nearest_time(path, at))
        })
    }

    /// Judges a stop that is on the path, but before anything that forces one. A solid that the path
    /// touches there excuses it. If the routine names a cell, only that cell can be the excuse.
    fn stopped_early(&self, stop: Point<D>, blamed: Option<Cell<D>>) -> Verdict<D> {
        if let Some(cell) = blamed.filter(|&cell| !self.grid.is_solid(cell)) {
            return Kind::Phantom.plain().at(cell);
        }
        let suspects = blamed.map_or_else(|| self.solids_around(stop).collect(), |cell| vec![cell]);
        let excuse =
            self.nearest_excuse(suspects.into_iter().filter(|&at| self.is_met_at(at, stop)));
        match (excuse.kind, excuse.cell, blamed, self.exact) {
            // At a very shallow angle, the path is within rounding of a wall long before it meets it.
            (Kind::Touch, Some(cell), ..)
                if distance(self.entry(cell), stop) > self.reach
                    && nearest_time(self.path, stop) < self.approach(cell).enters =>
            {
                Kind::RoundingHit.by(self.rect(cell).distance_to(stop)).at(cell)
            }
            (Kind::Phantom, _, Some(cell), _) => self.short_of(cell, stop),
            (Kind::Phantom, _, None, Sweep::Hit { position, cell, .. }) => {
                Kind::StopsShort.by(distance(stop, position)).at(cell)
            }
            _ => excuse,
        }
    }

    /// The kindest reading of a hit on one of these solid cells, none of which blocks the path.
    fn nearest_excuse(&self, cells: impl Iterator<Item = Cell<D>>) -> Verdict<D> {
        let verdicts = cells.map(|cell| match self.approach(cell) {
            Approach { touches: true, .. } => Kind::Touch.plain().at(cell),
            Approach { gap, .. } if gap <= self.slack => Kind::RoundingHit.by(gap).at(cell),
            Approach { gap, .. } => Kind::Phantom.by(gap).at(cell),
        });
        let kindest =
            verdicts.min_by(|a, b| a.kind.cmp(&b.kind).then(a.amount.total_cmp(&b.amount)));
        kindest.unwrap_or(Kind::Phantom.plain())
    }

    /// The routine stops in the right place. Does it name the right cell and face?
    fn contact_details(&self, claim: Claim<D>) -> Verdict<D> {
        let Sweep::Hit { position, t, cell, face, .. } = self.exact else {
            return Kind::Agrees.plain();
        };
        // Only a normal's direction matters.
        let normal = claim.normal.map(|n| n.map(|x| if x == 0.0 { 0.0 } else { x.signum() }));
        let same_cell = claim.cell.is_none_or(|named| named == cell);
        if same_cell && normal.is_none_or(|normal| normal == face.normal()) {
            return Kind::Agrees.plain();
        }
        // Rounding can move a contact to a corner that the path all but passes through.
        let corners = self.rect(cell).corners(self.path).map(|it| it.at).filter(|&corner| {
            distance(corner, position) <= self.reach
                && distance_to_path(self.path, corner) <= self.slack
        });
        let contacts: Vec<Point<D>> = corners.chain([position]).collect();
        let holds_contact = |&near: &Cell<D>| {
            let holds = |&at: &Point<D>| self.rect(near).distance_to(at) <= self.slack;
            self.grid.is_solid(near) && contacts.iter().any(holds)
        };
        // It may have stopped for something that the path touches at its start, or just before the wall.
        let earlier = self.nearest_excuse(self.solids_around(position).filter(|&near| {
            let entry = self.entry(near);
            let is_earlier =
                self.approach(near).enters < t && distance(entry, position) > self.slack;
            let is_unmoved =
                normal == Some([0.0; D]) && distance(entry, self.path[0]) <= self.slack;
            claim.cell.is_none_or(|named| named == near)
                && distance(entry, position) <= 2.0 * self.reach
                && (is_earlier || is_unmoved)
        }));
        if earlier.kind != Kind::Phantom {
            return earlier;
        }
        if let Some(named) = claim.cell.filter(|named| !holds_contact(named)) {
            return Kind::WrongCell.plain().at(named);
        }
        // Whether a solid at the contact has an open face that looks this way, against the motion.
        let is_a_face = |axis: usize, sign: f64| {
            sign * direction(self.path)[axis] < 0.0
                && self.solids_around(position).filter(holds_contact).any(|solid| {
                    let line = self.rect(solid).front(axis, sign);
                    let across = with(solid, axis, solid[axis] + sign as i32);
                    contacts.iter().any(|at| (line - at[axis]).abs() <= self.slack)
                        && !self.grid.is_solid(across)
                })
        };
        let is_sound =
            |n: Point<D>| n != [0.0; D] && (0..D).all(|a| n[a] == 0.0 || is_a_face(a, n[a]));
        if !normal.is_none_or(is_sound) {
            return Kind::WrongFace.plain().at(cell);
        }
        // The cell and face are defensible, and differ only because the contact is at a corner.
        let is_tie = self.rect(cell).corners(self.path).any(|corner| {
            distance(corner.at, position) <= self.slack && passes_through(self.path, corner)
        });
        let kind = if is_tie { Kind::Touch } else { Kind::RoundingHit };
        kind.plain().at(claim.cell.unwrap_or(cell))
    }
}
