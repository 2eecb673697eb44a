//! The crate as a game uses it.

#[rustfmt::skip]
#[path = "../fixtures/programs/version-0.1.rs"]
mod released;
mod serial;
mod vectors;

#[test]
fn a_program_for_version_0_1_compiles_and_runs() {
    released::main().unwrap();
}
