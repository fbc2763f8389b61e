//! Reads the size of the Split table from the build's environment.

use std::{env, process};

use crate::rules::split::{LIMITS, LIMIT_VARIABLE};

/// The largest pile to solve. A bad setting ends the build with one line, not a backtrace.
pub fn max_pile() -> usize {
    println!("cargo:rerun-if-env-changed={LIMIT_VARIABLE}");
    let (least, most) = LIMITS.into_inner();
    let Some(setting) = env::var_os(LIMIT_VARIABLE) else {
        return least;
    };
    match setting.to_string_lossy().parse() {
        Ok(limit) if LIMITS.contains(&limit) => limit,
        _ => {
            eprintln!("error: {LIMIT_VARIABLE} must be a whole number from {least} to {most}, not {setting:?}");
            process::exit(1)
        }
    }
}
