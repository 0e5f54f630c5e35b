#include "reader.h"

#include "lists.h"
#include "margin.h"
#include "own_words.h"

#include <stdlib.h>

#define MAX_MARGIN_BYTES ((uint64_t)64 << 20)

struct letter_reader {
    struct pieces pieces;
    struct page page;
    struct gather gather;
    struct letter_lists lists;
    struct placed_board board;
    struct trouble *trouble;
};

/* ---- Sorting the file ---- */

static bool take_piece(struct letter_reader *r, const struct piece *piece)
{
    const size_t at = r->page.used;
    switch (piece->kind) {
    case PIECE_LINE: {
        const struct letter_line line = classify_letter_line(piece->text);
        const struct page_line place = {at, at + span_bytes(piece->text) + 1,
                                        r->pieces.lines.number};
        if (!page_add(&r->page, piece->text, '\n', r->trouble) ||
            !gather_line(&r->gather, &line, place, r->trouble))
            return false;
        /* A board's own rows say nothing about a list, and may be millions. */
        return possible_rows(&r->gather.current) > 1 ||
               letter_lists_take(&r->lists, &r->pieces, piece, r->trouble);
    }
    case PIECE_BESIDE:
        return page_add(&r->page, piece->text, ' ', r->trouble) &&
               letter_lists_take(&r->lists, &r->pieces, piece, r->trouble);
    case PIECE_LINE_END:
        gather_end_block(&r->gather);
        return page_add(&r->page, piece->text, '\r', r->trouble);
    case PIECE_BROKEN:
    case PIECE_FAILED:
        *r->trouble = r->pieces.trouble;
        return false;
    default:
        return letter_lists_take(&r->lists, &r->pieces, piece, r->trouble);
    }
}

static bool check_margin_size(const struct letter_reader *r)
{
    const struct lines *const lines = &r->pieces.lines;
    const uint64_t board_bytes =
        gathered_bytes(&r->gather) + r->lists.best.bytes + r->lists.current.bytes;
    /* The page has one byte for each line's ending, and the file may have two. */
    const uint64_t endings = r->gather.best.rows + r->gather.current.rows;
    return lines->last.from <= MAX_MARGIN_BYTES + board_bytes + endings ||
           fail(r->trouble, (struct position){lines->number, 0},
                "the text around the board is over the limit of 64 MiB; remove it");
}

static bool sort_file(struct letter_reader *r)
{
    struct piece piece;
    do {
        piece = pieces_next(&r->pieces);
        if (!take_piece(r, &piece) || !check_margin_size(r))
            return false;
    } while (piece.kind != PIECE_END);
    gather_end_block(&r->gather);
    return true;
}

/* ---- Choosing the board ---- */

/* Beside rows on lines of their own, a list of strings is more likely words. */
static bool is_list_the_board(const struct candidate *list, const struct letter_block *block)
{
    if (list->claim == CLAIM_NONE || list->claim == CLAIM_NAMED || block->rows == 0)
        return list->claim != CLAIM_NONE;
    if ((block->under_heading && is_bare(block->shape)) ||
        (block->rows == 1 &&
         (is_bare(block->shape) || !block->has_plain_row || block->only_numbers)))
        return true;
    return list->claim >= CLAIM_ROWS_OF_NUMBERS && !list->has_strings;
}

/* But not if it is as wide as they are, or is larger and they are bare too. */
static bool is_list_another_board(const struct candidate *list, const struct placed_board *board)
{
    const struct letter_grid *const grid = &board->grid;
    return list->claim != CLAIM_NONE && list->rows_alike * 2 > list->rows &&
           (list->first_width == grid->columns ||
            (is_bare_board(board) &&
             list->rows_alike * list->first_width >= grid->rows * grid->columns));
}

