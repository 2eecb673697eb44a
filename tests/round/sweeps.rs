//! Sweeps and overlaps, held to the oracle.

use std::array::from_fn;
use std::cell::Cell;
use std::fmt::Debug;

use gridsweep::terrain::Shape;
use gridsweep::{
    Body, Error, Filter, Grid, GridView, MoveOptions, Outside, Queries, Sweep, Terrain,
};

use crate::levels::{Level, drawn, line, of_shapes, platform};
use crate::oracle::{Solid, is_clear, meets};
use crate::random::Dice;
use crate::scenes::{Cells, drawn_grid, round_body};
use crate::{assert_near, distance, for_cases};

/// Holds a sweep to the oracle, and returns it.
#[track_caller]
pub fn judged<const D: usize>(
    world: &impl Queries<D>,
    solids: &[Solid<D>],
    body: Body<D>,
    path: [[f64; D]; 2],
    scene: &dyn Debug,
) -> Sweep<D> {
    let sweep = world.sweep_body(body, path[0], path[1]).unwrap();
    let is_right = match sweep {
        Sweep::Inside { .. } => !is_clear(solids, body, path[0]),
        Sweep::Hit { t, position, normal, .. } => {
            let is_first = (t <= 1e-7 || !meets(solids, body, path, t - 1e-7))
                && meets(solids, body, path, t + 1e-7);
            let largest = path.as_flattened().iter().fold(0.0, |largest, x| x.abs().max(largest));
            let contact = from_fn(|axis| path[0][axis] + t * (path[1][axis] - path[0][axis]));
            is_first
                && is_clear(solids, body, path[0])
                && is_clear(solids, body, position)
                && distance(position, contact)
                    <= 1e-6 * distance(path[0], path[1]) + 1e-10 * largest
                && (distance(normal, [0.0; D]) - 1.0).abs() < 1e-12
        }
        _ => sweep.position() == path[1] && !meets(solids, body, path, 1.0),
    };
    assert!(is_right, "{sweep:?} for {body:?} on {path:?} in {scene:?}");
    sweep
}

/// Moves some coordinates by a float or two.
fn blurred<const D: usize>(dice: &mut Dice, point: [f64; D]) -> [f64; D] {
    point.map(|x| x * (1.0 + dice.pick(&[0.0, 0.0, 0.0, -1.0, 1.0]) * f64::EPSILON))
}

/// Sweeps on from where each sweep ended, so that most start in contact.
fn judge_chain<const D: usize>(
    dice: &mut Dice,
    somewhere: impl Fn(&mut Dice, f64) -> [f64; D],
    judge: impl Fn([[f64; D]; 2]) -> Sweep<D>,
) {
    let step = dice.pick(&[0.0, 0.125, 0.125, 0.5]);
    let mut from = somewhere(dice, step);
    for _ in 0..4 {
        let (far, share) = (somewhere(dice, step), dice.pick(&[1.0, 1.0, 1.0, 1e-9, 1e-15]));
        let is_kept = from.map(|_| dice.below(4) == 0);
        let to = from_fn(|axis| {
            if is_kept[axis] {
                from[axis]
            } else if share == 1.0 {
                far[axis]
            } else {
                from[axis] + share * (far[axis] - from[axis])
            }
        });
        let to = blurred(dice, to);
        from = match judge([from, to]) {
            Sweep::Inside { .. } => blurred(dice, far),
            sweep => sweep.position(),
        };
    }
}

fn among_cells<const D: usize>(dice: &mut Dice) {
    let (tile, first) =
        (dice.pick(&[1.0, 16.0, 0.1, 1e-6, 1e6]), dice.pick(&[0, -2, 1_000_000_000]));
    let cells = Cells::<D>::random(dice, 10 - 2 * D, tile, first);
    let (grid, solids, body) = (cells.grid(Outside::Empty), cells.solids(), round_body(dice, tile));
    let view = (|cell| grid.is_solid(cell)).with_tile_size([tile; D]);
    judge_chain(
        dice,
        |dice, step| cells.somewhere(dice, step),
        |path| {
            let sweep = judged(&grid, &solids, body, path, &cells);
            assert_eq!(view.sweep_body(body, path[0], path[1]), Ok(sweep));
            let is_in =
                |(_, solid): &(_, &Solid<D>)| !is_clear(std::slice::from_ref(solid), body, path[1]);
            let wanted: Vec<_> = cells
                .solid
                .iter()
                .copied()
                .zip(&solids)
                .filter(is_in)
                .map(|(cell, _)| cell)
                .collect();
            let found: Vec<_> =
                grid.overlaps(body, path[1]).unwrap().iter().map(|solid| solid.cell).collect();
            assert_eq!(found, wanted, "{body:?} at {:?} in {cells:?}", path[1]);
            sweep
        },
    );
}

