#include "pieces.h"

/* Steps over a word, or over cells that stand for one. */
static void pass_over(struct piece *piece, enum lead lead)
{
    piece->lead = lead > piece->lead ? lead : piece->lead;
    piece->has_words |= lead == LEAD_WORDS;
    records_count(piece->records, COUNT_WORD);
}

/* It is not the piece's row after all. */
static void drop_long_run(struct piece *piece)
{
    const struct cells cells = filled_cells(piece->long_run, false);
    piece->long_run.count = 0;
    if (cells.count > 0) {
        strays_add_run(piece->block->strays, cells);
        pass_over(piece, LEAD_WORDS);
    }
}

/* ---- The end of a run ---- */

/* No row can stand beside a board that is in one run. */
static void add_board(struct piece *piece, const struct entry *board, size_t group_length)
{
    block_end_beside_board(piece->block, board->start.line);
    drop_long_run(piece);
    piece->has_words = piece->has_board = true;
    piece->lead = LEAD_WORDS;
    records_add_board(piece->records, board,
                      group_length == piece->format->size || piece->opener.kind != TOKEN_OPEN);
}

/* "5|-|0|3|-|1|" and so on is not three boards: it has three fields a cell, and one is a flag. */
static bool has_flag_field(struct cells cells, size_t fields)
{
    unsigned not_flags = 0; /* a bit for each field */
    for (size_t i = 0; i < cells.count && fields <= 4; i++)
        not_flags |= (unsigned)(cells.at[i].value > 1) << i % fields;
    return not_flags != 0 && not_flags != (1U << fields) - 1;
}

/* Returns false if the cells are not whole boards. Empty fields are blanks, and padding after the
 * last board; failing that, they are spacers. */
static bool add_boards(struct piece *piece, struct cells cells, size_t filled, size_t group_length)
{
    const size_t size = piece->format->size;
    const size_t whole = cells.count - cells.count % size;
    if (whole == 0 ||
        (group_length != 1 && group_length != piece->format->side && group_length != size))
        return false;
    if (count_cells(cells_after(cells, whole)).filled == 0)
        cells.count = whole;
    else if (filled % size == 0)
        cells = filled_cells(cells, false);
    else
        return false;
    const bool has_flags = group_length == 1 && has_flag_field(cells, cells.count / size);
    for (; cells.count > 0; cells = cells_after(cells, has_flags ? cells.count : size)) {
        struct entry board;
        make_board(piece->format, cells.at, &board);
        if (has_flags)
            entry_refuse(&board, board.start, board.last_line,
                         "each cell has several fields; keep one");
        add_board(piece, &board, group_length);
    }
    return true;
}

/* "---+---" or ".---.---." is a rule. A row's worth of one mark is left to rule 9, and a board's
 * worth is an empty board if the one-line board above writes its blanks so. */
static bool is_rule(const struct piece *piece, struct cell_counts counts)
{
    if (!(counts.marks & RULE_MARKS) || (counts.marks & (ZERO | OTHER_MARK)))
        return false;
    const bool is_empty_board =
        counts.filled == piece->format->size &&
        (counts.marks & recent_board(piece->records->output, 0)->line_marks);
    const bool is_one_mark = (counts.marks & (counts.marks - 1)) == 0;
    return !is_one_mark || (counts.filled != piece->format->side && !is_empty_board);
}

/* "1. 5 3 4": the first is one cell too many, or the row above has such a number too. In
 * "1. 5. 3." every number is a cell. */
static bool starts_with_row_number(const struct piece *piece, struct cells cells)
{
    bool does = cells.count > 1 && cells.at->has_full_stop;
    for (size_t i = 1; i < cells.count && does; i++)
        does = !cells.at[i].has_full_stop;
    return does &&
           (cells.count % piece->format->side == 1 || piece->block->last_lead == LEAD_NUMBER);
}

static bool is_escaped_mark(const struct cell *cell)
{
    return cell->is_escaped && cell->value == NOT_A_CELL;
}

