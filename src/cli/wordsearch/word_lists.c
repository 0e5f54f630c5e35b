/* Puts the words of each list to the finder, less those that cannot be on its board. */
#include "word_lists.h"

#include "read/words/word_list.h"
#include "sweep.h"

#include <stdlib.h>

/* Without -i, no word of a list in the other case could be found. But one word whose miss is told
 * has the hint that a WORD would have. Returns false if it has told of trouble. */
static bool check_case(struct finder *f, const char *list, struct case_count count)
{
    f->cases.words += count.words;
    f->cases.in_other_case += count.in_other_case;
    if (!are_all_in_other_case(count) || (count.words == 1 && !f->run->options->given[OPTION_ANY]))
        return true;
    struct trouble trouble;
    fail(&trouble, NOWHERE, "every word here has a %s, and the board has none; add -i",
         f->letters->has_capitals ? "small letter" : "capital");
    run_trouble(f->run, list, &trouble);
    return false;
}

static struct sweep sweep_of(const struct finder *f)
{
    return (struct sweep){f->board, &f->run->options->find, .has_qu_tiles = f->letters->qu_tiles};
}

/* ---- For one board ---- */

struct stream {
    struct finder *finder;
    struct origin origin;
    bool may_skip; /* since a miss is not told */
    bool is_live;  /* so its end cannot be waited for */
    bool has_stopped;
    struct case_count cases;
    struct sweep sweep;
};

static bool take_streamed_word(void *context, struct found_word word)
{
    struct stream *const stream = context;
    struct finder *const f = stream->finder;
    struct case_count *const cases = &stream->cases;
    const bool has_word_in_case = cases->in_other_case < cases->words;
    if (!has_word_in_case || f->run->tally.yes == 0) /* else the count can no longer matter */
        case_count_add(cases, word, letters_out_of_case(f));
    const bool is_case_settled = cases->in_other_case < cases->words;
    if (stream->has_stopped) /* but only the rest of the list shows whether a miss was one */
        return !is_case_settled;
    if (stream->may_skip && sweep_word(&stream->sweep, word.text))
        return true;
    if (look_for(f, &(struct asked_word){word, LISTED_WORD, &stream->origin}) == GRIDCHECK_NO)
        sweep_note_miss(&stream->sweep);
    stream->has_stopped = !run_goes_on(f->run);
    return !stream->has_stopped || !(is_case_settled || stream->is_live);
}

void stream_word_list(struct finder *f, const char *path)
{
    const char *const *const given = f->run->options->given;
    struct stream stream = {.finder = f,
                            .may_skip = given[OPTION_ANY] != NULL,
                            .sweep = sweep_of(f),
                            .is_live = given[OPTION_LINE_BUFFERED] != NULL};
    const struct word_taker taker = {take_streamed_word, &stream};
    struct input input;
    struct trouble trouble;
    const bool is_open = input_open(&input, path, &trouble);
    stream.origin.file = input.name;
    if (!is_open ||
        !word_list_read(lines_of(bytes_of(input.file, stream.is_live)), taker, &trouble))
        run_trouble(f->run, input.name, &trouble);
    else
        check_case(f, input.name, stream.cases);
    input_close(&input);
}

/* ---- For many boards ---- */

struct shared_list {
    struct origin origin;
    struct kept_words words;
    struct prefixes prefixes; /* only under --any */
    struct case_count with_capitals, with_small_letters;
    bool has_told_of_case;
};

static bool read_list(struct shared_list *list, FILE *file, bool wants_prefixes,
                      struct trouble *trouble)
{
    const bool is_read = word_list_keep(lines_of(bytes_of(file, false)), &list->words, trouble);
    list->with_capitals = count_words_with(&list->words, is_capital);
    list->with_small_letters = count_words_with(&list->words, is_small_letter);
    if (wants_prefixes && !prefixes_set(&list->prefixes, &list->words))
        return fail_memory(trouble);
    return is_read;
}

void word_lists_read(struct word_lists *lists, struct run *run)
{
    const struct options *const options = run->options;
    lists->all = calloc(options->word_file_count + 1, sizeof *lists->all);
    if (!lists->all) {
        run_trouble(run, NULL, &OUT_OF_MEMORY);
        return;
    }
    for (; lists->count < options->word_file_count; lists->count++) {
        struct shared_list *const list = &lists->all[lists->count];
        struct input input;
        struct trouble trouble;
        if (!input_open(&input, options->word_files[lists->count], &trouble) ||
            !read_list(list, input.file, options->given[OPTION_ANY] != NULL, &trouble))
            run_trouble(run, input.name, &trouble);
        list->origin.file = input.name;
        input_close(&input);
    }
}

void word_lists_free(struct word_lists *lists)
{
    for (size_t i = 0; i < lists->count; i++) {
        kept_words_free(&lists->all[i].words);
        prefixes_free(&lists->all[i].prefixes);
    }
    free(lists->all);
}

static void look_for_list(struct finder *f, const struct shared_list *list)
{
    struct sweep sweep = sweep_of(f);
    for (size_t i = 0; run_goes_on(f->run); i++) {
        if (f->run->options->given[OPTION_ANY])
            i = sweep_list(&sweep, &list->words, &list->prefixes, i);
        if (i >= list->words.count)
            return;
        look_for(f, &(struct asked_word){kept_word(&list->words, i), LISTED_WORD, &list->origin});
    }
}

void look_for_lists(struct finder *f, struct word_lists *lists)
{
    for (size_t i = 0; i < lists->count && run_goes_on(f->run); i++) {
        struct shared_list *const list = &lists->all[i];
        const struct case_count count =
            f->letters->has_capitals ? list->with_small_letters : list->with_capitals;
        if (!list->has_told_of_case && letters_out_of_case(f))
            list->has_told_of_case = !check_case(f, list->origin.file, count);
        look_for_list(f, list);
    }
}
