// Game with Board (Codeforces 1841A): look up the winner of each start.

#include <stdio.h>

// TABLE

int main(void) {
    unsigned cases, ones;
    if (scanf("%u", &cases) != 1) return 1;
    while (cases--) {
        if (scanf("%u", &ones) != 1) return 1;
        if (ones >= sizeof WINNERS / sizeof *WINNERS) return 1;
        puts(WINNERS[ones]);
    }
    return 0;
}
