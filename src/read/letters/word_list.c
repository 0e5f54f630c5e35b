/* Reads a word list a line at a time, so that it may be of any length. */
#include "word_list.h"

#include "entries.h"
#include "fields.h"
#include "phrases.h"
#include "prose.h"
#include "unfold.h"

struct list_reader {
    struct word_list *list;
    struct lines lines;
    struct page page; /* of the line under way */
    struct unfolder unfolder;
    struct kept_words words; /* those of the page */
    uint64_t given;
    bool has_stopped;
    enum word_above above;

    uint64_t count_line; /* of a number above the first word, or 0 */
    int count;

    struct line_tally tally;
    uint64_t tallied_to; /* the last line in it, if that is ahead */
};

static void give(struct list_reader *r, struct span word, struct position position)
{
    const bool starts_small = *word.at >= 'a' && *word.at <= 'z'; /* as in a dictionary */
    r->above = starts_small ? WORD_ABOVE : word_above(word);
    r->given++;
    r->has_stopped = !r->list->take(r->list->context, word, position);
}

/* Not "-----", unless the board has a -. But a lone mark is one, and so is <FOX>. */
static bool is_rule_a_word(struct line line, const struct alphabet *alphabet)
{
    const struct span text = trim_by(line.text, SEPARATORS);
    if (is_empty(text))
        return false;
    const unsigned char first = (unsigned char)*text.at;
    const bool is_on_board = first < 128 && alphabet->has[first];
    return is_on_board || count_characters(text) == 1 || first == '<';
}

static bool is_listed(struct line line, const struct alphabet *alphabet)
{
    if (line.kind == LINE_HEADING)
        return false;
    if (line.depth > 0) /* not "tags": ["easy"] */
        return line.under == UNNAMED || line.under == FOR_WORDS;
    return line.kind != LINE_RULE || is_rule_a_word(line, alphabet);
}

static void take_line(struct list_reader *r, struct line line)
{
    const struct word_rules *const rules = r->list->rules;
    const bool is_first = r->given + r->words.count == 0 && r->count_line == 0;
    if (is_first && line.depth == 0 && is_count(line, &rules->alphabet)) {
        r->count_line = line.position.line;
        r->count = number_in(trim_by(line.text, SEPARATORS));
    } else if (is_listed(line, &rules->alphabet)) {
        const struct entry_style style = {.rules = rules,
                                          .is_on_page = line.under == FOR_WORDS,
                                          .keeps_phrases = is_mostly_single(&r->tally)};
        if (add_words(&r->words, line, style, &r->list->warning))
            tally_long_phrase(&r->tally, line, style.keeps_phrases);
    } else if (may_be_word(line, r->above)) {
        warn(&r->list->warning, line, MAY_BE_WORD);
    }
}

/* Gives the words that are on the page, and clears it. */
static void give_page(struct list_reader *r)
{
    for (size_t i = 0; i < r->page.count; i++)
        take_line(r, line_at(&r->page, i));
    page_clear(&r->page);
    if (r->words.is_out_of_memory)
        page_fail(&r->page, NOWHERE, "out of memory");
    for (size_t i = 0; i < r->words.count && !r->has_stopped; i++)
        give(r, kept_word(&r->words, i), r->words.all[i].position);
    kept_words_clear(&r->words);
}

/* A list may start with a phrase, so the first that comes has the lines after it counted too. */
static void tally_lines(struct list_reader *r)
{
    struct lines *const lines = &r->lines;
    const struct line line = {.text = lines_last(lines)};
    if (lines->number <= r->tallied_to)
        return;
    tally_line(&r->tally, line);
    if (r->tallied_to > 0 || lines->bytes.by_line || count_in(trim(line.text), SPACES) < 2)
        return;
    size_t ahead = 0;
    r->tallied_to = lines->number;
    for (struct span next; lines_peek(lines, &ahead, &next); r->tallied_to++)
        tally_line(&r->tally, (struct line){.text = next});
}

static bool is_bare_word(const struct span *line)
{
    const char *at = line->at;
    while (is_ascii_letter((unsigned char)*at)) /* the line's ending is none */
        at++;
    return !is_empty(*line) && (at == line->end || is_all(*line, LETTERS));
}

/* Most lines of a dictionary are, and can be given where they lie. */
static void take_bare_word(struct list_reader *r, struct span line)
{
    const uint64_t number = r->lines.number;
    if (number > r->tallied_to)
        tally_bare_word(&r->tally);
    give(r, lines_end_in_nul(&r->lines, line), (struct position){number, 1});
}

static void unfold_line(struct list_reader *r)
{
    r->list->has_used_rules |= !is_empty(lines_last(&r->lines));
    tally_lines(r);
    unfold_start_line(&r->unfolder, lines_last(&r->lines), r->lines.number);
    for (bool has_more = true; has_more && !r->has_stopped; give_page(r))
        has_more = unfold_step(&r->unfolder);
}

static bool read_lines(struct list_reader *r, struct trouble *trouble)
{
    while (!r->has_stopped && !r->page.has_failed) {
        struct span line;
        const enum reading reading = lines_next(&r->lines, &line, trouble);
        if (reading != READ_ONE)
            return reading == READ_END;
        if (is_in_the_open(&r->unfolder) && is_bare_word(&line))
            take_bare_word(r, line);
        else
            unfold_line(r);
    }
    return true;
}

static void check_list(struct list_reader *r)
{
    warn_of_long_phrase(&r->list->warning, &r->tally);
    if (r->given == 0)
        page_fail(&r->page, NOWHERE, "no word found; write one word on each line");
    else if (r->count_line > 0 && (uint64_t)r->count != r->given && !r->has_stopped)
        fail(&r->list->warning, (struct position){r->count_line, 0},
             "this number is skipped, but does not count the words");
}

bool word_list_read(struct word_list *list, struct lines lines, struct trouble *trouble)
{
    struct list_reader r = {.list = list, .lines = lines};
    unfold_start(&r.unfolder, &r.page, false);
    bool is_read = read_lines(&r, trouble);
    unfold_finish(&r.unfolder);
    check_list(&r);
    if (is_read && r.page.has_failed && !r.has_stopped) {
        *trouble = r.page.trouble;
        is_read = false;
    }
    kept_words_free(&r.words);
    page_free(&r.page);
    lines_free(&r.lines);
    return is_read;
}

static bool keep_word(void *words, struct span word, struct position position)
{
    kept_words_add(words, word, position, false);
    return true;
}

bool word_list_keep(struct word_list *list, struct span text, struct kept_words *words,
                    struct trouble *trouble)
{
    list->take = keep_word;
    list->context = words;
    const bool is_read = word_list_read(list, lines_of_text(text), trouble);
    return words->is_out_of_memory ? fail_memory(trouble) : is_read;
}
