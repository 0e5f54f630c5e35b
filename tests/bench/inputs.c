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

enum { LINES, TABLE, IDS, JSON_LINES, GRIDS, ANSWERS, PAIRS, DATA_SETS };

static void write_record(FILE *const files[DATA_SETS], uint64_t *seed, unsigned index)
{
    struct sudoku board = random_sudoku(seed, 3, 3, 100);
    char answer[82];
    char puzzle[82];
    spell_sudoku(&board, answer);
    const unsigned percent = 20 + random_below(seed, 36);
    for (unsigned cell = 0; cell < 81; cell++)
        board.cells[cell] = random_below(seed, 100) < percent ? board.cells[cell] : 0;
    spell_sudoku(&board, puzzle);

    const unsigned id = random_below(seed, 10000000) >> (3 * random_below(seed, 7));
    const unsigned rating = random_below(seed, 120);
    fprintf(files[LINES], "%s\n", puzzle);
    fprintf(files[TABLE], "%s%s", puzzle, index % 2 ? "\r\n" : ",");
    fprintf(files[IDS], "%u,%s,%u.%u\n", id, puzzle, rating / 10, rating % 10);
    fprintf(files[JSON_LINES], "{\"id\": %u, \"puzzle\": \"%s\"}\n", index, puzzle);
    for (size_t row = 0; row < 9; row++)
        fprintf(files[GRIDS], "%.9s\n%s", puzzle + 9 * row, row == 8 ? "\n" : "");
    fprintf(files[ANSWERS], "%s\n", answer);
    fprintf(files[PAIRS], "%s,%s\n", puzzle, answer);
}

static void write_data_sets(uint64_t *seed)
{
    static const char *const names[DATA_SETS] = {"lines.txt",   "table.csv", "ids.csv",
                                                 "lines.jsonl", "grids.txt", "answers.txt",
                                                 "pairs.csv"};
    FILE *files[DATA_SETS];
    for (size_t i = 0; i < DATA_SETS; i++)
        files[i] = create(names[i]);
    fputs("first,second\r\n", files[TABLE]);
    for (unsigned i = 0; i < 1000000; i++)
        write_record(files, seed, i);
    for (size_t i = 0; i < DATA_SETS; i++)
        finish(files[i]);
}

static void write_proper_puzzles(uint64_t *seed)
{
    FILE *const file = create("proper.txt");
    for (unsigned i = 0; i < 10000; i++) {
        const struct sudoku board = random_minimal_sudoku(seed);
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
    write_data_sets(&seed);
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