static bool board_from_list(struct letter_reader *r)
{
    struct candidate *const list = &r->lists.best;
    if (list->failed) {
        *r->trouble = list->trouble;
        return false;
    }
    if (r->lists.rival.line > 0)
        return fail(r->trouble, r->lists.rival,
                    "another list that could be the board, so there may be several boards; keep "
                    "one, or name it \"board\" and the words \"words\"");
    struct placed_board *const board = &r->board;
    *board = (struct placed_board){
        .grid = list->grid, .start = list->start, .separator = LIST_SEPARATOR};
    list->grid.text = NULL;
    while (board->last.number < list->last_line && page_next(&r->page, &board->last)) {
        if (board->last.number == list->start.line)
            board->first = board->last;
    }
    if (r->lists.unnamed.count > 0 && r->lists.unnamed.positions[0].line <= list->last_line &&
        r->lists.unnamed.positions[0].line >= list->start.line && list->has_strings)
        kept_words_drop_after(&r->lists.unnamed, 0); /* they are its rows */
    return grid_split_at_slashes(&board->grid, board->start, r->trouble);
}

static bool choose_board(struct letter_reader *r)
{
    const struct candidate *const list = &r->lists.best;
    const struct letter_grid *const grid = &r->board.grid;
    if (is_list_the_board(list, &r->gather.best)) {
        if (!board_from_list(r))
            return false;
    } else if (r->gather.best.rows == 0) {
        return fail_no_board(&r->page, r->trouble);
    } else if (!board_from_block(&r->board, &r->page, r->gather.best, r->trouble)) {
        return false;
    } else if (is_list_another_board(list, &r->board)) {
        return fail_several_boards(r->trouble, list->start);
    }
    return grid->tile.line == 0 || grid->bare_q.line == 0 ||
           fail(r->trouble, grid->bare_q,
                "a bare Q on a board with a Qu tile; write both the same way");
}

/* ---- Handing it over ---- */

static struct word_rules rules_of(const struct letter_grid *grid, bool straight)
{
    const size_t side = grid->rows > grid->columns ? grid->rows : grid->columns;
    struct word_rules rules = {straight ? side : grid->rows * grid->columns, {false}};
    rules.longest *= grid->tile.line > 0 ? 2 : 1;
    memcpy(rules.has, grid->has, sizeof rules.has);
    return rules;
}

static void take_words(struct kept_words *to, struct kept_words *from)
{
    if (to->count > 0)
        return;
    kept_words_free(to);
    *to = *from;
    *from = (struct kept_words){0};
}

static bool find_own_words(struct letter_reader *r, struct letter_file *file)
{
    struct letter_lists *const lists = &r->lists;
    const uint64_t named_at = lists->named.count > 0 ? lists->named.positions[0].line : UINT64_MAX;
    if (!find_headed_words(&file->words, &r->page, &r->board, &file->rules, named_at, r->trouble))
        return false;
    take_words(&file->words, &lists->named);
    if (lists->unnamed.count > 1)
        take_words(&file->words, &lists->unnamed);
    return file->words.count > 0 ||
           find_unheaded_words(&file->words, &r->page, &r->board, &file->rules, r->trouble);
}

static bool list_rows(struct letter_board *board, struct trouble *trouble)
{
    board->rows = calloc(board->row_count, sizeof *board->rows);
    if (!board->rows)
        return fail_memory(trouble);
    const char *row = board->text;
    for (size_t i = 0; i < board->row_count; i++, row = next_row(row))
        board->rows[i] = row;
    return true;
}

bool letter_file_read(struct letter_file *file, struct lines lines, struct letter_job job,
                      struct trouble *trouble)
{
    struct letter_reader r = {
        .pieces = {.lines = lines}, .lists = {.wants_words = job.wants_words}, .trouble = trouble};
    const struct letter_grid *const grid = &r.board.grid;
    *file = (struct letter_file){.board.text = NULL};
    bool ok = sort_file(&r);
    lines_free(&r.pieces.lines);
    ok = ok && choose_board(&r) && examine_margin(&r.page, &r.board, &file->warning, trouble);
    file->rules = rules_of(grid, job.straight);
    ok = ok && (!job.wants_words || find_own_words(&r, file));
    free(r.page.text);
    letter_lists_free(&r.lists);

    file->board =
        (struct letter_board){grid->text, NULL, grid->rows, grid->columns, grid->tile.line > 0};
    return ok && list_rows(&file->board, trouble);
}

void letter_board_free(struct letter_board *board)
{
    free(board->text);
    free(board->rows);
    board->text = NULL;
    board->rows = NULL;
}

void letter_file_free(struct letter_file *file)
{
    letter_board_free(&file->board);
    kept_words_free(&file->words);
}
