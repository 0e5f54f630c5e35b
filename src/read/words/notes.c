/* Compares a line with the style of its list. */
#include "notes.h"

#include "read/letters/blocks.h"
#include "read/letters/wording.h"

/* Only the first so many are compared, or a long answer key would take quadratic time. */
bool is_listed(const struct kept_words *words, struct span word)
{
    enum { MOST_COMPARED = 500 };
    for (size_t i = 0; i < words->count && i < MOST_COMPARED; i++) {
        if (equals(word, kept_word_text(words, i)))
            return true;
    }
    return false;
}

/* It may be in `any_case`, or else must be in the list's. */
static bool is_new_word(struct span word, struct line_setting setting, bool any_case)
{
    const bool is_direction = is_word(word, "ne|nw|se|sw|up|down|across|left|right");
    if (count_in(word, LETTERS) < 2 || is_true_or_false(word) || is_direction)
        return false;
    return (any_case || is_in_usual_case(setting.list, case_of(word))) &&
           !is_listed(setting.words, word);
}

/* "lion" or "ELK, FOX" after a colon, but not "a small, furry pet". */
static size_t count_words_in_clue(struct span clue)
{
    size_t count = 0;
    for (struct entries words = {clue, .is_sentence = true}; next_entry(&words); count++) {
        if (count_in(words.text, SPACES DIGITS) > 0)
            return 0;
    }
    return count;
}

static bool is_quoted_in(struct span text, struct span word)
{
    const bool has_like_marks = word.at > text.at && word.at[-1] == *word.end;
    return utf8_peek(word.end) == U'”' ||
           (has_like_marks && is_one_of((unsigned char)*word.end, "\"'*"));
}

/* Has the line a word that is written like the entries, and is not listed? Capitals stand out in a
 * sentence, and so does a name. Small letters do only in quotes, or after "find". A group after a
 * colon, and a word that the line announces, may be in any case. */
static bool holds_word(const struct line_style *line, struct line_setting setting)
{
    const struct span text = line->parts.text;
    const enum letter_case usual = setting.list->letter_case;
    const size_t clue_words = count_words_in_clue(line->parts.clue);
    const bool capitals_stand_out = usual == ALL_CAPITALS && has_any(text, SMALL_LETTERS);
    bool follows_find = false;
    for (struct span rest = text; !is_empty(rest = trim_front(rest, ALL_BUT LETTERS));) {
        const struct span word = {rest.at, trim_front(rest, LETTERS).at};
        const struct span before = trim_back((struct span){text.at, word.at}, SPACES "*_\"");
        const bool is_name =
            usual == BOTH_CASES && !is_empty(before) && !strchr(".!?:", before.end[-1]);
        const bool is_asked_for =
            follows_find && !is_word(word, "the|all|them|these|each|every|it");
        const size_t in_group = word.at >= line->parts.clue.at ? clue_words : 0;
        const bool is_announced =
            in_group > 1 || ends_with(before, "word is") || is_word(before, "bonus:");
        const bool is_set_apart = is_asked_for || in_group > 0 || is_quoted_in(text, word);
        const bool stands_out = capitals_stand_out || is_name || is_set_apart;
        if ((stands_out || is_announced) && is_new_word(word, setting, is_announced))
            return true;
        follows_find = is_word(word, "find");
        rest.at = word.end;
    }
    return false;
}

bool is_like_entry(const struct line_style *line, struct line_setting setting, bool any_case)
{
    if (!is_empty(line->parts.clue) || line->has_stray_mark || line->has_column)
        return false;
    if (line->is_sentence || line->is_in_sentence_case ||
        name_of(line->parts.text).purpose != UNNAMED)
        return false;
    for (struct entries entries = line->entries; next_entry(&entries);) {
        if (is_new_word(entries.text, setting, any_case))
            return true;
    }
    return false;
}

/* ---- Lines in the list ---- */

static enum line_role role_of_note(const struct line_style *line, struct line_setting setting)
{
    return holds_word(line, setting) ? HIDES_WORD : NOTE;
}

/* The entries of "Pets: CAT, DOG" may be after its colon, and those of "CAT, last: DOG" both. */
static bool clue_may_be_entries(const struct line_style *line, const struct list_style *list)
{
    const size_t words = count_words_in_clue(line->parts.clue);
    const enum letter_case letter_case = case_of(line->parts.clue);
    if (line->count > 1 || line->parts.has_second_clue || words > 1)
        return true;
    const bool is_only_clue = usual_lines(list)->clues < 2 && letter_case == line->letter_case;
    return words == 1 && (letter_case == ALL_CAPITALS || is_only_clue);
}

