//! Verdicts on a sweep.
//!
//! Conventions differ only on the surface of the solids. So a routine may stop wherever the path
//! touches a solid, and must stop where the exact sweep does: going on would take it into a wall or
//! through a pinch. Anything else is a fault, unless it is small enough for rounding to explain.

use std::array::from_fn;

use gridsweep::{Error, Grid, Sweep, sweep_point};

use crate::case::{Cell, Point, Precision, Segment, cells_around};
use crate::measure::{
    Approach, Rect, depth_at, depth_in, direction, distance, distance_to_path, nearest_time,
    passes_through, point_at, solids_along,
};
use crate::verdict::{Claim, Kind, Verdict};

/// Many routines keep a small gap from the wall on purpose. This much of a tile is not held against them.
const SKIN: f64 = 1.0 / 64.0;

pub struct Judge<'a> {
    grid: &'a Grid<2>,
    path: Segment,
    pub exact: Sweep<2>,
    /// What rounding explains.
    slack: f64,
    /// How near two stops must be to count as the same place.
    reach: f64,
}

impl<'a> Judge<'a> {
    pub fn new(grid: &'a Grid<2>, path: Segment, precision: Precision) -> Result<Self, Error> {
        let exact = sweep_point(grid, path[0], path[1])?;
        let tile = grid.tile_size();
        let slack = precision.slack(&[path[0], path[1], tile]);
        Ok(Self { grid, path, exact, slack, reach: slack + SKIN * tile[0].min(tile[1]) })
    }

    pub fn verdict(&self, claim: Option<Claim>) -> Verdict {
        let stop = claim.map_or(Some(self.path[1]), |claim| {
            let entry = |cell| point_at(self.path, self.approach(cell).enters);
            claim.point.or(claim.cell.map(entry))
        });
        let verdict = match (self.exact, claim, stop) {
            (Sweep::Inside { position, cell, .. }, _, Some(stop))
                if claim.is_none() || distance(stop, position) > self.reach =>
            {
                let depth = depth_at(self.grid, position);
                if depth > self.slack { Kind::StartsInside } else { Kind::RoundingMiss }
                    .by(depth)
                    .at(cell)
            }
            (Sweep::Inside { .. }, ..) => Kind::Agrees.plain(),
            (_, None, _) => self.overrun(1.0).unwrap_or(Kind::Agrees.plain()),
            (_, Some(claim), Some(stop)) => self.stopped_at(stop, claim),
            (Sweep::Hit { .. }, Some(claim), None) => self.contact_details(claim),
            (_, Some(_), None) => self.nearest_excuse(solids_along(self.grid, self.path)),
        };
        Verdict { stop, ..verdict }
    }

    pub fn is_borderline(&self) -> bool {
        let travelled = [self.path[0], self.exact.position()];
        let mut touched = solids_along(self.grid, travelled)
            .filter(|&cell| Rect::of(self.grid, cell).approach(travelled).gap <= self.slack);
        match self.exact {
            Sweep::Clear { .. } => touched.next().is_some(),
            Sweep::Hit { position, cell, .. } => {
                let rect = Rect::of(self.grid, cell);
                touched.any(|other| other != cell)
                    || rect.distance_to(self.path[0]) <= self.slack
                    || rect.corners().iter().any(|&at| distance(at, position) <= self.slack)
                    || depth_in(self.grid, cell, self.path) <= self.slack
            }
            _ => true,
        }
    }

    fn approach(&self, cell: Cell) -> Approach {
        Rect::of(self.grid, cell).approach(self.path)
    }

    fn solids_around(&self, point: Point) -> impl Iterator<Item = Cell> {
        cells_around([point; 2], self.grid.tile_size(), 1).filter(|&cell| self.grid.is_solid(cell))
    }

    fn stopped_at(&self, stop: Point, claim: Claim) -> Verdict {
        let contact = matches!(self.exact, Sweep::Hit { .. }).then(|| self.exact.position());
        let at_contact = contact.is_some_and(|contact| distance(contact, stop) <= self.reach);
        if !at_contact && let Some(cell) = claim.cell {
            let gap = self.approach(cell).gap;
            if gap > self.slack {
                return Kind::Phantom.by(gap).at(cell);
            }
        }
        let off_path = distance_to_path(self.path, stop);
        if off_path > self.reach {
            return if contact.is_some() { Kind::Misplaced } else { Kind::Phantom }.by(off_path);
        }
        // A stop that is backed off from a wall, at a slant, lies beside a later part of the path.
        let backed_off = at_contact && depth_at(self.grid, stop) <= self.slack;
        let overrun = if backed_off { None } else { self.overrun(nearest_time(self.path, stop)) };
        match overrun {
            Some(fault) if fault.kind != Kind::RoundingMiss => fault,
            _ if at_contact => self.contact_details(claim),
            Some(miss) => miss,
            None => self.stopped_early(stop, claim.cell),
        }
    }

