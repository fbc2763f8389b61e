//! Runs the command that the arguments name. It uses only the public library.

mod args;
mod board;
mod explain;
mod export;
mod input;
mod position;
mod split;
mod submission;
mod table;

use std::io::{self, Write};

use clap::Parser;

use args::Command;

/// Why a command ends with exit status 1.
pub enum Failure {
    Input(String),
    Output(io::Error),
}

pub fn run() -> Result<(), Failure> {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => return print(help.to_string()),
    };
    match command {
        Command::Board { files } => files.iter().try_for_each(|file| board::run(file)),
        Command::Split { files } => files.iter().try_for_each(|file| split::run(file)),
        Command::Explain { game, position } => explain::run(game, &position.join(" ")),
        Command::Export { game, format } => export::run(game, format),
        Command::Submission { game, lang } => submission::run(game, lang),
    }
}

/// Writes whole lines, which standard output passes on at once.
fn print(lines: impl AsRef<[u8]>) -> Result<(), Failure> {
    io::stdout()
        .write_all(lines.as_ref())
        .map_err(Failure::Output)
}
