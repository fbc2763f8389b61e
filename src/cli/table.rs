//! Renders a game's table, for `export` and `submission` alike.

use game_tables::{board, split};

use super::args::{Format, Game};

const LINE_WIDTH: usize = 80;
const INDENT: &str = "    ";

/// How a table is declared in each format.
struct Names {
    csv_header: &'static str,
    meaning: &'static str,
    constant: &'static str,
    rust_type: &'static str,
    c_type: &'static str,
    /// What stands on both sides of an entry in every format but CSV.
    quote: &'static str,
}

const BOARD: Names = Names {
    csv_header: "ones,winner",
    meaning: "WINNERS[n] wins Game with Board from a start of n ones.",
    constant: "WINNERS",
    rust_type: "&str",
    c_type: "const char *const",
    quote: "\"",
};

const SPLIT: Names = Names {
    csv_header: "pile,grundy",
    meaning: "GRUNDY[p] is the Grundy value of a pile of p in Split Game.",
    constant: "GRUNDY",
    rust_type: "u16",
    c_type: "const unsigned short",
    quote: "",
};

/// The table from index 0. Source formats name `command` as their origin.
pub fn render(game: Game, format: Format, command: &str) -> String {
    let (names, entries): (Names, Vec<String>) = match game {
        Game::Board => (
            BOARD,
            board::WINNERS.iter().map(|w| w.to_string()).collect(),
        ),
        Game::Split => (SPLIT, split::GRUNDY.iter().map(|g| g.to_string()).collect()),
    };
    let (constant, length) = (names.constant, entries.len());
    let (comment, opening, closing) = match format {
        Format::Csv => return csv(names.csv_header, &entries),
        Format::Json => return format!("[\n{}\n]\n", wrap(&entries, names.quote)),
        Format::Rust => {
            let element = names.rust_type;
            (
                "//",
                format!("pub static {constant}: [{element}; {length}] = ["),
                "];",
            )
        }
        Format::C => (
            "//",
            format!("{} {constant}[{length}] = {{", names.c_type),
            "};",
        ),
        Format::Python => ("#", format!("{constant} = ["), "]"),
    };
    format!(
        "{comment} Made by `game-tables {command}`, version {version}.\n\
         {comment} {meaning}\n\
         {opening}\n{rows},\n{closing}\n",
        version = env!("CARGO_PKG_VERSION"),
        meaning = names.meaning,
        rows = wrap(&entries, names.quote),
    )
}

fn csv(header: &str, entries: &[String]) -> String {
    let mut text = format!("{header}\n");
    for (index, entry) in entries.iter().enumerate() {
        text.extend([itoa::Buffer::new().format(index), ",", entry, "\n"]);
    }
    text
}

/// The entries between commas, in indented rows of right-aligned columns.
fn wrap(entries: &[String], quote: &str) -> String {
    let widest = entries.iter().map(String::len).max().unwrap_or(0);
    let per_row = (LINE_WIDTH - INDENT.len()) / (widest + 2 * quote.len() + ", ".len());
    let padding = " ".repeat(widest);
    let mut text = String::new();
    for (index, entry) in entries.iter().enumerate() {
        text.extend(match (index, index % per_row) {
            (0, _) => ["", INDENT],
            (_, 0) => [",\n", INDENT],
            _ => [",", " "],
        });
        text.extend([&padding[entry.len()..], quote, entry, quote]);
    }
    text
}
