/* Runs the scanner over a text, and keeps the one board that is wanted. */
#include "text.h"

/* Whether a reply is between <answer> and </answer>, or in a thought such as <think>. */
struct answer_tags {
    bool are_open;
    struct position start;        /* of the latest tag */
    uint64_t boards_above;        /* that tag */
    size_t cells;                 /* since that tag */
    struct position void_until;   /* no board before this counts */
    struct position open_thought; /* where it starts; NOWHERE if there is none */
};

/* The digits after a reply's latest board, whatever is around them. */
struct digit_rows {
    uint64_t boards;    /* that had been found when this count began */
    size_t rows;        /* lines that follow each other, with a row's worth each */
    bool differ;        /* one of them is not in the latest board */
    size_t count;       /* of the digits on the line under way */
    uint8_t digits[10]; /* the first of those */
};

struct choice {
    const struct text_job *job;
    struct scanner *scanner;
    struct entry *board;
    bool has_board;
    bool is_settled; /* whatever else the text holds */

    bool is_tagged;             /* the board stands between answer tags */
    bool has_rival;             /* another that is no puzzle either has come */
    struct position item_start; /* of the latest item, if the text is a list */
    struct answer_tags tags;
    struct digit_rows after;
};

static void keep(struct choice *choice, const struct entry *board)
{
    entry_copy(choice->board, board);
    choice->has_board = true;
}

