/* Times whole runs against yardsticks, turn about. `run` puts the programs on the PATH. */
#include "inputs.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 9, MOST_WORDS = 9, NOT_INSTALLED = 127 };

/* A command's words, then NULL. */
typedef const char *command[MOST_WORDS];

#define BY_FIELDS "--puzzle-field=puzzle", "--field=reply", "--id-field=id"

/* Checks the sudokus of a file with some options, against counting its lines. */
#define SUDOKUS(file, ...)                      \
    {"gridcheck", "sudoku", file, __VA_ARGS__}, \
    {                                           \
        "wc", "-l", file                        \
    }

static const struct race {
    const char *name;
    unsigned times; /* in each round */
    command ours, yardstick;
} races[] = {
    {"one sudoku", 200, {"gridcheck", "sudoku", "one.txt"}, {"cat", "one.txt"}},
    {"one word", 200, {"gridcheck", "wordsearch", "4x4.txt", "plat"}, {"cat", "4x4.txt"}},
    {"a million boards", 3, SUDOKUS("lines.txt", NULL)},
    {"  in 128-bit lanes",
     3,
     {"gridcheck_portable", "sudoku", "lines.txt"},
     {"wc", "-l", "lines.txt"}},
    {"  textbook bit masks",
     1,
     {"bench_textbook", "masks", "lines.txt"},
     {"wc", "-l", "lines.txt"}},
    {"  textbook rescan", 1, {"bench_textbook", "rescan", "lines.txt"}, {"wc", "-l", "lines.txt"}},
    {"  --json", 3, SUDOKUS("lines.txt", "--json")},
    {"  by the scanner", 1, SUDOKUS("lines.txt", "--symbols=123456789")},
    {"1% invalid", 3, SUDOKUS("invalid-1.txt", NULL)},
    {"10% invalid", 3, SUDOKUS("invalid-10.txt", NULL)},
    {"50% invalid", 1, SUDOKUS("invalid-50.txt", NULL)},
    {"  -q", 3, SUDOKUS("invalid-50.txt", "-q")},
    {"  --print valid", 3, SUDOKUS("invalid-50.txt", "--print=valid")},
    {"two on a line, in CSV", 3, SUDOKUS("table.csv", NULL)},
    {"ids and ratings", 3, SUDOKUS("ids.csv", NULL)},
    {"source names", 3, SUDOKUS("sources.csv", NULL)},
    {"--complete", 3, SUDOKUS("answers.txt", "--complete")},
    {"--pairs", 3, SUDOKUS("pairs.csv", "--pairs")},
    {"--solves",
     3,
     {"gridcheck", "sudoku", "--solves", "lines.txt", "answers.txt"},
     {"wc", "-l", "lines.txt", "answers.txt"}},
    {"nine-line grids", 3, SUDOKUS("grids.txt", NULL)},
    {"  10% invalid", 1, SUDOKUS("invalid-grids.txt", NULL)},
    {"200,000 framed grids", 3, SUDOKUS("framed.txt", NULL)},
    {"4x4 boards", 1, SUDOKUS("small.txt", "--box=2x2")},
    {"JSON lines", 1, SUDOKUS("lines.jsonl", NULL)},
    {"JSON with free text", 1, SUDOKUS("notes.jsonl", NULL)},
    {"nested lists", 1, SUDOKUS("nested.jsonl", NULL)},
    {"  by --field", 1, SUDOKUS("nested.jsonl", "--field=grid")},
    {"--field, pairs in CSV", 3, SUDOKUS("fields.csv", BY_FIELDS)},
    {"  half wrong, --print valid", 1, SUDOKUS("wrong.csv", BY_FIELDS, "--print=valid")},
    {"  --json", 1, SUDOKUS("fields.csv", BY_FIELDS, "--json")},
    {"--field, pairs in JSON", 3, SUDOKUS("fields.jsonl", BY_FIELDS)},
    {"--field, 20,000 replies",
     1,
     {"gridcheck", "sudoku", "--last", BY_FIELDS, "replies.jsonl"},
     {"jq", "-c", "{id, puzzle, reply}", "replies.jsonl"}},
    {"--field, ten times the JSON",
     1,
     {"gridcheck", "sudoku", "--json", BY_FIELDS, "long.json"},
     {"gridcheck", "sudoku", "--json", BY_FIELDS, "short.json"}},
    {"--unique on 10,000 puzzles",
     1,
     {"gridcheck", "sudoku", "--unique"},
     {"qqwing", "--solve", "--count-solutions", "--nosolution"}},
    {"  in 128-bit lanes",
     1,
     {"gridcheck_portable", "sudoku", "--unique"},
     {"qqwing", "--solve", "--count-solutions", "--nosolution"}},
    {"  half improper",
     1,
     {"gridcheck", "sudoku", "--unique", "improper.txt"},
     {"gridcheck", "sudoku", "--unique", "proper.txt"}},
    {"a word list on 4x4",
     3,
     {"gridcheck", "wordsearch", "--diagonal", "--any", "-fwords.txt", "4x4.txt"},
     {"wc", "-w", "words.txt"}},
    {"a word list on 100x100",
     1,
     {"gridcheck", "wordsearch", "--diagonal", "--any", "-fwords.txt", "100x100.txt"},
     {"wc", "-w", "words.txt"}},
    {"a word list on 1,000 of 4x4",
     1,
     {"gridcheck", "wordsearch", "--diagonal", "--any", "-fwords.txt", "--field=1", "boggle.txt"},
     {"wc", "-w", "words.txt"}},
    {"100,000 small cases",
     1,
     {"gridcheck", "wordsearch", "--field=board", "--word-field=word", "cases.jsonl"},
     {"jq", "-c", ".board", "cases.jsonl"}},
    {"  with --json",
     1,
     {"gridcheck", "wordsearch", "--json", "--field=board", "--word-field=word", "cases.jsonl"},
     {"jq", "-c", ".board", "cases.jsonl"}},
    {"100,000 small paths",
     1,
     {"gridcheck", "wordsearch", "--field=board", "--word-field=word", "--answer-field=answer",
      "--origin=0", "paths.jsonl"},
     {"jq", "-c", ".answer", "paths.jsonl"}},
    {"a spaced letter board",
     1,
     {"gridcheck", "wordsearch", "spaced.txt", "ABC"},
     {"wc", "-w", "spaced.txt"}},
};

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Returns the processor time. `*status` is -1 if the run was stopped at `most_seconds`. */
static double run(const command words, rlim_t most_seconds, int *status)
{
    const double before = children_seconds();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("proper.txt", O_RDONLY), STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        setrlimit(RLIMIT_CPU, &(struct rlimit){most_seconds, most_seconds});
        execlp(words[0], words[0], words[1], words[2], words[3], words[4], words[5], words[6],
               words[7], (char *)NULL);
        _exit(NOT_INSTALLED);
    }
    int how = 0;
    if (child < 0 || waitpid(child, &how, 0) < 0)
        exit(2);
    *status = WIFEXITED(how) ? WEXITSTATUS(how) : -1;
    return children_seconds() - before;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool run_race(const struct race *race)
{
    double ratios[ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++) {
        double seconds[2] = {0, 0};
        for (unsigned i = 0; i < 2 * race->times; i++) {
            const char *const *const words = i % 2 ? race->yardstick : race->ours;
            int status = 0;
            seconds[i % 2] += run(words, 60, &status);
            if (status == 0 || status == 1)
                continue;
            printf("%-28s not run: %s %s\n", race->name, words[0],
                   status == NOT_INSTALLED ? "is not installed" : "failed");
            return status == NOT_INSTALLED;
        }
        ratios[round] = seconds[0] / seconds[1];
    }
    qsort(ratios, ROUNDS, sizeof *ratios, compare_doubles);
    printf("%-28s %7.3f x %s %s\n", race->name, ratios[ROUNDS / 2], race->yardstick[0],
           race->yardstick[1][0] == '-' ? race->yardstick[1] : "");
    return true;
}

/* Returns false on a wrong answer. */
static bool run_hard_case(unsigned which)
{
    static const command searches[] = {
        {"gridcheck", "wordsearch", "hard-board.txt", "-fhard-word.txt"},
        {"bench_textbook", "search", "hard-board.txt", "hard-word.txt"}};
    static struct hard_case hard;
    make_hard_case(&hard, which);
    write_hard_case(&hard);
    bool right = true;
    printf("%-50s", hard.name);
    for (size_t i = 0; i < 2; i++) {
        int status = 0;
        const double seconds = run(searches[i], 1, &status);
        right &= status < 0 || status == !hard.found;
        if (status < 0)
            printf(" %9s", "over 1 s");
        else
            printf(" %7.3f s", seconds);
    }
    puts(right ? "" : "  WRONG");
    return right;
}

int main(void)
{
    bool ok = true;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    write_inputs();
    for (size_t i = 0; i < sizeof races / sizeof *races; i++)
        ok &= run_race(&races[i]);
    printf("\n%-50s %9s %9s\n", "hard boards", "gridcheck", "textbook");
    for (unsigned which = 0; which < HARD_COUNT; which++)
        ok &= run_hard_case(which);
    return !ok;
}
