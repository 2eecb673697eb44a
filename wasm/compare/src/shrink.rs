//! Makes a failing case as plain as it can be while it still fails in the same way.
//!
//! The routine runs elsewhere, so the caller asks for candidates and reports the answers. Each
//! accepted candidate has a strictly lower [`cost`], so the process ends.

use std::array::from_fn;

use crate::case::{Case, Cell, Point, Precision, SweepCase, cell_near, cells_around};
use crate::judge::judge;
use crate::level::Level;
use crate::measure::{point_at, solids_along};
use crate::verdict::{Answer, Kind};

pub struct Shrinker {
    pub best: Case,
    kind: Kind,
    precision: Precision,
    /// Simpler cases not tried yet, simplest first.
    pub candidates: Vec<Case>,
}

impl Shrinker {
    pub fn new(case: Case, kind: Kind, precision: Precision, level: &Level) -> Self {
        let candidates = match &case {
            Case::Sweep(sweep @ SweepCase { solids: None, .. }) => cut_out(sweep, level),
            _ => simpler(&case, precision),
        };
        Self { best: case, kind, precision, candidates }
    }

    /// Takes the routine's answers to the first candidates.
    pub fn report(&mut self, answers: &[Answer]) {
        let no_level = Level::empty();
        let tried = answers.len().min(self.candidates.len());
        let still_fails = self.candidates.drain(..tried).zip(answers).find(|(case, answer)| {
            judge(case, **answer, self.precision, &no_level).is_ok_and(|v| v.kind == self.kind)
        });
        if let Some((case, _)) = still_fails {
            self.candidates = simpler(&case, self.precision);
            self.best = case;
        }
    }
}

/// The case with only the level's tiles near its path; failing that, with all those around it.
fn cut_out(case: &SweepCase, level: &Level) -> Vec<Case> {
    let Ok(grid) = level.grid_for(case) else { return Vec::new() };
    let around = cells_around(case.path, case.tile, 2).filter(|&cell| grid.is_solid(cell));
    [solids_along(&grid, case.path).collect(), around.collect()]
        .map(|solids| Case::Sweep(SweepCase { solids: Some(solids), ..case.clone() }))
        .into()
}

fn to_multiple(x: f64, per_unit: f64) -> f64 {
    (x * per_unit).round() / per_unit
}

/// 0 for the roundest numbers, and more for each digit. On a grid the roundest are tile centres,
/// which keep an ordinary fault from looking like a matter of exact touches.
fn roughness(x: f64, on_grid: bool, precision: Precision) -> u32 {
    let is_multiple = |per_unit: f64| precision.round(to_multiple(x, per_unit)) == x;
    let fraction = match [1.0, 2.0, 4.0].map(is_multiple) {
        [true, ..] => u32::from(on_grid),
        [_, true, _] => u32::from(!on_grid),
        [.., true] => 2,
        _ => 2 + (1..17).find(|&digits| is_multiple(10f64.powi(digits as i32))).unwrap_or(17),
    };
    fraction + 2 * (x.abs() as u64).max(1).ilog10()
}

/// Fewest tiles first, then unit tiles, the roundest numbers, and the smallest ones.
fn cost(case: &Case, precision: Precision) -> (usize, bool, u32, u64) {
    let (solids, tile) = match case {
        Case::Sweep(sweep) => (sweep.solids.as_deref().unwrap_or_default(), Some(sweep.tile)),
        Case::Segments(_) => (&[][..], None),
    };
    let numbers = case.coordinates();
    // Ends that coincide make a picture hard to read, so they are kept only where the fault needs them.
    let ends: &[Point] = numbers.as_chunks().0;
    let repeats = (0..ends.len()).filter(|&index| ends[..index].contains(&ends[index])).count();
    let digits: u32 = numbers.iter().map(|&x| roughness(x, tile.is_some(), precision)).sum();
    let rough = digits + 3 * repeats as u32;
    let cells = solids.as_flattened().iter().map(|&k| f64::from(k));
    let size: f64 = numbers.iter().copied().chain(cells).map(|x| x.max(-3.0 * x)).sum();
    (solids.len(), tile.is_some_and(|tile| tile != [1.0; 2]), rough, (size * 4.0) as u64)
}

fn simpler(case: &Case, precision: Precision) -> Vec<Case> {
    let mut shapes = vec![case.clone()];
    shapes.extend(moved_ends(case));
    let mut fewer = Vec::new();
    match case {
        Case::Sweep(sweep) => {
            shapes.extend(reframed(sweep).into_iter().map(Case::Sweep));
            fewer.extend(fewer_solids(sweep).into_iter().map(Case::Sweep));
        }
        Case::Segments(pair) => {
            let alike =
                [1.0, 0.5, 1.0 / 3.0, 0.1, 0.01, 1.0 / 16.0, 2.0, 10.0, 1e4].map(|x| [x; 2]);
            for scale in alike.into_iter().chain([[1.0, 0.0], [0.5, 1.0], [1.0, 0.5]]) {
                for origin in [[0.0; 2], lowest(pair.as_flattened())] {
                    let moved =
                        |end: Point| from_fn(|axis| (end[axis] - origin[axis]) * scale[axis]);
                    shapes.push(Case::Segments(pair.map(|segment| segment.map(moved))));
                }
            }
        }
    }
    let limit = cost(case, precision);
    let mut found: Vec<_> = (shapes.iter().flat_map(roundings))
        .chain(one_number_changed(case))
        .chain(fewer)
        .map(|candidate| candidate.rounded(precision))
        .map(|candidate| (cost(&candidate, precision), candidate))
        .filter(|(cost, _)| *cost < limit)
        .collect();
    found.sort_by_key(|(cost, _)| *cost);
    found.dedup();
    found.into_iter().map(|(_, candidate)| candidate).collect()
}

