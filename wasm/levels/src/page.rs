//! A level that stays open while the page's user chooses from it.

use std::collections::{BTreeMap, BTreeSet};

use gridsweep::internals::levels::{
    self, Coat, Files, InspectedLayer, Inspection, Pick, Picture, Role, Stamp,
};
use js_sys::{Array, Error, Function, Reflect, Uint8Array, Uint16Array};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::wire::{WireShape, layer_json, object, shapes_json, terrain_object, thrown, with_cells};

#[wasm_bindgen]
pub struct OpenLevel(Inspection);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum WireRole {
    Empty,
    Solid,
    Drawn,
    OneWay,
    Water,
    Shapes(Vec<WireShape>),
}

#[derive(Deserialize)]
struct WirePick {
    layer: usize,
    roles: BTreeMap<u32, WireRole>,
    unlisted: Option<WireRole>,
}

#[wasm_bindgen]
impl OpenLevel {
    /// `home` is the level's own path. `load` gives the bytes of one of the `paths` by its index,
    /// and `progress` is called with a share from 0 to 1.
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: &[u8],
        home: &str,
        paths: Vec<String>,
        load: &Function,
        progress: &Function,
    ) -> Result<OpenLevel, JsValue> {
        let load = |index: usize| match load.call1(&JsValue::UNDEFINED, &index.into()) {
            Ok(bytes) => Ok(Uint8Array::from(bytes).to_vec().into()),
            Err(error) => {
                Err(String::from(Error::from(error).message()).trim_end_matches('.').to_owned())
            }
        };
        // A progress bar that throws is no reason to lose the level.
        let mut report = |share: f64| drop(progress.call1(&JsValue::UNDEFINED, &share.into()));
        let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
        levels::inspect_level(bytes, Files::new(home, &paths, &load), &mut report)
            .map(Self)
            .map_err(thrown)
    }

    /// All but the cells.
    pub fn summary(&self) -> Result<JsValue, JsValue> {
        let Inspection { format, layers, levels, missing_levels, images } = &self.0;
        let levels = levels.iter().map(
            |level| json!({ "name": level.name, "layers": level.layers, "offer": level.offer }),
        );
        object(&json!({
            "format": format,
            "layers": layers.iter().map(inspected_json).collect::<Value>(),
            "levels": levels.collect::<Value>(),
            "first_level": self.0.first_level(),
            "missing_levels": missing_levels.iter().map(|(_, path)| json!(path)).collect::<Value>(),
            "images": images.iter().map(|image| json!(image)).collect::<Value>(),
        }))
    }

    /// `picks` is JSON.
    pub fn merge(&self, picks: &str) -> Result<JsValue, JsValue> {
        let picks: Vec<WirePick> =
            serde_json::from_str(picks).map_err(|error| Error::new(&error.to_string()))?;
        let pick = |WirePick { layer, roles, unlisted }| Pick {
            layer,
            roles: roles.into_iter().map(|(code, role)| (code, role.into())).collect(),
            unlisted: unlisted.map(Role::from),
        };
        terrain_object(
            &self.0.merge(&picks.into_iter().map(pick).collect::<Vec<_>>()).map_err(thrown)?,
        )
    }

    /// Returns `{ stamps, coats }`. `images` are the paths of those that the page has.
    pub fn scenery(
        &self,
        level: usize,
        picked: &[usize],
        images: Vec<String>,
    ) -> Result<JsValue, JsValue> {
        let images: BTreeSet<&str> = images.iter().map(String::as_str).collect();
        let scenery = self.0.scenery(level, picked, &|path| images.contains(path));
        let stamp = |stamp: &Stamp| match stamp {
            Stamp::Picture(picture, map) => json!({ "picture": picture_json(picture), "map": map }),
            Stamp::Colour(colour) => json!({ "colour": colour }),
        };
        let coat = |Coat { layer, opacity, cells, sprites }: &Coat| {
            let mut value = layer_json(layer);
            let sprites = sprites.iter().flat_map(|(number, [x, y])| [f64::from(*number), *x, *y]);
            (value["opacity"], value["sprites"]) = (json!(opacity), sprites.collect());
            with_cells(&value, &Uint16Array::from(cells.as_slice()))
        };
        let result =
            object(&json!({ "stamps": scenery.stamps.iter().map(stamp).collect::<Value>() }))?;
        let coats: Array = scenery.coats.iter().map(coat).collect::<Result<_, _>>()?;
        Reflect::set(&result, &"coats".into(), &coats)?;
        Ok(result)
    }
}

impl From<WireRole> for Role {
    fn from(role: WireRole) -> Self {
        match role {
            WireRole::Empty => Self::Empty,
            WireRole::Solid => Self::Solid,
            WireRole::Drawn => Self::Drawn,
            WireRole::OneWay => Self::OneWay,
            WireRole::Water => Self::Water,
            WireRole::Shapes(shapes) => Self::Custom(shapes.into_iter().map(Into::into).collect()),
        }
    }
}

fn inspected_json(found: &InspectedLayer) -> Value {
    let mut layer = layer_json(found.layer());
    layer["full_name"] = json!(found.full_name());
    layer["hidden"] = json!(found.is_hidden());
    layer["has_objects"] = json!(found.has_objects());
    layer["values"] = found.values.iter().map(value_json).collect();
    layer["unlisted"] = json!(found.unlisted);
    layer["guess"] = json!(found.guess);
    layer["missing"] = json!(found.missing);
    layer
}

fn value_json(value: &levels::Value) -> Value {
    let role = match value.role {
        Role::Empty => "empty",
        Role::Solid => "solid",
        Role::Drawn | Role::Custom(_) => "drawn",
        Role::OneWay => "one_way",
        Role::Water => "water",
    };
    json!({
        "code": value.code, "label": value.label, "count": value.count, "role": role,
        "key": value.key, "shapes": shapes_json(&value.shapes),
        "picture": value.picture.as_ref().map(picture_json), "colour": value.colour,
    })
}

fn picture_json(Picture { image, corner, size }: &Picture) -> Value {
    json!({ "image": &**image, "corner": corner, "size": size })
}
