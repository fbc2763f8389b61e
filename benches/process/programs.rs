//! Builds the product, its submissions and the baselines, each as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const STATIC_BUILD: &str =
    "rustc --release --bin game-tables -- -C target-feature=+crt-static -C relocation-model=static";

/// A command line.
#[derive(Clone)]
pub struct Program(Vec<PathBuf>);

impl Program {
    /// The same program with the words of `arguments` added.
    pub fn with(&self, arguments: &str) -> Self {
        let words = arguments.split(' ');
        words.fold(self.clone(), Self::with_one)
    }

    pub fn with_one(mut self, argument: &str) -> Self {
        self.0.push(argument.into());
        self
    }

    /// A copy of the executable. Linux can map one faster than a file that a linker just wrote.
    pub fn copied(&self) -> Self {
        let mut copy = self.clone();
        copy.0[0].set_extension("copy");
        fs::copy(&self.0[0], &copy.0[0]).expect("scratch is writable");
        copy
    }

    /// The environment is cleared because Cargo's library path slows every dynamic start.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]).env_clear();
        command
    }
}

pub struct Programs {
    pub ours: Program,
    pub ours_static: Program,
    pub startup_cpp: Program,
    pub startup_python: Program,
    pub pasted_split: Program,
    pub pasted_board: Program,
    pub empty: Program,
    pub submission_cpp: Program,
    pub submission_python: Program,
}

pub fn build(scratch: &Path) -> Programs {
    let baselines = Path::new(ROOT).join("benches/baselines");
    let release = |name: &str, package: &Path, arguments: &str, binary: &str| {
        let target = scratch.join(name);
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(package).env("CARGO_TARGET_DIR", &target);
        cargo.env_remove("GAME_TABLES_MAX_PILE");
        run(cargo.arg("--quiet").args(arguments.split(' ')));
        Program(vec![target.join("release").join(binary)])
    };
    let ours = release("ours", Path::new(ROOT), "build --release", "game-tables");
    let save = |name: &str, arguments: &str| {
        let path = scratch.join(name);
        fs::write(&path, run(&mut ours.with(arguments).command())).expect("scratch is writable");
        path
    };
    let compile = |compiler: &str, source: PathBuf| {
        let binary = scratch.join(source.file_stem().expect("a source has a name"));
        let mut command = Command::new(compiler);
        command.arg("-O2").arg("-I").arg(scratch).arg(source);
        run(command.arg("-o").arg(&binary));
        Program(vec![binary])
    };
    // `python3` may be a launcher script, which would be timed too.
    let python = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    // `-S` skips the start-up hooks of whatever packages are installed.
    let script = |path: PathBuf| Program(vec![python.trim_end().into(), "-S".into(), path]);

    save("split_table.h", "export split --format c");
    save("board_table.h", "export board --format c");
    let empty = empty_package(scratch, &baselines);
    Programs {
        ours_static: release("static", Path::new(ROOT), STATIC_BUILD, "game-tables"),
        startup_cpp: compile("c++", baselines.join("startup_split.cpp")),
        startup_python: script(baselines.join("startup_split.py")),
        pasted_split: compile("cc", baselines.join("pasted_split.c")),
        pasted_board: compile("cc", baselines.join("pasted_board.c")),
        empty: release("empty", &empty, "build --release", "empty"),
        submission_cpp: compile("c++", save("split.cpp", "submission split --lang cpp")),
        submission_python: script(save("split.py", "submission split --lang python")),
        ours,
    }
}

/// A package for the empty `main`, with the profiles that end our own manifest.
fn empty_package(scratch: &Path, baselines: &Path) -> PathBuf {
    let ours = include_str!("../../Cargo.toml");
    let profile = &ours[ours
        .find("[profile.release]")
        .expect("there is a release profile")..];
    let source = baselines.join("empty.rs");
    let manifest = format!(
        "package = {{ name = 'empty', version = '0.0.0', edition = '2021' }}\n\
         bin = [{{ name = 'empty', path = {source:?} }}]\n\
         [workspace]\n{profile}"
    );
    let package = scratch.join("empty-package");
    fs::create_dir_all(&package).expect("scratch is writable");
    fs::write(package.join("Cargo.toml"), manifest).expect("scratch is writable");
    package
}

/// The standard output of a command that must succeed.
pub fn run(command: &mut Command) -> String {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).expect("the output is text")
}
