/* Cuts a long run into whole boards. */
#include "flat.h"

#include "rows.h"

#include <assert.h>

/* "5|-|0|3|-|1|" and so on is not three boards: it has three fields a cell, and one is a flag. */
static bool has_flag_field(struct cells cells, size_t fields)
{
    if (fields > MOST_FIELDS_A_CELL)
        return false;
    const unsigned all_fields = (1U << fields) - 1; /* a bit for each */
    unsigned fields_above_one = 0;
    for (size_t i = 0; i < cells.count; i++) {
        if (cells.at[i].value > 1)
            fields_above_one |= 1U << (i % fields);
    }
    return fields_above_one != 0 && fields_above_one != all_fields;
}

static bool is_group_length_of_board(const struct sudoku_format *format, size_t length)
{
    return length == 1 || length == format->side || length == format->size;
}

bool find_flat_boards(struct flat_boards *boards, const struct sudoku_format *format,
                      struct cells run, size_t group_length)
{
    const size_t size = format->size;
    assert(size > 0);
    if (run.count < size || !is_group_length_of_board(format, group_length))
        return false;
    const size_t whole = run.count - run.count % size;
    if (count_cells(cells_after(run, whole)).filled == 0)
        run.count = whole;
    else if (count_cells(run).filled % size == 0)
        run = keep_filled_cells(run);
    else
        return false;
    *boards = (struct flat_boards){format, run,
                                   group_length == 1 && has_flag_field(run, run.count / size)};
    return true;
}

bool next_flat_board(struct flat_boards *boards, struct entry *board)
{
    const struct cells rest = boards->rest;
    const size_t size = boards->format->size;
    if (rest.count == 0)
        return false;
    if (boards->has_flags) {
        entry_refuse(board, rest.at->position, rest.at[size - 1].position.line,
                     "each cell has several fields");
        advise(&board->trouble, "keep one");
    } else {
        make_board(boards->format, rest.at, board);
    }
    boards->rest = cells_after(rest, boards->has_flags ? rest.count : size);
    return true;
}
