/* Results as lines for people, editors and grep. */
#include "report.h"

#include <inttypes.h>

static void print_problem(const struct board_result *result, const gridcheck_problem *problem)
{
    const size_t count = problem->cell_count;
    print_place(stdout, result->origin,
                cell_position(result->board, count > 0 ? problem->cells[count - 1] : 0));
    switch (problem->kind) {
    case GRIDCHECK_REPEAT:
        print_character(result->format->symbols[problem->symbol]);
        printf(" repeats in %s %u: ", unit_name(problem->unit), problem->index + 1);
        break;
    case GRIDCHECK_EMPTY:
        printf("%u %s empty: ", (unsigned)count, count == 1 ? "cell is" : "cells are");
        break;
    case GRIDCHECK_CHANGED_CLUE:
        printf("%u %s changed: ", (unsigned)count, count == 1 ? "clue is" : "clues are");
        break;
    case GRIDCHECK_NO_SOLUTION:
        fputs("the puzzle has no solution", stdout);
        break;
    case GRIDCHECK_SEVERAL_SOLUTIONS:
        fputs("the puzzle has several solutions; two differ at ", stdout);
        break;
    }
    print_cells(problem->cells, count, result->format->side, "rc", ' ');
    putchar('\n');
}

void text_board(const struct board_result *result)
{
    for (size_t i = 0; i < result->report->problem_count; i++)
        print_problem(result, &result->report->problems[i]);
}

void text_summary(const struct tally *tally)
{
    const uint64_t read = tally->yes + tally->no + tally->undecided;
    if (read == 0)
        return;
    if (read == 1 && !tally->trouble) {
        const gridcheck_status decided = tally->yes ? GRIDCHECK_YES : GRIDCHECK_NO;
        puts(board_verdict(tally->undecided ? GRIDCHECK_UNDECIDED : decided));
        return;
    }
    printf("%" PRIu64 " boards: %" PRIu64 " valid, %" PRIu64 " invalid", read + tally->unreadable,
           tally->yes, tally->no);
    if (tally->undecided > 0)
        printf(", %" PRIu64 " undecided", tally->undecided);
    if (tally->unreadable > 0)
        printf(", %" PRIu64 " unreadable", tally->unreadable);
    putchar('\n');
}

static void print_shortage(const struct word_result *result)
{
    const gridcheck_match *const match = result->match;
    const bool needs_u = result->letters->qu_tiles && (match->lacking | 0x20) == 'q';
    if (match->on_board == 0)
        printf("the board has no %s'", needs_u ? "such " : "");
    else
        printf("the word has %lu of '", (unsigned long)match->in_word);
    print_character(match->lacking);
    putchar('\'');
    if (match->on_board > 0)
        printf(", the board %lu", (unsigned long)match->on_board);
}

static void print_miss(const struct word_result *result)
{
    const char *before = " (";
    fputs(": not found", stdout);
    if (result->match->lacking != 0) {
        fputs(before, stdout);
        print_shortage(result);
        before = "; ";
    }
    if (result->letters->row_count == 1) { /* the rows of a board may have been run together */
        printf("%sthe board is one row", before);
        before = "; ";
    }
    if (result->hint)
        printf("%s%s would find it", before, result->hint);
    if (*before == ';' || result->hint)
        putchar(')');
}

void text_word(const struct word_result *result)
{
    const gridcheck_match *const match = result->match;
    if (result->origin)
        print_place(stdout, result->origin, (struct position){result->origin->line, 0});
    print_escaped(stdout, span_of(result->word));
    if (result->status == GRIDCHECK_UNDECIDED) {
        printf(": undecided (%sout of steps)", match->places > 0 ? "found once, then " : "");
    } else if (match->places == 0) {
        print_miss(result);
    } else {
        fputs(match->places == 1 ? ": found at " : ": repeated at ", stdout);
        print_cells(match->path, match->length, result->letters->column_count, "rc", ' ');
        if (match->places > 1) {
            fputs(" and ", stdout);
            print_cells(match->other_path, match->length, result->letters->column_count, "rc", ' ');
        }
    }
    putchar('\n');
}

const struct reporter text_reporter = {
    .board = text_board, .summary = text_summary, .word = text_word, .gives_hints = true};

const struct reporter quiet_reporter = {0};
