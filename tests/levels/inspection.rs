use gridsweep::Role;
use gridsweep::internals::levels::{Choice, Files, Inspection, inspect_level};

use crate::terrain::{map, read};
use crate::write::joined;
use crate::*;

fn inspection(file: &str, progress: &mut dyn FnMut(f64)) -> Inspection {
    let files = Files::new("", &[], &|_| unreachable!("there are no files"));
    inspect_level(file.as_bytes(), files, progress).unwrap()
}

/// Those of the layer that is taken: each one's label and count, and whether it is solid.
fn values(file: &str) -> Vec<(String, usize, bool)> {
    let values = read(file).reasons.into_iter().flat_map(|layer| layer.values);
    values.map(|value| (value.label, value.count, value.role == Role::Solid)).collect()
}

#[track_caller]
fn assert_values(file: &str, expected: &[(&str, usize, bool)]) {
    let owned = expected.iter().map(|(label, count, solid)| ((*label).to_owned(), *count, *solid));
    assert_eq!(values(file), owned.collect::<Vec<_>>());
}

fn assumed(file: &str) -> String {
    read(file).reasons.remove(0).assumed.unwrap()
}

#[test]
fn formats_are_named() {
    let names = FIXTURES.map(|file| inspection(file, &mut |_| {}).format);
    assert_eq!(names, ["Tiled TMX", "Tiled JSON", "LDtk project", "CSV", "Text art"]);
}

#[test]
fn tiled_layers_inherit_from_their_groups() {
    for file in [CAVE_TMX, CAVE_TMJ] {
        let layers = inspection(file, &mut |_| {}).layers;
        let tiled = layers.iter().filter(|layer| !layer.has_objects());
        let found: Vec<_> = tiled.map(|layer| (layer.is_hidden(), &*layer.name)).collect();
        assert_eq!(found, [(false, "Sky & stars"), (true, "Cave / Höhle / Walls")]);
        assert_values(file, &[("empty", 6, false), ("tile 2", 2, true), ("tile 3", 4, true)]);
    }
}

#[test]
fn int_grid_values_have_their_names() {
    assert_eq!(read(TOWER).level.unwrap(), "Overworld / Tower");
    assert_values(
        TOWER,
        &[("empty", 2, false), ("1 wall", 2, true), ("2", 1, true), ("3 ladder", 1, false)],
    );
}

#[test]
fn csv_keeps_zero_minus_one_words_and_blanks_apart() {
    let file = "Pit\n-1,0,door\n0,,-2\n";
    assert_values(
        file,
        &[
            ("-1", 1, false),
            ("0", 2, true),
            ("-2", 1, true),
            ("door", 1, true),
            ("blank", 1, false),
        ],
    );
    assert!(assumed(file).contains("-1 as empty") && assumed(file).contains("title \"Pit\""));
}

#[test]
fn text_art_lists_its_characters() {
    assert_values(" =\n###", &[("space", 2, false), ("#", 3, true), ("=", 1, false)]);
}

#[test]
fn text_art_names_the_title_that_it_skipped() {
    assert!(assumed("Level 1\n#.#\n###").ends_with("Skipped the title \"Level 1\"."));
}

#[test]
fn a_long_list_of_values_still_holds_the_empty_one() {
    let values = values(&joined((0..5000).rev(), ","));
    assert_eq!((values.len(), &values[0]), (4098, &("0".into(), 1, false)));
    assert_eq!(values[4097], ("all others".into(), 903, true));
}

#[test]
fn the_spawn_is_the_object_that_most_surely_means_the_player() {
    let spawn_among = |objects: &[(&str, &str)]| {
        let object = |((name, class), x): (&(&str, &str), u32)| {
            format!(r#"<object name="{name}" type="{class}" x="{x}"/>"#)
        };
        let objects = joined(objects.iter().zip(0..).map(object), "");
        let found = inspection(&map(&format!("<objectgroup>{objects}</objectgroup>")), &mut |_| {});
        let verdict = found.weigh(&Choice::default()).unwrap();
        found.spawn(&verdict).map(|spawn| spawn.position[0])
    };
    assert_eq!(spawn_among(&[("Spawn Point", ""), ("Ada", "Player")]), Some(1.0));
    assert_eq!(spawn_among(&[("bat", "spawn"), ("start", "")]), Some(1.0));
    assert_eq!(spawn_among(&[("enemy spawn", ""), ("record player", "")]), None);
}

#[test]
fn progress_rises_to_one() {
    let mut shares = Vec::new();
    let file = format!("{}\n", "#".repeat(1024)).repeat(1024);
    inspection(&file, &mut |share| shares.push(share));
    assert_eq!(shares, [0.25, 0.5, 0.75, 1.0]);
}
