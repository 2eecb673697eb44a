//! A rectangle of Tiled cell data, in any of its encodings.

use std::borrow::Cow;

use super::inflate::{self, Compression};
use crate::level::error::{Fault, Result, quoted};
use crate::level::number::{self, Field, ID_MASK};
use crate::level::progress::Progress;
use crate::level::sheet::area;
use crate::level::xml::{self, Xml};
use crate::level::{Layer, json};

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    TileElements,
    Numbers,
    XmlBase64(Compression),
    JsonBase64(Compression),
}

/// A finite layer's data, or one chunk of an infinite layer's.
pub(super) struct Block<'a> {
    pub origin: [i64; 2],
    pub size: [usize; 2],
    pub encoding: Encoding,
    pub source: &'a str,
}

pub(super) fn unknown(field: &Field, known: &str) -> Fault {
    let (name, value) = (field.name, quoted(field.text()));
    Fault::unsupported(format!("The {name} {value} is unknown; Tiled writes {known}"))
        .at(field.place)
}

impl<'a> Block<'a> {
    /// Takes `RECTANGLE_FIELDS`.
    pub fn chunk(rectangle: [Field; 4], encoding: Encoding, source: &'a str) -> Result<Self> {
        let [x, y, width, height] = rectangle;
        let (origin, size) =
            ([x.cell_index()?, y.cell_index()?], [width.count()?, height.count()?]);
        Ok(Self { origin, size, encoding, source })
    }

    /// `layer` is allocated, and covers this block.
    pub fn decode_into(&self, layer: &mut Layer, progress: &mut Progress) -> Result<()> {
        let mut writer = Writer::new(self, layer, progress);
        self.decode(&mut writer)
            .and_then(|()| writer.finish())
            .map_err(|fault| fault.at(self.source))
    }

    fn decode(&self, writer: &mut Writer) -> Result<()> {
        match self.encoding {
            Encoding::TileElements => {
                let mut xml = Xml::new(self.source);
                while let Some(tile) = xml.next_root()? {
                    if tile.name() == "tile" {
                        let [gid] = tile.attributes(["gid"])?;
                        let gid = gid
                            .value
                            .as_deref()
                            .map_or(Ok(0), |gid| number::cell_value(gid.trim()));
                        writer.push(gid.map_err(|fault| fault.moved_to(tile.place))?);
                    }
                }
                Ok(())
            }
            Encoding::Numbers => match xml::characters(self.source)? {
                Cow::Borrowed(list) => writer.push_list(list),
                Cow::Owned(list) => {
                    writer.push_list(&list).map_err(|fault| fault.moved_to(self.source))
                }
            },
            Encoding::XmlBase64(compression) => {
                writer.push_base64(&xml::characters(self.source)?, compression)
            }
            Encoding::JsonBase64(compression) => {
                writer.push_base64(&json::unquoted(self.source), compression)
            }
        }
    }
}

/// Puts a block's cells in their places in the layer, and counts them.
struct Writer<'w, 'p> {
    cells: &'w mut [u32],
    progress: &'w mut Progress<'p>,
    size: [usize; 2],
    layer_width: usize,
    row_start: usize,
    column: usize,
    expected: usize,
    count: usize,
}

impl<'w, 'p> Writer<'w, 'p> {
    fn new(block: &Block, layer: &'w mut Layer, progress: &'w mut Progress<'p>) -> Self {
        let expected = area(block.size) as usize;
        let inset = |axis: usize| (block.origin[axis] - i64::from(layer.first_cell[axis])) as usize;
        let layer_width = layer.size[0];
        let row_start = if expected == 0 { 0 } else { inset(1) * layer_width + inset(0) };
        let (cells, size) = (&mut layer.cells, block.size);
        Self { cells, progress, size, layer_width, row_start, column: 0, expected, count: 0 }
    }

    fn push(&mut self, gid: u32) {
        self.count += 1;
        if self.count > self.expected {
            return;
        }
        self.cells[self.row_start + self.column] = gid & ID_MASK;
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
