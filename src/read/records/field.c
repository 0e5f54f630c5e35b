/* Undoes the escapes of CSV and JSON, and finds a place in a field's text again in the file. */
#include "field.h"

#include <stdio.h>

/* NUL if the field has no escapes. */
static char escape_mark(const struct field *field)
{
    if (field->kind == FIELD_JSON_STRING)
        return '\\';
    return field->kind == FIELD_CSV_STRING ? '"' : '\0';
}

uint32_t field_take_character(struct field *field)
{
    if (*field->raw.at == escape_mark(field)) {
        field->raw.at++;
        if (field->kind == FIELD_JSON_STRING)
            return take_escape(&field->raw);
    }
    return utf8_next(&field->raw.at);
}

bool field_equals(struct field field, struct span text)
{
    while (!is_empty(field.raw) && !is_empty(text)) {
        if (field_take_character(&field) != utf8_next(&text.at))
            return false;
    }
    return is_empty(field.raw) && is_empty(text);
}

bool copy_field_text(struct text_copy *copy, const struct field *field)
{
    /* No escape is shorter than its character. */
    if (!MAKE_ROOM(copy->text, copy->room, span_bytes(field->raw) + 1))
        return false;
    char *end = copy->text;
    for (struct field rest = *field; !is_empty(rest.raw);) {
        const char *const escape = memchr(rest.raw.at, escape_mark(field), span_bytes(rest.raw));
        const struct span plain = {rest.raw.at, escape ? escape : rest.raw.end};
        memcpy(end, plain.at, span_bytes(plain));
        end += span_bytes(plain);
        rest.raw.at = plain.end;
        if (escape)
            end = utf8_put(end, field_take_character(&rest));
    }
    *end = '\0';
    copy->size = (size_t)(end - copy->text);
    return true;
}

struct field_map field_map_of(const struct field *field, struct position start)
{
    const struct ruler ruler = {field->raw.at, start};
    return (struct field_map){
        .field = *field, .start = ruler, .rest = *field, .in_text = {1, 1}, .in_file = ruler};
}

static bool starts_with_newline(struct field field)
{
    return !is_empty(field.raw) && field_take_character(&field) == '\n';
}

/* Counts lines and columns as the readers of the text do. */
static void pass_character(struct field_map *map)
{
    const uint32_t character = field_take_character(&map->rest);
    const bool is_lone_return = character == '\r' && !starts_with_newline(map->rest);
    const bool is_byte_order_mark = character == 0xFEFF && map->in_text.column == 1;
    if (character == '\n' || is_lone_return)
        map->in_text = (struct position){map->in_text.line + 1, 1};
    else if (!is_byte_order_mark)
        map->in_text.column++;
}

/* Passes whatever cannot end the line, and does not count its columns. */
static void pass_plain_text(struct field_map *map)
{
    const size_t length = strcspn(map->rest.raw.at, "\r\n\"\\");
    map->rest.raw.at += length < span_bytes(map->rest.raw) ? length : span_bytes(map->rest.raw);
}

struct position field_map_to_file(struct field_map *map, struct position in_text)
{
    if (is_before(in_text, map->in_text))
        *map = field_map_of(&map->field, map->start.position);
    while (is_before(map->in_text, in_text)) {
        if (map->in_text.line < in_text.line)
            pass_plain_text(map);
        if (is_empty(map->rest.raw))
            break;
        pass_character(map);
    }
    return ruler_across_lines(&map->in_file, map->rest.raw.at);
}

void name_list_add(struct name_list *list, struct field name)
{
    if (list->is_full)
        return;
    char text[64] = "";
    char *end = text;
    const char *const last_start = text + sizeof text - sizeof "...." - sizeof "...";
    while (!is_empty(name.raw) && end <= last_start)
        end = utf8_put(end, field_take_character(&name));

    const size_t used = strlen(list->text);
    const size_t room = sizeof list->text - used;
    list->is_full = strlen(text) + sizeof ", \"...\", ..." > room;
    if (list->is_full)
        snprintf(list->text + used, room, ", ...");
    else
        snprintf(list->text + used, room, "%s\"%s%s\"", used > 0 ? ", " : "", text,
                 is_empty(name.raw) ? "" : "...");
}
