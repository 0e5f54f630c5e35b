/* Finds where each list starts, and reads its brackets, keys and items. */
#include "lists.h"

#include "wording.h"

/* ---- Names ---- */

static enum purpose purpose_of_list(const struct list_parser *p)
{
    return p->depth > 0 ? p->open[p->depth - 1].purpose : UNNAMED;
}

/* All that is inside an answer is an answer, as the word is in "key": [{"word": "CAT"}]. */
static void set_name(struct list_parser *p, struct span text)
{
    const struct name name = name_of(text);
    const enum purpose outer = purpose_of_list(p);
    p->has_name = true;
    if (name.purpose == FOR_WORDS)
        p->is_out_of_memory |= !copy_set(&p->name, text);
    if (outer == FOR_ANSWER || outer == FOR_RESULTS)
        p->named = outer;
    else if (name.is_for_results)
        p->named = FOR_RESULTS;
    else
        p->named = name.purpose == UNNAMED && p->depth > 0 ? OTHER_KEY : name.purpose;
}

void list_parser_set_heading(struct list_parser *parser, struct span heading)
{
    parser->has_name = false;
    if (!is_empty(heading))
        set_name(parser, heading);
}

static void use_name(struct list_parser *p, struct list_token *token)
{
    token->has_name = p->has_name;
    token->under = p->has_name ? p->named : purpose_of_list(p);
    p->has_name = false;
}

/* A bare value, as in "num_words": 7, is no word. Of "words" and "bannedWords", only the first is
 * taken for the words. */
static void follow_name_of_words(struct list_parser *p, struct list_token *item)
{
    if (item->under != FOR_WORDS || !p->name.text)
        return;
    if (item->has_name && !item->is_quoted && !is_all(item->text, LETTERS)) {
        item->under = OTHER_KEY;
        return;
    }
    if (!p->name_of_words.text)
        p->is_out_of_memory |= !copy_set(&p->name_of_words, copy_span(&p->name));
    if (p->name_of_words.text && strcmp(p->name_of_words.text, p->name.text) != 0)
        item->under = FOR_MORE_WORDS;
}

/* ---- Outside brackets ---- */

/* `text` starts with a bracket, and `before` is the last character before it that matters.
 * "grid = [A", "('CAT'" and 'Find ["CAT"' start lists, but "no. 12 [easy]", "[x] CAT", "[" and
 * an address in brackets do not. */
static bool starts_list(struct span text, char before)
{
    const bool is_tick_box = span_bytes(text) > 3 && text.at[2] == ']' && text.at[3] == ' ';
    const bool is_index = starts_with(trim_front(text, "[" DIGITS), "] \"");
    if (*text.at == '(')
        return is_one_of((unsigned char)text.at[1], "'\"") && strchr(":=", before);
    if (is_tick_box || is_index || is_one_of((unsigned char)before, "\"'"))
        return false;
    const struct span inside = trim_front((struct span){text.at + 1, text.end}, SPACES);
    if (is_empty(inside) || starts_in(inside, "[{(\"'"))
        return true;
    return strchr(":=(", before) && !is_address(inside);
}

/* Spaces and dashes do not, nor a spreadsheet's commas after a colon or at the start of a line. */
static bool matters_before_list(const char *at, char before)
{
    if (*at == ',')
        return before != ':';
    return *at != '-' && !is_space(utf8_peek(at));
}

/* Where a list starts, or the string of word = "CAT"; else the end of the text. */
static const char *value_start(struct span text)
{
    char before = ':'; /* a list may start a line, as it may follow a colon */
    for (const char *at = text.at; at < text.end; utf8_next(&at)) {
        if ((*at == '"' || *at == '\'') && before == '=') {
            const enum purpose purpose = name_of((struct span){text.at, at}).purpose;
            return purpose == FOR_WORDS || purpose == FOR_BOARD ? at : text.end;
        }
        if (is_one_of((unsigned char)*at, "[{(") &&
            starts_list((struct span){at, text.end}, before))
            return at;
        if (matters_before_list(at, before))
            before = *at;
    }
    return text.end;
}

/* The ");" after a list in a program, or numpy's ", dtype='<U1')". */
static bool only_ends_list(const struct list_parser *p, struct span text)
{
    if (p->follows_list && is_all(text, SPACES ",;)]"))
        return true;
    return starts_with(trim_front(text, SPACES ","), "dtype=");
}

/* This and the next two return READ_END if they have passed over something that is no token. */
static enum reading take_text(struct list_parser *p, struct list_token *token,
                              struct trouble *trouble)
{
    const struct span text = trim_front((struct span){p->rest.at, value_start(p->rest)}, " ");
    p->rest.at = text.end;
    p->is_at_value = !is_empty(p->rest);
    *token = (struct list_token){p->is_at_value ? LIST_NAME : OUTSIDE_TEXT, text,
                                 .position = ruler_to(&p->ruler, text.at)};
    if (p->is_at_value ? is_all(text, SPACES ",-") : only_ends_list(p, text))
        return READ_END;
    const bool is_by_list = p->follows_list || p->is_at_value;
    if (is_by_list && count_in(text, "]") > count_in(text, "[")) {
        fail(trouble, token->position, "this closes a list that is not open; add its [");
        return READ_FAILED;
    }
    if (p->is_at_value)
        set_name(p, text);
    return READ_ONE;
}

