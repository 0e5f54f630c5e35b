/* Decides which parts of a record may differ in those that match it. */
#include "read/kinds.h"
#include "template.h"

/* A board with a break after every row may have a header, which only the lines after it show. */
enum { MOST_LINES = 16 };

void sample_clear(struct sample *sample)
{
    sample->count = 0;
    sample->spoiled = sample->on_other_lines = sample->is_grid = false;
}

void sample_spoil(struct sample *sample)
{
    sample->spoiled = true;
}

void sample_add(struct sample *sample, const struct entry *board, struct extent extent)
{
    sample->spoiled |= sample->count == MOST_TEMPLATE_BOARDS;
    if (sample->spoiled)
        return;
    if (sample->count == 0)
        sample->extent = extent;
    sample->on_other_lines |= extent.from != sample->extent.from;
    sample->is_grid |= board->is_grid;
    sample->extent.to = extent.to;
    memcpy(sample->positions[sample->count++], board->positions, sizeof *sample->positions);
}

struct lesson {
    struct span text;
    bool is_cell[MOST_TEMPLATE_BYTES + 1];
    uint16_t cells[MOST_TEMPLATE_BOARDS * TEMPLATE_CELLS]; /* their offsets */
    struct place places[MOST_TEMPLATE_BYTES + 1];          /* by offset */
    bool in_one_piece;                                     /* each board is */
};

static bool is_cell_character(char byte)
{
    return byte == '.' || is_digit((unsigned char)byte);
}

/* Could it run together with a cell beside it, into a word, a number or a longer group? */
static bool could_join_cell(char byte)
{
    return (unsigned char)byte < 0x80 &&
           !is_one_of((unsigned char)byte, "\r\n\t ,;|:=\"'[]{}()<>/");
}

/* Finds each cell's byte. Returns false unless every cell is a plain character. */
static bool find_cells(struct lesson *lesson, const struct sample *sample, uint64_t line)
{
    const char *const text = lesson->text.at;
    const size_t length = span_bytes(lesson->text);
    struct ruler ruler = {text, {line, 1}};
    size_t at = 0;
    lesson->in_one_piece = true;
    for (size_t i = 0; i < sample->count * TEMPLATE_CELLS; i++) {
        const struct position wanted = sample->positions[i / TEMPLATE_CELLS][i % TEMPLATE_CELLS];
        while (at < length && (ruler_to(&ruler, text + at).line != wanted.line ||
                               ruler.position.column != wanted.column))
            at++;
        if (at == length || !is_cell_character(text[at]))
            return false;
        lesson->in_one_piece &= i % TEMPLATE_CELLS == 0 || at == lesson->cells[i - 1] + 1U;
        lesson->is_cell[at] = true;
        lesson->cells[i] = (uint16_t)at;
    }
    for (at = 0; at < length; at++) {
        const bool beside_cell = lesson->is_cell[at + 1] || (at > 0 && lesson->is_cell[at - 1]);
        if (!lesson->is_cell[at] && beside_cell && could_join_cell(text[at]))
            return false;
    }
    return true;
}

static struct span line_around(struct span text, const char *at)
{
    struct span line = {at, at};
    while (line.at > text.at && line.at[-1] != '\n')
        line.at--;
    while (line.end < text.end && *line.end != '\n')
        line.end++;
    return line;
}

static bool line_has_cells(const struct lesson *lesson, struct span line)
{
    return memchr(lesson->is_cell + (line.at - lesson->text.at), true, span_bytes(line)) != NULL;
}

/* A key, a tag or an escape. What it spells bears on how the record is read. */
static bool is_name(struct span text, struct span word)
{
    const char *const after = word.end + is_one_of((unsigned char)*word.end, "\"'");
    return is_one_of(utf8_peek(trim_front((struct span){after, text.end}, is_space).at), ":=") ||
           (word.at > text.at && is_one_of((unsigned char)word.at[-1], "</\\{"));
}

/* What may stand in the word's place. NO_FIELD if it must stay as it is. */
static enum field_kind field_for(const struct lesson *lesson, struct span word)
{
    const struct span line = line_around(lesson->text, word.at);
    const bool is_number = is_empty(trim_front(word, is_digit));
    const struct span before = {line.at, word.at};
    if (is_name(lesson->text, word) || is_null(word) || contains(before, '[') ||
        contains(before, '\\'))
        return NO_FIELD;
    const bool is_json_value = find_text(before, "\":") != NULL;
    if (lesson->in_one_piece && (line_has_cells(lesson, line) || is_json_value))
        return is_number ? DIGITS : LETTERS_AND_DIGITS;
    /* Beside a row or among short groups, another id could be taken for cells. In "Grid 01" the
     * words keep the line from being a row. */
    return is_number && !line_has_cells(lesson, line) && has_words(line) ? DIGITS : NO_FIELD;
}

