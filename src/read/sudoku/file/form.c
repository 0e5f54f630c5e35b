/* Tells the form of a line. */
#include "form.h"

#include "read/sudoku/scanner.h"

uint64_t digest_of(struct span text)
{
    uint64_t digest = 0;
    for (; !is_empty(text); text.at++)
        digest = digest_with(digest, (unsigned char)*text.at);
    return digest;
}

/* It uses | and & so that the compiler can take many bytes at a time. */
static struct form form_of_row(struct span line)
{
    uint32_t separators = 0;
    uint32_t spaced_commas = 0;
    for (const char *at = line.at; at < line.end; at++) {
        separators += (uint32_t)((*at == ',') | (*at == ';') | (*at == '\t') | (*at == '|'));
        spaced_commas += (uint32_t)((*at == ',') & (at[1] == ' '));
    }
    return (struct form){.kind = separators > 0 ? TABLE_ROW : PLAIN_LINE,
                         .separators = separators,
                         .spaced_commas = spaced_commas};
}

bool is_empty_value(struct span line)
{
    line = trim_by(line, SPACES ",");
    return is_null(line) || equals(line, "[]");
}

struct form form_of_line(struct span line)
{
    const char *first = line.at;
    while (*first == ' ')
        first++;
    if (*first == '<') {
        const struct span tag = {first, first + strcspn(first, "> \t\r\n")};
        return (struct form){.kind = TAGGED_LINE, .tag = digest_of(tag)};
    }
    if (*first == '{')
        return (struct form){.kind = OBJECT_LINE};
    if (strncmp(first, "[[", 2) == 0 || is_empty_value(line))
        return (struct form){.kind = LIST_LINE};
    if (*first == '#' && !starts_with_error_value(line))
        return (struct form){.kind = NUMBERED_LINE};
    return form_of_row(line);
}

bool are_alike(const struct form *a, const struct form *b)
{
    if (a->kind == PLAIN_LINE || a->kind != b->kind)
        return false;
    return a->tag == b->tag && a->separators == b->separators &&
           a->spaced_commas == b->spaced_commas;
}
