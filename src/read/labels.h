/* Labels, as a spreadsheet or a data frame puts them around a board. They count up from 0, 1 or A.
 *
 *      ,A,B,C      <- a header, after its corner
 *     1,x,y,z
 *     2,x,y,z      <- each row's first field
 */
#ifndef READ_LABELS_H
#define READ_LABELS_H

#include "fields.h"

/* A number is itself, and letters count on from FIRST_LETTER. */
enum { NO_LABEL = -1, FIRST_LETTER = 100000000 };

/* A colon may follow the label, and r or c come before its number. */
int32_t label_of(struct span field);

static inline bool starts_a_count(int32_t label)
{
    return label == 0 || label == 1 || label == FIRST_LETTER;
}

/* If the fields are a header, how many labels it has; else 0. Its corner may be empty, missing or
 * a mark. */
size_t header_width(struct fields fields);

#endif
