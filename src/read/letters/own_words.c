/* The words that a puzzle's own file lists, and the notes among them (rules 10 and 11). */
#include "words.h"

/* ---- How a line looks. These are guesses, so where one is weak there is a warning. ---- */

bool is_capitalised(struct span text)
{
    const struct span rest = trim_front(text, CAPITALS);
    return count_characters((struct span){text.at, rest.at}) == 1 && starts_in(rest, SMALL_LETTERS);
}

/* "CAT, ICE CREAM  DOG" has three columns. Returns 0 for several that are mostly phrases. */
static size_t count_columns(struct line line)
{
    size_t count = 0;
    size_t phrases = 0;
    struct fields fields = {entry_of(line, NULL), TABLE_SEPARATORS, .in_columns = true};
    for (; next_field(&fields); count++)
        phrases += contains(trim(fields.text), ' ');
    return count == 1 || count >= 2 * phrases ? count : 0;
}

/* "Good luck" and "Page 2" do; "New York", "ice cream" and "Cat, dog and Elk" do not. */
static bool runs_on(struct span text)
{
    for (const char *at = text.at + 1; at < text.end; at++) {
        const struct span next = {at + 1, text.end};
        if (*at == ' ' && at[-1] != ',' && starts_in(next, SMALL_LETTERS DIGITS) &&
            !starts_with(next, "and "))
            return count_in(text, CAPITALS) > 0;
    }
    return false;
}

/* An address, "They run across." or "Can you find them?", but not "Who framed Roger Rabbit?" */
static bool is_sentence(struct line line)
{
    const struct span text = trim_back(entry_of(line, NULL), SEPARATORS "\"*_)");
    const bool is_question = ends_with(text, "?") && count_in(text, CAPITALS) <= 1;
    const bool is_ended = ends_with(text, ".") || ends_with(text, "!") || is_question;
    return line.depth == 0 &&
           ((is_ended && runs_on(text)) || find_text(text, "www.") || find_text(text, "://"));
}

bool is_prose(struct line line)
{
    const struct span text = entry_of(line, NULL);
    if (line.depth > 0 || is_empty(text) || count_in(text, ":!") > 0 || is_sentence(line))
        return line.depth == 0;
    const bool is_title = contains(text, ' ') && name_of(text).purpose == FOR_BOARD; /* MY PUZZLE */
    return (is_title || runs_on(text)) && count_columns(line) < 2;
}

/* "Answer key: CAT at 1,1". */
static bool is_answer(struct line line)
{
    const struct span name = {line.text.at, find_text(line.text, ":")};
    return line.depth == 0 && name.end && name_of(name).purpose == FOR_ANSWER;
}

/* A sentence, or "Level: hard" by the `word` CAT. But "More: FOX, OWL" may hold words. */
static bool is_note(struct line line, struct span word)
{
    const struct span text = entry_of(line, NULL);
    const struct span value = trim_front(text, ALL_BUT ":");
    const bool may_hold_words = contains(value, ',') || (count_in(value, CAPITALS) > 0 &&
                                                         count_in(value, SMALL_LETTERS) == 0);
    return is_sentence(line) || (starts_with(value, ": ") && is_capitalised(text) &&
                                 !is_capitalised(word) && !may_hold_words);
}

/* "Level: Hard" or "Made for a rainy day", but not "Disk drive" or "Lord of the Rings". */
static bool is_worded_as_note(struct line line)
{
    const struct span text = trim(line.text);
    const struct span last_word = {trim_back(text, ALL_BUT SPACES).end, text.end};
    const bool is_long = count_in(text, SPACES) > 2 && !is_capitalised(last_word);
    return is_capitalised(text) && !contains(text, ',') && (contains(text, ':') || is_long);
}

enum word_above word_above(struct span word)
{
    return is_capitalised(trim(word)) ? CAPITALISED_WORD_ABOVE : WORD_ABOVE;
}

bool may_be_word(struct line line, enum word_above above)
{
    const struct span name = trim_by(line.text, SEPARATORS "#*<>:");
    const bool follows_words = above != NO_WORD_ABOVE;
    const bool is_like_word_above = above == CAPITALISED_WORD_ABOVE && !line.apart;
    const size_t commas = count_in(name, ",");
    if (line.depth > 0 || is_empty(name) ||
        (is_capitalised(name) && !is_like_word_above && commas == 0) ||
        count_in(name, SPACES) > (commas > 1 ? commas : 1))
        return false;
    if (line.kind != LINE_HEADING)
        return line.kind == LINE_RULE && is_all(name, CAPITALS);
    return line.under == UNNAMED ||
           (follows_words && (line.under == FOR_WORDS ? !ends_with(line.text, ":") : !line.apart));
}

/* ---- Paragraphs ---- */

