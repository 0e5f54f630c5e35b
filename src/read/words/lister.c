/* Acts on the role of each line, and holds counts and headings against the words below them. */
#include "lister.h"

#include "read/letters/headings.h"
#include "read/letters/parts.h"

#include <inttypes.h>

#define LIST_THEM "list the words as [\"CAT\", \"DOG\"]"

bool fail_word_or_note(struct trouble *trouble, struct line line)
{
    return fail(trouble, line.position,
                "'%s' may be, or hold, a word to find; start a note with \"# \", or " LIST_THEM,
                excerpt_of(trim(line.text)).text);
}

static bool fail_with(struct trouble *trouble, const struct trouble *cause)
{
    *trouble = *cause;
    return false;
}

/* ---- Counts and headings ---- */

static bool check_count(const struct lister *l, struct trouble *trouble)
{
    const uint64_t words = l->taken - l->taken_at_count;
    return l->count_position.line == 0 || l->count == words ||
           fail(trouble, l->count_position,
                "this count says %" PRIu64 " words, but there are %" PRIu64
                "; mend it, or if it is a word, put it in quotes",
                l->count, words);
}

static bool start_count(struct lister *l, uint64_t count, struct position position,
                        struct trouble *trouble)
{
    if (!check_count(l, trouble))
        return false;
    l->count = count;
    l->count_position = position;
    l->taken_at_count = l->taken;
    return true;
}

/* "Words (5):" or "Find these 5 words:", but not "Words of 5 letters:". */
static bool has_count(struct span heading, uint64_t *count)
{
    struct span rest = trim_front(heading, ALL_BUT DIGITS);
    const bool is_in_parentheses = rest.at > heading.at && rest.at[-1] == '(';
    if (!take_number(&rest, count))
        return false;
    return is_in_parentheses ? starts_with(rest, ")") : starts_with(rest, " words");
}

/* "ACROSS:" has several entries under it, and "FOX:" none, or only its clue. */
static bool check_heading(const struct lister *l, struct trouble *trouble)
{
    return l->heading_doubt.position.line == 0 || l->entries_under_heading > 1 ||
           fail_with(trouble, &l->heading_doubt);
}

static bool take_heading(struct lister *l, struct line heading, struct trouble *trouble)
{
    if (!check_heading(l, trouble))
        return false;
    const struct span name = trim_by(heading.text, SEPARATORS "#*:");
    const bool is_like_entry =
        case_of(name) == ALL_CAPITALS || case_of(name) == l->style->letter_case;
    l->heading_doubt.position = NOWHERE;
    l->entries_under_heading = 0;
    if (heading.under == UNNAMED && is_like_entry && !ends_with(name, "="))
        fail_word_or_note(&l->heading_doubt, heading);
    if (heading.under != FOR_WORDS)
        return true;
    const bool is_amid_words = l->taken > 0 && (is_like_entry || !l->style->is_tight);
    if (is_amid_words && count_in(heading.text, ":=#") == 0) /* WORDS may be one of them */
        return fail_word_or_note(trouble, heading);
    l->is_named = true;
    uint64_t count = 0;
    return !has_count(name, &count) || start_count(l, count, heading.position, trouble);
}

static bool is_count(const struct lister *l, struct line line, uint64_t *count)
{
    struct span text = trim_by(line.text, SEPARATORS);
    const bool is_first = l->taken == l->taken_at_count && l->count_position.line == 0;
    if (!is_first || line.quoted || !take_number(&text, count))
        return false;
    return is_empty(text) && !is_usual(l->style, usual_lines(l->style)->numbers);
}

/* ---- Entries ---- */

static void keep(struct lister *l, struct span word, struct position position, bool is_quoted)
{
    kept_words_add(l->words, word, position, is_quoted);
    l->taken++;
}

static void take_item(struct lister *l, struct line item)
{
    for (const char *at = item.text.at; at < item.text.end;) {
        const char *const nul = memchr(at, '\0', (size_t)(item.text.end - at));
        const struct span word = {at, nul ? nul : item.text.end};
        if (!is_all(word, SPACES INVISIBLES))
            keep(l, word, item.position, false);
        at = word.end + 1;
        l->entries_under_heading++;
    }
}

static bool check_spaces(const struct lister *l, struct line line, const struct line_style *style,
                         struct trouble *trouble)
{
    const struct style_tally *const usual = usual_lines(l->style);
    const enum spaces spaces = meaning_of_spaces(l->style);
    const bool is_only_pair = l->is_on_page && usual->lines == 1 && usual->most_words == 2;
    if (spaces == SPACES_IN_PHRASES && !(is_only_pair && l->style->one_word_lines == 0))
        return true;
    if (spaces == SPACES_BETWEEN_WORDS ? style->most_words > 2 : style->most_words == 1)
        return true;
    return fail(
        trouble, line.position,
        "'%s' may be one phrase or several words; quote a phrase, or part words with commas",
        excerpt_of(style->parts.entries).text);
}

/* On a page one stray mark is trouble. A plain list may have the word "a$$", but not only such. */
static bool check_marks(const struct lister *l, struct line line, const struct line_style *style,
                        struct trouble *trouble)
{
    const struct style_tally *const usual = usual_lines(l->style);
    const bool are_usual = usual->lines > 1 && is_usual(l->style, usual->stray_marks);
    const bool has_comment = find_text(style->parts.entries, " #") != NULL;
    const bool may_be_dress = l->is_on_page || are_usual || has_comment;
    if (style->has_stray_mark && may_be_dress)
        return fail(trouble, line.position,
                    "'%s' has a mark that may be no part of the word; remove it, or " LIST_THEM,
                    excerpt_of(style->parts.entries).text);
    if (style->has_column && usual->columns > 1 && is_usual(l->style, usual->columns))
        return fail(trouble, line.position,
                    "'%s' may have a number or a clue beside its word; remove it, or " LIST_THEM,
                    excerpt_of(style->parts.entries).text);
    return true;
}

