//! Sweeping points among blocks.
//!
//! What lies around a point changes only when it begins or ceases to touch a block. At each such moment
//! it spreads through the open octants, as it does through a grid's cells, and goes on in those ahead.

use std::array::from_fn;

use super::block::Placed;
use super::fine_lines::side_of;
use super::octants::{Around, Octants, UPPER, across};
use super::search::{Blocks, PathSearch};
use crate::body::{nudge_size, part, part_at, position_touching};
use crate::domain::{above, below, between, max, min};
use crate::face::axes_by_precedence;
use crate::motion::{Moment, Motion, Path, path, point_at};
use crate::vector::magnitude;
use crate::world::grid::body::{earlier_position, nudged};
use crate::world::grid::solids::Solids;
use crate::world::{Cast, Footing, Hit};
use crate::{Body, Contact, Face, Sweep};

const START: Moment = Moment::at(0.0);

/// Where a point's walk ended.
#[derive(Clone, Copy)]
struct Stop {
    path: Path<3>,
    moment: Moment,
    /// The number of an open octant that the point has reached there.
    octant: u32,
    around: Around,
    /// What stopped it, and where that face lies.
    contact: Option<(Contact<3>, f64)>,
}

/// A block, with the first and the last moment at which the path touches it.
struct Touch {
    block: Placed,
    moments: [Moment; 2],
}

impl Touch {
    fn of(block: &Placed, path: &Path<3>) -> Option<Self> {
        let [mut first, mut last] = [START, Moment::END];
        for (axis, &motion @ Motion { from, to }) in path.iter().enumerate() {
            let (low, high) = (block.bounds[0][axis], block.bounds[1][axis]);
            if high < min(from, to) || low > max(from, to) {
                return None;
            }
            if !motion.is_still() {
                let planes = if to > from { [low, high] } else { [high, low] };
                let [entry, exit] = planes.map(|plane| motion.reaches(plane));
                first = if entry.compare(first).is_gt() { entry } else { first };
                last = if exit.compare(last).is_lt() { exit } else { last };
            }
        }
        first.compare(last).is_le().then_some(Self { block: *block, moments: [first, last] })
    }
}

