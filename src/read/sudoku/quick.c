/* Measures the gap and the row break at the top of a board, and holds all the others to them. */
#include "quick.h"

enum { LONGEST_SEPARATOR = 100 };

static bool is_cell(const struct sudoku_format *format, char byte)
{
    return are_plain_cells(&byte, 1, format->side);
}

/* The bytes from `at` up to the next cell. */
static struct span up_to_cell(const struct sudoku_format *format, const char *at, const char *end)
{
    struct span bytes = {at, at};
    while (bytes.end < end && span_bytes(bytes) < LONGEST_SEPARATOR && !is_cell(format, *bytes.end))
        bytes.end++;
    return bytes;
}

/* Is the separator one of these, once its spaces are dropped? In a list, so are its line ends. */
static bool is_among(struct span separator, bool is_in_list, const char *const known[])
{
    char marks[LONGEST_SEPARATOR];
    size_t count = 0;
    for (const char *at = separator.at; at < separator.end; at++) {
        if (!is_one_of((unsigned char)*at, is_in_list ? " \r\n" : " "))
            marks[count++] = *at;
    }
    while (*known && !equals((struct span){marks, marks + count}, *known))
        known++;
    return *known != NULL;
}

static bool are_known(struct span gap, struct span row_break, bool is_in_list)
{
    static const char *const gaps[] = {"", ",", ";", "\t", "\",\"", NULL};
    static const char *const line_ends[] = {"\n", "\r\n", "\\n", NULL};
    static const char *const list_ends[] = {"],[", "\"],[\"", "][", NULL};
    static const char *const string_ends[] = {"\",\"", NULL};
    if (!is_among(gap, is_in_list, gaps) || (contains(gap, '"') && !is_in_list))
        return false;
    if (is_same_text(gap, row_break))
        return true;
    if (!is_in_list)
        return is_among(row_break, false, line_ends);
    return is_among(row_break, true, is_empty(gap) ? string_ends : list_ends);
}

/* Separators are too short to be worth a call. */
static inline bool repeats(const char *text, struct span separator)
{
    size_t same = 0;
    while (same < span_bytes(separator) && text[same] == separator.at[same])
        same++;
    return same == span_bytes(separator);
}

static bool gather_row(const char *row, size_t side, struct span gap, char *to)
{
    const size_t step = 1 + span_bytes(gap);
    if (step == 1 && side == 9) { /* with its length as a constant, this is no call */
        memcpy(to, row, 9);
        return true;
    }
    int differences = 0;
    for (size_t column = 0; column < side; column++)
        to[column] = row[column * step];
    for (size_t i = 1; i < step; i++) {
        for (size_t column = 0; column + 1 < side; column++)
            differences |= row[column * step + i] ^ gap.at[i - 1];
    }
    return differences == 0;
}

/* `text` starts at what may be the first cell. */
static bool gather(const struct sudoku_format *format, struct span text, bool is_in_list,
                   struct quick_board *board)
{
    const size_t side = format->side;
    if (span_bytes(text) < format->size || !is_cell(format, *text.at))
        return false;
    const struct span gap = up_to_cell(format, text.at + 1, text.end);
    const size_t step = 1 + span_bytes(gap);
    const size_t row_bytes = (side - 1) * step + 1;
    if (row_bytes > span_bytes(text))
        return false;
    const struct span row_break = up_to_cell(format, text.at + row_bytes, text.end);
    const size_t pitch = row_bytes + span_bytes(row_break);
    if ((side - 1) * pitch + row_bytes > span_bytes(text) || !are_known(gap, row_break, is_in_list))
        return false;

    for (size_t row = 0; row < side; row++) {
        const char *const start = text.at + row * pitch;
        if (!gather_row(start, side, gap, board->room + row * side))
            return false;
        if (row + 1 < side && !repeats(start + row_bytes, row_break))
            return false;
    }
    board->layout = (struct cell_layout){text.at, (uint32_t)step, (uint32_t)pitch, NULL};
    board->end = text.at + (side - 1) * pitch + row_bytes;
    board->cells = board->room;
    return is_plain_grid(format, board->room);
}

bool quick_field(const struct sudoku_format *format, struct span text, struct quick_board *board)
{
    if (format->own_symbols || span_bytes(text) < format->size)
        return false;
    if (span_bytes(text) == format->size) {
        board->layout = (struct cell_layout){text.at, 1, format->side, NULL};
        board->cells = text.at;
        return is_plain_board(format, text.at);
    }
    const bool is_list = *text.at == '[';
    const char *const frame = is_list ? "[]\" \r\n" : " \r\n";
    const struct span cells = trim_front(text, frame);
    if (!gather(format, cells, is_list, board))
        return false;
    const struct span after = {board->end, text.end};
    const struct span rest = trim_front(after, frame);
    const bool is_quoted = contains((struct span){text.at, cells.at}, '"');
    return (is_empty(rest) || equals(rest, "\\n")) && is_quoted == contains(after, '"');
}

/* ---- One-line boards among other fields ---- */

/* NULL unless a whole line ending stands here, after any spaces. */
static const char *past_line_end(const char *at)
{
    while (*at == ' ')
        at++;
    at += *at == '\r';
    return *at == '\n' ? at + 1 : NULL;
}

static bool parts_fields(char byte)
{
    return byte == '\n' || byte == ',' || is_one_of((unsigned char)byte, "\r \t;\"|:");
}

/* Brackets, tags and escapes could change how a board is read, and so could the start of a
 * comment. */
static bool is_in_short_field(char byte, bool follows_board)
{
    const uint32_t c = (unsigned char)byte;
    if (is_digit(c) || is_ascii_letter(c) || is_one_of(c, "._-"))
        return true;
    return follows_board && is_one_of(c, "#/=");
}

const char *quick_line(const struct sudoku_format *format, struct span text, size_t count,
                       const char *boards[MOST_BOARDS_ON_LINE])
{
    const size_t size = format->size;
    /* With no more bytes than this, the other fields cannot be a board, nor half of one. */
    const char *const limit = text.at + count * size + size / 2;
    size_t found = 0;
    bool is_in_quotes = false;
    const char *at = text.at;
    for (; at <= limit; at++) {
        const bool has_room = found < count && (size_t)(text.end - at) > size;
        if (has_room && parts_fields(at[size]) && is_plain_board(format, at)) {
            boards[found++] = at;
            at += size;
        } else {
            while (is_in_short_field(*at, found > 0))
                at++;
        }
        if (*at == '\n' || *at == '\r' || !parts_fields(*at))
            break;
        is_in_quotes ^= *at == '"';
    }
    if (at > limit || found < count || is_in_quotes)
        return NULL;
    return *at == '\n' ? at + 1 : past_line_end(at);
}
