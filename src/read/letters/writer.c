/* Makes the lines of the page. */
#include "writer.h"

#include "headings.h"
#include "row.h"

struct writer writer_of(struct page *page, bool has_board)
{
    return (struct writer){.page = page, .has_board = has_board, .apart = true};
}

struct line take_next_line(struct writer *writer, struct span text, enum line_kind kind,
                           uint8_t depth)
{
    const struct line line = {.text = text,
                              .position = writer->position,
                              .kind = kind,
                              .under = writer->under,
                              .apart = writer->apart,
                              .quoted = writer->quoted,
                              .depth = depth};
    writer->apart = false;
    writer->wants_one_word = false;
    return line;
}

void write_text(struct writer *writer, struct span text, enum line_kind kind, uint8_t depth)
{
    page_add(writer->page, take_next_line(writer, text, kind, depth));
}

void write_heading(struct writer *writer, struct span text, uint8_t depth)
{
    const struct name name = name_of(text);
    writer->under = depth > 0 && name.purpose == UNNAMED ? OTHER_KEY : name.purpose;
    write_text(writer, trim(text), LINE_HEADING, depth);
    if (name.purpose != FOR_WORDS)
        return;
    if (writer->page->largest_block_bytes > 0)
        writer->is_past_board = true;
    writer->wants_one_word = name.ends_in_word && ends_with(text, "=");
}

void write_end_of_value(struct writer *writer)
{
    writer->quoted = false;
    write_heading(writer, span_of(""), 1);
    writer->under = UNNAMED;
}

static void write_row(struct writer *writer, struct span text, uint8_t depth)
{
    enum line_kind kind = line_kind_of(text);
    if (kind == LINE_RULE && depth > 0) /* in a list, "--" is a row of holes */
        kind = LINE_TEXT;
    struct line line = take_next_line(writer, text, kind, depth);
    find_cells(&line);
    page_add(writer->page, line);
}

void write_rows(struct writer *writer, struct span text, const char *separators, uint8_t depth)
{
    if (!separators) {
        write_row(writer, text, depth);
        return;
    }
    for (struct fields rows = fields_of(text, separators); next_field(&rows);)
        write_row(writer, rows.text, depth);
    writer->apart = true;
}

struct numbers equal_groups(struct span text, const char *separators)
{
    size_t count = 0;
    size_t length = 0;
    for (struct fields fields = fields_of(text, separators); next_field(&fields); count++) {
        const size_t own_length = count_characters(fields.text);
        if (own_length < 2 || (count > 0 && own_length != length))
            return (struct numbers){0, 0, 0};
        length = own_length;
    }
    return (struct numbers){2, count, length};
}

static bool is_slashed_board(struct span text)
{
    return contains(text, '/') && !contains(text, ' ') && equal_groups(text, "/").first > 1;
}

const char *row_separators(const struct writer *writer, struct span text, bool is_in_brackets)
{
    /* Under "Words:", AC/DC is a word. */
    const bool is_among_words =
        writer->under == FOR_WORDS || (writer->is_past_board && !is_in_brackets);
    if (writer->has_board && !is_among_words && is_slashed_board(text))
        return "/";
    return contains(text, '\n') ? "\r\n" : NULL;
}
