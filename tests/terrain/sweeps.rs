//! Sweeps against the oracle, and traces against sweeps.

use gridsweep::terrain::{Outcome, Shape};
use gridsweep::{Body, Face, Filter, Queries, Sweep, Terrain};

use crate::levels::{DOT, Level, drawn, line, of_shapes, polygon, sized};
use crate::oracle::{self, Verdict};
use crate::random::Dice;
use crate::{Point, assert_near, for_cases};

const SOLIDS: &str = "##/L7J=MzkO~";

pub fn verdict(sweep: Sweep<2>) -> Verdict {
    match sweep {
        Sweep::Hit { t, .. } => Verdict::Hit(t),
        Sweep::Inside { .. } => Verdict::Inside,
        _ => Verdict::Clear,
    }
}

/// A level and a path. With round numbers there are no slivers, so a hit's position is its contact.
struct Case {
    level: Level,
    path: [Point; 2],
    is_round: bool,
}

fn case(dice: &mut Dice, marks: &str) -> Case {
    let tile = dice.pick(&[[1.0; 2], [16.0; 2], [32.0, 18.0], [0.1; 2], [0.32, 0.7]]);
    let first_cell = dice.pick(&[[0, 0], [-3, -2], [1_000_000_000, -1_000_000_000]]);
    let mut level = Level::random(dice, 5, marks, tile, first_cell);
    let (walls, step, ulps) =
        (dice.below(3), dice.pick(&[0.0, 0.25, 0.5, 0.5, 1.0]), dice.below(4) == 0);
    level.add_walls(dice, walls);
    let mut end = || {
        level.somewhere(dice, step).map(|x| {
            if ulps { x * dice.pick(&[1.0 - f64::EPSILON, 1.0, 1.0 + f64::EPSILON]) } else { x }
        })
    };
    let path = [end(), end()];
    Case { level, path, is_round: tile[0] >= 1.0 && !ulps }
}

fn check(Case { level, path: [from, to], is_round }: &Case, body: Body<2>, mask: u32) {
    let (terrain, shapes, filter) =
        (level.build(), level.solids(mask), Filter::default().mask(mask));
    let sweep = if body == DOT {
        terrain.filtered(filter).sweep_point(*from, *to)
    } else {
        terrain.filtered(filter).sweep_body(body, *from, *to)
    };
    let (sweep, wanted) = (sweep.unwrap(), oracle::sweep(&shapes, body, *from, *to));
    let about =
        format!("{level:?} {body:?} {from:?} {to:?} gave {sweep:?}, and the oracle {wanted:?}");
    let t = match (sweep, wanted) {
        (Sweep::Hit { t, normal: [x, y], face, .. }, Verdict::Hit(wanted)) => {
            assert!((t - wanted).abs() <= 1e-12 && (x.hypot(y) - 1.0).abs() < 1e-15, "{about}");
            assert!(x * (to[0] - from[0]) + y * (to[1] - from[1]) < 1e-12, "{about}");
            let [along_x, along_y] = face.normal();
            assert_eq!(along_x * x + along_y * y, x.abs().max(y.abs()), "{about}");
            t
        }
        (Sweep::Clear { .. }, Verdict::Clear) => 1.0,
        _ => return assert_eq!((verdict(sweep), sweep.position()), (wanted, *from), "{about}"),
    };
    let is_stuck_at_start = sweep.position() == *from && !(*is_round && body == DOT);
    assert!(is_stuck_at_start || oracle::is_safe(&shapes, body, sweep.position()), "{about}");
    if *is_round && !matches!(body, Body::Points([_, _, ..])) {
        let largest =
            [from, to, &level.tile].into_iter().flatten().fold(0.0, |most, x| x.abs().max(most));
        let contact = [0, 1].map(|axis| from[axis] + t * (to[axis] - from[axis]));
        assert!(
            (0..2).all(|a| (sweep.position()[a] - contact[a]).abs() <= 1e-12 * largest),
            "{about}"
        );
    }
}

#[test]
fn points_agree_with_the_oracle() {
    for_cases(1500, |dice| check(&case(dice, SOLIDS), DOT, dice.pick(&[1, 1, 2, 3])));
}

