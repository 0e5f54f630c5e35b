/* How a line of a word list is written, and how most lines of its list are. A word is told from a
 * note by comparing the two, and never by looking at the board. */
#ifndef READ_WORDS_STYLE_H
#define READ_WORDS_STYLE_H

#include "entries.h"
#include "read/letters/line.h"

enum letter_case { NO_CASE, ALL_CAPITALS, ALL_SMALL, BOTH_CASES, LETTER_CASES };

enum letter_case case_of(struct span text);

struct line_style {
    struct line_parts parts;
    struct entries entries;       /* to go through them from the first */
    enum letter_case letter_case; /* of the first entry */
    size_t count;                 /* of its entries */
    size_t single_words;          /* among them */
    size_t most_words;            /* in one of them */
    bool is_quoted;               /* some entry is */
    bool has_letters, has_digits;
    bool is_sentence;         /* or an address */
    bool is_in_sentence_case; /* as in "Good luck" */
    bool has_link;            /* as in "Lord of the Rings" */
    bool has_stray_mark;      /* as in "CAT/SM" */
    bool has_column;          /* that is no word, as in "CAT 120" and "CAT,a pet" */
};

struct line_wording {
    const char *letter_stops; /* see take_apart */
    bool is_on_page; /* where any line may be a sentence; in a plain list "etc." keeps its stop */
    bool follows_comma; /* at the end of the line above */
};

#define ON_PAGE ((struct line_wording){"]", .is_on_page = true})

struct line_style style_of(struct line line, struct line_wording wording);

/* "Pets: CAT, DOG". No entry has a clue in capitals, unless it is in capitals too. */
static inline bool is_heading_by_case(const struct line_style *style)
{
    return case_of(style->parts.clue) == ALL_CAPITALS && style->letter_case != ALL_CAPITALS;
}

/* Are the line's entries after its colon, as in "Слова: CAT, DOG"? Unless the case shows that, they
 * may be so only in a list's first line. */
bool has_heading(const struct line_style *style, bool is_first);

/* The lines of a list that are in one letter case. */
struct style_tally {
    size_t votes;
    size_t lines, entries, single_words;
    size_t bullets, lettered, clues, stray_marks, columns, in_sentence_case, links, numbers;
    size_t long_lines; /* of three words or more, with only spaces between them */
    size_t most_words;
};

/* A list's first lines are enough to show how it is written. */
enum { LINES_FOR_STYLE = 64 };

/* Starts from zero. */
struct list_style {
    struct style_tally by_case[LETTER_CASES];
    enum letter_case letter_case; /* that has the most votes */
    size_t lines, items;          /* of text that may be entries, and in brackets */
    size_t one_word_lines, clues; /* in any case */
    bool ends_in_one_word;
    bool is_tight; /* two entries have no blank line between them */
    bool follows_entry;
};

void list_style_add(struct list_style *list, struct line line, bool is_on_page);

static inline const struct style_tally *usual_lines(const struct list_style *list)
{
    return &list->by_case[list->letter_case];
}

/* Are these most of the usual lines? */
static inline bool is_usual(const struct list_style *list, size_t lines)
{
    return 2 * lines > usual_lines(list)->lines;
}

static inline bool is_double_spaced_list(const struct list_style *list)
{
    return !list->is_tight && usual_lines(list)->lines > 1;
}

static inline bool is_in_usual_case(const struct list_style *list, enum letter_case letter_case)
{
    return letter_case == list->letter_case || letter_case == NO_CASE ||
           list->letter_case == NO_CASE;
}

const char *letter_stops_of(const struct list_style *list);

/* What a space is, on a line such as "CAT DOG FOX". */
enum spaces { SPACES_IN_PHRASES, SPACES_BETWEEN_WORDS, SPACES_IN_DOUBT };
enum spaces meaning_of_spaces(const struct list_style *list);

#endif
