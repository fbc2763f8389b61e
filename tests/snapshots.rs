//! The compiled library's tables, a row per entry. This file's name sorts before the other test
//! crates', so a changed rule shows its diff before anything else stops `cargo test`.

mod common;

use game_tables::board::{self, Outcome};
use game_tables::split;

fn assert_rows(name: &str, rows: impl Iterator<Item = String>) {
    let table: String = rows.map(|row| row + "\n").collect();
    insta::with_settings!(
        { snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(name, table) }
    );
}

#[test]
fn board_winners() {
    let entries = board::WINNERS.iter().enumerate();
    let rows = entries.map(|(ones, winner)| format!("{ones}: {winner}"));
    assert_rows("board_winners", rows);
}

#[test]
fn split_grundy() {
    // Only the default range, so that a build with a raised limit passes too.
    let entries = split::GRUNDY[..=2000].iter().enumerate();
    let rows = entries.map(|(pile, value)| format!("{pile}: {value}"));
    assert_rows("split_grundy", rows);
}

#[test]
fn board_losing() {
    let is_live = |board: &[usize]| match board.split_last() {
        Some((&largest, rest)) => largest <= rest.iter().sum(),
        None => true,
    };
    let rows = common::multisets(board::MAX_LIVE_TOTAL)
        .into_iter()
        .filter(|board| is_live(board))
        .filter(|board| board::outcome(&mut board.clone()).unwrap() == Outcome::Loss)
        .map(|board| format!("{}: loses", in_runs(&board)));
    assert_rows("board_losing", rows);
}

/// As `explain` reads it: `1x3 2 5x2`.
fn in_runs(board: &[usize]) -> String {
    let run = |value| match common::copies(board, value) {
        1 => format!("{value}"),
        count => format!("{value}x{count}"),
    };
    let runs: Vec<_> = common::distinct(board).into_iter().map(run).collect();
    runs.join(" ")
}
