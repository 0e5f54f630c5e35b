/* Acts at the end of each run and of each passage: gives boards, rows to the block, and strays. */
#include "passages.h"

#include "flat.h"

/* Steps over a word, or over cells that stand for one. */
static void pass_over(struct passages *p, enum prefix prefix)
{
    if (prefix > p->prefix)
        p->prefix = prefix;
    if (prefix == PREFIX_WORDS)
        p->now.has_words = true;
    found_word(p->findings);
}

void passages_forget_prefix(struct passages *p)
{
    p->prefix = NO_PREFIX;
}

/* It is not the passage's row after all. */
static void drop_long_run(struct passages *p)
{
    const struct cells cells = keep_filled_cells(p->now.long_run);
    p->now.long_run.count = 0;
    if (cells.count > 0) {
        strays_add_run(p->strays, cells);
        pass_over(p, PREFIX_WORDS);
    }
}

/* ---- Boards that are all in one run ---- */

/* No row can stand beside such a board. */
static void add_board(struct passages *p, const struct entry *board, size_t group_length)
{
    block_end_beside_board(p->block, board->start.line);
    drop_long_run(p);
    p->now.has_words = true;
    p->now.has_board = true;
    p->prefix = PREFIX_WORDS;
    const bool is_list_of_cells =
        p->now.opener.kind == TOKEN_OPEN && group_length < p->format->size;
    if (is_list_of_cells)
        found_board(p->findings, board);
    else
        found_one_line_board(p->findings, board);
}

/* Returns false if the cells are not whole boards. */
static bool add_boards(struct passages *p, struct cells cells, size_t group_length)
{
    struct flat_boards boards;
    if (!find_flat_boards(&boards, p->format, cells, group_length))
        return false;
    for (struct entry board; next_flat_board(&boards, &board);)
        add_board(p, &board, group_length);
    return true;
}

/* ---- The end of a run ---- */

/* "1. 5 3 4": the first is one cell too many, or the row above has such a number too. In
 * "1. 5. 3." every number is a cell. */
static bool starts_with_row_number(const struct passages *p, struct cells cells)
{
    if (cells.count < 2 || !cells.at->has_full_stop)
        return false;
    for (size_t i = 1; i < cells.count; i++) {
        if (cells.at[i].has_full_stop)
            return false;
    }
    return cells.count % p->format->side == 1 || p->block->last_prefix == PREFIX_NUMBER;
}

/* "---+---" or ".---.---." is a rule. A row's worth of one mark is left for rows.c to judge, and a
 * board's worth is an empty board if the one-line board above writes its blanks so. */
static bool is_rule(const struct passages *p, struct cell_counts counts)
{
    if (!(counts.marks & RULE_MARKS) || (counts.marks & (ZERO | OTHER_MARK)))
        return false;
    if (!is_at_most_one_mark(counts.marks))
        return true;
    if (counts.filled == p->format->size)
        return !(counts.marks & p->findings->recent.line_marks);
    return counts.filled != p->format->side;
}

/* Over a fifth of them are good: so "5 o o 3" is cells with slips, and "a b c d" is not. */
static bool look_like_cells(struct cell_counts counts)
{
    return 5 * counts.good > counts.filled;
}

static bool may_be_row(const struct passages *p, struct cells cells, struct cell_counts counts)
{
    const size_t side = p->format->side;
    if (look_like_cells(counts) && cells.count > 3 && cells.count > side / 2)
        return true;
    const bool pads_title = counts.filled == 0 && p->prefix > PREFIX_NUMBER; /* Title,,,,,,,,, */
    return is_row(cells, side) && !pads_title;
}

static void keep_long_run(struct passages *p, struct cells cells, struct cell_counts counts,
                          bool is_before_word)
{
    drop_long_run(p);
    memcpy(p->room->long_run, cells.at, cells.count * sizeof *cells.at);
    p->now.long_run = (struct cells){p->room->long_run, cells.count};
    p->now.long_run_prefix = is_before_word ? PREFIX_WORDS : p->prefix;
    if (p->now.follows_label && !is_before_word)
        p->now.long_run_prefix = PREFIX_LABEL;
    if (2 * counts.good < counts.filled) /* "a b c d 1" */
        p->now.has_words = true;
}

