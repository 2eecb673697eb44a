//! What a routine says, and how that is read from JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::case::{Cell, Point, Query};
use crate::verdict::Kind;
use crate::words::in_brackets;

/// A reported hit. A routine is judged only on the parts that it gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Claim<const D: usize = 2> {
    pub point: Option<Point<D>>,
    pub cell: Option<Cell<D>>,
    pub normal: Option<Point<D>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer<const D: usize = 2> {
    Clear,
    Hit(Claim<D>),
    /// Where a mover leaves its box.
    Moved {
        position: Point<D>,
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
    pub answer: Option<Object>,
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

type Object = Map<String, Value>;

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

/// Reads `[x, y]` or `{ "x": x, "y": y }`, with z in 3D.
fn read_point<const D: usize>(object: &Object, name: &str) -> Result<Option<Point<D>>, Unusable> {
    let given: Vec<&Value> = match object.get(name) {
        None | Some(Value::Null) => return Ok(None),
        Some(Value::Array(list)) => list.iter().collect(),
        Some(other) => ["x", "y", "z"][..D].iter().filter_map(|axis| other.get(axis)).collect(),
    };
    let numbers: Option<Vec<f64>> = given.iter().map(|value| value.as_f64()).collect();
    if let Some(point) = numbers.and_then(|numbers| numbers.try_into().ok()) {
        return Ok(Some(point));
    }
    if given.len() == D && given.iter().any(|value| is_not_finite(value)) {
        let written = in_brackets(given, |value| value.to_string().replace('"', ""));
        return Err((Kind::NotANumber, format!("its {name} is {written}")));
    }
    let wanted = if D == 2 { "two numbers, x and y" } else { "three numbers, x, y and z" };
    Err(malformed(format!("its {name} is not {wanted}")))
}

fn read_flag(object: &Object, name: &str) -> Result<Option<bool>, Unusable> {
    match object.get(name) {
        None | Some(Value::Null) => Ok(None),
        Some(&Value::Bool(flag)) => Ok(Some(flag)),
        Some(_) => Err(malformed(format!("its \"{name}\" is not true or false"))),
    }
}

fn read_cell<const D: usize>(object: &Object) -> Result<Option<Cell<D>>, Unusable> {
    let Some(cell) = read_point::<D>(object, "cell")? else { return Ok(None) };
    if cell.iter().any(|k| k.fract() != 0.0 || k.abs() >= f64::from(i32::MAX)) {
        let written = in_brackets(cell, |k| format!("{k:?}"));
        let count = if D == 2 { "two" } else { "three" };
        return Err(malformed(format!("its cell, {written}, is not {count} whole numbers")));
    }
    Ok(Some(cell.map(|k| k as i32)))
}

fn read_object<const D: usize>(object: &Object, query: Query) -> Result<Answer<D>, Unusable> {
    let lacks = |name: &str| malformed(format!("its answer has no \"{name}\""));
    if query == Query::Box {
        let position = read_point(object, "position")?.ok_or_else(|| lacks("position"))?;
        return Ok(Answer::Moved { position, grounded: read_flag(object, "grounded")? });
    }
    if !read_flag(object, "hit")?.ok_or_else(|| lacks("hit"))? {
        return Ok(Answer::Clear);
    }
    let mut claim = Claim { point: read_point(object, "point")?, ..Claim::default() };
    if query == Query::Point {
        claim.cell = read_cell(object)?;
        claim.normal = read_point(object, "normal")?;
    }
    Ok(Answer::Hit(claim))
}

impl Reply {
    /// Reads the answer. Where there is none that can be used, the reply's `note` then says why.
    pub fn read<const D: usize>(&mut self, query: Query) -> Answer<D> {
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
impl<const D: usize> From<Answer<D>> for Reply {
    fn from(answer: Answer<D>) -> Self {
        let answer = match answer {
            Answer::Failed(kind) => return Self { failure: Some(kind), ..Self::default() },
            Answer::Clear => json!({ "hit": false }),
            Answer::Hit(Claim { point, cell, normal }) => {
                let [point, normal] = [point, normal].map(|part| part.map(Vec::from));
                json!({ "hit": true, "point": point, "cell": cell.map(Vec::from), "normal": normal })
            }
            Answer::Moved { position, grounded } => {
                json!({ "position": &position[..], "grounded": grounded })
            }
        };
        Self { answer: answer.as_object().cloned(), ..Self::default() }
    }
}
