//! How a game plays with no option set, on ground as people draw it. Every frame is checked.

use gridsweep::terrain::Shape;
use gridsweep::{Body, Face, Queries, Surface, Terrain};

use crate::game::{CORNERS, Frame, Game, PLAYER};
use crate::levels::{line, of_shapes, polygon};
use crate::random::Dice;
use crate::{Point, for_cases};

fn between(dice: &mut Dice, low: f64, high: f64) -> f64 {
    low + (high - low) * dice.fraction()
}

/// A rectangle that hangs from the edge `a → b`, as a level editor turns it.
fn turned_rectangle([a, b]: [Point; 2], thickness: f64) -> Shape {
    let length = (b[0] - a[0]).hypot(b[1] - a[1]);
    let lower = |[x, y]: Point| {
        [x - (b[1] - a[1]) / length * thickness, y + (b[0] - a[0]) / length * thickness]
    };
    Shape::polygon([a, b, lower(b), lower(a)])
}

/// The tops of a hillside's pieces, from left to right. With `lips`, they do not quite join.
fn hillside(dice: &mut Dice, lips: bool, steepest: f64) -> Vec<[Point; 2]> {
    let mut end = [between(dice, -200.0, 2000.0), between(dice, 100.0, 900.0)];
    let mut piece = || {
        let (run, slope) = (between(dice, 20.0, 90.0), between(dice, -0.8, 0.8));
        let start = [end[0], end[1] + if lips { between(dice, -0.4, 0.4) } else { 0.0 }];
        end = [
            start[0] + run,
            start[1] + run * dice.pick(&[0.0, slope, slope, slope.signum() * steepest]),
        ];
        [start, end]
    };
    (0..14).map(|_| piece()).collect()
}

/// The y of the highest ground between two x coordinates.
fn top_between(pieces: &[[Point; 2]], left: f64, right: f64) -> f64 {
    let under = pieces.iter().filter(|[a, b]| a[0] <= right && b[0] >= left);
    let at = |[a, b]: [Point; 2], x: f64| {
        a[1] + (x.clamp(a[0], b[0]) - a[0]) / (b[0] - a[0]) * (b[1] - a[1])
    };
    under.flat_map(|&piece| [at(piece, left), at(piece, right)]).fold(f64::MAX, f64::min)
}

fn walk_over_a_hillside(dice: &mut Dice) {
    let style = dice.below(4);
    // At a peak that is sharper than a right angle, turned rectangles would jut out.
    let pieces = hillside(dice, style == 3, if style == 2 { 0.95 } else { 1.15 });
    let chain = || pieces.iter().map(|[a, _]| *a).chain([pieces[13][1]]);
    let column = |&[a, b]: &[Point; 2]| Shape::polygon([a, b, [b[0], 3000.0], [a[0], 3000.0]]);
    let ground = match style {
        0 => of_shapes([Shape::line(chain())]),
        1 => of_shapes([Shape::line(chain()).one_way(Face::NegY)]),
        2 => of_shapes(pieces.iter().map(|&top| turned_rectangle(top, 3.0))),
        _ => of_shapes(pieces.iter().map(column)),
    };
    let (left, right) = (pieces[0][0][0] + 20.0, pieces[13][1][0] - 20.0);
    let mut game =
        Game::any(dice, [left + 1.0, top_between(&pieces, left - 9.0, left + 9.0) - 3.0]);
    game.hold(&ground, 0.0, 20);
    let mut run = dice.pick(&[7.0, 90.0, 300.0, 700.0]);
    for index in 0..500 {
        if !(left..right).contains(&(game.position[0] + run / 60.0)) {
            run = -run;
        }
        let before = game;
        let Frame { from, to, moved } =
            game.frame(&ground, if index % 50 < 44 { run } else { 0.0 });
        let about = || format!("{before:?} to {to:?} on {pieces:?} in style {style}: {moved:?}");
        let [x, y] = moved.position;
        let floor = match game.body {
            Body::Box { .. } => top_between(&pieces, x - 6.0, x + 6.0),
            _ => top_between(&pieces, x - 6.0, x - 6.0).min(top_between(&pieces, x + 6.0, x + 6.0)),
        };
        // A skin may start to lift the body over a lip before it is there.
        let most_gap = game.options.skin + 0.01 + if style == 3 { 0.4 } else { 0.0 };
        assert!(
            moved.grounded && (-0.01..=most_gap).contains(&(floor - y)),
            "off the ground: {}",
            about()
        );
        assert!(!moved.blocked[0] && (x - to[0]).abs() < 0.01, "slowed: {}", about());
        assert!(index % 50 < 47 || game.position == from, "creeps: {}", about());
    }
}

