/* A list reads the same whatever the block size, and each word gets a verdict or a word's error. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const rows[] = {"AQé", "Σя日"};
    const struct span bytes = span_of_data(data, size);
    require_same(read_words(bytes, 4096), read_words(bytes, small_block(size)));

    gridcheck_board *board = NULL;
    gridcheck_board_new(
        rows, 2, &(gridcheck_board_options){GRIDCHECK_DIAGONAL, size & 1, size & 2, size & 4, 0},
        &board);
    char *const words = read_words(bytes, 4096);
    for (const char *word = strtok(words, "/"); word; word = strtok(NULL, "/")) {
        const gridcheck_status status = gridcheck_board_find(board, word, NULL, NULL);
        if (status == GRIDCHECK_BAD_ARGUMENT || status == GRIDCHECK_UNDECIDED)
            abort();
    }
    free(words);
    gridcheck_board_free(board);
    return 0;
}
