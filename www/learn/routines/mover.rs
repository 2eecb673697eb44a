pub type Vector = [f64; 2];
/// The box's top left and bottom right corner, as offsets.
pub type Corners = [Vector; 2];

pub struct Shape {
    pub left: f64,
    pub right: f64,
    pub one_way: bool,
}

pub struct Level<'a> {
    pub tile: Vector,
    /// Takes a column and a row, and returns `None` for an empty tile.
    pub shape_at: &'a dyn Fn(i32, i32) -> Option<Shape>,
}

pub struct Moved {
    pub position: Vector,
    pub grounded: bool,
    pub bumped: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    time: f64,
    normal: Vector,
    gap: f64,
    closing: f64,
}

struct Hit {
    t: f64,
    normal: Vector,
    position: Vector,
}

const STEEPEST: f64 = 1.2; // Rise for each unit across: 50 degrees.
const MOST_HITS: usize = 4; // In one slide. A wedge would never end.

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

fn along(p: Vector, d: Vector, t: f64) -> Vector {
    [p[0] + t * d[0], p[1] + t * d[1]]
}

fn skin_of(level: &Level) -> f64 {
    level.tile[0].min(level.tile[1]) / 1000.0
}

fn is_floor([x, y]: Vector) -> bool {
    x.abs() <= STEEPEST * -y
}

/// A tile's sides: a normal, and how far the box is in front.
fn sides_of(
    shape: &Shape,
    [column, row]: [i32; 2],
    tile: Vector,
    [low, high]: Corners,
) -> Vec<(Vector, f64)> {
    let left = f64::from(column) * tile[0];
    let bottom = f64::from(row + 1) * tile[1];
    let left_y = bottom - shape.left * tile[1];
    let right_y = bottom - shape.right * tile[1];
    let mut sides = vec![
        ([0.0, -1.0], left_y.min(right_y) - high[1]),
        ([0.0, 1.0], low[1] - bottom),
        ([-1.0, 0.0], left - high[0]),
        ([1.0, 0.0], low[0] - (left + tile[0])),
    ];
    if left_y != right_y {
        let drop = right_y - left_y;
        let length = tile[0].hypot(drop);
        let normal = [drop / length, -tile[0] / length];
        // The bottom corner on the uphill side touches first.
        let corner_x = if normal[0] < 0.0 { high[0] } else { low[0] };
        sides.push((normal, dot(normal, [corner_x - left, high[1] - left_y])));
    }
    sides
}

/// The side by which the move `d` enters a tile.
fn enter_tile(sides: &[(Vector, f64)], d: Vector, skin: f64) -> Option<Entry> {
    let mut entry: Option<Entry> = None;
    let mut leave: f64 = 1.0;
    for &(normal, gap) in sides {
        let closing = -dot(normal, d);
        // Test a box that is smaller by the skin.
        let room = gap + skin * (normal[0].abs() + normal[1].abs());
        if closing == 0.0 && room >= 0.0 {
            return None;
        }
        let time = room / closing;
        if closing < 0.0 {
            leave = leave.min(time);
        }
        if closing > 0.0 && entry.is_none_or(|last| time > last.time) {
            entry = Some(Entry { time, normal, gap, closing });
        }
    }
    entry.filter(|entry| entry.time.max(0.0) < leave)
}

/// The first hit of the box on the move `d`.
fn sweep(at: Vector, d: Vector, body: Corners, level: &Level) -> Option<Hit> {
    let (tile, skin) = (level.tile, skin_of(level));
    let [low, high] = body.map(|corner| along(at, corner, 1.0));
    let near = |axis: usize| {
        let start = (low[axis] + d[axis].min(0.0)) / tile[axis];
        let end = (high[axis] + d[axis].max(0.0)) / tile[axis];
        start.floor() as i32..end.ceil() as i32
    };

    let mut first: Option<Entry> = None;
    for row in near(1) {
        for column in near(0) {
            let Some(shape) = (level.shape_at)(column, row) else { continue };
            let sides = sides_of(&shape, [column, row], tile, [low, high]);
            let Some(entry) = enter_tile(&sides, d, skin) else { continue };
            // No side can stop the box once it is behind it,
            // and of a platform only the top can.
            let is_behind = entry.gap < -3.0 * skin;
            if is_behind || shape.one_way && entry.normal[1] >= 0.0 {
                continue;
            }
            if first.is_none_or(|first| entry.time < first.time) {
                first = Some(entry);
            }
        }
    }

    // Stop where the whole box touches. If it had sunk in, lift it.
    let Entry { normal, gap, closing, .. } = first?;
    let t = gap.max(0.0) / closing;
    let position = along(along(at, d, t), normal, (-gap).max(0.0));
    Some(Hit { t, normal, position })
}

/// What becomes of the rest of a move, after a hit.
fn deflect(rest: Vector, normal: Vector) -> Vector {
    if is_floor(normal) {
        // On a floor, keep x. The floor sets y.
        [rest[0], -rest[0] * normal[0] / normal[1]]
    } else if rest[0] * normal[0] < 0.0 {
        // Walking into anything steeper stops the box.
        [0.0, 0.0]
    } else {
        along(rest, normal, -dot(rest, normal))
    }
}

fn slide(mut at: Vector, mut d: Vector, body: Corners, level: &Level) -> Vector {
    for _ in 0..MOST_HITS {
        let Some(hit) = sweep(at, d, body, level) else {
            return along(at, d, 1.0);
        };
        at = hit.position;
        d = deflect(along(d, d, -hit.t), hit.normal);
    }
    at
}

/// Where the box would stand on a floor within reach.
fn find_floor(at: Vector, reach: f64, body: Corners, level: &Level) -> Option<Vector> {
    let hit = sweep(at, [0.0, reach + 3.0 * skin_of(level)], body, level)?;
    is_floor(hit.normal).then_some(hit.position)
}

pub fn move_box(from: Vector, to: Vector, body: Corners, level: &Level) -> Moved {
    let longest = level.tile[0].min(level.tile[1]) / 4.0;
    let pieces = ((to[0] - from[0]).abs() / longest).ceil().max(1.0);
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / pieces);
    let rising = dy < 0.0;

    let mut at = from;
    for _ in 0..pieces as usize {
        let stood = !rising && find_floor(at, 0.0, body, level).is_some();
        at = slide(at, [dx, 0.0], body, level);
        if stood {
            // Follow the floor downhill.
            let reach = 2.0 * STEEPEST * dx.abs();
            at = find_floor(at, reach, body, level).unwrap_or(at);
        }
        at = slide(at, [0.0, dy], body, level);
    }

    let grounded = !rising && find_floor(at, 0.0, body, level).is_some();
    let up = [0.0, -3.0 * skin_of(level)];
    let bumped = rising && sweep(at, up, body, level).is_some();
    Moved { position: at, grounded, bumped }
}
