/* Decides whether a line that leaves something open goes on. */
#include "open_lines.h"

/* Only a field of a table goes on in the next line. */
static enum line_end judge_quote(const struct nesting *nesting, const struct open_line *line,
                                 struct lines *lines)
{
    const struct level *const quote = innermost(nesting);
    const bool starts_line = line->outline.first == '"' && quote->start.column == 1;
    if (nesting->depth > 1 || !(nesting->line_has_quoted_field || starts_line))
        return LINE_ENDS;
    if (line->has_odd_quotes == line->is_in_field) /* "C:\" */
        return LINE_ENDS;
    if (quote->start.line < line->number || quote_closes_ahead(lines))
        return LINE_GOES_ON;
    /* Far from any board, the quote in `A,"puzzle` is part of a title. */
    const bool is_title = line->ends_in_words && !line->has_board && !line->above.has_board;
    return quote->is_field && !is_title ? LINE_IS_CUT : LINE_ENDS;
}

/* The line has opened the levels from `outermost` on. Does that one close? */
static bool closes_ahead(const struct nesting *nesting, size_t outermost, struct lines *lines)
{
    const uint32_t opener = nesting->levels[outermost].opener;
    size_t open = 0;
    for (size_t depth = outermost; depth <= nesting->depth; depth++)
        open += nesting->levels[depth].opener == opener;
    return brackets_close_ahead(lines, (char)opener, open);
}

static bool starts_object(struct outline line)
{
    return line.first == '{' && is_one_of((unsigned char)line.second, "\"'");
}

/* It ends in [ or : or }, so the next line may well start an object inside it. */
static bool calls_for_object(const struct open_line *line)
{
    const struct outline own = line->outline;
    if (line->ends_in_string)
        return false;
    return is_one_of((unsigned char)own.last, "[:") || (own.before_last == '}' && own.last == ',');
}

/* The line starts with its bracket, as a line of JSON does. */
static bool is_record_cut(const struct nesting *nesting, const struct open_line *line,
                          struct lines *lines)
{
    const struct outline own = line->outline;
    const bool is_among_records = line->depth_at_start == 0 && line->above.is_one_line;
    const bool is_lone_bracket = own.second == '\0';
    const bool is_inner_list = line->depth_at_start > 0 && !starts_object(own);
    if (!is_among_records && (is_lone_bracket || is_inner_list))
        return false;

    const bool stops_amid_object = starts_object(own) && !calls_for_object(line);
    const struct outline next = outline_ahead(lines);
    if (next.first == '\0')
        return is_among_records || stops_amid_object;
    if (next.first != own.first || next.indent != own.indent)
        return false;
    if (stops_amid_object)
        return true;
    return next.last != ',' && !closes_ahead(nesting, line->depth_at_start + 1, lines);
}

/* The bracket comes after other text, as in `board = [` and in `7,P,[draft`. */
static enum line_end judge_late_bracket(const struct nesting *nesting, const struct open_line *line,
                                        struct lines *lines)
{
    const bool is_record = line->has_one_line_board || line->above.is_one_line;
    if (!is_record && is_one_of((unsigned char)outline_ahead(lines).first, "[{(\"'"))
        return LINE_GOES_ON;
    if (closes_ahead(nesting, 1, lines))
        return LINE_GOES_ON;
    return is_record && nesting->levels[1].looks_like_list ? LINE_IS_CUT : LINE_ENDS;
}

static enum line_end judge_brackets(const struct nesting *nesting, const struct open_line *line,
                                    struct lines *lines)
{
    if (nesting->depth == 1 && line->ends_in_words && !starts_object(line->outline)) /* Set [easy */
        return LINE_ENDS;
    const uint32_t around = nesting->levels[line->depth_at_start].opener;
    const bool may_be_record = line->depth_at_start == 0 || around == '[';
    if (nesting->depth <= line->depth_at_start || !may_be_record)
        return LINE_GOES_ON;
    if (is_one_of((unsigned char)line->outline.first, "[{"))
        return is_record_cut(nesting, line, lines) ? LINE_IS_CUT : LINE_GOES_ON;
    return line->depth_at_start == 0 ? judge_late_bracket(nesting, line, lines) : LINE_GOES_ON;
}

enum line_end end_open_line(struct open_line line, struct nesting *nesting, struct lines *lines)
{
    enum line_end quote_end = LINE_GOES_ON;
    if (is_in_string(nesting)) {
        quote_end = judge_quote(nesting, &line, lines);
        if (quote_end != LINE_GOES_ON)
            nesting_leave(nesting, nesting->depth - 1);
        line.ends_in_words = false; /* they follow the quote, and not a bracket */
    }
    if (!is_in_brackets(nesting))
        return quote_end;

    const enum line_end end = judge_brackets(nesting, &line, lines);
    if (end == LINE_GOES_ON)
        return quote_end;
    nesting_leave(nesting, nesting->depth == 1 ? 0 : line.depth_at_start);
    return end;
}