static void add_literal(struct template *template, size_t *count, size_t offset, char byte)
{
    const size_t first = template->segment_count > 1
                             ? template->segments[template->segment_count - 2].literals_end
                             : 0;
    if (*count == first || offset >= template->literals[*count - 1].offset + 8)
        template->literals[(*count)++] = (struct literal){0, 0, offset};
    struct literal *const literal = &template->literals[*count - 1];
    literal->mask |= UINT64_C(0xFF) << 8 * (offset - literal->offset);
    literal->bytes |= (uint64_t)(unsigned char)byte << 8 * (offset - literal->offset);
}

static bool is_field_byte(uint32_t c)
{
    return is_digit(c) || is_ascii_letter(c);
}

/* Cuts the text into segments. The fields, with any literal cells, may have half a board's worth of
 * bytes, which is too few to be a damaged board. */
static void cut_into_segments(struct template *template, struct lesson *lesson)
{
    const struct span text = lesson->text;
    struct segment *segment = template->segments;
    size_t literals = 0;
    size_t literal_cells = 0;
    *segment = (struct segment){0, 0, 0};
    template->segment_count = 1;
    for (const char *at = text.at;; at++) {
        const size_t offset = (size_t)(at - text.at);
        lesson->places[offset] =
            (struct place){(uint16_t)(segment - template->segments), segment->length};
        if (at == text.end)
            break;
        const bool starts_word = !lesson->is_cell[offset] && is_field_byte((unsigned char)*at) &&
                                 (at == text.at || !is_field_byte((unsigned char)at[-1]));
        if (starts_word && template->segment_count <= MOST_FIELDS) {
            const struct span word = {at,
                                      trim_front((struct span){at, text.end}, is_field_byte).at};
            segment->field = (uint8_t)field_for(lesson, word);
            if (segment->field != NO_FIELD) {
                *++segment = (struct segment){0, (uint16_t)literals, 0};
                template->segment_count++;
                at = word.end - 1;
                continue;
            }
        }
        if (!lesson->is_cell[offset]) {
            add_literal(template, &literals, segment->length, *at);
            literal_cells += is_cell_character(*at) || is_one_of((unsigned char)*at, "_*-?x");
        }
        segment->length++;
        segment->literals_end = (uint16_t)literals;
    }
    const size_t half = TEMPLATE_CELLS / 2;
    template->field_bytes = !lesson->in_one_piece  ? 8
                            : literal_cells < half ? half - literal_cells
                                                   : 0;
}

static void place_boards(struct template *template, const struct lesson *lesson)
{
    template->chunk_count = 0;
    for (size_t i = 0, chunk_start = 0; i < template->board_count * TEMPLATE_CELLS; i++) {
        const struct place place = lesson->places[lesson->cells[i]];
        if (i % TEMPLATE_CELLS == 0)
            template->boards[i / TEMPLATE_CELLS] = place;
        if (lesson->in_one_piece ||
            (i > 0 && lesson->cells[i] == lesson->cells[i - 1] + 1 && i - chunk_start < CHUNK))
            continue;
        template->chunks[template->chunk_count++] = (struct chunk){place, (uint16_t)i};
        chunk_start = i;
    }
}

bool template_learn(struct template *template, const struct sample *sample, bool is_pair,
                    struct span text, uint64_t offset, uint64_t line)
{
    struct lesson lesson = {.text = text};
    template->lines = 0;
    for (const char *at = text.at; at < text.end && at < text.at + MOST_TEMPLATE_BYTES; at++)
        template->lines += *at == '\n' || (*at == '\r' && at[1] != '\n');
    if (sample->spoiled || sample->count == 0 || span_bytes(text) > MOST_TEMPLATE_BYTES ||
        !ends_with(text, '\n') || template->lines > MOST_LINES || sample->extent.from < offset ||
        (is_pair ? sample->count != 2 : sample->on_other_lines) ||
        find_text(text, "\xEF\xBB\xBF") || !find_cells(&lesson, sample, line))
        return false;

    template->board_count = sample->count;
    template->is_pair = is_pair;
    template->is_grid = sample->is_grid;
    cut_into_segments(template, &lesson);
    for (size_t i = 0; i < sample->count; i++) {
        const char *const first = text.at + lesson.cells[i * TEMPLATE_CELLS];
        const char *const line_start = line_around(text, first).at;
        const struct position start = sample->positions[i][0];
        template->line_starts[i] = lesson.places[line_start - text.at];
        template->starts[i] =
            (struct position){start.line - line, start.column - (uint32_t)(first - line_start)};
    }
    place_boards(template, &lesson);
    template->lines_from = lesson.places[sample->extent.from - offset];
    template->lines_to = lesson.places[sample->extent.to - offset];
    template->bytes = span_bytes(text) + template->field_bytes;
    return true;
}
