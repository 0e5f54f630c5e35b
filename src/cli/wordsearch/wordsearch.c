/* Reads each letter board, from a file or from a record, and looks for its words. */
#include "wordsearch.h"

#include "answers.h"
#include "puzzle.h"
#include "word_lists.h"

struct searcher {
    struct run *run;
    struct finder finder;
    struct word_lists lists; /* held in memory, if there are many boards */
};

/* ---- One board ---- */

static void refuse_board(const struct searcher *s, const struct origin *origin, enum cause cause,
                         const struct trouble *trouble)
{
    run_trouble_in(s->run, origin, trouble);
    if (s->finder.has_many_boards && s->run->reporter->unreadable_letters)
        s->run->reporter->unreadable_letters(origin, cause, trouble);
}

/* Puzzles often print their grid in capitals, and their words in small letters. */
static gridcheck_status look_for_own_words(struct searcher *s, const struct puzzle *puzzle)
{
    const struct kept_words *const words = &puzzle->words;
    const struct case_count cases = count_words_with(words, letters_out_of_case(&s->finder));
    const bool ignores_case = words->count > 1 && are_all_in_other_case(cases);
    if (!ignores_case)
        s->finder.cases = cases;
    const gridcheck_status status = finder_prepare(&s->finder, ignores_case);
    for (size_t i = 0; i < words->count && status == GRIDCHECK_YES && run_goes_on(s->run); i++)
        look_for(&s->finder, &(struct asked_word){kept_word(words, i), OWN_WORD, &puzzle->origin});
    return status;
}

/* Those on the command line come first, and then the lists. */
static void look_for_given_words(struct searcher *s)
{
    const struct options *const options = s->run->options;
    const struct origin command_line = {.file = NULL};
    for (size_t i = options->file_count; i < options->operand_count && run_goes_on(s->run); i++) {
        const struct found_word word = {.text = span_of(options->operands[i])};
        case_count_add(&s->finder.cases, word, letters_out_of_case(&s->finder));
        look_for(&s->finder, &(struct asked_word){word, OPERAND, &command_line});
    }
    if (s->finder.has_many_boards) {
        look_for_lists(&s->finder, &s->lists);
        return;
    }
    for (size_t i = 0; i < options->word_file_count && run_goes_on(s->run); i++)
        stream_word_list(&s->finder, options->word_files[i]);
}

static void search_board(struct searcher *s, struct puzzle *puzzle)
{
    gridcheck_status status = finder_start_board(&s->finder, &puzzle->file.board, &puzzle->origin);
    if (status == GRIDCHECK_YES && puzzle->words.count > 0)
        status = look_for_own_words(s, puzzle);
    if (status == GRIDCHECK_YES && has_given_words(s->run->options)) {
        status = finder_prepare(&s->finder, false);
        if (!finder_needs_letters(&s->finder))
            letter_board_free(&puzzle->file.board); /* the search may need the room */
        if (status == GRIDCHECK_YES)
            look_for_given_words(s);
    }
    if (status == GRIDCHECK_YES) {
        finder_sum_up(&s->finder);
    } else {
        struct trouble trouble;
        fail(&trouble, (struct position){puzzle->origin.line, 0}, "%s", gridcheck_message(status));
        refuse_board(s, &puzzle->origin, BAD_BOARD, &trouble);
    }
    finder_end_board(&s->finder);
}

/* ---- Whole files ---- */

static void take_unopened(void *command, const char *name, const struct trouble *trouble)
{
    refuse_board(command, &(struct origin){.file = name}, BAD_RECORD, trouble);
}

static void take_file(void *command, const struct input *input)
{
    struct searcher *const s = command;
    struct puzzle puzzle = {s->run->options, .origin = {.file = input->name}};
    struct trouble trouble;
    if (puzzle_read_file(&puzzle, input->file, &trouble))
        search_board(s, &puzzle);
    else
        refuse_board(s, &puzzle.origin, BAD_BOARD, &trouble);
    puzzle_free(&puzzle);
}

/* ---- Records ---- */

static void take_record(struct searcher *s, struct record_file *source, size_t index)
{
    const struct record_field board = {source, &source->records[index], MAIN_FIELD};
    const struct record_field words = {source, &source->records[index], SECOND_FIELD};
    struct puzzle puzzle = {s->run->options, .origin = origin_of_file(source->name)};
    record_origin(s->run, source, index, &puzzle.origin);
    puzzle.origin.line = record_field_position(board).line;
    struct trouble trouble;
    if (!puzzle_read_board(&puzzle, board, &trouble))
        refuse_board(s, &puzzle.origin, is_lacking(board) ? BAD_RECORD : BAD_BOARD, &trouble);
    else if (puzzle.options->given[OPTION_WORD_FIELD] &&
             !puzzle_read_words(&puzzle, words, &trouble))
        refuse_board(s, &puzzle.origin, is_lacking(words) ? BAD_RECORD : BAD_WORD, &trouble);
    else
        search_board(s, &puzzle);
    puzzle_free(&puzzle);
}

static void take_records(void *command, struct record_file *source)
{
    struct searcher *const s = command;
    for (size_t i = 0; i < source->count && run_goes_on(s->run); i++)
        take_record(s, source, i);
}

void run_wordsearch(struct run *run)
{
    const char *const *const given = run->options->given;
    if (given[OPTION_ANSWER_FIELD]) {
        grade_answers(run);
        return;
    }
    struct searcher s = {
        run, .finder = {run, .has_many_boards = given[OPTION_BOARDS] || given[OPTION_FIELD]}};
    if (s.finder.has_many_boards)
        word_lists_read(&s.lists, run);
    visit_files(run, &(struct visitor){&s, take_file, take_records, take_unopened, NULL});
    word_lists_free(&s.lists);
    finder_finish(&s.finder);
}
