#include "reading.h"

#include "cli/read/sudoku/reader.h"
#include "cli/read/words/board.h"
#include "cli/read/words/word_list.h"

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
    struct trouble trouble;
    if (!sudoku_format_set(&format, box_rows, box_columns, NULL, &trouble))
        abort();
    return format;
}

static struct sudoku_reader *open_reader(struct span bytes, const struct sudoku_format *format,
                                         size_t block)
{
    struct sudoku_reader *const reader = sudoku_reader_new(open_bytes(bytes), format);
    if (!reader)
        abort();
    reader->pieces.lines.block = block;
    return reader;
}

static void close_reader(struct sudoku_reader *reader)
{
    fclose(reader->pieces.lines.bytes.file);
    sudoku_reader_free(reader);
}

char *read_sudokus(struct span bytes, const struct sudoku_format *format, size_t block)
{
    struct buffer out = empty_buffer();
    struct sudoku_reader *const reader = open_reader(bytes, format, block);
    for (const struct entry *entry = NULL; (entry = sudoku_next(reader));) {
        if (entry->kind != ENTRY_BOARD) {
            append_trouble(&out, &entry->trouble);
            continue;
        }
        for (unsigned cell = 0; cell < format->side * format->side; cell++) {
            char symbol[4];
            if (entry->cells[cell] > format->side)
                abort();
            append_bytes(&out, symbol,
                         (size_t)(utf8_put(symbol, format->symbols[entry->cells[cell]]) - symbol));
        }
        append_bytes(&out, "\n", 1);
    }
    close_reader(reader);
    return out.bytes;
}

char *judge_sudokus(struct span bytes, size_t block, uint64_t *skimmed)
{
    const struct sudoku_format format = format_of(3, 3);
    struct buffer out = empty_buffer();
    struct sudoku_reader *const reader = open_reader(bytes, &format, block);
    for (const struct entry *entry = NULL; (entry = sudoku_next(reader));) {
        if (entry->kind != ENTRY_BOARD)
            append_trouble(&out, &entry->trouble);
        else if (gridcheck_sudoku_check(entry->cells, NULL, NULL) == GRIDCHECK_YES)
            append_bytes(&out, ".", 1);
        else
            append(&out, "%" PRIu64 ":%" PRIu32 "\n", entry->start.line, entry->start.column);
        for (uint64_t passed = skimmed ? sudoku_skim(reader) : 0; passed > 0; passed--, ++*skimmed)
            append_bytes(&out, ".", 1);
    }
    close_reader(reader);
    return out.bytes;
}

char *read_letters(struct span bytes, size_t block)
{
    struct buffer out = empty_buffer();
    struct pieces pieces = {.lines = lines_of(open_bytes(bytes))};
    struct letter_board letters;
    struct trouble trouble;
    pieces.lines.block = block;
    if (letter_board_read(&letters, &pieces, &trouble)) {
        gridcheck_board *board = NULL;
        if (gridcheck_board_new(letters.rows, letters.row_count, NULL, &board) != GRIDCHECK_YES)
            abort();
        gridcheck_board_free(board);
        for (size_t row = 0; row < letters.row_count; row++) {
            append_bytes(&out, letters.rows[row], strlen(letters.rows[row]));
            append_bytes(&out, "/", 1);
        }
        append(&out, "%s", letters.qu_tiles ? "Qu" : "");
    } else {
        append_trouble(&out, &trouble);
    }
    letter_board_free(&letters);
    fclose(pieces.lines.bytes.file);
    lines_free(&pieces.lines);
    return out.bytes;
}

char *read_words(struct span bytes, size_t block)
{
    struct buffer out = empty_buffer();
    struct word_list list = word_list_of(open_bytes(bytes));
    struct trouble trouble;
    enum reading reading = READ_END;
    list.lines.block = block;
    for (struct span word; (reading = word_list_next(&list, &word, &trouble)) == READ_ONE;) {
        if (is_empty(word) || strlen(word.at) != span_bytes(word))
            abort();
        append_bytes(&out, word.at, span_bytes(word));
        append_bytes(&out, "/", 1);
    }
    if (reading == READ_FAILED)
        append_trouble(&out, &trouble);
    fclose(list.lines.bytes.file);
    lines_free(&list.lines);
    return out.bytes;
}

bool reads_as(const char *actual, const char *wanted)
{
    while (*actual != '\0' && *wanted != '\0') {
        const size_t have = strcspn(actual, "\n");
        const size_t want = strcspn(wanted, "\n");
        if ((*wanted == '!' ? have < want : have != want) || memcmp(actual, wanted, want) != 0)
            return false;
        actual += have + (actual[have] != '\0');
        wanted += want + (wanted[want] != '\0');
    }
    return *actual == *wanted;
}
