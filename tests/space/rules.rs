//! Carrying, pushing and crushing, one rule at a time.

use gridsweep::terrain::Shape;
use gridsweep::{Body, Face, Filter, Grid, Item, ItemId, MoveOptions, Queries, Space, Terrain};

use crate::{HALL, drawn, sized};

type Point = [f64; 2];

const HERO: Point = [0.5, 1.0];
const CRATE: Point = [1.0, 1.0];
const DECK: Point = [3.0, 0.25];

fn loose() -> Item {
    Item::actor().pushable()
}

fn space_of(rows: &[&str], items: &[(Point, Point, Item)]) -> (Space<Terrain, 2>, Vec<ItemId>) {
    let mut space = Space::new(drawn(rows, 1.0));
    let ids =
        items.iter().map(|&(size, at, item)| space.add(sized(size), at, item).unwrap()).collect();
    (space, ids)
}

/// Where the items are after the first has moved, and the indexes of the carried, pushed and crushed.
fn after(
    rows: &[&str],
    to: Point,
    items: &[(Point, Point, Item)],
) -> (Vec<Point>, [Vec<usize>; 3]) {
    let (mut space, ids) = space_of(rows, items);
    let moved = space.move_item(ids[0], to).unwrap();
    assert_eq!(moved.position, space.position_of(ids[0]).unwrap());
    let indexes = |list: Vec<ItemId>| {
        list.iter().map(|id| ids.iter().position(|known| known == id).unwrap()).collect()
    };
    (
        ids.iter().map(|&id| space.position_of(id).unwrap()).collect(),
        [moved.carried, moved.pushed, moved.crushed].map(indexes),
    )
}

#[test]
fn riders_side_by_side_all_go_along_whichever_was_added_first() {
    for to in [[3.0, 4.0], [7.0, 4.0], [6.0, 3.0], [4.0, 5.0]] {
        let items = [
            (DECK, [5.0, 4.0], Item::solid()),
            (CRATE, [6.0, 3.0], loose()),
            (CRATE, [5.0, 3.0], loose()),
            (CRATE, [7.0, 3.0], Item::actor()),
        ];
        let (ends, [mut carried, pushed, crushed]) = after(HALL, to, &items);
        carried.sort_unstable();
        assert_eq!(ends[1..], [1.0, 0.0, 2.0].map(|x| [to[0] + x, to[1] - 1.0]));
        assert_eq!([carried, pushed, crushed], [vec![1, 2, 3], vec![], vec![]]);
    }
}

#[test]
fn a_plank_on_two_crates_is_carried_once() {
    let items = [
        (HERO, [2.5, 5.0], Item::actor()),
        (CRATE, [3.0, 5.0], loose()),
        (CRATE, [4.0, 5.0], loose()),
        ([1.0, 0.25], [3.5, 4.75], Item::actor()),
    ];
    let (ends, [carried, pushed, _]) = after(HALL, [2.75, 5.25], &items);
    assert_eq!(ends, [[2.75, 5.0], [3.25, 5.0], [4.25, 5.0], [3.75, 4.75]]);
    assert_eq!((carried, pushed), (vec![3], vec![1, 2]));
}

#[test]
fn an_actor_jumps_with_its_rider_until_that_meets_the_ceiling() {
    let items = [
        (CRATE, [3.0, 5.0], Item::actor()),
        (HERO, [3.0, 4.0], Item::actor()),
        ([0.5, 0.5], [3.5, 4.5], Item::actor()),
    ];
    assert_eq!(after(HALL, [4.0, 3.0], &items).0, [[4.0, 3.0], [4.0, 2.0], [4.5, 2.5]]);
    let (mut space, ids) = space_of(HALL, &items);
    let moved = space.move_item(ids[0], [3.0, -9.0]).unwrap();
    assert_eq!(
        (moved.position, moved.blocked, &moved.crushed[..]),
        ([3.0, 2.0], [false, true], &[][..])
    );
    assert_eq!(
        [1, 2].map(|index| space.position_of(ids[index]).unwrap()),
        [[3.0, 1.0], [3.5, 1.5]]
    );
}

#[test]
fn a_stopped_lift_takes_every_rider_only_as_far_as_it_goes() {
    let items = [
        (DECK, [2.0, 5.0], Item::solid()),
        (CRATE, [2.0, 4.0], loose()),
        (HERO, [2.0, 3.0], Item::actor()),
        (HERO, [4.0, 4.0], Item::actor()),
    ];
    let (ends, [_, _, crushed]) = after(HALL, [6.0, 1.0], &items);
    assert_eq!(ends, [[4.0, 3.0], [4.0, 2.0], [4.0, 1.0], [6.0, 2.0]]);
    assert_eq!(crushed, [1, 2]);
}

