/* Asks the two plain questions, then asks where a word is. */
#include <gridcheck.h>

#include <stdio.h>

int main(void)
{
    const char *const sudoku = "53..7....6..195....98....6.8...6...34..8.3..1"
                               "7...2...6.6....28....419..5....8..79";
    const char *const rows[] = {"ABCE", "SFCS", "ADEE"};
    printf("valid: %s\n", gridcheck_message(gridcheck_sudoku(sudoku)));
    printf("ABCB: %s\n", gridcheck_message(gridcheck_wordsearch(rows, 3, "ABCB")));

    uint32_t path[3];
    gridcheck_match match = {.path = path, .capacity = 3};
    gridcheck_board *board = NULL;
    gridcheck_status status = gridcheck_board_new(rows, 3, NULL, &board);
    if (status == GRIDCHECK_YES)
        status = gridcheck_board_find(board, "SEE", NULL, &match);
    gridcheck_board_free(board);

    printf("SEE: %s", gridcheck_message(status));
    for (size_t i = 0; i < match.length; i++)
        printf(" r%uc%u", (unsigned)(path[i] / 4 + 1), (unsigned)(path[i] % 4 + 1));
    putchar('\n');
    return status != GRIDCHECK_YES;
}
