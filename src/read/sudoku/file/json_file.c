/* Walks through each value of a JSON file, and holds each part of it against its neighbours. */
#include "json_file.h"

/* Where a value stands. */
struct setting {
    size_t depth;
    struct key_name name;
    bool is_item;      /* of a list of records, or of a file with several values */
    bool is_in_record; /* it, or something around it, is such an item */
};

/* What the members of a list or an object have come to. */
struct members {
    uint64_t boards_at_start;
    struct ruler ruler_at_start;
    size_t count;
    bool has_null;     /* under a key that has held a board */
    bool are_numbered; /* by their keys, or by their places in a list of records */
};

/* NOLINTBEGIN(misc-no-recursion): a value is at most MAX_JSON_DEPTH deep. */
static void read_value(struct json_file *f, struct span value, const struct setting *setting);

static const struct sudoku_format *format_of_file(const struct json_file *f)
{
    return f->fields.output->batch->format;
}

/* ---- Records ---- */

static void refuse_waiting(struct json_file *f, struct json_records *records)
{
    if (records->outer && !records->outer->have_board)
        refuse_waiting(f, records->outer);
    records->have_board = true;
    if (records->waiting.count == 0)
        return;
    struct span lines = f->waiting_values.text ? copy_span(&f->waiting_values) : NO_TEXT;
    if (records->outer && f->fields.output->job.lines != NO_LINES)
        lines = f->fields.lines = json_fields_lines(&f->fields, records->waiting_text);
    lacking_refuse(&records->waiting, f->fields.output, lines);
}

static void before_board(void *owner)
{
    struct json_file *const f = owner;
    if (!f->innermost->have_board)
        refuse_waiting(f, f->innermost);
}

/* The window will have moved on by the time that a board shows that they must be printed. */
static void keep_waiting_value(struct json_file *f)
{
    const struct span text = f->fields.record;
    const bool is_wanted = f->fields.output->job.lines == LINES_OF_TROUBLE_TOO &&
                           f->waiting_values.size + span_bytes(text) <= MAX_LINE_BYTES;
    if (is_wanted && !copy_add(&f->waiting_values, text))
        output_tell(f->fields.output, &OUT_OF_MEMORY, BAD_RECORD, 0);
}

static void add_record_with_no_board(struct json_file *f, struct span value, struct ruler earlier)
{
    struct json_records *const records = f->innermost;
    if (records->have_board) {
        json_fields_refuse(&f->fields, value, earlier, NO_BOARD, LACKS);
        return;
    }
    if (records->waiting.count == 0)
        records->waiting_text.at = value.at;
    records->waiting_text.end = value.end;
    const struct position start = json_fields_place(&f->fields, value.at, earlier);
    lacking_wait(&records->waiting, start, start.line);
    if (!records->outer)
        keep_waiting_value(f);
}

static void end_pair(struct json_file *f, struct span record, struct ruler earlier)
{
    struct file_output *const output = f->fields.output;
    output_end_pair(output, output_needs_start(output)
                                ? json_fields_place(&f->fields, record.at, earlier)
                                : NOWHERE);
}

/* A number in a list of boards is a count or an id. */
static void read_list_record(struct json_file *f, struct span value, const struct setting *setting)
{
    const uint64_t boards = f->fields.boards;
    const struct ruler earlier = f->fields.ruler;
    const bool starts_pair = f->fields.output->held == 0;
    read_value(f, value, setting);
    const bool has_board = f->fields.boards > boards;
    if (!has_board && (!starts_in(value, DIGITS "-") || setting->depth == 0))
        add_record_with_no_board(f, value, earlier);
    const bool is_whole_record = starts_pair && (!has_board || is_json_object(value));
    if (setting->depth == 0 || is_whole_record)
        end_pair(f, value, earlier);
}

/* ---- Keys ---- */

/* Words under a key that holds boards stand for a lost one. Null says that there is none, unless
 * its key is numbered, or its object has no other. */
static void follow_key(struct json_file *f, struct span value, struct key_name name, bool has_board,
                       struct members *members)
{
    struct key *const key = keys_find(&f->keys, name);
    const bool has_words = *value.at == '"' && span_bytes(value) > strlen("\"\"");
    if (has_board && key->first_lack.line > 0 && !f->fields.output->job.pairs) {
        struct trouble trouble;
        fail(&trouble, key->first_lack, LACKS);
        output_tell(f->fields.output, &trouble, NO_BOARD, 0);
    }
    if (has_board) {
        *key = (struct key){key->digest, true, NOWHERE};
    } else if (!has_words && !(name.has_digits && *value.at == 'n')) {
        members->has_null |= key->has_held_board;
    } else if (key->has_held_board) {
        json_fields_refuse(&f->fields, value, f->fields.ruler, NO_BOARD, LACKS);
    } else if (key->first_lack.line == 0) {
        key->first_lack = json_fields_place(&f->fields, value.at, f->fields.ruler);
    }
}

static bool is_list_of_numbers(struct span value, size_t count)
{
    return count_in(value, "[{\"") == 1 && count_in(value, ",") + 1 == count;
}

