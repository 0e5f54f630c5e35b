#include "own_words.h"

#include "likeness.h"
#include "read/escapes.h"
#include "read/kinds.h"

struct search {
    struct kept_words *words;
    const struct page *page;
    const struct placed_board *board;
    struct word_rules rules;
    struct trouble *trouble;
    size_t single_words; /* among those kept */
};

enum role {
    ROLE_BREAK,   /* a gap or a rule */
    ROLE_PROSE,   /* "Good luck, have fun!", a comment or a count */
    ROLE_PHRASE,  /* "Autumn puzzle" or "New York": a word only among others */
    ROLE_WORDS,   /* "CAT", "cat, dog" or "ICE CREAM" */
    ROLE_ANSWERS, /* "Solution:", after which there are no more words */
};

static bool is_single_word(struct span word)
{
    return separator_of(word) == NO_SEPARATOR;
}

static bool has_small_word(struct span text)
{
    const char *at = text.at;
    while (at + 1 < text.end && !(at[0] == ' ' && at[1] >= 'a' && at[1] <= 'z'))
        at++;
    return at + 1 < text.end;
}

static struct span without_and(struct span text)
{
    return starts_with(text, "and ") ? trim((struct span){text.at + 4, text.end}) : text;
}

static bool ends_comma_list(const struct fields *fields)
{
    return fields->done && fields->separator == ',';
}

/* Takes the first word or phrase of an entry. Two spaces part the columns of a printed list, and a
 * list with commas may end as a sentence does: "CAT, DOG and COW". */
static struct span take_phrase(struct span *entry, bool may_have_and)
{
    const struct span text = without_and(*entry);
    const char *gap = find_text(text, "  ");
    if (!gap && may_have_and)
        gap = find_text(text, " and ");
    const struct span phrase = {text.at, gap ? gap : text.end};
    *entry = trim((struct span){phrase.end, text.end});
    return phrase;
}

/* "CAT, ICE CREAM" has two entries, one of them a single word, and three parts. */
struct counts {
    size_t entries, singles, parts;
};

/* "CAT, DOG and COW." has only single words if it `is_headed` by a name for words. Elsewhere it
 * cannot be told from "Across, down and diagonally." */
static struct counts count_entries(struct span text, struct word_rules rules, bool is_headed)
{
    struct counts counts = {0, 0, 0};
    rules.longest = SIZE_MAX; /* so that spaces part no entries */
    struct fields fields = words_of_line(text, &rules);
    for (struct span word; next_word(&fields, &rules, &word); counts.entries++) {
        struct span rest = word;
        const bool may_have_and = is_headed && ends_comma_list(&fields);
        counts.singles += is_single_word(may_have_and ? take_phrase(&rest, true) : word);
        struct fields spaced = fields_by(word, ' ');
        for (struct span part; fields_next(&spaced, &part);)
            counts.parts++;
    }
    return counts;
}

static enum role role_of(const struct search *s, struct span text, bool is_headed)
{
    static const char *const answers[] = {"solution", "solutions", "answer",   "answers",
                                          "key",      "output",    "expected", NULL};
    static const char *const titles[] = {"the", "word", "words", "puzzle", "search", NULL};
    text = is_headed ? without_and(trim(text)) : trim(text);
    if (is_rule(text) || is_markup(text))
        return ROLE_BREAK;
    const char *const colon = memchr(text.at, ':', span_bytes(text));
    if ((colon || is_comment(text)) &&
        mentions((struct span){text.at, colon ? colon : text.end}, answers))
        return ROLE_ANSWERS;

    const struct counts counts = count_entries(text, s->rules, is_headed);
    const bool is_mostly_singles = counts.singles * 2 > counts.entries;
    const bool ends_sentence = is_one_of((unsigned char)text.end[-1], ".!?");
    if (counts.entries == 0 || colon || is_comment(text) ||
        (is_numbers(text) && !fits_board(text, &s->board->grid)) ||
        (ends_sentence && !is_mostly_singles))
        return ROLE_PROSE;
    if (is_mostly_singles)
        return ends_sentence && counts.entries == 1 ? ROLE_PHRASE : ROLE_WORDS;
    if (!is_mixed_case(text))
        return mentions(text, titles) ? ROLE_PHRASE : ROLE_WORDS;
    return counts.parts > 3 * counts.entries && has_small_word(text) ? ROLE_PROSE : ROLE_PHRASE;
}

static bool keep_line(struct search *s, struct span text, struct ruler ruler)
{
    text = trim(text);
    text.end -= ends_with(text, '.') && !s->rules.has['.'] &&
                !contains((struct span){text.at, text.end - 1}, '.');
    struct word_rules rules = s->rules;
    rules.longest = find_text(text, "  ") ? SIZE_MAX : rules.longest;
    struct fields fields = words_of_line(text, &rules);
    for (struct span entry; fields_next(&fields, &entry);) {
        const bool may_have_and = ends_comma_list(&fields);
        while (!is_empty(entry)) {
            struct fields column = fields_by(take_phrase(&entry, may_have_and), NO_SEPARATOR);
            struct span word;
            if (!next_word(&column, &s->rules, &word) || (fields.separator == ' ' && is_rule(word)))
                continue;
            s->single_words += is_single_word(word);
            if (!keep_word(s->words, word, false, ruler_to(&ruler, word.at), s->trouble))
                return false;
        }
    }
    return true;
}

static bool is_on_board(const struct search *s, struct page_line line)
{
    return line.number >= s->board->first.number && line.number <= s->board->last.number;
}

/* Keeps the words of the paragraph that starts at `line`, and leaves `line` at the break after it.
 * Its phrases count if it has any plain words too, or if it `is_headed`. `*is_last` tells whether
 * the board, the answers or the end came next. */
