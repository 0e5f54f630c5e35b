#include "tokens.h"

#include "read/escapes.h"

uint32_t take_written_character(struct span *text)
{
    const uint32_t c = utf8_next(&text->at);
    if (c != '\\')
        return c;
    while (starts_with(*text, "\\")) /* a string inside a string has them doubled */
        text->at++;
    if (starts_with(*text, "hline"))
        text->at += strlen("hline");
    const bool is_escape = !is_empty(*text) && is_one_of((unsigned char)*text->at, "nrtu");
    return is_escape ? take_escape(text) : c;
}

const char *tag_end(struct span text)
{
    if (span_bytes(text) < 3 || text.at[0] != '<' ||
        !(is_ascii_letter((unsigned char)text.at[1]) || text.at[1] == '/'))
        return NULL;
    const char *at = text.at + 1;
    while (at < text.end && *at != '>' && *at != '<')
        at++;
    return at < text.end && *at == '>' ? at + 1 : NULL;
}

bool is_date(struct span text)
{
    static const char pattern[] = "0000-00-00";
    if (span_bytes(text) < strlen(pattern) || span_bytes(text) > 32)
        return false;
    for (size_t i = 0; pattern[i] != '\0'; i++) {
        if (pattern[i] == '0' ? !is_digit((unsigned char)text.at[i]) : text.at[i] != '-')
            return false;
    }
    text.at += strlen(pattern);
    return is_empty(text) || *text.at == 'T' || *text.at == ' ';
}

/* A tag is passed over whole, unless one of its attributes may hold cells worth reading. */
static const char *end_of_plain_tag(const struct sudoku_format *format, struct span text)
{
    const char *const end = tag_end(text);
    size_t cells = 0;
    for (struct span tag = {text.at, end}; end && !is_empty(tag);)
        cells += character_value(format, take_written_character(&tag)) < NOT_A_CELL;
    return cells > format->side ? NULL : end;
}

/* What was last passed over between two tokens. */
enum mark { MARK_NONE, MARK_START, MARK_COMMA, MARK_TAB, MARK_BRACKET, MARK_OPENING_TAG };

static enum mark mark_after(enum mark last, uint32_t c)
{
    if (c == ',' || c == ';')
        return last == MARK_BRACKET ? MARK_NONE : MARK_COMMA;
    if (c == '\t')
        return MARK_TAB;
    if (is_one_of(c, "\r\n:="))
        return MARK_START;
    return is_one_of(c, "]})") ? MARK_BRACKET : last;
}

static unsigned wrap_of(uint32_t c)
{
    if (is_one_of(c, "\"'`"))
        return WRAP_QUOTE;
    return is_one_of(c, "[]{}()") ? WRAP_BRACKET : 0;
}

/* ",," holds an empty cell, and so does a comma at the start or the end of a line. */
static bool ends_empty_field(enum mark last, uint32_t c)
{
    if (c == ',' || c == ';')
        return last == MARK_COMMA || last == MARK_START;
    return c == '\t' ? last == MARK_TAB : last == MARK_COMMA && (c == '\r' || c == '\n');
}

/* Passes over what lies before the next token. Returns true if that token is an empty field. */
static bool skip_between(struct tokens *tokens, struct token *token)
{
    struct span *const rest = &tokens->rest;
    enum mark last = tokens->at_start ? MARK_START : MARK_NONE;
    tokens->at_start = false;
    while (!is_empty(*rest)) {
        const char *const tag = *rest->at == '<' ? end_of_plain_tag(tokens->format, *rest) : NULL;
        if (tag && last == MARK_OPENING_TAG && rest->at[1] == '/')
            return true;
        if (tag) {
            last = rest->at[1] == '/' || tag[-2] == '/' ? MARK_NONE : MARK_OPENING_TAG;
            token->wraps |= WRAP_TAG;
            rest->at = tag;
            continue;
        }
        struct span after = *rest;
        const uint32_t c = take_written_character(&after);
        const uint8_t role = character_value(tokens->format, c);
        if (role < JOINS)
            return false;
        if (ends_empty_field(last, c))
            return true;
        token->parted |= role == PARTS;
        token->on_new_line |= c == '\n' || c == '\r';
        token->wraps |= wrap_of(c);
        last = mark_after(last, c);
        *rest = after;
    }
    return last == MARK_COMMA;
}

static void read_characters(struct tokens *tokens, struct token *token)
{
    const struct sudoku_format *const format = tokens->format;
    struct span rest = tokens->rest;
    size_t length = 0;
    size_t cells = 0;
    for (;;) {
        /* Most text is plain ASCII, and this is the loop that a one-line board goes through. */
        for (; !is_empty(rest) && (unsigned char)*rest.at < 128 &&
               format->value_of[(unsigned char)*rest.at] < NOT_A_CELL;
             rest.at++) {
            length++;
            cells++;
        }
        struct span after = rest;
        const uint8_t value =
            is_empty(rest) ? JOINS : character_value(format, take_written_character(&after));
        if (value >= JOINS)
            break;
        length++;
        cells += value != NOT_A_CELL;
        rest = after;
    }
    token->text = (struct span){tokens->rest.at, rest.at};
    token->length = length;
    token->cells = cells;
    tokens->rest = rest;
}

/* "**53...79**" is a board in bold, and "53...79." one that ends a sentence, if no blank is a dot.
 */
static void drop_ornaments(const struct sudoku_format *format, struct token *token)
{
    struct span text = token->text;
    if (token->length > format->size && (ends_with(text, '.') || ends_with(text, '!')) &&
        !contains((struct span){text.at, text.end - 1}, '.'))
        text.end--;
    const size_t stops = (size_t)(token->text.end - text.end);
    size_t stars = 0;
    if (token->length == format->size + stops + 4 && starts_with(text, "**") &&
        starts_with((struct span){text.end - 2, text.end}, "**")) {
        text = (struct span){text.at + 2, text.end - 2};
        stars = 4;
    }
    if (token->length == format->size + stops + stars) {
        token->cells -= stars + (stops && ends_with(token->text, '.'));
        token->length = format->size;
        token->text = text;
    }
}

bool tokens_next(struct tokens *tokens, struct token *token)
{
    const struct sudoku_format *const format = tokens->format;
    *token = (struct token){.source = *tokens};
    if (is_empty(tokens->rest))
        return false;
    if (skip_between(tokens, token)) {
        token->text = (struct span){tokens->rest.at, tokens->rest.at};
    } else if (is_empty(tokens->rest)) {
        return false;
    } else {
        read_characters(tokens, token);
        drop_ornaments(format, token);
    }
    const bool all_cells = token->cells == token->length;
    token->group = all_cells ? token->length : 0;
    if (all_cells && (token->length == format->side || token->length == format->size))
        return true;

    struct span text = token->text;
    token->cell = token->length == 1 && span_bytes(text) > 1
                      ? character_cell(format, take_written_character(&text))
                      : field_cell(format, text);
    token->group = token->cell.value != NOT_A_CELL ? 1 : token->group;
    return true;
}
