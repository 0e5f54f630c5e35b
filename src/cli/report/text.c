/* Results as lines for people, editors and grep. */
#include "report.h"

#include <inttypes.h>

/* ---- Sudoku ---- */

static void put_problem(const struct board_result *result, const gridcheck_problem *problem)
{
    const size_t count = problem->cell_count;
    put_place(&results, result->origin,
              position_of_cell(result, count > 0 ? problem->cells[count - 1] : 0));
    switch (problem->kind) {
    case GRIDCHECK_REPEAT:
        if (result->source->entry && result->source->entry->has_numbers)
            put_number(&results, problem->symbol);
        else
            put_character(&results, result->format->symbols[problem->symbol]);
        put_text(&results, " repeats in ");
        put_text(&results, unit_name(problem->unit));
        put_byte(&results, ' ');
        put_number(&results, problem->index + 1);
        put_text(&results, ": ");
        break;
    case GRIDCHECK_EMPTY:
        put_number(&results, count);
        put_text(&results, count == 1 ? " cell is empty: " : " cells are empty: ");
        break;
    case GRIDCHECK_CHANGED_CLUE:
        put_number(&results, count);
        put_text(&results, count == 1 ? " clue is changed: " : " clues are changed: ");
        break;
    case GRIDCHECK_NO_SOLUTION:
        put_text(&results, "the puzzle has no solution");
        break;
    case GRIDCHECK_SEVERAL_SOLUTIONS:
        put_text(&results, "the puzzle has several solutions; two differ at ");
        break;
    }
    put_cells(&results, problem->cells, count, result->format->side, "rc", ' ');
    put_byte(&results, '\n');
}

void text_board(const struct board_result *result)
{
    for (size_t i = 0; i < result->problem_count; i++)
        put_problem(result, &result->problems[i]);
}

void text_summary(const struct tally *tally, struct summary_words words)
{
    const uint64_t read = tally->yes + tally->no + tally->undecided;
    if (read == 0)
        return;
    if (read == 1 && !tally->trouble) {
        const gridcheck_status decided = tally->yes ? GRIDCHECK_YES : GRIDCHECK_NO;
        put_text(&results, verdict_in(words, tally->undecided ? GRIDCHECK_UNDECIDED : decided));
    } else {
        put_format(&results, "%" PRIu64 " %s: %" PRIu64 " %s, %" PRIu64 " %s",
                   read + tally->unreadable, words.things, tally->yes, words.yes, tally->no,
                   words.no);
        if (tally->undecided > 0)
            put_format(&results, ", %" PRIu64 " undecided", tally->undecided);
        if (tally->unreadable > 0)
            put_format(&results, ", %" PRIu64 " unreadable", tally->unreadable);
    }
    put_byte(&results, '\n');
}

/* ---- Word search ---- */

static void put_shortage(const struct word_result *result)
{
    const gridcheck_match *const match = result->match;
    const bool needs_u = result->letters->qu_tiles && (match->lacking | 0x20) == 'q';
    if (match->on_board == 0) {
        put_text(&results, needs_u ? "the board has no such '" : "the board has no '");
    } else {
        put_text(&results, "the word has ");
        put_number(&results, match->in_word);
        put_text(&results, " of '");
    }
    put_character(&results, match->lacking);
    put_byte(&results, '\'');
    if (match->on_board > 0) {
        put_text(&results, ", the board ");
        put_number(&results, match->on_board);
    }
}

static void put_miss(const struct word_result *result)
{
    const char *before = " (";
    put_text(&results, ": not found");
    if (result->match->lacking != 0) {
        put_text(&results, before);
        put_shortage(result);
        before = "; ";
    }
    if (result->letters->row_count == 1) { /* the rows of a board may have been run together */
        put_text(&results, before);
        put_text(&results, "the board is one row");
        before = "; ";
    }
    if (result->hint) {
        put_text(&results, before);
        put_text(&results, result->hint);
        put_text(&results, " would find it");
    }
    if (*before == ';' || result->hint)
        put_byte(&results, ')');
}

void text_word(const struct word_result *result)
{
    const gridcheck_match *const match = result->match;
    const size_t columns = result->letters->column_count;
    if (result->origin)
        put_place(&results, result->origin, (struct position){result->origin->line, 0});
    put_escaped(&results, span_of(result->word));
    if (result->status == GRIDCHECK_UNDECIDED) {
        put_text(&results, match->places > 0 ? ": undecided (found once, then out of steps)"
                                             : ": undecided (out of steps)");
    } else if (match->places == 0) {
        put_miss(result);
    } else {
        put_text(&results, match->places == 1 ? ": found at " : ": repeated at ");
        put_cells(&results, match->path, match->length, columns, "rc", ' ');
        if (match->places > 1) {
            put_text(&results, " and ");
            put_cells(&results, match->other_path, match->length, columns, "rc", ' ');
        }
    }
    put_byte(&results, '\n');
}

void text_answer(const struct answer_result *result)
{
    put_place(&results, result->origin, (struct position){result->origin->line, 0});
    put_escaped(&results, span_of(result->word));
    put_text(&results, ": ");
    put_text(&results, verdict_in(OF_ANSWERS, result->status));
    if (result->status != GRIDCHECK_YES) {
        put_text(&results, " (");
        put_escaped(&results,
                    span_of(result->status == GRIDCHECK_NO ? result->reason : "out of steps"));
        put_byte(&results, ')');
    }
    put_byte(&results, '\n');
}

const struct reporter text_reporter = {.board = text_board,
                                       .answer = text_answer,
                                       .summary = text_summary,
                                       .word = text_word,
                                       .gives_hints = true};

const struct reporter quiet_reporter = {0};
