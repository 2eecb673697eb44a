pub struct Hit {
    pub t: f64,
    pub point: [f64; 2],
    pub cell: [i32; 2],
    pub normal: [i32; 2],
}

/// Returns `None` if the path is clear.
pub fn sweep(
    from: [f64; 2],
    to: [f64; 2],
    tile: [f64; 2],
    is_solid: impl Fn(i32, i32) -> bool,
) -> Option<Hit> {
    let d = [to[0] - from[0], to[1] - from[1]];
    let [step_x, step_y] = d.map(|d| if d > 0.0 { 1 } else { -1 });
    let mut x = (from[0] / tile[0]).floor() as i32;
    let mut y = (from[1] / tile[1]).floor() as i32;
    let (mut t, mut normal) = (0.0, [0, 0]);
    let t_max = |axis: usize, index: i32| {
        if d[axis] == 0.0 {
            return f64::INFINITY;
        }
        let line = if d[axis] > 0.0 { index + 1 } else { index };
        (f64::from(line) * tile[axis] - from[axis]) / d[axis]
    };

    while !is_solid(x, y) {
        let (t_max_x, t_max_y) = (t_max(0, x), t_max(1, y));
        t = t_max_x.min(t_max_y);
        if t >= 1.0 {
            return None;
        }
        // At a tie, step in x unless that tile is solid.
        let tie = t_max_x == t_max_y;
        if t_max_x < t_max_y || tie && !is_solid(x + step_x, y) {
            x += step_x;
            normal = [-step_x, 0];
        } else {
            y += step_y;
            normal = [0, -step_y];
        }
    }
    let point = [from[0] + t * d[0], from[1] + t * d[1]];
    Some(Hit { t, point, cell: [x, y], normal })
}
