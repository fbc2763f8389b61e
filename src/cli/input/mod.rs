//! Reads judge input: a count, then that many numbers.
//!
//! `stream` walks the text. It takes plain stretches in bulk from `plain` and everything else
//! from `token`, which alone decides what a valid number is.

pub mod fault;
mod location;
mod plain;
pub mod stream;
pub mod token;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use game_tables::OutOfRange;

use stream::Error;

/// Hands the numbers in `file` (standard input for `-`) to `take`, in order, a batch at a time.
/// An error is one line that says where and why.
pub fn read(
    file: &Path,
    mut take: impl FnMut(&[u32]) -> Result<(), OutOfRange>,
) -> Result<(), String> {
    let is_stdin = file.as_os_str() == "-";
    let result = if is_stdin {
        read_source(io::stdin(), &mut take)
    } else {
        let opened = File::open(file).map_err(Error::Io);
        opened.and_then(|source| read_source(source, &mut take))
    };
    result.map_err(|error| {
        let name = if is_stdin {
            "<stdin>".into()
        } else {
            printable(file)
        };
        match error {
            Error::Io(error) => format!("{name}: {error}"),
            Error::Refused(location, fault) => format!("{name}:{location}: {fault}"),
        }
    })
}

fn read_source(mut source: impl Read + IsTerminal, take: stream::Take) -> Result<(), Error> {
    if source.is_terminal() {
        stream::read_typed(&mut source, take)
    } else {
        stream::read_saved(&mut source, take)
    }
}

/// Escapes only control characters, so that the path stays one line and can still be pasted.
fn printable(file: &Path) -> String {
    let escape = |character: char| match character.is_control() {
        true => character.escape_debug().to_string(),
        false => character.to_string(),
    };
    file.to_string_lossy().chars().map(escape).collect()
}
