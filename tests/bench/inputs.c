#include "inputs.h"

#include "boards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS = 173528, WORD_ROOM = 20 };

/* Each letter about as often as in English. */
static const char english[] = "eeeeeeeeeeessssssssiiiiiiiiaaaaaaarrrrrrrnnnnnnttttttoooooolllllcccc"
                              "ddduuupppmmmggghhbbyyfvkwzxjq";

static FILE *create(const char *name)
{
    FILE *const file = fopen(name, "w");
    if (!file) {
        perror(name);
        exit(2);
    }
    return file;
}

static void finish(FILE *file)
{
    if (ferror(file) || fclose(file) != 0) {
        perror("writing the inputs");
        exit(2);
    }
}

static void write_collections(uint64_t *seed)
{
    FILE *const lines = create("lines.txt");
    FILE *const table = create("table.csv");
    fputs("first,second\r\n", table);
    for (unsigned i = 0; i < 1000000; i++) {
        const struct sudoku board = random_sudoku(seed, 3, 3, 20 + random_below(seed, 36));
        char text[82];
        spell_sudoku(&board, text);
        fprintf(lines, "%s\n", text);
        fprintf(table, "%s%s", text, i % 2 ? "\r\n" : ",");
    }
    finish(lines);
    finish(table);
}

/* Takes away clues for as long as the solution stays unique. */
static void write_proper_puzzles(uint64_t *seed)
{
    FILE *const file = create("proper.txt");
    for (unsigned i = 0; i < 2000; i++) {
        struct sudoku board = random_sudoku(seed, 3, 3, 100);
        for (unsigned k = 0, cell = random_below(seed, 81); k < 81; k++, cell = (cell + 31) % 81) {
            const uint8_t clue = board.cells[cell];
            board.cells[cell] = 0;
            if (gridcheck_sudoku_check(board.cells, &(gridcheck_sudoku_options){.unique = true},
                                       NULL) != GRIDCHECK_YES)
                board.cells[cell] = clue;
        }
        char text[82];
        spell_sudoku(&board, text);
        fprintf(file, "%s\n", text);
    }
    finish(file);
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* Random stems with English endings, sorted as a dictionary is. */
static void write_words(uint64_t *seed)
{
    static const char *const endings[] = {"", "s", "ed", "ing"};
    static char words[WORDS][WORD_ROOM];
    for (size_t count = 0; count < WORDS;) {
        char stem[13] = {0};
        for (unsigned length = 4 + random_below(seed, 9); length-- > 0;)
            stem[length] = english[random_below(seed, sizeof english - 1)];
        for (unsigned i = 0, forms = 1 + random_below(seed, 4); i < forms && count < WORDS; i++)
            snprintf(words[count++], WORD_ROOM, "%s%.3s", stem, endings[i]);
    }
    qsort(words, WORDS, WORD_ROOM, compare_words);
    FILE *const file = create("words.txt");
    for (size_t i = 0; i < WORDS; i++)
        fprintf(file, "%s\n", words[i]);
    finish(file);
}

static void write_text(const char *name, const char *text)
{
    FILE *const file = create(name);
    fputs(text, file);
    finish(file);
}

void write_inputs(void)
{
    uint64_t seed = 1;
    write_text("one.txt", VALID "\n");
    write_text("4x4.txt", "pers\nlatg\nsine\nters\n");
    static char large[100 * 101 + 1];
    for (size_t i = 0; i < sizeof large - 1; i++)
        large[i] = (char)(i % 101 == 100 ? '\n' : 'a' + random_below(&seed, 26));
    write_text("100x100.txt", large);
    write_collections(&seed);
    write_proper_puzzles(&seed);
    write_words(&seed);
}

void write_hard_case(const struct hard_case *hard)
{
    FILE *const file = create("hard-board.txt");
    for (size_t row = 0; row < HARD_SIDE; row++)
        fprintf(file, "%s\n", hard->rows[row]);
    finish(file);
    write_text("hard-word.txt", hard->word);
}