static void refuse_text(struct choice *choice, struct position position, const char *message)
{
    entry_refuse(choice->board, BAD_BOARD, position, position.line, message);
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
    const bool is_tagged = choice->tags.are_open;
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

/* ---- The tags of a reply ---- */

/* Nothing outside the tags joins what is inside. A row's worth of cells in there is an answer, even
 * if it is too little for a board. */
static void cross_tag(struct choice *choice, const struct token *tag, bool is_thought)
{
    struct answer_tags *const tags = &choice->tags;
    struct boards_found *const found = &choice->scanner->found;
    const bool opens = tag->kind == TOKEN_OPEN;
    if (is_thought)
        tags->open_thought = opens ? tag->position : NOWHERE;
    if (is_thought && opens)
        return;
    const bool has_board = found->counts.boards > tags->boards_above;
    if (!opens && !has_board && tags->cells >= found->format->side)
        found_unreadable(found,
                         &(struct trouble){
                             tags->start, .message = "the cells in these tags make no whole board"},
                         tag->position.line);
    if (!opens)
        tags->void_until = is_thought ? tag->position : tags->start;
    if (opens || !has_board || is_thought) /* what follows may be the same board, and no quote */
        forget_recent_board(found);
    tags->are_open = opens;
    tags->start = tag->position;
    tags->boards_above = found->counts.boards;
    tags->cells = 0;
}

static void follow_tags(struct choice *choice, const struct token *token)
{
    struct scanner *const scanner = choice->scanner;
    if (token->kind == TOKEN_TEXT && choice->tags.are_open) {
        const struct character_count count =
            count_cell_characters(choice->job->format, token->text);
        choice->tags.cells += count.cells == count.all ? count.cells : 0;
    }
    if (token->character != '<')
        return;
    const bool is_thought = is_tag_named(token->text, THOUGHT_TAGS);
    const bool may_be_answer = token->kind == TOKEN_OPEN || choice->tags.are_open;
    if (!is_thought && !(may_be_answer && is_tag_named(token->text, "answer")))
        return;
    block_end(&scanner->block);
    row_finder_forget_prefix(&scanner->finder);
    cross_tag(choice, token, is_thought);
    unused_restart(&scanner->unused);
}

/* What stands before </think> does not count, nor what stands before a pair of answer tags. */
static void drop_void_board(struct choice *choice)
{
    const bool may_drop = choice->has_board && !choice->is_settled;
    if (may_drop && is_before(choice->board->start, choice->tags.void_until)) {
        choice->has_board = false;
        choice->is_tagged = false;
    }
}

/* ---- In a reply, to skip the answer is to grade its draft ---- */

static bool is_row_of_puzzle(const char *puzzle, size_t side, const uint8_t *digits)
{
    for (size_t row = 0; puzzle && row < side; row++) {
        if (are_spelled_as(digits, puzzle + row * side, side))
            return true;
    }
    return false;
}

/* Three lines of a row's worth of digits each are an answer, unless they only quote the latest
 * board or the puzzle, and so is one line of a board's worth. A label may add a digit a row. */
static void end_digit_line(struct choice *choice, uint64_t line)
{
    struct boards_found *const found = &choice->scanner->found;
    struct digit_rows *const answer = &choice->after;
    static const uint8_t labels[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    const size_t side = found->format->side;
    const size_t count = answer->count;
    answer->count = 0;
    if (count == side || count == side + 1) {
        const uint8_t *const row = answer->digits + count - side;
        answer->rows++;
        answer->differ |= memcmp(row, labels, side) != 0 && !is_recent_unit(found, row) &&
                          !is_row_of_puzzle(choice->job->puzzle, side, row);
    } else if (count > 0) {
        *answer = (struct digit_rows){.boards = answer->boards};
    }
    if ((answer->rows < 3 || !answer->differ) && count != side * side)
        return;
    const struct trouble trouble = {
        {line, 1},
        .message = "the digits here may be the last board, but not one that can be read"};
    found_unreadable(found, &trouble, line);
}

/* The digits of a name such as r1c2 do not count. */
static void count_digits(struct digit_rows *answer, struct span text)
{
    while (!is_empty(text)) {
        const uint32_t c = next_character(&text.at);
        if (is_ascii_letter(c))
            return;
        if (!is_digit(c) && !is_wide_digit(c))
            continue;
        if (answer->count < sizeof answer->digits)
            answer->digits[answer->count] = c & 0xF;
        answer->count++;
    }
}

/* At 4x4 any sentence has a row's worth of digits, and above 9x9 a symbol is no digit. */
static bool digits_show_a_board(const struct sudoku_format *format)
{
    return format->side > 4 && format->side <= 9 && !format->own_symbols;
}

static void follow_digits(struct choice *choice, const struct token *token)
{
    const struct scanner *const scanner = choice->scanner;
    const uint64_t boards = scanner->found.counts.boards;
    const bool ends_string = token->kind == TOKEN_QUOTE && !is_in_string(&scanner->nesting);
    if (choice->after.boards != boards || !choice->has_board ||
        !digits_show_a_board(choice->job->format))
        choice->after = (struct digit_rows){.boards = boards};
    else if (token->kind == TOKEN_TEXT)
        count_digits(&choice->after, token->text);
    else if (token->kind == TOKEN_BREAK || ends_string)
        end_digit_line(choice, token->position.line);
}

/* ---- Reading ---- */

static void scan_line(struct scanner *scanner, struct choice *choice)
{
    if (!scanner_start_line(scanner))
        return;
    for (struct token token; !choice->is_settled && tokens_next(&scanner->tokens, &token);) {
        if (!scanner_add_token(scanner, &token))
            refuse_text(choice, token.position, TOO_DEEP);
        if (choice->job->which != LAST_BOARD)
            continue;
        follow_tags(choice, &token);
        if (token.kind != TOKEN_TEXT)
            drop_void_board(choice);
        if (choice->job->is_list && scanner->nesting.depth == 1 && token.character == ',')
            choice->item_start = token.position;
        follow_digits(choice, &token);
    }
    scanner_end_line(scanner);
}

static void finish(struct scanner *scanner, struct choice *choice)
{
    scanner_finish(scanner);
    const struct position thought = choice->tags.open_thought;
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
    const bool is_reply = job->which == PUZZLE_BOARD || job->which == LAST_BOARD;
    scanner_start(
        &scanner, lines, job->room,
        (struct boards_found){job->format, is_reply, true, .listener = {&choice, take_board}});
    while (!choice.is_settled) {
        struct trouble trouble;
        struct span line;
        const enum reading reading = lines_next(lines, &line, &trouble);
        if (reading == READ_ONE) {
            scan_line(&scanner, &choice);
        } else if (reading == READ_END) {
            finish(&scanner, &choice);
            return;
        } else {
            entry_of_trouble(board, &trouble, BAD_RECORD, trouble.position.line);
            board->kind = ENTRY_UNREADABLE;
            return;
        }
    }
}
