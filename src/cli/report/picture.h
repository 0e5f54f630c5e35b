/* The drawings of --show. */
#ifndef REPORT_PICTURE_H
#define REPORT_PICTURE_H

#include "report.h"

/* A letter board with more rows or columns than this is cropped to what is marked on it. */
enum { MOST_DRAWN = 40 };

struct range {
    size_t first, last;
};

/* The part of a letter board that is drawn. */
struct window {
    struct range rows, columns;
    int label_width;
    bool wide; /* cells take two columns */
};

static inline struct window empty_window(void)
{
    return (struct window){{SIZE_MAX, 0}, {SIZE_MAX, 0}, 0, false};
}

/* Widens the window to take in a cell. Once it has all that it must show, frame it, which also
 * prints the number of its first column if that is not the board's. */
void window_include(struct window *window, const struct letter_board *letters, size_t cell);
void window_frame(struct window *window, const struct letter_board *letters);

static inline bool is_drawn_whole(const struct letter_board *letters)
{
    return letters->row_count <= MOST_DRAWN && letters->column_count <= MOST_DRAWN;
}

static inline bool is_tile(const struct letter_board *letters, struct span letter)
{
    return letters->qu_tiles && (*letter.at | 0x20) == 'q';
}

void draw_sudoku(const struct board_result *result);

/* `length` may be 0 on a board that is drawn whole. */
void draw_path(const struct word_result *result, const uint32_t *path, size_t length);

void draw_key(const struct letter_board *letters, const uint8_t *used);

#endif
