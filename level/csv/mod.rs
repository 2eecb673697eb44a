//! Tables of numbers or tile names, from Tiled, LDtk or a spreadsheet.

mod dialect;
mod layout;

pub(super) use dialect::Dialect;

use std::collections::BTreeMap;

use super::error::{Fault, Result, quoted};
use super::job::Job;
use super::limits::MAX_SHARED_NAME;
use super::number::{self, ID_MASK};
use super::sheet::{Legend, Reading, Sheet, area};
use super::text::clipped;
use layout::Layout;

/// Words, and the blank cell, take the codes above every number's.
const FIRST_WORD: u32 = ID_MASK + 2;
const MAX_WORDS: usize = 1 << 16;
const EMPTY_WORDS: [&str; 7] = ["", ".", "-", "false", "n/a", "nan", "null"];

/// What the codes in a table's cells stand for. Code 0 is the number that is guessed to be empty.
pub(super) struct Codes {
    /// Tiled's convention: -1 is empty and ids start at 0, so a code is the id plus one.
    zero_is_a_tile: bool,
    /// Each with whether it is guessed to be solid.
    words: Vec<(String, bool)>,
}

pub(super) fn read(text: &str, dialect: Dialect, job: &mut Job) -> Result<Reading> {
    let layout = Layout::measure(text, dialect)?;
    job.budget.add_layer(area(layout.size))?;

    let mut codes = Codes { zero_is_a_tile: layout.has_negative, words: Vec::new() };
    let mut word_codes = BTreeMap::new();
    let mut cells = Vec::with_capacity(area(layout.size) as usize);
    for row in layout.rows() {
        let padded = dialect.cells(row).skip(layout.margin).chain(std::iter::repeat(""));
        for cell in padded.take(layout.size[0]) {
            let code = match number::parse(cell) {
                Some(number) => codes.of_number(number, cell),
                None => codes.of_word(cell, &mut word_codes),
            };
            cells.push(code.map_err(|fault| fault.at(cell))?);
        }
        job.advance(layout.size[0]);
    }
    let assumed = codes.describe(layout.title);
    let mut sheet = Sheet::new(layout.size, Legend::Csv(codes));
    sheet.layer.cells = cells;
    sheet.assumed = Some(assumed);
    Ok(Reading::new("CSV", vec![sheet]))
}

impl Codes {
    pub fn is_solid(&self, code: u32) -> bool {
        self.word(code).map_or(code != 0, |(_, solid)| *solid)
    }

    /// The cell as it is written, less any flip flags.
    pub fn label(&self, code: u32) -> String {
        match self.word(code) {
            Some((word, _)) if word.is_empty() => "blank".to_owned(),
            Some((word, _)) => word.clone(),
            // An id this high is what is left of a small negative number.
            None if self.zero_is_a_tile && code > ID_MASK / 2 => {
                (i64::from(code) - i64::from(FIRST_WORD)).to_string()
            }
            None => (i64::from(code) - i64::from(self.zero_is_a_tile)).to_string(),
        }
    }

    fn word(&self, code: u32) -> Option<&(String, bool)> {
        self.words.get(code.checked_sub(FIRST_WORD)? as usize)
    }

    fn of_number(&self, number: f64, cell: &str) -> Result<u32> {
        match number::whole(number, i32::MIN.into(), u32::MAX.into()) {
            Some(-1) => Ok(0),
            Some(id) if self.zero_is_a_tile => Ok((id as u32 & ID_MASK) + 1),
            Some(0) => Ok(0),
            Some(value) => Ok((value as u32 & ID_MASK).max(1)),
            None => Err(bad_cell(cell)),
        }
    }

    fn of_word<'a>(&mut self, word: &'a str, known: &mut BTreeMap<&'a str, u32>) -> Result<u32> {
        if let Some(code) = known.get(word) {
            return Ok(*code);
        }
        if word.matches('"').count() % 2 == 1 {
            return Err(Fault::damaged("A quote is not closed; the file may be cut off"));
        }
        let is_garbled_number =
            word.contains(char::is_numeric) && !word.contains(char::is_alphabetic);
        let is_formula_error =
            word == "#N/A" || word.starts_with('#') && word.ends_with(['!', '?']);
        if is_garbled_number || is_formula_error {
            return Err(bad_cell(word));
        }
        if self.words.len() == MAX_WORDS {
            return Err(Fault::too_large(
                "The table has more different words than the limit of 65,536",
            ));
        }
        let code = FIRST_WORD + self.words.len() as u32;
        let solid = !EMPTY_WORDS.iter().any(|empty| empty.eq_ignore_ascii_case(word));
        self.words.push((clipped(word, MAX_SHARED_NAME), solid));
        known.insert(word, code);
        Ok(code)
    }

    fn describe(&self, title: Option<&str>) -> String {
        let mut guess = String::from(if self.zero_is_a_tile {
            "Read -1 as empty and 0 as a tile, because the table has negative numbers."
        } else {
            "Read 0 as empty, because the table has no negative numbers."
        });
        if self.words.iter().any(|(_, solid)| *solid) {
            guess += " Read words as the names of solid tiles.";
        }
        if let Some(title) = title {
            guess += &format!(" Skipped the title {}.", quoted(title.trim()));
        }
        guess
    }
}

fn bad_cell(cell: &str) -> Fault {
    let found = quoted(cell);
    Fault::damaged(format!(
        "A cell should be a name or a plain whole number of 32 bits, but is {found}"
    ))
}