static void pass_short_run(struct passages *p, struct cells cells, struct cell_counts counts,
                           bool has_tagged_cells)
{
    for (const struct cell *cell = cells.at; cell < cells.at + cells.count; cell++) {
        if (cell->value == NOT_A_CELL && is_letter(cell->character))
            p->now.has_words = true;
    }
    p->now.has_number |= counts.filled <= 2;
    if (p->now.short_run_cells == 0)
        p->now.short_runs_start = cells.at->position;
    if (look_like_cells(counts))
        p->now.short_run_cells += counts.good;
    pass_over(p, PREFIX_NUMBER);
    if (has_tagged_cells)
        strays_add_tagged_cells(p->strays, cells.at->position, counts.good);
}

static void end_run(struct passages *p, bool is_before_word)
{
    if (p->run.texts == 0)
        return;
    const size_t group_length = run_group_length(&p->run);
    const bool has_tagged_cells = p->tagged_cells > 0;
    p->tagged_cells = 0;
    struct cells cells = run_take(&p->run);
    if (starts_with_row_number(p, cells)) {
        pass_over(p, PREFIX_NUMBER);
        cells = cells_after(cells, 1);
    }

    const struct cell_counts counts = count_cells(cells);
    if (counts.filled == p->format->size && counts_up(cells, counts.filled)) {
        pass_over(p, PREFIX_WORDS); /* the header of a table that has a column for each cell */
        return;
    }
    if (is_rule(p, counts))
        return;
    if (look_like_cells(counts) && add_boards(p, cells, group_length))
        return;

    survey_add_cells(&p->now.survey, cells, counts.good);
    if (may_be_row(p, cells, counts))
        keep_long_run(p, cells, counts, is_before_word);
    else if (counts.filled > 0)
        pass_short_run(p, cells, counts, has_tagged_cells);
}

/* ---- Texts ---- */

/* Row, row3 or R3. */
static bool is_row_label(struct span word)
{
    return (*word.at | 0x20) == 'r' && is_word(trim_back(word, DIGITS), "r|row");
}

static void add_word(struct passages *p, struct span word, const struct text *text)
{
    end_run(p, true);
    p->now.follows_label = false;
    p->now.has_number |= has_any(word, DIGITS) || starts_with(word, "第");
    p->now.names_no_row |= is_word(trim_back(word, DIGITS), "c|col|column|b|box|block|step");
    survey_add_word(&p->now.survey, word, text->cell.position);
    pass_over(p, is_row_label(text->span) ? PREFIX_NUMBER : PREFIX_WORDS);
    if (is_ascii_letter((unsigned char)*word.at))
        found_name(p->findings);
    p->now.has_words = true;
}

/* The empty field of "P,,hard" and the null of "answer": null are no blanks in a row. */
static bool is_null_outside_row(const struct passages *p, struct span span)
{
    if (!is_empty(span) && !is_null(span))
        return false;
    return p->run.has_groups || (p->run.texts == 0 && p->now.opener.kind != TOKEN_OPEN);
}

static void add_text(struct passages *p, struct span span, struct position position)
{
    if (is_null_outside_row(p, span))
        found_null(p->findings);
    if (p->run.texts == 0)
        run_start(&p->run, block_has_dots(p->block));
    const bool is_prose = p->findings->is_reply || is_in_string(p->nesting);
    const struct text text = text_of(&p->run, span, position, is_prose);
    if (!text.is_cell && !text.is_group) {
        add_word(p, span, &text);
        return;
    }
    if (!run_takes(&p->run, &text))
        end_run(p, false);
    if (!run_add(&p->run, &text))
        end_run(p, false);
}

/* A data frame has taken a board for a number, dropped its first zeros and added ".0". Outside a
 * field, a text with other zeros is rather a board that writes its blanks in two ways. */
