/* Describes each line, and adds up the lines of a list. */
#include "style.h"

#include "read/letters/headings.h"
#include "read/letters/parts.h"
#include "read/letters/prose.h"

/* The word "A" or "I" may stand in any list. */
enum letter_case case_of(struct span text)
{
    const size_t capitals = count_in(text, CAPITALS);
    if (count_in(text, SMALL_LETTERS) == 0)
        return capitals > 1 ? ALL_CAPITALS : NO_CASE;
    return capitals > 0 ? BOTH_CASES : ALL_SMALL;
}

/* An arrow, a tick or a picture. */
static bool is_picture(uint32_t c)
{
    return (c >= 0x2190 && c <= 0x2BFF) || (c >= 0x1F000 && c < 0x20000);
}

/* "O'NEIL", "X-RAY" and "ST. LOUIS" need their marks, and a word may be all pictures. */
static bool has_stray_mark(struct span entry)
{
    enum { CURLY_APOSTROPHE = 0x2019 };
    for (const char *at = entry.at; at < entry.end;) {
        const bool is_first = at == entry.at;
        const uint32_t c = utf8_next(&at);
        if (is_picture(c))
            return count_in(entry, LETTERS) > 1;
        if (!is_punctuation(c) || c == '\'' || c == CURLY_APOSTROPHE)
            continue;
        const bool is_lone_inside = !is_first && at < entry.end && *at != at[-1];
        if (!is_one_of(c, "-.,&") || !is_lone_inside)
            return true;
    }
    return false;
}

/* It may be a letter in another encoding, which the search tells of. */
static bool has_bad_byte(struct span text)
{
    while (!is_empty(text)) {
        if (utf8_next(&text.at) == NOT_UTF8)
            return true;
    }
    return false;
}

/* "12", "12.", "IV." or "b." */
static bool is_index(struct span word)
{
    const bool may_be_letters = span_bytes(word) == 2 || is_all(word, "IVXivx.");
    return is_all(word, DIGITS ".") || (may_be_letters && ends_with(word, "."));
}

static void add_entry(struct line_style *style, const struct entries *entries)
{
    const struct span entry = entries->text;
    const enum letter_case letter_case = case_of(entry);
    if (style->letter_case == NO_CASE)
        style->letter_case = letter_case;
    style->count++;
    style->has_digits |= count_in(entry, DIGITS) > 0;
    style->is_quoted |= entries->is_quoted;
    style->has_stray_mark |= !entries->is_quoted && has_stray_mark(entry);
    style->has_column |= style->letter_case == ALL_CAPITALS && count_in(entry, SMALL_LETTERS) > 0;
    style->is_sentence |= letter_case != style->letter_case;

    size_t words = 0;
    for (struct parts parts = parts_of(entry, SPACES); next_part(&parts); words++) {
        const bool is_inside = words > 0 && !is_empty(parts.rest);
        style->has_column |= !is_inside && is_index(parts.text);
        style->has_link |= is_inside && is_word(parts.text, "a|an|and|the|of|in|on|to|for|at|&");
    }
    style->single_words += words == 1;
    if (words > style->most_words)
        style->most_words = words;
}

struct line_style style_of(struct line line, bool is_on_page)
{
    struct line_style style = {.parts = take_apart(line.text), .is_quoted = line.quoted};
    const struct span text = style.parts.entries;
    const bool lists_names = contains(text, ',') && count_in(text, CAPITALS) > 1;
    style.entries =
        (struct entries){text, style.parts.is_numbered, .is_sentence = is_on_page || lists_names,
                         .has_passed_comma = starts_with(text, "and ")};
    for (struct entries entries = style.entries; next_entry(&entries);) {
        add_entry(&style, &entries);
        style.runs_on |= runs_on(entries.text);
    }
    style.has_letters = count_in(text, LETTERS) > 0 || has_bad_byte(text);
    style.has_column &= style.has_letters;
    /* "Cat, Dog, Polar bear." is no sentence, since all its parts are written alike. */
    const bool is_like_list = style.count > 1 && !style.is_sentence;
    style.is_sentence = is_address(style.parts.text) || (is_sentence(text) && !is_like_list);
    return style;
}

/* ---- A list ---- */

/* The less a line is like a note, the more it counts. */
static size_t votes_of(const struct line_style *style)
{
    enum { NOTE = 1, PHRASE = 4, WORD = 6, STANDS_OUT = 4 };
    size_t each = PHRASE;
    if (!style->has_letters || style->runs_on)
        each = NOTE;
    else if (style->single_words > 0 && is_empty(style->parts.clue))
        each = WORD;
    if (style->has_letters && (style->letter_case == ALL_CAPITALS || style->parts.has_bullet))
        each += STANDS_OUT;
    return each * style->count;
}

static void tally_line(struct style_tally *tally, const struct line_style *style)
{
    const bool has_clue = !is_empty(style->parts.clue);
    const bool is_marked_off = has_clue || style->parts.has_bullet || style->is_quoted;
    tally->votes += votes_of(style);
    tally->lines++;
    tally->entries += style->count;
    tally->single_words += style->single_words;
    tally->bullets += style->parts.has_bullet;
    tally->clues += has_clue;
    tally->stray_marks += style->has_stray_mark;
    tally->columns += style->has_column;
    tally->run_on += style->runs_on;
    tally->links += style->has_link;
    tally->numbers += !style->has_letters;
    if (is_marked_off || style->count > 1)
        return;
    tally->long_lines += style->most_words > 2;
    if (style->most_words > tally->most_words)
        tally->most_words = style->most_words;
}

void list_style_add(struct list_style *list, struct line line, bool is_on_page)
{
    struct line_style style = {.letter_case = case_of(line.text), .count = 1, .single_words = 1};
    if (line.kind == LINE_ITEM) {
        style.has_letters = true;
        style.parts.clue = span_of("");
        list->items++;
    } else {
        style = style_of(line, is_on_page);
    }
    const bool is_answer = !is_empty(style.parts.clue) && style.letter_case == BOTH_CASES &&
                           name_of(style.parts.entries).purpose == FOR_ANSWER;
    if (style.count == 0 || style.is_sentence || is_answer) {
        list->follows_entry &= !line.apart;
        return;
    }
    struct style_tally *const tally = &list->by_case[style.letter_case];
    tally_line(tally, &style);
    if (tally->votes > usual_lines(list)->votes)
        list->letter_case = style.letter_case;
    list->lines++;
    if (!style.has_letters || style.runs_on)
        return;
    list->ends_in_one_word = style.most_words == 1 && is_empty(style.parts.clue);
    list->one_word_lines += list->ends_in_one_word;
    list->is_tight |= style.count > 1 || (list->follows_entry && !line.apart);
    list->follows_entry = true;
}

/* Words that are wrapped fill every line but the last. Phrases have words such as "of" in them, or
 * stand among single words. */
enum spaces meaning_of_spaces(const struct list_style *list)
{
    const struct style_tally *const usual = usual_lines(list);
    if (usual->long_lines == 0 || list->one_word_lines > (list->ends_in_one_word ? 1U : 0U))
        return SPACES_IN_PHRASES;
    if (usual->lines == 1 && list->one_word_lines == 0)
        return SPACES_BETWEEN_WORDS;
    if (usual->links > 0 || usual->run_on > 0 || 2 * usual->long_lines < usual->lines)
        return SPACES_IN_PHRASES;
    const bool are_all_long = usual->long_lines == usual->lines && list->one_word_lines == 0;
    return are_all_long ? SPACES_BETWEEN_WORDS : SPACES_IN_DOUBT;
}