static bool keep_paragraph(struct search *s, struct page_line *line, bool is_headed, bool *is_last)
{
    const size_t count_before = s->words->count;
    const size_t singles_before = s->single_words;
    bool has_words = is_headed;
    enum role role = ROLE_BREAK;
    do {
        const bool ends_margin = is_on_board(s, *line) || is_beside_list(s->page, *line);
        const struct span text = trim(page_text(s->page, *line));
        role = ends_margin ? ROLE_ANSWERS : role_of(s, text, is_headed);
        has_words |= role == ROLE_WORDS;
        if ((role == ROLE_WORDS || role == ROLE_PHRASE) &&
            !keep_line(s, text, page_ruler(s->page, *line)))
            return false;
    } while (role != ROLE_BREAK && role != ROLE_ANSWERS && page_next(s->page, line));

    *is_last = role != ROLE_BREAK;
    if (!has_words) {
        kept_words_drop_after(s->words, count_before);
        s->single_words = singles_before;
    }
    return true;
}

/* Keeps the words of every paragraph after `line`. */
static bool keep_paragraphs(struct search *s, struct page_line line, bool is_headed)
{
    for (bool is_last = false; !is_last && page_next(s->page, &line);) {
        const bool was_one_word = s->words->count == 1 && line.number < s->board->first.number;
        const size_t count_before = s->words->count;
        const struct page_line start = line;
        if (!keep_paragraph(s, &line, is_headed && count_before == 0, &is_last))
            return false;
        /* Above the board, one word and then a list is a title and then a list. */
        if (was_one_word && !is_headed && s->words->count > 2) {
            kept_words_drop_after(s->words, 0);
            s->single_words = 0;
            line = start;
            if (!keep_paragraph(s, &line, false, &is_last))
                return false;
        }
    }
    return true;
}

/* word = "SEE", -> true */
static bool keep_strings(struct search *s, struct span text, struct ruler ruler)
{
    while (!is_empty(text) && is_one_of((unsigned char)*text.at, "\"'") && string_end(text)) {
        const struct span word = {text.at + 1, string_end(text)};
        if (!keep_word(s->words, word, true, ruler_to(&ruler, word.at), s->trouble))
            return false;
        text = without_and(trim_front((struct span){word.end + 1, text.end}, is_separator));
    }
    return true;
}

static bool keep_under_heading(struct search *s, struct page_line line, struct span rest)
{
    const struct ruler ruler = page_ruler(s->page, line);
    rest = trim(starts_with(rest, "**") ? (struct span){rest.at + 2, rest.end} : rest);
    if (starts_with(rest, "\"") || starts_with(rest, "'"))
        return keep_strings(s, rest, ruler);
    if (is_beside_list(s->page, line))
        return true;
    if (is_empty(rest) || is_count(rest, &s->rules))
        return keep_paragraphs(s, line, true);
    bool is_last = false;
    return role_of(s, rest, true) == ROLE_PROSE ||
           (keep_line(s, rest, ruler) &&
            (!page_next(s->page, &line) ||
             keep_paragraph(s, &line, ends_with(rest, ','), &is_last)));
}

bool find_headed_words(struct kept_words *words, const struct page *page,
                       const struct placed_board *board, const struct word_rules *rules,
                       uint64_t before, struct trouble *trouble)
{
    enum { MOST_HEADINGS = 16 }; /* each may have to look through the whole margin */
    struct search s = {words, page, board, *rules, trouble, 0};
    bool starts_paragraph = true;
    unsigned headings = 0;
    for (struct page_line line = {0, 0, 0}; words->count == 0 && headings < MOST_HEADINGS &&
                                            page_next(page, &line) && line.number < before;) {
        const struct span text = trim(page_text(page, line));
        const bool is_row = is_on_board(&s, line) && !is_beside_list(page, line);
        struct span rest;
        if (!is_row && is_words_heading(text, starts_paragraph, &rest)) {
            headings++;
            if (!keep_under_heading(&s, line, rest))
                return false;
        }
        starts_paragraph = is_row || is_rule(text);
    }
    return true;
}

static bool keep_words_beside(struct search *s)
{
    struct page_line line = s->board->first;
    do {
        const struct letter_line row = classify_letter_line(page_text(s->page, line));
        struct span words = row.beside;
        struct span rest;
        if (is_words_heading(words, s->words->count == 0, &rest))
            words = rest;
        const enum role role = row.kind == LETTERS_ROW ? role_of(s, words, false) : ROLE_BREAK;
        if ((role == ROLE_WORDS || role == ROLE_PHRASE) &&
            !keep_line(s, words, page_ruler(s->page, line)))
            return false;
    } while (line.number < s->board->last.number && page_next(s->page, &line));
    return true;
}

/* Drops what was kept unless it is two or more entries, mostly single words. */
static bool is_list(struct search *s)
{
    if (s->words->count < 2 || s->single_words * 2 <= s->words->count) {
        kept_words_drop_after(s->words, 0);
        s->single_words = 0;
    }
    return s->words->count > 0;
}

bool find_unheaded_words(struct kept_words *words, const struct page *page,
                         const struct placed_board *board, const struct word_rules *rules,
                         struct trouble *trouble)
{
    struct search s = {words, page, board, *rules, trouble, 0};
    /* The second time, "CAT DOG BIRD" is three words even if it could be one phrase. */
    for (unsigned time = 0; time < 2; time++, s.rules.longest = 0) {
        if ((board->separator != LIST_SEPARATOR && !keep_words_beside(&s)) ||
            !keep_paragraphs(&s, board->last, false))
            return false;
        if (is_list(&s))
            break;
        if (!keep_paragraphs(&s, (struct page_line){0, 0, 0}, false))
            return false;
        if (is_list(&s))
            break;
    }
    return true;
}
