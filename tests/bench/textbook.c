/* The textbook programs that gridcheck is measured beside. They read only the plainest files.
 *
 *     bench_textbook rescan FILE           each cell looks along its row, column and box
 *     bench_textbook masks FILE            a bit mask for each unit
 *     bench_textbook search BOARD WORDS    a recursive DFS from every cell; 0 if any is found
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MOST = 128 };
static char grid[MOST + 2][MOST + 3]; /* with a border of NULs */

static bool valid_by_rescan(const char *board)
{
    for (int cell = 0; cell < 81; cell++) {
        const int corner = cell / 27 * 27 + cell % 9 / 3 * 3;
        for (int i = 0; i < 9 && board[cell] > '0'; i++) {
            const int peers[] = {cell / 9 * 9 + i, i * 9 + cell % 9, corner + i / 3 * 9 + i % 3};
            for (int k = 0; k < 3; k++) {
                if (peers[k] != cell && board[peers[k]] == board[cell])
                    return false;
            }
        }
    }
    return true;
}

static bool valid_by_masks(const char *board)
{
    unsigned rows[9] = {0};
    unsigned columns[9] = {0};
    unsigned boxes[9] = {0};
    for (int cell = 0; cell < 81; cell++) {
        if (board[cell] <= '0')
            continue;
        const unsigned bit = 1U << (board[cell] - '0');
        const int box = cell / 27 * 3 + cell % 9 / 3;
        if ((rows[cell / 9] | columns[cell % 9] | boxes[box]) & bit)
            return false;
        rows[cell / 9] |= bit;
        columns[cell % 9] |= bit;
        boxes[box] |= bit;
    }
    return true;
}

static bool trace(int row, int column, const char *word) /* NOLINT(misc-no-recursion) */
{
    if (grid[row][column] != *word)
        return false;
    grid[row][column] = '\0';
    const bool found = word[1] == '\0' || trace(row, column + 1, word + 1) ||
                       trace(row + 1, column, word + 1) || trace(row, column - 1, word + 1) ||
                       trace(row - 1, column, word + 1);
    grid[row][column] = *word;
    return found;
}

static bool search(FILE *board, FILE *words)
{
    static char word[MOST * MOST + 1];
    bool found = false;
    for (int row = 1; row <= MOST && fscanf(board, "%128s", grid[row] + 1) == 1;)
        row++;
    while (fscanf(words, "%16384s", word) == 1) {
        for (int cell = 0; cell < MOST * MOST && !found; cell++)
            found = trace(1 + cell / MOST, 1 + cell % MOST, word);
    }
    return found;
}

int main(int argc, char *argv[])
{
    FILE *const file = argc > 2 ? fopen(argv[2], "r") : NULL;
    if (!file)
        return 2;
    if (strcmp(argv[1], "search") == 0) {
        FILE *const words = argc > 3 ? fopen(argv[3], "r") : NULL;
        return words ? !search(file, words) : 2;
    }
    bool (*const is_valid)(const char *) =
        strcmp(argv[1], "masks") == 0 ? valid_by_masks : valid_by_rescan;
    bool valid = true;
    for (char line[256]; fgets(line, sizeof line, file);)
        valid &= is_valid(line);
    return !valid;
}
