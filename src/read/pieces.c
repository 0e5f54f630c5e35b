#include "pieces.h"

#include "escapes.h"
#include "fields.h"
#include "kinds.h"

static bool in_bare_token(uint32_t c)
{
    return !is_space(c) && !is_one_of(c, ",[]{}()");
}

static bool in_bare_key(uint32_t c)
{
    return in_bare_token(c) && c != ':';
}

static bool between_items(uint32_t c)
{
    return is_space(c) || c == ',';
}

/* A # is also a cell, so it starts a comment only before words. */
static bool opens_comment(struct span text)
{
    if (!starts_with(text, "# "))
        return starts_with(text, "//") || starts_with(text, "/*");
    text = trim_front((struct span){text.at + 1, text.end}, is_space);
    return has_words((struct span){text.at, trim_front(text, in_bare_token).at});
}

/* Does the bracket before `inside` start a list? Not if it holds an aside or a subscript, as in
 * [Puzzle], [no. 12] and board[9][9]: words, or a lone token, or after other text a few. */
static bool starts_list(struct span inside, bool after_text)
{
    for (unsigned tokens = 0; tokens < 4; tokens++) {
        inside = trim_front(inside, between_items);
        if (is_empty(inside) || is_one_of(utf8_peek(inside.at), "[{(\"'") || opens_comment(inside))
            return true;
        if (is_one_of(utf8_peek(inside.at), "]})"))
            return tokens > 1 && !after_text;
        const struct span token = {inside.at, trim_front(inside, in_bare_token).at};
        if (has_words(token) && !is_null(token))
            return false;
        inside.at = token.end;
    }
    return true;
}

/* LaTeX's \[, a terminal's colour code and the cell "[" start no list. Nor does a bracket among
 * tags, unless it follows one and the line leaves it open, as in <answer>[[5, 3, ... */
static bool opens_list_at(struct span line, const char *at)
{
    const bool after_text = at > line.at;
    if (after_text && (at[-1] == '\\' || at[-1] == '\x1B' ||
                       (at[-1] == '"' && at[1] == '"' && at[2] != '"' &&
                        (at + 2 == line.end || is_separator(utf8_peek(at + 2))))))
        return false;
    if (*line.at == '<' && (at[-1] != '>' || ends_with(trim(line), '>')))
        return false;
    return starts_list((struct span){at + 1, line.end}, after_text);
}

static bool opens_field_at(struct span line, const char *quote)
{
    return quote == line.at || is_table_separator(quote[-1]);
}

/* The next quote or opening bracket at or after `at`, or else `end`. */
static const char *next_opener(const char *at, const char *end)
{
    while (at < end && *at != '"' && (*at | 0x20) != '{')
        at++;
    return at;
}

/* Sets `*list` to the bracket that starts a list in the rest of the line, or to NULL. A quoted CSV
 * field on the way may make the line longer. Returns false if the file cannot be read. */
static bool find_list(struct pieces *p, bool whole_line, const char **list)
{
    *list = NULL;
    const char *at = next_opener(p->rest.at, p->rest.end);
    if (at == p->rest.end || is_comment(trim_front(p->rest, is_space)))
        return true;
    for (struct span line = trim_front(p->rest, is_space);
         (at = next_opener(at, line.end)) < line.end; at++) {
        if (*at != '"' && opens_list_at(line, at)) {
            *list = at;
            break;
        }
        if (*at != '"' || !p->csv || !opens_field_at(line, at))
            continue;
        if (whole_line && !lone_quote((struct span){at + 1, line.end})) {
            const ptrdiff_t column = at - p->rest.at;
            p->open_quotes++;
            if (lines_finish_quote(&p->lines, &p->rest, &p->trouble) == READ_FAILED)
                return false;
            p->ruler.at = p->rest.at;
            line = trim_front(p->rest, is_space);
            at = p->rest.at + column;
        }
        const char *const close = lone_quote((struct span){at + 1, line.end});
        at = close ? close : at;
    }
    return true;
}

/* Makes a piece of the text up to `end`. */
static struct piece take(struct pieces *p, enum piece_kind kind, const char *end)
{
    ruler_to(&p->ruler, p->rest.at);
    const struct piece piece = {kind, {p->rest.at, end}, p->ruler, false, p->depth};
    p->rest.at = end;
    return piece;
}

static struct position here(struct pieces *p)
{
    return ruler_to(&p->ruler, p->rest.at);
}

/* Gives up the list, and the rest of the line as far as `end`. */
static struct piece broken(struct pieces *p, struct position position, const char *end,
                           const char *message)
{
    fail(&p->trouble, position, "%s", message);
    p->depth = 0;
    return take(p, PIECE_BROKEN, end);
}

static struct piece open_list(struct pieces *p)
{
    if (p->depth == MAX_NESTING) {
        fail(&p->trouble, here(p), "lists are nested over the limit of 16 deep; flatten them");
        return (struct piece){.kind = PIECE_FAILED};
    }
    static const char brackets[] = "[]{}()";
    p->nests[++p->depth] = (struct nest){strchr(brackets, *p->rest.at)[1], false, here(p)};
    p->expect_item = true;
    return take(p, PIECE_OPEN, p->rest.at + 1);
}

static struct piece close_list(struct pieces *p)
{
    if (*p->rest.at != p->nests[p->depth].closer)
        return broken(p, here(p), p->rest.end,
                      "this bracket does not match the one that it closes; mend the list");
    const struct piece piece = take(p, PIECE_CLOSE, p->rest.at + 1);
    p->depth--;
    p->expect_item = false;
    return piece;
}

