#include "fields.h"

static bool is_space_or_bar(uint32_t c)
{
    return is_space(c) || is_bar(c);
}

bool is_separator(uint32_t c)
{
    return c == ',' || c == ';' || is_space_or_bar(c);
}

static bool parts_fields(char separator, uint32_t c)
{
    switch (separator) {
    case TOKENS:
    case CHARACTERS:
        return is_space_or_bar(c);
    case ' ':
        return is_space(c);
    case '|':
        return is_bar(c);
    default:
        return c == (uint32_t)separator;
    }
}

char separator_of(struct span text)
{
    static const char ranked[] = {',', ';', '\t', '|', ' ', NO_SEPARATOR};
    size_t best = sizeof ranked - 1;
    while (text.at < text.end) {
        const uint32_t c = utf8_next(&text.at);
        if (c > ';' && c < '|')
            continue;
        for (size_t rank = 0; rank < best && is_separator(c); rank++) {
            if (parts_fields(ranked[rank], c))
                best = rank;
        }
    }
    return ranked[best];
}

const char *lone_quote(struct span text)
{
    const char *quote = memchr(text.at, '"', span_bytes(text));
    while (quote && quote + 1 < text.end && quote[1] == '"')
        quote = memchr(quote + 2, '"', (size_t)(text.end - quote - 2));
    return quote;
}

static bool runs_together(char separator)
{
    return separator == ' ' || separator == TOKENS || separator == CHARACTERS;
}

/* Steps over padding: spaces, and separators where a run of them counts as one. */
static const char *skip_padding(const struct fields *fields, const char *at)
{
    for (const char *next = at; next < fields->rest.end; at = next) {
        const uint32_t c = utf8_next(&next);
        if (parts_fields(fields->separator, c) ? !runs_together(fields->separator) : !is_space(c))
            break;
    }
    return at;
}

/* Returns the closing quote if a quoted field starts at `at`. A quote may also be a plain cell. */
static const char *closing_quote(const struct fields *fields, const char *at)
{
    const char *const end = fields->rest.end;
    if (at == end || (*at != '"' && *at != '\''))
        return NULL;
    const char *const close = *at == '"' ? lone_quote((struct span){at + 1, end})
                                         : memchr(at + 1, *at, (size_t)(end - at - 1));
    if (!close || (runs_together(fields->separator) && is_space(utf8_peek(at + 1))))
        return NULL;
    const char *const after =
        runs_together(fields->separator) ? close + 1 : skip_padding(fields, close + 1);
    return after == end || parts_fields(fields->separator, utf8_peek(after)) ? close : NULL;
}

bool fields_next(struct fields *fields, struct span *field)
{
    struct span *const rest = &fields->rest;
    const char *const start = skip_padding(fields, rest->at);
    if (fields->done || (start == rest->end && runs_together(fields->separator)))
        return false;

    if (fields->separator == CHARACTERS) {
        rest->at = start;
        *field = take_character(rest);
        return true;
    }
    const char *const close = closing_quote(fields, start);
    const char *end = close ? close + 1 : start;
    for (rest->at = end; end < rest->end && !parts_fields(fields->separator, utf8_next(&rest->at));)
        end = rest->at;
    fields->done = end == rest->end;
    *field = trim(close ? (struct span){start + 1, close} : (struct span){start, end});
    field->end -= close && equals(*field, "\"\"");
    return true;
}

static struct fields unframed_fields(struct span line)
{
    const struct span text = trim_back(trim_front(trim(line), is_bar), is_bar);
    return fields_by(text, separator_of(trim(text)));
}

struct fields fields_of(struct span line)
{
    const struct fields fields = unframed_fields(line);
    struct fields probe = fields;
    struct span first;
    if (!fields_next(&probe, &first) || is_empty(first) || !is_empty(trim(probe.rest)))
        return fields;
    return unframed_fields(first);
}
