/* Guesses what a line is from its wording and its letter case. */
#include "prose.h"

#include "entries.h"
#include "fields.h"
#include "headings.h"

bool is_capitalised(struct span text)
{
    const struct span rest = trim_front(text, CAPITALS);
    return count_characters((struct span){text.at, rest.at}) == 1 && starts_in(rest, SMALL_LETTERS);
}

size_t count_columns(struct line line)
{
    size_t count = 0;
    size_t phrases = 0;
    struct fields fields = {entry_of(line, NULL), TABLE_SEPARATORS, .in_columns = true};
    for (; next_field(&fields); count++)
        phrases += contains(trim(fields.text), ' ');
    return count == 1 || count >= 2 * phrases ? count : 0;
}

/* "Good luck" and "Page 2" do; "New York", "ice cream" and "Cat, dog and Elk" do not. */
static bool runs_on(struct span text)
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

bool is_sentence(struct line line)
{
    if (line.depth > 0)
        return false;
    const struct span text = trim_back(entry_of(line, NULL), SEPARATORS "\"*_)");
    if (find_text(text, "www.") || find_text(text, "://"))
        return true;
    const bool is_question = ends_with(text, "?") && count_in(text, CAPITALS) <= 1;
    const bool is_ended = ends_with(text, ".") || ends_with(text, "!") || is_question;
    return is_ended && runs_on(text);
}

bool is_prose(struct line line)
{
    if (line.depth > 0)
        return false;
    const struct span text = entry_of(line, NULL);
    if (is_empty(text) || count_in(text, ":!") > 0 || is_sentence(line))
        return true;
    const bool is_title = contains(text, ' ') && name_of(text).purpose == FOR_BOARD; /* MY PUZZLE */
    return (is_title || runs_on(text)) && count_columns(line) < 2;
}

bool is_answer(struct line line)
{
    const struct span name = {line.text.at, find_text(line.text, ":")};
    return line.depth == 0 && name.end && name_of(name).purpose == FOR_ANSWER;
}

static bool may_hold_words(struct span text)
{
    const bool is_all_capitals = count_in(text, CAPITALS) > 0 && count_in(text, SMALL_LETTERS) == 0;
    return is_all_capitals || contains(text, ',');
}

bool is_note(struct line line, struct span word)
{
    if (is_sentence(line))
        return true;
    const struct span text = entry_of(line, NULL);
    const struct span value = trim_front(text, ALL_BUT ":");
    const bool is_unlike_word = is_capitalised(text) && !is_capitalised(word);
    return is_unlike_word && starts_with(value, ": ") && !may_hold_words(value);
}

bool is_worded_as_note(struct line line)
{
    const struct span text = trim(line.text);
    if (!is_capitalised(text) || contains(text, ','))
        return false;
    const struct span last_word = {trim_back(text, ALL_BUT SPACES).end, text.end};
    return contains(text, ':') || (count_in(text, SPACES) > 2 && !is_capitalised(last_word));
}

bool is_footer(struct line line, struct span word)
{
    const bool has_one_capital = is_capitalised(line.text) && count_in(line.text, CAPITALS) == 1;
    if (has_one_capital && !is_capitalised(word))
        return true;
    return ends_with(line.text, "!") || count_in(line.text, DIGITS) > 0 || is_worded_as_note(line);
}

enum word_above word_above(struct span word)
{
    return is_capitalised(trim(word)) ? CAPITALISED_WORD_ABOVE : WORD_ABOVE;
}

/* It is short, or a list with commas. "Animals" is a heading, but not amid words like "Fox". */
static bool is_written_as_entry(struct span name, bool is_amid_capitalised_words)
{
    const size_t commas = count_in(name, ",");
    if (is_capitalised(name) && !is_amid_capitalised_words && commas == 0)
        return false;
    const size_t most_spaces = commas > 1 ? commas : 1;
    return !is_empty(name) && count_in(name, SPACES) <= most_spaces;
}

bool may_be_word(struct line line, enum word_above above)
{
    const struct span name = trim_by(line.text, SEPARATORS "#*<>:");
    if (line.depth > 0 ||
        !is_written_as_entry(name, above == CAPITALISED_WORD_ABOVE && !line.apart))
        return false;
    if (line.kind != LINE_HEADING)
        return line.kind == LINE_RULE && is_all(name, CAPITALS);
    if (line.under == UNNAMED)
        return true;
    if (above == NO_WORD_ABOVE)
        return false;
    return line.under == FOR_WORDS ? !ends_with(line.text, ":") : !line.apart;
}
