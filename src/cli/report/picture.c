/* Results as text, with drawings added. */
#include "report.h"

static void picture_board(const struct board_result *result)
{
    text_board(result);
    draw_sudoku(result);
}

static void mark_word(const struct word_result *result)
{
    const gridcheck_match *const match = result->match;
    text_word(result);
    for (size_t i = 0; i < match->length; i++) {
        result->canvas.used[match->path[i]] = 1;
        if (match->places > 1)
            result->canvas.used[match->other_path[i]] = 1;
    }
}

static void picture_word(const struct word_result *result)
{
    const gridcheck_match *const match = result->match;
    mark_word(result);
    draw_path(result->letters, result->canvas, match->path, match->length);
    if (match->places > 1) {
        put_text(&results, "and\n");
        draw_path(result->letters, result->canvas, match->other_path, match->length);
    }
}

static void picture_answer(const struct answer_result *result)
{
    text_answer(result);
    draw_path(result->letters, result->canvas, result->path, result->length);
}

static void key_if_several(const struct letter_board *letters, struct canvas canvas, uint64_t count)
{
    if (count < 2)
        return;
    put_text(&results, "all the words:\n");
    draw_key(letters, canvas.used);
}

static void key_if_any(const struct letter_board *letters, struct canvas canvas, uint64_t count)
{
    if (count > 0)
        draw_key(letters, canvas.used);
}

const struct reporter picture_reporter = {.board = picture_board,
                                          .summary = text_summary,
                                          .word = picture_word,
                                          .answer = picture_answer,
                                          .after_words = key_if_several,
                                          .tells_valid_boards = true,
                                          .draws = true,
                                          .gives_hints = true};

const struct reporter key_reporter = {
    .word = mark_word, .after_words = key_if_any, .draws = true, .gives_hints = true};
