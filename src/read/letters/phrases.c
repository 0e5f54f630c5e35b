/* Counts the kinds of line in a list of words, to tell what a long one is. */
#include "phrases.h"

#include "entries.h"

void tally_line(struct line_tally *tally, struct line line)
{
    const struct span entry = trim_by(entry_of(line, NULL), SEPARATORS);
    if (count_in(entry, SPACES) > 0)
        tally->several++;
    else if (count_in(entry, LETTERS) > 0)
        tally->single++;
}

void tally_long_phrase(struct line_tally *tally, struct line line, bool is_kept)
{
    if (is_kept)
        warn(&tally->kept, line, "is taken for one phrase; part words with commas");
    else
        warn(&tally->split, line, "is split into words; quote a phrase, or part words with commas");
}

bool is_mostly_single(const struct line_tally *tally)
{
    return tally->single > 0 && tally->single >= tally->several;
}

bool has_split_phrase(const struct line_tally *tally)
{
    return tally->split.position.line > 0;
}

void warn_of_long_phrase(struct trouble *warning, const struct line_tally *tally)
{
    if (warning->position.line == 0 && tally->single + tally->several > 1)
        *warning = tally->split;
    if (warning->position.line == 0 && tally->single == tally->several) /* so it was a near thing */
        *warning = tally->kept;
}
