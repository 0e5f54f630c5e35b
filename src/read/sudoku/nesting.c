/* Opens and closes brackets and strings. */
#include "nesting.h"

void nesting_start_line(struct nesting *nesting)
{
    nesting->line_has_quoted_field = false;
}

void nesting_leave(struct nesting *nesting, size_t depth)
{
    nesting->depth = depth;
}

static bool closes(const struct nesting *nesting, uint32_t c)
{
    if (is_in_string(nesting))
        return c == innermost(nesting)->opener;
    return nesting->depth > 0 && is_one_of(c, "]}");
}

/* Nothing opens in a string. An apostrophe opens one only in brackets, and outside a word. */
static bool opens(const struct nesting *nesting, uint32_t c, const struct token *before)
{
    if (is_in_string(nesting))
        return false;
    if (c == '\'')
        return nesting->depth > 0 && before->kind != TOKEN_TEXT;
    return is_one_of(c, "[{\"");
}

bool nesting_add_token(struct nesting *nesting, const struct token *token,
                       const struct token *before)
{
    const uint32_t c = token->character;
    if (closes(nesting, c)) {
        nesting->depth--;
        return true;
    }
    if (!opens(nesting, c, before))
        return true;
    if (nesting->depth == MAX_DEPTH)
        return false;

    const bool touches_separator =
        before->kind == TOKEN_SEPARATOR && before->text.end == token->text.at;
    const bool starts_field = touches_separator || token->position.column == 1;
    if (nesting->depth == 0 && c == '"' && starts_field)
        nesting->line_has_quoted_field = true;
    const bool is_amid_fields = before->kind == TOKEN_TEXT || before->kind == TOKEN_SEPARATOR;
    nesting->levels[++nesting->depth] = (struct level){
        c, token->position, is_ascii_letter((unsigned char)*token->text.end), is_amid_fields};
    return true;
}
