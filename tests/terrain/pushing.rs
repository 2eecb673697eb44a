//! `overlaps` and `push_out` among shapes.

use gridsweep::{Body, Filter, Queries};

use crate::levels::{DOT, Level, drawn, line, of_shapes, polygon, sized};
use crate::{Point, assert_near, for_cases, oracle};

fn named(solids: Vec<gridsweep::Overlap<2>>) -> Vec<([i32; 2], u32, Option<u32>)> {
    solids.into_iter().map(|solid| (solid.cell, solid.value, solid.shape)).collect()
}

#[test]
fn a_push_ends_at_a_safe_position_and_no_sampled_one_is_nearer() {
    for_cases(300, |dice| {
        let tile = dice.pick(&[1.0, 0.1, 30.0]);
        let mut level = Level::random(dice, 5, "#/L7JMzkO", [tile; 2], [-2, 40]);
        level.add_walls(dice, 2);
        let terrain = level.build();
        let (body, step) =
            (dice.pick(&[DOT, sized(0.45 * tile, 0.7 * tile)]), dice.pick(&[0.0, 0.25]));
        let is_free = |at: Point| terrain.overlaps(body, at).unwrap().is_empty();
        let Some(start) = (0..20).map(|_| level.somewhere(dice, step)).find(|&at| !is_free(at))
        else {
            return;
        };

        let free = terrain.push_out(body, start, 1e9).unwrap().unwrap();
        let (distance, about) = (
            (free[0] - start[0]).hypot(free[1] - start[1]),
            format!("{level:?} {body:?} {start:?} {free:?}"),
        );
        assert!(oracle::is_safe(&level.solids(1), body, free), "{about}");
        assert_eq!(terrain.push_out(body, free, 0.0), Ok(Some(free)));
        if distance > 1e-9 {
            assert_eq!(terrain.push_out(body, start, 0.999 * distance), Ok(None), "{about}");
            for _ in 0..200 {
                let (radius, (y, x)) = (
                    distance * (0.999 - dice.fraction().powi(3)),
                    (7.0 * dice.fraction()).sin_cos(),
                );
                assert!(!is_free([start[0] + x * radius, start[1] + y * radius]), "{about}");
            }
        }
    });
}

#[test]
fn a_body_leaves_a_slope_along_its_normal() {
    let free = drawn(&["/"]).push_out(DOT, [0.6, 0.6], 1.0);
    assert_near(free.unwrap().unwrap(), [0.5, 0.5], 1e-15);
}

#[test]
fn overlaps_names_what_a_body_is_in_and_not_what_it_touches() {
    let (pool, body) = (drawn(&["-.", "~/", "##"]), sized(1.5, 2.0));
    let found = |at: Point, mask| {
        named(pool.filtered(Filter::default().mask(mask)).overlaps(body, at).unwrap())
    };
    let tile = |cell, mark: char| (cell, u32::from(mark), None);
    assert_eq!(found([0.0, -0.5], 1), []);
    assert_eq!(found([0.0, -0.5], 2), [tile([0, 1], '~')]);
    assert_eq!(found([0.0, 0.25], 1), [tile([1, 1], '/'), tile([0, 2], '#'), tile([1, 2], '#')]);

    let nested = of_shapes([
        polygon(&[-9., -9., 9., -9., 0., 19.]),
        polygon(&[0.5, 0.5, 0.6, 0.5, 0.5, 0.6]),
    ]);
    assert_eq!(
        named(nested.overlaps(body, [0.0, 0.0]).unwrap()),
        [([0; 2], 0, Some(0)), ([0; 2], 0, Some(1))]
    );
}

#[test]
fn a_box_that_just_fits_a_slanted_channel_is_pushed_along_it() {
    let terrain = of_shapes([
        polygon(&[96., 64., 112., 80., 112., 64.]),
        polygon(&[136., 120., 96., 112., 24., 8.]),
        line(&[108.00939748436213, 64., 96.48854204741927, 90.81396675928596]),
    ]);
    let (body, at) =
        (Body::Box { min: [-4.0; 2], max: [4.0; 2] }, [97.99592590332031, 73.99592590332031]);
    let free = terrain.push_out(body, at, 0.016).unwrap().expect("a free position");
    assert!(free[0] - free[1] == 24.0 && free[0] < at[0] && at[0] - free[0] < 1e-5, "{free:?}");
}

#[test]
fn a_point_is_pushed_back_into_a_crack_one_float_wide() {
    let in_tiles =
        |numbers: &[f64]| polygon(&numbers.iter().map(|x| x * (100.0 / 3.0)).collect::<Vec<_>>());
    let terrain = of_shapes([
        in_tiles(&[4., 3., 5., 2., 5., 3.]),
        in_tiles(&[4.5, -0.25, 5.5, 1.5, 4.5, 2.5, 3.75, 1.5]),
    ]);
    let at = [159.10592651367188, 74.22740936279297];
    let free = terrain.push_out(DOT, at, 0.03).unwrap().expect("a free position");
    assert_near(free, at, 1e-5);
    assert!(free != at && terrain.overlaps(DOT, free).unwrap().is_empty());
}

#[test]
fn a_box_gets_out_of_a_polygon_of_ten_thousand_sides() {
    let vertex = |k: i32| {
        <[f64; 2]>::from((f64::from(k) * std::f64::consts::TAU / 1e4).sin_cos()).map(|x| x * 100.0)
    };
    let disc = of_shapes([gridsweep::terrain::Shape::polygon((0..10_000).map(vertex))]);
    // The search is refused after a fixed amount of work, so an answer also shows that it is quick.
    for half in [0.5, 30.0, 200.0] {
        let body = gridsweep::Body::Box { min: [-half; 2], max: [half; 2] };
        let [x, y] = disc.push_out(body, [0.0; 2], 1e3).unwrap().unwrap();
        assert!((x.hypot(y) - 100.0 - half).abs() < 1e-3, "{x} {y}");
    }
}
