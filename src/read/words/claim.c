/* Parses an answer from left to right, and stops at the first thing that does not fit. */
#include "claim.h"

#include "read/grow.h"

static const char *after_spaces(const char *at)
{
    while (is_one_of((unsigned char)*at, " \t\r\n"))
        at++;
    return at;
}

/* Passes any spaces, and then `text` if it is there. */
static inline bool take(const char **at, const char *text)
{
    *at = after_spaces(*at);
    const bool is_there = strncmp(*at, text, strlen(text)) == 0;
    *at += is_there ? strlen(text) : 0;
    return is_there;
}

/* A number that is too large for any board stops growing. */
static bool take_digits(const char **at, int64_t *number)
{
    const char *const start = *at;
    for (*number = 0; is_digit((unsigned char)**at); ++*at) {
        if (*number <= UINT32_MAX)
            *number = *number * 10 + (**at - '0');
    }
    return *at > start;
}

static bool take_integer(const char **at, int64_t *number)
{
    const bool is_negative = take(at, "-");
    const bool is_there = take_digits(at, number);
    *number = is_negative ? -*number : *number;
    return is_there;
}

static bool take_lettered_number(const char **at, char letter, int64_t *number)
{
    if ((**at | 0x20) != letter)
        return false;
    ++*at;
    return take_digits(at, number);
}

/* Returns the bracket that will close the one that it takes, or NULL if there is none. */
static const char *take_opener(const char **at)
{
    if (take(at, "["))
        return "]";
    return take(at, "(") ? ")" : NULL;
}

static bool take_pair(const char **at, int64_t *row, int64_t *column)
{
    const char *const closer = take_opener(at);
    if (!closer || !take_integer(at, row) || !take(at, ","))
        return false;
    return take_integer(at, column) && take(at, closer);
}

static bool take_named_cell(const char **at, int64_t *row, int64_t *column)
{
    const bool is_quoted = take(at, "\"");
    if (!take_lettered_number(at, 'r', row) || !take_lettered_number(at, 'c', column))
        return false;
    return !is_quoted || take(at, "\"");
}

static uint32_t cell_at(struct cell_numbering numbering, int64_t row, int64_t column)
{
    const bool has_row = row >= 0 && (uint64_t)row < numbering.rows;
    const bool has_column = column >= 0 && (uint64_t)column < numbering.columns;
    return has_row && has_column ? (uint32_t)((size_t)row * numbering.columns + (size_t)column)
                                 : OFF_BOARD;
}

static bool fail_at(struct trouble *trouble, struct span text, const char *at, const char *message)
{
    return fail(trouble, ruler_across_lines(&(struct ruler){text.at, {1, 1}}, at), "%s", message);
}

#define NO_CLAIM                                                                                \
    "this is no answer; write true, false, cells such as r1c1 r1c2, or pairs such as [[0, 0], " \
    "[0, 1]]"

static bool read_path(struct claim *claim, struct span text, struct cell_numbering numbering,
                      struct trouble *trouble)
{
    const char *at = text.at;
    const char *closer = take_opener(&at);
    if (closer && !is_one_of((unsigned char)*after_spaces(at), "[(\"rR")) { /* it is a pair's own */
        closer = NULL;
        at = text.at;
    }
    const bool has_pairs = is_one_of((unsigned char)*after_spaces(at), "[(");
    const int origin = has_pairs ? numbering.origin : 1;
    for (bool goes_on = true; goes_on;) {
        int64_t row = 0;
        int64_t column = 0;
        if (has_pairs ? !take_pair(&at, &row, &column) : !take_named_cell(&at, &row, &column))
            return fail_at(trouble, text, at, NO_CLAIM);
        if (!MAKE_ROOM(claim->cells, claim->room, claim->count + 1))
            return fail_memory(trouble);
        claim->cells[claim->count++] = cell_at(numbering, row - origin, column - origin);
        const bool has_separator = take(&at, ",") || take(&at, "->") || take(&at, "→");
        const bool is_at_end = at == text.end || (closer && *at == *closer);
        goes_on = has_separator || !is_at_end;
    }
    if ((closer && !take(&at, closer)) || after_spaces(at) != text.end)
        return fail_at(trouble, text, after_spaces(at), NO_CLAIM);
    return origin != UNKNOWN_ORIGIN ||
           fail_at(trouble, text, text.at,
                   "rows and columns may count from 0 or from 1; add --origin 0 or --origin 1");
}

bool claim_read(struct claim *claim, struct span text, struct cell_numbering numbering,
                struct trouble *trouble)
{
    const struct span word = trim_by(text, " \t\r\n");
    const char *at = text.at;
    const bool is_empty_list = take(&at, "[") && take(&at, "]") && at == word.end;
    claim->count = 0;
    claim->kind = CLAIMS_PATH;
    if (is_word(word, "true|yes"))
        claim->kind = CLAIMS_PRESENT;
    else if (is_empty_list || is_word(word, "false|no"))
        claim->kind = CLAIMS_ABSENT;
    return claim->kind != CLAIMS_PATH || read_path(claim, text, numbering, trouble);
}

bool claim_join_ends(struct claim *claim, size_t columns)
{
    if (claim->count != 2 || claim->cells[0] == OFF_BOARD || claim->cells[1] == OFF_BOARD)
        return true;
    const long first = (long)claim->cells[0];
    const long last = (long)claim->cells[1];
    const long down = labs(last / (long)columns - first / (long)columns);
    const long across = labs(last % (long)columns - first % (long)columns);
    const long steps = down > across ? down : across;
    if (down != across && down != 0 && across != 0)
        return true;
    if (!MAKE_ROOM(claim->cells, claim->room, (size_t)steps + 1))
        return false;
    claim->count = (size_t)steps + 1;
    for (long i = 1; i <= steps; i++)
        claim->cells[i] = (uint32_t)(first + (last - first) / steps * i);
    return true;
}
