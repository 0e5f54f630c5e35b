/* Goes through the lines around the board, paragraph by paragraph, and takes their words. */
#include "own_words.h"

#include "blocks.h"
#include "entries.h"
#include "fields.h"
#include "numbers.h"
#include "phrases.h"
#include "prose.h"

/* One try at finding the words in some of the lines. */
struct listing {
    const struct page_board *board;
    const struct word_rules *rules;
    struct kept_words *words;
    struct trouble *warning;
    bool is_named; /* only the words under headings for them are wanted */
    bool keeps_phrases;

    bool is_listing; /* the lines here may be entries */
    struct line_tally tally;
    size_t paragraphs;
    bool may_start_with_title, has_long_paragraph;
    struct line first_entry, last_entry, count; /* each is no line until there is one */
};

/* Labels count as a rule. Among the board's rows, a line is only what stands beside the row. */
static struct line listed_line(const struct listing *listing, size_t i)
{
    const struct page_board *const board = listing->board;
    const struct line line = line_at(board->page, i);
    if (i < board->rows.first || i > board->rows.last) {
        if (line.kind == LINE_TEXT && line.separated && is_labels(board, line))
            return (struct line){span_of(""), line.position, .kind = LINE_RULE};
        return line;
    }
    const struct span beside = {line.text.at + line.beside, line.text.end};
    struct ruler ruler = {line.text.at, line.position};
    const struct position position = ruler_to(&ruler, beside.at);
    if (line.beside == 0 || ends_with(trim_back(beside, SEPARATORS), ":"))
        return (struct line){span_of(""), position, .kind = LINE_RULE};
    return (struct line){beside, position, .kind = LINE_TEXT};
}

/* ---- Paragraphs ---- */

/* Above the words, a paragraph of prose is a title. Below them it gets a warning, unless it is
 * plainly a note, or a footer that is not just one more entry. */
static void skip_paragraph(const struct listing *listing, struct range lines)
{
    if (listing->words->count == 0)
        return;
    const struct span word = kept_word(listing->words, 0);
    for (size_t i = lines.first; i <= lines.last; i++) {
        const struct line line = listed_line(listing, i);
        if (is_note(line, word) || (is_answer(line) && is_capitalised(line.text)))
            continue;
        const bool stands_out =
            lines_in(lines) == 1 && listing->has_long_paragraph && !contains(line.text, ':');
        if (!stands_out || !is_footer(line, word))
            warn(listing->warning, line, MAY_BE_WORD);
    }
}

static void take_entry(struct listing *listing, struct line line)
{
    const struct entry_style style = {
        .rules = listing->rules, .is_on_page = true, .keeps_phrases = listing->keeps_phrases};
    tally_line(&listing->tally, line);
    if (add_words(listing->words, line, style, listing->warning))
        tally_long_phrase(&listing->tally, line, style.keeps_phrases);
}

/* Every line from the first entry to the last is taken, whatever it looks like. */
static void take_entries(struct listing *listing, struct range lines, struct range entries)
{
    const struct line model = listed_line(listing, entries.first);
    for (size_t i = lines.first; i <= lines.last; i++) {
        const struct line line = listed_line(listing, i);
        const bool is_at_end = i < entries.first || i > entries.last;
        if (is_at_end && is_note(line, entry_of(model, NULL)))
            continue;
        if (is_at_end && is_worded_as_note(line) && !is_prose(model)) /* unless all have clues */
            warn(listing->warning, line, MAY_BE_WORD);
        else
            take_entry(listing, line);
    }
}

/* From the first line that is no prose to the last. Returns false if there is none. */
static bool find_entries(const struct listing *listing, struct range lines, struct range *entries)
{
    bool is_found = false;
    for (size_t i = lines.first; i <= lines.last; i++) {
        if (is_prose(listed_line(listing, i)))
            continue;
        if (!is_found)
            entries->first = i;
        entries->last = i;
        is_found = true;
    }
    return is_found;
}

/* Above the board, ANIMALS alone over a paragraph of words is a title. Over single ones it is not.
 */
