/* Checks each cell as it is copied, and notes which characters the board has. */
#include "copier.h"

#include "parts.h"

#include <stdlib.h>

bool copier_start(struct copier *copier, struct letter_board *letters, size_t height, size_t width,
                  size_t bytes)
{
    *letters = (struct letter_board){.text = malloc(bytes + height),
                                     .rows = malloc(height * sizeof *letters->rows),
                                     .row_count = height,
                                     .column_count = width};
    if (!letters->text || !letters->rows)
        return false;
    *copier = (struct copier){.end = letters->text + height};
    return true;
}

static void note_character(struct alphabet *alphabet, uint32_t c)
{
    if (c < 128) {
        alphabet->has[c] = true;
        return;
    }
    alphabet->has_capitals |= is_capital(c);
    alphabet->has_small_letters |= is_small_letter(c);
}

bool copy_cell(struct copier *copier, struct span text)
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
    note_character(&copier->alphabet, cell);
    copier->end = utf8_put(copier->end, cell);
    return !(copier->has_qu && copier->has_bare_q);
}

bool fail_cell(struct trouble *trouble, struct position position, struct span text)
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

void copy_plain_cells(struct copier *copier, const char *first, size_t count, size_t step)
{
    bool *const has = copier->alphabet.has;
    char *const to = copier->end;
    for (size_t i = 0; i < count; i++) {
        const char letter = first[i * step];
        to[i] = letter;
        has[(unsigned char)letter] = true;
    }
    copier->end += count;
    copier->has_bare_q = has['Q'] || has['q'];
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

struct alphabet copier_finish(const struct copier *copier, struct letter_board *letters)
{
    cut_into_rows(letters, copier->end);
    letters->qu_tiles = copier->has_qu;
    struct alphabet alphabet = copier->alphabet;
    alphabet.has_capitals |= memchr(alphabet.has + 'A', true, 26) != NULL;
    alphabet.has_small_letters |= memchr(alphabet.has + 'a', true, 26) != NULL;
    letters->has_capitals = alphabet.has_capitals;
    letters->has_small_letters = alphabet.has_small_letters;
    return alphabet;
}
