/* The brackets and strings that are open, and whether each record has the boards that its
 * neighbours have (rule 11). A record is a line, or an object or string in a list. */
#ifndef READ_SUDOKU_RECORDS_H
#define READ_SUDOKU_RECORDS_H

#include "output.h"
#include "tokens.h"

enum count {
    COUNT_BOARD,
    COUNT_WORD,   /* or run of cells that is no row or board */
    COUNT_NAME,   /* a word that starts with a letter */
    COUNT_NULL,   /* or empty field, that is in no row */
    COUNT_RECORD, /* that had boards, and has ended */
    COUNT_KEYS,   /* the sum of a digest of each JSON key */
    COUNT_KINDS
};

struct record {
    struct position start;
    uint64_t last_line;
    char kind;      /* its first character if that is one of < { # " ', or a comma in a table */
    uint64_t shape; /* a tag's name or a table's separators; alike records have the same */
    uint64_t counts[COUNT_KINDS]; /* until it ends, the file's when it began */
    bool has_one_line_board, has_unreadable_board, has_quoted_field;
    uint64_t boards_from_above; /* rows of earlier lines that became boards during this one */

    /* This record and the alike ones before it, if they are trouble once the next has a board. */
    uint64_t doubted;
    struct position first_doubted;
};

/* The file, or an open bracket or string. */
struct level {
    uint32_t opener;
    struct position start;
    bool is_field;        /* a separator comes before it */
    bool looks_like_list; /* "[5" or "[[", but not "[draft" */
    struct record now, before;
};

/* Start with `output` set, and the rest zero. */
struct records {
    struct output *output;
    uint64_t counts[COUNT_KINDS]; /* in the whole file */
    size_t depth;
    uint32_t opener; /* of the innermost level */
    struct level levels[MAX_DEPTH + 1];
};

static inline bool is_in_string(const struct records *records)
{
    return records->opener == '"' || records->opener == '\'';
}

/* Since the latest line that started outside all brackets. */
static inline bool line_has_board(const struct records *records)
{
    return records->counts[COUNT_BOARD] > records->levels[0].now.counts[COUNT_BOARD];
}

static inline bool is_under_one_line_record(const struct records *records)
{
    const struct record *const before = &records->levels[0].before;
    return before->counts[COUNT_BOARD] > 0 && before->start.line == before->last_line;
}

/* Every board goes out through one of these. The second is for one that is unreadable. */
void records_add_board(struct records *records, const struct entry *board, bool is_one_line);
void records_refuse(struct records *records, struct position start, uint64_t last_line,
                    const char *message);

void records_count(struct records *records, enum count kind);
void records_add_key(struct records *records, struct span key);

/* A spreadsheet's #N/A, #REF! or #NAME? is a field, and starts no comment. */
bool starts_with_error_value(struct span line);

/* For a line that starts, or ends, outside all brackets. */
void records_start_line(struct records *records, struct span line, uint64_t number);

/* Returns false if the line lacks a board, and has been refused for that. */
bool records_end_line(struct records *records, uint64_t number);

/* Opens a level, if the token can. Returns false if that is one too many. */
bool records_open(struct records *records, const struct token *token, const struct token *before);

bool records_closes(const struct records *records, uint32_t c);
void records_close(struct records *records, const struct token *token);

/* Forgets the levels beyond `depth`. */
void records_leave(struct records *records, size_t depth);

#endif
