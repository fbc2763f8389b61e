//! Each export, loaded by its real consumer and compared with the library entry by entry.

use game_tables::{board, split};

use crate::run::{answer, assert_contains, game_tables, Tool};

/// Calls `load` with each game's export, and expects every entry back.
fn check(format: &str, load: impl Fn(&str, &str) -> Vec<String>) {
    let winners: Vec<_> = board::WINNERS.iter().map(|w| w.to_string()).collect();
    let values: Vec<_> = split::GRUNDY.iter().map(|g| g.to_string()).collect();
    for (game, expected) in [("board", winners), ("split", values)] {
        let export = answer(&mut game_tables(&format!(
            "export {game} --format {format}"
        )));
        assert!(export.ends_with('\n') && export.lines().all(|line| line.len() <= 80));
        assert_eq!(load(game, &export), expected);
    }
}

/// `printer` is code that prints the entries of `TABLE`, a line each.
fn check_source(format: &str, tool: Tool, printer: &str) {
    check(format, |game, export| {
        let first_line = export.lines().next().unwrap();
        assert_contains(
            first_line,
            &format!("game-tables export {game} --format {format}"),
        );
        assert_contains(first_line, env!("CARGO_PKG_VERSION"));
        let printer = match game {
            "board" => printer.replace("TABLE", "WINNERS"),
            _ => printer.replace("TABLE", "GRUNDY").replace("%s", "%d"),
        };
        let folder = tempfile::tempdir().unwrap();
        let program = tool.build(&format!("{export}{printer}\n"), folder.path());
        answer(&mut program()).lines().map(String::from).collect()
    });
}

#[test]
fn csv() {
    check("csv", |game, export| {
        let mut reader = csv::Reader::from_reader(export.as_bytes());
        let header = if game == "board" {
            ["ones", "winner"]
        } else {
            ["pile", "grundy"]
        };
        assert_eq!(reader.headers().unwrap(), &header[..]);
        let rows = reader.deserialize::<(usize, String)>().map(Result::unwrap);
        let (keys, entries): (Vec<_>, Vec<_>) = rows.unzip();
        assert!(keys.into_iter().eq(0..entries.len()));
        entries
    });
}

#[test]
fn json() {
    check("json", |game, export| match game {
        "board" => serde_json::from_str(export).unwrap(),
        _ => {
            let values: Vec<u16> = serde_json::from_str(export).unwrap();
            values.iter().map(u16::to_string).collect()
        }
    });
}

#[test]
fn rust() {
    let printer = r#"fn main() { for entry in TABLE.iter() { println!("{}", entry); } }"#;
    check_source("rust", Tool::Rust, printer);
}

#[test]
#[ignore = "needs cc and c++"]
fn c() {
    let printer = r#"#include <stdio.h>
        int main(void) {
            for (size_t i = 0; i < sizeof TABLE / sizeof *TABLE; i++) printf("%s\n", TABLE[i]);
        }"#;
    check_source("c", Tool::C, printer);
    check_source("c", Tool::Cpp, printer);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    check_source("python", Tool::Python, r"print(*TABLE, sep='\n')");
}
