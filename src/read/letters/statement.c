/* Finds the numbers of a line, and tells from the words beside each what it measures. */
#include "statement.h"

#include "headings.h"

enum measure { NO_MEASURE, SIZE, ROWS, COLUMNS, WORDS };

static enum measure measure_of(struct span part)
{
    if (is_word(part, "size|dimension|dimensions"))
        return SIZE;
    if (is_word(part, "rows|height"))
        return ROWS;
    if (is_word(part, "columns|cols|width"))
        return COLUMNS;
    return is_word(part, "words|word|count|total") ? WORDS : NO_MEASURE;
}

/* "Grid size:" and "num_words =" name one, but not "font size:" or "word size:". */
static enum measure measure_before(struct span text)
{
    enum measure measure = NO_MEASURE;
    if (!has_any((struct span){trim_back(text, ALL_BUT LETTERS).end, text.end}, ":="))
        return measure;
    text.at = trim_back(text, ALL_BUT ",;(").end;
    for (struct span part; !is_empty(part = take_name_part(&text));) {
        const enum measure own = measure_of(part);
        if (is_word(part, "grid|board|puzzle|number|num|n|of|hidden"))
            continue;
        if (own == NO_MEASURE || (measure != NO_MEASURE && own != measure))
            return NO_MEASURE;
        measure = own;
    }
    return measure;
}

/* "6 rows", "4 hidden words" or "4 animals hidden". */
static enum measure measure_after(struct span text)
{
    if (!starts_with(text, " ") || !starts_in(trim(text), LETTERS))
        return NO_MEASURE;
    const struct span part = take_name_part(&text);
    if (is_word(part, "rows|columns|words"))
        return measure_of(part);
    return is_word(part, "hidden") || is_word(take_name_part(&text), "hidden") ? WORDS : NO_MEASURE;
}

/* Is it what stands between the two numbers of "6x6", "6 by 6" or "Size: 6, 6"? */
static bool parts_size(struct span gap, enum measure before)
{
    gap = trim(gap);
    const bool is_times = is_word(gap, "x|by") || equals(gap, "×");
    return is_times || (before == SIZE && is_all(gap, ",*"));
}

/* Not a part of 8.5, 12:30 or 2024-03-01, nor a bullet such as "5." or a length such as "(5)". */
static bool stands_alone(struct span before, struct span after)
{
    const bool follows_digits = span_bytes(before) == 1 && starts_in(before, ".:/-");
    const bool goes_on =
        starts_in(after, ".:/-") && starts_in((struct span){after.at + 1, after.end}, DIGITS " ");
    return !follows_digits && !goes_on && !starts_with(after, ")");
}

struct statement statement_in(struct span text)
{
    struct statement said = {.rows = 0};
    enum measure measure = NO_MEASURE;
    uint64_t previous = 0;
    if (is_address(text))
        return said;
    for (struct span rest = text; has_any(rest, DIGITS);) {
        const struct span before = {rest.at, trim_front(rest, ALL_BUT DIGITS).at};
        struct span digits = {before.end,
                              trim_front((struct span){before.end, rest.end}, DIGITS).at};
        rest.at = digits.end;
        uint64_t number = 0;
        take_number(&digits, &number);
        if (previous > 0 && parts_size(before, measure))
            said.size = (struct numbers){2, previous, number};
        previous = stands_alone(before, rest) ? number : 0;
        if (previous > 0)
            numbers_add(&said.all, number);

        measure = measure_before(before);
        if (measure == NO_MEASURE && previous > 0)
            measure = measure_after(rest);
        if (measure == SIZE || measure == ROWS)
            said.rows = number;
        else if (measure == COLUMNS)
            said.columns = number;
        else if (measure == WORDS)
            said.words = number;
    }
    return said;
}
