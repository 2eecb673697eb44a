//! What a move crosses.

use std::array::from_fn;

use gridsweep::terrain::Shape;
use gridsweep::{Body, Crossed, Filter, Item, MoveOptions, Queries, Space, Sweep, Terrain};

use crate::{HALL, drawn, for_cases, sized};

const COIN: [f64; 2] = [0.25; 2];

fn pairs(crossed: &[Crossed<2>]) -> Vec<[Option<gridsweep::ItemId>; 2]> {
    crossed.iter().map(|crossed| [crossed.what.item, crossed.by]).collect()
}

#[test]
fn coins_are_crossed_in_the_order_of_the_route_and_not_when_only_touched() {
    let mut space = Space::new(drawn(HALL, 1.0));
    let places = [[12.0, 5.5], [9.0, 3.0], [2.25, 2.25], [8.0, 4.75], [3.5, 4.0]];
    let coins = places.map(|at| space.add(sized(COIN), at, Item::trigger().layers(4)).unwrap());
    let hero = space.add(sized([0.5, 1.0]), [2.0, 2.0], Item::actor()).unwrap();
    let others = space.filtered(Filter::default().ignore(hero));
    let seen = others
        .move_body(sized([0.5, 1.0]), [2.0, 2.0], [14.0, 14.0], MoveOptions::default())
        .unwrap();
    assert_eq!(pairs(&seen.crossed), [2, 4, 0].map(|index| [Some(coins[index]), None]));
    drop(others);
    let moved = space.move_item(hero, [14.0, 14.0]).unwrap();
    assert_eq!(pairs(&moved.crossed), [2, 4, 0].map(|index| [Some(coins[index]), Some(hero)]));
}

#[test]
fn riders_cross_things_and_so_does_an_actor_that_a_trigger_passes() {
    let mut space = Space::new(drawn(HALL, 1.0));
    let lift = space.add(sized([1.0, 0.25]), [2.0, 5.0], Item::solid()).unwrap();
    let rider = space.add(sized([0.5, 1.0]), [2.0, 4.0], Item::actor()).unwrap();
    let [on_the_way, _] =
        [[7.0, 3.25], [2.0, 2.5]].map(|at| space.add(sized(COIN), at, Item::trigger()).unwrap());
    assert_eq!(
        pairs(&space.move_item(lift, [12.0, 3.0]).unwrap().crossed),
        [[Some(on_the_way), Some(rider)]]
    );
    assert_eq!(
        pairs(&space.move_item(on_the_way, [40.0, -3.0]).unwrap().crossed),
        [[Some(on_the_way), Some(rider)]]
    );
}

#[test]
fn sense_lists_water_and_items_on_its_layers() {
    let mut space = Space::new(drawn(&["......", ".~~~..", ".~~~..", "######"], 1.0));
    let enemy = space.add(sized([0.5, 0.5]), [4.5, 2.5], Item::actor().layers(2)).unwrap();
    let hero = space
        .add(sized([0.5, 0.5]), [0.0, 2.5], Item::actor().options(MoveOptions::default().sense(2)))
        .unwrap();
    let moved = space.move_item(hero, [5.5, 2.75]).unwrap();
    let found: Vec<_> = moved
        .crossed
        .iter()
        .map(|crossed| (crossed.what.cell, crossed.what.value, crossed.what.item))
        .collect();
    let water = |x| ([x, 2], '~' as u32, None);
    assert_eq!(found, [water(1), water(2), water(3), ([0, 0], 0, Some(enemy))]);

    let sensing = MoveOptions::default().sense(2);
    let fall = space
        .world()
        .move_body(Body::Points(&[[0.0; 2]]), [1.5, 0.0], [1.5, 9.0], sensing)
        .unwrap();
    assert_eq!(
        fall.crossed.iter().map(|crossed| crossed.what.cell).collect::<Vec<_>>(),
        [[1, 1], [1, 2]]
    );
}

/// Each thing is put in a world of its own, where a sweep tells whether and when it is met.
#[test]
fn what_is_sensed_is_what_would_stop_a_sweep_if_it_were_alone() {
    for_cases(300, |dice| {
        let tile = dice.pick(&[0.1, 1.0, 16.0]);
        let values: Vec<u32> = (0..36).map(|_| dice.pick(&[0, 0, 1, 2])).collect();
        let terrain = |keeps: &dyn Fn(usize) -> bool| {
            let cells = (0..36).map(|index| if keeps(index) { values[index] } else { 0 });
            let spike = Shape::polygon([[0.0, 1.0], [0.5, 0.25], [1.0, 1.0]]);
            Terrain::builder([6, 6])
                .tile_size([tile; 2])
                .cells(cells)
                .tile(2, [spike])
                .build()
                .unwrap()
        };
        let body = sized(from_fn(|_| tile * dice.pick(&[0.25, 1.0])));
        let [from, to]: [[f64; 2]; 2] =
            from_fn(|_| from_fn(|_| (dice.below(32) as f64 / 4.0 - 1.0) * tile));
        let time = |index: usize| match terrain(&|other| other == index)
            .sweep_body(body, from, to)
            .unwrap()
        {
            Sweep::Hit { t, .. } => Some(t),
            Sweep::Inside { .. } => Some(0.0),
            _ => None,
        };
        let times: Vec<_> = (0..36).map(time).collect();

        let (world, options) = (terrain(&|_| true), MoveOptions::default().sense(1));
        let crossed = world
            .filtered(Filter::default().mask(0))
            .move_body(body, from, to, options)
            .unwrap()
            .crossed;
        let mut found: Vec<_> = crossed
            .iter()
            .map(|crossed| (crossed.what.cell[0] + 6 * crossed.what.cell[1]) as usize)
            .collect();
        assert!(found.is_sorted_by(|&a, &b| times[a].unwrap() <= times[b].unwrap() + 1e-12));
        found.sort_unstable();
        assert_eq!(found, (0..36).filter(|&index| times[index].is_some()).collect::<Vec<_>>());
    });
}
