//! Each submission, built with warnings denied and run as a judge would run it.

use game_tables::split::MAX_PILE;

use crate::run::{answer, game_tables, judge_input, Tool};

fn board_cases() -> Vec<(String, String)> {
    let largest: Vec<_> = (2..=100).collect();
    vec![
        ("2\n3\n6\n".into(), "Bob\nAlice\n".into()),
        (
            judge_input(&largest, "\n"),
            "Bob\n".repeat(3) + &"Alice\n".repeat(96),
        ),
    ]
}

fn split_cases() -> Vec<(String, String)> {
    // Equal piles cancel, and a pile of 2 alone wins.
    let paired: Vec<_> = (0..2000).map(|index| MAX_PILE - index % 1000).collect();
    let unpaired = [&paired[1..1000], &paired[1001..], &[1, 2]].concat();
    vec![
        ("3\n1 2 3\n".into(), "First\n".into()),
        ("3\n1 2 2\n".into(), "Second\n".into()),
        (judge_input(&paired, " "), "Second\n".into()),
        (judge_input(&unpaired, " "), "First\n".into()),
    ]
}

fn check(language: &str, tool: Tool) {
    for (game, cases) in [("board", board_cases()), ("split", split_cases())] {
        let source = answer(&mut game_tables(&format!(
            "submission {game} --lang {language}"
        )));
        assert!(source.len() < 16 * 1024 || MAX_PILE > 2000);
        let folder = tempfile::tempdir().unwrap();
        let program = tool.build(&source, folder.path());
        for (input, expected) in cases {
            for form in [&input, &input.replace('\n', "\r\n"), input.trim_end()] {
                let output = answer(program().write_stdin(form));
                assert_eq!(output.replace('\r', ""), expected, "{game}");
            }
        }
        for bad in ["2\n1\n", "1\n65536\n"] {
            program().write_stdin(bad).assert().failure();
        }
    }
}

#[test]
fn rust() {
    check("rust", Tool::Rust);
}

#[test]
#[ignore = "needs cc and c++"]
fn cpp_as_cpp11_and_c99() {
    check("cpp", Tool::Cpp);
    check("cpp", Tool::C);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    check("python", Tool::Python);
}
