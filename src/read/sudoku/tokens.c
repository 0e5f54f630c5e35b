/* Cuts a line into tokens. A line ending or a NUL follows every line, and is a TOKEN_BREAK, so no
 * scan here needs a limit. */
#include "tokens.h"

struct scan {
    enum token_kind kind;
    const char *end;
};

enum token_kind kind_of(const struct sudoku_format *format, uint32_t c)
{
    c = plain_mark(c);
    if (c < 0x80)
        return (enum token_kind)format->kind_of[c];
    if (is_bar(c))
        return (enum token_kind)format->kind_of['|'];
    const bool is_drawn = is_box_drawing(c) && value_of(format, c) == NOT_A_CELL;
    return is_space(c) || is_drawn ? TOKEN_SPACE : TOKEN_TEXT;
}

/* ---- Escapes ---- */

/* Text that has \u escapes in it, or follows one. */
struct escaped_text {
    const char *end;
    size_t characters;
    size_t marks; /* escaped characters that are not cells, nor wide digits */
};

static struct escaped_text measure_escaped_text(const struct sudoku_format *format, const char *at)
{
    struct escaped_text text = {.end = at};
    for (;; text.characters++) {
        const bool is_escaped = is_unicode_escape(at);
        const uint32_t c = next_character(&at);
        if (kind_of(format, c) != TOKEN_TEXT || text.characters > format->size)
            return text;
        text.marks += is_escaped && value_of(format, c) == NOT_A_CELL && !is_wide_digit(c);
        text.end = at;
    }
}

/* An escape is its character, as in 53\u00b7\u00b77. But a mark that only touches other text,
 * as in 534678912\u2713, is a space. Returns the end of the text, or NULL for a space. */
static const char *end_of_escaped_text(const struct sudoku_format *format, const char *at)
{
    const struct escaped_text text = measure_escaped_text(format, at);
    const size_t length = text.characters;
    const bool is_whole = length == format->side || length == format->size;
    const bool is_group = (is_whole || length == format->box_columns) && text.marks < length;
    if (length == 0)
        return NULL;
    return text.marks == 0 || length == 1 || is_group ? text.end : NULL;
}

static struct scan scan_unicode_escape(const struct sudoku_format *format, const char *at,
                                       bool touches_text)
{
    const char *const end = touches_text ? NULL : end_of_escaped_text(format, at);
    if (end)
        return (struct scan){TOKEN_TEXT, end};
    const uint32_t c = next_character(&at);
    if (value_of(format, c) != NOT_A_CELL || is_wide_digit(c))
        return (struct scan){TOKEN_TEXT, at};
    return (struct scan){kind_of(format, c) == TOKEN_SEPARATOR ? TOKEN_SEPARATOR : TOKEN_SPACE, at};
}

/* \n breaks a line. Other escapes, and LaTeX's commands, are spaces: \t, \hline, and the \\hline of
 * a JSON string. */
static struct scan scan_backslash(const char *at)
{
    if (is_one_of((unsigned char)at[1], "nrt\"") && strncmp(at + 1, "text", 4) != 0)
        return (struct scan){at[1] == 'n' ? TOKEN_BREAK : TOKEN_SPACE, at + 2};
    const char *end = at + 1 + (at[1] == '\\');
    while (is_ascii_letter((unsigned char)*end))
        end++;
    return (struct scan){TOKEN_SPACE, end};
}

/* ---- One token ---- */

/* A terminal's colour code, such as ESC [1;31m, HTML's no-break space, and the ==12345== with which
 * a memory checker starts its lines are spaces. Returns the end of one, or NULL. */
static const char *end_of_written_space(const char *at)
{
    if (at[0] == '\x1B' && at[1] == '[') {
        at += 2 + strspn(at + 2, "0123456789;?");
        return at + is_ascii_letter((unsigned char)*at);
    }
    const size_t digits = strncmp(at, "==", 2) == 0 ? strspn(at + 2, "0123456789") : 0;
    if (digits > 1 && digits < 8 && strncmp(at + 2 + digits, "==", 2) == 0)
        return at + digits + strlen("====");
    return strncmp(at, "&nbsp;", 6) == 0 || strncmp(at, "&#160;", 6) == 0 ? at + 6 : NULL;
}

