/* Follows the paths through a JSON value, and makes a record of each item of the last list. */
#include "walk.h"

/* As json_take_step does, from the members that json_check noted. */
static inline bool take_noted_member(const struct walk *walk, struct span *value,
                                     struct span wanted)
{
    const char *const text = walk->value.at;
    for (size_t i = walk->checked->member_count; i-- > 0;) {
        const struct noted_member *const member = &walk->checked->members[i];
        if (is_same_text((struct span){text + member->key_from, text + member->key_to}, wanted)) {
            *value = (struct span){text + member->value_from, text + member->value_to};
            return true;
        }
    }
    return false;
}

static inline bool take_step(const struct walk *walk, struct span *value, const struct step *step)
{
    const bool is_noted = value->at == walk->value.at && walk->checked->are_members_noted;
    if (is_noted && step->kind == STEP_KEY)
        return take_noted_member(walk, value, step->key);
    struct span found = *value; /* a copy, so that the compiler can keep `value` in registers */
    const bool is_found = json_take_step(&found, step);
    *value = found;
    return is_found;
}

/* Goes from `value` along the path, as far as it can short of a []. Returns the step where it
 * stopped, or NULL at the path's end. */
static inline const struct step *follow(const struct walk *walk, const struct path *path,
                                        size_t first_step, struct span *value)
{
    for (size_t i = first_step; i < path->count; i++) {
        if (!take_step(walk, value, &path->steps[i]))
            return &path->steps[i];
    }
    return NULL;
}

static inline void set_field(struct field *field, struct span value, const struct step *missed)
{
    if (missed)
        *field = (struct field){FIELD_MISSING, value, missed};
    else
        json_set_field(field, value);
}

/* Looks up the other fields that are inside the item, and not inside a list that it opens. Their
 * paths have come to it by the same steps as the main one. */
static void look_up_other_fields(struct walk *walk, struct span item, size_t next_step,
                                 bool opens_list)
{
    for (enum role role = MAIN_FIELD + 1; role < ROLES; role++) {
        const struct path *const path = &walk->paths[role];
        const bool is_in_item =
            opens_list ? path->shared_lists == walk->depth : path->shared_lists >= walk->depth;
        if (!path->text) {
            field_set(&walk->fields[role], FIELD_MISSING, item);
        } else if (is_in_item) {
            struct span value = item;
            const struct step *const missed = follow(walk, path, next_step, &value);
            set_field(&walk->fields[role], value, missed);
        }
    }
}

/* Either opens the next list, which is inside the item, or makes a record of it. So a list that is
 * missing gives one record, and each field below that list is missing from it. */
static bool enter_item(struct walk *walk, struct span item, size_t next_step, struct record *record)
{
    const struct path *const path = &walk->paths[MAIN_FIELD];
    struct span value = item;
    const struct step *const stop = follow(walk, path, next_step, &value);
    const bool opens_list = stop && stop->kind == STEP_EACH && has_items(value);
    look_up_other_fields(walk, item, next_step, opens_list);
    if (opens_list) {
        walk->lists[walk->depth++] =
            (struct open_list){json_items_of(value), (size_t)(stop - path->steps) + 1};
        return false;
    }
    memcpy(record->fields, walk->fields, sizeof record->fields);
    set_field(&record->fields[MAIN_FIELD], value, stop);
    record->text = item;
    record->fault = NULL;
    return true;
}

bool walk_next(struct walk *walk, struct record *record)
{
    while (walk->depth > 0) {
        struct open_list *const list = &walk->lists[walk->depth - 1];
        if (!json_next_item(&list->items))
            walk->depth--;
        else if (enter_item(walk, list->items.value, list->next_step, record))
            return true;
    }
    return false;
}

bool walk_first(struct walk *walk, const struct selection *selection, struct span value,
                const struct json_checked *checked, struct record *record)
{
    walk->paths = is_json_list(value) ? selection->paths_in_list : selection->paths;
    walk->checked = checked;
    walk->value = value;
    walk->depth = 0;
    return enter_item(walk, value, 0, record) || walk_next(walk, record);
}
