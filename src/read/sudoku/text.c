/* Runs the scanner over a text, and keeps the one board that is wanted. */
#include "text.h"

#include "scanner.h"

#include <stdlib.h>

struct text_reader {
    const struct sudoku_format *format;
    struct scanner_room room;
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

/* ---- Which board is kept ---- */

struct choice {
    enum which_board which;
    const struct answer_tags *tags;
    struct entry *board;
    struct trouble *warning;
    bool has_board;
    bool board_is_tagged;
    bool is_settled; /* whatever else the text holds */
};

static void refuse_text(struct choice *choice, const struct trouble *trouble)
{
    if (choice->is_settled)
        return;
    entry_refuse(choice->board, trouble->position, trouble->position.line, trouble->message);
    choice->has_board = true;
    choice->is_settled = true;
}

static void take_only_board(struct choice *choice, const struct entry *board)
{
    if (board->kind != ENTRY_BOARD) {
        entry_copy(choice->board, board);
        choice->is_settled = true;
    } else if (choice->has_board) {
        struct trouble trouble;
        fail(&trouble, board->start,
             "this is a second board in one field; use --last to take the last");
        refuse_text(choice, &trouble);
    } else {
        entry_copy(choice->board, board);
    }
}

static void take_last_board(struct choice *choice, const struct entry *board)
{
    if (choice->board_is_tagged && !choice->tags->are_open)
        return;
    entry_copy(choice->board, board);
    choice->board_is_tagged = choice->tags->are_open;
}

static bool take_board(void *owner, const struct entry *board)
{
    struct choice *const choice = owner;
    if (choice->is_settled)
        return true;
    switch (choice->which) {
    case ONLY_BOARD:
        take_only_board(choice, board);
        break;
    case FIRST_BOARD:
        entry_copy(choice->board, board);
        choice->is_settled = true;
        break;
    case LAST_BOARD:
        take_last_board(choice, board);
        break;
    }
    choice->has_board = true;
    return true;
}

static void take_warning(void *owner, const struct trouble *warning)
{
    const struct choice *const choice = owner;
    if (choice->warning->position.line == 0)
        *choice->warning = *warning;
}

/* ---- Reading ---- */

static void scan_line(struct scanner *scanner, struct choice *choice)
{
    if (!scanner_start_line(scanner, (struct record_above){0}))
        return;
    for (struct token token; scanner_next_token(scanner, &token);) {
        const bool is_mark = scanner_add_token(scanner, &token);
        if (is_mark && scanner_follow_nesting(scanner, &token) == NESTED_TOO_DEEP) {
            struct trouble trouble;
            fail(&trouble, token.position, TOO_DEEP);
            refuse_text(choice, &trouble);
        }
        if (choice->is_settled)
            return;
        scanner_end_token(scanner, &token, choice->has_board);
    }
    scanner_end_line(scanner);
}

static void scan_lines(struct scanner *scanner, struct lines *lines, struct choice *choice)
{
    struct trouble trouble;
    struct span line;
    while (!choice->is_settled) {
        const enum reading reading = lines_next(lines, &line, &trouble);
        if (reading == READ_END)
            break;
        if (reading == READ_FAILED)
            refuse_text(choice, &trouble);
        else
            scan_line(scanner, choice);
    }
    if (choice->is_settled)
        return;
    scanner_finish(scanner);
    if (!choice->has_board) {
        scanner_explain_no_board(scanner, &trouble);
        refuse_text(choice, &trouble);
    }
}

void text_read_board(struct text_reader *reader, struct span text, enum which_board which,
                     struct entry *board, struct trouble *warning)
{
    const struct sudoku_format *const format = reader->format;
    warning->position = NOWHERE;
    /* The scanner would do just this, but to start it adds a quarter to the time of a record. */
    const bool has_length_of_board = span_bytes(text) == format->size;
    if (has_length_of_board && make_plain_board(format, text.at, (struct position){1, 1}, board))
        return;

    struct lines lines = lines_of_text(text);
    struct scanner scanner;
    struct choice choice = {
        .which = which, .tags = &scanner.tags, .board = board, .warning = warning};
    scanner_start(&scanner, &(struct scanner_setup){.lines = &lines,
                                                    .format = format,
                                                    .room = &reader->room,
                                                    .listener = {&choice, take_board, take_warning},
                                                    .is_reply = which != ONLY_BOARD,
                                                    .has_headings = true});
    scan_lines(&scanner, &lines, &choice);
}
