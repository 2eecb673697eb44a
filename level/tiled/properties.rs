//! The custom properties of a tile, an object or a layer.

use serde_json::Value;

use crate::level::conventions::Traits;
use crate::level::error::Result;
use crate::level::markup::{Element, json, xml};
use crate::level::objects::Properties;

/// Tiled 1.9 wrote `class` where the other versions write `type`, which is a JSON layer's kind.
pub(super) fn class_of(element: &Element) -> String {
    let class = element.field("class");
    if class.text().is_empty() { element.field("type") } else { class }.name_text()
}

/// What properties say, and then a class.
pub(super) fn traits_of(properties: &Properties, class: &str) -> Traits {
    Traits::of_properties(properties).or(Traits::named(class))
}

pub(super) fn properties_of(element: &Element) -> Result<Properties> {
    let mut properties = Properties::new();
    let mut add = |property: Element| {
        properties.insert(property.field("name").text().to_owned(), value_of(&property)?);
        Ok(())
    };
    match element.raw("properties") {
        // Before Tiled 1.2, JSON kept them as an object of names and values.
        Some(old) if old.starts_with('{') => return json::typed("properties", old),
        Some(_) => element.items("properties", &mut add)?,
        None => element.each("properties", "", &mut |list| list.each("property", "", &mut add))?,
    }
    Ok(properties)
}

fn value_of(property: &Element) -> Result<Value> {
    let Element::Xml(node) = property else {
        return json::typed("value", property.raw("value").unwrap_or("null"));
    };
    // Text of several lines is the element's content.
    let text = node.attribute("value").map_or_else(|| xml::characters(*node), Into::into);
    Ok(match property.field("type").text() {
        "class" => properties_of(property)?.into(),
        "bool" | "int" | "float" | "object" => {
            json::typed("value", &text).unwrap_or_else(|_| text.as_ref().into())
        }
        _ => text.into(),
    })
}