static void read_member(struct json_file *f, struct span value, const struct setting *setting,
                        struct members *members)
{
    const uint64_t boards = f->fields.boards;
    const bool follows_column = boards - members->boards_at_start == format_of_file(f)->size;
    if (follows_column && is_list_of_numbers(value, format_of_file(f)->size))
        json_fields_refuse(&f->fields, value, f->fields.ruler, BAD_BOARD,
                           "this may be a board, or a number for each board above; use --field");
    else
        read_value(f, value, setting);
    const bool has_board = f->fields.boards > boards;
    if (!is_json_object(value) && (has_board || !is_digit((unsigned char)*value.at)))
        follow_key(f, value, setting->name, has_board, members);
}

/* ---- Lists and objects ---- */

/* As far as `most`. A number or a null is one cell, and a string as many as it is long. */
static size_t count_cells_in(struct span value, size_t most)
{
    if (!has_items(value))
        return *value.at == '"' && span_bytes(value) > strlen("\"10\"") ? span_bytes(value) - 2 : 1;
    size_t cells = 0;
    for (struct json_items items = json_items_of(value); cells < most && json_next_item(&items);)
        cells += count_cells_in(items.value, most - cells);
    return cells;
}

static bool has_large_item(struct span list, size_t size)
{
    for (struct json_items items = json_items_of(list); json_next_item(&items);) {
        if (count_cells_in(items.value, size) >= size)
            return true;
    }
    return false;
}

static bool may_be_row(const struct sudoku_format *format, struct span value)
{
    if (is_json_list(value))
        return count_cells_in(value, format->side + 1) == format->side;
    if (*value.at != '"' || span_bytes(value) > format->size / 2 + strlen("\"\""))
        return false;
    size_t cells = 0;
    for (const char *at = value.at; at < value.end; at++)
        cells += format->value_of[(unsigned char)*at] != NOT_A_CELL;
    return cells == format->side;
}

/* {"row1": [5, 3, 0], "row2": ...} is one text after all. */
static void read_rows(struct json_file *f, struct span value, const struct members *members)
{
    const struct sudoku_format *const format = format_of_file(f);
    size_t rows = 0;
    for (struct json_items items = json_items_of(value); json_next_item(&items);)
        rows += may_be_row(format, items.value);
    if (rows + 1 < format->side || rows < GRIDCHECK_MIN_SIDE)
        return;
    if (f->fields.boards == members->boards_at_start)
        json_fields_scan(&f->fields, value, members->ruler_at_start);
    else
        json_fields_refuse(&f->fields, value, members->ruler_at_start, BAD_BOARD,
                           "the rows in here make no whole board; put them in a list of their own");
}

/* In {"puzzle": [P, P], "solution": [S, S]} each list is a column, and no pair. */
static void end_members(struct json_file *f, struct span value, const struct setting *setting,
                        const struct members *members, bool starts_pair)
{
    if (members->count + 1 >= format_of_file(f)->side)
        read_rows(f, value, members);
    if (members->has_null && f->fields.boards == members->boards_at_start)
        json_fields_refuse(&f->fields, value, members->ruler_at_start, NO_BOARD, LACKS);
    if (!starts_pair || f->fields.output->held < (setting->is_item ? 1U : 2U))
        return;
    if (members->are_numbered && setting->depth > 0 && !setting->is_in_record)
        json_fields_refuse(&f->fields, value, members->ruler_at_start, BAD_RECORD, NO_PAIR);
    end_pair(f, value, members->ruler_at_start);
}

static void read_items(struct json_file *f, struct span value, const struct setting *setting)
{
    const bool are_records = is_json_list(value) && !setting->is_item;
    const bool starts_pair = f->fields.output->held == 0;
    struct json_records records; /* not cleared, since it is large and mostly unused */
    records.outer = f->innermost;
    records.have_board = false;
    records.waiting.count = 0;
    struct members members = {f->fields.boards, f->fields.ruler, .are_numbered = true};
    struct setting inner = {setting->depth + 1, setting->name, are_records,
                            setting->is_in_record || are_records};
    if (are_records)
        f->innermost = &records;
    for (struct json_items items = json_items_of(value); json_next_item(&items); members.count++) {
        const struct span key = items.key.raw;
        if (are_records) {
            read_list_record(f, items.value, &inner);
            continue;
        }
        inner.name = items.has_keys ? key_name_of(key, inner.depth, setting->name)
                                    : index_name_of(members.count, setting->name);
        members.are_numbered &= inner.name.has_digits;
        if (items.has_keys && span_bytes(key) >= format_of_file(f)->size)
            json_fields_read(&f->fields, (struct span){key.at - 1, key.end + 1});
        read_member(f, items.value, &inner, &members);
    }
    f->innermost = records.outer;
    end_members(f, value, setting, &members, starts_pair);
}

static void read_list(struct json_file *f, struct span list, const struct setting *setting)
{
    const size_t size = format_of_file(f)->size;
    if (json_fields_take_quickly(&f->fields, list))
        return;
    if (has_large_item(list, size))
        read_items(f, list, setting);
    else if (span_bytes(list) > size / 2)
        json_fields_scan(&f->fields, list, f->fields.ruler);
}

