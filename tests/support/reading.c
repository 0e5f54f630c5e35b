#include "reading.h"

#include "cli/report/report.h"
#include "read/letters/reader.h"
#include "read/records/reader.h"
#include "read/words/own_words.h"
#include "read/words/word_list.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

static size_t room_for(size_t size)
{
    size_t room = 64;
    while (room <= size)
        room *= 2;
    return room;
}

void append_bytes(struct buffer *buffer, const void *bytes, size_t size)
{
    if (!buffer->bytes || room_for(buffer->size + size) > room_for(buffer->size)) {
        char *const larger = realloc(buffer->bytes, room_for(buffer->size + size));
        if (!larger)
            abort();
        buffer->bytes = larger;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void append(struct buffer *buffer, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (size < 0 || (size_t)size >= sizeof text)
        abort();
    append_bytes(buffer, text, (size_t)size);
}

FILE *open_bytes(struct span bytes)
{
    const union {
        const char *given;
        void *only_read;
    } start = {bytes.at};
    FILE *const file =
        is_empty(bytes) ? tmpfile() : fmemopen(start.only_read, span_bytes(bytes), "r");
    if (!file)
        abort();
    return file;
}

static struct buffer empty_buffer(void)
{
    struct buffer buffer = {NULL, 0};
    append_bytes(&buffer, "", 0);
    return buffer;
}

static void append_trouble(struct buffer *out, const struct trouble *trouble)
{
    append(out, "!%" PRIu64 ":%" PRIu32 " %s%s%s\n", trouble->position.line,
           trouble->position.column, trouble->message, before_remedy(trouble), trouble->remedy);
}

struct sudoku_format format_of(unsigned box_rows, unsigned box_columns)
{
    struct sudoku_format format;
    sudoku_format_set(&format, box_rows, box_columns, NULL);
    return format;
}

static struct lines lines_with_block(FILE *file, size_t block)
{
    struct lines lines = lines_of(bytes_of(file, block == BY_LINE));
    lines.bytes.block = block == BY_LINE ? lines.bytes.block : block;
    return lines;
}

static struct window window_with_block(FILE *file, size_t block)
{
    struct window window = window_of(bytes_of(file, block == BY_LINE));
    window.bytes.block = block == BY_LINE ? window.bytes.block : block;
    return window;
}

static void append_place(struct buffer *out, struct position start)
{
    append(out, "%" PRIu64 ":%" PRIu32 " ", start.line, start.column);
}

static void append_cells(struct buffer *out, const struct sudoku_format *format, const char *cells,
                         const char *after)
{
    for (unsigned cell = 0; cell < format->size; cell++) {
        char symbol[4];
        append_bytes(out, symbol,
                     (size_t)(utf8_put(symbol, symbol_of(format, cells[cell])) - symbol));
    }
    append(out, "%s", after);
}

struct sudoku_reading {
    struct buffer out;
    bool with_places, with_lines;
    struct span lines;
    bool is_grid;
    uint64_t quick, failures;
};

static void append_lines(struct sudoku_reading *r)
{
    if (!is_empty(r->lines)) {
        append(&r->out, "<");
        append_bytes(&r->out, r->lines.at, span_bytes(r->lines));
        append(&r->out, "%s>\n", r->is_grid ? "grid" : "");
    }
    r->lines = (struct span){NULL, NULL};
    r->is_grid = false;
}

static void append_sudoku(struct sudoku_reading *r, struct batch *batch, size_t i)
{
    const struct board_source *const source = &batch->sources[i];
    if (source->entry && source->entry->kind != ENTRY_BOARD) {
        append_trouble(&r->out, &source->entry->trouble);
        return;
    }
    const struct board_result board = {
        .format = batch->format, .source = source, .start = batch_start_of(batch, i)};
    if (r->with_places) {
        append_place(&r->out, board.start);
        append_place(&r->out, position_of_cell(&board, batch->format->size - 1));
    }
    if (batch->has_puzzles)
        append_cells(&r->out, batch->format, batch->puzzles[i], " ");
    append_cells(&r->out, batch->format, batch->boards[i], "\n");
    r->quick += !source->entry;
}

static void append_batch(void *owner, struct batch *batch)
{
    struct sudoku_reading *const r = owner;
    const gridcheck_sudoku_options options = {batch->format->box_rows,
                                              .box_columns = batch->format->box_columns};
    for (size_t i = 0; i < batch->count; i++) {
        const struct board_source *const source = &batch->sources[i];
        const bool has_lines = r->with_lines && source->lines.at;
        if (has_lines && (!source->shares_lines || !r->lines.at)) {
            append_lines(r);
            r->lines.at = source->lines.at;
        }
        if (has_lines) {
            r->lines.end = source->lines.end;
            r->is_grid |= source->is_grid;
        }
        append_sudoku(r, batch, i);
        r->failures +=
            gridcheck_sudoku_explain(batch->boards[i], NULL, &options, NULL, NULL) != GRIDCHECK_YES;
    }
    if (!batch->last_line_may_go_on)
        append_lines(r);
}

static struct sudoku_reading read_file(struct span bytes, const struct sudoku_format *format,
                                       struct sudoku_job job, size_t block, bool with_places)
{
    static struct batch batch;
    struct sudoku_reading r = {empty_buffer(), with_places, .with_lines = job.lines != NO_LINES};
    FILE *const file = open_bytes(bytes);
    batch_start(&batch, format, append_batch, &r);
    struct sudoku_reader *const reader =
        sudoku_reader_new(window_with_block(file, block), job, &batch);
    while (sudoku_read_on(reader))
        continue;
    sudoku_reader_free(reader);
    fclose(file);
    batch.owner = NULL;
    return r;
}

char *read_sudokus(struct span bytes, const struct sudoku_format *format, struct sudoku_job job,
                   size_t block)
{
    return read_file(bytes, format, job, block, false).out.bytes;
}

char *read_data_set(struct span bytes, const struct sudoku_format *format, struct sudoku_job job,
                    size_t block, uint64_t *quick)
{
    const struct sudoku_reading r = read_file(bytes, format, job, block, true);
    *quick += r.quick;
    return r.out.bytes;
}

bool passes_as_sudoku(struct span bytes)
{
    const struct sudoku_format format = format_of(3, 3);
    const struct sudoku_reading r =
        read_file(bytes, &format, (struct sudoku_job){0}, USUAL_BLOCK, false);
    free(r.out.bytes);
    return r.failures == 0;
}

static void append_board(struct buffer *out, const struct letter_board *letters)
{
    gridcheck_board *board = NULL;
    if (gridcheck_board_new(letters->rows, letters->row_count, NULL, &board) != GRIDCHECK_YES)
        abort();
    gridcheck_board_free(board);
    for (size_t row = 0; row < letters->row_count; row++) {
        append_bytes(out, letters->rows[row], strlen(letters->rows[row]));
        append_bytes(out, "/", 1);
    }
    append(out, "%s", letters->qu_tiles ? "Qu" : "");
}

static bool append_word(void *out, struct found_word found)
{
    const struct span word = found.text;
    if (is_empty(word) || strlen(word.at) != span_bytes(word))
        abort();
    append_bytes(out, word.at, span_bytes(word));
    append(out, "%s/", found.is_in_doubt ? "?" : "");
    return true;
}

static void append_words(struct buffer *out, struct kept_words *words)
{
    for (size_t i = 0; i < words->count; i++)
        append_word(out, kept_word(words, i));
}

static char *read_letter_file(struct lines lines, enum letter_source source, bool wants_words)
{
    struct buffer out = empty_buffer();
    struct letter_file file;
    struct kept_words words = {0};
    struct trouble trouble;
    if (!letter_file_read(&file, lines, source, &trouble) ||
        (wants_words && !find_own_words(&file.on_page, &words, &trouble)))
        append_trouble(&out, &trouble);
    else if (wants_words)
        append_words(&out, &words);
    else
        append_board(&out, &file.board);
    letter_page_free(&file);
    letter_board_free(&file.board);
    kept_words_free(&words);
    return out.bytes;
}

char *read_letters(struct span bytes, size_t block)
{
    FILE *const file = open_bytes(bytes);
    char *const reading = read_letter_file(lines_with_block(file, block), WHOLE_FILE, false);
    fclose(file);
    return reading;
}

char *read_own_words(struct span bytes, size_t block)
{
    FILE *const file = open_bytes(bytes);
    char *const reading = read_letter_file(lines_with_block(file, block), WHOLE_FILE, true);
    fclose(file);
    return reading;
}

char *read_words(struct span bytes, size_t block)
{
    struct buffer out = empty_buffer();
    FILE *const file = open_bytes(bytes);
    struct trouble trouble;
    if (!word_list_read(lines_with_block(file, block), (struct word_taker){append_word, &out},
                        &trouble))
        append_trouble(&out, &trouble);
    fclose(file);
    return out.bytes;
}

char *read_letter_field(struct span text, bool is_list)
{
    return read_letter_file(lines_of_text(text), is_list ? LIST_FIELD : TEXT_FIELD, false);
}

char *read_word_field(struct span text, bool is_list)
{
    struct buffer out = empty_buffer();
    struct kept_words words = {0};
    struct trouble trouble;
    if (word_field_keep(text, is_list, &words, &trouble))
        append_words(&out, &words);
    else
        append_trouble(&out, &trouble);
    kept_words_free(&words);
    return out.bytes;
}

static char *read_text_for(struct span text, struct text_job job)
{
    static struct scanner_room room;
    struct buffer out = empty_buffer();
    struct lines lines = lines_of_text(text);
    struct entry board;
    job.room = &room;
    text_read_board(&lines, &job, &board);
    if (board.kind != ENTRY_BOARD) {
        append_trouble(&out, &board.trouble);
        return out.bytes;
    }
    char cells[MAX_BOARD_CELLS];
    entry_spell(&board, cells);
    append_place(&out, board.start);
    append_cells(&out, job.format, cells, "\n");
    return out.bytes;
}

char *read_text(struct span text, const struct sudoku_format *format, enum which_board which)
{
    return read_text_for(text, (struct text_job){format, .which = which});
}

char *read_reply(struct span text, const struct sudoku_format *format, const char *puzzle)
{
    return read_text_for(text, (struct text_job){format, .which = LAST_BOARD, .puzzle = puzzle});
}

static void append_record(struct buffer *out, struct record_reader *reader,
                          const struct record *record, bool with_places)
{
    struct text_copy copy = {0};
    struct trouble trouble;
    bool is_read = true;
    for (enum role role = 0; role < ROLES && is_read; role++) {
        if (!reader->selection->paths[role].text)
            continue;
        is_read = record_copy_field(reader, record, role, &copy, &trouble);
        if (!is_read)
            break;
        if (with_places)
            append_place(out, record_position(reader, record, role));
        append(out, "<");
        append_bytes(out, copy.text, strlen(copy.text));
        append(out, ">");
    }
    if (is_read)
        append(out, "\n");
    else
        append_trouble(out, &trouble);
    free(copy.text);
}

char *read_records(struct span bytes, const char *const paths[ROLES], size_t block,
                   bool with_places)
{
    static struct selection selection;
    static struct record_reader reader;
    struct buffer out = empty_buffer();
    struct trouble trouble;
    if (!selection_set(&selection, paths, &trouble)) {
        append_trouble(&out, &trouble);
        return out.bytes;
    }
    FILE *const file = open_bytes(bytes);
    struct table_top top;
    struct record records[7];
    if (record_reader_open(&reader, window_with_block(file, block), &selection, &top)) {
        for (size_t count = 0; (count = record_reader_read(&reader, records, 7)) > 0;) {
            for (size_t i = 0; i < count; i++)
                append_record(&out, &reader, &records[i], with_places);
        }
    }
    if (reader.has_failed)
        append_trouble(&out, &reader.trouble);
    record_reader_close(&reader);
    fclose(file);
    return out.bytes;
}

/* The place must be the same, and the wanted words anywhere in the message. */
static bool is_same_trouble(struct span actual, struct span wanted)
{
    const size_t place = strcspn(wanted.at, " \n");
    if (strncmp(actual.at, wanted.at, place) != 0 || actual.at[place] != ' ')
        return false;
    char words[200];
    snprintf(words, sizeof words, "%.*s", (int)(span_bytes(wanted) - place), wanted.at + place);
    return *words == '\0' || find_text(actual, words + 1);
}

bool reads_as(const char *actual, const char *wanted)
{
    while (*actual != '\0' && *wanted != '\0') {
        const struct span have = {actual, actual + strcspn(actual, "\n")};
        const struct span want = {wanted, wanted + strcspn(wanted, "\n")};
        const bool is_same =
            span_bytes(have) == span_bytes(want) && memcmp(actual, wanted, span_bytes(want)) == 0;
        if (!is_same && !(*wanted == '!' && is_same_trouble(have, want)))
            return false;
        actual = have.end + (*have.end != '\0');
        wanted = want.end + (*want.end != '\0');
    }
    return *actual == *wanted;
}

bool check_reading(const char *file, char *actual, const char *wanted)
{
    const bool is_right = reads_as(actual, wanted);
    if (!is_right)
        fprintf(stderr, "%s\nwas read as\n%s\nnot as\n%s\n\n", file, actual, wanted);
    free(actual);
    return is_right;
}
