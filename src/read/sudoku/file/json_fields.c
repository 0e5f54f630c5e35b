/* Gives the boards of a JSON value to the output, with their places and their lines. */
#include "json_fields.h"

#include "read/sudoku/quick.h"
#include "read/sudoku/text.h"

struct position json_fields_place(struct json_fields *fields, const char *at, struct ruler earlier)
{
    return ruler_across_lines(at >= fields->ruler.at ? &fields->ruler : &earlier, at);
}

static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r';
}

struct span json_fields_lines(const struct json_fields *fields, struct span text)
{
    const struct span record = fields->record;
    const char *const given = fields->lines.end; /* no line is given twice */
    if (text.end <= given)
        return (struct span){given, given};
    if (text.at < given)
        text.at = given;
    while (text.at > given && !ends_line(text.at[-1]))
        text.at--;
    while (text.end < record.end && !ends_line(text.end[-1]))
        text.end++;
    if (text.end < record.end && text.end[-1] == '\r' && *text.end == '\n')
        text.end++;
    return text;
}

static void give(struct json_fields *fields, const char *cells, struct board_source *source,
                 struct span value)
{
    fields->before_board(fields->owner);
    fields->boards++;
    if (fields->output->job.lines != NO_LINES) {
        source->shares_lines = value.at < fields->lines.end;
        source->lines = fields->lines = json_fields_lines(fields, value);
        source->is_grid = contains(trim_back(value, "\r\n"), '\n');
    }
    output_add(fields->output, cells, source);
}

void json_fields_refuse(struct json_fields *fields, struct span value, struct ruler earlier,
                        enum cause cause, const char *message)
{
    struct entry entry;
    entry_refuse(&entry, cause, json_fields_place(fields, value.at, earlier), 0, message);
    give(fields, NULL, &(struct board_source){.entry = &entry}, value);
}

bool json_fields_take_quickly(struct json_fields *fields, struct span value)
{
    const size_t quote = *value.at == '"';
    const struct span text = {value.at + quote, value.end - quote};
    struct quick_board board;
    if (fields->output->job.scans_all || !quick_field(fields->output->batch->format, text, &board))
        return false;
    give(fields, board.cells, &(struct board_source){.layout = board.layout}, value);
    return true;
}

/* ---- Through the scanner, which is given the text as it is written ---- */

struct scanned_field {
    struct json_fields *fields;
    struct span value;
    struct field_map map;
};

static bool take_board(void *owner, const struct entry *in_field)
{
    struct scanned_field *const field = owner;
    struct entry board;
    entry_copy(&board, in_field);
    entry_move_to_file(&board, &field->map);
    give(field->fields, NULL, &(struct board_source){.entry = &board}, field->value);
    return true;
}

void json_fields_scan(struct json_fields *fields, struct span value, struct ruler earlier)
{
    const struct position start = json_fields_place(fields, value.at, earlier);
    const struct field written = {FIELD_PLAIN, .raw = value};
    struct scanned_field field = {fields, value, field_map_of(&written, start)};
    struct entry trouble;
    if (copy_set(&fields->copy, value)) {
        const struct text_job job = {fields->output->batch->format, fields->room, EVERY_BOARD,
                                     .listener = {&field, take_board}};
        struct lines lines = lines_of_text(copy_span(&fields->copy));
        text_read_board(&lines, &job, &trouble);
    } else {
        entry_refuse(&trouble, BAD_BOARD, NOWHERE, 0, OUT_OF_MEMORY.message);
    }
    if (trouble.kind != ENTRY_BOARD)
        take_board(&field, &trouble);
}

/* Mostly small letters, in several words, and not a row's worth of symbols. */
static bool is_plain_prose(const struct sudoku_format *format, struct span text)
{
    size_t symbols = 0;
    size_t small_letters = 0;
    for (const char *at = text.at; at < text.end; at++) {
        const uint8_t value = format->value_of[(unsigned char)*at];
        symbols += value != BLANK && value != NOT_A_CELL;
        small_letters += value == NOT_A_CELL && *at >= 'a' && *at <= 'z';
    }
    return symbols < format->side && 2 * small_letters > span_bytes(text) && contains(text, ' ');
}

void json_fields_read(struct json_fields *fields, struct span value)
{
    const struct sudoku_format *const format = fields->output->batch->format;
    const bool is_string = *value.at == '"';
    const size_t least_bytes = is_string ? format->size / 2 + strlen("\"\"") : format->size - 2;
    if (span_bytes(value) <= least_bytes || json_fields_take_quickly(fields, value))
        return;
    const bool may_hold_board =
        is_string ? format->own_symbols || !is_plain_prose(format, value) : is_all(value, DIGITS);
    if (may_hold_board)
        json_fields_scan(fields, value, fields->ruler);
}
