//! The items of each `Space`. JavaScript passes the world's own handle to every query, and the
//! items' key among the options, so that the caller can go on editing that world.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use gridsweep::internals::bindings::{Items, LentWorld, Reason, item_id};
use gridsweep::{Contact, Error, Filter, Item, ItemId, ItemKind, ItemMove, MoveOptions};
use wasm_bindgen::prelude::*;

use crate::exchange::*;
use crate::explain::plain_data;
use crate::layout::{ContactAt, CrossedAt, Input, Output, ShoveAt};
use crate::queries::Reused;
use crate::world::{WorldHandle, with_lent};

const KINDS: [ItemKind; 3] = [ItemKind::Actor, ItemKind::Solid, ItemKind::Trigger];

type Shared = Rc<RefCell<dyn Any>>;

thread_local! {
    /// The items of either dimension, by their key less 1.
    static SPACES: RefCell<Vec<Option<Shared>>> = const { RefCell::new(Vec::new()) };
}

/// Keeps a space's items alive.
#[wasm_bindgen]
pub struct SpaceHandle(usize);

#[wasm_bindgen]
impl SpaceHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(dimension: usize) -> Self {
        let items: Shared = match dimension {
            2 => Rc::new(RefCell::new(Items::<2>::default())),
            _ => Rc::new(RefCell::new(Items::<3>::default())),
        };
        SPACES.with_borrow_mut(|spaces| {
            let index = spaces.iter().rposition(Option::is_none).unwrap_or(spaces.len());
            spaces.resize(spaces.len().max(index + 1), None);
            spaces[index] = Some(items);
            Self(index + 1)
        })
    }

    pub fn key(&self) -> usize {
        self.0
    }
}

impl Drop for SpaceHandle {
    fn drop(&mut self) {
        SPACES.with_borrow_mut(|spaces| spaces[self.0 - 1] = None);
    }
}

#[inline]
fn shared(key: usize) -> Shared {
    SPACES
        .with_borrow(|spaces| spaces[key - 1].clone())
        .expect_throw("JavaScript passes a live key")
}

/// Runs a query in a world, with the items of the space that its options name, if they name one.
#[inline(always)]
pub fn with_any_items<const D: usize, T>(
    world: LentWorld<D>,
    has_options: bool,
    query: impl FnOnce(LentWorld<D>) -> Result<T, Error>,
) -> Result<T, Error> {
    match read_space(has_options) {
        Some(key) => reading(key, |items| query(LentWorld::new(&world.with(items)))),
        None => query(world),
    }
}

/// Reads a space's items. A view's `is_solid` may do so in the middle of a query, but not of a move.
pub fn reading<const D: usize, T>(
    key: usize,
    read: impl FnOnce(&Items<D>) -> Result<T, Error>,
) -> Result<T, Error> {
    let shared = shared(key);
    let items = shared.try_borrow().map_err(|_| Error::SpaceInUse)?;
    read(items.downcast_ref().expect_throw("a space has its world's dimension"))
}

#[inline]
fn changing<const D: usize, T>(
    key: usize,
    change: impl FnOnce(&mut Items<D>) -> Result<T, Error>,
) -> Result<T, Error> {
    let shared = shared(key);
    let mut items = shared.try_borrow_mut().map_err(|_| Error::SpaceInUse)?;
    change(items.downcast_mut().expect_throw("a space has its world's dimension"))
}

#[inline]
fn read_id() -> Result<ItemId, Error> {
    item_id(read::<1>(Input::Item)[0]).ok_or(Error::NoSuchItem)
}

/// Writes the new item's id.
#[wasm_bindgen]
pub fn add_item(
    world: &WorldHandle,
    key: usize,
    point_count: i32,
    kind: usize,
    layers: u32,
    one_way: usize,
    pushable: bool,
) -> i32 {
    fn add<const D: usize>(
        world: LentWorld<D>,
        key: usize,
        point_count: i32,
        item: Item,
    ) -> Result<i32, Error> {
        let mut points = Vec::new();
        let body = read_body(point_count, &mut points)?;
        let id = changing(key, |items| world.add(items, body, read(Input::From), item))?;
        write(Output::Item, [number_of(Some(id))]);
        Ok(0)
    }
    let mut item =
        Item::default().layers(layers).options(read_options(true)).filter(read_filter(true));
    (item.kind, item.one_way, item.pushable) = (KINDS[kind], FACES.get(one_way).copied(), pushable);
    with_lent!(world, |world| add(world, key, point_count, item))
}

