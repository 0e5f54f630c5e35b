/* gridcheck wordsearch: reads each board, from a file or from a record, and looks for its words. */
#include "files.h"
#include "word_lists.h"

struct searcher {
    struct run *run;
    struct finder finder;
    struct letter_job job;
    bool has_many_boards;    /* so each result names its board, */
    struct word_lists lists; /* and these are held in memory */
    struct field_text field;
};

/* ---- One board ---- */

static void refuse_board(const struct searcher *s, const struct board_label *label,
                         const struct trouble *trouble)
{
    run_trouble_in(s->run, &label->origin, trouble);
    if (s->has_many_boards && s->run->reporter->unreadable_letters)
        s->run->reporter->unreadable_letters(label, trouble->message);
}

static const char *how_to_give_words(const struct searcher *s)
{
    if (s->run->options->given[OPTION_FIELD])
        return "name its field with --word-field, or use --words";
    return s->has_many_boards ? "use --words" : "give one after the board's file, or use --words";
}

/* Its own come first, then those on the command line, and then the lists. */
static void look_for_words(struct searcher *s, const struct letter_file *file,
                           const struct origin *origin)
{
    const struct options *const options = s->run->options;
    const struct kept_words *const own = &file->words;
    const struct origin command_line = {.file = NULL};
    for (size_t i = 0; i < own->count && run_goes_on(s->run); i++)
        look_for_kept(&s->finder, own, i, origin);
    for (size_t i = options->file_count; i < options->operand_count && run_goes_on(s->run); i++)
        look_for(&s->finder,
                 &(struct asked_word){span_of(options->operands[i]), &command_line, NOWHERE});
    if (s->has_many_boards) {
        look_for_lists(&s->finder, &s->lists, &file->rules);
        return;
    }
    for (size_t i = 0; i < options->word_file_count && run_goes_on(s->run); i++)
        stream_word_list(&s->finder, options->word_files[i], &file->rules);
}

static void search_board(struct searcher *s, struct letter_file *file,
                         const struct board_label *label)
{
    struct trouble trouble;
    report_any_warning(&label->origin, &file->board_warning);
    if (s->job.wants_words && file->words.count == 0) {
        fail(&trouble, (struct position){label->line, 0}, "no word is listed here; %s",
             how_to_give_words(s));
        refuse_board(s, label, &trouble);
        return;
    }
    report_any_warning(&label->origin, &file->words_warning);
    const gridcheck_status status =
        finder_start_board(&s->finder, &file->board, s->has_many_boards ? label : NULL);
    if (status == GRIDCHECK_YES) {
        look_for_words(s, file, &label->origin);
        finder_sum_up(&s->finder);
    } else {
        fail(&trouble, (struct position){label->line, 0}, "%s", gridcheck_message(status));
        refuse_board(s, label, &trouble);
    }
    finder_end_board(&s->finder);
}

/* ---- Whole files ---- */

static void take_unopened(void *command, const char *name, const struct trouble *trouble)
{
    refuse_board(command, &(struct board_label){.origin = {.file = name}}, trouble);
}

static void take_file(void *command, const struct input *input)
{
    struct searcher *const s = command;
    const struct board_label label = {.origin = {.file = input->name}};
    struct letter_file file;
    struct trouble trouble;
    if (letter_file_read(&file, lines_of(input->file, false), s->job, &trouble))
        search_board(s, &file, &label);
    else
        refuse_board(s, &label, &trouble);
    letter_file_free(&file);
}

/* ---- Records ---- */

static void move_warning(struct trouble *warning, struct field_map *map)
{
    if (warning->position.line > 0)
        warning->position = field_map_to_file(map, warning->position);
}

/* Adds what the field holds to `file`. Its readers count places from the start of the field. */
static bool read_field(struct searcher *s, struct record_reader *reader,
                       const struct record *record, enum role role, struct letter_file *file,
                       struct trouble *trouble)
{
    if (!record_copy_field(reader, record, role, &s->field, trouble))
        return false;
    const struct span text = field_text_span(&s->field);
    const bool is_list = record->fields[role].kind == FIELD_LIST;
    const bool is_read = role == MAIN_FIELD
                             ? letter_field_read(file, text, is_list, s->job, trouble)
                             : word_field_read(file, text, is_list, trouble);

    struct field_map map =
        field_map_of(&record->fields[role], record_position(reader, record, role));
    if (!is_read) {
        trouble->position = field_map_to_file(&map, trouble->position);
        return false;
    }
    if (role == MAIN_FIELD)
        move_warning(&file->board_warning, &map);
    move_warning(&file->words_warning, &map);
    for (size_t i = 0; i < file->words.count; i++)
        kept_words_move(&file->words, i, field_map_to_file(&map, file->words.all[i].position));
    return true;
}

static void take_record(struct searcher *s, struct record_file *source, const struct record *record)
{
    struct record_reader *const reader = &source->reader;
    const struct board_label label = {record_origin(s->run, source, record),
                                      record_position(reader, record, MAIN_FIELD).line};
    struct letter_file file = {0};
    struct trouble trouble;
    bool is_read = read_field(s, reader, record, MAIN_FIELD, &file, &trouble);
    if (is_read && s->run->options->given[OPTION_WORD_FIELD])
        is_read = read_field(s, reader, record, SECOND_FIELD, &file, &trouble);
    if (is_read)
        search_board(s, &file, &label);
    else
        refuse_board(s, &label, &trouble);
    letter_file_free(&file);
}

static void take_records(void *command, struct record_file *source)
{
    struct searcher *const s = command;
    for (size_t i = 0; i < source->count && run_goes_on(s->run); i++)
        take_record(s, source, &source->records[i]);
}

void run_wordsearch(struct run *run)
{
    const struct options *const options = run->options;
    const char *const *const given = options->given;
    const bool has_operand_words = options->operand_count > options->file_count;
    const bool has_words = has_operand_words || given[OPTION_WORDS] || given[OPTION_WORD_FIELD];
    struct searcher s = {
        .run = run,
        .finder = {.run = run},
        .job = {.wants_words = !has_words, .straight = options->board.moves == GRIDCHECK_STRAIGHT},
        .has_many_boards = given[OPTION_BOARDS] || given[OPTION_FIELD]};
    if (s.has_many_boards)
        word_lists_read(&s.lists, run);
    visit_files(run, &(struct visitor){&s, take_file, take_records, take_unopened});
    word_lists_free(&s.lists);
    finder_free(&s.finder);
    field_text_free(&s.field);
}
