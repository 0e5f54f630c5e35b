/* Looks ahead for the quote or the bracket that a line left open. */
#include "ahead.h"

struct outline outline_of(struct span line)
{
    const struct span text = trim(line);
    struct outline outline = {.indent = (size_t)(text.at - line.at)};
    if (span_bytes(text) > 0) {
        outline.first = text.at[0];
        outline.last = text.end[-1];
    }
    if (span_bytes(text) > 1) {
        outline.second = text.at[1];
        outline.before_last = text.end[-2];
    }
    return outline;
}

struct outline outline_ahead(struct lines *lines)
{
    struct outline outline = {0};
    size_t ahead = 0;
    struct span line;
    while (outline.first == '\0' && lines_peek(lines, &ahead, &line))
        outline = outline_of(line);
    return outline;
}

static bool is_end_of_field(struct span rest)
{
    rest = trim_front(rest, " ");
    return is_empty(rest) || starts_in(rest, ",;\t|");
}

bool quote_closes_ahead(struct lines *lines)
{
    size_t ahead = 0;
    for (struct span line; lines_peek(lines, &ahead, &line);) {
        for (struct span rest = line; (rest.at = find_text(rest, "\""));) {
            const bool has_backslash = rest.at > line.at && rest.at[-1] == '\\';
            rest.at++;
            if (is_end_of_field(rest))
                return true;
            if (*rest.at == '"')
                rest.at++;
            else if (!has_backslash) /* some writers escape a quote so */
                return false;
        }
    }
    return false;
}

/* Gives up once too many are open, so a file with one open on every line is still read quickly. */
bool brackets_close_ahead(struct lines *lines, char opener, size_t open)
{
    const char closer = strchr("[]{}()", opener)[1];
    size_t ahead = 0;
    for (struct span line; lines_peek(lines, &ahead, &line);) {
        bool is_in_string = false;
        for (const char *at = line.at; at < line.end; at++) {
            if (*at == '\\')
                at++;
            else if (*at == '"')
                is_in_string = !is_in_string;
            else if (!is_in_string && *at == opener)
                open++;
            else if (!is_in_string && *at == closer)
                open--;
            if (open == 0 || open > MAX_DEPTH)
                return open == 0;
        }
    }
    return false;
}
