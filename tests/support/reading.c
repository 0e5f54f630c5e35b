#include "reading.h"

#include "read/letters/reader.h"
#include "read/records/reader.h"
#include "read/sudoku/template/shortcut.h"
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
    append(out, "!%" PRIu64 ":%" PRIu32 " %s\n", trouble->position.line, trouble->position.column,
           trouble->message);
}

struct sudoku_format format_of(unsigned box_rows, unsigned box_columns)
{
    struct sudoku_format format;
    sudoku_format_set(&format, box_rows, box_columns, NULL);
    return format;
}

static struct lines lines_with_block(FILE *file, size_t block)
{
    struct lines lines = lines_of(file, block == BY_LINE);
    lines.block = block == BY_LINE ? lines.block : block;
    return lines;
}

static void append_cells(struct buffer *out, const struct sudoku_format *format,
                         const uint8_t *cells)
{
    for (unsigned cell = 0; cell < format->size; cell++) {
        char symbol[4];
        if (cells[cell] > format->side)
            abort();
        append_bytes(out, symbol,
                     (size_t)(utf8_put(symbol, format->symbols[cells[cell]]) - symbol));
    }
}

static void append_lines(struct buffer *out, struct span lines, bool is_grid)
{
    append(out, "<");
    append_bytes(out, lines.at, span_bytes(lines));
    append(out, "%s>\n", is_grid ? "grid" : "");
}

static void append_entry(struct buffer *out, const struct sudoku_format *format,
                         const struct entry *entry)
{
    if (entry->kind == ENTRY_LINES) {
        append_lines(out, entry->lines, entry->is_grid);
    } else if (entry->kind != ENTRY_BOARD) {
        append_trouble(out, &entry->trouble);
    } else {
        if (entry->has_puzzle) {
            append_cells(out, format, entry->puzzle);
            append(out, " ");
        }
        append_cells(out, format, entry->cells);
        append(out, "\n");
    }
}

char *read_sudokus(struct span bytes, const struct sudoku_format *format, struct sudoku_job job,
                   size_t block)
{
    struct buffer out = empty_buffer();
    FILE *const file = open_bytes(bytes);
    struct sudoku_reader *const reader =
        sudoku_reader_new(lines_with_block(file, block), format, job);
    for (const struct entry *entry = NULL; (entry = sudoku_next(reader));)
        append_entry(&out, format, entry);
    sudoku_reader_free(reader);
    fclose(file);
    return out.bytes;
}

static void append_place(struct buffer *out, struct position start)
{
    append(out, "%" PRIu64 ":%" PRIu32 " ", start.line, start.column);
}

static void append_text(struct buffer *out, const char *board, char after)
{
    for (size_t cell = 0; cell < 81; cell++)
        append_bytes(out, board[cell] == '0' ? "." : &board[cell], 1);
    append_bytes(out, &after, 1);
}

static bool is_well_spelled(const struct batch *batch, size_t record)
{
    bool is_well = true;
    for (size_t i = record * batch->boards_each; i < (record + 1) * batch->boards_each; i++) {
        for (size_t cell = 0; cell < 81; cell++)
            is_well &= is_one_of((unsigned char)batch->boards[i][cell], ".0123456789") &&
                       (!batch->has_puzzles ||
                        is_one_of((unsigned char)batch->puzzles[i][cell], ".0123456789"));
    }
    return is_well;
}

/* Skips each record that is well spelled, as is the next, and writes it as append_entry would. */
static size_t skip_records(struct buffer *out, struct shortcut *shortcut, bool with_lines)
{
    const struct batch *const batch = shortcut_look_ahead(shortcut, 40, true);
    size_t record = 0;
    for (; batch && record + 1 < batch->records; record++) {
        if (!is_well_spelled(batch, record) || !is_well_spelled(batch, record + 1))
            break;
        for (size_t i = record * batch->boards_each; i < (record + 1) * batch->boards_each; i++) {
            append_place(out, batch->starts[i]);
            if (batch->has_puzzles)
                append_text(out, batch->puzzles[i], ' ');
            append_text(out, batch->boards[i], '\n');
        }
        if (with_lines)
            append_lines(out, batch->lines[record], batch->is_grid);
    }
    if (batch)
        shortcut_skip(shortcut, 0, record);
    return record;
}

char *read_data_set(struct span bytes, struct sudoku_job job, size_t block, uint64_t *batched)
{
    const struct sudoku_format format = format_of(3, 3);
    struct buffer out = empty_buffer();
    FILE *const file = open_bytes(bytes);
    struct sudoku_reader *const reader =
        sudoku_reader_new(lines_with_block(file, block), &format, job);
    for (const struct entry *entry = NULL; (entry = sudoku_next(reader));) {
        if (entry->kind == ENTRY_BOARD)
            append_place(&out, entry->start);
        append_entry(&out, &format, entry);
        if (batched && sudoku_shortcut(reader))
            *batched += skip_records(&out, sudoku_shortcut(reader), job.lines != NO_LINES);
    }
    sudoku_reader_free(reader);
    fclose(file);
    return out.bytes;
}

bool passes_as_sudoku(struct span bytes)
{
    const struct sudoku_format format = format_of(3, 3);
    FILE *const file = open_bytes(bytes);
    struct sudoku_reader *const reader =
        sudoku_reader_new(lines_of(file, false), &format, (struct sudoku_job){0});
    bool passes = true;
    for (const struct entry *entry = NULL; passes && (entry = sudoku_next(reader));)
        passes = entry->kind == ENTRY_BOARD &&
                 gridcheck_sudoku_check(entry->cells, NULL, NULL) == GRIDCHECK_YES;
    sudoku_reader_free(reader);
    fclose(file);
    return passes;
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

static bool append_word(void *out, struct span word, struct position position)
{
    (void)position;
    if (is_empty(word) || strlen(word.at) != span_bytes(word))
        abort();
    append_bytes(out, word.at, span_bytes(word));
    append_bytes(out, "/", 1);
    return true;
}

static void append_words(struct buffer *out, struct kept_words *words)
{
    for (size_t i = 0; i < words->count; i++)
        append_word(out, kept_word(words, i), NOWHERE);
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

char *read_text(struct span text, const struct sudoku_format *format, enum which_board which)
{
    static struct scanner_room room;
    struct buffer out = empty_buffer();
    struct lines lines = lines_of_text(text);
    struct entry board;
    text_read_board(&lines, &(struct text_job){format, &room, .which = which}, &board);
    if (board.kind == ENTRY_BOARD)
        append_place(&out, board.start);
    append_entry(&out, format, &board);
    return out.bytes;
}

static void append_record(struct buffer *out, struct record_reader *reader,
                          const struct record *record, bool with_places)
{
    struct field_text copy = {0};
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
    field_text_free(&copy);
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
    struct window window = window_of(file, block == BY_LINE);
    window.block = block == BY_LINE ? window.block : block;
    struct table_top top;
    struct record records[7];
    if (record_reader_open(&reader, window, &selection, &top)) {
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
