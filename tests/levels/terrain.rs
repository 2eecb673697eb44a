//! `read_terrain`: where shapes end up, what names and properties mean, and the files beside a map.

use gridsweep::terrain::Shape;
use gridsweep::{Face, LevelError, LevelTerrain, ReadOptions, read_terrain};

use crate::write::*;
use crate::*;

pub const RAMP: &str = r#"<object y="16"><polygon points="0,0 16,0 16,-8"/></object>"#;
pub const SQUARE: &str = r#"<object width="16" height="16"/>"#;

pub fn map(content: &str) -> String {
    format!(r#"<map tilewidth="16" tileheight="16">{content}</map>"#)
}

pub fn tileset(attributes: &str, content: &str) -> String {
    format!(r#"<tileset name="set" {attributes}>{content}</tileset>"#)
}

pub fn small_tiles(content: &str) -> String {
    tileset(r#"firstgid="1" tilewidth="16" tileheight="16""#, content)
}

pub fn shaped(id: u32, objects: &str) -> String {
    format!(r#"<tile id="{id}"><objectgroup>{objects}</objectgroup></tile>"#)
}

pub fn with_properties(id: u32, properties: &[(&str, &str)]) -> String {
    let property =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!(
        r#"<tile id="{id}"><properties>{}</properties></tile>"#,
        joined(properties.iter().map(property), "")
    )
}

pub fn row(name: &str, gids: &[u32]) -> String {
    tmx_layer([gids.len(), 1], "encoding='csv'", &joined(gids, ","))
        .replace("\"A\"", &format!("{name:?}"))
}

pub fn objects(content: &str) -> String {
    format!(r#"<objectgroup name="Collision">{content}</objectgroup>"#)
}

#[track_caller]
pub fn read_with(file: &str, options: ReadOptions) -> LevelTerrain {
    let level = read_terrain(file.as_bytes(), &options).unwrap_or_else(|error| panic!("{error}"));
    level.to_terrain().expect("what the reader gives makes a terrain");
    level
}

#[track_caller]
pub fn read(file: &str) -> LevelTerrain {
    read_with(file, ReadOptions::default())
}

pub fn refusal(file: &str, options: ReadOptions) -> String {
    read_terrain(file.as_bytes(), &options).unwrap_err().to_string()
}

/// A mark for each cell: `#` full, `.` empty, `-` one-way, `~` water, `H` a ladder, `^` a hazard,
/// `?` a sensor and `/` any other shape.
pub fn marks(level: &LevelTerrain) -> String {
    let mark = |value: &u32| match level.tiles.get(value).map(Vec::as_slice) {
        None if *value != 0 => '#',
        None | Some([]) => '.',
        Some([shape, ..]) if shape.one_way.is_some() => '-',
        Some([shape, ..]) if shape.layers == 2 => '~',
        Some([shape, ..]) if shape.layers == 4 => 'H',
        Some([shape, ..]) if shape.layers == 8 => '^',
        Some([shape, ..]) if shape.layers == 16 => '?',
        _ => '/',
    };
    level.cells.iter().map(mark).collect()
}

/// The vertices of a cell's first shape, in pixels from the cell's corner.
fn pixels(level: &LevelTerrain, cell: usize) -> Vec<[f64; 2]> {
    level.tiles[&level.cells[cell]][0]
        .vertices
        .iter()
        .map(|vertex| vertex.map(|u| u * 16.0))
        .collect()
}

fn points<const N: usize>(whole: [[i32; 2]; N]) -> Vec<[f64; 2]> {
    whole.iter().map(|point| point.map(f64::from)).collect()
}

#[test]
fn a_tiles_shape_follows_all_eight_flips() {
    let gids: Vec<u32> = (0..8).map(|flags| flags << 29 | 1).collect();
    let level = read(&map(&(small_tiles(&shaped(0, RAMP)) + &row("A", &gids))));
    let expected = [
        [[0, 16], [16, 16], [16, 8]],
        [[16, 0], [16, 16], [8, 16]],
        [[0, 0], [16, 0], [16, 8]],
        [[16, 16], [16, 0], [8, 0]],
        [[16, 16], [0, 16], [0, 8]],
        [[0, 0], [0, 16], [8, 16]],
        [[16, 0], [0, 0], [0, 8]],
        [[0, 16], [0, 0], [8, 0]],
    ];
    assert_eq!(level.cells, gids);
    for (cell, vertices) in expected.into_iter().enumerate() {
        assert_eq!(pixels(&level, cell), points(vertices), "flags {cell:03b}");
    }
}

#[test]
fn an_oversized_tile_stands_on_its_cell_and_its_offset_is_never_flipped() {
    let tall = |more: &str| {
        let content = format!(r#"<tileoffset x="2" y="4"/>{}"#, shaped(0, RAMP));
        let set =
            tileset(&format!(r#"firstgid="1" tilewidth="16" tileheight="32" {more}"#), &content);
        read(&map(&(set + &row("A", &[1, 1 << 31 | 1, 1 << 29 | 1]))))
    };
    let level = tall("");
    assert_eq!(pixels(&level, 0), points([[2, 4], [18, 4], [18, -4]]));
    assert_eq!(pixels(&level, 1), points([[18, 4], [2, 4], [2, -4]]));
    assert_eq!(pixels(&level, 2), points([[18, 4], [18, 20], [10, 20]]));
    assert_eq!(pixels(&tall(r#"tilerendersize="grid""#), 0), points([[2, 10], [18, 10], [18, 6]]));
    let fitted = tall(r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#);
    assert_eq!(pixels(&fitted, 0), points([[5, 10], [13, 10], [13, 6]]));
}

#[test]
fn a_shape_that_reaches_too_far_for_a_tile_becomes_a_free_one() {
    let set = small_tiles(&shaped(0, r#"<object width="400" height="4"/>"#));
    let level = read(&map(&(set + &row("A", &[0, 1]))));
    assert_eq!(marks(&level), "..");
    assert_eq!(level.shapes[0].vertices, points([[16, 0], [416, 0], [416, 4], [16, 4]]));
}

#[test]
fn objects_of_every_form_are_read_alike_from_xml_and_json() {
    let xml = map(&format!(
        r#"<group offsetx="100">{}</group>"#,
        objects(
            r#"<object x="8" y="4" width="6" height="2" rotation="90"/>
            <object type="platform" y="1"><polyline points="0,0 0.1,2"/></object>
            <object x="1"><polygon points="0,0 4,0 0,4"/></object>
            <object width="20" height="10"><ellipse/></object>
            <object width="20" height="10"><capsule/></object>
            <object x="3"><point/></object><object width="9" height="9"><text>Hi</text></object>"#
        )
    ));
    let json = r#"{"type":"map","tilewidth":16,"tileheight":16,"layers":[{"offsetx":100,"layers":[
        {"type":"objectgroup","name":"Collision","objects":[
          {"x":8,"y":4,"width":6,"height":2,"rotation":90,"ellipse":false},
          {"class":"platform","y":1,"polyline":[{"x":0,"y":0},{"x":0.1,"y":2}]},
          {"x":1,"polygon":[{"x":0,"y":0},{"x":4,"y":0},{"x":0,"y":4}]},
          {"width":20,"height":10,"ellipse":true},{"width":20,"height":10,"capsule":true},
          {"x":3,"point":true},{"width":9,"height":9,"text":{"text":"Hi"}}]}]}]}"#;
    let level = read(&xml);
    assert_eq!(level, read(json));
    let [turned, triangle, ellipse, capsule, platform] = &level.shapes[..] else {
        panic!("five shapes")
    };
    assert_eq!((level.size, level.skipped.len()), (None, 0));
    assert_eq!(turned.vertices, points([[108, 4], [108, 10], [106, 10], [106, 4]]));
    assert_eq!(triangle.vertices, points([[101, 0], [105, 0], [101, 4]]));
    assert_eq!(*platform, Shape::line([[100.0, 1.0], [100.1, 3.0]]).one_way(Face::NegY));
    assert_eq!(ellipse.vertices.len(), 32);
    for [x, y] in &ellipse.vertices {
        assert!((((x - 110.0) / 10.0).hypot((y - 5.0) / 5.0) - 1.0).abs() < 1e-12);
    }
    assert!(
        points([[105, 0], [115, 0], [120, 5]]).iter().all(|end| capsule.vertices.contains(end))
    );
}

#[test]
fn a_tile_object_is_stretched_flipped_and_anchored() {
    let placed = |alignment: &str, gid: u32| {
        let set = tileset(
            &format!(r#"firstgid="1" tilewidth="16" tileheight="16" {alignment}"#),
            &shaped(0, RAMP),
        );
        let object = format!(r#"<object gid="{gid}" x="100" y="50" width="32" height="16"/>"#);
        read(&map(&(set + &objects(&object)))).shapes.remove(0).vertices
    };
    assert_eq!(placed("", 1), points([[100, 50], [132, 50], [132, 42]]));
    assert_eq!(placed("", 1 << 31 | 1), points([[132, 50], [100, 50], [100, 42]]));
    assert_eq!(placed(r#"objectalignment="top""#, 1), points([[84, 66], [116, 66], [116, 58]]));
    assert_eq!(placed("", 2), points([[100, 34], [132, 34], [132, 50], [100, 50]]));
}

#[test]
fn a_template_lends_its_shape_and_counts_its_own_gids() {
    let set = tileset(r#"tilewidth="16" tileheight="16""#, &shaped(2, RAMP));
    let template = r#"<template><tileset firstgid="5" source="../art/set.tsx"/><object gid="7" rotation="180"/></template>"#;
    let file = map(&objects(
        r#"<object template="parts/ramp.tx" x="20"/><object template="parts/ramp.tx" rotation="0"/>"#,
    ));
    let options = ReadOptions::default().file("ramp.tx", template.as_bytes());
    let level = read_with(&file, options.clone().file("set.tsx", set.as_bytes()));
    assert_eq!(level.shapes[0].vertices, points([[20, 0], [4, 0], [4, 8]]));
    assert_eq!(level.shapes[1].vertices, points([[0, 0], [16, 0], [16, -8]]));
    assert_eq!(read_with(&file, options).missing, ["art/set.tsx"]);
}

#[test]
fn templates_that_go_round_in_a_circle_are_skipped_and_named() {
    let link = |next: &str| {
        format!(r#"<template><object template="{next}" width="4" height="4"/></template>"#)
    };
    let file = map(&objects(&format!(r#"<object id="3" template="a.tx"/>{SQUARE}"#)));
    // The second chain never repeats a path, but always finds the same file.
    for (a, b) in [(link("b.tx"), link("a.tx")), (link("deeper/a.tx"), String::new())] {
        let level = read_with(
            &file,
            ReadOptions::default().file("a.tx", a.as_bytes()).file("b.tx", b.as_bytes()),
        );
        assert_eq!(level.shapes.len(), 1);
        assert!(
            level.skipped[0].contains("object 3")
                && level.skipped[0].contains("\"a.tx\" refers back")
        );
    }
}

#[test]
fn a_template_cannot_multiply_a_shape_past_the_limit() {
    let zigzag = joined((0..1 << 14).map(|x| format!("{x},{}", x % 2)), " ");
    let template =
        format!(r#"<template><object><polyline points="{zigzag}"/></object></template>"#);
    let file = map(&objects(&r#"<object template="a.tx"/>"#.repeat(257)));
    let outcome =
        read_terrain(file.as_bytes(), &ReadOptions::default().file("a.tx", template.as_bytes()));
    assert!(matches!(outcome, Err(LevelError::TooLarge(message)) if message.contains("2^22")));
}

#[test]
fn shapes_that_cannot_be_used_are_skipped_and_named() {
    let bow_tie = r#"<object id="4"><polygon points="0,0 8,8 8,0 0,8"/></object>"#;
    let content = format!(r#"{bow_tie}<object id="5"/><object id="6" x="left"/>{SQUARE}"#);
    let file = map(&(small_tiles(&shaped(0, bow_tie)) + &row("A", &[1]) + &objects(&content)));
    let level = read_with(&file, ReadOptions::default().layers(["A", "Collision"]));
    assert_eq!((marks(&level).as_str(), level.shapes.len()), (".", 1));
    let expected = [
        "Skipped a shape of tile 0 in the tileset \"set\": it crosses itself.",
        "Skipped object 4 in the layer \"Collision\": it crosses itself.",
        "Skipped object 5 in the layer \"Collision\": it has no area.",
        "Skipped object 6 in the layer \"Collision\": x should be a number within 1e15 of zero, but is \"left\".",
    ];
    assert_eq!(level.skipped, expected);
}

#[test]
fn files_are_matched_by_the_end_of_their_path_and_missing_tiles_are_full() {
    let sets = r#"<tileset firstgid="1" source="..\cave/Set.tsx"/><tileset firstgid="9" source="unused.tsx"/>"#;
    let file = map(&(sets.to_owned() + &row("A", &[1, 0])));
    let bare = read(&file);
    assert_eq!(
        (marks(&bare).as_str(), &bare.missing[..]),
        ("#.", &["../cave/Set.tsx".to_owned()][..])
    );
    let (ramp, plain) = (small_tiles(&shaped(0, RAMP)), small_tiles(""));
    let options = ReadOptions::default()
        .file("ice/set.tsx", plain.as_bytes())
        .file("game/cave/set.tsx", ramp.as_bytes());
    let level = read_with(&file, options);
    assert_eq!((marks(&level).as_str(), level.missing.len()), ("/.", 0));
    let message = refusal(
        &file,
        ReadOptions::default().file("set.tsx", b"<tileset>\n<tile id='x'/></tileset>"),
    );
    assert!(message.ends_with("(file \"Set.tsx\", line 2, column 1)."), "{message}");
}

#[test]
fn properties_and_classes_say_what_a_tile_is() {
    let tiles = [
        with_properties(0, &[("collides", "true")]),
        with_properties(1, &[("collides", "false")]),
        with_properties(2, &[("ge_collide", "false"), ("ge_collide_down", "true")]),
        with_properties(3, &[("LeftTop", "0"), ("RightTop", "8")]),
        with_properties(4, &[("nez:slopeTopLeft", "0"), ("nez:slopeTopRight", "15")]),
        r#"<tile id="5" type="OneWayTopPlatform"/><tile id="6" class="deep_water"/>"#.to_owned(),
        shaped(7, r#"<object type="coin" width="8" height="8"><ellipse/></object>"#),
        shaped(8, r#"<object type="one-way" width="16" height="4"/>"#),
    ];
    let level =
        read(&map(&(small_tiles(&tiles.concat()) + &row("A", &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]))));
    assert_eq!(marks(&level), "#.-//-~?-.");
    assert_eq!(level.tiles[&3], [Shape::line([[0.0, 1.0], [1.0, 1.0]]).one_way(Face::PosY)]);
    assert_eq!(pixels(&level, 3), points([[0, 16], [16, 16], [16, 8]]));
    assert_eq!(pixels(&level, 4), points([[0, 0], [0, 16], [16, 16], [16, 15]]));
}

#[test]
fn json_tilesets_from_before_version_1_2_keep_their_shapes_and_properties() {
    let set = r#"{"tilewidth":16,"tileheight":16,"tileproperties":{"1":{"collides":true}},
        "tiles":{"0":{"objectgroup":{"objects":[{"width":8,"height":16}]}}}}"#;
    let file =
        map(&(r#"<tileset firstgid="1" source="set.json"/>"#.to_owned() + &row("A", &[1, 2, 3])));
    assert_eq!(
        marks(&read_with(&file, ReadOptions::default().file("set.json", set.as_bytes()))),
        "/#."
    );
}

#[test]
fn layers_stack_split_or_become_free_shapes_without_moving_a_wall() {
    let halves = shaped(0, r#"<object width="8" height="16"/>"#) + &shaped(1, RAMP);
    let shifted = row("C", &[2]).replace("<layer", "<layer offsetx='4'");
    let file =
        map(&(small_tiles(&halves) + &row("A", &[1, 1, 0]) + &row("B", &[2, 0, 2]) + &shifted));
    let level = read_with(&file, ReadOptions::default().layers(["A", "B", "C"]));
    assert_eq!(
        level.cells.iter().map(|value| level.tiles[value].len()).collect::<Vec<_>>(),
        [2, 1, 1]
    );
    assert_eq!(level.shapes[0].vertices, points([[4, 16], [20, 16], [20, 8]]));
    let message = refusal(&file, ReadOptions::default().layers(["D"]));
    assert_eq!(message, "There is no layer \"D\". The file has \"A\", \"B\", \"C\".");
}

#[test]
fn ldtk_values_go_by_their_names_and_the_tags_of_their_tiles() {
    assert_eq!(marks(&read(TOWER)), ".H.###");
    let tile = |x, id, flips| format!(r#"{{"px":[{x},0],"t":{id},"f":{flips}}}"#);
    let tiles = [tile(0, 4, 0), tile(8, 4, 1), tile(16, 5, 0), tile(24, 6, 0)].join(",");
    let members = format!(
        r#""layerDefUid":1,"__tilesetDefUid":2,"intGridCsv":[0,0,1,1,2,0],"autoLayerTiles":[{tiles}]"#
    );
    let separate = ldtkl("IntGrid", [6, 1], &members);
    let project = r#"{"levels":[{"identifier":"Pit","externalRelPath":"game/Pit.ldtkl"}],"defs":{
        "layers":[{"uid":1,"intGridValues":[{"value":2,"identifier":"water"}]}],
        "tilesets":[{"uid":2,"tileGridSize":8,"enumTags":[
          {"enumValueId":"SlopeLeft","tileIds":[4]},{"enumValueId":"OneWay","tileIds":[5]}]}]}}"#;
    let level = read_with(
        project,
        ReadOptions::default().file("Pit.ldtkl", separate.as_bytes()).level("Pit"),
    );
    assert_eq!(marks(&level), "//-#~.");
    assert_eq!(pixels(&level, 0), points([[0, 16], [16, 16], [16, 0]]));
    assert_eq!(pixels(&level, 1), points([[16, 16], [0, 16], [0, 0]]));
    assert!(refusal(project, ReadOptions::default()).contains("Add game/Pit.ldtkl"));
}

#[test]
fn a_default_level_has_tiles_of_size_one() {
    assert_eq!(LevelTerrain::default().tile_size, [1.0; 2]);
}
