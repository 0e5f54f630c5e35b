/* One line by itself: its kind, its fields and its cells (rules 1 and 2). */
#include "accents.h"
#include "page.h"

/* Takes a field such as "a, ""b"" c" or «a». Returns false if the rest does not start with one. */
static bool take_quoted(struct fields *fields)
{
    static const uint_least32_t openers[] = U"\"'“‘«„";
    static const uint_least32_t closers[] = U"\"'”’»“";
    struct span rest = fields->rest;
    const uint32_t opener = utf8_next(&rest.at);
    size_t kind = 0;
    while (openers[kind] != opener && openers[kind] != 0)
        kind++;
    for (struct span inside = {rest.at, rest.at}; openers[kind] != 0 && !is_empty(rest);
         inside.end = rest.at) {
        const uint32_t c = utf8_next(&rest.at);
        if (c == '"' && opener == '"' && starts_with(rest, "\"")) {
            rest.at++;
        } else if (c == opener || c == closers[kind]) {
            if (c != closers[kind] ||
                !(is_empty(rest) || *rest.at == ' ' || starts_in(rest, fields->separators)))
                return false;
            fields->text = (struct span){inside.at, inside.end - equals(inside, "\"\"")};
            fields->rest = rest;
            return true;
        }
    }
    return false;
}

bool next_field(struct fields *fields)
{
    struct span *const rest = &fields->rest;
    fields->gap.at = rest->at;
    while (fields->separators && (starts_in(*rest, fields->separators) || starts_in(*rest, SPACES)))
        utf8_next(&rest->at);
    fields->gap.end = rest->at;
    if (is_empty(*rest))
        return false;
    if (!fields->separators) {
        fields->text = take_character(rest);
    } else if (!(fields->quoted = take_quoted(fields))) {
        while (!is_empty(*rest) && !starts_in(*rest, fields->separators) &&
               !(fields->in_columns && starts_with(*rest, "  ")))
            utf8_next(&rest->at);
        fields->text = (struct span){fields->gap.end, rest->at};
    }
    return true;
}

int number_in(struct span field)
{
    uint64_t number = 0;
    field.at += starts_with(field, "(");
    return take_number(&field, &number) && number < 10000 && is_all(field, ".:)") ? (int)number
                                                                                  : -1;
}

uint32_t cell_of(struct span field)
{
    struct span marks = field;
    uint32_t cell = is_empty(field) ? 0 : utf8_next(&marks.at);
    if (equals(field, "Qu") || equals(field, "QU") || equals(field, "qu"))
        return cell == 'Q' ? CAPITAL_QU : SMALL_QU;
    if (is_empty(field) || (!is_empty(marks) && !is_mark(utf8_peek(marks.at))))
        return number_in(field) >= 0 ? LONG_NUMBER : 0;
    if (is_control(cell) || is_space(cell) || is_invisible(cell) || is_accent(cell))
        cell = BAD_CELL;
    while (!is_empty(marks)) {
        const uint32_t mark = utf8_next(&marks.at);
        if (!is_mark(mark))
            return 0;
        cell = join_accent(cell, mark);
    }
    return cell != 0 ? cell : BAD_CELL;
}

struct fields cells_of(struct line line)
{
    struct fields fields = fields_of(line.text, SEPARATORS);
    if (line.separated || line.is_joined)
        return fields;
    while (line.plain_step == 0 && next_field(&fields)) /* past any label */
        continue;
    return fields_of(fields.text, NULL);
}

enum line_kind line_kind_of(struct span text)
{
    text = trim_by(text, SEPARATORS);
    const bool is_tag = starts_with(text, "<") && ends_with(text, ">");
    const bool is_markup = is_tag || starts_with(text, "```") || starts_with(text, "~~~");
    if (is_all(text, "-=+:_*~" SEPARATORS BOX_DRAWING) || equals(text, "#") || equals(text, ".") ||
        is_markup)
        return LINE_RULE;
    const struct span rest = trim_front(text, DIGITS "x" SEPARATORS);
    const bool is_size =
        starts_with(rest, "×") && is_all((struct span){rest.at + 2, rest.end}, DIGITS SPACES);
    return starts_in(text, DIGITS) && (is_empty(rest) || is_size) ? LINE_NUMBERS : LINE_TEXT;
}

