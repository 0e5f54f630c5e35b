/* Calls the stages that read a letter board, in order. */
#include "reader.h"

#include "blocks.h"
#include "copier.h"
#include "doubts.h"
#include "page_reader.h"
#include "size.h"

#include <stdlib.h>

static bool find_board(struct letter_file *file, enum letter_source source, struct trouble *trouble)
{
    struct page *const page = &file->page;
    struct page_board *const board = &file->on_page;
    struct block_of_rows best;
    if (!find_best_block(page, &best))
        return fail(trouble, NOWHERE, "no board found; write rows of single letters");
    const struct range rows = best.lines;
    struct frame frame = {page, rows, .rows = rows, .end_column = best.first.width};
    if (best.first.kind != LINE_ITEM) {
        if (!find_frame(&frame, page, rows, trouble) || !take_typed_rows(board, &frame, trouble))
            return false;
        return copy_board(board, &frame, &file->board, trouble) && check_edges(board, trouble);
    }
    if (source == LIST_FIELD && lines_in(rows) < page->count)
        return fail(trouble, line_at(page, rows.first > 0 ? 0 : rows.last + 1).position,
                    "this is no row of the board; write a list of rows, or of lists of cells");
    return take_listed_rows(board, &frame, source != WHOLE_FILE, trouble) &&
           copy_board(board, &frame, &file->board, trouble);
}

bool letter_file_read(struct letter_file *file, struct lines lines, enum letter_source source,
                      struct trouble *trouble)
{
    *file = (struct letter_file){0};
    const bool is_read = read_page(&file->page, &lines, trouble);
    bytes_free(&lines.bytes);
    if (!is_read || !find_board(file, source, trouble))
        return false;
    const struct page_board *const board = &file->on_page;
    if (!check_other_blocks(board, &file->rows_in_doubt, trouble) ||
        !check_stated_sizes(board, trouble))
        return false;
    return check_for_doubts(board, &file->board, trouble) && check_other_lines(board, trouble);
}

void letter_page_free(struct letter_file *file)
{
    page_free(&file->page);
    file->page = (struct page){0};
    kept_words_free(&file->rows_in_doubt);
}

void letter_board_free(struct letter_board *board)
{
    free(board->text);
    free(board->rows);
    board->text = NULL;
    board->rows = NULL;
}
