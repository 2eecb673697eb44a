//! Tiled's XML maps.

use super::data::{Block, Encoding, unknown};
use super::inflate::Compression;
use super::{Group, LOOK_FIELDS, MAP_FIELDS, Map, RECTANGLE_FIELDS};
use crate::level::error::{Fault, Result};
use crate::level::progress::Progress;
use crate::level::sheet::Reading;
use crate::level::xml::{Element, Xml};

pub(in crate::level) fn read(
    xml: &mut Xml,
    root: &Element,
    progress: &mut Progress,
) -> Result<Reading> {
    let mut map = Map::new(root.attributes(MAP_FIELDS)?)?;
    add_children(&mut map, xml, root, &Group::default())?;
    if let Some(extra) = xml.next_root()? {
        return Err(Fault::damaged("The XML goes on after the end of the map").at(extra.place));
    }
    map.decode("Tiled TMX", progress)
}

fn add_children<'a>(
    map: &mut Map<'a>,
    xml: &mut Xml<'a>,
    parent: &Element,
    group: &Group,
) -> Result<()> {
    while let Some(child) = xml.next_child(parent)? {
        match child.name() {
            "group" => {
                add_children(map, xml, &child, &group.nest(&child.attributes(LOOK_FIELDS)?)?)?
            }
            "layer" => {
                let look = child.attributes(LOOK_FIELDS)?;
                let rectangle = child.attributes(RECTANGLE_FIELDS)?;
                blocks(map, xml, &child)
                    .and_then(|blocks| map.add_layer(group, &look, &rectangle, blocks))
                    .map_err(|fault| fault.at(child.place).within("layer", look[0].text()))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn blocks<'a>(map: &Map, xml: &mut Xml<'a>, layer: &Element) -> Result<Vec<Block<'a>>> {
    let data = loop {
        match xml.next_child(layer)? {
            Some(child) if child.name() == "data" => break child,
            Some(_) => {}
            None if map.infinite => return Ok(Vec::new()),
            None => return Err(Fault::damaged("The layer has no data element")),
        }
    };
    let [encoding, compression] = data.attributes(["encoding", "compression"])?;
    let encoding = match encoding.text() {
        "" => Encoding::TileElements,
        "csv" => Encoding::Numbers,
        "base64" => Encoding::XmlBase64(Compression::named(&compression)?),
        _ => return Err(unknown(&encoding, "csv or base64")),
    };
    let mut blocks = Vec::new();
    while let Some(chunk) = xml.next_child(&data)? {
        if chunk.name() == "chunk" {
            let source = xml.content(&chunk)?;
            blocks.push(Block::chunk(chunk.attributes(RECTANGLE_FIELDS)?, encoding, source)?);
        }
    }
    let source = xml.content(&data)?;
    if blocks.is_empty() && !(map.infinite && source.trim().is_empty()) {
        let size = map.layer_size(&layer.attributes(RECTANGLE_FIELDS)?)?;
        blocks.push(Block { origin: [0, 0], size, encoding, source });
    }
    Ok(blocks)
}
