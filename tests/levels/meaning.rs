//! What collides: the layers that are taken, what their values become, and when the reader asks.

use gridsweep::{LevelError, ReadOptions, Role, read_terrain};
use serde_json::json;

use crate::terrain::*;
use crate::write::*;
use crate::*;

const FLOOR: &str = r#"<object y="16" width="64" height="16"/>"#;

fn layer_of(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

fn marks_of(parts: &[String]) -> String {
    marks(&read(&map(&parts.concat())))
}

fn taken_of(parts: &[String]) -> Vec<String> {
    read(&map(&parts.concat())).layers
}

#[track_caller]
fn asked(file: &str, options: ReadOptions) -> (String, Vec<String>) {
    match read_terrain(file.as_bytes(), &options) {
        Err(LevelError::Ambiguous { message, candidates, .. }) => (message, candidates),
        other => panic!("should have asked, but gave {other:?}"),
    }
}

#[track_caller]
fn candidates_of(parts: &[String]) -> Vec<String> {
    asked(&map(&parts.concat()), ReadOptions::default()).1
}

fn layers_of_shapes(file: &str, options: ReadOptions) -> Vec<u32> {
    read_with(file, options).shapes.iter().map(|shape| shape.layers).collect()
}

#[test]
fn what_is_stated_beats_what_is_named() {
    let walls = || row("Walls", &[1, 1, 0, 0]);
    assert_eq!(marks_of(&[walls(), row("Collisions", &[1, 0, 0, 0])]), "#...");
    let group = format!(
        "<group name='Collision'>{}{}</group>",
        row("B", &[0, 1, 0, 0]),
        row("Ladders", &[0, 0, 1, 0])
    );
    assert_eq!(marks_of(&[walls(), group]), ".#H.");
    let stating = |name, value| {
        let property =
            format!("<properties><property name='solid' value='{value}'/></properties><data");
        row(name, &[0, 0, 0, 1]).replace("<data", &property)
    };
    assert_eq!(marks_of(&[walls(), stating("Background", true)]), "...#");
    assert_eq!(marks_of(&[walls(), stating("Collisions", false)]), "##..");
}

#[test]
fn names_decide_only_where_they_leave_one_reading() {
    let (a, b) = ([1, 1, 0, 0], [0, 0, 1, 0]);
    assert_eq!(marks_of(&[row("Terrain", &a), row("Platforms", &b)]), "###.");
    assert_eq!(marks_of(&[row("Background", &a), row("Main", &b)]), "..#.");
    assert_eq!(
        marks_of(&[row("Fill", &[1; 4]), row("Main", &b), row("Collisions", &[0; 4])]),
        "..#."
    );
    assert_eq!(candidates_of(&[row("Ground", &a), row("Walls", &b)]), ["Ground", "Walls"]);
    assert_eq!(candidates_of(&[row("Main", &a), row("Platforms", &b)]), ["Main", "Platforms"]);
    assert_eq!(candidates_of(&[row("Art", &a), layer_of("geom", FLOOR)]), ["Art", "geom"]);
    assert_eq!(candidates_of(&[row("Background", &a)]), ["Background"]);
    assert_eq!(candidates_of(&[row("Terrain", &[1, 2, 1, 1])]), ["Terrain"]);
}

#[test]
fn a_question_says_how_to_answer_it_and_what_is_missing() {
    let set = r#"<tileset firstgid="1" source="set.tsx"/>"#;
    let file = map(&[set, &row("A", &[1, 0]), &row("A", &[0, 1])].concat());
    let (message, candidates) = asked(&file, ReadOptions::default());
    assert_eq!(candidates, ["A (1)", "A (2)"]);
    assert!(
        ["\"A (1)\", \"A (2)\"", "`layers`", "set.tsx"].iter().all(|part| message.contains(part))
    );
    assert_eq!(marks(&read_with(&file, ReadOptions::default().layers(["A (2)"]))), ".#");
    assert_eq!(marks(&read_with(&file, ReadOptions::default().layers(["A"]))), "##");
}

#[test]
fn a_layer_with_parallax_is_left_whatever_its_tiles() {
    let far = format!("<group parallaxx='0.5'>{}</group>", row("Hills", &[1, 1]));
    assert_eq!(marks_of(&[small_tiles(&shaped(0, SQUARE)), far, row("Main", &[0, 1])]), ".#");
}

#[test]
fn a_mark_may_be_spelt_in_many_ways() {
    let of = |tile: String| marks_of(&[small_tiles(&tile), row("A", &[1, 2, 0])]);
    for mark in [("blocked", "true"), ("solid", ""), ("isWall", "1"), ("collision", "solid")] {
        assert_eq!(of(with_properties(0, &[mark])), "#..", "{mark:?}");
    }
    for mark in [("ignoreCollision", "true"), ("walkable", "true"), ("solid", "false")] {
        assert_eq!(of(with_properties(0, &[mark])), ".#.", "{mark:?}");
    }
    assert_eq!(of(with_properties(0, &[("collisionGroup", "")])), "##.");
    let member = r#"<properties><property name="solid" type="bool" value="true"/></properties>"#;
    let class = format!(
        r#"<properties><property name="body" type="class">{member}</property></properties>"#
    );
    assert_eq!(of(format!(r#"<tile id="0">{class}</tile>"#)), "#..");
}

#[test]
fn plain_tiles_beside_shaped_ones_are_open_only_if_every_solid_is_drawn() {
    let ground = || row("Ground", &[1, 3, 0]);
    let (ramp, square) = (shaped(0, RAMP), shaped(1, SQUARE));
    assert_eq!(marks_of(&[small_tiles(&(ramp.clone() + &square)), ground()]), "/..");
    assert_eq!(marks_of(&[small_tiles(&ramp), row("Collisions", &[1, 3, 0])]), "/#.");

    let file = map(&(small_tiles(&ramp) + &ground()));
    let (message, candidates) = asked(&file, ReadOptions::default().layers(["Ground"]));
    assert_eq!(candidates, ["tile 3"]);
    assert!(message.contains("\"Ground\"") && message.contains("`roles`"), "{message}");
    let with = |label, role| marks(&read_with(&file, ReadOptions::default().role(label, role)));
    assert_eq!([with("Ground", Role::Solid), with("Ground", Role::Empty)], ["/#.", "/.."]);
    assert_eq!(with("tile 3", Role::Ladder), "/H.");
    let misspelt = ReadOptions::default().role("tile3", Role::Solid);
    assert!(refusal(&file, misspelt).starts_with("There is no layer or value \"tile3\"."));
}

#[test]
fn the_name_of_a_picture_or_one_word_of_an_object_decides_nothing() {
    let tile = r#"<tile id="0"><image source="water_bg.png" width="16" height="16"/></tile>"#;
    assert_eq!(marks_of(&[small_tiles(tile), row("A", &[1, 0])]), "#.");
    let named = |name| map(&objects(&FLOOR.replace("<object", &format!("<object name='{name}'"))));
    assert_eq!(layers_of_shapes(&named("water tower"), ReadOptions::default()), [1]);
    assert_eq!(asked(&named("water"), ReadOptions::default()).1, ["water"]);
    assert_eq!(
        layers_of_shapes(&named("water"), ReadOptions::default().role("water", Role::Water)),
        [2]
    );
}

#[test]
fn what_a_game_senses_is_on_layers_of_its_own() {
    let tiles = ["water", "ladder", "hazard", "sensor"].iter().zip(0..);
    let set =
        small_tiles(&joined(tiles.map(|(name, id)| with_properties(id, &[(name, "true")])), ""));
    assert_eq!(marks_of(&[set.clone(), row("Collisions", &[1, 2, 3, 4, 5])]), "~H^?#");
    // Its other tiles are art.
    assert_eq!(marks_of(&[set, row("Collisions", &[0, 0, 5]), row("Details", &[3, 5, 0])]), "^.#");
    assert_eq!(
        marks_of(&[row("Main", &[1, 0, 0]), row("Spikes", &[0, 1, 0]), row("Coins", &[0, 0, 1])]),
        "#^?"
    );

    let file = map(&(objects(FLOOR) + &layer_of("kill-collision", SQUARE)));
    assert_eq!(layers_of_shapes(&file, ReadOptions::default()), [1, Role::Hazard.mask()]);
    assert_eq!(
        layers_of_shapes(&file, ReadOptions::default().role("kill-collision", Role::Solid)),
        [1, 1]
    );
}

#[test]
fn tiles_that_are_marked_solid_in_several_layers_are_asked_about_unless_drawn() {
    let layers = || row("World", &[1, 0]) + &row("Above", &[0, 1]);
    let marked = small_tiles(&with_properties(0, &[("collides", "true")]));
    assert_eq!(candidates_of(&[marked, layers()]), ["World", "Above"]);
    assert_eq!(marks_of(&[small_tiles(&shaped(0, SQUARE)), layers()]), "##");
}

#[test]
fn a_class_on_only_some_of_the_walls_is_asked_about() {
    let classed = |class| SQUARE.replace("<object", &format!("<object type='{class}'"));
    assert_eq!(candidates_of(&[objects(&(classed("Platform") + FLOOR))]), ["Platform"]);
    for shapes in [classed("Wall") + FLOOR, classed("Rock") + &classed("Tree")] {
        assert_eq!(layers_of_shapes(&map(&objects(&shapes)), ReadOptions::default()), [1, 1]);
    }
}

#[test]
fn water_may_be_said_to_block_or_not_to() {
    let layers = [
        row("water_blocking", &[1, 0, 0]),
        row("water_nonblocking", &[0, 1, 0]),
        row("trees_nonblocking", &[0, 0, 1]),
    ];
    assert_eq!(marks_of(&layers), "#~.");
}

#[test]
fn a_stray_shape_without_an_area_leaves_its_tile_plain() {
    let level = read(&map(&(small_tiles(&shaped(0, "<object x='3'/>")) + &row("A", &[1, 2, 0]))));
    assert_eq!((marks(&level).as_str(), level.skipped.len()), ("##.", 1));
}

#[test]
fn naming_the_layers_that_were_taken_gives_the_same_terrain() {
    let actors = layer_of(
        "Things",
        &["spike", "bat"]
            .map(|class| SQUARE.replace("<object", &format!("<object type='{class}'")))
            .concat(),
    );
    let wet = small_tiles(r#"<tile id="1" type="Water"/>"#);
    for parts in [
        [wet.clone(), row("Collision", &[1, 0, 0]), row("Ground", &[1, 1, 2])],
        [wet.clone(), row("Main", &[1, 0, 0]), row("Background", &[1, 1, 2])],
        [wet, row("Collision", &[1, 0, 2]), actors.clone()],
    ] {
        let file = map(&parts.concat());
        let level = read(&file);
        let again = read_with(
            &file,
            ReadOptions::default().layers(level.layers.iter().map(String::as_str)),
        );
        assert_eq!(
            (marks(&level), marks(&again), &again.shapes),
            ("#.~".into(), "#.~".into(), &level.shapes)
        );
    }
    let file = map(&(row("Main", &[1, 0]) + &actors));
    assert_eq!(layers_of_shapes(&file, ReadOptions::default().layers(["Main", "Things"])), [8]);
}

#[test]
fn a_wall_may_be_sensed_too() {
    let layers_of_tile = |tile: String| -> Vec<u32> {
        let level = read(&map(&(small_tiles(&tile) + &row("A", &[1, 0]))));
        level.tiles[&1].iter().map(|shape| shape.layers).collect()
    };
    assert_eq!(
        layers_of_tile(with_properties(0, &[("collides", "true"), ("lava", "true")])),
        [1 | 8]
    );
    assert_eq!(
        layers_of_tile(with_properties(0, &[("collidable", "true"), ("sensor", "true")])),
        [16]
    );
    let spikes = r#"<object type="spikes" width="16" height="4"/>"#;
    assert_eq!(layers_of_tile(shaped(0, &format!("{spikes}{RAMP}"))), [1, 8]);
}

#[test]
fn every_layer_and_value_has_its_reason() {
    let parts = [
        small_tiles(r#"<tile id="1" type="Ladder"/>"#),
        row("Sky", &[1; 3]),
        row("Collision", &[0, 1, 2]),
    ];
    assert_eq!(taken_of(&parts), ["Collision"]);
    let [sky, walls] = &read(&map(&parts.concat())).reasons[..] else { panic!("two layers") };
    assert!(!sky.taken && sky.reason.contains("background") && sky.values.is_empty());
    let values: Vec<_> = walls
        .values
        .iter()
        .map(|value| (&*value.label, value.role.clone(), value.reason))
        .collect();
    assert_eq!(values[1], ("tile 1", Role::Solid, "its layer collides"));
    assert_eq!(values[2], ("tile 2 Ladder", Role::Ladder, "its properties, class or name say so"));
}

const TILES: &str = r#""layerDefUid":1,"__tilesetDefUid":2"#;

fn project(definition: &str, tileset: &str, level: &str) -> String {
    format!(
        r#"{{"defs":{{"layers":[{{"uid":1{definition}}}],"tilesets":[{{"uid":2{tileset}}}]}},"levels":[{level}]}}"#
    )
}

fn placed(tiles: &[(u32, u32)], size: [usize; 2]) -> String {
    let tiles = joined(tiles.iter().map(|(x, id)| format!(r#"{{"px":[{x},0],"t":{id}}}"#)), ",");
    ldtkl("Tiles", size, &format!(r#"{TILES},"gridTiles":[{tiles}]"#))
}

#[test]
fn a_decoration_does_not_hide_the_tagged_tile_under_it() {
    let tags = r#","tileGridSize":8,"enumTags":[{"enumValueId":"Solid","tileIds":[0]}]"#;
    assert_eq!(marks(&read(&project("", tags, &placed(&[(0, 0), (0, 1), (8, 1)], [3, 1])))), "#..");
}

#[test]
fn a_tile_that_is_larger_than_its_grid_covers_all_its_cells() {
    let level = placed(&[(8, 0)], [4, 2]);
    assert_eq!(marks(&read(&project("", r#","tileGridSize":16"#, &level))), ".##..##.");
    let slope = r#","tileGridSize":16,"enumTags":[{"enumValueId":"SlopeLeft","tileIds":[0]}]"#;
    let level = read(&project("", slope, &level));
    assert_eq!(marks(&level), "./......");
    assert_eq!(level.tiles[&1][0].vertices, [[0.0, 2.0], [2.0, 2.0], [2.0, 0.0]]);
}

#[test]
fn a_separate_level_takes_its_names_from_its_own_project() {
    let level = ldtkl("IntGrid", [3, 1], &format!(r#"{TILES},"intGridCsv":[1,2,0]"#));
    let values = r#","intGridValuesGroups":[{"uid":1,"identifier":"water"}],
        "intGridValues":[{"value":1,"identifier":"dirt"},{"value":2,"identifier":"deep","groupUid":1}]"#;
    let [own, other] =
        ["L", "M"].map(|name| project(values, "", &format!(r#"{{"identifier":"{name}"}}"#)));
    let with = |project: &String| {
        read_with(&level, ReadOptions::default().file("Game.ldtk", project.as_bytes()))
    };
    assert_eq!((marks(&with(&own)), with(&own).missing), ("#~.".into(), vec![]));
    assert_eq!((marks(&with(&other)), with(&other).missing), ("##.".into(), vec!["*.ldtk".into()]));
}

#[test]
fn objects_come_with_their_top_left_corner_and_typed_properties() {
    let tile = with_properties(0, &[("sound", "ding"), ("worth", "1")])
        .replace("<tile", "<tile type='Bell'");
    let own = r#"<properties><property name="worth" type="int" value="3"/>
        <property name="note">two
lines</property><property name="lit" type="bool" value="false"/></properties>"#;
    let things = format!(
        r#"<objectgroup name="Things" offsetx="100"><object name="start" x="8" y="4"><point/></object>
        <object gid="1" x="16" y="48" width="16" height="32">{own}</object></objectgroup>"#
    );
    let level = read(&map(&[small_tiles(&tile), row("Collision", &[2]), things].concat()));
    let expected = json!([
        { "name": "start", "type": "", "layer": "Things", "position": [108.0, 4.0], "size": [0.0, 0.0], "rotation": 0.0, "properties": {} },
        { "name": "", "type": "Bell", "layer": "Things", "position": [116.0, 16.0], "size": [16.0, 32.0], "rotation": 0.0,
          "properties": { "sound": "ding", "worth": 3, "note": "two\nlines", "lit": false } },
    ]);
    assert_eq!(json!(level.objects), expected);
}

#[test]
fn entities_are_objects_and_no_walls() {
    let entity = |name| {
        format!(
            r#"{{"__identifier":"{name}","__pivot":[0.5,1],"px":[20,16],"width":8,"height":12,"fieldInstances":[{{"__identifier":"lives","__value":3}}]}}"#
        )
    };
    let members = format!(r#""entityInstances":[{},{}]"#, entity("Player"), entity("Spikes"));
    let level = read_with(&ldtkl("Entities", [4, 2], &members), ReadOptions::default());
    let player = &level.objects[0];
    assert_eq!(
        (&*player.class, player.position, player.size),
        ("Player", [16.0, 4.0], [8.0, 12.0])
    );
    assert_eq!(player.properties["lives"], 3);
    assert_eq!(level.shapes.iter().map(|shape| shape.layers).collect::<Vec<_>>(), [8]);
}

#[test]
fn a_template_cannot_multiply_its_properties_past_the_limit() {
    let text = "a".repeat(1 << 20);
    let template = format!(
        r#"<template><object><properties><property name="a" value="{text}"/></properties></object></template>"#
    );
    let file = map(&objects(&r#"<object template="a.tx"/>"#.repeat(65)));
    assert!(
        refusal(&file, ReadOptions::default().file("a.tx", template.as_bytes())).contains("64 MB")
    );
}

#[test]
fn text_art_has_platforms_and_names_the_marks_that_it_left() {
    let level = read(".--.X\n#####\n");
    assert_eq!(marks(&level), ".--..#####");
    assert_eq!(level.skipped, ["Skipped the cells marked \"X\": nothing says what they are."]);
    let level = read_with(".--.X\n#####\n", ReadOptions::default().role("X", Role::Hazard));
    assert_eq!((marks(&level).as_str(), level.skipped.len()), (".--.^#####", 0));
    assert_eq!(marks(&read("----\n#--#\n")), "....#..#");
}

#[test]
fn a_size_above_a_table_is_no_row_and_settings_are_no_cells() {
    for top in ["3 2", "2 3", "Cave\n3 2"] {
        assert_eq!(drawn(format!("{top}\n0 0 1\n1 1 1\n")), "..#/###", "{top:?}");
    }
    assert_eq!(drawn("2 2\n0 1\n1 1\n"), "##/.#/##");
    assert_refused("4 2\n0 0 1\n1 1 1\n", &["wrong length", "line 1"]);
    assert_refused("#####\n#...#\n#####\nspeed: 3\ngravity=9.8\n", &["own format", "line 4"]);
}
