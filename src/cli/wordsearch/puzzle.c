/* Has a board and its words read, and settles what only a search can. */
#include "puzzle.h"

#include "hints.h"
#include "read/letters/plain_list.h"
#include "read/words/own_words.h"
#include "read/words/word_list.h"

void puzzle_free(struct puzzle *puzzle)
{
    letter_page_free(&puzzle->file);
    letter_board_free(&puzzle->file.board);
    kept_words_free(&puzzle->words);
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

static const char *how_to_give_words(const struct options *options)
{
    if (options->given[OPTION_FIELD])
        return "name its field with --word-field, or use --words";
    return options->given[OPTION_BOARDS] ? "use --words"
                                         : "give one after the board's file, or use --words";
}

static bool has_other_words(const struct options *options)
{
    return has_given_words(options) || options->given[OPTION_WORD_FIELD];
}

static bool read_page_of(struct puzzle *puzzle, struct lines lines, enum letter_source source,
                         struct trouble *trouble)
{
    const struct options *const options = puzzle->options;
    const bool wants_own_words = !has_other_words(options);
    if (!letter_file_read(&puzzle->file, lines, source, trouble))
        return false;
    if (wants_own_words ? !find_own_words(&puzzle->file.on_page, &puzzle->words, trouble)
                        : !check_rows_in_doubt(&puzzle->file, trouble))
        return false;
    letter_page_free(&puzzle->file);
    return !wants_own_words || puzzle->words.count > 0 ||
           fail(trouble, NOWHERE, "no word is listed here; %s", how_to_give_words(options));
}

bool puzzle_read_file(struct puzzle *puzzle, FILE *file, struct trouble *trouble)
{
    return read_page_of(puzzle, lines_of(bytes_of(file, false)), WHOLE_FILE, trouble);
}

/* The readers count places from the start of the field. */
static bool read_field(struct puzzle *puzzle, struct record_field at, bool is_board,
                       struct trouble *trouble)
{
    struct record_file *const file = at.file;
    if (!record_copy_field(&file->reader, at.record, at.role, &file->text, trouble))
        return false;
    const struct field *const field = &at.record->fields[at.role];
    const struct span text = copy_span(&file->text);
    const bool is_list = field->kind == FIELD_LIST;
    bool is_read = false;
    if (is_truth_or_nan(field))
        fail(trouble, NOWHERE, "%s is no %s", text.at, is_board ? "board" : "word");
    else if (is_board)
        is_read =
            read_page_of(puzzle, lines_of_text(text), is_list ? LIST_FIELD : TEXT_FIELD, trouble);
    else
        is_read = word_field_keep(text, is_list, &puzzle->words, trouble);
    struct field_map map = record_field_map(at);
    if (!is_read)
        trouble->position = field_map_to_file(&map, trouble->position);
    for (size_t i = 0; i < puzzle->words.count && is_read; i++)
        puzzle->words.all[i].position = field_map_to_file(&map, puzzle->words.all[i].position);
    return is_read;
}

bool puzzle_read_board(struct puzzle *puzzle, struct record_field field, struct trouble *trouble)
{
    const struct field *const list = &field.record->fields[field.role];
    const bool may_be_plain =
        !field.record->fault && list->kind == FIELD_LIST && has_other_words(puzzle->options);
    const enum reading reading =
        may_be_plain ? take_plain_list(list->raw, &puzzle->file.board) : READ_END;
    if (reading == READ_END)
        return read_field(puzzle, field, true, trouble);
    return reading == READ_ONE || fail_memory(trouble);
}

bool puzzle_read_words(struct puzzle *puzzle, struct record_field field, struct trouble *trouble)
{
    kept_words_clear(&puzzle->words);
    return read_field(puzzle, field, false, trouble);
}
