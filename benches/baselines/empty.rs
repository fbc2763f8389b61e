//! Baseline C: what it costs to start and end a Rust program.

fn main() {}
