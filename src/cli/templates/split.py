# Split Game (Baekjoon 16340): the first player wins exactly when the XOR of
# the piles' Grundy values is not zero.

import sys

# TABLE


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    nim_sum: int = 0
    for _ in range(next(numbers)):
        nim_sum ^= GRUNDY[next(numbers)]
    print("First" if nim_sum != 0 else "Second")


main()
