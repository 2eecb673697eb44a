//! The entities of a layer.

use serde::Deserialize;
use serde_json::Value;

use crate::level::conventions::Traits;
use crate::level::error::Result;
use crate::level::evidence::Thing;
use crate::level::limits::{Budget, MAX_SHARED_NAME};
use crate::level::markup::{Element, json};
use crate::level::objects::{LevelObject, Properties};
use crate::level::outline::{self, Point};
use crate::level::sheet::{Kinds, Legend, Sheet};
use crate::level::text::clipped;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    identifier: String,
    /// The point of its box that lies at `px`, in shares of its size.
    #[serde(rename = "__pivot")]
    pivot: Point,
    px: Option<Point>,
    /// The first versions have these in place of `px`, and no size.
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    #[serde(rename = "fieldInstances")]
    fields: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Field {
    #[serde(rename = "__identifier")]
    identifier: String,
    #[serde(rename = "__value")]
    value: Value,
}

/// Makes `sheet` the sheet of an entity layer.
pub(super) fn fill_sheet(sheet: &mut Sheet, layer: &Element, budget: &mut Budget) -> Result<()> {
    let mut kinds = Kinds::default();
    let list = layer.raw("entityInstances").unwrap_or("[]");
    json::each("entityInstances", list, &mut |entity: Entity| {
        budget.add_record()?;
        let (size, px) = ([entity.width, entity.height], entity.px.unwrap_or([entity.x, entity.y]));
        let corner = [0, 1].map(|axis| px[axis] - entity.pivot[axis] * size[axis]);
        let name = clipped(&entity.identifier, MAX_SHARED_NAME);
        let properties: Properties =
            entity.fields.into_iter().map(|field| (field.identifier, field.value)).collect();
        if !size.contains(&0.0) {
            // An entity's identifier is as free as an object's name.
            let traits = Traits::of_properties(&properties);
            let thing = Thing { traits, name: Traits::wholly_named(&name), ..Thing::default() };
            let in_place = |[x, y]: Point| [x + corner[0], y + corner[1]];
            let outline = outline::mapped(&outline::rectangle(size), in_place);
            kinds.count(&name, thing).outlines.push((0, outline));
        }
        sheet.objects.push(LevelObject {
            class: name.clone(),
            name,
            layer: clipped(&sheet.layer.name, MAX_SHARED_NAME),
            position: [0, 1].map(|axis| corner[axis] + sheet.layer.offset[axis]),
            size,
            rotation: 0.0,
            properties,
        });
        Ok(())
    })?;
    (sheet.legend, sheet.holds_entities) = (Legend::Objects(kinds.list), true);
    Ok(())
}
