//! The library's checked lookups and folds, beside indexing the raw arrays.

use std::hint::black_box;

use criterion::{criterion_group, criterion_main, Criterion};
use game_tables::split::{NimSum, GRUNDY};
use game_tables::{board, split};

fn random_keys(count: usize, largest: usize) -> Vec<usize> {
    (0..count).map(|_| fastrand::usize(..=largest)).collect()
}

fn lookups(criterion: &mut Criterion) {
    let piles = random_keys(2000, split::MAX_PILE);
    let starts = random_keys(2000, board::MAX_ONES);
    let mut group = criterion.benchmark_group("lookup");
    group.bench_function("raw GRUNDY", |b| {
        b.iter(|| each(&piles, |pile| GRUNDY[pile]))
    });
    group.bench_function("split::grundy", |b| {
        b.iter(|| each(&piles, |pile| split::grundy(pile).unwrap()))
    });
    group.bench_function("raw WINNERS", |b| {
        b.iter(|| each(&starts, |ones| board::WINNERS[ones]))
    });
    group.bench_function("board::winner", |b| {
        b.iter(|| each(&starts, |ones| board::winner(ones).unwrap()))
    });
}

/// Eight keys a turn, so that the lookups are timed and not the loop's alignment.
fn each<T>(keys: &[usize], look_up: impl Fn(usize) -> T) {
    for group in black_box(keys).chunks_exact(8) {
        for &key in group {
            black_box(look_up(key));
        }
    }
}

fn folds(criterion: &mut Criterion) {
    for count in [2000, 1_000_000] {
        let piles = random_keys(count, split::MAX_PILE);
        let piles = || black_box(&piles[..]);
        let mut group = criterion.benchmark_group(format!("fold {count}"));
        group.bench_function("raw GRUNDY", |b| {
            b.iter(|| piles().iter().fold(0, |sum, &pile| sum ^ GRUNDY[pile]))
        });
        group.bench_function("split::nim_sum", |b| b.iter(|| split::nim_sum(piles())));
        group.bench_function("NimSum::with", |b| {
            b.iter(|| {
                piles()
                    .iter()
                    .copied()
                    .try_fold(NimSum::EMPTY, NimSum::with)
            })
        });
    }
}

criterion_group!(benches, lookups, folds);
criterion_main!(benches);
