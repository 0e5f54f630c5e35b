#include "edges.h"

#include "read/kinds.h"

bool find_neighbour(const struct page *page, struct page_line *line, bool below)
{
    while (below ? page_next(page, line) : page_previous(page, line)) {
        if (!is_rule(trim(page_text(page, *line))) || is_beside_list(page, *line))
            return true;
    }
    return false;
}

/* ---- Sizes ---- */

static bool is_not_digit(uint32_t c)
{
    return !is_digit(c);
}

struct size_header size_on_line(const struct page *page, struct page_line line)
{
    struct span text = trim(page_text(page, line));
    struct size_header size = {page_position(page, line), {0, 0}, false, false};
    take_number(&text, &size.numbers[0]);
    text = trim_front(text, is_separator);
    size.has_x = !is_empty(text) && is_not_digit(utf8_peek(text.at));
    text = trim_front(text, is_not_digit);
    size.on_one_line = take_number(&text, &size.numbers[1]);
    return size;
}

struct size_header size_above(const struct page *page, const struct letter_block *block)
{
    struct size_header size = {NOWHERE, {0, 0}, false, false};
    for (struct page_line line = block->first; find_neighbour(page, &line, false);) {
        const struct span text = trim(page_text(page, line));
        const size_t counted = columns_counted(text);
        const bool is_labels =
            counted > 1 && (counted == block->shape.width || counted + 1 == block->shape.width);
        if (is_labels || is_beside_list(page, line) || !is_numbers(text)) {
            if (size.start.line > 0)
                break;
            continue;
        }
        const uint64_t below = size.numbers[0];
        size = size_on_line(page, line);
        size.numbers[1] = size.on_one_line ? size.numbers[1] : below;
    }
    return size;
}

bool size_agrees(const struct size_header *size, size_t rows, size_t columns)
{
    const uint64_t *const numbers = size->numbers;
    return (numbers[0] == rows && (!size->has_x || numbers[1] == columns)) ||
           (numbers[0] == columns && numbers[1] == rows);
}

/* ---- Labels ---- */

/* Labels as single characters. Of a number only the last digit is kept, so 0 follows 9. */
struct count {
    size_t length;
    int next;
    bool broken;
};

static void count_on(struct count *count, char label)
{
    count->broken |=
        count->length++ == 0 ? !is_one_of((unsigned char)label, "01Aa") : label != count->next;
    count->next = label == '9' ? '0' : label + 1;
}

static bool is_corner(char byte)
{
    return (unsigned char)byte < 0x80 && !is_digit((unsigned char)byte) &&
           !is_ascii_letter((unsigned char)byte);
}

static struct count count_along(const char *row)
{
    struct count count = {0, 0, false};
    for (row += is_corner(*row); *row != '\0' && !count.broken && (row[1] || !is_corner(*row));
         row++)
        count_on(&count, *row);
    return count;
}

static struct count count_down(const char *row, size_t rows, bool at_right)
{
    struct count count = {0, 0, false};
    for (; count.length < rows && !count.broken; row = next_row(row))
        count_on(&count, *(at_right ? next_row(row) - 2 : row));
    return count;
}

static bool counts(struct count count, size_t least)
{
    return !count.broken && count.length >= least;
}

static size_t digits_in(struct count count, size_t least)
{
    return counts(count, least) && is_digit((uint32_t)count.next) ? count.length : 0;
}

static size_t count_digits(const struct letter_grid *grid)
{
    size_t digits = 0;
    for (size_t at = 0; at < grid->used; at++)
        digits += is_digit((unsigned char)grid->text[at]);
    return digits;
}

static const char *last_row(const struct letter_grid *grid)
{
    const char *row = grid->text + grid->used - 1;
    while (row > grid->text && row[-1] != '\0')
        row--;
    return row;
}

struct edges find_labels(const struct letter_grid *grid, struct span header, bool is_bare)
{
    const size_t least = is_bare ? 3 : 2; /* a shorter count may be chance */
    const struct edges none = {false, false, false, false};
    if (grid->rows < 2 || grid->columns < 2)
        return none;

    /* A header over rows that count too. */
    const bool left_counts = counts(count_down(grid->text, grid->rows, false), 2);
    if (left_counts && !is_empty(header) && columns_counted(header) == grid->columns - 1)
        return (struct edges){.left = true};
    const struct count top = count_along(grid->text);
    const char *const second = next_row(grid->text);
    if (is_corner(*grid->text) && counts(top, least) &&
        counts(count_down(second, grid->rows - 1, false), 2))
        return (struct edges){.top = true, .left = true};
    if (!grid_has_any(grid, "01"))
        return none;

    /* Numbers along any edge, where there is no other digit. */
    const size_t above = digits_in(top, least);
    const size_t below =
        grid->rows > 1U + (above > 0) ? digits_in(count_along(last_row(grid)), least) : 0;
    const char *const body = above > 0 ? second : grid->text;
    const size_t rows = grid->rows - (above > 0) - (below > 0);
    const size_t left = digits_in(count_down(body, rows, false), least);
    const size_t right =
        grid->columns > 1U + (left > 0) ? digits_in(count_down(body, rows, true), least) : 0;
    if (above + below + left + right != count_digits(grid))
        return none;
    return (struct edges){above > 0, below > 0, left > 0, right > 0};
}
