//! Worlds as the judge asks them, and logs as games print them.

use gridsweep::{Grid, MoveOptions, Queries, Sweep};
use gridsweep_check::{
    Found, Frame, GaveUp, LogJudge, Mark, Mover, Passage, Point, Printing, Segment, WALKED_DEGREES,
    Walls,
};

/// A world, and whether it is a terrain.
pub struct On<'a, W>(pub &'a W, pub bool);

impl<W: Queries<D>, const D: usize> Walls<D> for On<'_, W> {
    fn is_terrain(&self) -> bool {
        self.1
    }

    fn sweep(&self, mover: &Mover<D>, [from, to]: Segment<D>, drop: bool) -> Found<Passage> {
        let world = self.0.filtered(gridsweep::Filter::default().drop(drop));
        Ok(match world.sweep_body(mover.body(), from, to).map_err(|_| GaveUp)? {
            Sweep::Clear { .. } => Passage::Clear,
            Sweep::Hit { edge, .. } => Passage::Hit(edge),
            _ => Passage::Inside,
        })
    }

    fn push_out(&self, mover: &Mover<D>, at: Point<D>, reach: f64) -> Found<Option<Point<D>>> {
        self.0.push_out(mover.body(), at, reach).map_err(|_| GaveUp)
    }

    fn walk(&self, mover: &Mover<D>, [from, to]: Segment<D>) -> Found<Point<D>> {
        let options =
            MoveOptions::default().step_height(0.0).recover(0.0).max_slope(WALKED_DEGREES);
        Ok(self.0.move_body(mover.body(), from, to, options).map_err(|_| GaveUp)?.position)
    }
}

pub fn drawn(rows: &[&str]) -> Grid<2> {
    let cells = rows.concat().bytes().map(|mark| mark == b'#').collect::<Vec<_>>();
    Grid::builder([rows[0].len(), rows.len()]).cells(cells).build().unwrap()
}

pub fn point<const D: usize>() -> Mover<D> {
    Mover::Points(vec![[0.0; D]])
}

/// For a log of `f64`s with so many decimals, on tiles of size 1.
pub fn judge_of<const D: usize>(mover: Mover<D>, decimals: i32) -> LogJudge<D> {
    let printing = Printing::of(&[0.1], decimals, 17);
    LogJudge {
        mover,
        printing,
        tile_size: [1.0; D],
        grid_origin: [0.0; D],
        offset: [0.0; D],
        step: 0.0,
        down: if D == 2 { 1.0 } else { -1.0 },
        by_feet: false,
        platforms_hold: false,
    }
}

pub fn mark<const D: usize>(
    judge: &LogJudge<D>,
    grid: &Grid<D>,
    start: [f64; D],
    end: [f64; D],
) -> Mark {
    judge.judge(&On(grid, false), &[Frame { from: start, to: None, end, grounded: None }], 0)
}

pub fn printed<const D: usize>(position: [f64; D], decimals: i32) -> [f64; D] {
    position.map(|x| format!("{x:.*}", decimals as usize).parse().unwrap())
}

/// Numbers from 0 up to 1.
pub fn dice(mut state: u64) -> impl FnMut() -> f64 {
    move || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 11) as f64 / (1u64 << 53) as f64
    }
}
