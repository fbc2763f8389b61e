//! The `game-tables` command.

#![forbid(unsafe_code)]

mod cli;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use cli::Failure;

// Loading the unwinder as a shared library costs about as much as all the work of a judge run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
extern "C" {}

fn main() -> ExitCode {
    let message = match cli::run() {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS
        }
        Err(Failure::Output(error)) => format!("cannot write the output: {error}"),
        Err(Failure::Input(message)) => message,
    };
    // Unlike `eprintln!`, this cannot panic.
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::FAILURE
}
