//! Two contest games, solved at compile time.
//!
//! `build.rs` searches both games from their rules and leaves static tables behind. This crate
//! only looks values up and XORs them: it never searches, allocates, initialises or panics.
//!
//! - [`board`]: Game with Board (Codeforces 1841A), from the start or mid-game.
//! - [`split`]: Split Game (CTU Open Contest 2018 H, Baekjoon 16340).
//!
//! ```
//! use game_tables::{board, split};
//!
//! assert_eq!(board::winner(6)?, board::Winner::Alice);
//! assert_eq!(split::winner(&[1, 2, 2])?, split::Winner::Second);
//!
//! // Lookups also run in the compiler.
//! const _: () = assert!(matches!(split::grundy(9), Ok(4)));
//! # Ok::<(), game_tables::OutOfRange>(())
//! ```
//!
//! # Features
//!
//! With `default-features = false` the crate is `no_std` and depends on `phf` alone.
//!
//! | feature | adds |
//! | --- | --- |
//! | `std` | `std::error::Error` for [`OutOfRange`] |
//! | `cli` (default) | `std` and the `game-tables` binary |

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "std")]
extern crate std;

pub mod board;
mod error;
mod rules;
pub mod split;

pub use error::OutOfRange;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
