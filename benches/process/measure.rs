//! Times whole processes and reads their peak memory.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Instant;

use fastrand::Rng;

use crate::programs::{run, Program};

/// A program and the inputs that it takes in turn.
pub type Entry<'a> = (&'a Program, &'a [PathBuf]);

pub fn assert_same_answers(programs: &[&Program], inputs: &[PathBuf]) {
    for input in inputs {
        let answer = |program: &Program| run(program.command().stdin(open(input)));
        let expected = answer(programs[0]);
        for program in &programs[1..] {
            let command = program.command();
            assert!(
                answer(program) == expected,
                "{command:?} differs on {input:?}"
            );
        }
    }
}

/// Each entry's median time in milliseconds. Every turn runs all entries, in a new order.
pub fn medians<const N: usize>(entries: [Entry; N], turns: usize, rng: &mut Rng) -> [f64; N] {
    let mut times: [Vec<f64>; N] = [(); N].map(|()| Vec::new());
    let mut order: Vec<usize> = (0..N).collect();
    for turn in 0..turns {
        rng.shuffle(&mut order);
        for &index in &order {
            let (program, inputs) = entries[index];
            let mut command = program.command();
            command.stdin(open(&inputs[turn % inputs.len()]));
            command.stdout(File::create("/dev/null").expect("/dev/null is writable"));
            let start = Instant::now();
            let status = command.status().expect("the program starts");
            times[index].push(start.elapsed().as_secs_f64() * 1e3);
            assert!(status.success(), "{command:?} failed");
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[turns / 2]
    })
}

/// Peak resident MiB, read while the program waits for the end of its input.
pub fn peak_memory(program: &Program, input: &Path) -> f64 {
    let mut command = program.command();
    command.stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().expect("the program starts");
    let pipe = child.stdin.as_mut().expect("standard input is piped");
    io::copy(&mut open(input), pipe).expect("the program reads its input");
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).expect("this is Linux");
    assert!(child.wait().expect("the program ends").success());
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    let kib: Option<f64> = words.nth(1).and_then(|word| word.parse().ok());
    kib.expect("the status has VmHWM") / 1024.0
}

fn open(input: &Path) -> File {
    File::open(input).expect("the input was written")
}
