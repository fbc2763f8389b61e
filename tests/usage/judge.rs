//! `board` and `split`: what they read, what they refuse, and their arguments.

use std::fs;

use game_tables::split::MAX_PILE;

use crate::run::{answer, assert_contains, game_tables, judge_input, refusal, text, utf16};

fn answered(game: &str, input: impl Into<Vec<u8>>) -> String {
    answer(game_tables(game).write_stdin(input))
}

fn refused(game: &str, input: impl Into<Vec<u8>>) -> String {
    refusal(game_tables(game).write_stdin(input).output().unwrap())
}

#[test]
fn the_samples_give_their_answers_however_they_are_saved() {
    for (game, sample, expected) in [
        ("board", "2\n3\n6\n", "Bob\nAlice\n"),
        ("split", "3\n1 2 3\n", "First\n"),
        ("split", "3\n1 2 2\n", "Second\n"),
    ] {
        let crlf = sample.replace('\n', "\r\n");
        let spaced = |space: &str| sample.replace([' ', '\n'], space).into_bytes();
        let forms: [Vec<u8>; 15] = [
            sample.into(),
            spaced(" "),
            sample.trim_end().into(),
            crlf.clone().into(),
            sample.replace('\n', "\r").into(),
            spaced("\t"),
            format!(
                "\n{}\n",
                sample.replace('\n', " \r\n\r\n").replace(' ', "  ")
            )
            .into(),
            format!("\u{FEFF}{sample}").into(),
            utf16(&crlf, u16::to_le_bytes),
            utf16(&crlf, u16::to_be_bytes),
            spaced("\u{A0}"),
            spaced("\u{2003}\u{202F}\u{3000}\u{2028}"),
            spaced("\u{200B} \u{200B}"),
            sample.trim_end().replace('\n', " 000").into(),
            format!("+{sample}").into(),
        ];
        for (index, form) in forms.into_iter().enumerate() {
            assert_eq!(answered(game, form), expected, "{game}, form {index}");
        }
    }
}

#[test]
fn input_smaller_than_the_statements_allow_is_answered() {
    assert_eq!(answered("board", "1\n1\n"), "Alice\n");
    assert_eq!(answered("board", "1\n0\n"), "Alice\n");
    assert_eq!(answered("board", "0\n"), "");
    assert_eq!(answered("split", "2\n0 1\n"), "Second\n");
    assert_eq!(answered("split", "0\n"), "Second\n");
    assert_eq!(answered("split", "0"), "Second\n");
}

