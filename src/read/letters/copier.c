/* Checks each cell as it is copied, and notes which characters the board has. */
#include "copier.h"

#include <stdlib.h>

struct copier {
    char *end;
    struct alphabet *alphabet;
    bool has_qu, has_bare_q;
};

static void note_character(struct alphabet *alphabet, uint32_t c)
{
    if (c < 128) {
        alphabet->has[c] = true;
        return;
    }
    alphabet->has_capitals |= is_capital(c);
    alphabet->has_small_letters |= is_small_letter(c);
}

/* Returns false if the text can be no cell of this board. */
static bool copy_cell(struct copier *copier, struct span text)
{
    uint32_t cell = cell_of(text);
    if (cell == CAPITAL_QU || cell == SMALL_QU) {
        copier->has_qu = true;
        cell = (unsigned char)*text.at;
    } else if (cell == 'Q' || cell == 'q') {
        copier->has_bare_q = true;
    }
    if (cell == 0 || cell >= BAD_CELL)
        return false;
    note_character(copier->alphabet, cell);
    copier->end = utf8_put(copier->end, cell);
    return !(copier->has_qu && copier->has_bare_q);
}

static bool fail_cell(struct trouble *trouble, struct position position, struct span text)
{
    if (is_empty(text))
        return fail(trouble, position, "this cell is empty; put a character in it");
    const uint32_t c = utf8_peek(text.at);
    if (c == NOT_UTF8)
        return fail(trouble, position, "this byte is not UTF-8; save the file as UTF-8");
    if (is_word(text, "q|qu") && cell_of(text) != 0)
        return fail(trouble, position, "a bare Q and a Qu are on one board; write all alike");
    if (equals(text, " "))
        return fail(trouble, position, "a space cannot be a cell; write a hole as a dot");
    if (count_in(text, ANYTHING) == 1)
        return fail(trouble, position, "U+%04X cannot be a cell; remove it", (unsigned)c);
    return fail(trouble, position,
                "'%s' is not one character; put one in its place, here and in the words",
                excerpt_of(text).text);
}

/* The fast path, for ASCII letters that are `step` bytes apart, on a board with no Qu so far. */
static void copy_plain_cells(struct copier *copier, const char *first, size_t count, size_t step)
{
    bool *const has = copier->alphabet->has;
    char *const to = copier->end;
    for (size_t i = 0; i < count; i++) {
        const char letter = first[i * step];
        to[i] = letter;
        has[(unsigned char)letter] = true;
    }
    copier->end += count;
    copier->has_bare_q = has['Q'] || has['q'];
}

static bool copy_row(struct copier *copier, struct line line, const struct frame *frame,
                     struct trouble *trouble)
{
    if (line.plain_step > 0 && !copier->has_qu) {
        copy_plain_cells(copier, line.text.at + frame->first_column * line.plain_step,
                         frame->end_column - frame->first_column, line.plain_step);
        return true;
    }
    struct parts cells = cells_of(line);
    for (size_t n = 0; n < frame->end_column; n++) {
        if (line.is_list_of_cells)
            cells.text = span_of(n == 0 ? line.text.at : cells.text.end + 1);
        else
            next_part(&cells);
        if (n < frame->first_column || copy_cell(copier, cells.text))
            continue;
        /* The text of an item is not as the file has it. */
        return fail_cell(trouble,
                         line.kind == LINE_ITEM ? line.position : position_in(line, cells.text.at),
                         cells.text);
    }
    return true;
}

/* The cells stand one after another in the text, with a byte for each row free before them. Moves
 * each row up, and ends it with a NUL. */
static void cut_into_rows(struct letter_board *letters, const char *end)
{
    char *to = letters->text;
    const char *from = to + letters->row_count;
    const bool is_ascii = (size_t)(end - from) == letters->row_count * letters->column_count;
    for (size_t row = 0; row < letters->row_count; row++) {
        const char *after = is_ascii ? from + letters->column_count : from;
        for (size_t n = 0; !is_ascii && n < letters->column_count; n++)
            utf8_next(&after);
        const size_t bytes = (size_t)(after - from);
        letters->rows[row] = memmove(to, from, bytes);
        to[bytes] = '\0';
        to += bytes + 1;
        from = after;
    }
}

bool copy_board(struct page_board *board, const struct frame *frame, struct letter_board *letters,
                struct trouble *trouble)
{
    *letters = (struct letter_board){.text = malloc(board->page->texts.size + board->height),
                                     .rows = malloc(board->height * sizeof *letters->rows),
                                     .row_count = board->height,
                                     .column_count = board->width};
    if (!letters->text || !letters->rows)
        return fail_memory(trouble);
    struct alphabet *const alphabet = &board->alphabet;
    struct copier copier = {letters->text + board->height, .alphabet = alphabet};
    for (size_t i = board->rows.first; i <= board->rows.last; i = next_row(frame, i, DOWN)) {
        if (!copy_row(&copier, line_at(board->page, i), frame, trouble))
            return false;
    }
    cut_into_rows(letters, copier.end);
    alphabet->has_capitals |= memchr(alphabet->has + 'A', true, 26) != NULL;
    alphabet->has_small_letters |= memchr(alphabet->has + 'a', true, 26) != NULL;
    letters->qu_tiles = copier.has_qu;
    letters->has_capitals = alphabet->has_capitals;
    letters->has_small_letters = alphabet->has_small_letters;
    return true;
}
