//! `explain`, tested mostly by playing its advice under independently written rules.

use game_tables::split::MAX_PILE;

use crate::common::{after_merge, after_split, next_boards, sorted};
use crate::run::{answer, assert_contains, game_tables, refusal};

const WINS: &str = "the player to move wins";
const LOSES: &str = "the player to move loses";

fn explain(arguments: &str) -> String {
    answer(&mut game_tables(&format!("explain {arguments}")))
}

fn explain_numbers(game: &str, numbers: &[usize]) -> String {
    let listed = format!("{numbers:?}").replace('[', "{").replace(']', "}");
    answer(game_tables("explain").args([game, &listed]))
}

fn field<'a>(report: &'a str, label: &str) -> Option<&'a str> {
    let text = report.lines().find_map(|line| line.strip_prefix(label))?;
    Some(text.trim_start_matches([':', ' ']))
}

/// The numbers named in the move, and the sorted position that it leaves, which must be lost.
fn advice(game: &str, report: &str) -> (Vec<usize>, Vec<usize>) {
    assert_eq!(field(report, "outcome"), Some(WINS));
    let leaves = field(report, "leaves").unwrap();
    assert_eq!(
        field(&explain(&format!("{game} {leaves}")), "outcome"),
        Some(LOSES)
    );
    let expanded = leaves.split(' ').flat_map(|run| {
        let (value, count) = run.split_once('x').unwrap_or((run, "1"));
        vec![value.parse().unwrap(); count.parse().unwrap()]
    });
    let words = field(report, "move").unwrap().split(' ');
    (words.flat_map(str::parse).collect(), sorted(expanded))
}

fn beat_every_defence(board: &[usize]) {
    let report = explain_numbers("board", board);
    if next_boards(board).is_empty() {
        assert_eq!(field(&report, "outcome"), Some(WINS));
        assert_eq!(field(&report, "reason"), Some("no move is left"));
        return;
    }
    let (named, leaves) = advice("board", &report);
    assert_eq!(leaves, after_merge(board, named[1], named[0]));
    assert_eq!(named[2], named[0] * named[1]);
    let defences = next_boards(&leaves);
    assert!(
        !defences.is_empty(),
        "{board:?}: the defender is stuck, and wins"
    );
    defences.iter().for_each(|next| beat_every_defence(next));
}

#[test]
fn board_advice_beats_every_defence_from_every_winning_start() {
    for ones in (0..=1).chain(5..=100) {
        beat_every_defence(&vec![1; ones]);
    }
    beat_every_defence(&[1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 500]);
}

#[test]
fn split_advice_beats_a_random_defence() {
    let rng = fastrand::Rng::with_seed(4);
    for largest in [10, 10, 30, 30, 30, 100, 100, 300, 2000] {
        let mut piles: Vec<_> = (0..3).map(|_| rng.usize(2..=largest)).collect();
        let mut our_turn = field(&explain_numbers("split", &piles), "outcome") == Some(WINS);
        while piles.iter().any(|&pile| pile > 1) {
            piles = if our_turn {
                let (named, leaves) = advice("split", &explain_numbers("split", &piles));
                assert_eq!(leaves, after_split(&piles, named[0], named[1]));
                leaves
            } else {
                let movable: Vec<_> = piles.iter().filter(|&&pile| pile > 1).collect();
                let pile = *movable[rng.usize(..movable.len())];
                after_split(&piles, pile, rng.usize(1..pile))
            };
            our_turn = !our_turn;
        }
        assert!(!our_turn, "the advised player is stuck, and loses");
    }
}

#[test]
fn each_kind_of_position_has_its_report() {
    for (arguments, lines) in [
        ("split 1 2 3", "position: 1 2 3|values:   0 ^ 1 ^ 2 = 3|outcome:  the player to move wins|move:     split 3 into piles of 2|leaves:   1 2x2 1"),
        ("split 2 2 3x6", "position: 2x2 3x6|values:   1 ^ 1 ^ 2x6 = 0|outcome:  the player to move loses|reason:   every move lets the other player win"),
        ("split 0 1", "position: 0 1|values:   0 ^ 0 = 0|outcome:  the player to move loses|reason:   no move is left"),
        ("board 1x100", "position: 1x100|outcome:  the player to move wins|move:     merge 98 copies of 1 into 98|leaves:   1x2 98"),
        ("board 1x4", "position: 1x4|outcome:  the player to move loses|reason:   every move lets the other player win"),
        ("board 1x0", "position: {}|outcome:  the player to move wins|reason:   no move is left"),
    ] {
        assert_eq!(explain(arguments), lines.replace('|', "\n") + "\n");
    }
}

#[test]
fn every_notation_gives_the_same_report() {
    let expected = explain("board 1 1 2");
    for position in [
        "1x2 2",
        "1X2 2x1",
        "1×2 2",
        "{1, 1, 2}",
        "{1,1,2}",
        " { 1x2 ,2 } ",
        "1\u{A0}1\t2",
    ] {
        assert_eq!(explain(&format!("board {position}")), expected);
        assert_eq!(answer(game_tables("explain board").arg(position)), expected);
    }
}

#[test]
fn a_position_may_hold_a_million_numbers_and_leaves_never_holds_more() {
    assert_eq!(field(&explain("split 2x1000000"), "outcome"), Some(LOSES));
    assert_eq!(
        field(&explain("split 2x999999"), "leaves"),
        Some("1x2 2x999998")
    );
    let report = explain("split 1x999999 2");
    assert_eq!(field(&report, "move"), Some("split 2 into piles of 1"));
    assert_eq!(field(&report, "leaves"), None);
    assert_contains(field(&report, "note").unwrap(), "1000001 numbers");
}

#[test]
fn a_bad_position_is_refused_with_the_range_or_the_notation() {
    let covered = "at most 32, starts of up to 100 ones, and boards with no move left";
    for (game, position, cause) in [
        ("board", "1x101", covered),
        ("board", "20 20", covered),
        ("board", "18446744073709551615x2", covered),
        ("board", "1 0", "a board cannot hold 0"),
        ("split", "65536", &format!("above the limit of {MAX_PILE}")),
        (
            "split",
            "99999999999999999999",
            &format!("none above {MAX_PILE}"),
        ),
        ("split", "1x1000001", "at most 1000000 numbers"),
        (
            "split",
            "1 1x18446744073709551615",
            "at most 1000000 numbers",
        ),
        ("split", "1x99999999999999999999", "at most 1000000 numbers"),
        ("split", "", "the position is missing"),
        ("split", "1,000", "\"1,000\" is not a whole number"),
        ("split", "-1", "\"-1\" is not a whole number"),
        ("split", "2x", "\"2x\" is not a whole number"),
        ("split", "2x2x2", "\"2x2x2\" is not a whole number"),
        ("split", "{1, 2", "\"{1,\" is not a whole number"),
        ("split", "{1} {2}", "one list such as {1, 1, 2}"),
    ] {
        let output = game_tables("explain").args([game, position]).output();
        assert_contains(&refusal(output.unwrap()), cause);
    }
}
