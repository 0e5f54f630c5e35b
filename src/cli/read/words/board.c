#include "board.h"

#include "reader.h"

#include <stdlib.h>

static bool read_all(struct letter_reader *r, struct pieces *pieces)
{
    for (struct piece piece = pieces_next(pieces); piece.kind != PIECE_END;
         piece = pieces_next(pieces)) {
        if (piece.kind == PIECE_BROKEN || piece.kind == PIECE_FAILED) {
            *r->trouble = pieces->trouble;
            return false;
        }
        if (!(piece.kind == PIECE_LINE ? letters_take_line(r, &piece)
                                       : letters_take_list_piece(r, &piece)))
            return false;
    }
    return letter_grid_finish(&r->grid, r->trouble) && letters_check_text(r, &r->above) &&
           letters_check_text(r, &r->below);
}

bool letter_board_read(struct letter_board *board, struct pieces *pieces, struct trouble *trouble)
{
    struct letter_reader r = {.trouble = trouble};
    const bool ok = read_all(&r, pieces);
    *board = (struct letter_board){r.grid.text, NULL, r.grid.count, r.grid.shape.width,
                                   r.grid.tile.line > 0};
    free(r.grid.notes);
    if (!ok)
        return false;

    board->rows = calloc(board->row_count, sizeof *board->rows);
    if (!board->rows)
        return fail_memory(trouble);
    const char *row = board->text;
    for (size_t i = 0; i < board->row_count; i++, row = next_row(row))
        board->rows[i] = row;
    return true;
}

void letter_board_free(struct letter_board *board)
{
    free(board->text);
    free(board->rows);
    board->text = NULL;
    board->rows = NULL;
}
