//! Cases and verdicts in plain words, for the page and the command alike.

use serde::Deserialize;

use crate::answer::{Answer, Claim};
use crate::case::{Case, Cell, Point, Query, Segment, Tile, TileCase};
use crate::cells::resized;
use crate::judge::moves::Frame;
use crate::trial::Trial;
use crate::verdict::{Kind, Verdict};

/// How to write numbers.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Wording {
    /// Added to places among tiles, for a level whose grid does not start at the scene's zero.
    pub offset: Point,
    /// Whether to give every digit, where three would otherwise do.
    pub full_precision: bool,
}

/// The shortest text that reads back as exactly `x`.
fn in_full(x: f64) -> String {
    if x != 0.0 && !(1e-6..1e21).contains(&x.abs()) {
        format!("{x:e}")
    } else {
        format!("{}", x + 0.0)
    }
}

/// Coordinates, as in `(1, 2)`.
pub fn in_brackets<T>(point: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    format!("({})", point.into_iter().map(write).collect::<Vec<_>>().join(", "))
}

fn cell_name<const D: usize>(cell: Cell<D>) -> String {
    in_brackets(cell, |index| index.to_string())
}

/// A few cells by name, and more by their number.
fn cells_named<const D: usize>(noun: &str, cells: Vec<Cell<D>>) -> Option<String> {
    let names = || cells.iter().copied().map(cell_name).collect::<Vec<_>>().join(", ");
    match cells.len() {
        0 => None,
        1..=4 => Some(format!("{noun} {}", names())),
        count => Some(format!("{count} {noun} tiles")),
    }
}

impl Wording {
    fn number(self, x: f64) -> String {
        let short = if x.abs() < 0.1 { format!("{x:.2e}") } else { format!("{x:.3}") };
        in_full(if self.full_precision { x } else { short.parse().unwrap_or(x) })
    }

    fn in_scene<const D: usize>(self, point: Point<D>, case: &Case<D>) -> Point<D> {
        let offset = if case.query() == Query::Segments { [0.0; D] } else { resized(self.offset) };
        std::array::from_fn(|axis| point[axis] + offset[axis])
    }

    /// A length in the case's units, and in tiles where those are something else.
    fn length<const D: usize>(self, amount: f64, case: &Case<D>) -> String {
        if amount == 0.0 {
            return "less than a float can show".into();
        }
        let Case::Tiles(TileCase { tile, .. }) = *case else {
            return self.number(amount);
        };
        let width = tile[0];
        let count = self.number(amount / width);
        let plural = if amount < width { "of a tile" } else { "tiles" };
        let unit = if count == "1" { "tile" } else { plural };
        match (tile == [width; D], width == 1.0) {
            (false, _) => format!("{} px", self.number(amount)),
            (true, true) => format!("{count} {unit}"),
            (true, false) => format!("{} px ({count} {unit})", self.number(amount)),
        }
    }

    /// The case with every digit, so that it can be typed in again.
    pub fn case<const D: usize>(self, case: &Case<D>) -> String {
        let line = |ends: Segment<D>| {
            ends.map(|end| in_brackets(self.in_scene(end, case), in_full)).join(" → ")
        };
        let tiles = match *case {
            Case::Tiles(ref tiles) => tiles,
            Case::Segments { a0, a1, b0, b1 } => {
                return format!("{} and {}", line([a0, a1]), line([b0, b1]));
            }
        };
        let mut parts = vec![line(tiles.path())];
        parts.extend(tiles.frames.map(|count| format!("{count} frames")));
        parts.extend(tiles.body.map(|body| {
            format!("box {} to {}", in_brackets(body.low, in_full), in_brackets(body.high, in_full))
        }));
        if tiles.tile != [1.0; D] {
            parts.push(format!("tiles of {}", tiles.tile.map(in_full).join(" × ")));
        }
        if let Some(solids) = &tiles.solids {
            let none = || (!tiles.has_shapes()).then(|| "no solid tiles".into());
            parts.extend(cells_named("solid", solids.clone()).or_else(none));
            parts.extend(cells_named("platform", tiles.platforms.clone().unwrap_or_default()));
            let slopes = tiles.slopes.iter().flatten().map(|slope| slope.cell);
            parts.extend(cells_named("slope", slopes.collect()));
        }
        parts.join(", ")
    }

    fn phrases<const D: usize>(self, verdict: Verdict<D>, case: &Case<D>) -> Phrases {
        let name = |cell| {
            let noun = match case.on_tiles().and_then(|case| case.tile_at(cell)) {
                Some(Tile::Platform) => "platform",
                Some(Tile::Slope(_)) => "slope",
                _ => "tile",
            };
            format!("{noun} {}", cell_name(cell))
        };
        Phrases {
            size: self.length(verdict.amount, case),
            tile: verdict.cell.map_or("a tile".into(), name),
            at: verdict.stop.map_or(String::new(), |stop| {
                format!(" at {}", in_brackets(self.in_scene(stop, case), |x| self.number(x)))
            }),
        }
    }

