//! The level reader for JavaScript. It is a module of its own so that the page can load it late.

mod archive;
mod page;
mod wire;

use gridsweep::{ReadOptions, Role};
use js_sys::{Array, Uint8Array, Uint32Array};
use serde_json::json;
use wasm_bindgen::prelude::*;
use wire::{choice_of, layer_json, terrain_object, thrown, with_cells};

/// Returns the layers.
#[wasm_bindgen]
pub fn read_level(bytes: &[u8]) -> Result<Array, JsValue> {
    let layers = gridsweep::read_level(bytes).map_err(thrown)?.layers.into_iter();
    layers.map(|layer| with_cells(&layer_json(&layer), &Uint32Array::from(&*layer.cells))).collect()
}

/// `contents` has the bytes of each of the `paths`, and `choice` is JSON.
#[wasm_bindgen]
pub fn read_terrain(
    bytes: &[u8],
    paths: Vec<String>,
    contents: Vec<Uint8Array>,
    choice: &str,
) -> Result<JsValue, JsValue> {
    let contents: Vec<Vec<u8>> = contents.iter().map(Uint8Array::to_vec).collect();
    let mut options = ReadOptions::choosing(choice_of(choice)?);
    for (path, content) in paths.iter().zip(&contents) {
        options = options.file(path, content);
    }
    let terrain = gridsweep::read_terrain(bytes, &options).map_err(thrown)?;
    let masks = json!({
        "solid": Role::Solid.mask(), "water": Role::Water.mask(), "ladder": Role::Ladder.mask(),
        "hazard": Role::Hazard.mask(), "sensor": Role::Sensor.mask(),
    });
    let more = json!({
        "level": terrain.level, "layers": terrain.layers, "masks": masks,
        "reasons": terrain.reasons, "objects": terrain.objects,
    });
    terrain_object(&terrain, more)
}

/// Returns `{ size, cells }`.
#[wasm_bindgen]
pub fn read_voxels(bytes: &[u8]) -> Result<JsValue, JsValue> {
    let voxels = gridsweep::internals::levels::read_voxels(bytes).map_err(thrown)?;
    with_cells(&json!({ "size": voxels.size }), &Uint8Array::from(&*voxels.cells))
}

/// A file's text, however it was saved.
#[wasm_bindgen]
pub fn read_text(bytes: &[u8]) -> String {
    gridsweep::internals::levels::read_text(bytes)
}

/// Throws for the text of another tool's scene or model, with the name of its format.
#[wasm_bindgen]
pub fn refuse_foreign(text: &str) -> Result<(), JsValue> {
    gridsweep::internals::levels::refuse_foreign(text).map_err(thrown)
}
