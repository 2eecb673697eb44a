//! Bindings to the `gridsweep-check` crate, for the Compare tab and the `check` command.
//! `replay.rs` has those to the judge of logs.
//!
//! Cases, replies and reports cross as JSON text. `common/judge/judge.ts` gives them their types.

#![forbid(unsafe_code)]

mod page_walls;
mod replay;

use gridsweep::{Grid, Outside};
use gridsweep_check as check;
use serde::Serialize;
use serde_json::from_str;
use wasm_bindgen::prelude::*;

fn json(value: impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(&value)?)
}

/// The user's own tiles.
#[wasm_bindgen]
pub struct Level(check::Level);

#[wasm_bindgen]
impl Level {
    /// `shape` is the size, the first cell and the tile size. `bits` holds the cells, lowest bit first.
    #[wasm_bindgen(constructor)]
    pub fn new(shape: &[f64], solid_outside: bool, bits: Vec<u32>) -> Result<Self, JsError> {
        let &[size, first, tile] = shape.as_chunks::<2>().0 else {
            return Err(JsError::new("`shape` must have 6 numbers"));
        };
        let size = size.map(|count| count as usize);
        let builder = Grid::builder(size)
            .first_cell(first.map(|k| k as i32))
            .tile_size(tile)
            .outside(if solid_outside { Outside::Solid } else { Outside::Empty });
        Ok(Self(check::Level::new(builder, size, bits)?))
    }
}

#[wasm_bindgen]
pub struct Trial(check::Trial);

#[wasm_bindgen]
impl Trial {
    #[wasm_bindgen(constructor)]
    pub fn new(case: &str, terms: &str, level: &Level) -> Result<Self, JsError> {
        Ok(Self(check::Trial::new(from_str(case)?, &from_str(terms)?, &level.0)?))
    }

    pub fn question(&self) -> Result<String, JsError> {
        json(self.0.question())
    }

    pub fn take(&mut self, reply: &str, level: &Level) -> Result<(), JsError> {
        Ok(self.0.take(from_str(reply)?, &level.0)?)
    }

    pub fn outcome(&self, wording: &str) -> Result<String, JsError> {
        json(check::Outcome::of(&self.0, from_str(wording)?))
    }
}

#[wasm_bindgen]
pub struct Search(check::Search);

#[wasm_bindgen]
impl Search {
    /// Takes over the level, and frees it with itself.
    #[wasm_bindgen(constructor)]
    pub fn new(plan: &str, level: Option<Level>, only_faults: bool) -> Result<Self, JsError> {
        let search = check::Search::new(from_str(plan)?, level.map(|level| level.0))?;
        Ok(Self(if only_faults { search.shrinking_only_faults() } else { search }))
    }

    pub fn questions(&self) -> Result<String, JsError> {
        json(self.0.questions())
    }

    pub fn is_guessing(&self) -> bool {
        self.0.is_guessing()
    }

    pub fn take(&mut self, replies: &str) -> Result<(), JsError> {
        Ok(self.0.take(from_str(replies)?)?)
    }

    pub fn report(&self) -> Result<String, JsError> {
        json(check::Report::of(&self.0))
    }
}

/// All the cases of a search, with their exact answers. It frees the level.
#[wasm_bindgen]
pub fn solved_cases(plan: &str, level: Option<Level>) -> Result<String, JsError> {
    json(check::SolvedCase::all(&from_str(plan)?, level.as_ref().map(|level| &level.0))?)
}
