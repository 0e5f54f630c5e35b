/* What a character is. The library, the readers and the reporters must agree on this. */
#ifndef GRIDCHECK_UNICODE_H
#define GRIDCHECK_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NOT_UTF8 0x110000U /* one past the last code point */

static inline bool is_character(uint32_t c)
{
    return c < NOT_UTF8 && (c < 0xD800 || c > 0xDFFF);
}

/* Reads one character and steps over it. A byte that starts none is NOT_UTF8. A character cut
 * short is noticed at the next byte, so the text needs only to end in some ASCII byte. */
static inline uint32_t utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *const byte = (const unsigned char *)(*text)++;
    if (byte[0] < 0x80)
        return byte[0];
    if (byte[0] < 0xC0 || byte[0] > 0xF4)
        return NOT_UTF8;

    const unsigned more = 1U + (byte[0] >= 0xE0) + (byte[0] >= 0xF0);
    uint32_t c = byte[0] & (0x3FU >> more);
    for (unsigned i = 1; i <= more; i++) {
        if ((byte[i] & 0xC0) != 0x80)
            return NOT_UTF8;
        c = c << 6 | (byte[i] & 0x3FU);
    }
    if (c < least[more] || !is_character(c))
        return NOT_UTF8;
    *text += more;
    return c;
}

static inline uint32_t utf8_peek(const char *text)
{
    return utf8_next(&text);
}

/* The character for a pair of UTF-16 units, or NOT_UTF8 if they are no pair. */
static inline uint32_t join_surrogates(uint32_t high, uint32_t low)
{
    const bool paired = high >= 0xD800 && high <= 0xDBFF && low >= 0xDC00 && low <= 0xDFFF;
    return paired ? 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00) : NOT_UTF8;
}

