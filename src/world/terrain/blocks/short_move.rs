//! A shortcut for the move that makes up most frames of a game: a box pushes into a floor and walls
//! that it already touches, and meets nothing else. Those stop it at once, and if no block is in the
//! space that it covers on the other axes, nothing else can.

use std::array::from_fn;

use super::block::{Block, Placed};
use super::search::{Blocks, Span, cell_count};
use crate::domain::on_every_axis;
use crate::face::axes_by_precedence;
use crate::mover::{F32_ROUNDING, LIP, TOLERANCE};
use crate::tally::Shortcut;
use crate::world::boxes::{hull, overlap};
use crate::world::grid::Cell;
use crate::world::grid::body::{are_plain, largest_if_plain, stop_at};
use crate::world::{Area, RawMove};
use crate::{Body, Face, Move};

const MOST_CELLS: i64 = 80;

/// Fills in what the mover would find. Returns `None` for any other kind of move, or if `value_at` does.
#[inline(always)]
pub(crate) fn short_move(
    world: &Blocks,
    value_at: impl Fn(Cell<3>) -> Option<u32>,
    &RawMove { body, path: [from, mut to], options, .. }: &RawMove<3>,
    moved: &mut Move<3>,
) -> Option<()> {
    let Body::Box { min, max } = body else { return None };
    let largest = largest_if_plain(&world.tiles.full, &[from, to, min, max])?;
    let up = options.up_in::<3>().ok().filter(|_| are_plain(options) && !options.top_down)?;
    let (vertical, upward) = (up.axis(), up.sign() as f64);
    let fall = (from[vertical] - to[vertical]) * upward;
    (fall <= 0.0 || fall > 2.0 * TOLERANCE * largest).then_some(())?;
    let near = largest * (F32_ROUNDING + 2.0 * TOLERANCE);
    let or_lip = |length| if length < 0.0 { LIP * (max[vertical] - min[vertical]) } else { length };
    // The mover looks this far below the body for a floor.
    let depth = if fall < 0.0 { 0.0 } else { or_lip(options.snap) + 9.0 * near };

    let at = |position: [f64; 3]| -> Area<3> {
        [from_fn(|a| position[a] + min[a]), from_fn(|a| position[a] + max[a])]
    };
    let (start, sole) = (at(from), usize::from(upward < 0.0));
    let swept_to = |end: &Area<3>| {
        let mut area = hull(&start, end);
        area[sole][vertical] -= depth * upward;
        area
    };
    let (end, foot) = (at(to), start[sole][vertical]);
    let (swept, limit) = (swept_to(&end), world.tiles.full.limit);
    let is_valid = |a: usize| {
        start[0][a] < start[1][a] && end[0][a] < end[1][a] && 4.0 * largest + depth < limit[a]
    };
    on_every_axis::<3>(is_valid).then_some(())?;

    // The floors are the blocks level with the foot, and one of them may be under the start.
    let (mut floor, mut is_floor_near, mut is_floor_ahead) = (None, false, false);
    let mut others = Vec::new();
    let stands_on = |block: &Placed, area: &Area<3>| {
        on_every_axis::<3>(|axis| axis == vertical || block.overlaps_on(axis, area))
    };
    each_overlapping(world, value_at, &swept, |block| {
        if block.plane(up) != foot || block.one_way.is_some_and(|way| way != up) {
            return others.push(*block);
        }
        if floor.is_none() && stands_on(block, &start) {
            floor = Some(block.contact(up));
        }
        is_floor_near = true;
        is_floor_ahead |= stands_on(block, &end);
    })?;
    if fall > 0.0 && is_floor_near {
        stop_at(moved, floor?, Some(up));
        to[vertical] = from[vertical];
    }

    if !others.is_empty() {
        // After a wall, a level move may end over other floors than those that were tested.
        (fall != 0.0).then_some(())?;
        let highest_step = foot * upward + or_lip(options.step_height) + near;
        stop_at_walls(&others, &start, from, &mut to, up, highest_step, moved)?;
        let swept = swept_to(&at(to));
        others.iter().all(|block| !overlap(&block.bounds, &swept)).then_some(())?;
    }
    moved.position = to;
    moved.grounded |= fall == 0.0 && is_floor_ahead;
    Shortcut::OverBlocks.count_if(true);
    Some(())
}

/// Ends the motion on each sideways axis on which the box pushes into a block. Returns `None` if it
/// might step onto that.
#[inline(never)]
fn stop_at_walls(
    blocks: &[Placed],
    start: &Area<3>,
    from: [f64; 3],
    to: &mut [f64; 3],
    up: Face,
    highest_step: f64,
    moved: &mut Move<3>,
) -> Option<()> {
    for &axis in &axes_by_precedence::<3>(Some(up.axis()))[1..] {
        let leading = usize::from(to[axis] > from[axis]);
        let face = Face::opposing(axis, 2 * leading as i64 - 1);
        let mut walls = blocks.iter().filter(|block| {
            block.plane(face) == start[leading][axis]
                && block.one_way.is_none()
                && on_every_axis::<3>(|other| other == axis || block.overlaps_on(other, start))
        });
        if let Some(wall) = walls.clone().next() {
            walls.any(|wall| wall.plane(up) * up.sign() as f64 > highest_step).then_some(())?;
            stop_at(moved, wall.contact(face), Some(up));
            to[axis] = from[axis];
        }
    }
    Some(())
}

/// Visits the blocks that overlap a small area, by z, y and x.
#[inline(always)]
fn each_overlapping(
    world: &Blocks,
    value_at: impl Fn(Cell<3>) -> Option<u32>,
    area: &Area<3>,
    mut visit: impl FnMut(&Placed),
) -> Option<()> {
    let (lines, [down, up]) = (world.lines(), world.fine.reach);
    let span @ [low, high]: Span = [
        from_fn(|axis| lines[axis].upper_cell(area[0][axis]) - up[axis]),
        from_fn(|axis| lines[axis].lower_cell(area[1][axis]) + down[axis]),
    ];
    (cell_count(span) <= MOST_CELLS).then_some(())?;
    for z in low[2]..high[2] + 1 {
        for y in low[1]..high[1] + 1 {
            for x in low[0]..high[0] + 1 {
                let value = value_at([x, y, z])?;
                if value == 0 {
                    continue;
                }
                for block in world.tiles.blocks_of(value).unwrap_or(&[Block::FULL]) {
                    let placed = block.in_cell(lines, [x, y, z], value);
                    if overlap(&placed.bounds, area) && block.is_seen_through(world.filter) {
                        visit(&placed);
                    }
                }
            }
        }
    }
    Some(())
}
