//! Walks JSON as slices of the file. A tree of values would take many times the file's size.

use std::borrow::Cow;
use std::fmt;

use serde_core::de::{Deserializer as _, Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::error::{Fault, Result, quoted};
use super::limits;
use super::number::Field;

/// A value that is known to be well formed, or the absence of one.
#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    name: &'static str,
    /// The value's text; if it is missing or null, an empty slice where its parent starts.
    pub raw: &'a str,
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        check_depth(text)?;
        match serde_json::from_str::<IgnoredAny>(text) {
            Ok(_) => Ok(Self { name: "The file", raw: text.trim() }),
            Err(error) => Err(syntax_fault(text, &error)),
        }
    }

    pub fn exists(self) -> bool {
        !self.raw.is_empty()
    }

    /// The members of an object that have these names, in one pass.
    pub fn members<const N: usize>(self, names: [&'static str; N]) -> Result<[Self; N]> {
        let mut members = names.map(|name| Self { name, raw: &self.raw[..0] });
        Deserializer::from_str(self.raw)
            .deserialize_map(Members(&mut members))
            .map_err(|_| self.should_be("an object"))?;
        Ok(members)
    }

    /// Visits a list's items. A missing list has none.
    pub fn each(self, visit: &mut dyn FnMut(Self) -> Result<()>) -> Result<()> {
        if !self.exists() {
            return Ok(());
        }
        let mut fault = None;
        let mut keep_going = |raw| {
            fault = visit(Self { name: "An item", raw }).err();
            fault.is_none()
        };
        let outcome = Deserializer::from_str(self.raw).deserialize_seq(Items(&mut keep_going));
        outcome.map_err(|_| fault.unwrap_or_else(|| self.should_be("a list")))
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

/// A list that is an object's member adds no depth, so a group counts once, as it does in XML.
fn check_depth(text: &str) -> Result<()> {
    let mut open: Vec<(u8, usize)> = Vec::new();
    let (mut in_string, mut escaped) = (false, false);
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => {
                let (parent, depth) = open.last().copied().unwrap_or_default();
                let depth = depth + usize::from((parent, byte) != (b'{', b'['));
                limits::check_markup_depth(depth).map_err(|fault| fault.at(&text[index..]))?;
                open.push((byte, depth));
            }
            b'}' | b']' if !in_string => drop(open.pop()),
            _ => {}
        }
    }
    Ok(())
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

struct Members<'m, 'a>(&'m mut [Json<'a>]);

impl<'a> Visitor<'a> for Members<'_, 'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> std::result::Result<(), M::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            let key = unquoted(key.get());
            let member = self.0.iter_mut().find(|member| member.name == key);
            if let Some(member) = member.filter(|_| value.get() != "null") {
                member.raw = value.get();
            }
        }
        Ok(())
    }
}

struct Items<'v, 'a>(&'v mut dyn FnMut(&'a str) -> bool);

impl<'a> Visitor<'a> for Items<'_, 'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut list: S) -> std::result::Result<(), S::Error> {
        while let Some(item) = list.next_element::<&RawValue>()? {
            if !(self.0)(item.get()) {
                return Err(S::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}
