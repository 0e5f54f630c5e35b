/* Kinds of line that mean the same around either puzzle. Each takes a trimmed line. */
#ifndef READ_KINDS_H
#define READ_KINDS_H

#include "span.h"

/* Starts with #, % or //. */
bool is_comment(struct span line);

/* A Markdown code fence, or the line by which Excel names its separator. */
bool is_markup(struct span line);

/* Only rule marks, box drawing, separators and empty quotes. An empty line is one too. */
bool is_rule(struct span line);

/* Could be part of a word. Most of what is not ASCII could, and so could a byte of Latin-1. */
bool is_letter(uint32_t c);

/* Has three letters running. */
bool has_words(struct span line);

#endif
