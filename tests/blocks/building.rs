//! What is accepted as a box.

use gridsweep::terrain::Shape;
use gridsweep::{Queries, Terrain};

fn refusal<const D: usize>(min: [f64; D], max: [f64; D]) -> String {
    Terrain::builder([1; D]).tile(7, [Shape::boxed(min, max)]).build().unwrap_err().to_string()
}

#[test]
fn a_bad_box_is_refused_by_name() {
    let flat = "`tiles[7][0]` must have `max` at least 1e-6 above `min` on every axis";
    assert_eq!(refusal([0.0; 3], [1.0, 0.0, 1.0]), flat);
    assert_eq!(refusal([1.0; 3], [0.0; 3]), flat);
    assert_eq!(
        refusal([0.0; 3], [1.0, 2.1, 1.0]),
        "`tiles[7][0]` reaches more than one tile beyond its cell"
    );
    assert!(refusal([f64::NAN; 3], [1.0; 3]).contains("NaN"));
    assert_eq!(refusal([1.0; 2], [0.0; 2]), "`tiles[7][0]` has no area");
    let free = Terrain::builder([1; 3]).shapes([Shape::boxed([0.0; 3], [1.0; 3])]).build();
    assert!(free.unwrap_err().to_string().starts_with("`shapes` are only for 2D"));
}

#[test]
fn a_box_in_2d_is_its_rectangle() {
    let rectangle = Shape::polygon([[0.0, 0.5], [1.0, 0.5], [1.0, 1.0], [0.0, 1.0]]);
    assert_eq!(Shape::boxed([0.0, 0.5], [1.0, 1.0]), rectangle);
}

#[test]
fn a_changed_cell_takes_its_new_shape() {
    let slab = Shape::boxed([0.0; 3], [1.0, 0.5, 1.0]);
    let mut level = Terrain::builder([2; 3]).tile(2, [slab]).tile(3, []).build().unwrap();
    for (value, height) in [(1, 1.0), (2, 0.5), (3, -9.0), (70_000, 1.0), (0, -9.0)] {
        level.set_value([1, 0, 1], value).unwrap();
        assert_eq!(level.value_at([1, 0, 1]), value);
        assert_eq!(
            level.sweep_point([1.5, 9.0, 1.5], [1.5, -9.0, 1.5]).unwrap().position()[1],
            height
        );
    }
}
