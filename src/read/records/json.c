/* Finds the items and members of sound JSON. It builds no tree, so a value is held only once. */
#include "json.h"

#include <inttypes.h>

static const char *skip_spaces(const char *at)
{
    at += *at == ' ';
    return (unsigned char)*at > ' ' ? at : at + strspn(at, " \t\r\n");
}

static const char *end_of_string(const char *opening_quote)
{
    const char *at = opening_quote + 1;
    for (at += strcspn(at, "\"\\"); *at != '"'; at += strcspn(at, "\"\\"))
        at += 2;
    return at + 1;
}

/* Keys and numbers are short, and for them a loop is quicker than a call. */
static const char *end_of_key(const char *opening_quote)
{
    const char *at = opening_quote + 1;
    while (*at != '"')
        at += *at == '\\' ? 2 : 1;
    return at + 1;
}

static const char *end_of_number_or_word(const char *at)
{
    while ((unsigned char)*at > ' ' && !is_one_of((unsigned char)*at, ",]}"))
        at++;
    return at;
}

static const char *end_of_value(const char *at)
{
    if (*at == '"')
        return end_of_string(at);
    if (*at != '[' && *at != '{')
        return end_of_number_or_word(at);
    size_t depth = 0;
    do {
        at += strcspn(at, "\"[]{}");
        if (*at == '"') {
            at = end_of_string(at);
            continue;
        }
        depth = *at == '[' || *at == '{' ? depth + 1 : depth - 1;
        at++;
    } while (depth > 0);
    return at;
}

struct json_items json_items_of(struct span list_or_object)
{
    return (struct json_items){.next = list_or_object.at + 1,
                               .has_keys = is_json_object(list_or_object)};
}

bool json_next_item(struct json_items *items)
{
    const char *at = skip_spaces(items->next);
    if (*at == ']' || *at == '}')
        return false;
    if (*at == ',')
        at = skip_spaces(at + 1);
    if (items->has_keys) {
        const struct span key = {at, end_of_key(at)};
        const char *const colon = skip_spaces(key.end);
        json_set_field(&items->key, key);
        at = skip_spaces(colon + 1);
    }
    items->value = (struct span){at, end_of_value(at)};
    items->next = items->value.end;
    return true;
}

static bool take_member(struct span *value, struct span key)
{
    bool is_found = false;
    for (struct json_items items = json_items_of(*value); json_next_item(&items);) {
        if (field_equals(items.key, key)) {
            *value = items.value;
            is_found = true;
        }
    }
    return is_found;
}

static int64_t count_items(struct span list)
{
    int64_t count = 0;
    for (struct json_items items = json_items_of(list); json_next_item(&items);)
        count++;
    return count;
}

static bool take_item(struct span *value, int64_t index)
{
    if (index < 0)
        index += count_items(*value);
    for (struct json_items items = json_items_of(*value); json_next_item(&items); index--) {
        if (index == 0) {
            *value = items.value;
            return true;
        }
    }
    return false;
}

bool json_take_step(struct span *value, const struct step *step)
{
    if (step->kind == STEP_KEY)
        return is_json_object(*value) && take_member(value, step->key);
    return step->kind == STEP_INDEX && is_json_list(*value) && take_item(value, step->index);
}

/* ---- Messages ---- */

static struct name_list keys_of(struct span object)
{
    struct name_list keys = {0};
    for (struct json_items items = json_items_of(object); !keys.is_full && json_next_item(&items);)
        name_list_add(&keys, items.key);
    return keys;
}

static const char *kind_of_value(struct span value)
{
    switch (json_kind(value)) {
    case FIELD_JSON_STRING:
        return "a string";
    case FIELD_LIST:
        return "a list";
    case FIELD_OBJECT:
        return "an object";
    case FIELD_NULL:
        return "null";
    default:
        return starts_in(value, "tf") ? "true or false" : "a number";
    }
}

static void explain_missing(struct span value, const struct step *step, const char *path,
                            struct trouble *trouble)
{
    if (step->kind == STEP_KEY && is_json_object(value)) {
        const struct name_list keys = keys_of(value);
        fail(trouble, NOWHERE, "there is no key \"%s\" here; %s%s", excerpt_of(step->key).text,
             keys.text[0] == '\0' ? "the object is empty" : "the keys are ", keys.text);
    } else if (step->kind == STEP_INDEX && is_json_list(value)) {
        fail(trouble, NOWHERE, "there is no item [%" PRId64 "] in this list of %" PRId64,
             step->index, count_items(value));
    } else {
        fail(trouble, NOWHERE, "this is %s, where \"%s\" calls for %s", kind_of_value(value), path,
             step->kind == STEP_KEY ? "an object" : "a list");
    }
}

void json_explain(const struct field *field, const char *path, struct trouble *trouble)
{
    if (field->kind == FIELD_MISSING)
        explain_missing(field->raw, field->missed, path, trouble);
    else if (field->kind == FIELD_NULL)
        fail(trouble, NOWHERE, "\"%s\" is null", path);
    else
        fail(trouble, NOWHERE, "\"%.60s\" is an object; add one of its keys: %s", path,
             keys_of(field->raw).text);
}
