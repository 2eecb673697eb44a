//! When a body that nothing stops is first in a piece of a solid. Each pair of shapes has its kernel.

use super::Area;
use super::boxes::{Passage, area_at, parts_of};
use super::round::{self, Form, Obstacle, Round};
use super::terrain::geometry::{Rect, Segment, Time, side};
use super::terrain::sweep::{Gaps, Meeting};
use crate::Body;
use crate::vector::resized;

/// It is 0 for a body that starts in it. Touching does not count.
pub(crate) fn time_of_entry<const D: usize>(
    body: &Body<D>,
    path: [[f64; D]; 2],
    obstacle: &Obstacle<D>,
) -> Option<f64> {
    if body.is_round() {
        return round::time_of_entry(Round::of(body), path, obstacle);
    }
    let time = |part: Area<D>| {
        let areas = path.map(|position| area_at(&part, position));
        match obstacle.form {
            _ if obstacle.radius > 0.0 => {
                round::time_of_entry(Round { core: part, radius: 0.0 }, path, obstacle)
            }
            Form::Edge(ends) => entry_of_edge(
                &ends,
                areas.map(|[low, high]| Rect { low: resized(low), high: resized(high) }),
            ),
            _ => {
                let passage = Passage::of(&areas, &obstacle.core, 0).filter(Passage::enters)?;
                Some(passage.entry.map_or(0.0, |(moment, _)| moment.hit_time()))
            }
        }
    };
    parts_of(body).filter_map(time).reduce(crate::domain::min)
}

fn entry_of_edge(edge: &Segment, [from, to]: [Rect; 2]) -> Option<f64> {
    if from.low != from.high {
        return match Gaps::to(edge).meeting(&from, &to) {
            Meeting::Never => None,
            Meeting::Already => Some(0.0),
            Meeting::At(time, _) => Some(time.rounded),
        };
    }
    // A vertex on a point's path counts as lying on the left of it, so that it is crossed just once.
    let path = [from.low, to.low];
    let [first, second] = edge.map(|end| side(&path, end) >= 0);
    let [before, after] = path.map(|end| side(edge, end));
    (first != second && after != 0 && before != after).then(|| Time::crossing(*edge, path).rounded)
}
