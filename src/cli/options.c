/* Parses the command line, checks it, and prints --help. */
#include "options.h"

#include "read/sudoku/format.h"
#include "report/output.h"

#include <stdlib.h>

static const struct option_spec {
    const char *name;
    const char *value; /* what --help calls it, or NULL if it takes none */
    const char *help;
    enum command commands;
    char letter; /* or 0 */
} option_specs[OPTION_COUNT] = {
    [OPTION_COMPLETE] = {"complete", NULL, "no cell may be empty", SUDOKU, 0},
    [OPTION_SOLVES] = {"solves", "PUZZLES", "each board must answer its own, or the only one, here",
                       SUDOKU, 0},
    [OPTION_PAIRS] = {"pairs", NULL, "each line or object has a puzzle, then its answer", SUDOKU,
                      0},
    [OPTION_PUZZLE_FIELD] = {"puzzle-field", "PATH", "the board must answer the one in this field",
                             SUDOKU, 0},
    [OPTION_LAST] = {"last", NULL, "in free text, only the last board counts", SUDOKU, 0},
    [OPTION_PRINT] = {"print", "WHICH", "print the input lines of the valid or failed boards",
                      SUDOKU, 0},
    [OPTION_BOX] = {"box", "RxC", "boxes of R rows and C columns; with --field, a list", SUDOKU, 0},
    [OPTION_SYMBOLS] = {"symbols", "S", "the symbols in order, such as 0123456789ABCDEF", SUDOKU,
                        0},
    [OPTION_WORDS] = {"words", "FILE", "read more words from FILE; may be repeated", WORDSEARCH,
                      'f'},
    [OPTION_WORD_FIELD] = {"word-field", "PATH", "each record has its own words in this field",
                           WORDSEARCH, 0},
    [OPTION_ANSWER_FIELD] = {"answer-field", "PATH",
                             "grade this field: true, false or the word's cells", WORDSEARCH, 0},
    [OPTION_ORIGIN] = {"origin", "N", "an answer's rows and columns count from 0, or 1", WORDSEARCH,
                       0},
    [OPTION_BOARDS] = {"boards", NULL, "every operand is a FILE with a board", WORDSEARCH, 0},
    [OPTION_ANY] = {"any", NULL, "print only the words found; yes if there is one", WORDSEARCH, 0},
    [OPTION_IGNORE_CASE] = {"ignore-case", NULL, "match capitals and small letters alike",
                            WORDSEARCH, 'i'},
    [OPTION_LOOSE] = {"loose", NULL, "ignore case, accents and punctuation", WORDSEARCH, 0},
    [OPTION_DIAGONAL] = {"diagonal", NULL, "a path may also step diagonally, as in Boggle",
                         WORDSEARCH, 0},
    [OPTION_STRAIGHT] = {"straight", NULL, "a word lies on one line, diagonals included",
                         WORDSEARCH, 0},
    [OPTION_DIRECTIONS] = {"directions", "LIST",
                           "--straight, in only these directions, such as E,S,SE", WORDSEARCH, 0},
    [OPTION_FIELD] = {"field", "PATH", "read CSV or JSON, with a board in this field",
                      BOTH_COMMANDS, 0},
    [OPTION_ID_FIELD] = {"id-field", "PATH", "name each result by this field", BOTH_COMMANDS, 0},
    [OPTION_UNIQUE] = {"unique", NULL, "exactly one solution, or one place for the word",
                       BOTH_COMMANDS, 0},
    [OPTION_MAX_STEPS] = {"max-steps", "N", "work budget for each search; 0 is no limit",
                          BOTH_COMMANDS, 0},
    [OPTION_STOP_EARLY] = {"stop-early", NULL, "stop at the first no or trouble", BOTH_COMMANDS, 0},
    [OPTION_LINE_BUFFERED] = {"line-buffered", NULL, "answer each line as soon as it is read",
                              BOTH_COMMANDS, 0},
    [OPTION_QUIET] = {"quiet", NULL, "print nothing but trouble", BOTH_COMMANDS, 'q'},
    [OPTION_JSON] = {"json", NULL, "print a line of JSON for each board or word", BOTH_COMMANDS, 0},
    [OPTION_SHOW] = {"show", NULL, "also draw the board, with the evidence marked", BOTH_COMMANDS,
                     0},
    [OPTION_HELP] = {"help", NULL, "print this help", BOTH_COMMANDS, 'h'},
    [OPTION_VERSION] = {"version", NULL, "print the version", BOTH_COMMANDS, 0},
};

