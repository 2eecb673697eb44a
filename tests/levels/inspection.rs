use gridsweep::internals::page::{InspectedLayer, inspect_level};

use crate::write::joined;
use crate::*;

fn inspected(file: &str) -> Vec<InspectedLayer> {
    inspect_level(file.as_bytes(), &mut |_| {}).unwrap().layers
}

fn values(layer: &InspectedLayer) -> Vec<(&str, usize, bool)> {
    layer.values.iter().map(|value| (value.label.as_str(), value.count, value.solid)).collect()
}

#[test]
fn applying_the_guess_gives_read_level() {
    for file in FIXTURES {
        let guessed =
            inspected(file).into_iter().map(|InspectedLayer { mut layer, values, .. }| {
                let is_solid = |code| values.iter().find(|value| value.code == code).unwrap().solid;
                layer.cells.iter_mut().for_each(|cell| *cell *= u32::from(is_solid(*cell)));
                layer
            });
        assert_eq!(guessed.collect::<Vec<_>>(), layers(file));
    }
}

#[test]
fn formats_are_named() {
    let names = FIXTURES.map(|file| inspect_level(file.as_bytes(), &mut |_| {}).unwrap().format);
    assert_eq!(names, ["Tiled TMX", "Tiled JSON", "LDtk project", "CSV", "Text art"]);
}

#[test]
fn tiled_layers_inherit_from_their_groups() {
    for file in [CAVE_TMX, CAVE_TMJ] {
        let [sky, walls] = &inspected(file)[..] else { panic!("two layers") };
        assert_eq!((sky.hidden, sky.group.as_deref()), (false, None));
        assert_eq!((walls.hidden, walls.group.as_deref()), (true, Some("Cave / Höhle")));
        assert_eq!(values(walls), [("empty", 6, false), ("tile 2", 2, true), ("tile 3", 4, true)]);
    }
}

#[test]
fn int_grid_values_have_their_names() {
    let [moss, collisions] = &inspected(TOWER)[..] else { panic!("two layers") };
    assert_eq!((moss.hidden, moss.world.as_deref()), (true, Some("Overworld")));
    let expected =
        [("empty", 2, false), ("1 wall", 2, true), ("2", 1, true), ("3 ladder", 1, true)];
    assert_eq!(values(collisions), expected);
    assert!(collisions.guess.as_ref().unwrap().contains("IntGrid"));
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
    assert_eq!((layer.values.len(), layer.unlisted, layer.unlisted_solid), (4097, 903, true));
}

#[test]
fn progress_rises_to_one() {
    let mut shares = Vec::new();
    let file = format!("{}\n", "#".repeat(1024)).repeat(1024);
    inspect_level(file.as_bytes(), &mut |share| shares.push(share)).unwrap();
    assert_eq!(shares, [0.25, 0.5, 0.75, 1.0]);
}
