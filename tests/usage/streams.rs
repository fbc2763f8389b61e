//! Terminals, endless input, closed pipes, full disks and bounded memory.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use rexpect::process::wait::WaitStatus;

use crate::run::{assert_contains, refusal, text, BINARY};

/// Types `lines` at a terminal and never ends the input.
fn typed(game: &str, lines: &[&str]) -> (String, i32) {
    let mut command = Command::new(BINARY);
    command.arg(game);
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    for line in lines {
        terminal.send_line(line).unwrap();
    }
    let screen = terminal.exp_eof().unwrap().replace('\r', "");
    // The terminal may echo what is typed first.
    let screen = screen.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    match terminal.process.wait().unwrap() {
        WaitStatus::Exited(_, status) => (screen.into(), status),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_terminal_gets_its_answer_at_the_last_promised_number() {
    assert_eq!(typed("split", &["3", "1 2", "3"]), ("First\n".into(), 0));
    assert_eq!(typed("board", &["2", "3", "6"]), ("Bob\nAlice\n".into(), 0));
    assert_eq!(typed("split", &["0"]), ("Second\n".into(), 0));
}

#[test]
fn a_terminal_refuses_a_last_line_with_too_much_on_it() {
    let (screen, status) = typed("split", &["2", "1 2 2"]);
    assert_contains(&screen, "2:5: more numbers than promised");
    assert_eq!(status, 1);
}

fn piped(argument: &str) -> Child {
    let mut command = Command::new(BINARY);
    command.arg(argument).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn an_endless_stream_is_refused_without_being_read() {
    for (unit, cause) in [
        ("7", "longer than 32"),
        ("\0", "not text"),
        ("10000001 ", "above the limit"),
        ("1\n", "more numbers than promised"),
    ] {
        let mut child = piped("split");
        let megabytes = unit.repeat(4 << 20);
        let written = child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(megabytes.as_bytes());
        assert!(written.is_err(), "{unit:?} was read to the end");
        assert_contains(&refusal(child.wait_with_output().unwrap()), cause);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for game in ["board", "split"] {
        let mut child = piped(game);
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(b"2 3 6").unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), text(output.stderr)),
            (Some(0), String::new())
        );
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use crate::run::{answer, assert_contains, judge_input, program, refusal, BINARY};

    /// A shell command in which `$0` is the binary.
    fn shell(script: &str, input: &str) -> assert_cmd::Command {
        let mut command = program("sh", "-c");
        command.args([script, BINARY]).write_stdin(input);
        command
    }

    #[test]
    fn any_other_failed_write_is_an_error() {
        for arguments in [
            "board",
            "split",
            "explain board 1",
            "export board --format c",
            "--help",
        ] {
            let mut command = shell(&format!("\"$0\" {arguments} > /dev/full"), "1 2");
            assert_contains(
                &refusal(command.output().unwrap()),
                "cannot write the output",
            );
        }
    }

    #[test]
    fn memory_follows_neither_the_promised_count_nor_the_number_of_piles() {
        let in_one_mib = |game, input| shell(&format!("ulimit -d 1024; \"$0\" {game}"), input);
        let piles = judge_input(&vec![2; 1_200_001], " ");
        assert_eq!(answer(&mut in_one_mib("split", &piles)), "First\n");
        let output = in_one_mib("board", "10000000 1").output().unwrap();
        assert_contains(&refusal(output), "fewer numbers than promised");
    }
}