struct listing {
    const struct page_board *board;
    struct kept_words *words;
    bool is_named;   /* only the words under headings for them are wanted */
    bool is_listing; /* the lines here may be entries */
    bool keeps_phrases;
    struct line_tally tally;

    size_t paragraphs;
    bool starts_with_one_entry, has_long_paragraph;
    struct line first_entry, last_entry, count; /* each has line 0 until there is one */
};

/* Among the board's rows, a line is only what stands beside the row. */
static struct line listed_line(const struct listing *listing, size_t i)
{
    const struct line line = line_at(listing->board->page, i);
    if (i < listing->board->rows.first || i > listing->board->rows.last) {
        const struct line rule = {span_of(""), line.position, .kind = LINE_RULE};
        return line.kind == LINE_TEXT && line.separated && is_labels(listing->board, line) ? rule
                                                                                           : line;
    }
    const struct span text = {line.text.at + line.beside, line.text.end};
    const bool is_entry = line.beside > 0 && !ends_with(trim_back(text, SEPARATORS), ":");
    struct ruler ruler = {line.text.at, line.position};
    return (struct line){is_entry ? text : span_of(""), ruler_to(&ruler, text.at),
                         .kind = is_entry ? LINE_TEXT : LINE_RULE};
}

/* Above the words, a paragraph of prose is a title. Below them it gets a warning, unless it is
 * plainly a note, or a footer that is not just one more entry: "Enjoy!", "Page 1", or "Good luck"
 * by CAT. */
static void skip_paragraph(const struct listing *listing, struct range lines)
{
    for (size_t i = lines.first; i <= lines.last && listing->words->count > 0; i++) {
        const struct line line = listed_line(listing, i);
        const bool stands_out =
            lines.first == lines.last && listing->has_long_paragraph && !contains(line.text, ':');
        const struct span word = kept_word(listing->words, 0);
        const bool is_unlike = is_capitalised(line.text) && !is_capitalised(word) &&
                               count_in(line.text, CAPITALS) == 1;
        const bool is_footer = is_unlike || ends_with(line.text, "!") ||
                               count_in(line.text, DIGITS) > 0 || is_worded_as_note(line);
        if (!is_note(line, word) && !(stands_out && is_footer) &&
            !(is_answer(line) && is_capitalised(line.text)))
            warn(&listing->words->warning, line, MAY_BE_WORD);
    }
}

static void take_entry(struct listing *listing, struct line line)
{
    const struct entry_style style = {&listing->board->file->rules, true, listing->keeps_phrases};
    tally_line(&listing->tally, line);
    if (add_words(listing->words, line, style))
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
            warn(&listing->words->warning, line, MAY_BE_WORD);
        else
            take_entry(listing, line);
    }
}

static void take_paragraph(struct listing *listing, struct range lines)
{
    struct kept_words *const words = listing->words;
    const struct line first = listed_line(listing, lines.first);
    const bool is_one_entry = lines.first == lines.last && count_columns(first) == 1;
    /* "ANIMALS / / CAT / DOG" above the board has a title, but "ELK / / CAT / / DOG" has not. */
    if (++listing->paragraphs == 1)
        listing->starts_with_one_entry = is_one_entry && lines.first < listing->board->rows.first;
    if (listing->paragraphs == 2 && listing->starts_with_one_entry && !is_one_entry &&
        !listing->is_named) {
        kept_words_drop(words, words->count);
        words->warning.position = NOWHERE;
        listing->tally = (struct line_tally){0};
    }

    struct range entries = {SIZE_MAX, lines.first};
    for (size_t i = lines.first; i <= lines.last; i++) {
        if (!is_prose(listed_line(listing, i)))
            entries = (struct range){entries.first < i ? entries.first : i, i};
    }
    const bool is_late_note = words->count > 0 && (is_worded_as_note(first) || is_sentence(first));
    if (first.under == FOR_WORDS && !is_late_note &&
        !(entries.first <= lines.last && is_sentence(first))) {
        entries.first = lines.first;
    } else if (entries.first > lines.last || (is_answer(first) && !is_note(first, span_of("")))) {
        skip_paragraph(listing, lines);
        return;
    }
    take_entries(listing, lines, entries);
    listing->has_long_paragraph |= !is_one_entry;
}

/* Do words follow the heading? "Animals:" under "Words:" changes nothing. */
static bool lists_words(const struct listing *listing, struct line heading)
{
    if (heading.under == UNNAMED)
        return listing->is_listing || !listing->is_named;
    if (heading.under == OTHER_KEY) /* animals = ["CAT"] may do, but not a key in JSON */
        return !listing->is_named && !heading.quoted;
    const bool is_deeper =
        listing->first_entry.position.line > 0 && heading.depth > listing->first_entry.depth;
    return heading.under == FOR_WORDS && !is_deeper; /* as in "key": [{"word": "CAT"}] */
}

