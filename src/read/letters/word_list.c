/* Streams a word list: a word or a phrase on each line, several as in a CSV file, or JSON. */
#include "words.h"

struct list_reader {
    struct word_list *list;
    struct page page;
    struct kept_words words; /* those of the page */
    uint64_t given;
    bool has_stopped;
    uint64_t count_line; /* of a number above the first word */
    int count;
    enum word_above above;
    struct line_tally tally;
    uint64_t tallied_to; /* the last line in it, which may be ahead */
};

static void give(struct list_reader *r, struct span word, struct position position)
{
    r->given++;
    r->above = (signed char)*word.at >= 'a' ? WORD_ABOVE : word_above(word);
    r->has_stopped = !r->list->take(r->list->context, word, position);
}

/* In JSON, not "tags": ["easy"]. Outside it, not "-----", unless the board has a -. */
static bool is_listed(struct line line, const struct word_rules *rules)
{
    if (line.kind == LINE_HEADING || line.depth > 0)
        return line.kind != LINE_HEADING && (line.under == UNNAMED || line.under == FOR_WORDS);
    const struct span text = trim_by(line.text, SEPARATORS);
    const bool is_on_board =
        !is_empty(text) && (signed char)*text.at > 0 && rules->has[(size_t)*text.at];
    return line.kind != LINE_RULE || count_characters(text) == 1 || starts_with(text, "<") ||
           is_on_board;
}

/* Gives the words that are on the page, and clears it. */
static void give_page(struct list_reader *r)
{
    for (size_t i = 0; i < r->page.count; i++) {
        const struct line line = line_at(&r->page, i);
        const bool has_words = r->given + r->words.count > 0;
        if (!has_words && r->count_line == 0 && line.depth == 0 && is_count(line, r->list->rules)) {
            r->count_line = line.position.line;
            r->count = number_in(trim_by(line.text, SEPARATORS));
        } else if (is_listed(line, r->list->rules)) {
            const struct entry_style style = {r->list->rules, line.under == FOR_WORDS,
                                              is_mostly_single(&r->tally)};
            if (add_words(&r->words, line, style))
                tally_long_phrase(&r->tally, line, style.keeps_phrases);
        } else if (may_be_word(line, r->above)) {
            warn(&r->words.warning, line, MAY_BE_WORD);
        }
    }
    page_clear(&r->page);
    if (r->words.is_out_of_memory)
        page_fail(&r->page, NOWHERE, "out of memory");
    for (size_t i = 0; i < r->words.count && !r->has_stopped; i++)
        give(r, kept_word(&r->words, i), r->words.all[i].position);
    kept_words_drop(&r->words, r->words.count);
}

/* A list may start with a phrase, so the first that comes has the lines after it counted too. */
static void tally_lines(struct list_reader *r, struct lines *lines)
{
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

bool word_list_read(struct word_list *list, struct lines lines, struct trouble *trouble)
{
    struct list_reader r = {.list = list};
    struct unfolder unfolder = {.page = &r.page, .next = {.apart = true}};
    enum reading reading = READ_END;
    for (struct span line; !r.has_stopped && !r.page.has_failed &&
                           (reading = lines_next(&lines, &line, trouble)) == READ_ONE;) {
        /* Most lines of a dictionary are one bare word, which can be given where it lies. */
        const bool is_bare_word =
            plain_step_of(line) == 1 || (!is_empty(line) && is_all(line, LETTERS));
        if (is_bare_word && unfolder.depth == 0 && unfolder.next.under == UNNAMED) {
            r.tally.single += lines.number > r.tallied_to;
            give(&r, lines_end_in_nul(&lines, line), (struct position){lines.number, 1});
            continue;
        }
        tally_lines(&r, &lines);
        unfold_start_line(&unfolder, lines_last(&lines), lines.number);
        for (bool has_more = true; has_more && !r.has_stopped; give_page(&r))
            has_more = unfold_step(&unfolder);
    }
    unfold_finish(&unfolder);
    list->warning = r.words.warning;
    warn_of_long_phrase(&list->warning, &r.tally);
    if (r.given == 0)
        page_fail(&r.page, NOWHERE, "no word found; write one word on each line");
    else if (r.count_line > 0 && (uint64_t)r.count != r.given && !r.has_stopped)
        fail(&list->warning, (struct position){r.count_line, 0},
             "this number is skipped, but does not count the words");
    *trouble = reading == READ_FAILED ? *trouble : r.page.trouble;
    kept_words_free(&r.words);
    page_free(&r.page);
    lines_free(&lines);
    return r.has_stopped || (reading != READ_FAILED && !r.page.has_failed);
}
