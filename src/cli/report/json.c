/* Results as JSON Lines. */
#include "print.h"

#include <inttypes.h>

/* JSON cannot hold a bad byte, as a file's name may. It becomes U+FFFD. */
static void print_string_character(uint32_t c)
{
    if (c == '"' || c == '\\')
        printf("\\%c", (int)c);
    else if (c == NOT_UTF8 || is_control(c))
        printf("\\u%04x", c == NOT_UTF8 ? 0xFFFDU : (unsigned)c);
    else if (c < 0x80)
        putchar((int)c);
    else
        print_character(c);
}

static void print_string(const char *text)
{
    putchar('"');
    while (*text != '\0')
        print_string_character(utf8_next(&text));
    putchar('"');
}

static void print_cell_list(const char *key, const uint32_t *cells, size_t count, size_t columns)
{
    printf(",\"%s\":[", key);
    print_cells(cells, count, columns, "[,]", ',');
    putchar(']');
}

static void open_record(const char *file, struct position start)
{
    fputs("{\"file\":", stdout);
    print_string(file);
    printf(",\"line\":%" PRIu64 ",\"column\":%" PRIu32, start.line, start.column);
}

static void print_problem(const struct sudoku_format *format, const gridcheck_problem *problem)
{
    static const char *const kinds[] = {[GRIDCHECK_REPEAT] = "repeat",
                                        [GRIDCHECK_EMPTY] = "empty",
                                        [GRIDCHECK_CHANGED_CLUE] = "changed-clue",
                                        [GRIDCHECK_NO_SOLUTION] = "no-solution",
                                        [GRIDCHECK_SEVERAL_SOLUTIONS] = "several-solutions"};
    printf("{\"kind\":\"%s\"", kinds[problem->kind]);
    if (problem->kind == GRIDCHECK_REPEAT) {
        printf(",\"unit\":\"%s\",\"index\":%u,\"symbol\":\"", unit_name(problem->unit),
               problem->index + 1);
        print_string_character(format->symbols[problem->symbol]);
        putchar('"');
    }
    if (problem->cell_count > 0)
        print_cell_list("cells", problem->cells, problem->cell_count, format->side);
    putchar('}');
}

static void json_board(const struct board_result *result)
{
    const struct sudoku_format *const format = result->format;
    open_record(result->file, result->board->start);
    fputs(",\"board\":\"", stdout);
    for (unsigned cell = 0; cell < format->side * format->side; cell++)
        print_string_character(format->symbols[result->board->cells[cell]]);
    printf("\",\"status\":\"%s\",\"problems\":[", board_verdict(result->status));
    for (size_t i = 0; i < result->report->problem_count; i++) {
        if (i > 0)
            putchar(',');
        print_problem(format, &result->report->problems[i]);
    }
    puts("]}");
}

static void json_unreadable(const char *file, struct position start, const char *message)
{
    open_record(file, start);
    fputs(",\"message\":", stdout);
    print_string(message);
    puts(",\"status\":\"unreadable\",\"problems\":[]}");
}

static void json_word(const struct word_result *result)
{
    static const char *const by_places[] = {"not-found", "found", "repeated"};
    const gridcheck_match *const match = result->match;
    const bool decided = result->status != GRIDCHECK_UNDECIDED;
    fputs("{\"word\":", stdout);
    print_string(result->word);
    printf(",\"status\":\"%s\"", decided ? by_places[match->places] : "undecided");
    if (decided && match->places > 0)
        print_cell_list("path", match->path, match->length, result->letters->column_count);
    if (decided && match->places > 1)
        print_cell_list("other_path", match->other_path, match->length,
                        result->letters->column_count);
    puts("}");
}

const struct reporter json_reporter = {json_board, json_word, json_unreadable, NULL};
