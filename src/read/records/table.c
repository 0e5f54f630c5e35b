/* Finds the header of a CSV file, and takes the named columns from each row. */
#include "table.h"

#include "cases.h"
#include "csv.h"

#include <inttypes.h>

#define SEPARATORS ",;\t"
#define NO_BREAK_SPACE "\xC2\xA0"
#define BAD_QUOTE "a quote in this row does not close properly; is the row cut short?"

enum { LINES_FOR_HEADER = 10 };

/* A sheet writes its empty rows as ,,, or "","". But a lone "" is how one missing value is written,
 * and a lone quote starts a field. */
static bool has_nothing(struct span row)
{
    size_t quotes = 0;
    bool has_separator = false;
    for (; !is_empty(row); row.at++) {
        if (*row.at == '"')
            quotes++;
        else if (is_one_of((unsigned char)*row.at, SEPARATORS))
            has_separator = true;
        else if (starts_with(row, NO_BREAK_SPACE))
            row.at++;
        else if (!is_one_of((unsigned char)*row.at, " \r\n"))
            return false;
    }
    return quotes % 2 == 0 && (quotes == 0 || has_separator);
}

/* The offset of the first line from `line` on that is not empty, or of the end of the file. */
static size_t skip_empty_lines(struct window *window, size_t line)
{
    for (;;) {
        line = window_skip_byte_order_marks(window, line);
        const size_t next = window_next_line(window, line);
        if (next == line || !has_nothing(window_span(window, line, next)))
            return line;
        line = next;
    }
}

/* ---- The header ---- */

enum likeness { UNLIKE, ALIKE_BUT_FOR_CASE, ALIKE };

static enum likeness compare_name(struct field field, const char *wanted)
{
    struct span name = trim(span_of(wanted));
    enum likeness likeness = ALIKE;
    field.raw = trim(field.raw);
    while (!is_empty(field.raw) && !is_empty(name)) {
        const uint32_t a = field_take_character(&field);
        const uint32_t b = utf8_next(&name.at);
        if (fold_case(a) != fold_case(b))
            return UNLIKE;
        if (a != b)
            likeness = ALIKE_BUT_FOR_CASE;
    }
    return is_empty(field.raw) && is_empty(name) ? likeness : UNLIKE;
}

/* A line, tried as the header with one separator. */
struct header {
    size_t from, to;
    struct table table;
    enum likeness likeness[ROLES]; /* of the best column for each field */
    bool is_twice[ROLES];          /* another column is as good */
    size_t names_found;
    struct name_list names;
};

static void match_column(struct header *header, enum role role, enum likeness likeness)
{
    if (likeness == UNLIKE || likeness < header->likeness[role])
        return;
    if (header->likeness[role] == UNLIKE)
        header->names_found++;
    header->is_twice[role] = likeness == header->likeness[role];
    header->likeness[role] = likeness;
    header->table.columns[role] = header->table.width;
}

static struct header try_header(struct window *window, size_t line, char separator,
                                const struct path paths[ROLES])
{
    struct header header = {.from = line, .table = {.separator = separator, .has_header = true}};
    struct csv_row row = csv_row_at(line, separator);
    for (struct csv_field field; csv_next_field(window, &row, &field);) {
        const struct field name = {.kind = field.kind,
                                   .raw = window_span(window, field.from, field.to)};
        header.table.width++;
        name_list_add(&header.names, name);
        for (enum role role = 0; role < ROLES; role++) {
            if (paths[role].text)
                match_column(&header, role, compare_name(name, paths[role].text));
        }
    }
    header.to = row.next;
    return row.state == ROW_HAS_BAD_QUOTE ? (struct header){.from = line} : header;
}

static bool is_likelier(const struct header *a, const struct header *b)
{
    if (a->names_found != b->names_found)
        return a->names_found > b->names_found;
    return a->table.width > b->table.width;
}

/* The first line that holds every name, or else the one that is most like a header. */
static struct header find_header(struct window *window, const struct path paths[ROLES])
{
    size_t names = 0;
    for (enum role role = 0; role < ROLES; role++)
        names += paths[role].text != NULL;

    struct header best = {0};
    size_t line = 0;
    for (unsigned tried = 0; tried < LINES_FOR_HEADER && best.names_found < names; tried++) {
        line = skip_empty_lines(window, line);
        for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
            const struct header header = try_header(window, line, *separator, paths);
            if (is_likelier(&header, &best))
                best = header;
        }
        line = window_next_line(window, line);
    }
    return best;
}

/* With an object, or with a bracket alone on its line. A row may start with a list. */
static bool starts_like_json(struct window *window, size_t line)
{
    const char first = window_byte(window, line);
    return first == '{' ||
           (first == '[' && is_one_of((unsigned char)window_byte(window, line + 1), "{\r\n"));
}

