/* The brackets and strings that are open. Parentheses and tags are not followed. */
#ifndef READ_SUDOKU_NESTING_H
#define READ_SUDOKU_NESTING_H

#include "tokens.h"

struct level {
    uint32_t opener; /* [ { " or ' */
    struct position start;
    bool is_before_word; /* "[draft", but not "[5" or "[[" */
    bool is_amid_fields; /* "5 [3" or "7,{", but not "= [" */
};

/* Starts from zero. */
struct nesting {
    size_t depth;
    struct level levels[MAX_DEPTH + 1]; /* [0] is the file, which has no opener */
    bool line_has_quoted_field;         /* as in 7,"text", outside all brackets */
};

static inline const struct level *innermost(const struct nesting *nesting)
{
    return &nesting->levels[nesting->depth];
}

static inline bool is_in_string(const struct nesting *nesting)
{
    return innermost(nesting)->opener == '"' || innermost(nesting)->opener == '\'';
}

static inline bool is_in_list(const struct nesting *nesting)
{
    return innermost(nesting)->opener == '[';
}

static inline bool is_in_brackets(const struct nesting *nesting)
{
    return nesting->depth > 0 && !is_in_string(nesting);
}

/* For a line that starts outside all brackets. */
void nesting_start_line(struct nesting *nesting);

/* Returns false if the token would open a level too many. */
bool nesting_add_token(struct nesting *nesting, const struct token *token,
                       const struct token *before);

/* The level that the latest token has closed. */
static inline const struct level *just_closed(const struct nesting *nesting)
{
    return &nesting->levels[nesting->depth + 1];
}

/* Forgets the levels beyond `depth`. */
void nesting_leave(struct nesting *nesting, size_t depth);

#endif