/* ---- Inside brackets ---- */

/* A parenthesis is one only around strings, as in Python's tuples. */
static bool is_at_bracket(const struct list_parser *p)
{
    if (is_one_of((unsigned char)*p->rest.at, "[]{}"))
        return true;
    if (*p->rest.at == '(')
        return p->rest.at[1] == '\'' || p->rest.at[1] == '"';
    return p->depth > 0 && *p->rest.at == p->open[p->depth - 1].closer;
}

static bool take_bracket(struct list_parser *p, struct list_token *token, struct trouble *trouble)
{
    const char bracket = *p->rest.at++;
    use_name(p, token);
    token->kind = strchr("[{(", bracket) ? LIST_START : LIST_END;
    if (token->kind == LIST_END)
        return bracket == p->open[--p->depth].closer ||
               fail(trouble, token->position, "this does not match the bracket that it closes");
    if (p->depth == MAX_DEPTH)
        return fail(trouble, token->position, TOO_DEEP);
    p->open[p->depth++] =
        (struct open_bracket){strchr("[]{}()", bracket)[1], token->position, token->under};
    return true;
}

static bool take_string(struct list_parser *p, struct list_token *token, struct trouble *trouble)
{
    enum { LONGEST_CHARACTER = 4 };
    const char quote = *p->rest.at++;
    token->position = ruler_to(&p->ruler, p->rest.at);
    for (size_t used = 0; !is_empty(p->rest);) {
        if (!MAKE_ROOM(p->string, p->string_room, used + LONGEST_CHARACTER + 1))
            return fail_memory(trouble);
        char *const string = p->string;
        if (*p->rest.at == quote) {
            p->rest.at++;
            string[used] = '\0';
            token->text = trim_by((struct span){string, string + used}, "\r\n");
            return *p->rest.at != quote || fail(trouble, ruler_to(&p->ruler, p->rest.at),
                                                "two strings touch here; put a comma between them");
        }
        used = (size_t)(copy_unescaped(string + used, &p->rest) - string);
    }
    return fail(trouble, token->position, "this string does not end on its line; add the quote");
}

static enum reading take_item(struct list_parser *p, struct list_token *token,
                              struct trouble *trouble)
{
    const char *const start = p->rest.at;
    token->kind = LIST_ITEM;
    token->is_quoted = *p->rest.at == '"' || *p->rest.at == '\'';
    if (!token->is_quoted) {
        p->rest = trim_front((struct span){start + 1, p->rest.end}, ALL_BUT "[]{},:");
        token->text = trim((struct span){start, p->rest.at});
    } else if (!take_string(p, token, trouble)) {
        return READ_FAILED;
    }
    p->rest = trim_front(p->rest, SPACES);
    if (take_prefix(&p->rest, ":")) {
        p->key_start = start;
        set_name(p, token->text);
        return READ_END;
    }
    token->with_name = (struct span){p->key_start ? p->key_start : start, p->rest.at};
    use_name(p, token);
    follow_name_of_words(p, token);
    return READ_ONE;
}

/* Returns false if there is none here. */
static bool skip_comment(struct span *rest)
{
    if (starts_with(*rest, "/*")) {
        const char *const end = find_text(*rest, "*/");
        rest->at = end ? end + strlen("*/") : rest->end;
        return true;
    }
    if (!starts_with(*rest, "//") && !starts_with(*rest, "# "))
        return false;
    rest->at = rest->end;
    return true;
}

static enum reading take_value(struct list_parser *p, struct list_token *token,
                               struct trouble *trouble)
{
    p->is_at_value = false;
    p->follows_list = true;
    p->rest = trim_front(p->rest, SPACES ",");
    if (is_empty(p->rest) || skip_comment(&p->rest))
        return READ_END;
    *token = (struct list_token){.position = ruler_to(&p->ruler, p->rest.at)};
    if (!is_at_bracket(p))
        return take_item(p, token, trouble);
    return take_bracket(p, token, trouble) ? READ_ONE : READ_FAILED;
}

/* ---- A line at a time ---- */

void list_parser_start_line(struct list_parser *parser, struct span line, uint64_t number)
{
    parser->ruler = (struct ruler){line.at, {number, 1}};
    take_prefix(&line, "> ");                /* as mail and Markdown quote */
    parser->rest = trim_back(line, " \x1A"); /* DOS ends a file with control-Z */
    parser->follows_list = false;
    parser->key_start = NULL;
}

enum reading list_parser_next(struct list_parser *parser, struct list_token *token,
                              struct trouble *trouble)
{
    enum reading reading = READ_END;
    while (reading == READ_END && !is_all(parser->rest, SPACES)) {
        const bool is_outside = parser->depth == 0 && !parser->is_at_value;
        reading =
            is_outside ? take_text(parser, token, trouble) : take_value(parser, token, trouble);
    }
    if (parser->is_out_of_memory) {
        fail_memory(trouble);
        return READ_FAILED;
    }
    return reading;
}

bool list_parser_finish(const struct list_parser *parser, struct trouble *trouble)
{
    return parser->depth == 0 ||
           fail(trouble, parser->open[0].position, "the file ends before this list does; close it");
}

void list_parser_free(struct list_parser *parser)
{
    free(parser->string);
    free(parser->name.text);
    free(parser->name_of_words.text);
}
