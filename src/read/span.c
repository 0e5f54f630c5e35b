#include "span.h"

struct span trim_front(struct span span, bool (*drop)(uint32_t))
{
    for (const char *next = span.at; next < span.end && drop(utf8_next(&next));)
        span.at = next;
    return span;
}

struct span trim_back(struct span span, bool (*drop)(uint32_t))
{
    while (!is_empty(span)) {
        const char *last = span.end - 1;
        while (last > span.at && ((unsigned char)*last & 0xC0) == 0x80)
            last--;
        const char *after = last;
        if (!drop(utf8_next(&after)) || after != span.end)
            break;
        span.end = last;
    }
    return span;
}

struct span trim(struct span span)
{
    if (is_empty(span) || (is_visible_ascii(*span.at) && is_visible_ascii(span.end[-1])))
        return span;
    return trim_back(trim_front(span, is_space), is_space);
}

bool equals_word(struct span span, const char *word)
{
    while (!is_empty(span) && *word != '\0' && (*span.at | 0x20) == *word) {
        span.at++;
        word++;
    }
    return is_empty(span) && *word == '\0';
}

bool has_form(struct span span, const char *form)
{
    while (!is_empty(span) &&
           (*form == '0' ? is_digit((unsigned char)*span.at) : *span.at == *form)) {
        span.at++;
        form++;
    }
    return is_empty(span) && *form == '\0';
}

uint64_t digest_of(struct span span)
{
    uint64_t digest = 0;
    for (; span.at < span.end; span.at++)
        digest = (digest + (unsigned char)*span.at) * 1000003U;
    return digest;
}

bool has_between(struct span span, char first, char last)
{
    while (!is_empty(span) && (*span.at < first || *span.at > last))
        span.at++;
    return !is_empty(span);
}

const char *find_text(struct span span, const char *text)
{
    while ((span.at = memchr(span.at, *text, span_bytes(span))) && !starts_with(span, text))
        span.at++;
    return span.at;
}

size_t span_characters(struct span span)
{
    size_t count = 0;
    for (; span.at < span.end; count++)
        utf8_next(&span.at);
    return count;
}

struct span take_character(struct span *span)
{
    const char *const start = span->at;
    utf8_next(&span->at);
    *span = trim_front(*span, is_accent);
    return (struct span){start, span->at};
}

bool take_number(struct span *span, uint64_t *number)
{
    const struct span rest = trim_front(*span, is_digit);
    if (rest.at == span->at || rest.at - span->at > 12)
        return false;
    for (*number = 0; span->at < rest.at; span->at++)
        *number = *number * 10 + (uint64_t)(*span->at - '0');
    return true;
}

struct excerpt excerpt_of(struct span span)
{
    struct excerpt excerpt = {{0}};
    const char *end = span.at;
    while (end < span.end && end - span.at < 24)
        utf8_next(&end);
    memcpy(excerpt.text, span.at, (size_t)(end - span.at));
    if (end < span.end)
        memcpy(excerpt.text + (end - span.at), "...", sizeof "...");
    return excerpt;
}
