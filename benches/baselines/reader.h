// The hand-written reader of baseline B. It trusts its input.

#include <unistd.h>

static char input[1 << 16], *cursor, *input_end;

static inline int next_byte(void) {
    if (cursor == input_end) {
        ssize_t length = read(0, input, sizeof input);
        if (length <= 0) return -1;
        cursor = input;
        input_end = input + length;
    }
    return *cursor++;
}

static inline unsigned next_number(void) {
    int byte = next_byte();
    while (byte >= 0 && byte < '0') byte = next_byte();
    unsigned number = 0;
    for (; byte >= '0'; byte = next_byte()) number = number * 10 + (byte - '0');
    return number;
}
