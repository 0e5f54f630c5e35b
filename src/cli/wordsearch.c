/* gridcheck wordsearch: prepares the board once, then asks the library about each word. */
#include "absent.h"
#include "hints.h"
#include "read/letters/reader.h"
#include "read/letters/word_list.h"
#include "run.h"

#include <stdlib.h>

/* Of the words that come from files, only so many misses get a hint. */
enum { LISTED_HINTS = 5 };

struct finder {
    struct run *run;
    struct letter_file file;
    struct input list; /* the word list being read */
    gridcheck_board *board;
    gridcheck_match match;
    struct hints hints;
    unsigned listed_misses;
    struct absent_prefix absent; /* used only where a miss needs no reason */
    struct canvas canvas;
    uint64_t words_told;
};

static void tell_warning(const char *file, const struct trouble *warning)
{
    if (warning->position.line > 0)
        report_message(file, "warning: ", warning);
}

static bool read_board(struct finder *f, const struct input *input, struct trouble *trouble)
{
    const struct options *const options = f->run->options;
    const struct letter_job job = {options->operand_count == 1 && options->word_file_count == 0,
                                   options->board.moves == GRIDCHECK_STRAIGHT};
    if (!letter_file_read(&f->file, lines_of(input->file, false), job, trouble))
        return false;
    tell_warning(input->name, &f->file.board_warning);
    if (job.wants_words && f->file.words.count == 0)
        return fail(trouble, NOWHERE,
                    "no word is listed here; give one after the board's file, or use --words");
    tell_warning(input->name, &f->file.words_warning);
    return true;
}

static size_t cell_count(const struct finder *f)
{
    return f->file.board.row_count * f->file.board.column_count;
}

static gridcheck_status prepare(struct finder *f)
{
    struct letter_board *const letters = &f->file.board;
    gridcheck_board_options options = f->run->options->board;
    options.qu_tiles = letters->qu_tiles;
    f->hints = (struct hints){.letters = letters, .options = options};

    const bool draws = f->run->reporter->draws;
    if (draws && !(f->canvas.steps = calloc(2, cell_count(f))))
        return GRIDCHECK_NO_MEMORY;
    f->canvas.used = draws ? f->canvas.steps + cell_count(f) : NULL;
    const gridcheck_status status =
        gridcheck_board_new(letters->rows, letters->row_count, &options, &f->board);
    if (!draws && cell_count(f) > HINT_MAX_CELLS)
        letter_board_free(letters); /* the search may need the room */
    return status;
}

static bool make_room_for_paths(struct finder *f, size_t word_bytes)
{
    const size_t cells = word_bytes < cell_count(f) ? word_bytes : cell_count(f);
    const bool unique = f->run->options->find.unique;
    if (cells <= f->match.capacity)
        return true;
    free(f->match.path);
    uint32_t *const paths = calloc(unique ? 2 * cells : cells, sizeof *paths);
    f->match = (gridcheck_match){.path = paths,
                                 .other_path = paths && unique ? paths + cells : NULL,
                                 .capacity = paths ? cells : 0};
    return paths != NULL;
}

static gridcheck_status find(struct finder *f, struct span word)
{
    if (!make_room_for_paths(f, span_bytes(word)))
        return GRIDCHECK_NO_MEMORY;
    return gridcheck_board_find(f->board, word.at, &f->run->options->find, &f->match);
}

static void refuse_word(struct run *run, const char *file, struct position position,
                        struct span word, gridcheck_status error)
{
    const char *remedy = "";
    if (error == GRIDCHECK_BAD_UTF8)
        remedy = "; convert it to UTF-8";
    else if (error == GRIDCHECK_BAD_ACCENT)
        remedy = "; write the two as one character, as the board does";
    else if (error == GRIDCHECK_EMPTY_WORD)
        remedy = "; give one with a letter in it";
    struct trouble trouble;
    fail(&trouble, position, "'%s': %s%s", excerpt_of(word).text, gridcheck_message(error), remedy);
    run_trouble(run, file, &trouble);
}

