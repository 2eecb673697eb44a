use gridsweep::LevelError;

use crate::write::*;
use crate::*;

#[test]
fn other_orientations_are_refused_by_name() {
    for name in ["isometric", "staggered", "hexagonal", "oblique"] {
        assert_refused(CAVE_TMX.replace("orthogonal", name), &[name, "line 2"]);
        assert_refused(CAVE_TMJ.replace("orthogonal", name), &[name, "line"]);
    }
}

#[test]
fn files_that_are_no_levels_are_called_what_they_are() {
    let files: [(&[u8], &str); 20] = [
        (b"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!29 &1\n", "Unity scene"),
        (b"# Blender\no Cube\nv 1.0 1.0 -1.0\nv 1 0 1\nf 1 2 1\n", "OBJ model"),
        (b"[gd_scene load_steps=2 format=3]\n[node name=\"A\"]", "Godot scene"),
        (b"pico-8 cartridge // x\nversion 41\n__map__\n0101", "PICO-8"),
        (b"VOX \x96\0\0\0", "MagicaVoxel"),
        (b"42", "ordinary text"),
        (b"", "empty"),
        (b"\xEF\xBB\xBF \r\n", "empty"),
        (b"\x89PNG\r\n\x1A\n", "PNG image"),
        (b"\xFF\xD8\xFF\xE0", "JPEG image"),
        (b"PK\x03\x04", "zip"),
        (b"##\x01\x02\x00#", "binary"),
        (b"<svg><g/></svg>", "SVG image"),
        (b"<?xml version=\"1.0\"?><tileset name=\"rocks\"/>", "tileset"),
        (br#"{"type":"tileset"}"#, "tileset"),
        (br#"{"tilewidth":16,"tilecount":4}"#, "tileset"),
        (br#"{"name":"a package"}"#, "neither Tiled nor LDtk"),
        (b"[[0,1],[1,1]]", "JSON list"),
        (b"return {\n  version = \"1.10\",\n}", "Lua"),
        (b"# Notes\nFix the jump before we ship, please.\nThen the walls.\n", "ordinary text"),
    ];
    for (file, what) in files {
        assert_refused(file, &[what]);
        assert!(matches!(read_level(file), Err(LevelError::Unsupported(_))));
    }
}

#[test]
fn a_project_with_separate_levels_names_the_file_to_open() {
    let file = r#"{"levels":[{"identifier":"Pit","layerInstances":null,"externalRelPath":"game/Pit.ldtkl"}]}"#;
    assert_refused(file, &["separate .ldtkl", "game/Pit.ldtkl", "level \"Pit\""]);
}

#[test]
fn markup_that_is_cut_off_anywhere_is_called_so() {
    for file in [CAVE_TMX, CAVE_TMJ, TOWER] {
        for length in 1..file.trim_end().len() {
            assert_refused(&file.as_bytes()[..length], &["cut off", "line"]);
        }
    }
}

#[test]
fn data_of_the_wrong_length_names_its_layer() {
    for cells in [&[1; 5][..], &[1; 7]] {
        let mentions = ["wrong length", "3 × 2 needs 6", "layer \"A\"", "line"];
        for (attributes, data) in tmx_encodings(cells) {
            assert_refused(tmx(false, &tmx_layer([3, 2], &attributes, &data)), &mentions);
        }
        for (members, data) in tmj_encodings(cells) {
            assert_refused(
                tmj(false, &tmj_layer([3, 2], &format!("{members}\"data\":{data}"))),
                &mentions,
            );
        }
        let members = format!("\"intGridCsv\":[{}]", joined(cells, ","));
        assert_refused(ldtkl("IntGrid", [3, 2], &members), &mentions);
    }
}

#[test]
fn compressed_data_is_checked_to_its_last_byte() {
    for name in ["zlib", "gzip", "zstd"] {
        let file = |bytes: &[u8]| {
            let attributes = format!("encoding=\"base64\" compression=\"{name}\"");
            tmx(false, &tmx_layer([2, 1], &attributes, &base64(bytes)))
        };
        let mut bytes = packed(&[1, 2], name);
        assert_refused(file(&bytes[..bytes.len() - 1]), &[name, "cut off"]);
        *bytes.last_mut().unwrap() ^= 1;
        assert_refused(file(&bytes), &[name, "damaged"]);
    }
}

#[test]
fn bad_values_are_quoted_with_their_place() {
    assert_refused(
        CAVE_TMX.replace("3,3,3", "3,x,3"),
        &["\"x\"", "layer \"Walls\", line 23, column 3"],
    );
    assert_refused(CAVE_TMX.replace("3,3,3", "3,-1,3"), &["\"-1\"", "line 23"]);
    assert_refused(CAVE_TMX.replace("\"csv\"", "\"hex\""), &["encoding \"hex\"", "line 5"]);
    assert_refused(CAVE_TMX.replace("</layer>", "</group>"), &["XML is damaged", "line 10"]);
    assert_refused(CAVE_TMX.replace("\"0.5\"", "\"NaN\""), &["offsetx", "\"NaN\"", "line 15"]);
    assert_refused(CAVE_TMJ.replace("false,", "false"), &["JSON is damaged", "line 4"]);
    assert_refused(
        TOWER.replace("\"__cWid\": 2,", ""),
        &["__cWid", "missing", "level \"Tower\", layer \"Moss\""],
    );
    assert_refused(ldtkl("IntGrid", [2, 1], r#""intGrid":[{"coordId":2,"v":0}]"#), &["coordId"]);
    assert_refused("0,1\n1,0.5\n", &["\"0.5\"", "line 2, column 3"]);
}

#[test]
fn csv_rows_of_another_length_are_named() {
    assert_refused("0,1,1\n1,1\n0,0,1\n", &["2 cells", "have 3", "line 2"]);
    assert_refused("0,1,1,1\n1,1,1\n0,0,1\n", &["4 cells", "line 1"]);
    assert_refused("0,1,1\r\n1,1,1\r\n0,0,", &["cut off", "line 3"]);
}

#[test]
fn layers_that_no_grid_could_hold_are_refused() {
    for size in ["0", "-16", "1e7", "1e-7"] {
        assert_refused(CAVE_TMX.replace("\"16\"", &format!("\"{size}\"")), &["tilewidth", size]);
    }
    let at = |x| tmx(true, &tmx_layer([1, 1], "encoding=\"csv\"", &tmx_chunk([x, 0], [1, 1], "1")));
    assert_eq!(layers(at((1 << 30) - 1))[0].first_cell, [(1 << 30) - 1, 0]);
    assert_refused(at(1 << 30), &["2^30"]);
    assert_refused(at(-(1 << 30) - 1), &["2^30"]);
}

#[test]
fn garbled_numbers_are_not_taken_for_tile_names() {
    for cell in ["(1)", "1-", "１", "1.234.567", "1 234", "#N/A", "#REF!"] {
        assert_refused(format!("0,0,1\n0,{cell},1\n"), &[cell, "line 2, column 3"]);
    }
    assert_refused("(1),(1),(1)\n(1),(1),4\n", &["(1)", "line 1"]);
}

#[test]
fn damaged_json_is_not_taken_for_text_art() {
    assert_refused(format!("// level 1\n{CAVE_TMJ}"), &["JSON is damaged", "line 1"]);
}

#[test]
fn a_layer_of_an_unknown_type_is_not_dropped_in_silence() {
    assert_refused(
        TOWER.replace("\"IntGrid\"", "\"intgrid\""),
        &["\"intgrid\"", "layer \"Collisions\""],
    );
    assert_eq!(layers(CAVE_TMJ.replace("\"group\"", "\"Group\"")), layers(CAVE_TMJ));
}
