/* The pictures are drawn under these same lines. */
#ifndef REPORT_TEXT_H
#define REPORT_TEXT_H

#include "report.h"

void text_board(const struct board_result *result);
void text_summary(const struct tally *tally);
void text_word(const struct word_result *result);

#endif
