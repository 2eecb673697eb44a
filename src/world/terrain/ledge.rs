//! Among shapes, the top of a ledge is a vertex.

use super::asked::FullCells;
use super::geometry::{Point, Rect};
use super::scene::Scene;
use super::store::SweptArea;
use crate::domain::{between, min};
use crate::vector::with;
use crate::world::grid::body::ledge::next_ledge as next_grid_line;
use crate::world::grid::solids::AnySolids;
use crate::world::{Footing, Ledge, LedgeSearch};

pub(super) fn next_ledge(scene: &Scene, search: &LedgeSearch<2>) -> Option<Ledge> {
    let wall = search.blocked.hit?.contact;
    // A full tile's side ends at a grid line, which may also free a point that is higher up.
    let tiles = scene.terrain.tiles.as_ref().filter(|tiles| {
        wall.shape.is_none()
            && scene.is_full(tiles, wall.cell.map(i64::from))
            && wall.face == search.facing
    });
    let line = tiles.and_then(|tiles| match scene.asked {
        None => next_grid_line(&AnySolids::new(&tiles.full), search),
        Some(asked) => next_grid_line(&AnySolids::new(&FullCells::new(tiles, asked)), search),
    });
    let highest = line.map_or(search.highest, |line| min(line.height, search.highest));
    next_vertex(scene, search, highest)
        .filter(|vertex| line.is_none_or(|line| vertex.height < line.height))
        .or(line)
}

/// The lowest vertex ahead of the part that is blocked. Of several at one height, it is the nearest.
fn next_vertex(scene: &Scene, search: &LedgeSearch<2>, highest: f64) -> Option<Ledge> {
    let LedgeSearch { up, facing, above, tolerance, .. } = *search;
    let (vertical, sideways, direction) = (up.axis(), facing.axis(), -facing.sign() as f64);
    let Footing::Edge(edge) = search.blocked.hit?.footing else { return None };
    let front = edge.part.0.corner_against(facing.normal())[sideways];
    let toe = search.blocked.reached[sideways] + front;
    let height = |point: Point| point[vertical] * up.sign() as f64;
    let distance = |point: Point| (point[sideways] - toe) * direction;
    let place = |height: f64, distance: f64| {
        let point = with([toe + direction * distance; 2], vertical, height * up.sign() as f64);
        [0, 1]
            .map(|axis| between(point[axis], -scene.terrain.limit[axis], scene.terrain.limit[axis]))
    };
    let up_to = |top: f64| Rect::around(&[place(above, -tolerance), place(top, search.depth)]);

    let (swept, mut best) = (SweptArea::over(up_to(highest)), None);
    let rank = |vertex: Point| (height(vertex), distance(vertex));
    scene.edges_near(&swept, &mut |edge| {
        for vertex in edge.ends {
            let is_in_reach = height(vertex) > above && swept.bounds().holds(vertex);
            if is_in_reach && best.is_none_or(|best| rank(vertex) < rank(best)) {
                best = Some(vertex);
                swept.keep_within(&up_to(height(vertex)));
            }
        }
    });
    let vertex = best.filter(|&vertex| height(vertex) <= highest)?;
    Some(Ledge { height: height(vertex), front: vertex[sideways] - front })
}
