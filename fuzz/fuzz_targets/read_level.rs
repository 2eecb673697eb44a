#![no_main]

use base64::prelude::{BASE64_STANDARD, Engine};
use gridsweep::internals::page::inspect_level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Mutating base64 seldom reaches the decompressors, so packed input goes into a map as it is.
    match bytes {
        [0x78, 0x01 | 0x9C, ..] => check(&map_with("zlib", bytes)),
        [0x1F, 0x8B, ..] => check(&map_with("gzip", bytes)),
        [0x28, 0xB5, ..] => check(&map_with("zstd", bytes)),
        _ => check(bytes),
    }
});

fn map_with(compression: &str, packed: &[u8]) -> Vec<u8> {
    let data = BASE64_STANDARD.encode(packed);
    format!(
        r#"<map tilewidth="8" tileheight="8"><layer width="16" height="16">
        <data encoding="base64" compression="{compression}">{data}</data></layer></map>"#
    )
    .into()
}

fn check(file: &[u8]) {
    let found = match inspect_level(file, &mut |share| assert!((0.0..=1.0).contains(&share))) {
        Ok(found) => found,
        Err(error) => return assert!(error.to_string().len() < 2000),
    };
    for found in found.layers {
        let layer = &found.layer;
        let listed: usize = found.values.iter().map(|value| value.count).sum();
        assert_eq!(listed + found.unlisted, layer.cells.len());
        assert!(layer.offset.iter().all(|shift| shift.is_finite()));
        layer.to_grid().expect("every layer fits a grid");
    }
}
