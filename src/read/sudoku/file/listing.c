/* Compares each line and item with its neighbours. Below, P is a puzzle and S its solution. */
#include "listing.h"

static void refuse(const struct listing *listing, struct position start, uint64_t last_line)
{
    struct entry entry;
    entry_refuse(&entry, NO_BOARD, start, last_line, LACKS);
    found_board(&listing->scanner->found, &entry);
}

/* ---- Forms ---- */

static uint64_t digest_of(struct span text)
{
    uint64_t digest = 0;
    for (; !is_empty(text); text.at++)
        digest = digest_with(digest, (unsigned char)*text.at);
    return digest;
}

/* It uses | and & so that the compiler can take many bytes at a time. */
static struct form form_of_row(struct span line)
{
    uint32_t separators = 0;
    uint32_t spaced_commas = 0;
    for (const char *at = line.at; at < line.end; at++) {
        separators += (uint32_t)((*at == ',') | (*at == ';') | (*at == '\t') | (*at == '|'));
        spaced_commas += (uint32_t)((*at == ',') & (at[1] == ' '));
    }
    return (struct form){.kind = separators > 0 ? TABLE_ROW : PLAIN_LINE,
                         .separators = separators,
                         .spaced_commas = spaced_commas};
}

static bool is_empty_value(struct span line)
{
    line = trim_by(line, SPACES ",");
    return is_null(line) || equals(line, "[]");
}

static struct form form_of_line(struct span line)
{
    const char *first = line.at;
    while (*first == ' ')
        first++;
    if (*first == '<') {
        const struct span tag = {first, first + strcspn(first, "> \t\r\n")};
        return (struct form){.kind = TAGGED_LINE, .tag = digest_of(tag)};
    }
    if (*first == '{')
        return (struct form){.kind = OBJECT_LINE};
    if (strncmp(first, "[[", 2) == 0 || is_empty_value(line))
        return (struct form){.kind = LIST_LINE};
    if (*first == '#' && !starts_with_error_value(line))
        return (struct form){.kind = NUMBERED_LINE};
    return form_of_row(line);
}

static bool are_alike(const struct form *a, const struct form *b)
{
    if (a->kind == PLAIN_LINE || a->kind != b->kind)
        return false;
    return a->tag == b->tag && a->separators == b->separators &&
           a->spaced_commas == b->spaced_commas;
}

bool is_like_model(const struct listing *listing, struct span line)
{
    const struct form form = form_of_line(line);
    return are_alike(&form, &listing->model.form);
}

/* ---- Items ---- */

static void add_item_with_no_board(const struct listing *listing, struct listed_items *list,
                                   struct position start, uint64_t last_line)
{
    if (list->have_board)
        refuse(listing, start, last_line);
    else
        lacking_wait(&list->waiting, start, last_line);
}

static void add_board_to_item(const struct listing *listing, struct listed_items *list,
                              const struct entry *board)
{
    if (!list->is_open || is_before(board->start, list->item.start))
        return;
    lacking_refuse(&list->waiting, listing->output, NO_TEXT);
    list->have_board = true;
    list->boards++;
}

/* False stands for a board among lists, or before another board, but not in [P, False]. */
void listing_add_text(struct listing *listing, const struct token *token)
{
    const struct nesting *const nesting = &listing->scanner->nesting;
    struct listed_items *const list = &listing->lists[nesting->depth];
    if (!is_in_list(nesting))
        return;
    const bool is_false = is_word(token->text, "false");
    const bool is_null_item = is_empty(token->text) || is_null(token->text);
    if (is_null_item || (is_false && list->item.opener == '['))
        add_item_with_no_board(listing, list, token->position, token->position.line);
    else if (is_false)
        lacking_wait(&list->waiting, token->position, token->position.line);
}

void listing_open_level(struct listing *listing)
{
    const struct nesting *const nesting = &listing->scanner->nesting;
    struct listed_items *const outer = &listing->lists[nesting->depth - 1];
    listing->lists[nesting->depth] = (struct listed_items){0};
    listing->line.has_brackets = true;
    outer->is_open = nesting->levels[nesting->depth - 1].opener == '[';
    outer->item = *innermost(nesting);
    outer->boards = 0;
    outer->words_at_start = listing->scanner->found.counts.words;
}

/* A row has no words, and a list in a list may be any short thing. */
void listing_close_level(struct listing *listing, uint64_t line)
{
    struct listed_items *const list = &listing->lists[listing->scanner->nesting.depth];
    const bool has_words = listing->scanner->found.counts.words > list->words_at_start;
    const bool lacks_board = list->is_open && list->boards == 0 && has_words;
    list->is_open = false;
    if (lacks_board && list->item.opener != '[')
        add_item_with_no_board(listing, list, list->item.start, line);
}

/* ---- Lines ---- */

/* As the two halves of a board are, with a stray mark between them. */
static bool is_mostly_cells(const struct sudoku_format *format, struct span line)
{
    const struct character_count count = count_cell_characters(format, line);
    return count.cells + 2 >= format->size && 4 * count.cells > 3 * count.all;
}

void listing_start_line(struct listing *listing, struct span line)
{
    const struct scanner *const scanner = listing->scanner;
    const bool may_be_header = span_bytes(line) < 4 * (size_t)MAX_BOARD_CELLS;
    listing->line =
        (struct listed_line){.start = scanner->outer.start,
                             .form = form_of_line(line),
                             .digest = may_be_header ? digest_of(line) : 0,
                             .starts_with_digit = is_digit((unsigned char)*line.at),
                             .is_empty_value = is_empty_value(line),
                             .is_mostly_cells = listing->model.counts.boards == 0 &&
                                                is_mostly_cells(scanner->found.format, line)};
}

