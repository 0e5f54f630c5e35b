/* Runs the scanner over a text, and keeps the one board that is wanted. */
#include "text.h"

struct choice {
    const struct text_job *job;
    const struct scanner *scanner;
    struct entry *board;
    bool has_board;
    bool is_settled; /* whatever else the text holds */

    bool is_tagged;             /* the board stands between answer tags */
    bool has_rival;             /* another that is no puzzle either has come */
    struct position item_start; /* of the latest item, if the text is a list */
};

static void keep(struct choice *choice, const struct entry *board)
{
    entry_copy(choice->board, board);
    choice->has_board = true;
}

static void refuse_text(struct choice *choice, struct position position, const char *message)
{
    entry_refuse(choice->board, position, position.line, message);
    choice->has_board = true;
    choice->is_settled = true;
}

/* ---- Which board is kept ---- */

static void take_only_board(struct choice *choice, const struct entry *board)
{
    if (choice->has_board && board->kind == ENTRY_BOARD) {
        refuse_text(choice, board->start,
                    "this is a second board in one field; use --last to take the last");
        return;
    }
    keep(choice, board);
    choice->is_settled = board->kind != ENTRY_BOARD;
}

/* A prompt may also show a solved example, or a pattern of blanks for the answer. */
static bool has_clues_and_blanks(const struct entry *board)
{
    size_t blanks = 0;
    for (size_t i = 0; i < board->size; i++)
        blanks += board->cells[i] == BLANK;
    return blanks > 0 && blanks < board->size;
}

static void take_puzzle(struct choice *choice, const struct entry *board)
{
    const struct entry *const kept = choice->board;
    if (!choice->has_board || board->kind != ENTRY_BOARD) {
        keep(choice, board);
        choice->is_settled = board->kind != ENTRY_BOARD;
    } else if (memcmp(board->cells, kept->cells, board->size) == 0) {
        return;
    } else if (!has_clues_and_blanks(board)) {
        choice->has_rival = true;
    } else if (has_clues_and_blanks(kept)) {
        refuse_text(choice, board->start,
                    "this is a second puzzle; cut the field down to the one that was asked");
    } else {
        keep(choice, board);
    }
}

static bool repeats_puzzle(const struct text_job *job, const struct entry *board)
{
    if (!job->puzzle || board->kind != ENTRY_BOARD || !has_clues_and_blanks(board))
        return false;
    return are_spelled_as(board->cells, job->puzzle, board->size);
}

static void take_last_board(struct choice *choice, const struct entry *board)
{
    const bool is_tagged = choice->scanner->tags.are_open;
    const bool has_other = choice->has_board && (choice->is_tagged || !is_tagged);
    if (has_other && repeats_puzzle(choice->job, board))
        return;
    if (choice->has_board && is_before(choice->board->start, choice->item_start)) {
        refuse_text(choice, board->start,
                    "several items of this list hold a board; name one, as in a[-1], or each: a[]");
    } else if (is_tagged || !choice->is_tagged) {
        keep(choice, board);
        choice->is_tagged = is_tagged;
    }
}

static bool take_board(void *owner, const struct entry *board)
{
    struct choice *const choice = owner;
    if (choice->is_settled)
        return true;
    if (choice->job->which == EVERY_BOARD)
        choice->job->listener.take_board(choice->job->listener.owner, board);
    else if (choice->job->which == ONLY_BOARD)
        take_only_board(choice, board);
    else if (choice->job->which == PUZZLE_BOARD)
        take_puzzle(choice, board);
    else
        take_last_board(choice, board);
    return true;
}

/* ---- Reading ---- */

static void follow_mark(struct scanner *scanner, struct choice *choice, const struct token *mark)
{
    if (scanner_follow_nesting(scanner, mark) == NESTED_TOO_DEEP)
        refuse_text(choice, mark->position, TOO_DEEP);
    if (choice->job->is_list && scanner->nesting.depth == 1 && mark->character == ',')
        choice->item_start = mark->position;
    const bool is_void =
        choice->has_board && is_before(choice->board->start, scanner->tags.void_until);
    if (is_void && !choice->is_settled) {
        choice->has_board = false;
        choice->is_tagged = false;
    }
}

static void scan_line(struct scanner *scanner, struct choice *choice)
{
    if (!scanner_start_line(scanner))
        return;
    for (struct token token; scanner_next_token(scanner, &token);) {
        if (scanner_add_token(scanner, &token))
            follow_mark(scanner, choice, &token);
        if (choice->is_settled)
            return;
        const bool has_draft = choice->has_board && choice->job->which == LAST_BOARD;
        scanner_end_token(scanner, &token, has_draft);
    }
    scanner_end_line(scanner);
}

static void finish(struct scanner *scanner, struct choice *choice)
{
    scanner_finish(scanner);
    const struct position thought = scanner->tags.open_thought;
    if (thought.line > 0 && !choice->is_settled && choice->has_board)
        choice->has_board = is_before(choice->board->start, thought);
    if (choice->job->which == EVERY_BOARD) {
        choice->board->kind = ENTRY_BOARD;
    } else if (!choice->has_board) {
        refuse_text(choice, NOWHERE, "no board found, but in the thoughts or before the answer");
        struct trouble trouble;
        const bool has_other_size = scanner_explain_no_board(scanner, &trouble);
        if (scanner->found.readable_boards == 0)
            choice->board->trouble = trouble;
        choice->board->cause = has_other_size ? BAD_BOARD : NO_BOARD;
    } else if (choice->has_rival && !choice->is_settled && !has_clues_and_blanks(choice->board)) {
        refuse_text(choice, choice->board->start,
                    "there are several boards, and none has both clues and blanks; keep one");
    }
}

void text_read_board(struct lines *lines, const struct text_job *job, struct entry *board)
{
    struct scanner scanner;
    struct choice choice = {job, &scanner, .board = board};
    scanner_start(&scanner, &(struct scanner_setup){.lines = lines,
                                                    .format = job->format,
                                                    .room = job->room,
                                                    .listener = {&choice, take_board},
                                                    .puzzle = job->puzzle,
                                                    .is_reply = job->which == PUZZLE_BOARD ||
                                                                job->which == LAST_BOARD,
                                                    .follows_tags = job->which == LAST_BOARD,
                                                    .is_field = true});
    while (!choice.is_settled) {
        struct trouble trouble;
        struct span line;
        const enum reading reading = lines_next(lines, &line, &trouble);
        if (reading == READ_END) {
            finish(&scanner, &choice);
            return;
        }
        if (reading == READ_ONE) {
            scan_line(&scanner, &choice);
            continue;
        }
        entry_of_trouble(board, &trouble, BAD_RECORD, trouble.position.line);
        board->kind = ENTRY_UNREADABLE;
        return;
    }
}
