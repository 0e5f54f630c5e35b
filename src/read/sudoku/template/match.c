/* Matches records against a template. This is the loop that a whole data set goes through. */
#include "match.h"

#define IN_EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* The first byte is the lowest, on any machine. Compilers make one load of this. */
static inline uint64_t eight_bytes(const char *text)
{
    const unsigned char *const at = (const unsigned char *)text;
    return at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* Sets the top bit of each byte that is from `first` to `last`. A byte that is not ASCII may spoil
 * the answer for those after it, but not for itself or those before. */
static inline uint64_t bytes_between(uint64_t bytes, unsigned first, unsigned last)
{
    return (bytes + IN_EACH_BYTE(0x80 - first)) & ~(bytes + IN_EACH_BYTE(0x7F - last)) & ~bytes;
}

/* How many of the next eight bytes belong to the field. Ids differ in width, so a loop over their
 * bytes would end on a mispredicted branch, and double the time of each record. */
static inline size_t field_width(const char *at)
{
    const uint64_t bytes = eight_bytes(at);
    const uint64_t inside = bytes_between(bytes, '0', '9') | bytes_between(bytes, '-', '.') |
                            bytes_between(bytes | IN_EACH_BYTE(0x20), 'a', 'z') |
                            bytes_between(bytes, '_', '_');
    const uint64_t outside = ~inside & IN_EACH_BYTE(0x80);
    /* Puts a 1 in each byte before the first that is outside, and adds those up in the top byte. */
    const uint64_t before_first = ((outside - 1) & ~outside) >> 7 & IN_EACH_BYTE(1);
    return (size_t)(IN_EACH_BYTE(before_first) >> 56);
}

/* Returns where the record at `at` ends, or NULL if it does not match. `segments` receives where
 * each of its segments starts. */
static inline const char *match_record(const struct record_template *restrict template,
                                       const char *at, const char *segments[restrict])
{
    const struct literal *literal = template->literals;
    size_t field_bytes = 0;
    uint64_t differences = 0;
    for (const struct segment *segment = template->segments;; segment++) {
        *segments++ = at;
        for (; literal < template->literals + segment->literals_end; literal++)
            differences |= (eight_bytes(at + literal->offset) & literal->mask) ^ literal->bytes;
        at += segment->length;
        if (segment + 1 == template->segments + template->segment_count)
            return differences == 0 ? at : NULL;

        size_t width = field_width(at);
        differences |= width == 0;
        while (width == 8 && field_bytes + 8 <= template->field_bytes) {
            at += 8;
            field_bytes += 8;
            width = field_width(at);
        }
        at += width;
        field_bytes += width;
        if (field_bytes > template->field_bytes)
            return NULL;
    }
}

/* Matching and gathering may look a little beyond the longest record. */
static inline bool has_room_for_record(const struct record_template *template, struct span text)
{
    return span_bytes(text) >= template->bytes + CHUNK;
}

const char *template_match_one(const struct record_template *template, struct span text)
{
    const char *segments[MOST_FIELDS + 1];
    return has_room_for_record(template, text) ? match_record(template, text.at, segments) : NULL;
}

static inline const char *locate(const char *const segments[], struct place place)
{
    return segments[place.segment] + place.offset;
}

static void note_places(const struct record_template *restrict template,
                        const char *const segments[], uint64_t line, struct batch *restrict batch,
                        size_t record)
{
    struct position *start = batch->starts + record * batch->boards_each;
    const size_t first_answer = template->is_pair ? 1 : 0;
    for (size_t i = first_answer; i < template->board_count; i++) {
        const struct template_board *const board = &template->boards[i];
        const ptrdiff_t before =
            locate(segments, board->first_cell) - locate(segments, board->line_start);
        *start++ = (struct position){line + board->lines_above, board->column + (uint32_t)before};
    }
    batch->lines[record] = (struct span){locate(segments, template->boards->line_start),
                                         locate(segments, template->lines_end)};
}

/* Puts the cells side by side. Each chunk writes past its end, and the next over that. */
static inline void gather(const struct record_template *restrict template,
                          const char *const segments[], char *restrict to)
{
    for (size_t i = 0; i < template->chunk_count; i++)
        memcpy(to + template->chunks[i].to, locate(segments, template->chunks[i].from), CHUNK);
}

static inline const char *cells_of(const struct record_template *template,
                                   const char *const segments[], const char *gathered, size_t board)
{
    if (template->chunk_count > 0)
        return gathered + board * TEMPLATE_CELLS;
    return locate(segments, template->boards[board].first_cell);
}

void template_match(const struct record_template *restrict template, struct span text,
                    uint64_t line, size_t most, bool with_places, struct batch *restrict batch)
{
    const size_t board_count = template->board_count;
    const size_t first_answer = template->is_pair ? 1 : 0;
    batch->has_puzzles = template->is_pair;
    batch->boards_each = board_count - first_answer;
    batch->is_grid = template->is_grid;
    batch->edges[0] = text.at;
    if (most > BATCH_BOARDS / board_count)
        most = BATCH_BOARDS / board_count;

    size_t records = 0;
    const char **next_board = batch->boards;
    const char *segments[MOST_FIELDS + 1];
    while (records < most && has_room_for_record(template, text)) {
        text.at = match_record(template, text.at, segments);
        if (!text.at)
            break;
        char *const gathered = batch->gathered + records * board_count * TEMPLATE_CELLS;
        gather(template, segments, gathered);
        if (template->is_pair)
            batch->puzzles[records] = cells_of(template, segments, gathered, 0);
        for (size_t i = first_answer; i < board_count; i++)
            *next_board++ = cells_of(template, segments, gathered, i);
        if (with_places)
            note_places(template, segments, line + records * template->lines, batch, records);
        batch->edges[++records] = text.at;
    }
    batch->records = records;
}
