//! Runs programs and holds them to the rules for exit status and standard error.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Output;

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_game-tables");

pub fn program(name: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(name);
    command.args(arguments.split_whitespace());
    command
}

pub fn game_tables(arguments: &str) -> Command {
    program(BINARY, arguments)
}

pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

/// The output of a run that succeeds without a word on standard error.
#[track_caller]
pub fn answer(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(text(output.stderr), "");
    assert!(output.status.success());
    text(output.stdout)
}

/// The cause in the one line that a refused run prints.
#[track_caller]
pub fn refusal(output: Output) -> String {
    let stderr = text(output.stderr);
    assert_eq!(output.status.code(), Some(1), "{stderr}");
    assert_eq!(text(output.stdout), "");
    let cause = stderr.strip_prefix("error: ").unwrap();
    let cause = cause.strip_suffix('\n').unwrap();
    assert!(!cause.contains(char::is_control), "{cause:?}");
    cause.to_owned()
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{text:?} lacks {part:?}");
}

pub fn judge_input(numbers: &[usize], separator: &str) -> String {
    let words: Vec<_> = numbers.iter().map(usize::to_string).collect();
    format!("{}{separator}{}\n", numbers.len(), words.join(separator))
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    marked.encode_utf16().flat_map(bytes).collect()
}

/// A language's real tool, with warnings denied.
#[derive(Clone, Copy)]
pub enum Tool {
    Rust,
    C,
    Cpp,
    Python,
}

impl Tool {
    /// Builds `source` in `folder`, and gives a maker of commands that run it.
    pub fn build(self, source: &str, folder: &Path) -> impl Fn() -> Command {
        let strict = "-O2 -Wall -Wextra -Wconversion -pedantic -Werror";
        let (file, compiler) = match self {
            Tool::Rust => (
                "main.rs",
                Some(("rustc", "--edition 2018 -D warnings".into())),
            ),
            Tool::C => ("main.c", Some(("cc", format!("-std=c99 {strict}")))),
            Tool::Cpp => ("main.cpp", Some(("c++", format!("-std=c++11 {strict}")))),
            Tool::Python => ("main.py", None),
        };
        let (file, binary) = (folder.join(file), folder.join("main.exe"));
        fs::write(&file, source).unwrap();
        if let Some((name, flags)) = &compiler {
            answer(program(name, flags).arg(&file).arg("-o").arg(&binary));
        }
        move || match compiler {
            Some(_) => Command::new(&binary),
            None => {
                let mut python = program("python3", "-W error");
                python.arg(&file);
                python
            }
        }
    }
}
