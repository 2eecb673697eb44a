//! Puts 10,000 cases to a routine, counts the verdicts, and shrinks one case of each kind.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use serde::Serialize;

use crate::Error;
use crate::answer::Reply;
use crate::case::{Case, Point};
use crate::generate::{CASES_PER_FAMILY, Family, Plan};
use crate::level::Level;
use crate::shrink::simpler;
use crate::trial::Trial;
use crate::verdict::Kind;

/// Questions go out in batches, because each trip to the routine costs more than a question does.
const BATCH: u32 = 500;
const SHRINK_BATCH: usize = 32;
/// The search gives up on a routine that loops this often, since even a loop that is caught by
/// counting its look-ups takes a millisecond.
const MOST_HANGS: u32 = 500;
/// Shrinking one case ends after this many questions, so that a slow routine still gets its report.
const SHRINK_BUDGET: usize = 20_000;
const MOST_RESTARTS: usize = 25;

/// A number for each family of cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub everyday: u32,
    pub hard: u32,
}

impl Counts {
    pub fn total(self) -> u32 {
        self.everyday + self.hard
    }

    fn add_one(&mut self, family: Family) {
        match family {
            Family::Everyday => self.everyday += 1,
            Family::Hard => self.hard += 1,
        }
    }
}

/// All the cases that got one kind of verdict.
#[derive(Clone)]
pub struct Finding<const D: usize = 2> {
    pub counts: Counts,
    /// One of them, as it was generated.
    pub found: Trial<D>,
    /// The simplest case that gets the same verdict. It is `None` until shrinking gets to it.
    pub shrunk: Option<Trial<D>>,
}

impl<const D: usize> Finding<D> {
    pub fn kind(&self) -> Kind {
        self.found.verdict.kind
    }
}

/// The shrinking of one finding.
struct Shrinking<const D: usize> {
    /// Which finding it is.
    index: usize,
    best: Trial<D>,
    /// Simpler cases than `best` that have not been tried, simplest first.
    untried: VecDeque<Case<D>>,
    /// How many more questions may be asked.
    budget: usize,
}

enum Stage<const D: usize> {
    Trying(Family),
    Shrinking(Box<Shrinking<D>>),
    /// The smallest case is asked about once more, alone and with the full time limit. That shows
    /// whether it fails every time, and tells which of the routine's output belongs to it.
    Confirming(usize),
    Done,
}

pub struct Search<const D: usize = 2> {
    pub(crate) plan: Plan,
    level: Option<Level<D>>,
    /// Every case of a search lists its own solids, so trials are played on this empty level.
    no_level: Level<D>,
    stage: Stage<D>,
    /// The trials of the current batch, in order.
    batch: Vec<Trial<D>>,
    findings: Vec<Finding<D>>,
    pub(crate) tried: Counts,
    /// Whether the cases were cut short because the routine had to be stopped, or kept hanging.
    pub(crate) cut_short: bool,
    /// The names of all the parts that the routine's answers have had.
    pub(crate) parts: BTreeSet<String>,
    /// The tile sizes that were tried, and whether each showed a fault.
    pub(crate) tile_sizes: Vec<(Point<D>, bool)>,
    shrinks_only_faults: bool,
}

impl<const D: usize> Search<D> {
    /// With a `level`, moves are placed at its walls. Otherwise each case makes up its own tiles.
    pub fn new(mut plan: Plan, level: Option<Level<D>>) -> Result<Self, Error> {
        // A routine may know no other tiles than its level's, so shrinking keeps their size.
        plan.terms.tile_size = plan.terms.tile_size.or(level.as_ref().map(|level| level.tile()[0]));
        let mut search = Self {
            plan,
            level,
            no_level: Level::empty(),
            stage: Stage::Trying(Family::Everyday),
            batch: Vec::new(),
            findings: Vec::new(),
            tried: Counts::default(),
            cut_short: false,
            parts: BTreeSet::new(),
            tile_sizes: Vec::new(),
            shrinks_only_faults: false,
        };
        search.next_batch()?;
        Ok(search)
    }

    /// Saves the questions that it takes to shrink conventions and rounding errors.
    pub fn shrink_only_faults(&mut self) {
        self.shrinks_only_faults = true;
    }

    /// Once the cases have all been tried, faults come first, and the commonest first among those.
    pub fn findings(&self) -> &[Finding<D>] {
        &self.findings
    }

    /// What to ask the routine next. The search is over when there is nothing.
    pub fn questions(&self) -> Vec<&Case<D>> {
        self.batch.iter().filter_map(Trial::question).collect()
    }

    /// Whether the questions are guesses at a smaller case, which deserve less time than others.
    pub fn is_guessing(&self) -> bool {
        matches!(self.stage, Stage::Shrinking(_))
    }

