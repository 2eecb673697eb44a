//! Solids and actors move at random in two sealed rooms, with a line between them.

use std::array::from_fn;

use gridsweep::terrain::Shape;
use gridsweep::{
    Body, Face, Filter, Grid, Item, ItemId, ItemKind, ItemMove, MoveOptions, Outside, Queries,
    Space, Terrain,
};

use crate::for_cases;
use crate::random::Dice;

const SIDE: usize = 8;
const TILE_SIZES: [f64; 6] = [0.1, 0.32, 1.0, 16.0, 24.5, 128.0];

struct Member<const D: usize> {
    id: ItemId,
    item: Item,
    offsets: [[f64; D]; 2],
    is_in_first_room: bool,
}

struct Crowd<W, const D: usize> {
    space: Space<W, D>,
    members: Vec<Member<D>>,
    tile: f64,
    /// The x of the wall between the rooms.
    divide: f64,
}

impl<W: Queries<D>, const D: usize> Crowd<W, D> {
    fn new(world: W, tile: f64, divide: f64, dice: &mut Dice) -> Self {
        let (mut space, mut members) = (Space::new(world), Vec::new());
        let (is_top_down, skin) = (dice.below(5) == 0, dice.pick(&[0.0, 0.0, 0.0, 0.01 * tile]));
        let options =
            if is_top_down { MoveOptions::default().top_down() } else { MoveOptions::default() }
                .skin(skin);
        for _ in 0..40 {
            let size: [f64; D] = from_fn(|_| tile * dice.pick(&[0.3, 0.5, 0.9, 1.0, 1.7]));
            let min = size.map(|side| side * dice.pick(&[0.0, -0.5, -1.0]));
            let (max, at): ([f64; D], [f64; D]) = (
                from_fn(|axis| min[axis] + size[axis]),
                from_fn(|_| dice.fraction() * SIDE as f64 * tile),
            );
            let lift = Item::solid().one_way(if D == 2 { Face::NegY } else { Face::PosY });
            let actor = Item::actor().options(options);
            let item = dice.pick(&[
                Item::solid(),
                lift,
                actor,
                actor.pushable(),
                actor.pushable(),
                Item::trigger(),
            ]);
            if members.len() < 14 && space.overlaps(Body::Box { min, max }, at).unwrap().is_empty()
            {
                let id = space.add(Body::Box { min, max }, at, item).unwrap();
                members.push(Member {
                    id,
                    item,
                    offsets: [min, max],
                    is_in_first_room: at[0] + min[0] < divide,
                });
            }
        }
        Self { space, members, tile, divide }
    }

    fn positions(&self) -> Vec<[f64; D]> {
        self.members.iter().map(|member| self.space.position_of(member.id).unwrap()).collect()
    }

    /// An item, and where it is sent. Actors mostly fall, so that they pile up and ride.
    fn choose(&self, dice: &mut Dice) -> (ItemId, [f64; D]) {
        let member = &self.members[dice.below(self.members.len())];
        let from = self.space.position_of(member.id).unwrap();
        let speeds = [0.1, 0.1, dice.fraction(), 9.0 * dice.fraction()];
        let speed = self.tile * dice.pick(&speeds);
        let mut to = from.map(|x| x + speed * dice.pick(&[-1.0, 0.0, 1.0, 0.37]));
        if member.item.kind != ItemKind::Actor {
            to = to.map(|x| x.clamp(0.0, SIDE as f64 * self.tile));
        } else if dice.below(3) > 0 {
            to[1] = from[1] + self.tile * if D == 2 { 2.0 } else { -2.0 };
        }
        (member.id, to)
    }

