#include "lists.h"

#include "classify.h"
#include "gridcheck.h"
#include "read/escapes.h"
#include "read/grow.h"
#include "read/kinds.h"

#include <stdlib.h>

void letter_lists_free(struct letter_lists *lists)
{
    free(lists->current.grid.text);
    free(lists->best.grid.text);
    free(lists->string);
    kept_words_free(&lists->named);
    kept_words_free(&lists->unnamed);
}

/* ---- Candidates ---- */

static enum claim claim_of(const struct letter_lists *lists)
{
    const struct candidate *const list = &lists->current;
    const bool is_words =
        lists->meaning == MEANS_WORDS && (lists->name_is_firm || list->has_strings);
    if (is_words || list->rows == 0)
        return CLAIM_NONE;
    if (lists->meaning == MEANS_BOARD)
        return CLAIM_NAMED;
    const bool is_ragged = list->has_strings && list->rows_alike * 2 <= list->rows;
    if (list->rows == 1 || is_ragged || (list->failed && !list->has_letters))
        return list->has_letters ? CLAIM_ROW : CLAIM_ROW_OF_NUMBERS;
    return list->has_letters ? CLAIM_ROWS : CLAIM_ROWS_OF_NUMBERS;
}

static void end_candidate(struct letter_lists *lists)
{
    struct candidate *const list = &lists->current;
    list->claim = claim_of(lists);
    if (list->claim == CLAIM_NONE && lists->meaning == MEANS_WORDS)
        kept_words_drop_after(&lists->unnamed, 0);
    if (list->claim > lists->best.claim) {
        const struct candidate beaten = lists->best;
        lists->best = *list;
        *list = beaten;
        lists->rival = NOWHERE;
    } else if (list->claim == lists->best.claim && list->claim > CLAIM_NONE &&
               lists->rival.line == 0) {
        lists->rival = list->start;
    }
    free(list->grid.text);
    *list = (struct candidate){.claim = CLAIM_NONE};
    lists->depth = 0;
    lists->row_items = 0;
}

static void start_candidate(struct letter_lists *lists, const struct pieces *pieces,
                            const struct piece *piece, enum meaning meaning)
{
    end_candidate(lists);
    lists->current.start = piece->ruler.position;
    lists->depth = piece->depth;
    lists->is_nested = false;
    lists->from = pieces->lines.last.from;
    lists->meaning = meaning;
    lists->name_is_firm |= piece->depth > 1;
    kept_words_drop_after(&lists->unnamed, 0);
}

static void end_row(struct candidate *list, size_t width, struct position start)
{
    list->first_width = list->rows++ == 0 ? width : list->first_width;
    list->rows_alike += width == list->first_width;
    list->failed = list->failed || !grid_end_row(&list->grid, start, &list->trouble);
}

static void end_items(struct letter_lists *lists)
{
    if (lists->row_items > 0)
        end_row(&lists->current, lists->row_items, lists->row_start);
    lists->row_items = 0;
}

/* A string for a row may have its cells parted, as a line may. */
static void add_string_row(struct candidate *list, struct span text, struct position start)
{
    const struct letter_line line = classify_letter_line(text);
    const bool is_row = is_plain_row(&line) || line.kind == LETTERS_RULE_OR_ROW;
    const size_t width = is_row ? line.shape.width : span_characters(text);
    list->has_strings = true;
    list->failed =
        list->failed || !grid_add_cells(&list->grid, fields_of(text), is_row ? width : SIZE_MAX,
                                        (struct ruler){text.at, start}, &list->trouble);
    end_row(list, width, start);
}

static void add_item(struct letter_lists *lists, const struct piece *piece, struct span text)
{
    struct candidate *const list = &lists->current;
    const struct position position = piece->ruler.position;
    const struct span cell = trim(text);
    list->has_letters |= !is_numbers(cell) && !starts_with(cell, "-") && !is_null(cell);
    if (lists->row_items == 0 && piece->quoted && !is_empty(cell) && !letter_is_one_cell(cell)) {
        add_string_row(list, text, position);
        return;
    }
    if (lists->row_items++ == 0)
        lists->row_start = position;
    list->failed = list->failed || !grid_add_cell(&list->grid, cell, position, &list->trouble);
}

/* "grid": "ABCE\nSFCS". A string with no rows is a board too, but its width is not known. */
static void add_string_board(struct letter_lists *lists, const struct piece *piece,
                             struct span text)
{
    struct candidate *const list = &lists->current;
    const bool is_flat = !contains(text, '\n') && !contains(text, '/');
    for (struct fields rows = fields_by(text, '\n'); !is_flat && fields_next(&rows, &text);) {
        if (!is_empty(text))
            add_string_row(list, text, piece->ruler.position);
    }
    if (is_flat && span_bytes(text) >= 9 && is_empty(trim_front(text, is_letter)) &&
        !is_mixed_case(text)) {
        list->rows = 1;
        list->failed = !fail(&list->trouble, piece->ruler.position,
                             "this board has no rows; part them with / or \\n");
    }
    /* "puzzle": "Autumn 1/2" is only a title. */
    list->failed =
        list->failed ||
        (list->rows == 1 && !grid_split_at_slashes(&list->grid, list->start, &list->trouble));
    if (list->failed && list->rows == 1 && !is_flat && separator_of(text) != NO_SEPARATOR)
        list->rows = 0;
}