    /// What is wrong with travelling until time `until`, if the exact sweep stops before then.
    fn overrun(&self, until: f64) -> Option<Verdict> {
        let Sweep::Hit { t, cell: first, .. } = self.exact else { return None };
        if until <= t {
            return None;
        }
        let end = point_at(self.path, until);
        let travelled = [self.path[0], end];
        let mut hairline = 0f64;
        let mut fault: Option<(f64, Verdict)> = None;
        for cell in solids_along(self.grid, travelled) {
            let rect = Rect::of(self.grid, cell);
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
                hairline = hairline.max(depth);
                self.pinch_passed(cell, travelled).map(|when| (when, Kind::Pinch.plain().at(cell)))
            };
            if found.is_some_and(|found| fault.is_none_or(|(when, _)| found.0 < when)) {
                fault = found;
            }
        }
        let buried = depth_at(self.grid, end);
        Some(match fault {
            Some((_, Verdict { kind: Kind::Tunnels, .. })) if buried > self.slack => {
                let holds_end = |cell: &Cell| Rect::of(self.grid, *cell).distance_to(end) == 0.0;
                Kind::EndsInside
                    .by(buried)
                    .at(self.solids_around(end).find(holds_end).unwrap_or(first))
            }
            Some((_, fault)) => fault,
            None => Kind::RoundingMiss.by(hairline).at(first),
        })
    }

    /// When the path slips past a corner at which this solid cell touches another, and only that one.
    /// A hair to either side is as much of a leak as dead centre.
    fn pinch_passed(&self, cell: Cell, path: Segment) -> Option<f64> {
        let corners = Rect::of(self.grid, cell).corners().into_iter().enumerate();
        corners.into_iter().find_map(|(index, corner)| {
            let [x, y]: Cell = from_fn(|axis| cell[axis] + (index >> axis & 1) as i32 * 2 - 1);
            let is_pinch = [[x, y], [x, cell[1]], [cell[0], y]]
                .map(|near| self.grid.is_solid(near))
                == [true, false, false];
            let passes = distance_to_path(path, corner) <= self.slack
                && path.iter().all(|&end| distance(end, corner) > 2.0 * self.slack);
            (is_pinch && passes).then(|| nearest_time(path, corner))
        })
    }

    /// A stop on the path, before anything that forces one.
    fn stopped_early(&self, stop: Point, blamed: Option<Cell>) -> Verdict {
        let is_here = |&cell: &Cell| {
            let Approach { enters, leaves, .. } = self.approach(cell);
            let within = [enters, leaves].map(|t| point_at(self.path, t));
            distance_to_path(within, stop) <= self.reach
        };
        let Sweep::Hit { position, t, cell: wall, .. } = self.exact else {
            return match blamed {
                Some(cell) if !self.grid.is_solid(cell) => Kind::Phantom.plain().at(cell),
                Some(cell) => self.nearest_excuse([cell].into_iter()),
                None => self.nearest_excuse(self.solids_around(stop).filter(is_here)),
            };
        };
        let comes_first = |&cell: &Cell| self.grid.is_solid(cell) && self.approach(cell).enters < t;
        let excuse = match blamed.filter(|&cell| cell != wall) {
            Some(cell) => self.nearest_excuse([cell].into_iter().filter(comes_first)),
            None => self.nearest_excuse(self.solids_around(stop).filter(is_here)),
        };
        if excuse.kind != Kind::Phantom {
            return excuse;
        }
        // At a very shallow angle the path runs within rounding of a wall long before it meets it.
        let gap_to = |cell| Rect::of(self.grid, cell).distance_to(stop);
        let is_closing_in = |cell: &Cell| gap_to(*cell) > 0.0 && gap_to(*cell) <= self.slack;
        match self.solids_around(stop).find(is_closing_in) {
            Some(cell) => Kind::RoundingHit.by(gap_to(cell)).at(cell),
            None => Kind::StopsShort.by(distance(stop, position)).at(wall),
        }
    }

    /// The kindest reading of a hit on one of these solid cells, none of which blocks the path.
    fn nearest_excuse(&self, cells: impl Iterator<Item = Cell>) -> Verdict {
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
    fn contact_details(&self, claim: Claim) -> Verdict {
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
        let corners = Rect::of(self.grid, cell).corners().into_iter().filter(|&corner| {
            distance(corner, position) <= self.reach
                && distance_to_path(self.path, corner) <= self.slack
        });
        let contacts: Vec<Point> = corners.chain([position]).collect();
        let holds_contact = |&near: &Cell| {
            let holds = |&at: &Point| Rect::of(self.grid, near).distance_to(at) <= self.slack;
            self.grid.is_solid(near) && contacts.iter().any(holds)
        };
        // It may have stopped for something that the path touches at its start, or just before the wall.
        let earlier = self.nearest_excuse(self.solids_around(position).filter(|&near| {
            let entry = point_at(self.path, self.approach(near).enters);
            let is_earlier =
                self.approach(near).enters < t && distance(entry, position) > self.slack;
            let is_unmoved =
                normal == Some([0.0; 2]) && distance(entry, self.path[0]) <= self.slack;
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
        let is_a_face = |axis: usize, sign: f64| {
            sign * direction(self.path)[axis] < 0.0
                && self.solids_around(position).filter(holds_contact).any(|solid| {
                    let rect = Rect::of(self.grid, solid);
                    let line = if sign < 0.0 { rect.low } else { rect.high }[axis];
                    let across = from_fn(|a| solid[a] + if a == axis { sign as i32 } else { 0 });
                    contacts.iter().any(|at| (line - at[axis]).abs() <= self.slack)
                        && !self.grid.is_solid(across)
                })
        };
        let is_sound =
            |n: Point| n != [0.0; 2] && (0..2).all(|a| n[a] == 0.0 || is_a_face(a, n[a]));
        if !normal.is_none_or(is_sound) {
            return Kind::WrongFace.plain().at(cell);
        }
        let is_tie = Rect::of(self.grid, cell).corners().iter().any(|&corner| {
            distance(corner, position) <= self.slack && passes_through(self.path, corner)
        });
        if is_tie { Kind::Touch } else { Kind::RoundingHit }.plain().at(claim.cell.unwrap_or(cell))
    }
}
