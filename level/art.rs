//! Levels drawn with characters.
//!
//! Ragged rows are padded with spaces. Leading spaces are cells, and a tab is one cell. The spaces
//! in `# # #` are not cells if every second column is blank, and some row has three marks in a run.

use std::collections::BTreeSet;

use super::error::{Fault, Result, quoted};
use super::job::Job;
use super::number::{Field, wrong_length};
use super::sheet::{Legend, Reading, Sheet, area};
use super::text::{self, not_a_level};

/// The first of these that a drawing holds is taken for its wall.
const WALLS: [char; 11] = ['#', '█', '▓', '■', 'X', 'x', 'W', '1', '*', '=', '@'];
const SAMPLE_CHARACTERS: usize = 1 << 16;
const LONGEST_TITLE: usize = 200;

pub(super) fn read(text: &str, job: &mut Job) -> Result<Reading> {
    let (title, text) = split_title(text);
    let wall = wall_of(text);
    if is_writing(text::start(text, SAMPLE_CHARACTERS), wall, rows(text).take(2).count()) {
        return Err(not_a_level("ordinary text"));
    }
    refuse_settings(text)?;
    let spacing = spaced_columns(text);
    // Some drawings fill their empty cells with dashes.
    let dashes = text.matches('-').count();
    let platform = (dashes > 0 && dashes <= text.matches(['.', ' ']).count()).then_some('-');
    let has_slopes = wall.is_some_and(|wall| draws_hills(text, wall));
    let legend = Legend::Art { walls: wall.unwrap_or('#').into(), platform, has_slopes };
    let mut sheet = draw(rows(text), spacing.unwrap_or((0, 1)), legend, job)?;
    let of_wall = wall.map(|wall| format!("Read {wall} as a wall."));
    let of_title = title.map(|title| format!("Skipped the title {}.", quoted(title)));
    let assumed = [
        of_wall.as_deref().or(Some("No character looks like a wall.")),
        platform.and(Some("Read - as a one-way platform.")),
        has_slopes.then_some("Read / and \\ as slopes."),
        spacing.and(Some("Read the space after each character as layout, not as a cell.")),
        of_title.as_deref(),
    ];
    sheet.assumed = Some(assumed.into_iter().flatten().collect::<Vec<_>>().join(" "));
    Ok(Reading::new("Text art", vec![sheet]))
}

/// A map of the Moving AI pathfinding benchmarks: a header that ends with `map`, then the rows.
pub(super) fn read_pathfinding_map(text: &str, job: &mut Job) -> Result<Reading> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let header: Vec<&str> = lines.by_ref().take(4).collect();
    let side = |name: &'static str| {
        let line = header.iter().find_map(|line| line.strip_prefix(name));
        Field { name, value: line.map(|value| value.trim().into()), place: line.unwrap_or(text) }
            .count()
    };
    let size = [side("width")?, side("height")?];
    if header.last() != Some(&"map") {
        let cause = "The fourth line of a pathfinding map should be \"map\"";
        return Err(Fault::damaged(cause).at(text));
    }
    let uneven = lines.clone().find(|row| row.chars().count() != size[0]);
    if uneven.is_some() || lines.clone().count() != size[1] {
        let cells: usize = lines.map(|row| row.chars().count()).sum();
        return Err(wrong_length(cells, size).at(uneven.unwrap_or(&text[text.len()..])));
    }
    let legend = Legend::Art { walls: "@OTW".to_owned(), platform: None, has_slopes: false };
    let mut sheet = draw(lines, (0, 1), legend, job)?;
    let assumed = "Read @ and O (out of bounds), T (trees) and W (water) as walls.";
    sheet.assumed = Some(assumed.to_owned());
    Ok(Reading::new("Pathfinding map", vec![sheet]))
}

/// Takes every `step`th character of each row, from the one at `first`.
fn draw<'a>(
    rows: impl Iterator<Item = &'a str> + Clone,
    (first, step): (usize, usize),
    legend: Legend,
    job: &mut Job,
) -> Result<Sheet> {
    let length = |row: &str| {
        let row = if step > 1 { row.trim_end() } else { row };
        row.chars().count().saturating_sub(first).div_ceil(step)
    };
    let size =
        rows.clone().fold([0, 0], |[width, height], row| [length(row).max(width), height + 1]);
    job.budget.add_layer(area(size))?;
    let mut sheet = Sheet::new(size, legend);
    for (cells, row) in sheet.allocate().chunks_mut(size[0].max(1)).zip(rows) {
        let mut marks = row.chars().skip(first);
        for cell in cells {
            *cell = marks.next().unwrap_or(' ').into();
            (1..step).for_each(|_| _ = marks.next());
        }
        job.advance(size[0]);
    }
    Ok(sheet)
}

