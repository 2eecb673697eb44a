//! The buffer that JavaScript and Rust share. `js/exchange.ts` reads the layouts written here.

use std::cell::{Cell, RefCell};

use gridsweep::{Contact, Error, Sweep};
use wasm_bindgen::prelude::*;

/// Room for a move of 4,096 points in 3D.
const LENGTH: usize = 9 + 3 * 4096;
/// What a query returns in place of a kind when it is refused.
const REFUSED: i32 = -1;
/// What it returns when a view's `is_solid` has thrown.
pub const FAILED: i32 = -2;

thread_local! {
    static BUFFER: RefCell<[f64; LENGTH]> = const { RefCell::new([0.0; LENGTH]) };
    static OVERFLOW: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
    static REFUSAL: Cell<Option<Error>> = const { Cell::new(None) };
}

#[wasm_bindgen]
pub fn exchange_address() -> usize {
    BUFFER.with(|buffer| buffer.as_ptr() as usize)
}

#[wasm_bindgen]
pub fn exchange_length() -> usize {
    LENGTH
}

/// Why the last query was refused.
#[wasm_bindgen]
pub fn take_refusal() -> String {
    REFUSAL.take().map(|error| error.to_string()).unwrap_or_default()
}

/// Runs a query on the buffer, and returns its kind.
#[inline(always)]
pub fn answer(query: impl FnOnce(&mut [f64; LENGTH]) -> Result<i32, Error>) -> i32 {
    BUFFER.with_borrow_mut(query).unwrap_or_else(|error| {
        REFUSAL.set(Some(error));
        REFUSED
    })
}

/// Keeps a result that may not fit the buffer until the next such one, and returns its address.
pub fn set_aside(numbers: Vec<f64>) -> f64 {
    let address = numbers.as_ptr() as usize;
    OVERFLOW.set(numbers);
    address as f64
}

/// For calls that are rare enough to throw.
pub fn range_error(cause: impl ToString) -> JsValue {
    js_sys::RangeError::new(&cause.to_string()).into()
}

#[inline(always)]
pub fn first<T: Copy, const D: usize>(values: [T; 3]) -> [T; D] {
    std::array::from_fn(|axis| values[axis])
}

#[inline(always)]
pub fn point_at<const D: usize>(buffer: &[f64], at: usize) -> [f64; D] {
    std::array::from_fn(|axis| buffer[at + axis])
}

#[inline(always)]
pub fn padded<T: Copy + Into<f64>, const D: usize>(values: [T; D]) -> [f64; 3] {
    std::array::from_fn(|axis| values.get(axis).map_or(0.0, |&value| value.into()))
}

/// A sweep's kind (0 clear, 1 hit, 2 inside), `t`, cell and face index.
#[inline(always)]
pub fn fields<const D: usize>(sweep: &Sweep<D>) -> (u8, f64, [i32; D], u8) {
    match *sweep {
        Sweep::Hit { t, cell, face, .. } => (1, t, cell, face as u8),
        Sweep::Inside { cell, .. } => (2, 0.0, cell, 0),
        _ => (0, 1.0, [0; D], 0),
    }
}

/// Writes position (3), cell (3), face and `t`, and returns the kind.
#[inline(always)]
pub fn write_sweep<const D: usize>(out: &mut [f64], sweep: &Sweep<D>) -> i32 {
    let (kind, t, cell, face) = fields(sweep);
    out[..3].copy_from_slice(&padded(sweep.position()));
    out[3..6].copy_from_slice(&padded(cell));
    out[6..8].copy_from_slice(&[face.into(), t]);
    kind.into()
}

/// Cell (3) and face; the face is -1 without a contact.
pub fn contact_fields<const D: usize>(contact: Option<Contact<D>>) -> [f64; 4] {
    contact.map_or([0.0, 0.0, 0.0, -1.0], |contact| {
        let [x, y, z] = padded(contact.cell);
        [x, y, z, (contact.face as u8).into()]
    })
}
