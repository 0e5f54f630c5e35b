/* Tables of sudoku files, mostly of 4x4 boards to keep them short. */
#ifndef TESTS_SUDOKU_EXAMPLES_H
#define TESTS_SUDOKU_EXAMPLES_H

#include "boards.h"
#include "reading.h"
#include "testing.h"

#define TOP "12..\n34..\n"
#define BOTTOM "..1.\n4..3\n"
#define GRID TOP BOTTOM
#define BOARD "12..34....1.4..3"
#define READ BOARD "\n"
#define LIST "[[1,2,0,0],[3,4,0,0],[0,0,1,0],[4,0,0,3]]"
#define CSV_REST "3,4,,\n,,1,\n4,,,3\n"
#define EMPTY_TOP "....34....1.4..3\n"

#define TABLE "| | | | |\n|--|--|--|--|\n|1|2| | |\n|3|4| | |\n| | |1| |\n|4| | |3|\n"
#define SIX(row) row row row row row row

struct example {
    const char *file;
    const char *reading;
};

static inline void assert_job(struct sudoku_format format, struct sudoku_job job,
                              const struct example *examples, size_t count)
{
    bool all_right = true;
    for (size_t i = 0; i < count; i++) {
        char *const actual = read_sudokus(span_of(examples[i].file), &format, job, USUAL_BLOCK);
        all_right &= check_reading(examples[i].file, actual, examples[i].reading);
    }
    assert_true(all_right);
}

static inline void assert_examples(struct sudoku_format format, const struct example *examples,
                                   size_t count)
{
    assert_job(format, (struct sudoku_job){0}, examples, count);
}

#endif
