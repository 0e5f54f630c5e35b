/* Holds a word list in memory, and finds its words again only when it must. */
#include "held_list.h"

#include "word_list.h"

bool held_list_read(struct held_list *list, struct lines lines, struct trouble *trouble)
{
    *list = (struct held_list){.file = lines};
    lines_keep(&list->file, 0);
    enum reading reading = READ_ONE;
    for (struct span line; reading == READ_ONE;)
        reading = lines_next(&list->file, &line, trouble);
    if (reading == READ_FAILED)
        lines_free(&list->file);
    return reading == READ_END;
}

void held_list_free(struct held_list *list)
{
    lines_free(&list->file);
    kept_words_free(&list->words);
}

/* Which letters a board has makes no difference to its words. */
static bool have_same_marks(const struct alphabet *a, const struct alphabet *b)
{
    for (uint32_t c = 0; c < sizeof a->has; c++) {
        if (a->has[c] != b->has[c] && !is_ascii_letter(c))
            return false;
    }
    return a->has_symbols == b->has_symbols;
}

bool held_list_fits(const struct held_list *list, const struct word_rules *rules)
{
    if (!list->file.buffer)
        return true;
    return list->rules.longest == rules->longest &&
           have_same_marks(&list->rules.alphabet, &rules->alphabet);
}

bool held_list_fit(struct held_list *list, const struct word_rules *rules, struct trouble *warning,
                   struct trouble *trouble)
{
    const struct span text = {list->file.buffer, list->file.buffer + list->file.filled};
    struct word_list reader = {.rules = rules};
    kept_words_clear(&list->words);
    const bool is_read = word_list_keep(&reader, text, &list->words, trouble);
    *warning = reader.warning;
    list->rules = *rules;
    if (!reader.has_used_rules)
        lines_free(&list->file);
    return is_read;
}
