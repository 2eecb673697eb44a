//! The module's exports. `single` says that the routine computes in `f32`.

use std::array::from_fn;

use gridsweep::{Grid, Outside};
use wasm_bindgen::prelude::*;

use crate::case::{Case, Precision};
use crate::generate::{Recipe, Source};
use crate::judge::{judge, solve};
use crate::level::Level;
use crate::shrink::Shrinker;
use crate::wire;

fn precision(single: bool) -> Precision {
    if single { Precision::Single } else { Precision::Double }
}

fn read(case: &[f64]) -> Result<Case, JsError> {
    wire::read_case(case).ok_or_else(|| JsError::new("`case` is not a case"))
}

/// Makes and judges cases. Those without tiles of their own are played on its level.
#[wasm_bindgen]
pub struct Referee(Level);

#[wasm_bindgen]
impl Referee {
    pub fn without_level() -> Self {
        Self(Level::empty())
    }

    /// `shape` is the size, the first cell and the tile size. `bits` holds the cells, lowest bit first.
    pub fn on_level(shape: &[f64], solid_outside: bool, bits: Vec<u32>) -> Result<Self, JsError> {
        let &[size, first, tile] = shape.as_chunks::<2>().0 else {
            return Err(JsError::new("`shape` must have 6 numbers"));
        };
        let size = size.map(|count| count as usize);
        let builder = Grid::builder(size)
            .first_cell(from_fn(|axis| first[axis] as i32))
            .tile_size(tile)
            .outside(if solid_outside { Outside::Solid } else { Outside::Empty });
        Ok(Self(Level::new(builder, size, bits)?))
    }

    /// Cases `start` to `end`, exclusive. `source` is 0 for made-up tiles, 1 for the level, 2 for segments.
    pub fn generate(
        &self,
        source: u8,
        hard: bool,
        single: bool,
        seed: u32,
        start: u32,
        end: u32,
    ) -> Vec<f64> {
        let source = match source {
            0 => Source::Tiles,
            1 => Source::Level,
            _ => Source::Segments,
        };
        let recipe = Recipe { source, hard, precision: precision(single), seed };
        wire::write_cases(&(start..end).map(|n| recipe.case(n, &self.0)).collect::<Vec<_>>())
    }

    pub fn judge(&self, case: &[f64], answer: &[f64], single: bool) -> Result<Vec<f64>, JsError> {
        let verdict = judge(&read(case)?, wire::read_answer(answer), precision(single), &self.0)?;
        Ok(wire::write_verdict(verdict))
    }

    pub fn solve(&self, case: &[f64], single: bool) -> Result<Vec<f64>, JsError> {
        let (exact, borderline) = solve(&read(case)?, precision(single), &self.0)?;
        Ok(wire::write_exact(exact, borderline))
    }

    /// Starts to shrink a case, keeping the kind of verdict that this answer gets.
    pub fn shrink(&self, case: &[f64], answer: &[f64], single: bool) -> Result<Shrinking, JsError> {
        let (case, precision) = (read(case)?, precision(single));
        let kind = judge(&case, wire::read_answer(answer), precision, &self.0)?.kind;
        Ok(Shrinking(Shrinker::new(case, kind, precision, &self.0)))
    }
}

/// The case as a routine receives it.
#[wasm_bindgen]
pub fn round_case(case: &[f64], single: bool) -> Result<Vec<f64>, JsError> {
    Ok(wire::write_cases([&read(case)?.rounded(precision(single))]))
}

#[wasm_bindgen]
pub struct Shrinking(Shrinker);

#[wasm_bindgen]
impl Shrinking {
    /// The next cases to try. There are none when the best cannot be bettered.
    pub fn candidates(&self, most: usize) -> Vec<f64> {
        wire::write_cases(self.0.candidates.iter().take(most))
    }

    /// Takes the answers to the first candidates, one after another.
    pub fn report(&mut self, answers: &[f64]) {
        let answers: Vec<_> = answers.chunks(wire::ANSWER_LENGTH).map(wire::read_answer).collect();
        self.0.report(&answers);
    }

    pub fn best(&self) -> Vec<f64> {
        wire::write_cases([&self.0.best])
    }
}
