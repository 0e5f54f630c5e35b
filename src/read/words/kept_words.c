/* A list of words that grows as needed. */
#include "kept_words.h"

#include "read/grow.h"

void kept_words_add(struct kept_words *words, struct found_word found)
{
    struct span word = found.text;
    if (!MAKE_ROOM(words->text, words->text_room, words->used + span_bytes(word) + 1) ||
        !MAKE_ROOM(words->all, words->room, words->count + 1)) {
        words->is_out_of_memory = true;
        return;
    }
    words->all[words->count++] = (struct kept_word){words->used, found.position, found.is_in_doubt};
    char *end = words->text + words->used;
    while (!is_empty(word)) {
        if (found.is_quoted && starts_with(word, "\"\""))
            word.at++;
        const char *byte = word.at;
        if (is_invisible(utf8_next(&word.at)))
            continue;
        while (byte < word.at)
            *end++ = *byte++;
    }
    *end++ = '\0';
    words->used = (size_t)(end - words->text);
}

void kept_words_clear(struct kept_words *words)
{
    words->count = 0;
    words->used = 0;
}

void kept_words_free(struct kept_words *words)
{
    free(words->text);
    free(words->all);
    *words = (struct kept_words){0};
}
