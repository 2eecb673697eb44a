//! From bytes to text, whichever way an editor saved them.

use std::borrow::Cow;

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

/// The characters from 0x80 to 0x9F, where Windows-1252 differs from Latin-1.
#[rustfmt::skip]
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž', '\u{8F}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}', 'ž', 'Ÿ',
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
    let text = characters(bytes)?;
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0E..=0x1F);
    if unpadded(&text).bytes().any(is_binary) {
        return Err(not_a_level("binary data"));
    }
    Ok(text)
}

/// Decodes UTF-8, UTF-16 or UTF-32, and anything else as Windows-1252.
pub(super) fn characters(bytes: &[u8]) -> Result<Cow<'_, str>> {
    Ok(match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes)?,
        [0, 0, 0xFE, 0xFF, rest @ ..] => utf32(rest, u32::from_be_bytes)?,
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        [0xEF, 0xBB, 0xBF, rest @ ..] => narrow(rest),
        _ => narrow(bytes),
    })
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

fn narrow(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => {
            let windows =
                |byte: u8| WINDOWS_1252.get(usize::from(byte).wrapping_sub(0x80)).copied();
            bytes.iter().map(|byte| windows(*byte).unwrap_or(char::from(*byte))).collect()
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    let units = whole_units(bytes)?.iter().copied().map(unit);
    Ok(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Result<Cow<'static, str>> {
    let units = whole_units(bytes)?.iter().copied().map(unit);
    Ok(units.map(|c| char::from_u32(c).unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

fn whole_units<const N: usize>(bytes: &[u8]) -> Result<&[[u8; N]]> {
    match bytes.as_chunks() {
        (units, []) => Ok(units),
        _ => Err(Fault::damaged("The file is cut off in the middle of its last character")),
    }
}

/// Splits at any system's line ends. Text that ends with one has a last, empty line.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some(end) = text.bytes().position(|byte| byte == b'\n' || byte == b'\r') else {
            return Some(text);
        };
        let line_end = match text.as_bytes()[end..] {
            // What CRLF becomes when it is written through a text-mode file on Windows.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        rest = Some(&text[end + line_end..]);
        Some(&text[..end])
    })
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
