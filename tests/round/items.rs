//! Balls and capsules as the items of a space. In 2D, y points down.

use std::array::from_fn;

use gridsweep::{
    Body, Face, Grid, Item, ItemId, ItemKind, MoveOptions, Outside, Queries, Space, Sweep,
};

use crate::levels::{Level, drawn};
use crate::oracle::{Solid, is_clear, meets, placed};
use crate::random::Dice;
use crate::scenes::{Cells, drawn_grid, round_body};
use crate::{Point, assert_near, distance, for_cases};

const BALL: Body<2> = Body::Ball { center: [0.0; 2], radius: 0.5 };
const CRATE: Body<2> = Body::Box { min: [-0.5; 2], max: [0.5; 2] };
const PILL: Body<2> = Body::Capsule { a: [0.0, -1.0], b: [0.0; 2], radius: 0.5 };

/// A floor at y = 8, between walls at x = 0 and x = 20.
fn hall() -> Space<Grid<2>, 2> {
    Space::new(Grid::builder([20, 8]).outside(Outside::Solid).build().unwrap())
}

fn shifted<W: Queries<2>>(space: &Space<W, 2>, id: ItemId, [x, y]: Point) -> Point {
    let position = space.position_of(id).unwrap();
    [position[0] + x, position[1] + y]
}

fn solid_of<const D: usize>(body: Body<D>, position: [f64; D]) -> Solid<D> {
    let ([low, high], radius) = placed(body, position);
    Solid::Block { low, high, radius }
}

fn sweeps_at_round_items<const D: usize>(dice: &mut Dice) {
    let tile = dice.pick(&[1.0, 0.1, 16.0]);
    let nowhere = Cells::<D> { side: 3, tile, first: dice.pick(&[-1, 700]), solid: Vec::new() };
    let (mut space, mut solids) = (Space::new(nowhere.grid(Outside::Empty)), Vec::new());
    let step = dice.pick(&[0.0, 0.125]);
    for _ in 0..3 {
        let (body, position) = (round_body(dice, tile), nowhere.somewhere(dice, step));
        space.add(body, position, Item::solid()).unwrap();
        solids.push(solid_of(body, position));
    }
    let (point, round) = ([[0.25 * tile; D]], round_body(dice, tile));
    let body =
        dice.pick(&[Body::boxed([-0.25 * tile; D], [0.5 * tile; D]), Body::Points(&point), round]);
    let path = [(); 2].map(|()| nowhere.somewhere(dice, step));
    let sweep = space.sweep_body(body, path[0], path[1]).unwrap();
    let is_right = match sweep {
        Sweep::Inside { .. } => {
            let free = space.push_out(body, path[0], 9.0 * tile);
            !is_clear(&solids, body, path[0])
                && matches!(free, Ok(Some(free)) if is_clear(&solids, body, free))
        }
        Sweep::Clear { .. } => !meets(&solids, body, path, 1.0),
        Sweep::Hit { t, position, .. } => {
            let on_path = from_fn(|axis| path[0][axis] + t * (path[1][axis] - path[0][axis]));
            is_clear(&solids, body, position)
                && distance(position, on_path) <= 1e-6 * tile
                && !meets(&solids, body, path, t - 1e-7)
                && meets(&solids, body, path, t + 1e-7)
        }
        _ => false,
    };
    assert!(is_right, "{sweep:?} for {body:?} on {path:?} among {solids:?}");
}

#[test]
fn any_body_meets_them_as_the_oracle_says() {
    for_cases(600, sweeps_at_round_items::<2>);
    for_cases(400, sweeps_at_round_items::<3>);
}

#[test]
fn a_ray_names_the_item_its_normal_and_its_tangent() {
    let mut space = Space::new(drawn(&["...."]));
    let id = space.add(Body::ball(5.0), [10.0, 0.0], Item::solid()).unwrap();
    let Ok(Sweep::Hit { position, normal, item, edge: Some(edge), .. }) =
        space.sweep_point([0.0, -3.0], [20.0, -3.0])
    else {
        panic!("no hit");
    };
    assert_eq!(item, Some(id));
    for (found, wanted) in [
        (position, [6.0, -3.0]),
        (normal, [-0.8, -0.6]),
        (edge[0], [9.0, -7.0]),
        (edge[1], [3.0, 1.0]),
    ] {
        assert_near(found, wanted);
    }
    assert!(matches!(space.sweep_point([0.0, -5.0], [20.0, -5.0]), Ok(Sweep::Clear { .. })));
    assert_near(
        space.push_out(CRATE, [6.5, -3.0], 9.0).unwrap().unwrap(),
        [10.5 - 1.0 - 15.0 / 15.25f64.sqrt(), -0.5 - 12.5 / 15.25f64.sqrt()],
    );
}

