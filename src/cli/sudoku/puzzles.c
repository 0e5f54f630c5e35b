/* Keeps the boards of the puzzle file in a queue, until their answers come. */
#include "puzzles.h"

#include "read/grow.h"

struct queued_puzzle {
    struct position start;
    struct trouble *trouble; /* NULL if it was read */
};

struct puzzle_file {
    struct run *run;
    struct input input;
    struct sudoku_reader *reader;
    bool has_ended;
    uint64_t count; /* so far */

    struct queued_puzzle *queue;
    char *cells;
    size_t first, end, room, cell_room;

    struct next_puzzle only; /* the first, in case there is no other */
    char only_cells[MAX_BOARD_CELLS];
    struct batch batch;
};

static bool make_room(struct puzzle_file *p, size_t more)
{
    const size_t size = p->batch.format->size;
    if (p->first > 0) {
        p->end -= p->first;
        memmove(p->queue, p->queue + p->first, p->end * sizeof *p->queue);
        memmove(p->cells, p->cells + p->first * size, p->end * size);
        p->first = 0;
    }
    return MAKE_ROOM(p->queue, p->room, p->end + more) &&
           MAKE_ROOM(p->cells, p->cell_room, (p->end + more) * size);
}

static bool add_puzzle(struct puzzle_file *p, struct batch *batch, size_t i)
{
    const size_t size = batch->format->size;
    const struct entry *const entry = batch->sources[i].entry;
    struct queued_puzzle puzzle = {batch_start_of(batch, i), NULL};
    if (entry && entry->kind == ENTRY_TROUBLE) {
        run_trouble(p->run, p->input.name, &entry->trouble);
        return true;
    }
    if (entry && entry->kind == ENTRY_UNREADABLE) {
        puzzle.trouble = malloc(sizeof *puzzle.trouble);
        if (!puzzle.trouble)
            return false;
        *puzzle.trouble = entry->trouble;
    }
    if (p->count++ == 0)
        p->only = (struct next_puzzle){puzzle.trouble ? PUZZLE_UNREADABLE : PUZZLE_READ,
                                       memcpy(p->only_cells, batch->boards[i], size)};
    memcpy(p->cells + p->end * size, batch->boards[i], size);
    p->queue[p->end++] = puzzle;
    return true;
}

static void take_batch(void *owner, struct batch *batch)
{
    struct puzzle_file *const p = owner;
    if (batch->count == 0 || p->has_ended)
        return;
    bool has_room = make_room(p, batch->count);
    for (size_t i = 0; i < batch->count && has_room; i++)
        has_room = add_puzzle(p, batch, i);
    if (has_room)
        return;
    run_trouble(p->run, p->input.name, &OUT_OF_MEMORY);
    p->has_ended = true;
}

struct puzzle_file *puzzles_open(struct run *run)
{
    const struct options *const options = run->options;
    struct puzzle_file *const p = calloc(1, sizeof *p);
    if (!p) {
        run_trouble(run, NULL, &OUT_OF_MEMORY);
        return NULL;
    }
    struct trouble trouble;
    p->run = run;
    batch_start(&p->batch, options->formats, take_batch, p);
    if (input_open(&p->input, options->given[OPTION_SOLVES], &trouble)) {
        p->reader = sudoku_reader_new(
            window_of(bytes_of(p->input.file, options->given[OPTION_LINE_BUFFERED] != NULL)),
            (struct sudoku_job){0}, &p->batch);
        if (p->reader)
            return p;
        fail_memory(&trouble);
    }
    run_trouble(run, p->input.name, &trouble);
    puzzles_close(p);
    return NULL;
}

void puzzles_close(struct puzzle_file *puzzles)
{
    if (!puzzles)
        return;
    for (size_t i = puzzles->first; i < puzzles->end; i++)
        free(puzzles->queue[i].trouble);
    sudoku_reader_free(puzzles->reader);
    input_close(&puzzles->input);
    free(puzzles->queue);
    free(puzzles->cells);
    free(puzzles);
}

void puzzles_look_ahead(struct puzzle_file *p, size_t count, size_t may_share,
                        struct next_puzzle next[])
{
    while (p->end - p->first < count && !p->has_ended)
        p->has_ended |= !sudoku_read_on(p->reader);
    for (size_t i = 0; i < count; i++) {
        const size_t at = p->first + i;
        if (at < p->end)
            next[i] = (struct next_puzzle){p->queue[at].trouble ? PUZZLE_UNREADABLE : PUZZLE_READ,
                                           p->cells + at * p->batch.format->size};
        else if (p->count == 1 && i < may_share)
            next[i] = p->only;
        else
            next[i] = (struct next_puzzle){NO_PUZZLE_LEFT, p->only_cells};
    }
}

void puzzles_pass(struct puzzle_file *puzzles)
{
    if (puzzles->first == puzzles->end)
        return;
    struct trouble *const trouble = puzzles->queue[puzzles->first++].trouble;
    if (!trouble)
        return;
    run_trouble(puzzles->run, puzzles->input.name, trouble);
    free(trouble);
}

void puzzles_finish(struct puzzle_file *puzzles)
{
    puzzles_look_ahead(puzzles, 1, 0, &(struct next_puzzle){0});
    if (puzzles->first == puzzles->end)
        return;
    struct trouble trouble;
    fail(&trouble, puzzles->queue[puzzles->first].start,
         "there is no answer for this puzzle or any after it; give one for each");
    puzzles_pass(puzzles);
    run_trouble(puzzles->run, puzzles->input.name, &trouble);
}
