//! Finds the table among titles, margins, blank rows and trailing separators.
//!
//! The top row is a title if the table does not use its words, and it is either mostly words and of
//! another length, or a header of different words above numbers. A header of numbers is read as cells,
//! unless it is the table's size. A row of only separators counts if other rows have blank cells too.

use std::collections::BTreeSet;

use super::Dialect;
use super::dialect::sample;
use crate::level::error::{Fault, Result};
use crate::level::number;

const MAX_TITLE_ROWS: usize = 16;

pub(super) struct Layout<'a> {
    /// The first title row, if any were skipped.
    pub title: Option<&'a str>,
    pub size: [usize; 2],
    /// Blank columns before the table.
    pub margin: usize,
    pub has_negative: bool,
    /// Whether blank cells stand for empty ones, so that rows of them count.
    has_blanks: bool,
    body: &'a str,
    dialect: Dialect,
}

/// Where a row's filled cells lie.
#[derive(Default)]
struct Span {
    cells: usize,
    filled: usize,
    start: usize,
    end: usize,
    has_negative: bool,
}

impl Span {
    fn of(row: &str, dialect: Dialect) -> Self {
        let mut span = Self::default();
        for cell in dialect.cells(row) {
            span.cells += 1;
            if !cell.is_empty() {
                span.start = if span.filled == 0 { span.cells - 1 } else { span.start };
                span.filled += 1;
                span.end = span.cells;
                span.has_negative = span.has_negative
                    || cell.starts_with(['-', '−']) && number::parse(cell).is_some_and(|n| n < 0.0);
            }
        }
        span
    }
}