static const enum option conflicts[][2] = {
    {OPTION_JSON, OPTION_SHOW},           {OPTION_PRINT, OPTION_JSON},
    {OPTION_PRINT, OPTION_SHOW},          {OPTION_PAIRS, OPTION_SOLVES},
    {OPTION_PAIRS, OPTION_FIELD},         {OPTION_PUZZLE_FIELD, OPTION_SOLVES},
    {OPTION_ANY, OPTION_UNIQUE},          {OPTION_ANSWER_FIELD, OPTION_ANY},
    {OPTION_ANSWER_FIELD, OPTION_UNIQUE}, {OPTION_ANSWER_FIELD, OPTION_WORDS}};

/* The first of each two needs the second. */
static const enum option needs[][2] = {
    {OPTION_PUZZLE_FIELD, OPTION_FIELD},      {OPTION_WORD_FIELD, OPTION_FIELD},
    {OPTION_ID_FIELD, OPTION_FIELD},          {OPTION_ANSWER_FIELD, OPTION_FIELD},
    {OPTION_ANSWER_FIELD, OPTION_WORD_FIELD}, {OPTION_ORIGIN, OPTION_ANSWER_FIELD}};

/* ---- Arguments ---- */

struct parser {
    struct options *options;
    char *const *next;
    char *const *end;
    struct trouble *trouble;
};

/* `value` is what came in the same argument, or NULL. */
static bool set_option(struct parser *p, size_t option, const char *value)
{
    const struct option_spec *const spec = &option_specs[option];
    if (!spec->value && value)
        return fail(p->trouble, NOWHERE, "--%s takes no value", spec->name);
    if (spec->value && !value && p->next == p->end)
        return fail(p->trouble, NOWHERE, "--%s needs a value: --%s %s", spec->name, spec->name,
                    spec->value);
    if (option == OPTION_SOLVES && p->options->given[option])
        return fail(p->trouble, NOWHERE, "--solves takes one file; join the puzzles into one");
    if (!value)
        value = spec->value ? *p->next++ : "";
    p->options->given[option] = value;
    if (option == OPTION_WORDS)
        p->options->word_files[p->options->word_file_count++] = value;
    return true;
}

static bool parse_long(struct parser *p, const char *text)
{
    const struct span name = {text, text + strcspn(text, "=")};
    for (size_t option = 0; option < OPTION_COUNT; option++) {
        if (equals(name, option_specs[option].name))
            return set_option(p, option, *name.end ? name.end + 1 : NULL);
    }
    return fail(p->trouble, NOWHERE, "unknown option '--%s'", excerpt_of(name).text);
}

static bool parse_short(struct parser *p, const char *letters)
{
    for (; *letters != '\0'; letters++) {
        size_t option = 0;
        while (option < OPTION_COUNT && option_specs[option].letter != *letters)
            option++;
        if (option == OPTION_COUNT)
            return fail(p->trouble, NOWHERE,
                        "unknown option '-%s'; put -- before a word or file that starts with -",
                        excerpt_of(span_of(letters)).text);
        if (option_specs[option].value)
            return set_option(p, option, letters[1] ? letters + 1 + (letters[1] == '=') : NULL);
        set_option(p, option, NULL);
    }
    return true;
}

static bool parse_operand(struct parser *p, const char *text)
{
    struct options *const options = p->options;
    if (options->command != NO_COMMAND)
        options->operands[options->operand_count++] = text;
    else if (strcmp(text, "sudoku") == 0)
        options->command = SUDOKU;
    else if (strcmp(text, "wordsearch") == 0)
        options->command = WORDSEARCH;
    else
        return fail(p->trouble, NOWHERE, "unknown command '%s'; use sudoku or wordsearch",
                    excerpt_of(span_of(text)).text);
    return true;
}

static bool parse_arguments(struct parser *p)
{
    bool ok = true;
    for (bool only_operands = false; ok && p->next < p->end;) {
        const char *const text = *p->next++;
        if (only_operands || text[0] != '-' || text[1] == '\0')
            ok = parse_operand(p, text);
        else if (strcmp(text, "--") == 0)
            only_operands = true;
        else
            ok = text[1] == '-' ? parse_long(p, text + 2) : parse_short(p, text + 1);
    }
    return ok;
}

/* ---- What the values mean ---- */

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

static bool can_be_symbol(uint32_t c)
{
    if (c < ' ' || c == NOT_UTF8 || is_accent(c))
        return false;
    return !is_in(c, SPACES BARS ".,;:=#%/\\\"'`<>[]{}()");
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
        if (!can_be_symbol(c))
            return fail(trouble, NOWHERE,
                        "--symbols: symbol %u is a dot, separator, bracket, quote or loose accent; "
                        "use letters and digits",
                        number);
        if (strstr(symbols.at, symbol))
            return fail(trouble, NOWHERE, "--symbols: '%s' is there twice", symbol);
    }
    return true;
}

static bool is_size_of_box(uint64_t rows, uint64_t columns)
{
    const uint64_t side = rows <= GRIDCHECK_MAX_SIDE ? rows * columns : 0;
    return side >= GRIDCHECK_MIN_SIDE && side <= GRIDCHECK_MAX_SIDE;
}