    fn check(&self, id: ItemId, to: [f64; D], moved: &ItemMove<D>, before: &[[f64; D]]) {
        let positions = self.positions();
        let areas: Vec<[[f64; D]; 2]> = self
            .members
            .iter()
            .zip(&positions)
            .map(|(member, at)| {
                member.offsets.map(|offset| from_fn(|axis| at[axis] + offset[axis]))
            })
            .collect();
        let gap = |a: usize, b: usize| {
            (0..D)
                .map(|axis| {
                    (areas[a][0][axis] - areas[b][1][axis])
                        .max(areas[b][0][axis] - areas[a][1][axis])
                })
                .fold(f64::MIN, f64::max)
        };
        assert!(!moved.inside, "{id:?} was sent to {to:?}: {moved:?}\n{before:?}\n{areas:?}");
        for (index, member) in self.members.iter().enumerate() {
            let is_listed = moved.carried.contains(&member.id) || moved.pushed.contains(&member.id);
            assert!(
                member.id == id || is_listed || positions[index] == before[index],
                "an item moved untold"
            );
            if member.id == id && member.item.kind != ItemKind::Actor {
                let is_short =
                    (0..D).any(|axis| (positions[index][axis] - to[axis]).abs() > 1e-9 * self.tile);
                assert!(is_short <= !moved.crushed.is_empty(), "a solid stopped for nothing");
                assert!(
                    moved.crushed.is_empty()
                        || (member.item.kind == ItemKind::Solid && member.item.one_way.is_none())
                );
                let is_crushed = |other: usize| moved.crushed.contains(&self.members[other].id);
                let touches = (0..areas.len())
                    .any(|other| is_crushed(other) && gap(index, other) <= 0.011 * self.tile);
                assert!(
                    touches || !is_short,
                    "a solid stopped short of the actor: {moved:?} {to:?}\n{before:?}\n{areas:?}"
                );
            }
            if member.item.kind != ItemKind::Actor {
                continue;
            }
            let [min, max] = member.offsets;
            assert_eq!(
                self.space.world().overlaps(Body::Box { min, max }, positions[index]).unwrap(),
                []
            );
            assert_eq!(
                areas[index][0][0] < self.divide,
                member.is_in_first_room,
                "an actor left its room"
            );
            for (other, Member { item, .. }) in self.members.iter().enumerate() {
                assert!(
                    other == index
                        || item.kind == ItemKind::Trigger
                        || item.one_way.is_some()
                        || gap(index, other) >= 0.0,
                    "{:?} at {:?} overlaps {item:?} at {:?}, after {id:?} was sent to {to:?}: {moved:?} from {:?}",
                    member.id,
                    areas[index],
                    areas[other],
                    [index, other].map(|index| before[index])
                );
            }
        }
    }

    /// Returns how many moves carried, pushed and crushed.
    fn run(&mut self, moves: usize, dice: &mut Dice) -> [usize; 3] {
        let mut counts = [0; 3];
        for _ in 0..moves * self.members.len().min(1) {
            let ((id, to), before) = (self.choose(dice), self.positions());
            let moved = self.space.move_item(id, to).unwrap();
            self.check(id, to, &moved, &before);
            for (count, list) in
                counts.iter_mut().zip([&moved.carried, &moved.pushed, &moved.crushed])
            {
                *count += usize::from(!list.is_empty());
            }
        }
        counts
    }
}

fn grid<const D: usize>(tile: f64, dice: &mut Dice) -> Grid<D> {
    let cells = (0..SIDE.pow(D as u32)).map(|index| index % SIDE == 5 || dice.below(12) == 0);
    Grid::builder([SIDE; D])
        .tile_size([tile; D])
        .outside(Outside::Solid)
        .cells(cells)
        .build()
        .unwrap()
}

fn terrain(tile: f64, dice: &mut Dice) -> Terrain {
    let cells: Vec<u32> = (0..SIDE * SIDE)
        .map(|_| if dice.below(6) == 0 { dice.pick(&[1, 2, 3, 4, 5, 6]) } else { 0 })
        .collect();
    Terrain::builder([SIDE; 2])
        .tile_size([tile; 2])
        .outside(Outside::Solid)
        .cells(cells)
        .tile(2, [Shape::polygon([[1.0, 0.0], [1.0, 1.0], [0.0, 1.0]])])
        .tile(3, [Shape::polygon([[0.0, 0.5], [1.0, 1.0], [0.0, 1.0]])])
        .tile(4, [Shape::polygon([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]])])
        .tile(5, [Shape::polygon([[0.0, 0.0], [0.4, 1.0], [0.0, 1.0]])])
        .tile(6, [Shape::line([[0.0, 0.0], [1.0, 0.0]]).one_way(Face::NegY)])
        .shapes([Shape::line([[5.0 * tile, -tile], [5.0 * tile, 9.0 * tile]])])
        .build()
        .unwrap()
}

