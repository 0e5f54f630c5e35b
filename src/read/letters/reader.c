/* Calls the stages that read a letter board, in order. */
#include "reader.h"

#include "doubts.h"
#include "edges.h"
#include "exact.h"
#include "other_boards.h"
#include "own_words.h"
#include "unfold.h"
#include "word_list.h"

#include <stdlib.h>

static bool read_page(struct page *page, struct lines *lines, struct trouble *trouble)
{
    struct unfolder unfolder;
    unfold_start(&unfolder, page, true);
    uint64_t skipped_bytes = 0; /* of the lines that have left nothing on the page */
    enum reading reading = READ_END;
    while (!page->has_failed) {
        struct span line;
        reading = lines_next(lines, &line, trouble);
        if (reading != READ_ONE)
            break;
        const size_t kept_bytes = unfolded_bytes(&unfolder);
        unfold_start_line(&unfolder, line, lines->number);
        while (unfold_step(&unfolder))
            continue;
        if (unfolded_bytes(&unfolder) == kept_bytes)
            skipped_bytes += span_bytes(line) + 1;
        if (skipped_bytes + page->used - page->largest_block_bytes > MAX_LINE_BYTES)
            page_fail(page, (struct position){lines->number, 0},
                      "the text around the board is over the limit of 64 MiB; remove some");
    }
    unfold_finish(&unfolder);
    if (reading == READ_FAILED)
        return false;
    if (page->has_failed)
        *trouble = page->trouble;
    return !page->has_failed;
}

static size_t longest_word(const struct letter_board *board, struct letter_job job)
{
    if (!job.straight)
        return board->row_count * board->column_count;
    return board->row_count > board->column_count ? board->row_count : board->column_count;
}

static bool examine_page(struct letter_file *file, struct page *page, struct letter_job job,
                         struct trouble *trouble)
{
    struct trouble *const warning = &file->board_warning;
    struct page_board board;
    if (!find_board(page, &board, &file->board, warning, trouble))
        return false;
    if (!check_edges(&board, warning, trouble) || !check_other_blocks(&board, warning, trouble))
        return false;
    warn_of_doubts(&board, &file->board, warning);
    if (!check_other_lines(&board, warning, trouble))
        return false;

    file->rules = (struct word_rules){board.alphabet, longest_word(&file->board, job)};
    if (job.wants_words)
        find_own_words(&board, &file->rules, &file->words, &file->words_warning);
    return !file->words.is_out_of_memory || fail_memory(trouble);
}

bool letter_file_read(struct letter_file *file, struct lines lines, struct letter_job job,
                      struct trouble *trouble)
{
    *file = (struct letter_file){0};
    struct page page = {0};
    bool is_read = read_page(&page, &lines, trouble);
    lines_free(&lines);
    is_read = is_read && examine_page(file, &page, job, trouble);
    page_free(&page);
    return is_read;
}

bool letter_field_read(struct letter_file *file, struct span text, bool is_list,
                       struct letter_job job, struct trouble *trouble)
{
    if (!is_list && !is_exact_board(text))
        return letter_file_read(file, lines_of_text(text), job, trouble);
    *file = (struct letter_file){0};
    if (!read_exact_board(text, &file->board, &file->rules.alphabet, trouble))
        return false;
    file->rules.longest = longest_word(&file->board, job);
    return true;
}

bool word_field_read(struct letter_file *file, struct span text, bool is_list,
                     struct trouble *trouble)
{
    if (is_list || is_exact_word_list(text))
        return read_exact_words(text, &file->words, trouble);
    struct word_list list = {.rules = &file->rules};
    const bool is_read = word_list_keep(&list, text, &file->words, trouble);
    file->words_warning = list.warning;
    return is_read;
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