static bool is_number_with_point(const struct passages *p, struct span text)
{
    const struct span digits = {text.at, text.end - strlen(".0")};
    const bool may_be_number = ends_with(text, ".0") && is_all(digits, DIGITS);
    return may_be_number && (p->findings->is_field || !contains(digits, '0'));
}

/* One step for "53..7....6..195" and so on. Returns false if the text is anything else. */
static bool add_plain_board(struct passages *p, const struct token *token)
{
    struct entry board;
    if (!make_plain_board(p->format, token->text.at, token->position, &board))
        return false;
    if (is_number_with_point(p, token->text)) {
        entry_refuse(&board, token->position, token->position.line,
                     "this is a number that ends in .0, and has lost cells");
        advise(&board.trouble, "save the board as text");
    }
    end_run(p, false);
    add_board(p, &board, p->format->size);
    return true;
}

void passages_add_text(struct passages *p, const struct token *token)
{
    const bool has_length_of_board = span_bytes(token->text) == p->format->size;
    if (!has_length_of_board || !add_plain_board(p, token))
        add_text(p, token->text, token->position);
    p->tagged_cells += token->is_in_tag;
}

void passages_add_empty_field(struct passages *p, struct position position)
{
    add_text(p, span_of(""), position);
}

/* ---- The end of a passage ---- */

/* A whole row does not go on, and nor does a line of CSV inside <pre>. */
bool passage_goes_on_after(const struct passages *p, uint64_t line)
{
    const struct passage *const passage = &p->now;
    if (passage->opener.kind != TOKEN_OPEN || passage->has_words || passage->long_run.count > 0)
        return false;
    if (run_length(&p->run) == p->format->side && run_first_line(&p->run) == line)
        return false;
    return passage->opener.character != '<' || passage->survey.separators == 0;
}

/* How the passage stands on its line. */
struct ending {
    struct position position;
    bool ends_line;
    bool is_whole_line;
    bool is_alone; /* it is the whole line, and has no words */
};

static void add_row(struct passages *p, struct cells cells, enum prefix prefix,
                    struct ending ending)
{
    block_add_row(p->block, cells,
                  (struct row_setting){.prefix = prefix,
                                       .has_own_line = ending.is_alone,
                                       .is_in_list = is_in_list(p->nesting)});
}

/* "53..7...": next in a block, or alone outside a reply. */
static bool is_row_of_wrong_length(struct passages *p, struct cells cells, struct ending ending)
{
    const bool is_reply = p->findings->is_reply;
    const bool has_other_cells = cells.count != p->now.survey.cells;
    if (has_other_cells && !is_reply)
        return false;
    if (strays_go_on_at(p->strays, cells.at->position.line) ||
        cells.count > 2 * (size_t)p->format->side)
        return false;
    const bool is_next_in_block = p->block->count > 0 && p->now.long_run_prefix == NO_PREFIX;
    return is_next_in_block || (ending.is_alone && !is_reply);
}

/* Returns false if the long run is no part of a block. */
static bool add_long_run(struct passages *p, struct ending ending)
{
    const struct cells cells = p->now.long_run;
    if (is_row(cells, p->format->side)) {
        add_row(p, cells, p->now.long_run_prefix, ending);
        return true;
    }
    if (p->now.has_words || !is_row_of_wrong_length(p, cells, ending))
        return false;
    add_row(p, cells, NO_PREFIX, ending);
    return true;
}

static void refuse_one_line_board(struct passages *p, struct cells cells, uint64_t last_line)
{
    struct entry board;
    entry_begin(&board, ENTRY_UNREADABLE, cells.at->position, last_line);
    fail(&board.trouble, board.start, "this board has %u cells, not %u", (unsigned)cells.count,
         p->format->size);
    advise(&board.trouble, "mend it, or see --box");
    found_one_line_board(p->findings, &board);
}

