//! The binary, run as its users run it.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod explain;
mod export;
mod judge;
#[cfg(unix)]
mod manual;
mod reader;
mod run;
#[cfg(unix)]
mod streams;
mod submission;
