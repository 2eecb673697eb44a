//! The page's level, as the judge sees it. `www/tabs/replay/sweeper.ts` is the other end.

use std::cell::{Cell, RefCell};

use gridsweep_check::{Found, GaveUp, Mover, Passage, Point, Segment, WALKED_DEGREES, Walls};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Sweeper;

    /// Sets the offsets of the body that the next queries are about.
    #[wasm_bindgen(method)]
    fn reshape(this: &Sweeper, offsets: &[f64], is_box: bool);

    /// Takes the two ends. Gives 0 for clear, 1 for inside, 2 for a hit, and 3 for a hit with an edge.
    #[wasm_bindgen(method, catch)]
    fn sweep(this: &Sweeper, ends: &[f64], drops: bool) -> Result<u8, JsValue>;

    /// The edge that the last sweep met.
    #[wasm_bindgen(method)]
    fn edge(this: &Sweeper) -> Vec<f64>;

    /// Gives no numbers if there is no free position within `reach`.
    #[wasm_bindgen(method, catch, js_name = pushOut)]
    fn push_out(this: &Sweeper, at: &[f64], reach: f64) -> Result<Vec<f64>, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn walk(this: &Sweeper, ends: &[f64], max_slope: f64) -> Result<Vec<f64>, JsValue>;

    #[wasm_bindgen(method, getter, js_name = isTerrain)]
    fn is_terrain(this: &Sweeper) -> bool;

    #[wasm_bindgen(method)]
    fn spacing(this: &Sweeper) -> Vec<f64>;
}

pub struct PageWalls<'a, const D: usize> {
    sweeper: &'a Sweeper,
    is_terrain: bool,
    /// The body that the page was last told of.
    mover: RefCell<Option<Mover<D>>>,
    /// The work so far. Each point of a body counts.
    pub sweeps: Cell<usize>,
}

impl<'a, const D: usize> PageWalls<'a, D> {
    pub fn new(sweeper: &'a Sweeper) -> Self {
        Self { sweeper, is_terrain: sweeper.is_terrain(), mover: None.into(), sweeps: 0.into() }
    }

    fn sweeper_for(&self, mover: &Mover<D>) -> &Sweeper {
        self.sweeps.set(self.sweeps.get() + mover.offsets().len());
        if self.mover.borrow().as_ref() != Some(mover) {
            self.sweeper.reshape(mover.offsets().as_flattened(), matches!(mover, Mover::Box(_)));
            self.mover.replace(Some(mover.clone()));
        }
        self.sweeper
    }
}

impl<const D: usize> Walls<D> for PageWalls<'_, D> {
    fn is_terrain(&self) -> bool {
        self.is_terrain
    }

    fn spacing(&self, tile: [f64; D]) -> [f64; D] {
        self.sweeper.spacing().try_into().unwrap_or(tile)
    }

    fn sweep(&self, mover: &Mover<D>, path: Segment<D>, drop: bool) -> Found<Passage> {
        Ok(match self.sweeper_for(mover).sweep(path.as_flattened(), drop).map_err(|_| GaveUp)? {
            0 => Passage::Clear,
            1 => Passage::Inside,
            2 => Passage::Hit(None),
            _ => Passage::Hit(self.sweeper.edge().as_chunks().0.try_into().ok()),
        })
    }

    fn push_out(&self, mover: &Mover<D>, at: Point<D>, reach: f64) -> Found<Option<Point<D>>> {
        Ok(self.sweeper_for(mover).push_out(&at, reach).map_err(|_| GaveUp)?.try_into().ok())
    }

    fn walk(&self, mover: &Mover<D>, path: Segment<D>) -> Found<Point<D>> {
        let end = self.sweeper_for(mover).walk(path.as_flattened(), WALKED_DEGREES);
        end.ok().and_then(|end| end.try_into().ok()).ok_or(GaveUp)
    }
}
