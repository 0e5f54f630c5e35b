/* Sorts a line of a sudoku file into its one kind, and acts on it. */
#include "../fields.h"
#include "../kinds.h"
#include "one_line.h"
#include "reader.h"

static bool is_closing(uint32_t c)
{
    return is_one_of(c, "]}),;") || is_space(c);
}

/* Skipped even in a collection. "#12" before a board is its number, not a comment. */
static bool is_filler(const struct sudoku_format *format, struct span line)
{
    struct span rest = line;
    struct span field;
    if (starts_with(line, "#") && is_digit(utf8_peek(line.at + 1)))
        return !find_board_field(format, &rest, &field) || field.at == line.at + 1;
    return is_comment(line) || is_markup(line) || is_empty(trim_front(line, is_closing));
}

static bool is_tag(struct span line)
{
    return starts_with(line, "<") && line.end[-1] == '>';
}

/* Three letters running, but not three cells: xxx may be blanks, and ABC symbols. */
static bool is_text(const struct sudoku_format *format, struct span line)
{
    unsigned running = 0;
    bool all_cells = true;
    while (!is_empty(line) && (running < 3 || all_cells)) {
        const uint32_t c = utf8_next(&line.at);
        running = is_letter(c) ? running + 1 : 0;
        all_cells = running == 0 || (all_cells && character_value(format, c) < NOT_A_CELL);
    }
    return running >= 3 && !all_cells;
}

/* A row with a word for one cell, such as NaN. Inside a board it is trouble either way, but as a
 * row its message can name the cell. */
static bool is_spoiled_row(const struct sudoku_reader *reader)
{
    const unsigned side = reader->format->side;
    return reader->row.width == side && reader->row.illegal == 1 && reader->grid.count < side &&
           grid_is_open(&reader->grid);
}

static bool is_rowlike(const struct sudoku_format *format, struct span line)
{
    const struct census census = census_of(format, line);
    return census.cells >= format->side && census.cells >= census.others;
}

/* A board with labelled rows, or with symbols that we were not told of, must not pass for notes. */
static void take_text(struct sudoku_reader *reader, struct span line, struct position start,
                      unsigned rowlike_before)
{
    reader->rowlike_texts = is_rowlike(reader->format, line) ? rowlike_before + 1 : 0;
    if (reader->in_collection)
        sudoku_refuse(
            reader, start,
            "words where the next board should be; remove them, or start the line with #");
    else if (reader->rowlike_texts == reader->format->side)
        sudoku_refuse(reader, start,
                      "the lines down to here look like a board with words among its cells; "
                      "remove the words, or see --box and --symbols");
    else
        grid_end(&reader->grid);
}

static bool take_count(struct sudoku_reader *reader, struct span line, struct position start)
{
    line = trim_back(line, is_separator);
    uint64_t count = 0;
    if (reader->content > 0 || reader->count_at.line > 0 || !take_number(&line, &count) ||
        !is_empty(line))
        return false;
    reader->count = count;
    reader->count_at = start;
    return true;
}

/* A rule may be a row of blanks, or in a collection a whole board of them. */
static void take_rule(struct sudoku_reader *reader, struct span line)
{
    const struct piece *const piece = &reader->piece;
    const uint32_t mark = is_empty(line) ? 0 : utf8_peek(line.at);
    if (mark < 128 && (reader->format->mark_of[mark] & reader->collection_marks) &&
        sudoku_take_board_field(reader))
        return;

    if (contains(line, '|') && contains(line, '-') && !contains(line, '+'))
        grid_drop_empty_header(&reader->grid);
    if (!row_read(&reader->row, reader->format, piece->text, piece->ruler)) {
        reader->grid.parting |= is_empty(line) ? PARTED_BY_GAP : PARTED_BY_RULE;
        return;
    }
    bool has_symbol = false; /* --symbols may hold rule marks */
    for (unsigned column = 0; column < reader->format->side; column++)
        has_symbol |= reader->row.cells[column] != 0;
    reader->row.kind = has_symbol ? ROW_SURE : ROW_DOUBTFUL;
    grid_add(&reader->grid, &reader->row);
}

/* Far too long for a row, a run of cells is the remains of a one-line board. */
static void take_damaged(struct sudoku_reader *reader, struct span line)
{
    const size_t length = span_characters(line);
    reader->in_collection |= separator_of(line) == NO_SEPARATOR && !grid_is_open(&reader->grid) &&
                             length > (size_t)2 * reader->format->side;
    if (reader->in_collection && !grid_is_open(&reader->grid))
        fail(&reader->row.trouble, reader->row.positions[0],
             "this line holds no board of %u cells; mend it%s",
             reader->format->side * reader->format->side,
             size_hint(reader->format, length, length).text);
    sudoku_take_row(reader);
}

void sudoku_take_line(struct sudoku_reader *reader)
{
    const struct piece piece = reader->piece;
    const struct span line = trim(piece.text);
    struct ruler ruler = piece.ruler;
    const struct position start = ruler_to(&ruler, line.at);
    if (is_rule(line)) {
        take_rule(reader, line);
        return;
    }
    const unsigned rowlike_before = reader->rowlike_texts;
    reader->rowlike_texts = 0;

    const bool filler = is_filler(reader->format, line);
    if (!filler && sudoku_take_board_field(reader))
        reader->pattern.line = piece.text;
    else if (filler || is_tag(line))
        grid_end(&reader->grid);
    else if (row_read(&reader->row, reader->format, piece.text, piece.ruler))
        sudoku_take_row(reader);
    else if (is_text(reader->format, line) && !is_spoiled_row(reader))
        take_text(reader, line, start, rowlike_before);
    else if (!take_count(reader, line, start))
        take_damaged(reader, line);
}
