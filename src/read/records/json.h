/* Looks into JSON that json_check has passed, where it lies. A *value* is the span of its text. */
#ifndef READ_RECORDS_JSON_H
#define READ_RECORDS_JSON_H

#include "field.h"

static inline bool is_json_list(struct span value)
{
    return *value.at == '[';
}

static inline bool is_json_object(struct span value)
{
    return *value.at == '{';
}

static inline bool has_items(struct span value)
{
    return is_json_list(value) || is_json_object(value);
}

static inline enum field_kind json_kind(struct span value)
{
    switch (*value.at) {
    case '"':
        return FIELD_JSON_STRING;
    case '[':
        return FIELD_LIST;
    case '{':
        return FIELD_OBJECT;
    case 'n':
        return FIELD_NULL;
    default:
        return FIELD_PLAIN;
    }
}

static inline void json_set_field(struct field *field, struct span value)
{
    const enum field_kind kind = json_kind(value);
    const size_t quote = kind == FIELD_JSON_STRING ? 1 : 0;
    field_set(field, kind, (struct span){value.at + quote, value.end - quote});
}

/* The items of a list, or the members of an object, one after another. */
struct json_items {
    const char *next;
    bool has_keys;
    struct field key; /* these two are of the latest */
    struct span value;
};

struct json_items json_items_of(struct span list_or_object);
bool json_next_item(struct json_items *items);

/* Takes a step by key or by index, or returns false. Of two like keys the last counts, as in jq. */
bool json_take_step(struct span *value, const struct step *step);

/* Says why a field that has no text has none. `path` is as the user gave it. */
void json_explain(const struct field *field, const char *path, struct trouble *trouble);

#endif
