#include "labels.h"

#include "kinds.h"

int32_t label_of(struct span field)
{
    field.end -= ends_with(field, ':');
    if (span_bytes(field) == 1 && is_ascii_letter((unsigned char)*field.at))
        return FIRST_LETTER + (*field.at | 0x20) - 'a';
    field.at += !is_empty(field) && is_one_of((unsigned char)*field.at, "rRcC");
    uint64_t number = 0;
    const bool is_number = take_number(&field, &number) && is_empty(field);
    return is_number && number < FIRST_LETTER ? (int32_t)number : NO_LABEL;
}

size_t header_width(struct fields fields)
{
    struct span field;
    if (!fields_next(&fields, &field))
        return 0;
    const bool is_corner =
        is_empty(field) || (label_of(field) == NO_LABEL && span_characters(field) == 1 &&
                            !is_letter(utf8_peek(field.at)));
    if ((is_corner && !fields_next(&fields, &field)) || !starts_a_count(label_of(field)))
        return 0;

    const size_t first = (size_t)label_of(field);
    size_t width = 1;
    while (fields_next(&fields, &field)) {
        if (is_empty(field) && is_empty(trim_front(fields.rest, is_separator)))
            break;
        if ((size_t)label_of(field) != first + width)
            return 0;
        width++;
    }
    return width;
}
