/* Tries a missed word again with looser options, from the least change to the greatest. */
#include "hints.h"

/* Each from the least change to the greatest. */
enum matching { SAME_MATCHING, IGNORE_CASE, LOOSE, MATCHINGS };
enum moving { SAME_MOVES, ANY_DIRECTION, DIAGONAL, MOVINGS };

/* It is if it names some option, and none that is in force already. */
static bool is_worth_trying(const gridcheck_board_options *options, enum matching matching,
                            enum moving moving)
{
    const bool is_in_force = options->loose || (matching == IGNORE_CASE && options->ignore_case);
    if (matching != SAME_MATCHING && is_in_force)
        return false;
    if (moving == SAME_MOVES)
        return matching != SAME_MATCHING;
    return moving == ANY_DIRECTION ? options->directions != 0
                                   : options->moves != GRIDCHECK_DIAGONAL;
}

static gridcheck_board_options loosened(gridcheck_board_options options, enum matching matching,
                                        enum moving moving)
{
    options.ignore_case |= matching == IGNORE_CASE;
    options.loose |= matching == LOOSE;
    if (moving != SAME_MOVES)
        options.directions = 0;
    if (moving == DIAGONAL)
        options.moves = GRIDCHECK_DIAGONAL;
    return options;
}

/* Prepares `*board` if it is NULL, and searches it for a short while. */
static gridcheck_status try_briefly(const struct letter_board *letters,
                                    gridcheck_board_options options, gridcheck_board **board,
                                    const char *word)
{
    const gridcheck_find_options briefly = {.max_steps = 100000 + letters->row_count *
                                                                      letters->column_count};
    if (!*board)
        gridcheck_board_new(letters->rows, letters->row_count, &options, board);
    return *board ? gridcheck_board_find(*board, word, &briefly, NULL) : GRIDCHECK_NO_MEMORY;
}

static const char *name_options(struct hints *hints, enum matching matching, enum moving moving)
{
    static const char *const matchings[] = {"", "--ignore-case", "--loose"};
    static const char *const movings[] = {"", "--straight", "--diagonal"};
    const char *replaced = "";
    if (moving != SAME_MOVES && hints->options.moves == GRIDCHECK_STRAIGHT)
        replaced =
            hints->options.directions ? " in place of --directions" : " in place of --straight";
    snprintf(hints->text, sizeof hints->text, "%s%s%s%s", matchings[matching],
             matching != SAME_MATCHING && moving != SAME_MOVES ? " and " : "", movings[moving],
             replaced);
    return hints->text;
}

gridcheck_status hints_find_loosely(struct hints *hints, const char *word)
{
    return try_briefly(hints->letters, loosened(hints->options, LOOSE, DIAGONAL), &hints->loosest,
                       word);
}

const char *hints_find(struct hints *hints, const char *word)
{
    const struct letter_board *const letters = hints->letters;
    if (letters->row_count * letters->column_count > HINT_MAX_CELLS ||
        hints_find_loosely(hints, word) == GRIDCHECK_NO)
        return NULL;

    for (enum moving moving = SAME_MOVES; moving < MOVINGS; moving++) {
        for (enum matching matching = SAME_MATCHING; matching < MATCHINGS; matching++) {
            if (!is_worth_trying(&hints->options, matching, moving))
                continue;
            gridcheck_board *board = NULL;
            const gridcheck_board_options options = loosened(hints->options, matching, moving);
            const bool finds = try_briefly(letters, options, &board, word) == GRIDCHECK_YES;
            gridcheck_board_free(board);
            if (finds)
                return name_options(hints, matching, moving);
        }
    }
    return NULL;
}

void hints_free(struct hints *hints)
{
    gridcheck_board_free(hints->loosest);
    hints->loosest = NULL;
}
