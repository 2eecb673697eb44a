//! JSON through serde. Values stay slices of the file until they are needed, so that a fault can
//! name its line, and a list of cells takes no memory of its own.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Element;
use crate::level::error::{Fault, Result, quoted};
use crate::level::limits;

/// The lists of objects that hold the cells. They are parsed at once, or the cells would be scanned
/// again for every object around them.
const NESTED: [&str; 4] = ["layers", "worlds", "levels", "layerInstances"];

#[derive(Default)]
pub(in crate::level) struct Object<'a> {
    pub members: Vec<(Cow<'a, str>, &'a str)>,
    nested: Vec<(Cow<'a, str>, Option<Vec<Element<'a>>>)>,
}

impl<'a> Object<'a> {
    pub fn place(&self) -> &'a str {
        self.members.first().map_or("", |(_, value)| value)
    }

    /// A member that is not null.
    pub fn raw(&self, name: &str) -> Option<&'a str> {
        let (_, value) = self.members.iter().rfind(|(key, _)| key == name)?;
        Some(*value).filter(|value| *value != "null")
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some() || self.nested(name).is_some()
    }

    /// One of the [`NESTED`] lists, unless it is null.
    pub fn nested(&self, name: &str) -> Option<&[Element<'a>]> {
        self.nested.iter().rfind(|(key, _)| key == name)?.1.as_deref()
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Element<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Element<'a>, M::Error> {
        while let Some(key) = map.next_key::<&RawValue>()? {
            match unquoted(key.get()) {
                key if NESTED.contains(&&*key) => self.nested.push((key, map.next_value()?)),
                key => self.members.push((key, map.next_value::<&RawValue>()?.get())),
            }
        }
        Ok(Element::Json(self.into()))
    }
}

impl<'a> Deserialize<'a> for Element<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object::default())
    }
}

pub(in crate::level) fn parse(text: &str) -> Result<Element<'_>> {
    check_limits(text)?;
    deserialized(text).map_err(|error| syntax_fault(text, &error))
}

/// A part of a document that has been parsed, as a `T`. `name` is for the message.
pub(in crate::level) fn typed<'a, T: Deserialize<'a>>(name: &str, raw: &'a str) -> Result<T> {
    deserialized(raw)
        .map_err(|error| Fault::damaged(format!("{name} is damaged: {}", cause(&error))).at(raw))
}

/// Visits a list's items, holding one at a time.
pub(in crate::level) fn each<'a, T: Deserialize<'a>>(
    name: &str,
    list: &'a str,
    visit: &mut dyn FnMut(T) -> Result<()>,
) -> Result<()> {
    let items: Vec<&RawValue> = typed(name, list)?;
    items
        .into_iter()
        .try_for_each(|item| visit(typed(name, item.get())?).map_err(|fault| fault.at(item.get())))
}

/// The text between a list's brackets.
pub(in crate::level) fn list_body<'a>(name: &str, raw: Option<&'a str>) -> Result<&'a str> {
    raw.and_then(|raw| raw.strip_prefix('[')?.strip_suffix(']')).ok_or_else(|| {
        let found = raw.map_or("missing".to_owned(), quoted);
        let fault = Fault::damaged(format!("{name} should be a list, but is {found}"));
        raw.into_iter().fold(fault, Fault::at)
    })
}

/// A string's content; any other value as it is written.
pub(in crate::level) fn unquoted(raw: &str) -> Cow<'_, str> {
    match raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(body) if body.contains('\\') => {
            deserialized::<String>(raw).map_or(Cow::Borrowed(body), Cow::Owned)
        }
        body => Cow::Borrowed(body.unwrap_or(raw)),
    }
}

fn deserialized<'a, T: Deserialize<'a>>(text: &'a str) -> serde_json::Result<T> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    // Its own limit would end before 64 groups. `check_limits` stands in for it.
    deserializer.disable_recursion_limit();
    let value = T::deserialize(&mut deserializer)?;
    deserializer.end().map(|()| value)
}

/// Counts brackets before the parser recurses into them. A list that is an object's member adds no
/// depth, so a group counts once, as it does in XML.
fn check_limits(text: &str) -> Result<()> {
    let (mut open, mut objects, mut in_string) = (vec![(b' ', 0)], 0, false);
    let mut bytes = text.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => drop(bytes.next()),
            b'{' | b'[' if !in_string => {
                let (parent, depth) = open.last().copied().unwrap_or_default();
                let depth = depth + usize::from((parent, byte) != (b'{', b'['));
                objects += usize::from(byte == b'{');
                limits::MARKUP_DEPTH.check(depth).map_err(|fault| fault.at(&text[index..]))?;
                open.push((byte, depth));
            }
            b'}' | b']' if !in_string => drop(open.pop()),
            _ => {}
        }
    }
    limits::JSON_OBJECTS.check(objects)
}

fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    crate::level::text::clipped(cause, 120)
}

fn syntax_fault(text: &str, error: &serde_json::Error) -> Fault {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
    // The parser calls a number that stops short, such as "1.", invalid and not unfinished.
    if error.is_eof() || !text.trim_end().ends_with(['}', ']']) && error.column() >= line.len() {
        return Fault::damaged("The file is cut off: its JSON ends too soon")
            .at(&text[text.len()..]);
    }
    let place = (0..error.column()).rev().find_map(|column| line.get(column..));
    Fault::damaged(format!("The JSON is damaged: {}", cause(error))).at(place.unwrap_or(line))
}