static void count_paragraph(struct listing *listing, struct range lines, bool is_one_entry)
{
    listing->paragraphs++;
    if (listing->paragraphs == 1) {
        const bool is_above = lines.first < listing->board->rows.first;
        listing->may_start_with_title = is_one_entry && is_above && !listing->is_named;
    } else if (listing->paragraphs == 2 && listing->may_start_with_title && !is_one_entry) {
        kept_words_clear(listing->words);
        listing->warning->position = NOWHERE;
        listing->tally = (struct line_tally){0};
    }
}

/* Under "Words:" even prose is an entry, unless it is a note after words, or leads up to them. */
static bool starts_named_entries(const struct listing *listing, struct line first, bool has_entries)
{
    if (first.under != FOR_WORDS)
        return false;
    const bool follows_words = listing->words->count > 0;
    if (is_sentence(first))
        return !follows_words && !has_entries;
    return !(follows_words && is_worded_as_note(first));
}

static void take_paragraph(struct listing *listing, struct range lines)
{
    const struct line first = listed_line(listing, lines.first);
    const bool is_one_entry = lines_in(lines) == 1 && count_columns(first) == 1;
    count_paragraph(listing, lines, is_one_entry);

    struct range entries = {lines.first, lines.first};
    const bool has_entries = find_entries(listing, lines, &entries);
    if (starts_named_entries(listing, first, has_entries)) {
        entries.first = lines.first;
    } else if (!has_entries || (is_answer(first) && !is_note(first, span_of("")))) {
        skip_paragraph(listing, lines);
        return;
    }
    take_entries(listing, lines, entries);
    listing->has_long_paragraph |= !is_one_entry;
}

/* ---- Lines ---- */

/* Do words follow the heading? "Animals:" under "Words:" changes nothing. */
static bool lists_words(const struct listing *listing, struct line heading)
{
    if (heading.under == UNNAMED)
        return listing->is_listing || !listing->is_named;
    if (heading.under == OTHER_KEY) /* animals = ["CAT"] may do, but not a key in JSON */
        return !listing->is_named && !heading.quoted;
    const bool is_deeper =
        is_line(listing->first_entry) && heading.depth > listing->first_entry.depth;
    return heading.under == FOR_WORDS && !is_deeper; /* as in "key": [{"word": "CAT"}] */
}

static bool is_above_board(const struct listing *listing, struct line line)
{
    return is_before(line.position, listing->board->top.position);
}

static enum word_above latest_word(const struct listing *listing)
{
    if (!is_line(listing->last_entry))
        return NO_WORD_ABOVE;
    return word_above(entry_of(listing->last_entry, &listing->rules->alphabet));
}

/* A word between the board and the heading, or CAT in "Words: [FOX], CAT". */
static bool is_word_near_list(const struct listing *listing, struct line line)
{
    if (line.kind != LINE_TEXT || line.under != UNNAMED || line.depth > 0)
        return false;
    const struct line last = listing->last_entry;
    const bool follows_last = last.position.line == line.position.line && !last.quoted;
    const bool is_near = is_line(last) ? follows_last : !is_above_board(listing, line);
    return is_near && !line.separated && !is_prose(line);
}

/* The first lone number may count the words. Any other may be one. */
static void take_count(struct listing *listing, struct line line)
{
    const bool may_be_size =
        numbers_in(line).count == 2 || (!listing->is_named && is_above_board(listing, line));
    if (line.depth > 0 || may_be_size)
        return;
    if (is_line(listing->count))
        warn(listing->warning, line, MAY_BE_WORD);
    else
        listing->count = line;
}

static bool may_be_entry(const struct listing *listing, struct line line)
{
    if (line.kind == LINE_RULE || is_empty(entry_of(line, &listing->rules->alphabet)))
        return false;
    return listing->is_named || !line.separated || line.beside > 0;
}

/* Follows the headings and counts. Returns true if the line may be an entry. */
static bool follow_line(struct listing *listing, struct line line)
{
    if (listing->is_listing && may_be_word(line, latest_word(listing)))
        warn(listing->warning, line, MAY_BE_WORD);
    if (line.kind == LINE_HEADING) {
        listing->is_listing = lists_words(listing, line);
    } else if (!listing->is_listing) {
        if (is_word_near_list(listing, line))
            warn(listing->warning, line, MAY_BE_WORD);
    } else if (is_count(line, &listing->rules->alphabet)) {
        take_count(listing, line);
    } else {
        return may_be_entry(listing, line);
    }
    return false;
}

