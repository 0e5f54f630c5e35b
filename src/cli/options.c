#include "options.h"

#include "values.h"

#include <stdlib.h>

const struct option_spec option_specs[OPTION_COUNT] = {
    [OPTION_COMPLETE] = {"complete", NULL, "no cell may be empty", SUDOKU, 0},
    [OPTION_SOLVES] = {"solves", "PUZZLES", "the n-th board must answer the n-th one in PUZZLES",
                       SUDOKU, 0},
    [OPTION_PAIRS] = {"pairs", NULL, "each line or object has a puzzle, then its answer", SUDOKU,
                      0},
    [OPTION_LAST] = {"last", NULL, "in free text, only the last board counts", SUDOKU, 0},
    [OPTION_PRINT] = {"print", "WHICH", "print the input lines of the valid or failed boards",
                      SUDOKU, 0},
    [OPTION_BOX] = {"box", "RxC", "boxes of R rows and C columns (default 3x3)", SUDOKU, 0},
    [OPTION_SYMBOLS] = {"symbols", "S", "the symbols in order, such as 0123456789ABCDEF", SUDOKU,
                        0},
    [OPTION_WORDS] = {"words", "FILE", "read more words from FILE; may be repeated", WORDSEARCH,
                      'f'},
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

static const enum option conflicts[][2] = {{OPTION_JSON, OPTION_SHOW},
                                           {OPTION_PRINT, OPTION_JSON},
                                           {OPTION_PRINT, OPTION_SHOW},
                                           {OPTION_PAIRS, OPTION_SOLVES},
                                           {OPTION_ANY, OPTION_UNIQUE}};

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

static bool check_combination(const struct options *options, struct trouble *trouble)
{
    if (options->command == NO_COMMAND)
        return fail(trouble, NOWHERE, "no command; use sudoku or wordsearch");
    for (size_t option = 0; option < OPTION_COUNT; option++) {
        if (options->given[option] && !(option_specs[option].commands & options->command))
            return fail(trouble, NOWHERE, "--%s is for %s only", option_specs[option].name,
                        options->command == SUDOKU ? "wordsearch" : "sudoku");
    }
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++) {
        if (options->given[conflicts[i][0]] && options->given[conflicts[i][1]])
            return fail(trouble, NOWHERE, "--%s and --%s do not go together; choose one",
                        option_specs[conflicts[i][0]].name, option_specs[conflicts[i][1]].name);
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

    const size_t uses =
        count_stdin(options->operands, options->command == SUDOKU ? options->operand_count : 1) +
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
