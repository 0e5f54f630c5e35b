/* Acts at the end of each run and of each piece: gives boards, rows and unused cells. */
#include "row_finder.h"

/* Steps over a word, or over cells that stand for one. */
static void pass_over(struct row_finder *finder, enum prefix prefix)
{
    if (prefix > finder->prefix)
        finder->prefix = prefix;
    if (prefix == PREFIX_WORDS)
        finder->now.has_words = true;
    found_word(finder->found);
}

void row_finder_forget_prefix(struct row_finder *finder)
{
    finder->prefix = NO_PREFIX;
}

/* It is not the piece's row after all. */
static void drop_long_run(struct row_finder *finder)
{
    const struct cells cells = keep_cells(finder->now.long_run, is_filled);
    finder->now.long_run.count = 0;
    if (cells.count > 0) {
        unused_add_run(finder->unused, cells);
        pass_over(finder, PREFIX_WORDS);
    }
}

/* ---- Boards that are all in one run ---- */

/* No row can stand beside such a board. */
static void add_board(struct row_finder *finder, const struct entry *board, size_t group_length)
{
    block_end_beside_board(finder->block, board->start.line);
    drop_long_run(finder);
    finder->now.has_words = true;
    finder->now.has_board = true;
    finder->prefix = PREFIX_WORDS;
    const bool is_list_of_cells =
        finder->now.opener.kind == TOKEN_OPEN && group_length < finder->format->size;
    if (is_list_of_cells)
        found_board(finder->found, board);
    else
        found_one_line_board(finder->found, board);
}

/* Returns false if the cells are not whole boards. */
static bool add_boards(struct row_finder *finder, struct cells run, size_t group_length)
{
    const size_t size = finder->format->size;
    const struct cells cells = cells_of_whole_boards(finder->format, run, group_length);
    struct entry board;
    if (group_length == 1 && has_flag_field(cells, cells.count / size)) {
        entry_refuse(&board, BAD_BOARD, cells.at->position, cells.at[size - 1].position.line,
                     "each cell has several fields");
        advise(&board.trouble, "keep one");
        add_board(finder, &board, group_length);
        return true;
    }
    for (size_t first = 0; first < cells.count; first += size) {
        make_board(finder->format, cells.at + first, &board);
        add_board(finder, &board, group_length);
    }
    return cells.count > 0;
}

/* ---- The end of a run ---- */

/* "1. 5 3 4": the first is one cell too many, or the row above has such a number too. In
 * "1. 5. 3." every number is a cell. */
static bool starts_with_row_number(const struct row_finder *finder, struct cells cells)
{
    if (cells.count < 2 || !cells.at->has_full_stop)
        return false;
    for (size_t i = 1; i < cells.count; i++) {
        if (cells.at[i].has_full_stop)
            return false;
    }
    return cells.count % finder->format->side == 1 || finder->block->last_prefix == PREFIX_NUMBER;
}

/* "---+---" or ".---.---." is a rule. A row's worth of one mark is left for rows.c to judge, and a
 * board's worth is an empty board if the one-line board above writes its blanks so. */
static bool is_rule(const struct row_finder *finder, struct cell_counts counts)
{
    if (!(counts.marks & RULE_MARKS) || (counts.marks & (ZERO | OTHER_MARK)))
        return false;
    if (!is_at_most_one_mark(counts.marks))
        return true;
    if (counts.filled == finder->format->size)
        return !(counts.marks & finder->found->recent.line_marks);
    return counts.filled != finder->format->side;
}

/* Over a fifth of them are good: so "5 o o 3" is cells with slips, and "a b c d" is not. */
static bool look_like_cells(struct cell_counts counts)
{
    return 5 * counts.good > counts.filled;
}

static bool may_be_row(const struct row_finder *finder, struct cells cells,
                       struct cell_counts counts)
{
    const size_t side = finder->format->side;
    if (look_like_cells(counts) && cells.count > 3 && cells.count > side / 2)
        return true;
    const bool pads_title =
        counts.filled == 0 && finder->prefix > PREFIX_NUMBER; /* Title,,,,,,,,, */
    return is_row(cells, side) && !pads_title;
}