#[test]
fn a_round_trigger_is_crossed_by_its_true_shape() {
    let mut space = hall();
    let coin = space.add(BALL, [5.0, 4.0], Item::trigger()).unwrap();
    for (body, gap, is_crossed) in
        [(CRATE, 0.9, false), (CRATE, 0.8, true), (BALL, 0.8, false), (BALL, 0.7, true)]
    {
        let actor = space.add(body, [1.0, 1.0], Item::actor()).unwrap();
        let moved = space.move_item(actor, [5.0 - gap, 4.0 - gap]).unwrap();
        let crossed: Vec<_> = moved.crossed.iter().map(|crossed| crossed.what.item).collect();
        assert_eq!(crossed, if is_crossed { vec![Some(coin)] } else { vec![] }, "{body:?} {gap}");
        space.remove(actor).unwrap();
    }
}

#[test]
fn a_rider_never_slips_on_a_corner_or_a_curve() {
    for_cases(60, |dice| {
        let (floor, body) =
            dice.pick(&[(CRATE, BALL), (CRATE, PILL), (BALL, CRATE), (BALL, BALL), (PILL, BALL)]);
        let (mut space, aside) = (hall(), dice.pick(&[0.0, 0.3, -0.7, 0.7]));
        let kind = dice.pick(&[Item::solid(), Item::solid().one_way(Face::NegY), Item::actor()]);
        let lift = space.add(floor, [10.0, 6.0], kind).unwrap();
        let options = MoveOptions::default().skin(dice.pick(&[0.0, 0.0, 0.01]));
        let rider = space.add(body, [10.0 + aside, 2.0], Item::actor().options(options)).unwrap();
        let landed = space.move_item(rider, [10.0 + aside, 7.0]).unwrap();
        let seat = [aside, landed.position[1] - 6.0];
        for _ in 0..60 {
            let speed = dice.pick(&[1e-7, 0.01, 1.0]);
            let near =
                shifted(&space, lift, [(); 2].map(|()| speed * (dice.fraction() - 0.5) * 6.0));
            let moved =
                space.move_item(lift, [near[0].clamp(3.0, 17.0), near[1].clamp(4.5, 7.0)]).unwrap();
            let stood = space.move_item(rider, shifted(&space, rider, [0.0, 0.01])).unwrap();
            let slip = distance(stood.position, shifted(&space, lift, seat));
            assert!(
                slip < 1e-8 && moved.crushed.is_empty() && stood.floor == Some(lift),
                "{slip} {floor:?} {body:?} {aside} {options:?} {moved:?} {stood:?}"
            );
        }
    });
}

#[test]
fn a_rider_that_a_wall_holds_back_goes_over_its_floor_unharmed() {
    let mut space = hall();
    let boulder = space.add(Body::ball(2.0), [17.0, 6.0], Item::solid()).unwrap();
    let rider = space.add(BALL, [18.0, 1.0], Item::actor()).unwrap();
    space.move_item(rider, [18.0, 7.0]).unwrap();
    for _ in 0..25 {
        assert_eq!(
            space.move_item(boulder, shifted(&space, boulder, [0.1, 0.0])).unwrap().crushed,
            []
        );
    }
    assert_near(space.position_of(rider).unwrap(), [19.5, 3.5]);
}

#[test]
fn a_row_of_any_shapes_is_pushed_at_full_speed_up_to_a_wall() {
    for_cases(60, |dice| {
        let (mut space, speed) = (hall(), dice.pick(&[0.07, 0.5, 3.0]));
        let is_solid = dice.below(2) == 0;
        let mut add = |x: f64, item| {
            let radius = dice.pick(&[0.4, 0.5, 0.6]);
            let body = dice.pick(&[CRATE, PILL, Body::ball(radius)]);
            let height = if body == Body::ball(radius) { radius } else { 0.5 };
            space.add(body, [x, f64::next_down(8.0 - height)], item).unwrap()
        };
        let pusher = add(1.0, if is_solid { Item::solid() } else { Item::actor() });
        let row = [3.0, 4.5, 6.0].map(|x| add(x, Item::actor().pushable()));
        for _ in 0..(20.0 / speed) as usize {
            let to = shifted(&space, pusher, [speed, if is_solid { 0.0 } else { 0.01 }]);
            let moved = space.move_item(pusher, to).unwrap();
            let last = space.position_of(row[2]).unwrap();
            assert!(
                (moved.position[0] - to[0]).abs() < 1e-9 || last[0] > 19.39,
                "{to:?} {moved:?} {last:?}"
            );
        }
        let moved = space.move_item(pusher, shifted(&space, pusher, [speed, 0.0])).unwrap();
        // Three and a half bodies, each 0.8 to 1.2 wide, lie between it and the wall.
        assert!(moved.blocked[0] && (15.79..17.21).contains(&moved.position[0]), "{moved:?}");
        assert_eq!(moved.crushed.len(), if is_solid { 3 } else { 0 }, "{moved:?}");
    });
}

