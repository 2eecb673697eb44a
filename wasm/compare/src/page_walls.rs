//! The page's level, as the judge sees it. `www/tabs/replay/sweeper.ts` is the other end.

use gridsweep_trail::{GaveUp, Mover, Passage, Walls};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Sweeper;

    /// Sets the offsets of the body that the next queries are about.
    #[wasm_bindgen(method)]
    fn reshape(this: &Sweeper, offsets: &[f64]);

    /// Takes the two ends. Gives 0 for clear, 1 for inside, 2 for a hit, and 3 for a hit with an edge.
    #[wasm_bindgen(method, catch)]
    fn sweep(this: &Sweeper, ends: &[f64]) -> Result<u8, JsValue>;

    /// The edge that the last sweep met.
    #[wasm_bindgen(method)]
    fn edge(this: &Sweeper) -> Vec<f64>;

    /// Gives no numbers if there is no free position within `reach`.
    #[wasm_bindgen(method, catch, js_name = pushOut)]
    fn push_out(this: &Sweeper, at: &[f64], reach: f64) -> Result<Vec<f64>, JsValue>;
}

pub struct PageWalls<'a, const D: usize> {
    sweeper: &'a Sweeper,
    /// The body that the page was last told of.
    mover: Option<Mover<D>>,
    /// The work so far. Each point of a body counts.
    pub sweeps: usize,
}

impl<'a, const D: usize> PageWalls<'a, D> {
    pub fn new(sweeper: &'a Sweeper) -> Self {
        Self { sweeper, mover: None, sweeps: 0 }
    }

    fn sweeper_for(&mut self, mover: &Mover<D>) -> &Sweeper {
        self.sweeps += mover.offsets().len();
        if self.mover.as_ref() != Some(mover) {
            self.sweeper.reshape(mover.offsets().as_flattened());
            self.mover = Some(mover.clone());
        }
        self.sweeper
    }
}

impl<const D: usize> Walls<D> for PageWalls<'_, D> {
    fn sweep(&mut self, mover: &Mover<D>, from: [f64; D], to: [f64; D]) -> Result<Passage, GaveUp> {
        Ok(match self.sweeper_for(mover).sweep([from, to].as_flattened()).map_err(|_| GaveUp)? {
            0 => Passage::Clear,
            1 => Passage::Inside,
            2 => Passage::Hit(None),
            _ => Passage::Hit(self.sweeper.edge().as_chunks().0.try_into().ok()),
        })
    }

    fn push_out(
        &mut self,
        mover: &Mover<D>,
        at: [f64; D],
        reach: f64,
    ) -> Result<Option<[f64; D]>, GaveUp> {
        Ok(self.sweeper_for(mover).push_out(&at, reach).map_err(|_| GaveUp)?.try_into().ok())
    }
}
