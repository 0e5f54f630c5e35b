/* The block bound: is there room for a path so long?
 *
 * A *cut cell* is one whose loss splits the usable cells. The pieces between cut cells are
 * *blocks*, and they form a tree. A path that leaves a block has used up the only cut cell that
 * leads back, so it runs through one chain of blocks, and within each its colours alternate. No
 * path is longer than the best such chain. This bound ignores the order of the letters.
 *
 *     A A # # A A      two blocks of four, a corridor and a dead end;
 *     A A A A A A      a path from the left takes the dead end or the
 *     # # A # # #      right-hand block, never both
 *
 * The blocks are found by Hopcroft and Tarjan's depth-first search, in which stamps give the order.
 */
#include "pruning.h"

#define NO_CHAIN (-GRIDCHECK_MAX_CELLS * 2) /* stays negative, whatever is added to it */

static int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

/* Keeps the two largest values seen. */
static void keep_best(int32_t best[2], int32_t chain)
{
    best[1] = larger(best[1], smaller(best[0], chain));
    best[0] = larger(best[0], chain);
}

/* Here and below, `arm` is NULL when the bound is asked about the whole word on an empty board. */
static bool is_usable(const struct search *s, const struct arm *arm, uint32_t cell)
{
    const uint32_t letter = letter_at(s->board, cell);
    return is_free(s, cell) &&
           (arm ? arm_passes(s, arm, letter) : s->pruning->usage[letter].in_word);
}

/* 0 if the arm can end on `cell`; 1 if beside it, on a cell that no block holds; else NO_CHAIN. */
static int32_t ending_at(const struct search *s, const struct arm *arm, uint32_t cell)
{
    if (!arm)
        return 0;
    const gridcheck_board *const board = s->board;
    const uint32_t letter = arm_letter(arm, arm->left);
    const bool right_colour =
        colour_at(board, cell) == colour_after(board, colour_at(board, arm->head), arm->left);
    if (arm_passes(s, arm, letter))
        return letter_at(board, cell) == letter && right_colour ? 0 : NO_CHAIN;

    const struct ways *const ways = ways_from(board, cell);
    for (unsigned way = 0; way < ways->count; way++) {
        if (letter_at(board, cell + ways->step[way]) == letter &&
            is_free(s, cell + ways->step[way]))
            return 1;
    }
    return NO_CHAIN;
}

static struct block_frame enter(struct search *s, const struct arm *arm, uint32_t cell)
{
    s->steps += 2; /* in and out */
    stamp(s->pruning, cell);
    return (struct block_frame){.cell = cell,
                                .low = s->pruning->stamps[cell],
                                .chain = ending_at(s, arm, cell),
                                .leave = {NO_CHAIN, NO_CHAIN}};
}

/* The most cells that can follow `entry` into this block and beyond. */
static int32_t chain_through(const gridcheck_board *board, const struct block_frame *block,
                             uint32_t entry)
{
    if (!board->alternates)
        return block->cells[0] + block->leave[0];
    const uint32_t same = colour_at(board, entry);
    const uint32_t other = !same;
    const int32_t to_same = 2 * smaller(block->cells[other], block->cells[same]);
    const int32_t to_other = 2 * smaller(block->cells[other], block->cells[same] + 1) - 1;
    return larger(to_same + block->leave[same], to_other + block->leave[other]);
}

/* Hands a finished cell up to its parent. If that closes a block, returns the most cells on a path
 * through the block that goes no nearer to the root; else 0. */
static int32_t leave(const struct search *s, struct block_frame *child, struct block_frame *parent)
{
    const uint32_t colour = colour_at(s->board, child->cell);
    child->cells[colour]++;
    child->leave[colour] = larger(child->leave[colour], child->chain);
    keep_best(child->best, child->chain);

    if (child->low >= s->pruning->stamps[parent->cell]) {
        keep_best(child->best, parent->chain);
        parent->chain = larger(parent->chain, chain_through(s->board, child, parent->cell));
        return 1 + child->cells[0] + child->cells[1] + child->best[0] + child->best[1];
    }
    parent->low = child->low < parent->low ? child->low : parent->low;
    for (unsigned i = 0; i < 2; i++) {
        parent->cells[i] += child->cells[i];
        parent->leave[i] = larger(parent->leave[i], child->leave[i]);
        keep_best(parent->best, child->best[i]);
    }
    return 0;
}

/* Could a path of `wanted` cells fit among those joined to `root`? With an arm, it starts there. */
static bool may_fit(struct search *s, const struct arm *arm, uint32_t root, uint32_t wanted,
                    uint64_t give_up_at)
{
    struct pruning *const pruning = s->pruning;
    struct block_frame *top = pruning->stack;
    int32_t longest = 1;
    *top = enter(s, arm, root);
    for (;;) {
        const uint32_t height = (uint32_t)(top - pruning->stack) + 1; /* the stack is a path too */
        if (height >= wanted || height == pruning->stack_room || s->steps >= give_up_at)
            return true;

        const struct ways *const ways = ways_from(s->board, top->cell);
        if (top->ways_tried < ways->count) {
            const uint32_t next = top->cell + ways->step[top->ways_tried++];
            if (was_seen(pruning, next))
                top->low = pruning->stamps[next] < top->low ? pruning->stamps[next] : top->low;
            else if (is_usable(s, arm, next))
                *++top = enter(s, arm, next);
        } else if (height > 1) {
            longest = larger(longest, leave(s, top, top - 1));
            top--;
        } else {
            return (arm ? 1 + top->chain : longest) >= (int32_t)wanted;
        }
    }
}

bool gridcheck_private_blocks_too_short(struct search *s, const struct arm *arms, unsigned count)
{
    for (const struct arm *arm = arms; arm < arms + count; arm++) {
        if (!may_fit(s, arm, arm->head, arm->left + 1, gridcheck_private_begin_pass(s)))
            return true;
    }
    return false;
}

bool gridcheck_private_board_too_short(struct search *s)
{
    gridcheck_private_begin_pass(s);
    for (uint32_t i = 0; i < start_count(s); i++) {
        const uint32_t cell = starts_of(s)[i];
        if (!was_seen(s->pruning, cell) && may_fit(s, NULL, cell, s->word.length, s->pause_at))
            return false;
    }
    return true;
}
