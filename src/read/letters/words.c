#include "words.h"

#include "read/escapes.h"
#include "read/grow.h"
#include "read/kinds.h"

static bool has_digits(const struct word_rules *rules)
{
    return memchr(rules->has + '0', true, 10) != NULL;
}

static bool is_bullet(uint32_t c)
{
    return c == 0xB7 || c == 0x2013 || c == 0x2014 || c == 0x2022 || c == 0x2023 ||
           (c >= 0x25A0 && c <= 0x25FF) || (c >= 0x2610 && c <= 0x2612);
}

/* "- CAT", "• CAT", "[ ] CAT", "1. CAT" or "(1) CAT". */
static struct span without_bullet(struct span word, const struct word_rules *rules)
{
    if (starts_with(word, "- ") || starts_with(word, "* ") || starts_with(word, "+ "))
        word.at += 2;
    word = trim(trim_front(word, is_bullet));
    if (starts_with(word, "[ ]") || starts_with(word, "[x]"))
        word.at += 3;

    const struct span number = {word.at + starts_with(word, "("), word.end};
    struct span rest = trim_front(number, is_digit);
    const bool has_stop = starts_with(rest, ".") || starts_with(rest, ")");
    rest.at += has_stop;
    const bool has_space = !is_empty(rest) && is_space(utf8_peek(rest.at));
    const bool is_numbered = has_stop && rest.at > number.at + 1 &&
                             (!has_digits(rules) || (has_space && !rules->has['.']));
    return trim(is_numbered ? rest : word);
}

static bool is_typographic_quote(uint32_t c)
{
    return c == 0xAB || c == 0xBB || (c >= 0x2018 && c <= 0x201F);
}

/* “CAT” or « CAT », as a word processor writes them. A quote at one end only is an apostrophe. */
static struct span without_typographic_quotes(struct span word)
{
    const struct span opened = trim_front(word, is_typographic_quote);
    const struct span inner = trim_back(opened, is_typographic_quote);
    return opened.at > word.at && inner.end < word.end ? trim(inner) : word;
}

bool is_count(struct span line, const struct word_rules *rules)
{
    uint64_t numbers[2];
    return read_size(trim(line), numbers) == 1 && !has_digits(rules);
}

static bool is_too_long_for_a_phrase(struct span line, const struct word_rules *rules)
{
    size_t words = 0;
    size_t letters = 0;
    struct fields fields = fields_by(without_bullet(line, rules), ' ');
    for (struct span word; fields_next(&fields, &word); words++) {
        while (!is_empty(word))
            letters += !is_punctuation(utf8_peek(take_character(&word).at));
    }
    return words >= 3 && letters > rules->longest;
}

struct fields words_of_line(struct span line, const struct word_rules *rules)
{
    line = trim(trim_front(line, is_invisible));
    const uint32_t first = is_empty(line) ? 0 : utf8_peek(line.at);
    const bool is_on_board = first < 128 && rules->has[first];
    const char *const remark = rules->has['#'] ? NULL : find_text(line, " #");
    if (is_markup(line) || (first == '#' && (!is_on_board || is_space(utf8_peek(line.at + 1)))) ||
        (is_rule(line) && !is_on_board && span_bytes(line) > 1))
        line.end = line.at;
    else if (remark)
        line.end = remark;

    const char separator = separator_of(line);
    if (is_table_separator(separator))
        return fields_by(line, separator);
    return fields_by(line, is_too_long_for_a_phrase(line, rules) ? ' ' : NO_SEPARATOR);
}

bool next_word(struct fields *words, const struct word_rules *rules, struct span *word)
{
    while (fields_next(words, word)) {
        const bool is_only_bullet = words->separator == ' ' && !words->done &&
                                    span_bytes(*word) == 1 &&
                                    is_one_of((unsigned char)*word->at, "-*+|");
        *word = without_typographic_quotes(without_bullet(*word, rules));
        if (!is_only_bullet && !is_empty(trim_front(*word, is_invisible)))
            return true;
    }
    return false;
}

/* `to` may be where the word is. */
static struct span copy_visible(struct span word, char *to)
{
    const char *const start = to;
    while (!is_empty(word)) {
        const char *at = word.at;
        const bool is_visible = !is_invisible(utf8_next(&word.at));
        while (is_visible && at < word.at)
            *to++ = *at++;
    }
    *to = '\0';
    return (struct span){start, to};
}

bool is_named_word(struct list_names *names, const struct pieces *pieces, const struct piece *piece)
{
    const enum meaning of_key = names->of_key;
    switch (piece->kind) {
    case PIECE_KEY:
        names->of_key = meaning_of(piece->text);
        return false;
    case PIECE_OPEN: {
        const bool is_member = piece->depth > 1 && !pieces->nests[piece->depth - 1].is_object;
        names->of_list[piece->depth] = is_member ? names->of_list[piece->depth - 1] : of_key;
        names->of_key = MEANS_NOTHING;
        return false;
    }
    case PIECE_ITEM:
        return names->of_list[piece->depth] == MEANS_WORDS &&
               (piece->quoted || has_words(piece->text));
    case PIECE_VALUE:
        return of_key == MEANS_WORDS && piece->quoted;
    case PIECE_CLOSE:
        names->of_key = MEANS_NOTHING;
        return false;
    default:
        return false;
    }
}

bool keep_word(struct kept_words *words, struct span word, bool escaped, struct position position,
               struct trouble *trouble)
{
    char *const text = grown(words->text, &words->room, words->used + span_bytes(word) + 1, 1);
    if (!text)
        return fail_memory(trouble);
    words->text = text;
    struct position *const positions =
        grown(words->positions, &words->positions_room, words->count + 1, sizeof *positions);
    if (!positions)
        return fail_memory(trouble);
    words->positions = positions;

    char *const to = text + words->used;
    word = copy_visible(escaped ? unescape(word, to) : word, to);
    if (memchr(word.at, '\0', span_bytes(word)))
        return fail(trouble, position, "this word has a NUL in it; remove that");
    if (!is_empty(word)) {
        words->used += span_bytes(word) + 1;
        positions[words->count++] = position;
    }
    return true;
}

void kept_words_drop_after(struct kept_words *words, size_t count)
{
    for (; words->count > count; words->count--) {
        do
            words->used--;
        while (words->used > 0 && words->text[words->used - 1] != '\0');
    }
}

void kept_words_free(struct kept_words *words)
{
    free(words->text);
    free(words->positions);
    *words = (struct kept_words){0};
}
