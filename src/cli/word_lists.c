/* Puts the words of each list to the finder, less those that cannot be on its board. */
#include "word_lists.h"

#include "absent.h"
#include "read/letters/held_list.h"
#include "read/letters/word_list.h"
#include "sweep.h"

#include <stdlib.h>

/* ---- For one board ---- */

struct stream {
    struct finder *finder;
    struct origin origin;
    bool may_skip; /* a miss is not told, and each cell is one letter */
    struct absent_prefix absent;
};

static bool take_streamed_word(void *context, struct span word, struct position position)
{
    struct stream *const stream = context;
    struct finder *const f = stream->finder;
    if (absent_prefix_covers(&stream->absent, word))
        return true;
    const gridcheck_status status =
        look_for(f, &(struct asked_word){word, &stream->origin, position});
    if (status == GRIDCHECK_NO && stream->may_skip)
        absent_prefix_learn(&stream->absent, word, &f->match);
    return run_goes_on(f->run);
}

void stream_word_list(struct finder *f, const char *path, const struct word_rules *rules)
{
    const char *const *const given = f->run->options->given;
    struct stream stream = {.finder = f, .may_skip = given[OPTION_ANY] && !f->letters->qu_tiles};
    struct word_list list = {rules, take_streamed_word, .context = &stream};
    struct input input;
    struct trouble trouble;
    const bool is_open = input_open(&input, path, &trouble);
    stream.origin.file = input.name;
    if (!is_open ||
        !word_list_read(&list, lines_of(input.file, given[OPTION_LINE_BUFFERED] != NULL), &trouble))
        run_trouble(f->run, input.name, &trouble);
    report_any_warning(&stream.origin, &list.warning);
    input_close(&input);
}

/* ---- For many boards ---- */

struct shared_list {
    struct origin origin;
    struct held_list held;
    struct prefixes prefixes; /* only under --any */

    /* What is wrong with the list is told once, and not for each board. */
    bool has_warned, has_failed;
};

void word_lists_read(struct word_lists *lists, struct run *run)
{
    const struct options *const options = run->options;
    lists->all = calloc(options->word_file_count + 1, sizeof *lists->all);
    if (!lists->all) {
        run_error(run, NULL, GRIDCHECK_NO_MEMORY);
        return;
    }
    for (; lists->count < options->word_file_count; lists->count++) {
        struct shared_list *const list = &lists->all[lists->count];
        struct input input;
        struct trouble trouble;
        if (!input_open(&input, options->word_files[lists->count], &trouble) ||
            !held_list_read(&list->held, lines_of(input.file, false), &trouble))
            run_trouble(run, input.name, &trouble);
        list->origin.file = input.name;
        input_close(&input);
    }
}

void word_lists_free(struct word_lists *lists)
{
    for (size_t i = 0; i < lists->count; i++) {
        held_list_free(&lists->all[i].held);
        prefixes_free(&lists->all[i].prefixes);
    }
    free(lists->all);
}

static void fit_to_board(struct run *run, struct shared_list *list, const struct word_rules *rules)
{
    struct trouble warning;
    struct trouble trouble;
    bool is_read = held_list_fit(&list->held, rules, &warning, &trouble);
    if (run->options->given[OPTION_ANY] && !prefixes_set(&list->prefixes, &list->held.words))
        is_read = fail_memory(&trouble);
    if (!is_read && !list->has_failed)
        run_trouble_in(run, &list->origin, &trouble);
    if (!list->has_warned)
        report_any_warning(&list->origin, &warning);
    list->has_failed |= !is_read;
    list->has_warned |= warning.position.line > 0;
}

static void look_for_list(struct finder *f, const struct shared_list *list)
{
    const struct options *const options = f->run->options;
    if (!options->given[OPTION_ANY]) {
        for (size_t i = 0; i < list->held.words.count && run_goes_on(f->run); i++)
            look_for_kept(f, &list->held.words, i, &list->origin);
        return;
    }
    struct sweep sweep = {&list->held.words, &list->prefixes, f->board, &options->find,
                          .has_qu_tiles = f->letters->qu_tiles};
    for (size_t i = 0; run_goes_on(f->run) && sweep_next(&sweep, &i);)
        look_for_kept(f, &list->held.words, i, &list->origin);
}

void look_for_lists(struct finder *f, struct word_lists *lists, const struct word_rules *rules)
{
    for (size_t i = 0; i < lists->count && run_goes_on(f->run); i++) {
        struct shared_list *const list = &lists->all[i];
        if (!held_list_fits(&list->held, rules))
            fit_to_board(f->run, list, rules);
        look_for_list(f, list);
    }
}
