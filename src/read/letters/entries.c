/* Takes the words out of a line of a list. */
#include "entries.h"

#include "fields.h"

bool is_count(struct line line, const struct alphabet *alphabet)
{
    return line.kind == LINE_NUMBERS && !line.quoted && !has_digits(alphabet);
}

/* ---- Bullets and comments ---- */

/* "- CAT" and "•CAT", but not "-ING". */
static bool starts_with_bullet(struct span text)
{
    if (starts_in(text, "-*+"))
        return span_bytes(text) > 2 && is_space((unsigned char)text.at[1]);
    return !is_empty(text) && is_bullet(utf8_peek(text.at));
}

/* "1. CAT", "(1) CAT" and "1.CAT" are CAT, but "1.5" stays. */
static struct span without_number(struct span text)
{
    const struct span stop = trim_front(text, "(" DIGITS);
    if (!is_number((struct span){text.at, stop.at}) || !starts_in(stop, ".)"))
        return text;
    const struct span rest = {stop.at + 1, stop.end};
    return starts_in(rest, DIGITS) ? text : trim(rest);
}

/* Also drops a number, or a box to tick. */
static struct span without_bullet(struct span text)
{
    text = trim_by(text, SPACES INVISIBLES);
    if (starts_with_bullet(text))
        utf8_next(&text.at);
    text = trim(text);
    if (starts_with(text, "[ ]") || starts_with(text, "[x]") || starts_with(text, "[X]"))
        return trim((struct span){text.at + strlen("[x]"), text.end});
    return without_number(text);
}

static struct span without_comment(struct span text, bool is_hash_a_cell)
{
    for (const char *at = text.at; at < text.end; at++) {
        if (*at != '#')
            continue;
        const bool starts_word = at == text.at || at[-1] == ' ' || at[-1] == '\t';
        if (starts_word && (!is_hash_a_cell || at[1] == ' '))
            return (struct span){text.at, at};
    }
    return text;
}

struct span entry_of(struct line line, const struct alphabet *alphabet)
{
    if (line.depth > 0)
        return line.text;
    const bool is_hash_a_cell = alphabet && alphabet->has['#'];
    return without_bullet(without_comment(trim_front(line.text, INVISIBLES), is_hash_a_cell));
}

/* Where the line's own kind of bullet comes again, as in "1. CAT 2. DOG"; else the text's end. A
 * dash there is more likely to start a clue. */
static const char *next_bullet(struct span text, uint32_t bullet)
{
    enum { EN_DASH = 0x2013, EM_DASH = 0x2014 };
    if (bullet == '-' || bullet == EN_DASH || bullet == EM_DASH)
        return text.end;
    for (const char *at = text.at + 1; at < text.end; at++) {
        if (!is_space((unsigned char)at[-1]))
            continue;
        const uint32_t c = utf8_peek(at);
        const bool is_alike = c == bullet || (is_digit(c) && is_digit(bullet));
        if (is_alike && without_bullet((struct span){at, text.end}).at > at)
            return at;
    }
    return text.end;
}

/* ---- Words and phrases ---- */

/* One line on its way into the list. */
struct listed_line {
    struct kept_words *words;
    struct entry_style style;
    struct ruler ruler;
    bool has_long_phrase;
};

static void keep(struct listed_line *line, struct span word, bool was_quoted)
{
    if (!is_all(word, SPACES INVISIBLES))
        kept_words_add(line->words, word, ruler_to(&line->ruler, word.at), was_quoted);
}

/* "CAT DOG HORSE" may be three words if it is too long for the board. Two are always a phrase. */
static bool is_long_phrase(struct span phrase, size_t longest)
{
    size_t count = 0;
    for (struct fields parts = fields_of(phrase, SPACES); next_field(&parts);)
        count++;
    return count > 2 && count_in(phrase, LETTERS DIGITS) > longest;
}

static void add_phrase(struct listed_line *line, struct span phrase)
{
    const char *const clue = find_text(phrase, ": ");
    if (clue)
        phrase.end = clue;
    const bool is_long = is_long_phrase(phrase, line->style.rules->longest);
    line->has_long_phrase |= is_long;
    if (!is_long || line->style.keeps_phrases) {
        keep(line, phrase, false);
        return;
    }
    for (struct fields parts = fields_of(phrase, SPACES); next_field(&parts);) {
        const bool only_parts_words = span_bytes(parts.text) == 1 && starts_in(parts.text, "-*+|");
        if (!only_parts_words)
            keep(line, parts.text, parts.quoted);
    }
}

