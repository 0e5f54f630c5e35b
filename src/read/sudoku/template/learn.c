/* Decides which parts of a record may differ in those that fit it.
 *
 * This is no second reader: the boards come from the general reader, and here their bytes are only
 * found again. What it must know is where other text could change the reading. There are two such
 * places. Text that touches a cell could join it, and a word near rows could become a row, a label
 * or a key. So a word is a field only where it is known to be harmless, and all else is literal. To
 * be too careful costs only speed. The tests compare the fast path with the general reader. */
#include "learn.h"

/* A board with a gap under every row may have a header, which only the lines after it show. */
enum { MOST_LINES = 16 };

#define CELL_BYTES ".0123456789"
#define IN_FIELD LETTERS DIGITS "_.-"
#define IN_JSON_VALUE ALL_BUT "\":[]{}\\"

/* What is known of each byte of the example. */
struct lesson {
    const struct example *example;
    struct span text;
    bool is_cell[MOST_TEMPLATE_BYTES + 1];
    struct place places[MOST_TEMPLATE_BYTES + 1];
    uint16_t cell_offsets[RECENT_BOARDS * TEMPLATE_CELLS];
    bool has_parted_cells; /* some board's cells do not all touch */
};

static size_t offset_of(const struct lesson *lesson, const char *at)
{
    return (size_t)(at - lesson->text.at);
}

/* With its ending. */
static struct span line_around(struct span text, const char *at)
{
    const char *const end = memchr(at, '\n', (size_t)(text.end - at));
    while (at > text.at && at[-1] != '\n')
        at--;
    return (struct span){at, end + 1};
}

/* ---- The cells ---- */

static const char *find_position(const struct lesson *lesson, struct position position)
{
    const struct span text = lesson->text;
    const char *at = text.at;
    uint64_t line = lesson->example->line;
    for (; line < position.line && at < text.end; at++)
        line += *at == '\n';
    struct ruler ruler = {at, {line, 1}};
    while (at < text.end && is_before(ruler_to(&ruler, at), position))
        utf8_next(&at);
    return at;
}

/* It cannot run together with a cell into a word, a number or a longer group. */
static bool stands_apart(char byte)
{
    return (unsigned char)byte >= 0x80 || strchr("\r\n\t ,;|:=\"'[]{}()<>/", byte);
}

/* Returns false unless the board's cells are the next 81 digits and dots, and touch nothing but
 * each other. */
static bool find_cells(struct lesson *lesson, const struct recent_board *board, uint16_t offsets[])
{
    const char *at = find_position(lesson, board->start);
    for (size_t i = 0; i < TEMPLATE_CELLS; i++, at++) {
        const size_t skipped = strcspn(at, CELL_BYTES);
        at += skipped;
        if (at >= lesson->text.end || (*at == '.' ? BLANK : *at - '0') != board->cells[i])
            return false;
        const bool follows_cell = i > 0 && skipped == 0;
        const bool leads_cell = i + 1 < TEMPLATE_CELLS && strchr(CELL_BYTES, at[1]);
        if (!follows_cell && at > lesson->text.at && !stands_apart(at[-1]))
            return false;
        if (!leads_cell && !stands_apart(at[1]))
            return false;
        lesson->has_parted_cells |= skipped > 0;
        offsets[i] = (uint16_t)offset_of(lesson, at);
        lesson->is_cell[offsets[i]] = true;
    }
    return true;
}

static bool has_cells(const struct lesson *lesson, struct span part)
{
    return memchr(lesson->is_cell + offset_of(lesson, part.at), true, span_bytes(part)) != NULL;
}

/* ---- The fields ---- */

/* A key, a tag or an escape. `before` is the rest of its line up to it. */
static bool is_name(struct span before, struct span word)
{
    if (is_one_of((unsigned char)word.end[strspn(word.end, "\"' ")], ":="))
        return true;
    return !is_empty(before) && is_one_of((unsigned char)word.at[-1], "</\\{");
}

/* The reader looks at what such a word says. */
static bool has_meaning(struct span before, struct span word)
{
    if (ends_with(before, "#") && !starts_in(word, DIGITS)) /* #N/A is no comment */
        return true;
    return is_name(before, word) || is_null(word);
}

