// Baseline B for Board: a pasted table and hand-written read and write loops.

#include <string.h>

#include "board_table.h"
#include "reader.h"

static char output[1 << 16];

int main(void) {
    size_t used = 0;
    for (unsigned cases = next_number(); cases; cases--) {
        int alice = WINNERS[next_number()][0] == 'A';
        memcpy(output + used, alice ? "Alice\n\n" : "Bob\n\n\n\n", 8);
        used += alice ? 6 : 4;
        if (used > sizeof output - 8) {
            if (write(1, output, used) < 0) return 1;
            used = 0;
        }
    }
    return write(1, output, used) < 0;
}