/* Writes up to four bytes, and returns their end. What is no character becomes a bad byte. */
static inline char *utf8_put(char *to, uint32_t c)
{
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    if (!is_character(c)) {
        *to = '\xFF';
        return to + 1;
    }
    unsigned more = 0U + (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    *to++ = (char)(lead[more] | c >> (6 * more));
    while (more-- > 0)
        *to++ = (char)(0x80 | ((c >> (6 * more)) & 0x3F));
    return to;
}

static inline bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_letter(uint32_t c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* An arrow, a shape, an emoji, or one of the private characters that symbol fonts use. */
static inline bool is_picture(uint32_t c)
{
    return (c >= 0x2190 && c <= 0x2BFF) || (c >= 0xE000 && c <= 0xF8FF) ||
           (c >= 0x1F000 && c < 0x20000);
}

/* These three go by the blocks of Unicode, and know the common cases of Latin, Greek and Cyrillic.
 * That is enough to tell a word from a note, but not to match one. */
static inline bool is_letter(uint32_t c)
{
    const bool is_symbol = c == 0xD7 || c == 0xF7 || (c >= 0x2000 && c <= 0x303F) || c == 0xFEFF ||
                           (c >= 0xFF01 && c <= 0xFF20);
    return is_ascii_letter(c) || (c >= 0xC0 && c < NOT_UTF8 && !is_symbol && !is_picture(c));
}

static inline bool is_capital(uint32_t c)
{
    if (c < 0x80)
        return c >= 'A' && c <= 'Z';
    if (c >= 0x100 && c <= 0x17E) /* in pairs, which twice fall out of step */
        return c % 2 == ((c >= 0x139 && c <= 0x148) || c >= 0x179);
    return (c >= 0xC0 && c <= 0xDE && c != 0xD7) || (c >= 0x386 && c <= 0x3AB) ||
           (c >= 0x400 && c <= 0x42F);
}

static inline bool is_small_letter(uint32_t c)
{
    return is_letter(c) && !is_capital(c) && (c <= 0x17F || (c >= 0x386 && c <= 0x45F));
}

static inline bool is_box_drawing(uint32_t c)
{
    return c >= 0x2500 && c <= 0x257F;
}

/* An upright stroke, which parts the cells of a table. */
static inline bool is_bar(uint32_t c)
{
    if (c < 0x80)
        return c == '|';
    return c == 0x2502 || c == 0x2503 || c == 0x2506 || c == 0x2507 || c == 0x250A || c == 0x250B ||
           c == 0x254E || c == 0x254F || c == 0x2551 || c == 0xFF5C;
}

/* An en dash or an em dash. */
static inline bool is_long_dash(uint32_t c)
{
    return c == 0x2013 || c == 0x2014;
}

/* The comma, semicolon or colon that East Asian or Arabic text writes so; else the character. */
static inline uint32_t plain_mark(uint32_t c)
{
    if (c == 0xFF0C || c == 0x3001 || c == 0x60C)
        return ',';
    if (c == 0xFF1B || c == 0x61B)
        return ';';
    return c == 0xFF1A ? ':' : c;
}

/* C0, DEL and C1, and the characters that end or reverse a line. */
static inline bool is_control(uint32_t c)
{
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

/* Takes no room on a page: a soft hyphen, a joiner, a mark of direction. */
static inline bool is_invisible(uint32_t c)
{
    return c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) ||
           (c >= 0x2060 && c <= 0x206F) || c == 0xFEFF;
}

/* Tabs, form feeds, no-break and typographic spaces too. */
static inline bool is_space(uint32_t c)
{
    if (c < 0x80)
        return c == ' ' || (c >= '\t' && c <= '\f' && c != '\n');
    return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000;
}

/* The marks of ASCII and Latin-1, and typographic dashes, quotes and apostrophes. */
static inline bool is_punctuation(uint32_t c)
{
    if (c < 0x80)
        return (c >= '!' && c <= '/') || (c >= ':' && c <= '@') || (c >= '[' && c <= '`') ||
               (c >= '{' && c <= '~');
    return c == 0xA1 || c == 0xAB || c == 0xB4 || c == 0xB7 || c == 0xBB || c == 0xBF ||
           c == 0x2BC || (c >= 0x2010 && c <= 0x2027);
}

/* A character that belongs to the one before it: the combining blocks, the variation selectors,
 * and whatever else Unicode's canonical decompositions split off a letter in a living script. */
static inline bool is_accent(uint32_t c)
{
    static const uint16_t ranges[][2] = {
        {0x0300, 0x036F}, {0x0483, 0x0489}, {0x05B4, 0x05BC}, {0x05BF, 0x05BF}, {0x05C1, 0x05C2},
        {0x0653, 0x0655}, {0x093C, 0x093C}, {0x09BC, 0x09BC}, {0x09BE, 0x09BE}, {0x09D7, 0x09D7},
        {0x0A3C, 0x0A3C}, {0x0B3C, 0x0B3C}, {0x0B3E, 0x0B3E}, {0x0B56, 0x0B57}, {0x0BBE, 0x0BBE},
        {0x0BD7, 0x0BD7}, {0x0C56, 0x0C56}, {0x0CC2, 0x0CC2}, {0x0CD5, 0x0CD6}, {0x0D3E, 0x0D3E},
        {0x0D57, 0x0D57}, {0x0DCA, 0x0DCA}, {0x0DCF, 0x0DCF}, {0x0DDF, 0x0DDF}, {0x0F72, 0x0F74},
        {0x0F80, 0x0F80}, {0x0FB5, 0x0FB7}, {0x102E, 0x102E}, {0x1160, 0x11FF}, {0x1AB0, 0x1AFF},
        {0x1B35, 0x1B35}, {0x1DC0, 0x1DFF}, {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F},
        {0xFE20, 0xFE2F},
    };
    if (c < ranges[0][0])
        return false;
    size_t last = 0; /* of the ranges that start at or before c */
    for (size_t leap = 32; leap > 0; leap /= 2) {
        if (last + leap < sizeof ranges / sizeof *ranges && ranges[last + leap][0] <= c)
            last += leap;
    }
    return c <= ranges[last][1];
}

/* An accent, or a vowel sign of Hebrew, Arabic, Thai, Lao or the scripts of India. */
static inline bool is_mark(uint32_t c)
{
    const uint32_t low = c & 0x7F; /* those of India have theirs in the same places */
    if (c >= 0x0900 && c <= 0x0DFF && (low <= 3 || (low >= 0x3E && low <= 0x4D)))
        return true;
    if (c >= 0x0E00 && c <= 0x0EFF)
        return low == 0x31 || (low >= 0x33 && low <= 0x3C) || (low >= 0x47 && low <= 0x4E);
    return is_accent(c) || (c >= 0x0591 && c <= 0x05BD) || (c >= 0x064B && c <= 0x065F);
}

#endif
