//! Seeded properties of the reader. Its source is compiled in, so that a test can choose where
//! each read ends.

#[path = "../../src/cli/input/mod.rs"]
#[allow(dead_code)]
mod input;

use std::io::{self, Read};
use std::iter::Cycle;
use std::slice::Iter;

use game_tables::split::{grundy, MAX_PILE};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, Index};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::run::utf16;
use input::stream::{read_saved, Error};

/// The numbers after the count, or the `line:column` of the first fault.
type Reading = Result<Vec<usize>, String>;

struct Divided<'a>(&'a [u8], Cycle<Iter<'a, usize>>);

impl Read for Divided<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(*self.1.next().unwrap());
        self.0.read(&mut buffer[..size])
    }
}

fn read(bytes: &[u8], sizes: &[usize]) -> Reading {
    let mut numbers = vec![];
    let result = read_saved(&mut Divided(bytes, sizes.iter().cycle()), &mut |batch| {
        batch.iter().try_for_each(|&pile| {
            numbers.push(pile as usize);
            grundy(pile as usize).map(drop)
        })
    });
    match result {
        Ok(()) => Ok(numbers),
        Err(Error::Refused(place, _)) => Err(place.to_string()),
        Err(Error::Io(error)) => panic!("{error}"),
    }
}

/// The manual's rules, on the whole text at once.
fn reference(text: &str) -> Reading {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut numbers, mut end) = (Vec::<usize>::new(), String::new());
    for (row, line) in text.split('\n').enumerate() {
        let mut column = 1;
        for word in line.split(char::is_whitespace) {
            if !word.is_empty() {
                let limit = match numbers.first() {
                    None => Some(10_000_000),
                    Some(&count) => (numbers.len() <= count).then_some(MAX_PILE),
                };
                match word.parse() {
                    Ok(number) if word.len() <= 32 && Some(number) <= limit => numbers.push(number),
                    _ => return Err(format!("{}:{column}", row + 1)),
                }
            }
            column += word.chars().count() + 1;
        }
        end = format!("{}:{}", row + 1, column - 1);
    }
    match numbers.split_first() {
        Some((&count, rest)) if count == rest.len() => Ok(rest.to_vec()),
        _ => Err(end),
    }
}

fn check<S: Strategy>(strategy: S, property: impl Fn(S::Value)) {
    let config = Config {
        cases: 300,
        failure_persistence: None,
        ..Config::default()
    };
    let rng = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let result = TestRunner::new_with_rng(config, rng).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    result.unwrap();
}

fn read_sizes() -> impl Strategy<Value = Vec<usize>> {
    vec(prop_oneof![1..5usize, 1..300usize, Just(usize::MAX)], 1..5)
}

/// Valid input, mostly plain so that the fast reader gets long stretches of it.
fn valid_text() -> impl Strategy<Value = String> {
    let number = prop_oneof![
        100 => (0..=MAX_PILE).prop_map(|pile| pile.to_string()),
        100 => (0..120usize).prop_map(|pile| (pile / (1 + pile % 2 * 11)).to_string()),
        2 => (0..=MAX_PILE, 0..=32usize).prop_map(|(pile, width)| format!("{pile:0width$}")),
    ];
    let space = prop_oneof![
        200 => select(&[" ", " ", "\n", "\r\n", "\r", "\t", " \x0B\x0C"][..]).prop_map(String::from),
        2 => select(&["\u{A0}", "\u{85}", "\u{2003}", " \u{3000}"][..]).prop_map(String::from),
        1 => (1..140usize).prop_map(|width| " ".repeat(width)),
    ];
    (vec((space, number), 0..700), select(&["", "\n"][..])).prop_map(|(pairs, end)| {
        let body: String = pairs
            .iter()
            .map(|(space, number)| format!("{space}{number}"))
            .collect();
        format!("{}{body}{end}", pairs.len())
    })
}

#[test]
fn any_spacing_encoding_and_division_reads_like_the_reference() {
    check((valid_text(), read_sizes()), |(text, sizes)| {
        let expected = Ok(reference(&text).unwrap());
        assert_eq!(read(text.as_bytes(), &sizes), expected);
        assert_eq!(read(format!("\u{FEFF}{text}").as_bytes(), &sizes), expected);
        assert_eq!(read(&utf16(&text, u16::to_le_bytes), &sizes), expected);
    });
}

#[test]
fn damage_anywhere_is_found_at_the_place_that_the_reference_gives() {
    let damage = prop_oneof![
        vec(any::<u8>(), 1),
        vec(b'0'..=b'9', 1..40),
        Just(b" 1 ".to_vec())
    ];
    let cases = (
        valid_text(),
        any::<Index>(),
        damage,
        0..9usize,
        read_sizes(),
    );
    check(cases, |(text, place, damage, cut, sizes)| {
        let mut bytes = text.into_bytes();
        let at = place.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + cut), damage);
        assert_eq!(
            read(&bytes, &sizes),
            reference(&String::from_utf8_lossy(&bytes))
        );
    });
}

#[test]
fn every_byte_at_every_offset_of_a_block_reads_like_the_reference() {
    let clean = format!("70{}", " 12".repeat(70));
    for byte in 0..=u8::MAX {
        for at in 60..140 {
            let mut bytes = clean.clone().into_bytes();
            bytes[at] = byte;
            let expected = reference(&String::from_utf8_lossy(&bytes));
            assert_eq!(read(&bytes, &[usize::MAX]), expected, "byte {byte} at {at}");
        }
    }
}

#[test]
fn arbitrary_bytes_never_panic_and_read_alike_in_any_division() {
    let mark = select(vec![
        &b""[..],
        b"9 ",
        b"\xEF\xBB\xBF",
        b"\xFF\xFE",
        b"\xFE\xFF",
    ]);
    let byte = prop_oneof![any::<u8>(), select(&b"0123 \n\0\xC2\xA0\xE2\x80\x8B"[..])];
    check(
        (mark, vec(byte, 0..200), read_sizes()),
        |(mark, body, sizes)| {
            let bytes = [mark, &body].concat();
            assert_eq!(read(&bytes, &sizes), read(&bytes, &[usize::MAX]));
        },
    );
}
