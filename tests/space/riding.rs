//! A platform goes round and round, and what stands on it stays where it stands.

use std::array::from_fn;

use gridsweep::{Body, Face, Item, MoveOptions, Space};

use crate::random::Dice;
use crate::{HALL, drawn, for_cases, sized};

fn ride(frames: u32, dice: &mut Dice) {
    let (tile, turn) =
        (dice.pick(&[0.1, 0.32, 1.0, 16.0, 128.0]), dice.pick(&[0.003, 0.05, 0.7, 2.9]));
    let (skin, is_f32) = (dice.pick(&[0.0, 0.0, 0.01 * tile]), dice.below(4) == 0);
    let at = |frame: u32| {
        [
            (6.0 + 4.0 * (turn * f64::from(frame)).cos()) * tile,
            (4.0 + (turn * f64::from(frame)).sin()) * tile,
        ]
    };
    let mut space = Space::new(drawn(HALL, tile));
    let deck = space
        .add(
            sized([2.0 * tile, 0.3 * tile]),
            at(0),
            dice.pick(&[Item::solid(), Item::solid().one_way(Face::NegY)]),
        )
        .unwrap();
    let (body, item) = (
        Body::boxed([-0.3 * tile, -0.3 * tile], [0.3 * tile, 0.4 * tile]),
        Item::actor().options(MoveOptions::default().skin(skin)),
    );
    let [lower, upper] =
        [2.5, 1.5].map(|y| space.add(body, [10.7 * tile, y * tile], item).unwrap());
    for rider in [lower, upper] {
        space.move_item(rider, [10.7 * tile, 5.0 * tile]).unwrap();
    }

    let mut order = [
        (deck, deck, 0.0),
        (lower, deck, 0.4 * tile + skin),
        (upper, lower, 1.1 * tile + 2.0 * skin),
    ];
    for frame in 1..frames {
        order.swap(dice.below(3), dice.below(3));
        for (id, floor, _) in order {
            if id == deck {
                let moved = space.move_item(deck, at(frame)).unwrap();
                assert_eq!(
                    (&moved.carried[..], &moved.crushed[..]),
                    (&[lower, upper][..], &[][..]),
                    "in frame {frame}, with {:?}",
                    (tile, turn, skin, is_f32)
                );
                continue;
            }
            let [x, y] = space.position_of(id).unwrap();
            let moved = space.move_item(id, [x, y + 0.02 * tile]).unwrap();
            assert_eq!((moved.grounded, moved.floor), (true, Some(floor)), "in frame {frame}");
            if is_f32 && id == upper {
                space.place(id, moved.position.map(|x| x as f32)).unwrap();
            }
        }
        for (id, _, height) in order.into_iter().filter(|entry| entry.0 != deck) {
            let position = space.position_of(id).unwrap();
            let slip: [f64; 2] = from_fn(|axis| {
                (position[axis] - at(frame)[axis] - [0.7 * tile, -height][axis]).abs()
            });
            // The caller's own rounding moves a rider a little on every frame.
            let most =
                if is_f32 && id == upper { [1e-6 * f64::from(frame), 1e-5] } else { [1e-9; 2] };
            assert!(
                slip[0] < most[0] * tile && slip[1] < most[1] * tile,
                "{slip:?} in frame {frame}"
            );
        }
    }
}

#[test]
fn riders_neither_slip_nor_leave_the_floor_in_any_order_of_moves() {
    for_cases(60, |dice| ride(400, dice));
}

#[test]
#[ignore = "takes a minute"]
fn a_million_frames_of_riding() {
    for_cases(4, |dice| ride(1_000_000, dice));
}
