/* Finds which lines around the board are its list, and makes sure that no other has a word. */
#include "own_words.h"

#include "lister.h"
#include "read/letters/size.h"

/* ---- A walk through the page ---- */

/* Start with the first four set. */
struct page_walk {
    const struct page_board *board;
    size_t from, to; /* the list is all that has no other name, from one line up to another; */
    bool is_named;   /* or else what stands under headings for words */

    bool has_gap;
    bool is_in_list, is_above_board; /* the latest line is */
    enum purpose under;              /* the latest heading that has a name */
    size_t next;
    struct line line; /* the latest that has something to say */
};

#define NO_LINE ((struct line){span_of(""), .kind = LINE_RULE})

/* Among the board's rows, a line is only what stands beside the row. */
static struct line beside_row(struct line row)
{
    const struct span beside = {row.text.at + row.beside, row.text.end};
    if (row.beside == 0 || ends_with(trim_back(beside, SEPARATORS), ":"))
        return NO_LINE;
    return (struct line){beside, position_in(row, beside.at), .kind = LINE_TEXT};
}

/* The board's size and labels count as rules. But the "rule" <FOX> may be a word. */
static struct line line_around_board(const struct page_walk *walk, size_t i)
{
    const struct page_board *const board = walk->board;
    struct line line = line_at(board->page, i);
    if (i >= board->rows.first && i <= board->rows.last)
        return beside_row(line);
    const bool may_be_size = !walk->is_named || i + 1 == board->rows.first;
    if (line.kind == LINE_NUMBERS && i < board->rows.first && may_be_size)
        return NO_LINE;
    if (line.separated && is_labels(board, line))
        return NO_LINE;
    if (line.kind == LINE_RULE && case_of(line.text) == ALL_CAPITALS)
        line.kind = LINE_TEXT;
    return line;
}

static bool is_in_list(const struct page_walk *walk, size_t i)
{
    const struct line line = walk->line;
    const bool is_own_name =
        line.kind == LINE_ITEM || (line.kind == LINE_HEADING && line.under != UNNAMED);
    const enum purpose under = is_own_name ? line.under : walk->under;
    if (walk->is_named)
        return under == FOR_WORDS;
    const bool is_value = line.kind == LINE_ITEM && (line.width == 0 || !line.quoted);
    const bool is_in_range = i >= walk->from && i < walk->to;
    return under == UNNAMED && !is_value && is_in_range;
}

/* The board ends the reach of a heading, and so does a list in brackets. */
static bool walk_on(struct page_walk *walk)
{
    const struct range rows = walk->board->rows;
    while (walk->next < walk->board->page->count) {
        const size_t i = walk->next++;
        walk->line = line_around_board(walk, i);
        if (i == rows.first || walk->line.kind == LINE_ITEM)
            walk->under = UNNAMED;
        if (walk->line.kind == LINE_HEADING && walk->line.under != UNNAMED)
            walk->under = walk->line.under;
        walk->line.apart |= walk->has_gap;
        walk->has_gap = walk->line.kind == LINE_RULE;
        walk->is_in_list = is_in_list(walk, i);
        walk->is_above_board = i < rows.first;
        if (!walk->has_gap)
            return true;
    }
    return false;
}

/* ---- Which lines are the list ---- */

static struct list_style style_of_list(struct page_walk walk)
{
    struct list_style style = {0};
    while (style.lines < LINES_FOR_STYLE && walk_on(&walk)) {
        if (walk.line.kind == LINE_HEADING)
            style.follows_entry &= !walk.line.apart;
        else if (walk.is_in_list)
            list_style_add(&style, walk.line, true);
    }
    return style;
}

/* With no heading to say so, a list is two words or more. They are not worded as notes, nor labels
 * such as "Level: hard". A few words on one line above the board are its title. */
static bool is_list(const struct page_walk *walk, const struct list_style *style)
{
    enum { LONGEST_TITLE = 3 };
    const struct style_tally *const usual = usual_lines(style);
    const bool is_above = walk->to <= walk->board->rows.first;
    if (walk->is_named || style->items > 0)
        return style->lines > 0;
    if (is_usual(style, usual->numbers))
        return false;
    if (meaning_of_spaces(style) == SPACES_BETWEEN_WORDS) {
        const bool is_title = is_above && usual->lines == 1 && usual->most_words <= LONGEST_TITLE;
        return !is_title && usual->links + usual->in_sentence_case == 0;
    }
    if (is_usual(style, usual->bullets))
        return usual->entries > 1;
    const size_t labels = is_above || style->letter_case != ALL_CAPITALS ? usual->clues : 0;
    if (is_usual(style, labels) || usual->single_words < labels)
        return false;
    const size_t entries = usual->entries - labels;
    const size_t single_words = usual->single_words - labels;
    const bool are_like_phrases = entries > 2 && usual->in_sentence_case == 0;
    return are_like_phrases || (entries > 1 && 3 * single_words >= entries);
}

