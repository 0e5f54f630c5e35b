/* Guesses what a line is from its wording and its letter case. */
#include "prose.h"

#include "headings.h"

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
