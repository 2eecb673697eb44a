//! The judge of a log's frames, for the page. The level stays in the core's module, and the judge
//! asks the page to sweep it, so a large level is never copied.

use gridsweep_check::{Frame, LogJudge, Mover, Printing};
use wasm_bindgen::prelude::*;

use crate::page_walls::{PageWalls, Sweeper};

/// A trail's columns, as `common/scene/trail.ts` has them. One that the trail lacks is empty.
#[wasm_bindgen]
pub struct Log {
    starts: Vec<f64>,
    targets: Vec<f64>,
    ends: Vec<f64>,
    grounded: Vec<f64>,
    printing: Printing,
}

#[wasm_bindgen]
impl Log {
    #[wasm_bindgen(constructor)]
    pub fn new(
        starts: Vec<f64>,
        targets: Vec<f64>,
        ends: Vec<f64>,
        grounded: Vec<f64>,
        decimals: i32,
        digits: i32,
    ) -> Self {
        Self { printing: Printing::of(&ends, decimals, digits), starts, targets, ends, grounded }
    }

    /// How far a printed coordinate of this size may be from the true one.
    pub fn error(&self, magnitude: f64) -> f64 {
        self.printing.error(magnitude)
    }

    fn frames<const D: usize>(&self) -> Vec<Frame<D>> {
        let point = |column: &[f64], at: usize| column.as_chunks::<D>().0.get(at).copied();
        let frame = |(index, &end)| Frame {
            from: point(&self.starts, index)
                .or(point(&self.ends, index.wrapping_sub(1)))
                .unwrap_or(end),
            to: point(&self.targets, index).filter(|to| to.iter().all(|x| x.is_finite())),
            end,
            grounded: self.grounded.get(index).filter(|x| !x.is_nan()).map(|&x| x != 0.0),
        };
        self.ends.as_chunks().0.iter().enumerate().map(frame).collect()
    }
}

/// The body and the world that a log is judged with. See [`LogJudge`].
#[derive(serde::Deserialize)]
struct Setting {
    offsets: Vec<f64>,
    is_box: bool,
    /// The tile size, the grid's origin and the offset.
    lattice: Vec<f64>,
    allowance: Option<f64>,
    down: f64,
    step: f64,
    by_feet: bool,
    platforms_hold: bool,
}

/// [`Referee::judge`], for one log in either dimension.
type Judging = Box<dyn Fn(&Sweeper, usize, usize) -> Vec<u8>>;

fn judging<const D: usize>(log: &Log, setting: &Setting) -> Judging {
    let &Setting { down, step, by_feet, platforms_hold, .. } = setting;
    let (lattice, offsets) = (setting.lattice.as_chunks().0, setting.offsets.as_chunks().0);
    let mover = match (setting.is_box, offsets) {
        (true, &[low, high]) => Mover::Box([low, high]),
        _ => Mover::Points(offsets.to_vec()),
    };
    let judge = LogJudge {
        mover,
        printing: log.printing.allowing(setting.allowance),
        tile_size: lattice[0],
        grid_origin: lattice[1],
        offset: lattice[2],
        down,
        step,
        by_feet,
        platforms_hold,
    };
    let frames = log.frames::<D>();
    Box::new(move |sweeper, first, sweeps| {
        let walls = PageWalls::new(sweeper);
        let indices = (first..frames.len()).take_while(|_| walls.sweeps.get() < sweeps);
        indices.map(|index| judge.judge(&walls, &frames, index) as u8).collect()
    })
}

#[wasm_bindgen]
pub struct Referee(Judging);

#[wasm_bindgen]
impl Referee {
    /// `setting` is a `Setting`, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(log: &Log, setting: &str) -> Result<Self, JsError> {
        let setting: Setting = serde_json::from_str(setting)?;
        let judging = if setting.lattice.len() == 6 { judging::<2> } else { judging::<3> };
        Ok(Self(judging(log, &setting)))
    }

    /// Judges the frames from `first` on, until it has made about `sweeps` sweeps. Gives each one's `Mark`.
    pub fn judge(&self, sweeper: &Sweeper, first: usize, sweeps: usize) -> Vec<u8> {
        self.0(sweeper, first, sweeps)
    }
}