#[test]
fn a_fast_lift_carries_a_whole_tower() {
    let items = [
        (DECK, [2.0, 5.75], Item::solid()),
        ([0.5; 2], [2.0, 5.25], loose()),
        ([0.5; 2], [2.0, 4.75], loose()),
        ([0.5; 2], [2.0, 4.25], loose()),
    ];
    let (ends, lists) = after(HALL, [2.5, 2.75], &items);
    assert_eq!(ends, [[2.5, 2.75], [2.5, 2.25], [2.5, 1.75], [2.5, 1.25]]);
    assert_eq!(lists, [vec![1, 2, 3], vec![], vec![]]);
}

#[test]
fn a_pusher_that_rises_with_a_slope_takes_the_crate_all_the_way_up() {
    let rows = ["........", "........", "...../##", "..../###", ".../####", "########"];
    for pusher in [Item::solid(), Item::actor()] {
        let items = [([0.5; 2], [1.5, 3.75], pusher), (CRATE, [2.0, 4.0], loose())];
        let (ends, [_, pushed, crushed]) = after(&rows, [3.5, 1.75], &items);
        assert_eq!((ends[0], ends[1][0], pushed, crushed), ([3.5, 1.75], 4.0, vec![1], vec![]));
    }
}

#[test]
fn a_solid_pushes_a_row_of_any_actors_to_the_wall() {
    let items = [
        (CRATE, [2.0, 5.0], Item::solid()),
        (HERO, [5.0, 5.0], Item::actor()),
        (CRATE, [9.0, 5.0], Item::actor()),
    ];
    assert_eq!(
        after(HALL, [900.0, 5.0], &items),
        (vec![[12.5, 5.0], [13.5, 5.0], [14.0, 5.0]], [vec![], vec![1, 2], vec![1, 2]])
    );
    assert_eq!(after(HALL, [12.5, 5.0], &items).1[2], [0; 0]);
}

#[test]
fn a_solid_pushes_only_while_its_path_meets_the_actor() {
    let items = [
        (CRATE, [2.0, 5.0], Item::solid()),
        (CRATE, [3.0, 5.0], Item::actor()),
        (CRATE, [7.0, 5.0], Item::actor()),
    ];
    let (ends, [_, pushed, crushed]) = after(HALL, [10.0, 1.0], &items);
    assert!((ends[1][0] - 5.0).abs() < 1e-9, "{ends:?}");
    assert_eq!((ends[0], ends[2], pushed, crushed), ([10.0, 1.0], [7.0, 5.0], vec![1], vec![]));
}

#[test]
fn a_lift_that_meets_an_actor_from_below_takes_it_along_from_there() {
    let items =
        [(DECK, [2.0, 5.0], Item::solid().one_way(Face::NegY)), (HERO, [4.0, 3.0], Item::actor())];
    assert_eq!(after(HALL, [6.0, 3.0], &items).0, [[6.0, 3.0], [6.0, 2.0]]);
}

#[test]
fn an_exact_fit_in_decimals_is_no_crush() {
    for tile in [0.1, 0.3, 0.7, 1.1, 12.3] {
        for height in 1..30 {
            let (mut space, height) =
                (Space::new(drawn(HALL, tile)), f64::from(height) * 0.1 * tile);
            let lift =
                space.add(sized([tile; 2]), [2.0 * tile, 5.0 * tile], Item::solid()).unwrap();
            let rider =
                space.add(sized([tile, height]), [2.0 * tile, 1.5 * tile], Item::actor()).unwrap();
            let moved = space.move_item(lift, [2.0 * tile, tile + height]).unwrap();
            assert_eq!((&moved.crushed[..], &moved.pushed[..]), (&[][..], &[rider][..]));
        }
    }
}

#[test]
fn nothing_is_pushed_farther_than_its_pusher_gets() {
    let tunnel = ["..........", ".....#####", "..........", "##########"];
    let items = [
        ([0.5, 1.5], [1.0, 1.5], Item::actor()),
        (CRATE, [2.0, 2.0], loose()),
        (CRATE, [7.0, 2.0], loose()),
    ];
    assert_eq!(after(&tunnel, [9.0, 1.75], &items).0, [[4.5, 1.5], [5.0, 2.0], [7.0, 2.0]]);
}

