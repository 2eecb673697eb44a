//! A rectangle of Tiled cell data, in any of its encodings.

use std::borrow::Cow;

use super::inflate::{self, Compression};
use crate::level::Layer;
use crate::level::error::{Fault, Result, quoted};
use crate::level::markup::{Element, json, xml};
use crate::level::number::{self, Field};

#[derive(Clone, Copy)]
enum Encoding {
    /// Tile elements in XML, and a list in JSON.
    Plain,
    Csv,
    Base64,
}

/// A finite layer's data, or one chunk of an infinite layer's.
pub(super) struct Block<'a> {
    pub origin: [i64; 2],
    pub size: [usize; 2],
    /// The element that holds the cells, or the object that has them as its `data`.
    pub holder: Element<'a>,
    encoding: Encoding,
    compression: Compression,
}

pub(super) fn unknown(field: &Field, known: &str) -> Fault {
    let (name, value) = (field.name, quoted(field.text()));
    Fault::unsupported(format!("The {name} {value} is unknown; Tiled writes {known}"))
        .at(field.place)
}

/// A tile layer's blocks. `size` gives that of a layer without chunks.
pub(super) fn blocks<'a>(
    layer: &Element<'a>,
    infinite: bool,
    size: &dyn Fn() -> Result<[usize; 2]>,
) -> Result<Vec<Block<'a>>> {
    let data = match layer {
        Element::Xml(_) => layer.child("data")?,
        Element::Json(_) => (layer.has("data") || layer.has("chunks")).then(|| layer.clone()),
    };
    let Some(data) = data else {
        return infinite.then(Vec::new).ok_or_else(|| Fault::damaged("The layer has no data"));
    };
    let encoding = match data.field("encoding").text() {
        "" => Encoding::Plain,
        "csv" => Encoding::Csv,
        "base64" => Encoding::Base64,
        _ => return Err(unknown(&data.field("encoding"), "csv or base64")),
    };
    let compression = match (&data, encoding) {
        (Element::Xml(_), Encoding::Plain | Encoding::Csv) => Compression::None,
        _ => Compression::named(&data.field("compression"))?,
    };
    let mut blocks = Vec::new();
    data.each("chunk", "chunks", &mut |holder| {
        let origin = [holder.field("x").cell_index()?, holder.field("y").cell_index()?];
        let size = [holder.field("width").count()?, holder.field("height").count()?];
        blocks.push(Block { origin, size, holder, encoding, compression });
        Ok(())
    })?;
    let has_cells = || match data {
        Element::Xml(node) => {
            !infinite || data.has("tile") || !xml::characters(node).trim().is_empty()
        }
        Element::Json(_) => data.has("data"),
    };
    if blocks.is_empty() && has_cells() {
        blocks.push(Block { origin: [0, 0], size: size()?, holder: data, encoding, compression });
    }
    Ok(blocks)
}

impl Block<'_> {
    /// `layer` is allocated, and covers this block.
    pub fn decode_into(&self, layer: &mut Layer) -> Result<()> {
        let place = self.holder.raw("data").unwrap_or(self.holder.place());
        self.decode(layer).map_err(|fault| fault.at(place))
    }

    fn rows<'a>(&self, layer: &'a mut Layer) -> impl Iterator<Item = &'a mut [u32]> {
        let [width, height] = self.size;
        let inset = |axis: usize| (self.origin[axis] - i64::from(layer.first_cell[axis])) as usize;
        let ([left, top], stride) = ([inset(0), inset(1)], layer.size[0]);
        // A block without cells may lie anywhere.
        let rows =
            layer.cells.chunks_mut(stride).skip(top).take(if width == 0 { 0 } else { height });
        rows.map(move |row| &mut row[left..left + width])
    }

    fn write(&self, layer: &mut Layer, gids: impl Iterator<Item = Result<u32>>) -> Result<()> {
        number::fill(self.rows(layer).flatten(), self.size, gids)
    }

    fn decode(&self, layer: &mut Layer) -> Result<()> {
        let mut from_base64 =
            |text: &str| inflate::unpack(text, self.compression, self.size, self.rows(layer));
        let Element::Xml(node) = self.holder else {
            return match self.holder.raw("data") {
                Some(text) if text.starts_with('"') => from_base64(&json::unquoted(text)),
                list => self.write(layer, number::cell_values(json::list_body("data", list)?)),
            };
        };
        match (self.encoding, xml::characters(node)) {
            (Encoding::Plain, _) => {
                let gid = |tile: roxmltree::Node| {
                    let gid = number::cell_value(tile.attribute("gid").unwrap_or("0").trim());
                    gid.map_err(|fault| fault.moved_to(Element::Xml(tile).place()))
                };
                let tiles = node.children().filter(|child| child.has_tag_name("tile"));
                self.write(layer, tiles.map(gid))
            }
            (_, Cow::Owned(text)) if text.contains('&') => {
                Err(Fault::damaged("The tile data holds an XML entity, which is not expanded"))
            }
            (Encoding::Csv, Cow::Borrowed(list)) => self.write(layer, number::cell_values(list)),
            (Encoding::Csv, Cow::Owned(list)) => self
                .write(layer, number::cell_values(&list))
                .map_err(|fault| fault.moved_to(self.holder.place())),
            (Encoding::Base64, text) => from_base64(&text),
        }
    }
}
