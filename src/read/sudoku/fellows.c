#include "fellows.h"

#include "read/fields.h"

uint32_t hash_more(uint32_t hash, struct span text)
{
    while (!is_empty(text))
        hash = (hash ^ (unsigned char)*text.at++) * 16777619U;
    return hash * 31 + 1;
}

static bool in_tag_name(uint32_t c)
{
    return !is_space(c) && c != '>';
}

static struct shape shape_of_tag(struct span line)
{
    struct shape shape = {SHAPE_TAG, 0, 0};
    shape.name = hash_more(0, (struct span){line.at, trim_front(line, in_tag_name).at});
    for (; !is_empty(line); line.at++)
        shape.fields += is_one_of((unsigned char)*line.at, "<\"'");
    return shape;
}

struct shape shape_of_line(struct span line)
{
    if (starts_with(line, "<"))
        return shape_of_tag(line);
    struct shape table = {SHAPE_TABLE, 0, 0};
    struct shape other = {starts_with(line, "#") ? SHAPE_NUMBERED : SHAPE_FREE, 0, 0};
    for (const char *at = line.at; (at += strcspn(at, "\",;\t: \r\n")) < line.end; at++) {
        const char *const close = *at == '"' ? lone_quote((struct span){at + 1, line.end}) : NULL;
        at = close ? close : at;
        /* The comma of a title has a space after it, so it is not that of most tables. */
        if (is_table_separator(*at) && table.fields++ == 0)
            table.name = (uint32_t)*at * 2 + (at[1] == ' ');
        other.fields += *at == ':' || (*at == ' ' && at[1] != ' ');
    }
    return table.fields > 0 && other.kind == SHAPE_FREE ? table : other;
}

void fellows_compare(struct fellows *fellows, unsigned depth, const struct record *record,
                     struct entries *entries, struct extent extent)
{
    struct record *const model = &fellows->model[depth];
    const bool alike = model->boards > 0 && same_shape(model->shape, record->shape);
    const struct origin origin = {FROM_ELSEWHERE, extent, 0};
    struct trouble trouble;
    if (alike && record->boards <= model->boards) {
        const size_t emptied = record->empty_fields > model->empty_fields
                                   ? record->empty_fields - model->empty_fields
                                   : 0;
        for (size_t boards = record->boards + emptied; boards < model->boards; boards++) {
            fail(&trouble, record->start,
                 "this record lacks a board that the one on line %lu has; mend it",
                 (unsigned long)model->start.line);
            entries_add_trouble(entries, ENTRY_UNREADABLE, &trouble, origin);
        }
        return;
    }
    if (alike && model->stumps > record->stumps) {
        fail(&trouble, model->start,
             "this record has only part of a board where the one on line %lu has a whole; mend it",
             (unsigned long)record->start.line);
        entries_add_trouble(entries, ENTRY_TROUBLE, &trouble, origin);
    }
    if (record->is_damaged)
        return;
    *model = *record;
    fellows->changes++;
}
