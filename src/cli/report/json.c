/* Results as JSON Lines. */
#include "report.h"

/* JSON cannot hold a bad byte, as a file's name may. It becomes U+FFFD. */
static void put_in_string(uint32_t c)
{
    if (c == '"' || c == '\\')
        put_byte(&results, '\\');
    if (c != NOT_UTF8 && !is_control(c)) {
        put_character(&results, c);
        return;
    }
    char escape[16];
    snprintf(escape, sizeof escape, "\\u%04x", c == NOT_UTF8 ? 0xFFFDU : (unsigned)c);
    put_text(&results, escape);
}

/* Here and below, `key` has all that stands before the value. */
static void put_string(const char *key, struct span text)
{
    put_text(&results, key);
    put_byte(&results, '"');
    while (!is_empty(text))
        put_in_string(utf8_next(&text.at));
    put_byte(&results, '"');
}

static inline void put_count(const char *key, uint64_t number)
{
    put_text(&results, key);
    put_number(&results, number);
}

static void put_cell_list(const char *key, const uint32_t *cells, size_t count, size_t columns)
{
    put_text(&results, key);
    put_byte(&results, '[');
    put_cells(&results, cells, count, columns, "[,]", ',');
    put_byte(&results, ']');
}

static void open_with_file(const struct origin *origin)
{
    if (origin->plain_length == 0) {
        put_string("{\"file\":", span_of(origin->file));
        return;
    }
    put_text(&results, "{\"file\":\"");
    put_span(&results, (struct span){origin->file, origin->file + origin->plain_length});
    put_byte(&results, '"');
}

static void put_record_and_id(const struct origin *origin)
{
    if (origin->record > 0)
        put_count(",\"record\":", origin->record);
    if (origin->id.at)
        put_string(",\"id\":", origin->id);
}

static void put_trouble(enum cause cause, const struct trouble *trouble)
{
    static const char *const causes[] = {
        [BAD_BOARD] = "bad-board",   [NO_BOARD] = "no-board", [BAD_PUZZLE] = "bad-puzzle",
        [BAD_RECORD] = "bad-record", [BAD_WORD] = "bad-word", [NO_ANSWER] = "no-answer",
        [BAD_ANSWER] = "bad-answer"};
    char message[sizeof *trouble];
    snprintf(message, sizeof message, "%s%s%s", trouble->message, before_remedy(trouble),
             trouble->remedy);
    put_string("\"message\":", span_of(message));
    put_string(",\"cause\":", span_of(causes[cause]));
    put_text(&results, ",\"status\":\"unreadable\"");
}

/* ---- Sudoku ---- */

static void open_board(const struct origin *origin, struct position start)
{
    open_with_file(origin);
    put_count(",\"line\":", start.line);
    put_count(",\"column\":", start.column);
    put_record_and_id(origin);
}

static void put_board(const struct sudoku_format *format, const char *restrict cells)
{
    const size_t size = format->size;
    if (format->own_symbols) {
        for (size_t i = 0; i < size; i++)
            put_in_string(symbol_of(format, cells[i]));
        return;
    }
    char *restrict const to = output_room(&results, size);
    for (size_t i = 0; i < size; i++)
        to[i] = (char)(cells[i] == '0' ? '.' : cells[i]);
    results.used += size;
}

static void put_problem(const struct sudoku_format *format, const gridcheck_problem *problem)
{
    static const char *const kinds[] = {[GRIDCHECK_REPEAT] = "repeat",
                                        [GRIDCHECK_EMPTY] = "empty",
                                        [GRIDCHECK_CHANGED_CLUE] = "changed-clue",
                                        [GRIDCHECK_NO_SOLUTION] = "no-solution",
                                        [GRIDCHECK_SEVERAL_SOLUTIONS] = "several-solutions"};
    put_string("{\"kind\":", span_of(kinds[problem->kind]));
    if (problem->kind == GRIDCHECK_REPEAT) {
        put_string(",\"unit\":", span_of(unit_name(problem->unit)));
        put_count(",\"index\":", problem->index + 1);
        put_text(&results, ",\"symbol\":\"");
        put_in_string(format->symbols[problem->symbol]);
        put_byte(&results, '"');
    }
    if (problem->cell_count > 0)
        put_cell_list(",\"cells\":", problem->cells, problem->cell_count, format->side);
    put_byte(&results, '}');
}

static void json_board(const struct board_result *result)
{
    open_board(result->origin, result->start);
    put_text(&results, ",\"board\":\"");
    put_board(result->format, result->cells);
    if (result->puzzle) {
        put_text(&results, "\",\"puzzle\":\"");
        put_board(result->format, result->puzzle);
    }
    put_text(&results, "\",\"status\":\"");
    put_text(&results, verdict_in(OF_BOARDS, result->status));
    put_text(&results, "\",\"problems\":[");
    for (size_t i = 0; i < result->problem_count; i++) {
        if (i > 0)
            put_byte(&results, ',');
        put_problem(result->format, &result->problems[i]);
    }
    put_text(&results, "]}\n");
}

static void json_unreadable(const struct origin *origin, struct position start, enum cause cause,
                            const struct trouble *trouble)
{
    open_board(origin, start);
    put_byte(&results, ',');
    put_trouble(cause, trouble);
    put_text(&results, ",\"problems\":[]}\n");
}

/* ---- Word search ---- */

/* Opens an object, and leaves it ready for its next key. */
static void open_letters(const struct origin *origin)
{
    if (!origin) {
        put_byte(&results, '{');
        return;
    }
    open_with_file(origin);
    if (origin->line > 0)
        put_count(",\"line\":", origin->line);
    put_record_and_id(origin);
    put_byte(&results, ',');
}

static void json_unreadable_letters(const struct origin *origin, enum cause cause,
                                    const struct trouble *trouble)
{
    open_letters(origin);
    put_trouble(cause, trouble);
    put_text(&results, "}\n");
}

static void json_answer(const struct answer_result *result)
{
    open_letters(result->origin);
    put_string("\"word\":", span_of(result->word));
    put_string(",\"status\":", span_of(verdict_in(OF_ANSWERS, result->status)));
    if (result->status == GRIDCHECK_NO)
        put_string(",\"reason\":", span_of(result->reason));
    put_text(&results, "}\n");
}

static void json_word(const struct word_result *result)
{
    static const char *const by_places[] = {"not-found", "found", "repeated"};
    const gridcheck_match *const match = result->match;
    const size_t columns = result->letters->column_count;
    const bool decided = result->status != GRIDCHECK_UNDECIDED;
    open_letters(result->origin);
    put_string("\"word\":", span_of(result->word));
    put_string(",\"status\":", span_of(decided ? by_places[match->places] : "undecided"));
    if (decided && match->places > 0)
        put_cell_list(",\"path\":", match->path, match->length, columns);
    if (decided && match->places > 1)
        put_cell_list(",\"other_path\":", match->other_path, match->length, columns);
    put_text(&results, "}\n");
}

const struct reporter json_reporter = {.board = json_board,
                                       .unreadable = json_unreadable,
                                       .word = json_word,
                                       .answer = json_answer,
                                       .unreadable_letters = json_unreadable_letters,
                                       .tells_valid_boards = true};
