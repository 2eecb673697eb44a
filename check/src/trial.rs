//! Puts one case to a routine, which can take several questions.
//!
//! A point or a pair of segments takes one. A run of frames takes one for each frame. A box mover
//! that goes wrong when it starts against a wall gets two more, described at [`SecondChance`].

use std::array::from_fn;
use std::rc::Rc;

use crate::Error;
use crate::answer::{Answer, Reply};
use crate::assume::{Assumption, wall_in};
use crate::case::{Case, Cell, Point, Segment, Tile, TileCase};
use crate::cells::{cells_between, with};
use crate::judge::moves::Frame;
use crate::judge::point::{self, InScene};
use crate::judge::room::{Room, least};
use crate::judge::{boxes, runs, segments};
use crate::level::Level;
use crate::measure::{Rect, direction};
use crate::terms::Terms;
use crate::tolerance::{Precision, pixel};
use crate::verdict::{Kind, Verdict};
use crate::world::World;

/// Many sound movers count touching as overlapping, and so keep a small gap from every wall. They
/// never put a box flush against one, and it is unfair to blame them for what they do from there.
///
/// So a fault from such a start is excused if two things hold. The mover makes the same move soundly
/// from a pixel further out, and when it is pushed at that wall it stops further out than the start.
#[derive(Clone, Debug)]
struct SecondChance<const D: usize> {
    /// The direction from the start to the wall: -1, 0 or 1 on each axis.
    inwards: Point<D>,
    /// The move that pushes the box at the wall, once the move from further out has gone well.
    push: TileCase<D>,
    is_pushing: bool,
}

#[derive(Clone)]
pub struct Trial<const D: usize = 2> {
    pub case: Case<D>,
    /// Every reply so far, in order.
    pub replies: Vec<Reply>,
    /// The verdict so far. It is final once there is no [question](Self::question) left.
    pub verdict: Verdict<D>,
    /// What the routine assumes and this case does not keep to.
    pub(crate) breach: Option<Assumption>,
    /// A box's moves so far.
    pub(crate) frames: Vec<Frame<D>>,
    /// The verdict on each of them.
    pub(crate) frame_verdicts: Vec<Verdict<D>>,
    terms: Terms,
    question: Option<Case<D>>,
    second_chance: Option<SecondChance<D>>,
    scene: Option<InScene<D>>,
    /// The tiles of a run, which are kept from frame to frame.
    world: Option<Rc<World<D>>>,
}

fn shifted<const D: usize>(point: Point<D>, way: Point<D>, length: f64) -> Point<D> {
    from_fn(|axis| point[axis] + way[axis] * length)
}

