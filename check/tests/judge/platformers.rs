//! Movers for platforms and slopes, in the styles that games use. None uses the core. Each is sound
//! until it is given a [`Bug`].

use gridsweep_check::*;

/// An overlap this small is rounding.
const TOUCH: f64 = 1e-7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// It lands on any platform that it overlaps.
    ForgetsWhereItWas,
    /// It looks for platforms only within a few pixels of where its fall ends.
    ThinPlatforms,
    /// A platform stops it from the side.
    PlatformSides,
    /// A platform stops it from below.
    PlatformUndersides,
    /// The side of the tile at a slope's top is a wall to it.
    HiddenSides,
    /// It never steps up.
    NoClimbing,
    /// It takes every slope for one of 45°.
    OnlyDiagonals,
    /// It takes the floor in a slope's cell to be the cell's top.
    CellTops,
    /// It snaps to the ground even as it jumps.
    SnapsJumps,
    /// Any contact counts as ground.
    GroundedByWalls,
    /// It is never grounded on a slope.
    AirborneOnSlopes,
    /// It rounds its position.
    Rounds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// A pixel at a time, with one test for overlap. It steps up a pixel where it is blocked.
    Pixels,
    /// In parts, x then y, with the floor's height taken under both corners.
    Corners,
    /// The same, with the height taken under its middle.
    Feet,
    /// In parts, and pushed out of a slope along its normal, so that it slides.
    Slides,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub method: Method,
    /// How many pixels it is pulled down to a floor.
    pub snap: f64,
    pub skin: f64,
    /// Whether it keeps its speed along a slope, and so is slower across.
    pub slows: bool,
    /// Whether its slopes are tables of whole pixels.
    pub stairs: bool,
    pub bug: Option<Bug>,
}

impl Style {
    pub const fn of(method: Method) -> Self {
        Self { method, snap: 0.0, skin: 0.0, slows: false, stairs: false, bug: None }
    }

    pub fn answer(self, case: &TileCase) -> Answer {
        let tiles = case.tiles().map(|(cell, tile)| (cell, Rect::of_cell(cell, case.tile), tile));
        let mut body = Body { style: self, case, tiles: tiles.collect(), at: case.from };
        let step = [0, 1].map(|axis| case.to[axis] - case.from[axis]);
        let grounded =
            if self.method == Method::Pixels { body.by_pixels(step) } else { body.in_parts(step) };
        let position =
            if body.has(Bug::Rounds) { body.at.map(|x| (x * 2.0).round() / 2.0) } else { body.at };
        let is_denied = body.has(Bug::AirborneOnSlopes) && body.slope_below().is_some();
        Answer::Moved { position, grounded: Some(grounded && !is_denied) }
    }
}

struct Body<'a> {
    style: Style,
    case: &'a TileCase,
    tiles: Vec<(Cell, Rect, Tile)>,
    at: Point,
}

