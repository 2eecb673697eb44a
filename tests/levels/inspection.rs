use gridsweep::internals::levels::{Files, InspectedLayer, Inspection, Role, inspect_level};

use crate::write::joined;
use crate::*;

fn inspection(file: &str, progress: &mut dyn FnMut(f64)) -> Inspection {
    let files = Files::new("", &[], &|_| unreachable!("there are no files"));
    inspect_level(file.as_bytes(), files, progress).unwrap()
}

/// The layers that have cells.
fn inspected(file: &str) -> Vec<InspectedLayer> {
    let layers = inspection(file, &mut |_| {}).layers;
    layers.into_iter().filter(|layer| !layer.has_objects()).collect()
}

fn values(layer: &InspectedLayer) -> Vec<(&str, usize, bool)> {
    let values = layer.values.iter();
    values.map(|value| (value.label.as_str(), value.count, value.role == Role::Solid)).collect()
}

#[test]
fn where_no_name_says_otherwise_the_guess_is_that_of_read_level() {
    for file in FIXTURES.map(|file| file.replace("ladder", "brick")) {
        for (found, plain) in inspected(&file).iter().zip(layers(&file)) {
            let guessed = found.layer().cells.iter().map(|code| found.role(*code) == Role::Solid);
            assert!(guessed.eq(plain.cells.iter().map(|cell| *cell != 0)));
        }
    }
}

#[test]
fn formats_are_named() {
    let names = FIXTURES.map(|file| inspection(file, &mut |_| {}).format);
    assert_eq!(names, ["Tiled TMX", "Tiled JSON", "LDtk project", "CSV", "Text art"]);
}

#[test]
fn tiled_layers_inherit_from_their_groups() {
    for file in [CAVE_TMX, CAVE_TMJ] {
        let [sky, walls] = &inspected(file)[..] else { panic!("two layers") };
        assert_eq!((sky.is_hidden(), sky.full_name()), (false, "Sky & stars".into()));
        assert_eq!((walls.is_hidden(), walls.full_name()), (true, "Cave / Höhle / Walls".into()));
        assert_eq!(values(walls), [("empty", 6, false), ("tile 2", 2, true), ("tile 3", 4, true)]);
    }
}

#[test]
fn int_grid_values_have_their_names() {
    let [moss, collisions] = &inspected(TOWER)[..] else { panic!("two layers") };
    assert!(moss.is_hidden());
    assert_eq!(inspection(TOWER, &mut |_| {}).levels[0].name, "Overworld / Tower");
    let expected =
        [("empty", 2, false), ("1 wall", 2, true), ("2", 1, true), ("3 ladder", 1, false)];
    assert_eq!(values(collisions), expected);
    assert!(collisions.guess.as_ref().unwrap().contains("by their names"));
}

#[test]
fn csv_keeps_zero_minus_one_words_and_blanks_apart() {
    let layer = &inspected("Pit\n-1,0,door\n0,,-2\n")[0];
    let expected =
        [("-1", 1, false), ("0", 2, true), ("-2", 1, true), ("door", 1, true), ("blank", 1, false)];
    assert_eq!(values(layer), expected);
    let guess = layer.guess.as_ref().unwrap();
    assert!(guess.contains("-1 as empty") && guess.contains("title \"Pit\""), "{guess}");
}

#[test]
fn text_art_lists_its_characters() {
    let expected = [("space", 2, false), ("#", 3, true), ("=", 1, false)];
    assert_eq!(values(&inspected(" =\n###")[0]), expected);
}

#[test]
fn text_art_names_the_title_that_it_skipped() {
    let guess = inspected("Level 1\n#.#\n###").remove(0).guess.unwrap();
    assert!(guess.ends_with("Skipped the title \"Level 1\"."), "{guess}");
}

#[test]
fn a_long_list_of_values_still_holds_the_empty_one() {
    let layer = &inspected(&joined((0..5000).rev(), ","))[0];
    assert_eq!(values(layer)[0], ("0", 1, false));
    assert_eq!((layer.values.len(), layer.unlisted, layer.role(1)), (4097, 903, Role::Solid));
}

#[test]
fn progress_rises_to_one() {
    let mut shares = Vec::new();
    let file = format!("{}\n", "#".repeat(1024)).repeat(1024);
    inspection(&file, &mut |share| shares.push(share));
    assert_eq!(shares, [0.25, 0.5, 0.75, 1.0]);
}