static bool take_entries(struct lister *l, struct line line, const struct line_style *style,
                         struct trouble *trouble)
{
    if (!check_spaces(l, line, style, trouble) || !check_marks(l, line, style, trouble))
        return false;
    struct ruler ruler = {line.text.at, line.position};
    struct entries entries = style->entries;
    entries.parts_at_spaces = meaning_of_spaces(l->style) == SPACES_BETWEEN_WORDS;
    while (next_entry(&entries))
        keep(l, entries.text, ruler_to(&ruler, entries.text.at), entries.is_quoted);
    l->entries_under_heading += style->count;
    return true;
}

/* ---- Lines ---- */

static bool end_paragraph(struct lister *l, struct trouble *trouble)
{
    const bool is_settled = l->open_role != ENTRIES_IF_AMID;
    l->open_role = ENTRIES;
    l->follows_entry = false;
    return is_settled || fail_with(trouble, &l->open_doubt);
}

/* "word,clue" or "Word list", as a table's first line. */
static bool is_header(const struct lister *l, const struct line_style *style)
{
    struct entries first = style->entries;
    const bool is_word_under_heading = l->is_named && style->most_words == 1;
    if (l->taken > 0 || l->style->lines < 2 || is_word_under_heading)
        return false;
    return !style->parts.has_bullet && next_entry(&first) &&
           name_of(first.text).purpose == FOR_WORDS;
}

static enum line_role role_in_list(const struct lister *l, const struct line_style *style)
{
    const struct list_style *const list = l->style;
    const struct line_setting setting = {list, l->words, .is_first = l->taken == 0,
                                         .is_set_off = l->taken > 0 && !l->follows_entry &&
                                                       !is_double_spaced_list(list)};
    if (is_header(l, style))
        return is_in_usual_case(list, style->letter_case) || style->count > 1 ? IN_DOUBT : NOTE;
    const bool is_whole_file = !l->is_on_page && list->lines <= 1 && l->taken == 0;
    if (is_whole_file && is_empty(style->parts.clue))
        return ENTRIES;
    const enum line_role role = role_of(style, setting);
    const bool is_like_title = l->is_on_page && style->has_digits && style->most_words > 1;
    const bool has_nothing_above = role == ENTRIES_IF_AMID && l->taken == 0;
    if (has_nothing_above && l->is_named)
        return ENTRIES;
    if (has_nothing_above)
        return is_like_title ? TITLE : IN_DOUBT;
    const bool stands_out = list->is_tight && (style->has_digits || style->runs_on);
    if (role == TITLE && l->is_named && !stands_out)
        return IN_DOUBT;
    const bool may_skip = l->is_on_page && !l->follows_comma;
    if (may_skip || (role != NOTE && role != TITLE))
        return role;
    return l->taken > 0 ? ENTRIES_IF_AMID : IN_DOUBT;
}

static bool take_text(struct lister *l, struct line line, struct trouble *trouble)
{
    const struct line_style style = style_of(line, l->is_on_page || line.under == FOR_WORDS);
    if (style.count == 0) /* a comment */
        return !l->is_on_page || end_paragraph(l, trouble);
    const enum line_role role = role_in_list(l, &style);
    l->follows_comma = ends_with(style.parts.text, ",") && !ends_with(style.parts.text, ",,");
    if (role == IN_DOUBT)
        return fail_word_or_note(trouble, line);
    if (role == ENTRIES && (l->open_role == NOTE || l->open_role == TITLE))
        return fail_with(trouble, &l->open_doubt);
    if (role == ENTRIES) {
        l->open_role = ENTRIES;
        l->follows_entry = true;
    } else if (l->open_role == ENTRIES && (role != NOTE || l->follows_entry)) {
        l->open_role = role;
        fail_word_or_note(&l->open_doubt, line);
    } else if (role == ENTRIES_IF_AMID && l->open_role != role) {
        return fail_word_or_note(trouble, line);
    }
    return role == NOTE || role == TITLE || take_entries(l, line, &style, trouble);
}

bool lister_add(struct lister *lister, struct line line, struct trouble *trouble)
{
    const bool has_gap = line.apart && !is_double_spaced_list(lister->style);
    const bool ends_paragraph = lister->is_on_page && (has_gap || line.kind == LINE_HEADING);
    if (ends_paragraph && !end_paragraph(lister, trouble))
        return false;
    uint64_t count = 0;
    if (line.kind == LINE_HEADING)
        return take_heading(lister, line, trouble);
    if (line.kind == LINE_ITEM)
        take_item(lister, line);
    else if (is_count(lister, line, &count))
        return start_count(lister, count, line.position, trouble);
    else if (!take_text(lister, line, trouble))
        return false;
    return !lister->words->is_out_of_memory || fail_memory(trouble);
}

bool lister_finish(struct lister *lister, struct trouble *trouble)
{
    return end_paragraph(lister, trouble) && check_heading(lister, trouble) &&
           check_count(lister, trouble);
}

bool lister_takes_any_word(const struct lister *lister)
{
    const struct list_style *const list = lister->style;
    if (!lister->follows_entry || lister->open_role != ENTRIES)
        return false;
    return lister->heading_doubt.position.line == 0 &&
           meaning_of_spaces(list) == SPACES_IN_PHRASES &&
           !is_usual(list, usual_lines(list)->bullets);
}
