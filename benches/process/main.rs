//! Races whole processes against their baselines and prints ratios of medians.
//!
//! `cargo bench --bench process [-- SECTION]`; `SEED=n` repeats an earlier run's inputs.

mod inputs;
mod measure;
mod programs;

use std::path::{Path, PathBuf};
use std::{env, fs};

use fastrand::Rng;

use inputs::Shape;
use measure::{assert_same_answers, medians, peak_memory};
use programs::{Program, Programs};

const BULK: usize = 10_000_000;
const SHORT_TURNS: usize = 1001;
const LONG_TURNS: usize = 21;

struct Bench {
    scratch: PathBuf,
    rng: Rng,
}

type Section = fn(&mut Bench, &Programs);

fn main() {
    // Under `cargo test --all-targets` there is no `--bench`, and nothing to time.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let wanted: Option<String> = env::args().skip(1).find(|word| !word.starts_with('-'));
    let seed: u64 = env::var("SEED").map_or_else(
        |_| fastrand::u64(..),
        |seed| seed.parse().expect("SEED is a whole number"),
    );
    println!("SEED={seed}");
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("process");
    fs::create_dir_all(&scratch).expect("the target folder is writable");
    let programs = programs::build(&scratch);
    let rng = Rng::with_seed(seed);
    let mut bench = Bench { scratch, rng };

    let sections: [(&str, Section); 5] = [
        ("judge", judge),
        ("bulk", bulk),
        ("commands", commands),
        ("submissions", submissions),
        ("growth", growth),
    ];
    for (name, section) in sections {
        if wanted.as_deref().map_or(true, |wanted| wanted == name) {
            println!("\n{name}");
            section(&mut bench, &programs);
        }
    }
}

impl Bench {
    fn inputs(&mut self, name: &str, shape: &Shape) -> [PathBuf; 2] {
        shape.write(&self.scratch.join(name), &mut self.rng)
    }

    fn race<const N: usize>(
        &mut self,
        programs: [&Program; N],
        inputs: &[PathBuf],
        turns: usize,
    ) -> [f64; N] {
        medians(
            programs.map(|program| (program, inputs)),
            turns,
            &mut self.rng,
        )
    }

    /// Checks that two programs agree, then reports how much faster the first is.
    fn duel(&mut self, title: &str, rivals: [&Program; 2], shape: &Shape, turns: usize) {
        let inputs = self.inputs("input", shape);
        assert_same_answers(&rivals, &inputs);
        let [ours, baseline] = self.race(rivals, &inputs, turns);
        report(title, baseline, ours);
    }
}

fn report(title: &str, over: f64, under: f64) {
    println!(
        "  {title:<62}{:>6.2}x  ({over:.3} / {under:.3} ms)",
        over / under
    );
}

fn largest_split() -> Shape {
    Shape::new(2000, 1..=2000, " ")
}

fn judge(bench: &mut Bench, all: &Programs) {
    let rivals = [&all.ours.with("split"), &all.startup_cpp];
    bench.duel(
        "split: speed against A",
        rivals,
        &largest_split(),
        SHORT_TURNS,
    );
    for (game, pasted, shape) in [
        ("split", &all.pasted_split, largest_split()),
        ("board", &all.pasted_board, Shape::new(99, 2..=100, "\n")),
    ] {
        let (plain, linked) = (&all.ours.with(game), &all.ours_static.with(game));
        let inputs = bench.inputs("input", &shape);
        assert_same_answers(&[plain, linked, pasted], &inputs);
        let copies = [&linked.copied(), &pasted.copied()];
        let [linked_copy, pasted_copy] = bench.race(copies, &inputs, SHORT_TURNS);
        let [plain, linked, pasted, empty] =
            bench.race([plain, linked, pasted, &all.empty], &inputs, SHORT_TURNS);
        report(&format!("{game}: time against C"), plain, empty);
        report(&format!("{game}: time against B"), plain, pasted);
        report(&format!("{game}, static: time against C"), linked, empty);
        report(&format!("{game}, static: time against B"), linked, pasted);
        let title = format!("{game}, static, both files copied: time against B");
        report(&title, linked_copy, pasted_copy);
    }
}

