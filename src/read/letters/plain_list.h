/* The fast path for an exercise's many small boards: a JSON list that has only ASCII letters.
 *
 *     ["CAT", "DOG"]      [["C", "A", "T"], ["D", "O", "G"]]                                    */
#ifndef READ_LETTERS_PLAIN_LIST_H
#define READ_LETTERS_PLAIN_LIST_H

#include "read/found.h"

/* `list` is sound JSON. Returns READ_END if it needs the whole reader, and READ_FAILED if out of
 * memory. Only after READ_ONE is there anything to free. */
enum reading take_plain_list(struct span list, struct letter_board *letters);

#endif
