// Baseline B for Split: a pasted table and a hand-written read loop.

#include "reader.h"
#include "split_table.h"

int main(void) {
    unsigned nim_sum = 0;
    for (unsigned piles = next_number(); piles; piles--) nim_sum ^= GRUNDY[next_number()];
    return (nim_sum ? write(1, "First\n", 6) : write(1, "Second\n", 7)) < 0;
}
