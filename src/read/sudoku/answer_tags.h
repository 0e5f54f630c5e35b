/* A reply may put its answer between <answer> and </answer>. Nothing outside the tags joins what
 * is inside. A row's worth of cells in there is an answer, even if it is too little for a board.
 * What stands before such a pair of tags does not count, and nor does what stands before </think>,
 * or after a <think> that never closes. */
#ifndef READ_SUDOKU_ANSWER_TAGS_H
#define READ_SUDOKU_ANSWER_TAGS_H

#include "boards_found.h"
#include "tokens.h"

/* Starts from zero. */
struct answer_tags {
    bool are_open;
    struct position start;        /* of the latest tag */
    uint64_t boards_above;        /* that tag */
    size_t cells;                 /* since that tag */
    struct position void_until;   /* no board before this counts */
    struct position open_thought; /* where it starts; NOWHERE if there is none */
};

void answer_tags_add_text(struct answer_tags *tags, const struct sudoku_format *format,
                          struct span text);

/* Does the token open or close the tags, or the thoughts? */
bool is_answer_tag(const struct answer_tags *tags, const struct token *token);

/* Takes such a token, once the rows before it have become boards. */
void answer_tags_cross(struct answer_tags *tags, const struct token *tag,
                       struct boards_found *found);

#endif
