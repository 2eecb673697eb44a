//! Makes cases for a collision routine, judges its answers, and shrinks the cases that it fails.
//!
//! The routine itself runs elsewhere, in JavaScript. Only `bindings` knows about that.

#![forbid(unsafe_code)]

mod bindings;
mod case;
mod generate;
mod judge;
mod level;
mod measure;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;
mod wire;