/* JSON writes the tick of "5 3 4 6 7 8 9 1 2 \u2713" as an escape. It is no cell if the row or
 * the board is whole without it. */
static struct cells without_escaped_marks(const struct sudoku_format *format, struct cells cells)
{
    size_t kept = 0;
    for (size_t i = 0; i < cells.count; i++)
        kept += !is_escaped_mark(&cells.at[i]);
    if (kept == cells.count || (kept != format->side && kept != format->size))
        return cells;
    for (size_t i = 0, to = 0; i < cells.count; i++) {
        if (!is_escaped_mark(&cells.at[i]))
            cells.at[to++] = cells.at[i];
    }
    return (struct cells){cells.at, kept};
}

static void end_run(struct piece *piece, bool is_before_word)
{
    if (piece->run.texts == 0)
        return;
    const size_t side = piece->format->side;
    const size_t group_length = run_group_length(&piece->run);
    struct cells cells = without_escaped_marks(piece->format, run_take(&piece->run));
    const size_t tagged_cells = piece->tagged_cells;
    piece->tagged_cells = 0;
    if (starts_with_row_number(piece, cells)) {
        pass_over(piece, LEAD_NUMBER);
        cells = cells_after(cells, 1);
    }
    const struct cell_counts counts = count_cells(cells);
    const bool look_like_cells = counts.good * 5 > counts.filled; /* "5 o o 3", not "a b c d" */
    if (counts.filled == side * side && counts_up(cells, counts.filled)) {
        pass_over(piece, LEAD_WORDS); /* the header of a table that has a column for each cell */
        return;
    }
    if (is_rule(piece, counts) ||
        (look_like_cells && add_boards(piece, cells, counts.filled, group_length)))
        return;

    if (piece->survey.cells + piece->survey.words == 0)
        piece->survey.start = cells.at->position;
    piece->survey.cells += cells.count;
    piece->survey.good_cells += counts.good;

    /* The empty fields of "Title,,,,,,,,," are no row. */
    const bool is_over_half_row = look_like_cells && cells.count > 3 && cells.count > side / 2;
    if (is_over_half_row ||
        (is_row(cells, side) && (counts.filled > 0 || piece->lead <= LEAD_NUMBER))) {
        drop_long_run(piece);
        cells.at = memcpy(piece->long_run_room, cells.at, cells.count * sizeof *cells.at);
        piece->long_run = cells;
        piece->long_run_lead = is_before_word ? LEAD_WORDS : piece->lead;
        piece->has_words |= counts.good * 2 < counts.filled; /* "a b c d 1" */
    } else if (counts.filled > 0) {
        for (const struct cell *cell = cells.at; cell < cells.at + cells.count; cell++)
            piece->has_words |= cell->value == NOT_A_CELL && is_ascii_letter(cell->character);
        piece->loose_start = piece->loose_cells > 0 ? piece->loose_start : cells.at->position;
        piece->loose_cells += look_like_cells ? counts.good : 0;
        pass_over(piece, LEAD_NUMBER);
        if (tagged_cells > 0)
            strays_add_tagged_cells(piece->block->strays, cells.at->position, counts.good);
    }
}

static void survey_word(struct survey *survey, struct span word, struct position position)
{
    if (survey->cells + survey->words == 0)
        survey->start = position;
    if (survey->words++ == 0) {
        survey->word_start = position;
        survey->word = excerpt_of(word);
    } else if (!survey->words_differ) {
        survey->words_differ = !equals(word, survey->word.text);
    }
}