/* The value of a JSON key is a passage of its own, with a name before it, so it is no row. */
static bool is_in_json_value(const struct lesson *lesson, struct span line, struct span word)
{
    const struct span value = {trim_back((struct span){line.at, word.at}, IN_JSON_VALUE).end,
                               trim_front((struct span){word.end, line.end}, IN_JSON_VALUE).at};
    struct span key = {line.at, value.at};
    if (ends_with(key, "\""))
        key.end--;
    return ends_with(trim(key), "\":") && !has_cells(lesson, value);
}

/* In a list, or after an escape that may break the line, a word could become a row. */
static bool is_on_plain_line(const struct lesson *lesson, struct span before)
{
    const struct span all_before = {lesson->text.at, before.end};
    return lesson->example->depth == 0 && !contains(all_before, '[') && !contains(before, '\\');
}

/* In "Grid 01" the word keeps the line from being a row, as "Row" would not. */
static bool is_in_title(struct span before)
{
    const struct span first_word = {before.at, trim_front(before, LETTERS).at};
    return span_bytes(first_word) > strlen("Row");
}

/* May other text stand in the word's place? */
static bool is_field(const struct lesson *lesson, struct span word)
{
    const struct span line = line_around(lesson->text, word.at);
    const struct span before = {line.at, word.at};
    const bool is_ascii = count_characters(word) == span_bytes(word);
    if (!is_ascii || has_cells(lesson, word) || has_meaning(before, word))
        return false;
    if (is_in_json_value(lesson, line, word))
        return true;
    if (!is_on_plain_line(lesson, before))
        return false;
    /* Nothing beside a one-line board is a row. Beside rows, an id could be taken for one. */
    if (has_cells(lesson, line))
        return !lesson->has_parted_cells;
    return lesson->has_parted_cells && is_in_title(before);
}

/* The field that starts at `at`, or an empty span. */
static struct span field_at(const struct lesson *lesson, const char *at)
{
    const struct span text = lesson->text;
    const struct span word = {at, trim_front((struct span){at, text.end}, IN_FIELD).at};
    const bool starts_word = at == text.at || !is_in((unsigned char)at[-1], IN_FIELD);
    return starts_word && !is_empty(word) && is_field(lesson, word) ? word : (struct span){at, at};
}

/* ---- The template ---- */

static struct segment *last_segment(struct record_template *template)
{
    return &template->segments[template->segment_count - 1];
}

static struct place next_place(struct record_template *template)
{
    return (struct place){(uint16_t)(template->segment_count - 1), last_segment(template)->length};
}

/* Asks for the bits of `mask` in the byte after the last segment. */
static void add_literal(struct record_template *template, char byte, unsigned mask)
{
    struct segment *const segment = last_segment(template);
    const size_t first = template->segment_count > 1 ? segment[-1].literals_end : 0;
    const bool has_room =
        segment->literals_end > first &&
        segment->length < template->literals[segment->literals_end - 1].offset + 8;
    if (!has_room)
        template->literals[segment->literals_end++] = (struct literal){.offset = segment->length};
    struct literal *const literal = &template->literals[segment->literals_end - 1];
    const size_t shift = 8 * (segment->length - literal->offset);
    literal->mask |= (uint64_t)mask << shift;
    literal->bytes |= (uint64_t)((unsigned char)byte & mask) << shift;
}

static void add_field(struct record_template *template, const struct lesson *lesson, const char *at)
{
    enum { BITS_THAT_ALL_DIGITS_SHARE = 0xF0 };
    if (at > lesson->text.at &&
        is_one_of((unsigned char)at[-1], "#%")) /* #1, but #a is a comment */
        add_literal(template, *at, BITS_THAT_ALL_DIGITS_SHARE);
    const uint16_t literals = last_segment(template)->literals_end;
    template->segments[template->segment_count++] = (struct segment){.literals_end = literals};
}

static void add_byte(struct record_template *template, const struct lesson *lesson, const char *at)
{
    if (!lesson->is_cell[offset_of(lesson, at)]) {
        add_literal(template, *at, 0xFF);
        if (template->field_bytes > 0 && strchr(CELL_BYTES "_*-+?xX", *at))
            template->field_bytes--;
    }
    last_segment(template)->length++;
}

