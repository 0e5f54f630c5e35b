/* Decides which lines are headings, and what each is for. */
#include "headings.h"

enum { LONGEST_HEADING = 200 }; /* without a colon */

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
