/* Calls the stages that read a letter board, in order. */
#include "reader.h"

#include "doubts.h"
#include "edges.h"
#include "listed_rows.h"
#include "other_boards.h"
#include "page_reader.h"
#include "typed_rows.h"

#include <stdlib.h>

static bool find_board(struct letter_file *file, enum letter_source source, struct trouble *trouble)
{
    struct page *const page = &file->page;
    struct page_board *const board = &file->on_page;
    struct range block = {0, 0};
    struct range list = {0, 0};
    const struct rank of_block = find_best_block(page, &block);
    const struct rank of_list = find_best_list(page, &list);
    if (is_better(of_list, of_block)) {
        if (source == LIST_FIELD && lines_in(list) < page->count)
            return fail(trouble, line_at(page, list.first > 0 ? 0 : list.last + 1).position,
                        "this is no row of the board; write a list of rows, or of lists of cells");
        return take_listed_rows(page, list, source != WHOLE_FILE, board, &file->board, trouble);
    }
    if (!is_better(of_block, NEVER_THE_BOARD))
        return fail(trouble, NOWHERE, "no board found; write rows of single letters");
    return take_typed_rows(page, block, board, &file->board, trouble) &&
           check_edges(board, trouble);
}

bool letter_file_read(struct letter_file *file, struct lines lines, enum letter_source source,
                      struct trouble *trouble)
{
    *file = (struct letter_file){0};
    const bool is_read = read_page(&file->page, &lines, trouble);
    lines_free(&lines);
    if (!is_read || !find_board(file, source, trouble))
        return false;
    const struct page_board *const board = &file->on_page;
    if (!check_other_blocks(board, trouble) || !check_other_lists(board, trouble))
        return false;
    return check_for_doubts(board, &file->board, trouble) && check_other_lines(board, trouble);
}

void letter_page_free(struct letter_file *file)
{
    page_free(&file->page);
    file->page = (struct page){0};
}

void letter_board_free(struct letter_board *board)
{
    free(board->text);
    free(board->rows);
    board->text = NULL;
    board->rows = NULL;
}
