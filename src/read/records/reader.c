/* Tells CSV from JSON, gives the records in runs, and finds where to go on after a broken one. */
#include "reader.h"

#include <inttypes.h>

static bool starts_json(char byte)
{
    return byte == '{' || byte == '[';
}

/* Fails if the window has stopped for good. */
static bool check_window(struct record_reader *reader, size_t record_bytes)
{
    const struct window *const window = &reader->window;
    if (!window_check(window, &reader->trouble))
        return false;
    const bool is_row_too_long = !reader->is_json && window->stop == STOPPED_BY_LIMIT;
    if (record_bytes <= window->limit && !is_row_too_long)
        return true;
    return fail(&reader->trouble, window_position(window, 0), "this %s",
                reader->is_json ? "value is over the limit of 1 GiB; split it"
                                : "row is over the limit of 64 MiB; split it, or close its quote");
}

enum json_start json_start_of(struct window *window, struct span *value)
{
    window_start_record(window, false, MAX_ROW_BYTES);
    const size_t first = window_skip(window, window_skip_byte_order_marks(window, 0), JSON_SPACES);
    if (!starts_json(window->text[first]))
        return NOT_JSON;
    struct json_checked checked;
    window_start_record(window, false, MAX_VALUE_BYTES);
    json_check(window, first, &checked);
    if (checked.fault)
        return NOT_JSON;
    const bool is_live = window->bytes.by_line;
    size_t next = window_skip(window, checked.end, is_live ? " \t" : JSON_SPACES);
    next = window_skip_byte_order_marks(window, next);
    *value = window_span(window, first, checked.end);
    if (starts_json(window->text[next]))
        return SEVERAL_VALUES;
    return strchr("\r\n", window->text[next]) ? ONE_VALUE : NOT_JSON;
}

static bool open_file(struct record_reader *reader, struct table_top *top)
{
    const struct selection *const selection = reader->selection;
    struct window *const window = &reader->window;
    const uint64_t column = selection->paths[MAIN_FIELD].column;
    if (column > 0 && json_start_of(window, &NO_TEXT) != NOT_JSON)
        return fail(&reader->trouble, NOWHERE,
                    "this is JSON, which has no columns; name an item, as in [%" PRIu64
                    "] or [][%" PRIu64 "]",
                    column - 1, column - 1);
    window_start_record(window, false, MAX_ROW_BYTES);
    const size_t first = window_skip(window, window_skip_byte_order_marks(window, 0), JSON_SPACES);
    reader->is_json = starts_json(window->text[first]) && column == 0;
    top->title = top->header = window_span(window, 0, 0);
    if (reader->is_json) {
        reader->trouble = selection->unfit_for_json;
        return !selection->is_unfit_for_json;
    }
    const bool is_open =
        table_open(&reader->table, window, selection->paths, top, &reader->trouble);
    if (is_open && !window->bytes.is_out_of_memory) /* any other stop will be met again */
        return true;
    check_window(reader, window->size); /* if that fails too, it is the truer cause */
    return false;
}

bool record_reader_open(struct record_reader *reader, struct window window,
                        const struct selection *selection, struct table_top *top)
{
    *reader = (struct record_reader){.selection = selection, .window = window};
    reader->has_failed = !open_file(reader, top);
    return !reader->has_failed;
}

void record_reader_close(struct record_reader *reader)
{
    bytes_free(&reader->window.bytes);
}

/* ---- Reading ---- */

enum outcome { GOT_RECORD, GOT_NOTHING, MUST_STOP };

/* A record that ran into the end of a pinned window is read again, as the first of the next run. */
static bool may_give(struct record_reader *reader, size_t record_bytes)
{
    if (reader->window.stop == STOPPED_BY_PIN)
        return false;
    reader->has_failed = !check_window(reader, record_bytes);
    return !reader->has_failed && record_bytes > 0;
}

static enum outcome read_row(struct record_reader *reader, struct record *record)
{
    struct window *const window = &reader->window;
    if (window_byte(window, 0) == *BYTE_ORDER_MARK) /* where files were joined */
        window_pass(window, window_skip_byte_order_marks(window, 0));
    const bool has_something = table_read_row(&reader->table, window, record, &reader->fault);
    if (!may_give(reader, span_bytes(record->text)))
        return MUST_STOP;
    window_pass(window, span_bytes(record->text));
    return has_something ? GOT_RECORD : GOT_NOTHING;
}

/* Passes the window over blank lines. Returns the offset of the value, after its indentation. */
static size_t pass_to_line_of_value(struct window *window)
{
    while (!starts_json(window_byte(window, 0))) {
        window_pass(window, window_skip_byte_order_marks(window, 0));
        const size_t first = window_skip(window, 0, " \t");
        const size_t next_line = window_skip_line_ending(window, first);
        if (next_line == first)
            return first;
        window_pass(window, next_line);
    }
    return 0;
}

/* It starts with { or [, and is not indented further than the broken value. */
static bool is_line_to_go_on_at(struct record_reader *reader, size_t line)
{
    struct window *const window = &reader->window;
    const size_t start = window_skip_byte_order_marks(window, line);
    const size_t first = window_skip(window, start, " \t");
    return starts_json(window->text[first]) && first - start <= reader->broken_indentation;
}

/* A coprocess must not wait for the next record to hear of a broken one. So when lines come one at
 * a time, the value ends with those that have come, and any rest of it is passed over later. */
