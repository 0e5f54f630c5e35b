/* Results as JSON Lines. */
#include "report.h"

enum { LONGEST_ESCAPE = 6 };

/* Writes up to LONGEST_ESCAPE bytes and a NUL, and returns where the NUL is. JSON cannot hold a bad
 * byte, as a file's name may. It becomes U+FFFD. */
static char *put_character(char *to, uint32_t c)
{
    if (c == '"' || c == '\\')
        *to++ = '\\';
    if (c == NOT_UTF8 || is_control(c))
        return to +
               snprintf(to, LONGEST_ESCAPE + 1, "\\u%04x", c == NOT_UTF8 ? 0xFFFDU : (unsigned)c);
    to = utf8_put(to, c);
    *to = '\0';
    return to;
}

static void print_string(struct span text)
{
    char escaped[256];
    putchar('"');
    while (!is_empty(text)) {
        char *end = escaped;
        while (!is_empty(text) && end < escaped + sizeof escaped - LONGEST_ESCAPE)
            end = put_character(end, utf8_next(&text.at));
        fputs(escaped, stdout);
    }
    putchar('"');
}

static void print_cell_list(const char *key, const uint32_t *cells, size_t count, size_t columns)
{
    printf(",\"%s\":[", key);
    print_cells(cells, count, columns, "[,]", ',');
    putchar(']');
}

static void print_number(const char *key, uint64_t number)
{
    char digits[24];
    *put_number(digits, number) = '\0';
    fputs(key, stdout);
    fputs(digits, stdout);
}

static void print_record_and_id(const struct origin *origin)
{
    if (origin->record > 0)
        print_number(",\"record\":", origin->record);
    if (origin->id.at) {
        fputs(",\"id\":", stdout);
        print_string(origin->id);
    }
}

static void open_board(const struct origin *origin, struct position start)
{
    fputs("{\"file\":", stdout);
    print_string(span_of(origin->file));
    print_number(",\"line\":", start.line);
    print_number(",\"column\":", start.column);
    print_record_and_id(origin);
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
        char symbol[LONGEST_ESCAPE + 1];
        put_character(symbol, format->symbols[problem->symbol]);
        printf(",\"unit\":\"%s\",\"index\":%u,\"symbol\":\"%s\"", unit_name(problem->unit),
               problem->index + 1, symbol);
    }
    if (problem->cell_count > 0)
        print_cell_list("cells", problem->cells, problem->cell_count, format->side);
    putchar('}');
}

static void json_board(const struct board_result *result)
{
    const struct sudoku_format *const format = result->format;
    open_board(result->origin, result->board->start);
    char board[MAX_BOARD_CELLS * LONGEST_ESCAPE + 1];
    char *end = board;
    for (unsigned cell = 0; cell < format->size; cell++)
        end = put_character(end, format->symbols[result->board->cells[cell]]);
    printf(",\"board\":\"%s\",\"status\":\"%s\",\"problems\":[", board,
           board_verdict(result->status));
    for (size_t i = 0; i < result->report->problem_count; i++) {
        if (i > 0)
            putchar(',');
        print_problem(format, &result->report->problems[i]);
    }
    puts("]}");
}

static inline char *put_bytes(char *to, const char *text, size_t length)
{
    return (char *)memcpy(to, text, length) + length;
}

#define PUT_LITERAL(to, text) put_bytes(to, text, sizeof(text) - 1)

/* All of a valid board's object that follows the file's name. */
static char *put_valid_board(char *restrict to, const char *restrict board, struct position start)
{
    to = put_number(PUT_LITERAL(to, "\",\"line\":"), start.line);
    to = put_number(PUT_LITERAL(to, ",\"column\":"), start.column);
    to = PUT_LITERAL(to, ",\"board\":\"");
    for (size_t cell = 0; cell < 81; cell++)
        to[cell] = (char)(board[cell] == '0' ? '.' : board[cell]);
    return PUT_LITERAL(to + 81, "\",\"status\":\"valid\",\"problems\":[]}\n");
}

/* The same as json_board would print for each, but a block at a time. */
static void json_valid_records(const char *file, const struct batch *batch, size_t from, size_t to)
{
    enum { BLOCK = 32768, LONGEST_REST = 256 };
    char name[LONGEST_ESCAPE * FILENAME_MAX + 16]; /* no longer name could have been opened */
    char *name_end = PUT_LITERAL(name, "{\"file\":\"");
    while (*file != '\0' && name_end < name + sizeof name - LONGEST_ESCAPE)
        name_end = put_character(name_end, utf8_next(&file));

    char block[BLOCK + sizeof name + LONGEST_REST];
    char *end = block;
    const size_t boards = to * batch->boards_each;
    for (size_t i = from * batch->boards_each; i < boards; i++) {
        end = put_bytes(end, name, (size_t)(name_end - name));
        end = put_valid_board(end, batch->boards[i], batch->starts[i]);
        if (end >= block + BLOCK || i + 1 == boards) {
            fwrite(block, 1, (size_t)(end - block), stdout);
            end = block;
        }
    }
}

static void json_unreadable(const struct origin *origin, struct position start, const char *message)
{
    open_board(origin, start);
    fputs(",\"message\":", stdout);
    print_string(span_of(message));
    puts(",\"status\":\"unreadable\",\"problems\":[]}");
}

/* Opens an object, and leaves it ready for its next key. */
static void open_letters(const struct origin *origin)
{
    putchar('{');
    if (!origin)
        return;
    fputs("\"file\":", stdout);
    print_string(span_of(origin->file));
    if (origin->line > 0)
        print_number(",\"line\":", origin->line);
    print_record_and_id(origin);
    putchar(',');
}

static void json_unreadable_letters(const struct origin *origin, const char *message)
{
    open_letters(origin);
    fputs("\"message\":", stdout);
    print_string(span_of(message));
    puts(",\"status\":\"unreadable\"}");
}

static void json_word(const struct word_result *result)
{
    static const char *const by_places[] = {"not-found", "found", "repeated"};
    const gridcheck_match *const match = result->match;
    const bool decided = result->status != GRIDCHECK_UNDECIDED;
    open_letters(result->origin);
    fputs("\"word\":", stdout);
    print_string(span_of(result->word));
    printf(",\"status\":\"%s\"", decided ? by_places[match->places] : "undecided");
    if (decided && match->places > 0)
        print_cell_list("path", match->path, match->length, result->letters->column_count);
    if (decided && match->places > 1)
        print_cell_list("other_path", match->other_path, match->length,
                        result->letters->column_count);
    puts("}");
}

const struct reporter json_reporter = {.board = json_board,
                                       .unreadable = json_unreadable,
                                       .valid_records = json_valid_records,
                                       .word = json_word,
                                       .unreadable_letters = json_unreadable_letters,
                                       .tells_valid_boards = true};
