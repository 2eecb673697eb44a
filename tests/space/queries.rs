//! Queries that see items, against a grid of the same solids and against rational arithmetic.

use std::array::from_fn;

use gridsweep::{Body, Face, Grid, Item, MoveOptions, Outside, Queries, Space, Sweep};

use crate::random::Dice;
use crate::rational::{exact, rounded, time_at};
use crate::{HALL, drawn, for_cases, sized};

const SIDE: usize = 5;

/// A grid, and a space in which some of its solid cells are items instead.
fn twins<const D: usize>(dice: &mut Dice) -> (Grid<D>, Space<Grid<D>, D>) {
    let kinds: Vec<_> =
        (0..SIDE.pow(D as u32)).map(|_| dice.pick(&[0, 0, 0, 0, 0, 1, 2, 2])).collect();
    let grid = |solid: &[i32]| {
        Grid::builder([SIDE; D])
            .outside(Outside::Solid)
            .cells(kinds.iter().map(|kind| solid.contains(kind)))
            .build()
            .unwrap()
    };
    let mut space = Space::new(grid(&[1]));
    for index in (0..kinds.len()).filter(|&index| kinds[index] == 2) {
        let cell: [f64; D] = from_fn(|axis| (index / SIDE.pow(axis as u32) % SIDE) as f64);
        space.add(sized([1.0; D]), cell, Item::solid()).unwrap();
    }
    (grid(&[1, 2]), space)
}

/// On grid lines as often as not, and often along an axis.
fn path<const D: usize>(dice: &mut Dice) -> [[f64; D]; 2] {
    let from = from_fn(|_| dice.below(2 * SIDE + 1) as f64 / 2.0);
    [
        from,
        from_fn(|axis| {
            if dice.below(3) == 0 { from[axis] } else { dice.below(2 * SIDE + 1) as f64 / 2.0 }
        }),
    ]
}

fn summary<const D: usize>(sweep: Sweep<D>) -> Option<f64> {
    match sweep {
        Sweep::Hit { t, .. } => Some(t),
        Sweep::Inside { .. } => Some(-1.0),
        _ => None,
    }
}

