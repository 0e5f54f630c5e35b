/* Acts on the role of each line, and holds counts and headings against the words below them. */
#include "lister.h"

#include "read/letters/wording.h"

#include <inttypes.h>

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

bool check_count(uint64_t stated, uint64_t words, struct position position, struct trouble *trouble)
{
    return stated == words ||
           fail(trouble, position,
                "this count says %" PRIu64 " words, but there are %" PRIu64
                "; mend the list or the count, or if it is a word, put it in quotes",
                stated, words);
}

static bool end_count(const struct lister *l, struct trouble *trouble)
{
    return l->count_position.line == 0 ||
           check_count(l->count, l->taken - l->taken_at_count, l->count_position, trouble);
}

/* A count right under another is of a part of its list, and the first one stays. */
static bool start_count(struct lister *l, uint64_t count, struct position position,
                        struct trouble *trouble)
{
    if (l->count_position.line > 0 && l->taken == l->taken_at_count && count <= l->count)
        return true;
    if (!end_count(l, trouble))
        return false;
    l->count = count;
    l->count_position = position;
    l->taken_at_count = l->taken;
    return true;
}

/* "Words (5):", "Find these 5 words:" or "Finde 5 Wörter:", but not "5 letters:". Else 0. */
static uint64_t count_in_heading(struct line heading)
{
    struct span rest = trim_front(heading.text, ALL_BUT DIGITS);
    const bool is_in_parentheses = rest.at > heading.text.at && rest.at[-1] == '(';
    uint64_t count = 0;
    if (!take_number(&rest, &count) || (is_in_parentheses && starts_with(rest, ")")))
        return count;
    const bool is_before_word =
        heading.under == UNNAMED && starts_with(rest, " ") && starts_in(trim(rest), LETTERS);
    if (is_before_word && !is_word(take_name_part(&rest), "letter|letters"))
        return count;
    return statement_in(heading.text).words;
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
    const uint64_t count = count_in_heading(heading);
    if (count > 0 && !start_count(l, count, heading.position, trouble))
        return false;
    if (heading.under != FOR_WORDS)
        return true;
    const bool is_amid_words = l->taken > 0 && (is_like_entry || !l->style->is_tight);
    if (is_amid_words && count_in(heading.text, ":=#") == 0) /* WORDS may be one of them */
        return fail_word_or_note(trouble, heading);
    l->is_named = true;
    return true;
}

static bool is_count(const struct lister *l, struct line line, uint64_t *count)
{
    struct span text = trim_by(line.text, SEPARATORS);
    if (l->taken > l->taken_at_count || line.quoted || !take_number(&text, count))
        return false;
    if (l->count_position.line > 0 && *count != l->count)
        return false;
    return is_empty(text) && !is_usual(l->style, usual_lines(l->style)->numbers);
}

/* ---- Entries ---- */

