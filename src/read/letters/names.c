#include "names.h"

static bool is_capital(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

/* Takes the next run of ASCII letters. "wordsToFind" is three. It is empty if there is none. */
static struct span take_word(struct span *text)
{
    while (!is_empty(*text) && !is_ascii_letter((unsigned char)*text->at))
        text->at++;
    const char *const start = text->at;
    while (!is_empty(*text) && is_ascii_letter((unsigned char)*text->at) &&
           !(text->at > start && is_capital(*text->at) && !is_capital(text->at[-1])))
        text->at++;
    return (struct span){start, text->at};
}

static bool is_among(struct span word, const char *const words[])
{
    while (*words && !equals_word(word, *words))
        words++;
    return *words != NULL;
}

bool mentions(struct span text, const char *const words[])
{
    while (!is_empty(text)) {
        if (is_among(take_word(&text), words))
            return true;
    }
    return false;
}

/* "Hidden words", "word list" and "words to find" do. "Word search", "word count" and "Words can
 * go in any direction" do not. */
static bool names_words(struct span name)
{
    static const char *const nouns[] = {"word", "words", "wordlist", "wordbank", NULL};
    static const char *const sequels[] = {"list", "bank", "to",     "below", "hidden", "in",
                                          "used", "here", "placed", "found", NULL};
    while (!is_empty(name)) {
        if (!is_among(take_word(&name), nouns))
            continue;
        struct span rest = name;
        const struct span next = take_word(&rest);
        if (is_empty(next) || is_among(next, sequels) ||
            (equals_word(next, "are") && is_empty(take_word(&rest))))
            return true;
    }
    return false;
}

static bool ends_name(char byte)
{
    return byte == ':' || byte == '=';
}

static bool in_identifier(uint32_t c)
{
    return is_ascii_letter(c) || c == '_';
}

static bool outside_identifier(uint32_t c)
{
    return !in_identifier(c);
}

enum meaning meaning_of(struct span name)
{
    static const char *const boards[] = {"board", "grid", "puzzle", NULL};
    const char *end = name.end;
    while (end > name.at && !ends_name(end[-1]))
        end--;
    name.end = end > name.at ? end - 1 : name.end;
    const char *start = name.end;
    while (start > name.at && !ends_name(start[-1]) && start[-1] != ',')
        start--;
    name = trim_back((struct span){start, name.end}, outside_identifier);

    if (is_among((struct span){trim_back(name, in_identifier).end, name.end}, boards))
        return MEANS_BOARD;
    return names_words(name) ? MEANS_WORDS : MEANS_NOTHING;
}

bool is_words_heading(struct span line, bool starts_paragraph, struct span *rest)
{
    static const char *const plurals[] = {"words", "list", "bank", "wordlist", "wordbank", NULL};
    enum { LONGEST_HEADING = 40 };
    const char *start = line.at;
    for (const char *at = line.at; at < line.end; at++) {
        if (!ends_name(*at))
            continue;
        if (names_words((struct span){start, at})) {
            *rest = trim((struct span){at + 1, line.end});
            return true;
        }
        start = at + 1;
    }
    *rest = (struct span){line.end, line.end};
    return starts_paragraph && span_bytes(line) >= strlen("words") &&
           span_bytes(line) <= LONGEST_HEADING && !contains(line, ',') && names_words(line) &&
           mentions(line, plurals);
}
