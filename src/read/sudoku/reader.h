/* Streams the boards of a sudoku file, in memory that grows only with its longest line.
 *
 *     line -> tokens -> runs -> pieces -> a block of rows -> records -> output
 *                                  \-------------\-> strays -/
 *
 * JSON, CSV, XML and Markdown have no parser here: they differ only in what stands between cells.
 * The thirteen rules, with the numbers of a 9x9 board:
 *
 * tokens.c
 *  1. Spaces, separators, box drawing, LaTeX's commands, bold stars, and the brackets, tags or
 *     quotes around a single cell do nothing but part cells.       | **5** | <td>3</td> | "."
 * cells.c, runs.c
 *  2. A *cell* is a symbol, a blank, a whole number, a null or an empty field. Cells that touch are
 *     a *group*.                                                   5.0,NaN,,4    53..7....
 *  3. A *run* is single cells, or groups of one length, as far as a word or a stop such as a colon.
 *  4. A run of 81 cells, or of a multiple, in groups of 1, 9 or 81 is boards wherever it stands.
 * pieces.c
 *  5. Line ends, brackets, tags and quotes cut the text into *pieces*. One with a run of 9 cells
 *     is a *row*. Cells in a bracket run on into the next line.    [5,3,0,0,7,0,0,0,0]
 * block.c, grids.c
 *  6. Rows join into a *block* until words come between or beside them. Every row may have a
 *     number, the first a name, and any a # remark.                Row 2: 6 . . 1 9 5 . . .
 *  7. A block is boards if its rows come out even. Gaps may part boards, bands, all the rows, or
 *     the first row from the rest.
 *  8. One row too many that counts up is labels, and so is a column that does under it. Empty
 *     fields that a row is whole without are padding.              ,1,2,3 over 1,5,3,,
 *  9. A row of one mark is a rule, unless the other rows write their blanks with it.
 * strays.c, lookalikes.c
 * 10. Cells in no board are *strays*. Half a board of them since the latest board is trouble, and
 *     so are eight whole rows, and a square of other symbols.
 * records.c
 * 11. A *record* is a line or an item of a list. One that lacks a board where its neighbour has one
 *     is trouble, unless it is a table's header.                   timed out    {"puzzle": null}
 * reader.c
 * 12. A lone first number counts the boards or is a size. Brackets must close, and the file must
 *     not end in mid-row. A JSON line that is cut short spoils only itself.
 * output.c
 * 13. --pairs takes the two boards of each record. --last takes the last board of the file,
 *     readable or not, and drops rules 11 and 12. Together they take a record's first and last. */
#ifndef READ_SUDOKU_READER_H
#define READ_SUDOKU_READER_H

#include "read/found.h"

struct sudoku_job {
    bool pairs;   /* each record holds a puzzle and then its answer */
    bool last;    /* only the last board of the file counts, or the last answer of each record */
    bool every;   /* with `last`: read free text, but give all its boards */
    bool by_line; /* give each board as soon as its last line is read */
    enum { NO_LINES, LINES_OF_BOARDS, LINES_OF_TROUBLE_TOO } lines; /* for ENTRY_LINES */
};

/* The whole file is one answer, so it has no records. */
static inline bool is_free_text(struct sudoku_job job)
{
    return job.last && !job.pairs;
}

/* `symbols` is NULL for 1-9 and A-P. Else they must be all different, and one for each. */
void sudoku_format_set(struct sudoku_format *format, unsigned box_rows, unsigned box_columns,
                       const char *symbols);

struct sudoku_reader;

/* Returns NULL if out of memory. `lines` is new, and is freed with the reader; its file and
 * `format` are not. */
struct sudoku_reader *sudoku_reader_new(struct lines lines, const struct sudoku_format *format,
                                        struct sudoku_job job);
void sudoku_reader_free(struct sudoku_reader *reader);

/* The next entry, or NULL after the last. It lasts until the next call of any function here. */
const struct entry *sudoku_next(struct sudoku_reader *reader);

/* The fast path; see shortcut.h. NULL unless the reader is between records that fit a template. */
struct shortcut *sudoku_shortcut(struct sudoku_reader *reader);

#endif
