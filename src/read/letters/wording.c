/* Guesses what a line is from its words, its letter case, and the words beside its numbers. */
#include "wording.h"

/* ---- Names ---- */

struct span take_name_part(struct span *text)
{
    const struct span part = trim_front(*text, ALL_BUT LETTERS);
    *text = trim_front(trim_front(part, CAPITALS), SMALL_LETTERS);
    if (text->at == part.at) /* a script without cases */
        *text = trim_front(part, LETTERS);
    return (struct span){part.at, text->at};
}

/* "Key words" are words. */
static bool names_answer(struct span part, struct span next)
{
    if (is_word(part, "key") && is_word(next, "word|words"))
        return false;
    return is_word(part, "answer|answers|key|keys|solution|solutions|output|expected|"
                         "hint|hints|note|notes|tags|directions");
}

/* "Word count" and "Words can go any way" list no words. */
static bool names_words(struct span part, struct span next)
{
    if (!is_word(part, "word|words|wordlist|wordbank|keywords"))
        return false;
    return is_empty(next) || is_word(next, "list|bank|to|below|hidden|in|used|placed|are");
}

struct name name_of(struct span text)
{
    struct name name = {.purpose = UNNAMED, .is_only_answer = true};
    bool is_for_answer = false;
    bool is_for_words = false;
    struct span last = {text.at, text.at};
    for (struct span part = take_name_part(&text); !is_empty(part);) {
        const struct span next = take_name_part(&text);
        if (names_answer(part, next))
            is_for_answer = true;
        else
            name.is_only_answer = false;
        is_for_words |= names_words(part, next);
        name.has_words |= is_word(part, "words");
        last = part;
        part = next;
    }
    name.ends_in_word = is_word(last, "word");
    name.is_for_results = is_word(last, "answer|answers|solutions|output|expected|tags|directions");
    if (is_for_answer) /* as "Answer key (words)" is */
        name.purpose = FOR_ANSWER;
    else if (is_for_words)
        name.purpose = FOR_WORDS;
    else if (is_word(last, "board|grid|puzzle|search"))
        name.purpose = FOR_BOARD;
    return name;
}

/* ---- Prose ---- */

bool is_capitalised(struct span text)
{
    const struct span rest = trim_front(text, CAPITALS);
    return count_characters((struct span){text.at, rest.at}) == 1 && starts_in(rest, SMALL_LETTERS);
}

bool is_in_sentence_case(struct span text)
{
    for (const char *at = text.at + 1; at < text.end; at++) {
        if (*at != ' ' || at[-1] == ',')
            continue;
        const struct span next = {at + 1, text.end};
        if (starts_in(next, SMALL_LETTERS DIGITS) && !starts_with(next, "and "))
            return count_in(text, CAPITALS) > 0;
    }
    return false;
}

bool is_sentence(struct span text)
{
    text = trim_back(text, SEPARATORS "\"*_)");
    const bool is_question = ends_with(text, "?") && count_in(text, CAPITALS) <= 1;
    const bool is_ended = ends_with(text, ".") || ends_with(text, "!") || is_question;
    return is_ended && is_in_sentence_case(text);
}

bool is_prose(struct span text)
{
    text = trim(text);
    if (starts_with(text, "#") || count_in(text, ":!") > 0 || is_address(text))
        return true;
    const bool is_title = contains(text, ' ') && name_of(text).purpose == FOR_BOARD; /* MY PUZZLE */
    return is_title || is_in_sentence_case(text);
}

/* ---- Statements ---- */

static void numbers_add(struct numbers *numbers, uint64_t number)
{
    numbers->count++;
    if (numbers->count == 1)
        numbers->first = number;
    else if (numbers->count == 2)
        numbers->second = number;
}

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
