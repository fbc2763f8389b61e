//! Solves both games and writes their tables to `OUT_DIR`.

#[path = "src/generate/mod.rs"]
mod generate;
#[path = "src/rules/mod.rs"]
#[allow(dead_code)] // Some accessors serve only the library's callers.
mod rules;

use generate::{board, emit, limit, split};

fn main() {
    // Cargo also reruns this script whenever a module of it changes.
    println!("cargo:rerun-if-changed=build.rs");
    let max_pile = limit::max_pile();
    emit::split(&split::grundy_values(max_pile));
    emit::board(&board::solve());
}
