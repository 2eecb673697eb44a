//! Levels drawn with characters.

use std::collections::BTreeSet;

use super::error::{Result, quoted};
use super::limits::Budget;
use super::progress::Progress;
use super::sheet::{Legend, Reading, Sheet, area};
use super::text::{self, not_a_level};

/// The first of these that a drawing holds is taken for its wall.
const WALLS: [char; 11] = ['#', '█', '▓', '■', 'X', 'x', 'W', '1', '*', '=', '@'];
const SAMPLE_CHARACTERS: usize = 1 << 16;
const LONGEST_TITLE: usize = 200;

pub(super) fn read(text: &str, progress: &mut Progress) -> Result<Reading> {
    let (title, text) = split_title(text);
    let wall = wall_of(text);
    let rows = rows(text);
    let size = rows
        .clone()
        .fold([0, 0], |[width, height], row| [row.chars().count().max(width), height + 1]);
    if is_writing(text::start(text, SAMPLE_CHARACTERS), wall == Some('#'), size[1]) {
        return Err(not_a_level("ordinary text"));
    }
    Budget::default().add_layer(area(size))?;
    progress.expect(area(size));

    let mut sheet = Sheet::new(size, Legend::Art { wall: wall.unwrap_or('#') });
    for (cells, row) in sheet.allocate().chunks_mut(size[0].max(1)).zip(rows) {
        let padded = row.chars().chain(std::iter::repeat(' '));
        cells.iter_mut().zip(padded).for_each(|(cell, mark)| *cell = mark.into());
        progress.advance(size[0]);
    }
    let mut guess = match wall {
        Some(wall) => format!("Read {wall} as a wall and every other character as empty."),
        None => "No character looks like a wall, so every one is read as empty.".to_owned(),
    };
    if let Some(title) = title {
        guess += &format!(" Skipped the title {}.", quoted(title));
    }
    sheet.guess = Some(guess);
    Ok(Reading { format: "Text art", sheets: vec![sheet] })
}

fn wall_of(drawing: &str) -> Option<char> {
    WALLS.into_iter().find(|wall| drawing.contains(*wall))
}

/// Splits off a top line that has another length than the next, and a word that is not spelled
/// with the drawing's own marks.
fn split_title(text: &str) -> (Option<&str>, &str) {
    let Some((top, drawing)) = text.trim_start().split_once(['\r', '\n']) else {
        return (None, text);
    };
    let sample = text::start(drawing, SAMPLE_CHARACTERS);
    let marks: BTreeSet<char> = sample.chars().collect();
    let is_foreign = |word: &str| {
        let letters: BTreeSet<char> = word.chars().filter(|mark| !marks.contains(mark)).collect();
        word.chars().all(char::is_alphabetic) && letters.len() >= 3
    };
    let length = |line: &str| line.trim().chars().count();
    let is_title = length(top) <= LONGEST_TITLE
        && top.split([' ', '\t', ':', ',', '-', '_']).any(is_foreign)
        && text::lines(drawing.trim_start()).next().map(length) != Some(length(top))
        && wall_of(sample).is_some();
    if is_title { (Some(top.trim()), drawing) } else { (None, text) }
}

/// Where dots draw the empty cells, blank lines and trailing spaces are only layout. Elsewhere they
/// are cells, except for the empty lines around the drawing.
fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let count = |mark: u8| -> usize {
        let in_line = |line: &str| line.trim().bytes().filter(|byte| *byte == mark).count();
        text::lines(text::start(text.trim_start(), SAMPLE_CHARACTERS)).map(in_line).sum()
    };
    let dotted = count(b'.') > count(b' ');
    text::lines(text.trim_matches(['\r', '\n']))
        .map(move |line| if dotted { line.trim_end() } else { line })
        .filter(move |line| !(dotted && line.is_empty()))
}

/// Prose and code are mostly letters that seldom repeat; a drawing has runs of the same mark.
fn is_writing(sample: &str, has_hash: bool, rows: usize) -> bool {
    let (mut marks, mut letters, mut repeats, mut alphabet) = (0, 0, 0, 0_u32);
    let mut previous = ' ';
    for mark in sample.chars() {
        if !mark.is_whitespace() {
            marks += 1;
            letters += usize::from(mark.is_alphabetic());
            repeats += usize::from(mark == previous);
        }
        if mark.is_ascii_lowercase() {
            alphabet |= 1 << (u32::from(mark) - u32::from('a'));
        }
        previous = mark;
    }
    let wordy = letters * 2 > marks && repeats * 5 < marks;
    if has_hash { wordy && alphabet.count_ones() >= 10 } else { wordy || rows < 2 }
}
