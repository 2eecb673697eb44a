//! Walks JSON as slices of the file. A tree of values would take many times the file's size.

use std::borrow::Cow;

use serde_core::de::IgnoredAny;

use super::error::{Fault, Result, quoted};
use super::limits;
use super::number::Field;

/// Shorter lists and objects are scanned again to find their end; longer ones are looked up.
const LONG_CONTAINER: usize = 256;

/// Well-formed JSON.
pub(super) struct Document<'a> {
    text: &'a str,
    /// Start and end of the long lists and objects, by start. Without them, a layer's data would
    /// be scanned once more for every group around it.
    long_containers: Vec<[u32; 2]>,
}

/// A value in a document, or the absence of one.
#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    document: &'a Document<'a>,
    name: &'static str,
    /// The value's text; if it is missing or null, an empty slice where its parent starts.
    pub raw: &'a str,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let long_containers = long_containers(text)?;
        serde_json::from_str::<IgnoredAny>(text).map_err(|error| syntax_fault(text, &error))?;
        Ok(Self { text, long_containers })
    }

    pub fn root(&self) -> Json<'_> {
        Json { document: self, name: "The file", raw: self.text.trim() }
    }

    /// The length of the value that `rest`, a slice of the document, starts with.
    fn value_length(&self, rest: &str) -> usize {
        let bytes = rest.as_bytes();
        match bytes.first() {
            Some(b'"') => string_length(bytes),
            Some(b'{' | b'[') => {
                let start = (rest.as_ptr().addr() - self.text.as_ptr().addr()) as u32;
                match self.long_containers.binary_search_by_key(&start, |[start, _]| *start) {
                    Ok(found) => (self.long_containers[found][1] - start) as usize,
                    Err(_) => container_length(bytes),
                }
            }
            _ => bytes.iter().position(is_gap).unwrap_or(bytes.len()),
        }
    }
}

impl<'a> Json<'a> {
    pub fn exists(self) -> bool {
        !self.raw.is_empty()
    }

    /// The members of an object that have these names, in one pass.
    pub fn members<const N: usize>(self, names: [&'static str; N]) -> Result<[Self; N]> {
        let mut members = names.map(|name| Self { name, raw: &self.raw[..0], ..self });
        self.fill(&mut members)?;
        Ok(members)
    }

    fn fill(self, members: &mut [Self]) -> Result<()> {
        let body = self.raw.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let mut parts = self.values_in(body.ok_or_else(|| self.should_be("an object"))?);
        while let (Some(key), Some(value)) = (parts.next(), parts.next()) {
            let key = unquoted(key);
            let member = members.iter_mut().find(|member| member.name == key);
            if let Some(member) = member.filter(|_| value != "null") {
                member.raw = value;
            }
        }
        Ok(())
    }

    /// Visits a list's items. A missing list has none.
    pub fn each(self, visit: &mut dyn FnMut(Self) -> Result<()>) -> Result<()> {
        let body = if self.exists() { self.list_body()? } else { "" };
        self.values_in(body).try_for_each(|raw| visit(Self { name: "An item", raw, ..self }))
    }

    /// A list's items, or an object's keys and values in turn.
    fn values_in(self, mut body: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || {
            body = &body[body.bytes().position(|byte| !is_gap(&byte))?..];
            let value;
            (value, body) = body.split_at_checked(self.document.value_length(body))?;
            Some(value)
        })
    }

    /// The text between a list's brackets.
    pub fn list_body(self) -> Result<&'a str> {
        let body = self.raw.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        body.ok_or_else(|| self.should_be("a list"))
    }

    pub fn field(self) -> Field<'a> {
        Field { name: self.name, value: self.exists().then(|| unquoted(self.raw)), place: self.raw }
    }

    fn should_be(self, expected: &str) -> Fault {
        let found = if self.exists() { quoted(self.raw) } else { "missing".to_owned() };
        Fault::damaged(format!("{} should be {expected}, but is {found}", self.name)).at(self.raw)
    }
}

/// A string's content; any other value as it is written.
pub(super) fn unquoted(raw: &str) -> Cow<'_, str> {
    match raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(body) if body.contains('\\') => {
            serde_json::from_str::<String>(raw).map_or(Cow::Borrowed(body), Cow::Owned)
        }
        body => Cow::Borrowed(body.unwrap_or(raw)),
    }
}

fn is_gap(byte: &u8) -> bool {
    matches!(byte, b',' | b':' | b' ' | b'\t' | b'\r' | b'\n')
}

/// Of the string that `bytes` starts with, quotes included.
fn string_length(bytes: &[u8]) -> usize {
    let mut index = 1;
    while index < bytes.len() && bytes[index] != b'"' {
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    index + 1
}

/// The brackets outside strings: each one's index, and whether it opens.
fn brackets(bytes: &[u8]) -> impl Iterator<Item = (usize, bool)> {
    let mut index = 0;
    std::iter::from_fn(move || {
        loop {
            match *bytes.get(index)? {
                b'"' => index += string_length(&bytes[index..]),
                byte @ (b'{' | b'[' | b'}' | b']') => {
                    index += 1;
                    return Some((index - 1, matches!(byte, b'{' | b'[')));
                }
                _ => index += 1,
            }
        }
    })
}

fn container_length(bytes: &[u8]) -> usize {
    let mut depth = 0;
    let last = brackets(bytes).find(|(_, opens)| {
        depth += if *opens { 1 } else { -1 };
        depth == 0
    });
    last.map_or(bytes.len(), |(index, _)| index + 1)
}

/// Checks the depth on the way. A list that is an object's member adds none, so a group counts
/// once, as it does in XML.
fn long_containers(text: &str) -> Result<Vec<[u32; 2]>> {
    let bytes = text.as_bytes();
    let mut containers: Vec<[u32; 2]> = Vec::new();
    // For each open container: its bracket, its depth, and its place in `containers`.
    let mut open: Vec<(u8, usize, usize)> = Vec::new();
    for (index, opens) in brackets(bytes) {
        if opens {
            let (parent, depth, _) = open.last().copied().unwrap_or_default();
            let depth = depth + usize::from((parent, bytes[index]) != (b'{', b'['));
            limits::check_markup_depth(depth).map_err(|fault| fault.at(&text[index..]))?;
            open.push((bytes[index], depth, containers.len()));
            containers.push([index as u32; 2]);
        } else if let Some((_, _, place)) = open.pop() {
            containers[place][1] = index as u32 + 1;
            if index - (containers[place][0] as usize) < LONG_CONTAINER {
                containers.truncate(place);
            }
        }
    }
    Ok(containers)
}

fn syntax_fault(text: &str, error: &serde_json::Error) -> Fault {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
    // The parser calls a number that stops short, such as "1.", invalid and not unfinished.
    if error.is_eof() || !text.trim_end().ends_with(['}', ']']) && error.column() >= line.len() {
        return Fault::damaged("The file is cut off: its JSON ends too soon")
            .at(&text[text.len()..]);
    }
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let place = (0..error.column()).rev().find_map(|column| line.get(column..));
    Fault::damaged(format!("The JSON is damaged: {cause}")).at(place.unwrap_or(line))
}