static enum line_role role_with_clue(const struct line_style *line, struct line_setting setting)
{
    const struct list_style *const list = setting.list;
    const bool is_alike = is_in_usual_case(list, line->letter_case);
    const bool have_clues = is_usual(list, usual_lines(list)->clues);
    const bool has_usual_bullet =
        line->parts.has_bullet && is_usual(list, usual_lines(list)->bullets);
    const bool is_sure = (is_alike && have_clues) || has_usual_bullet;
    if (!is_sure && name_of(line->parts.entries).purpose == FOR_ANSWER) {
        const bool is_key = !is_word(line->parts.entries, "hint|hints|note|notes|directions");
        return is_key ? NOTE : role_of_note(line, setting);
    }
    const bool stands_out = !is_alike && (!have_clues || setting.is_set_off);
    if (!is_sure && stands_out)
        return role_of_note(line, setting);
    if (clue_may_be_entries(line, list))
        return HIDES_WORD;
    if (is_sure)
        return ENTRIES;
    return count_words_in_clue(line->parts.clue) > 0 ? HIDES_WORD : ODD_ENTRIES;
}

/* "Good luck", but not "New York" or "Lord of the Rings". */
static bool is_worded_as_note(const struct line_style *line)
{
    const struct span text = line->parts.entries;
    const struct span last_word = {trim_back(text, ALL_BUT SPACES).end, text.end};
    return line->is_in_sentence_case && !(starts_in(last_word, CAPITALS) && line->has_link);
}

/* At the top of the list, or after a gap in it: "12", "Enjoy!", "Page 1" or "Good luck". */
static bool is_title_or_footer(const struct line_style *line, struct line_setting setting)
{
    const struct list_style *const list = setting.list;
    const struct span text = line->parts.text;
    const bool is_alike = is_in_usual_case(list, line->letter_case);
    if (!line->has_letters)
        return !is_usual(list, usual_lines(list)->numbers);
    if (ends_with(text, "!"))
        return setting.is_set_off;
    if (line->single_words == line->count)
        return false;
    const bool is_like_name = line->most_words == 2 && count_in(text, DIGITS) <= 4; /* Apollo 13 */
    if (line->has_digits)
        return !is_alike || !is_like_name || starts_with(text, "Page ");
    return !is_alike && is_worded_as_note(line);
}

/* A list may mix cases. But a case that only a line or two have may be a title's, or a footer's. */
static bool is_like_other_lines(const struct line_style *line, struct line_setting setting)
{
    const struct list_style *const list = setting.list;
    const struct span text = line->parts.text;
    const size_t in_this_case = list->by_case[line->letter_case].lines;
    const bool is_alike = is_in_usual_case(list, line->letter_case);
    const bool is_at_edge = setting.is_first || setting.is_set_off;
    const bool is_long_name = line->has_link && !is_worded_as_note(line) && !is_at_edge;
    const bool is_rare_case = in_this_case <= 2 || is_at_edge;
    const bool has_odd_case = !is_alike && in_this_case > 0 && is_rare_case;
    if (!line->has_letters)
        return is_usual(list, usual_lines(list)->numbers);
    if ((has_odd_case && !is_long_name) || ends_with(text, "!"))
        return false;
    if (is_true_or_false(text))
        return is_alike && !setting.is_set_off;
    if (line->count > 1)
        return true;
    if (line->single_words == 1) /* one word may be a title over lines of many */
        return !setting.is_first || usual_lines(list)->entries <= 2 * usual_lines(list)->lines;
    if (setting.is_set_off && list->one_word_lines + 1 == list->lines) /* THE END */
        return false;
    return !line->has_digits &&
           (!is_worded_as_note(line) || is_usual(list, usual_lines(list)->in_sentence_case));
}

enum line_role role_of(const struct line_style *line, struct line_setting setting)
{
    const struct list_style *const list = setting.list;
    const bool have_bullets = is_usual(list, usual_lines(list)->bullets);
    const bool have_clues = is_usual(list, usual_lines(list)->clues);
    const bool has_usual_bullet = have_bullets && line->parts.has_bullet;
    const bool is_at_edge = setting.is_first || setting.is_set_off;
    if (is_address(line->parts.text))
        return NOTE;
    if (line->is_sentence && !setting.is_set_off && has_usual_bullet)
        return ODD_ENTRIES;
    if (line->is_sentence) /* it may be an entry that has lost the mark before its clue */
        return have_clues && !is_at_edge && ends_with(line->parts.text, ".")
                   ? DOUBTFUL_ENTRIES
                   : role_of_note(line, setting);
    if (!is_empty(line->parts.clue))
        return role_with_clue(line, setting);
    if (has_usual_bullet)
        return ENTRIES;
    const bool has_no_gaps =
        list->is_tight || (line->most_words > 2 && meaning_of_spaces(list) == SPACES_BETWEEN_WORDS);
    const bool may_be_apart = setting.is_first || (setting.is_set_off && has_no_gaps);
    if (may_be_apart && is_title_or_footer(line, setting))
        return role_of_note(line, setting);
    const bool is_alike = is_like_other_lines(line, setting);
    const bool may_be_rest_of_clue = have_clues && (line->single_words == 0 || !is_alike);
    if (may_be_rest_of_clue || (have_bullets && !is_alike))
        return DOUBTFUL_ENTRIES;
    return is_alike && !have_bullets ? ENTRIES : ODD_ENTRIES;
}