void piece_add_text(struct piece *piece, struct span span, struct position position)
{
    struct entry board;
    if (span_bytes(span) == piece->format->size &&
        make_plain_board(piece->format, span.at, position, &board)) {
        end_run(piece, false);
        add_board(piece, &board, board.size);
        return;
    }
    /* The empty field of "P,,hard" and the null of "answer": null are no blanks in a row. */
    const bool starts_run = piece->run.texts == 0 && piece->opener.kind != TOKEN_OPEN;
    if ((is_empty(span) || is_null(span)) && (starts_run || piece->run.has_groups))
        records_count(piece->records, COUNT_NULL);

    const bool is_prose = is_in_string(piece->records) || piece->records->output->job.last;
    if (piece->run.texts == 0)
        piece->run.has_dots = block_has_dots(piece->block);
    const struct text text = text_of(&piece->run, span, position, is_prose);
    if (!text.is_cell && !text.is_group) {
        const struct span name = trim_back(text.span, DIGITS); /* Row, row3 or R3 */
        end_run(piece, true);
        survey_word(&piece->survey, span, position);
        pass_over(piece, is_word(name, "r|row") ? LEAD_NUMBER : LEAD_WORDS);
        if (is_ascii_letter((unsigned char)*span.at))
            records_count(piece->records, COUNT_NAME);
        piece->has_words = true;
        return;
    }
    if (!run_takes(&piece->run, &text))
        end_run(piece, false);
    if (!run_add(&piece->run, &text))
        end_run(piece, false);
}

/* ---- The end of a piece. One that has a line to itself, and no words, is *alone*. ---- */

/* A whole row does not go on, and nor does a line of CSV inside <pre>. */
bool piece_goes_on_after(const struct piece *piece, uint64_t line)
{
    if (piece->opener.kind != TOKEN_OPEN || piece->has_words || piece->long_run.count > 0)
        return false;
    const bool is_whole_row =
        run_length(&piece->run) == piece->format->side && piece->run.by_text->position.line == line;
    return !is_whole_row && !(piece->opener.character == '<' && piece->separators > 0);
}

/* "5,nil,3" and so on has a word in the place of a cell, perhaps several times. */
static bool is_row_with_word(const struct piece *piece)
{
    const struct survey *const survey = &piece->survey;
    if (survey->words == 0 || survey->words_differ || survey->has_stop)
        return false;
    return survey->cells + survey->words == piece->format->side &&
           (survey->good_cells > 0 || piece->separators > 0);
}

/* Is the piece a row that has been damaged? "53|.7.|..." has lost a cell, "53  7" may have spaces
 * for blanks, and "5 3 oops 4 6 7 8" has a word. If so, says what is wrong with it. */
static bool is_broken_row(const struct piece *piece, const struct token *closer,
                          struct trouble *fault)
{
    const struct survey *const survey = &piece->survey;
    const size_t side = piece->format->side;
    const bool is_line = piece->opener.kind == TOKEN_BREAK && closer->kind == TOKEN_BREAK;
    if (piece->has_board || piece->records->output->job.last || survey->cells > 2 * side)
        return false;
    const bool is_mostly_cells = survey->good_cells > side / 2 && 2 * survey->words < survey->cells;
    if (is_row_with_word(piece) || (is_line && is_mostly_cells && survey->words > 0))
        return !fail(fault, survey->word_start, "'%s' is not a cell; write a symbol or a dot",
                     survey->word.text);
    const bool is_lone_number = survey->cells == 1 && closer->position.column <= 2;
    if (!is_line || survey->words > 0 || survey->good_cells == 0 || is_lone_number)
        return false;
    if (survey->cells == side)
        return !fail(fault, survey->start, "the cells of this row are unevenly grouped; mend it");
    return !fail_row_length(fault, survey->start, survey->cells, side);
}

