/* Follows the <answer> and <think> tags of a reply. */
#include "answer_tags.h"

void answer_tags_add_text(struct answer_tags *tags, const struct sudoku_format *format,
                          struct span text)
{
    if (!tags->are_open)
        return;
    size_t cells = 0;
    for (; !is_empty(text); cells++) {
        if (value_of(format, next_character(&text.at)) == NOT_A_CELL)
            return;
    }
    tags->cells += cells;
}

bool is_answer_tag(const struct answer_tags *tags, const struct token *token)
{
    if (token->character != '<')
        return false;
    const bool may_be_answer = token->kind == TOKEN_OPEN || tags->are_open;
    return is_tag_named(token->text, THOUGHT_TAGS) ||
           (may_be_answer && is_tag_named(token->text, "answer"));
}

void answer_tags_cross(struct answer_tags *tags, const struct token *tag,
                       struct boards_found *found)
{
    const bool opens = tag->kind == TOKEN_OPEN;
    const bool is_thought = is_tag_named(tag->text, THOUGHT_TAGS);
    if (is_thought)
        tags->open_thought = opens ? tag->position : NOWHERE;
    if (is_thought && opens)
        return;
    const bool has_board = found->counts.boards > tags->boards_above;
    if (!opens && !has_board && tags->cells >= found->format->side)
        found_unreadable(found,
                         &(struct trouble){
                             tags->start, .message = "the cells in these tags make no whole board"},
                         tag->position.line);
    if (!opens)
        tags->void_until = is_thought ? tag->position : tags->start;
    if (opens || !has_board || is_thought) /* what follows may be the same board, and no quote */
        forget_recent_board(found);
    tags->are_open = opens;
    tags->start = tag->position;
    tags->boards_above = found->counts.boards;
    tags->cells = 0;
}