static size_t find_end_of_broken_value(struct record_reader *reader)
{
    struct window *const window = &reader->window;
    for (size_t line = window_next_line(window, 0);; line = window_next_line(window, line)) {
        reader->is_amid_broken_value =
            window->bytes.by_line && line == window->size && window->stop == NOT_STOPPED;
        if (reader->is_amid_broken_value || window_byte(window, line) == '\0')
            return line;
        if (is_line_to_go_on_at(reader, line))
            return line;
    }
}

static void pass_rest_of_broken_value(struct record_reader *reader)
{
    struct window *const window = &reader->window;
    while (reader->is_amid_broken_value && window_byte(window, 0) != '\0') {
        if (is_line_to_go_on_at(reader, 0))
            reader->is_amid_broken_value = false;
        else
            window_pass(window, window_next_line(window, 0));
    }
}

static struct position place_of(struct record_reader *reader, enum role role, const char *at)
{
    struct role_ruler *const own = &reader->rulers[role];
    if (own->refills != reader->window.bytes.refills || at < own->ruler.at)
        *own = (struct role_ruler){reader->window.first, reader->window.bytes.refills};
    return ruler_across_lines(&own->ruler, at);
}

static void give_broken_value(struct record_reader *reader, struct span text, struct record *record)
{
    const struct json_checked *const checked = &reader->checked;
    *record = (struct record){.text = text, .fault = &reader->fault};
    if (checked->end < span_bytes(text))
        fail(&reader->fault, place_of(reader, MAIN_FIELD, text.at + checked->end),
             "broken JSON: %s", checked->fault);
    else
        fail(&reader->fault, NOWHERE, "broken JSON: this value is not closed; is it cut short?");
}

/* The offset after the value's line, if nothing else follows it there. */
static size_t end_with_line(struct window *window, size_t end)
{
    const size_t after_spaces = window_skip(window, end, " \t");
    const size_t next_line = window_skip_line_ending(window, after_spaces);
    return next_line > after_spaces ? next_line : end;
}

static enum outcome read_value(struct record_reader *reader, struct record *record)
{
    struct window *const window = &reader->window;
    struct json_checked *const checked = &reader->checked;
    if (walk_next(&reader->walk, record))
        return GOT_RECORD;

    pass_rest_of_broken_value(reader);
    const size_t first = pass_to_line_of_value(window);
    json_check(window, first, checked);
    if (reader->numbers_are_broken && is_digit((unsigned char)window->text[first]))
        *checked = (struct json_checked){first, .fault = "a list or an object should be here"};
    reader->broken_indentation = first;
    size_t end = 0;
    if (window->text[first] != '\0')
        end =
            checked->fault ? find_end_of_broken_value(reader) : end_with_line(window, checked->end);
    if (!may_give(reader, checked->end > window->limit ? checked->end : end))
        return MUST_STOP;

    const struct span text = window_span(window, 0, end);
    const struct span value = window_span(window, first, checked->end);
    window_pass(window, end);
    if (checked->fault) {
        give_broken_value(reader, text, record);
        return GOT_RECORD;
    }
    if (!walk_first(&reader->walk, reader->selection, value, checked, record))
        return GOT_NOTHING;
    if (record->text.at == value.at)
        record->text = text;
    return GOT_RECORD;
}

size_t record_reader_read(struct record_reader *reader, struct record records[], size_t room)
{
    size_t count = 0;
    while (count < room && !reader->has_failed) {
        struct record *const record = &records[count];
        window_start_record(&reader->window, count > 0,
                            reader->is_json ? MAX_VALUE_BYTES : MAX_ROW_BYTES);
        const enum outcome outcome =
            reader->is_json ? read_value(reader, record) : read_row(reader, record);
        if (outcome == MUST_STOP)
            break;
        if (outcome == GOT_NOTHING)
            continue;
        record->number = ++reader->count;
        count++;
        if (record->fault) /* there is room for only one fault */
            break;
    }
    if (reader->count == 0 && !reader->has_failed) {
        fail(&reader->trouble, NOWHERE, NO_RECORD);
        reader->has_failed = true;
    }
    return count;
}

/* ---- Fields ---- */

struct position record_position(struct record_reader *reader, const struct record *record,
                                enum role role)
{
    if (!record->fault)
        return place_of(reader, role, record->fields[role].raw.at);
    if (record->fault->position.line > 0)
        return record->fault->position;
    return place_of(reader, role, record->text.at);
}

static void explain(struct record_reader *reader, const struct field *field, enum role role)
{
    const struct field *const known = &reader->explained;
    const bool is_known = known->raw.at == field->raw.at && known->missed == field->missed &&
                          reader->explained_refills == reader->window.bytes.refills;
    if (!is_known || !field->missed)
        json_explain(field, reader->selection->paths[role].text, &reader->explanation);
    reader->explained = *field;
    reader->explained_refills = reader->window.bytes.refills;
}

bool record_copy_field(struct record_reader *reader, const struct record *record, enum role role,
                       struct text_copy *copy, struct trouble *trouble)
{
    const struct field *const field = &record->fields[role];
    if (record->fault) {
        *trouble = *record->fault;
    } else if (!has_text(field)) {
        explain(reader, field, role);
        *trouble = reader->explanation;
    } else if (copy_field_text(copy, field)) {
        return true;
    } else {
        fail_memory(trouble);
    }
    trouble->position = record_position(reader, record, role);
    return false;
}
