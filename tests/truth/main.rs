//! The library against oracles that share no code with it, and against its own promises.

mod board;
#[path = "../common/mod.rs"]
mod common;
mod promises;
mod split;
