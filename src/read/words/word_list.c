/* Reads a word list a line at a time, so that it may be of any length. */
#include "word_list.h"

#include "lister.h"
#include "read/letters/blocks.h"
#include "read/letters/headings.h"
#include "read/letters/lists.h"

struct list_reader {
    struct lines lines;
    struct word_taker taker;
    bool is_field_of_items; /* so nothing in it may be passed over */
    bool has_stopped;

    struct list_parser parser;
    struct list_style style;
    struct lister lister;
    struct kept_words words; /* that have not been given yet */
    enum purpose under;
    bool is_after_gap;

    /* What a key such as "count" says of all the words. */
    uint64_t stated_count;
    struct position count_position;
};

/* "-----" or a code fence. But a lone mark may be a word, and so may <FOX>. */
static bool is_rule(struct span text)
{
    text = trim_by(text, SEPARATORS);
    return line_kind_of(text) == LINE_RULE && span_bytes(text) != 1 && !starts_with(text, "<");
}

static void add_to_style(struct list_reader *r, struct span text)
{
    struct line line = {.text = text};
    struct line heading;
    cut_heading(&line, (struct heading_setting){.has_board = false}, &heading);
    if (!is_rule(line.text))
        list_style_add(&r->style, line, line.under == FOR_WORDS);
}

/* Under --line-buffered, no later line can be waited for. */
static void learn_style(struct list_reader *r)
{
    size_t ahead = 0;
    struct span line;
    while (!r->lines.bytes.by_line && r->style.lines < LINES_FOR_STYLE &&
           lines_peek(&r->lines, &ahead, &line))
        add_to_style(r, line);
}

static bool take_text(struct list_reader *r, struct line line, struct trouble *trouble)
{
    struct line heading = {.text = span_of("")};
    if (r->lines.bytes.by_line && r->style.lines == 0)
        add_to_style(r, line.text);
    if (cut_heading(&line, (struct heading_setting){.is_among_words = r->under == FOR_WORDS},
                    &heading)) {
        r->under = heading.under;
        if (!lister_add(&r->lister, heading, trouble))
            return false;
    }
    list_parser_set_heading(&r->parser, is_empty(line.text) ? heading.text : span_of(""));
    line.apart = r->is_after_gap;
    r->is_after_gap = is_rule(line.text);
    return r->is_after_gap || lister_add(&r->lister, line, trouble);
}

static bool take_item(struct list_reader *r, const struct list_token *token,
                      struct trouble *trouble)
{
    const struct line item = {token->text, token->position, .kind = LINE_ITEM};
    const bool is_no_word =
        !token->is_quoted && (is_null(item.text) || is_true_or_false(item.text));
    const bool may_be_skipped =
        is_no_word || token->has_name || is_all(item.text, SPACES INVISIBLES);
    if (r->is_field_of_items && may_be_skipped)
        return fail(trouble, item.position, "this is no word; write a list of strings");
    if (is_no_word)
        return true;
    if (token->under == UNNAMED || token->under == FOR_WORDS)
        return lister_add(&r->lister, item, trouble);
    const uint64_t count =
        token->has_name && r->parser.depth == 1 ? statement_in(token->with_name).words : 0;
    if (count > 0 && !token->is_quoted) {
        r->stated_count = count;
        r->count_position = item.position;
    }
    const bool is_in_other_list = token->under == OTHER_KEY && token->is_quoted && !token->has_name;
    if (!is_in_other_list && token->under != FOR_MORE_WORDS)
        return true;
    return fail(trouble, item.position,
                "this list may have words too; keep them all in one, under the key \"words\", and "
                "remove any other");
}

static void give_words(struct list_reader *r)
{
    for (size_t i = 0; i < r->words.count && !r->has_stopped; i++)
        r->has_stopped = !r->taker.take(r->taker.context, kept_word(&r->words, i));
    kept_words_clear(&r->words);
}

