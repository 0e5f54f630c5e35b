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

/* "FOX: a red animal" has a clue. "CAT DOG HORSE" is three words if it is too long for the board,
 * but two are always a phrase. */
static void add_phrase(struct kept_words *words, struct ruler *ruler, struct span phrase,
                       size_t longest)
{
    phrase.end = find_text(phrase, ": ") ? find_text(phrase, ": ") : phrase.end;
    size_t count = 0;
    for (struct fields parts = fields_of(phrase, SPACES); next_field(&parts);)
        count++;
    const bool is_split = count > 2 && count_in(phrase, LETTERS DIGITS) > longest;
    for (struct fields parts = fields_of(phrase, SPACES); is_split && next_field(&parts);) {
        if (span_bytes(parts.text) > 1 || !starts_in(parts.text, "-*+|"))
            keep(words, ruler, parts.text, parts.quoted);
    }
    if (!is_split)
        keep(words, ruler, phrase, false);
}

void add_words(struct kept_words *words, struct line line, const struct word_rules *rules,
               bool is_on_page)
{
    struct ruler ruler = {line.text.at, line.position};
    struct span text = entry_of(line, rules);
    if (line.depth > 0 && !line.is_joined) {
        keep(words, &ruler, text, false);
        return;
    }
    /* A sentence may list them: "CAT, DOG and ELK." But "SALT and PEPPER" is a phrase. */
    text.end -= is_on_page && ends_with(text, ".");
    const struct span last = {trim_back(text, ALL_BUT ",").end, text.end};
    const bool has_commas = last.at > text.at;
    const char *const last_and = starts_with(last, "and ") ? last.at : find_text(last, " and ");
    const bool has_and = is_on_page && last_and && (has_commas || last_and == text.at);
    const struct span parts[] = {{text.at, has_and ? last_and : text.end},
                                 {has_and ? last_and + 4 : text.end, text.end}};
    for (size_t i = 0; i < 2; i++) {
        struct fields fields = {parts[i],
                                starts_with(text, "|") ? TABLE_SEPARATORS : CSV_SEPARATORS,
                                .in_columns = is_on_page};
        while (next_field(&fields)) {
            if (has_commas || starts_with(text, "\""))
                keep(words, &ruler, without_bullet(fields.text), fields.quoted);
            else
                add_phrase(words, &ruler, without_bullet(fields.text), rules->longest);
        }
    }
}