impl Body<'_> {
    fn has(&self, bug: Bug) -> bool {
        self.style.bug == Some(bug)
    }

    fn covered(&self) -> Rect {
        self.case.body.unwrap().at(self.at)
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.tiles.iter().any(|&(at, _, tile)| at == cell && tile != Tile::Platform)
    }

    /// The y of a tile's floor at `x`.
    fn floor(&self, rect: Rect, tile: Tile, x: f64) -> f64 {
        let Tile::Slope([left, right]) = tile else { return rect.low[1] };
        let [left, right] = match self.style.bug {
            Some(Bug::OnlyDiagonals) => [left > right, right > left].map(f64::from),
            Some(Bug::CellTops) => [1.0; 2],
            _ => [left, right],
        };
        let across = ((x - rect.low[0]) / self.case.tile[0]).clamp(0.0, 1.0);
        let height = (left + (right - left) * across) * self.case.tile[1];
        rect.high[1] - if self.style.stairs { (height + 0.3).floor() } else { height }
    }

    fn floor_under(&self, covered: Rect, rect: Rect, tile: Tile) -> f64 {
        self.floor(rect, tile, covered.low[0]).min(self.floor(rect, tile, covered.high[0]))
    }

    /// How much the slope that it stands on rises to the right, for each unit across.
    fn slope_below(&self) -> Option<f64> {
        let covered = self.covered();
        self.tiles.iter().find_map(|&(_, rect, tile)| {
            let Tile::Slope([left, right]) = tile else { return None };
            let gap = self.floor_under(covered, rect, tile) - covered.high[1];
            (covered.gap_on(0, rect) < 0.0 && gap < 1.0 && rect.high[1] >= covered.high[1] - TOUCH)
                .then(|| (right - left) * self.case.tile[1] / self.case.tile[0])
        })
    }

    /// Moves if the way is free.
    fn try_step(&mut self, step: Point) -> bool {
        let (before, to) = (self.covered(), [self.at[0] + step[0], self.at[1] + step[1]]);
        let after = self.case.body.unwrap().at(to);
        let blocks = |&(_, rect, tile): &(Cell, Rect, Tile)| {
            let is_in = after.gap(rect) < -TOUCH;
            match tile {
                Tile::Platform if step[0] != 0.0 => is_in && self.has(Bug::PlatformSides),
                Tile::Platform => {
                    is_in && before.high[1] <= rect.low[1] + TOUCH
                        || is_in && step[1] < 0.0 && self.has(Bug::PlatformUndersides)
                }
                _ => is_in && after.high[1] > self.floor_under(after, rect, tile) + TOUCH,
            }
        };
        let is_free = !self.tiles.iter().any(blocks);
        if is_free {
            self.at = to;
        }
        is_free
    }

    fn is_on_ground(&mut self, within: f64) -> bool {
        let at = self.at;
        let is_free = (0..within as usize).all(|_| self.try_step([0.0, 1.0]));
        self.at = at;
        !is_free
    }

    fn by_pixels(&mut self, [mut across, mut down]: Point) -> bool {
        let (may_snap, mut met_wall) = (down >= 0.0 && self.style.snap > 0.0, false);
        while across != 0.0 && !met_wall {
            let (step, stood) = (across.clamp(-1.0, 1.0), self.is_on_ground(1.0));
            met_wall = !(self.try_step([step, 0.0])
                || !self.has(Bug::NoClimbing) && self.try_step([step, -1.0]));
            if stood && may_snap && self.is_on_ground(self.style.snap) {
                while self.try_step([0.0, 1.0]) {}
            }
            across -= step;
        }
        while down != 0.0 && self.try_step([0.0, down.clamp(-1.0, 1.0)]) {
            down -= down.clamp(-1.0, 1.0);
        }
        self.is_on_ground(1.0) || met_wall && self.has(Bug::GroundedByWalls)
    }

    /// The room up to the first bare side or underside of a solid.
    fn room(&self, axis: usize, sign: f64) -> f64 {
        let covered = self.covered();
        let gaps = self.tiles.iter().filter_map(|&(cell, rect, tile)| {
            let mut before = cell;
            before[axis] -= sign as i32;
            let is_bare = !self.is_wall(before) || self.has(Bug::HiddenSides);
            let gap = (rect.front(axis, -sign) - covered.front(axis, sign)) * sign;
            let is_ahead = gap > -TOUCH && covered.gap_on(1 - axis, rect) < -TOUCH;
            (tile == Tile::Solid && is_bare && is_ahead).then_some(gap)
        });
        (gaps.fold(f64::INFINITY, f64::min) - self.style.skin).max(0.0)
    }

    /// How far below the box the first floor is. One that is up to `climb` above its bottom counts.
    fn drop(&self, climb: f64, fall: f64) -> f64 {
        let covered = self.covered();
        let is_in_hill = |&(_, rect, tile): &(Cell, Rect, Tile)| {
            matches!(tile, Tile::Slope(_)) && covered.gap(rect) <= 4.0
        };
        let by_feet = self.style.method == Method::Feet && self.tiles.iter().any(is_in_hill);
        let gaps = self.tiles.iter().filter_map(|&(cell, rect, tile)| {
            let sole =
                if by_feet && tile != Tile::Platform { covered.middle_line() } else { covered };
            let gap = self.floor_under(sole, rect, tile) - covered.high[1];
            let is_in_reach = match (tile, self.style.bug) {
                (Tile::Platform, Some(Bug::ForgetsWhereItWas)) => {
                    fall > 0.0 && covered.gap(rect) < fall
                }
                (Tile::Platform, Some(Bug::ThinPlatforms)) => gap > -TOUCH && gap > fall - 2.0,
                (Tile::Platform, _) => gap > -TOUCH,
                (_, Some(Bug::CellTops)) if tile != Tile::Solid => gap > -self.case.tile[1],
                _ => gap > -climb && !self.is_wall([cell[0], cell[1] - 1]),
            };
            let edge = if sole == covered { -TOUCH } else { TOUCH };
            (is_in_reach && sole.gap_on(0, rect) < edge).then_some(gap)
        });
        gaps.fold(f64::INFINITY, f64::min) - self.style.skin
    }

    /// Moves sideways and up any slope, or not at all if its head would then be in a ceiling.
    fn walk(&mut self, by: f64) {
        let (before, sign) = (self.at, by.signum());
        self.at[0] += sign * by.abs().min(self.room(0, sign));
        let lift = -self.drop(by.abs() + 1.1, 0.0).min(0.0);
        let fits = lift <= self.room(1, -1.0);
        self.at = if fits { [self.at[0], self.at[1] - lift] } else { before };
    }

    fn in_parts(&mut self, step: Point) -> bool {
        let parts = (step[0].abs().max(step[1].abs()) / 4.0).ceil();
        let [across, down] = step.map(|x| x / parts);
        let mut landed = false;
        for _ in 0..parts as usize {
            let (stood, rise) = (self.drop(1.1, 0.0) < 0.01, self.slope_below().unwrap_or(0.0));
            let pace = match self.style.method {
                Method::Slides if rise * across > 0.0 => 1.0 / (1.0 + rise * rise),
                _ if self.style.slows => 1.0 / rise.hypot(1.0),
                _ => 1.0,
            };
            self.walk(across * pace);
            if down < 0.0 {
                self.at[1] -= (-down).min(self.room(1, -1.0));
            }
            let may_snap = stood && (down >= 0.0 || self.has(Bug::SnapsJumps));
            let gap = self.drop(1.1, down);
            let reach = if may_snap { down.max(0.0) + self.style.snap } else { down };
            landed = gap <= reach;
            self.at[1] += if landed { gap } else { down.max(0.0) };
            if let (Method::Slides, true, Some(rise)) =
                (self.style.method, landed, self.slope_below())
            {
                let slide = (down - gap) * rise / (1.0 + rise * rise);
                self.walk(-slide);
                self.at[1] += self.drop(1.1, 0.0).min(slide * rise);
            }
        }
        landed
    }
}