#[test]
fn a_walk_over_drawn_ground_keeps_to_it_at_full_speed() {
    for_cases(400, walk_over_a_hillside);
    // A point is aimed exactly onto the level line at the foot of a slope.
    walk_over_a_hillside(&mut Dice(1063582020));
}

/// A fenced yard with turned rectangles, steep slopes, ceilings and one-way ramps strewn about.
fn yard(dice: &mut Dice) -> (Vec<Shape>, Point) {
    let corner = [dice.pick(&[0.0, 1000.3]), dice.pick(&[0.0, -517.7])];
    let at = |x: f64, y: f64| [corner[0] + x, corner[1] + y];
    let lean = [(); 2].map(|()| dice.pick(&[0.0, 25.0, 55.0]));
    let floor = [at(lean[0], between(dice, 110.0, 130.0)), at(200.0 - lean[1], 120.0)];
    let mut shapes = vec![Shape::line([
        at(0.0, 0.0),
        floor[0],
        floor[1],
        at(200.0, between(dice, 0.0, 30.0)),
        at(0.0, 0.0),
    ])];
    for _ in 0..dice.below(7) {
        let a = at(between(dice, 20.0, 180.0), between(dice, 50.0, 135.0));
        let ((y, x), length) = (between(dice, -3.2, 3.2).sin_cos(), between(dice, 10.0, 80.0));
        let top = [a, [a[0] + x * length, a[1] + y * length]];
        shapes.push(match dice.below(4) {
            0 => Shape::line(top),
            1 => Shape::line(top).one_way(Face::NegY),
            _ => turned_rectangle(top, between(dice, 2.0, 30.0)),
        });
    }
    (shapes, at(between(dice, 60.0, 140.0), between(dice, 45.0, 100.0)))
}

/// Checks one frame in a yard, whose fence is the first shape.
fn check_frame(
    game: &Game,
    fence: &Terrain,
    Frame { from, to, moved }: &Frame,
    about: &dyn Fn() -> String,
) {
    assert!(!moved.inside, "frozen: {}", about());
    let middle = Body::Points(&[[0.0, -7.0]]);
    assert_eq!(fence.overlaps(middle, moved.position).unwrap().len(), 1, "leaks: {}", about());
    if game.options.top_down {
        return;
    }
    let is_lifted = moved.position[1] < from[1].min(to[1]) - 0.01;
    assert!(!is_lifted || moved.grounded, "a wall lifts it: {}", about());
    let meets = |surface| moved.contacts.iter().any(|contact| contact.surface == surface);
    let is_stopped = if to[1] > from[1] { moved.grounded } else { meets(Surface::Ceiling) };
    assert!(!moved.blocked[1] || is_stopped, "wrongly blocked: {}", about());
}

/// Checks that a body which gets nowhere in some frames is still in each of them, and stands.
fn check_rest(game: &Game, frames: &[Frame], about: &dyn Fn() -> String) {
    let span = |axis: usize| {
        let all = || frames.iter().flat_map(|frame| [frame.from[axis], frame.moved.position[axis]]);
        all().fold(f64::MIN, f64::max) - all().fold(f64::MAX, f64::min)
    };
    let turns = |axis: usize| {
        let steps = frames.iter().map(|frame| frame.moved.position[axis] - frame.from[axis]);
        let steps: Vec<_> = steps.filter(|step| step.abs() > 0.005).collect();
        steps.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
    };
    assert!(span(0) > 6.0 || turns(0).max(turns(1)) < 6, "jitters: {}", about());
    let hangs = span(0).max(span(1)) < 0.05 && !frames.iter().all(|frame| frame.moved.grounded);
    assert!(game.options.top_down || !hangs, "hangs: {}", about());
}

fn play_in_a_yard(dice: &mut Dice) {
    play_in_a_yard_as(dice, None);
}

fn roll_in_a_yard(dice: &mut Dice) {
    let ball = Body::Ball { center: [0.0, -6.0], radius: 6.0 };
    let body = dice.pick(&[ball, Body::capsule([0.0, -8.0], [0.0, -6.0], 6.0)]);
    play_in_a_yard_as(dice, Some(body));
}

