//! `export`: one table, as data or source code.

use super::args::{spelling, Format, Game};
use super::{print, table, Failure};

pub fn run(game: Game, format: Format) -> Result<(), Failure> {
    let command = format!("export {} --format {}", spelling(game), spelling(format));
    print(table::render(game, format, &command))
}
