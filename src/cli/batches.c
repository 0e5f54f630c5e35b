#include "batches.h"

/* Where batches keep failing, one is tried only now and then. The period is prime, so that it does
 * not fall on the same board of every record. */
enum { PATIENCE = 8, RETRY_PERIOD = 61 };

/* Returns how many records at the front of the batch are valid, out of the first `records`. */
static size_t count_valid(const struct options *options, const struct batch *batch,
                          const char *const puzzles[], size_t records)
{
    gridcheck_status verdicts[BATCH_BOARDS];
    if (gridcheck_sudoku_batch(batch->boards, puzzles, records * batch->boards_each,
                               &options->sudoku, verdicts) == GRIDCHECK_YES)
        return records;
    size_t valid = 0;
    while (verdicts[valid] == GRIDCHECK_YES)
        valid++;
    return valid / batch->boards_each;
}

/* Returns true if a whole batch was valid. */
static bool check_batch(struct run *run, struct pace *pace, const char *file,
                        struct sudoku_reader *boards, struct sudoku_reader *puzzles)
{
    const struct batch *const batch = sudoku_look_ahead(
        boards, pace->most ? pace->most : BATCH_BOARDS, run->reporter->valid_records != NULL);
    if (!batch)
        return false;
    const struct batch *const asked =
        puzzles ? sudoku_look_ahead(puzzles, batch->records, false) : batch;
    if (!asked || (puzzles && (asked->boards_each != 1 || batch->boards_each != 1)))
        return false;
    const char *const *const own_puzzles = batch->has_puzzles ? batch->puzzles : NULL;
    const size_t valid =
        count_valid(run->options, batch, puzzles ? asked->boards : own_puzzles, asked->records);

    if (run->reporter->valid_records)
        run->reporter->valid_records(file, batch, valid);
    run->tally.yes += valid * batch->boards_each;
    sudoku_skip(boards, valid);
    if (puzzles)
        sudoku_skip(puzzles, valid);

    /* What follows an invalid record is checked again, so ask for about as many as last passed. */
    const bool all_valid = valid == asked->records;
    pace->most = !all_valid ? valid + 8 : pace->most < BATCH_BOARDS ? 2 * pace->most : 0;
    pace->misses = valid > 0 ? 0 : pace->misses;
    return all_valid;
}

void check_batches(struct run *run, struct pace *pace, const char *file,
                   struct sudoku_reader *boards, struct sudoku_reader *puzzles)
{
    if (run->reporter->draws || (++pace->misses > PATIENCE && pace->misses % RETRY_PERIOD != 0))
        return;
    while (run_goes_on(run) && check_batch(run, pace, file, boards, puzzles))
        continue;
}
