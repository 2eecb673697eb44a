//! XML through roxmltree.

use std::borrow::Cow;

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::Element;
use crate::level::error::{Fault, Result};
use crate::level::{limits, text};

pub(in crate::level) fn with_root<T>(
    text: &str,
    read: impl FnOnce(Element) -> Result<T>,
) -> Result<T> {
    let text = with_plain_ampersands(text);
    let body = text.trim_start();
    // Old TMX files begin with a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    check_limits(body)
        .and_then(|()| {
            Document::parse_with_options(body, options).map_err(|error| syntax_fault(body, &error))
        })
        .and_then(|document| read(Element::Xml(document.root_element())))
        .map_err(|fault| if let Cow::Owned(copy) = &text { fault.placed_in(copy) } else { fault })
}

/// An element's text. It is a slice of the file, unless comments, CDATA or references split it.
pub(in crate::level) fn characters<'a>(node: Node<'a, 'a>) -> Cow<'a, str> {
    let (file, whole) = (node.document().input_text(), node.range());
    let start = node.first_child().map_or(whole.end, |child| child.range().start);
    match file[start..whole.end].rsplit_once('<') {
        Some((content, _)) if !content.contains('<') && !content.contains('&') => content.into(),
        _ => node.children().filter(Node::is_text).filter_map(|child| child.text()).collect(),
    }
}

/// Escapes every `&` that starts none of XML's own references. So the entities that a DOCTYPE
/// declares, which could multiply the file's size, are never expanded.
fn with_plain_ampersands(text: &str) -> Cow<'_, str> {
    let is_reference = |rest: &str| {
        ["amp;", "lt;", "gt;", "quot;", "apos;", "#"].iter().any(|name| rest.starts_with(name))
    };
    let mut pieces = text.split('&');
    let first = pieces.next().unwrap_or_default();
    if pieces.clone().all(is_reference) {
        return text.into();
    }
    let escaped = pieces.flat_map(|rest| [if is_reference(rest) { "&" } else { "&amp;" }, rest]);
    std::iter::once(first).chain(escaped).collect()
}

/// Counts tags and attributes before the parser builds a tree of them.
fn check_limits(text: &str) -> Result<()> {
    let (mut depth, mut parts, mut pairs) = (0_usize, 0, 0_usize);
    // A search for one character is much quicker than for two, and a tag runs on through its cells.
    let closes_itself = |tag: &str| tag.split_inclusive('>').any(|part| part.ends_with("/>"));
    for tag in text.split('<') {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if tag.starts_with(char::is_alphabetic) && !closes_itself(tag) {
            depth += 1;
            limits::MARKUP_DEPTH.check(depth).map_err(|fault| fault.at(tag))?;
        }
        let attributes = tag.matches('=').count();
        parts += 1 + attributes;
        // The parser compares each attribute with the others of its element.
        pairs = pairs.saturating_add(attributes.saturating_mul(attributes));
    }
    limits::XML_PARTS.check(parts.max(pairs / 64))
}

fn syntax_fault(text: &str, error: &Error) -> Fault {
    let position = error.pos();
    let line = text.split('\n').nth(position.row as usize - 1).unwrap_or(text);
    let column = text::start(line, position.col as usize - 1).len();
    let rest = &text[line.as_ptr().addr() - text.as_ptr().addr() + column..];
    let ends = matches!(error, Error::NoRootNode | Error::UnclosedRootNode);
    if ends || *error == Error::UnexpectedEndOfStream || !rest.contains('>') {
        return Fault::damaged("The file is cut off: its XML ends too soon")
            .at(&text[text.len()..]);
    }
    let cause = error.to_string().replace(&format!(" at {position}"), "");
    Fault::damaged(format!("The XML is damaged: {}", text::clipped(&cause, 120))).at(rest)
}
