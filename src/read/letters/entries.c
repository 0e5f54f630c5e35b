/* The words on one line of a list (rule 12). */
#include "read/grow.h"
#include "words.h"

void warn(struct trouble *warning, struct line line, const char *message)
{
    if (warning->position.line == 0)
        fail(warning, (struct position){line.position.line, 0}, "'%s' %s",
             excerpt_of(trim(line.text)).text, message);
}

bool has_digits(const struct word_rules *rules)
{
    return memchr(rules->has + '0', true, 10) != NULL;
}

bool is_count(struct line line, const struct word_rules *rules)
{
    return line.kind == LINE_NUMBERS && !line.quoted && !has_digits(rules);
}

void kept_words_free(struct kept_words *words)
{
    free(words->text);
    free(words->all);
}

void kept_words_drop(struct kept_words *words, size_t count)
{
    words->count -= count;
    if (words->count > 0)
        memmove(words->all, words->all + count, words->count * sizeof *words->all);
    else
        words->used = 0;
}

/* Keeps the word less its invisible characters, unless nothing else is in it. */
static void keep(struct kept_words *words, struct ruler *ruler, struct span word, bool was_quoted)
{
    if (is_all(word, SPACES INVISIBLES))
        return;
    char *const text = grown(words->text, &words->text_room, words->used + span_bytes(word) + 1, 1);
    struct kept_word *const all = grown(words->all, &words->room, words->count + 1, sizeof *all);
    words->text = text ? text : words->text;
    words->all = all ? all : words->all;
    words->is_out_of_memory |= !text || !all;
    if (!text || !all)
        return;
    all[words->count++] = (struct kept_word){words->used, ruler_to(ruler, word.at)};
    while (!is_empty(word)) {
        const char *at = word.at += was_quoted && starts_with(word, "\"\"");
        for (const bool is_seen = !is_invisible(utf8_next(&word.at)); is_seen && at < word.at;)
            text[words->used++] = *at++;
    }
    text[words->used++] = '\0';
}

/* "- CAT", "•CAT", "[x] CAT", "1. CAT" and "1.CAT" are CAT, but "-ING" and "1.5" stay. */
static struct span without_bullet(struct span text)
{
    text = trim_by(text, SPACES INVISIBLES);
    const bool has_dash =
        span_bytes(text) > 2 && starts_in(text, "-*+") && is_space((unsigned char)text.at[1]);
    if (has_dash || (!is_empty(text) && is_bullet(utf8_peek(text.at))))
        utf8_next(&text.at);
    text = trim(text);
    if (starts_with(text, "[ ]") || starts_with(text, "[x]") || starts_with(text, "[X]"))
        return trim((struct span){text.at + 3, text.end});
    const struct span stop = trim_front(text, "(" DIGITS);
    if (number_in((struct span){text.at, stop.at}) < 0 || !starts_in(stop, ".)"))
        return text;
    const struct span rest = {stop.at + 1, stop.end};
    return starts_in(rest, DIGITS) ? text : trim(rest);
}

struct span entry_of(struct line line, const struct word_rules *rules)
{
    struct span text = trim_front(line.text, INVISIBLES);
    for (const char *at = text.at; at < text.end; at++) {
        const bool starts_word = at == text.at || at[-1] == ' ' || at[-1] == '\t';
        if (*at == '#' && starts_word && (!rules || !rules->has['#'] || at[1] == ' '))
            text.end = at;
    }
    return line.depth > 0 ? line.text : without_bullet(text);
}

/* "FOX: a red animal" has a clue. "CAT DOG HORSE" may be three words if it is too long for the
 * board, but two are always a phrase. */
static bool add_phrase(struct kept_words *words, struct ruler *ruler, struct span phrase,
                       struct entry_style style)
{
    phrase.end = find_text(phrase, ": ") ? find_text(phrase, ": ") : phrase.end;
    size_t count = 0;
    for (struct fields parts = fields_of(phrase, SPACES); next_field(&parts);)
        count++;
    const bool is_long = count > 2 && count_in(phrase, LETTERS DIGITS) > style.rules->longest;
    if (!is_long || style.keeps_phrases) {
        keep(words, ruler, phrase, false);
        return is_long;
    }
    for (struct fields parts = fields_of(phrase, SPACES); next_field(&parts);) {
        if (span_bytes(parts.text) > 1 || !starts_in(parts.text, "-*+|"))
            keep(words, ruler, parts.text, parts.quoted);
    }
    return true;
}

