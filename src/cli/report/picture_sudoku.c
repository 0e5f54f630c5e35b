/* Draws a sudoku with its box lines, and brackets around the cells to blame. */
#include "report.h"

static void draw_box_line(const struct sudoku_format *format, unsigned cell_width)
{
    for (unsigned column = 0; column < format->side; column++)
        put_format(&results, "%s%.*s", column % format->box_columns == 0 ? "+" : "",
                   (int)cell_width, "----");
    put_text(&results, "+\n");
}

void draw_sudoku(const struct board_result *result)
{
    const struct sudoku_format *const format = result->format;
    bool blamed[MAX_BOARD_CELLS] = {false};
    for (size_t i = 0; i < result->problem_count; i++) {
        const gridcheck_problem *const problem = &result->problems[i];
        for (size_t k = 0; k < problem->cell_count; k++)
            blamed[problem->cells[k]] = true;
    }
    bool wide = false;
    for (unsigned value = 1; value <= format->side; value++)
        wide |= is_wide(format->symbols[value]);

    for (unsigned row = 0, cell = 0; row < format->side; row++) {
        if (row % format->box_rows == 0)
            draw_box_line(format, 3U + wide);
        for (unsigned column = 0; column < format->side; column++, cell++) {
            const uint32_t symbol = symbol_of(format, result->cells[cell]);
            put_format(&results, "%s%c", column % format->box_columns == 0 ? "|" : "",
                       blamed[cell] ? '[' : ' ');
            put_character(&results, symbol);
            put_format(&results, "%c%s", blamed[cell] ? ']' : ' ',
                       wide && !is_wide(symbol) ? " " : "");
        }
        put_text(&results, "|\n");
    }
    draw_box_line(format, 3U + wide);
}