static struct piece read_scalar(struct pieces *p)
{
    struct nest *const nest = &p->nests[p->depth];
    struct piece piece;
    if (*p->rest.at == '"' || *p->rest.at == '\'') {
        const char *const close = string_end(p->rest);
        if (!close)
            return broken(p, here(p), p->rest.end,
                          "this string is not closed on its line; add the quote");
        p->rest.at++;
        piece = take(p, PIECE_ITEM, close);
        piece.quoted = true;
        p->rest.at++;
    } else {
        const bool may_be_key = nest->closer == '}' && *p->rest.at != ':';
        piece =
            take(p, PIECE_ITEM, trim_front(p->rest, may_be_key ? in_bare_key : in_bare_token).at);
    }
    p->rest = trim_front(p->rest, is_space);
    if (nest->closer == '}' && starts_with(p->rest, ":")) {
        nest->is_object = true;
        p->rest.at++;
        piece.kind = PIECE_KEY;
    } else if (nest->is_object) {
        piece.kind = PIECE_VALUE;
    }
    p->expect_item = false;
    return piece;
}

/* Steps over spaces, comments, and the comma after an item. */
static void skip_to_token(struct pieces *p)
{
    struct span *const rest = &p->rest;
    for (*rest = trim_front(*rest, is_space); !is_empty(*rest);
         *rest = trim_front(*rest, is_space)) {
        if (*rest->at == ',' && !p->expect_item) {
            p->expect_item = true;
            rest->at++;
        } else if (starts_with(*rest, "/*")) {
            for (rest->at += 2; !is_empty(*rest) && !starts_with(*rest, "*/");)
                rest->at++;
            rest->at += is_empty(*rest) ? 0 : 2;
        } else if (opens_comment(*rest)) {
            rest->at = rest->end;
        } else {
            break;
        }
    }
}

static struct piece read_in_list(struct pieces *p)
{
    const struct nest *const nest = &p->nests[p->depth];
    const uint32_t c = utf8_peek(p->rest.at);
    if (c == '{' && p->depth == 1 && nest->is_object && here(p).column == 1) {
        /* The next of a file of JSON lines: keep it, though the last was cut short. */
        return broken(p, nest->opened, p->rest.at, "this object is not closed; add the }");
    }
    if (is_one_of(c, "[{("))
        return open_list(p);
    if (is_one_of(c, "]})"))
        return close_list(p);
    if (c == ',')
        return broken(p, here(p), p->rest.end, "an item is missing before this comma; add it");
    return read_scalar(p);
}

static struct piece read_outside(struct pieces *p, bool whole_line)
{
    const char *list = NULL;
    if (!find_list(p, whole_line, &list))
        return (struct piece){.kind = PIECE_FAILED};
    if (list && list == p->rest.at)
        return open_list(p);
    if (list)
        p->phase = BEFORE_LIST;
    else if (whole_line)
        p->phase = BETWEEN_LINES;
    return take(p, p->phase == BETWEEN_LINES ? PIECE_LINE : PIECE_BESIDE,
                list ? list : p->rest.end);
}

static struct piece read_in_line(struct pieces *p)
{
    if (p->depth > 0)
        skip_to_token(p);
    if (!is_empty(p->rest))
        return p->depth > 0 ? read_in_list(p) : read_outside(p, false);
    p->phase = BETWEEN_LINES;
    return take(p, PIECE_LINE_END, p->rest.end);
}

static struct piece read_new_line(struct pieces *p)
{
    const enum reading reading = lines_next(&p->lines, &p->rest, &p->trouble);
    if (reading == READ_FAILED)
        return (struct piece){.kind = PIECE_FAILED};
    if (reading == READ_END && p->depth == 0)
        return (struct piece){.kind = PIECE_END};
    if (reading == READ_END) {
        p->rest = span_of("");
        p->ruler.at = p->rest.at;
        return broken(p, p->nests[p->depth].opened, p->rest.end,
                      "the file ends before this list does; add the closing bracket");
    }
    p->ruler = (struct ruler){p->rest.at, {p->lines.number, 1}};
    p->phase = IN_LINE;
    return p->depth > 0 ? read_in_line(p) : read_outside(p, true);
}

struct piece pieces_next(struct pieces *p)
{
    switch (p->phase) {
    case BETWEEN_LINES:
        return read_new_line(p);
    case BEFORE_LIST:
        p->phase = IN_LINE;
        return open_list(p);
    default:
        return read_in_line(p);
    }
}

bool pieces_start_list(struct pieces *p, struct span line)
{
    const struct span text = trim(line);
    const char *const at = next_opener(text.at, text.end);
    const struct span before = trim((struct span){text.at, at});
    if (at == text.end || *at == '"' || starts_with(text, "[ ]") || starts_with(text, "[x]") ||
        !(is_empty(before) || ends_with(before, '=') || ends_with(before, ':')))
        return false;
    p->ruler = (struct ruler){line.at, {p->lines.number, 1}};
    p->rest = (struct span){at, line.end};
    p->phase = BEFORE_LIST;
    return true;
}

bool pieces_in_object(const struct pieces *p, unsigned depth)
{
    while (depth > 0 && !p->nests[depth].is_object)
        depth--;
    return depth > 0;
}
