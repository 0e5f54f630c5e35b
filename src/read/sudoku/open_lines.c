/* Decides whether a line that leaves something open goes on. */
#include "open_lines.h"

/* Only a field of a table goes on in the next line. */
enum line_end judge_open_quote(const struct records *records, const struct open_line *line,
                               struct lines *lines)
{
    const struct level *const file = &records->levels[0];
    const bool starts_line = line->outline.first == '"' && file[1].start.column == 1;
    if (records->depth > 1 || !(file->now.has_quoted_field || starts_line))
        return LINE_ENDS;
    if (line->has_odd_quotes == line->is_in_field) /* "C:\" */
        return LINE_ENDS;
    if (file[1].start.line < line->number || quote_closes_ahead(lines))
        return LINE_GOES_ON;
    /* Far from any board, the quote in `A,"puzzle` is part of a title. */
    const bool is_near_board = line_has_board(records) || file->before.counts[COUNT_BOARD] > 0;
    const bool is_title = line->ends_in_words && !is_near_board;
    return file[1].is_field && !is_title ? LINE_IS_CUT : LINE_ENDS;
}

/* The line has opened the levels from `outermost` on. Does that one close? */
static bool closes_ahead(const struct records *records, size_t outermost, struct lines *lines)
{
    const uint32_t opener = records->levels[outermost].opener;
    size_t open = 0;
    for (size_t depth = outermost; depth <= records->depth; depth++)
        open += records->levels[depth].opener == opener;
    return brackets_close_ahead(lines, (char)opener, open);
}

static bool starts_object(struct outline line)
{
    return line.first == '{' && is_one_of((unsigned char)line.second, "\"'");
}

/* The line starts with its bracket, as a line of JSON does. */
static bool is_record_cut(const struct records *records, const struct open_line *line,
                          struct lines *lines)
{
    const struct outline own = line->outline;
    const bool is_object = starts_object(own);
    const bool is_among_records = line->depth_at_start == 0 && is_under_one_line_record(records);
    const bool is_lone_bracket = own.second == '\0';
    if (!is_among_records && (is_lone_bracket || (line->depth_at_start > 0 && !is_object)))
        return false;

    const bool follows_item = own.before_last == '}' && own.last == ',';
    const bool object_may_follow =
        !line->ends_in_string && (follows_item || own.last == '[' || own.last == ':');
    const struct outline next = outline_ahead(lines);
    if (next.first == '\0')
        return is_among_records || (is_object && !object_may_follow);
    if (next.first != own.first || next.indent != own.indent)
        return false;
    if (is_object && !object_may_follow)
        return true;
    return next.last != ',' && !closes_ahead(records, line->depth_at_start + 1, lines);
}

/* The bracket comes after other text, as in `board = [` and in `7,P,[draft`. */
static enum line_end judge_late_bracket(const struct records *records, struct lines *lines)
{
    const struct level *const file = &records->levels[0];
    const bool is_record = file->now.has_one_line_board || is_under_one_line_record(records);
    if (!is_record && is_one_of((unsigned char)outline_ahead(lines).first, "[{(\"'"))
        return LINE_GOES_ON;
    if (closes_ahead(records, 1, lines))
        return LINE_GOES_ON;
    return is_record && file[1].looks_like_list ? LINE_IS_CUT : LINE_ENDS;
}

enum line_end judge_open_brackets(const struct records *records, const struct open_line *line,
                                  struct lines *lines)
{
    if (records->depth == 1 && line->ends_in_words && !starts_object(line->outline)) /* Set [easy */
        return LINE_ENDS;
    const uint32_t around = records->levels[line->depth_at_start].opener;
    const bool may_be_record = line->depth_at_start == 0 || around == '[';
    if (records->depth <= line->depth_at_start || !may_be_record)
        return LINE_GOES_ON;
    if (is_one_of((unsigned char)line->outline.first, "[{"))
        return is_record_cut(records, line, lines) ? LINE_IS_CUT : LINE_GOES_ON;
    return line->depth_at_start == 0 ? judge_late_bracket(records, lines) : LINE_GOES_ON;
}
