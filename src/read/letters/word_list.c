#include "word_list.h"

#include "read/kinds.h"

struct word_list word_list_of(struct lines lines, const struct word_rules *rules)
{
    return (struct word_list){.rules = rules, .pieces = {.lines = lines}, .words = {.done = true}};
}

void word_list_free(struct word_list *list)
{
    lines_free(&list->pieces.lines);
    kept_words_free(&list->clean);
}

struct position word_list_position(const struct word_list *list)
{
    return list->ruler.position;
}

/* Most lines of a dictionary are one bare word, and need no splitting or cleaning. */
static bool is_bare_word(struct span line)
{
    const char *at = line.at;
    while (is_ascii_letter((unsigned char)*at))
        at++;
    return at == line.end && !is_empty(line);
}

/* Leaves `word` empty if it has nothing visible. */
static bool clean(struct word_list *list, struct span *word, bool escaped, struct trouble *trouble)
{
    kept_words_drop_after(&list->clean, 0);
    if (!keep_word(&list->clean, *word, escaped, list->ruler.position, trouble))
        return false;
    *word = span_of(list->clean.text);
    return true;
}

static void start_line(struct word_list *list, struct span line)
{
    const bool is_first = !list->has_lines && !list->has_words;
    struct span rest;
    if (is_words_heading(line, false, &rest))
        line = rest;
    list->words = words_of_line(line, list->rules);
    list->has_lines |= !is_empty(list->words.rest);
    list->words.done = is_first && is_count(line, list->rules);
}

/* In JSON, the words are the strings of a list that is in no object, or is named for them. */
static enum reading next_in_list(struct word_list *list, struct span *word, struct trouble *trouble)
{
    const struct piece piece = pieces_next(&list->pieces);
    if (piece.kind == PIECE_BROKEN || piece.kind == PIECE_FAILED) {
        *trouble = list->pieces.trouble;
        return READ_FAILED;
    }
    list->ruler = piece.ruler;
    if (piece.kind == PIECE_BESIDE && has_words(piece.text) && list->pieces.phase != BEFORE_LIST)
        start_line(list, piece.text);
    if (!is_named_word(&list->names, &list->pieces, &piece) &&
        (piece.kind != PIECE_ITEM || pieces_in_object(&list->pieces, piece.depth)))
        return READ_ONE;
    *word = piece.text;
    return clean(list, word, piece.quoted, trouble) ? READ_ONE : READ_FAILED;
}

/* Takes a step, which leaves `word` empty unless it comes to one. */
static enum reading step(struct word_list *list, struct span *word, struct trouble *trouble)
{
    struct lines *const lines = &list->pieces.lines;
    if (!list->words.done && next_word(&list->words, list->rules, word)) {
        ruler_to(&list->ruler, word->at);
        return clean(list, word, false, trouble) ? READ_ONE : READ_FAILED;
    }
    list->words.done = true;
    *word = span_of("");
    if (list->pieces.depth > 0 || list->pieces.phase != BETWEEN_LINES)
        return next_in_list(list, word, trouble);

    struct span line;
    const enum reading reading = lines_next(lines, &line, trouble);
    if (reading != READ_ONE)
        return reading;
    list->ruler = (struct ruler){line.at, {lines->number, 1}};
    if (is_bare_word(line)) {
        lines->buffer[line.end - lines->buffer] = '\0';
        *word = line;
    } else if (!pieces_start_list(&list->pieces, line)) {
        start_line(list, line);
    }
    return READ_ONE;
}

enum reading word_list_next(struct word_list *list, struct span *word, struct trouble *trouble)
{
    enum reading reading = READ_ONE;
    do
        reading = step(list, word, trouble);
    while (reading == READ_ONE && is_empty(*word));

    list->has_words |= reading == READ_ONE;
    if (reading == READ_END && !list->has_words) {
        fail(trouble, NOWHERE, "no word found; write one word on each line");
        return READ_FAILED;
    }
    return reading;
}
