/* Picks one board from those that a text holds. */
#include "text.h"

#include "read/queue.h"
#include "reader.h"

#include <stdlib.h>

struct text_reader {
    const struct sudoku_format *format;
};

struct text_reader *text_reader_new(const struct sudoku_format *format)
{
    struct text_reader *const reader = malloc(sizeof *reader);
    if (reader)
        reader->format = format;
    return reader;
}

void text_reader_free(struct text_reader *reader)
{
    free(reader);
}

void text_read_board(struct text_reader *reader, struct span text, enum which_board which,
                     struct entry *board, struct trouble *warning)
{
    const struct sudoku_job job = {.last = true, .every = which != LAST_BOARD};
    struct sudoku_reader *const boards =
        sudoku_reader_new(lines_of_text(text), reader->format, job);
    warning->position = NOWHERE;
    entry_refuse(board, NOWHERE, 0, "out of memory");
    size_t count = 0;
    for (const struct entry *entry = NULL; boards && (entry = sudoku_next(boards));) {
        if (entry->kind == ENTRY_WARNING) {
            *warning = entry->trouble;
            continue;
        }
        if (count++ == 0 || (board->kind == ENTRY_BOARD && entry->kind != ENTRY_BOARD))
            entry_copy(board, entry);
        else if (board->kind == ENTRY_BOARD)
            entry_refuse(board, entry->start, 0,
                         "this is a second board in one field; use --last to take the last");
        if (which == FIRST_BOARD)
            break;
    }
    if (board->kind != ENTRY_BOARD)
        board->kind = ENTRY_UNREADABLE;
    sudoku_reader_free(boards);
}
