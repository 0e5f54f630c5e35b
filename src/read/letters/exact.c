/* Reads a list of rows, of lists of cells, or of words. */
#include "exact.h"

#include "copier.h"
#include "row.h"

#include <stdlib.h>

/* ---- The parts of a list ---- */

enum part { OPENER, CLOSER, ITEM, NULL_ITEM, END_OF_TEXT, SOMETHING_ELSE };

struct list_parts {
    struct span text, rest;
    struct span latest; /* with its quotes */
    size_t depth;       /* after the latest */
};

static struct list_parts parts_of(struct span text)
{
    return (struct list_parts){.text = text, .rest = text};
}

static enum part pass_string(struct span *rest)
{
    const char quote = *rest->at++;
    while (!is_empty(*rest)) {
        const char byte = *rest->at++;
        if (byte == quote)
            return ITEM;
        if (byte == '\\' && !is_empty(*rest))
            rest->at++;
    }
    return SOMETHING_ELSE;
}

static enum part pass_unquoted(struct span *rest)
{
    const struct span item = {rest->at, trim_front(*rest, LETTERS DIGITS).at};
    rest->at = item.end;
    if (is_null(item))
        return NULL_ITEM;
    return !is_empty(item) && is_all(item, DIGITS) ? ITEM : SOMETHING_ELSE;
}

static enum part pass_part(struct list_parts *parts)
{
    struct span *const rest = &parts->rest;
    if (is_empty(*rest))
        return END_OF_TEXT;
    if (*rest->at == '[') {
        rest->at++;
        parts->depth++;
        return OPENER;
    }
    if (parts->depth == 0)
        return SOMETHING_ELSE;
    if (*rest->at == ']') {
        rest->at++;
        parts->depth--;
        return CLOSER;
    }
    return *rest->at == '"' || *rest->at == '\'' ? pass_string(rest) : pass_unquoted(rest);
}

/* Commas count as spaces, since NumPy writes none. */
static enum part next_part(struct list_parts *parts)
{
    parts->rest.at += strspn(parts->rest.at, ", \t\r\n");
    parts->latest.at = parts->rest.at;
    const enum part part = pass_part(parts);
    parts->latest.end = parts->rest.at;
    return part;
}

static struct position position_of_latest(const struct list_parts *parts)
{
    struct ruler ruler = {parts->text.at, {1, 1}};
    return ruler_across_lines(&ruler, parts->latest.at);
}

/* Goes through one list of at most this depth, and counts the items of the outermost. Returns false
 * at the first part that is out of place. */
static bool check_list(struct list_parts *parts, size_t most_depth, size_t *count)
{
    *count = 0;
    if (next_part(parts) != OPENER)
        return false;
    while (parts->depth > 0) {
        const enum part part = next_part(parts);
        if (part == END_OF_TEXT || part == SOMETHING_ELSE || parts->depth > most_depth)
            return false;
        if (parts->depth == 1)
            (*count)++;
    }
    return next_part(parts) == END_OF_TEXT;
}

bool is_exact_board(struct span text)
{
    struct list_parts parts = parts_of(text);
    return check_list(&parts, 2, &(size_t){0});
}

bool is_exact_word_list(struct span text)
{
    struct list_parts parts = parts_of(text);
    return check_list(&parts, 1, &(size_t){0});
}

/* The latest item with its escapes undone, in `room` for the whole text. */
static struct span text_of_item(const struct list_parts *parts, char *room)
{
    struct span item = parts->latest;
    if (!is_digit((unsigned char)*item.at))
        item = (struct span){item.at + 1, item.end - 1};
    char *end = room;
    while (!is_empty(item))
        end = copy_unescaped(end, &item);
    *end = '\0';
    return (struct span){room, end};
}

/* ---- A board ---- */

struct board_reader {
    struct list_parts parts;
    struct letter_board *board;
    struct copier copier;
    char *item_room;
    char *row_start;
    size_t row_cells;
    struct trouble *trouble;
};

static bool add_cell(struct board_reader *r, struct span cell)
{
    r->row_cells++;
    return copy_cell(&r->copier, cell) ||
           fail_cell(r->trouble, position_of_latest(&r->parts), cell);
}