static void keep_long_run(struct row_finder *finder, struct cells cells, struct cell_counts counts,
                          bool is_before_word)
{
    drop_long_run(finder);
    memcpy(finder->room->long_run, cells.at, cells.count * sizeof *cells.at);
    finder->now.long_run = (struct cells){finder->room->long_run, cells.count};
    finder->now.long_run_prefix = is_before_word ? PREFIX_WORDS : finder->prefix;
    if (finder->now.follows_label && !is_before_word)
        finder->now.long_run_prefix = PREFIX_LABEL;
    if (2 * counts.good < counts.filled) /* "a b c d 1" */
        finder->now.has_words = true;
}

static void pass_short_run(struct row_finder *finder, struct cells cells, struct cell_counts counts,
                           bool has_tagged_cells)
{
    for (const struct cell *cell = cells.at; cell < cells.at + cells.count; cell++) {
        if (cell->value == NOT_A_CELL && is_letter(cell->character))
            finder->now.has_words = true;
    }
    finder->now.has_number |= counts.filled <= 2;
    if (finder->now.short_run_cells == 0)
        finder->now.short_runs_start = cells.at->position;
    if (look_like_cells(counts))
        finder->now.short_run_cells += counts.good;
    pass_over(finder, PREFIX_NUMBER);
    if (has_tagged_cells)
        unused_add_tagged_cells(finder->unused, cells.at->position, counts.good);
}

static void end_run(struct row_finder *finder, bool is_before_word)
{
    if (finder->run.texts == 0)
        return;
    const size_t group_length = run_group_length(&finder->run);
    const bool has_tagged_cells = finder->tagged_cells > 0;
    finder->tagged_cells = 0;
    struct cells cells = run_take(&finder->run);
    if (starts_with_row_number(finder, cells)) {
        pass_over(finder, PREFIX_NUMBER);
        cells = cells_after(cells, 1);
    }

    const struct cell_counts counts = count_cells(cells);
    if (counts.filled == finder->format->size && counts_up(cells, counts.filled)) {
        pass_over(finder, PREFIX_WORDS); /* the header of a table that has a column for each cell */
        return;
    }
    if (is_rule(finder, counts))
        return;
    if (look_like_cells(counts) && add_boards(finder, cells, group_length))
        return;

    piece_add_cells(&finder->now.counts, cells, counts.good);
    if (may_be_row(finder, cells, counts))
        keep_long_run(finder, cells, counts, is_before_word);
    else if (counts.filled > 0)
        pass_short_run(finder, cells, counts, has_tagged_cells);
}

/* ---- Texts ---- */

/* Row, row3 or R3. */
static bool is_row_label(struct span word)
{
    return (*word.at | 0x20) == 'r' && is_word(trim_back(word, DIGITS), "r|row");
}

static void add_word(struct row_finder *finder, struct span word, const struct text *text)
{
    end_run(finder, true);
    finder->now.follows_label = false;
    finder->now.has_number |= has_any(word, DIGITS) || starts_with(word, "第");
    finder->now.names_no_row |= is_word(trim_back(word, DIGITS), "c|col|column|b|box|block|step");
    piece_add_word(&finder->now.counts, word, text->cell.position);
    pass_over(finder, is_row_label(text->span) ? PREFIX_NUMBER : PREFIX_WORDS);
    if (is_ascii_letter((unsigned char)*word.at))
        found_name(finder->found);
    finder->now.has_words = true;
}

/* The empty field of "P,,hard" and the null of "answer": null are no blanks in a row. */
static bool is_null_outside_row(const struct row_finder *finder, struct span span)
{
    if (!is_empty(span) && !is_null(span))
        return false;
    return finder->run.has_groups ||
           (finder->run.texts == 0 && finder->now.opener.kind != TOKEN_OPEN);
}

static void add_text(struct row_finder *finder, struct span span, struct position position)
{
    if (is_null_outside_row(finder, span))
        found_null(finder->found);
    if (finder->run.texts == 0)
        run_start(&finder->run, block_has_dots(finder->block));
    const bool is_prose = finder->found->is_reply || is_in_string(finder->nesting);
    const struct text text = text_of(&finder->run, span, position, is_prose);
    if (!text.is_cell && !text.is_group) {
        add_word(finder, span, &text);
        return;
    }
    if (!run_takes(&finder->run, &text))
        end_run(finder, false);
    if (!run_add(&finder->run, &text))
        end_run(finder, false);
}

