//! The determinant behind every decision, against rational arithmetic.

use gridsweep::internals::tests::{determinant, determinant_sign};
use num_traits::{Signed, Zero};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::random::for_all;
use crate::common::rational::{Exact, exact, read};
use crate::common::scenes::nudged;

type Terms = [(f64, f64); 4];

fn assert_exact(terms: Terms) {
    let [p, q, r, s] = terms.map(|(a, b)| (read(a), read(b)));
    let [a, b, c, d] = terms.map(|(a, b)| exact(a) - exact(b));
    let truth = a * b - c * d;
    assert_eq!(determinant_sign(p, q, r, s), truth.cmp(&Exact::zero()));
    let value = determinant(p, q, r, s);
    let error = (Exact::from_float(value).unwrap() - &truth).abs();
    assert!(error <= truth.abs() * exact(2f64.powi(-42)), "{value:e} is inaccurate");
}

fn numbers() -> impl Strategy<Value = f64> + Clone {
    let scales = select(vec![0.0, 1e-99, 1e-50, 1e-17, 1.0, 1.0, 1.0, 1e9, 1e17, 1e50, 1e99]);
    (-9.0..9.0, scales).prop_map(|(x, scale): (f64, f64)| x * scale)
}

#[test]
fn is_exact_across_the_whole_range_of_magnitudes() {
    for_all(1000, std::array::from_fn(|_| (numbers(), numbers())), assert_exact);
}

#[test]
fn is_exact_when_the_products_nearly_cancel() {
    let terms = (numbers(), numbers(), numbers(), numbers(), -2..=2, -2..=2);
    for_all(2000, terms, |(a, b, c, d, first, second)| {
        assert_exact([(a, b), (c, d), (nudged(c, first), d), (a, nudged(b, second))]);
    });
}

#[test]
fn is_exact_for_nearly_collinear_points() {
    let lines = (prop::array::uniform4(-99.0..99.0), -2.0..3.0, 0..60, -1.0..1.0);
    for_all(3000, lines, |([x0, y0, x1, y1], t, power, off): ([f64; 4], f64, i32, f64)| {
        let (x, y) = (x0 + t * (x1 - x0), y0 + t * (y1 - y0) + off * 0.5f64.powi(power));
        assert_exact([(x1, x0), (y, y0), (y1, y0), (x, x0)]);
    });
}