/* <td> opens and </td> closes. A tag with a row's worth of cells in it is read like any text. */
static struct scan scan_tag(const struct sudoku_format *format, const char *at)
{
    const char *const end = at + 1 + strcspn(at + 1, "<>\r\n");
    size_t cells = 0;
    for (const char *next = at; next < end;)
        cells += value_of(format, utf8_next(&next)) != NOT_A_CELL;
    if (*end != '>' || cells >= format->side)
        return (struct scan){TOKEN_STOP, at + 1};
    return (struct scan){at[1] == '/' ? TOKEN_CLOSE : TOKEN_OPEN, end + 1};
}

static const char *end_of_text(const struct sudoku_format *format, const char *at)
{
    for (;;) {
        while (format->kind_of[(unsigned char)*at] == TOKEN_TEXT)
            at++;
        const char *next = at;
        if ((unsigned char)*at < 0x80 || kind_of(format, utf8_next(&next)) != TOKEN_TEXT)
            return at;
        at = next;
    }
}

/* A word processor turns the rule "------" into en dashes or em dashes. */
static bool is_rule_of_long_dashes(struct span text)
{
    size_t dashes = 0;
    while (!is_empty(text)) {
        const uint32_t c = utf8_next(&text.at);
        if (is_long_dash(c))
            dashes++;
        else if (c != '-' && c != '+')
            return false;
    }
    return dashes > 2;
}

static struct scan scan_text(const struct sudoku_format *format, const char *at, bool touches_text)
{
    const char *const end = end_of_text(format, at);
    if (is_rule_of_long_dashes((struct span){at, end}))
        return (struct scan){TOKEN_SPACE, end};
    if (!is_unicode_escape(end) || touches_text)
        return (struct scan){TOKEN_TEXT, end};
    const char *const later_end = end_of_escaped_text(format, at);
    return (struct scan){TOKEN_TEXT, later_end && later_end > end ? later_end : end};
}

/* What starts at `at`, and where it ends. */
static inline struct scan scan(const struct sudoku_format *format, const char *at,
                               bool touches_text)
{
    if (*at == '\\')
        return is_unicode_escape(at) ? scan_unicode_escape(format, at, touches_text)
                                     : scan_backslash(at);
    if (is_one_of((unsigned char)*at, "\x1B&=") && end_of_written_space(at))
        return (struct scan){TOKEN_SPACE, end_of_written_space(at)};
    if (*at == '<' && (is_ascii_letter((unsigned char)at[1]) || at[1] == '/'))
        return scan_tag(format, at);
    if (*at == '/' && at[1] == '/')
        return (struct scan){TOKEN_STOP, at + 2};
    const char *end = at;
    const enum token_kind kind = kind_of(format, utf8_next(&end));
    return kind == TOKEN_TEXT ? scan_text(format, at, touches_text) : (struct scan){kind, end};
}

/* ---- What a cell may be dressed in ---- */

/* Stars make **5**, **Row 1:** and whole rows bold. In the row **53467** they are four blanks. */
static bool is_bold(const struct sudoku_format *format, struct span inside)
{
    size_t count = 0;
    bool has_word = false;
    for (const char *at = inside.at; at < inside.end;) {
        const uint32_t c = next_character(&at);
        count += kind_of(format, c) == TOKEN_TEXT;
        has_word |= is_ascii_letter(c) && value_of(format, c) == NOT_A_CELL;
    }
    const bool stars_are_cells = count + 4 == format->side || count + 4 == format->size;
    const bool has_space_at_edge = *inside.at == ' ' || ends_with(inside, " ");
    if (count == 0 || stars_are_cells || has_space_at_edge)
        return false;
    return has_word || count % format->side == 0 || is_one_cell(format, inside, &(struct cell){0});
}