static bool end_row(struct board_reader *r)
{
    struct letter_board *const board = r->board;
    if (r->row_cells == 0)
        return fail(r->trouble, position_of_latest(&r->parts), "this row is empty; remove it");
    if (board->row_count > 0 && r->row_cells != board->column_count)
        return fail(r->trouble, position_of_latest(&r->parts),
                    "this row has %zu cell%s, but the first has %zu; mend it", r->row_cells,
                    r->row_cells == 1 ? "" : "s", board->column_count);
    copy_end_of_row(&r->copier);
    board->rows[board->row_count++] = r->row_start;
    board->column_count = r->row_cells;
    r->row_start = r->copier.end;
    r->row_cells = 0;
    return true;
}

/* Each character is a cell. But a space can be none, so it parts them, as commas do in "C,A,T". */
static bool add_row(struct board_reader *r, struct span row)
{
    const bool is_separated = contains(row, ' ') || plain_step_of(row) == 2;
    for (struct fields cells = fields_of(row, is_separated ? SEPARATORS : NULL);
         next_field(&cells);) {
        if (!add_cell(r, cells.text))
            return false;
    }
    return end_row(r);
}

static bool add_part(struct board_reader *r, enum part part)
{
    const bool is_in_outermost = r->parts.depth == 1;
    if (part == NULL_ITEM)
        return fail(r->trouble, position_of_latest(&r->parts), "this %s is null; mend it",
                    is_in_outermost ? "row" : "cell");
    if (part == ITEM) {
        const struct span item = text_of_item(&r->parts, r->item_room);
        return is_in_outermost ? add_row(r, item) : add_cell(r, item);
    }
    return part == CLOSER && is_in_outermost ? end_row(r) : true;
}

bool read_exact_board(struct span text, struct letter_board *board, struct alphabet *alphabet,
                      struct trouble *trouble)
{
    struct list_parts parts = parts_of(text);
    size_t rows = 0;
    if (!check_list(&parts, 2, &rows))
        return fail(trouble, position_of_latest(&parts),
                    "this is no row or cell; write a list of strings, or of lists of them");
    if (rows == 0)
        return fail(trouble, NOWHERE, "no board found; this list is empty");

    /* The first half is for the cells, which never grow, and the second for one item at a time. */
    const size_t half = span_bytes(text) + 1;
    *board =
        (struct letter_board){.text = malloc(2 * half), .rows = malloc(rows * sizeof *board->rows)};
    if (!board->text || !board->rows)
        return fail_memory(trouble);
    struct board_reader r = {.parts = parts_of(text),
                             .board = board,
                             .copier = {.end = board->text},
                             .item_room = board->text + half,
                             .row_start = board->text,
                             .trouble = trouble};
    while (board->row_count < rows) {
        if (!add_part(&r, next_part(&r.parts)))
            return false;
    }
    board->qu_tiles = r.copier.has_qu;
    *alphabet = copied_alphabet(&r.copier);
    return true;
}

/* ---- Words ---- */

static bool keep_words(struct span text, char *room, struct kept_words *words,
                       struct trouble *trouble)
{
    struct list_parts parts = parts_of(text);
    struct ruler ruler = {text.at, {1, 1}};
    next_part(&parts);
    for (enum part part = next_part(&parts); part != CLOSER; part = next_part(&parts)) {
        const struct position position = ruler_across_lines(&ruler, parts.latest.at);
        const struct span word = part == ITEM ? text_of_item(&parts, room) : span_of("");
        if (is_all(word, SPACES INVISIBLES))
            return fail(trouble, position, "this word is %s; remove it",
                        part == ITEM ? "empty" : "null");
        kept_words_add(words, word, position, false);
    }
    return !words->is_out_of_memory || fail_memory(trouble);
}

bool read_exact_words(struct span text, struct kept_words *words, struct trouble *trouble)
{
    struct list_parts parts = parts_of(text);
    size_t count = 0;
    if (!check_list(&parts, 1, &count))
        return fail(trouble, position_of_latest(&parts),
                    "this is no word; write a list of strings");
    if (count == 0)
        return fail(trouble, NOWHERE, "no word found; this list is empty");
    char *const room = malloc(span_bytes(text) + 1);
    const bool is_read = room ? keep_words(text, room, words, trouble) : fail_memory(trouble);
    free(room);
    return is_read;
}
