/* A file -> its page. Text gives headings, rules and rows, and lists give their items. A slash
 * or a written \n parts equal rows.
 *
 *     CAT/DOG      "CAT\nDOG"      ["CAT", "DOG"]      [["C", "A", "T"], ["D", "O", "G"]]       */
#ifndef READ_LETTERS_PAGE_READER_H
#define READ_LETTERS_PAGE_READER_H

#include "page.h"
#include "read/lines.h"

/* `page` starts as zeros. Free it even if this fails. */
bool read_page(struct page *page, struct lines *lines, struct trouble *trouble);

#endif