/* A data frame has taken a board for a number, dropped its first zeros and added ".0". Outside a
 * field, a text with other zeros is rather a board that writes its blanks in two ways. */
static bool is_number_with_point(const struct row_finder *finder, struct span text)
{
    const struct span digits = {text.at, text.end - strlen(".0")};
    const bool may_be_number = ends_with(text, ".0") && is_all(digits, DIGITS);
    return may_be_number && (finder->found->is_field || !contains(digits, '0'));
}

/* One step for "53..7....6..195" and so on. Returns false if the text is anything else. */
static bool add_plain_board(struct row_finder *finder, const struct token *token)
{
    struct entry board;
    if (!make_plain_board(finder->format, token->text.at, token->position, &board))
        return false;
    if (is_number_with_point(finder, token->text)) {
        entry_refuse(&board, BAD_BOARD, token->position, token->position.line,
                     "this is a number that ends in .0, and has lost cells");
        advise(&board.trouble, "save the board as text");
    }
    end_run(finder, false);
    add_board(finder, &board, finder->format->size);
    return true;
}

void row_finder_add_text(struct row_finder *finder, const struct token *token)
{
    const bool has_length_of_board = span_bytes(token->text) == finder->format->size;
    if (!has_length_of_board || !add_plain_board(finder, token))
        add_text(finder, token->text, token->position);
    finder->tagged_cells += token->is_in_tag;
}

void row_finder_add_empty_field(struct row_finder *finder, struct position position)
{
    add_text(finder, span_of(""), position);
}

/* ---- The end of a piece ---- */

/* A whole row does not go on, and nor does a line of CSV inside <pre>. */
bool piece_goes_on_after(const struct row_finder *finder, uint64_t line)
{
    const struct piece *const piece = &finder->now;
    if (piece->opener.kind != TOKEN_OPEN || piece->has_words || piece->long_run.count > 0)
        return false;
    if (run_length(&finder->run) == finder->format->side && run_first_line(&finder->run) == line)
        return false;
    return piece->opener.character != '<' || piece->counts.separators == 0;
}

/* How the piece stands on its line. */
struct ending {
    struct position position;
    bool ends_line;
    bool is_whole_line;
    bool is_alone; /* it is the whole line, and has no words */
};

/* "53..7...": next in a block, or alone outside a reply. */
static bool is_row_of_wrong_length(struct row_finder *finder, struct cells cells,
                                   struct ending ending)
{
    const bool is_reply = finder->found->is_reply;
    const bool has_other_cells = cells.count != finder->now.counts.cells;
    if (has_other_cells && !is_reply)
        return false;
    if (unused_go_on_at(finder->unused, cells.at->position.line) ||
        cells.count > 2 * (size_t)finder->format->side)
        return false;
    const bool is_next_in_block =
        finder->block->count > 0 && finder->now.long_run_prefix == NO_PREFIX;
    return is_next_in_block || (ending.is_alone && !is_reply);
}

/* Returns false if the long run is no part of a block. */
static bool add_long_run(struct row_finder *finder, struct ending ending)
{
    const struct cells cells = finder->now.long_run;
    const bool is_sound = is_row(cells, finder->format->side);
    if (!is_sound && (finder->now.has_words || !is_row_of_wrong_length(finder, cells, ending)))
        return false;
    block_add_row(finder->block, cells, is_sound ? finder->now.long_run_prefix : NO_PREFIX,
                  ending.is_alone, is_in_list(finder->nesting));
    return true;
}

static void refuse_one_line_board(struct row_finder *finder, struct cells cells, uint64_t last_line)
{
    struct entry board;
    entry_begin(&board, ENTRY_UNREADABLE, cells.at->position, last_line);
    fail(&board.trouble, board.start, "this board has %u cells, not %u", (unsigned)cells.count,
         finder->format->size);
    advise(&board.trouble, "mend it, or see --box");
    found_one_line_board(finder->found, &board);
}

