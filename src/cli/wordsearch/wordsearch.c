/* Reads each letter board, from a file or from a record, and looks for its words. */
#include "wordsearch.h"

#include "cli/files.h"
#include "read/letters/reader.h"
#include "read/words/own_words.h"
#include "read/words/word_list.h"
#include "word_lists.h"

struct searcher {
    struct run *run;
    struct finder finder;
    bool wants_own_words;    /* since no others are given */
    struct word_lists lists; /* held in memory, if there are many boards */
    struct field_text field;
};

/* A board and its own words. */
struct puzzle {
    struct origin origin;
    struct letter_file file;
    struct kept_words words;
};

static void puzzle_free(struct puzzle *puzzle)
{
    letter_page_free(&puzzle->file);
    letter_board_free(&puzzle->file.board);
    kept_words_free(&puzzle->words);
}

/* ---- One board ---- */

static void refuse_board(const struct searcher *s, const struct origin *origin,
                         const struct trouble *trouble)
{
    run_trouble_in(s->run, origin, trouble);
    if (s->finder.has_many_boards && s->run->reporter->unreadable_letters)
        s->run->reporter->unreadable_letters(origin, trouble->message);
}

static const char *how_to_give_words(const struct searcher *s)
{
    if (s->run->options->given[OPTION_FIELD])
        return "name its field with --word-field, or use --words";
    return s->finder.has_many_boards ? "use --words"
                                     : "give one after the board's file, or use --words";
}

/* Lines that may be words or a second board are words if this board has all but one of them,
 * however loosely. */
static bool check_rows_in_doubt(const struct letter_file *file, struct trouble *trouble)
{
    const struct kept_words *const rows = &file->rows_in_doubt;
    struct hints hints = {&file->board, .options = {.qu_tiles = file->board.qu_tiles}};
    gridcheck_status status = GRIDCHECK_YES;
    size_t missing = 0;
    for (size_t i = 0; i < rows->count && missing < 2 && status != GRIDCHECK_NO_MEMORY; i++) {
        status = hints_find_loosely(&hints, kept_word_text(rows, i));
        missing += status != GRIDCHECK_YES;
    }
    hints_free(&hints);
    if (status == GRIDCHECK_NO_MEMORY)
        return fail_memory(trouble);
    return missing < 2 || fail(trouble, rows->all[0].position, SEVERAL_BOARDS);
}

static bool read_puzzle(const struct searcher *s, struct puzzle *puzzle, struct lines lines,
                        enum letter_source source, struct trouble *trouble)
{
    if (!letter_file_read(&puzzle->file, lines, source, trouble))
        return false;
    if (s->wants_own_words ? !find_own_words(&puzzle->file.on_page, &puzzle->words, trouble)
                           : !check_rows_in_doubt(&puzzle->file, trouble))
        return false;
    letter_page_free(&puzzle->file);
    return !s->wants_own_words || puzzle->words.count > 0 ||
           fail(trouble, NOWHERE, "no word is listed here; %s", how_to_give_words(s));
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
        look_for_kept(&s->finder, words, i, OWN_WORD, &puzzle->origin);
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
    const struct options *const options = s->run->options;
    const bool has_given_words =
        options->operand_count > options->file_count || options->word_file_count > 0;
    gridcheck_status status = finder_start_board(&s->finder, &puzzle->file.board, &puzzle->origin);
    if (status == GRIDCHECK_YES && puzzle->words.count > 0)
        status = look_for_own_words(s, puzzle);
    if (status == GRIDCHECK_YES && has_given_words) {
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
        refuse_board(s, &puzzle->origin, &trouble);
    }
    finder_end_board(&s->finder);
}

/* ---- Whole files ---- */

static void take_unopened(void *command, const char *name, const struct trouble *trouble)
{
    refuse_board(command, &(struct origin){.file = name}, trouble);
}

static void take_file(void *command, const struct input *input)
{
    struct searcher *const s = command;
    struct puzzle puzzle = {.origin = {.file = input->name}};
    struct trouble trouble;
    if (read_puzzle(s, &puzzle, lines_of(input->file, false), WHOLE_FILE, &trouble))
        search_board(s, &puzzle);
    else
        refuse_board(s, &puzzle.origin, &trouble);
    puzzle_free(&puzzle);
}

/* ---- Records ---- */

/* Adds what the field holds to the puzzle. Its readers count places from the start of the field. */
static bool read_field(struct searcher *s, struct record_reader *reader,
                       const struct record *record, enum role role, struct puzzle *puzzle,
                       struct trouble *trouble)
{
    if (!record_copy_field(reader, record, role, &s->field, trouble))
        return false;
    const struct field *const field = &record->fields[role];
    struct field_map map = field_map_of(field, record_position(reader, record, role));
    const struct span text = field_text_span(&s->field);
    const bool is_list = field->kind == FIELD_LIST;
    bool is_read = false;
    if (is_truth_or_nan(field))
        fail(trouble, NOWHERE, "%s is no %s", s->field.text, role == MAIN_FIELD ? "board" : "word");
    else if (role == MAIN_FIELD)
        is_read =
            read_puzzle(s, puzzle, lines_of_text(text), is_list ? LIST_FIELD : TEXT_FIELD, trouble);
    else
        is_read = word_field_keep(text, is_list, &puzzle->words, trouble);
    if (!is_read) {
        trouble->position = field_map_to_file(&map, trouble->position);
        return false;
    }
    for (size_t i = 0; i < puzzle->words.count; i++)
        puzzle->words.all[i].position = field_map_to_file(&map, puzzle->words.all[i].position);
    return true;
}

static void take_record(struct searcher *s, struct record_file *source, size_t index)
{
    const struct record *const record = &source->records[index];
    struct record_reader *const reader = &source->reader;
    struct puzzle puzzle = {.origin = origin_of_file(source->name)};
    record_origin(s->run, source, index, &puzzle.origin);
    puzzle.origin.line = record_position(reader, record, MAIN_FIELD).line;
    struct trouble trouble;
    bool is_read = read_field(s, reader, record, MAIN_FIELD, &puzzle, &trouble);
    if (is_read && s->run->options->given[OPTION_WORD_FIELD])
        is_read = read_field(s, reader, record, SECOND_FIELD, &puzzle, &trouble);
    if (is_read)
        search_board(s, &puzzle);
    else
        refuse_board(s, &puzzle.origin, &trouble);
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
    const struct options *const options = run->options;
    const char *const *const given = options->given;
    const bool has_operand_words = options->operand_count > options->file_count;
    const bool has_words = has_operand_words || given[OPTION_WORDS] || given[OPTION_WORD_FIELD];
    struct searcher s = {
        .run = run,
        .finder = {.run = run, .has_many_boards = given[OPTION_BOARDS] || given[OPTION_FIELD]},
        .wants_own_words = !has_words};
    if (s.finder.has_many_boards)
        word_lists_read(&s.lists, run);
    visit_files(run, &(struct visitor){&s, take_file, take_records, take_unopened, NULL});
    word_lists_free(&s.lists);
    finder_finish(&s.finder);
    field_text_free(&s.field);
}