fn distance<const D: usize>(a: [f64; D], b: [f64; D]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

fn boxes_meet_items_as_cells<const D: usize>(dice: &mut Dice) {
    let (grid, space) = twins::<D>(dice);
    for _ in 0..40 {
        let (body, [from, to]) =
            (sized(from_fn(|_| dice.pick(&[0.25, 0.5, 1.0]))), path::<D>(dice));
        let [wanted, found] =
            [grid.sweep_body(body, from, to), space.sweep_body(body, from, to)].map(Result::unwrap);
        assert_eq!(summary(found), summary(wanted), "{body:?} {from:?} {to:?}");
        assert!(distance(found.position(), wanted.position()) < 1e-12);
        assert_eq!(
            space.overlaps(body, from).unwrap().len(),
            grid.overlaps(body, from).unwrap().len()
        );
        if summary(wanted) == Some(-1.0) {
            let [wanted, found] = [grid.push_out(body, from, 0.6), space.push_out(body, from, 0.6)]
                .map(Result::unwrap);
            assert_eq!(
                found.map(|free| distance(free, from)),
                wanted.map(|free| distance(free, from)),
                "{body:?} {from:?}"
            );
            continue;
        }
        assert_eq!(grid.overlaps(body, found.position()).unwrap(), []);
        let options = MoveOptions::default().step_height(dice.pick(&[0.0, 1.0]));
        let [wanted, found] =
            [grid.move_body(body, from, to, options), space.move_body(body, from, to, options)]
                .map(Result::unwrap);
        assert!(
            distance(found.position, wanted.position) < 1e-9,
            "{body:?} {from:?} {to:?}\n{found:?}\n{wanted:?}"
        );
        assert_eq!(
            (found.grounded, found.blocked),
            (wanted.grounded, wanted.blocked),
            "{body:?} {from:?} {to:?}\n{found:?}\n{wanted:?}"
        );
    }
}

#[test]
fn a_box_meets_items_as_it_meets_tiles() {
    for_cases(400, boxes_meet_items_as_cells::<2>);
}

#[test]
fn a_box_meets_items_as_it_meets_voxels() {
    for_cases(200, boxes_meet_items_as_cells::<3>);
    // An item's edge and a voxel's vertex are met at the same moment.
    for seed in [534119931, 78829324] {
        boxes_meet_items_as_cells::<3>(&mut Dice(seed));
    }
}

#[test]
fn a_point_passes_no_seam_or_pinch_between_items_and_tiles() {
    for_cases(600, |dice| {
        let (grid, space) = twins::<2>(dice);
        for _ in 0..40 {
            let [from, to] = path(dice);
            let [wanted, found] =
                [grid.sweep_point(from, to), space.sweep_point(from, to)].map(Result::unwrap);
            assert_eq!(summary(found), summary(wanted), "{from:?} {to:?}");
            assert!(
                distance(found.position(), wanted.position()) < 1e-12,
                "{from:?} {to:?} {found:?} {wanted:?}"
            );
            assert_eq!(space.trace_point(from, to).unwrap().result, found);
        }
    });
}

#[test]
fn no_chain_of_point_sweeps_goes_where_a_grid_would_not_let_it() {
    fn chain<const D: usize>(dice: &mut Dice) {
        let (grid, space) = twins::<D>(dice);
        let mut at: [f64; D] = from_fn(|_| dice.below(SIDE) as f64 + 0.5);
        let cell_of = |index: usize| -> [i32; D] {
            from_fn(|axis| (index / SIDE.pow(axis as u32) % SIDE) as i32)
        };
        let mut room = vec![at.map(|x| x as i32)];
        if grid.is_solid(room[0]) {
            return;
        }
        let is_beside = |a: [i32; D], b: [i32; D]| {
            (0..D).map(|axis| (a[axis] - b[axis]).abs()).sum::<i32>() == 1
        };
        let mut rest: Vec<_> =
            (0..SIDE.pow(D as u32)).map(cell_of).filter(|&cell| !grid.is_solid(cell)).collect();
        while let Some(index) =
            rest.iter().position(|&cell| room.iter().any(|&known| is_beside(known, cell)))
        {
            room.push(rest.swap_remove(index));
        }
        for _ in 0..60 {
            let aim = path::<D>(dice)[0];
            let to = from_fn(|axis| dice.pick(&[at[axis], aim[axis], aim[axis].round()]));
            let sweep = space.sweep_point(at, to).unwrap();
            assert_ne!(summary(sweep), Some(-1.0), "{at:?}");
            let (from, end) = (at, sweep.position());
            let holds = |cell: &[i32; D]| {
                (0..D).all(|axis| (0.0..=1.0).contains(&(end[axis] - f64::from(cell[axis]))))
            };
            assert!(room.iter().any(holds), "{from:?} {to:?} {sweep:?}");
            let t = summary(sweep).unwrap_or(1.0);
            let on_path = from_fn(|axis| from[axis] + t * (to[axis] - from[axis]));
            assert!(distance(end, on_path) < 1e-9, "{from:?} {to:?} {sweep:?}");
            at = end;
        }
    }
    for_cases(400, chain::<2>);
    for_cases(200, chain::<3>);
    // The point lies in the plane of a face, and passes within a float of a pinch.
    for seed in [2138698043, 1692417445, 1713183634, 754716481] {
        chain::<3>(&mut Dice(seed));
    }
}

/// When a box that goes along a path first overlaps another, by the slab method without rounding.
fn exact_entry(
    size: [f64; 2],
    [from, to]: [[f64; 2]; 2],
    [low, high]: [[f64; 2]; 2],
) -> Option<f64> {
    let (mut entry, mut exit) = (exact(0.0), exact(1.0));
    for axis in 0..2 {
        let (back, front) =
            ([from[axis], to[axis]], [from[axis] + size[axis], to[axis] + size[axis]]);
        for (face, line, sign) in [(front, low[axis], 1.0), (back, high[axis], -1.0)] {
            match face.map(|x| (x - line) * sign > 0.0) {
                [false, false] => return None,
                [false, true] => entry = entry.max(time_at(line, face[0], face[1])),
                [true, false] => exit = exit.min(time_at(line, face[0], face[1])),
                [true, true] => {}
            }
        }
    }
    (entry < exit).then(|| rounded(&entry))
}

#[test]
fn the_first_of_many_items_of_any_size_is_hit_at_the_exact_time() {
    for_cases(60, |dice| {
        let (tile, mut space) = (dice.pick(&[0.1, 1.0, 128.0]), Space::new(|_: [i32; 2]| false));
        let mut items = Vec::new();
        for _ in 0..300 {
            let size = from_fn(|_| tile * dice.pick(&[0.1, 0.3, 0.3, 0.3, 1.0, 1.0, 7.0]));
            let [first, low]: [[f64; 2]; 2] =
                from_fn(|_| from_fn(|_| (dice.below(600) as f64 - 300.0) * 0.1 * tile));
            let id = space.add(sized(size), first, Item::solid()).unwrap();
            space.place(id, low).unwrap();
            items.push((id, [low, from_fn(|axis| low[axis] + size[axis])]));
            if dice.below(3) == 0 {
                space.remove(items.swap_remove(dice.below(items.len())).0).unwrap();
            }
        }
        for _ in 0..30 {
            let (size, reach) =
                (from_fn(|_| tile * dice.pick(&[0.1, 0.3])), dice.pick(&[10, 40, 600]));
            let from: [f64; 2] = from_fn(|_| (dice.below(600) as f64 - 300.0) * 0.1 * tile);
            let to = from.map(|x| x + (dice.below(2 * reach) as f64 - reach as f64) * 0.1 * tile);
            let first = items
                .iter()
                .filter_map(|&(_, area)| exact_entry(size, [from, to], area))
                .reduce(f64::min);
            let overlapped = |at| {
                items
                    .iter()
                    .filter(|&&(_, area)| exact_entry(size, [at; 2], area).is_some())
                    .count()
            };
            assert_eq!(space.overlaps(sized(size), from).unwrap().len(), overlapped(from));
            match space.sweep_body(sized(size), from, to).unwrap() {
                Sweep::Hit { t, position, item, .. } => {
                    let area = items.iter().find(|known| Some(known.0) == item).unwrap().1;
                    assert_eq!(
                        (exact_entry(size, [from, to], area), overlapped(position)),
                        (first, 0)
                    );
                    assert!((t - first.unwrap()).abs() < 1e-15);
                    assert!(
                        distance(
                            position,
                            from_fn(|axis| from[axis] + t * (to[axis] - from[axis]))
                        ) < 1e-10 * tile
                    );
                }
                Sweep::Inside { .. } => assert!(overlapped(from) > 0),
                _ => assert_eq!(first, None),
            }
        }
    });
}

#[test]
fn rays_stop_at_solids_and_actors_but_not_at_triggers_or_from_behind() {
    let mut space = Space::new(drawn(HALL, 1.0));
    let kinds = [
        Item::trigger(),
        Item::solid().one_way(Face::PosX),
        Item::actor().layers(2),
        Item::actor(),
    ];
    let ids: Vec<_> = (3..)
        .step_by(2)
        .zip(kinds)
        .map(|(x, item)| space.add(sized([1.0; 2]), [x, 5], item).unwrap())
        .collect();
    let hit = |sweep| {
        if let Sweep::Hit { item, position, .. } = sweep {
            (item, position[0])
        } else {
            panic!("{sweep:?}")
        }
    };
    assert_eq!(hit(space.sweep_point([2.0, 6.0], [14.0, 6.0]).unwrap()), (Some(ids[3]), 9.0));
    assert_eq!(hit(space.sweep_point([8.5, 5.5], [2.0, 5.5]).unwrap()), (Some(ids[1]), 6.0));
    let steps = space.trace_point([1.5, 5.5], [20.0, 5.5]).unwrap().steps;
    assert_eq!(steps.last().unwrap().cell, [8, 5]);

    let far =
        space.add(Body::boxed([0.0, 0.0], [1.0, 9.0]), [5000.0, -9.0], Item::solid()).unwrap();
    assert_eq!(
        hit(space.cast_ray([0.0, -1.0], [1.0, 0.0], f64::INFINITY).unwrap().sweep),
        (Some(far), 5000.0)
    );
}
