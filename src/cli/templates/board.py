# Game with Board (Codeforces 1841A): look up the winner of each start.

import sys

# TABLE


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    for _ in range(next(numbers)):
        print(WINNERS[next(numbers)])


main()