#[test]
fn input_larger_than_the_statements_allow_is_answered() {
    assert_eq!(answered("split", judge_input(&[2; 5001], " ")), "First\n");

    let rng = fastrand::Rng::with_seed(3);
    let mut piles: Vec<_> = (0..50_000).map(|_| rng.usize(..=MAX_PILE)).collect();
    piles.extend(piles.clone());
    rng.shuffle(&mut piles);
    assert_eq!(answered("split", judge_input(&piles, " ")), "Second\n");

    for cases in (1..10).chain([8191, 8192, 8193, 100_003]) {
        let starts: Vec<_> = (0..cases).map(|_| rng.usize(..7)).collect();
        let line = |ones: &usize| ["Alice\n", "Bob\n"][usize::from((2..=4).contains(ones))];
        let expected: String = starts.iter().map(line).collect();
        assert!(
            answered("board", judge_input(&starts, "\n")) == expected,
            "{cases} cases"
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let long = format!("1 {}", "0".repeat(33));
    let cases: [(&[u8], &str, &str); 21] = [
        (b"", "1:1", "the input is empty"),
        (b" \n\n", "3:1", "the input is empty"),
        (b"\xEF\xBB\xBF", "1:1", "the input is empty"),
        (
            b"3\n1 2\n",
            "3:1",
            "the count is 3, but the input ends after 2",
        ),
        (
            b"2\n1 2 2\n",
            "2:5",
            "more numbers than promised: the count is 2",
        ),
        (b"0 0", "1:3", "more numbers than promised"),
        (
            b"1\n18446744073709551618\n",
            "2:1",
            "\"18446744073709551618\" is too large",
        ),
        (b"1\n4294967298\n", "2:1", "\"4294967298\" is too large"),
        (b"1\r\n-1\r\n", "2:1", "\"-1\" is not a whole number"),
        (b"1\r\r2.0", "3:1", "\"2.0\" is not a whole number"),
        (b"1\n1,000\n", "2:1", "\"1,000\" is not a whole number"),
        (
            b"<div>3\n1 2 3\n",
            "1:1",
            "\"<div>3\" is not a whole number",
        ),
        (
            b"Input\n3\n1 2 3\n",
            "1:1",
            "\"Input\" is not a whole number",
        ),
        (
            b"1\xC2\xA0\x1B[0m",
            "1:3",
            "\"\\u{1b}[0m\" is not a whole number",
        ),
        (
            b"2 1\xE2\x80\x8B2",
            "1:3",
            "\"1\\u{200b}2\" is not a whole number",
        ),
        (b"1 \xFF\xFE", "1:3", "not text"),
        (b"1\0\n\x002\0", "1:1", "save the input as UTF-8"),
        (b"\xFF\xFE1\0 \x002\0x", "1:3", "not text"),
        (
            b"10000001\n",
            "1:1",
            "count 10000001 is above the limit of 10000000",
        ),
        (
            b"10000000\n",
            "2:1",
            "the count is 10000000, but the input ends after 0",
        ),
        (
            long.as_bytes(),
            "1:3",
            "0\"... is longer than 32 characters",
        ),
    ];
    for game in ["board", "split"] {
        for (input, place, cause) in cases {
            let message = refused(game, input);
            assert_contains(&message, &format!("<stdin>:{place}: "));
            assert_contains(&message, cause);
        }
        answered(game, format!("1 {}", "0".repeat(32)));
    }
}

#[test]
fn numbers_beyond_the_tables_are_refused_and_no_earlier_case_is_answered() {
    let pile = MAX_PILE + 1;
    assert_contains(
        &refused("split", format!("2\n1 {pile}\n")),
        &format!("<stdin>:2:3: pile {pile} is above the limit of {MAX_PILE}"),
    );
    let mut starts = vec![5; 200_000];
    starts[150_000] = 101;
    for (separator, place) in [("\r\n", "150002:1"), (" ", "1:300008")] {
        assert_eq!(
            refused("board", judge_input(&starts, separator)),
            format!("<stdin>:{place}: a start of 101 ones is above the limit of 100")
        );
    }
}

#[test]
fn files_are_answered_in_order_up_to_the_first_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    for (name, input) in [
        ("a.in", "3 1 2 3"),
        ("b.in", "3 1 2 2"),
        ("bad.in", "1\n x"),
    ] {
        fs::write(folder.path().join(name), input).unwrap();
    }
    let mut command = game_tables("split a.in - b.in");
    command.current_dir(&folder).write_stdin("1 2");
    assert_eq!(answer(&mut command), "First\nFirst\nSecond\n");

    let mut command = game_tables("split a.in bad.in b.in");
    let mut output = command.current_dir(&folder).output().unwrap();
    assert_eq!(text(output.stdout.split_off(0)), "First\n");
    assert_contains(&refusal(output), "bad.in:2:2: ");
}

#[test]
fn a_path_that_cannot_be_read_is_named() {
    for (path, shown) in [
        ("none.in", "none.in: "),
        ("src", "src: "),
        ("a\nb", "a\\nb: "),
    ] {
        let message = refusal(game_tables("board").arg(path).output().unwrap());
        assert!(message.starts_with(shown), "{message}");
    }
}

#[test]
fn bad_usage_has_status_2() {
    for arguments in [
        "",
        "chess",
        "split --fast",
        "explain split",
        "export split",
        "export split --format xml",
        "submission split --lang java",
    ] {
        game_tables(arguments).assert().code(2).stdout("");
    }
}

#[test]
fn help_shows_the_input_format_and_an_example() {
    for arguments in ["--help", "board --help", "split --help"] {
        let help = answer(&mut game_tables(arguments));
        assert_contains(&help, "a count");
        assert_contains(&help, "Example:");
    }
}
