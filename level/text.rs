//! From bytes to text, whichever way an editor saved them.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Fault, Result};

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\x89PNG", "a PNG image"),
    (b"\xFF\xD8\xFF", "a JPEG image"),
    (b"GIF87a", "a GIF image"),
    (b"GIF89a", "a GIF image"),
    (b"II*\0", "a TIFF image"),
    (b"MM\0*", "a TIFF image"),
    (b"8BPS\0", "a Photoshop image"),
    (b"%PDF-", "a PDF document"),
    (b"PK\x03\x04", "a zip archive or a spreadsheet workbook"),
    (b"\xD0\xCF\x11\xE0", "an Office document"),
    (b"\x1F\x8B", "a gzip archive"),
];

pub(super) fn not_a_level(what: &str) -> Fault {
    Fault::unsupported(format!(
        "This is {what}, not a level. Open a Tiled map, an LDtk file, CSV or text art"
    ))
}

/// A file's text. A binary file is refused, and called what it is.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if let Some(what) = binary_format(bytes) {
        return Err(not_a_level(what));
    }
    let text = characters(bytes);
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0E..=0x1F);
    if unpadded(&text).bytes().any(is_binary) {
        return Err(not_a_level("binary data"));
    }
    Ok(text)
}

/// The text, with every line end as `\n`. A byte order mark overrules the encoding chosen here.
pub(super) fn characters(bytes: &[u8]) -> Cow<'_, str> {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => utf32(bytes, u32::from_be_bytes),
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE.decode(bytes).0,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE.decode(bytes).0,
        _ if str::from_utf8(bytes).is_ok() => UTF_8.decode(bytes).0,
        _ => WINDOWS_1252.decode(bytes).0,
    };
    if !text.contains('\r') {
        return text;
    }
    // The first is what CRLF becomes when it is written through a text-mode file on Windows.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
}

/// The library leaves this one out, as browsers do.
fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Without repeated byte order marks, and the end marks that some tools append.
pub(super) fn unpadded(text: &str) -> &str {
    text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\x1A'])
}

fn binary_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some("a BMP image"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("a WebP image"),
        [b'V', b'O', b'X', b' ', _, 0, 0, 0, ..] => Some("a MagicaVoxel model for the 3D tab"),
        [_, _, _, _, 0xE0, 0xA5, _, 0, ..] => Some("an Aseprite image"),
        _ => SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|(_, what)| *what),
    }
}

/// The first `most` characters.
pub(super) fn start(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}

/// The first `most` characters, and an ellipsis if there were more.
pub(super) fn clipped(text: &str, most: usize) -> String {
    let kept = start(text, most);
    if kept.len() < text.len() { format!("{kept}…") } else { kept.to_owned() }
}
