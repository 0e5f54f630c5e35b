/* Text to letters. The tables here are facts from the Unicode Character Database, version 14. */
#include "board.h"

#include "accents.h"
#include "cases.h"
#include "unicode.h"

#include <string.h>

/* The letter that `join_accent` makes this one from, or else the same letter. */
static uint32_t split_accent(uint32_t letter)
{
    for (size_t row = 0; row < sizeof accents / sizeof *accents; row++) {
        for (size_t i = 0; accents[row].accented[i] != 0; i++) {
            if (accents[row].accented[i] == letter)
                return accents[row].bare[i];
        }
    }
    return letter;
}

/* Letters whose accents are never joined here: those with a stroke, and those of pinyin, Romanian
 * and Vietnamese. From `first` on, each has its bare letter, or a dash if it has none. */
static const struct bare_range {
    uint32_t first;
    const char *letters;
} bare_ranges[] = {
    {0x00F8, "o"},
    {0x0111, "d"},
    {0x0127, "h"},
    {0x0131, "i"},
    {0x0142, "l"},
    {0x01A1, "o--------------u"},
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
    return fold_case(split_accent(split_accent(letter))); /* Greek may have two accents */
}

int32_t gridcheck_private_read_letter(const char **text, const gridcheck_board_options *options)
{
    uint32_t letter = utf8_next(text);
    if (letter == NOT_UTF8)
        return GRIDCHECK_BAD_UTF8;
    if (is_accent(letter))
        return GRIDCHECK_BAD_ACCENT;
    while (is_accent(utf8_peek(*text))) {
        /* Loose matching drops an accent, but not a mark that makes another letter or syllable. */
        const uint32_t mark = utf8_next(text);
        if (!options->loose || (mark >= 0x600 && mark < 0x1AB0) || mark == 0x3099 || mark == 0x309A)
            letter = join_accent(letter, mark);
        if (letter == 0)
            return GRIDCHECK_BAD_ACCENT;
    }
    if (options->ignore_case)
        letter = fold_case(letter);
    return (int32_t)(options->loose && letter >= 0x80 ? without_accents(letter) : letter);
}
