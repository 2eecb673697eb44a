//! Base64 tile data, inflated no further than its layer's size.

use std::io::Read;

use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::data::unknown;
use crate::level::error::{Fault, Result};
use crate::level::number::{Field, wrong_length};
use crate::level::sheet::area;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

#[derive(Clone, Copy)]
pub(super) enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Compression {
    pub fn named(field: &Field) -> Result<Self> {
        match field.text() {
            "" => Ok(Self::None),
            "zlib" => Ok(Self::Zlib),
            "gzip" => Ok(Self::Gzip),
            "zstd" => Ok(Self::Zstd),
            _ => Err(unknown(field, "zlib, gzip or zstd")),
        }
    }
}

/// Fills the `rows` of a block of this `size`, one at a time. A cell is four little-endian bytes.
pub(super) fn unpack<'a>(
    base64: &str,
    compression: Compression,
    size: [usize; 2],
    rows: impl Iterator<Item = &'a mut [u32]>,
) -> Result<()> {
    // Tiled writes one line, which needs no copy.
    let joined = |_| BASE64.decode(base64.split_whitespace().collect::<String>());
    let packed = BASE64.decode(base64.trim()).or_else(joined).map_err(|_| {
        Fault::damaged("The tile data is not valid base64; it is damaged or cut off")
    })?;
    let expected = area(size) as usize * 4;
    let (name, length) = match compression {
        Compression::None => ("base64", pour(&mut &*packed, rows)),
        Compression::Zlib => ("zlib", pour(&mut ZlibDecoder::new(&*packed), rows)),
        Compression::Gzip => ("gzip", pour(&mut GzDecoder::new(&*packed), rows)),
        Compression::Zstd => {
            ("zstd", read_zstd_past(&packed, expected).and_then(|bytes| pour(&mut &*bytes, rows)))
        }
    };
    match length {
        None => Err(Fault::damaged(format!("The {name} tile data is damaged or cut off"))),
        Some(length) if length == expected => Ok(()),
        Some(length) if length < expected => Err(wrong_length(length as f64 / 4.0, size)),
        Some(_) => Err(wrong_length(format_args!("more than {}", area(size)), size)),
    }
}

/// Counts the bytes, up to one more than the rows hold, which tells that there are too many.
fn pour<'a>(source: &mut dyn Read, rows: impl Iterator<Item = &'a mut [u32]>) -> Option<usize> {
    let (mut bytes, mut length) = (Vec::new(), 0);
    for row in rows {
        bytes.clear();
        length += source.take(row.len() as u64 * 4).read_to_end(&mut bytes).ok()?;
        if bytes.len() < row.len() * 4 {
            return Some(length);
        }
        for (cell, gid) in row.iter_mut().zip(bytes.as_chunks().0) {
            *cell = u32::from_le_bytes(*gid);
        }
    }
    Some(length + source.read(&mut [0]).ok()?)
}

/// The streaming decoder would fill its whole window, up to 128 MB, before it yields a byte.
fn read_zstd_past(mut packed: &[u8], expected: usize) -> Option<Vec<u8>> {
    let mut decoder = FrameDecoder::new();
    decoder.set_max_window_size(1 << 29);
    decoder.init(&mut packed).ok()?;
    if !decoder.decode_blocks(packed, BlockDecodingStrategy::UptoBytes(expected + 1)).ok()? {
        return Some(vec![0; expected + 1]);
    }
    let (bytes, stored) = (decoder.collect()?, decoder.get_checksum_from_data());
    (stored.is_none() || stored == decoder.get_calculated_checksum()).then_some(bytes)
}
