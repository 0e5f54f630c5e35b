/* An error from the library is trouble, though no reader lets one happen. */
#include "cli/sudoku/grader.h"
#include "reading.h"
#include "testing.h"

static void expect_trouble(const char *cells, unsigned box_rows, enum option reporter)
{
    struct options options = {.formats = {format_of(2, 2)}};
    options.formats[0].box_rows = box_rows;
    options.given[reporter] = "";
    struct run run = run_of(&options);
    struct grader *const grader = calloc(1, sizeof *grader);
    expect(grader, "out of memory");
    results.file = stdout;
    grader->run = &run;
    grader_start_file(grader, "board.txt", NULL);
    batch_add(&grader->batch, cells, NULL,
              &(struct board_source){.layout = {cells, 1, 4, NULL}, .start = {1, 1}});
    batch_release(&grader->batch);
    free(grader);
    assert_int_equal(run_finish(&run), STATUS_TROUBLE);
    assert_int_equal(run.tally.unreadable, 1);
}

TEST(an_illegal_cell_is_trouble)
{
    expect_trouble("12..34....1.4..?", 2, OPTION_QUIET);
    expect_trouble("12..34....1.4..?", 2, OPTION_JSON);
}

TEST(a_refused_batch_is_trouble)
{
    expect_trouble("12..34....1.4..3", 99, OPTION_QUIET);
    expect_trouble("12..34....1.4..3", 99, OPTION_JSON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_illegal_cell_is_trouble),
        cmocka_unit_test(a_refused_batch_is_trouble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