static inline void read_value(struct json_file *f, struct span value, const struct setting *setting)
{
    if (is_json_object(value))
        read_items(f, value, setting);
    else if (is_json_list(value))
        read_list(f, value, setting);
    else
        json_fields_read(&f->fields, value);
}

/* NOLINTEND(misc-no-recursion) */

/* ---- The file ---- */

/* "[5, 3, 0]" over "[6, 0, 0]" is the top of one board, as it would be without the brackets. */
static bool may_be_first_row(struct span value, size_t size)
{
    return is_json_list(value) && count_cells_in(value, size) < size;
}

bool json_file_open(struct json_file *file, struct window *window, struct file_output *output,
                    struct text_file *text, struct scanner_room *room)
{
    struct span first;
    const enum json_start start = json_start_of(window, &first);
    if (start == NOT_JSON || may_be_first_row(first, output->batch->format->size))
        return false;
    struct trouble trouble;
    struct table_top top;
    file->fields = (struct json_fields){output, room, before_board, .owner = file};
    file->has_several_values = start == SEVERAL_VALUES;
    file->innermost = &file->values;
    file->text = text;
    selection_set(&file->whole_values, (const char *const[ROLES]){"."}, &trouble);
    record_reader_open(&file->reader, *window, &file->whole_values, &top);
    file->reader.numbers_are_broken = true;
    return true;
}

void json_file_close(struct json_file *file)
{
    record_reader_close(&file->reader);
    free(file->fields.copy.text);
    free(file->waiting_values.text);
}

static bool has_only_comments(struct lines lines)
{
    struct span line;
    for (struct trouble trouble; lines_next(&lines, &line, &trouble) == READ_ONE;) {
        if (!is_empty(trim(line)) && !is_comment(trim(line)))
            return false;
    }
    return true;
}

/* It starts with a string in double quotes, or is a list that is cut short. */
static bool is_meant_as_json(struct span text)
{
    const struct span inside = trim_front(text, "[{" JSON_SPACES);
    return starts_with(inside, "\"") ||
           (*text.at == '[' && count_in(text, "[") != count_in(text, "]"));
}

/* Gives the boards of lines that are no JSON. Returns false if they have none, nor a comment. */
static bool read_as_text(struct json_file *f, struct span text)
{
    struct json_fields *const fields = &f->fields;
    struct file_output *const output = fields->output;
    if (is_meant_as_json(text) || !copy_set(&fields->copy, text))
        return false;
    f->reader.is_amid_broken_value = false;
    const uint64_t boards = output->boards;
    const struct position start = json_fields_place(fields, text.at, fields->ruler);
    struct lines lines = lines_of_text(copy_span(&fields->copy));
    if (has_only_comments(lines))
        return true;
    if (start.column > 1)
        return false;
    before_board(f);
    lines.number = start.line - 1;
    text_file_read_part(f->text, lines, output, fields->room);
    fields->boards += output->boards - boards;
    return output->boards > boards;
}

static void read_record(struct json_file *f, const struct record *record)
{
    struct json_fields *const fields = &f->fields;
    fields->record = record->text;
    fields->lines = (struct span){record->text.at, record->text.at};
    if (record->fault && read_as_text(f, record->text))
        return;
    if (record->fault) {
        struct entry entry;
        entry_refuse(&entry, BAD_RECORD, record_position(&f->reader, record, MAIN_FIELD), 0,
                     record->fault->message);
        entry.start = json_fields_place(fields, record->text.at, fields->ruler);
        before_board(f);
        fields->boards++;
        output_add_alone(fields->output, &entry, record->text);
        return;
    }
    const struct field *const whole = &record->fields[MAIN_FIELD];
    const size_t quote = whole->kind == FIELD_JSON_STRING;
    const bool is_one_of_several = f->has_several_values;
    read_list_record(
        f, (struct span){whole->raw.at - quote, whole->raw.end + quote},
        &(struct setting){.is_item = is_one_of_several,
                          .is_in_record = is_one_of_several || f->reader.window.bytes.by_line});
}

bool json_file_read_on(struct json_file *file)
{
    struct record_reader *const reader = &file->reader;
    struct file_output *const output = file->fields.output;
    const size_t count = record_reader_read(reader, file->records, VALUES_AT_ONCE);
    if (reader->window.bytes.refills != output->batch->refills)
        file->fields.ruler = reader->window.first;
    batch_follow_text(output->batch, reader->window.first, reader->window.bytes.refills);
    for (size_t i = 0; i < count; i++)
        read_record(file, &file->records[i]);
    batch_release(output->batch);
    if (count > 0)
        return true;
    struct trouble trouble = reader->trouble;
    if (!reader->has_failed)
        fail(&trouble, NOWHERE, "no board found in any field; for another size, see --box");
    if (reader->has_failed || file->fields.boards == 0)
        output_tell(output, &trouble, reader->has_failed ? BAD_RECORD : NO_BOARD, 0);
    return false;
}