/* Steps over the stars before bold text. A full stop goes with those after it. */
static void start_bold(struct tokens *tokens)
{
    const char *const inside = tokens->at + 2;
    const char *const stars = inside + strcspn(inside, "*\r\n");
    if (strncmp(stars, "**", 2) != 0 || !is_bold(tokens->format, (struct span){inside, stars}))
        return;
    const char *const end = stars + 2 + (stars[2] == '.');
    if (scan(tokens->format, end, true).kind != TOKEN_TEXT) {
        tokens->closing_stars = (struct span){stars, end};
        tokens->at = inside;
    }
}

static void end_bold(struct tokens *tokens)
{
    if (tokens->at < tokens->closing_stars.end)
        tokens->at = tokens->closing_stars.end;
    tokens->closing_stars.at = NULL;
}

static const char *after_one_space(const char *at)
{
    const char *const end = *at == '&' ? end_of_written_space(at) : NULL;
    if (end)
        return end;
    return *at == ' ' ? at + 1 : at;
}

static bool is_closed_by(const struct token *opener, struct scan closer)
{
    if (opener->kind == TOKEN_OPEN)
        return closer.kind == TOKEN_CLOSE;
    return closer.kind == TOKEN_QUOTE && closer.end[-1] == *opener->text.at;
}

/* If the token starts "5", [ 5 ] or <td></td>, makes it the cell in there. */
static void unwrap_cell(struct tokens *tokens, struct token *token)
{
    const char *const start = after_one_space(tokens->at);
    const struct scan inside = scan(tokens->format, start, false);
    const struct span cell = {start, inside.kind == TOKEN_TEXT ? inside.end : start};
    const struct scan closer = scan(tokens->format, cell.end + (*cell.end == ' '), true);
    if (is_closed_by(token, closer) && is_one_cell(tokens->format, cell, &(struct cell){0})) {
        *token =
            (struct token){.kind = TOKEN_TEXT, .text = cell, .is_in_tag = token->character == '<'};
        tokens->at = closer.end;
    }
}

/* ---- The line ---- */

static bool is_escaped_letter(const struct sudoku_format *format, const char *at)
{
    return is_unicode_escape(at) && kind_of(format, peek_character(at)) == TOKEN_TEXT;
}

/* Takes the next token, which may be a space of some rare kind. */
static void take_token(struct tokens *tokens, struct token *token)
{
    const struct span *const stars = &tokens->closing_stars;
    for (; *tokens->at == ' '; tokens->at++)
        tokens->is_in_word = false;
    if (stars->at && tokens->at >= stars->at)
        end_bold(tokens);
    if (tokens->at[0] == '*' && tokens->at[1] == '*')
        start_bold(tokens);

    const char *const start = tokens->at;
    const struct scan found = scan(tokens->format, start, tokens->is_in_word);
    tokens->is_in_word = found.kind == TOKEN_TEXT || is_escaped_letter(tokens->format, start);
    tokens->at = stars->at && found.end > stars->at ? stars->at : found.end;
    token->kind = found.kind;
    token->text = (struct span){start, tokens->at};
    token->is_in_tag = false;
}

struct tokens tokens_of(const struct sudoku_format *format, struct span line, uint64_t number,
                        size_t indent)
{
    return (struct tokens){
        .format = format, .at = line.at + indent, .ruler = {line.at, {number, 1}}};
}

bool tokens_next(struct tokens *tokens, struct token *token)
{
    if (!tokens->at)
        return false;
    do
        take_token(tokens, token);
    while (token->kind == TOKEN_SPACE);

    token->character = token->kind == TOKEN_TEXT ? 0 : plain_mark(peek_character(token->text.at));
    if (token->kind == TOKEN_OPEN || token->kind == TOKEN_QUOTE) {
        if (!is_tag_named(token->text, "answer|" THOUGHT_TAGS))
            unwrap_cell(tokens, token);
    } else if (token->kind == TOKEN_BREAK && token->character != '\\') {
        token->character = '\n';
        tokens->at = NULL;
    }
    token->position = ruler_to(&tokens->ruler, token->text.at);
    return true;
}
