/* Decides which lines are headings, and what each is for. */
#include "headings.h"

enum { LONGEST_HEADING = 200 }; /* without a colon */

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

/* "Word bank", "Answer key" or "## Solution". A plain WORD or SOLUTION is an entry. */
static bool is_heading_without_colon(struct span text, struct heading_setting setting)
{
    if (!setting.has_board || span_bytes(text) < strlen("word") ||
        span_bytes(text) > LONGEST_HEADING)
        return false;
    const struct name name = name_of(text);
    const bool is_markdown = starts_with(text, "#");
    if (name.purpose == FOR_ANSWER) {
        const bool is_set_off = is_markdown || is_word(text, "answer key");
        return setting.is_at_top && name.is_only_answer && is_set_off;
    }
    if (name.purpose != FOR_WORDS || setting.is_among_words || name.ends_in_word)
        return false;
    const bool is_word_list = starts_with(text, "Word ") || starts_with(text, "WORD ");
    return setting.is_at_top || is_markdown || is_word_list;
}

/* "Words: CAT" does, but not the entries "WORD: a unit" and "FOX, last word: DOG". */
static bool lists_words_after_colon(struct span label, struct heading_setting setting)
{
    const struct name name = name_of(label);
    if (name.purpose != FOR_WORDS || (setting.is_among_words && !name.has_words))
        return false;
    return setting.has_board || !contains(label, ',');
}

/* As "A B :" and "::::" are. */
static bool is_row_or_rule(struct span text)
{
    struct line line = {.text = text};
    find_cells(&line);
    return line.separated || line_kind_of(text) != LINE_TEXT;
}

/* Where the words after the heading start, or NULL if the text starts with none. */
static const char *end_of_heading(struct span text, struct heading_setting setting)
{
    const struct span label = {text.at, trim_front(trim_front(text, ":="), ALL_BUT ":=").at};
    const struct span value = trim_front((struct span){label.end, text.end}, ":=*_" SEPARATORS);
    const bool has_colon = label.end < text.end;
    if (!has_colon && !is_heading_without_colon(text, setting))
        return NULL;
    if (!is_empty(value) && !lists_words_after_colon(label, setting))
        return NULL;
    return is_row_or_rule(text) ? NULL : value.at;
}

bool cut_heading(struct line *line, struct heading_setting setting, struct line *heading)
{
    const char *const end = end_of_heading(line->text, setting);
    if (!end)
        return false;
    const struct span text = {line->text.at, end};
    *heading =
        (struct line){trim(text), line->position, LINE_HEADING, .under = name_of(text).purpose};
    *line = (struct line){{end, line->text.end}, position_in(*line, end), .under = heading->under};
    return true;
}