/* A row may be broken up into short runs: "53  7", or "5,nil,3" and so on. */
static bool may_be_row_in_parts(const struct passages *p, struct ending ending)
{
    const struct passage *const passage = &p->now;
    const size_t side = p->format->side;
    if (passage->short_run_cells == 0 || passage->has_board)
        return false;
    if (ending.is_alone || passage->survey.separators == side - 1)
        return true;
    return side > 4 && is_row_with_word(&passage->survey, side);
}

static void give_cells_of_note(struct passages *p, struct ending ending)
{
    const struct passage *const passage = &p->now;
    const size_t length = passage->long_run.count;
    if (ending.is_alone && length > p->format->side && length % p->format->size != 0) {
        refuse_one_line_board(p, passage->long_run, ending.position.line);
    } else if (length > 0) {
        drop_long_run(p);
    } else if (may_be_row_in_parts(p, ending)) {
        const struct position start = passage->short_runs_start;
        const size_t width = ending.is_alone ? ending.position.column - start.column : 0;
        strays_add_short_line(p->strays, start, passage->short_run_cells, width);
    } else if (ending.is_whole_line && p->prefix == PREFIX_WORDS) {
        strays_add_prose_line(p->strays);
    }
}

static bool is_damaged_row(const struct passages *p, struct ending ending, struct trouble *fault)
{
    if (p->now.has_board || p->findings->is_reply)
        return false;
    const struct position *const line_end = ending.is_whole_line ? &ending.position : NULL;
    return !check_for_damage(&p->now.survey, p->format->side, line_end, fault);
}

/* The passage has words or cells, but no row. */
static void end_note(struct passages *p, struct ending ending)
{
    const bool is_remark = /* "[5,3,...],  # row 1" */
        p->now.opener.kind != TOKEN_BREAK && p->block->last_line == ending.position.line;
    struct trouble fault;
    const bool is_damaged = is_damaged_row(p, ending, &fault);
    if (is_damaged && !is_remark && block_add_broken_row(p->block, p->now.survey.start, &fault)) {
        p->prefix = NO_PREFIX;
        return;
    }
    if (ending.ends_line && !is_remark)
        block_end_at_note(p->block);
    if (ending.ends_line || is_damaged)
        strays_note_line(p->strays, is_damaged ? &fault : NULL);
    give_cells_of_note(p, ending);
}

static void end_passage(struct passages *p, const struct token *closer)
{
    struct ending ending = {.position = closer->position, .ends_line = closer->kind == TOKEN_BREAK};
    ending.is_whole_line = ending.ends_line && p->now.opener.kind == TOKEN_BREAK;
    ending.is_alone = ending.is_whole_line && !p->now.has_words;

    const bool has_long_run = p->now.long_run.count > 0;
    if (has_long_run && add_long_run(p, ending))
        p->prefix = NO_PREFIX;
    else if (has_long_run || p->prefix != NO_PREFIX)
        end_note(p, ending);
    else if (ending.is_alone)
        block_add_gap(p->block, GAP_RULE);

    /* Words before a bracket, a tag or a quote are only the name of what it holds. */
    if (ending.ends_line)
        p->prefix = NO_PREFIX;
    else if (p->prefix > PREFIX_NAME)
        p->prefix = PREFIX_NAME;
    p->now = (struct passage){.opener = *closer};
}

/* Before a colon: a word or two with a number, in any language, as in "Zeile 3" or "第3行". */
static bool is_after_row_label(const struct passage *passage)
{
    const bool is_short = passage->survey.words <= 2 && passage->survey.cells <= 2;
    return passage->has_number && is_short && !passage->names_no_row && !passage->has_board;
}

void passages_add_mark(struct passages *p, const struct token *token)
{
    survey_add_mark(&p->now.survey, token);
    if (token->kind == TOKEN_SEPARATOR)
        return;
    end_run(p, false);
    if (is_one_of(token->character, ":=") && is_after_row_label(&p->now))
        p->prefix = PREFIX_NUMBER;
    p->now.follows_label = p->prefix == PREFIX_WORDS && is_one_of(token->character, ":=>");
    if (token->kind != TOKEN_STOP)
        end_passage(p, token);
}
