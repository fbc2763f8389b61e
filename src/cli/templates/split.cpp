// Split Game (Baekjoon 16340): the first player wins exactly when the XOR of
// the piles' Grundy values is not zero.

#include <stdio.h>

// TABLE

int main(void) {
    unsigned piles, pile, nim_sum = 0;
    if (scanf("%u", &piles) != 1) return 1;
    while (piles--) {
        if (scanf("%u", &pile) != 1) return 1;
        if (pile >= sizeof GRUNDY / sizeof *GRUNDY) return 1;
        nim_sum ^= GRUNDY[pile];
    }
    puts(nim_sum != 0 ? "First" : "Second");
    return 0;
}
