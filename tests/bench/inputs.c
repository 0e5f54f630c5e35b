#include "inputs.h"

#include "boards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS = 173528, WORD_ROOM = 20 };

/* Each letter about as often as in English. */
static const char english[] = "eeeeeeeeeeessssssssiiiiiiiiaaaaaaarrrrrrrnnnnnnttttttoooooolllllcccc"
                              "ddduuupppmmmggghhbbyyfvkwzxjq";

static FILE *open_file(const char *name, const char *mode)
{
    FILE *const file = fopen(name, mode);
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

#define RECORD_START "{\"id\": %u, \"puzzle\": \"%s\", \"reply\": \""

enum {
    LINES,
    TABLE,
    IDS,
    JSON_LINES,
    GRIDS,
    ANSWERS,
    PAIRS,
    SOURCES,
    NESTED,
    NOTES,
    SMALL,
    FIELDS_CSV,
    FIELDS_JSON,
    WRONG,
    DATA_SETS
};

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

    static const char *const sources[] = {"puzzles0_kaggle", "puzzles4_forum_1905", "01_file1"};
    static const char note[] = "easy, but for one pair at the start of the second band";
    fprintf(files[SOURCES], "%s,%s,%s,%u\n", sources[id % 3], puzzle, answer, rating);
    fprintf(files[NOTES], "{\"puzzle\": \"%s\", \"note\": \"%s\"}\n", puzzle, note + rating % 50);
    fprintf(files[FIELDS_CSV], "%u,%s,%s,\"%s\"\n", index, puzzle, answer, note + rating % 50);
    fprintf(files[FIELDS_JSON], RECORD_START "%s\", \"note\": \"%s\"}\n", index, puzzle, answer,
            note + rating % 50);
    fprintf(files[WRONG], "%u,%s,%.2s%s\n", index, puzzle, rating % 2 ? "55" : answer, answer + 2);
    fprintf(files[NESTED], "{\"id\": %u, \"grid\": [[", index);
    for (unsigned cell = 0; cell < 81; cell++)
        fprintf(files[NESTED], "%u%s", board.cells[cell],
                cell == 80      ? "]]"
                : cell % 9 == 8 ? "], ["
                                : ", ");
    fprintf(files[NESTED], ", \"grade\": \"%s\"}\n", id % 2 ? "easy" : "medium");
    board = random_sudoku(seed, 2, 2, 50);
    spell_sudoku(&board, puzzle);
    fprintf(files[SMALL], "%s\n", puzzle);
}

static void write_data_sets(uint64_t *seed)
{
    static const char *const names[DATA_SETS] = {
        "lines.txt",   "table.csv",  "ids.csv",      "lines.jsonl",  "grids.txt",
        "answers.txt", "pairs.csv",  "sources.csv",  "nested.jsonl", "notes.jsonl",
        "small.txt",   "fields.csv", "fields.jsonl", "wrong.csv"};
    FILE *files[DATA_SETS];
    for (size_t i = 0; i < DATA_SETS; i++)
        files[i] = open_file(names[i], "w");
    fputs("first,second\r\n", files[TABLE]);
    fputs("id,puzzle,reply,note\n", files[FIELDS_CSV]);
    fputs("id,puzzle,reply\n", files[WRONG]);
    for (unsigned i = 0; i < 1000000; i++)
        write_record(files, seed, i);
    for (size_t i = 0; i < DATA_SETS; i++)
        finish(files[i]);
}

/* Every other improper puzzle has lost its first clue. */
static void write_puzzles(uint64_t *seed)
{
    FILE *const proper = open_file("proper.txt", "w");
    FILE *const improper = open_file("improper.txt", "w");
    for (unsigned i = 0; i < 10000; i++) {
        const struct sudoku board = random_minimal_sudoku(seed);
        char text[82];
        spell_sudoku(&board, text);
        fprintf(proper, "%s\n", text);
        if (i % 2)
            text[strspn(text, ".")] = '.';
        fprintf(improper, "%s\n", text);
    }
    finish(proper);
    finish(improper);
}

/* Copies the boards, which take so many bytes each, and starts some of them with 55. */
static void write_invalid(uint64_t *seed, const char *from, size_t bytes, const char *to,
                          unsigned percent)
{
    FILE *const source = open_file(from, "r");
    FILE *const file = open_file(to, "w");
    for (char text[100]; fread(text, bytes, 1, source) == 1;) {
        if (random_below(seed, 100) < percent)
            text[0] = text[1] = '5';
        fwrite(text, bytes, 1, file);
    }
    finish(source);
    finish(file);
}

/* Ten lines of reasoning, and then a fenced grid. */
static void write_replies(uint64_t *seed)
{
    FILE *const file = open_file("replies.jsonl", "w");
    for (unsigned i = 0; i < 20000; i++) {
        const struct sudoku board = random_sudoku(seed, 3, 3, 100);
        char answer[82];
        char puzzle[82];
        spell_sudoku(&board, answer);
        spell_sudoku(&board, puzzle);
        memset(puzzle + random_below(seed, 30), '.', 50);
        fprintf(file, RECORD_START, i, puzzle);
        for (unsigned line = 0; line < 10; line++)
            fprintf(file,
                    "Row %u still needs a %u, and only one of its cells can take that, so we write "
                    "it in.\\n",
                    1 + random_below(seed, 9), 1 + random_below(seed, 9));
        fputs("```\\n", file);
        for (unsigned cell = 0; cell < 81; cell++)
            fprintf(file, "%c%s", answer[cell], cell % 9 == 8 ? "\\n" : " ");
        fputs("```\"}\n", file);
    }
    finish(file);
}

