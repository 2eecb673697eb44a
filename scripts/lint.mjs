import { build } from "./lib/build.mjs";
import { run } from "./lib/run.mjs";

// The type checker reads the declarations that the WebAssembly build writes.
await build();
const strictly = ["--", "-D", "warnings"];
run("cargo", "fmt", "--all", "--check");
for (const crate of ["benches/native", "fuzz", "scripts/bindgen"])
  run("cargo", "fmt", "--manifest-path", `${crate}/Cargo.toml`, "--check");
run("rustfmt", "--edition", "2021", "--check", "www/learn/routines/sweep.rs", "tests/lesson/drivers/main.rs");
run("rustfmt", "--edition", "2021", "--check", "www/learn/routines/mover.rs");
run("cargo", "clippy", "--package", "gridsweep", ...strictly);
run("cargo", "clippy", "--workspace", "--all-targets", "--all-features", ...strictly);
run("cargo", "clippy", "--workspace", "--all-features", "--target", "wasm32-unknown-unknown", ...strictly);
run("prettier", "--check", "--log-level", "warn", ".");
run("eslint", "--max-warnings", "0", ".");
run("depcruise", "www", "common", "cli", "js");
run("tsc", "--project", ".");
run("tsc", "--project", "scripts");
run("tsc", "--project", "cli");
run("tsc", "--project", "examples/platformer");