#[test]
fn among_tiles() {
    for_cases(400, among_cells::<2>);
}

#[test]
fn among_voxels() {
    for_cases(250, among_cells::<3>);
}

#[test]
fn among_shapes() {
    for_cases(150, |dice| {
        let (tile, first) =
            (dice.pick(&[1.0, 30.0, 0.1]), dice.pick(&[[0, 0], [-3, -2], [1_000_000, -40]]));
        let mut level = Level::random(dice, 4, "#/L7J=bMzkO~", [tile; 2], first);
        level.add_walls(dice, 1);
        let solids: Vec<_> = level.solids(1).into_iter().map(Solid::Outline).collect();
        let (terrain, body) = (level.build(), round_body(dice, tile));
        judge_chain(
            dice,
            |dice, step| level.somewhere(dice, step),
            |path| judged(&terrain, &solids, body, path, &level),
        );
    });
}

#[test]
fn a_tangent_is_told_from_a_hit_at_any_scale() {
    // The path and the edge both have the direction (4, 3), and are 5 apart.
    for scale in [2f64.powi(-300), 1.0, 2f64.powi(300)] {
        let at = |x: f64, y: f64| [x * scale, y * scale];
        let corner = Shape::line([at(0.0, 0.0), at(3.0, -9.0)]);
        for shape in [
            corner,
            Shape::line([at(-4.0, -3.0), at(8.0, 6.0)]),
            Shape::line([at(-4e6, -3e6), at(8e6, 6e6)]),
        ] {
            let (terrain, solids) = (of_shapes([shape.clone()]), [Solid::Outline(shape)]);
            let hits = |radius: f64, y: f64| {
                let path = [at(-15.0, -5.0), at(13.0, y)];
                !matches!(
                    judged(&terrain, &solids, Body::ball(radius * scale), path, &solids),
                    Sweep::Clear { .. }
                )
            };
            assert_eq!(
                [hits(5.0, 16.0), hits(5f64.next_up(), 16.0), hits(5.0, 16f64.next_down())],
                [false, true, true]
            );
        }
    }
}

#[test]
fn a_tiny_ball_never_passes_a_line() {
    for_cases(100, |dice| {
        let corners = [[0.1, 0.2], [7.3, 1.1], [2.9, 6.7]];
        let fence = of_shapes([Shape::line([corners[0], corners[1], corners[2], corners[0]])]);
        let (room, ball) = (
            of_shapes([Shape::polygon(corners)]),
            Body::ball(dice.pick(&[1e-100, 1e-17, 1e-15, 1e-12])),
        );
        let mut position = [3.0, 3.0];
        for _ in 0..10 {
            let to = position.map(|x| x + 20.0 * dice.fraction() - 10.0);
            let options = MoveOptions::default().bounce(dice.pick(&[0.0, 1.0]));
            position = fence.move_body(ball, position, to, options).unwrap().position;
            assert!(
                matches!(room.sweep_point(position, position), Ok(Sweep::Inside { .. })),
                "{ball:?} {position:?}"
            );
        }
    });
}

#[test]
fn no_seam_deflects_a_ball() {
    let (floor, slope) = (drawn_grid(&["....", "####"]), drawn(&["../", "./#", "/##"]));
    let normal_of = |sweep| match sweep {
        Ok(Sweep::Hit { normal, .. }) => normal,
        other => panic!("{other:?}"),
    };
    for exponent in 0..60 {
        for off in [0.5f64.powi(exponent), -0.5f64.powi(exponent)] {
            let (ball, x) = (Body::ball(0.3), 2.0 + off);
            assert_eq!(normal_of(floor.sweep_body(ball, [x, -1.0], [x, 3.0])), [0.0, -1.0]);
            let skim = [[0.1, 0.7 - off.abs() / 8.0 - 1e-16], [3.9, 0.7 + off.abs() / 8.0 + 2e-16]];
            assert_eq!(normal_of(floor.sweep_body(ball, skim[0], skim[1])), [0.0, -1.0]);
            let lean = -std::f64::consts::FRAC_1_SQRT_2;
            assert_near(
                normal_of(slope.sweep_body(ball, [1.0 + off, 0.0], [3.0 + off, 2.0])),
                [lean; 2],
            );
        }
    }
}

