//! A rectangle of Tiled cell data, in any of its encodings.

use std::borrow::Cow;

use super::inflate::{self, Compression};
use crate::level::Layer;
use crate::level::error::{Fault, Result, quoted};
use crate::level::markup::{Element, json, xml};
use crate::level::number::{self, Field};
use crate::level::progress::Progress;
use crate::level::sheet::area;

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
        return if infinite {
            Ok(Vec::new())
        } else {
            Err(Fault::damaged("The layer has no data"))
        };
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
    /// `layer` is allocated, and covers this block. Only the `kept_bits` of each id are written.
    pub fn decode_into(
        &self,
        layer: &mut Layer,
        kept_bits: u32,
        progress: &mut Progress,
    ) -> Result<()> {
        let mut writer = Writer::new(self, layer, kept_bits, progress);
        let place = self.holder.raw("data").unwrap_or(self.holder.place());
        self.decode(&mut writer).and_then(|()| writer.finish()).map_err(|fault| fault.at(place))
    }

    fn decode(&self, writer: &mut Writer) -> Result<()> {
        let Element::Xml(node) = self.holder else {
            return match self.holder.raw("data") {
                Some(text) if text.starts_with('"') => {
                    writer.push_base64(&json::unquoted(text), self.compression)
                }
                list => writer.push_list(json::list_body("data", list)?),
            };
        };
        match (self.encoding, xml::characters(node)) {
            (Encoding::Plain, _) => self.holder.each("tile", "", &mut |tile| {
                let gid =
                    tile.field("gid").value.map_or(Ok(0), |gid| number::cell_value(gid.trim()));
                writer.push(gid.map_err(|fault| fault.moved_to(tile.place()))?);
                Ok(())
            }),
            (_, Cow::Owned(text)) if text.contains('&') => {
                Err(Fault::damaged("The tile data holds an XML entity, which is not expanded"))
            }
            (Encoding::Csv, Cow::Borrowed(list)) => writer.push_list(list),
            (Encoding::Csv, Cow::Owned(list)) => {
                writer.push_list(&list).map_err(|fault| fault.moved_to(self.holder.place()))
            }
            (Encoding::Base64, text) => writer.push_base64(&text, self.compression),
        }
    }
}

/// Puts a block's cells in their places in the layer, and counts them.
struct Writer<'w, 'p> {
    cells: &'w mut [u32],
    progress: &'w mut Progress<'p>,
    kept_bits: u32,
    size: [usize; 2],
    layer_width: usize,
    row_start: usize,
    column: usize,
    expected: usize,
    count: usize,
}

impl<'w, 'p> Writer<'w, 'p> {
    fn new(
        block: &Block,
        layer: &'w mut Layer,
        kept_bits: u32,
        progress: &'w mut Progress<'p>,
    ) -> Self {
        let expected = area(block.size) as usize;
        let inset = |axis: usize| (block.origin[axis] - i64::from(layer.first_cell[axis])) as usize;
        let layer_width = layer.size[0];
        let row_start = if expected == 0 { 0 } else { inset(1) * layer_width + inset(0) };
        let (cells, size) = (&mut layer.cells, block.size);
        Self {
            cells,
            progress,
            kept_bits,
            size,
            layer_width,
            row_start,
            column: 0,
            expected,
            count: 0,
        }
    }

    fn push(&mut self, gid: u32) {
        self.count += 1;
        if self.count > self.expected {
            return;
        }
        self.cells[self.row_start + self.column] = gid & self.kept_bits;
        self.column += 1;
        if self.column == self.size[0] {
            self.column = 0;
            self.row_start += self.layer_width;
            self.progress.advance(self.size[0]);
        }
    }

    fn push_list(&mut self, list: &str) -> Result<()> {
        for entry in number::entries(list) {
            self.push(number::cell_value(entry)?);
        }
        Ok(())
    }

    fn push_base64(&mut self, base64: &str, compression: Compression) -> Result<()> {
        let size = self.size;
        inflate::unpack(base64, compression, size, &mut |gids| {
            gids.iter().for_each(|gid| self.push(u32::from_le_bytes(*gid)));
        })
    }

    fn finish(&self) -> Result<()> {
        if self.count == self.expected {
            Ok(())
        } else {
            Err(number::wrong_length(self.count, self.size))
        }
    }
}
