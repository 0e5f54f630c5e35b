#include "reader.h"

#include "one_line.h"

#include <inttypes.h>
#include <stdlib.h>

struct sudoku_reader *sudoku_reader_new(FILE *file, const struct sudoku_format *format)
{
    struct sudoku_reader *const reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    reader->format = reader->grid.format = format;
    reader->grid.entries = &reader->entries;
    reader->pieces.lines = lines_of(file);
    return reader;
}

void sudoku_reader_free(struct sudoku_reader *reader)
{
    if (reader)
        lines_free(&reader->pieces.lines);
    free(reader);
}

/* Takes the next board field of the current piece, if there is one. */
bool sudoku_take_board_field(struct sudoku_reader *reader)
{
    struct piece *const piece = &reader->piece;
    struct span rest = piece->text;
    struct span field;
    reader->searching = find_board_field(reader->format, &rest, &field);
    if (!reader->searching)
        return false;

    grid_end(&reader->grid);
    reader->collection_marks |=
        add_board_field(&reader->entries, reader->format, field, ruler_to(&piece->ruler, field.at));
    piece->text = rest;
    reader->in_collection = true;
    reader->content++;
    reader->pattern.spoiled |= reader->entries.queue[reader->entries.count - 1].kind != ENTRY_BOARD;
    if (reader->pattern.count++ < MAX_SKIM_BOARDS)
        reader->pattern.boards[reader->pattern.count - 1] = field.at;
    return true;
}

/* Takes `reader->row`. A damaged one stands for a whole board where one-line boards are due. */
void sudoku_take_row(struct sudoku_reader *reader)
{
    const struct sudoku_row *const row = &reader->row;
    reader->content++;
    if (row->kind == ROW_DAMAGED && reader->in_collection && !grid_is_open(&reader->grid)) {
        entries_add_trouble(&reader->entries, ENTRY_UNREADABLE, &row->trouble);
        return;
    }
    const uint64_t boards = reader->entries.boards;
    grid_add(&reader->grid, row);
    reader->in_collection &= reader->entries.boards == boards;
}

/* Something that is no board stands where one should. */
void sudoku_refuse(struct sudoku_reader *reader, struct position position, const char *message)
{
    grid_end(&reader->grid);
    reader->content++;
    fail(&entries_add(&reader->entries, ENTRY_UNREADABLE, position)->trouble, position, "%s",
         message);
}

static void check_whole_file(struct sudoku_reader *reader)
{
    const uint64_t found = reader->count_lines ? reader->entries.lines : reader->entries.boards;
    const unsigned side = reader->format->side;
    struct trouble trouble;
    if (found == 0)
        fail(&trouble, reader->count_at,
             "no board found; write %u rows of %u cells, or %u on one line, or see --box", side,
             side, side * side);
    else if (reader->count_at.line > 0 && reader->count != found)
        fail(&trouble, reader->count_at,
             "this count says %" PRIu64 " boards, but the file has %" PRIu64 "; mend or remove it",
             reader->count, found);
    else
        return;
    entries_add_trouble(&reader->entries, ENTRY_TROUBLE, &trouble);
}

static void take_piece(struct sudoku_reader *reader)
{
    reader->piece = pieces_next(&reader->pieces);
    reader->pattern = (struct pattern){0};
    switch (reader->piece.kind) {
    case PIECE_LINE:
        sudoku_take_line(reader);
        break;
    case PIECE_BESIDE:
        sudoku_take_board_field(reader);
        break;
    case PIECE_FAILED:
        reader->ended = true;
        entries_add_trouble(&reader->entries, ENTRY_TROUBLE, &reader->pieces.trouble);
        break;
    case PIECE_END:
        reader->ended = true;
        grid_end(&reader->grid);
        check_whole_file(reader);
        break;
    default:
        sudoku_take_list_piece(reader);
    }
}

const struct entry *sudoku_peek(struct sudoku_reader *reader)
{
    struct entries *const entries = &reader->entries;
    if (entries->taken == entries->count)
        entries->taken = entries->count = 0;
    while (entries->count == 0 && !reader->ended) {
        if (reader->searching)
            sudoku_take_board_field(reader);
        else
            take_piece(reader);
    }
    return entries->count > 0 ? &entries->queue[entries->taken] : NULL;
}

const struct entry *sudoku_next(struct sudoku_reader *reader)
{
    const struct entry *const entry = sudoku_peek(reader);
    reader->entries.taken += entry != NULL;
    return entry;
}
