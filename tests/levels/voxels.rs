//! MagicaVoxel files.

use gridsweep::internals::levels::read_voxels;

fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn chunk(id: &str, content: &[u8], children: &[u8]) -> Vec<u8> {
    [id.as_bytes(), &words(&[content.len() as u32, children.len() as u32]), content, children]
        .concat()
}

fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    [&b"VOX "[..], &words(&[150]), &chunk("MAIN", &[], &chunks.concat())].concat()
}

/// An L: three voxels along x, and one on top of the first.
fn model() -> Vec<u8> {
    let voxels = [words(&[4]), vec![0, 0, 0, 1, 1, 0, 0, 1, 2, 0, 0, 1, 0, 0, 1, 1]].concat();
    [chunk("SIZE", &words(&[3, 1, 2]), &[]), chunk("XYZI", &voxels, &[])].concat()
}

fn dictionary(entries: &[(&str, &str)]) -> Vec<u8> {
    let text = |text: &str| [words(&[text.len() as u32]), text.into()].concat();
    let pairs = entries.iter().flat_map(|(key, value)| [text(key), text(value)].concat());
    words(&[entries.len() as u32]).into_iter().chain(pairs).collect()
}

fn transform(id: u32, child: u32, own: &[(&str, &str)], frame: &[(&str, &str)]) -> Vec<u8> {
    let content =
        [words(&[id]), dictionary(own), words(&[child, u32::MAX, 0, 1]), dictionary(frame)];
    chunk("nTRN", &content.concat(), &[])
}

/// The model twice: as it is, and with the second transform's attributes and frame.
fn scene(own: &[(&str, &str)], frame: &[(&str, &str)]) -> Vec<u8> {
    let group = chunk("nGRP", &words(&[1, 0, 2, 2, 3]), &[]);
    let shape = chunk("nSHP", &words(&[4, 0, 1, 0, 0]), &[]);
    file(&[
        model(),
        transform(0, 1, &[], &[]),
        group,
        transform(2, 4, &[], &[]),
        transform(3, 4, own, frame),
        shape,
    ])
}

/// Rows along x, from the bottom up and then from the back to the front.
fn drawn(bytes: &[u8]) -> String {
    let voxels = read_voxels(bytes).unwrap();
    let row = |row: &[u8]| row.iter().map(|cell| if *cell == 0 { '.' } else { '#' }).collect();
    voxels.cells.chunks(voxels.size[0]).map(row).collect::<Vec<String>>().join("/")
}

#[test]
fn a_model_is_stood_up_so_that_y_is_up() {
    assert_eq!(read_voxels(&file(&[model()])).unwrap().size, [3, 2, 1]);
    assert_eq!(drawn(&file(&[model()])), "###/#..");
}

#[test]
fn a_scene_moves_turns_and_hides_its_models() {
    assert_eq!(drawn(&scene(&[], &[("_t", "4 0 0")])), "###.###/#...#..");
    // Further along MagicaVoxel's y is further back.
    assert_eq!(drawn(&scene(&[], &[("_t", "1 1 0")])), ".###/.#../###./#...");
    let mirrored_in_x = ("_r", "20");
    assert_eq!(drawn(&scene(&[], &[("_t", "5 0 0"), mirrored_in_x])), "###.###/#.....#");
    assert_eq!(drawn(&scene(&[("_hidden", "1")], &[("_t", "4 0 0")])), "###/#..");
}

#[test]
fn damaged_and_oversized_files_are_refused_with_the_cause() {
    let whole = scene(&[], &[]);
    let refusal = |bytes: &[u8]| read_voxels(bytes).unwrap_err().to_string();
    for length in 0..whole.len() {
        assert!(refusal(&whole[..length]).contains("cut off"), "{length}");
    }
    for (bytes, cause) in [
        (file(&[]), "no visible voxels"),
        (scene(&[], &[("_r", "0")]), "rotation"),
        (scene(&[], &[("_t", "5000 5000 5000")]), "2^26"),
        (file(&[model(), transform(0, 0, &[], &[])]), "nested"),
        (file(&[model(), transform(0, 7, &[], &[])]), "node is missing"),
        (file(&[chunk("MAIN", &[], &model())]), "holds other chunks"),
        (file(&[model(), chunk("XYZI", &words(&[9]), &[])]), "cannot be read"),
    ] {
        assert!(refusal(&bytes).contains(cause), "{cause}");
    }
}
