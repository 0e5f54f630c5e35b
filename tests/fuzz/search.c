/* The search, plain and pruned, agrees with the textbook's. The input is a byte each for the
 * options, the rows and the columns, then the cells, then the word. */
#include "fuzz.h"
#include "textbook.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const size_t longest[] = {16, 7, 6}; /* by moves; what the textbook search can afford */
    if (size < 3)
        return 0;
    struct word_puzzle puzzle = {.rows = 1U + data[1] % 5U,
                                 .columns = 1U + data[2] % 6U,
                                 .moves = (gridcheck_moves)(data[0] / 2 % 3)};
    const size_t cells = (size_t)puzzle.rows * puzzle.columns;
    if (size <= 3 + cells)
        return 0;
    for (size_t i = 0; i < cells; i++)
        puzzle.cells[i / puzzle.columns][i % puzzle.columns] = (char)('A' + data[3 + i] % 4);
    for (size_t i = 0; i < size - 3 - cells && i < longest[puzzle.moves]; i++)
        puzzle.word[i] = (char)('A' + data[3 + cells + i] % 4);

    const char *const fault = search_fault(&puzzle, data[0] % 2);
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    return 0;
}
