/* Reads the text outside brackets, and finds where each list starts. */
#include "unfold.h"

#include "headings.h"
#include "row.h"

#include <stdlib.h>

void unfold_start(struct unfolder *u, struct page *page, bool has_board)
{
    *u =
        (struct unfolder){.writer = writer_of(page, has_board), .brackets = {.writer = &u->writer}};
}

static void move_to(struct unfolder *u, const char *at)
{
    u->writer.position = ruler_to(&u->rest.ruler, at);
}

/* ---- A line with no list ---- */

/* A spreadsheet quotes a line that has commas in it. Returns false if this is no such line. */
static bool drop_quotes(struct span *text)
{
    struct fields fields = fields_of(*text, CSV_SEPARATORS);
    if (!starts_with(trim(*text), "\"") || !next_field(&fields))
        return false;
    if (!is_all(fields.rest, SEPARATORS) || is_all(fields.text, SEPARATORS))
        return false;
    *text = fields.text;
    return true;
}

/* An exercise gives its word after "word =", or alone in quotes under the board. */
static bool is_word_of_exercise(const struct writer *writer, struct span text, bool was_quoted,
                                struct line last)
{
    if (writer->wants_one_word)
        return writer->has_board;
    const bool is_under_list = last.depth > 0 && last.position.line < writer->position.line;
    return was_quoted && is_under_list && is_all(text, LETTERS);
}

static void write_word_of_exercise(struct writer *writer, struct span word)
{
    write_heading(writer, span_of("word"), 1);
    writer->quoted = true;
    write_text(writer, word, LINE_TEXT, 1);
    write_end_of_value(writer);
}

/* `words` follow the heading on its line, and are then all that it covers. */
static void take_heading(struct unfolder *u, struct span heading, struct span words)
{
    struct writer *const writer = &u->writer;
    write_heading(writer, heading, 0);
    if (is_empty(words))
        return;
    move_to(u, words.at);
    write_text(writer, words, line_kind_of(words), 0);
    writer->under = UNNAMED;
    writer->apart = true;
}

/* "CATS DOGS" is two rows under "2 4". */
static bool are_rows_of_size(struct span text, struct numbers size)
{
    if (size.first < 2 || size.second < 2 || line_kind_of(text) != LINE_TEXT)
        return false;
    return is_size(equal_groups(text, SEPARATORS), size.first, size.second);
}

static struct heading_setting heading_setting_of(const struct writer *writer)
{
    const struct line *const last = &writer->page->last;
    return (struct heading_setting){.has_board = writer->has_board,
                                    .is_at_top =
                                        writer->apart || last->kind == LINE_RULE || last->separated,
                                    .is_among_words = writer->under == FOR_WORDS};
}

static void take_plain(struct unfolder *u, struct span text)
{
    struct writer *const writer = &u->writer;
    const bool was_quoted = writer->has_board && drop_quotes(&text);
    move_to(u, text.at);
    const struct line last = line_at(writer->page, writer->page->count - 1);
    const char *const words = end_of_heading(text, heading_setting_of(writer));
    if (is_word_of_exercise(writer, text, was_quoted, last))
        write_word_of_exercise(writer, text);
    else if (words)
        take_heading(u, (struct span){text.at, words}, (struct span){words, text.end});
    else if (are_rows_of_size(text, numbers_in(last)))
        write_rows(writer, text, SEPARATORS, 0);
    else
        write_rows(writer, text, row_separators(writer, text, false), 0);
}

/* ---- The start of a list ---- */

/* `text` starts with a bracket, and `before` is the last character before it that matters.
 * "grid = [A" and 'Find ["CAT"' start lists, but "no. 12 [easy]", "[x] CAT" and "[" do not. */
static bool starts_list(struct span text, char before)
{
    const bool is_tick_box = span_bytes(text) > 3 && text.at[2] == ']' && text.at[3] == ' ';
    if (is_tick_box || before == '"' || before == '\'')
        return false;
    const struct span inside = trim_front((struct span){text.at + 1, text.end}, SPACES);
    return is_empty(inside) || starts_in(inside, "[{(\"'") || strchr(":=(", before);
}

/* Spaces and dashes do not, nor a spreadsheet's commas after a colon or at the start of a line. */
static bool matters_before_list(const char *at, char before)
{
    if (*at == ',')
        return before != ':';
    return *at != '-' && !is_space(utf8_peek(at));
}

/* Where a list starts, or the string of word = "CAT"; else the end of the text. */
static const char *value_start(struct span text)
{
    char before = ':'; /* a list may start a line, as it may follow a colon */
    for (const char *at = text.at; at < text.end; utf8_next(&at)) {
        if ((*at == '"' || *at == '\'') && before == '=') {
            const enum purpose purpose = name_of((struct span){text.at, at}).purpose;
            return purpose == FOR_WORDS || purpose == FOR_BOARD ? at : text.end;
        }
        if ((*at == '[' || *at == '{') && starts_list((struct span){at, text.end}, before))
            return at;
        if (matters_before_list(at, before))
            before = *at;
    }
    return text.end;
}