    /// The verdict on the frame of a trial that has this index.
    pub(crate) fn frame<const D: usize>(self, trial: &Trial<D>, index: usize) -> String {
        let (frame, verdict) = (trial.frames[index], trial.frame_verdicts[index]);
        about_box(verdict, Some(frame), false, &self.phrases(verdict, &trial.case))
    }

    /// The verdict on a finished trial, in a sentence or two.
    pub fn verdict<const D: usize>(self, trial: &Trial<D>) -> String {
        let (kind, terms) = (trial.verdict.kind, self.phrases(trial.verdict, &trial.case));
        let last = trial.frames.last().copied();
        let sentence = match (&trial.case, trial.breach) {
            (_, Some(assumption)) if kind == Kind::NotAssumed => {
                format!("Goes wrong here, but {}, which it assumes away.", assumption.breach())
            }
            _ if kind.is_failure() => self.failure(trial),
            (Case::Segments { .. }, _) => about_segments(kind, &terms),
            (Case::Tiles(TileCase { body: None, .. }), _) => self.about_point(trial, &terms),
            (Case::Tiles(case), _) => about_box(trial.verdict, last, case.frames.is_some(), &terms),
        };
        match &trial.case {
            Case::Tiles(TileCase { frames: Some(count), .. }) if kind.is_fault() => {
                let frame =
                    if kind.is_failure() { trial.replies.len() } else { trial.frames.len() };
                format!("Frame {} of {count}. {sentence}", frame.min(*count))
            }
            _ => sentence,
        }
    }

    fn failure<const D: usize>(self, trial: &Trial<D>) -> String {
        let reply = trial.replies.last();
        let line =
            reply.and_then(|reply| Some(format!(" at line {}", reply.line?))).unwrap_or_default();
        let note = reply.and_then(|reply| reply.note.as_deref());
        let reason = note.map_or(String::new(), |note| format!(": {}", note.trim_end_matches('.')));
        match trial.verdict.kind {
            Kind::Hangs => {
                format!("Does not finish{reason}. The input was {}.", self.case(&trial.case))
            }
            kind => format!("{}{line}{reason}.", kind.title()),
        }
    }

    fn about_point<const D: usize>(self, trial: &Trial<D>, phrases: &Phrases) -> String {
        let Phrases { size, tile, at } = phrases;
        let Verdict { kind, amount, cell, .. } = trial.verdict;
        // Depths are only measured up to one tile.
        let is_deeper =
            trial.case.on_tiles().is_some_and(|it| it.tile.iter().any(|&x| amount >= x));
        let deep = format!("{}{size} deep", if is_deeper { "at least " } else { "" });
        match kind {
            Kind::Touch => format!("Settles an exact touch of {tile} another way. {FAIR}"),
            Kind::StartsInside => {
                format!("The move starts inside {tile}, and it lets the point go on. {FAIR}")
            }
            Kind::RoundingMiss => {
                format!("Misses {tile}, which the path enters by {size}. {ROUNDING}")
            }
            Kind::RoundingHit if amount > 0.0 => {
                format!("Stops at {tile}, which the path clears by {size}. {ROUNDING}")
            }
            Kind::RoundingHit => format!("Decides a near tie at {tile} the other way. {ROUNDING}"),
            Kind::Tunnels => format!("Tunnels: it passes through solid {tile}, {deep}."),
            Kind::EndsInside => format!("Ends inside solid {tile}, {deep}."),
            Kind::Pinch => {
                format!("Leaks through the pinch where {tile} and its diagonal neighbour touch.")
            }
            Kind::Phantom if cell.is_none() && at.is_empty() => {
                "Reports a hit, but nothing is in the way.".into()
            }
            Kind::Phantom if cell.is_none() => format!("Stops{at}, where nothing is in the way."),
            Kind::Phantom if amount > 0.0 => {
                format!("Stops at nothing: it blames {tile}, which the path clears by {size}.")
            }
            Kind::Phantom => format!("Stops at nothing: it blames {tile}, which is empty."),
            Kind::StopsShort => format!("Stops{at}, {size} short of the wall."),
            Kind::Misplaced => format!("Stops{at}, {size} off the path."),
            Kind::WrongFace => {
                let normal =
                    match trial.replies.last().map(|reply| reply.clone().read::<D>(Query::Point)) {
                        Some(Answer::Hit(Claim { normal: Some(normal), .. })) => {
                            format!(", {}", in_brackets(normal, |x| self.number(x)))
                        }
                        _ => String::new(),
                    };
                format!("Stops in the right place, but no open face there has its normal{normal}.")
            }
            Kind::WrongCell => {
                format!("Stops in the right place, but names {tile}, which is not what it met.")
            }
            _ => AGREES.into(),
        }
    }
}

const AGREES: &str = "Gives the exact answer here.";
const FAIR: &str = "That is a fair choice, not a fault.";
const ROUNDING: &str = "That is rounding, not logic.";

