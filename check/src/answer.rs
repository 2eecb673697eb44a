//! What a routine says, and how that is read from JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::case::{Cell, Point, Query};
use crate::verdict::Kind;

/// A reported hit. A routine is judged only on the parts that it gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Claim {
    pub point: Option<Point>,
    pub cell: Option<Cell>,
    pub normal: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Clear,
    Hit(Claim),
    /// Where a mover leaves its box.
    Moved {
        position: Point,
        grounded: Option<bool>,
    },
    /// There is no usable answer, for this reason.
    Failed(Kind),
}

/// What came back for one question, as the page's sandbox or the command reports it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// The object that the routine returned or printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Map<String, Value>>,
    /// What happened in place of an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Kind>,
    /// The details of the failure, as the end of a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The line of the routine's source that threw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// Whether the routine had to be stopped, so that the questions after this one went unasked.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
    /// Whatever else the program printed meanwhile.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub output: Vec<String>,
}

/// Why a reply holds no answer: the kind of fault, and the details.
type Unusable = (Kind, String);

/// The names that an answer to this query may have.
pub fn parts_of(query: Query) -> &'static [&'static str] {
    match query {
        Query::Point => &["hit", "point", "cell", "normal"],
        Query::Box => &["position", "grounded"],
        Query::Segments => &["hit", "point"],
    }
}

fn malformed(note: String) -> Unusable {
    (Kind::Malformed, note)
}

/// JSON has no NaN or infinity. They arrive as `null`, or spelled out in a string.
fn is_not_finite(value: &Value) -> bool {
    value.is_null() || matches!(value.as_str(), Some("NaN" | "Infinity" | "-Infinity"))
}

/// Reads `[x, y]` or `{ "x": x, "y": y }`.
fn read_pair(object: &Map<String, Value>, name: &str) -> Result<Option<Point>, Unusable> {
    let pair = match object.get(name) {
        None | Some(Value::Null) => return Ok(None),
        Some(Value::Array(list)) if list.len() == 2 => Some([&list[0], &list[1]]),
        Some(other) => other.get("x").zip(other.get("y")).map(<[_; 2]>::from),
    };
    match pair.map(|pair| (pair.map(Value::as_f64), pair)) {
        Some(([Some(x), Some(y)], _)) => Ok(Some([x, y])),
        Some((_, [x, y])) if is_not_finite(x) || is_not_finite(y) => {
            Err((Kind::NotANumber, format!("its {name} is ({x}, {y})").replace('"', "")))
        }
        _ => Err(malformed(format!("its {name} is not two numbers, x and y"))),
    }
}

fn read_flag(object: &Map<String, Value>, name: &str) -> Result<Option<bool>, Unusable> {
    match object.get(name) {
        None | Some(Value::Null) => Ok(None),
        Some(&Value::Bool(flag)) => Ok(Some(flag)),
        Some(_) => Err(malformed(format!("its \"{name}\" is not true or false"))),
    }
}

fn read_cell(object: &Map<String, Value>) -> Result<Option<Cell>, Unusable> {
    let Some(cell @ [x, y]) = read_pair(object, "cell")? else { return Ok(None) };
    if cell.iter().any(|k| k.fract() != 0.0 || k.abs() >= f64::from(i32::MAX)) {
        return Err(malformed(format!("its cell, ({x:?}, {y:?}), is not two whole numbers")));
    }
    Ok(Some(cell.map(|k| k as i32)))
}

fn read_object(object: &Map<String, Value>, query: Query) -> Result<Answer, Unusable> {
    let lacks = |name: &str| malformed(format!("its answer has no \"{name}\""));
    if query == Query::Box {
        let position = read_pair(object, "position")?.ok_or_else(|| lacks("position"))?;
        return Ok(Answer::Moved { position, grounded: read_flag(object, "grounded")? });
    }
    if !read_flag(object, "hit")?.ok_or_else(|| lacks("hit"))? {
        return Ok(Answer::Clear);
    }
    let mut claim = Claim { point: read_pair(object, "point")?, ..Claim::default() };
    if query == Query::Point {
        claim.cell = read_cell(object)?;
        claim.normal = read_pair(object, "normal")?;
    }
    Ok(Answer::Hit(claim))
}

impl Reply {
    /// Reads the answer. Where there is none that can be used, the reply's `note` then says why.
    pub fn read(&mut self, query: Query) -> Answer {
        let read = match (&self.answer, self.failure) {
            (_, Some(kind)) if kind.is_failure() => return Answer::Failed(kind),
            (Some(object), _) => read_object(object, query),
            (None, _) => Err(malformed("it gave no answer".into())),
        };
        read.unwrap_or_else(|(kind, note)| {
            self.note = Some(note);
            Answer::Failed(kind)
        })
    }

    /// The names of the parts that the answer gives.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &String> {
        self.answer.iter().flatten().filter(|(_, part)| !part.is_null()).map(|(name, _)| name)
    }
}

/// For routines that are written in Rust.
impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        let pair = |pair: Option<Point>| pair.map(Value::from);
        let parts = match answer {
            Answer::Failed(kind) => return Self { failure: Some(kind), ..Self::default() },
            Answer::Clear => vec![("hit", Some(false.into()))],
            Answer::Hit(Claim { point, cell, normal }) => vec![
                ("hit", Some(true.into())),
                ("point", pair(point)),
                ("cell", cell.map(Value::from)),
                ("normal", pair(normal)),
            ],
            Answer::Moved { position, grounded } => {
                vec![("position", pair(Some(position))), ("grounded", grounded.map(Value::from))]
            }
        };
        let given = parts.into_iter().filter_map(|(name, part)| Some((name.to_owned(), part?)));
        Self { answer: Some(given.collect()), ..Self::default() }
    }
}
