/* The whole command ends with one of its statuses, and with the same under -q.
 *
 * The input's first line is the arguments. Two files follow, with a form feed between them. Any
 * name that starts with "b" opens the second, and any other the first. */
#include "cli/run.h"
#include "fuzz.h"

enum { MOST_ARGUMENTS = 24 };

int gridcheck_main(int argc, char *argv[]);

static struct span files[2];

/* In place of the command's own, so that no real file is read. */
FILE *open_to_read(const char *path)
{
    return open_bytes(files[*path == 'b']);
}

/* Takes the text up to the next such byte, and passes that too. */
static struct span take_up_to(struct span *rest, char byte)
{
    const char *const stop = memchr(rest->at, byte, span_bytes(*rest));
    const struct span taken = {rest->at, stop ? stop : rest->end};
    rest->at = stop ? stop + 1 : rest->end;
    return taken;
}

/* Standard input is the fuzzer's own, and the small budget must stand. */
static bool is_allowed(const char *argument)
{
    return !ends_with(span_of(argument), "-") && !strstr(argument, "max-steps");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span rest = span_of_data(data, size);
    const struct span first_line = take_up_to(&rest, '\n');
    files[0] = take_up_to(&rest, '\f');
    files[1] = rest;
    struct buffer line = {NULL, 0};
    append(&line, "-q --max-steps=2000 %.*s", (int)span_bytes(first_line), first_line.at);

    /* Without the first of these, -q is the program's name. */
    char *argv[MOST_ARGUMENTS + 1] = {line.bytes};
    int argc = 1;
    for (char *at = strtok(line.bytes, " "); at && argc < MOST_ARGUMENTS; at = strtok(NULL, " ")) {
        if (argc < 3 || is_allowed(at))
            argv[argc++] = at;
    }
    const int status = gridcheck_main(argc - 1, argv + 1);
    if (status < STATUS_YES || status > STATUS_UNDECIDED || gridcheck_main(argc, argv) != status)
        abort();
    free(line.bytes);
    return 0;
}
