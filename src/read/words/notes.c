/* Compares a line with the style of its list. */
#include "notes.h"

#include "read/letters/blocks.h"
#include "read/letters/headings.h"
#include "read/letters/parts.h"

/* Only the first so many are compared, or a long answer key would take quadratic time. */
static bool is_listed(const struct kept_words *words, struct span word)
{
    enum { MOST_COMPARED = 500 };
    for (size_t i = 0; i < words->count && i < MOST_COMPARED; i++) {
        if (is_same_text(kept_word(words, i), word))
            return true;
    }
    return false;
}

static bool is_new_word(struct span word, struct line_setting setting)
{
    const bool is_direction = is_word(word, "ne|nw|se|sw|up|down|across|left|right");
    if (count_in(word, LETTERS) < 2 || is_verdict(word) || is_direction)
        return false;
    return is_in_usual_case(setting.list, case_of(word)) && !is_listed(setting.words, word);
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

/* Has the line a word that is written like the entries, and is not listed? Capitals stand out in a
 * sentence, and so does a name. Small letters do only after "find". */
static bool holds_word(const struct line_style *line, struct line_setting setting)
{
    const struct span text = line->parts.text;
    const enum letter_case usual = setting.list->letter_case;
    const bool is_clue_words = count_words_in_clue(line->parts.clue) > 0;
    const bool capitals_stand_out = usual == ALL_CAPITALS && count_in(text, SMALL_LETTERS) > 0;
    bool follows_find = false;
    for (struct span rest = text; !is_empty(rest = trim_front(rest, ALL_BUT LETTERS));) {
        const struct span word = {rest.at, trim_front(rest, LETTERS).at};
        const struct span before = trim_back((struct span){text.at, word.at}, SPACES "*_\"");
        const bool is_name =
            usual == BOTH_CASES && !is_empty(before) && !strchr(".!?:", before.end[-1]);
        const bool is_asked_for =
            follows_find && !is_word(word, "the|all|them|these|each|every|it");
        const bool is_in_clue = is_clue_words && word.at >= line->parts.clue.at;
        const bool stands_out = capitals_stand_out || is_name || is_asked_for;
        if ((stands_out || is_in_clue) && is_new_word(word, setting))
            return true;
        follows_find = is_word(word, "find");
        rest.at = word.end;
    }
    return false;
}

bool is_like_entry(const struct line_style *line, struct line_setting setting)
{
    if (!is_empty(line->parts.clue) || line->has_stray_mark || line->has_column)
        return false;
    if (line->is_sentence || line->runs_on || name_of(line->parts.text).purpose != UNNAMED)
        return false;
    for (struct entries entries = line->entries; next_entry(&entries);) {
        if (is_new_word(entries.text, setting))
            return true;
    }
    return false;
}

/* ---- Lines in the list ---- */

static enum line_role unless_it_holds_word(const struct line_style *line,
                                           struct line_setting setting, enum line_role role)
{
    return holds_word(line, setting) ? IN_DOUBT : role;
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
        const bool is_key = !is_word(line->parts.entries, "hint|hints|note|notes");
        return is_key ? NOTE : unless_it_holds_word(line, setting, NOTE);
    }
    const bool stands_out = !is_alike && (!have_clues || setting.is_set_off);
    if (!is_sure && stands_out)
        return unless_it_holds_word(line, setting, NOTE);
    if (clue_may_be_entries(line, list))
        return IN_DOUBT;
    return is_sure ? ENTRIES : ENTRIES_IF_AMID;
}

/* A list may mix cases. But its one word in another case may be a header, or a footer. */
static enum line_role role_of_words(const struct line_style *line, struct line_setting setting)
{
    const struct list_style *const list = setting.list;
    const struct span text = line->parts.text;
    const bool is_alike = is_in_usual_case(list, line->letter_case);
    if (is_alike)
        return is_verdict(text) && list->lines > 1 && setting.is_set_off ? IN_DOUBT : ENTRIES;
    if (ends_with(text, "!"))
        return setting.is_set_off && list->is_tight ? NOTE : IN_DOUBT;
    const bool is_odd = list->by_case[line->letter_case].lines == 1 && line->count == 1 &&
                        usual_lines(list)->entries > 1;
    const bool is_at_edge = setting.is_first || setting.is_set_off;
    return (is_odd && is_at_edge) || is_verdict(text) ? ENTRIES_IF_AMID : ENTRIES;
}

/* "New York" or "Lord of the Rings", but not "Man in the moon". */
static bool is_name(const struct line_style *line)
{
    const struct span text = line->parts.entries;
    const struct span last_word = {trim_back(text, ALL_BUT SPACES).end, text.end};
    return starts_in(last_word, CAPITALS) && (line->has_link || !line->runs_on);
}

static enum line_role role_of_phrases(const struct line_style *line, struct line_setting setting)
{
    const struct list_style *const list = setting.list;
    const struct span text = line->parts.text;
    const bool is_like_footer = line->has_digits || ends_with(text, "!");
    const bool is_like_note = line->runs_on && !is_name(line);
    if (is_like_footer && setting.is_set_off)
        return ends_with(text, "!") ? unless_it_holds_word(line, setting, NOTE) : TITLE;
    if (is_in_usual_case(list, line->letter_case)) {
        const bool is_odd_note = is_like_note && !is_usual(list, usual_lines(list)->run_on);
        const bool is_long_note = is_odd_note && (line->most_words > 2 || setting.is_set_off);
        return is_like_footer || is_long_note ? ENTRIES_IF_AMID : ENTRIES;
    }
    if (is_like_note || setting.is_first) {
        const bool is_amid = !setting.is_first && !setting.is_set_off;
        return unless_it_holds_word(line, setting, is_amid ? ENTRIES_IF_AMID : TITLE);
    }
    const bool belongs = is_name(line) && (line->has_link || list->letter_case == ALL_SMALL);
    return belongs && !is_like_footer ? ENTRIES : ENTRIES_IF_AMID;
}

enum line_role role_of(const struct line_style *line, struct line_setting setting)
{
    const struct list_style *const list = setting.list;
    const struct style_tally *const usual = usual_lines(list);
    const bool have_bullets = is_usual(list, usual->bullets);
    const bool has_usual_bullet = have_bullets && line->parts.has_bullet;
    if (is_address(line->parts.text))
        return NOTE;
    const bool is_outside = (setting.is_set_off && list->is_tight) || setting.is_first;
    if (!line->has_letters && !line->parts.has_bullet && !is_usual(list, usual->numbers))
        return is_outside ? NOTE : ENTRIES_IF_AMID;
    if (line->is_sentence && has_usual_bullet && !setting.is_set_off)
        return ENTRIES_IF_AMID;
    if (line->is_sentence)
        return unless_it_holds_word(line, setting, NOTE);
    if (!is_empty(line->parts.clue))
        return role_with_clue(line, setting);
    if (has_usual_bullet)
        return ENTRIES;
    const enum line_role role = line->single_words == line->count ? role_of_words(line, setting)
                                                                  : role_of_phrases(line, setting);
    return have_bullets && role == ENTRIES ? ENTRIES_IF_AMID : role;
}
