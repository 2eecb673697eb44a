use gridsweep_check::*;
use serde_json::{Value, json};

use crate::support::*;

fn read(answer: Value, query: Query) -> (Answer, String) {
    let mut reply: Reply = serde_json::from_value(json!({ "answer": answer })).unwrap();
    (reply.read(query), reply.note.unwrap_or_default())
}

#[test]
fn no_hit_is_no_hit_whatever_else_it_holds() {
    assert_eq!(
        read(json!({ "hit": false, "point": [null, 0], "cell": 7 }), Query::Point).0,
        Answer::Clear
    );
}

#[test]
fn a_pair_is_a_list_or_has_x_and_y() {
    let answer =
        json!({ "hit": true, "point": { "x": 2, "y": 0.5 }, "cell": [2, 0.0], "normal": [-1, 0] });
    assert_eq!(read(answer, Query::Point).0, hit([2.0, 0.5], [2, 0], [-1.0, 0.0]));
}

#[test]
fn an_answer_that_cannot_be_used_says_why() {
    for (answer, query, kind, note) in [
        (json!({ "point": [1, 2] }), Query::Point, Kind::Malformed, "its answer has no \"hit\""),
        (json!({ "hit": 1 }), Query::Segments, Kind::Malformed, "its \"hit\" is not true or false"),
        (json!({ "hit": true }), Query::Box, Kind::Malformed, "its answer has no \"position\""),
        (
            json!({ "position": [1] }),
            Query::Box,
            Kind::Malformed,
            "its position is not two numbers, x and y",
        ),
        (
            json!({ "position": ["NaN", 2] }),
            Query::Box,
            Kind::NotANumber,
            "its position is (NaN, 2)",
        ),
        (
            json!({ "hit": true, "cell": [0.5, 1] }),
            Query::Point,
            Kind::Malformed,
            "its cell, (0.5, 1.0), is not two whole numbers",
        ),
    ] {
        assert_eq!(read(answer, query), (Answer::Failed(kind), note.to_owned()));
    }
}

#[test]
fn any_numbers_from_a_routine_get_a_verdict() {
    let odd = [1e308, -1e308, 2147483646.0, -2147483646.0, 0.5, 2.0];
    let point = sweep([0.5; 2], [3.5, 0.5], &[[2, 0]]);
    let body = Some(Rect { low: [0.0; 2], high: [0.5; 2] });
    let run = Case::Tiles(TileCase { body, frames: Some(3), ..tiles(&point).clone() });
    for index in 0..6usize.pow(4) {
        let [x, y, column, row] = [1, 6, 36, 216].map(|place| odd[index / place % 6]);
        let answer =
            json!({ "hit": true, "point": [x, y], "position": [x, y], "cell": [column, row] });
        for case in [&point, &run, &Case::segments([[[0.0; 2], [1.0; 2]]; 2])] {
            let found = verdict(case, read(answer.clone(), case.query()).0);
            assert!(!found.amount.is_nan(), "{answer}");
        }
    }
}
