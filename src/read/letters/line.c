/* Finds the kind and the shape of a line. */
#include "line.h"

struct parts cells_of(struct line line)
{
    struct parts parts = parts_of(line.text, SEPARATORS);
    if (line.separated)
        return parts;
    while (line.plain_step == 0 && line.kind != LINE_ITEM && next_part(&parts)) /* past any label */
        continue;
    return parts_of(parts.text, NULL);
}

static bool is_markup(struct span text)
{
    if (starts_with(text, "<"))
        return ends_with(text, ">");
    return starts_with(text, "```") || starts_with(text, "~~~");
}

static bool is_numbers(struct span text)
{
    if (!starts_in(text, DIGITS))
        return false;
    struct span rest = trim_front(text, DIGITS "x" SEPARATORS);
    return take_prefix(&rest, "×") ? is_all(rest, DIGITS SPACES) : is_empty(rest);
}

/* "- 12 -" */
static bool is_page_number(struct span text)
{
    const struct span number = trim_by(text, ALL_BUT DIGITS LETTERS);
    const struct span before = {text.at, number.at};
    if (!is_number(number) || count_characters(before) != 2 || !ends_with(before, " "))
        return false;
    const struct span after = {number.end, text.end};
    return starts_with(after, " ") && is_same_text(trim(before), trim(after)) && *text.at != '.';
}

enum line_kind line_kind_of(struct span text)
{
    text = trim_by(text, SEPARATORS);
    const bool is_lone_mark = span_bytes(text) == 1 && starts_in(text, "#./");
    if (is_all(text, "-=+:_*~" SEPARATORS BOX_DRAWING) || is_lone_mark || is_markup(text))
        return LINE_RULE;
    if (is_page_number(text))
        return LINE_RULE;
    return is_numbers(text) ? LINE_NUMBERS : LINE_TEXT;
}

uint8_t plain_step_of(struct span text)
{
    const size_t length = span_bytes(text);
    const uint8_t step = length > 2 && is_one_of((unsigned char)text.at[1], " ,;\t") ? 2 : 1;
    if (length == 0 || (step == 2 && length % 2 == 0))
        return 0;
    for (size_t i = 0; i < length; i += step) {
        if (!is_ascii_letter((unsigned char)text.at[i]))
            return 0;
        if (step == 2 && i > 0 && text.at[i - 1] != text.at[1])
            return 0;
    }
    return step;
}

/* ---- A line that is not plain ---- */

/* The widest of the steps from the start of one part to the next; the last, if several are. */
struct widest_step {
    size_t width;
    uint32_t cells_before, letters_before;
    const char *after;
    bool is_last_and_alone; /* it leads to the last part, and no other is as wide */
};

/* The cells at the front of a line, and the first word after them. */
struct front {
    struct parts first, last; /* as they were at those parts; the last may be the word */
    bool has_word;
    uint32_t cells, letters;
    size_t narrowest_step;
    struct widest_step widest;
};

static void measure_step(struct front *front, const struct parts *next)
{
    /* The step after a row's number says nothing of its cells. */
    const bool is_first = front->cells == 0 || (front->cells == 1 && is_number(front->first.text));
    const size_t step =
        is_first ? 0 : count_characters(front->last.text) + count_characters(next->gap);
    if (step > 0 && step < front->narrowest_step)
        front->narrowest_step = step;
    const bool is_alone = step > front->widest.width;
    if (step >= front->widest.width)
        front->widest =
            (struct widest_step){step, front->cells, front->letters, next->gap.end, false};
    front->widest.is_last_and_alone = is_alone;
}

static struct front front_of(struct span text)
{
    struct parts parts = parts_of(text, SEPARATORS);
    struct front front = {.last = parts, .narrowest_step = SIZE_MAX};
    while (!front.has_word && next_part(&parts)) {
        measure_step(&front, &parts);
        if (front.cells == 0)
            front.first = parts;
        front.last = parts;
        const bool follows_empty_part =
            front.cells > 0 && count_in(parts.gap, TABLE_SEPARATORS) > 1;
        if (follows_empty_part || cell_of(parts.text) == 0)
            front.has_word = true;
        else
            front.cells++;
        if (starts_in(parts.text, LETTERS))
            front.letters++;
    }
    return front;
}

/* 0 if more follow the front. */
static size_t count_parts(const struct front *front)
{
    if (!is_all(front->last.rest, SEPARATORS))
        return 0;
    return front->has_word ? front->cells + 1 : front->cells;
}

/* "1 CAT" or "- CAT". */
static bool is_labelled_bare_row(const struct front *front)
{
    if (front->cells != 1 || count_parts(front) != 2 || count_characters(front->last.text) < 2)
        return false;
    return equals(front->first.text, "-") || is_number(front->first.text);
}

/* Separators in front count only if they are of the kind that parts the cells. */
static uint32_t count_empty_parts_in_front(const struct front *front)
{
    uint32_t count = 0;
    for (const char *at = front->first.gap.at; at < front->first.gap.end; at++)
        count += is_one_of((unsigned char)*at, ",;\t|") && contains(front->last.gap, *at);
    return count;
}

/* "C A T   A DOG" parts at its widest gap. With no such gap, "C A TH" has a damaged cell. */
static bool has_words_beside(const struct front *front)
{
    const size_t length = count_characters(front->last.text);
    if (front->widest.letters_before < 2)
        return false;
    if (front->widest.is_last_and_alone)
        return length > 1;
    return length > 2;
}

void find_cells(struct line *line)
{
    line->plain_step = plain_step_of(line->text);
    if (line->plain_step > 0) {
        const size_t bytes = span_bytes(line->text);
        line->separated = line->plain_step == 2;
        line->width = (uint32_t)(line->separated ? (bytes + 1) / 2 : bytes);
        return;
    }
    const struct front front = front_of(line->text);
    const bool has_label = is_labelled_bare_row(&front);
    if (has_label || count_parts(&front) == 1) {
        line->width = (uint32_t)count_characters(front.last.text);
        line->wide_gap = has_label ? 1 : 0;
    } else if (front.cells > 1 && !front.has_word) {
        const bool has_hole = front.widest.width / 2 >= front.narrowest_step;
        line->width = front.cells;
        line->separated = true;
        line->wide_gap = has_hole ? front.widest.cells_before : 0;
        line->indent = count_empty_parts_in_front(&front);
    } else if (has_words_beside(&front)) {
        line->width = front.widest.cells_before;
        line->separated = true;
        line->beside = (uint32_t)(front.widest.after - line->text.at);
    }
}

void find_cells_as_they_stand(struct line *line)
{
    struct line typed = {.text = line->text};
    find_cells(&typed);
    line->separated = typed.separated && typed.beside == 0 && typed.wide_gap == 0;
    line->plain_step = typed.plain_step;
    const bool is_as_typed = line->separated || line->plain_step > 0;
    line->width = is_as_typed ? typed.width : (uint32_t)count_characters(line->text);
}