/* One JSON list, on one line, of wrong answers. */
static void write_document(const char *name, unsigned count)
{
    FILE *const file = open_file(name, "w");
    for (unsigned i = 0; i < count; i++)
        fprintf(file, "%s" RECORD_START "%s\"}", i > 0 ? ", " : "[", i, VALID, INVALID);
    fputs("]\n", file);
    finish(file);
}

static void write_boggle_boards(uint64_t *seed)
{
    FILE *const file = open_file("boggle.txt", "w");
    for (unsigned row = 1; row <= 4000; row++) {
        for (unsigned column = 0; column < 4; column++)
            fputc(english[random_below(seed, sizeof english - 1)], file);
        fputc(row % 4 ? '/' : '\n', file);
    }
    finish(file);
}

/* An exercise's cases: up to 6x6, as lists of cells, each with one word. */
static void write_cases(uint64_t *seed)
{
    FILE *const file = open_file("cases.jsonl", "w");
    for (unsigned i = 0; i < 100000; i++) {
        const struct word_puzzle puzzle = random_word_puzzle(seed, GRIDCHECK_SIDES);
        fprintf(file, "{\"id\": %u, \"board\": [", i);
        for (unsigned row = 0; row < puzzle.rows; row++) {
            for (unsigned column = 0; column < puzzle.columns; column++)
                fprintf(file, "%s\"%c\"", column > 0 ? ", " : "[", puzzle.cells[row][column]);
            fputs(row + 1 < puzzle.rows ? "], " : "]", file);
        }
        fprintf(file, "], \"word\": [\"%s\"]}\n", puzzle.word);
    }
    finish(file);
}

/* The path is the word's, or else the board's first cells. One in three has lost its last cell. */
static void write_paths(uint64_t *seed)
{
    FILE *const file = open_file("paths.jsonl", "w");
    for (unsigned i = 0; i < 100000; i++) {
        const struct word_puzzle puzzle = random_word_puzzle(seed, GRIDCHECK_SIDES);
        gridcheck_board *const board = prepare_puzzle(&puzzle);
        uint32_t path[MAX_PUZZLE_WORD] = {0, 1};
        gridcheck_match match = {.path = path, .capacity = MAX_PUZZLE_WORD};
        const bool is_found =
            gridcheck_board_find(board, puzzle.word, NULL, &match) == GRIDCHECK_YES;
        gridcheck_board_free(board);
        for (unsigned row = 0; row < puzzle.rows; row++)
            fprintf(file, "%s\"%s\"", row > 0 ? ", " : "{\"board\": [", puzzle.cells[row]);
        fprintf(file, "], \"word\": [\"%s\"], \"answer\": [", puzzle.word);
        for (size_t k = 0; k < (is_found ? match.length - (i % 3 == 0) : 2); k++)
            fprintf(file, "%s[%u, %u]", k > 0 ? ", " : "", path[k] / puzzle.columns,
                    path[k] % puzzle.columns);
        fputs("]}\n", file);
    }
    finish(file);
}

static void write_framed_grids(uint64_t *seed)
{
    FILE *const file = open_file("framed.txt", "w");
    for (unsigned i = 0; i < 200000; i++) {
        const struct sudoku board = random_sudoku(seed, 3, 3, 20 + random_below(seed, 36));
        char cells[82];
        spell_sudoku(&board, cells);
        for (unsigned cell = 0; cell < 81; cell++) {
            const char *const gap = cell % 3 == 2 ? " | " : " ";
            fprintf(file, "%c%s", cells[cell], cell % 9 == 8 ? "\n" : gap);
            if (cell % 27 == 26)
                fputs(cell == 80 ? "\n" : "------+-------+------\n", file);
        }
    }
    finish(file);
}

static void write_spaced_board(uint64_t *seed)
{
    FILE *const file = open_file("spaced.txt", "w");
    for (unsigned cell = 1; cell <= 2048 * 2048; cell++)
        fprintf(file, "%c%c", 'A' + (int)random_below(seed, 8), cell % 2048 ? ' ' : '\n');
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
    FILE *const file = open_file("words.txt", "w");
    for (size_t i = 0; i < WORDS; i++)
        fprintf(file, "%s\n", words[i]);
    finish(file);
}

static void write_text(const char *name, const char *text)
{
    FILE *const file = open_file(name, "w");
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
    write_puzzles(&seed);
    write_words(&seed);
    write_invalid(&seed, "lines.txt", 82, "invalid-1.txt", 1);
    write_invalid(&seed, "lines.txt", 82, "invalid-10.txt", 10);
    write_invalid(&seed, "lines.txt", 82, "invalid-50.txt", 50);
    write_invalid(&seed, "grids.txt", 91, "invalid-grids.txt", 10);
    write_replies(&seed);
    write_document("short.json", 10000);
    write_document("long.json", 100000);
    write_boggle_boards(&seed);
    write_cases(&seed);
    write_spaced_board(&seed);
    write_paths(&seed);
    write_framed_grids(&seed);
}

void write_hard_case(const struct hard_case *hard)
{
    FILE *const file = open_file("hard-board.txt", "w");
    for (size_t row = 0; row < HARD_SIDE; row++)
        fprintf(file, "%s\n", hard->rows[row]);
    finish(file);
    write_text("hard-word.txt", hard->word);
}
