//! Puts one case to a routine, which can take several questions.
//!
//! A point or a pair of segments takes one. A run of frames takes one for each frame. A box mover
//! that goes wrong when it starts against a wall gets two more, described at [`SecondChance`].

use serde::Deserialize;

use crate::Error;
use crate::answer::{Answer, Reply};
use crate::assume::{Assumption, wall_in};
use crate::case::{Case, Point, Segment, TileCase};
use crate::judge::frames::{self, Frame};
use crate::judge::judge;
use crate::judge::room::Room;
use crate::level::Level;
use crate::measure::{Rect, direction};
use crate::tolerance::{Precision, pixel};
use crate::verdict::{Kind, Verdict};

/// What the user has said about their routine.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub precision: Precision,
    pub assumes: Vec<Assumption>,
}

impl Terms {
    pub(crate) fn broken_by(&self, case: &Case, level: &Level) -> Option<Assumption> {
        Assumption::first_broken(&self.assumes, case, self.precision, level)
    }
}

/// Many sound movers count touching as overlapping, and so keep a small gap from every wall. They
/// never put a box flush against one, and it is unfair to blame them for what they do from there.
///
/// So a fault from such a start is excused if two things hold. The mover makes the same move soundly
/// from a pixel further out, and when it is pushed at that wall it stops further out than the start.
#[derive(Clone, Debug)]
struct SecondChance {
    /// The direction from the start to the wall: -1, 0 or 1 on each axis.
    inwards: Point,
    /// The move that pushes the box at the wall, once the move from further out has gone well.
    push: TileCase,
    is_pushing: bool,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    /// Every reply so far, in order.
    pub replies: Vec<Reply>,
    /// The verdict so far. It is final once there is no [question](Self::question) left.
    pub verdict: Verdict,
    /// What the routine assumes and this case does not keep to.
    pub(crate) breach: Option<Assumption>,
    /// A box's moves so far.
    pub(crate) frames: Vec<Frame>,
    terms: Terms,
    question: Option<Case>,
    second_chance: Option<SecondChance>,
}

fn shifted(point: Point, way: Point, length: f64) -> Point {
    [0, 1].map(|axis| point[axis] + way[axis] * length)
}

impl Trial {
    /// The case is first rounded to the routine's precision. Unless it lists its own solids, it is
    /// played on `level`, which every later call must be given too.
    pub fn new(case: Case, terms: &Terms, level: &Level) -> Result<Self, Error> {
        let case = case.rounded(terms.precision);
        case.check_limits()?;
        let question = match &case {
            Case::Tiles(run) => Case::Tiles(run.moving(run.path())),
            segments => segments.clone(),
        };
        Ok(Self {
            breach: terms.broken_by(&case, level),
            case,
            replies: Vec::new(),
            verdict: Kind::Agrees.plain(),
            frames: Vec::new(),
            terms: terms.clone(),
            question: Some(question),
            second_chance: None,
        })
    }

    /// What to ask the routine next, or `None` when the verdict is final.
    pub fn question(&self) -> Option<&Case> {
        self.question.as_ref()
    }

    /// Takes the routine's reply to the current question.
    pub fn take(&mut self, mut reply: Reply, level: &Level) -> Result<(), Error> {
        let Some(question) = self.question.take() else { return Ok(()) };
        let answer = reply.read(question.query());
        self.replies.push(reply);
        let verdict = judge(&question, answer, self.terms.precision, level)?;
        match (&question, answer) {
            (
                Case::Tiles(asked @ TileCase { body: Some(body), .. }),
                Answer::Moved { position, grounded },
            ) => {
                let grid = level.grid_for(asked)?;
                let room = Room::new(&grid, *body, asked.path(), self.terms.precision);
                let frame = Frame { path: asked.path(), end: position, grounded };
                let next = match self.second_chance.take() {
                    Some(chance) => self.after_second_chance(chance, &room, frame, verdict),
                    None => self.after_frame(&room, frame, verdict, level),
                };
                self.question = next.map(|next| Case::Tiles(next).rounded(self.terms.precision));
            }
            _ => self.verdict = verdict,
        }
        // An error in the code is worth showing on any scene.
        let is_excusable = self.verdict.kind.is_fault()
            && !matches!(self.verdict.kind, Kind::Throws | Kind::Malformed);
        if self.question.is_none() && self.breach.is_some() && is_excusable {
            self.verdict = Verdict { stop: self.verdict.stop, ..Kind::NotAssumed.plain() };
        }
        Ok(())
    }

    fn tile_case(&self) -> Option<&TileCase> {
        match &self.case {
            Case::Tiles(case) => Some(case),
            Case::Segments { .. } => None,
        }
    }

