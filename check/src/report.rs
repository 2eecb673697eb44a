//! Trials, searches and solved cases as plain data, ready to be written as JSON.

use std::collections::BTreeSet;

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
use crate::terms::Terms;
use crate::trial::Trial;
use crate::verdict::{Grade, Kind};
use crate::words::Wording;

/// Which parts of a routine's answers were judged, and which were not understood.
#[derive(Serialize)]
struct Parts<'a> {
    judged: Vec<&'static str>,
    ignored: BTreeSet<&'a str>,
}

impl<'a> Parts<'a> {
    fn new(given: impl IntoIterator<Item = &'a String>, query: Query) -> Self {
        let mut ignored: BTreeSet<&str> = given.into_iter().map(String::as_str).collect();
        let judged = parts_of(query).iter().copied().filter(|name| ignored.remove(name)).collect();
        Self { judged, ignored }
    }
}

#[derive(Serialize)]
#[serde(bound = "Point<D>: Serial, Cell<D>: Serial")]
struct Played<const D: usize> {
    #[serde(flatten)]
    frame: Frame<D>,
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
        let played = |index: usize| Played {
            frame: trial.frames[index],
            grade: trial.frame_verdicts[index].kind.grade(),
            words: wording.frame(trial, index),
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
            trail: (0..trial.frames.len()).map(played).collect(),
            parts: Parts::new(given, trial.case.query()),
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
            parts: Parts::new(&search.parts, search.plan.query),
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
        let of_family = |family| {
            (0..CASES_PER_FAMILY)
                .map(move |n| Self::new(plan.case(family, n, level)?, family, &plan.terms))
        };
        [Family::Everyday, Family::Hard].into_iter().flat_map(of_family).collect()
    }

    /// Of a run, only the first frame is given: the later ones depend on the routine's answers.
    fn new(mut case: Case<D>, family: Family, terms: &Terms) -> Result<Self, Error> {
        if let Case::Tiles(case) = &mut case {
            case.frames = None;
        }
        let (exact, borderline) = solve(&case, terms)?;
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
