/* Describes each line, and adds up the lines of a list. */
#include "style.h"

#include "read/letters/wording.h"

/* The word "A" or "I" may stand in any list. */
enum letter_case case_of(struct span text)
{
    const size_t capitals = count_in(text, CAPITALS);
    if (count_in(text, SMALL_LETTERS) == 0)
        return capitals > 1 ? ALL_CAPITALS : NO_CASE;
    return capitals > 0 ? BOTH_CASES : ALL_SMALL;
}

/* "O'NEIL", "X-RAY" and "ST. LOUIS" need their marks, and a word may be all pictures. */
static bool has_stray_mark(struct span entry)
{
    enum { CURLY_APOSTROPHE = 0x2019 };
    for (const char *at = entry.at; at < entry.end;) {
        const bool is_first = at == entry.at;
        const uint32_t c = utf8_next(&at);
        if (c > 0x2027 && !is_in(c, LETTERS SPACES INVISIBLES)) /* a picture or a wide mark */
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
        const bool is_bullet_of_font =
            words == 0 && !is_empty(parts.rest) && equals(parts.text, "o");
        style->has_column |= is_bullet_of_font || (!is_inside && is_all(parts.text, DIGITS ".-"));
        style->has_link |= is_inside && is_word(parts.text, "a|an|and|the|of|in|on|to|for|at|&");
    }
    style->single_words += words == 1;
    if (words > style->most_words)
        style->most_words = words;
}

struct line_style style_of(struct line line, struct line_wording wording)
{
    struct line_style style = {.parts = take_apart(line.text, wording.letter_stops),
                               .is_quoted = line.quoted};
    const struct span text = style.parts.entries;
    const bool follows_comma = wording.follows_comma || starts_with(text, "and ");
    style.entries =
        (struct entries){text, style.parts.is_numbered,
                         .is_sentence = wording.is_on_page || follows_comma || contains(text, ','),
                         .has_passed_comma = follows_comma};
    for (struct entries entries = style.entries; next_entry(&entries);) {
        add_entry(&style, &entries);
        style.is_in_sentence_case |= is_in_sentence_case(entries.text);
    }
    style.has_letters = count_in(text, LETTERS) > 0 || has_bad_byte(text);
    style.has_column &= style.has_letters;
    /* "Cat, Dog, Polar bear." is no sentence, since all its parts are written alike. */
    const bool is_like_list = style.count > 1 && !style.is_sentence;
    style.is_sentence = is_address(style.parts.text) || (is_sentence(text) && !is_like_list);
    return style;
}

bool has_heading(const struct line_style *style, bool is_first)
{
    const struct span clue = style->parts.clue;
    const struct span mark = {style->parts.entries.end, clue.at};
    if (is_empty(clue) || style->count != 1 || style->parts.has_bullet)
        return false;
    if (!has_any(mark, ":") || name_of(style->parts.entries).purpose == FOR_ANSWER)
        return false;
    const struct line_style words = style_of((struct line){.text = clue}, ON_PAGE);
    const bool are_several = words.count > 1 || words.most_words > 2;
    if (words.has_digits || !is_empty(words.parts.clue) || !are_several)
        return false;
    return is_heading_by_case(style) || (is_first && 2 * words.single_words > words.count);
}

/* ---- A list ---- */

/* The less a line is like a note, the more it counts. */
static size_t votes_of(const struct line_style *style)
{
    enum { NOTE = 1, PHRASE = 4, WORD = 6, STANDS_OUT = 4 };
    size_t each = PHRASE;
    if (!style->has_letters || style->is_in_sentence_case)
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
    tally->lettered += style->parts.is_lettered;
    tally->clues += has_clue;
    tally->stray_marks += style->has_stray_mark;
    tally->columns += style->has_column;
    tally->in_sentence_case += style->is_in_sentence_case;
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
        style = style_of(line, (struct line_wording){".)]", .is_on_page = is_on_page});
    }
    if (has_heading(&style, list->lines == 0))
        style = style_of((struct line){.text = style.parts.clue}, ON_PAGE);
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
    list->clues += !is_empty(style.parts.clue);
    if (!style.has_letters || style.is_in_sentence_case)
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
    if (usual->links > 0 || usual->in_sentence_case > 0 || 2 * usual->long_lines < usual->lines)
        return SPACES_IN_PHRASES;
    const bool are_all_long = usual->long_lines == usual->lines && list->one_word_lines == 0;
    return are_all_long ? SPACES_BETWEEN_WORDS : SPACES_IN_DOUBT;
}

/* "(c) Ann Lee" and "E. COLI" have no bullet, unless most lines start so. A box to tick is always
 * one. */
const char *letter_stops_of(const struct list_style *list)
{
    const size_t lettered = usual_lines(list)->lettered;
    if (!is_usual(list, lettered))
        return "]";
    return lettered > 1 ? ".)]" : ")]";
}
