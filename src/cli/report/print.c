/* Writes what several reporters share: places, names and messages. */
#include "report.h"

bool is_wide(uint32_t c)
{
    static const uint32_t ranges[][2] = {{0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                         {0xF900, 0xFAFF},   {0xFF01, 0xFF60},
                                         {0x1F300, 0x1FAFF}, {0x20000, UINT32_MAX}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges && c >= ranges[i][0]; i++) {
        if (c <= ranges[i][1])
            return true;
    }
    return false;
}

struct origin origin_of_file(const char *name)
{
    size_t length = 0;
    while (name[length] >= ' ' && name[length] <= '~' && !strchr("\"\\", name[length]))
        length++;
    return (struct origin){name, .plain_length = name[length] == '\0' ? length : 0};
}

void put_place(struct output *out, const struct origin *origin, struct position position)
{
    if (origin->plain_length > 0)
        put_span(out, (struct span){origin->file, origin->file + origin->plain_length});
    else
        put_escaped(out, span_of(origin->file));
    if (position.line > 0) {
        put_byte(out, ':');
        put_number(out, position.line);
    }
    if (position.column > 0) {
        put_byte(out, ':');
        put_number(out, position.column);
    }
    put_text(out, ": ");
    if (!is_empty(origin->id)) {
        put_escaped(out, origin->id);
        put_text(out, ": ");
    }
}

struct position position_of_cell(const struct board_result *result, uint32_t cell)
{
    const struct board_source *const source = result->source;
    if (source->entry)
        return cell_position(source->entry, cell);
    const struct cell_layout layout = source->layout;
    const uint32_t side = result->format->side;
    if (layout.pitch == side) /* the cells touch */
        return (struct position){result->start.line, result->start.column + cell};
    struct ruler ruler = {layout.first, result->start};
    const uint32_t offset = layout.offsets ? layout.offsets[cell]
                                           : cell / side * layout.pitch + cell % side * layout.step;
    return ruler_across_lines(&ruler, layout.first + offset);
}

uint32_t symbol_of(const struct sudoku_format *format, char cell)
{
    if (cell >= 'A')
        return format->symbols[cell - 'A' + 10];
    return format->symbols[cell == '.' ? 0 : cell - '0'];
}

const char *unit_name(gridcheck_unit unit)
{
    static const char *const names[] = {"row", "column", "box"};
    return names[unit];
}

const char *verdict_in(struct summary_words words, gridcheck_status status)
{
    if (status == GRIDCHECK_UNDECIDED)
        return "undecided";
    return status == GRIDCHECK_YES ? words.yes : words.no;
}

void report_trouble(const struct origin *origin, const struct trouble *trouble)
{
    struct output message; /* not cleared, since it is large */
    message.file = stderr;
    message.used = 0;
    output_flush(&results); /* so that the two streams interleave in order */
    fflush(stdout);
    put_text(&message, "gridcheck: ");
    if (origin->file)
        put_place(&message, origin, trouble->position);
    put_escaped(&message, span_of(trouble->message));
    put_format(&message, "%s%s\n", before_remedy(trouble), trouble->remedy);
    output_flush(&message);
}
