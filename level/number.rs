//! Numbers in cells, and the named values of XML attributes and JSON fields.

use std::borrow::Cow;

use super::error::{Fault, Result, quoted};
use super::limits::MAX_SHARED_NAME;
use super::text::clipped;

/// Clears the flip and rotation flags that Tiled keeps in an id's top four bits.
pub(super) const ID_MASK: u32 = 0x0FFF_FFFF;
/// How far from zero a grid's lines may lie, in cells.
pub(super) const MAX_CELL_INDEX: i64 = 1 << 30;

/// A finite number, in any spelling that a script or a spreadsheet gives it.
pub(super) fn parse(text: &str) -> Option<f64> {
    if let Ok(whole) = text.parse::<i32>() {
        return Some(whole.into());
    }
    if !text.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let respelled = || text.replace(',', ".").replace('−', "-").parse().ok();
    text.parse().ok().or_else(respelled).filter(|number: &f64| number.is_finite())
}

/// `number`, if it is whole and from `low` to `high`.
pub(super) fn whole(number: f64, low: i64, high: i64) -> Option<i64> {
    let whole = number as i64;
    (whole as f64 == number && (low..=high).contains(&whole)).then_some(whole)
}

/// An attribute or field that may be missing. XML and JSON share its checks and messages.
pub(super) struct Field<'a> {
    pub name: &'static str,
    pub value: Option<Cow<'a, str>>,
    /// The slice of the file to blame.
    pub place: &'a str,
}

impl Field<'_> {
    pub fn text(&self) -> &str {
        self.value.as_deref().unwrap_or_default()
    }

    /// As a name that many tiles or layers may repeat.
    pub fn name_text(&self) -> String {
        clipped(self.text(), MAX_SHARED_NAME)
    }

    /// Only the art needs it, so a bad one counts as opaque.
    pub fn opacity(&self) -> f64 {
        parse(self.text()).map_or(1.0, |share| share.clamp(0.0, 1.0))
    }

    /// Unlike a missing value, which leaves the default.
    pub fn is_false(&self) -> bool {
        matches!(self.text().trim(), "0" | "false")
    }

    pub fn is_true(&self) -> bool {
        matches!(self.text().trim(), "1" | "true")
    }

    pub fn optional<T>(&self, read: fn(&Self) -> Result<T>) -> Result<Option<T>> {
        self.value.as_ref().map(|_| read(self)).transpose()
    }

    pub fn count(&self) -> Result<usize> {
        let check = |number| whole(number, 0, u32::MAX.into());
        Ok(self.number("a whole number from 0 up to the limit of 2^26", &check)? as usize)
    }

    pub fn cell_index(&self) -> Result<i64> {
        let check = |number| whole(number, -MAX_CELL_INDEX, MAX_CELL_INDEX);
        self.number("a whole number within 2^30 of zero", &check)
    }

    pub fn tile_size(&self) -> Result<f64> {
        let check = |number| (1e-6..=1e6).contains(&number).then_some(number);
        self.number("a tile size from 1e-6 to 1e6", &check)
    }

    /// A shift, which is 0 when missing.
    pub fn shift(&self) -> Result<f64> {
        let check = |number: f64| (number.abs() <= 1e15).then_some(number);
        match self.value {
            Some(_) => self.number("a number within 1e15 of zero", &check),
            None => Ok(0.0),
        }
    }

    fn number<T>(&self, expected: &str, check: &dyn Fn(f64) -> Option<T>) -> Result<T> {
        parse(self.text().trim()).and_then(check).ok_or_else(|| {
            let found = self.value.as_deref().map_or("missing".to_owned(), quoted);
            Fault::damaged(format!("{} should be {expected}, but is {found}", self.name))
                .at(self.place)
        })
    }
}

/// The cells of a list that commas or white space divide.
pub(super) fn cell_values(list: &str) -> impl Iterator<Item = Result<u32>> {
    let entries = list.split(|mark: char| mark == ',' || mark.is_ascii_whitespace());
    entries.filter(|entry| !entry.is_empty()).map(cell_value)
}

/// Writes the `values` of a rectangle of this `size` into its `cells`, without a copy between.
pub(super) fn fill<'a>(
    mut cells: impl Iterator<Item = &'a mut u32>,
    size: [usize; 2],
    values: impl Iterator<Item = Result<u32>>,
) -> Result<()> {
    let mut count = 0;
    for value in values {
        count += 1;
        if let Some(cell) = cells.next() {
            *cell = value?;
        }
    }
    if count == size[0] * size[1] { Ok(()) } else { Err(wrong_length(count, size)) }
}

/// One cell of a Tiled or LDtk layer.
pub(super) fn cell_value(entry: &str) -> Result<u32> {
    // A writer with signed integers turns a flipped tile into a large negative number.
    let flipped = |number| whole(number, i32::MIN.into(), -i64::from(ID_MASK) - 1);
    let respelled = || {
        let number = parse(entry)?;
        whole(number, 0, u32::MAX.into()).or_else(|| flipped(number)).map(|whole| whole as u32)
    };
    entry.parse().ok().or_else(respelled).ok_or_else(|| {
        let found = quoted(entry);
        Fault::damaged(format!(
            "A cell should be a whole number from 0 to 2^32 - 1, but is {found}"
        ))
        .at(entry)
    })
}

pub(super) fn wrong_length(found: impl std::fmt::Display, [width, height]: [usize; 2]) -> Fault {
    Fault::damaged(format!(
        "The data has the wrong length: {found} cells, where {width} × {height} needs {}",
        super::sheet::area([width, height])
    ))
}