/* A short list is read to its end first, so that no verdict is given on what proves no word. */
static bool may_give_words(const struct list_reader *r)
{
    const bool is_settled = r->lister.paragraph.odd_entries == 0;
    return r->lines.bytes.by_line || (r->lister.taken > LINES_FOR_STYLE && is_settled);
}

static bool take_line(struct list_reader *r, struct span line, struct trouble *trouble)
{
    list_parser_start_line(&r->parser, line, r->lines.number);
    r->is_after_gap |= is_all(line, SPACES);
    while (!r->has_stopped) {
        struct list_token token;
        const enum reading reading = list_parser_next(&r->parser, &token, trouble);
        if (reading != READ_ONE)
            return reading == READ_END;
        const struct line text = {token.text, token.position, .under = r->under};
        if (token.kind == OUTSIDE_TEXT && !take_text(r, text, trouble))
            return false;
        if (token.kind == LIST_ITEM && !take_item(r, &token, trouble))
            return false;
        if (may_give_words(r))
            give_words(r);
    }
    return true;
}

static bool is_bare_word(struct span line)
{
    const char *at = line.at;
    while (is_ascii_letter((unsigned char)*at)) /* the line's ending is none */
        at++;
    return !is_empty(line) && (at == line.end || is_all(line, LETTERS));
}

static bool read_lines(struct list_reader *r, struct trouble *trouble)
{
    for (bool takes_any_word = false; !r->has_stopped;) {
        struct span line;
        const enum reading reading = lines_next(&r->lines, &line, trouble);
        if (reading != READ_ONE)
            return reading == READ_END;
        /* Most lines of a dictionary are one word, and can be given where they lie. */
        if (takes_any_word && is_bare_word(line)) {
            lister_count_word(&r->lister);
            r->has_stopped = !r->taker.take(r->taker.context,
                                            (struct found_word){lines_end_in_nul(&r->lines, line),
                                                                .position = {r->lines.number, 1}});
            continue;
        }
        if (!take_line(r, line, trouble))
            return false;
        takes_any_word =
            r->words.count == 0 && r->parser.depth == 0 && lister_takes_any_word(&r->lister);
    }
    return true;
}

static bool check_list(struct list_reader *r, struct trouble *trouble)
{
    if (!list_parser_finish(&r->parser, trouble) || !lister_finish(&r->lister, trouble))
        return false;
    if (r->stated_count > 0 &&
        !check_count(r->stated_count, r->lister.taken, r->count_position, trouble))
        return false;
    return r->lister.taken > 0 ||
           fail(trouble, NOWHERE, "no word found; write one word on each line");
}

static bool read_list(struct list_reader *r, struct trouble *trouble)
{
    r->lister = (struct lister){&r->style, &r->words, .is_on_page = false};
    if (!r->is_field_of_items)
        learn_style(r);
    const bool is_read = read_lines(r, trouble) && (r->has_stopped || check_list(r, trouble));
    if (is_read)
        give_words(r);
    kept_words_free(&r->words);
    list_parser_free(&r->parser);
    bytes_free(&r->lines.bytes);
    return is_read;
}

bool word_list_read(struct lines lines, struct word_taker taker, struct trouble *trouble)
{
    return read_list(&(struct list_reader){lines, .taker = taker}, trouble);
}

static bool keep_word(void *words, struct found_word word)
{
    kept_words_add(words, word);
    return true;
}

bool word_list_keep(struct lines lines, struct kept_words *words, struct trouble *trouble)
{
    const bool is_read = word_list_read(lines, (struct word_taker){keep_word, words}, trouble);
    return words->is_out_of_memory ? fail_memory(trouble) : is_read;
}

bool word_field_keep(struct span text, bool is_list, struct kept_words *words,
                     struct trouble *trouble)
{
    bool is_read = true;
    if (is_bare_word(text))
        keep_word(words, (struct found_word){text, .position = {1, 1}});
    else
        is_read = read_list(&(struct list_reader){lines_of_text(text),
                                                  {keep_word, words},
                                                  .is_field_of_items = is_list},
                            trouble);
    return words->is_out_of_memory ? fail_memory(trouble) : is_read;
}
