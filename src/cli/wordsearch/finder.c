/* Asks the library about each word, and reports. */
#include "finder.h"

#include "cli/files.h"
#include "read/words/lister.h"

#include <stdlib.h>

/* Of the words that come from files, only so many misses on a board get a hint. */
enum { LISTED_HINTS = 5 };

static size_t cell_count(const struct letter_board *letters)
{
    return letters->row_count * letters->column_count;
}

gridcheck_status finder_start_board(struct finder *f, const struct letter_board *letters,
                                    const struct origin *origin)
{
    f->boards++;
    f->origin = origin;
    f->letters = letters;
    f->hints = (struct hints){letters, .options = f->run->options->board};
    f->listed_misses = 0;
    f->words_told = 0;
    f->cases = (struct case_count){0, 0};
    if (!f->run->reporter->draws)
        return GRIDCHECK_YES;
    uint8_t *const marks = calloc(2, cell_count(letters));
    if (!marks)
        return GRIDCHECK_NO_MEMORY;
    f->canvas = (struct canvas){.steps = marks, .used = marks + cell_count(letters)};
    return GRIDCHECK_YES;
}

gridcheck_status finder_prepare(struct finder *f, bool ignores_case)
{
    gridcheck_board_options options = f->run->options->board;
    options.qu_tiles = f->letters->qu_tiles;
    options.ignore_case |= ignores_case;
    if (f->board && options.ignore_case == f->hints.options.ignore_case)
        return GRIDCHECK_YES;
    gridcheck_board_free(f->board);
    f->hints.options = options;
    return gridcheck_board_new(f->letters->rows, f->letters->row_count, &options, &f->board);
}

bool finder_needs_letters(const struct finder *f)
{
    return f->run->reporter->draws || cell_count(f->letters) <= HINT_MAX_CELLS;
}

case_test *letters_out_of_case(const struct finder *f)
{
    const struct letter_board *const letters = f->letters;
    const bool ignores_case = f->hints.options.ignore_case || f->hints.options.loose;
    if (ignores_case || letters->has_capitals == letters->has_small_letters)
        return NULL;
    return letters->has_capitals ? is_small_letter : is_capital;
}

struct case_count count_words_with(const struct kept_words *words, case_test *is_out_of_case)
{
    struct case_count count = {0, 0};
    for (size_t i = 0; i < words->count; i++)
        case_count_add(&count, kept_word(words, i), is_out_of_case);
    return count;
}

void finder_sum_up(struct finder *f)
{
    f->has_board_in_other_case |= 2 * f->cases.in_other_case > f->cases.words;
    if (f->run->reporter->after_words)
        f->run->reporter->after_words(f->letters, f->canvas, f->words_told);
}

void finder_end_board(struct finder *f)
{
    hints_free(&f->hints);
    gridcheck_board_free(f->board);
    free(f->canvas.steps);
    f->board = NULL;
    f->canvas = (struct canvas){NULL, NULL};
}

void finder_finish(struct finder *f)
{
    const struct tally *const tally = &f->run->tally;
    const bool calls_all_clean =
        f->run->options->given[OPTION_ANY] && tally->yes == 0 && !tally->trouble;
    if (calls_all_clean && f->has_board_in_other_case)
        run_refuse(f->run, NULL,
                   "no word is found, but most are in another letter case than the board; add -i");
    free(f->match.path);
}

/* ---- One word ---- */

static bool make_room_for_paths(struct finder *f, size_t word_bytes)
{
    const size_t cells = word_bytes < cell_count(f->letters) ? word_bytes : cell_count(f->letters);
    const bool unique = f->run->options->find.unique;
    if (cells <= f->match.capacity)
        return true;
    free(f->match.path);
    f->match = (gridcheck_match){.path = calloc(unique ? 2 * cells : cells, sizeof *f->match.path)};
    if (!f->match.path)
        return false;
    f->match.other_path = unique ? f->match.path + cells : NULL;
    f->match.capacity = cells;
    return true;
}

gridcheck_status finder_find(struct finder *f, struct span word)
{
    if (!make_room_for_paths(f, span_bytes(word)))
        return GRIDCHECK_NO_MEMORY;
    return gridcheck_board_find(f->board, word.at, &f->run->options->find, &f->match);
}

/* A word that is given for all boards is refused on each, but told of only on the first. */
static bool must_tell_of_bad_word(struct finder *f, const struct asked_word *word)
{
    if (word->source == OWN_WORD)
        return true;
    if (f->board_of_bad_words == 0)
        f->board_of_bad_words = f->boards;
    return f->board_of_bad_words == f->boards;
}

