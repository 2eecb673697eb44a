//! Trials, searches and solved cases as plain data, ready to be written as JSON.

use gridsweep::{Intersection, Sweep};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Error;
use crate::answer::{Reply, parts_of};
use crate::case::{Case, Cell, Point, Query, Serial};
use crate::generate::{CASES_PER_FAMILY, Family, Plan};
use crate::judge::moves::Frame;
use crate::judge::{Exact, solve};
use crate::level::Level;
use crate::search::{Counts, Search};
use crate::trial::Trial;
use crate::verdict::{Grade, Kind, Verdict};
use crate::words::Wording;

/// Which parts of a routine's answers were judged, and which were not understood.
#[derive(Serialize)]
struct Parts<'a> {
    judged: Vec<&'static str>,
    ignored: Vec<&'a String>,
}

impl<'a> Parts<'a> {
    fn new(given: &[&'a String], query: Query) -> Self {
        let known = parts_of(query);
        let mut ignored = given.to_vec();
        ignored.retain(|name| !known.contains(&name.as_str()));
        ignored.sort();
        ignored.dedup();
        let judged = known.iter().copied().filter(|name| given.iter().any(|given| given == name));
        Self { judged: judged.collect(), ignored }
    }
}

#[derive(Serialize)]
#[serde(bound = "Point<D>: Serial, Cell<D>: Serial")]
struct Played<const D: usize> {
    from: Point<D>,
    to: Point<D>,
    end: Point<D>,
    grounded: Option<bool>,
    grade: Grade,
    words: String,
}

/// A finished trial.
#[derive(Serialize)]
#[serde(bound = "Point<D>: Serial, Cell<D>: Serial")]
pub struct Outcome<'a, const D: usize> {
    case: &'a Case<D>,
    /// The case in words.
    input: String,
    replies: &'a [Reply],
    kind: Kind,
    grade: Grade,
    title: &'static str,
    words: String,
    cell: Option<Cell<D>>,
    stop: Option<Point<D>>,
    /// What became of a box in each frame.
    trail: Vec<Played<D>>,
    #[serde(flatten)]
    parts: Parts<'a>,
}

impl<'a, const D: usize> Outcome<'a, D> {
    pub fn of(trial: &'a Trial<D>, wording: Wording) -> Self {
        let (kind, given) = (trial.verdict.kind, trial.replies.iter().flat_map(Reply::parts));
        let played = |(frame, &verdict): (&Frame<D>, &Verdict<D>)| Played {
            from: frame.from,
            to: frame.aim(),
            end: frame.end,
            grounded: frame.grounded,
            grade: verdict.kind.grade(),
            words: wording.frame(trial, *frame, verdict),
        };
        Self {
            case: &trial.case,
            input: wording.case(&trial.case),
            replies: &trial.replies,
            kind,
            grade: kind.grade(),
            title: kind.title(),
            words: wording.verdict(trial),
            cell: trial.verdict.cell,
            stop: trial.verdict.stop,
            trail: trial.frames.iter().zip(&trial.frame_verdicts).map(played).collect(),
            parts: Parts::new(&given.collect::<Vec<_>>(), trial.case.query()),
        }
    }
}

#[derive(Serialize)]
#[serde(bound = "Point<D>: Serial, Cell<D>: Serial")]
struct FindingReport<'a, const D: usize> {
    counts: Counts,
    found: Outcome<'a, D>,
    shrunk: Option<Outcome<'a, D>>,
}

/// A search as it stands.
#[derive(Serialize)]
#[serde(bound = "Point<D>: Serial, Cell<D>: Serial")]
pub struct Report<'a, const D: usize> {
    stage: &'static str,
    tried: Counts,
    cut_short: bool,
    /// The tile sizes that were tried, and those of them that showed no fault.
    tile_sizes: Vec<Point<D>>,
    sound_tile_sizes: Vec<Point<D>>,
    findings: Vec<FindingReport<'a, D>>,
    #[serde(flatten)]
    parts: Parts<'a>,
}

impl<'a, const D: usize> Report<'a, D> {
    pub fn of(search: &'a Search<D>) -> Self {
        let outcome = |trial| Outcome::of(trial, Wording::default());
        let findings = search.findings().iter().map(|finding| FindingReport {
            counts: finding.counts,
            found: outcome(&finding.found),
            shrunk: finding.shrunk.as_ref().map(outcome),
        });
        Self {
            stage: search.stage_name(),
            tried: search.tried,
            cut_short: search.cut_short,
            tile_sizes: search.tile_sizes.iter().map(|&(size, _)| size).collect(),
            sound_tile_sizes: search.tile_sizes.iter().filter(|it| !it.1).map(|it| it.0).collect(),
            findings: findings.collect(),
            parts: Parts::new(&search.parts.iter().collect::<Vec<_>>(), search.plan.query),
        }
    }
}

/// One of a search's cases with the exact answer, as a cases file lists it.
#[derive(Serialize)]
#[serde(bound = "Point<D>: Serial, Cell<D>: Serial")]
pub struct SolvedCase<const D: usize> {
    family: Family,
    #[serde(flatten)]
    case: Case<D>,
    borderline: bool,
    answer: Value,
}

impl<const D: usize> SolvedCase<D> {
    /// Every case of the plan, in the order that a search tries them.
    pub fn all(plan: &Plan, level: Option<&Level<D>>) -> Result<Vec<Self>, Error> {
        let of_family =
            |family| (0..CASES_PER_FAMILY).map(move |n| Self::new(plan, family, n, level));
        [Family::Everyday, Family::Hard].into_iter().flat_map(of_family).collect()
    }

    /// Of a run, only the first frame is given: the later ones depend on the routine's answers.
    fn new(
        plan: &Plan,
        family: Family,
        number: u32,
        level: Option<&Level<D>>,
    ) -> Result<Self, Error> {
        let mut case = plan.case(family, number, level)?;
        if let Case::Tiles(case) = &mut case {
            case.frames = None;
        }
        let (exact, borderline) = solve(&case, &plan.terms)?;
        let answer = match exact {
            Exact::Point(Sweep::Hit { position, t, cell, normal, .. }) => {
                json!({ "kind": "hit", "position": &position[..], "t": t, "cell": &cell[..], "normal": &normal[..] })
            }
            Exact::Point(Sweep::Inside { position, cell, .. }) => {
                json!({ "kind": "inside", "position": &position[..], "cell": &cell[..] })
            }
            Exact::Point(clear) => json!({ "kind": "clear", "position": &clear.position()[..] }),
            Exact::Box { position, grounded } => {
                json!({ "position": &position[..], "grounded": grounded })
            }
            Exact::Segments(Intersection::Point { point, t, s, .. }) => {
                json!({ "kind": "point", "point": point, "t": t, "s": s })
            }
            Exact::Segments(Intersection::Overlap { from, to, .. }) => {
                json!({ "kind": "overlap", "from": from, "to": to })
            }
            Exact::Segments(_) => json!({ "kind": "none" }),
        };
        Ok(Self { family, case, borderline, answer })
    }
}
