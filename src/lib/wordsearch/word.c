/* A word in the letters of one board, and what counting alone says about it. */
#include "search.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* Measures the word, and notes the first character that the board lacks. That settles most of a
 * dictionary, but read to the end, so that a malformed word is an error on any board. */
static gridcheck_status measure(const gridcheck_board *board, struct spelling rest, size_t *length,
                                gridcheck_match *match)
{
    size_t count = 0;
    size_t in_word = 0;
    uint32_t lacking = 0;
    int32_t code_point = 0;
    for (; (code_point = next_code_point(board, &rest)) > 0; count++) {
        const uint32_t absent =
            (to_letter(board, (uint32_t)code_point, &rest) == 0) * (uint32_t)code_point;
        lacking = lacking ? lacking : absent;
        in_word += (size_t)((absent != 0) & (absent == lacking));
    }
    if (code_point < 0)
        return (gridcheck_status)code_point;
    if (count == 0 || count > INT32_MAX)
        return count == 0 ? GRIDCHECK_EMPTY_WORD : GRIDCHECK_BAD_ARGUMENT;
    *length = count;
    match->lacking = lacking;
    match->in_word = in_word;
    return lacking ? GRIDCHECK_NO : GRIDCHECK_YES;
}

/* Stores as many letters as `word` has room for. Counts each at even and at odd positions. */
static void spell(struct word *word, const gridcheck_board *board, struct spelling rest,
                  size_t length, uint32_t *demand)
{
    memset(demand, 0, 2 * (size_t)board->letter_limit * sizeof *demand);
    for (size_t at = 0; at < length; at++) {
        const uint32_t letter = to_letter(board, (uint32_t)next_code_point(board, &rest), &rest);
        demand[2 * (size_t)letter + at % 2]++;
        if (at < word->length)
            word->letters[at] = letter;
    }
}

/* A path takes a different cell for each letter, and its colours alternate. So the board needs
 * enough of each letter, and of each letter on each colour. Returns a bit for each colour that
 * the first cell may have. */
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

/* The chance that a cell of the letter at `from` is beside the letter at `to`, or 1 if the word has
 * no such position. It is 0 only if none is. */
static float chance(const struct word *word, const gridcheck_board *board, uint32_t from,
                    uint32_t to)
{
    if (from >= word->length || to >= word->length)
        return 1;
    const uint32_t letter = word->letters[from];
    const uint32_t supply = supply_of(board, letter);
    const uint32_t pairs = board->pairs[letter % LETTER_BITS][word->letters[to] % LETTER_BITS];
    return pairs < supply ? (float)pairs / (float)supply : 1;
}

/* About how many cells could take position `at`, judging by two letters on each side. */
static float likely_cells(const struct word *word, const gridcheck_board *board, uint32_t at)
{
    return (float)supply_of(board, word->letters[at]) * chance(word, board, at, at + 1) *
           chance(word, board, at + 1, at + 2) * chance(word, board, at, at - 1) *
           chance(word, board, at - 1, at - 2);
}

/* Returns false if no cell can take some position: two neighbours in the word are nowhere
 * neighbours on the board. An end is preferred, since one arm is easier to grow than two. */
static bool choose_anchor(struct word *word, const gridcheck_board *board)
{
    float fewest = FLT_MAX;
    for (uint32_t at = 0; at < word->length && fewest > 0; at++) {
        const bool is_end = at == 0 || at == word->length - 1;
        const float cost = likely_cells(word, board, at) * (is_end ? 1.0F : 2.0F);
        if (cost < fewest) {
            fewest = cost;
            word->anchor = at;
        }
    }
    return fewest > 0;
}

gridcheck_status gridcheck_private_word_read(struct word *word, const gridcheck_board *board,
                                             struct spelling spelling, gridcheck_match *match)
{
    *word = (struct word){0};
    size_t length = 0;
    const gridcheck_status status = measure(board, spelling, &length, match);
    if (status != GRIDCHECK_YES)
        return status;

    /* A word longer than the board is sure to show a shortage within one more letter. */
    word->length = length <= board->size ? (uint32_t)length : board->size + 1;
    word->letters =
        malloc((word->length + 2 * (size_t)board->letter_limit) * sizeof *word->letters);
    if (!word->letters)
        return GRIDCHECK_NO_MEMORY;
    uint32_t *const demand = word->letters + word->length;
    spell(word, board, spelling, length, demand);

    const uint32_t colours = first_colours(word, board, demand, match);
    if (colours == 0 || !choose_anchor(word, board))
        return GRIDCHECK_NO;

    const bool swapped = colour_after(board, 0, word->anchor) != 0;
    word->anchor_colours = swapped ? (colours >> 1 | colours << 1) & 3 : colours;
    return GRIDCHECK_YES;
}
