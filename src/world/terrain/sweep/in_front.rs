//! Putting a body back in front of a shape that has no inside.
//!
//! Nothing is ever inside a line or a one-way shape, so no overlap shows that a body is about to fall
//! through one. That is so for a body that rounding has sunk into a one-way edge, and for a point that
//! lies exactly on a line, and so is on both its sides.

use super::Part;
use super::gaps::{GapSet, Gaps, LEFT_OF_EDGE};
use crate::Body;
use crate::vector::{length, minus, moved};
use crate::world::terrain::geometry::{Point, Rect, left_normal, side};
use crate::world::terrain::scene::{Edge, EdgeKind, Scene};
use crate::world::terrain::store::SweptArea;

/// The position in front of the edges that a body has sunk into by at most `depth`.
pub(crate) fn in_front_of_lines(
    scene: &Scene,
    body: &Body<2>,
    position: Point,
    depth: f64,
    up: Point,
) -> Option<Point> {
    if !scene.terrain.has_one_way_shapes && matches!(body, Body::Box { .. }) {
        return None;
    }
    let [low, high] = body.extent();
    let middle = moved(low, minus(high, low), 0.5);
    let way_out = |part: Part, position: Point| {
        let (rect, mut found) = (part.at(position), None);
        scene.edges_near(&SweptArea::over(rect.grown([depth; 2])), &mut |edge| {
            found = found.or_else(|| match edge.kind {
                EdgeKind::OneWay(_) => out_of_one_way(edge, part, position, depth),
                EdgeKind::Line if part.is_point() => {
                    off_line(edge, rect.low, [minus(middle, part.0.low), up], depth)
                }
                _ => None,
            });
        });
        found
    };
    let mut lifted = None;
    // In a corner, the body may be in one edge that looks up and another that looks sideways.
    for _ in 0..2 {
        let from = lifted.unwrap_or(position);
        let Some(way) = Part::all(body).find_map(|part| way_out(part, from)) else { break };
        let out = scene.sweep_body(body, from, moved(from, way, depth), 1).reached;
        let back = scene.sweep_body(body, out, from, 1);
        if back.reached != from {
            lifted = Some(back.reached);
        }
    }
    lifted
}

/// A direction in which `depth` takes a part from behind a one-way edge to in front of it.
fn out_of_one_way(edge: &Edge, part: Part, position: Point, depth: f64) -> Option<Point> {
    let way = edge.one_way()?;
    let front: GapSet = 1 << way as usize | 1 << LEFT_OF_EDGE;
    let is_in_front = |at: Point| Gaps::to(&edge.ends).open_at(&part.at(at)) & front != 0;
    if is_in_front(position) {
        return None;
    }
    let mut ways = [way.normal(), left_normal(&edge.ends)].into_iter();
    ways.find(|&way| is_in_front(moved(position, way, depth)))
}

/// The first of some `ways` that takes a point off the line that it lies on.
fn off_line(edge: &Edge, point: Point, ways: [Point; 2], depth: f64) -> Option<Point> {
    if side(&edge.ends, point) != 0 || !Rect::around(&edge.ends).holds(point) {
        return None;
    }
    let ways = ways.into_iter().filter(|&way| way != [0.0; 2]);
    ways.map(|way| way.map(|x| x / length(way)))
        .find(|&way| side(&edge.ends, moved(point, way, depth)) != 0)
}
