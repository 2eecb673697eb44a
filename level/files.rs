//! The files that a level refers to: tilesets, templates, images and LDtk's separate levels.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::error::{Fault, Result};
use super::limits::{self, MAX_SHARED_NAME};
use super::markup::{self, Element};
use super::text;

/// More gaps than this help nobody.
const MAX_GAPS: usize = 256;

/// Gives the bytes of the file with that index, or says why it cannot.
pub type Load<'a> = &'a dyn Fn(usize) -> Result<Vec<u8>, String>;

/// The files that were given with a level.
pub struct Files<'a> {
    /// The level's own path, which settles which of several files of one name is meant.
    home: &'a str,
    /// By a file's name: the index and the [`ending`] of each file that has it.
    by_name: BTreeMap<String, Vec<(usize, Vec<String>)>>,
    load: Load<'a>,
    files_sought: Cell<usize>,
    bytes_read: Cell<usize>,
}

impl<'a> Files<'a> {
    /// `load` is only asked for the files that the level names.
    pub fn new(home: &'a str, paths: &[&str], load: Load<'a>) -> Self {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for (index, ending) in paths.iter().map(|path| ending(path)).enumerate() {
            by_name.entry(ending[0].clone()).or_default().push((index, ending));
        }
        Self { home, by_name, load, files_sought: Cell::new(0), bytes_read: Cell::new(0) }
    }

    /// The file whose path has the longest ending in common with `path`, which counts from the
    /// level. Among equals it is the one with the shortest path.
    pub fn find(&self, path: &str) -> Option<usize> {
        let wanted = ending(&beside(self.home, path));
        let shared =
            |given: &[String]| given.iter().zip(&wanted).take_while(|(a, b)| a == b).count();
        let namesakes = self.by_name.get(&wanted[0])?.iter();
        let best = namesakes.min_by_key(|(_, given)| (Reverse(shared(given)), given.len()));
        best.map(|(index, _)| *index)
    }

    /// The paths of the files whose names end so.
    pub(super) fn ending_in(&self, extension: &str) -> Vec<String> {
        let named = self.by_name.iter().filter(|(name, _)| name.ends_with(extension));
        let path = |(_, ending): &(usize, Vec<String>)| {
            ending.iter().rev().cloned().collect::<Vec<_>>().join("/")
        };
        named.flat_map(|(_, files)| files).map(path).collect()
    }

    /// Parses the file at `path` and hands it to `read`. Gives `None` if it is missing.
    pub(super) fn open<T>(
        &self,
        path: &str,
        read: impl FnOnce(Element) -> Result<T>,
    ) -> Result<Option<T>> {
        self.files_sought.update(|count| count + 1);
        limits::COMPANIONS.check(self.files_sought.get())?;
        let Some(index) = self.find(path) else { return Ok(None) };
        let opened = (self.load)(index).map_err(Fault::damaged).and_then(|bytes| {
            limits::FILE_BYTES.check(bytes.len())?;
            self.bytes_read.update(|count| count + bytes.len());
            limits::COMPANION_BYTES.check(self.bytes_read.get())?;
            markup::with_root(text::unpadded(&text::decode(&bytes)?), read)
        });
        opened.map(Some).map_err(|fault| fault.within("file", file_name(path)))
    }
}

/// A path's parts in lower case, from the last to the first.
fn ending(path: &str) -> Vec<String> {
    beside("", path).rsplit('/').map(str::to_lowercase).collect()
}

/// The path of what the file at `referrer` calls `path`.
pub(super) fn beside(referrer: &str, path: &str) -> String {
    let mut parts: Vec<&str> = referrer.split(['/', '\\']).collect();
    parts.pop();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    // Only the end is matched, and each tile of a collection repeats it.
    let joined = parts.join("/");
    let start = joined.char_indices().nth_back(MAX_SHARED_NAME).map_or(0, |(index, _)| index);
    joined[start..].to_owned()
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// What could not be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Gaps {
    /// Paths, counted from the level.
    pub missing: BTreeSet<String>,
    /// A sentence for each shape that was left out.
    pub skipped: BTreeSet<String>,
}

impl Gaps {
    pub fn miss(&mut self, path: &str) {
        if self.missing.len() < MAX_GAPS {
            self.missing.insert(path.to_owned());
        }
    }

    pub fn skip(&mut self, place: &str, reason: &str) {
        self.note(format!("Skipped {place}: {reason}."));
    }

    fn note(&mut self, sentence: String) {
        let is_full = self.skipped.len() >= MAX_GAPS;
        let sentence = if is_full { "Still more shapes were skipped.".into() } else { sentence };
        self.skipped.insert(sentence);
    }

    pub fn extend(&mut self, other: &Self) {
        other.missing.iter().for_each(|path| self.miss(path));
        other.skipped.iter().for_each(|sentence| self.note(sentence.clone()));
    }
}
