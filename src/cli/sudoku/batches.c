/* Drives read/sudoku/template/shortcut.h and gridcheck_sudoku_batch together. */
#include "batches.h"

#include "read/sudoku/template/shortcut.h"

/* `puzzles` is NULL without --solves. */
static void check_next_batch(struct checked_batch *checked, const struct run *run,
                             struct shortcut *boards, struct shortcut *puzzles)
{
    const bool wants_places = run->reporter->valid_records != NULL;
    const struct batch *const batch = shortcut_look_ahead(boards, BATCH_BOARDS, wants_places);
    checked->batch = batch;
    checked->next = 0;
    checked->records = 0;
    if (!batch)
        return;

    size_t records = batch->records;
    const char *const *clues = batch->has_puzzles ? batch->puzzles : NULL;
    if (puzzles) {
        const struct batch *const asked = shortcut_look_ahead(puzzles, records, false);
        if (!asked || asked->boards_each > 1 || batch->boards_each > 1)
            return;
        records = asked->records;
        clues = asked->boards;
    }
    if (records < 2)
        return;
    checked->records = records;
    gridcheck_sudoku_batch(batch->boards, clues, records * batch->boards_each,
                           &run->options->sudoku, checked->verdicts);
}

/* The first record from the next on that cannot be skipped: it fails, or is the last that fits. */
static size_t first_record_to_read(const struct checked_batch *checked)
{
    const size_t each = checked->batch->boards_each;
    size_t board = checked->next * each;
    while (board < checked->records * each && checked->verdicts[board] == GRIDCHECK_YES)
        board++;
    const size_t record = board / each;
    bool fits = record < checked->records;
    for (; fits && board < (record + 1) * each; board++)
        fits = checked->verdicts[board] != GRIDCHECK_BAD_BOARD;
    return fits || record == checked->next ? record : record - 1;
}

void skip_valid_records(struct checked_batch *checked, struct grader *grader, const char *file,
                        struct sudoku_reader *reader)
{
    struct run *const run = grader->run;
    struct shortcut *const boards = sudoku_shortcut(reader);
    struct shortcut *const puzzles = grader->puzzles ? sudoku_shortcut(grader->puzzles) : NULL;
    const bool has_shortcuts = boards && (puzzles || !grader->puzzles);
    if (!has_shortcuts || run->reporter->draws || !run_goes_on(run))
        return;
    while (checked->next < checked->records && !shortcut_is_at(boards, checked->next))
        checked->next++;
    if (checked->next >= checked->records || (puzzles && !shortcut_is_at(puzzles, checked->next)))
        check_next_batch(checked, run, boards, puzzles);
    if (checked->records == 0)
        return;

    const size_t from = checked->next;
    const size_t to = first_record_to_read(checked);
    checked->next = to;
    if (run->reporter->valid_records && to > from)
        run->reporter->valid_records(file, checked->batch, from, to);
    run->tally.yes += (to - from) * checked->batch->boards_each;
    shortcut_skip(boards, from, to);
    if (puzzles)
        shortcut_skip(puzzles, from, to);
}
