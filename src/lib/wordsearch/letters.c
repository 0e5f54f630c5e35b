/* Text to letters. The tables here are facts from the Unicode Character Database, version 14. */
#include "board.h"

#include "accents.h"
#include "cases.h"
#include "unicode.h"

#include <string.h>

/* Returns the same letter if the row does not have it. */
static uint32_t bare_letter_in(const struct accent *row, uint32_t letter)
{
    size_t i = 0;
    while (row->accented[i] != 0 && row->accented[i] != letter)
        i++;
    return row->accented[i] != 0 ? row->bare[i] : letter;
}

/* Letters whose accents are never joined here: those with a stroke, and those of pinyin, Romanian,
 * Vietnamese and the smaller languages that are written in Cyrillic. */
static const struct accent scattered = {0, U"odhiltouoæʒæϒϒѵжааеәжзииоөэууучы",
                                        U"øđħıłŧơưǿǣǯǽϓϔѷӂӑӓӗӛӝӟӣӥӧӫӭӯӱӳӵӹ"};

/* More of them. From `first` on, each has its bare letter, or a dash if it has none. */
static const struct bare_range {
    uint32_t first;
    const char *letters;
} bare_ranges[] = {
    {0x01CD, "aaiioouuuuuuuuuu-aaaa----ggkkoooo--j---gg--nnaa----aaaaeeeeiiiioooorrrruuuusstt--hh-"
             "-----aaeeooooooooyy"},
    {0x1E00, "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooooooo"
             "pppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy------aaaaaaaa"
             "aaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy"}};

/* Takes a letter whose case is folded, and gives one too. */
static uint32_t without_accents(uint32_t letter)
{
    for (size_t i = 0; i < sizeof bare_ranges / sizeof *bare_ranges; i++) {
        const struct bare_range range = bare_ranges[i];
        if (letter - range.first < strlen(range.letters) &&
            range.letters[letter - range.first] != '-')
            return (uint32_t)range.letters[letter - range.first];
    }
    for (size_t row = 0; row < sizeof accents / sizeof *accents; row++) /* ΐ, then ϊ, then ι */
        letter = bare_letter_in(&accents[row], letter);
    return fold_case(bare_letter_in(&scattered, letter));
}

/* In Arabic, the scripts of India, Hangul and kana, a mark makes another letter or syllable. */
static bool changes_letter(uint32_t mark)
{
    const bool is_kana_mark = mark == 0x3099 || mark == 0x309A;
    return (mark >= 0x600 && mark < 0x1AB0) || is_kana_mark;
}

int32_t gridcheck_private_read_letter(const char **text, const gridcheck_board_options *options)
{
    uint32_t letter = utf8_next(text);
    if (letter == NOT_UTF8)
        return GRIDCHECK_BAD_UTF8;
    if (is_accent(letter))
        return GRIDCHECK_BAD_ACCENT;
    while (is_accent(utf8_peek(*text))) {
        const uint32_t mark = utf8_next(text);
        if (!options->loose || changes_letter(mark))
            letter = join_accent(letter, mark);
        if (letter == 0)
            return GRIDCHECK_BAD_ACCENT;
    }
    if (options->ignore_case)
        letter = fold_case(letter);
    return (int32_t)(options->loose && letter >= 0x80 ? without_accents(letter) : letter);
}
