//! Random levels survive every encoding, and damaged ones never panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::write::*;
use crate::*;

const ID_MASK: u32 = 0x0FFF_FFFF;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn cells_of<T: std::fmt::Debug>(
    least: usize,
    cell: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = ([usize; 2], Vec<T>)> {
    [least..9, least..9]
        .prop_flat_map(move |size| (Just(size), vec(cell.clone(), size[0] * size[1])))
}

fn gid() -> impl Strategy<Value = u32> + Clone {
    prop_oneof![Just(0), 1..9_u32, any::<u32>()]
}

fn finite_maps(size: [usize; 2], gids: &[u32]) -> Vec<String> {
    let xml =
        |(attributes, data): (String, String)| tmx(false, &tmx_layer(size, &attributes, &data));
    let json = |(members, data)| tmj(false, &tmj_layer(size, &format!("{members}\"data\":{data}")));
    tmx_encodings(gids)
        .into_iter()
        .map(xml)
        .chain(tmj_encodings(gids).into_iter().map(json))
        .collect()
}

/// Each chunk is at its origin, and holds the same cells.
fn infinite_maps(
    origins: &[[i64; 2]],
    size @ [width, height]: [usize; 2],
    gids: &[u32],
) -> Vec<String> {
    let xml = |(attributes, data): (String, String)| {
        let chunks = joined(origins.iter().map(|origin| tmx_chunk(*origin, size, &data)), "\n");
        tmx(true, &tmx_layer([30, 20], &attributes, &chunks))
    };
    let json = |(members, data)| {
        let chunk = |[x, y]: &[i64; 2]| {
            format!(r#"{{"data":{data},"x":{x},"y":{y},"width":{width},"height":{height}}}"#)
        };
        let chunks = joined(origins.iter().map(chunk), ",");
        tmj(true, &tmj_layer([30, 20], &format!("{members}\"startx\":-16,\"chunks\":[{chunks}]")))
    };
    tmx_encodings(gids)
        .into_iter()
        .map(xml)
        .chain(tmj_encodings(gids).into_iter().map(json))
        .collect()
}

fn samples() -> Vec<String> {
    let gids = [0, 1, 2, 0x8000_0003, 0, 0];
    let mut samples = FIXTURES.map(str::to_owned).to_vec();
    samples.extend(finite_maps([3, 2], &gids));
    samples.extend(infinite_maps(&[[-3, 0], [3, 2]], [3, 2], &gids));
    samples
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn finite_tiled_maps_round_trip((size, gids) in cells_of(1, gid())) {
        let ids: Vec<u32> = gids.iter().map(|gid| gid & ID_MASK).collect();
        for file in finite_maps(size, &gids) {
            let layer = layers(file).remove(0);
            prop_assert_eq!((layer.size, &layer.cells), (size, &ids));
        }
    }

    #[test]
    fn infinite_tiled_maps_round_trip(
        (size, gids) in cells_of(1, gid()),
        origins in vec([-20..20_i64, -20..20_i64], 1..4),
    ) {
        let mut expected = std::collections::BTreeMap::new();
        for [x, y] in &origins {
            for (index, gid) in gids.iter().enumerate() {
                expected.insert([x + (index % size[0]) as i64, y + (index / size[0]) as i64], gid & ID_MASK);
            }
        }
        expected.retain(|_, id| *id != 0);
        for file in infinite_maps(&origins, size, &gids) {
            let Layer { size: [width, _], first_cell: [x, y], cells, .. } = layers(file).remove(0);
            let place = |index| [i64::from(x) + (index % width) as i64, i64::from(y) + (index / width) as i64];
            let found = cells.iter().enumerate().filter(|(_, id)| **id != 0).map(|(index, id)| (place(index), *id));
            prop_assert_eq!(&expected, &found.collect());
        }
    }

    #[test]
    fn ldtk_layers_round_trip((size, cells) in cells_of(1, 0..4_u32)) {
        let filled = || cells.iter().enumerate().filter(|(_, value)| **value > 0);
        let sparse = joined(filled().map(|(i, value)| format!(r#"{{"coordId":{i},"v":{}}}"#, value - 1)), ",");
        let tile = |(i, id): (usize, &u32)| format!(r#"{{"px":[{},{}],"t":{}}}"#, i % size[0] * 8, i / size[0] * 8, id - 1);
        let tiles = joined(filled().map(tile), ",");
        for level in [
            ldtkl("IntGrid", size, &format!("\"intGridCsv\":[{}]", joined(&cells, ",\n"))),
            ldtkl("IntGrid", size, &format!("\"intGrid\":[{sparse}]")),
            ldtkl("Tiles", size, &format!("\"gridTiles\":[{tiles}]")),
            ldtkl("AutoLayer", size, &format!("\"autoLayerTiles\":[{tiles}]")),
        ] {
            for file in [format!("{{\"levels\":[{level}]}}"), level] {
                let layer = layers(file).remove(0);
                prop_assert_eq!((layer.size, &layer.cells), (size, &cells));
            }
        }
    }

    #[test]
    fn csv_round_trips_in_any_dialect(
        (size, mut cells) in cells_of(2, 0..300_u32),
        empty in -1..=0_i64,
        separator in select(&[",", ";", "\t", ", ", " "][..]),
        line_end in select(&["\n", "\r\n", "\n\n"][..]),
        title in select(&["", "Level 1\n", "My map\n\n"][..]),
        quote in select(&["", "\""][..]),
        trailing in any::<bool>(),
    ) {
        cells[0] = 0;
        let cell = |value: &u32| format!("{quote}{}{quote}", i64::from(*value) + empty);
        let row = |row: &[u32]| joined(row.iter().map(cell), separator) + if trailing { separator } else { "" };
        let layer = layers(title.to_owned() + &joined(cells.chunks(size[0]).map(row), line_end)).remove(0);
        prop_assert_eq!((layer.size, layer.cells), (size, cells));
    }

    #[test]
    fn text_art_round_trips((size, mut marks) in cells_of(2, select(&['#', '.', '.', 'P', '~', 'é'][..]))) {
        marks[0] = '#';
        let rows: Vec<String> = marks.chunks(size[0]).map(String::from_iter).collect();
        let walls = rows.join("/").replace(['P', '~', 'é'], ".");
        prop_assert_eq!(drawn(rows.join("\n")), walls);
    }
}

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn damaged_files_are_refused_or_give_sound_layers(
        sample in select(samples()),
        edits in vec((any::<Index>(), 0..6_usize, prop_oneof![
            vec(any::<u8>(), 0..3),
            select(&["-", "9999", "e99", "\"", "<", "&", ",", "\n", "]", "{", "null", "é"][..]).prop_map(Vec::from),
        ]), 1..4),
    ) {
        let mut file = sample.into_bytes();
        for (at, removed, inserted) in edits {
            let start = at.index(file.len());
            file.splice(start..(start + removed).min(file.len()), inserted);
        }
        match read_level(&file) {
            Ok(level) => for layer in level.layers {
                prop_assert!(layer.to_grid().is_ok());
                prop_assert!(layer.offset.iter().all(|shift| shift.is_finite()));
            },
            Err(error) => prop_assert!((10..600).contains(&error.to_string().len())),
        }
    }
}
