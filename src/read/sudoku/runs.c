#include "runs.h"

#include "read/kinds.h"
#include "sizes.h"

/* No id is longer than a SHA-512 in hex, and no number longer than a double in full. */
enum { LONGEST_ID = 128, LONGEST_NUMBER = 24 };

void runs_start(struct runs *runs, const struct sudoku_format *format, struct span text,
                struct ruler ruler)
{
    runs->tokens = tokens_of(format, text);
    runs->has_next = tokens_next(&runs->tokens, &runs->next);
    runs->ruler = ruler;
    runs->before[0] = runs->before[1] = (struct run){.groups = 0};
    runs->boards_left = runs->rows_running = 0;
    runs->line_has_row = false;
    runs->remains = (struct remains){0};
}

/* ---- Tokens into runs ---- */

/* A rule between two bands is no part of the run that it interrupts. */
static bool is_rule_among(const struct token *token, size_t group)
{
    return token->length > 1 && token->group != group && is_rule(token->text);
}

/* The last group of "5 3 4 ... 7 9." is 9. */
static bool drop_full_stop(const struct sudoku_format *format, struct token *token, size_t group)
{
    const struct span text = {token->text.at, token->text.end - ends_with(token->text, '.')};
    if (text.end == token->text.end || token->group == group || contains(text, '.'))
        return false;
    if (group == 1 ? field_cell(format, text).value == NOT_A_CELL : token->group != group + 1)
        return false;
    token->text = text;
    token->group = group;
    token->cell = field_cell(format, text);
    return true;
}

static void add_group(struct runs *runs, struct run *run, const struct token *token)
{
    const bool is_empty_field = is_empty(token->text);
    run->wraps |= run->groups++ > 0 ? token->wraps : 0;
    run->cells += token->group;
    run->filled += !is_empty_field;
    run->empty_before += run->filled == 0;
    run->empty_after = is_empty_field ? run->empty_after + 1 : 0;
    if (token->group == 1)
        run->symbols |= UINT32_C(1) << token->cell.value;
    for (struct span text = token->text;
         token->group == runs->tokens.format->side && !is_empty(text);)
        run->symbols |= UINT32_C(1)
                        << character_value(runs->tokens.format, take_written_character(&text));
    run->only_marks = run->only_marks && is_rule(token->text);
    runs->remains.empty_fields += is_empty_field || (token->group == 1 && is_null(token->text));
    runs->remains.cells += is_empty_field ? 0 : token->group;
    runs->remains.has_other |= token->group == 0;
}

static bool continues(const struct sudoku_format *format, const struct run *run,
                      const struct token *token)
{
    if (run->first.group == 0 || run->first.group >= format->size || token->parted)
        return false;
    /* The 2 is no cell in "Attempt 2\n5 3 4 ...", in 2,"5 3 4 ..." or in "... 1 7 9",2. */
    if (run->cells < format->side)
        return !(token->on_new_line && run->after_word) && !(token->wraps & ~run->first.wraps);
    return run->cells % format->size != 0 || !(token->wraps & ~run->wraps);
}

/* A token that is no group of cells comes out as a run of no cells. */
static bool next_run(struct runs *runs, struct run *run)
{
    const struct sudoku_format *const format = runs->tokens.format;
    struct token *const next = &runs->next;
    if (!runs->has_next)
        return false;
    *run = (struct run){.first = *next, .only_marks = true};
    run->after_word = runs->before[0].groups > 0 && !next->on_new_line;
    add_group(runs, run, next);

    const size_t group = run->first.group;
    bool ended = false;
    while ((runs->has_next = tokens_next(&runs->tokens, next)) && !ended &&
           continues(format, run, next)) {
        ended = (run->cells + group) % format->size == 0 && drop_full_stop(format, next, group);
        if (next->group == group)
            add_group(runs, run, next);
        else if (!is_rule_among(next, group))
            break;
    }
    return true;
}

/* ---- What a run is ---- */

/* Empty fields at a run's ends are cells only if it has some inside too. Even then, the last may be
 * no more than the separator that ends a row. */
static void trim_empty_fields(const struct sudoku_format *format, struct run *run)
{
    if (run->filled == 0) {
        run->cells = 0;
    } else if (run->groups == run->filled + run->empty_before + run->empty_after) {
        run->cells -= run->empty_before + run->empty_after;
    } else {
        run->cells -= run->empty_after > 0 && run->cells % format->size == 1;
        run->empty_before = 0;
    }
}

