#include "word_list.h"

struct word_list word_list_of(FILE *file)
{
    return (struct word_list){.lines = lines_of(file), .fields = {.done = true}};
}

/* Most lines of a dictionary are one bare word, and need no splitting or trimming. */
static bool is_bare_word(struct span line)
{
    const char *at = line.at;
    while (is_ascii_letter((unsigned char)*at))
        at++;
    return at == line.end;
}

static enum reading next_field(struct word_list *list, struct span *field, struct trouble *trouble)
{
    if (!list->fields.done && fields_next(&list->fields, field))
        return READ_ONE;
    const enum reading reading = lines_next(&list->lines, field, trouble);
    if (reading != READ_ONE)
        return reading;
    list->ruler = (struct ruler){field->at, {list->lines.number, 1}};
    if (is_bare_word(*field))
        return READ_ONE;

    const struct span line = trim(*field);
    if (starts_with(line, "[") || starts_with(line, "{")) {
        fail(trouble, ruler_to(&list->ruler, line.at),
             "a word list has no brackets; write one word on each line, or part them with commas");
        return READ_FAILED;
    }
    list->fields = fields_by(line, separator_of(line));
    if (list->fields.separator == ' ' || list->fields.separator == '|')
        list->fields.separator = NO_SEPARATOR;
    fields_next(&list->fields, field);
    return READ_ONE;
}

enum reading word_list_next(struct word_list *list, struct span *word, struct trouble *trouble)
{
    enum reading reading = READ_ONE;
    do
        reading = next_field(list, word, trouble);
    while (reading == READ_ONE && is_empty(*word));

    if (reading == READ_ONE) {
        *lines_edit(&list->lines, word->end) = '\0';
        list->has_words = true;
    } else if (reading == READ_END && !list->has_words) {
        fail(trouble, NOWHERE, "no word found; write one word on each line");
        return READ_FAILED;
    }
    return reading;
}
