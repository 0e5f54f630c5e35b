#include "hints.h"

static const struct trial {
    bool ignore_case;
    bool diagonal;
    const char *named[2]; /* [1] if --straight is in force */
} trials[HINT_COUNT] = {
    {true, false, {"--ignore-case", "--ignore-case"}},
    {false, true, {"--diagonal", "--diagonal in place of --straight"}},
    {true,
     true,
     {"--ignore-case and --diagonal", "--ignore-case and --diagonal in place of --straight"}},
};

gridcheck_status hints_find(struct hints *hints, const char *word, const char **hint)
{
    const struct letter_board *const letters = hints->letters;
    const size_t cells = letters->row_count * letters->column_count;
    const gridcheck_find_options briefly = {.max_steps = 100000 + cells};
    for (size_t i = 0; i < HINT_COUNT && cells <= HINT_MAX_CELLS; i++) {
        gridcheck_board_options options = hints->options;
        if ((trials[i].ignore_case && options.ignore_case) ||
            (trials[i].diagonal && options.moves == GRIDCHECK_DIAGONAL))
            continue;
        options.ignore_case |= trials[i].ignore_case;
        options.moves = trials[i].diagonal ? GRIDCHECK_DIAGONAL : options.moves;

        gridcheck_status status = GRIDCHECK_YES;
        if (!hints->boards[i])
            status =
                gridcheck_board_new(letters->rows, letters->row_count, &options, &hints->boards[i]);
        if (status == GRIDCHECK_YES)
            status = gridcheck_board_find(hints->boards[i], word, &briefly, NULL);
        if (status == GRIDCHECK_YES)
            *hint = trials[i].named[hints->options.moves == GRIDCHECK_STRAIGHT];
        if (status <= GRIDCHECK_YES)
            return status;
    }
    return GRIDCHECK_NO;
}

void hints_free(struct hints *hints)
{
    for (size_t i = 0; i < HINT_COUNT; i++)
        gridcheck_board_free(hints->boards[i]);
}