fn run_crowd(moves: usize, dice: &mut Dice) -> [usize; 3] {
    let tile = dice.pick(&TILE_SIZES);
    match dice.below(4) {
        0 => Crowd::new(grid::<2>(tile, dice), tile, 5.0 * tile, dice).run(moves, dice),
        1 => Crowd::new(grid::<3>(tile, dice), tile, 5.0 * tile, dice).run(moves, dice),
        _ => Crowd::new(terrain(tile, dice), tile, 5.0 * tile, dice).run(moves, dice),
    }
}

fn run_crowds(cases: u32, moves: usize) {
    let totals = std::cell::Cell::new([0; 3]);
    for_cases(cases, |dice| {
        let counts = run_crowd(moves, dice);
        totals.update(|totals| from_fn(|index| totals[index] + counts[index]));
    });
    let least = cases as usize * moves / 200;
    assert!(totals.get().iter().all(|&count| count > least), "too little happened: {totals:?}");
}

#[test]
fn no_actor_of_a_crowd_overlaps_anything_or_leaves_its_room() {
    run_crowds(120, 500);
    // A push that is taken back, an exact fit under a rider, a pusher that rises with a slope,
    // and a rider that is carried down into a solid's path.
    for seed in [4125173620, 1163708754, 909223564, 1914906378] {
        run_crowd(1000, &mut Dice(seed));
    }
}

#[test]
#[ignore = "takes a minute"]
fn ten_million_moves_in_crowds() {
    run_crowds(10_000, 1000);
}

#[cfg(feature = "internals")]
#[test]
fn the_shortcut_gives_the_whole_answer_of_the_general_code() {
    use gridsweep::internals::bindings::{Items, LentWorld};

    for_cases(100, |dice| {
        let tile = dice.pick(&TILE_SIZES);
        let rows = [
            "..............",
            "..............",
            "..............",
            "...../##\\.....",
            "##############",
            "##############",
        ];
        let world = crate::drawn(
            &rows
                .map(|row| if tile > 1.0 { row.replace(['/', '\\'], ".") } else { row.into() })
                .each_ref()
                .map(String::as_str),
            tile,
        );
        let (lent, mut quick) = (LentWorld::new(&world), Items::default());
        let kinds = [
            Item::actor(),
            Item::actor().pushable(),
            Item::actor(),
            Item::solid(),
            Item::trigger(),
        ];
        let body = crate::sized([0.6 * tile, 0.8 * tile]);
        let ids: Vec<_> = (0..5)
            .map(|index| {
                lent.add(
                    &mut quick,
                    body,
                    [(2.0 + 2.0 * index as f64) * tile, 1.9 * tile],
                    kinds[index],
                )
                .unwrap()
            })
            .collect();
        let mut plain = quick.clone();
        for _ in 0..400 {
            let (id, rules) = (
                dice.pick(&ids[..3]),
                (MoveOptions::default().velocity([1.0, 1.0]), Filter::default()),
            );
            let [x, y] = quick.position_of(id).unwrap();
            let to = [
                (x + tile * dice.pick(&[-0.2, 0.1, 0.3])).clamp(tile, 12.0 * tile),
                y + tile * dice.pick(&[0.0, 0.1, 0.1, 0.3, -0.3]),
            ];
            let rules = (dice.below(2) == 0).then_some(&rules);
            let wanted = lent.trace_item_move(&mut plain, id, to, rules).unwrap().0;
            assert_eq!(lent.move_item(&mut quick, id, to, rules, Vec::new()).unwrap(), wanted);
        }
    });
}
