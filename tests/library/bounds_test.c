/* That the bounds prune. search_test.c shows that they prune no true path. */
#include "hard.h"
#include "lib/wordsearch/prune/pruning.h"
#include "testing.h"

static void assert_decided(unsigned which, uint64_t max_steps)
{
    static struct hard_case hard;
    make_hard_case(&hard, which);
    gridcheck_board *board = NULL;
    assert_status(gridcheck_board_new(hard.rows, HARD_SIDE, NULL, &board), GRIDCHECK_YES);
    const gridcheck_status status = gridcheck_board_find(
        board, hard.word, &(gridcheck_find_options){.max_steps = max_steps}, NULL);
    gridcheck_board_free(board);
    expect(status == (hard.found ? GRIDCHECK_YES : GRIDCHECK_NO), "%s: %s", hard.name,
           gridcheck_message(status));
}

TEST(hard_boards_are_decided_on_a_small_budget)
{
    for (unsigned which = 0; which < HARD_COUNT; which++)
        assert_decided(which, 3000000);
}

TEST(the_board_alone_may_rule_a_word_out)
{
    assert_decided(0, 1);     /* by its colours, with no search */
    assert_decided(3, 10000); /* by its blocks, in one pass after the plain search */
}

TEST(hopeless_starts_are_never_searched)
{
    static const char *const rows[] = {"ABCDE.ABCDX.XBCDE.ABXDE"};
    gridcheck_board *board = NULL;
    assert_status(gridcheck_board_new(rows, 1, NULL, &board), GRIDCHECK_YES);
    struct search s = {.board = board};
    assert_status(gridcheck_private_word_read(&s.word, board,
                                              (struct spelling){"ABE", false, false, 0},
                                              &(gridcheck_match){0}),
                  GRIDCHECK_NO);
    free(s.word.letters);

    assert_status(gridcheck_private_word_read(&s.word, board,
                                              (struct spelling){"ABCDE", false, false, 0},
                                              &(gridcheck_match){0}),
                  GRIDCHECK_YES);
    s.word.anchor = 2;
    uint32_t kept[SIEVE_BATCH];
    assert_int_equal(gridcheck_private_sieve(&s, 0, kept), 1);
    assert_int_equal(starts_of(&s)[kept[0]], 2);
    free(s.word.letters);
    gridcheck_board_free(board);
}

struct scene {
    const char *rows[3];
    const char *word;   /* its first letter is placed at the top left */
    const char *doomed; /* the initials of the bounds that must say so: blocks, reach, walk */
};

static void assert_scene(const struct scene *scene, uint32_t last_stamp)
{
    gridcheck_board *board = NULL;
    assert_status(gridcheck_board_new(scene->rows, 3, NULL, &board), GRIDCHECK_YES);
    uint32_t letters[16];
    uint32_t path[16] = {0};
    uint8_t taken[8] = {0};
    struct search s = {.board = board,
                       .word.letters = letters,
                       .path = path,
                       .taken = taken,
                       .pause_at = UINT64_MAX};
    for (const char *at = scene->word; *at != '\0'; at++)
        letters[s.word.length++] = board->letter_of[(unsigned char)*at];
    s.pruning = gridcheck_private_pruning_new(&s);
    s.pruning->allowance = 1000;
    s.pruning->last_stamp = last_stamp;
    set_depth(&s, 1);

    const struct arm arm = {0, letters, 1, s.word.length - 1};
    const bool blocks = gridcheck_private_blocks_too_short(&s, &arm, 1);
    const bool reach = gridcheck_private_out_of_reach(&s, &arm, 1);
    const bool walk = gridcheck_private_cannot_walk(&s, &arm, 1);
    char said[4];
    snprintf(said, sizeof said, "%s%s%s", blocks ? "b" : "", reach ? "r" : "", walk ? "w" : "");
    expect(strcmp(said, scene->doomed) == 0, "%s: \"%s\"", scene->word, said);
    gridcheck_private_pruning_free(s.pruning);
    gridcheck_board_free(board);
}

TEST(each_bound_sees_what_the_others_miss)
{
    static const struct scene scenes[] = {
        {{"SAAAA", "#A#AA", "#A###"}, "SAAAAAA", ""},
        {{"SAAAA", "#A#AA", "#A###"}, "SAAAAAAA", "b"},
        {{"SABAAAAB", "AAAAAAAA", "AAAAAAAA"}, "SABAAAB", "r"},
        {{"SAAB", "AAAA", "BAAB"}, "SAABB", "w"},
    };
    for (size_t i = 0; i < COUNT(scenes); i++) {
        assert_scene(&scenes[i], 0);
        assert_scene(&scenes[i], INT32_MAX - 3); /* the stamps start over part way */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_boards_are_decided_on_a_small_budget),
        cmocka_unit_test(the_board_alone_may_rule_a_word_out),
        cmocka_unit_test(hopeless_starts_are_never_searched),
        cmocka_unit_test(each_bound_sees_what_the_others_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
