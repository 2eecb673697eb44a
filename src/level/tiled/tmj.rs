//! Tiled's JSON maps.

use super::data::{Block, Encoding, unknown};
use super::inflate::Compression;
use super::{Group, MAP_FIELDS, Map};
use crate::level::error::{Fault, Result};
use crate::level::json::Json;
use crate::level::number::Field;
use crate::level::progress::Progress;
use crate::level::sheet::Reading;

pub(in crate::level) fn read(root: Json, progress: &mut Progress) -> Result<Reading> {
    let mut map = Map::new(root.members(MAP_FIELDS)?.map(Json::field))?;
    let [layers] = root.members(["layers"])?;
    // A map without the list is damaged, not empty.
    layers.list_body()?;
    layers.each(&mut |layer| add(&mut map, layer, &Group::default()))?;
    map.decode("Tiled JSON", progress)
}

fn add<'a>(map: &mut Map<'a>, layer: Json<'a>, group: &Group) -> Result<()> {
    #[rustfmt::skip]
    let [
        kind, layers, data, chunks, encoding, compression,
        name, visible, left, top, x, y, width, height,
    ] = layer.members([
        "type", "layers", "data", "chunks", "encoding", "compression",
        "name", "visible", "offsetx", "offsety", "x", "y", "width", "height",
    ])?;
    let look = [name, visible, left, top].map(Json::field);
    let rectangle = [x, y, width, height].map(Json::field);
    // What a layer holds is surer than its type, which a script may leave out or misspell.
    if layers.exists() {
        let group = group.nest(&look)?;
        layers.each(&mut |layer| add(map, layer, &group))
    } else if data.exists() || chunks.exists() || kind.field().text() == "tilelayer" {
        blocks(map, [data, chunks, encoding, compression], &rectangle)
            .and_then(|blocks| map.add_layer(group, &look, &rectangle, blocks))
            .map_err(|fault| fault.at(layer.raw).within("layer", look[0].text()))
    } else {
        Ok(())
    }
}

fn blocks<'a>(
    map: &Map,
    [data, chunks, encoding, compression]: [Json<'a>; 4],
    rectangle: &[Field; 4],
) -> Result<Vec<Block<'a>>> {
    if !matches!(encoding.field().text(), "" | "csv" | "base64") {
        return Err(unknown(&encoding.field(), "csv or base64"));
    }
    let compression = Compression::named(&compression.field())?;
    let encoded = |data: Json<'a>| -> Result<_> {
        if data.raw.starts_with('"') {
            Ok((Encoding::JsonBase64(compression), data.raw))
        } else {
            Ok((Encoding::Numbers, data.list_body()?))
        }
    };
    let mut blocks = Vec::new();
    chunks.each(&mut |chunk| {
        let [data, rectangle @ ..] = chunk.members(["data", "x", "y", "width", "height"])?;
        let (encoding, source) = encoded(data)?;
        blocks.push(Block::chunk(rectangle.map(Json::field), encoding, source)?);
        Ok(())
    })?;
    if blocks.is_empty() && data.exists() {
        let (encoding, source) = encoded(data)?;
        blocks.push(Block { origin: [0, 0], size: map.layer_size(rectangle)?, encoding, source });
    } else if !chunks.exists() && !map.infinite {
        return Err(Fault::damaged("The layer has no data"));
    }
    Ok(blocks)
}