static void take_lines(struct listing *listing, size_t from, size_t to)
{
    const struct range rows = listing->board->rows;
    size_t paragraph_start = from;
    listing->warning->position = NOWHERE;
    for (size_t i = from; i <= to; i++) {
        const struct line line = listed_line(listing, i);
        if (listing->is_named && i == rows.first) /* the board ends a list above it */
            listing->is_listing = false;
        const bool is_entry = i < to && follow_line(listing, line);
        if (!is_entry || line.apart || i == rows.last + 1) {
            if (paragraph_start < i)
                take_paragraph(listing, (struct range){paragraph_start, i - 1});
            paragraph_start = is_entry ? i : i + 1;
        }
        if (!is_entry)
            continue;
        listing->last_entry = line;
        if (!is_line(listing->first_entry))
            listing->first_entry = line;
    }
}

/* ---- The list as a whole ---- */

static void warn_of_numbers(const struct listing *listing)
{
    const struct kept_words *const words = listing->words;
    if (listing->is_named || has_digits(&listing->rules->alphabet))
        return;
    for (size_t i = 0; i < words->count; i++) {
        const struct line word = {kept_word(words, i), .position = words->all[i].position};
        if (is_number(word.text))
            warn(listing->warning, word, "is taken for a word; put the words under \"Words:\"");
    }
}

/* A number that counts the words below it marks where they start. Any other may be a word. */
static void check_count(const struct listing *listing)
{
    struct kept_words *const words = listing->words;
    const struct line count = listing->count;
    if (!is_line(count))
        return;
    size_t above = 0;
    for (size_t i = 0; i < words->count; i++)
        above += is_before(words->all[i].position, count.position);
    if (words->count - above != (size_t)number_in(trim_by(count.text, SEPARATORS))) {
        warn(listing->warning, count, MAY_BE_WORD);
    } else if (above > 0 && above < words->count && !listing->is_named) {
        warn(listing->warning, count, "is taken for a count, so what is above it is skipped");
        kept_words_drop(words, above);
    }
}

static void warn_of_verdict(const struct listing *listing)
{
    const struct line last = listing->last_entry;
    if (listing->is_named || !is_line(last) || last.depth > 0)
        return;
    if (is_verdict(trim(last.text)))
        warn(listing->warning, last, "is taken for a word, but may be the answer that is expected");
}

static size_t count_phrases(const struct kept_words *words)
{
    size_t phrases = 0;
    for (size_t i = 0; i < words->count; i++)
        phrases += contains(kept_word(words, i), ' ');
    return phrases;
}

/* With no heading to say so, a list is two or more words, mostly single ones. */
static void check_list(const struct listing *listing)
{
    struct kept_words *const words = listing->words;
    const size_t phrases = count_phrases(words);
    warn_of_numbers(listing);
    check_count(listing);
    warn_of_verdict(listing);
    warn_of_long_phrase(listing->warning, &listing->tally);
    if (!listing->is_named && (words->count < 2 || words->count < 2 * phrases))
        kept_words_clear(words);
}

/* Takes the words on the lines from `from` up to `to`. Returns false if there are none. */
static bool take_words(const struct listing *fresh, size_t from, size_t to)
{
    struct listing listing = *fresh;
    take_lines(&listing, from, to);
    if (has_split_phrase(&listing.tally) && is_mostly_single(&listing.tally)) {
        kept_words_clear(listing.words);
        listing = *fresh;
        listing.keeps_phrases = true;
        take_lines(&listing, from, to);
    }
    check_list(&listing);
    return listing.words->count > 0;
}

void find_own_words(const struct page_board *board, const struct word_rules *rules,
                    struct kept_words *words, struct trouble *warning)
{
    const struct listing named = {board, rules, words, warning, .is_named = true};
    const struct listing unnamed = {board, rules, words, warning, .is_listing = true};
    const size_t end = board->page->count;
    if (!take_words(&named, 0, end) && !take_words(&unnamed, board->rows.first, end))
        take_words(&unnamed, 0, board->rows.first);
}