/* A list of rows is the whole board. A list that is one row may be followed by the next. */
static void close_list(struct letter_lists *lists, const struct piece *piece)
{
    struct candidate *const list = &lists->current;
    end_items(lists);
    const size_t before = lists->rows_before[piece->depth];
    const size_t rows = list->rows - before;
    if (!list->failed && before > 0 && rows != 1)
        list->failed =
            !fail(&list->trouble, piece->ruler.position,
                  "the list that ends here is not one row of the board; mend or remove it");
    list->last_line = piece->ruler.position.line;
    if (piece->depth == lists->depth && (piece->depth > 1 || lists->is_nested || rows != 1))
        end_candidate(lists);
}

static void open_list(struct letter_lists *lists, const struct pieces *pieces,
                      const struct piece *piece)
{
    end_items(lists);
    if (lists->depth == 0)
        start_candidate(lists, pieces, piece, lists->names.of_list[piece->depth]);
    lists->is_nested |= piece->depth > lists->depth;
    lists->rows_before[piece->depth] = lists->current.rows;
}

/* ---- Words ---- */

static bool take_words(struct letter_lists *lists, const struct pieces *pieces,
                       const struct piece *piece, bool is_named, struct trouble *trouble)
{
    if (piece->kind == PIECE_OPEN && lists->named.count == 0 && lists->named_depth == 0 &&
        lists->names.of_list[piece->depth] == MEANS_WORDS)
        lists->named_depth = piece->depth;
    if (piece->kind == PIECE_CLOSE && piece->depth == lists->named_depth) {
        lists->named_depth = 0;
        lists->has_named = lists->named.count > 0;
    }
    if (!lists->wants_words || lists->has_named)
        return true;
    if (is_named) {
        /* [{"word": "CAT"}, {"word": "DOG"}] goes on to the end of the list around it. */
        if (lists->named_depth == 0)
            lists->named_depth =
                piece->depth - (piece->depth > 1 && !pieces->nests[piece->depth - 1].is_object);
        return keep_word(&lists->named, piece->text, piece->quoted, piece->ruler.position, trouble);
    }
    const bool is_loose_string = piece->kind == PIECE_ITEM && piece->depth == 1 && piece->quoted;
    return !is_loose_string ||
           keep_word(&lists->unnamed, piece->text, true, piece->ruler.position, trouble);
}

/* ---- Each piece ---- */

static void take_text(struct letter_lists *lists, const struct piece *piece)
{
    const struct span text = trim(piece->text);
    if (!has_words(text))
        return;
    if (lists->depth > 0)
        end_candidate(lists);
    lists->name_is_firm = piece->kind == PIECE_BESIDE;
    const bool may_name = lists->name_is_firm || ends_with(text, ':') || ends_with(text, '=');
    lists->names.of_key = may_name ? meaning_of(text) : MEANS_NOTHING;
}

static bool take_string(struct letter_lists *lists, const struct pieces *pieces,
                        const struct piece *piece, struct trouble *trouble)
{
    struct span text = piece->text;
    if (piece->quoted && contains(text, '\\')) {
        char *const room = grown(lists->string, &lists->string_room, span_bytes(text) + 1, 1);
        if (!room)
            return fail_memory(trouble);
        lists->string = room;
        text = unescape(text, room);
    }
    if (piece->kind == PIECE_VALUE) {
        start_candidate(lists, pieces, piece, MEANS_BOARD);
        add_string_board(lists, piece, text);
    } else if (lists->depth > 0) {
        add_item(lists, piece, text);
    }
    struct candidate *const list = &lists->current;
    const struct letter_grid *const grid = &list->grid;
    if (!list->failed)
        list->bytes = pieces->lines.last.to - lists->from;
    list->last_line = piece->ruler.position.line;
    if (grid->out_of_memory || grid->pending > GRIDCHECK_MAX_CELLS ||
        grid->rows * grid->columns > GRIDCHECK_MAX_CELLS) {
        *trouble = list->trouble;
        return false;
    }
    if (piece->kind == PIECE_VALUE)
        end_candidate(lists);
    return true;
}

bool letter_lists_take(struct letter_lists *lists, const struct pieces *pieces,
                       const struct piece *piece, struct trouble *trouble)
{
    const bool is_under_board = lists->names.of_key == MEANS_BOARD;
    const bool is_word = is_named_word(&lists->names, pieces, piece);
    switch (piece->kind) {
    case PIECE_LINE:
    case PIECE_BESIDE:
        take_text(lists, piece);
        return true;
    case PIECE_OPEN:
        open_list(lists, pieces, piece);
        break;
    case PIECE_CLOSE:
        if (lists->depth > 0)
            close_list(lists, piece);
        break;
    case PIECE_KEY: /* what was taken for a list of rows is an object, or holds some */
    case PIECE_END:
        end_items(lists);
        end_candidate(lists);
        break;
    case PIECE_ITEM:
    case PIECE_VALUE:
        if ((piece->kind == PIECE_ITEM || (is_under_board && piece->quoted)) &&
            !take_string(lists, pieces, piece, trouble))
            return false;
        break;
    default:
        break;
    }
    return take_words(lists, pieces, piece, is_word, trouble);
}
