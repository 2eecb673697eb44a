use crate::write::*;
use crate::*;

#[test]
fn tmx_layers_keep_order_names_and_summed_offsets_and_lose_flip_flags() {
    let [sky, walls] = &layers(CAVE_TMX)[..] else { panic!("two tile layers") };
    assert_eq!((sky.name.as_str(), sky.offset), ("Sky & stars", [0.0, 0.0]));
    assert_eq!((walls.name.as_str(), walls.offset), ("Walls", [4.5, -1.0]));
    assert_eq!((walls.size, walls.first_cell, walls.tile_size), ([4, 3], [0, 0], [16.0, 8.0]));
    assert_eq!(walls.cells, [0, 0, 0, 2, 0, 0, 0, 2, 3, 3, 3, 3]);
    assert_eq!(walls.level, None);
}

#[test]
fn json_maps_read_the_same_as_tmx() {
    assert_eq!(layers(CAVE_TMJ), layers(CAVE_TMX));
}

#[test]
fn json_strings_may_hold_any_punctuation() {
    // Long and short containers are skipped in different ways.
    for repeats in [1, 100] {
        let name = r#"\\\"]}, [{:é\\"#.repeat(repeats);
        let layers = layers(CAVE_TMJ.replace("Walls", &name).replace("Spawns", &name));
        assert_eq!(layers[1].name, r#"\"]}, [{:é\"#.repeat(repeats));
        assert_eq!(layers[1].offset, [4.5, -1.0]);
    }
}

#[test]
fn layers_without_cells_have_one_empty_cell() {
    for file in [
        tmx(true, &tmx_layer([30, 20], "encoding=\"base64\" compression=\"zlib\"", "\n")),
        tmx(false, &tmx_layer([0, 5], "encoding=\"csv\"", "")),
        tmj(true, &tmj_layer([30, 20], r#""chunks":[]"#)),
        ldtkl("IntGrid", [0, 0], r#""intGridCsv":[]"#),
    ] {
        assert_eq!(drawn(file), ".");
    }
}

#[test]
fn a_map_without_tile_layers_has_no_layers() {
    assert_eq!(
        layers(tmx(
            false,
            "<objectgroup/><imagelayer><image><data>AA==</data></image></imagelayer>"
        )),
        []
    );
}

#[test]
fn xml_spellings_of_tile_data_make_no_difference() {
    for data in ["1,<!-- 7, -->0,2", "<![CDATA[1,0,2]]>", "&#10;1,&#xD;&#xA;0,2", "1, 0\n2,\n"] {
        let map = tmx(false, &tmx_layer([3, 1], "encoding='csv'", data));
        let file = format!("<!DOCTYPE map SYSTEM \"map.dtd\">\n<!-- level 1 -->{map}");
        assert_eq!(layers(file)[0].cells, [1, 0, 2]);
    }
}

#[test]
fn ldtk_reads_worlds_int_grids_and_tiles() {
    let [moss, collisions] = &layers(TOWER)[..] else { panic!("two tile layers") };
    assert_eq!(moss.level.as_deref(), Some("Tower"));
    assert_eq!((moss.tile_size, moss.offset), ([8.0, 8.0], [3.0, -4.0]));
    // Tile 0 is a tile, the top of a stack wins, and tiles outside the level are dropped.
    assert_eq!(moss.cells, [1, 0, 0, 6]);
    assert_eq!((collisions.size, collisions.tile_size), ([3, 2], [16.0, 16.0]));
    assert_eq!(collisions.cells, [0, 3, 0, 1, 1, 2]);
}

#[test]
fn csv_with_a_negative_number_takes_zero_for_a_tile() {
    let layer = &layers(LEDGE_CSV)[0];
    assert_eq!(layer.cells, [0, 0, 0, 5, 0, 0, 0, 5, 1, 1, 1, 13]);
    assert_eq!((layer.name.as_str(), layer.tile_size), ("", [1.0, 1.0]));
    assert_eq!(drawn("0,-2147483648\n0,0"), "##/##");
}

#[test]
fn csv_cells_may_be_names_marks_or_blank() {
    assert_eq!(drawn("-1,door,-1\nrock,rock,0\n"), ".#./###");
    assert_eq!(drawn("rock,rock,rock\nrock,-1,rock\n"), "###/#.#");
    assert_eq!(drawn(",0,1\n1,,1\n"), "..#/#.#");
    assert_eq!(drawn("rock,sand\nsand,rock\n"), "##/##");
    assert_eq!(drawn("#,.,#\n#,#,#\n"), "#.#/###");
    assert_eq!(drawn(",,1\n,,\n1,1,1\n"), "..#/.../###");
}

#[test]
fn csv_may_have_one_row_or_one_column() {
    assert_eq!(drawn("0,5,0"), ".#.");
    assert_eq!(drawn("-1\n0\n12\n"), "./#/#");
    assert_eq!(drawn("0,\n12,\n1"), "./#/#");
}

#[test]
fn a_wide_top_row_with_a_named_tile_is_no_title() {
    let file = format!("flag{}\n0{}\n", ",-1".repeat(20_000), ",0".repeat(20_000));
    assert_eq!(layers(file)[0].size, [20_001, 2]);
}

#[test]
fn text_art_counts_only_its_wall() {
    assert_eq!(drawn(LEDGE_ART), "....../....../##..##");
    assert_eq!(drawn("██ █\n█  X"), "##.#/#...");
    assert_eq!(drawn("111\n101\n"), "###/#.#");
    assert_eq!(drawn("...\n...\n"), ".../...");
}

#[test]
fn text_art_keeps_leading_spaces_and_pads_short_rows() {
    assert_eq!(drawn("  #\n\n#\n####\n"), "..#./..../#.../####");
}

#[test]
fn a_title_above_text_art_is_skipped() {
    for title in ["Level 1\n", "# Cave, east\r\n\r\n", "\n  WORLD-2:\n", "Höhle\n"] {
        assert_eq!(drawn(format!("{title}  e#\n####\n")), "...#/####", "{title:?}");
    }
}

#[test]
fn a_top_row_of_lettered_tiles_is_no_title() {
    assert_eq!(drawn(" P k\n######"), "....../######");
    assert_eq!(drawn("abc\n###"), ".../###");
    assert_eq!(drawn("..abc\n######"), "....../######");
    assert_eq!(drawn("abc\n#abc#"), "...../#...#");
}

#[test]
fn text_art_is_not_taken_for_another_format() {
    assert_eq!(drawn("<.#\n###"), "..#/###");
    assert_eq!(drawn("[]#\n###"), "..#/###");
    assert_eq!(drawn("{.#\n###"), "..#/###");
    assert_eq!(drawn("#####\n#,1,#\n#####"), "#####/#...#/#####");
    assert_eq!(drawn("#####\n# 1 #\n#####"), "#####/#...#/#####");
    assert_eq!(drawn(" 1 2 3\n\n######"), "....../....../######");
}

#[test]
fn a_layer_makes_a_grid_even_at_the_edge_of_the_domain() {
    for x in [-(1 << 30), -1, (1 << 30) - 2] {
        let chunk = tmx_chunk([x.into(), 5], [2, 1], "0,256");
        let grid =
            layers(tmx(true, &tmx_layer([1, 1], "encoding='csv'", &chunk)))[0].to_grid().unwrap();
        assert_eq!([grid.is_solid([x, 5]), grid.is_solid([x + 1, 5])], [false, true]);
        assert_eq!(grid.tile_size(), [16.0, 8.0]);
    }
}

#[test]
fn a_pathfinding_map_is_read_without_its_header() {
    let file = "type octile\r\nheight 2\r\nwidth 12\r\nmap\r\n@@@@@@@@@@@@\r\n@.GST..W..O@\r\n";
    assert_eq!(drawn(file), "############/#...#..#..##");
    assert_refused(file.replace("GS", "G"), &["12 × 2 needs 24", "line 6"]);
    assert_refused(file.replace("height 2", "height two"), &["height", "\"two\"", "line 2"]);
}

#[test]
fn levels_that_are_typed_by_hand_or_as_code_read_as_meant() {
    for form in [
        "# # # #\n# . . #\n",
        "  # # # # \n  #     # \n",
        "X X X X\nX . . X",
        "WWWW\nW..W",
        "{1,1,1,1},\n{1,0,0,1},\n",
        "int map[2][4] = {\n  {1, 1, 1, 1}, // roof\n  {1, 0, 0, 1}\n};\n",
        "level = [[1, 1, 1, 1],\n         [1, 0, 0, 1]]",
        "[\n[1,1,1,1],\n[1,0,0,1]\n]",
        "local map = {\n1,1,1,1,\n1,0,0,1,\n}",
        "{'#','#','#','#'},\n{'#','.','.','#'},",
        "\"####\",\n\"#..#\",\n",
        "# level 1\nLEVEL = [\n    '####',  # roof\n    '#  #',\n]\n",
        "const rows = [\n  \"# # # #\",\n  \"# . . #\"];",
    ] {
        assert_eq!(drawn(form), "####/#..#", "{form:?}");
    }
    assert_eq!(drawn("WPEW\nW..W"), "#..#/#..#");
    assert_eq!(drawn("#   #\n#   #"), "#...#/#...#");
    assert_eq!(drawn("\"   \",\n\"# #\",\n\"###\""), ".../#.#/###");
    assert_refused("Cave\n{1,1,1},\n{1,0,1},", &["source code", "line 2"]);
    assert_refused("{1,1,1},\n{1,A+B,1},", &["source code", "line 1"]);
    assert_refused("{1,1,1},\n{1,0.5,1},", &["\"0.5\"", "line 2, column 4"]);
}

#[test]
fn the_first_versions_of_ldtk_list_their_auto_tiles_by_rule() {
    for tiles in [
        r#"[{"ruleId":1,"tiles":[{"coordId":3,"tileId":4,"flips":0}]}]"#,
        r#"[{"ruleId":1,"results":[{"coordId":3,"flips":0,"tiles":[{"tileId":4}]}]}]"#,
        r#"[{"ruleId":1,"results":[{"coordId":0,"tiles":[{"tileId":4,"__x":8,"__y":8}]}]}]"#,
        r#"[{"px":[8,8],"src":[0,0],"f":0,"d":[1,3,4]}]"#,
    ] {
        let file = ldtkl("AutoLayer", [2, 2], &format!("\"autoTiles\":{tiles}"));
        assert_eq!(layers(file)[0].cells, [0, 0, 0, 5], "{tiles}");
    }
}