/* A row may be broken up into short runs: "53  7", or "5,nil,3" and so on. */
static bool may_be_row_in_parts(const struct row_finder *finder, struct ending ending)
{
    const struct piece *const piece = &finder->now;
    const size_t side = finder->format->side;
    if (piece->short_run_cells == 0 || piece->has_board)
        return false;
    if (ending.is_alone || piece->counts.separators == side - 1)
        return true;
    return side > 4 && is_row_with_word(&piece->counts, side);
}

static void give_cells_of_note(struct row_finder *finder, struct ending ending)
{
    const struct piece *const piece = &finder->now;
    const size_t length = piece->long_run.count;
    if (ending.is_alone && length > finder->format->side && length % finder->format->size != 0) {
        refuse_one_line_board(finder, piece->long_run, ending.position.line);
    } else if (length > 0) {
        drop_long_run(finder);
    } else if (may_be_row_in_parts(finder, ending)) {
        const struct position start = piece->short_runs_start;
        const size_t width = ending.is_alone ? ending.position.column - start.column : 0;
        unused_add_short_line(finder->unused, start, piece->short_run_cells, width);
    } else if (ending.is_whole_line && finder->prefix == PREFIX_WORDS) {
        unused_add_prose_line(finder->unused);
    }
}

static bool is_damaged_row(const struct row_finder *finder, struct ending ending,
                           struct trouble *fault)
{
    if (finder->now.has_board || finder->found->is_reply)
        return false;
    const struct position *const line_end = ending.is_whole_line ? &ending.position : NULL;
    return !check_for_damage(&finder->now.counts, finder->format->side, line_end, fault);
}

/* The piece has words or cells, but no row. */
static void end_note(struct row_finder *finder, struct ending ending)
{
    const bool is_remark = /* "[5,3,...],  # row 1" */
        finder->now.opener.kind != TOKEN_BREAK && finder->block->last_line == ending.position.line;
    struct trouble fault;
    const bool is_damaged = is_damaged_row(finder, ending, &fault);
    if (is_damaged && !is_remark &&
        block_add_broken_row(finder->block, finder->now.counts.start, &fault)) {
        finder->prefix = NO_PREFIX;
        return;
    }
    if (ending.ends_line && !is_remark)
        block_end_at_note(finder->block);
    if (ending.ends_line || is_damaged)
        unused_note_line(finder->unused, is_damaged ? &fault : NULL);
    give_cells_of_note(finder, ending);
}

static void end_piece(struct row_finder *finder, const struct token *closer)
{
    struct ending ending = {.position = closer->position, .ends_line = closer->kind == TOKEN_BREAK};
    ending.is_whole_line = ending.ends_line && finder->now.opener.kind == TOKEN_BREAK;
    ending.is_alone = ending.is_whole_line && !finder->now.has_words;

    const bool has_long_run = finder->now.long_run.count > 0;
    if (has_long_run && add_long_run(finder, ending))
        finder->prefix = NO_PREFIX;
    else if (has_long_run || finder->prefix != NO_PREFIX)
        end_note(finder, ending);
    else if (ending.is_alone)
        block_add_gap(finder->block, GAP_RULE);

    /* Words before a bracket, a tag or a quote are only the name of what it holds. */
    if (ending.ends_line)
        finder->prefix = NO_PREFIX;
    else if (finder->prefix > PREFIX_NAME)
        finder->prefix = PREFIX_NAME;
    finder->now = (struct piece){.opener = *closer};
}

/* Before a colon: a word or two with a number, in any language, as in "Zeile 3" or "第3行". */
static bool is_after_row_label(const struct piece *piece)
{
    const bool is_short = piece->counts.words <= 2 && piece->counts.cells <= 2;
    const bool numbers_row = piece->has_number && !piece->names_no_row;
    return numbers_row && is_short && !piece->has_board;
}

void row_finder_add_mark(struct row_finder *finder, const struct token *token)
{
    piece_add_mark(&finder->now.counts, token);
    if (token->kind == TOKEN_SEPARATOR)
        return;
    end_run(finder, false);
    if (is_one_of(token->character, ":=") && is_after_row_label(&finder->now))
        finder->prefix = PREFIX_NUMBER;
    finder->now.follows_label =
        finder->prefix == PREFIX_WORDS && is_one_of(token->character, ":=>");
    if (token->kind != TOKEN_STOP)
        end_piece(finder, token);
}