#[test]
fn a_contact_names_its_solid_and_points_away_from_it() {
    let terrain = Terrain::builder([2, 1])
        .cells([0u32, 7])
        .shapes([line(&[-3., 0., -9., 0.])])
        .build()
        .unwrap();
    let named = |from, to| match terrain.sweep_body(Body::ball(0.5), from, to) {
        Ok(Sweep::Hit { normal, cell, value, shape, edge, .. }) => {
            (normal, (cell, value, shape, edge.unwrap()))
        }
        other => panic!("{other:?}"),
    };
    let (normal, solid) = named([0.0, -0.4], [3.0, -0.4]);
    assert_near(normal, [-0.6, -0.8]);
    assert_eq!(solid, ([1, 0], 7, None, [[2.0, 0.0], [1.0, 0.0]]));
    let (normal, solid) = named([0.0, 0.3], [-5.0, 0.3]);
    assert_near(normal, [0.8, 0.6]);
    assert_eq!(solid, ([0, 0], 0, Some(0), [[-9.0, 0.0], [-3.0, 0.0]]));
}

#[test]
fn filters_and_the_outside_apply() {
    let is_clear = |sweep| matches!(sweep, Ok(Sweep::Clear { .. }));
    let (level, ball) = (drawn(&[".", "~", ".", "-", ".", "#"]), Body::ball(0.25));
    let depth = |filter| {
        level.filtered(filter).sweep_body(ball, [0.5, 0.0], [0.5, 9.0]).unwrap().position()[1]
    };
    let all = Filter::default();
    assert_eq!([all, all.mask(3), all.drop(true), all.mask(4)].map(depth), [2.75, 0.75, 4.75, 9.0]);
    assert!(is_clear(
        drawn_grid(&["#"]).filtered(all.mask(2)).sweep_body(ball, [0.5; 2], [9.0; 2])
    ));

    let room = Terrain::builder([2, 2])
        .outside(Outside::Solid)
        .shapes([platform(&[0., 1., 2., 1.])])
        .build()
        .unwrap();
    assert_eq!(room.sweep_body(ball, [1.0, 1.5], [1.0, -1e9]).unwrap().position(), [1.0, 0.25]);
    assert_eq!(room.overlaps(ball, [1.0, 1.0]).unwrap().len(), 0);
    assert_eq!(room.overlaps(ball, [-5.0, 9.0]).unwrap().len(), 4);
}

#[test]
fn a_long_sweep_costs_by_what_is_near_its_path() {
    let asked = Cell::new(0);
    let wall = |[x, _, _]: [i32; 3]| {
        asked.set(asked.get() + 1);
        x >= 1000
    };
    let sweep = wall.sweep_body(Body::ball(0.4), [0.0; 3], [2e6, 1.9e6, -1.8e6]).unwrap();
    assert_near(sweep.position(), [999.6, 949.62, -899.64]);
    assert!(asked.get() < 12 * 1000, "{} cells", asked.get());

    // A grid's bitmaps skip all of this. Cell by cell, it would be refused.
    let mut grid = Grid::builder([4096; 2]).build().unwrap();
    grid.set_solid([4000, 4000], true).unwrap();
    let sweep = grid.sweep_body(Body::ball(2.0), [-1e9; 2], [1e9; 2]).unwrap();
    assert!(distance(sweep.position(), [4000.0 - 2f64.sqrt(); 2]) < 1e-4, "{sweep:?}");
}

#[test]
fn bad_bodies_are_refused() {
    let grid = drawn_grid(&["."]);
    let refusal = |body| grid.sweep_body(body, [0.0; 2], [1.0; 2]).err();
    assert_eq!(refusal(Body::ball(0.0)), Some(Error::NotPositive("body.ball.radius")));
    assert_eq!(refusal(Body::ball(1e-200)), Some(Error::NotPositive("body.ball.radius")));
    assert_eq!(refusal(Body::ball(f64::NAN)), Some(Error::NotFinite("body.ball.radius")));
    assert_eq!(refusal(Body::ball(2e9)), Some(Error::TooFar("body.ball.radius")));
    assert_eq!(refusal(Body::capsule([0.0; 2], [1.0; 2], 1.0)), Some(Error::SlantedCapsule));
    assert_eq!(
        refusal(Body::capsule([0.0; 2], [0.0, 1e9], 1e8)),
        Some(Error::TooFar("body.capsule.b"))
    );
    assert_eq!(refusal(Body::capsule([0.0; 2], [0.0; 2], 1.0)), None);
    let nothing = |_: [i32; 2]| false;
    assert_eq!(nothing.overlaps(Body::ball(1e8), [0.0; 2]), Err(Error::TooManyCellsAsked));
}

#[test]
fn the_normal_is_a_unit_vector_just_past_the_end_of_an_edge() {
    let voxel = |cell: [i32; 3]| cell == [0, 1_000_000_000, 0];
    let y = 1_000_000_001.0 + 1e-5;
    let Ok(Sweep::Hit { normal, .. }) =
        voxel.sweep_body(Body::ball(0.5), [-0.3, y, 2.0], [-0.3, y, 0.0])
    else {
        panic!("no hit");
    };
    assert!((distance(normal, [0.0; 3]) - 1.0).abs() < 1e-12, "{normal:?}");
}
