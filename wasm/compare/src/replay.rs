//! The judge of a log's frames, for the page. The level stays in the core's module, and the judge
//! asks the page to sweep it, so a large level is never copied.

use std::array::from_fn;

use gridsweep_trail::{Frame, Judge, Mover, Printing};
use wasm_bindgen::prelude::*;

use crate::page_walls::{PageWalls, Sweeper};

enum AnyJudge {
    Flat(Judge<2>),
    Solid(Judge<3>),
}

/// A trail's columns, as `common/scene/trail.ts` has them. One that the trail lacks is empty.
#[wasm_bindgen]
pub struct Log {
    starts: Vec<f64>,
    targets: Vec<f64>,
    ends: Vec<f64>,
    printing: Printing,
}

#[wasm_bindgen]
impl Log {
    #[wasm_bindgen(constructor)]
    pub fn new(
        starts: Vec<f64>,
        targets: Vec<f64>,
        ends: Vec<f64>,
        decimals: i32,
        digits: i32,
    ) -> Self {
        Self { printing: Printing::of(&ends, decimals, digits), starts, targets, ends }
    }

    /// How far a printed coordinate of this size may be from the true one.
    pub fn error(&self, magnitude: f64) -> f64 {
        self.printing.error(magnitude)
    }

    fn frame<const D: usize>(&self, index: usize) -> Frame<D> {
        let point = |column: &[f64], at: usize| column.as_chunks::<D>().0.get(at).copied();
        let end = from_fn(|axis| self.ends[index * D + axis]);
        Frame {
            start: point(&self.starts, index)
                .or(point(&self.ends, index.wrapping_sub(1)))
                .unwrap_or(end),
            end,
            target: point(&self.targets, index)
                .filter(|target| target.iter().all(|x| x.is_finite())),
        }
    }
}

/// The body and the world that a log is judged with.
#[wasm_bindgen]
pub struct Referee(AnyJudge);

#[wasm_bindgen]
impl Referee {
    /// `lattice` is the `Judge`'s tile size, grid origin and offset. `offsets` are the body's.
    #[wasm_bindgen(constructor)]
    pub fn new(
        log: &Log,
        allowance: Option<f64>,
        lattice: &[f64],
        is_terrain: bool,
        offsets: &[f64],
        is_box: bool,
        step: f64,
    ) -> Self {
        let printing = log.printing.allowing(allowance);
        macro_rules! judge {
            () => {{
                let (lattice, offsets) = (lattice.as_chunks().0, offsets.as_chunks().0);
                let mover = if is_box {
                    Mover::Box([offsets[0], offsets[1]])
                } else {
                    Mover::Points(offsets.to_vec())
                };
                Judge {
                    mover,
                    printing,
                    tile_size: lattice[0],
                    grid_origin: lattice[1],
                    offset: lattice[2],
                    step,
                    is_terrain,
                }
            }};
        }
        Self(if lattice.len() == 6 { AnyJudge::Flat(judge!()) } else { AnyJudge::Solid(judge!()) })
    }

    /// Judges the frames from `first` on, until it has made about `sweeps` sweeps. Gives each one's `Mark`.
    pub fn judge(&self, log: &Log, sweeper: &Sweeper, first: usize, sweeps: usize) -> Vec<u8> {
        match &self.0 {
            AnyJudge::Flat(judge) => judge_some(judge, log, PageWalls::new(sweeper), first, sweeps),
            AnyJudge::Solid(judge) => {
                judge_some(judge, log, PageWalls::new(sweeper), first, sweeps)
            }
        }
    }
}

fn judge_some<const D: usize>(
    judge: &Judge<D>,
    log: &Log,
    mut walls: PageWalls<D>,
    first: usize,
    sweeps: usize,
) -> Vec<u8> {
    (first..log.ends.len() / D)
        .map_while(|index| {
            (walls.sweeps < sweeps).then(|| judge.judge(&mut walls, log.frame(index)) as u8)
        })
        .collect()
}
