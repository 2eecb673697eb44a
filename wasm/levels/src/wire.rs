//! Results as JavaScript has them. Cells go as typed arrays, and all else as JSON.

use gridsweep::terrain::Shape;
use gridsweep::{Face, Layer, LevelError, LevelTerrain};
use js_sys::{Error, JSON, RangeError, Reflect, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

pub fn thrown(error: LevelError) -> JsValue {
    match error {
        LevelError::TooLarge(message) => RangeError::new(&message).into(),
        other => Error::new(&other.to_string()).into(),
    }
}

pub fn object(value: &Value) -> Result<JsValue, JsValue> {
    JSON::parse(&value.to_string())
}

pub fn with_cells(value: &Value, cells: &JsValue) -> Result<JsValue, JsValue> {
    let object = object(value)?;
    Reflect::set(&object, &"cells".into(), cells)?;
    Ok(object)
}

pub fn layer_json(layer: &Layer) -> Value {
    let Layer { name, level, size, first_cell, tile_size, offset, .. } = layer;
    json!({
        "name": name, "level": level,
        "size": size, "first_cell": first_cell, "tile_size": tile_size, "offset": offset,
    })
}

/// A shape as `new Terrain` takes it.
#[derive(Deserialize, Serialize)]
pub struct WireShape {
    #[serde(skip_serializing_if = "Option::is_none")]
    polygon: Option<Vec<[f64; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<[f64; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    one_way: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layers: Option<u32>,
}

impl From<WireShape> for Shape {
    fn from(WireShape { polygon, line, one_way, layers }: WireShape) -> Self {
        let mut shape = polygon.map_or_else(|| Self::line(line.unwrap_or_default()), Self::polygon);
        let faces = [Face::NegX, Face::PosX, Face::NegY, Face::PosY];
        shape.one_way = faces.into_iter().find(|face| one_way == Some(face.to_string()));
        shape.layers(layers.unwrap_or(1))
    }
}

pub fn shapes_json(shapes: &[Shape]) -> Value {
    let wire = |shape: &Shape| {
        // Adding zero turns the -0 that a flip leaves into 0.
        let vertices = || shape.vertices.iter().map(|vertex| vertex.map(|x| x + 0.0)).collect();
        json!(WireShape {
            polygon: shape.closed.then(vertices),
            line: (!shape.closed).then(vertices),
            one_way: shape.one_way.map(|face| face.to_string()),
            layers: Some(shape.layers).filter(|layers| *layers != 1),
        })
    };
    shapes.iter().map(wire).collect()
}

pub fn terrain_object(terrain: &LevelTerrain) -> Result<JsValue, JsValue> {
    let LevelTerrain { tile_size, offset, missing, skipped, .. } = terrain;
    let tiles: Map<_, _> = terrain
        .tiles
        .iter()
        .map(|(value, shapes)| (value.to_string(), shapes_json(shapes)))
        .collect();
    let mut value =
        json!({ "tile_size": tile_size, "offset": offset, "missing": missing, "skipped": skipped });
    (value["tiles"], value["shapes"]) = (tiles.into(), shapes_json(&terrain.shapes));
    let Some(size) = terrain.size else { return object(&value) };
    (value["size"], value["first_cell"]) = (json!(size), json!(terrain.first_cell));
    with_cells(&value, &Uint32Array::from(&*terrain.cells))
}