static void take_item(struct lister *l, struct line item)
{
    for (const char *at = item.text.at; at < item.text.end;) {
        const char *const nul = memchr(at, '\0', (size_t)(item.text.end - at));
        const struct span word = {at, nul ? nul : item.text.end};
        if (!is_all(word, SPACES INVISIBLES)) {
            kept_words_add(l->words, (struct found_word){word, .position = item.position});
            l->taken++;
        }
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
    const bool may_have_phrase = style->most_words > 3 && find_text(style->parts.entries, " and ");
    if (spaces == SPACES_BETWEEN_WORDS ? style->most_words > 2 && !may_have_phrase
                                       : style->most_words == 1)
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
                         bool are_in_doubt, struct trouble *trouble)
{
    if (!check_spaces(l, line, style, trouble) || !check_marks(l, line, style, trouble))
        return false;
    struct ruler ruler = {line.text.at, line.position};
    struct entries entries = style->entries;
    entries.parts_at_spaces = meaning_of_spaces(l->style) == SPACES_BETWEEN_WORDS;
    for (; next_entry(&entries); l->taken++) {
        const struct found_word word = {entries.text, ruler_to(&ruler, entries.text.at),
                                        are_in_doubt, entries.is_quoted};
        kept_words_add(l->words, word);
    }
    l->entries_under_heading += style->count;
    return true;
}

/* ---- Lines ---- */

static void end_paragraph(struct lister *l)
{
    const bool is_only_word_so_far = l->taken == 1 && l->words->count == 1;
    const bool has_list_below = l->style->is_tight && l->style->lines > 2;
    if (is_only_word_so_far && has_list_below && !l->is_named) /* so it may be a title */
        l->words->all[0].is_in_doubt = true;
    l->paragraph = (struct paragraph){.has_entry = false};
}

/* Odd entries prove to be entries if others follow them, or if they are too many for a footer. */
static void settle_odd_entries(struct lister *l)
{
    struct kept_words *const words = l->words;
    for (size_t i = 1; i <= l->paragraph.odd_entries && i <= words->count; i++)
        words->all[words->count - i].is_in_doubt = false;
    l->paragraph.odd_entries = 0;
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

/* What stands after a heading on its line is sure to be the words if it is the whole list. */
static enum line_role role_after_heading(const struct lister *l, const struct line_style *style)
{
    const struct list_style *const list = l->style;
    const bool has_all = usual_lines(list)->lines == 1 || ends_with(style->parts.text, ",");
    const bool is_only_line = l->taken == 0 && list->clues == 0 && has_all;
    const bool is_whole_list = is_only_line && is_in_usual_case(list, case_of(style->parts.clue));
    if (is_heading_by_case(style))
        return is_whole_list ? ENTRIES : DOUBTFUL_ENTRIES;
    return is_whole_list && !l->is_named ? ENTRIES : HIDES_WORD;
}

static enum line_role role_in_list(const struct lister *l, const struct line_style *style)
{
    const struct list_style *const list = l->style;
    const struct line_setting setting = {list, l->words, .is_first = l->taken == 0,
                                         .is_set_off = l->taken > 0 && !l->paragraph.has_words &&
                                                       !is_double_spaced_list(list)};
    if (is_header(l, style) && style->count > 1)
        return HIDES_WORD;
    if (is_header(l, style))
        return is_in_usual_case(list, style->letter_case) ? DOUBTFUL_ENTRIES : NOTE;
    const bool is_whole_file = !l->is_on_page && list->lines <= 1 && l->taken == 0;
    if (is_whole_file && is_empty(style->parts.clue))
        return ENTRIES;
    const enum line_role role = role_of(style, setting);
    const bool is_plain = !style->is_sentence && is_empty(style->parts.clue);
    const bool is_first_under_name = l->is_named && l->taken == 0 && is_plain;
    const bool may_skip = l->is_on_page && !l->follows_comma && !is_first_under_name;
    if (role != NOTE || may_skip)
        return role;
    return is_empty(style->parts.clue) ? ODD_ENTRIES : HIDES_WORD;
}

/* A sentence or a label may stand right above the entries. Any other note there may be one of them,
 * and so may any note among them. */
static void skip_note(struct lister *l, struct line line, const struct line_style *style)
{
    struct paragraph *const paragraph = &l->paragraph;
    const bool may_introduce =
        style->is_sentence || !is_empty(style->parts.clue) || !style->has_letters;
    if (is_header(l, style))
        return;
    if (paragraph->note.position.line == 0 && (paragraph->has_words || !may_introduce))
        fail_word_or_note(&paragraph->note, line);
}

static bool take_words(struct lister *l, struct line line, const struct line_style *style,
                       enum line_role role, struct trouble *trouble)
{
    enum { LONGEST_FOOTER = 8 };
    struct paragraph *const paragraph = &l->paragraph;
    if (paragraph->note.position.line > 0)
        return fail_with(trouble, &paragraph->note);
    if (role == ENTRIES || paragraph->odd_entries > LONGEST_FOOTER)
        settle_odd_entries(l);
    const bool goes_on_list =
        l->taken > 0 ? is_in_usual_case(l->style, style->letter_case) : l->is_named;
    paragraph->has_entry |= role == ENTRIES || goes_on_list;
    paragraph->has_words = true;
    const uint64_t before = l->taken;
    if (!take_entries(l, line, style, role != ENTRIES, trouble))
        return false;
    const bool may_be_settled = role == ODD_ENTRIES && paragraph->has_entry;
    paragraph->odd_entries = may_be_settled ? paragraph->odd_entries + (l->taken - before) : 0;
    return true;
}

static bool take_text(struct lister *l, struct line line, struct trouble *trouble)
{
    const struct line_wording wording = {
        letter_stops_of(l->style), l->is_on_page || line.under == FOR_WORDS, l->follows_comma};
    struct line_style style = style_of(line, wording);
    if (style.count == 0) { /* a comment */
        end_paragraph(l);
        return true;
    }
    enum line_role role = role_in_list(l, &style);
    if (has_heading(&style, l->taken == 0) && (role != NOTE || is_heading_by_case(&style))) {
        role = role_after_heading(l, &style);
        style = style_of((struct line){.text = style.parts.clue}, ON_PAGE);
    }
    l->follows_comma = ends_with(style.parts.text, ",") && !ends_with(style.parts.text, ",,");
    const uint64_t count = style.is_quoted ? 0 : statement_in(line.text).words;
    const bool is_only_count = count > 0 && !style.is_sentence && l->taken == 0;
    if (role == HIDES_WORD && !is_only_count)
        return fail_word_or_note(trouble, line);
    const bool may_be_phrase = !l->is_on_page && l->paragraph.has_words && count != l->taken;
    if (count > 0 && !may_be_phrase) /* "There are 4 words." above them, or "4 words" below */
        return l->taken == 0 ? start_count(l, count, line.position, trouble)
                             : check_count(count, l->taken, line.position, trouble);
    if (role != NOTE)
        return take_words(l, line, &style, role, trouble);
    skip_note(l, line, &style);
    return true;
}

bool lister_add(struct lister *lister, struct line line, struct trouble *trouble)
{
    if ((line.apart && !is_double_spaced_list(lister->style)) || line.kind == LINE_HEADING)
        end_paragraph(lister);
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

bool lister_finish(const struct lister *lister, struct trouble *trouble)
{
    return check_heading(lister, trouble) && end_count(lister, trouble);
}

bool lister_takes_any_word(const struct lister *lister)
{
    const struct list_style *const list = lister->style;
    if (!lister->paragraph.has_entry || lister->paragraph.odd_entries > 0)
        return false;
    return lister->heading_doubt.position.line == 0 &&
           meaning_of_spaces(list) == SPACES_IN_PHRASES &&
           !is_usual(list, usual_lines(list)->bullets);
}
