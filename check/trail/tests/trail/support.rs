//! Worlds as the judge asks them, and logs as games print them.

use gridsweep::{Body, Grid, Sweep, sweep_body};
use gridsweep_trail::{Frame, GaveUp, Judge, Mark, Mover, Passage, Printing, Walls};

pub fn body_of<const D: usize>(mover: &Mover<D>) -> Body<'_, D> {
    match mover {
        &Mover::Box([min, max]) => Body::Box { min, max },
        Mover::Points(points) => Body::Points(points),
    }
}

pub struct OnGrid<'a, const D: usize>(pub &'a Grid<D>);

impl<const D: usize> Walls<D> for OnGrid<'_, D> {
    fn sweep(&mut self, mover: &Mover<D>, from: [f64; D], to: [f64; D]) -> Result<Passage, GaveUp> {
        Ok(match sweep_body(self.0, body_of(mover), from, to).map_err(|_| GaveUp)? {
            Sweep::Clear { .. } => Passage::Clear,
            Sweep::Inside { .. } => Passage::Inside,
            _ => Passage::Hit(None),
        })
    }

    fn push_out(&mut self, _: &Mover<D>, _: [f64; D], _: f64) -> Result<Option<[f64; D]>, GaveUp> {
        unreachable!("only a terrain is asked")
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
pub fn judge_of<const D: usize>(mover: Mover<D>, decimals: i32) -> Judge<D> {
    let printing = Printing::of(&[0.1], decimals, 17);
    Judge {
        mover,
        printing,
        tile_size: [1.0; D],
        grid_origin: [0.0; D],
        offset: [0.0; D],
        step: 0.0,
        is_terrain: false,
    }
}

pub fn mark<const D: usize>(
    judge: &Judge<D>,
    grid: &Grid<D>,
    start: [f64; D],
    end: [f64; D],
) -> Mark {
    judge.judge(&mut OnGrid(grid), Frame { start, end, target: None })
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
