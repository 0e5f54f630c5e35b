/* gridcheck wordsearch: prepares the board once, then asks the library about each word. */
#include "absent.h"
#include "hints.h"
#include "read/words/word_list.h"
#include "run.h"

#include <stdlib.h>

struct finder {
    struct run *run;
    struct letter_board letters;
    gridcheck_board *board;
    gridcheck_find_options options;
    gridcheck_match match;
    struct hints hints;
    struct absent_prefix absent; /* used only where a miss needs no reason */
    uint8_t *canvas;
};

static bool read_letters(struct finder *f, const struct input *input)
{
    struct pieces pieces = {.lines = lines_of(input->file)};
    struct trouble trouble;
    const bool ok = letter_board_read(&f->letters, &pieces, &trouble);
    lines_free(&pieces.lines);
    if (!ok)
        run_trouble(f->run, input->name, &trouble);
    return ok;
}

static size_t cell_count(const struct finder *f)
{
    return f->letters.row_count * f->letters.column_count;
}

static gridcheck_status prepare(struct finder *f)
{
    const char *const *const given = f->run->options->given;
    gridcheck_board_options options = {.ignore_case = given[OPTION_IGNORE_CASE] != NULL,
                                       .qu_tiles = f->letters.qu_tiles};
    if (given[OPTION_DIAGONAL] || given[OPTION_STRAIGHT])
        options.moves = given[OPTION_STRAIGHT] ? GRIDCHECK_STRAIGHT : GRIDCHECK_DIAGONAL;
    f->hints = (struct hints){.letters = &f->letters, .options = options};
    f->options = (gridcheck_find_options){given[OPTION_UNIQUE] != NULL, f->run->options->max_steps};

    const bool drawing = f->run->reporter == &picture_reporter;
    if (drawing && !(f->canvas = calloc(cell_count(f), 1)))
        return GRIDCHECK_NO_MEMORY;
    const gridcheck_status status =
        gridcheck_board_new(f->letters.rows, f->letters.row_count, &options, &f->board);
    if (!drawing && cell_count(f) > HINT_MAX_CELLS)
        letter_board_free(&f->letters); /* the search may need the room */
    return status;
}

static bool make_room_for_paths(struct finder *f, size_t word_bytes)
{
    const size_t cells = word_bytes < cell_count(f) ? word_bytes : cell_count(f);
    if (cells <= f->match.capacity)
        return true;
    free(f->match.path);
    uint32_t *const paths = calloc(f->options.unique ? 2 * cells : cells, sizeof *paths);
    f->match = (gridcheck_match){.path = paths,
                                 .other_path = paths && f->options.unique ? paths + cells : NULL,
                                 .capacity = paths ? cells : 0};
    return paths != NULL;
}

static void refuse_word(struct run *run, const char *file, struct position position,
                        struct span word, gridcheck_status error)
{
    const char *remedy = "";
    if (error == GRIDCHECK_BAD_UTF8)
        remedy = "; convert it to UTF-8";
    else if (error == GRIDCHECK_BAD_ACCENT)
        remedy = "; write it in composed form (NFC)";
    else if (error == GRIDCHECK_EMPTY_WORD)
        remedy = "; give one with a letter in it";
    struct trouble trouble;
    fail(&trouble, position, "'%s': %s%s", excerpt_of(word).text, gridcheck_message(error), remedy);
    run_trouble(run, file, &trouble);
}

/* `word` ends in a NUL. `file` is NULL for a word from the command line. */
static void look_for(struct finder *f, struct span word, const char *file, struct position position)
{
    struct run *const run = f->run;
    gridcheck_status status = GRIDCHECK_NO_MEMORY;
    if (make_room_for_paths(f, span_bytes(word)))
        status = gridcheck_board_find(f->board, word.at, &f->options, &f->match);

    const bool told =
        run->reporter && (status == GRIDCHECK_YES || !run->options->given[OPTION_ANY]);
    const char *hint = NULL;
    if (told && !file && status == GRIDCHECK_NO && f->match.places == 0 &&
        run->reporter != &json_reporter) {
        const gridcheck_status hinted = hints_find(&f->hints, word.at, &hint);
        status = hinted < 0 ? hinted : status;
    }
    if (status < 0) {
        refuse_word(run, file, position, word, status);
        return;
    }
    run_count(run, status);
    if (status == GRIDCHECK_NO && run->options->given[OPTION_ANY])
        absent_prefix_learn(&f->absent, word, &f->match);
    if (told)
        run->reporter->word(
            &(struct word_result){word.at, status, &f->match, hint, &f->letters, f->canvas});
    if (status == GRIDCHECK_UNDECIDED)
        report_undecided(file, position, excerpt_of(word).text);
}

static void look_for_list(struct finder *f, const struct input *input)
{
    struct word_list list = word_list_of(input->file);
    struct trouble trouble;
    struct span word;
    enum reading reading = READ_END;
    while ((reading = word_list_next(&list, &word, &trouble)) == READ_ONE) {
        if (absent_prefix_covers(&f->absent, word))
            continue;
        look_for(f, word, input->name, ruler_to(&list.ruler, word.at));
        if (ferror(stdout))
            break;
    }
    if (reading == READ_FAILED)
        run_trouble(f->run, input->name, &trouble);
    lines_free(&list.lines);
}

static void look_for_all(struct finder *f)
{
    const struct options *const options = f->run->options;
    for (size_t i = 1; i < options->operand_count; i++)
        look_for(f, span_of(options->operands[i]), NULL, NOWHERE);
    for (size_t i = 0; i < options->word_file_count; i++) {
        struct input input;
        if (input_open(&input, f->run, options->word_files[i]))
            look_for_list(f, &input);
        input_close(&input);
    }
}

void run_wordsearch(struct run *run)
{
    struct finder f = {.run = run};
    struct input input;
    if (input_open(&input, run, run->options->operands[0]) && read_letters(&f, &input)) {
        const gridcheck_status status = prepare(&f);
        if (status == GRIDCHECK_YES)
            look_for_all(&f);
        else
            run_error(run, input.name, status);
    }
    input_close(&input);
    hints_free(&f.hints);
    gridcheck_board_free(f.board);
    letter_board_free(&f.letters);
    free(f.match.path);
    free(f.canvas);
}