impl<const D: usize> Trial<D> {
    /// The case is first rounded to the routine's precision. Unless it lists its own solids, it is
    /// played on `level`, which every later call must be given too.
    pub fn new(case: Case<D>, terms: &Terms, level: &Level<D>) -> Result<Self, Error> {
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
            frame_verdicts: Vec::new(),
            terms: terms.clone(),
            question: Some(question),
            second_chance: None,
            scene: None,
            world: None,
        })
    }

    /// The same for a case in the coordinates of a scene whose grid starts at `offset`. The routine
    /// and the verdict have the offset taken off.
    pub fn in_scene(
        mut case: Case<D>,
        offset: Point<D>,
        terms: &Terms,
        level: &Level<D>,
    ) -> Result<Self, Error> {
        let mut scene = None;
        if let Case::Tiles(case) = &mut case
            && offset != [0.0; D]
        {
            // An f32 routine is judged on what it is given, which is another path in any case.
            scene = Some(InScene { path: case.path(), offset });
            scene = scene.filter(|_| terms.precision == Precision::Double);
            [case.from, case.to] = case.path().map(|end| direction([offset, end]));
        }
        Ok(Self { scene, ..Self::new(case, terms, level)? })
    }

    /// What to ask the routine next, or `None` when the verdict is final.
    pub fn question(&self) -> Option<&Case<D>> {
        self.question.as_ref()
    }

    /// Takes the routine's reply to the current question.
    pub fn take(&mut self, mut reply: Reply, level: &Level<D>) -> Result<(), Error> {
        let Some(question) = self.question.take() else { return Ok(()) };
        let answer = reply.read(question.query());
        self.replies.push(reply);
        let precision = self.terms.precision;
        let claim = if let Answer::Hit(claim) = answer { Some(claim) } else { None };
        match (&question, answer) {
            (_, Answer::Failed(kind)) => self.verdict = kind.plain(),
            (&Case::Segments { a0, a1, b0, b1 }, _) => {
                self.verdict = segments::judge([[a0, a1], [b0, b1]], claim, precision)?;
            }
            (Case::Tiles(asked), Answer::Moved { position: end, grounded }) => {
                let frame = Frame { from: asked.from, to: Some(asked.to), end, grounded };
                let next = self.take_move(asked, frame, level)?;
                self.question = next.map(|next| Case::Tiles(next).rounded(precision));
            }
            (Case::Tiles(asked), _) => {
                let grid = level.grid_for(asked)?;
                let judge = point::Judge::new(&grid, asked.path(), precision, self.scene)?;
                self.verdict = judge.verdict(claim);
            }
        }
        // An error in the code is worth showing on any scene.
        let is_excusable = self.verdict.kind.is_fault()
            && !matches!(self.verdict.kind, Kind::Throws | Kind::Malformed);
        if self.question.is_none() && self.breach.is_some() && is_excusable {
            self.verdict = Verdict { stop: self.verdict.stop, ..Kind::NotAssumed.plain() };
        }
        Ok(())
    }

    /// Judges a move of the box, and returns the next one to ask about.
    fn take_move(
        &mut self,
        asked: &TileCase<D>,
        frame: Frame<D>,
        level: &Level<D>,
    ) -> Result<Option<TileCase<D>>, Error> {
        let chance = self.second_chance.take();
        let world = match (self.world.take(), self.case.on_tiles()) {
            (Some(world), _) if chance.is_none() => world,
            (_, Some(run)) if chance.is_none() => Rc::new(World::of(run, level)?),
            _ => Rc::new(World::of(asked, level)?),
        };
        let room = Room::new(&world, asked, frame, &self.terms);
        let before = self.frames.last().filter(|_| chance.is_none());
        let has_risen = |last: &Frame<D>| (last.end[1] - last.from[1]) * room.down < -room.give;
        let verdict = boxes::judge(&room, before.is_some_and(has_risen))?;
        let next = match chance {
            Some(chance) => self.after_second_chance(chance, &room, verdict),
            None => self.after_frame(&room, verdict, level),
        };
        self.world = next.is_some().then(|| world.clone());
        Ok(next)
    }

    /// Records a frame of the case itself, and returns the next move to ask about.
    fn after_frame(
        &mut self,
        room: &Room<D>,
        alone: Verdict<D>,
        level: &Level<D>,
    ) -> Option<TileCase<D>> {
        let frame = room.frame;
        self.frames.push(frame);
        let (played, count) = (self.frames.len(), self.case.on_tiles()?.frame_count());
        let verdict = runs::judge(room, &self.frames, alone, played == count);
        self.frame_verdicts.push(verdict);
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
        let is_deeper = || room.clearance(next_start) < room.clearance(frame.end).min(0.0);
        if next_start != frame.end && (!room.world.shapes.is_empty() || is_deeper()) {
            return None;
        }
        let run = self.case.on_tiles()?;
        let onwards = if played + 1 == count { -1.0 } else { 1.0 };
        Some(run.moving([frame.end, shifted(frame.end, direction(run.path()), onwards)]))
    }

    fn offer_second_chance(&mut self, room: &Room<D>, level: &Level<D>) -> Option<TileCase<D>> {
        let case = self.case.on_tiles()?;
        let step = pixel(case.tile);
        if room.clearance(case.from) >= step {
            return None;
        }
        let backed_off =
            |way: Point<D>| -> Segment<D> { case.path().map(|end| shifted(end, way, -step)) };
        let mut ways: Vec<_> =
            cells_between([-1; D], [1; D]).filter(|way| *way != [0; D]).collect();
        // A single wall is likelier than a corner, and a floor likeliest.
        let axes = |way: &Cell<D>| way.iter().filter(|&&k| k != 0).count();
        ways.sort_by_key(|way| (axes(way), -way[1] * room.down as i32));
        let way_in = (ways.into_iter().map(|way| way.map(f64::from)))
            .find(|&way| room.clearance(backed_off(way)[0]) >= step - room.slack);
        let covered = room.body.at(case.from);
        let is_ahead = |rect: Rect<D>, way: Point<D>| {
            let gap = |a: usize| (rect.front(a, -way[a]) - covered.front(a, way[a])) * way[a];
            covered.gap(rect) < step && (0..D).any(|a| way[a] != 0.0 && gap(a) >= -room.give)
        };
        let wall_at = |way| room.solids_near(covered).filter(move |&(_, rect)| is_ahead(rect, way));
        // A box that is wedged between two walls has no way out, so it is only pushed at one of them:
        // the nearest that it faces, and not one whose corner it only brushes.
        let high_walls = (0..D).rev().flat_map(|axis| {
            let way = with([0.0; D], axis, 1.0);
            wall_at(way).map(move |(_, rect)| {
                let is_brushed = (0..D).any(|a| a != axis && covered.gap_on(a, rect) >= -room.give);
                (way, covered.gap_on(axis, rect) + if is_brushed { step } else { 0.0 })
            })
        });
        let inwards = way_in.or_else(|| Some(least(high_walls)?.0))?;
        let path = [-2.0, 1.0].map(|steps| shifted(case.from, inwards, steps * step));
        let mut push = case.moving(path).among(wall_at(inwards).map(|(at, _)| (at, Tile::Solid)));
        if self.terms.assumes(Assumption::WalledMap) {
            wall_in(&mut push, 2);
        }
        let next = way_in.map_or_else(|| push.clone(), |way| case.moving(backed_off(way)));
        let is_allowed = |asked: &TileCase<D>| {
            let asked = Case::Tiles(asked.clone()).rounded(self.terms.precision);
            self.terms.allow(&asked, level)
        };
        if !is_allowed(&push) || !is_allowed(&next) {
            return None;
        }
        self.second_chance = Some(SecondChance { inwards, push, is_pushing: way_in.is_none() });
        Some(next)
    }

    fn after_second_chance(
        &mut self,
        chance: SecondChance<D>,
        room: &Room<D>,
        verdict: Verdict<D>,
    ) -> Option<TileCase<D>> {
        let SecondChance { inwards, push, is_pushing } = chance;
        if !is_pushing {
            let next = (!verdict.kind.is_fault()).then(|| push.clone());
            self.second_chance = Some(SecondChance { inwards, push, is_pushing: true });
            return next;
        }
        let case = self.case.on_tiles()?;
        let further_out: Point<D> =
            from_fn(|axis| (case.from[axis] - room.frame.end[axis]) * inwards[axis]);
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
