//! Feeds the level reader arbitrary bytes, and checks that every layer fits a `Grid` and every level
//! a `Terrain`. It runs on stable Rust, from the repository's root:
//!
//! ```sh
//! cargo install cargo-fuzz --locked
//! mkdir -p fuzz/corpus/read_level
//! cargo fuzz run --sanitizer none read_level fuzz/corpus/read_level tests/fixtures/levels -- \
//!   -dict=fuzz/levels.dict -max_len=4096 -max_total_time=600
//! ```
//!
//! Put a few zlib, gzip and zstd streams in the corpus to exercise the decompressors. Form feeds
//! divide an input into a level, its tileset `hill.xml` and its template `part.tx`. Turn each finding
//! into a test in `tests/levels/`.

#![no_main]

use base64::prelude::{BASE64_STANDARD, Engine};
use gridsweep::internals::levels::{Choice, Files, inspect_level, read_voxels};
use gridsweep::{LevelError, read_level};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Mutating base64 seldom reaches the decompressors, so packed input goes into a map as it is.
    match bytes {
        [0x78, 0x01 | 0x9C, ..] => check(&map_with("zlib", bytes)),
        [0x1F, 0x8B, ..] => check(&map_with("gzip", bytes)),
        [0x28, 0xB5, ..] => check(&map_with("zstd", bytes)),
        [b'V', b'O', b'X', ..] => check_voxels(bytes),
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

fn accepted<T>(outcome: Result<T, LevelError>) -> Option<T> {
    outcome.inspect_err(|error| assert!(error.to_string().len() < 16_000)).ok()
}

fn check_voxels(file: &[u8]) {
    if let Some(voxels) = accepted(read_voxels(file)) {
        assert_eq!(voxels.cells.len(), voxels.size.iter().product::<usize>());
    }
}

/// Form feeds divide the input into the level, a tileset and a template.
fn check(input: &[u8]) {
    let parts: Vec<&[u8]> = input.splitn(3, |byte| *byte == 0x0C).collect();
    for layer in accepted(read_level(parts[0])).into_iter().flat_map(|level| level.layers) {
        assert!(layer.offset.iter().all(|shift| shift.is_finite()));
        layer.to_grid().expect("every layer fits a grid");
    }
    let load = |index: usize| Ok(parts[index + 1].into());
    let files = Files::new("", &["hill.xml", "part.tx"][..parts.len() - 1], &load);
    let progress = &mut |share| assert!((0.0..=1.0).contains(&share));
    let Some(found) = accepted(inspect_level(parts[0], files, progress)) else { return };
    for layer in found.layers.iter().filter(|layer| !layer.has_objects()) {
        let listed: usize = layer.values.iter().map(|value| value.count).sum();
        assert_eq!(listed, layer.layer().cells.len());
    }
    for level in &found.levels {
        let all = found.layers_of(level).map(|layer| layer.name.clone()).collect();
        for layers in [None, Some(all)] {
            let choice = Choice { level: Some(level.name.clone()), layers, ..Choice::default() };
            let Some(verdict) = accepted(found.weigh(&choice)) else { continue };
            if let Some(merged) = accepted(found.merge(&verdict)) {
                merged.to_terrain().expect("every level fits a terrain");
            }
            found.scenery(&verdict, &|image| image.len() % 2 == 0);
        }
    }
}
