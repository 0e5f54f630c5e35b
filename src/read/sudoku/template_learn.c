/* Decides which parts of a record may differ in those that fit it. */
#include "shortcut.h"

/* A board with a gap under every row may have a header, which only the lines after it show. */
enum { MOST_LINES = 16 };

struct lesson {
    struct span text;
    size_t depth;
    bool is_cell[MOST_TEMPLATE_BYTES + 1];
    uint16_t cells[RECENT_BOARDS * TEMPLATE_CELLS]; /* their offsets */
    struct place places[MOST_TEMPLATE_BYTES + 1];   /* by offset */
    bool is_in_pieces;                              /* some board's cells do not all touch */
};

#define IN_FIELD LETTERS DIGITS "_.-"
#define IN_VALUE ALL_BUT "\":[]{}\\"

static bool has_cells(const struct lesson *lesson, struct span part)
{
    return memchr(lesson->is_cell + (part.at - lesson->text.at), true, span_bytes(part)) != NULL;
}

/* Finds each cell's byte. Returns false unless they are the next 81 digits and dots, and nothing
 * beside one could run together with it into a word, a number or a longer group. */
static bool find_board_cells(struct lesson *lesson, const struct recent_board *board, uint64_t line,
                             uint16_t cells[])
{
    static const char apart[] = "\r\n\t ,;|:=\"'[]{}()<>/";
    const struct span text = lesson->text;
    const char *at = text.at;
    for (; line < board->start.line && at < text.end; at++)
        line += *at == '\n';
    for (struct ruler ruler = {at, {line, 1}};
         at < text.end && is_before(ruler_to(&ruler, at), board->start);)
        utf8_next(&at);
    for (size_t i = 0; i < TEMPLATE_CELLS; i++, at++) {
        const char *const after_last = at;
        at += strcspn(at, ".0123456789");
        if (at >= text.end || (*at == '.' ? BLANK : *at - '0') != board->cells[i])
            return false;
        const bool starts_apart = (i > 0 && at == after_last) || at == text.at ||
                                  (unsigned char)at[-1] >= 0x80 || strchr(apart, at[-1]);
        const bool ends_apart = (i < 80 && strchr(".0123456789", at[1])) ||
                                (unsigned char)at[1] >= 0x80 || strchr(apart, at[1]);
        if (!starts_apart || !ends_apart)
            return false;
        lesson->is_in_pieces |= at != after_last;
        lesson->is_cell[cells[i] = (uint16_t)(at - text.at)] = true;
    }
    return true;
}

static struct span line_around(struct span text, const char *at)
{
    const char *const end = memchr(at, '\n', (size_t)(text.end - at));
    while (at > text.at && at[-1] != '\n')
        at--;
    return (struct span){at, end + 1};
}

/* May other text stand in the word's place? Beside rows, an id could be taken for one of them. */
static bool is_field(const struct lesson *lesson, struct span word)
{
    const struct span line = line_around(lesson->text, word.at);
    const struct span before = {line.at, word.at};
    const bool is_name = /* a key, a tag or an escape */
        is_one_of((unsigned char)word.end[strspn(word.end, "\"' ")], ":=") ||
        (!is_empty(before) && is_one_of((unsigned char)word.at[-1], "</\\{"));
    if (ends_with(before, "#") && !starts_in(word, DIGITS)) /* #N/A is no comment */
        return false;
    if (is_name || is_null(word) || has_cells(lesson, word) ||
        count_characters(word) < span_bytes(word))
        return false;

    /* The value of a JSON key is a piece of its own, with a name before it. */
    const struct span value = {trim_back(before, IN_VALUE).end,
                               trim_front((struct span){word.end, line.end}, IN_VALUE).at};
    const struct span key =
        trim((struct span){line.at, value.at - (value.at > line.at && value.at[-1] == '"')});
    if (ends_with(key, "\":") && !has_cells(lesson, value))
        return true;
    if (lesson->depth > 0 || contains((struct span){lesson->text.at, word.at}, '[') ||
        contains(before, '\\'))
        return false;
    /* In "Grid 01" the word keeps the line from being a row, as "Row" would not. */
    const bool is_in_title = trim_front(before, LETTERS).at - before.at > 3;
    return has_cells(lesson, line) ? !lesson->is_in_pieces : lesson->is_in_pieces && is_in_title;
}

