use gridsweep::LevelError;

use crate::write::*;
use crate::*;

const CSV: &str = "encoding=\"csv\"";

#[test]
fn a_file_may_have_64_mb() {
    let mut file = vec![0; 64 << 20];
    file[..4].copy_from_slice(b"\x89PNG");
    assert_refused(&file, &["image"]);
    file.push(0);
    assert_refused(&file, &["64 MB"]);
    assert!(matches!(read_level(&file), Err(LevelError::TooLarge(_))));
}

#[test]
fn a_level_may_have_2_to_the_26_cells() {
    assert_eq!(layers(ldtkl("Tiles", [8192, 8192], r#""gridTiles":[]"#))[0].cells.len(), 1 << 26);
    assert_refused(ldtkl("Tiles", [8192, 8193], r#""gridTiles":[]"#), &["2^26", "layer \"A\""]);
    assert_refused(format!("{}{}", "#".repeat(8193), "\n#".repeat(8192)), &["2^26"]);
}

#[test]
fn all_layers_are_measured_before_any_is_decoded() {
    let half = tmx_layer([8192, 4097], CSV, "not numbers");
    assert_refused(tmx(false, &half.repeat(2)), &["2^26"]);
}

#[test]
fn chunks_count_by_their_spread_and_by_their_sum() {
    let apart = [[0, 0], [1 << 20, 1 << 20]].map(|origin| tmx_chunk(origin, [1, 1], "1")).concat();
    let stacked = tmx_chunk([0, 0], [4096, 4096], "").repeat(5);
    for chunks in [apart, stacked] {
        assert_refused(tmx(true, &tmx_layer([1, 1], CSV, &chunks)), &["2^26"]);
    }
}

#[test]
fn inflating_stops_at_the_size_of_the_layer() {
    for name in ["zlib", "gzip", "zstd"] {
        // Inflating it all would run into the missing end instead.
        let bytes = packed(&vec![0; 1 << 19], name);
        let attributes = format!("encoding=\"base64\" compression=\"{name}\"");
        let layer = tmx_layer([2, 2], &attributes, &base64(&bytes[..bytes.len() - 9]));
        assert_refused(tmx(false, &layer), &["more than 4 cells"]);
    }
}

#[test]
fn groups_may_nest_64_deep() {
    let chunk = tmx_layer([1, 1], "", &tmx_chunk([0, 0], [1, 1], "<tile gid=\"1\"/>"));
    let xml = |depth| {
        tmx(true, &format!("{}{chunk}{}", "<group>".repeat(depth), "</group>".repeat(depth)))
    };
    let chunk = tmj_layer([1, 1], r#""chunks":[{"x":0,"y":0,"width":1,"height":1,"data":[1]}]"#);
    let group = r#"{"type":"group","layers":["#;
    let json = |depth| tmj(true, &format!("{}{chunk}{}", group.repeat(depth), "]}".repeat(depth)));
    assert_eq!([drawn(xml(64)), drawn(json(64))], ["#", "#"]);
    for depth in [65, 100_000] {
        assert_refused(xml(depth), &["nested", "64"]);
        assert_refused(json(depth), &["nested", "64"]);
    }
}

#[test]
fn nesting_is_limited_in_parts_that_are_skipped() {
    assert_refused(tmx(false, &"<a>".repeat(100_000)), &["nested"]);
    assert_refused(format!("{{\"a\":{}", "[".repeat(100_000)), &["nested"]);
    let brackets_in_a_name = CAVE_TMJ.replace("Sky", &"\\\"[{".repeat(100));
    assert_eq!(layers(brackets_in_a_name).len(), 2);
}

#[test]
fn a_file_may_have_65_536_layers() {
    let file = |count| tmx(false, &tmx_layer([1, 1], CSV, "1").repeat(count));
    assert_eq!(layers(file(1 << 16)).len(), 1 << 16);
    assert_refused(file((1 << 16) + 1), &["65,536"]);
}

#[test]
fn a_name_that_every_layer_repeats_is_clipped() {
    let level = layers(TOWER.replace("Tower", &"é".repeat(10_000))).remove(0).level;
    assert_eq!(level, Some("é".repeat(256) + "…"));
}

#[test]
fn declared_entities_are_not_expanded() {
    let doctype = r#"<!DOCTYPE map [<!ENTITY a "1"><!ENTITY b "&a;,&a;">]>"#;
    let file = |data| format!("{doctype}{}", tmx(false, &tmx_layer([2, 1], CSV, data)));
    assert_refused(file("&b;"), &["entity"]);
    assert_eq!(layers(file("1,1").replace("\"A\"", "\"&b;\""))[0].name, "&b;");
}

#[test]
fn markup_cannot_grow_into_a_tree_past_the_limit() {
    let attributes = joined((0..33_000).map(|index| format!("a{index}=''")), " ");
    assert_refused(tmx(false, &format!("<a {attributes}/>")), &["attributes", "2^24"]);
    assert_refused(tmj(false, &"{},".repeat(1 << 22)), &["objects", "2^22"]);
}
