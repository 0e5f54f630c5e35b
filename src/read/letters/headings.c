/* Which lines are headings, and what each is for (rule 4). */
#include "page.h"

enum { LONGEST_HEADING = 200 }; /* without a colon */

/* Is empty at the end of the text. */
static struct span take_part(struct span *text)
{
    const struct span part = trim_front(*text, ALL_BUT LETTERS);
    *text = trim_front(trim_front(part, CAPITALS), SMALL_LETTERS);
    if (text->at == part.at) /* a script without cases */
        *text = trim_front(part, LETTERS);
    return (struct span){part.at, text->at};
}

/* "Word count" and "Words can go any way" list no words, and nor does "Answer key (words)". */
struct name name_of(struct span text)
{
    struct name name = {UNNAMED, false, false, true, false};
    bool is_for_answer = false;
    bool is_for_words = false;
    for (struct span part = take_part(&text), next; !is_empty(part); part = next) {
        next = take_part(&text);
        const bool is_answer = is_word(
            part,
            "answer|answers|key|keys|solution|solutions|output|expected|hint|hints|note|notes");
        is_for_answer |= is_answer;
        is_for_words |= is_word(part, "word|words|wordlist|wordbank") &&
                        is_word(next, "|list|bank|to|below|hidden|in|used|placed|are");
        name = (struct name){is_word(part, "board|grid|puzzle|search") ? FOR_BOARD : UNNAMED,
                             is_word(part, "word"), name.has_words || is_word(part, "words"),
                             name.is_only_answer && is_answer,
                             is_word(part, "answer|answers|solutions|output|expected")};
    }
    if (is_for_answer || is_for_words)
        name.purpose = is_for_answer ? FOR_ANSWER : FOR_WORDS;
    return name;
}

/* "Word bank", "Answer key" or "## Solution". A plain WORD or SOLUTION is an entry. */
static bool is_heading_without_colon(const struct unfolder *u, struct span text, struct name name)
{
    const bool is_markdown = starts_with(text, "#");
    const bool is_at_top =
        u->next.apart || u->page->last.kind == LINE_RULE || u->page->last.separated;
    if (name.purpose == FOR_ANSWER)
        return is_at_top && name.is_only_answer && (is_markdown || is_word(text, "answer key"));
    if (name.purpose != FOR_WORDS || u->next.under == FOR_WORDS || name.ends_in_word)
        return false;
    return is_at_top || is_markdown || starts_with(text, "Word ") || starts_with(text, "WORD ");
}

const char *end_of_heading(const struct unfolder *u, struct span text)
{
    const struct span label = {text.at, trim_front(text, ALL_BUT ":=").at};
    const struct span value = trim_front((struct span){label.end, text.end}, ":=*_" SEPARATORS);
    const bool has_colon = label.end < text.end;
    if (!has_colon &&
        (!u->has_board || span_bytes(text) < strlen("word") || span_bytes(text) > LONGEST_HEADING))
        return NULL;
    const struct name name = name_of(label);
    if (!has_colon && !is_heading_without_colon(u, text, name))
        return NULL;
    /* "Words: CAT" has one, but not the entries "WORD: a unit" and "FOX, last word: DOG". */
    const bool is_entry =
        (u->next.under == FOR_WORDS && !name.has_words) || (!u->has_board && contains(label, ','));
    if (!is_empty(value) && (name.purpose != FOR_WORDS || is_entry))
        return NULL;
    struct line line = {.text = text};
    find_cells(&line);
    return line_kind_of(text) == LINE_TEXT && !line.separated ? value.at
                                                              : NULL; /* "A B :" is a row */
}