/* Follows the headings and counts. Returns true if the line may be an entry. */
static bool follow_line(struct listing *listing, struct line line)
{
    const struct word_rules *const rules = &listing->board->file->rules;
    const uint64_t last_entry = listing->last_entry.position.line;
    const bool is_above = is_before(line.position, listing->board->top.position);
    const enum word_above above =
        last_entry > 0 ? word_above(entry_of(listing->last_entry, rules)) : NO_WORD_ABOVE;
    bool is_in_doubt = listing->is_listing && may_be_word(line, above);
    bool is_entry = false;
    if (line.kind == LINE_HEADING) {
        listing->is_listing = lists_words(listing, line);
    } else if (!listing->is_listing) {
        /* A word between the board and the heading, or CAT in "Words: [FOX], CAT". */
        const bool is_near = last_entry == 0
                                 ? !is_above
                                 : last_entry == line.position.line && !listing->last_entry.quoted;
        is_in_doubt = is_near && line.kind == LINE_TEXT && line.under == UNNAMED &&
                      line.depth == 0 && !is_prose(line) && !line.separated;
    } else if (!is_count(line, rules)) {
        is_entry = line.kind != LINE_RULE && !is_empty(entry_of(line, rules)) &&
                   (listing->is_named || !line.separated || line.beside > 0);
    } else if (line.depth == 0 && numbers_in(line).count < 2 && (listing->is_named || !is_above)) {
        is_in_doubt = listing->count.position.line > 0;
        listing->count = is_in_doubt ? listing->count : line;
    }
    if (is_in_doubt)
        warn(&listing->words->warning, line, MAY_BE_WORD);
    return is_entry;
}

/* A number that counts the words below it marks where they start. Any other may be a word. With no
 * heading to say so, a list is two or more words, mostly single ones, and not a table. */
static void check_list(const struct listing *listing)
{
    struct kept_words *const words = listing->words;
    const struct line count = listing->count;
    size_t above = 0;
    size_t phrases = 0;
    for (size_t i = 0; i < words->count; i++) {
        const struct line word = {kept_word(words, i), .position = words->all[i].position};
        above += is_before(word.position, count.position);
        phrases += contains(word.text, ' ');
        if (!listing->is_named && number_in(word.text) >= 0 &&
            !has_digits(&listing->board->file->rules))
            warn(&words->warning, word, "is taken for a word; put the words under \"Words:\"");
    }
    if (count.position.line > 0 &&
        words->count - above != (size_t)number_in(trim_by(count.text, SEPARATORS))) {
        warn(&words->warning, count, MAY_BE_WORD);
    } else if (above > 0 && above < words->count && !listing->is_named) {
        warn(&words->warning, count, "is taken for a count, so what is above it is skipped");
        kept_words_drop(words, above);
    }
    const struct line last = listing->last_entry;
    if (last.position.line > 0 && last.depth == 0 && !listing->is_named &&
        is_verdict(trim(last.text)))
        warn(&words->warning, last, "is taken for a word, but may be the answer that is expected");
    warn_of_long_phrase(&words->warning, &listing->tally);
    if (!listing->is_named && (words->count < 2 || words->count < 2 * phrases))
        kept_words_drop(words, words->count);
}

static void take_lines(struct listing *listing, size_t from, size_t to)
{
    const struct page_board *const board = listing->board;
    listing->words->warning.position = NOWHERE;
    for (size_t i = from, start = from; i <= to; i++) { /* the paragraph is from `start` on */
        const struct line line = listed_line(listing, i);
        listing->is_listing &=
            !listing->is_named || i != board->rows.first; /* that ends a list above it */
        const bool is_entry = i < to && follow_line(listing, line);
        const bool is_new = !is_entry || line.apart || i == board->rows.last + 1;
        if (is_new && start < i)
            take_paragraph(listing, (struct range){start, i - 1});
        start = is_new ? i + !is_entry : start;
        listing->last_entry = is_entry ? line : listing->last_entry;
        if (is_entry && listing->first_entry.position.line == 0)
            listing->first_entry = line;
    }
}

/* Takes the words on the lines from `from` up to `to`. Returns false if there are none. */
static bool take_words(const struct page_board *board, size_t from, size_t to, bool is_named)
{
    const struct listing fresh = {board, &board->file->words, is_named, .is_listing = !is_named};
    struct listing listing = fresh;
    take_lines(&listing, from, to);
    if (listing.tally.split.position.line > 0 && is_mostly_single(&listing.tally)) {
        kept_words_drop(listing.words, listing.words->count);
        listing = fresh;
        listing.keeps_phrases = true;
        take_lines(&listing, from, to);
    }
    check_list(&listing);
    return listing.words->count > 0;
}

void find_own_words(const struct page_board *board)
{
    const size_t end = board->page->count;
    if (!take_words(board, 0, end, true) && !take_words(board, board->rows.first, end, false))
        take_words(board, 0, board->rows.first, false);
}
