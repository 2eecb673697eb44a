//! Whether text is a table, what divides its cells, and how a row splits.

use crate::level::{number, text};

const SAMPLE_CHARACTERS_PER_ROW: usize = 4096;
const SAMPLE_BYTES: usize = 1 << 15;
const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::level) struct Dialect {
    separator: u8,
}

impl Dialect {
    const COMMA: Self = Self { separator: b',' };
    pub const SPACE: Self = Self { separator: b' ' };

    pub fn detect(text: &str) -> Option<Self> {
        let rows: Vec<&str> =
            sample(text).iter().map(|row| text::start(row, SAMPLE_CHARACTERS_PER_ROW)).collect();
        // The last of equals wins: a comma between semicolons or tabs is a decimal comma.
        let dialects = [b' ', b'|', b',', b'\t', b';'].map(|separator| Self { separator });
        let scores = dialects.map(|dialect| (dialect, dialect.numbers_over_words(&rows)));
        let numeric =
            scores.into_iter().filter(|(_, score)| *score > 0).max_by_key(|(_, score)| *score);
        numeric
            .map(|(dialect, _)| dialect)
            .or_else(|| {
                dialects[2..].iter().copied().find(|dialect| dialect.splits_into_words(&rows))
            })
            .or_else(|| is_one_column(&rows).then_some(Self::COMMA))
    }

    /// How many more cells are numbers than are not. A row that does not split counts against.
    fn numbers_over_words(self, rows: &[&str]) -> isize {
        // An accountant's (1) or 1- is refused later, as a cell, and not taken for a drawing.
        let is_number = |cell: &str| number::parse(cell.trim_matches(['(', ')', '-'])).is_some();
        let mut score = 0;
        for row in rows {
            if self.cells(row).nth(1).is_none() {
                let walls =
                    if row.contains(char::is_alphabetic) { 0 } else { row.matches('#').count() };
                score -= walls as isize + isize::from(is_number(row.trim()));
            } else if self.cells(row).any(is_number) || !is_caption(row) {
                for cell in self.cells(row).filter(|cell| !cell.is_empty()) {
                    score += if is_number(cell) { 1 } else { -1 };
                }
            }
        }
        score
    }

    /// Tiled writes a named tile's name, and people type a mark into each cell of a spreadsheet.
    fn splits_into_words(self, rows: &[&str]) -> bool {
        let is_name = |cell: &str| {
            cell.chars().count() <= 1
                || cell.contains(char::is_alphanumeric)
                    && cell.matches(' ').count() <= 2
                    && cell.chars().all(|c| c.is_alphanumeric() || " _-.:/".contains(c))
        };
        let splits = |row: &str| self.cells(row).nth(1).is_some();
        let titles = rows.iter().take_while(|row| !splits(row) && is_caption(row)).count();
        let table = &rows[titles..];
        let has_number = |row: &&str| self.cells(row).any(|cell| number::parse(cell).is_some());
        (table.len() > 1 || table.iter().any(has_number))
            && table.iter().all(|row| splits(row) && self.cells(row).all(is_name))
            // Not a drawing that is indented with tabs.
            && table.iter().any(|row| self.cells(row).filter(|cell| !cell.is_empty()).count() > 1)
    }

    /// A row's cells, without the spaces and quotes around each.
    #[inline(never)]
    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        // A spreadsheet that took a whole row for one cell saves it in quotes.
        let unwrapped = unquoted(row.trim()).filter(|inside| !inside.contains(['"', '\'']));
        let mut rest = Some(unwrapped.unwrap_or(row));
        std::iter::from_fn(move || {
            let mut row = rest.take()?;
            if self == Self::SPACE {
                row = Some(row.trim_start()).filter(|row| !row.is_empty())?;
            }
            let (mut in_quotes, mut plain) = (false, true);
            let end = row.bytes().position(|byte| {
                let divides = byte == self.separator && !in_quotes;
                in_quotes ^= byte == b'"';
                plain &= divides || byte.is_ascii_digit() || byte == b'-';
                divides
            });
            rest = end.map(|end| &row[end + 1..]);
            let cell = &row[..end.unwrap_or(row.len())];
            Some(if plain { cell } else { bare(cell) })
        })
    }
}

#[inline(never)] // Copies of it at every use take an engine long to compile.
fn bare(cell: &str) -> &str {
    unquoted(cell.trim()).unwrap_or(cell).trim()
}

fn unquoted(cell: &str) -> Option<&str> {
    let between = |open: &str, close| cell.strip_prefix(open)?.strip_suffix(close);
    between("\"", '"').or_else(|| between("=\"", '"')).or_else(|| between("'", '\''))
}

/// The first rows that are not blank: fewer, the longer they are.
pub(super) fn sample(text: &str) -> Vec<&str> {
    let (mut rows, mut bytes) = (Vec::new(), 0);
    for row in text.lines().filter(|row| !row.trim().is_empty()).take(SAMPLE_ROWS) {
        rows.push(row);
        bytes += row.len();
        if bytes > SAMPLE_BYTES && rows.len() > 1 {
            break;
        }
    }
    rows
}

/// Words for people, unlike a row of a drawing.
fn is_caption(row: &str) -> bool {
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    row.as_bytes().windows(2).any(is_word) && !row.contains("##") && !row.contains("....")
}

/// One number to a row, unlike a drawing made of digits.
fn is_one_column(rows: &[&str]) -> bool {
    let mut numbers = rows
        .iter()
        .skip_while(|row| is_caption(row))
        .map(|row| Dialect::COMMA.cells(row).next().unwrap_or_default());
    let is_number =
        |cell: &str| cell.parse::<i64>().is_ok() && (cell == "0" || !cell.starts_with('0'));
    numbers.clone().all(is_number) && numbers.any(|cell| cell.len() == 1 || cell.starts_with('-'))
}