fn lowest(points: &[Point]) -> Point {
    from_fn(|axis| points.iter().map(|point| point[axis]).fold(f64::INFINITY, f64::min))
}

/// `x` itself, and rounder numbers near it.
fn rounder(x: f64) -> [f64; 10] {
    let [a, b, c, d, e, f, g, h] =
        [1.0, 2.0, 4.0, 10.0, 100.0, 1e3, 1e5, 1e8].map(|per_unit| to_multiple(x, per_unit));
    [x, x.floor() + 0.5, a, b, c, d, e, f, g, h]
}

/// The case with all its coordinates rounded alike.
fn roundings(case: &Case) -> [Case; 10] {
    from_fn(|way| {
        let mut case = case.clone();
        case.coordinates_mut().iter_mut().for_each(|x| *x = rounder(*x)[way]);
        case
    })
}

fn one_number_changed(case: &Case) -> Vec<Case> {
    let mut found = Vec::new();
    for (index, &x) in case.coordinates().iter().enumerate() {
        let near = [-1.0, -0.5, -0.25, 0.25, 0.5, 1.0].map(|step| to_multiple(x, 4.0) + step);
        for value in rounder(x).into_iter().chain(near).chain([0.0, 0.5, x - 1.0, x + 1.0]) {
            let mut changed = case.clone();
            changed.coordinates_mut()[index] = value;
            found.push(changed);
        }
    }
    found
}

/// The case with one end slid along its segment, or moved diagonally by a tile.
fn moved_ends(case: &Case) -> Vec<Case> {
    let ends: &[Point] = case.coordinates().as_chunks().0;
    let mut found = Vec::new();
    for (index, &end) in ends.iter().enumerate() {
        let slid = [0.9, 0.5, 1.0 / 3.0, 0.25, 0.1, -0.5, -1.0]
            .map(|t| point_at([end, ends[index ^ 1]], t));
        let stepped =
            [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0]].map(|[x, y]| [end[0] + x, end[1] + y]);
        for point in slid.into_iter().chain(stepped) {
            let mut moved = case.clone();
            moved.coordinates_mut()[2 * index..][..2].copy_from_slice(&point);
            found.push(moved);
        }
    }
    found
}

/// The case without a run of its solid cells: all, each half, each quarter and so on.
fn fewer_solids(case: &SweepCase) -> Vec<SweepCase> {
    const MOST_RUNS: usize = 64;
    let solids = case.solids.as_deref().unwrap_or_default();
    let mut found = Vec::new();
    let mut run = solids.len();
    while run > 0 && solids.len() / run <= MOST_RUNS {
        for start in (0..solids.len()).step_by(run) {
            let kept = [&solids[..start], &solids[(start + run).min(solids.len())..]].concat();
            found.push(SweepCase { path: case.path, tile: case.tile, solids: Some(kept) });
        }
        run /= 2;
    }
    found
}

/// The same picture with unit tiles, nearer to the origin, or mirrored.
fn reframed(case: &SweepCase) -> Vec<SweepCase> {
    let solids = case.solids.as_deref().unwrap_or_default();
    let in_tiles = |end: Point| from_fn(|axis| end[axis] / case.tile[axis]);
    let unit = SweepCase { path: case.path.map(in_tiles), tile: [1.0; 2], ..case.clone() };
    let start = cell_near(lowest(&case.path), case.tile);
    let low: Cell =
        from_fn(|axis| solids.iter().map(|cell| cell[axis]).fold(start[axis], i32::min));
    let [x, y] = low;
    let shifts = [low, [x, 0], [0, y], [x / 2, y / 2], [x.signum(), 0], [0, y.signum()], [0, 0]];

    let mut found = Vec::new();
    for base in [&unit, case] {
        for shift in shifts {
            let moved = |end: Point| from_fn(|a| end[a] - f64::from(shift[a]) * base.tile[a]);
            let solids = solids.iter().map(|cell| from_fn(|a| cell[a] - shift[a])).collect();
            found.push(SweepCase {
                path: base.path.map(moved),
                tile: base.tile,
                solids: Some(solids),
            });
        }
    }
    for axis in 0..2 {
        let ends = case.path.map(|end| cell_near(end, case.tile)[axis]);
        let last = ends[0].max(ends[1]);
        let mut mirrored = case.clone();
        for end in &mut mirrored.path {
            end[axis] = f64::from(last + 1) * case.tile[axis] - end[axis];
        }
        mirrored.solids.iter_mut().flatten().for_each(|cell| cell[axis] = last - cell[axis]);
        found.push(mirrored);
    }
    found
}
