//! The moves and limits of both games, compiled into `build.rs` and the library alike.

pub mod board;
pub mod split;