/// Without a `body`, it is a box or its corners.
fn play_in_a_yard_as(dice: &mut Dice, body: Option<Body<'static, 2>>) {
    let (shapes, start) = yard(dice);
    let (world, fence) =
        (of_shapes(shapes.clone()), of_shapes([Shape::polygon(shapes[0].vertices.clone())]));
    if !world.overlaps(PLAYER, start).unwrap().is_empty() {
        return play_in_a_yard_as(dice, body);
    }
    let mut game = Game::any(dice, start);
    game.body = body.unwrap_or(game.body);
    if dice.below(4) == 0 {
        (game.options, game.gravity) = (game.options.top_down(), 0.0);
    }
    for _ in 0..4 {
        let (run, push) =
            (dice.pick(&[-200.0, -60.0, 0.0, 60.0, 200.0]), dice.pick(&[-130.0, 0.0, 85.0]));
        game.fall = dice.pick(&[0.0, -270.0]);
        let mut frames = Vec::new();
        for _ in 0..125 {
            game.fall = if game.options.top_down { push } else { game.fall };
            let before = game;
            frames.push(game.frame(&world, run));
            let frame = &frames[frames.len() - 1];
            check_frame(&game, &fence, frame, &|| format!("{before:?} in {shapes:?}: {frame:?}"));
        }
        check_rest(&game, &frames[105..], &|| {
            format!("{game:?} in {shapes:?}: {:?}", &frames[119..])
        });
    }
}

#[test]
fn in_a_yard_nothing_freezes_leaks_climbs_hangs_or_jitters() {
    for_cases(400, play_in_a_yard);
    for_cases(200, roll_in_a_yard);
    // The skin carries the body past the foot of a steep slope, or backs it from a wall across a crest.
    for seed in [1696046233, 4056806069, 1323520913, 4099627556, 3428648184, 345468116] {
        play_in_a_yard(&mut Dice(seed));
    }
}

#[test]
#[ignore = "takes minutes"]
fn ten_million_frames_of_play() {
    for_cases(10_000, walk_over_a_hillside);
    for_cases(10_000, play_in_a_yard);
    for_cases(10_000, roll_in_a_yard);
}

#[test]
fn a_jump_at_a_cliff_goes_no_higher_than_in_the_open_and_falls_back() {
    for_cases(200, |dice| {
        let slope = between(dice, 1.25, 9.0);
        let pieces =
            (0..40).map(|k| [48.0 + f64::from(k) * 5.0 / slope, 640.0 - f64::from(k) * 5.0]);
        let cliff = of_shapes([Shape::line([[-99.0, 640.0]].into_iter().chain(pieces))]);
        let (mut game, run) = (Game::any(dice, [20.0, 630.0]), between(dice, 30.0, 400.0));
        let walked = game.hold(&cliff, run, 90);
        assert!(walked[70..].iter().all(|frame| frame.moved.blocked == [true; 2]), "{game:?}");
        let (foot, jump) = (game.position, between(dice, 100.0, 300.0));
        game.fall = -jump;
        let highest = foot[1] - jump * jump / (2.0 * game.gravity);
        assert!(
            game.hold(&cliff, run, 600).iter().all(|frame| frame.moved.position[1] >= highest),
            "{game:?}"
        );
        assert!((game.position[1] - foot[1]).abs() < 0.01, "{game:?} began at {foot:?}");
    });
}

#[test]
fn a_step_takes_a_bevelled_or_rounded_kerb_at_any_speed_and_nothing_higher() {
    for_cases(300, |dice| {
        let (height, width) = (dice.pick(&[1.0, 5.0, 6.0, 6.5]), dice.pick(&[0.0, 0.3, 0.8]));
        // The rounded one has no part that is flat enough to stand on below its top.
        let side = dice.pick(&[&[][..], &[[0.1, 0.4], [0.45, 0.8]]]).iter().chain(&[[0.7, 1.0]]);
        let side = side.map(|[x, y]| [200.0 + x * width * height, 200.0 - y * height]);
        let kerb =
            [[0.0, 200.0], [200.0, 200.0]].into_iter().chain(side).chain([[900.0, 200.0 - height]]);
        let ground = of_shapes([Shape::line(kerb)]);
        let (mut game, run) = (Game::any(dice, [190.0, 199.0]), dice.pick(&[9.0, 60.0, 400.0]));
        game.options = game.options.step_height(6.0);
        game.hold(&ground, 0.0, 10);
        let frames = game.hold(&ground, run, (30.0 * 60.0 / run) as usize);
        let goes_on = |frame: &Frame| {
            !frame.moved.blocked[0] && (frame.moved.position[0] - frame.to[0]).abs() < 0.01
        };
        let about = format!(
            "{game:?} {height} {width} {run} {:?}",
            frames.iter().find(|frame| !goes_on(frame) || !frame.moved.grounded)
        );
        assert!(frames.iter().all(|frame| frame.moved.grounded), "{about}");
        assert_eq!(
            frames.iter().all(goes_on),
            height <= 6.0 || (height - 0.2 * height <= 6.0 && game.position[0] > 210.0),
            "{about}"
        );
    });
}

