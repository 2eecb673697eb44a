//! Interleaved timing of several ways to answer the same queries.

use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 15;

/// A number that counts as equal to those near it.
pub struct Near(pub f64);

impl PartialEq for Near {
    fn eq(&self, other: &Self) -> bool {
        (self.0 - other.0).abs() < 1e-3
    }
}

pub struct Runner<'a, Answer> {
    name: &'static str,
    answer: Box<dyn Fn(usize) -> Answer + 'a>,
    round: Box<dyn Fn(usize) + 'a>,
}

/// `query` is what is timed. `comparable` reduces its result to what the runners must agree on.
pub fn runner<'a, Raw, Answer>(
    name: &'static str,
    query: impl Fn(usize) -> Raw + Copy + 'a,
    comparable: impl Fn(Raw) -> Answer + 'a,
) -> Runner<'a, Answer> {
    Runner {
        name,
        answer: Box::new(move |index| comparable(query(index))),
        round: Box::new(move |count| (0..count).for_each(|index| _ = black_box(query(index)))),
    }
}

/// Prints a line of JSON for each runner: its time per query in each round, and how many of its
/// answers differ from the first runner's.
pub fn race<Answer: PartialEq>(work: &str, count: usize, runners: &[Runner<Answer>]) {
    let mut times = vec![Vec::new(); runners.len()];
    for _ in 0..ROUNDS {
        for (runner, times) in runners.iter().zip(&mut times) {
            let start = Instant::now();
            (runner.round)(count);
            times.push(start.elapsed().as_nanos() as f64 / count as f64);
        }
    }
    for (Runner { name, answer, .. }, times) in runners.iter().zip(times) {
        let differ =
            (0..count).filter(|&index| answer(index) != (runners[0].answer)(index)).count();
        println!(
            r#"{{"work":"{work}","name":"{name}","times":{times:?},"differ":{differ},"count":{count}}}"#
        );
    }
}
