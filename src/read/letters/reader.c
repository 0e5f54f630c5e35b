#include "words.h"

#include <stdlib.h>

static bool read_page(struct page *page, struct lines *lines, struct trouble *trouble)
{
    struct unfolder unfolder = {.page = page, .has_board = true, .next = {.apart = true}};
    uint64_t skipped_bytes = 0; /* of the lines that have left nothing on the page */
    enum reading reading = READ_END;
    for (struct span line;
         !page->has_failed && (reading = lines_next(lines, &line, trouble)) == READ_ONE;) {
        const size_t kept_bytes = page->used + unfolder.row_used;
        for (unfold_start_line(&unfolder, line, lines->number); unfold_step(&unfolder);)
            continue;
        skipped_bytes += page->used + unfolder.row_used == kept_bytes ? span_bytes(line) + 1 : 0;
        if (skipped_bytes + page->used - page->largest_block_bytes > MAX_LINE_BYTES)
            page_fail(page, (struct position){lines->number, 0},
                      "the text around the board is over the limit of 64 MiB; remove some");
    }
    unfold_finish(&unfolder);
    if (page->has_failed && reading != READ_FAILED)
        *trouble = page->trouble;
    return !page->has_failed && reading != READ_FAILED;
}

bool letter_file_read(struct letter_file *file, struct lines lines, struct letter_job job,
                      struct trouble *trouble)
{
    *file = (struct letter_file){0};
    struct page page = {0};
    struct page_board board = {.page = &page, .file = file, .trouble = trouble};
    bool is_read = read_page(&page, &lines, trouble);
    lines_free(&lines);
    is_read = is_read && find_board(&board) && check_margin(&board);

    const size_t longer_side = board.height > board.width ? board.height : board.width;
    file->rules.longest = job.straight ? longer_side : board.height * board.width;
    if (is_read && job.wants_words)
        find_own_words(&board);
    page_free(&page);
    return is_read && (!file->words.is_out_of_memory || fail_memory(trouble));
}

void letter_board_free(struct letter_board *board)
{
    free(board->text);
    free(board->rows);
    board->text = NULL;
    board->rows = NULL;
}

void letter_file_free(struct letter_file *file)
{
    letter_board_free(&file->board);
    kept_words_free(&file->words);
}