static bool add_format(struct options *options, struct span box, struct trouble *trouble)
{
    struct span rest = box;
    uint64_t rows = 0;
    uint64_t columns = 0;
    if (take_number(&rest, &rows) && take_prefix(&rest, "x"))
        take_number(&rest, &columns);
    if (!is_empty(rest) || !is_size_of_box(rows, columns))
        return fail(trouble, NOWHERE,
                    "--box: '%s' is not the size of a box; write RxC with R*C from 4 to 25, such "
                    "as 2x3 for a 6x6 board",
                    excerpt_of(box).text);
    const unsigned side = (unsigned)(rows * columns);
    for (size_t i = 0; i < options->format_count; i++) {
        if (options->formats[i].side == side)
            return fail(trouble, NOWHERE, "--box: two sizes have a side of %u; keep one", side);
    }
    const char *const symbols = options->given[OPTION_SYMBOLS];
    if (symbols && !check_symbols(span_of(symbols), side, trouble))
        return false;
    sudoku_format_set(&options->formats[options->format_count++], (unsigned)rows, (unsigned)columns,
                      symbols);
    return true;
}

static bool parse_formats(struct options *options, struct trouble *trouble)
{
    const char *const *const given = options->given;
    const char *const text = given[OPTION_BOX] ? given[OPTION_BOX] : "3x3";
    const bool takes_list = given[OPTION_FIELD] && !given[OPTION_SYMBOLS] && !given[OPTION_SOLVES];
    if (strchr(text, ',') && !takes_list)
        return fail(
            trouble, NOWHERE,
            "--box: a list of sizes needs --field, and does not go with --symbols or --solves");
    for (const char *at = text; at == text || at[-1] != '\0'; at += strcspn(at, ",") + 1) {
        if (!add_format(options, (struct span){at, at + strcspn(at, ",")}, trouble))
            return false;
    }
    return true;
}

static bool parse_print(struct options *options, struct trouble *trouble)
{
    const char *const text = options->given[OPTION_PRINT];
    options->print_failed = text && strcmp(text, "failed") == 0;
    if (!text || options->print_failed || strcmp(text, "valid") == 0)
        return true;
    return fail(trouble, NOWHERE, "--print: '%s' is no kind of board; write valid or failed",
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

static bool parse_fields(struct options *options, struct trouble *trouble)
{
    const char *const *const given = options->given;
    const enum option second = options->command == SUDOKU ? OPTION_PUZZLE_FIELD : OPTION_WORD_FIELD;
    const char *const answer = given[OPTION_ANSWER_FIELD]; /* which then makes the records */
    const char *const paths[ROLES] = {[MAIN_FIELD] = answer ? answer : given[OPTION_FIELD],
                                      [SECOND_FIELD] = given[second],
                                      [ID_FIELD] = given[OPTION_ID_FIELD],
                                      [THIRD_FIELD] = answer ? given[OPTION_FIELD] : NULL};
    const char *const origin = given[OPTION_ORIGIN];
    if (origin && strcmp(origin, "0") != 0 && strcmp(origin, "1") != 0)
        return fail(trouble, NOWHERE, "--origin: '%s' is neither 0 nor 1",
                    excerpt_of(span_of(origin)).text);
    return !given[OPTION_FIELD] || selection_set(&options->fields, paths, trouble);
}

static bool parse_values(struct options *options, struct trouble *trouble)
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
    if (!parse_max_steps(options, trouble) || !parse_formats(options, trouble))
        return false;
    return parse_print(options, trouble) && parse_directions(options, trouble) &&
           parse_fields(options, trouble);
}

/* ---- The whole command line ---- */

static bool check_combination(const struct options *options, struct trouble *trouble)
{
    if (options->command == NO_COMMAND)
        return fail(trouble, NOWHERE, "no command; use sudoku or wordsearch");
    for (size_t option = 0; option < OPTION_COUNT; option++) {
        if (options->given[option] && !(option_specs[option].commands & options->command))
            return fail(trouble, NOWHERE, "--%s is for %s only", option_specs[option].name,
                        options->command == SUDOKU ? "wordsearch" : "sudoku");
    }
    if (options->given[OPTION_PAIRS] && options->given[OPTION_LAST])
        return fail(trouble, NOWHERE,
                    "--pairs and --last do not go together; use --last --puzzle-field P --field R");
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++) {
        if (options->given[conflicts[i][0]] && options->given[conflicts[i][1]])
            return fail(trouble, NOWHERE, "--%s and --%s do not go together; choose one",
                        option_specs[conflicts[i][0]].name, option_specs[conflicts[i][1]].name);
    }
    for (size_t i = 0; i < sizeof needs / sizeof *needs; i++) {
        if (options->given[needs[i][0]] && !options->given[needs[i][1]])
            return fail(trouble, NOWHERE, "--%s needs --%s; add it", option_specs[needs[i][0]].name,
                        option_specs[needs[i][1]].name);
    }
    return true;
}

