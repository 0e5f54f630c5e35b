#include "hard.h"

#include <string.h>

struct patch {
    unsigned char top, left, rows, columns;
    const char *letters; /* in diagonal stripes, if there are several */
};

struct run {
    const char *letters;
    unsigned times;
};

/* A board is walls, painted over with its patches in order. */
static const struct recipe {
    const char *name;
    bool found;
    struct patch patches[8];
    struct run word[7];
} recipes[HARD_COUNT] = {
    {"two corners gone leave the colours uneven",
     false,
     {{0, 0, 20, 20, "A"}, {0, 0, 1, 1, "#"}, {19, 19, 1, 1, "#"}},
     {{"A", 398}}},
    {"the rare pair is nowhere side by side",
     false,
     {{0, 0, 20, 20, "A"}, {9, 9, 1, 1, "B"}, {12, 13, 1, 1, "B"}},
     {{"A", 40}, {"BB", 1}, {"A", 40}}},
    {"a letter in mid-word has one door",
     false,
     {{0, 0, 20, 20, "A"}, {8, 8, 3, 2, "#"}, {9, 9, 1, 1, "B"}},
     {{"A", 40}, {"B", 1}, {"A", 40}}},
    {"a path enters at most two of three rooms",
     false,
     {{0, 0, 8, 26, "A"},
      {9, 0, 8, 8, "A"},
      {9, 9, 8, 8, "A"},
      {9, 18, 8, 8, "A"},
      {8, 0, 1, 1, "A"},
      {8, 9, 1, 1, "A"},
      {8, 19, 1, 1, "A"}},
     {{"A", 8 * 26 + 2 * 65 + 1}}},
    {"from the start, two dead ends are one too many",
     false,
     {{1, 0, 12, 12, "A"}, {0, 0, 1, 1, "B"}, {0, 3, 1, 1, "A"}, {0, 8, 1, 1, "A"}},
     {{"B", 1}, {"A", 146}}},
    {"one of two rare letters is too far away",
     false,
     {{0, 0, 40, 40, "A"}, {5, 5, 1, 1, "B"}, {7, 7, 1, 1, "B"}, {39, 39, 1, 1, "B"}},
     {{"B", 1}, {"A", 29}, {"B", 1}, {"A", 29}, {"B", 1}}},
    {"on stripes every step goes right or down", false, {{0, 0, 30, 30, "ABC"}}, {{"ABC", 20}}},
    {"a full room, from one corner to the next",
     true,
     {{0, 0, 20, 20, "A"}, {0, 0, 1, 1, "B"}, {0, 19, 1, 1, "C"}},
     {{"B", 1}, {"A", 398}, {"C", 1}}},
    {"three rooms in a row",
     true,
     {{0, 0, 10, 32, "A"}, {1, 10, 9, 1, "#"}, {1, 21, 9, 1, "#"}},
     {{"A", 302}}},
    {"two arms must share a room",
     true,
     {{0, 0, 12, 12, "A"}, {7, 3, 1, 1, "B"}},
     {{"A", 65}, {"B", 1}, {"A", 64}}},
};

void make_hard_case(struct hard_case *hard, unsigned which)
{
    const struct recipe *const recipe = &recipes[which];
    *hard = (struct hard_case){.name = recipe->name, .found = recipe->found};
    for (unsigned row = 0; row < HARD_SIDE; row++)
        hard->rows[row] = memset(hard->cells[row], '#', HARD_SIDE);
    for (const struct patch *patch = recipe->patches; patch->letters; patch++) {
        for (unsigned i = 0; i < (unsigned)patch->rows * patch->columns; i++) {
            const unsigned row = patch->top + i / patch->columns;
            const unsigned column = patch->left + i % patch->columns;
            hard->cells[row][column] = patch->letters[(row + column) % strlen(patch->letters)];
        }
    }
    char *end = hard->word;
    for (const struct run *run = recipe->word; run->letters; run++) {
        for (size_t i = 0; i < run->times * strlen(run->letters); i++)
            *end++ = run->letters[i % strlen(run->letters)];
    }
}
