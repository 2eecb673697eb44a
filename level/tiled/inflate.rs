//! Base64 tile data, inflated no further than its layer's size.

use std::io::{ErrorKind, Read};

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
const BUFFER_BYTES: usize = 1 << 16;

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

/// Takes cells as four little-endian bytes each.
type Sink<'a> = &'a mut dyn FnMut(&[[u8; 4]]);

pub(super) fn unpack(
    base64: &str,
    compression: Compression,
    size: [usize; 2],
    sink: Sink,
) -> Result<()> {
    let mut digits = base64.as_bytes().to_vec();
    digits.retain(|byte| !byte.is_ascii_whitespace());
    let packed = BASE64.decode(digits).map_err(|_| {
        Fault::damaged("The tile data is not valid base64; it is damaged or cut off")
    })?;
    let mut packed = packed.as_slice();
    match compression {
        Compression::None => pour(&mut packed, "base64", size, sink),
        Compression::Zlib => pour(&mut ZlibDecoder::new(packed), "zlib", size, sink),
        Compression::Gzip => pour(&mut GzDecoder::new(packed), "gzip", size, sink),
        Compression::Zstd => pour_zstd(packed, size, sink),
    }
}

fn pour(source: &mut dyn Read, name: &str, size: [usize; 2], sink: Sink) -> Result<()> {
    let expected = area(size) as usize * 4;
    let mut buffer = vec![0; BUFFER_BYTES.min(expected + 4)];
    let (mut total, mut held) = (0, 0);
    loop {
        let count = match source.read(&mut buffer[held..]) {
            Ok(0) if held == 0 => return Ok(()),
            Ok(0) => return Err(wrong_length(total as f64 / 4.0, size)),
            Ok(count) => count,
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                return Err(Fault::damaged(format!("The {name} tile data is cut off")));
            }
            Err(_) => return Err(damaged(name)),
        };
        total += count;
        if total > expected {
            return Err(too_long(size));
        }
        let filled = held + count;
        sink(buffer[..filled].as_chunks().0);
        held = filled % 4;
        buffer.copy_within(filled - held..filled, 0);
    }
}

fn pour_zstd(mut packed: &[u8], size: [usize; 2], sink: Sink) -> Result<()> {
    // The streaming decoder fills its whole window, up to 128 MB, before it yields a byte.
    let enough = BlockDecodingStrategy::UptoBytes(area(size) as usize * 4 + 1);
    let mut decoder = FrameDecoder::new();
    decoder.set_max_window_size(1 << 29);
    decoder.init(&mut packed).map_err(|_| damaged("zstd"))?;
    if !decoder.decode_blocks(&mut packed, enough).map_err(|_| damaged("zstd"))? {
        return Err(too_long(size));
    }
    pour(&mut decoder, "zstd", size, sink)?;
    match decoder.get_checksum_from_data() {
        stored @ Some(_) if stored != decoder.get_calculated_checksum() => Err(damaged("zstd")),
        _ => Ok(()),
    }
}

fn damaged(name: &str) -> Fault {
    Fault::damaged(format!("The {name} tile data is damaged or cut off"))
}

fn too_long(size: [usize; 2]) -> Fault {
    wrong_length(format_args!("more than {}", area(size)), size)
}
