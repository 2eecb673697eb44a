//! Bindings to the `gridsweep-check` crate, for the Compare tab and the `check` command.
//! `replay.rs` has those for logs.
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

    /// For a search. Both are lists as in a case.
    pub fn set_shapes(&mut self, platforms: &str, slopes: &str) -> Result<(), JsError> {
        self.0.set_shapes(&from_str::<Vec<_>>(platforms)?, &from_str::<Vec<_>>(slopes)?);
        Ok(())
    }
}

#[wasm_bindgen]
pub struct Trial(check::Trial);

#[wasm_bindgen]
impl Trial {
    #[wasm_bindgen(constructor)]
    pub fn new(case: &str, terms: &str, offset: &str, level: &Level) -> Result<Self, JsError> {
        let (case, offset) = (from_str(case)?, from_str(offset)?);
        Ok(Self(check::Trial::in_scene(case, offset, &from_str(terms)?, &level.0)?))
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

enum AnySearch {
    Flat(check::Search<2>),
    Solid(check::Search<3>),
}

/// Runs the same code on a search of either dimension.
macro_rules! either {
    ($any:expr, $search:ident => $code:expr) => {
        match $any {
            AnySearch::Flat($search) => $code,
            AnySearch::Solid($search) => $code,
        }
    };
}

#[wasm_bindgen]
pub struct Search(AnySearch);

#[wasm_bindgen]
impl Search {
    /// Takes over the level, which only a search in 2D can have, and frees it with itself.
    #[wasm_bindgen(constructor)]
    pub fn new(
        plan: &str,
        is_3d: bool,
        level: Option<Level>,
        only_faults: bool,
    ) -> Result<Self, JsError> {
        let mut any = if is_3d {
            AnySearch::Solid(check::Search::new(from_str(plan)?, None)?)
        } else {
            AnySearch::Flat(check::Search::new(from_str(plan)?, level.map(|level| level.0))?)
        };
        if only_faults {
            either!(&mut any, search => search.shrink_only_faults());
        }
        Ok(Self(any))
    }

    pub fn questions(&self) -> Result<String, JsError> {
        either!(&self.0, search => json(search.questions()))
    }

    pub fn is_guessing(&self) -> bool {
        either!(&self.0, search => search.is_guessing())
    }

    pub fn take(&mut self, replies: &str) -> Result<(), JsError> {
        Ok(either!(&mut self.0, search => search.take(from_str(replies)?))?)
    }

    pub fn report(&self) -> Result<String, JsError> {
        either!(&self.0, search => json(check::Report::of(search)))
    }
}

/// All the cases of a search, with their exact answers. It frees the level.
#[wasm_bindgen]
pub fn solved_cases(plan: &str, level: Option<Level>) -> Result<String, JsError> {
    json(check::SolvedCase::all(&from_str(plan)?, level.as_ref().map(|level| &level.0))?)
}
