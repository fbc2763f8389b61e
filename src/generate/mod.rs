//! The generator. Only `build.rs` compiles it, so no search reaches the library.

pub mod board;
pub mod emit;
pub mod limit;
pub mod split;
