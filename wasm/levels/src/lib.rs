//! The level reader for JavaScript. It is a module of its own so that the page can load it late.

use gridsweep::internals::page::{InspectedLayer, Value};
use gridsweep::{Layer, LevelError};
use js_sys::{Array, Error, Function, Object, RangeError, Reflect, Uint32Array};
use wasm_bindgen::prelude::*;

/// Returns `{ layers }`.
#[wasm_bindgen]
pub fn read_level(bytes: &[u8]) -> Result<Object, JsValue> {
    let level = gridsweep::read_level(bytes).map_err(thrown)?;
    let layers: Array = level.layers.into_iter().map(layer_object).collect();
    Ok(with(Object::new(), &[("layers", layers.into())]))
}

/// Returns `{ format, layers }`, and calls `progress` with a share from 0 to 1 on the way.
#[wasm_bindgen]
pub fn inspect_level(bytes: &[u8], progress: &Function) -> Result<Object, JsValue> {
    // A progress bar that throws is no reason to lose the level.
    let mut report = |share: f64| drop(progress.call1(&JsValue::UNDEFINED, &share.into()));
    let found = gridsweep::internals::page::inspect_level(bytes, &mut report).map_err(thrown)?;
    let layers: Array = found.layers.into_iter().map(inspected_object).collect();
    Ok(with(Object::new(), &[("format", found.format.into()), ("layers", layers.into())]))
}

fn thrown(error: LevelError) -> JsValue {
    match error {
        LevelError::TooLarge(message) => RangeError::new(&message).into(),
        other => Error::new(&other.to_string()).into(),
    }
}

fn layer_object(layer: Layer) -> Object {
    with(
        Object::new(),
        &[
            ("name", layer.name.into()),
            ("level", text_or_null(layer.level)),
            ("size", pair(layer.size.map(|count| count as f64))),
            ("first_cell", pair(layer.first_cell.map(f64::from))),
            ("tile_size", pair(layer.tile_size)),
            ("offset", pair(layer.offset)),
            ("cells", Uint32Array::from(layer.cells.as_slice()).into()),
        ],
    )
}

fn inspected_object(found: InspectedLayer) -> Object {
    let values: Array = found.values.into_iter().map(value_object).collect();
    with(
        layer_object(found.layer),
        &[
            ("hidden", found.hidden.into()),
            ("group", text_or_null(found.group)),
            ("world", text_or_null(found.world)),
            ("values", values.into()),
            ("unlisted", (found.unlisted as f64).into()),
            ("unlisted_solid", found.unlisted_solid.into()),
            ("guess", text_or_null(found.guess)),
        ],
    )
}

fn value_object(value: Value) -> Object {
    with(
        Object::new(),
        &[
            ("code", value.code.into()),
            ("label", value.label.into()),
            ("count", (value.count as f64).into()),
            ("solid", value.solid.into()),
        ],
    )
}

fn with(object: Object, properties: &[(&str, JsValue)]) -> Object {
    for (key, value) in properties {
        Reflect::set(&object, &(*key).into(), value)
            .expect_throw("a new object takes any property");
    }
    object
}

fn pair([x, y]: [f64; 2]) -> JsValue {
    Array::of2(&x.into(), &y.into()).into()
}

fn text_or_null(text: Option<String>) -> JsValue {
    text.map_or(JsValue::NULL, JsValue::from)
}
