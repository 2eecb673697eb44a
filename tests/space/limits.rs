//! What a space refuses, and that it is then as it was.

use gridsweep::{Body, Error, Face, Item, ItemId, MoveOptions, Queries, Space};

use crate::sized;

fn row_of(count: usize, gap: f64) -> (Space<impl Queries<2>, 2>, Vec<ItemId>) {
    let mut space = Space::new(|[_, y]: [i32; 2]| y > 0);
    let add = |index| {
        space
            .add(sized([1.0; 2]), [index as f64 * (1.0 + gap), 0.0], Item::actor().pushable())
            .unwrap()
    };
    let ids = (0..=count).map(add).collect();
    (space, ids)
}

#[test]
fn the_longest_row_is_pushed_on_a_small_stack() {
    let push = || {
        for (gap, distance) in [(0.0, 0.5), (1.0, 10_000.0)] {
            let (mut space, ids) = row_of(4096, gap);
            assert_eq!(space.move_item(ids[0], [distance, 0.25]).unwrap().pushed, ids[1..]);
            assert_eq!(space.position_of(ids[4096]).unwrap(), [4096.0 + distance, 0.0]);
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(push).unwrap().join().unwrap();
}

#[test]
fn a_tall_tower_is_lifted_and_stopped_as_one() {
    let mut space = Space::new(|[_, y]: [i32; 2]| y < -1001);
    let lift = space.add(sized([1.0; 2]), [0.0, 0.0], Item::solid()).unwrap();
    let tower: Vec<_> = (1..=1000)
        .map(|level| space.add(sized([1.0; 2]), [0, -level], Item::actor()).unwrap())
        .collect();
    let moved = space.move_item(lift, [0.0, -3.0]).unwrap();
    assert_eq!((moved.position, &moved.carried, &moved.crushed), ([0.0, -1.0], &tower, &tower));
}

#[test]
fn a_refused_move_changes_nothing() {
    let (mut space, ids) = row_of(4097, 0.0);
    let rider = space.add(sized([1.0; 2]), [1.0, -1.0], Item::actor()).unwrap();
    let positions = |space: &Space<_, 2>| {
        ids.iter().chain([&rider]).map(|&id| space.position_of(id).unwrap()).collect::<Vec<_>>()
    };
    let before = positions(&space);
    assert_eq!(space.move_item(ids[0], [0.5, 0.0]), Err(Error::TooManyMoved));
    assert_eq!(space.move_item(ids[0], [f64::NAN, 0.0]), Err(Error::NotFinite("to")));
    assert_eq!(space.place(ids[0], [1e12, 0.0]), Err(Error::TooFar("position")));
    assert_eq!(positions(&space), before);
    assert_eq!(space.move_item(ids[4000], [4000.5, 0.0]).unwrap().pushed.len(), 97);

    // The rider would be carried out of the domain, after its lift has moved.
    let mut space = Space::new(|_: [i32; 2]| false);
    let edge = f64::from(1 << 30);
    let lift = space.add(sized([1.0; 2]), [edge - 9.0, 1.0], Item::solid()).unwrap();
    space.add(sized([3.0, 1.0]), [edge - 9.0, 0.0], Item::actor()).unwrap();
    assert_eq!(space.move_item(lift, [edge - 1.0, 1.0]), Err(Error::TooFar("body.box.max")));
    assert_eq!(space.position_of(lift), Ok([edge - 9.0, 1.0]));
}

#[test]
fn an_id_is_never_used_again() {
    let (mut space, mut ids) = row_of(0, 0.0);
    for _ in 0..100 {
        let last = *ids.last().unwrap();
        space.remove(last).unwrap();
        let new = space.add(sized([1.0; 2]), [0.0; 2], Item::actor()).unwrap();
        assert!(!ids.contains(&new));
        assert_eq!(space.remove(last), Err(Error::NoSuchItem));
        assert_eq!(space.move_item(last, [0.0; 2]), Err(Error::NoSuchItem));
        ids.push(new);
    }
}

#[test]
fn an_item_that_makes_no_sense_is_refused() {
    let (mut space, _) = row_of(0, 0.0);
    let mut add = |body, item| space.add(body, [0.0; 2], item).unwrap_err();
    assert_eq!(add(Body::Points(&[[0.0; 2]]), Item::actor()), Error::ItemOfPoints);
    assert_eq!(add(sized([0.0, 1.0]), Item::actor()), Error::EmptyBox);
    assert_eq!(add(sized([1.0; 2]), Item::actor().one_way(Face::NegY)), Error::ItemOneWay);
    assert_eq!(add(sized([1.0; 2]), Item::solid().one_way(Face::NegZ)), Error::ItemOneWay);
    assert_eq!(add(sized([1.0; 2]), Item::solid().pushable()), Error::ItemPushable);
    assert_eq!(
        add(sized([1.0; 2]), Item::actor().options(MoveOptions::default().skin(-1.0))),
        Error::Negative("skin")
    );
}

#[test]
fn a_space_holds_a_million_items_and_no_more() {
    let mut space = Space::new(|_: [i32; 2]| false);
    let mut add = |index: i32| {
        space.add(sized([1.0; 2]), [2 * (index % 1024), 2 * (index / 1024)], Item::trigger())
    };
    assert!((0..1 << 20).all(|index| add(index).is_ok()));
    assert_eq!(add(0), Err(Error::TooManyItems));
}