/* A comment or a code fence above JSON makes the file CSV, and that may be the true cause. */
static void advise_of_json(struct window *window, struct trouble *trouble)
{
    size_t line = 0;
    for (unsigned tried = 0; tried < LINES_FOR_HEADER; tried++) {
        line = skip_empty_lines(window, window_next_line(window, line));
        if (!starts_like_json(window, line))
            continue;
        trouble_add(trouble, "; if this is JSON, remove what is above line %" PRIu64,
                    window_position(window, line).line);
        return;
    }
}

static bool check_header(const struct header *header, const struct window *window,
                         const struct path paths[ROLES], struct trouble *trouble)
{
    const struct position line = {window_position(window, header->from).line, 0};
    for (enum role role = 0; role < ROLES; role++) {
        const char *const name = paths[role].text;
        if (name && header->likeness[role] == UNLIKE)
            return fail(trouble, line, "no column is named \"%.60s\"; the names are %s", name,
                        header->names.text);
        if (header->is_twice[role])
            return fail(trouble, line, "two columns are named \"%.60s\"; rename one", name);
    }
    return true;
}

/* ---- Columns by number ---- */

/* The first that stands outside quotes in the row at the start of the window. */
static char first_separator(struct window *window)
{
    size_t offset = window_find(window, 0, SEPARATORS "\"\r\n");
    while (window->text[offset] == '"') {
        offset = window_find(window, offset + 1, "\"");
        if (window->text[offset] == '"')
            offset = window_find(window, offset + 1, SEPARATORS "\"\r\n");
    }
    if (is_one_of((unsigned char)window->text[offset], SEPARATORS))
        return window->text[offset];
    return ',';
}

/* The first row that is not broken by a quote gives the width. It is 0 if there is none near. */
static size_t first_width(struct window *window, char separator)
{
    size_t line = 0;
    for (unsigned tried = 0; tried < LINES_FOR_HEADER; tried++) {
        struct csv_row row = csv_row_at(line, separator);
        for (struct csv_field field; csv_next_field(window, &row, &field);)
            continue;
        if (row.state == ROW_HAS_ENDED)
            return row.count;
        line = skip_empty_lines(window, window_next_line(window, line));
    }
    return 0;
}

static bool number_columns(struct table *table, struct window *window,
                           const struct path paths[ROLES], struct trouble *trouble)
{
    *table = (struct table){.separator = first_separator(window)};
    table->width = first_width(window, table->separator);
    if (table->width == 0)
        return fail(trouble, window_position(window, 0), BAD_QUOTE);
    for (enum role role = 0; role < ROLES; role++) {
        if (paths[role].column > table->width)
            return fail(trouble, (struct position){window_position(window, 0).line, 0},
                        "there is no column %s; this row has %zu", paths[role].text, table->width);
        table->columns[role] = (size_t)paths[role].column;
    }
    return true;
}

bool table_open(struct table *table, struct window *window, const struct path paths[ROLES],
                struct table_top *top, struct trouble *trouble)
{
    window_pass(window, skip_empty_lines(window, 0));
    top->title = top->header = window_span(window, 0, 0);
    if (window->size == 0)
        return fail(trouble, NOWHERE, NO_RECORD);
    if (paths[MAIN_FIELD].column > 0)
        return number_columns(table, window, paths, trouble);

    const struct header header = find_header(window, paths);
    if (!check_header(&header, window, paths, trouble)) {
        if (header.names_found == 0)
            advise_of_json(window, trouble);
        return false;
    }
    *table = header.table;
    top->title = window_span(window, 0, header.from);
    top->header = window_span(window, header.from, header.to);
    window_pass(window, header.to);
    return true;
}

/* ---- Rows ---- */

/* Stray quotes can join line after line, each closing the field that the last one opened. */
static bool has_run_away(const struct table *table, struct window *window,
                         const struct csv_row *row)
{
    return row->count == 2 * table->width + 1 && window_next_line(window, 0) < row->next;
}

bool table_read_row(const struct table *table, struct window *window, struct record *record,
                    struct trouble *fault)
{
    struct csv_field chosen[ROLES] = {{FIELD_MISSING, 0, 0}};
    struct csv_row row = csv_row_at(0, table->separator);
    for (struct csv_field field; csv_next_field(window, &row, &field);) {
        for (enum role role = 0; role < ROLES; role++) {
            if (table->columns[role] == row.count)
                chosen[role] = field;
        }
        if (row.state == ROW_GOES_ON && has_run_away(table, window, &row))
            break;
    }

    record->fault = NULL;
    if (row.state != ROW_HAS_ENDED) {
        record->text = window_span(window, 0, window_next_line(window, 0));
        record->fault = fault;
        fail(fault, NOWHERE, BAD_QUOTE);
        return true;
    }
    record->text = window_span(window, 0, row.next);
    if (has_nothing(record->text))
        return false;
    if (row.count != table->width) {
        record->fault = fault;
        fail(fault, NOWHERE, "this row has %zu field%s, but the %s has %zu", row.count,
             row.count == 1 ? "" : "s", table->has_header ? "header" : "first row", table->width);
    }
    for (enum role role = 0; role < ROLES; role++)
        field_set(&record->fields[role], chosen[role].kind,
                  window_span(window, chosen[role].from, chosen[role].to));
    return true;
}