/// The parts of a verdict, ready to go in a sentence.
struct Phrases {
    size: String,
    tile: String,
    /// " at (x, y)", or nothing if the routine gave no place.
    at: String,
}

fn about_segments(kind: Kind, Phrases { size, at, .. }: &Phrases) -> String {
    match kind {
        Kind::Touch => {
            "Reports no hit where the segments only touch. Leaving out the ends is a fair choice."
                .into()
        }
        Kind::RoundingMiss => format!("Misses a meeting whose depth is {size}. {ROUNDING}"),
        Kind::RoundingHit => format!("Reports a hit across a gap of {size}. {ROUNDING}"),
        Kind::Phantom => format!("Reports a hit{at}, but the segments are {size} apart."),
        Kind::Misplaced => {
            format!("Puts the hit{at}, which is {size} away from one of the segments.")
        }
        Kind::MissesCrossing => {
            format!("Reports no hit, but the segments cross, with {size} to spare.")
        }
        Kind::MissesOverlap => {
            format!("Reports no hit, but the segments share a stretch of length {size}.")
        }
        _ => AGREES.into(),
    }
}

/// `last` is the latest frame, and `is_run` says that the verdict is on all of them.
fn about_box<const D: usize>(
    verdict: Verdict<D>,
    last: Option<Frame<D>>,
    is_run: bool,
    Phrases { size, tile, at }: &Phrases,
) -> String {
    let axis = ["x", "y", "z"][verdict.axis.unwrap_or(0)];
    let is_slope = tile.starts_with("slope");
    match verdict.kind {
        Kind::Touch => {
            format!("Catches on the corner of {tile}, which the box only brushes. {FAIR}")
        }
        Kind::StartsInside => {
            format!("The box starts inside {tile}, {size} deep, so its move is not judged.")
        }
        Kind::OtherOrder if verdict.cell.is_some() && !is_run => format!(
            "Ends{at}, past {tile}. It may have jumped there, but a winding route leads there too, so this is not counted as a fault."
        ),
        Kind::OtherOrder if is_run => {
            format!("Slides another way than the exact move does. {FAIR}")
        }
        Kind::OtherOrder => {
            format!("Slides another way, and ends{at}, {size} from the exact move's end. {FAIR}")
        }
        Kind::KeepsGap => format!(
            "Goes wrong from this close to {tile}, but it keeps a gap there and would never put the box so close. {FAIR}"
        ),
        Kind::RoundingHit => {
            format!("Goes wrong from a start that is within rounding of {tile}. {ROUNDING}")
        }
        Kind::EndsInside if is_slope => format!("Ends{at}, with the box {size} inside {tile}."),
        Kind::EndsInside => format!("Ends{at}, with the box {size} inside solid {tile}."),
        Kind::GoesThrough => {
            format!("Goes through {tile}: it ends{at}, and no free route leads there.")
        }
        Kind::Snags if is_slope => {
            format!(
                "Snags for good at {tile}: it stays{at}, frame after frame, though the way is open."
            )
        }
        Kind::FallsThrough => {
            format!("Falls through {tile}: it starts above, is over it all the way, and ends{at}.")
        }
        Kind::BlockedFromBehind => format!(
            "Is blocked by {tile}, which stops only what comes from above, and loses {size} in {axis}."
        ),
        Kind::Pops => {
            format!("Pops: it starts partly through {tile}, and is lifted {size} onto it.")
        }
        Kind::WrongGrounded if last.is_some_and(|frame| frame.grounded == Some(true)) => {
            format!("Ends{at} and says that it is grounded, but no floor is near its bottom.")
        }
        Kind::WrongGrounded => {
            format!(
                "Says that it is not grounded, though it rests{at} on a floor that stops its fall."
            )
        }
        Kind::LosesSmallMoves => format!(
            "Ends{at}, {size} from To in {axis}, with nothing near: it drops slow motion, or rounds."
        ),
        Kind::Snags => format!(
            "Snags on the seam before {tile}, where the surface is flat, and loses {size} in {axis}."
        ),
        Kind::StopsAtNothing => {
            format!("Ends{at} and loses {size} in {axis}, where nothing blocks it.")
        }
        Kind::StopsShort => format!("Stops{at}, {size} short of {tile}."),
        Kind::Thrown => {
            format!("Is thrown: it ends{at}, which is {size} outside the move in {axis}.")
        }
        Kind::Sticks => {
            format!("Sticks: it cannot move away from {tile} again, and loses {size} in {axis}.")
        }
        Kind::Sinks => format!("Sinks: fed its own answers, it works its way {size} into {tile}."),
        Kind::Flickers => {
            "Flickers: the box rests on the floor, but grounded goes off and on again.".into()
        }
        _ if is_run => "Ends where the exact move does in every frame, to within a skin.".into(),
        _ => "Ends where the exact move does, to within a skin.".into(),
    }
}

/// A limit below a million, as prose writes it.
pub(crate) fn with_commas(limit: u32) -> String {
    match limit / 1000 {
        0 => limit.to_string(),
        thousands => format!("{thousands},{:03}", limit % 1000),
    }
}
