//! Seeded judge input.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use fastrand::Rng;

pub struct Shape {
    pub count: usize,
    pub values: RangeInclusive<usize>,
    pub separator: &'static str,
    pub utf16: bool,
}

impl Shape {
    pub fn new(count: usize, values: RangeInclusive<usize>, separator: &'static str) -> Self {
        Self {
            count,
            values,
            separator,
            utf16: false,
        }
    }

    /// Writes two inputs. Random piles nearly always give `First`, so in the second input the
    /// numbers pair up: it gives `Second`, and one misread pile would show.
    pub fn write(&self, stem: &Path, rng: &mut Rng) -> [PathBuf; 2] {
        let mut numbers: Vec<usize> = (0..self.count)
            .map(|_| rng.usize(self.values.clone()))
            .collect();
        let random = self.save(stem.with_extension("random"), &numbers);
        numbers.copy_within(..self.count / 2, self.count / 2);
        rng.shuffle(&mut numbers);
        [random, self.save(stem.with_extension("paired"), &numbers)]
    }

    fn save(&self, path: PathBuf, numbers: &[usize]) -> PathBuf {
        let mut text = format!("{}\n", numbers.len());
        for number in numbers {
            text.extend([&number.to_string(), self.separator]);
        }
        let bytes: Vec<u8> = if self.utf16 {
            let units = "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
            units.flat_map(u16::to_le_bytes).collect()
        } else {
            text.into_bytes()
        };
        fs::write(&path, bytes).expect("scratch is writable");
        // Otherwise the disk would be written while the clock runs.
        let synced = fs::File::open(&path).and_then(|file| file.sync_all());
        synced.expect("scratch is writable");
        path
    }
}