static bool is_whole(const struct sudoku_format *format, const struct run *run)
{
    const size_t group = run->first.group;
    return run->cells > 0 && run->cells % format->size == 0 &&
           (group == format->size || (!run->only_marks && (group == 1 || group == format->side)));
}

/* An id or a hash has many different characters that are no cells. A damaged board has few. */
static bool is_id(const struct sudoku_format *format, const struct token *token)
{
    uint32_t odd[2] = {0, 0};
    for (struct span text = token->text; !is_empty(text);) {
        const uint32_t c = take_written_character(&text);
        if (character_value(format, c) != NOT_A_CELL || c == odd[0] || c == odd[1])
            continue;
        if (odd[1] != 0)
            return token->length <= LONGEST_ID && !find_text(token->text, "..") &&
                   (token->length - token->cells) * 10 >= token->length;
        odd[odd[0] != 0] = c;
    }
    return false;
}

/* Beside a small board, a date, a rating or a serial number is over half a board long. */
static bool is_number(const struct sudoku_format *format, const struct token *token)
{
    const struct span fraction = trim_front(token->text, is_digit);
    const bool is_decimal =
        fraction.at > token->text.at && starts_with(fraction, ".") &&
        is_empty(trim_front((struct span){fraction.at + 1, fraction.end}, is_digit));
    const bool near_size = token->length + 1 >= format->size && token->length <= format->size + 1;
    return is_date(token->text) || (token->length <= LONGEST_NUMBER && !near_size &&
                                    (is_decimal || token->cells < token->length));
}

static bool is_board_of_other_size(const struct sudoku_format *format, const struct token *token)
{
    const unsigned needed = side_needed_by_characters(format, token->text);
    return needed > 0 && size_hint(format, 0, token->length, needed).text[0] != '\0';
}

/* A lone token is a damaged board if it is over half as long as a board and mostly cells, or just
 * as long and has as many cells as a puzzle has clues. So is a board of another size. */
static bool is_damaged_token(const struct sudoku_format *format, const struct token *token)
{
    if (token->length > LONGEST_NUMBER && token->length != format->size &&
        is_board_of_other_size(format, token))
        return true;
    const size_t parts = token->length == format->size ? 5 : 2;
    return token->length * 2 > format->size && token->cells * parts > token->length &&
           token->group != 1 && !is_rule(token->text) && !is_number(format, token) &&
           !is_id(format, token);
}

/* One bad group cuts a board into two runs, each of which may be short. */
static bool is_second_part(const struct runs *runs, const struct run *run)
{
    const struct run *const between = &runs->before[0];
    const struct run *const earlier = &runs->before[1];
    return earlier->groups > 1 && earlier->first.group == run->first.group &&
           between->groups == 1 && !between->first.parted && !run->first.parted &&
           !has_words(between->first.text);
}

/* `cells` counts those of a first part too. */
static bool is_damaged_run(const struct sudoku_format *format, const struct run *run, size_t cells)
{
    const size_t group = run->first.group;
    if (run->only_marks || group == 0 || run->filled * group * 5 < run->cells)
        return false;
    if (group == 1 || group == format->side)
        return cells * 2 > format->size;
    /* Groups of another length are more often numbers, so it takes about a whole board of them. */
    return cells + format->side >= format->size && cells <= format->size + format->side &&
           !is_number(format, &run->first);
}

static void note_remains(struct runs *runs, const struct run *run)
{
    const size_t side = runs->tokens.format->side;
    const size_t leeway = run->groups > 1 && side > 4; /* for a label, or a cell that was lost */
    struct remains *const remains = &runs->remains;
    remains->stumps += run->first.group > side;
    if (run->first.on_new_line) {
        runs->rows_running *= runs->line_has_row;
        runs->line_has_row = false;
    }
    if (run->cells + leeway >= side && run->cells <= side + (run->first.group == 1 || leeway) &&
        !run->only_marks && run->filled * run->first.group > 1 && !is_date(run->first.text)) {
        runs->line_has_row = true;
        if (++runs->rows_running > remains->rows)
            remains->rows = runs->rows_running;
        remains->has_odd_row |= run->symbols != (UINT32_C(2) << side) - 2;
    }
    runs->before[1] = runs->before[0];
    runs->before[0] = *run;
}

/* ---- Runs into boards ---- */

