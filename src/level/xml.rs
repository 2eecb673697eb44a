//! Walks XML element by element. Entities that a DOCTYPE declares are never expanded.

use std::borrow::Cow;

use quick_xml::errors::{Error, IllFormedError};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::{Fault, Result};
use super::number::Field;
use super::{limits, text};

pub(super) struct Xml<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    depth: usize,
    /// Where the latest event began.
    event_start: usize,
}

pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    /// The file from this element on.
    pub place: &'a str,
    depth: usize,
    content_start: usize,
}

impl<'a> Xml<'a> {
    pub fn new(text: &'a str) -> Self {
        // The reader would skip a byte order mark without counting it.
        let text = text.trim_start_matches('\u{FEFF}');
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { text, reader, depth: 0, event_start: 0 }
    }

    /// The next element that has no parent.
    pub fn next_root(&mut self) -> Result<Option<Element<'a>>> {
        self.next_inside(0)
    }

    /// The next child of `parent`, skipping whatever is left of the previous one.
    pub fn next_child(&mut self, parent: &Element) -> Result<Option<Element<'a>>> {
        self.next_inside(parent.depth)
    }

    /// Reads to the end of `element`, if that is still open, and returns all that it holds.
    pub fn content(&mut self, element: &Element) -> Result<&'a str> {
        while self.next_child(element)?.is_some() {}
        Ok(self.text.get(element.content_start..self.event_start).unwrap_or_default())
    }

    fn next_inside(&mut self, depth: usize) -> Result<Option<Element<'a>>> {
        while self.depth >= depth {
            match self.next_event()? {
                Event::Start(tag) if self.depth == depth + 1 => {
                    let (place, content_start) = (self.from(self.event_start), self.position());
                    return Ok(Some(Element { tag, place, depth: self.depth, content_start }));
                }
                Event::Eof => break,
                _ => {}
            }
        }
        Ok(None)
    }

    fn next_event(&mut self) -> Result<Event<'a>> {
        self.event_start = self.position();
        let event = self.reader.read_event().map_err(|error| self.syntax_fault(&error))?;
        match event {
            Event::Start(_) => {
                self.depth += 1;
                let place = self.from(self.event_start);
                limits::check_markup_depth(self.depth).map_err(|fault| fault.at(place))?;
            }
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Eof if self.depth > 0 => return Err(self.cut_off()),
            _ => {}
        }
        Ok(event)
    }

    fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    fn from(&self, position: usize) -> &'a str {
        self.text.get(position..).unwrap_or(self.text)
    }

    fn cut_off(&self) -> Fault {
        Fault::damaged("The file is cut off: its XML ends too soon").at(self.from(self.text.len()))
    }

    fn syntax_fault(&self, error: &Error) -> Fault {
        let rest = self.from(self.event_start);
        let cause = match error {
            Error::Syntax(_) | Error::IllFormed(IllFormedError::UnclosedReference)
                if !rest.contains('>') =>
            {
                return self.cut_off();
            }
            Error::Syntax(error) => error.to_string(),
            Error::IllFormed(error) => error.to_string(),
            other => other.to_string(),
        };
        Fault::damaged(format!("The XML is damaged: {}", text::clipped(&cause, 120))).at(rest)
    }
}

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    /// The attributes that have these names, in one pass.
    pub fn attributes<const N: usize>(&self, names: [&'static str; N]) -> Result<[Field<'_>; N]> {
        let mut fields = names.map(|name| Field { name, value: None, place: self.place });
        self.fill(&mut fields)?;
        Ok(fields)
    }

    fn fill<'e>(&'e self, fields: &mut [Field<'e>]) -> Result<()> {
        // Checking for duplicates would compare every attribute with every other.
        for attribute in self.tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|_| {
                Fault::damaged("The XML is damaged: an attribute is not written as name=\"value\"")
                    .at(self.place)
            })?;
            if let Some(field) = fields.iter_mut().find(|field| field.name == attribute.key.0) {
                let unescaped = attribute.normalized_value(XmlVersion::Implicit1_0);
                field.value = Some(unescaped.unwrap_or(attribute.value));
            }
        }
        Ok(())
    }
}

/// The characters of an element's content, without comments, CDATA marks or character references.
pub(super) fn characters(content: &str) -> Result<Cow<'_, str>> {
    if !content.contains('<') && !content.contains('&') {
        return Ok(Cow::Borrowed(content));
    }
    let (mut xml, mut characters) = (Xml::new(content), String::new());
    loop {
        match xml.next_event()? {
            Event::Text(text) => characters.push_str(&text.into_inner()),
            Event::CData(text) => characters.push_str(&text.into_inner()),
            Event::GeneralRef(reference) => {
                characters.push(reference.resolve_char_ref().ok().flatten().ok_or_else(|| {
                    Fault::damaged("The tile data holds an XML entity, which is not expanded")
                        .at(xml.from(xml.event_start))
                })?);
            }
            Event::Eof => return Ok(Cow::Owned(characters)),
            _ => {}
        }
    }
}
