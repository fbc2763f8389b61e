//! The command line's grammar. Doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::Parser;

/// Game with Board and Split Game, answered from tables made at compile time
#[derive(Parser)]
#[command(version, after_help = include_str!("help/main.txt"))]
pub enum Command {
    /// Answer judge input for Game with Board (Codeforces 1841A)
    #[command(after_help = include_str!("help/board.txt"))]
    Board {
        /// Inputs to answer in order; - is standard input
        #[arg(value_name = "FILE", default_value = "-")]
        files: Vec<PathBuf>,
    },
    /// Answer judge input for Split Game (Baekjoon 16340)
    #[command(after_help = include_str!("help/split.txt"))]
    Split {
        /// Inputs to answer in order; - is standard input
        #[arg(value_name = "FILE", default_value = "-")]
        files: Vec<PathBuf>,
    },
}