static void explain_token(struct runs *runs, const struct token *token, struct entry *board)
{
    const struct sudoku_format *const format = runs->tokens.format;
    if (token->length != format->size) {
        fail_cell_count(board, format, token->length,
                        side_needed_by_characters(format, token->text));
        return;
    }
    struct span odd = {token->text.at, token->text.at};
    for (struct span rest = token->text; is_empty(odd) && !is_empty(rest);) {
        odd.at = rest.at;
        odd.end =
            character_value(format, take_written_character(&rest)) == NOT_A_CELL ? rest.at : odd.at;
    }
    fail_cell(&board->trouble, format, excerpt_of(odd).text, ruler_to(&runs->ruler, odd.at));
}

/* Fills in `board` if the run is a damaged one. */
static bool refuse_if_damaged(struct runs *runs, const struct run *run, struct entry *board)
{
    const struct sudoku_format *const format = runs->tokens.format;
    const bool in_two_parts = is_second_part(runs, run);
    const size_t cells = run->cells + (in_two_parts ? runs->before[1].cells + run->first.group : 0);
    const bool is_lone = run->groups == 1 && !in_two_parts;
    if (is_lone ? !is_damaged_token(format, &run->first) : !is_damaged_run(format, run, cells))
        return false;

    const struct token *const first = in_two_parts ? &runs->before[1].first : &run->first;
    board->kind = ENTRY_UNREADABLE;
    board->start = ruler_to(&runs->ruler, first->text.at);
    if (is_lone)
        explain_token(runs, first, board);
    else if (in_two_parts)
        fail(&board->trouble, ruler_to(&runs->ruler, runs->before[0].first.text.at),
             "'%s' is not like the cells around it; mend it",
             excerpt_of(runs->before[0].first.text).text);
    else if (cells == format->size)
        fail(&board->trouble, board->start,
             "these cells are in groups of %lu; part each cell, each row, or none",
             (unsigned long)first->group);
    else
        fail_cell_count(board, format, cells, format->own_symbols ? UINT8_MAX : 0);
    return true;
}

/* Reads the group's cells into `board` from `cell` on, and returns their spellings. */
static unsigned read_group(struct runs *runs, const struct token *token, struct entry *board,
                           size_t cell)
{
    const struct position start = ruler_to(&runs->ruler, token->text.at);
    if (runs->group == 1) {
        board->cells[cell] = token->cell.value;
        board->positions[cell] = start;
        return token->cell.spelling;
    }
    const struct sudoku_format *const format = runs->tokens.format;
    const size_t group = runs->group;
    const bool is_ascii = span_bytes(token->text) == group;
    struct span rest = token->text;
    unsigned spellings = 0;
    for (uint32_t i = 0; i < group; i++) {
        board->positions[cell + i] = is_ascii ? (struct position){start.line, start.column + i}
                                              : ruler_to(&runs->ruler, rest.at);
        const struct cell read =
            character_cell(format, is_ascii ? (unsigned char)token->text.at[i] & 0x7FU
                                            : take_written_character(&rest));
        board->cells[cell + i] = read.value;
        spellings |= read.spelling;
    }
    return spellings;
}

static unsigned read_board(struct runs *runs, struct entry *board)
{
    const struct sudoku_format *const format = runs->tokens.format;
    unsigned spellings = 0;
    struct token token;
    for (size_t cell = 0; cell < format->size && tokens_next(&runs->reading, &token);) {
        if (token.group == runs->group || drop_full_stop(format, &token, runs->group)) {
            spellings |= read_group(runs, &token, board, cell);
            cell += runs->group;
        }
    }
    runs->boards_left--;
    board->start = board->positions[0];
    board->kind = check_zeros(format, board, spellings) ? ENTRY_BOARD : ENTRY_UNREADABLE;
    return spellings;
}

/* Goes back to the start of the run, to read it one board at a time. */
static void start_reading(struct runs *runs, const struct run *run)
{
    runs->reading = run->first.source;
    runs->group = run->first.group;
    runs->boards_left = run->cells / runs->tokens.format->size;
    struct token padding;
    for (size_t i = 0; i < run->empty_before; i++)
        tokens_next(&runs->reading, &padding);
}

bool runs_next_board(struct runs *runs, struct entry *board, unsigned *spellings)
{
    const struct sudoku_format *const format = runs->tokens.format;
    *spellings = 0;
    for (struct run run; runs->boards_left == 0;) {
        if (!next_run(runs, &run))
            return false;
        trim_empty_fields(format, &run);
        const bool is_boards = is_whole(format, &run);
        if (!is_boards && !refuse_if_damaged(runs, &run, board)) {
            note_remains(runs, &run);
            continue;
        }
        runs->before[0].groups = runs->before[1].groups = 0;
        if (!is_boards)
            return true;
        start_reading(runs, &run);
    }
    *spellings = read_board(runs, board);
    return true;
}
