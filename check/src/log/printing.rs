//! How far a logged position may be from the true one.

/// How finely a log's numbers were computed and printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Printing {
    decimals: i32,
    digits: i32,
    allowance: Option<f64>,
    is_single: bool,
}

/// An `f32` needs no more digits than this, so a log with no more may be of them.
const SINGLE_DIGITS: i32 = 9;

impl Printing {
    /// For `numbers` that were printed with up to so many `decimals` and significant `digits`.
    pub fn of(numbers: &[f64], decimals: i32, digits: i32) -> Self {
        let printing = Self { decimals, digits, allowance: None, is_single: false };
        let may_be_single = |&x: &f64| (x - f64::from(x as f32)).abs() <= printing.error(x.abs());
        Self { is_single: digits <= SINGLE_DIGITS || numbers.iter().all(may_be_single), ..printing }
    }

    /// With an error that the user has given, in place of that of the digits.
    #[must_use]
    pub fn allowing(self, allowance: Option<f64>) -> Self {
        Self { allowance, ..self }
    }

    /// Half of the last digit of a number as large as `magnitude`.
    pub fn error(self, magnitude: f64) -> f64 {
        let last_significant =
            magnitude.max(f64::MIN_POSITIVE).log10().floor() as i32 + 1 - self.digits;
        self.allowance.unwrap_or_else(|| 0.5 * 10f64.powi(last_significant.max(-self.decimals)))
    }

    /// What the game's own sums lose, such as `wall - width` and then `position + width`.
    pub(super) fn slack(self, magnitude: f64) -> f64 {
        magnitude * if self.is_single { 2.0 * f64::from(f32::EPSILON) } else { 64.0 * f64::EPSILON }
    }
}