impl<'a> Layout<'a> {
    pub fn measure(text: &'a str, dialect: Dialect) -> Result<Self> {
        let (title, body) = split_titles(text, dialect);
        let (title, body) = split_size(body, dialect)
            .map_or((title, body), |(size, body)| (title.or(Some(size)), body));
        let (mut margin, mut end, mut has_negative) = (usize::MAX, 0, false);
        let (mut rows, mut blank_rows) = (0, 0);
        let [mut fewest_cells, mut fewest_filled, mut earliest_end] = [usize::MAX; 3];
        for row in body.lines().filter(|row| is_row(row, dialect)) {
            let span = Span::of(row, dialect);
            if span.filled == 0 {
                blank_rows += 1;
                continue;
            }
            rows += 1;
            margin = margin.min(span.start);
            end = end.max(span.end);
            fewest_cells = fewest_cells.min(span.cells);
            fewest_filled = fewest_filled.min(span.filled);
            earliest_end = earliest_end.min(span.end);
            has_negative |= span.has_negative;
        }
        if rows == 0 {
            return Err(Fault::unsupported("The table has no cells"));
        }
        let has_blanks = fewest_filled < end - margin;
        if earliest_end < end && spells_out_empty_cells(body, dialect) {
            return Err(uneven_row(body, &|row| Span::of(row, dialect).end));
        }
        if fewest_cells < end {
            return Err(uneven_row(body, &|row| Span::of(row, dialect).cells));
        }
        let (margin, height) = if has_blanks { (0, rows + blank_rows) } else { (margin, rows) };
        let size = [end - margin, height];
        Ok(Self { title, size, margin, has_negative, has_blanks, body, dialect })
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a str> {
        self.body.lines().filter(|row| {
            is_row(row, self.dialect) && (self.has_blanks || !is_blank(row, self.dialect))
        })
    }
}

/// A line of tabs alone is a row of blank cells; a line of spaces is no row.
fn is_row(line: &str, dialect: Dialect) -> bool {
    !line.trim().is_empty() || dialect.cells(line).nth(1).is_some()
}

fn is_blank(row: &str, dialect: Dialect) -> bool {
    dialect.cells(row).all(str::is_empty)
}

/// Such a table has no use for blank cells, so a row that ends early has lost some.
fn spells_out_empty_cells(body: &str, dialect: Dialect) -> bool {
    body.lines().any(|row| dialect.cells(row).any(|cell| matches!(cell, "0" | "-1")))
}

/// Blames the first row that differs from the most common length.
fn uneven_row(body: &str, length: &dyn Fn(&str) -> usize) -> Fault {
    let rows = || {
        let rows = body.lines().filter(|row| !row.trim().is_empty());
        rows.map(|row| (row, length(row))).filter(|(_, length)| *length > 0)
    };
    let lengths: Vec<usize> = rows().take(9).map(|(_, length)| length).collect();
    let usual = most_common(&lengths);
    let (row, length) = rows().find(|(_, length)| *length != usual).unwrap_or((body, usual));
    let is_last = rows().last().is_some_and(|(last, _)| last.as_ptr() == row.as_ptr());
    let hint = if is_last && length < usual { "; the file may be cut off" } else { "" };
    Fault::damaged(format!(
        "A row has the wrong length: {length} cells, where others have {usual}{hint}"
    ))
    .at(row)
}

/// The earliest among equals.
fn most_common(lengths: &[usize]) -> usize {
    let frequency = |length: &usize| lengths.iter().filter(|other| *other == length).count();
    lengths.iter().copied().rev().max_by_key(frequency).unwrap_or(0)
}

/// Splits off a top row that holds the width and height of the table below, in either order.
fn split_size(text: &str, dialect: Dialect) -> Option<(&str, &str)> {
    let (top, body) = text.trim_start_matches('\n').split_once('\n')?;
    let filled = |row| dialect.cells(row).filter(|cell: &&str| !cell.is_empty());
    let stated: Vec<usize> =
        filled(top).take(3).map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
    let rows = || body.lines().filter(|row| !is_blank(row, dialect));
    let width = filled(rows().next()?).count();
    // In a table of two columns, it may as well be a row of cells.
    let fits = |[across, down]: [usize; 2]| across == width && width != 2 && down == rows().count();
    matches!(stated[..], [a, b] if fits([a, b]) || fits([b, a])).then_some((top, body))
}

/// Splits off the rows of words above the table.
fn split_titles(text: &str, dialect: Dialect) -> (Option<&str>, &str) {
    let mut rows = sample(text);
    rows.retain(|row| !is_blank(row, dialect));
    let most = MAX_TITLE_ROWS.min(rows.len().saturating_sub(1));
    let titles = (0..most).take_while(|index| is_title(&rows[*index..], dialect)).count();
    if titles == 0 {
        return (None, text);
    }
    let body_start = rows[titles].as_ptr().addr() - text.as_ptr().addr();
    (Some(rows[0]), &text[body_start..])
}

/// Whether the first row is a title or a header, and not a row of named tiles.
fn is_title(rows: &[&str], dialect: Dialect) -> bool {
    let filled = |row| dialect.cells(row).filter(|cell: &&str| !cell.is_empty());
    let is_word = |cell: &&str| number::parse(cell).is_none();
    let (row, last) = (rows[0], rows[rows.len() - 1]);
    let words: BTreeSet<&str> = filled(row).filter(is_word).take(super::MAX_WORDS).collect();
    if words.is_empty() {
        return false;
    }
    let (length, width) = (filled(row).count(), filled(last).count());
    let table = || rows[1..].iter().filter(|row| filled(row).count() == width);
    let mut table_cells = table().flat_map(|row| filled(row));
    // A word that the table uses too is a tile's name.
    if table_cells.clone().any(|cell| words.contains(cell)) {
        return false;
    }
    // No editor divides named tiles by spaces, so there any words are a caption.
    let stands_out = length != width && words.len() * 2 >= length || dialect == Dialect::SPACE;
    let is_caption = stands_out && words.iter().any(|word| word.len() > 1);
    let is_header = length == words.len() && length >= width;
    is_caption || is_header && table_cells.any(|cell| !is_word(&cell))
}
