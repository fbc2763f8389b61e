//! `submission`: the exported table, set into a short program for a judge.

use super::args::{spelling, Format, Game, Language};
use super::{print, table, Failure};

pub fn run(game: Game, language: Language) -> Result<(), Failure> {
    let template = match (game, language) {
        (Game::Board, Language::Rust) => include_str!("templates/board.rs"),
        (Game::Board, Language::Cpp) => include_str!("templates/board.cpp"),
        (Game::Board, Language::Python) => include_str!("templates/board.py"),
        (Game::Split, Language::Rust) => include_str!("templates/split.rs"),
        (Game::Split, Language::Cpp) => include_str!("templates/split.cpp"),
        (Game::Split, Language::Python) => include_str!("templates/split.py"),
    };
    let (format, placeholder) = match language {
        Language::Rust => (Format::Rust, "// TABLE\n"),
        Language::Cpp => (Format::C, "// TABLE\n"),
        Language::Python => (Format::Python, "# TABLE\n"),
    };
    let command = format!(
        "submission {} --lang {}",
        spelling(game),
        spelling(language)
    );
    print(template.replace(placeholder, &table::render(game, format, &command)))
}
