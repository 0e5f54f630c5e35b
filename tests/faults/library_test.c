#include "faulty.h"
#include "gridcheck.h"
#include "hard.h"
#include "testing.h"

TEST(each_failed_allocation_is_an_error_and_leaks_nothing)
{
    static struct hard_case hard;
    make_hard_case(&hard, 4); /* one that reaches the pruned search */
    long failures = 0;
    for (;; failures++) {
        fault_state = (struct fault_state){.allocations_left = failures + 1};
        const gridcheck_status status = gridcheck_wordsearch(hard.rows, HARD_SIDE, hard.word);
        assert_int_equal(fault_state.live, 0);
        assert_status(status, fault_state.struck ? GRIDCHECK_NO_MEMORY : GRIDCHECK_NO);
        if (!fault_state.struck)
            break;
    }
    assert_true(failures > 10);
}

TEST(the_sudoku_checks_allocate_nothing)
{
    const uint8_t empty[81] = {0};
    fault_state = (struct fault_state){.allocations_left = 1};
    assert_status(gridcheck_sudoku_check(empty, &(gridcheck_sudoku_options){.unique = true}, NULL),
                  GRIDCHECK_NO);
    assert_false(fault_state.struck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_failed_allocation_is_an_error_and_leaks_nothing),
        cmocka_unit_test(the_sudoku_checks_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
