//! Refusals, and how they come to name their place.

use super::text;

/// Why a file was refused. The message names the cause and, where there is one, the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// Not a level, or one that has no rectangular grid: an image, a tileset, an isometric map.
    #[error("{0}")]
    Unsupported(String),
    /// A known format that is cut off or breaks its own rules.
    #[error("{0}")]
    Damaged(String),
    /// Past one of the limits.
    #[error("{0}")]
    TooLarge(String),
    /// The file does not say what collides. The message says how to choose.
    #[error("{message}")]
    #[non_exhaustive]
    Ambiguous {
        /// The question, and the option that answers it.
        message: String,
        /// The names of the layers, or the labels of the values, to choose from.
        candidates: Vec<String>,
    },
}

pub(super) type Result<T, E = Fault> = std::result::Result<T, E>;

/// A refusal on its way up, gathering its place.
pub(super) struct Fault(Box<Details>);

struct Details {
    kind: fn(String) -> LevelError,
    cause: String,
    /// Outermost first, such as a level and then its layer.
    parts: Vec<String>,
    /// Readers work on slices of the one text, so a slice's address tells its line.
    address: Option<usize>,
    /// The line and column, once they are known.
    place: Option<String>,
}

impl Fault {
    pub fn unsupported(cause: impl Into<String>) -> Self {
        Self::new(LevelError::Unsupported, cause.into())
    }

    pub fn damaged(cause: impl Into<String>) -> Self {
        Self::new(LevelError::Damaged, cause.into())
    }

    pub fn too_large(cause: impl Into<String>) -> Self {
        Self::new(LevelError::TooLarge, cause.into())
    }

    fn new(kind: fn(String) -> LevelError, cause: String) -> Self {
        Self(Box::new(Details { kind, cause, parts: Vec::new(), address: None, place: None }))
    }

    /// Points at the start of a slice of the file, unless a closer place is known.
    pub fn at(mut self, slice: &str) -> Self {
        self.0.address.get_or_insert(slice.as_ptr().addr());
        self
    }

    /// Points at `slice` whatever was known, for faults found in a copy of it.
    pub fn moved_to(mut self, slice: &str) -> Self {
        self.0.address = None;
        self.at(slice)
    }

    pub fn within(mut self, part: &str, name: &str) -> Self {
        self.0.parts.insert(0, format!("{part} {}", quoted(name)));
        self
    }

    /// Turns its slice of `file` into a line and column. Call it before the text is gone.
    pub fn placed_in(mut self, file: &str) -> Self {
        let offset = self.0.address.take().and_then(|at| at.checked_sub(file.as_ptr().addr()));
        if let Some(before) = offset.and_then(|offset| file.get(..offset)) {
            let (index, line) = before.split('\n').enumerate().last().unwrap_or_default();
            let place = format!("line {}, column {}", index + 1, line.chars().count() + 1);
            self.0.place.get_or_insert(place);
        }
        self
    }

    pub fn into_cause(self) -> String {
        self.0.cause
    }
}

impl From<Fault> for LevelError {
    fn from(fault: Fault) -> Self {
        let Details { kind, cause, mut parts, place, .. } = *fault.0;
        parts.extend(place);
        if parts.is_empty() {
            kind(format!("{cause}."))
        } else {
            kind(format!("{cause} ({}).", parts.join(", ")))
        }
    }
}

/// Text from the file, short and on one line, for a message.
pub(super) fn quoted(text: &str) -> String {
    in_quotes(text, 40)
}

fn in_quotes(text: &str, most: usize) -> String {
    format!("\"{}\"", text::clipped(text, most).replace(char::is_control, " "))
}

/// The first few names, for a message. They are kept whole enough to be typed back as a choice.
pub(super) fn listed(names: &[String]) -> String {
    const MOST: usize = 16;
    let first: Vec<String> = names.iter().take(MOST).map(|name| in_quotes(name, 100)).collect();
    match names.len().saturating_sub(MOST) {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}