/* A count says where the words start, and a word alone over a paragraph of them is a title. */
static size_t start_of_list(struct page_walk walk, const struct list_style *style)
{
    size_t lines = 0;
    for (struct line first = NO_LINE; lines < 2 && walk_on(&walk);) {
        if (!walk.is_in_list)
            continue;
        if (lines++ == 0) {
            first = walk.line;
            continue;
        }
        const bool is_under_title =
            walk.line.apart && style->is_tight && style_of(first, ON_PAGE).count == 1;
        const bool is_count = numbers_in(walk.line).count == 1 && walk.next < walk.to;
        if (first.kind == LINE_TEXT && (is_under_title || is_count))
            return walk.next - 1;
    }
    return walk.from;
}

/* Returns false if this part of the page has none. */
static bool find_list(struct page_walk *walk, struct list_style *style)
{
    *style = style_of_list(*walk);
    if (!walk->is_named && is_list(walk, style)) {
        walk->from = start_of_list(*walk, style);
        *style = style_of_list(*walk);
    }
    return is_list(walk, style);
}

/* ---- The other lines ---- */

/* An answer key may say anything of the words, as long as it lists no more. */
static size_t count_lost_words(const struct page_walk *walk, struct line_setting setting)
{
    const struct line line = walk->line;
    if (line.kind == LINE_HEADING || line.separated)
        return 0;
    const struct line_style style = style_of(line, ON_PAGE);
    if (line.under == FOR_MORE_WORDS)
        return is_listed(setting.words, line.text) ? 0 : 2;
    if (line.kind == LINE_ITEM) {
        const bool is_other_list = line.under == UNNAMED || line.under == OTHER_KEY;
        return is_other_list && line.width > 2 && is_like_entry(&style, setting, true) ? 2 : 0;
    }
    const bool is_by_list = !walk->is_above_board && walk->under != FOR_ANSWER;
    const bool may_be_in_any_case = is_by_list && walk->is_named && style.most_words == 1;
    if (is_like_entry(&style, setting, may_be_in_any_case) &&
        (is_by_list || style.single_words > 0))
        return walk->is_above_board ? style.single_words : 2;
    return is_by_list && role_of(&style, setting) == HIDES_WORD ? 2 : 0;
}

/* One word above the board is its title. */
static bool check_lines_outside(struct page_walk walk, struct line_setting setting,
                                struct trouble *trouble)
{
    struct line first = NO_LINE;
    size_t lost = 0;
    while (lost < 2 && walk_on(&walk)) {
        const bool may_count =
            !walk.is_in_list && walk.under != FOR_ANSWER && walk.line.under != FOR_ANSWER;
        const uint64_t count = may_count ? statement_in(walk.line.text).words : 0;
        if (count > 0 && !check_count(count, setting.words->count, walk.line.position, trouble))
            return false;
        const size_t more = walk.is_in_list ? 0 : count_lost_words(&walk, setting);
        if (more > 1 || (more > 0 && lost == 0))
            first = walk.line;
        lost += more;
    }
    return lost < 2 || fail_word_or_note(trouble, first);
}

static bool take_list(struct page_walk walk, const struct list_style *style,
                      struct kept_words *words, struct trouble *trouble)
{
    struct lister lister = {style, words, .is_on_page = true};
    while (walk_on(&walk)) {
        if (walk.is_in_list && !lister_add(&lister, walk.line, trouble))
            return false;
    }
    return lister_finish(&lister, trouble);
}

/* The first of the page's three parts that is a list has the words. No line outside it may be like
 * its entries, nor like those of another part that is a list. */
bool find_own_words(const struct page_board *board, struct kept_words *words,
                    struct trouble *trouble)
{
    struct page_walk parts[] = {{board, .is_named = true},
                                {board, .from = board->rows.first, .to = board->page->count},
                                {board, .to = board->rows.first}};
    const struct page_walk *taken = NULL;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        struct list_style style;
        if (!find_list(&parts[i], &style) || (taken && usual_lines(&style)->single_words < 2))
            continue;
        if (!taken && !take_list(parts[i], &style, words, trouble))
            return false;
        taken = taken ? taken : &parts[i];
        if (!check_lines_outside(*taken, (struct line_setting){&style, words, .is_set_off = true},
                                 trouble))
            return false;
    }
    return true;
}
