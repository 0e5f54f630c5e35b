/* A word's text -> its letters on one board, for the search and the trace alike. */
#ifndef GRIDCHECK_SPELLING_H
#define GRIDCHECK_SPELLING_H

#include "board.h"
#include "unicode.h"

/* A word as text. Its spaces are always left out. */
struct spelling {
    const char *text;
    bool without_punctuation;
    bool parts_ligatures; /* ß, œ and æ are two letters each */
    char pending;         /* the second of those */
};

enum { MOST_SPELLINGS = 4 };

/* For a letter whose case is folded. */
static inline bool is_ligature(int32_t letter)
{
    return letter == U'ß' || letter == U'œ' || letter == U'æ';
}

/* Lists the word as it stands, and then the looser spellings that the board allows. Returns how
 * many there are. */
static inline size_t list_spellings(const gridcheck_board *board, const char *text,
                                    struct spelling spellings[MOST_SPELLINGS])
{
    bool has_punctuation = false;
    bool has_ligature = false;
    bool has_letter = false;
    for (const char *at = text; board->options.loose && *at != '\0';) {
        const int32_t letter = read_letter(&at, &board->options); /* an error is met again later */
        has_ligature |= is_ligature(letter);
        has_punctuation |= is_punctuation((uint32_t)letter);
        has_letter |= !is_punctuation((uint32_t)letter) && !is_space((uint32_t)letter);
    }
    size_t count = 0;
    for (int parts = 0; parts <= has_ligature; parts++) {
        for (int drops = 0; drops <= (has_punctuation && has_letter); drops++)
            spellings[count++] = (struct spelling){text, drops, parts, '\0'};
    }
    return count;
}

static inline bool is_left_out(const struct spelling *spelling, uint32_t c)
{
    return is_space(c) || (spelling->without_punctuation && is_punctuation(c));
}

/* The next cell's worth of a word, as a code point; 0 at its end; or a negative status. */
static inline int32_t next_code_point(const gridcheck_board *board, struct spelling *rest)
{
    int32_t code_point = rest->pending != '\0' ? rest->pending : ' ';
    rest->pending = '\0';
    while (code_point > 0 && is_left_out(rest, (uint32_t)code_point))
        code_point = *rest->text ? read_letter(&rest->text, &board->options) : 0;
    if (!rest->parts_ligatures || !is_ligature(code_point))
        return code_point;
    rest->pending = code_point == U'ß' ? 's' : 'e';
    return code_point == U'œ' ? 'o' : code_point == U'æ' ? 'a' : 's';
}

/* The same, but 0 is any character that the board lacks. A Qu tile takes both of its letters. */
static inline uint32_t to_letter(const gridcheck_board *board, uint32_t code_point,
                                 struct spelling *rest)
{
    if (board->options.qu_tiles && (code_point == 'Q' || code_point == 'q')) {
        struct spelling after = *rest;
        if (next_code_point(board, &after) != (code_point == 'Q' ? 'U' : 'u'))
            return 0;
        *rest = after;
    }
    return code_point < board->code_point_limit ? board->letter_of[code_point] : 0;
}

#endif
