#include "word.h"

#include "../unicode.h"
#include "letters.h"

#include <stdlib.h>
#include <string.h>

/* The next cell's worth of a word, as a code point; 0 at its end; or a negative status. */
static inline int32_t next_code_point(const gridcheck_board *board, const char **text)
{
    int32_t code_point = ' ';
    while (code_point > 0 && is_space((uint32_t)code_point))
        code_point = **text ? read_letter(text, board->options.ignore_case) : 0;
    return code_point;
}

/* The same, but 0 is any character that the board lacks. A Qu tile takes both of its letters. */
static inline uint32_t to_letter(const gridcheck_board *board, uint32_t code_point,
                                 const char **text)
{
    if (board->options.qu_tiles && (code_point == 'Q' || code_point == 'q')) {
        const char *after = *text;
        if (next_code_point(board, &after) != (code_point == 'Q' ? 'U' : 'u'))
            return 0;
        *text = after;
    }
    return code_point < board->code_point_limit ? board->letter_of[code_point] : 0;
}

/* Spells out at most `room` letters. Notes the first character that the board lacks, but reads to
 * the end, so that a malformed word is an error on any board. */
static gridcheck_status spell(struct word *word, const gridcheck_board *board, const char *text,
                              size_t room, uint32_t *demand, gridcheck_match *match)
{
    size_t length = 0;
    int32_t code_point = 0;
    for (; (code_point = next_code_point(board, &text)) > 0; length++) {
        const uint32_t letter = to_letter(board, (uint32_t)code_point, &text);
        if (letter == 0 && match->lacking == 0)
            match->lacking = (uint32_t)code_point;
        match->in_word += letter == 0 && match->lacking == (uint32_t)code_point;
        demand[2 * (size_t)letter + length % 2]++;
        if (length < room)
            word->letters[word->length++] = letter;
    }
    if (code_point < 0)
        return (gridcheck_status)code_point;
    if (length == 0)
        return GRIDCHECK_EMPTY_WORD;
    return match->lacking ? GRIDCHECK_NO : GRIDCHECK_YES;
}

/* A path takes a different cell for each letter, and its colours alternate. So the board needs
 * enough of each letter, and of each letter on each colour. Returns a bit for each colour that
 * the first cell may have. `demand` counts each letter at even and at odd positions. */
static uint32_t first_colours(struct word *word, const gridcheck_board *board,
                              const uint32_t *demand, gridcheck_match *match)
{
    uint32_t colours = 3;
    word->one_place = true;
    for (uint32_t at = 0; at < word->length; at++) {
        const uint32_t letter = word->letters[at];
        const uint32_t *const supply = board->letters[letter].supply;
        const uint32_t even = demand[2 * (size_t)letter];
        const uint32_t odd = demand[2 * (size_t)letter + 1];
        if (even + odd > supply[0] + supply[1]) {
            match->lacking = board->letters[letter].code_point;
            match->in_word = even + odd;
            match->on_board = supply[0] + supply[1];
            return 0;
        }
        word->one_place &= even + odd == supply[0] + supply[1];
        if (board->alternates) {
            colours &= (even <= supply[0] && odd <= supply[1] ? 1U : 0U) |
                       (even <= supply[1] && odd <= supply[0] ? 2U : 0U);
        }
    }
    return colours;
}

/* At most how many cells could take position `at`, judging by the letters on either side. */
static uint32_t homes(const struct word *word, const gridcheck_board *board, uint32_t at)
{
    const uint32_t *const pairs = board->pairs[word->letters[at] % LETTER_BITS];
    const uint32_t before = at > 0 ? pairs[word->letters[at - 1] % LETTER_BITS] : UINT32_MAX;
    const uint32_t after =
        at + 1 < word->length ? pairs[word->letters[at + 1] % LETTER_BITS] : UINT32_MAX;
    const uint32_t fewer = before < after ? before : after;
    const uint32_t supply = supply_of(board, word->letters[at]);
    return fewer < supply ? fewer : supply;
}

/* Returns false if a position has no home: two neighbours in the word are nowhere neighbours on
 * the board. An end is preferred, since one arm is easier to grow than two. */
static bool choose_anchor(struct word *word, const gridcheck_board *board)
{
    uint32_t fewest = UINT32_MAX;
    for (uint32_t at = 0; at < word->length && fewest > 0; at++) {
        const bool is_end = at == 0 || at == word->length - 1;
        const uint32_t cost = homes(word, board, at) * (is_end ? 1 : 2);
        if (cost < fewest) {
            fewest = cost;
            word->anchor = at;
        }
    }
    return fewest > 0;
}

gridcheck_status gridcheck_word_read(struct word *word, const gridcheck_board *board,
                                     const char *text, gridcheck_match *match)
{
    /* A word longer than the board is sure to show a shortage within one more letter. */
    const size_t bytes = strlen(text);
    const size_t room = bytes <= board->size ? bytes : board->size + (size_t)1;
    *word = (struct word){0};
    if (bytes > INT32_MAX)
        return GRIDCHECK_BAD_ARGUMENT;
    word->letters = calloc(room + 2 * (size_t)board->letter_limit, sizeof *word->letters);
    if (!word->letters)
        return GRIDCHECK_NO_MEMORY;

    uint32_t *const demand = word->letters + room;
    const gridcheck_status status = spell(word, board, text, room, demand, match);
    if (status != GRIDCHECK_YES)
        return status;
    const uint32_t colours = first_colours(word, board, demand, match);
    if (colours == 0 || !choose_anchor(word, board))
        return GRIDCHECK_NO;

    const bool swapped = colour_after(board, 0, word->anchor) != 0;
    word->anchor_colours = swapped ? (colours >> 1 | colours << 1) & 3 : colours;
    return GRIDCHECK_YES;
}