#[test]
fn boxes_agree_with_the_oracle() {
    for_cases(600, |dice| {
        let case = case(dice, SOLIDS);
        let mut corner = |sides: [f64; 3]| case.level.tile.map(|tile| dice.pick(&sides) * tile);
        let body = Body::Box { min: corner([0.0, -0.25, -0.5]), max: corner([0.25, 0.5, 1.0]) };
        check(&case, body, dice.pick(&[1, 3]));
    });
}

#[test]
fn sets_of_points_agree_with_the_oracle() {
    for_cases(300, |dice| {
        let case = case(dice, SOLIDS);
        let offsets =
            [(); 3].map(|()| case.level.tile.map(|tile| dice.pick(&[-0.5, 0.0, 0.25, 0.3]) * tile));
        check(&case, Body::Points(&offsets), 1);
    });
}

/// Products of four coordinates leave the range of floats at either end of the domain.
#[test]
fn answers_do_not_change_with_the_scale() {
    for_cases(400, |dice| {
        let level = Level::random(dice, 4, SOLIDS, [1.0; 2], [1, 1]);
        let [from, to] = [(); 2].map(|()| level.somewhere(dice, 0.5));
        let is_box = dice.below(2) == 0;
        let at_scale = |scale: f64| {
            let mut shapes = level.solids(1);
            shapes
                .iter_mut()
                .flat_map(|shape| shape.vertices.as_flattened_mut())
                .for_each(|x| *x *= scale);
            let body = if is_box { sized(scale / 2.0, scale) } else { DOT };
            let [from, to] = [from, to].map(|point| point.map(|x| x * scale));
            verdict(of_shapes(shapes).sweep_body(body, from, to).unwrap())
        };
        assert_eq!([at_scale(2f64.powi(-325)), at_scale(2f64.powi(325))], [at_scale(1.0); 2]);
    });
}

/// The blocks of the bitmaps and the trees of boxes must lose nothing, so a level gives the same
/// answers as tiles and as free shapes.
#[test]
fn large_levels_give_the_same_answers_as_tiles_and_as_free_shapes() {
    for_cases(3, |dice| {
        let mut level = Level::random(dice, 300, SOLIDS, [0.1, 0.3], [-170, 3]);
        let thinned = |row: &String| {
            row.chars().map(|mark| if dice.below(40) == 0 { mark } else { '.' }).collect()
        };
        level.rows = level.rows.iter().map(thinned).collect();
        let (tiles, free) = (level.build(), of_shapes(level.solids(1)));
        for _ in 0..1500 {
            let (step, body) =
                (dice.pick(&[0.0, 1.0]), dice.pick(&[DOT, DOT, sized(0.1, 0.3), sized(0.9, 0.05)]));
            let (from, mut to) = (level.somewhere(dice, step), level.somewhere(dice, step));
            to[0] = dice.pick(&[to[0], to[0], from[0]]);
            let [a, b] =
                [&tiles, &free].map(|terrain| verdict(terrain.sweep_body(body, from, to).unwrap()));
            let is_same =
                matches!((a, b), (Verdict::Hit(a), Verdict::Hit(b)) if (a - b).abs() < 1e-12);
            assert!(is_same || a == b, "{body:?} {from:?} {to:?}: {a:?} and {b:?}");
        }
    });
}

#[test]
fn a_polygon_of_many_vertices_agrees_with_the_oracle() {
    for_cases(4, |dice| {
        let vertex = |k: i32| {
            let (radius, (y, x)) = (2.0 + 6.0 * dice.fraction(), (f64::from(k) / 10.0).sin_cos());
            [x * radius, y * radius]
        };
        let star = [Shape::polygon((0..62).map(vertex))];
        let terrain = of_shapes(star.clone());
        for _ in 0..100 {
            let vertex = dice.pick(&star[0].vertices);
            let point =
                vertex.map(|x| dice.pick(&[Some(x), None]).unwrap_or(dice.fraction() * 16.0 - 8.0));
            let found = verdict(terrain.sweep_point(point, point).unwrap());
            assert_eq!(found, oracle::sweep(&star, DOT, point, point));
        }
    });
}

