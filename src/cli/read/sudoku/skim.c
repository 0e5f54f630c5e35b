/* The fast path through a data set. Once the general reader has taken a line of boards, that line
 * is a pattern: a line that differs from it only inside the boards, or in the letters and digits
 * of a short id, would be read the same way. So only the boards need checking, and the library
 * checks those many at a time. */
#include "reader.h"

enum {
    BOARD = 81,
    MOST_OTHER_BYTES = BOARD / 2, /* too few to hide something that is nearly a board */
    BATCH = 128
};

/* The bytes of the pattern that are not in boards, its ending included. */
struct margins {
    size_t stride;
    unsigned count;
    uint16_t offsets[MOST_OTHER_BYTES];
};

static bool find_margins(const struct sudoku_reader *reader, struct margins *margins)
{
    const struct pattern *const pattern = &reader->pattern;
    const struct lines *const lines = &reader->pieces.lines;
    const char *const next = lines->buffer + lines->next;
    *margins = (struct margins){.stride = (size_t)(next - pattern->line.at)};
    if (next[-1] != '\n')
        return false;

    unsigned board = 0;
    for (const char *at = pattern->line.at; at < next;) {
        if (board < pattern->count && at == pattern->boards[board]) {
            at += BOARD;
            board++;
        } else if (margins->count == MOST_OTHER_BYTES || is_one_of((unsigned char)*at, "[{") ||
                   (at < pattern->boards[0] && *at == '#')) {
            return false; /* near these, a letter for a digit could start a list or a comment */
        } else {
            margins->offsets[margins->count++] = (uint16_t)(at++ - pattern->line.at);
        }
    }
    return true;
}

static bool is_alphanumeric(char byte)
{
    return is_digit((unsigned char)byte) || is_ascii_letter((unsigned char)byte);
}

/* How many of the `count` lines at `text` have margins like the pattern's? */
static size_t count_alike(const char *pattern, const struct margins *margins, const char *text,
                          size_t count)
{
    for (unsigned i = 0; i < margins->count; i++) {
        const char wanted = pattern[margins->offsets[i]];
        const char *byte = text + margins->offsets[i];
        size_t alike = 0;
        if (is_alphanumeric(wanted)) {
            while (alike < count && is_alphanumeric(byte[alike * margins->stride]))
                alike++;
        } else {
            while (alike < count && byte[alike * margins->stride] == wanted)
                alike++;
        }
        count = alike;
    }
    return count;
}

/* Is the pattern's line finished, and is it one that gridcheck_sudoku_skim could have passed? */
static bool has_pattern(struct sudoku_reader *reader)
{
    const struct sudoku_format *const format = reader->format;
    const struct pattern *const pattern = &reader->pattern;
    struct entries *const entries = &reader->entries;
    if (format->box_rows != 3 || format->box_columns != 3 || format->own_symbols ||
        !pattern->line.at || entries->taken < entries->count)
        return false;
    entries->taken = entries->count = 0;
    return !(reader->searching && sudoku_take_board_field(reader)) && !pattern->spoiled &&
           pattern->count <= MAX_SKIM_BOARDS;
}

uint64_t sudoku_skim(struct sudoku_reader *reader)
{
    const struct pattern *const pattern = &reader->pattern;
    struct lines *const lines = &reader->pieces.lines;
    struct margins margins;
    if (!has_pattern(reader) || !find_margins(reader, &margins))
        return 0;

    const uint64_t first_line = lines->number;
    for (size_t count = BATCH; count == BATCH;) {
        const char *const text = lines->buffer + lines->next;
        const size_t whole_lines = (lines->filled - lines->next) / margins.stride;
        if (whole_lines == 0)
            break;
        count = count_alike(pattern->line.at, &margins, text,
                            whole_lines < BATCH ? whole_lines : BATCH);
        for (unsigned i = 0; i < pattern->count; i++)
            count = gridcheck_sudoku_skim(text + (pattern->boards[i] - pattern->line.at),
                                          margins.stride, count);
        lines->next += count * margins.stride;
        lines->number += count;
    }
    const uint64_t boards = (lines->number - first_line) * pattern->count;
    reader->entries.boards += boards;
    reader->entries.lines += lines->number - first_line;
    reader->pattern.line.at = NULL;
    return boards;
}
