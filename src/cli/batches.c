#include "batches.h"

#include "read/sudoku/shortcut.h"

static void check_next_batch(const struct run *run, struct checked_batch *checked,
                             struct shortcut *boards, struct shortcut *puzzles)
{
    const struct batch *const batch =
        shortcut_look_ahead(boards, BATCH_BOARDS, run->reporter->valid_records != NULL);
    const struct batch *const asked =
        batch && puzzles ? shortcut_look_ahead(puzzles, batch->records, false) : batch;
    checked->batch = batch;
    checked->next = checked->records = 0;
    if (!asked || asked->records < 2 || (puzzles && asked->boards_each * batch->boards_each > 1))
        return;
    const char *const *const own_puzzles = batch->has_puzzles ? batch->puzzles : NULL;
    checked->records = asked->records;
    gridcheck_sudoku_batch(batch->boards, puzzles ? asked->boards : own_puzzles,
                           asked->records * batch->boards_each, &run->options->sudoku,
                           checked->verdicts);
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

void skip_valid_records(struct run *run, struct checked_batch *checked, const char *file,
                        struct sudoku_reader *boards, struct sudoku_reader *puzzles)
{
    struct shortcut *const own = sudoku_shortcut(boards);
    struct shortcut *const other = puzzles ? sudoku_shortcut(puzzles) : NULL;
    if (!own || (puzzles && !other) || run->reporter->draws || !run_goes_on(run))
        return;
    while (checked->next < checked->records && !shortcut_is_at(own, checked->next))
        checked->next++;
    if (checked->next >= checked->records || (other && !shortcut_is_at(other, checked->next)))
        check_next_batch(run, checked, own, other);
    if (checked->records == 0)
        return;

    const size_t from = checked->next;
    const size_t to = checked->next = first_record_to_read(checked);
    if (run->reporter->valid_records && to > from)
        run->reporter->valid_records(file, checked->batch, from, to);
    run->tally.yes += (to - from) * checked->batch->boards_each;
    shortcut_skip(own, from, to);
    if (other)
        shortcut_skip(other, from, to);
}
