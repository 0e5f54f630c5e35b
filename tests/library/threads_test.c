/* Threads that share a prepared board get what one thread gets. */
#include "hard.h"
#include "testing.h"

#include <pthread.h>

enum { THREADS = 4, ROUNDS = 3, CELLS = HARD_SIDE * HARD_SIDE };

struct search {
    const gridcheck_board *board;
    const char *word;
    gridcheck_status found, traced;
    uint32_t path[CELLS];
};

static void *find_and_trace(void *own)
{
    struct search *const search = own;
    for (unsigned round = 0; round < ROUNDS; round++) {
        gridcheck_match match = {.path = search->path, .capacity = CELLS};
        search->found = gridcheck_board_find(search->board, search->word, NULL, &match);
        search->traced = gridcheck_board_trace(search->board, search->word, search->path,
                                               match.places > 0 ? match.length : 0, NULL);
    }
    return NULL;
}

static void search_at_once(const gridcheck_board *board, const struct hard_case *hard)
{
    static struct search searches[THREADS];
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        searches[i] = (struct search){board, .word = hard->word};
        assert_int_equal(pthread_create(&threads[i], NULL, find_and_trace, &searches[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    const gridcheck_status wanted = hard->found ? GRIDCHECK_YES : GRIDCHECK_NO;
    for (size_t i = 0; i < THREADS; i++)
        expect(searches[i].found == wanted && searches[i].traced == wanted, "%s", hard->name);
}

/* The hard boards take long enough for the searches to overlap, and call on every bound. */
TEST(threads_may_share_a_board)
{
    static struct hard_case hard;
    for (unsigned which = 0; which < HARD_COUNT; which++) {
        make_hard_case(&hard, which);
        gridcheck_board *board = NULL;
        assert_status(gridcheck_board_new(hard.rows, HARD_SIDE, NULL, &board), GRIDCHECK_YES);
        search_at_once(board, &hard);
        gridcheck_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_may_share_a_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
