//! The `wasm-bindgen` command, with only the options that `scripts/lib/modules.mjs` gives it.
//!
//! The official command comes with a test runner, and so compiles an HTTP server and TLS too.

use std::path::PathBuf;

use pico_args::Arguments;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut arguments = Arguments::from_env();
    if arguments.contains("--version") {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let target: String = arguments.value_from_str("--target")?;
    let name: String = arguments.value_from_str("--out-name")?;
    let folder: PathBuf = arguments.value_from_str("--out-dir")?;
    let omit_path = arguments.contains("--omit-default-module-path");
    let remove_names = arguments.contains("--remove-name-section");
    let module: PathBuf = arguments.free_from_str()?;
    Bindgen::new()
        .input_path(module)
        .web(target == "web")?
        .typescript(true)
        .omit_default_module_path(omit_path)
        .remove_name_section(remove_names)
        .out_name(&name)
        .generate(folder)
}