/* Adds the fields of a `part` of the entry. */
static void add_fields(struct listed_line *line, struct span part, struct span entry)
{
    const bool phrases_are_marked = contains(entry, ',') || starts_with(entry, "\"");
    struct fields fields = {part, starts_with(entry, "|") ? TABLE_SEPARATORS : CSV_SEPARATORS,
                            .in_columns = line->style.is_on_page};
    while (next_field(&fields)) {
        if (phrases_are_marked)
            keep(line, without_bullet(fields.text), fields.quoted);
        else
            add_phrase(line, without_bullet(fields.text));
    }
}

/* Where "and" parts the last two of "CAT, DOG and ELK", or NULL. "SALT and PEPPER" is a phrase. */
static const char *find_last_and(struct span entry)
{
    const struct span after_commas = {trim_back(entry, ALL_BUT ",").end, entry.end};
    if (starts_with(after_commas, "and "))
        return after_commas.at;
    const char *const found = find_text(after_commas, " and ");
    return contains(entry, ',') || found == entry.at ? found : NULL;
}

static void add_entry(struct listed_line *line, struct span entry)
{
    const bool may_be_sentence = line->style.is_on_page;
    if (may_be_sentence && ends_with(entry, "."))
        entry.end--;
    const char *const last_and = may_be_sentence ? find_last_and(entry) : NULL;
    if (last_and) {
        add_fields(line, (struct span){entry.at, last_and}, entry);
        add_fields(line, (struct span){last_and + strlen(" and"), entry.end}, entry);
    } else {
        add_fields(line, entry, entry);
    }
}

static void add_entries(struct listed_line *line, struct span text, struct span with_bullet)
{
    while (!is_empty(text)) {
        const bool has_bullet = text.at > with_bullet.at;
        const char *const end =
            has_bullet ? next_bullet(text, utf8_peek(with_bullet.at)) : text.end;
        add_entry(line, trim((struct span){text.at, end}));
        text = without_bullet((struct span){end, text.end});
    }
}

/* ---- Warnings ---- */

static bool is_in_any_word(uint32_t c)
{
    enum { CURLY_APOSTROPHE = 0x2019 };
    return is_in(c, LETTERS DIGITS SPACES "'") || is_mark(c) || c == CURLY_APOSTROPHE;
}

/* Has the word a mark that is not on the board? "O'NEIL", "X-RAY" and "ST. LOUIS" need theirs. */
static bool is_dressed(struct span word, const struct alphabet *alphabet)
{
    uint32_t before = ' ';
    for (const char *at = word.at; at < word.end;) {
        const uint32_t c = utf8_next(&at);
        const bool is_inside = is_one_of(c, "-.,&") && at < word.end && !is_space(before);
        const bool is_on_board =
            c < 128 ? alphabet->has[c] : alphabet->has_symbols || c == NOT_UTF8;
        if (!is_in_any_word(c) && !is_inside && !is_on_board)
            return true;
        before = c;
    }
    return false;
}

static void warn_of_dressed_words(const struct kept_words *words, size_t first, struct line line,
                                  const struct alphabet *alphabet, struct trouble *warning)
{
    for (size_t i = first; i < words->count; i++) {
        const struct line word = {kept_word(words, i), .position = line.position};
        if (is_dressed(word.text, alphabet))
            warn(warning, word, "is searched for with its marks; list only the word");
    }
}

/* "CAT #DOG" */
static void warn_of_comment(struct line line, struct span entry, struct trouble *warning)
{
    const struct span comment = trim((struct span){entry.end, line.text.end});
    if (!is_empty(entry) && starts_with(comment, "#") && is_letter(utf8_peek(comment.at + 1)))
        warn(warning, (struct line){comment, .position = line.position},
             "is skipped as a comment, but may be a word; put a space after the #");
}

bool add_words(struct kept_words *words, struct line line, struct entry_style style,
               struct trouble *warning)
{
    const struct alphabet *const alphabet = &style.rules->alphabet;
    const struct span entry = entry_of(line, alphabet);
    const size_t first = words->count;
    struct listed_line listed = {
        .words = words, .style = style, .ruler = {line.text.at, line.position}};
    if (line.depth > 0 && !line.is_joined)
        keep(&listed, entry, false);
    else
        add_entries(&listed, entry, trim_by(line.text, SPACES INVISIBLES));
    warn_of_dressed_words(words, first, line, alphabet, warning);
    warn_of_comment(line, entry, warning);
    return listed.has_long_phrase;
}