#[test]
fn a_solid_stops_where_a_ball_just_fits() {
    let mut space = hall();
    let ball = space.add(BALL, [5.0, 7.5], Item::actor()).unwrap();
    for (body, x, y) in [(CRATE, 5.0, 6.5), (CRATE, 5.8, 6.6), (BALL, 5.6, 6.7)] {
        let press = space.add(body, [x, 1.0], Item::solid()).unwrap();
        let moved = space.move_item(press, [x, 30.0]).unwrap();
        assert_near(moved.position, [x, y]);
        assert_eq!(moved.crushed, [ball]);
        space.remove(press).unwrap();
    }
}

#[test]
fn a_ball_that_is_pushed_past_a_corner_or_grazed_is_not_crushed() {
    let actor = Item::actor().options(MoveOptions::default().top_down());
    for speed in [0.03, 0.4, 5.0] {
        let mut space = Space::new(drawn_grid(&["....#"]));
        let ball = space.add(BALL, [2.0, 1.2], actor).unwrap();
        let wall =
            space.add(Body::boxed([-1.0, -5.0], [0.0, 5.0]), [1.0, 0.0], Item::solid()).unwrap();
        while space.position_of(wall).unwrap()[0] < 6.0 {
            let moved = space.move_item(wall, shifted(&space, wall, [speed, 0.0])).unwrap();
            assert_eq!(moved.crushed, [], "{speed} {moved:?}");
        }
        assert!(space.position_of(ball).unwrap()[0] >= 6.5);
    }
    let mut space = hall();
    let ball = space.add(BALL, [9.0, 4.9], actor).unwrap();
    let shot = space.add(BALL, [1.0, 4.0], Item::solid()).unwrap();
    assert_eq!(space.move_item(shot, [19.0, 4.0]).unwrap().pushed, [ball]);
    assert_near(space.position_of(ball).unwrap(), [9.0, 5.0]);
}

#[test]
fn any_body_walks_over_a_low_dome_and_is_stopped_by_a_high_one() {
    fn walk<W: Queries<2>>(world: W, body: Body<2>, depth: f64, step_height: f64) -> f64 {
        let mut space = Space::new(world);
        space.add(Body::ball(2.0), [6.0, 1.0 + depth], Item::solid()).unwrap();
        let options = MoveOptions::default().step_height(step_height);
        let walker = space.add(body, [1.0, 0.5], Item::actor().options(options)).unwrap();
        for _ in 0..100 {
            let moved = space.move_item(walker, shifted(&space, walker, [0.1, 0.1])).unwrap();
            assert!(moved.grounded || moved.position[0] > 7.0, "{body:?} {moved:?}");
        }
        space.position_of(walker).unwrap()[0]
    }
    let rows = ["............", "############"];
    for body in [CRATE, BALL, PILL] {
        assert!((walk(drawn_grid(&rows), body, 1.5, 0.1) - 11.0).abs() < 1e-9);
        assert!((walk(drawn(&rows), body, 1.5, 0.1) - 11.0).abs() < 1e-9);
        assert!(walk(drawn(&rows), body, 0.0, 0.1) < 3.6);
        assert!(walk(drawn_grid(&rows), body, 0.5, 1.6) > 10.9);
    }
}

#[test]
fn a_ball_that_a_kerb_lifts_into_an_overhang_stops_there() {
    let mut space = Space::new(|[x, y, _]: [i32; 3]| x < 0 && y >= 1);
    space.add(Body::boxed([-9.0, -9.0, 0.0], [9.0, 0.001, 9.0]), [0.0; 3], Item::solid()).unwrap();
    let (ball, options) = (Body::ball(0.625), MoveOptions::default());
    let mut position = [0.5, 0.62, -0.1];
    for _ in 0..20 {
        let moved =
            space.move_body(ball, position, [0.5, 0.6, position[2] + 0.02], options).unwrap();
        position = moved.position;
        assert!(moved.grounded, "{moved:?}");
    }
    // It touches both at a height of 0.625.
    let on_kerb = -(0.625f64.powi(2) - 0.624f64.powi(2)).sqrt();
    assert!(distance(position, [0.5, 0.625, on_kerb]) < 1e-3, "{position:?}");
}

