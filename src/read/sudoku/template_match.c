/* Matches records against a template. This is the loop that a whole data set goes through. */
#include "template.h"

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
 * bytes would end on a mispredicted branch each time, and that would double the time of a record.
 */
static inline size_t field_width(const char *at, enum field_kind kind)
{
    const uint64_t bytes = eight_bytes(at);
    uint64_t inside = bytes_between(bytes, '0', '9');
    if (kind == LETTERS_AND_DIGITS)
        inside |= bytes_between(bytes | IN_EACH_BYTE(0x20), 'a', 'z');
    const uint64_t outside = ~inside & IN_EACH_BYTE(0x80);
    const uint64_t before_first = ((outside - 1) & ~outside) >> 7 & IN_EACH_BYTE(1);
    return (size_t)(IN_EACH_BYTE(before_first) >> 56);
}

/* Returns where the record at `at` ends, or NULL if it does not match. `segments` receives where
 * each of its segments starts. */
static inline const char *match_record(const struct template *restrict template, const char *at,
                                       const char *segments[restrict])
{
    const struct literal *literal = template->literals;
    size_t field_bytes = 0;
    uint64_t differences = 0;
    for (const struct segment *segment = template->segments;; segment++) {
        *segments++ = at;
        for (; literal < template->literals + segment->literals_end; literal++)
            differences |= (eight_bytes(at + literal->offset) & literal->mask) ^ literal->bytes;
        at += segment->length;
        if (segment->field == NO_FIELD)
            return differences == 0 ? at : NULL;

        size_t width = field_width(at, segment->field);
        differences |= width == 0;
        for (; width == 8 && field_bytes + 8 <= template->field_bytes; field_bytes += 8)
            width = field_width(at += 8, segment->field);
        at += width;
        field_bytes += width;
        if (field_bytes > template->field_bytes)
            return NULL;
    }
}

static inline const char *locate(const char *const segments[], struct place place)
{
    return segments[place.segment] + place.offset;
}

/* Copies the cells side by side. Each chunk writes past its end, and the next writes over that. */
static inline void gather(const struct template *restrict template, const char *const segments[],
                          char *restrict to)
{
    for (size_t i = 0; i < template->chunk_count; i++)
        memcpy(to + template->chunks[i].to, locate(segments, template->chunks[i].from), CHUNK);
}

static void note_places(const struct template *restrict template, const char *const segments[],
                        uint64_t line, struct batch *restrict batch, size_t record)
{
    struct position *start = batch->starts + record * batch->boards_each;
    for (size_t i = template->is_pair; i < template->board_count; i++) {
        const ptrdiff_t bytes_before =
            locate(segments, template->boards[i]) - locate(segments, template->line_starts[i]);
        *start++ = (struct position){line + record * template->lines + template->starts[i].line,
                                     template->starts[i].column + (uint32_t)bytes_before};
    }
    batch->lines[record] =
        (struct span){locate(segments, template->lines_from), locate(segments, template->lines_to)};
}

void template_match(const struct template *restrict template, struct span text, uint64_t line,
                    size_t most, bool with_places, struct batch *restrict batch)
{
    const bool is_pair = template->is_pair;
    const size_t board_count = template->board_count;
    const bool in_pieces = template->chunk_count > 0;
    batch->boards_each = is_pair ? 1 : board_count;
    batch->has_puzzles = is_pair;
    batch->is_grid = template->is_grid;
    most = most < BATCH_BOARDS / board_count ? most : BATCH_BOARDS / board_count;

    size_t records = 0;
    const char **board = batch->boards;
    const char *segments[MOST_FIELDS + 1];
    for (; records < most && span_bytes(text) >= template->bytes + CHUNK; records++) {
        const char *const end = match_record(template, text.at, segments);
        if (!end)
            break;
        char *const gathered = batch->gathered + records * board_count * TEMPLATE_CELLS;
        gather(template, segments, gathered);
        if (is_pair)
            batch->puzzles[records] = in_pieces ? gathered : locate(segments, template->boards[0]);
        for (size_t i = is_pair; i < board_count; i++)
            *board++ =
                in_pieces ? gathered + i * TEMPLATE_CELLS : locate(segments, template->boards[i]);
        if (with_places)
            note_places(template, segments, line, batch, records);
        batch->ends[records] = text.at = end;
    }
    batch->records = records;
}