static bool add_entry(struct kept_words *words, struct ruler *ruler, struct span text,
                      struct entry_style style)
{
    /* A sentence may list them: "CAT, DOG and ELK." But "SALT and PEPPER" is a phrase. */
    text.end -= style.is_on_page && ends_with(text, ".");
    const struct span last = {trim_back(text, ALL_BUT ",").end, text.end};
    const bool has_commas = last.at > text.at;
    const char *const last_and = starts_with(last, "and ") ? last.at : find_text(last, " and ");
    const bool has_and = style.is_on_page && last_and && (has_commas || last_and == text.at);
    const struct span parts[] = {{text.at, has_and ? last_and : text.end},
                                 {has_and ? last_and + 4 : text.end, text.end}};
    bool has_long_phrase = false;
    for (size_t i = 0; i < 2; i++) {
        struct fields fields = {parts[i],
                                starts_with(text, "|") ? TABLE_SEPARATORS : CSV_SEPARATORS,
                                .in_columns = style.is_on_page};
        while (next_field(&fields)) {
            if (has_commas || starts_with(text, "\""))
                keep(words, ruler, without_bullet(fields.text), fields.quoted);
            else
                has_long_phrase |= add_phrase(words, ruler, without_bullet(fields.text), style);
        }
    }
    return has_long_phrase;
}

/* Where the line's own kind of bullet comes again, as in "1. CAT 2. DOG"; else the text's end. A
 * dash there is more likely to start a clue. */
static const char *next_bullet(struct span text, uint32_t bullet)
{
    if (bullet == '-' || bullet == 0x2013 || bullet == 0x2014)
        return text.end;
    for (const char *at = text.at + 1; at < text.end; at++) {
        const uint32_t c = is_space((unsigned char)at[-1]) ? utf8_peek(at) : 0;
        const bool is_alike = c == bullet || (is_digit(c) && is_digit(bullet));
        if (is_alike && without_bullet((struct span){at, text.end}).at > at)
            return at;
    }
    return text.end;
}

/* Has the word a mark that is not on the board? "O'NEIL", "X-RAY" and "ST. LOUIS" need theirs. */
static bool is_dressed(struct span word, const struct word_rules *rules)
{
    uint32_t before = ' ';
    for (const char *at = word.at; at < word.end;) {
        const uint32_t c = utf8_next(&at);
        const bool is_text = is_in(c, LETTERS DIGITS SPACES "'") || is_mark(c) || c == 0x2019;
        const bool is_inside = is_one_of(c, "-.,&") && at < word.end && !is_space(before);
        const bool is_on_board = c < 128 ? rules->has[c] : rules->has_symbols || c == NOT_UTF8;
        if (!is_text && !is_inside && !is_on_board)
            return true;
        before = c;
    }
    return false;
}

static void check_entries(struct kept_words *words, size_t first, struct line line,
                          const struct word_rules *rules)
{
    for (size_t i = first; i < words->count; i++) {
        const struct line word = {kept_word(words, i), .position = line.position};
        if (is_dressed(word.text, rules))
            warn(&words->warning, word, "is searched for with its marks; list only the word");
    }
    const struct span entry = entry_of(line, rules);
    const struct span comment = trim((struct span){entry.end, line.text.end});
    if (!is_empty(entry) && starts_with(comment, "#") && is_letter(utf8_peek(comment.at + 1)))
        warn(&words->warning, (struct line){comment, .position = line.position},
             "is skipped as a comment, but may be a word; put a space after the #");
}

bool add_words(struct kept_words *words, struct line line, struct entry_style style)
{
    struct ruler ruler = {line.text.at, line.position};
    struct span text = entry_of(line, style.rules);
    const struct span whole = trim_by(line.text, SPACES INVISIBLES);
    const size_t first = words->count;
    bool has_long_phrase = false;
    if (line.depth > 0 && !line.is_joined) {
        keep(words, &ruler, text, false);
        text.at = text.end;
    }
    while (!is_empty(text)) {
        const char *const end =
            text.at > whole.at ? next_bullet(text, utf8_peek(whole.at)) : text.end;
        has_long_phrase |= add_entry(words, &ruler, trim((struct span){text.at, end}), style);
        text = without_bullet((struct span){end, text.end});
    }
    check_entries(words, first, line, style.rules);
    return has_long_phrase;
}

void tally_line(struct line_tally *tally, struct line line)
{
    const struct span entry = trim_by(entry_of(line, NULL), SEPARATORS);
    if (count_in(entry, SPACES) > 0)
        tally->several++;
    else if (count_in(entry, LETTERS) > 0)
        tally->single++;
}

void tally_long_phrase(struct line_tally *tally, struct line line, bool is_kept)
{
    if (is_kept)
        warn(&tally->kept, line, "is taken for one phrase; part words with commas");
    else
        warn(&tally->split, line, "is split into words; quote a phrase, or part words with commas");
}

bool is_mostly_single(const struct line_tally *tally)
{
    return tally->single > 0 && tally->single >= tally->several;
}

void warn_of_long_phrase(struct trouble *warning, const struct line_tally *tally)
{
    if (warning->position.line == 0 && tally->single + tally->several > 1)
        *warning = tally->split;
    if (warning->position.line == 0 && tally->single == tally->several)
        *warning = tally->kept;
}
