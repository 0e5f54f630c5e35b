#include "kinds.h"

#include "fields.h"

bool is_comment(struct span line)
{
    return starts_with(line, "#") || starts_with(line, "%") || starts_with(line, "//");
}

bool is_markup(struct span line)
{
    return starts_with(line, "```") || (starts_with(line, "~~~") && has_words(line)) ||
           (starts_with(line, "sep=") && span_bytes(line) <= 5);
}

bool is_rule_mark(uint32_t c)
{
    return is_one_of(c, "-=+:_*~") || (c >= 0x2500 && c <= 0x257F) || is_separator(c);
}

bool is_rule(struct span line)
{
    for (line = trim_front(line, is_rule_mark); starts_with(line, "\"\"");)
        line = trim_front((struct span){line.at + 2, line.end}, is_rule_mark);
    return is_empty(line);
}

bool is_table_rule(struct span line)
{
    return contains(line, '|') && contains(line, '-') && !contains(line, '+') && is_rule(line);
}

unsigned read_size(struct span line, uint64_t numbers[2])
{
    if (!take_number(&line, &numbers[0]))
        return 0;
    line = trim_front(line, is_separator);
    if (is_empty(line))
        return 1;
    if ((utf8_peek(line.at) | 0x20) == 'x' || utf8_peek(line.at) == 0xD7)
        utf8_next(&line.at);
    line = trim(line);
    return take_number(&line, &numbers[1]) && is_empty(trim_front(line, is_separator)) ? 2 : 0;
}

bool is_letter(uint32_t c)
{
    const bool is_sign = (c >= 0x2000 && c <= 0x303F) || (c >= 0xFF00 && c <= 0xFF20);
    return is_ascii_letter(c) || (c >= 0xC0 && !is_sign);
}

bool has_words(struct span line)
{
    unsigned running = 0;
    while (line.at < line.end && running < 3) {
        const uint32_t c = utf8_next(&line.at);
        if (!is_accent(c))
            running = is_letter(c) ? running + 1 : 0;
    }
    return running == 3;
}
