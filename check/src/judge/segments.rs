//! Verdicts on a segment intersection.

use gridsweep::{Error, Intersection, intersect_segments};

use crate::answer::Claim;
use crate::case::Segment;
use crate::cells::resized;
use crate::measure::{distance, distance_to_path};
use crate::tolerance::Precision;
use crate::verdict::{Kind, Verdict};

/// The least distance from an end to the other segment. It is the gap between segments that miss,
/// and the depth of a crossing.
fn margin([a, b]: [Segment; 2]) -> f64 {
    let ends = [(b, a[0]), (b, a[1]), (a, b[0]), (a, b[1])];
    ends.map(|(other, end)| distance_to_path(other, end)).into_iter().fold(f64::INFINITY, f64::min)
}

/// Whether the segments come within rounding of only touching.
pub fn is_borderline(pair: [Segment; 2], exact: Intersection, precision: Precision) -> bool {
    let size = match exact {
        Intersection::Overlap { from, to, .. } => distance(from, to),
        _ => margin(pair),
    };
    size <= precision.slack(pair.as_flattened())
}

/// `claim` is `None` when the routine reports no hit.
pub fn judge<const D: usize>(
    pair: [Segment<D>; 2],
    claim: Option<Claim<D>>,
    precision: Precision,
) -> Result<Verdict<D>, Error> {
    let pair @ [a, b]: [Segment; 2] = pair.map(|ends| ends.map(resized));
    let slack = precision.slack(pair.as_flattened());
    let graded = |size: f64, small: Kind, large: Kind| {
        if size <= slack { small.by(size) } else { large.by(size) }
    };
    let stop = claim.and_then(|claim| claim.point);
    let verdict = match (intersect_segments(a[0], a[1], b[0], b[1])?, claim) {
        (Intersection::None { .. }, None) => Kind::Agrees.plain(),
        (Intersection::None { .. }, Some(_)) => {
            graded(margin(pair), Kind::RoundingHit, Kind::Phantom)
        }
        (Intersection::Point { proper: false, .. }, None) => Kind::Touch.plain(),
        (Intersection::Overlap { from, to, .. }, None) => {
            graded(distance(from, to), Kind::RoundingMiss, Kind::MissesOverlap)
        }
        (_, None) => graded(margin(pair), Kind::RoundingMiss, Kind::MissesCrossing),
        // Nearly parallel segments pin their crossing down badly, so any point on both will do.
        (_, Some(_)) => {
            match stop.map(resized).map(|p| distance_to_path(a, p).max(distance_to_path(b, p))) {
                Some(off) if off > slack => Kind::Misplaced.by(off),
                _ => Kind::Agrees.plain(),
            }
        }
    };
    Ok(Verdict { stop, ..verdict })
}