/* Returns false if the long run is no part of a block. */
static bool add_rows(struct piece *piece, bool is_alone)
{
    struct block *const block = piece->block;
    struct cells cells = piece->long_run;
    const size_t side = piece->format->side;
    if (is_row(cells, side)) {
        block_add_row(block, cells, piece->long_run_lead, is_alone);
        return true;
    }
    /* The rest of a board in one run, after the </tr> or ] of a row on the same line. */
    const bool is_rest = piece->opener.kind == TOKEN_CLOSE &&
                         block->last_line == cells.at->position.line &&
                         cells.count + block->count * side == side * side;
    /* A damaged row such as "53..7...": next in a block, or alone outside free text. */
    const bool is_in_place = (block->count > 0 && piece->long_run_lead == NO_LEAD) ||
                             (is_alone && !piece->records->output->job.last);
    const bool is_whole_piece =
        cells.count == piece->survey.cells || piece->records->output->job.last;
    if (!is_rest && (!is_whole_piece || strays_go_on_at(block->strays, cells.at->position.line)))
        return false;
    if (piece->has_words || !(is_rest || (is_in_place && cells.count <= 2 * side)))
        return false;
    for (const size_t step = is_rest ? side : cells.count; cells.count > 0;
         cells = cells_after(cells, step))
        block_add_row(block, (struct cells){cells.at, step}, NO_LEAD, is_alone);
    return true;
}

/* The piece has words or cells, but no row. */
static void end_note(struct piece *piece, const struct token *closer, bool is_alone)
{
    struct block *const block = piece->block;
    const struct cells cells = piece->long_run;
    const bool is_remark = /* "[5,3,...],  # row 1" */
        piece->opener.kind != TOKEN_BREAK && block->last_line == closer->position.line;
    struct trouble fault;
    const bool is_broken = is_broken_row(piece, closer, &fault);
    if (is_broken && !is_remark && block_add_broken_row(block, piece->survey.start, &fault)) {
        piece->lead = NO_LEAD;
        return;
    }
    if (closer->kind == TOKEN_BREAK && !is_remark)
        block_end_at_note(block);
    if (closer->kind == TOKEN_BREAK || is_broken)
        strays_note_line(block->strays, is_broken ? &fault : NULL);

    /* A row may be broken up: "53  7", or "5,nil,3" and so on. */
    const bool has_fields_of_row = piece->separators == piece->format->side - 1 ||
                                   (is_row_with_word(piece) && piece->format->side > 4);
    if (is_alone && cells.count > piece->format->side && cells.count % piece->format->size != 0) {
        struct entry board;
        entry_begin(&board, ENTRY_UNREADABLE, cells.at->position, closer->position.line);
        fail(&board.trouble, board.start, "this board has %u cells, not %u; mend it, or see --box",
             (unsigned)cells.count, piece->format->size);
        records_add_board(piece->records, &board, true);
    } else if (cells.count > 0) {
        drop_long_run(piece);
    } else if (piece->loose_cells > 0 && !piece->has_board && (is_alone || has_fields_of_row)) {
        const size_t width = is_alone ? closer->position.column - piece->loose_start.column : 0;
        strays_add_loose_line(block->strays, piece->loose_start, piece->loose_cells, width);
    } else if (piece->opener.kind == closer->kind && closer->kind == TOKEN_BREAK &&
               piece->lead == LEAD_WORDS) {
        strays_add_prose_line(block->strays);
    }
}

void piece_add_mark(struct piece *piece, const struct token *token)
{
    piece->separators += token->kind == TOKEN_SEPARATOR;
    piece->survey.has_stop |= token->kind == TOKEN_STOP;
    if (token->kind != TOKEN_SEPARATOR)
        end_run(piece, false);
    if (token->kind == TOKEN_SEPARATOR || token->kind == TOKEN_STOP)
        return;
    const bool is_alone =
        piece->opener.kind == TOKEN_BREAK && token->kind == TOKEN_BREAK && !piece->has_words;
    if (piece->long_run.count > 0 && add_rows(piece, is_alone))
        piece->lead = NO_LEAD;
    else if (piece->long_run.count > 0 || piece->lead != NO_LEAD)
        end_note(piece, token, is_alone);
    else if (is_alone)
        block_add_gap(piece->block, GAP_RULE);

    const enum lead strongest = token->kind == TOKEN_BREAK ? NO_LEAD : LEAD_NAME;
    piece->lead = piece->lead < strongest ? piece->lead : strongest;
    piece->opener = *token;
    piece->survey = (struct survey){0};
    piece->has_words = piece->has_board = false;
    piece->separators = piece->long_run.count = piece->loose_cells = 0;
}