/* The ");" after a list in a program, or NumPy's ", dtype='<U1')". */
static bool only_ends_list(const struct unfolder *u, struct span text)
{
    if (u->follows_list && is_all(text, SPACES ",;)]"))
        return true;
    return starts_with(trim_front(text, SPACES ","), "dtype=");
}

/* Takes a plain line, or the name before a list. */
static void take_up_to_value(struct unfolder *u)
{
    struct writer *const writer = &u->writer;
    struct span *const rest = &u->rest.text;
    const struct span plain = trim_front((struct span){rest->at, value_start(*rest)}, " ");
    rest->at = plain.end;
    move_to(u, plain.at);
    writer->quoted = false;
    if (is_empty(*rest) && only_ends_list(u, plain))
        return;
    if (u->follows_list && count_in(plain, "]") > count_in(plain, "[")) /* ["AB"],"CD"] */
        page_fail(writer->page, writer->position, "this closes a list that is not open; mend it");
    u->list_is_named = !is_all(plain, SPACES ",-");
    brackets_follow_name(&u->brackets);
    if (is_empty(*rest))
        take_plain(u, plain);
    else if (u->list_is_named)
        write_heading(writer, plain, 1);
    else if (writer->under == FOR_WORDS && writer->page->last.kind == LINE_TEXT)
        writer->under = UNNAMED; /* a list under "Words:" and CAT is no more of them */
}

/* ---- A line at a time ---- */

static void take_blank_line(struct writer *writer)
{
    const enum line_kind last = writer->page->last.kind;
    const bool heading_has_had_paragraph = last != LINE_HEADING && last != LINE_RULE;
    if (heading_has_had_paragraph)
        writer->under = UNNAMED;
    writer->apart = true;
}

/* The fast path: a plain line under another can be neither a heading nor a list. */
static bool continues_plain_lines(const struct writer *writer, struct span text)
{
    const struct line *const last = &writer->page->last;
    if (writer->apart || last->depth > 0 || last->plain_step == 0)
        return false;
    return plain_step_of(text) == last->plain_step;
}

void unfold_start_line(struct unfolder *u, struct span text, uint64_t number)
{
    u->rest.ruler = (struct ruler){text.at, {number, 1}};
    if (starts_with(text, "> ")) /* as mail and Markdown quote */
        text.at += strlen("> ");
    text = trim_back(text, " \x1A"); /* DOS ends a file with control-Z */
    u->rest.text = text;
    u->follows_list = false;
    if (u->brackets.depth > 0)
        return;
    if (is_all(text, SPACES)) {
        take_blank_line(&u->writer);
    } else if (continues_plain_lines(&u->writer, text)) {
        move_to(u, text.at);
        struct line line = take_next_line(&u->writer, text, LINE_TEXT, 0);
        find_cells(&line);
        page_add(u->writer.page, line);
        u->rest.text.at = text.end;
    }
}

static bool is_only_comment(struct span text)
{
    return is_all(text, SPACES) || starts_with(text, "//") || starts_with(text, "# ");
}

bool unfold_step(struct unfolder *u)
{
    struct span *const rest = &u->rest.text;
    if (is_empty(*rest))
        return false;
    if (u->brackets.depth > 0)
        *rest = trim_front(*rest, SPACES ",");
    else if (!is_all(*rest, SPACES))
        take_up_to_value(u);
    if (is_only_comment(*rest) || u->writer.page->has_failed)
        return false;

    brackets_take(&u->brackets, &u->rest);
    u->follows_list = true;
    if (u->brackets.depth > 0)
        return true;
    if (u->list_is_named)
        write_end_of_value(&u->writer);
    else if (u->writer.under == FOR_WORDS) /* a note may follow "Words:" and ["CAT"] */
        u->writer.under = UNNAMED;
    return true;
}

/* "CAT DOG ELK" is rows if it is the whole file. */
static void unfold_only_line(struct writer *writer)
{
    struct page *const page = writer->page;
    const struct line only = line_at(page, 0);
    if (only.kind != LINE_TEXT || only.width > 0 || equal_groups(only.text, SEPARATORS).first <= 2)
        return;
    const size_t size = span_bytes(only.text) + 1;
    char *copy = NULL;
    size_t room = 0;
    if (page_make_room(page, &copy, &room, size)) {
        memcpy(copy, only.text.at, size);
        page_clear(page);
        write_rows(writer, span_of(copy), SEPARATORS, only.depth);
    }
    free(copy);
}

void unfold_finish(struct unfolder *u)
{
    brackets_finish(&u->brackets);
    if (u->writer.page->count == 1)
        unfold_only_line(&u->writer);
}
