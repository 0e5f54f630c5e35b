/* CSV and JSON read the same whatever the block size, and any text can be read as a field. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const paths[][ROLES] = {{"puzzle", NULL, "id"},
                                               {"2", "1"},
                                               {"board[-1]", "word"},
                                               {"results[].tries[].text", "results[].id"},
                                               {"[]"}};
    const struct span bytes = span_of_data(data, size);
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        /* A line at a time, a broken value is told of before a NUL under it is seen, and a file is
         * taken for JSON before the text under its first value is. */
        const bool must_look_ahead = contains(bytes, '\0') || is_digit((unsigned char)*paths[i][0]);
        const size_t other_block = must_look_ahead ? small_block(size) : BY_LINE;
        require_same(
            read_records(bytes, paths[i], 4096, true),
            read_records(bytes, paths[i], (i + size) % 2 ? other_block : small_block(size), true));
    }

    const struct sudoku_format format = format_of(2, 2);
    struct buffer copy = {NULL, 0};
    append_bytes(&copy, data, size);
    const struct span text = {copy.bytes, copy.bytes + copy.size};
    free(read_text(text, &format, (enum which_board)(ONLY_BOARD + size % 3)));
    free(read_letter_field(text, size % 2));
    free(read_word_field(text, size % 2));
    free(copy.bytes);
    return 0;
}