/// Whether the drawing has `/` or `\`, and each rests on a wall. Others may be doors or ceilings.
fn draws_hills(text: &str, wall: char) -> bool {
    const SLOPES: [char; 2] = ['/', '\\'];
    let is_held_up = |(row, below): (&str, &str)| {
        let below = below.chars().chain(std::iter::repeat(' '));
        row.chars().zip(below).all(|(mark, under)| under == wall || !SLOPES.contains(&mark))
    };
    SLOPES.iter().any(|slope| text.contains(*slope))
        && rows(text).zip(rows(text).skip(1).chain([""])).all(is_held_up)
}

/// For rows like `# # #`, with a space after every cell: the column of the first, and the step.
fn spaced_columns(text: &str) -> Option<(usize, usize)> {
    let marks =
        || rows(text).flat_map(|row| row.chars().enumerate().filter(|(_, mark)| *mark != ' '));
    let parity = marks().next()?.0 % 2;
    if !marks().all(|(column, _)| column % 2 == parity) {
        return None;
    }
    // Without three cells in a row, it may as well be a few walls that stand apart.
    let has_run = |row: &str| {
        let marks: Vec<char> = row.chars().skip(parity).step_by(2).collect();
        marks.windows(3).any(|run| !run.contains(&' '))
    };
    let first = marks().map(|(column, _)| column).min()?;
    rows(text).any(has_run).then_some((first, 2))
}

/// Lines such as `size: 6` or `x=4` would become rows of cells, and move all that is below them.
fn refuse_settings(text: &str) -> Result<()> {
    let is_setting = |line: &&str| {
        line.split_once([':', '=']).is_some_and(|(name, value)| {
            let is_plain = |mark: char| mark.is_alphanumeric() || " _,.-\"".contains(mark);
            let opens_value = |mark: char| mark.is_alphanumeric() || mark == '"';
            name.trim_start().starts_with(char::is_alphabetic)
                && name.chars().all(|mark| mark.is_alphanumeric() || " _".contains(mark))
                && value.trim_start().starts_with(opens_value)
                && value.chars().all(is_plain)
        })
    };
    let may_be_setting = |line: &&str| line.contains(':') || line.contains('=');
    let mut settings = text.lines().filter(may_be_setting).filter(is_setting);
    let cause = "This looks like a game's own format, with settings among the rows. Keep only the \
        rows of the drawing";
    match (settings.next(), settings.next()) {
        (Some(first), Some(_)) => Err(Fault::unsupported(cause).at(first)),
        _ => Ok(()),
    }
}

fn wall_of(drawing: &str) -> Option<char> {
    WALLS.into_iter().find(|wall| drawing.contains(*wall))
}

/// Splits off a top line that has another length than the next, and a word that is not spelled
/// with the drawing's own marks.
fn split_title(text: &str) -> (Option<&str>, &str) {
    let Some((top, drawing)) = text.trim_start().split_once('\n') else {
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
        && drawing.trim_start().lines().next().map(length) != Some(length(top))
        && wall_of(sample).is_some();
    if is_title { (Some(top.trim()), drawing) } else { (None, text) }
}

/// Where dots draw the empty cells, blank lines and trailing spaces are only layout. Elsewhere they
/// are cells, except for the empty lines around the drawing.
fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let count = |mark: u8| -> usize {
        let in_line = |line: &str| line.trim().bytes().filter(|byte| *byte == mark).count();
        text::start(text.trim_start(), SAMPLE_CHARACTERS).lines().map(in_line).sum()
    };
    let dotted = count(b'.') > count(b' ');
    text.trim_matches('\n')
        .lines()
        .map(move |line| if dotted { line.trim_end() } else { line })
        .filter(move |line| !(dotted && line.is_empty()))
}

/// Prose and code are mostly letters that seldom repeat; a drawing has runs of the same mark.
fn is_writing(sample: &str, wall: Option<char>, rows: usize) -> bool {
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
    // Walls may be drawn with a letter, but no writing repeats one so often.
    let walls = wall.map_or(0, |wall| sample.matches(wall).count());
    let wordy = letters * 2 > marks && repeats * 5 < marks && walls * 4 < marks;
    if wall == Some('#') { wordy && alphabet.count_ones() >= 10 } else { wordy || rows < 2 }
}
