#include "pieces.h"

#include "escapes.h"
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

static const char *find_list(struct span text)
{
    text = trim_front(text, is_space);
    if (is_comment(text) || starts_with(text, "<"))
        return NULL;
    for (const char *at = text.at; (at += strcspn(at, "[{\r\n")) < text.end; at++) {
        if (starts_list((struct span){at + 1, text.end}, at > text.at))
            return at;
    }
    return NULL;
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

static struct piece broken(struct pieces *p, struct position position, const char *message)
{
    fail(&p->trouble, position, "%s", message);
    p->depth = 0;
    p->rest.at = p->rest.end;
    return (struct piece){.kind = PIECE_BROKEN};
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
        return broken(p, here(p),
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
            return broken(p, here(p), "this string is not closed on its line; add the quote");
        p->rest.at++;
        piece = take(p, PIECE_ITEM, close);
        piece.quoted = true;
        ruler_to(&p->ruler, ++p->rest.at); /* before the text changes under it */
        piece.text.end = unescape(lines_edit(&p->lines, piece.text.at), close);
    } else {
        const bool may_be_key = nest->closer == '}' && *p->rest.at != ':';
        piece =
            take(p, PIECE_ITEM, trim_front(p->rest, may_be_key ? in_bare_key : in_bare_token).at);
    }
    p->rest = trim_front(p->rest, is_space);
    if (nest->closer == '}' && starts_with(p->rest, ":")) {
        nest->is_object = true;
        p->rest.at++;
    }
    piece.kind = nest->is_object ? PIECE_VALUE : PIECE_ITEM;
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
        const struct span line = p->rest;
        const struct piece piece = broken(p, nest->opened, "this object is not closed; add the }");
        p->rest = line;
        return piece;
    }
    if (is_one_of(c, "[{("))
        return open_list(p);
    if (is_one_of(c, "]})"))
        return close_list(p);
    if (c == ',')
        return broken(p, here(p), "an item is missing before this comma; add it");
    return read_scalar(p);
}

static struct piece read_outside(struct pieces *p, bool whole_line)
{
    const char *const list = find_list(p->rest);
    if (!list)
        return take(p, whole_line ? PIECE_LINE : PIECE_BESIDE, p->rest.end);
    if (list == p->rest.at)
        return open_list(p);
    p->list_is_next = true;
    return take(p, PIECE_BESIDE, list);
}

struct piece pieces_next(struct pieces *p)
{
    if (p->list_is_next) {
        p->list_is_next = false;
        return open_list(p);
    }
    for (bool whole_line = false;; whole_line = true) {
        if (p->depth > 0)
            skip_to_token(p);
        if (p->depth == 0 && (whole_line || !is_empty(p->rest)))
            return read_outside(p, whole_line);
        if (!is_empty(p->rest))
            return read_in_list(p);

        const enum reading reading = lines_next(&p->lines, &p->rest, &p->trouble);
        if (reading == READ_FAILED)
            return (struct piece){.kind = PIECE_FAILED};
        if (reading == READ_END && p->depth > 0)
            return broken(p, p->nests[p->depth].opened,
                          "the file ends before this list does; add the closing bracket");
        if (reading == READ_END)
            return (struct piece){.kind = PIECE_END};
        p->ruler = (struct ruler){p->rest.at, {p->lines.number, 1}};
    }
}
