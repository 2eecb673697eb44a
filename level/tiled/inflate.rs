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

/// The cells of a block of this `size`, as four little-endian bytes each.
pub(super) fn unpack(base64: &str, compression: Compression, size: [usize; 2]) -> Result<Vec<u8>> {
    let packed = BASE64.decode(base64.split_whitespace().collect::<String>()).map_err(|_| {
        Fault::damaged("The tile data is not valid base64; it is damaged or cut off")
    })?;
    let expected = area(size) as usize * 4;
    let (name, bytes) = match compression {
        Compression::None => ("base64", Some(packed)),
        Compression::Zlib => ("zlib", read_past(ZlibDecoder::new(&*packed), expected)),
        Compression::Gzip => ("gzip", read_past(GzDecoder::new(&*packed), expected)),
        Compression::Zstd => ("zstd", read_zstd_past(&packed, expected)),
    };
    match bytes {
        None => Err(Fault::damaged(format!("The {name} tile data is damaged or cut off"))),
        Some(bytes) if bytes.len() == expected => Ok(bytes),
        Some(bytes) if bytes.len() < expected => Err(wrong_length(bytes.len() as f64 / 4.0, size)),
        Some(_) => Err(wrong_length(format_args!("more than {}", area(size)), size)),
    }
}

/// Reads at most one byte more than `expected`, which is enough to tell that there are too many.
fn read_past(source: impl Read, expected: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    source.take(expected as u64 + 1).read_to_end(&mut bytes).ok().map(|_| bytes)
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
