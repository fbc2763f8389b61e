//! The command line's grammar. Doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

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
    /// Show who wins a position, why, and a winning move
    #[command(after_help = include_str!("help/explain.txt"))]
    Explain {
        game: Game,
        /// Numbers, VALUExCOUNT runs, or a list such as "{1, 1, 2}"
        #[arg(required = true, allow_negative_numbers = true)]
        position: Vec<String>,
    },
    /// Print a game's table as data or source code
    #[command(after_help = "Example:\n  $ game-tables export split --format csv > grundy.csv")]
    Export {
        game: Game,
        #[arg(long)]
        format: Format,
    },
    /// Print one source file, table included, to paste into a judge
    #[command(after_help = "Example:\n  $ game-tables submission split --lang cpp > split.cpp")]
    Submission {
        game: Game,
        #[arg(long)]
        lang: Language,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Game {
    Board,
    Split,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Csv,
    Json,
    Rust,
    C,
    Python,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Rust,
    Cpp,
    Python,
}

/// A value as it is typed on the command line.
pub fn spelling(value: impl ValueEnum) -> String {
    let name = value.to_possible_value().expect("no value is hidden");
    name.get_name().to_owned()
}