/* The fields, with any literal bytes that could be cells, may have half a board's worth of bytes.
 * That is too few to be a damaged board. */
static void cut_into_segments(struct record_template *template, struct lesson *lesson)
{
    template->segment_count = 1;
    template->field_bytes = TEMPLATE_CELLS / 2;
    for (const char *at = lesson->text.at; at < lesson->text.end;) {
        lesson->places[offset_of(lesson, at)] = next_place(template);
        const struct span field = field_at(lesson, at);
        if (!is_empty(field) && template->segment_count <= MOST_FIELDS) {
            add_field(template, lesson, at);
            at = field.end;
        } else {
            add_byte(template, lesson, at++);
        }
    }
    lesson->places[span_bytes(lesson->text)] = next_place(template);
    template->bytes = span_bytes(lesson->text) + template->field_bytes;
}

static void add_board(struct record_template *template, const struct lesson *lesson,
                      const uint16_t offsets[], struct position start)
{
    const char *const first = lesson->text.at + offsets[0];
    const struct span first_line = line_around(lesson->text, first);
    const struct span last_line =
        line_around(lesson->text, lesson->text.at + offsets[TEMPLATE_CELLS - 1]);
    template->boards[template->board_count++] =
        (struct template_board){.first_cell = lesson->places[offsets[0]],
                                .line_start = lesson->places[offset_of(lesson, first_line.at)],
                                .lines_above = start.line - lesson->example->line,
                                .column = start.column - (uint32_t)(first - first_line.at)};
    template->is_grid = last_line.at != first_line.at;
    template->lines_end = lesson->places[offset_of(lesson, last_line.end)];
}

static void add_chunks(struct record_template *template, const struct lesson *lesson)
{
    const uint16_t *const offsets = lesson->cell_offsets;
    size_t chunk_start = 0;
    for (size_t i = 0; i < template->board_count * TEMPLATE_CELLS; i++) {
        if (i > 0 && offsets[i] == offsets[i - 1] + 1 && i - chunk_start < CHUNK)
            continue;
        chunk_start = i;
        template->chunks[template->chunk_count++] =
            (struct chunk){lesson->places[offsets[i]], (uint16_t)i};
    }
}

/* Returns 0 unless they all end in LF, and have no byte order mark to upset their columns. */
static uint64_t count_plain_lines(struct span text)
{
    if (!ends_with(text, "\n") || find_text(text, BYTE_ORDER_MARK))
        return 0;
    uint64_t lines = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (*at == '\r' && at[1] != '\n')
            return 0;
        lines += *at == '\n';
    }
    return lines;
}

static bool are_boards_of_use(size_t boards, const struct findings *findings,
                              struct template_use use)
{
    if (use.pairs)
        return boards == 2;
    if (boards > RECENT_BOARDS)
        return false;
    /* Boards on lines of their own would be printed one by one. */
    const uint64_t first_line = recent_board(findings, boards - 1)->start.line;
    return !use.prints || first_line == recent_board(findings, 0)->start.line;
}

void template_learn(struct record_template *template, const struct example *example,
                    const struct findings *findings, struct template_use use)
{
    const size_t boards = example->boards;
    const uint64_t lines = count_plain_lines(example->text);
    *template =
        (struct record_template){.lines = lines, .depth = example->depth, .is_pair = use.pairs};
    if (lines == 0 || lines > MOST_LINES || !are_boards_of_use(boards, findings, use))
        return;

    struct lesson lesson = {.example = example, .text = example->text};
    for (size_t i = 0; i < boards; i++) {
        if (!find_cells(&lesson, recent_board(findings, boards - 1 - i),
                        lesson.cell_offsets + i * TEMPLATE_CELLS))
            return;
    }
    cut_into_segments(template, &lesson);
    for (size_t i = 0; i < boards; i++)
        add_board(template, &lesson, lesson.cell_offsets + i * TEMPLATE_CELLS,
                  recent_board(findings, boards - 1 - i)->start);
    if (lesson.has_parted_cells)
        add_chunks(template, &lesson);
}
