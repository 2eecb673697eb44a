//! One view of XML elements and JSON objects, because Tiled writes the same model in both.

pub(super) mod json;
pub(super) mod xml;

use std::rc::Rc;

use roxmltree::Node;

use super::error::Result;
use super::number::Field;

#[derive(Clone)]
pub(super) enum Element<'a> {
    Xml(Node<'a, 'a>),
    Json(Rc<json::Object<'a>>),
}

pub(super) type Visit<'v, 'a> = &'v mut dyn FnMut(Element<'a>) -> Result<()>;

/// Parses a file that may be either, and hands its root to `read`.
pub(super) fn with_root<T>(text: &str, read: impl FnOnce(Element) -> Result<T>) -> Result<T> {
    let is_xml = text.trim_start().starts_with('<');
    let outcome =
        if is_xml { xml::with_root(text, read) } else { json::parse(text).and_then(read) };
    outcome.map_err(|fault| fault.placed_in(text))
}

impl<'a> Element<'a> {
    /// The slice of the file to blame.
    pub fn place(&self) -> &'a str {
        match self {
            Self::Xml(node) => &node.document().input_text()[node.range()],
            Self::Json(object) => object.place(),
        }
    }

    /// An element's name, or the `type` that stands for it in JSON.
    pub fn kind(&self) -> String {
        match self {
            Self::Xml(node) => node.tag_name().name().to_owned(),
            Self::Json(_) => self.field("type").text().to_owned(),
        }
    }

    /// An attribute, or a member.
    pub fn field(&self, name: &'static str) -> Field<'a> {
        let (value, place) = match self {
            Self::Xml(node) => (node.attribute(name).map(Into::into), None),
            Self::Json(object) => (object.raw(name).map(json::unquoted), object.raw(name)),
        };
        Field { name, value, place: place.unwrap_or(self.place()) }
    }

    /// Two numbers that are 0 when missing.
    pub fn shifts(&self, [x, y]: [&'static str; 2]) -> Result<[f64; 2]> {
        Ok([self.field(x).shift()?, self.field(y).shift()?])
    }

    /// Whether it has a child element, or a member, of that name.
    pub fn has(&self, name: &str) -> bool {
        match self {
            Self::Xml(node) => node.children().any(|child| child.has_tag_name(name)),
            Self::Json(object) => object.has(name),
        }
    }

    /// The first child element of that name, or the member that is an object.
    pub fn child(&self, name: &'static str) -> Result<Option<Self>> {
        match self {
            Self::Xml(node) => {
                Ok(node.children().find(|child| child.has_tag_name(name)).map(Self::Xml))
            }
            Self::Json(object) => object.raw(name).map(|raw| json::typed(name, raw)).transpose(),
        }
    }

    /// Visits the child elements called `tag`, or the objects in the JSON list called `list`.
    pub fn each(&self, tag: &str, list: &'static str, visit: Visit<'_, 'a>) -> Result<()> {
        match self {
            Self::Xml(node) => {
                let mut children = node.children().filter(|child| child.has_tag_name(tag));
                children.try_for_each(|child| visit(Self::Xml(child)))
            }
            Self::Json(_) => self.items(list, visit),
        }
    }

    /// Visits the objects in a JSON list. A missing list has none.
    pub fn items(&self, list: &'static str, visit: Visit<'_, 'a>) -> Result<()> {
        if let Self::Json(object) = self
            && let Some(items) = object.nested(list)
        {
            return items.iter().cloned().try_for_each(visit);
        }
        self.raw(list).map_or(Ok(()), |raw| json::each(list, raw, visit))
    }

    /// Visits what may be layers of a map or group, in file order.
    pub fn each_layer(&self, visit: Visit<'_, 'a>) -> Result<()> {
        match self {
            Self::Xml(node) => {
                node.children().filter(Node::is_element).map(Self::Xml).try_for_each(visit)
            }
            Self::Json(_) => self.items("layers", visit),
        }
    }

    /// A JSON member as it is written.
    pub fn raw(&self, name: &str) -> Option<&'a str> {
        match self {
            Self::Xml(_) => None,
            Self::Json(object) => object.raw(name),
        }
    }
}