void listing_end(struct listing *listing)
{
    listing->model = (struct listed_line){0};
    listing->above = listing->waiting_form = (struct form){.kind = PLAIN_LINE};
    listing->waiting.count = 0;
}

void listing_add_board(struct listing *listing, const struct entry *board)
{
    const struct nesting *const nesting = &listing->scanner->nesting;
    struct listed_line *const line = &listing->line;
    if (board->start.line < line->start.line || (board->is_grid && !line->has_brackets)) {
        listing_end(listing);
        return;
    }
    const bool may_any_line_follow = listing->waiting_form.kind == PLAIN_LINE;
    if (are_alike(&line->form, &listing->waiting_form) || (may_any_line_follow && !board->is_grid))
        lacking_refuse(&listing->waiting, listing->output, NO_TEXT);
    listing->waiting.count = 0;
    line->counts.boards++;
    for (size_t depth = 1; depth <= nesting->depth; depth++)
        add_board_to_item(listing, &listing->lists[depth], board);
}

static bool has_only_names(const struct listed_line *line)
{
    const uint64_t names = line->counts.names;
    return names == line->form.separators + 1 && names == line->counts.words;
}

/* A table's first line is its header, unless it starts like a record. So is a line with a name in
 * each field, as "int,string" has. */
static bool is_header(const struct listing *listing, const struct listed_line *line)
{
    if (line->form.kind != TABLE_ROW)
        return false;
    const bool is_like_record =
        line->starts_with_digit && line->counts.names + line->counts.nulls > 0;
    const bool is_first = listing->waiting_form.kind != TABLE_ROW;
    return has_only_names(line) || (is_first && !is_like_record);
}

/* Until a board comes, any line under a header waits, and so do lines that are alike. */
static void add_line_before_boards(struct listing *listing, uint64_t last_line)
{
    const struct listed_line *const line = &listing->line;
    const bool is_like_waiting = are_alike(&line->form, &listing->waiting_form);
    const bool is_like_above = are_alike(&line->form, &listing->above);
    const bool is_in_table = listing->waiting_form.kind == TABLE_ROW && !is_like_above;
    const bool is_top = is_header(listing, line);
    listing->above = line->form;
    if (!is_like_waiting && (is_top || !is_in_table)) {
        listing->waiting_form =
            line->is_mostly_cells ? (struct form){.kind = PLAIN_LINE} : line->form;
        listing->waiting.count = 0;
    }
    if (is_top || (listing->header == 0 && !is_like_waiting))
        listing->header = line->form.kind == TABLE_ROW ? line->digest : 0;
    if (!is_top && (listing->waiting_form.kind != PLAIN_LINE || line->is_mostly_cells))
        lacking_wait(&listing->waiting, line->start, last_line);
}

/* "timed out" under a one-line board stands for the next board. Another tag, or a #2, does not. */
static bool is_in_same_listing(const struct listed_line *line, const struct listed_line *model)
{
    const bool is_marked = line->form.kind == TAGGED_LINE || line->form.kind == NUMBERED_LINE;
    return are_alike(&line->form, &model->form) || (model->has_one_line_board && !is_marked);
}

/* "P,timed out" lacks a board that "P,S" has, but "P,,too hard" says that it has none. */
static bool has_words_for_board(const struct counts *fewer, const struct counts *more)
{
    return fewer->boards < more->boards && fewer->words > more->words &&
           fewer->nulls <= more->nulls;
}

static void add_line_with_boards(struct listing *listing, uint64_t last_line)
{
    const struct listed_line *const line = &listing->line;
    const struct listed_line *const model = &listing->model;
    const bool is_compared =
        model->counts.boards > 0 && !listing->output->job.pairs && is_in_same_listing(line, model);
    if (is_compared && has_words_for_board(&line->counts, &model->counts)) {
        refuse(listing, line->start, last_line);
        return;
    }
    if (is_compared && are_alike(&line->form, &model->form) &&
        has_words_for_board(&model->counts, &line->counts)) {
        struct trouble trouble;
        fail(&trouble, model->start, LACKS);
        output_tell(listing->output, &trouble, NO_BOARD, 0);
    }
    const bool is_record = line->form.kind == OBJECT_LINE || line->form.kind == LIST_LINE;
    if (!line->has_one_line_board && !is_record)
        listing_end(listing);
    else if (line->counts.boards != model->counts.boards || !model->has_one_line_board)
        listing->model = *line;
    unused_restart(&listing->scanner->unused);
}

void listing_end_line(struct listing *listing, uint64_t last_line)
{
    struct scanner *const scanner = listing->scanner;
    const struct counts *const now = &scanner->found.counts;
    const struct counts *const then = &scanner->outer.counts_at_start;
    struct listed_line *const line = &listing->line;
    const bool is_tagged = line->form.kind == TAGGED_LINE; /* its name counts as a word */
    line->counts.words = now->words - then->words + is_tagged;
    line->counts.names = now->names - then->names;
    line->counts.nulls = now->nulls - then->nulls;
    line->is_one_line = line->start.line == last_line;
    line->has_one_line_board =
        line_has_one_line_board(scanner) || scanner->nesting.line_has_quoted_field;

    const bool is_repeated_header = line->digest == listing->header && line->digest != 0;
    if (line->counts.boards > 0) {
        add_line_with_boards(listing, last_line);
    } else if ((line->counts.words == 0 && !line->is_empty_value) || is_repeated_header) {
        return;
    } else if (listing->model.counts.boards > 0 && is_in_same_listing(line, &listing->model)) {
        block_forget_line(&scanner->block, last_line);
        refuse(listing, line->start, last_line);
    } else {
        add_line_before_boards(listing, last_line);
    }
}