#[test]
fn a_row_of_crates_is_pushed_over_a_hill_with_its_rider() {
    let hill = [
        "........................",
        "........................",
        "......../###\\...........",
        "########################",
    ];
    let items = [
        ([0.5, 2.0], [1.0, 1.0], Item::actor()),
        (CRATE, [1.5, 2.0], loose()),
        (CRATE, [2.5, 2.0], loose()),
        ([0.25; 2], [2.875, 1.75], Item::actor()),
    ];
    for speed in [0.07, 0.3] {
        let (mut space, ids) = space_of(&hill, &items);
        while let Ok([x, y]) = space.position_of(ids[0])
            && x < 9.0
        {
            let moved = space.move_item(ids[0], [x + speed, y + 0.05]).unwrap();
            assert_eq!(
                (moved.position[0], moved.grounded, moved.blocked[0]),
                (x + speed, true, false)
            );
            let [hero, first, second, rider] =
                [0, 1, 2, 3].map(|index| space.position_of(ids[index]).unwrap());
            let gaps = [
                first[0] - hero[0] - 0.5,
                second[0] - first[0] - 1.0,
                rider[0] - second[0] - 0.375,
                rider[1] - second[1] + 0.25,
            ];
            assert!(gaps.iter().all(|gap| gap.abs() < 1e-9), "{gaps:?} at {x}");
        }
        assert_eq!(space.position_of(ids[2]).unwrap()[1], 1.0);
    }
}

#[test]
fn a_sloping_ceiling_brushes_a_rider_off_without_harm() {
    let eave = ["......7##", ".......7#", "........#", "........#"];
    let (mut space, ids) = space_of(
        &eave,
        &[([8.0, 0.25], [0.0, 2.5], Item::solid()), (HERO, [5.0, 1.5], Item::actor())],
    );
    for frame in 1..40 {
        assert_eq!(space.move_item(ids[0], [0.1 * f64::from(frame), 2.5]).unwrap().crushed, []);
    }
    let [x, y] = space.position_of(ids[1]).unwrap();
    assert!((x - 7.0).abs() < 1e-9 && y == 1.5, "{x} {y}");
}

#[test]
fn a_floor_is_not_pushed_down_but_from_above_anything_is_sideways() {
    let items = |options| {
        [
            (HERO, [3.0, 2.0], Item::actor().options(options)),
            (CRATE, [3.0, 3.0], loose().options(options)),
        ]
    };
    assert_eq!(after(HALL, [3.0, 3.0], &items(MoveOptions::default())).0, [[3.0, 2.0], [3.0, 3.0]]);
    assert_eq!(
        after(HALL, [3.0, 3.0], &items(MoveOptions::default().top_down())).0,
        [[3.0, 3.0], [3.0, 4.0]]
    );
}

#[test]
fn an_items_own_options_hold_when_it_is_pushed_or_carried() {
    let step = ["......", "......", "...###", "######"];
    let climber = loose().options(MoveOptions::default().step_height(1.0));
    assert_eq!(
        after(
            &step,
            [2.5, 2.0],
            &[(HERO, [0.0, 2.0], Item::actor()), ([1.0, 0.5], [1.0, 2.5], climber)]
        )
        .0[1],
        [3.0, 1.5]
    );
    let dropping = Item::actor().filter(Filter::default().drop(true));
    let items =
        [(DECK, [2.0, 4.0], Item::solid().one_way(Face::NegY)), (HERO, [2.0, 3.0], dropping)];
    assert_eq!(after(HALL, [3.0, 3.0], &items).0[1], [2.0, 3.0]);
}

#[test]
fn a_pusher_keeps_its_skin_and_its_speed() {
    let skinned = MoveOptions::default().skin(0.01);
    let (mut space, ids) = space_of(
        HALL,
        &[
            (HERO, [2.0, 4.99], Item::actor().options(skinned)),
            (CRATE, [3.0, 4.99], loose().options(skinned)),
        ],
    );
    for _ in 0..200 {
        let [x, y] = space.position_of(ids[0]).unwrap();
        let moved = space.move_item(ids[0], [x + 0.1, y + 0.1]).unwrap();
        assert!(moved.grounded && (moved.position[0] == x + 0.1 || x > 13.3), "{moved:?}");
    }
    let [hero, pushed] = [0, 1].map(|index| space.position_of(ids[index]).unwrap()[0]);
    assert!((hero - 13.48).abs() < 1e-9 && (pushed - 13.99).abs() < 1e-9, "{hero} {pushed}");
}