static void tell_of_word(const struct finder *f, const struct asked_word *word,
                         const struct trouble *trouble)
{
    run_trouble_in(f->run, word->origin, trouble);
    const bool is_word_of_record = word->origin->record > 0; /* which may have no other result */
    if (is_word_of_record && f->run->reporter->unreadable_letters)
        f->run->reporter->unreadable_letters(f->origin, BAD_WORD, trouble);
}

bool fail_word(struct trouble *trouble, struct found_word word, gridcheck_status error)
{
    const char *remedy = "";
    if (error == GRIDCHECK_BAD_UTF8)
        remedy = "; convert it to UTF-8";
    else if (error == GRIDCHECK_BAD_ACCENT)
        remedy = "; write the two as one character, as the board does";
    else if (error == GRIDCHECK_EMPTY_WORD)
        remedy = "; give one with a letter in it";
    return fail(trouble, word.position, "'%s': %s%s", excerpt_of(word.text).text,
                gridcheck_message(error), remedy);
}

/* A word in doubt that is missing may have been no word, so that is neither a yes nor a no. */
static void refuse_word_in_doubt(struct finder *f, const struct asked_word *word)
{
    struct trouble trouble;
    fail(&trouble, word->found.position,
         "'%s' is %s, but may be a title or a note; start such a line with \"# \", or " LIST_THEM,
         excerpt_of(word->found.text).text, f->match.places > 0 ? "repeated" : "not found");
    if (must_tell_of_bad_word(f, word))
        tell_of_word(f, word, &trouble);
}

/* "wordsearch -f banned.txt *.txt" would take every board but the first for a word. */
static bool is_second_board(const struct finder *f, const struct asked_word *word)
{
    if (word->source != OPERAND)
        return false;
    const struct file_name board = file_name_of(f->run->options->operands[0]);
    const struct file_name other = file_name_of(word->found.text.at);
    if (!is_empty(board.folder) && is_same_text(board.folder, other.folder))
        return true;
    return !is_empty(board.extension) && is_same_text(board.extension, other.extension);
}

/* For a word that is nowhere on the board. */
static const char *hint_for(struct finder *f, const struct asked_word *word)
{
    if (!f->run->reporter->gives_hints)
        return NULL;
    if (word->source != OPERAND) {
        if (f->listed_misses == LISTED_HINTS)
            return NULL;
        f->listed_misses++;
    }
    return hints_find(&f->hints, word->found.text.at);
}

gridcheck_status look_for(struct finder *f, const struct asked_word *word)
{
    struct run *const run = f->run;
    gridcheck_status status = finder_find(f, word->found.text);
    if (status == GRIDCHECK_NO_MEMORY && f->hints.loosest) { /* a hint must not cost a verdict */
        hints_free(&f->hints);
        status = finder_find(f, word->found.text);
    }
    if (status < 0) {
        struct trouble trouble;
        fail_word(&trouble, word->found, status);
        if (status == GRIDCHECK_NO_MEMORY || must_tell_of_bad_word(f, word))
            tell_of_word(f, word, &trouble);
        return status;
    }
    const bool is_nowhere = status == GRIDCHECK_NO && f->match.places == 0;
    if (is_nowhere && is_second_board(f, word)) {
        if (must_tell_of_bad_word(f, word))
            run_refuse(run, word->found.text.at,
                       "this looks like a file, but only the first FILE is a board; for several, "
                       "use --boards, or put such a word in a --words list");
        return GRIDCHECK_BAD_ARGUMENT;
    }
    const bool is_told = status == GRIDCHECK_YES || !run->options->given[OPTION_ANY];
    if (is_told && status == GRIDCHECK_NO && word->found.is_in_doubt) {
        refuse_word_in_doubt(f, word);
        if (!run->options->given[OPTION_LINE_BUFFERED]) /* where a line is awaited for each word */
            return status;
    }
    if (is_told && run->reporter->word) {
        run->reporter->word(&(struct word_result){.origin = f->has_many_boards ? f->origin : NULL,
                                                  .word = word->found.text.at,
                                                  .status = status,
                                                  .match = &f->match,
                                                  .hint = is_nowhere ? hint_for(f, word) : NULL,
                                                  .letters = f->letters,
                                                  .canvas = f->canvas});
        f->words_told++;
    }
    /* Of many boards, the note must say on which one the word is undecided. */
    const struct origin *const origin = f->has_many_boards ? f->origin : word->origin;
    const struct position position =
        f->has_many_boards ? (struct position){origin->line, 0} : word->found.position;
    run_count(run, status, origin, position,
              status == GRIDCHECK_UNDECIDED ? excerpt_of(word->found.text).text : "");
    return status;
}