/* "wordsearch -f banned.txt *.txt" would take every board but the first for a word. */
static bool is_second_board(struct run *run, struct span word)
{
    struct input input = {NULL, NULL};
    struct trouble trouble;
    if (!strpbrk(word.at, "./") || !input_open(&input, word.at, &trouble))
        return false;
    const bool is_readable = getc(input.file) != EOF || !ferror(input.file); /* so no directory */
    input_close(&input);
    fail(&trouble, NOWHERE,
         "this names a file, but only the first FILE is a board; for several, write: "
         "for f in *.txt; do gridcheck wordsearch \"$f\" ...; done");
    if (is_readable)
        run_trouble(run, word.at, &trouble);
    return is_readable;
}

/* `word` ends in a NUL. `file` is NULL for a word from the command line. */
static void look_for(struct finder *f, struct span word, const char *file, struct position position)
{
    struct run *const run = f->run;
    gridcheck_status status = find(f, word);
    if (status == GRIDCHECK_NO_MEMORY && f->hints.loosest) { /* a hint must not cost a verdict */
        hints_free(&f->hints);
        status = find(f, word);
    }
    if (status < 0) {
        refuse_word(run, file, position, word, status);
        return;
    }
    if (status == GRIDCHECK_NO && f->match.places == 0 && !file && is_second_board(run, word))
        return;
    const bool any = run->options->given[OPTION_ANY] != NULL;
    if (status == GRIDCHECK_NO && any && !f->file.board.qu_tiles)
        absent_prefix_learn(&f->absent, word, &f->match);
    if (run->reporter->word && (status == GRIDCHECK_YES || !any)) {
        const bool gets_hint = run->reporter->gives_hints && status == GRIDCHECK_NO &&
                               f->match.places == 0 && (!file || f->listed_misses < LISTED_HINTS);
        f->listed_misses += gets_hint && file;
        run->reporter->word(&(struct word_result){word.at, status, &f->match,
                                                  gets_hint ? hints_find(&f->hints, word.at) : NULL,
                                                  &f->file.board, f->canvas});
        f->words_told++;
    }
    run_count(run, status, &(struct origin){.file = file}, position,
              status == GRIDCHECK_UNDECIDED ? excerpt_of(word).text : "");
}

static bool take_listed_word(void *finder, struct span word, struct position position)
{
    struct finder *const f = finder;
    if (absent_prefix_covers(&f->absent, word))
        return true;
    look_for(f, word, f->list.name, position);
    return run_goes_on(f->run);
}

static void look_for_list(struct finder *f, const char *path)
{
    const bool by_line = f->run->options->given[OPTION_LINE_BUFFERED] != NULL;
    struct word_list list = {&f->file.rules, take_listed_word, .context = f};
    struct trouble trouble;
    if (!input_open(&f->list, path, &trouble) ||
        !word_list_read(&list, lines_of(f->list.file, by_line), &trouble))
        run_trouble(f->run, f->list.name, &trouble);
    tell_warning(f->list.name, &list.warning);
    input_close(&f->list);
}

static void look_for_all(struct finder *f, const char *board_file)
{
    struct run *const run = f->run;
    const struct options *const options = run->options;
    const struct kept_words *const own = &f->file.words;
    for (size_t i = 0; i < own->count && run_goes_on(run); i++)
        look_for(f, kept_word(own, i), board_file, own->all[i].position);
    for (size_t i = 1; i < options->operand_count && run_goes_on(run); i++)
        look_for(f, span_of(options->operands[i]), NULL, NOWHERE);
    for (size_t i = 0; i < options->word_file_count && run_goes_on(run); i++)
        look_for_list(f, options->word_files[i]);
    if (run->reporter->after_words)
        run->reporter->after_words(&f->file.board, f->canvas, f->words_told);
}

void run_wordsearch(struct run *run)
{
    struct finder f = {.run = run};
    struct input input;
    struct trouble trouble;
    gridcheck_status status = GRIDCHECK_YES;
    if (!input_open(&input, run->options->operands[0], &trouble) ||
        !read_board(&f, &input, &trouble))
        run_trouble(run, input.name, &trouble);
    else if ((status = prepare(&f)) != GRIDCHECK_YES)
        run_error(run, input.name, status);
    else
        look_for_all(&f, input.name);
    input_close(&input);
    hints_free(&f.hints);
    gridcheck_board_free(f.board);
    letter_file_free(&f.file);
    free(f.match.path);
    free(f.canvas.steps);
}