    /// Records a frame of the case itself, and returns the next move to ask about.
    fn after_frame(
        &mut self,
        room: &Room,
        frame: Frame,
        alone: Verdict,
        level: &Level,
    ) -> Option<TileCase> {
        self.frames.push(frame);
        let (played, count) = (self.frames.len(), self.tile_case()?.frame_count());
        let verdict = frames::judge(room, &self.frames, alone, played == count);
        // Of several frames without a fault, the one that differs most is reported.
        if verdict.kind >= self.verdict.kind {
            self.verdict = verdict;
        }
        self.verdict.stop = verdict.stop;
        if verdict.kind.is_fault() {
            return if played == 1 { self.offer_second_chance(room, level) } else { None };
        }
        if played >= count || verdict.kind == Kind::StartsInside {
            return None;
        }
        // The next question is rounded to the routine's precision. If that alone would push the box
        // into a wall, what follows is not the routine's doing.
        let next_start = frame.end.map(|x| self.terms.precision.round(x));
        if next_start != frame.end
            && room.clearance(next_start) < room.clearance(frame.end).min(0.0)
        {
            return None;
        }
        let run = self.tile_case()?;
        let onwards = if played + 1 == count { -1.0 } else { 1.0 };
        Some(run.moving([frame.end, shifted(frame.end, direction(run.path()), onwards)]))
    }

    fn offer_second_chance(&mut self, room: &Room, level: &Level) -> Option<TileCase> {
        const WAYS: [[i8; 2]; 8] =
            [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];
        let case = self.tile_case()?;
        let step = pixel(case.tile);
        if room.clearance(case.from) >= step {
            return None;
        }
        let backed_off =
            |way: Point| -> Segment { case.path().map(|end| shifted(end, way, -step)) };
        let way_in = (WAYS.into_iter().map(|way| way.map(f64::from)))
            .find(|&way| room.clearance(backed_off(way)[0]) >= step - room.slack);
        // A box that is wedged between two walls has no way out, so it is only pushed at one of them.
        let inwards = way_in.unwrap_or([1.0; 2]);
        let covered = room.body.at(case.from);
        let is_ahead = |rect: Rect| {
            let gap = |axis: usize| {
                (rect.front(axis, -inwards[axis]) - covered.front(axis, inwards[axis]))
                    * inwards[axis]
            };
            covered.gap(rect) < step && (0..2).any(|a| inwards[a] != 0.0 && gap(a) >= -room.give)
        };
        let wall = room.solids_near(covered).filter(|&(_, rect)| is_ahead(rect));
        let mut push = TileCase {
            solids: Some(wall.map(|(cell, _)| cell).collect()),
            ..case.moving([-2.0, 1.0].map(|steps| shifted(case.from, inwards, steps * step)))
        };
        if self.terms.assumes.contains(&Assumption::WalledMap) {
            wall_in(&mut push, 2);
        }
        let next = way_in.map_or_else(|| push.clone(), |way| case.moving(backed_off(way)));
        let is_allowed = |asked: &TileCase| {
            let asked = Case::Tiles(asked.clone()).rounded(self.terms.precision);
            self.terms.broken_by(&asked, level).is_none()
        };
        if !is_allowed(&push) || !is_allowed(&next) {
            return None;
        }
        self.second_chance = Some(SecondChance { inwards, push, is_pushing: way_in.is_none() });
        Some(next)
    }

    fn after_second_chance(
        &mut self,
        chance: SecondChance,
        room: &Room,
        frame: Frame,
        verdict: Verdict,
    ) -> Option<TileCase> {
        let SecondChance { inwards, push, is_pushing } = chance;
        if !is_pushing {
            let next = (!verdict.kind.is_fault()).then(|| push.clone());
            self.second_chance = Some(SecondChance { inwards, push, is_pushing: true });
            return next;
        }
        let case = self.tile_case()?;
        let further_out = [0, 1].map(|axis| (case.from[axis] - frame.end[axis]) * inwards[axis]);
        let kept = further_out.into_iter().find(|&gap| gap > 0.0 && gap <= room.skin);
        let nearest = room.nearest_solid(case.from);
        // Unless the numbers are exact in binary, rounding decides whether a flush box overlaps.
        let numbers = [case.from, case.tile, room.body.low, room.body.high];
        let is_exact = numbers.as_flattened().iter().all(|x| (x * 256.0).fract() == 0.0);
        let excuse = match (kept, nearest) {
            (Some(gap), _) => Kind::KeepsGap.by(gap),
            (None, Some((_, gap))) if !is_exact && gap.abs() <= room.slack => {
                Kind::RoundingHit.plain()
            }
            _ => return None,
        };
        self.verdict =
            Verdict { cell: nearest.map(|(cell, _)| cell), stop: self.verdict.stop, ..excuse };
        None
    }
}
