//! A terrain's results as numbers. `js/terrain/results.ts` reads the layouts written here.

use gridsweep::internals::terrain::TracedLeg;
use gridsweep::terrain::{Contact, Move, Source, Sweep, Trace};

use crate::exchange::set_aside;

pub const SOURCE: usize = 3;
pub const CONTACT: usize = SOURCE + 7;

/// A tile's cell and value, or a free shape's index, 0 and -1.
#[inline(always)]
pub fn source_fields(source: Source) -> [f64; SOURCE] {
    match source {
        Source::Tile { cell: [x, y], value } => [x.into(), y.into(), value.into()],
        Source::Shape(index) => [index as f64, 0.0, -1.0],
        _ => [-1.0; SOURCE],
    }
}

/// The source, the edge's ends (4), the normal (2), and the face or -1.
#[inline(always)]
pub fn contact_fields(contact: &Contact) -> [f64; CONTACT] {
    let ([x, y, value], [[ax, ay], [bx, by]]) = (source_fields(contact.source), contact.edge);
    let face = contact.face.map_or(-1.0, |face| f64::from(face as u8));
    [x, y, value, ax, ay, bx, by, contact.normal[0], contact.normal[1], face]
}

/// Writes the position (2), `t`, and the contact or source. Returns 0 for clear, 1 for a hit and 2
/// for inside.
#[inline(always)]
pub fn write_sweep(out: &mut [f64], sweep: &Sweep) -> i32 {
    out[..2].copy_from_slice(&sweep.position());
    match sweep {
        Sweep::Hit { t, contact, .. } => {
            out[2] = *t;
            out[3..3 + CONTACT].copy_from_slice(&contact_fields(contact));
            1
        }
        Sweep::Inside { source, .. } => {
            out[3..3 + SOURCE].copy_from_slice(&source_fields(*source));
            2
        }
        _ => 0,
    }
}

/// Where the address and length of a list that is set aside are written.
const LIST: usize = 14;
/// Where a move's contacts begin, if they fit the buffer.
const CONTACTS: usize = 18;

pub fn write_list(out: &mut [f64], numbers: Vec<f64>) {
    out[LIST + 1] = numbers.len() as f64;
    out[LIST] = set_aside(numbers);
}

/// Writes the position (2), blocked (2), grounded and inside, and returns the number of contacts.
/// Those that do not fit the buffer are set aside, all together.
#[inline]
pub fn write_move(out: &mut [f64], moved: &Move) -> i32 {
    let [x, y] = moved.position;
    let [on_x, on_y] = moved.blocked.map(f64::from);
    out[..6].copy_from_slice(&[x, y, on_x, on_y, moved.grounded.into(), moved.inside.into()]);
    let room = out[CONTACTS..].as_chunks_mut().0;
    if moved.contacts.len() <= room.len() {
        room.iter_mut()
            .zip(&moved.contacts)
            .for_each(|(out, contact)| *out = contact_fields(contact));
    } else {
        let mut list = Vec::new();
        moved.contacts.iter().for_each(|contact| list.extend_from_slice(&contact_fields(contact)));
        write_list(out, list);
    }
    moved.contacts.len() as i32
}

fn push_edge(list: &mut Vec<f64>, source: Source, edge: &[[f64; 2]; 2], rest: &[f64]) {
    for numbers in [&source_fields(source), edge.as_flattened(), rest] {
        list.extend_from_slice(numbers);
    }
}

/// Each step is its cell (2, NaN without tiles), `t_max` (2), `t`, axis or -1, and number of edges.
/// Each edge follows as its source, its ends, `t` and `s` (NaN if parallel), and its outcome.
pub fn steps_list(trace: &Trace) -> Vec<f64> {
    let mut list = Vec::new();
    for step in &trace.steps {
        list.extend_from_slice(&match step.tile {
            Some(gridsweep::Step { cell: [x, y], t, axis, t_max, .. }) => {
                [x.into(), y.into(), t_max[0], t_max[1], t, axis.map_or(-1.0, |axis| axis as f64)]
            }
            None => [f64::NAN, f64::NAN, f64::INFINITY, f64::INFINITY, 0.0, -1.0],
        });
        list.push(step.edges.len() as f64);
        for test in &step.edges {
            let [t, s] = test.crossing.unwrap_or([f64::NAN; 2]);
            push_edge(&mut list, test.source, &test.edge, &[t, s, f64::from(test.outcome as u8)]);
        }
    }
    list
}

/// Each leg is its start, target, reached position and end (2 each), `t`, kind, surface or -1, and
/// number of edges passed. Its contact follows if it has one, and then each edge with its reason.
pub fn legs_list(legs: &[TracedLeg]) -> Vec<f64> {
    let mut list = Vec::new();
    for (leg, passed) in legs {
        let surface = leg.contact.map_or(-1.0, |(_, surface)| f64::from(surface as u8));
        list.extend_from_slice([leg.from, leg.target, leg.reached, leg.end].as_flattened());
        list.extend_from_slice(&[leg.t, f64::from(leg.kind as u8), surface, passed.len() as f64]);
        if let Some((contact, _)) = &leg.contact {
            list.extend_from_slice(&contact_fields(contact));
        }
        for edge in passed {
            push_edge(&mut list, edge.source, &edge.edge, &[f64::from(edge.reason as u8)]);
        }
    }
    list
}
