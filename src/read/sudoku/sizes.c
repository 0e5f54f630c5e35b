#include "sizes.h"

#include "symbols.h"

#include <stdio.h>

bool is_usual_side(size_t side)
{
    return side >= GRIDCHECK_MIN_SIDE && side <= GRIDCHECK_MAX_SIDE &&
           (side == 25 || side % 2 == 0 || side % 3 == 0);
}

unsigned side_needed_by_field(const struct sudoku_format *format, struct span field)
{
    const uint8_t value = field_cell(format, field).value;
    if (format->own_symbols) /* they fix the side */
        return GRIDCHECK_MAX_SIDE + 1;
    if (value != NOT_A_CELL)
        return value;
    if (span_bytes(field) == 1 && is_ascii_letter((unsigned char)*field.at))
        return (unsigned)((*field.at | 0x20) - 'a' + 10);
    uint64_t number = 0;
    if (span_bytes(field) <= 2 && take_number(&field, &number) && is_empty(field))
        return (unsigned)number;
    return GRIDCHECK_MAX_SIDE + 1;
}

unsigned side_needed_by_characters(const struct sudoku_format *format, struct span text)
{
    unsigned needed = 0;
    while (!is_empty(text) && needed <= GRIDCHECK_MAX_SIDE) {
        const unsigned side = side_needed_by_field(format, take_character(&text));
        needed = side > needed ? side : needed;
    }
    return needed;
}

static void append(struct size_hint *hint, const char *before, unsigned rows, unsigned columns,
                   const char *after)
{
    const size_t used = strlen(hint->text);
    snprintf(hint->text + used, sizeof hint->text - used, "%s%ux%u%s", before, rows, columns,
             after);
}

struct size_hint size_hint(const struct sudoku_format *format, size_t width, size_t length,
                           unsigned needed)
{
    struct size_hint hint = {{0}};
    for (unsigned side = needed; side <= GRIDCHECK_MAX_SIDE; side++) {
        if (!is_usual_side(side) || side == format->side ||
            (side != width && (size_t)side * side != length))
            continue;
        const char *before = ", or use --box=";
        for (unsigned rows = 2; rows < side; rows++) {
            if (side % rows != 0)
                continue;
            append(&hint, before, rows, side / rows, "");
            before = " or --box=";
        }
        append(&hint, " for ", side, side, " boards");
    }
    return hint;
}

bool fail_cell_count(struct entry *board, const struct sudoku_format *format, size_t cells,
                     unsigned needed)
{
    return fail(&board->trouble, board->start, "this board has %lu cells, not %u; mend it%s",
                (unsigned long)cells, format->size, size_hint(format, 0, cells, needed).text);
}