#[wasm_bindgen]
pub fn remove_item(key: usize, dimension: usize) -> i32 {
    fn remove<const D: usize>(key: usize) -> Result<i32, Error> {
        changing::<D, _>(key, |items| items.remove(read_id()?)).map(|()| 0)
    }
    answer(|| if dimension == 2 { remove::<2>(key) } else { remove::<3>(key) })
}

#[wasm_bindgen]
pub fn position_of_item(key: usize, dimension: usize) -> i32 {
    fn find<const D: usize>(key: usize) -> Result<i32, Error> {
        write(Output::Position, reading::<D, _>(key, |items| items.position_of(read_id()?))?);
        Ok(0)
    }
    answer(|| if dimension == 2 { find::<2>(key) } else { find::<3>(key) })
}

#[wasm_bindgen]
pub fn place_item(world: &WorldHandle, key: usize) -> i32 {
    with_lent!(world, |world| changing(key, |items| world.place(
        items,
        read_id()?,
        read(Input::To)
    ))
    .map(|()| 0))
}

#[inline]
fn read_rules(has_options: bool) -> Option<(MoveOptions, Filter)> {
    has_options.then(|| (read_options(true), read_filter(true)))
}

/// Returns the number of contacts.
#[wasm_bindgen]
pub fn move_item(world: &WorldHandle, key: usize, has_options: bool) -> i32 {
    fn run<const D: usize>(world: LentWorld<D>, key: usize, has_options: bool) -> Result<i32, Error>
    where
        Contact<D>: Reused,
    {
        let (id, to, rules) = (read_id()?, read(Input::To), read_rules(has_options));
        let moved = changing(key, |items| {
            world.move_item(items, id, to, rules.as_ref(), Contact::SPARE.take())
        })?;
        write_item_move(&moved);
        let count = moved.contacts.len() as i32;
        Contact::SPARE.set(moved.moved.contacts);
        Ok(count)
    }
    with_lent!(world, |world| run(world, key, has_options))
}

/// The lists of ids follow the move's own lists. Returns where they end.
#[inline(never)]
fn write_item_move<const D: usize>(moved: &ItemMove<D>) -> usize {
    write_move(moved);
    write(Output::Item, [number_of(moved.floor)]);
    let mut end = moved.contacts.len() * ContactAt::Length as usize
        + moved.crossed.len() * CrossedAt::Length as usize;
    for (output, ids) in [
        (Output::Carried, &moved.carried),
        (Output::Pushed, &moved.pushed),
        (Output::Crushed, &moved.crushed),
    ] {
        write(output, [ids.len() as u32]);
        if !ids.is_empty() {
            end += write_list(end, ids, 1, |record, &id| record.put(0, [number_of(Some(id))]))
                as usize;
        }
    }
    end
}

/// For the page: writes what `move_item` does and then the shoves, and returns the item's own legs.
#[wasm_bindgen]
pub fn trace_item_move(
    world: &WorldHandle,
    key: usize,
    has_options: bool,
) -> Result<JsValue, JsValue> {
    fn run<const D: usize>(
        world: LentWorld<D>,
        key: usize,
        has_options: bool,
    ) -> Result<Option<gridsweep::internals::page::TracedMove<D>>, Error> {
        let (id, to, rules) = (read_id()?, read(Input::To), read_rules(has_options));
        let (moved, traced, shoves) =
            changing(key, |items| world.trace_item_move(items, id, to, rules.as_ref()))?;
        let count = write_list(
            write_item_move(&moved),
            &shoves,
            ShoveAt::Length as usize,
            |record, shove| {
                shove.held_by.iter().for_each(|contact| record.put_contact(contact));
                record.put(ShoveAt::IsHeld as usize, [shove.held_by.is_some()]);
                record.put(ShoveAt::IsCarried as usize, [shove.why == Reason::Carried]);
                record.put(ShoveAt::Actor as usize, [number_of(Some(shove.item))]);
                record.put(ShoveAt::By as usize, [number_of(Some(shove.by))]);
                record.put(ShoveAt::From as usize, shove.from);
                record.put(ShoveAt::Target as usize, shove.target);
                record.put(ShoveAt::End as usize, shove.end);
            },
        );
        write(Output::Shoves, [count]);
        write(Output::Contacts, [moved.contacts.len() as u32]);
        Ok(traced)
    }
    match world.0.lent() {
        crate::world::Lent::Flat(world) => plain_data(run(world, key, has_options)),
        crate::world::Lent::Solid(world) => plain_data(run(world, key, has_options)),
    }
}
