// Put your routine in the function below, and check it with:
//   rustc -O --edition 2021 check_QUERY.rs
//   npx gridsweep check --query QUERY -- ./check_QUERY
// If your routine computes in f32, add --f32.

type Point = [f64; 2];

// only: point
/// Set any of the three.
struct Hit {
    point: Option<Point>,
    cell: Option<[i32; 2]>,
    normal: Option<Point>,
}

/// Returns `None` if the way is clear.
fn sweep(from: Point, to: Point, tile: Point, is_solid: impl Fn([i32; 2]) -> bool) -> Option<Hit> {
    // Replace this. It looks only at where the move ends.
    let cell = [0, 1].map(|axis| (to[axis] / tile[axis]).floor() as i32);
    is_solid(cell).then_some(Hit { point: Some(from), cell: Some(cell), normal: None })
}
// end only
// only: box
/// Returns where the box ends, and whether it stands on a floor. `min` and `max` are its corners,
/// as offsets from its position, and y points down.
fn move_box(
    from: Point,
    to: Point,
    [min, max]: [Point; 2],
    tile: Point,
    is_solid: impl Fn([i32; 2]) -> bool,
) -> (Point, bool) {
    // Replace this. It looks only at where the middle of the box ends.
    let cell = [0, 1].map(|a| ((to[a] + (min[a] + max[a]) / 2.0) / tile[a]).floor() as i32);
    (if is_solid(cell) { from } else { to }, false)
}
// end only
// only: segments
/// Returns `None` if the segments do not meet, or else a point on both.
fn intersect(a0: Point, a1: Point, b0: Point, b1: Point) -> Option<Point> {
    // Replace this. It sees only segments that start or end at the same place.
    (a0 == b0).then_some(a0).or((a1 == b1).then_some(a1))
}
// end only

// The rest reads cases and prints answers. A case is so plain that it needs no JSON library.

fn points(line: &str, key: &str) -> Vec<Point> {
    let rest = line.split(&format!("\"{key}\":")).nth(1).expect("the case has this key");
    let words = rest.split(['[', ']', ',']).filter(|word| !word.is_empty());
    let numbers: Vec<f64> = words.map_while(|word| word.parse().ok()).collect();
    numbers.chunks(2).map(|pair| [pair[0], pair[1]]).collect()
}

fn json(pair: Option<impl std::fmt::Debug>) -> String {
    pair.map_or("null".into(), |pair| format!("{pair:?}"))
}

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let point = |key| points(&line, key)[0];
        // only: point box
        let solids = points(&line, "solids");
        let is_solid = |cell: [i32; 2]| solids.contains(&cell.map(f64::from));
        let [from, to, tile] = ["from", "to", "tile_size"].map(point);
        // end only
        // only: point
        if let Some(hit) = sweep(from, to, tile, is_solid) {
            let (point, cell, normal) = (json(hit.point), json(hit.cell), json(hit.normal));
            println!(r#"{{"hit": true, "point": {point}, "cell": {cell}, "normal": {normal}}}"#);
            continue;
        }
        println!(r#"{{"hit": false}}"#);
        // end only
        // only: box
        let (position, grounded) = move_box(from, to, ["min", "max"].map(point), tile, is_solid);
        println!(r#"{{"position": {}, "grounded": {grounded}}}"#, json(Some(position)));
        // end only
        // only: segments
        let meeting = intersect(point("a0"), point("a1"), point("b0"), point("b1"));
        println!(r#"{{"hit": {}, "point": {}}}"#, meeting.is_some(), json(meeting));
        // end only
    }
}