#[test]
fn a_trace_lists_the_edge_that_is_hit_once_in_its_last_step() {
    for_cases(1500, |dice| {
        let Case { level, path: [from, to], .. } = case(dice, "/L7JMkO-rq#");
        let (terrain, filter) = (level.build(), Filter::default().drop(dice.below(4) == 0));
        let trace = terrain.filtered(filter).trace_point(from, to).unwrap();
        assert_eq!(trace.result, terrain.filtered(filter).sweep_point(from, to).unwrap());
        let hits: Vec<_> = trace.edges.iter().filter(|test| test.outcome == Outcome::Hit).collect();
        let about = format!("{level:?} {from:?} {to:?} {trace:?}");
        match trace.result {
            Sweep::Hit { t, cell, value, shape, .. } if value != u32::from('#') => {
                let [test] = hits[..] else { panic!("{about}") };
                assert_eq!(
                    (test.step + 1, test.owner.cell, test.owner.shape),
                    (trace.steps.len(), cell, shape),
                    "{about}"
                );
                assert!((test.crossing.unwrap()[0] - t).abs() < 1e-12, "{about}");
            }
            Sweep::Inside { .. } => assert!(trace.steps.is_empty()),
            _ => assert!(hits.is_empty() && !trace.steps.is_empty(), "{about}"),
        }
    });
}

#[test]
fn a_trace_says_what_each_test_gave() {
    let trace = drawn(&["q./"]).trace_point([0.0, 0.75], [4.0, 0.75]).unwrap();
    let outcomes = |step: usize| {
        trace
            .edges
            .iter()
            .filter(|test| test.step == step)
            .map(|test| test.outcome)
            .collect::<Vec<_>>()
    };
    assert_eq!((trace.steps.len(), outcomes(0), outcomes(1)), (3, vec![Outcome::OneWay], vec![]));
    assert_eq!(outcomes(2), [Outcome::Parallel, Outcome::Later, Outcome::Hit]);
    assert_eq!(trace.edges[3].crossing, Some([0.5625, 0.75]));
}

#[test]
fn a_hit_names_the_exposed_edge() {
    let contact = |terrain: &Terrain, from: Point, to: Point| match terrain.sweep_point(from, to) {
        Ok(Sweep::Hit { normal, edge: Some(edge), shape, .. }) => (normal, edge, shape),
        other => panic!("{other:?}"),
    };
    // Two triangles make a square, and the path aims at the end of the seam between them.
    let (normal, [a, b], _) = contact(&drawn(&["zz"]), [0.5, -1.0], [1.5, 1.0]);
    assert_eq!((normal, a[1], b[1]), (Face::NegY.normal(), 0.0, 0.0));
    let joint = contact(&drawn(&["./", "/#"]), [0.0, 1.0], [2.0, 1.0]);
    assert_near(joint.0, [-0.5f64.sqrt(); 2], 1e-15);
    // Three lines cross at one point, and the upright one is hidden between the others.
    let star =
        of_shapes([line(&[0., -1., 0., 1.]), line(&[-1., -1., 1., 1.]), line(&[-1., 1., 1., -1.])]);
    assert_ne!(contact(&star, [-3.0, 0.0], [3.0, 0.0]).2, Some(0));
}

#[test]
fn an_endless_ray_reaches_a_far_shape() {
    let wall = polygon(&[9e3, -1., 9e3, 1., 1e4, 0.]);
    for terrain in
        [of_shapes([wall.clone()]), Terrain::builder([2, 2]).shapes([wall]).build().unwrap()]
    {
        let cast = |direction: Point| terrain.cast_ray([1.0, 0.0], direction, f64::INFINITY);
        assert_eq!(cast([3.0, 0.0]).unwrap().distance, 8999.0);
        assert_eq!(cast([-3.0, 1.0]).unwrap().distance, f64::INFINITY);
    }
}

#[test]
fn a_line_that_doubles_back_is_hit_once() {
    let terrain = of_shapes([line(&[-1., 0.5, 3.5, 5.5, -1., 0.5])]);
    let trace = terrain.trace_point([0.0, 4.0], [0.0, 0.0]).unwrap();
    let outcomes: Vec<_> = trace.edges.iter().map(|test| test.outcome).collect();
    assert_eq!(outcomes, [Outcome::Hit, Outcome::Later]);
}
