#include "classify.h"

#include "read/fields.h"
#include "read/kinds.h"
#include "read/labels.h"
#include "sizes.h"
#include "tokens.h"

/* No row has a field this long, so a line that has one need not be split. */
enum { LONGEST_FIELD = 52 };

static bool has_long_field(const struct sudoku_format *format, struct span text)
{
    size_t length = 0;
    for (const char *at = text.at; at < text.end && length <= LONGEST_FIELD; at++) {
        const unsigned char byte = (unsigned char)*at;
        length = byte < 128 && format->value_of[byte] <= NOT_A_CELL ? length + 1 : 0;
    }
    return length > LONGEST_FIELD;
}

/* Three letters running, but not three cells: xxx may be blanks, and ABC symbols. */
static bool has_word(const struct sudoku_format *format, struct span text)
{
    unsigned running = 0;
    bool all_cells = true;
    while (!is_empty(text) && (running < 3 || all_cells)) {
        const uint32_t c = utf8_next(&text.at);
        running = (c < 0x80 ? is_ascii_letter(c) : is_letter(c)) ? running + 1 : 0;
        all_cells = running == 0 || (all_cells && character_value(format, c) < NOT_A_CELL);
    }
    return running >= 3 && !all_cells;
}

static bool is_text(const struct sudoku_format *format, const struct sudoku_line *line)
{
    if (is_date(line->text))
        return true;
    /* "1A.BCD.." has letters running, but is a row of a larger board. */
    const struct sudoku_row *const row = &line->row;
    if (row->width > 9 && is_usual_side(row->width) && row->side_needed <= row->width &&
        row->illegal < row->width)
        return false;
    /* "K17", "id,p,s" and "c0,c1,...,c80" neither start like a row nor are as long as one. */
    const uint32_t first = utf8_peek(line->text.at);
    const bool is_name =
        is_letter(first) && character_value(format, first) == NOT_A_CELL &&
        row->longest < format->side &&
        (row->width < format->side ? row->width > 0
                                   : row->width > format->size / 2 && row->illegal == row->width);
    return is_name || has_word(format, line->text);
}

static bool is_closing(uint32_t c)
{
    return is_one_of(c, "]}),;\"'\\$[") || is_space(c);
}

/* "9x9" or "3 3". If it is another board's size, the rows will say so. */
static bool is_size(const struct sudoku_format *format, struct span text)
{
    uint64_t size[2];
    return read_size(text, size) == 2 &&
           ((size[0] == size[1] &&
             is_usual_side(size[0] > GRIDCHECK_MAX_SIDE ? 0 : (size_t)size[0])) ||
            (size[0] * size[1] == format->side &&
             (size[0] == format->box_rows || size[0] == format->box_columns)));
}

static bool is_fancy_rule_mark(uint32_t c)
{
    return is_rule_mark(c) || c == '.' || c == '\'';
}

/* ".---.---." and "'---'---'", as forums draw frames, and LaTeX's rule. */
static bool is_fancy_rule(struct span text)
{
    return equals(text, "\\hline") || (find_text(text, "---") && !find_text(text, "..") &&
                                       is_empty(trim_front(text, is_fancy_rule_mark)));
}

/* "#12" before a board is its number, so that line is no comment. */
static bool is_numbered(struct span text)
{
    return starts_with(text, "#") && is_digit(utf8_peek(text.at + 1));
}

static bool is_tag(struct span text)
{
    return starts_with(text, "<") && ends_with(text, '>');
}

/* A grid inside <answer> ... </answer> may have the one tag on its first row, and the other on its
 * last. */
static struct span without_outer_tag(struct span line, struct span text)
{
    if (starts_with(text, "<") && tag_end(text))
        return (struct span){tag_end(text), line.end};
    const char *const closing = ends_with(text, '>') ? find_text(text, "</") : NULL;
    const bool is_last = closing && tag_end((struct span){closing, text.end}) == text.end;
    return is_last ? (struct span){line.at, closing} : line;
}

static enum sudoku_line_kind kind_of_rule(const struct sudoku_format *format,
                                          const struct sudoku_line *line)
{
    const struct sudoku_row *const row = &line->row;
    const bool may_be_row = row_is_whole(row, format, false);
    if (may_be_row && row->symbols > 0) /* --symbols may hold rule marks */
        return LINE_ROW;
    if (may_be_row) /* "| - | - |" is one of blanks, and so may "---|---|---" be */
        return LINE_RULE_OR_ROW;
    if (is_table_rule(line->text))
        return LINE_TABLE_RULE;
    return is_empty(line->text) ? LINE_GAP : LINE_RULE;
}

static enum sudoku_line_kind kind_of(const struct sudoku_format *format, struct sudoku_line *line)
{
    const struct span text = line->text;
    const struct sudoku_row *const row = &line->row;
    if (is_rule(text))
        return kind_of_rule(format, line);
    if (is_comment(text))
        return is_numbered(text) ? LINE_MARKUP : LINE_COMMENT;
    if (is_markup(text) || is_tag(text))
        return LINE_MARKUP;
    if (row->is_header || row_is_whole_either_way(row, format))
        return LINE_ROW;
    if (is_fancy_rule(text))
        return LINE_RULE;
    if (is_empty(trim_front(text, is_closing)) || is_size(format, text) ||
        (row->width >= format->size && header_width(fields_of(text)) == format->size))
        return LINE_MARKUP;
    uint64_t numbers[2];
    if (read_size(text, numbers) == 1) {
        line->number = numbers[0];
        return LINE_NUMBER;
    }
    return is_text(format, line) ? LINE_WORDS : LINE_CELLS;
}

void classify_sudoku_line(struct sudoku_line *line, const struct sudoku_format *format,
                          struct span text, struct ruler ruler)
{
    struct ruler to_start = ruler;
    line->text = trim(text);
    line->start = ruler_to(&to_start, line->text.at);
    if (is_empty(text) || is_tag(line->text) || has_long_field(format, line->text))
        row_start(&line->row, line->start, false);
    else
        row_read(&line->row, format, without_outer_tag(text, line->text), ruler);
    line->kind = kind_of(format, line);
}
