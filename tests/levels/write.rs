//! Writes levels as the editors do.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

pub const COMPRESSIONS: [&str; 4] = ["", "zlib", "gzip", "zstd"];

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn packed(cells: &[u32], compression: &str) -> Vec<u8> {
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    match compression {
        "zlib" => {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(&bytes).and_then(|()| encoder.finish()).unwrap()
        }
        "gzip" => {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(&bytes).and_then(|()| encoder.finish()).unwrap()
        }
        "zstd" => compress_to_vec(bytes.as_slice(), CompressionLevel::Fastest),
        _ => bytes,
    }
}

pub fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

/// A `<data>` element's attributes and content, in every encoding.
pub fn tmx_encodings(cells: &[u32]) -> Vec<(String, String)> {
    let tile = |gid: &u32| {
        if *gid == 0 { "<tile/>".to_owned() } else { format!("<tile gid=\"{gid}\"/>") }
    };
    let mut all = vec![
        (String::new(), joined(cells.iter().map(tile), "\n")),
        ("encoding=\"csv\"".to_owned(), joined(cells, ",")),
    ];
    all.extend(COMPRESSIONS.map(|name| {
        let attributes = format!("encoding=\"base64\" compression=\"{name}\"");
        (attributes, format!("\n   {}\n  ", base64(&packed(cells, name))))
    }));
    all
}

/// A JSON layer's members and its `data`, in every encoding.
pub fn tmj_encodings(cells: &[u32]) -> Vec<(String, String)> {
    let mut all = vec![(String::new(), format!("[{}]", joined(cells, ", ")))];
    all.extend(COMPRESSIONS.map(|name| {
        let members = format!(r#""encoding":"base64","compression":"{name}","#);
        (members, format!("\"{}\"", base64(&packed(cells, name)).replace('/', "\\/")))
    }));
    all
}

pub fn tmx(infinite: bool, layers: &str) -> String {
    let infinite = u8::from(infinite);
    format!(
        r#"<map orientation="orthogonal" tilewidth="16" tileheight="8" infinite="{infinite}">{layers}</map>"#
    )
}

pub fn tmx_layer([width, height]: [usize; 2], attributes: &str, data: &str) -> String {
    format!(
        r#"<layer name="A" width="{width}" height="{height}"><data {attributes}>{data}</data></layer>"#
    )
}

pub fn tmx_chunk([x, y]: [i64; 2], [width, height]: [usize; 2], data: &str) -> String {
    format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{data}</chunk>"#)
}

pub fn tmj(infinite: bool, layers: &str) -> String {
    format!(
        r#"{{"layers":[{layers}],"orientation":"orthogonal","tilewidth":16,"tileheight":8,"infinite":{infinite}}}"#
    )
}

pub fn tmj_layer([width, height]: [usize; 2], members: &str) -> String {
    format!(r#"{{{members},"name":"A","type":"tilelayer","width":{width},"height":{height}}}"#)
}

/// A single level with one layer of 8 px cells.
pub fn ldtkl(kind: &str, [width, height]: [usize; 2], members: &str) -> String {
    format!(
        r#"{{"identifier":"L","layerInstances":[{{"__identifier":"A","__type":"{kind}","__cWid":{width},"__cHei":{height},"__gridSize":8,{members}}}]}}"#
    )
}
