//! Other crates' vectors go in and come out.

use std::fmt::Debug;
use std::rc::Rc;

use gridsweep::{Body, Face, Grid, Intersection, MoveOptions, Queries};
use gridsweep::{cells_along, intersect_segments, to_array, to_vector};

/// Runs every query with one type of vector. It is a macro so that the types are inferred as they
/// are in a game, with no bounds to help.
macro_rules! takes {
    ($name:ident: $vector:ty, $dimension:literal) => {
        #[test]
        fn $name() -> Result<(), gridsweep::Error> {
            let at = |x: f64| -> $vector {
                to_vector::<_, _, $dimension>(std::array::from_fn(|axis| [x, 0.5, 0.5][axis]))
            };
            let wall = |cell: [i32; $dimension]| cell[0] >= 3;
            let body = Body::boxed(at(0.0), to_vector::<$vector, _, $dimension>([1.0; $dimension]));
            let same = |found: $vector, x| equal(found, at(x));

            same(to_vector(wall.sweep_point(at(0.5), at(9.0))?.position()), 3.0);
            same(to_vector(wall.trace_point(at(0.5), at(9.0))?.result.position()), 3.0);
            same(to_vector(wall.sweep_body(body, at(0.5), at(9.0))?.position()), 2.0);
            same(
                to_vector(wall.move_body(body, at(0.5), at(9.0), MoveOptions::default())?.position),
                2.0,
            );
            same(wall.push_out(body, at(2.25), 0.5f32)?.map(to_vector).unwrap(), 2.0);
            let mut sweeps = Vec::new();
            wall.sweep_points(&[at(0.5)], &[at(9.0)], &mut sweeps)?;
            same(to_vector(sweeps[0].position()), 3.0);
            assert!(!wall.overlaps(body, at(2.25))?.is_empty());
            assert!(wall.cast_ray(at(0.5), at(1.0), 9.0)?.distance < 4.0);
            assert_eq!(cells_along(at(0.5), at(3.5), [1.0; $dimension])?.count(), 4);
            Ok(())
        }
    };
}

#[track_caller]
fn equal<V: PartialEq + Debug>(found: V, wanted: V) {
    assert_eq!(found, wanted);
}

takes!(glam_vec2: glam::Vec2, 2);
takes!(glam_vec3: glam::Vec3, 3);
takes!(glam_vec3a: glam::Vec3A, 3);
takes!(glam_dvec2: glam::DVec2, 2);
takes!(glam_dvec3: glam::DVec3, 3);
takes!(nalgebra_vector2_f32: nalgebra::Vector2<f32>, 2);
takes!(nalgebra_vector3_f64: nalgebra::Vector3<f64>, 3);
takes!(nalgebra_point2_f64: nalgebra::Point2<f64>, 2);
takes!(nalgebra_point3_f32: nalgebra::Point3<f32>, 3);
takes!(mint_vector2_f32: mint::Vector2<f32>, 2);
takes!(mint_point3_f64: mint::Point3<f64>, 3);
takes!(array_f32: [f32; 2], 2);

#[test]
fn segments_and_normals() {
    let [a0, a1, b0, b1] =
        [(0.0, 0.0), (4.0, 4.0), (0.0, 2.0), (2.0, 0.0)].map(glam::Vec2::from).map(to_array);
    let Ok(Intersection::Point { point, .. }) = intersect_segments(a0, a1, b0, b1) else {
        panic!()
    };
    equal(to_vector(point), glam::Vec2::ONE);
    equal(to_vector(Face::PosZ.normal()), glam::Vec3::Z);
}

#[test]
fn literals_are_read_as_f64_and_a_grid_may_be_behind_a_pointer() {
    let grid = Rc::new(Grid::builder([1, 1]).build().unwrap());
    assert_eq!(grid.sweep_point([0.0, 0.0], [0.1, 0.7]).unwrap().position(), [0.1f64, 0.7]);
}
