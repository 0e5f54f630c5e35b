/* Follows the fields of a log, and knows the usual names of a reference solution. */
#include "references.h"

enum { MOST_COLUMNS = 64, LONGEST_NAME = 60 };

/* As "ground_truth", "expectedOutput" and "Solution" are. */
static bool is_named_like_reference(struct span name)
{
    static const char *const words[] = {"solution", "truth",  "expected",
                                        "ideal",    "target", "reference"};
    char small[LONGEST_NAME + 1] = {0};
    name = trim(name);
    if (span_bytes(name) > LONGEST_NAME)
        return false;
    for (size_t i = 0; i < span_bytes(name); i++)
        small[i] = (char)(name.at[i] | 0x20);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (strstr(small, words[i]))
            return true;
    }
    return false;
}

void references_start_line(struct references *references, size_t depth)
{
    references->name_start = 0;
    if (depth > 0)
        return;
    references->field++;
    references->column = 0;
    references->key_depth = 0;
}

static void end_column(struct references *references, struct span text, bool is_above_boards)
{
    if (is_above_boards && references->column < MOST_COLUMNS) {
        const uint64_t bit = UINT64_C(1) << references->column;
        references->named_columns &= ~bit;
        if (is_named_like_reference(text))
            references->named_columns |= bit;
    }
}

static void add_key(struct references *references, struct span key, size_t depth)
{
    const bool is_inside_reference = references->key_depth > 0 && references->key_depth <= depth;
    if (!is_inside_reference)
        references->key_depth = is_named_like_reference(key) ? depth + 1 : 0;
}

void references_add_token(struct references *references, struct span line,
                          const struct token *token, size_t depth, bool is_above_boards)
{
    const char *const end = token->character == '\n' ? line.end : token->text.at;
    const struct span text = {line.at + references->name_start, end};
    const bool ends_column = token->kind == TOKEN_SEPARATOR || token->character == '\n';
    if (is_one_of(token->character, ":=")) {
        add_key(references, text, depth);
        if (depth > 0)
            references->field++;
    } else if (depth == 0 && ends_column) {
        end_column(references, text, is_above_boards);
        if (token->kind == TOKEN_SEPARATOR) {
            references->field++;
            references->column++;
        }
    } else if (token->kind == TOKEN_QUOTE) {
        references->field++;
    }
    references->name_start = (size_t)(end - line.at);
}

void references_forget_keys(struct references *references)
{
    references->key_depth = 0;
}

bool is_in_reference(const struct references *references)
{
    const bool is_in_named_column =
        references->column < MOST_COLUMNS && (references->named_columns >> references->column & 1);
    return references->key_depth > 0 || is_in_named_column;
}
