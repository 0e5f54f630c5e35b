/* Follows the <answer> tags of a reply. */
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

static bool is_tag(const struct token *token, const char *opening)
{
    const struct span text = token->text;
    if (token->character != '<' || !starts_with(text, opening) || !ends_with(text, ">"))
        return false;
    return is_word((struct span){text.at + strlen(opening), text.end - 1}, "answer");
}

bool is_answer_tag(const struct answer_tags *tags, const struct token *token)
{
    return is_tag(token, "<") || (tags->are_open && is_tag(token, "</"));
}

void answer_tags_cross(struct answer_tags *tags, const struct token *tag, struct findings *findings)
{
    const bool opens = tag->kind == TOKEN_OPEN;
    const bool has_board = findings->counts.boards > tags->boards_above;
    if (!opens && !has_board && tags->cells >= findings->format->side)
        found_unreadable(findings, tags->start, tag->position.line,
                         "the cells in these tags make no whole board");
    *tags = (struct answer_tags){
        .are_open = opens, .start = tag->position, .boards_above = findings->counts.boards};
}

void answer_tags_leave(struct answer_tags *tags)
{
    tags->are_open = false;
}
