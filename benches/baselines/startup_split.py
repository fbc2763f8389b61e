"""Baseline A in Python: it fills the table at start-up."""

import sys

MAX_PILE: int = 2000


def main() -> None:
    grundy = [0] * (MAX_PILE + 1)
    for pile in range(2, MAX_PILE + 1):
        left = {
            (grundy[size] if pile // size % 2 else 0) ^ grundy[pile % size]
            for size in range(1, pile)
        }
        while grundy[pile] in left:
            grundy[pile] += 1
    nim_sum = 0
    for word in sys.stdin.buffer.read().split()[1:]:
        nim_sum ^= grundy[int(word)]
    print("First" if nim_sum else "Second")


main()