fn bulk(bench: &mut Bench, all: &Programs) {
    for (game, pasted, values, separator) in [
        ("split", &all.pasted_split, 1..=2000, " "),
        ("split", &all.pasted_split, 1..=2000, "\r\n"),
        ("split", &all.pasted_split, 1..=20, " "),
        ("split", &all.pasted_split, 1..=9, " "),
        ("split", &all.pasted_split, 1000..=2000, " "),
        ("board", &all.pasted_board, 2..=100, "\n"),
    ] {
        let title = format!("{game}, {values:?}, {separator:?}: speed against B");
        let rivals = [&all.ours.with(game), pasted];
        bench.duel(
            &title,
            rivals,
            &Shape::new(BULK, values, separator),
            LONG_TURNS,
        );
    }
    let [input, _] = bench.inputs("input", &Shape::new(BULK, 2..=100, "\n"));
    for game in ["split", "board"] {
        let peak = peak_memory(&all.ours.with(game), &input);
        println!("  {:<62}{peak:>6.1} MiB", format!("{game}: peak memory"));
    }
}

fn commands(bench: &mut Bench, all: &Programs) {
    let piles = random_piles(2000, "", &mut bench.rng);
    let explain = all.ours.with("explain split");
    let (quoted, separate) = (explain.clone().with_one(&piles), explain.with(&piles));
    let mut against = |title: &str, ours: &Program, empty: &Program| {
        let [ours, empty] = bench.race([ours, empty], &no_input(), SHORT_TURNS);
        report(&format!("{title}: time against C"), ours, empty);
    };
    for arguments in [
        "export split --format csv",
        "export split --format rust",
        "submission split --lang cpp",
        "explain board 1x100",
    ] {
        against(arguments, &all.ours.with(arguments), &all.empty);
    }
    against(
        "explain split, 2000 piles in one argument",
        &quoted,
        &all.empty,
    );
    against("explain split, 2000 arguments", &separate, &all.empty);
    against(
        "the same, with C given them too",
        &separate,
        &all.empty.with(&piles),
    );
}

fn submissions(bench: &mut Bench, all: &Programs) {
    let rivals = [&all.submission_cpp, &all.startup_cpp];
    bench.duel(
        "C++: speed against A",
        rivals,
        &largest_split(),
        SHORT_TURNS,
    );
    let rivals = [&all.submission_python, &all.startup_python];
    bench.duel(
        "Python: speed against A in Python",
        rivals,
        &largest_split(),
        LONG_TURNS,
    );
}

/// Ten times the input: linear growth gives a ratio of at most about 10.
fn growth(bench: &mut Bench, all: &Programs) {
    for (title, game, values, separator, utf16) in [
        ("split", "split", 1..=2000, " ", false),
        ("split, UTF-16", "split", 1..=2000, "\r\n", true),
        ("split, no-break spaces", "split", 1..=2000, "\u{A0}", false),
        ("board", "board", 2..=100, "\n", false),
    ] {
        let program = all.ours.with(game);
        let [large, small] = [("input", BULK), ("tenth", BULK / 10)].map(|(name, count)| {
            let shape = Shape::new(count, values.clone(), separator);
            bench.inputs(name, &Shape { utf16, ..shape })
        });
        let entries = [(&program, &large[..]), (&program, &small[..])];
        let [large, small] = medians(entries, LONG_TURNS, &mut bench.rng);
        report(
            &format!("{title}: 10 million against 1 million"),
            large,
            small,
        );
    }
    // Runs of 125 keep the longer position within the system's limit on one argument.
    let [large, small] = [8000, 800].map(|runs| {
        let position = random_piles(runs, "x125", &mut bench.rng);
        all.ours.with("explain split").with_one(&position)
    });
    let [large, small] = bench.race([&large, &small], &no_input(), LONG_TURNS);
    report("explain split: 1 million against 100,000", large, small);
}

fn random_piles(count: usize, suffix: &str, rng: &mut Rng) -> String {
    let words: Vec<String> = (0..count)
        .map(|_| format!("{}{suffix}", rng.usize(1..=2000)))
        .collect();
    words.join(" ")
}

fn no_input() -> [PathBuf; 1] {
    ["/dev/null".into()]
}