#[test]
fn a_body_wedged_between_steep_slopes_is_grounded_and_can_jump_out() {
    let funnels = [line(&[0., 0., 50., 120., 100., 0.]), line(&[40., 0., 40., 120., 100., 0.])];
    for_cases(60, |dice| {
        let funnel = of_shapes([funnels[dice.below(2)].clone()]);
        let mut game = Game::any(dice, [55.0, 40.0]);
        assert!(
            game.hold(&funnel, 0.0, 150)[120..]
                .iter()
                .all(|frame| frame.moved.grounded && frame.moved.blocked[1]),
            "{game:?}"
        );
        let at_rest =
            funnel.move_body(game.body, game.position, game.position, game.options).unwrap();
        assert!(at_rest.grounded && !at_rest.blocked[1], "{game:?}");
        let bottom = game.position[1];
        game.fall = -270.0;
        game.hold(&funnel, 0.0, 4);
        assert!(game.position[1] < bottom - 9.0, "{game:?}");
    });
}

#[test]
fn a_tilted_ceiling_ends_a_jump_as_a_level_one_does() {
    let air_time = |tilt: f64| {
        let room = of_shapes([line(&[0., 200., 400., 200.]), line(&[0., 180., 400., 180. + tilt])]);
        let mut game = Game { fall: -270.0, ..Game::new(PLAYER, [200.0, 200.0]) };
        game.hold(&room, 0.0, 40).iter().position(|frame| frame.moved.grounded)
    };
    assert!(air_time(0.0).is_some_and(|frames| frames < 12) && air_time(0.01) == air_time(0.0));
}

#[test]
fn a_body_spawned_a_pixel_deep_gets_out_and_one_buried_does_not() {
    let ground = of_shapes([polygon(&[0., 100., 400., 60., 400., 300., 0., 300.])]);
    let start = |depth: f64| Game::new(PLAYER, [94.0, 90.0 + depth]).frame(&ground, 60.0).moved;
    assert!(start(1.0).grounded && (start(1.0).position[1] - 89.9).abs() < 1e-9);
    assert!(start(7.0).inside);
}

#[test]
fn points_stored_as_f32_never_get_through_a_pinch() {
    for_cases(200, |dice| {
        let (x, y) = (between(dice, 100.0, 900.0), between(dice, 100.0, 900.0));
        let blocks = [
            polygon(&[x - 99., y, x, y, x, y + 99., x - 99., y + 99.]),
            polygon(&[x, y, x + 99., y, x + 99., y - 99., x, y - 99.]),
        ];
        let mut game = Game { as_f32: true, ..Game::new(CORNERS, [x - 20.0, y - 3.0]) };
        let frames = game.hold(&of_shapes(blocks), 90.0, 60);
        assert!(frames.iter().all(|frame| frame.moved.position[0] <= x - 6.0 + 1e-9), "{game:?}");
    });
}

#[test]
fn points_spawned_exactly_on_a_line_stay_on_the_side_where_the_body_is() {
    let room = of_shapes([line(&[0., 100., 0., 200., 90., 200., 90., 100.])]);
    for (body, x) in [(CORNERS, 40.0), (CORNERS, 6.0), (Body::Points(&[[0.0; 2]]), 40.0)] {
        let moved = room.move_body(body, [x, 200.0], [-9.0, 209.0], Default::default()).unwrap();
        let [x, y] = moved.position;
        assert!(moved.grounded && x > 0.0 && (199.99..200.0).contains(&y), "{moved:?}");
    }
}
