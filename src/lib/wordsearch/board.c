/* Prepares a board: reads its rows, numbers its letters and indexes its cells. */
#include "board.h"

#include <stdlib.h>

/* Reads up to `most` code points of a row into `cells`, which may be NULL, and counts them. */
static gridcheck_status read_row(gridcheck_board *board, const char *row, struct board_cell *cells,
                                 uint32_t most, uint32_t *count)
{
    if (!row)
        return GRIDCHECK_BAD_ARGUMENT;
    for (*count = 0; *row != '\0'; ++*count) {
        if (*count == most)
            return cells ? GRIDCHECK_BAD_BOARD : GRIDCHECK_TOO_LARGE;
        const int32_t code_point = read_letter(&row, &board->options);
        if (code_point < 0)
            return (gridcheck_status)code_point;
        if (cells)
            cells[*count].packed = (uint32_t)code_point;
        if ((uint32_t)code_point >= board->code_point_limit)
            board->code_point_limit = (uint32_t)code_point + 1;
    }
    return *count > 0 ? GRIDCHECK_YES : GRIDCHECK_BAD_BOARD;
}

/* Leaves a code point in each cell. */
static gridcheck_status read_rows(gridcheck_board *board, const char *const rows[], size_t count)
{
    gridcheck_status status = read_row(board, rows[0], NULL, GRIDCHECK_MAX_CELLS, &board->columns);
    if (status != GRIDCHECK_YES)
        return status;
    if (count > GRIDCHECK_MAX_CELLS / board->columns)
        return GRIDCHECK_TOO_LARGE;
    board->rows = (uint32_t)count;
    board->size = board->rows * board->columns;
    board->cells = calloc(board->size, sizeof *board->cells);
    if (!board->cells)
        return GRIDCHECK_NO_MEMORY;

    for (size_t row = 0; row < count && status == GRIDCHECK_YES; row++) {
        uint32_t width = 0;
        status =
            read_row(board, rows[row], board->cells + row * board->columns, board->columns, &width);
        if (status == GRIDCHECK_YES && width != board->columns)
            status = GRIDCHECK_BAD_BOARD;
    }
    return status;
}

static uint32_t edges_at(const gridcheck_board *board, uint32_t row, uint32_t column)
{
    return (row == 0 ? AT_TOP : 0U) | (row == board->rows - 1 ? AT_BOTTOM : 0U) |
           (column == 0 ? AT_LEFT : 0U) | (column == board->columns - 1 ? AT_RIGHT : 0U);
}

static void pack_cells(gridcheck_board *board)
{
    struct board_cell *cell = board->cells;
    board->letter_limit = 1;
    for (uint32_t row = 0; row < board->rows; row++) {
        for (uint32_t column = 0; column < board->columns; column++, cell++) {
            uint32_t *const letter = &board->letter_of[cell->packed];
            if (*letter == 0) {
                *letter = board->letter_limit++;
                board->letters[*letter].code_point = cell->packed;
            }
            const uint32_t colour = colour_after(board, 0, row + column);
            board->letters[*letter].supply[colour]++;
            cell->packed =
                *letter << LETTER_SHIFT | colour << COLOUR_SHIFT | edges_at(board, row, column);
        }
    }
}

static void list_ways(gridcheck_board *board)
{
    static const unsigned edge_down[] = {AT_TOP, 0, AT_BOTTOM};
    static const unsigned edge_right[] = {AT_LEFT, 0, AT_RIGHT};
    for (unsigned edges = 0; edges < EDGE_SETS; edges++) {
        struct ways *const ways = &board->ways[edges];
        for (unsigned i = 0; i < (board->options.moves == GRIDCHECK_SIDES ? 4 : 8); i++) {
            const struct direction to = directions[i];
            if (!(edges & (edge_down[to.down + 1] | edge_right[to.right + 1])))
                ways->step[ways->count++] = step_toward(board, to);
        }
    }
}

/* A counting sort, filled from the back so that each `first` ends at the front of its group. */
static void index_cells(gridcheck_board *board)
{
    uint32_t total = 0;
    for (uint32_t letter = 1; letter < board->letter_limit; letter++) {
        total += supply_of(board, letter);
        board->letters[letter].first = total;
    }
    for (uint32_t cell = board->size; cell-- > 0;) {
        const uint32_t letter = letter_at(board, cell);
        const struct ways *const ways = ways_from(board, cell);
        uint32_t beside = 0;
        for (unsigned way = 0; way < ways->count; way++) {
            const uint32_t other = letter_at(board, cell + ways->step[way]);
            board->pairs[letter % LETTER_BITS][other % LETTER_BITS] +=
                !(beside & letter_bit(other));
            beside |= letter_bit(other);
        }
        board->starts[--board->letters[letter].first] = cell;
        board->cells[cell].beside = beside;
    }
}

static gridcheck_status prepare(gridcheck_board *board, const char *const rows[], size_t count)
{
    const gridcheck_status status = read_rows(board, rows, count);
    if (status != GRIDCHECK_YES)
        return status;

    const size_t most_letters =
        board->size < board->code_point_limit ? board->size : board->code_point_limit;
    board->letter_of = calloc(board->code_point_limit, sizeof *board->letter_of);
    board->letters = calloc(most_letters + 1, sizeof *board->letters);
    board->starts = calloc(board->size, sizeof *board->starts);
    if (!board->letter_of || !board->letters || !board->starts)
        return GRIDCHECK_NO_MEMORY;

    board->alternates = board->options.moves == GRIDCHECK_SIDES;
    pack_cells(board);
    list_ways(board);
    index_cells(board);
    return GRIDCHECK_YES;
}

gridcheck_status gridcheck_board_new(const char *const rows[], size_t row_count,
                                     const gridcheck_board_options *options,
                                     gridcheck_board **board)
{
    if (!board)
        return GRIDCHECK_BAD_ARGUMENT;
    *board = NULL;
    const bool has_unknown_moves = options && ((unsigned)options->moves > GRIDCHECK_STRAIGHT ||
                                               options->directions >= 2 * GRIDCHECK_NORTH_WEST);
    if (!rows || has_unknown_moves)
        return GRIDCHECK_BAD_ARGUMENT;
    if (row_count == 0)
        return GRIDCHECK_BAD_BOARD;

    gridcheck_board *const made = calloc(1, sizeof *made);
    if (!made)
        return GRIDCHECK_NO_MEMORY;
    if (options)
        made->options = *options;
    made->options.ignore_case |= made->options.loose;
    if (made->options.directions != 0)
        made->options.moves = GRIDCHECK_STRAIGHT;
    const gridcheck_status status = prepare(made, rows, row_count);
    if (status == GRIDCHECK_YES)
        *board = made;
    else
        gridcheck_board_free(made);
    return status;
}

void gridcheck_board_free(gridcheck_board *board)
{
    if (!board)
        return;
    free(board->cells);
    free(board->letter_of);
    free(board->letters);
    free(board->starts);
    free(board);
}
