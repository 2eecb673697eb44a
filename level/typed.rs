//! Levels as they stand in source code: a list or a string for each row.

const OPENING: [char; 3] = ['{', '[', '('];
const CLOSING: [char; 3] = ['}', ']', ')'];

/// The rows without the code around them, each on the line where it was. Gives `None` unless every
/// line is a row, a comment, or the start or end of the declaration.
pub(super) fn rows_of_code(code: &str) -> Option<String> {
    let (mut plain, mut rows, mut is_declared) = (String::new(), 0, false);
    for line in code.lines() {
        let mut rest = without_comment(line);
        if rows == 0 {
            // What is declared may stand on the first row's line, as may the outer bracket.
            let value = rest.split_once('=').filter(|(name, _)| !name.contains(['"', '\'']));
            let value = value.map(|(_, value)| value.trim_start());
            let opens = value.is_some_and(|value| value.is_empty() || value.starts_with(OPENING));
            if opens || rest.ends_with(OPENING) && !rest.contains('"') {
                rest = if rest.ends_with(OPENING) { "" } else { value.unwrap_or_default() };
                is_declared = true;
            }
        }
        let bare = rest.trim_start_matches(|mark| OPENING.contains(&mark) || mark == ' ');
        let bare = bare.trim_end_matches(|mark| CLOSING.contains(&mark) || " ,;+".contains(mark));
        if let Some(string) = string_in(bare) {
            plain += string;
        } else if !bare.is_empty() {
            let is_list = rest.starts_with(OPENING) && bare.contains(',');
            let is_cell = |cell: &str| {
                let cell = cell.trim();
                string_in(cell).is_some()
                    || cell.chars().all(|mark| mark.is_alphanumeric() || "-_.".contains(mark))
            };
            if !(is_list || is_declared && bare.contains(',')) || !bare.split(',').all(is_cell) {
                return None;
            }
            // Spaces keep each cell in its column, for messages.
            plain.extend(line[..bare.as_ptr().addr() - line.as_ptr().addr()].chars().map(|_| ' '));
            plain += bare;
        }
        rows += usize::from(!bare.is_empty());
        plain.push('\n');
    }
    (rows > 1).then_some(plain)
}

/// The first of several lines that start and end as rows of code do. Where `rows_of_code` could not
/// read them, their punctuation must not become a drawing's cells.
pub(super) fn first_row_of_code(text: &str) -> Option<&str> {
    let is_row = |line: &&str| {
        let is = |open, close| line.starts_with(open) && line.ends_with(close);
        is('{', "},") || is('[', "],") || is('"', "\",")
    };
    let mut rows = text.lines().map(str::trim).filter(is_row);
    rows.next().filter(|_| rows.next().is_some())
}

fn without_comment(line: &str) -> &str {
    // A row of a drawing or a table may start as a comment does, but has no words.
    if !line.contains(char::is_alphabetic) && line.trim_start().starts_with(['#', '-', '/']) {
        return line.trim();
    }
    // A string may hold slashes, so a comment starts only after the last quote.
    let after_strings = line.rfind('"').max(line.rfind('\'')).unwrap_or(0);
    let comment =
        ["//", "-- ", "# "].iter().filter_map(|mark| line[after_strings..].find(mark)).min();
    line[..comment.map_or(line.len(), |start| after_strings + start)].trim()
}

fn string_in(code: &str) -> Option<&str> {
    let quote = code.chars().next().filter(|mark| ['"', '\''].contains(mark))?;
    code[1..].strip_suffix(quote).filter(|inside| !inside.contains(quote))
}
