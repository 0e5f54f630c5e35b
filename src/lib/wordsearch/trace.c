/* Follows a path that is given, and finds its first fault. */
#include "spelling.h"

#include <stdlib.h>

/* The step from one cell to another, or 0 if they are no neighbours. */
static unsigned direction_between(const gridcheck_board *board, uint32_t from, uint32_t to)
{
    const int down = (int)(to / board->columns) - (int)(from / board->columns);
    const int right = (int)(to % board->columns) - (int)(from % board->columns);
    const size_t count = board->options.moves == GRIDCHECK_SIDES ? 4 : 8;
    for (size_t i = 0; i < count; i++) {
        if (directions[i].down == down && directions[i].right == right)
            return directions[i].name;
    }
    return 0;
}

static bool may_step_to(const gridcheck_board *board, const uint32_t *cells, size_t i)
{
    const unsigned direction = direction_between(board, cells[i - 1], cells[i]);
    if (board->options.moves != GRIDCHECK_STRAIGHT)
        return direction != 0;
    const unsigned allowed = board->options.directions ? board->options.directions : ~0U;
    return (direction & allowed) && direction == direction_between(board, cells[0], cells[1]);
}

/* The cells so far are kept in a hash table, since to clear a bit for each cell of a large board
 * would take longer than a short path does. A slot has a cell + 1, or 0. */
struct used_cells {
    uint32_t *slots;
    unsigned bits; /* of a slot's index */
};

/* Returns false if the cell is there already. */
static bool use_cell(struct used_cells used, uint32_t cell)
{
    const uint32_t golden_ratio = 0x9E3779B9U;
    uint32_t slot = (cell * golden_ratio) >> (32 - used.bits);
    while (used.slots[slot] != 0 && used.slots[slot] != cell + 1)
        slot = (slot + 1) % (UINT32_C(1) << used.bits);
    const bool is_new = used.slots[slot] == 0;
    used.slots[slot] = cell + 1;
    return is_new;
}

/* The first fault that the path has whatever its word, or else GRIDCHECK_NO_FAULT at its end. */
static gridcheck_status trace_moves(const gridcheck_board *board, const uint32_t *cells,
                                    size_t count, gridcheck_trace *trace)
{
    struct used_cells used = {NULL, 1};
    while ((size_t)1 << used.bits <= 2 * (count < board->size ? count : board->size))
        used.bits++;
    used.slots = calloc((size_t)1 << used.bits, sizeof *used.slots);
    if (!used.slots)
        return GRIDCHECK_NO_MEMORY;
    *trace = (gridcheck_trace){GRIDCHECK_NO_FAULT, count, 0};
    for (size_t i = 0; i < trace->index; i++) {
        if (cells[i] >= board->size)
            *trace = (gridcheck_trace){GRIDCHECK_OFF_BOARD, i, 0};
        else if (!use_cell(used, cells[i]))
            *trace = (gridcheck_trace){GRIDCHECK_USED_TWICE, i, 0};
        else if (i > 0 && !may_step_to(board, cells, i))
            *trace = (gridcheck_trace){GRIDCHECK_WRONG_STEP, i, 0};
    }
    free(used.slots);
    return GRIDCHECK_YES;
}

/* `trace` has the fault of the moves, and gets any that comes before it. The word is read to its
 * end, so that a malformed one is an error with any path. */
static gridcheck_status trace_letters(const gridcheck_board *board, struct spelling rest,
                                      const uint32_t *cells, gridcheck_trace *trace)
{
    size_t length = 0;
    int32_t code_point = 0;
    for (; (code_point = next_code_point(board, &rest)) > 0; length++) {
        const uint32_t letter = to_letter(board, (uint32_t)code_point, &rest);
        if (length < trace->index && letter != letter_at(board, cells[length]))
            *trace = (gridcheck_trace){GRIDCHECK_WRONG_LETTER, length, 0};
        if (length == trace->index)
            trace->wanted = (uint32_t)code_point;
    }
    if (code_point < 0 || length == 0)
        return code_point < 0 ? (gridcheck_status)code_point : GRIDCHECK_EMPTY_WORD;
    if (length < trace->index || (length == trace->index && trace->fault > GRIDCHECK_OFF_BOARD))
        *trace = (gridcheck_trace){GRIDCHECK_TOO_MANY_CELLS, length, 0};
    if (length > trace->index && trace->fault == GRIDCHECK_NO_FAULT)
        trace->fault = GRIDCHECK_TOO_FEW_CELLS;
    return trace->fault == GRIDCHECK_NO_FAULT ? GRIDCHECK_YES : GRIDCHECK_NO;
}

/* Of several spellings, the fault is that of the one that gets furthest. */
gridcheck_status gridcheck_board_trace(const gridcheck_board *board, const char *word,
                                       const uint32_t *cells, size_t count, gridcheck_trace *trace)
{
    gridcheck_trace unwanted;
    trace = trace ? trace : &unwanted;
    *trace = (gridcheck_trace){GRIDCHECK_NO_FAULT, 0, 0};
    const bool lacks_cells = !cells && count > 0;
    if (!board || !word || lacks_cells)
        return GRIDCHECK_BAD_ARGUMENT;
    gridcheck_trace of_moves;
    if (trace_moves(board, cells, count, &of_moves) != GRIDCHECK_YES)
        return GRIDCHECK_NO_MEMORY;

    struct spelling spellings[MOST_SPELLINGS];
    const size_t spelling_count = list_spellings(board, word, spellings);
    gridcheck_status status = GRIDCHECK_NO;
    for (size_t i = 0; i < spelling_count && status == GRIDCHECK_NO; i++) {
        gridcheck_trace own = of_moves;
        status = trace_letters(board, spellings[i], cells, &own);
        if (status == GRIDCHECK_YES || (status == GRIDCHECK_NO && own.index >= trace->index))
            *trace = own;
    }
    return status;
}