/// Moves items of all shapes and kinds at random. Returns how many moves carried, pushed and crushed.
fn jostle<const D: usize>(
    dice: &mut Dice,
    world: impl Queries<D>,
    tile: f64,
    side: f64,
) -> [usize; 3] {
    let (mut space, mut members) = (Space::new(world), Vec::new());
    let options = MoveOptions::default().skin(dice.pick(&[0.0, 0.0, 0.01 * tile]));
    let actor = Item::actor().options(dice.pick(&[
        options,
        options,
        options.top_down(),
        options.bounce(0.5),
    ]));
    let (up, down) = if D == 2 { (Face::NegY, 2.0) } else { (Face::PosY, -2.0) };
    for _ in 0..20 {
        let (round, boxed) =
            (round_body(dice, tile), Body::boxed([-0.3 * tile; D], [0.5 * tile; D]));
        let (body, at) =
            (dice.pick(&[round, round, boxed]), from_fn(|_| dice.fraction() * side * tile));
        let item = dice.pick(&[
            Item::solid(),
            Item::solid().one_way(up),
            actor,
            actor.pushable(),
            actor.pushable(),
        ]);
        if space.overlaps(body, at).unwrap().is_empty() {
            members.push((space.add(body, at, item).unwrap(), body, item));
        }
    }
    let mut counts = [0; 3];
    for _ in 0..150 * members.len().min(1) {
        let (id, _, item) = dice.pick(&members);
        let (from, fraction) = (space.position_of(id).unwrap(), dice.fraction());
        let speed = tile * dice.pick(&[0.1, 0.1, fraction, 9.0 * fraction]);
        let mut to =
            from.map(|x| (x + speed * dice.pick(&[-1.0, 0.0, 1.0, 0.37])).clamp(0.0, side * tile));
        if item.kind == ItemKind::Actor && dice.below(3) > 0 {
            to[1] = from[1] + down * tile;
        }
        let moved = space.move_item(id, to).unwrap();
        let is_short = item.kind == ItemKind::Solid && distance(moved.position, to) > 1e-9 * tile;
        assert!(!moved.inside && (!is_short || !moved.crushed.is_empty()), "{to:?} {moved:?}");
        let place = |id| space.position_of(id).unwrap();
        for &(id, body, _) in members.iter().filter(|member| member.2.kind == ItemKind::Actor) {
            assert_eq!(space.world().overlaps(body, place(id)).unwrap(), []);
            for &(other, shape, item) in &members {
                let (([low, high], radius), (own, own_radius)) =
                    (placed(shape, place(other)), placed(body, place(id)));
                let reach = 1.01 * (radius + own_radius);
                let is_apart = (0..D)
                    .any(|axis| (low[axis] - own[1][axis]).max(own[0][axis] - high[axis]) >= reach);
                let is_clear = || {
                    reach > 0.0 && is_clear(&[Solid::Block { low, high, radius }], body, place(id))
                };
                assert!(
                    other == id || item.one_way.is_some() || is_apart || is_clear(),
                    "{body:?} is in {shape:?} after {moved:?}"
                );
            }
        }
        for (count, list) in counts.iter_mut().zip([&moved.carried, &moved.pushed, &moved.crushed])
        {
            *count += usize::from(!list.is_empty());
        }
    }
    counts
}

#[test]
fn no_move_leaves_an_actor_in_anything() {
    let totals = std::cell::Cell::new([0; 3]);
    for_cases(60, |dice| {
        let tile = dice.pick(&[0.1, 1.0, 24.5]);
        let counts = match dice.below(3) {
            0 => {
                let world = Cells::<2>::random(dice, 6, tile, 0).grid(Outside::Solid);
                jostle(dice, world, tile, 6.0)
            }
            1 => {
                let world = Cells::<3>::random(dice, 4, tile, 0).grid(Outside::Solid);
                jostle(dice, world, tile, 4.0)
            }
            _ => {
                let world = Level::random(dice, 6, "#/L7J=", [tile; 2], [0, 0]).build();
                jostle(dice, world, tile, 6.0)
            }
        };
        totals.update(|totals| from_fn(|kind| totals[kind] + counts[kind]));
    });
    assert!(totals.get().iter().all(|&count| count > 20), "{totals:?}");
}
