/* Parses paths as jq writes them, and works out which lists they share. */
#include "path.h"

/* From just after the opening quote. */
static bool take_quoted_key(struct span *rest, struct step *step)
{
    *step = (struct step){.kind = STEP_KEY, .key = {rest->at, rest->at + strcspn(rest->at, "\"")}};
    rest->at = step->key.end;
    return take_prefix(rest, "\"");
}

static bool take_key(struct span *rest, struct step *step)
{
    if (take_prefix(rest, "\""))
        return take_quoted_key(rest, step);
    *step = (struct step){.kind = STEP_KEY, .key = {rest->at, rest->at + strcspn(rest->at, ".[]")}};
    rest->at = step->key.end;
    return !is_empty(step->key);
}

/* What stands between [ and ]: nothing, a number or a quoted key. */
static bool take_subscript(struct span *rest, struct step *step)
{
    *step = (struct step){.kind = STEP_EACH};
    if (starts_with(*rest, "]"))
        return true;
    if (take_prefix(rest, "\""))
        return take_quoted_key(rest, step);

    const bool is_from_end = take_prefix(rest, "-");
    uint64_t number = 0;
    if (!take_number(rest, &number))
        return false;
    *step = (struct step){.kind = STEP_INDEX, .index = (int64_t)number};
    if (is_from_end)
        step->index = -step->index;
    return true;
}

static bool take_step(struct span *rest, bool is_first, struct step *step)
{
    const bool has_dot = take_prefix(rest, ".");
    if (take_prefix(rest, "["))
        return take_subscript(rest, step) && take_prefix(rest, "]");
    return (has_dot || is_first) && take_key(rest, step);
}

static bool parse_steps(struct path *path, struct trouble *trouble)
{
    if (strcmp(path->text, ".") == 0) /* the whole value */
        return true;
    for (struct span rest = span_of(path->text); !is_empty(rest); path->count++) {
        if (path->count == MAX_STEPS)
            return fail(trouble, NOWHERE, "a path is over the limit of %d steps", MAX_STEPS);
        if (!take_step(&rest, path->count == 0, &path->steps[path->count]))
            return fail(trouble, NOWHERE,
                        "\"%s\" is no path into JSON; write it like a.b, a[0], a[-1] or a[].b",
                        path->text);
    }
    return true;
}

/* The path as it applies to a list: "a" is then "[].a". */
static struct path path_in_list(const struct path *path)
{
    struct path in_list = *path;
    if (path->count > 0 && path->steps[0].kind == STEP_KEY) {
        in_list.steps[0] = (struct step){.kind = STEP_EACH};
        memcpy(&in_list.steps[1], path->steps, path->count * sizeof *path->steps);
        in_list.count++;
    }
    return in_list;
}

static bool is_same_step(const struct step *a, const struct step *b)
{
    if (a->kind != b->kind)
        return false;
    return a->kind == STEP_KEY ? is_same_text(a->key, b->key) : a->index == b->index;
}

/* Returns false if the path has a [] that the main path does not share. */
static bool share_lists(struct path *path, const struct path *main_path)
{
    bool is_shared = true;
    for (size_t i = 0; i < path->count; i++) {
        if (i >= main_path->count || !is_same_step(&path->steps[i], &main_path->steps[i]))
            is_shared = false;
        if (path->steps[i].kind != STEP_EACH)
            continue;
        if (!is_shared)
            return false;
        path->shared_lists++;
    }
    return true;
}

static bool set_json_path(struct selection *selection, enum role role, struct trouble *trouble)
{
    struct path *const path = &selection->paths[role];
    if (!parse_steps(path, trouble))
        return false;
    struct path *const in_list = &selection->paths_in_list[role];
    *in_list = path_in_list(path);
    const bool fits = share_lists(path, &selection->paths[MAIN_FIELD]);
    const bool fits_in_list = share_lists(in_list, &selection->paths_in_list[MAIN_FIELD]);
    if (fits || fits_in_list)
        return true;
    return fail(trouble, NOWHERE, "\"%s\" has a [] that \"%s\" has not; give them the same lists",
                path->text, selection->paths[MAIN_FIELD].text);
}

static bool set_column(struct path *path, struct trouble *trouble)
{
    struct span text = span_of(path->text);
    if (is_empty(trim(text)))
        return fail(trouble, NOWHERE, "a field's name is empty; give a column or a path");
    if (!is_all(text, DIGITS))
        return true;
    if (!take_number(&text, &path->column) || path->column == 0)
        return fail(trouble, NOWHERE, "there is no column %s; they count from 1", path->text);
    return true;
}

bool selection_set(struct selection *selection, const char *const texts[ROLES],
                   struct trouble *trouble)
{
    memset(selection, 0, sizeof *selection);
    const struct path *const main_path = &selection->paths[MAIN_FIELD];
    for (enum role role = 0; role < ROLES; role++) {
        struct path *const path = &selection->paths[role];
        path->text = texts[role];
        if (!path->text)
            continue;
        if (!set_column(path, trouble))
            return false;
        if ((path->column == 0) != (main_path->column == 0))
            return fail(trouble, NOWHERE, "give all the fields by name, or all by number");
        if (!selection->is_unfit_for_json)
            selection->is_unfit_for_json =
                !set_json_path(selection, role, &selection->unfit_for_json);
    }
    return true;
}