static size_t count_stdin(const char *const *files, size_t count)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += files[i] && strcmp(files[i], "-") == 0;
    return found;
}

static bool check_operands(struct options *options, struct trouble *trouble)
{
    if (options->command == SUDOKU && options->operand_count == 0)
        options->operands[options->operand_count++] = "-";
    if (options->operand_count == 0)
        return fail(trouble, NOWHERE, "no board; give its file, then the words to look for");

    const bool are_all_files = options->command == SUDOKU || options->given[OPTION_BOARDS];
    options->file_count = are_all_files ? options->operand_count : 1;
    if (options->given[OPTION_ANSWER_FIELD] && options->operand_count > options->file_count)
        return fail(trouble, NOWHERE,
                    "--answer-field takes no WORD; for several files, add --boards");
    const size_t uses = count_stdin(options->operands, options->file_count) +
                        count_stdin(options->word_files, options->word_file_count) +
                        count_stdin(&options->given[OPTION_SOLVES], 1);
    return uses <= 1 || fail(trouble, NOWHERE, "standard input can be read only once; name a file");
}

bool options_parse(struct options *options, int argc, char *const argv[], struct trouble *trouble)
{
    const size_t room = (size_t)argc + 1;
    *options = (struct options){.operands = calloc(2 * room, sizeof *options->operands)};
    if (!options->operands)
        return fail_memory(trouble);
    options->word_files = options->operands + room;

    struct parser parser = {options, argv + (argc > 0), argv + argc, trouble};
    if (!parse_arguments(&parser))
        return false;
    if (options->given[OPTION_HELP] || options->given[OPTION_VERSION])
        return true;
    return check_combination(options, trouble) && parse_values(options, trouble) &&
           check_operands(options, trouble);
}

void options_free(struct options *options)
{
    free(options->operands);
}

static void put_options(enum command commands, const char *whose)
{
    put_format(&results, "\nOptions for %s:\n", whose);
    for (size_t option = 0; option < OPTION_COUNT; option++) {
        const struct option_spec *const spec = &option_specs[option];
        if (spec->commands != commands)
            continue;
        const char letter[] = {'-', spec->letter, ',', '\0'};
        put_format(&results, "  %3s --%s %-*s%s\n", spec->letter ? letter : "", spec->name,
                   17 - (int)strlen(spec->name), spec->value ? spec->value : "", spec->help);
    }
}

void print_help(enum command command)
{
    put_text(&results, "Usage:\n");
    if (command != WORDSEARCH)
        put_text(&results, "  gridcheck sudoku [OPTION]... [FILE]...\n"
                           "      Is each board free of repeats in every row, column and box?\n");
    if (command != SUDOKU)
        put_text(&results,
                 "  gridcheck wordsearch [OPTION]... FILE [WORD]...\n"
                 "  gridcheck wordsearch --boards [OPTION]... FILE...\n"
                 "      Can each word be traced through side-by-side cells, none used twice?\n"
                 "      With no WORD, looks for the words that FILE lists.\n");
    put_text(&results,
             "\nA FILE of - is standard input. Boards may be plain, spaced, CSV, framed, Markdown\n"
             "or nested lists. A PATH is a CSV column's name or number, or as in jq: a.b[0].c\n");
    if (command != WORDSEARCH)
        put_options(SUDOKU, "sudoku");
    if (command != SUDOKU)
        put_options(WORDSEARCH, "wordsearch");
    put_options(BOTH_COMMANDS, "both commands");
    put_text(&results, "\nExit status: 0 yes, 1 no, 2 trouble, 3 undecided (see --max-steps).\n"
                       "\nExamples:\n");
    if (command != WORDSEARCH)
        put_text(&results,
                 "  gridcheck sudoku board.txt\n"
                 "  gridcheck sudoku --unique --field puzzle --print valid set.csv\n"
                 "  gridcheck sudoku --last --solves puzzle.txt out/*.txt\n"
                 "  gridcheck sudoku --last --puzzle-field prompt --field reply log.jsonl\n");
    if (command != SUDOKU)
        put_text(
            &results,
            "  gridcheck wordsearch board.txt ABCCED\n"
            "  gridcheck wordsearch --straight --loose --unique puzzle.txt\n"
            "  gridcheck wordsearch --boards -i --straight --any -f banned.txt book/*.txt\n"
            "  gridcheck wordsearch --field board --word-field word cases.jsonl\n"
            "  gridcheck wordsearch --field grid --word-field word --answer-field path log.csv\n");
    put_text(&results, "\nThe full manual is 'man gridcheck'.\n");
}