/* Asks for the bits of `mask` in the byte after the last segment. */
static void add_literal(struct template *template, char byte, unsigned mask)
{
    struct segment *const segment = &template->segments[template->segment_count - 1];
    const size_t first = template->segment_count > 1 ? segment[-1].literals_end : 0;
    struct literal *literal = template->literals + segment->literals_end;
    if (segment->literals_end > first && segment->length < literal[-1].offset + 8)
        literal--;
    else
        template->literals[segment->literals_end++] = (struct literal){0, 0, segment->length};
    literal->mask |= (uint64_t)mask << 8 * (segment->length - literal->offset);
    literal->bytes |= (uint64_t)((unsigned char)byte & mask)
                      << 8 * (segment->length - literal->offset);
}

/* The fields, with any literal cells, may have half a board's worth of bytes, which is too few to
 * be a damaged board. */
static void cut_into_segments(struct template *template, struct lesson *lesson)
{
    const struct span text = lesson->text;
    struct segment *segment = template->segments;
    template->field_bytes = TEMPLATE_CELLS / 2;
    for (const char *at = text.at; at <= text.end;) {
        const size_t offset = (size_t)(at - text.at);
        lesson->places[offset] =
            (struct place){(uint16_t)(template->segment_count - 1), segment->length};
        if (at == text.end)
            break;
        const struct span word = {at, trim_front((struct span){at, text.end}, IN_FIELD).at};
        const bool starts_word =
            !is_empty(word) && (at == text.at || !is_in((unsigned char)at[-1], IN_FIELD));
        if (starts_word && template->segment_count <= MOST_FIELDS && is_field(lesson, word)) {
            if (at > text.at && is_one_of((unsigned char)at[-1], "#%"))
                add_literal(template, *at, 0xF0); /* #1 is a number, and #a a comment */
            segment[1] = (struct segment){0, segment->literals_end};
            segment = &template->segments[template->segment_count++];
            at = word.end;
            continue;
        }
        if (!lesson->is_cell[offset]) {
            add_literal(template, *at, 0xFF);
            template->field_bytes -= template->field_bytes > 0 && strchr(".0123456789_*-+?xX", *at);
        }
        segment->length++;
        at++;
    }
}

void template_learn(struct template *template, const struct output *output, size_t boards,
                    struct span text, uint64_t line, size_t depth)
{
    struct lesson lesson = {.text = text, .depth = depth};
    *template = (struct template){.depth = depth, .is_pair = output->job.pairs, .segment_count = 1};
    bool can = boards <= RECENT_BOARDS && ends_with(text, "\n") && !find_text(text, "\xEF\xBB\xBF");
    for (const char *at = text.at; at < text.end; at++) {
        template->lines += *at == '\n';
        can &= template->lines <= MOST_LINES && (*at != '\r' || at[1] == '\n');
    }
    for (size_t i = 0; i < boards && can; i++)
        can = find_board_cells(&lesson, recent_board(output, boards - 1 - i), line,
                               lesson.cells + i * TEMPLATE_CELLS);
    /* Boards on lines of their own would be printed one by one. */
    const bool are_apart =
        recent_board(output, 0)->start.line != recent_board(output, boards - 1)->start.line;
    if (!can || (template->is_pair ? boards != 2 : are_apart && output->job.lines != NO_LINES))
        return;

    cut_into_segments(template, &lesson);
    for (size_t i = 0, chunk_start = 0; i < boards * TEMPLATE_CELLS; i++) {
        const struct place place = lesson.places[lesson.cells[i]];
        const struct span own_line = line_around(text, text.at + lesson.cells[i]);
        if (i % TEMPLATE_CELLS == 0) {
            const struct position start =
                recent_board(output, boards - 1 - i / TEMPLATE_CELLS)->start;
            template->boards[template->board_count++] = (struct template_board){
                place, lesson.places[own_line.at - text.at], start.line - line,
                start.column - (uint32_t)(text.at + lesson.cells[i] - own_line.at)};
            template->is_grid = false;
        }
        template->is_grid |= i % TEMPLATE_CELLS > 0 && own_line.at > text.at + lesson.cells[i - 1];
        template->lines_end = lesson.places[own_line.end - text.at];
        const bool goes_on =
            i > 0 && lesson.cells[i] == lesson.cells[i - 1] + 1 && i - chunk_start < CHUNK;
        if (lesson.is_in_pieces && !goes_on)
            template->chunks[template->chunk_count++] =
                (struct chunk){place, (uint16_t)(chunk_start = i)};
    }
    template->bytes = span_bytes(text) + template->field_bytes;
}