uint8_t plain_step_of(struct span text)
{
    const size_t length = span_bytes(text);
    const uint8_t step = length > 2 && is_one_of((unsigned char)text.at[1], " ,;\t") ? 2 : 1;
    bool is_plain = length > 0 && (length - 1) % step == 0;
    for (size_t i = 0; i < length && is_plain; i += step)
        is_plain = is_ascii_letter((unsigned char)text.at[i]) &&
                   (step == 1 || i == 0 || text.at[i - 1] == text.at[1]);
    return is_plain ? step : 0;
}

/* The cells at the front of a line, and the steps from the start of one field to the next. */
struct front {
    struct fields first, last; /* as they were at those fields; the last may be a word */
    bool has_word;
    uint32_t cells, letters;
    size_t narrowest, widest;
    uint32_t cells_before_widest, letters_before_widest; /* the last, if several are as wide */
    const char *after_widest;
    bool widest_is_alone;
};

static struct front front_of(struct span text)
{
    struct front front = {.last = fields_of(text, SEPARATORS), .narrowest = SIZE_MAX};
    for (struct fields fields = front.last; !front.has_word && next_field(&fields);
         front.last = fields) {
        const bool is_first =
            front.cells == 0 || (front.cells == 1 && number_in(front.first.text) >= 0);
        const size_t step =
            is_first ? 0 : count_characters(front.last.text) + count_characters(fields.gap);
        front.narrowest = step > 0 && step < front.narrowest ? step : front.narrowest;
        front.widest_is_alone = step > front.widest;
        if (step >= front.widest) {
            front.widest = step;
            front.cells_before_widest = front.cells;
            front.letters_before_widest = front.letters;
            front.after_widest = fields.gap.end;
        }
        front.first = front.cells == 0 ? fields : front.first;
        const bool follows_empty_field =
            front.cells > 0 && count_in(fields.gap, TABLE_SEPARATORS) > 1;
        front.has_word = follows_empty_field || cell_of(fields.text) == 0;
        front.cells += !front.has_word;
        front.letters += starts_in(fields.text, LETTERS);
    }
    return front;
}

void find_cells(struct line *line)
{
    line->plain_step = plain_step_of(line->text);
    if (line->plain_step > 0) {
        line->width = (uint32_t)((span_bytes(line->text) - 1) / line->plain_step + 1);
        line->separated = line->plain_step == 2;
        return;
    }
    const struct front front = front_of(line->text);
    const size_t fields =
        is_all(front.last.rest, SEPARATORS) ? front.cells + front.has_word : SIZE_MAX;
    const size_t last_length = count_characters(front.last.text);
    const bool has_label =
        front.cells == 1 && (equals(front.first.text, "-") || number_in(front.first.text) >= 0);
    if (fields == 1 || (fields == 2 && has_label && last_length > 1)) {
        line->width = (uint32_t)last_length;
        line->wide_gap = fields == 2;
    } else if (front.cells > 1 && !front.has_word) {
        line->width = front.cells;
        line->separated = true;
        line->wide_gap = front.widest / 2 >= front.narrowest ? front.cells_before_widest : 0;
        for (const char *at = front.first.gap.at; at < front.first.gap.end; at++)
            line->indent += is_one_of((unsigned char)*at, ",;\t|") && contains(front.last.gap, *at);
    } else if (front.letters_before_widest > 1 && last_length > (front.widest_is_alone ? 1U : 2U)) {
        /* "C A T   A DOG" parts at its widest gap. "C A TH" has a damaged cell instead, and
         * "N S E W are the ways" is a note. */
        const bool is_note = starts_in(front.first.text, CAPITALS) &&
                             is_all(front.last.text, SMALL_LETTERS) &&
                             count_in(front.last.rest, SPACES) > 1;
        if (is_note && !front.widest_is_alone)
            return;
        line->width = front.cells_before_widest;
        line->separated = true;
        line->beside = (uint32_t)(front.after_widest - line->text.at);
    }
}
