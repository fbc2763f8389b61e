//! Writes each table to `OUT_DIR` as one Rust expression: data, never logic.

use std::path::PathBuf;
use std::{env, fs};

use super::board::Solution;
use crate::rules::board::Outcome;

pub fn split(grundy: &[u16]) {
    write("max_pile.rs", &(grundy.len() - 1).to_string());
    write("grundy.rs", &format!("{grundy:?}"));
}

pub fn board(solution: &Solution) {
    let winner = |outcome: &Outcome| match outcome {
        Outcome::Win => "Winner::Alice",
        Outcome::Loss => "Winner::Bob",
    };
    let winners: Vec<&str> = solution.starts.iter().map(winner).collect();
    write("winners.rs", &format!("[{}]", winners.join(", ")));

    let mut losing = phf_codegen::Set::new();
    for &key in &solution.losing {
        losing.entry(key);
    }
    write("losing_boards.rs", &losing.build().to_string());
}

fn write(name: &str, expression: &str) {
    let path = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name);
    if let Err(error) = fs::write(&path, expression) {
        panic!("cannot write {}: {error}", path.display());
    }
}
