// Baseline A: the usual accepted solution. It fills the table at start-up.

#include <cstdio>

const int MAX_PILE = 2000;
int grundy[MAX_PILE + 1], last_left_by[2 * MAX_PILE];

int main() {
    for (int pile = 2; pile <= MAX_PILE; pile++) {
        for (int size = 1; size < pile; size++) {
            int unpaired = pile / size % 2 ? grundy[size] : 0;
            last_left_by[unpaired ^ grundy[pile % size]] = pile;
        }
        while (last_left_by[grundy[pile]] == pile) grundy[pile]++;
    }
    int piles, pile, nim_sum = 0;
    if (scanf("%d", &piles) != 1) return 1;
    while (piles-- && scanf("%d", &pile) == 1) nim_sum ^= grundy[pile];
    puts(nim_sum ? "First" : "Second");
}
