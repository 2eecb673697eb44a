//! Results as JavaScript has them. Cells go as typed arrays, and all else as JSON.

use std::collections::BTreeMap;

use gridsweep::internals::levels::Choice;
use gridsweep::terrain::Shape;
use gridsweep::{Face, Layer, LevelError, LevelTerrain, Role};
use js_sys::{Error, JSON, Object, RangeError, Reflect, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

pub fn thrown(error: LevelError) -> JsValue {
    match error {
        LevelError::TooLarge(message) => RangeError::new(&message).into(),
        LevelError::Ambiguous { message, candidates, .. } => {
            let more = object(&json!({ "candidates": candidates })).unwrap_or_default();
            Object::assign(&Error::new(&message), &more.into()).into()
        }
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
struct WireShape {
    #[serde(skip_serializing_if = "Option::is_none")]
    polygon: Option<Vec<[f64; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<[f64; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    one_way: Option<Face>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layers: Option<u32>,
}

impl From<WireShape> for Shape {
    fn from(WireShape { polygon, line, one_way, layers }: WireShape) -> Self {
        let mut shape = polygon.map_or_else(|| Self::line(line.unwrap_or_default()), Self::polygon);
        shape.one_way = one_way;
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
            one_way: shape.one_way,
            layers: Some(shape.layers).filter(|layers| *layers != 1),
        })
    };
    shapes.iter().map(wire).collect()
}

/// A role by its name, or shapes that the user has drawn.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a role must be one of the roles' names, or have `shapes`")]
enum WireRole {
    Named(Role),
    Custom { shapes: Vec<WireShape> },
}

impl From<WireRole> for Role {
    fn from(role: WireRole) -> Self {
        match role {
            WireRole::Named(role) => role,
            WireRole::Custom { shapes } => {
                Self::Custom(shapes.into_iter().map(Into::into).collect())
            }
        }
    }
}

pub fn choice_of(json: &str) -> Result<Choice, JsValue> {
    #[derive(Deserialize)]
    struct WireChoice {
        level: Option<String>,
        layers: Option<Vec<String>>,
        #[serde(default)]
        roles: BTreeMap<String, WireRole>,
    }
    let WireChoice { level, layers, roles } =
        serde_json::from_str(json).map_err(|error| Error::new(&error.to_string()))?;
    let roles = roles.into_iter().map(|(label, role)| (label, role.into())).collect();
    Ok(Choice { level, layers, roles })
}

/// Adds what collides to the members that `value` has.
pub fn terrain_object(terrain: &LevelTerrain, mut value: Value) -> Result<JsValue, JsValue> {
    let LevelTerrain { tile_size, offset, missing, skipped, .. } = terrain;
    let tiles =
        terrain.tiles.iter().map(|(value, shapes)| (value.to_string(), shapes_json(shapes)));
    (value["tile_size"], value["offset"]) = (json!(tile_size), json!(offset));
    (value["missing"], value["skipped"]) = (json!(missing), json!(skipped));
    (value["tiles"], value["shapes"]) = (tiles.collect(), shapes_json(&terrain.shapes));
    let Some(size) = terrain.size else { return object(&value) };
    (value["size"], value["first_cell"]) = (json!(size), json!(terrain.first_cell));
    with_cells(&value, &Uint32Array::from(&*terrain.cells))
}