impl Blocks<'_> {
    /// What lies around a point, and the solid blocks that touch it.
    pub(super) fn around(&self, point: [f64; 3], solid: &mut dyn FnMut(&Placed)) -> Around {
        let (path, mut around) = (path(point, point), Around::default());
        self.each_near(&[point; 2], &mut |block| {
            around = around.with(block, &path, START);
            if Around::default().with(block, &path, START).solid != 0 {
                solid(block);
            }
            true
        });
        around
    }

    /// Follows a point until it is stopped, or until a moment. Faces of the axis `first` win ties.
    fn walk(&self, [from, to]: [[f64; 3]; 2], until: Moment, first: usize) -> Stop {
        let (path, mut search) = (path(from, to), PathSearch::new(self, [[from; 2], [to; 2]]));
        let (mut touches, mut last, mut reached) = (Vec::<Touch>::new(), None, 0);
        loop {
            let moment = last.map_or(START, |last| next_change(&touches, last, until));
            let mut note = |block: &Placed| {
                touches.extend(Touch::of(block, &path));
                true
            };
            if search.advance(moment.time(), &mut note) {
                continue;
            }
            let add = |around: Around, touch: &Touch| around.with(&touch.block, &path, moment);
            let around = touches.iter().fold(Around::default(), add);
            reached = if last.is_none() { around.start() } else { reached };
            let stop =
                Stop { path, moment, octant: reached.trailing_zeros(), around, contact: None };
            if reached == 0 || moment.compare(until).is_ge() {
                return stop;
            }
            let spread = around.flood(reached);
            reached = onward(spread, &path);
            if reached == 0 {
                return stop.at_face(spread, &touches, first);
            }
            touches.retain(|touch| touch.moments[1].compare(moment).is_gt());
            last = Some(moment);
        }
    }

    /// The place where a walk ended, rounded into the fine cell that it reached and off any pinch.
    /// Returns `None` if that cell is so thin that no float will do.
    fn safe_point(&self, stop: &Stop) -> Option<[f64; 3]> {
        let (moment, is_pinch, mut point) = (stop.moment, stop.around.is_pinch(), [0.0; 3]);
        for (axis, &motion) in stop.path.iter().enumerate() {
            let is_upper = stop.octant >> axis & 1 != 0;
            let [low, high] =
                self.fine.around_moment(&self.lines()[axis], motion, moment, is_upper);
            let line = if is_upper { low } else { high };
            point[axis] = if !is_pinch && side_of(motion, moment, line).is_eq() {
                line
            } else {
                (above(low) < high).then_some(())?;
                let x = if moment.is_before_end() { motion.at(moment.time()) } else { motion.to };
                between(x, above(low), below(high))
            };
        }
        Some(point)
    }

    /// A lone point's sweep. The path has been checked.
    pub(crate) fn sweep_point(&self, ends @ [from, to]: [[f64; 3]; 2]) -> Sweep<3> {
        let stop = self.walk(ends, Moment::END, 2);
        if stop.around.is_inside() {
            let solid = self.solid_at_points(&[[0.0; 3]], from);
            return solid.map_or(Sweep::Clear { position: from }, |it| Sweep::inside(from, it));
        }
        if stop.contact.is_none() && !stop.around.is_pinch() {
            return Sweep::Clear { position: to };
        }
        let earlier = |moment| self.safe_point(&self.walk(ends, moment, 2));
        let position = (self.safe_point(&stop))
            .or_else(|| earlier_position(stop.moment.time(), earlier))
            .unwrap_or(from);
        match stop.contact {
            Some((contact, _)) => Sweep::hit(position, stop.moment.hit_time(), contact),
            None => Sweep::Clear { position },
        }
    }

    pub(super) fn sweep_points(
        &self,
        offsets: &[[f64; 3]],
        [from, to]: [[f64; 3]; 2],
        first: usize,
    ) -> Cast<3> {
        let walk =
            |offset, until| self.walk([from, to].map(|end| part_at(end, offset)), until, first);
        let stops: Vec<_> = offsets.iter().map(|offset| walk(offset, Moment::END)).collect();
        let body = path(from, to);

        // The earliest wins, then the axis, then the offset. The points' order in the body never matters.
        let rank = |contact: Contact<3>| (contact.face.axis() != first, 3 - contact.face.axis());
        let stopped = stops.iter().zip(offsets).filter_map(|(stop, offset)| {
            stop.contact.map(|(contact, plane)| (stop.moment, contact, plane, offset))
        });
        let winner = stopped.reduce(|a, b| {
            let order = b.0.compare(a.0).then(rank(b.1).cmp(&rank(a.1)));
            if order.is_lt() || (order.is_eq() && b.3 < a.3) { b } else { a }
        });
        let (mut moment, mut aim, mut hit) = (Moment::END, to, None);
        if let Some((when, contact, plane, offset)) = winner {
            let (t, axis) = (when.hit_time(), contact.face.axis());
            (moment, aim, hit) = (when, from, Some(Hit { t, contact, footing: Footing::Face }));
            if !moment.is_start() {
                let touching = position_touching(plane, offset[axis], body[axis].direction());
                aim = point_at([from, to], t);
                aim[axis] = between(touching, from[axis], to[axis]);
            }
        } else if !stops.iter().any(|stop| stop.around.is_pinch()) {
            return Cast::clear(from, to);
        }

        let rest = |moment: Moment, aim| {
            let mut anchors = Vec::with_capacity(stops.len());
            for (stop, offset) in stops.iter().zip(offsets) {
                let is_there = stop.moment.compare(moment).is_eq();
                let stop = if is_there { *stop } else { walk(offset, moment) };
                anchors.push(self.safe_point(&stop)?);
            }
            self.position_near(aim, offsets, &anchors, &body)
        };
        let earlier = |moment: Moment| rest(moment, point_at([from, to], moment.time()));
        let reached =
            rest(moment, aim).or_else(|| earlier_position(moment.time(), earlier)).unwrap_or(from);
        Cast { from, target: to, reached, hit }
    }

    /// `aim`, or the nearest nudge of it at which every point is off any pinch and in sight of its
    /// anchor, a safe place that it has reached.
    fn position_near(
        &self,
        aim: [f64; 3],
        offsets: &[[f64; 3]],
        anchors: &[[f64; 3]],
        body: &Path<3>,
    ) -> Option<[f64; 3]> {
        let is_safe = |position: &[f64; 3]| {
            let rests = |(offset, &anchor): (&[f64; 3], &[f64; 3])| {
                let point = part_at(*position, offset);
                point == anchor || {
                    let stop = self.walk([anchor, point], Moment::END, 2);
                    stop.contact.is_none() && !stop.around.is_pinch()
                }
            };
            Body::Points(offsets).fits_domain(&self.tiles.full.limit(), *position)
                && offsets.iter().zip(anchors).all(rests)
        };
        // Rounding errors scale with the largest number that went into the position.
        let unit = || {
            let extent = Body::Points(offsets).extent();
            from_fn(|axis| {
                let Motion { from, to } = body[axis];
                let largest = |offset| magnitude([offset, part(from, offset), part(to, offset)]);
                nudge_size(aim[axis], max(largest(extent[0][axis]), largest(extent[1][axis])))
            })
        };
        if is_safe(&aim) { Some(aim) } else { nudged(aim, unit(), &is_safe) }
    }
}

/// The first moment after `last` at which the point begins or ceases to touch a block, or else `until`.
fn next_change(touches: &[Touch], last: Moment, until: Moment) -> Moment {
    let mut next = until;
    for moment in touches.iter().flat_map(|touch| touch.moments) {
        if moment.compare(next).is_lt() && moment.compare(last).is_gt() {
            next = moment;
        }
    }
    next
}

/// The reached octants that lie ahead, as they will lie behind the point when it has gone on.
fn onward(mut reached: Octants, path: &Path<3>) -> Octants {
    for axis in (0..3).filter(|&axis| !path[axis].is_still()) {
        reached = across(reached & ahead(path, axis), axis);
    }
    reached
}

fn ahead(path: &Path<3>, axis: usize) -> Octants {
    if path[axis].direction() > 0 { UPPER[axis] } else { !UPPER[axis] }
}

impl Stop {
    /// Picks the face that stops a point which gets no farther than the `reached` octants: by axis, and
    /// then the one with the lowest octant and cell.
    fn at_face(self, reached: Octants, touches: &[Touch], first: usize) -> Self {
        let Self { path, moment, around, .. } = self;
        let facing = |around: &Around, axis: usize| match path[axis].is_still() {
            true => 0,
            false => reached & across(around.closed(axis) & ahead(&path, axis), axis),
        };
        let mut axes = axes_by_precedence::<3>(Some(first)).into_iter();
        let Some(axis) = axes.find(|&axis| facing(&around, axis) != 0) else { return self };
        let octant = facing(&around, axis).trailing_zeros();
        let is_there = |block: &&Placed| {
            facing(&Around::default().with(block, &path, moment), axis) >> octant & 1 != 0
        };
        let blocks = touches.iter().map(|touch| &touch.block).filter(is_there);
        let face = Face::opposing(axis, path[axis].direction());
        let block = blocks.min_by_key(|block| block.naming_order());
        let contact = block.map(|block| (block.contact(face), block.plane(face)));
        Self { octant, contact, ..self }
    }
}
