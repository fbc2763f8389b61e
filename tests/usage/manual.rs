//! Every `$` example in the manual and in `--help` is real output.

use std::path::Path;
use std::{env, fs};

use game_tables::split::MAX_PILE;

use crate::run::{program, text, BINARY};

/// Runs each `$ command` line of a transcript and expects the lines below it.
fn replay(transcript: &str, folder: &Path) {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{binaries}:{}", env::var("PATH").unwrap());
    assert!(transcript.starts_with("$ "), "{transcript}");
    for example in transcript.split("$ ").skip(1) {
        let (command, expected) = example.split_once('\n').unwrap();
        let mut shell = program("sh", "-c");
        shell.arg(format!("exec 2>&1; {command}"));
        let output = shell.current_dir(folder).env("PATH", &path).output();
        assert_eq!(text(output.unwrap().stdout), expected, "{command}");
    }
}

#[test]
fn examples_show_real_output() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["main", "board", "split", "explain"] {
        let help = fs::read_to_string(format!("src/cli/help/{command}.txt")).unwrap();
        let (_, example) = help.split_once("Example:\n  ").unwrap();
        replay(&example.replace("\n  ", "\n"), folder.path());
    }
    // The manual quotes the default limit.
    if MAX_PILE == 2000 {
        for page in ["README.md", "docs/commands.md"] {
            let page = fs::read_to_string(page).unwrap();
            for block in page.split("```console\n").skip(1) {
                replay(block.split("```").next().unwrap(), folder.path());
            }
        }
    }
}
