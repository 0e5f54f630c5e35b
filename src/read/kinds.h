/* Kinds of line that mean the same around either puzzle. Each takes a trimmed line. */
#ifndef READ_KINDS_H
#define READ_KINDS_H

#include "span.h"

/* Starts with #, % or //. */
bool is_comment(struct span line);

/* A Markdown code fence, or the line by which Excel names its separator. */
bool is_markup(struct span line);

/* One of - = + : _ * ~, box drawing, or a separator. */
bool is_rule_mark(uint32_t c);

/* Only rule marks, box drawing, separators and empty quotes. An empty line is one too. */
bool is_rule(struct span line);

/* The rule under a Markdown table's header, such as |---|:-:|. */
bool is_table_rule(struct span line);

/* One or two whole numbers and no more, such as "12", "9 9" or "4x5". Returns how many, or 0. */
unsigned read_size(struct span line, uint64_t numbers[2]);

/* Could be part of a word. Most of what is not ASCII could, and so could a byte of Latin-1. */
bool is_letter(uint32_t c);

/* Has three letters running. */
bool has_words(struct span line);

#endif
