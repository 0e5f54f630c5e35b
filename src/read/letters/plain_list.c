/* Copies the letters of a list, and ends a row at each string, or at each list of strings. */
#include "plain_list.h"

#include <stdlib.h>

enum { LONGEST_LIST = 4096 };

/* Returns the end of the row that starts at `at`, or NULL if it is not plain. */
static const char *copy_row(const char *at, char **to)
{
    if (*at == '"') {
        for (at++; is_ascii_letter((unsigned char)*at); at++)
            *(*to)++ = *at;
        return *at == '"' ? at + 1 : NULL;
    }
    for (at++; *at != ']'; at++) {
        if (at[0] == '"' && is_ascii_letter((unsigned char)at[1]) && at[2] == '"') {
            *(*to)++ = at[1];
            at += 2;
        } else if (*at != ',' && (unsigned char)*at > ' ') {
            return NULL;
        }
    }
    return at + 1;
}

/* A string of one letter, or Qu, would be a cell. */
static bool copy_rows(struct span list, struct letter_board *letters, char *to)
{
    const char *at = list.at + 1 + strspn(list.at + 1, " \t\r\n");
    for (const char opener = *at; *at == opener && is_one_of((unsigned char)opener, "[\"");
         at += strspn(at, ", \t\r\n")) {
        char *const row = to;
        at = copy_row(at, &to);
        const size_t width = (size_t)(to - row);
        if (!at || width < 2 || is_word((struct span){row, to}, "qu"))
            return false;
        if (letters->row_count > 0 && width != letters->column_count)
            return false;
        for (const char *cell = row; cell < to; cell++) {
            letters->has_capitals |= *cell < 'a';
            letters->has_small_letters |= *cell >= 'a';
        }
        *to++ = '\0';
        letters->rows[letters->row_count++] = row;
        letters->column_count = width;
    }
    return *at == ']' && letters->row_count > 0;
}

enum reading take_plain_list(struct span list, struct letter_board *letters)
{
    if (span_bytes(list) > LONGEST_LIST)
        return READ_END;
    const size_t most_rows = span_bytes(list) / strlen("\"AB\"") + 1;
    *letters = (struct letter_board){.text = malloc(span_bytes(list)),
                                     .rows = malloc(most_rows * sizeof *letters->rows)};
    const bool has_room = letters->text && letters->rows;
    if (has_room && copy_rows(list, letters, letters->text))
        return READ_ONE;
    free(letters->text);
    free(letters->rows);
    *letters = (struct letter_board){.text = NULL};
    return has_room ? READ_END : READ_FAILED;
}
