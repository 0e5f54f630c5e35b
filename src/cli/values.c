#include "values.h"

#include "read/sudoku/reader.h"

#include <stdlib.h>

static bool parse_max_steps(struct options *options, struct trouble *trouble)
{
    const char *const text = options->given[OPTION_MAX_STEPS];
    if (!text)
        return true;
    if (*text == '\0' || text[strspn(text, "0123456789")] != '\0')
        return fail(trouble, NOWHERE, "--max-steps: '%s' is not a whole number; 0 is no limit",
                    excerpt_of(span_of(text)).text);
    const uint64_t steps = strtoull(text, NULL, 10); /* a number too large is no limit either */
    options->sudoku.max_steps = options->find.max_steps = steps == 0 ? GRIDCHECK_NO_LIMIT : steps;
    return true;
}

static bool check_symbols(struct span symbols, unsigned side, struct trouble *trouble)
{
    if (count_in(symbols, ANYTHING) != side)
        return fail(trouble, NOWHERE,
                    "--symbols has %lu symbols, but a side of %u needs %u; see --box",
                    (unsigned long)count_in(symbols, ANYTHING), side, side);
    for (unsigned number = 1; number <= side; number++) {
        char symbol[5];
        const uint32_t c = utf8_next(&symbols.at);
        *utf8_put(symbol, c) = '\0';
        const bool is_reserved = is_space(c) || is_bar(c) || is_one_of(c, ".,;:=#%/\\\"'`<>[]{}()");
        if (is_reserved || c < ' ' || c == NOT_UTF8 || is_accent(c))
            return fail(trouble, NOWHERE,
                        "--symbols: symbol %u is a dot, separator, bracket, quote or loose accent; "
                        "use letters and digits",
                        number);
        if (strstr(symbols.at, symbol))
            return fail(trouble, NOWHERE, "--symbols: '%s' is there twice", symbol);
    }
    return true;
}

static bool parse_format(struct options *options, struct trouble *trouble)
{
    const struct span box =
        span_of(options->given[OPTION_BOX] ? options->given[OPTION_BOX] : "3x3");
    struct span rest = box;
    uint64_t rows = 0;
    uint64_t columns = 0;
    if (take_number(&rest, &rows) && starts_with(rest, "x")) {
        rest.at++;
        take_number(&rest, &columns);
    }
    if (!is_empty(rest) || rows > GRIDCHECK_MAX_SIDE || rows * columns < GRIDCHECK_MIN_SIDE ||
        rows * columns > GRIDCHECK_MAX_SIDE)
        return fail(
            trouble, NOWHERE,
            "--box: '%s' is not the size of a box; write RxC with R*C from 4 to 25, such as "
            "2x3 for a 6x6 board",
            excerpt_of(box).text);
    options->sudoku.box_rows = (unsigned)rows;
    options->sudoku.box_columns = (unsigned)columns;
    const char *const symbols = options->given[OPTION_SYMBOLS];
    if (symbols && !check_symbols(span_of(symbols), (unsigned)(rows * columns), trouble))
        return false;
    sudoku_format_set(&options->format, (unsigned)rows, (unsigned)columns, symbols);
    return true;
}

static bool parse_print(struct options *options, struct trouble *trouble)
{
    const char *const text = options->given[OPTION_PRINT];
    options->print_failed = text && strcmp(text, "failed") == 0;
    return !text || options->print_failed || strcmp(text, "valid") == 0 ||
           fail(trouble, NOWHERE, "--print: '%s' is no kind of board; write valid or failed",
                excerpt_of(span_of(text)).text);
}

static bool parse_directions(struct options *options, struct trouble *trouble)
{
    /* In the order of their bits. */
    static const char *const names[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    const char *const text = options->given[OPTION_DIRECTIONS];
    if (!text)
        return true;
    for (const char *at = text; at == text || at[-1] != '\0'; at += strcspn(at, ",") + 1) {
        const struct span name = trim((struct span){at, at + strcspn(at, ",")});
        unsigned bit = 0;
        while (bit < 8 && !is_word(name, names[bit]))
            bit++;
        if (bit == 8)
            return fail(trouble, NOWHERE,
                        "--directions: '%s' is no direction; write some of N,NE,E,SE,S,SW,W,NW",
                        excerpt_of(name).text);
        options->board.directions |= 1U << bit;
    }
    return true;
}

bool parse_values(struct options *options, struct trouble *trouble)
{
    const char *const *const given = options->given;
    options->sudoku.complete = given[OPTION_COMPLETE] != NULL;
    options->sudoku.unique = options->find.unique = given[OPTION_UNIQUE] != NULL;
    options->board.ignore_case = given[OPTION_IGNORE_CASE] != NULL;
    options->board.loose = given[OPTION_LOOSE] != NULL;
    if (given[OPTION_STRAIGHT] || given[OPTION_DIRECTIONS])
        options->board.moves = GRIDCHECK_STRAIGHT;
    else if (given[OPTION_DIAGONAL])
        options->board.moves = GRIDCHECK_DIAGONAL;
    return parse_max_steps(options, trouble) && parse_format(options, trouble) &&
           parse_print(options, trouble) && parse_directions(options, trouble);
}