    pub(crate) fn stage_name(&self) -> &'static str {
        match self.stage {
            Stage::Trying(_) => "trying",
            Stage::Shrinking(_) | Stage::Confirming(_) => "shrinking",
            Stage::Done => "done",
        }
    }

    /// Takes the replies to the [questions](Self::questions), in order. They may end early, at one
    /// that is marked as stopped.
    pub fn take(&mut self, replies: Vec<Reply>) -> Result<(), Error> {
        let stop = replies.last().is_some_and(|reply| reply.stopped);
        if let Stage::Shrinking(shrinking) = &mut self.stage {
            // A restart takes far longer than an answer.
            let penalty = if stop { SHRINK_BUDGET / MOST_RESTARTS } else { 0 };
            shrinking.budget = shrinking.budget.saturating_sub(replies.len() + penalty);
        }
        let waiting = self.batch.iter_mut().filter(|trial| trial.question().is_some());
        for (trial, reply) in waiting.zip(replies) {
            for part in reply.parts() {
                if !self.parts.contains(part) && self.parts.len() < 16 {
                    self.parts.insert(part.clone());
                }
            }
            trial.take(reply, &self.no_level)?;
        }
        let is_finished = self.batch.iter().all(|trial| trial.question().is_none());
        match self.stage {
            Stage::Trying(family) if is_finished || stop => self.count_batch(family),
            Stage::Shrinking(_) => self.keep_first_failure(),
            Stage::Confirming(index) if is_finished => self.confirm(index),
            _ => {}
        }
        while self.batch.is_empty() && !matches!(self.stage, Stage::Done) {
            self.next_batch()?;
        }
        Ok(())
    }

    fn count_batch(&mut self, family: Family) {
        for trial in std::mem::take(&mut self.batch) {
            if trial.question().is_some() || self.cut_short {
                continue;
            }
            self.tried.add_one(family);
            let kind = trial.verdict.kind;
            if let Some(case) = trial.case.on_tiles() {
                match self.tile_sizes.iter_mut().find(|(size, _)| *size == case.tile) {
                    Some((_, has_fault)) => *has_fault |= kind.is_fault(),
                    None => self.tile_sizes.push((case.tile, kind.is_fault())),
                }
            }
            if kind == Kind::Agrees {
                continue;
            }
            let was_stopped = trial.replies.iter().any(|reply| reply.stopped);
            let known = self.findings.iter().position(|finding| finding.kind() == kind);
            let index = known.unwrap_or(self.findings.len());
            if known.is_none() {
                self.findings.push(Finding {
                    counts: Counts::default(),
                    found: trial,
                    shrunk: None,
                });
            } else if was_stopped {
                // The case that ends the search is the one to report.
                self.findings[index].found = trial;
            }
            let counts = &mut self.findings[index].counts;
            counts.add_one(family);
            self.cut_short = was_stopped || (kind == Kind::Hangs && counts.total() >= MOST_HANGS);
        }
    }

    /// Moves on to the first case of the batch that fails as before, once those before it have passed.
    fn keep_first_failure(&mut self) {
        let Stage::Shrinking(shrinking) = &mut self.stage else { return };
        let kind = shrinking.best.verdict.kind;
        self.batch.retain(|trial| trial.question().is_some() || trial.verdict.kind == kind);
        if self.batch.first().is_some_and(|trial| trial.question().is_none()) {
            shrinking.best = self.batch.swap_remove(0);
            shrinking.untried = simpler(&shrinking.best, &self.plan.terms).into();
            self.batch.clear();
        } else if shrinking.budget == 0 {
            self.batch.clear();
        }
    }

    fn confirm(&mut self, index: usize) {
        let finding = &mut self.findings[index];
        let again = self.batch.pop().filter(|trial| trial.verdict.kind == finding.kind());
        // A routine that is slow, random or keeps state may not fail twice on the same case.
        finding.shrunk = Some(again.unwrap_or_else(|| finding.found.clone()));
        self.start_shrinking(index + 1);
    }

    fn start_shrinking(&mut self, index: usize) {
        let is_wanted =
            |finding: &&Finding<D>| finding.kind().is_fault() || !self.shrinks_only_faults;
        self.stage = self.findings.get(index).filter(is_wanted).map_or(Stage::Done, |finding| {
            let (best, budget) = (finding.found.clone(), SHRINK_BUDGET);
            let untried = simpler(&best, &self.plan.terms).into();
            Stage::Shrinking(Box::new(Shrinking { index, best, untried, budget }))
        });
    }

    /// Fills the empty batch, or else moves on to the next stage.
    fn next_batch(&mut self) -> Result<(), Error> {
        let terms = &self.plan.terms;
        let trial = |case| Trial::new(case, terms, &self.no_level);
        match &mut self.stage {
            Stage::Trying(_) if self.cut_short || self.tried.hard == CASES_PER_FAMILY => {
                // A gap before a wall is the mildest fault, however often it happens.
                self.findings.sort_by_key(|finding @ &Finding { counts, .. }| {
                    let (grade, is_mild) =
                        (finding.kind().grade(), finding.kind() == Kind::StopsShort);
                    (Reverse(grade), is_mild, Reverse((counts.everyday, counts.hard)))
                });
                self.start_shrinking(0);
            }
            Stage::Trying(family) => {
                let Counts { everyday, hard } = self.tried;
                if everyday >= CASES_PER_FAMILY {
                    *family = Family::Hard;
                }
                let done = if *family == Family::Hard { hard } else { everyday };
                let cases = (done..done + BATCH)
                    .map(|number| self.plan.case(*family, number, self.level.as_ref()));
                self.batch = cases.map(|case| trial(case?)).collect::<Result<_, _>>()?;
            }
            Stage::Shrinking(shrinking)
                if shrinking.untried.is_empty() || shrinking.budget == 0 =>
            {
                self.batch = vec![trial(shrinking.best.case.clone())?];
                self.stage = Stage::Confirming(shrinking.index);
            }
            Stage::Shrinking(shrinking) => {
                let untried = std::iter::from_fn(|| shrinking.untried.pop_front());
                let fair = untried.filter(|case| terms.allow(case, &self.no_level));
                let fair = fair.filter_map(|case| trial(case).ok());
                self.batch = fair.take(SHRINK_BATCH).collect();
            }
            Stage::Confirming(_) | Stage::Done => {}
        }
        Ok(())
    }
}