#[test]
fn an_actor_is_not_held_fast_by_one_that_has_walked_into_it() {
    let (mut space, ids) = space_of(
        HALL,
        &[(CRATE, [2.0, 5.0], Item::actor()), (CRATE, [5.0, 5.0], Item::actor().layers(2))],
    );
    assert_eq!(space.move_item(ids[0], [5.0, 5.0]).unwrap().position, [5.0, 5.0]);
    assert_eq!(space.move_item(ids[1], [5.25, 5.25]).unwrap().position, [5.25, 5.0]);
}

#[test]
fn a_player_walks_from_tiles_over_a_flush_platform_and_a_lip() {
    let gap = ["............", "###......###"];
    let (mut space, ids) = space_of(
        &gap,
        &[
            (HERO, [0.0, 0.0], Item::actor()),
            (DECK, [3.0, 1.0], Item::solid()),
            (DECK, [6.0, 0.96875], Item::solid()),
        ],
    );
    let mut floors = Vec::new();
    for frame in 1..=80 {
        let [x, y] = space.position_of(ids[0]).unwrap();
        let moved = space.move_item(ids[0], [x + 0.125, y + 0.01]).unwrap();
        assert_eq!((moved.position[0], moved.grounded), (0.125 * f64::from(frame), true));
        floors.push(moved.floor);
    }
    floors.dedup();
    assert_eq!(floors, [None, Some(ids[1]), Some(ids[2]), None]);
}

#[test]
fn a_space_sees_edits_of_its_world_and_works_over_a_closure() {
    let mut space = Space::new(Grid::builder([4, 1]).build().unwrap());
    let actor = space.add(sized(HERO), [0.0, 0.0], Item::actor()).unwrap();
    space.world_mut().set_solid([2, 0], true).unwrap();
    assert_eq!(space.move_item(actor, [3.0, 0.0]).unwrap().position, [1.5, 0.0]);
    assert!(space.world().is_solid([2, 0]));

    let mut space = Space::new(|[_, y, _]: [i32; 3]| y < 0);
    let [pusher, pushed] =
        [0.0, 2.0].map(|z| space.add(sized([1.0; 3]), [0.0, 0.0, z], loose()).unwrap());
    assert_eq!(space.move_item(pusher, [0.0, -1.0, 5.0]).unwrap().pushed, [pushed]);
    assert_eq!(
        space
            .filtered(Filter::default().ignore(pusher))
            .sweep_point([0.5, 0.5, 5.5], [0.5, 0.5, 9.0])
            .unwrap()
            .position()[2],
        6.0
    );
}

#[test]
fn seen_from_the_top_a_solid_pushes_alike_up_and_down() {
    for way in [1.0, -1.0] {
        // The wall leads the actor along the solid's path, so that one push is not enough.
        let wall = Shape::line([[-0.5, way], [10.5, 12.0 * way]]);
        let mut space = Space::new(Terrain::without_tiles().shapes([wall]).build().unwrap());
        let mut add = |[x, y]: Point, at: Point, item| {
            space.add(Body::boxed([0.0, -y / 2.0], [x, y / 2.0]), at, item).unwrap()
        };
        let solid = add([2.0, 1.0], [0.0, 0.5 * way], Item::solid());
        let top_down = Item::actor().options(MoveOptions::default().top_down());
        let actor = add(CRATE, [0.5, 1.5 * way], top_down);

        let moved = space.move_item(solid, [4.0, 4.5 * way]).unwrap();
        assert_eq!((moved.position, &moved.pushed[..]), ([4.0, 4.5 * way], &[actor][..]));
        let [_, y] = space.position_of(actor).unwrap();
        assert!((5.5..5.7).contains(&(y * way)), "the actor is at y = {y}");
    }
}

#[test]
#[cfg(feature = "internals")]
fn a_floor_that_keeps_a_rider_from_sinking_with_its_lift_is_named() {
    use gridsweep::internals::bindings::{Items, LentWorld};

    let (hall, mut items) = (drawn(HALL, 1.0), Items::default());
    let world = LentWorld::new(&hall);
    let lift = world.add(&mut items, sized(DECK), [3.0, 5.0], Item::solid()).unwrap();
    world.add(&mut items, sized(HERO), [4.0, 4.0], Item::actor()).unwrap();
    let mut sink_to = |y| {
        let (.., shoves) = world.trace_item_move(&mut items, lift, [3.0, y], None).unwrap();
        (shoves[0].end, shoves[0].held_by.map(|floor| (floor.cell, floor.face)))
    };
    assert_eq!(sink_to(5.5), ([4.0, 4.5], None));
    assert_eq!(sink_to(6.5), ([4.0, 5.0], Some(([4, 6], Face::NegY))));
}
