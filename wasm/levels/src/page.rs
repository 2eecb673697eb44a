//! A level that stays open while the user of the page or the command chooses from it.

use std::collections::BTreeSet;

use gridsweep::Role;
use gridsweep::internals::levels::{
    self, Coat, Files, InspectedLayer, Inspection, LevelEntry, Picture, Stamp, Verdict,
};
use js_sys::{Array, Error, Function, Reflect, Uint8Array, Uint16Array};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::wire::{choice_of, layer_json, object, shapes_json, terrain_object, thrown, with_cells};

#[wasm_bindgen]
pub struct OpenLevel(Inspection);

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
            Ok(bytes) => Ok(Uint8Array::from(bytes).to_vec()),
            Err(error) => {
                Err(String::from(Error::from(error).message()).trim_end_matches('.').to_owned())
            }
        };
        // A progress bar that throws is no reason to lose the level.
        let mut report = |share: f64| drop(progress.call1(&JsValue::UNDEFINED, &share.into()));
        let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
        let found = levels::inspect_level(bytes, Files::new(home, &paths, &load), &mut report);
        found.map(Self).map_err(thrown)
    }

    /// All but the cells.
    pub fn summary(&self) -> Result<JsValue, JsValue> {
        let Inspection { format, layers, levels, missing_levels, images } = &self.0;
        let level = |level: &LevelEntry| {
            let layers: Value = self.0.layers_of(level).map(inspected_json).collect();
            json!({ "name": level.name, "layers": layers })
        };
        object(&json!({
            "format": format,
            "has_tile_size": self.0.has_tile_size(),
            "levels": levels.iter().map(level).collect::<Value>(),
            "missing": layers.iter().flat_map(|layer| &layer.missing).collect::<BTreeSet<_>>(),
            "missing_levels": missing_levels.iter().map(|(_, path)| json!(path)).collect::<Value>(),
            "images": images.iter().map(|image| json!(image)).collect::<Value>(),
        }))
    }

    /// Here and below, `choice` is JSON.
    pub fn weigh(&self, choice: &str) -> Result<JsValue, JsValue> {
        let mut verdict = self.verdict(choice)?;
        // The page has the shapes that it chose, and needs only to hear that there are some.
        let values = verdict.readings.iter_mut().flat_map(|reading| &mut reading.values);
        values.filter(|it| matches!(it.role, Role::Custom(_))).for_each(|it| it.role = Role::Drawn);
        object(&json!({
            "level": verdict.level.name,
            "reasons": verdict.readings,
            "question": verdict.question,
            "spawn": self.0.spawn(&verdict),
        }))
    }

    pub fn check_roles(&self, choice: &str) -> Result<(), JsValue> {
        self.0.check_roles(&choice_of(choice)?).map_err(thrown)
    }

    pub fn merge(&self, choice: &str) -> Result<JsValue, JsValue> {
        terrain_object(&self.0.merge(&self.verdict(choice)?).map_err(thrown)?, json!({}))
    }

    /// Returns `{ stamps, coats }`. `images` are the paths of those that the page has.
    pub fn scenery(&self, choice: &str, images: Vec<String>) -> Result<JsValue, JsValue> {
        let images: BTreeSet<&str> = images.iter().map(String::as_str).collect();
        let scenery = self.0.scenery(&self.verdict(choice)?, &|path| images.contains(path));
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

impl OpenLevel {
    fn verdict(&self, choice: &str) -> Result<Verdict<'_>, JsValue> {
        self.0.weigh(&choice_of(choice)?).map_err(thrown)
    }
}

fn inspected_json(layer: &InspectedLayer) -> Value {
    json!({
        "name": layer.name, "tile_size": layer.layer().tile_size, "offset": layer.layer().offset,
        "hidden": layer.is_hidden(), "has_objects": layer.has_objects(),
        "values": layer.values.iter().map(value_json).collect::<Value>(),
    })
}

fn value_json(value: &levels::Value) -> Value {
    json!({
        "label": value.label, "count": value.count, "keys": value.keys,
        "shapes": shapes_json(&value.shapes),
        "picture": value.picture.as_ref().map(picture_json), "colour": value.colour,
    })
}

fn picture_json(Picture { image, corner, size }: &Picture) -> Value {
    json!({ "image": &**image, "corner": corner, "size": size })
}
