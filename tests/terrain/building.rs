//! What a terrain accepts and refuses, and changing its cells.

use gridsweep::terrain::{Shape, ShapeFault, TerrainError};
use gridsweep::{Error, Face, MoveOptions, Outside, Queries, Terrain};

use crate::for_cases;
use crate::levels::{DOT, Level, drawn, line, polygon};

#[test]
fn a_polygon_may_repeat_vertices_and_touch_itself() {
    for numbers in [
        &[0., 0., 0., 0., 4., 0., 4., 4., 4., 4., 0., 0.][..],
        // Two triangles that meet at a point, a square with a cut to its hole, and one with a spike.
        &[0., 0., 2., 2., 4., 0., 4., 4., 2., 2., 0., 4.],
        &[0., 0., 4., 0., 4., 4., 0., 4., 0., 0., 1., 1., 1., 3., 3., 3., 3., 1., 1., 1.],
        &[-2., -2., 0., 0., 4., 0., 4., 4., 0., 4., 0., 0.],
    ] {
        assert_eq!(polygon(numbers).check(), Ok(()), "{numbers:?}");
    }
}

#[test]
fn a_bad_shape_is_refused_with_its_fault() {
    for (shape, fault) in [
        (polygon(&[0., 0., 4., 4., 4., 0., 0., 4.]), ShapeFault::CrossesItself),
        (polygon(&[0., 0., 2., 2., 4., 4., 4., 0., 2., 2., 0., 4.]), ShapeFault::CrossesItself),
        (polygon(&[0., 0., 4., 4., 4., 0., 2., 2., 0., 4.]), ShapeFault::CrossesItself),
        (polygon(&[0., 0., 4., 0., 0., 4., 0., 0., 4., 0., 0., 4.]), ShapeFault::CrossesItself),
        (polygon(&[0., 0., 1., 1., 3., 3.]), ShapeFault::NoArea),
        (polygon(&[0., 0., 1., 0., 1., 1., 1., 0.]), ShapeFault::NoArea),
        (polygon(&[]), ShapeFault::NoArea),
        (line(&[1., 1., 1., 1.]), ShapeFault::NoLength),
        (line(&[0., 0., f64::NAN, 1.]), ShapeFault::Coordinate),
        (line(&[0., 0., 1., 1.]).one_way(Face::PosZ), ShapeFault::OneWayAxis),
        (Shape::line(vec![[0.0; 2]; (1 << 20) + 1]), ShapeFault::TooManyVertices),
    ] {
        assert_eq!(shape.check(), Err(fault));
    }
    assert_eq!(line(&[-16., 0., 17., 1.]).check_in_tile(), Ok(()));
    assert_eq!(line(&[0., 0., 17.1, 1.]).check_in_tile(), Err(ShapeFault::ReachesTooFar));
}

#[test]
fn a_long_coast_is_accepted_and_a_tangle_is_refused() {
    let coast = (0..20_000).map(|x| [f64::from(x), f64::from(x * x % 7)]);
    assert_eq!(Shape::polygon(coast.chain([[20_000.0, 99.0], [0.0, 99.0]])).check(), Ok(()));
    let teeth = (0..20_000).map(|k| [f64::from(k + k % 2 * 100_000), f64::from(k % 2 * 100_000)]);
    assert_eq!(
        Shape::polygon(teeth.chain([[20_000.0, -1.0]])).check(),
        Err(ShapeFault::TooTangled)
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let (good, flat) = (line(&[0., 0., 1., 1.]), polygon(&[0., 0., 1., 1.]));
    let message = |built: Result<Terrain, TerrainError>| built.unwrap_err().to_string();
    let tiles = || Terrain::builder([2, 2]);
    assert_eq!(
        message(tiles().tile(7, [good.clone(), flat.clone()]).build()),
        "`tiles[7][1]` has no area"
    );
    assert_eq!(message(tiles().shapes([flat]).build()), "`shapes[0]` has no area");
    assert_eq!(tiles().tile(0, [good]).build().unwrap_err(), TerrainError::ShapesForZero);
    assert_eq!(tiles().cells([1; 5]).build().unwrap_err(), Error::CellCount(4).into());
    assert_eq!(
        Terrain::builder([1 << 20; 2]).cells([1]).build().unwrap_err(),
        Error::TooManyCells.into()
    );
    assert_eq!(
        Terrain::without_tiles().outside(Outside::Solid).build().unwrap_err(),
        TerrainError::NoSize
    );

    let refusal = |options| drawn(&["/"]).move_body(DOT, [0.0; 2], [0.0; 2], options).unwrap_err();
    assert_eq!(refusal(MoveOptions::default().max_slope(f64::NAN)), Error::MaxSlope);
    assert_eq!(refusal(MoveOptions::default().snap(-1.0)), Error::Negative("snap"));
}

#[test]
fn cells_keep_values_of_any_size() {
    let mut terrain =
        Terrain::builder([3, 1]).first_cell([-1, 0]).cells([7, 0, 255]).build().unwrap();
    for value in [256, 65_536, u32::MAX, 0] {
        terrain.set_value([0, 0], value).unwrap();
        assert_eq!([-2, -1, 0, 1].map(|x| terrain.value_at([x, 0])), [0, 7, value, 255]);
    }
    assert_eq!(terrain.set_value([2, 0], 1), Err(Error::CellOutsideGrid));
}

#[test]
fn a_changed_terrain_answers_as_a_new_one() {
    for_cases(200, |dice| {
        let [before, after] = [(); 2].map(|()| {
            let marks = dice.pick(&["#", "#/O-k"]);
            Level::random(dice, 10, marks, [1.0; 2], [-3, 0])
        });
        let (mut changed, new) = (before.build(), after.build());
        for cell in (0..100).map(|index| [index % 10 - 3, index / 10]) {
            changed.set_value(cell, new.value_at(cell)).unwrap();
        }
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| after.somewhere(dice, 0.5));
            assert_eq!(changed.sweep_point(from, to), new.sweep_point(from, to));
        }
    });
}
