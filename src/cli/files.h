/* The loop over the files of a run, and under --field over their records. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "read/records/reader.h"
#include "run.h"

enum { RECORDS_AT_ONCE = 256 };

/* A file of records, and those that were read last. */
struct record_file {
    const char *name;
    struct record_reader reader;
    struct record records[RECORDS_AT_ONCE];
    size_t count;
    struct field_text id;
};

/* What a command does with its files. */
struct visitor {
    void *command;
    void (*take_file)(void *command, const struct input *input);   /* without --field */
    void (*take_records)(void *command, struct record_file *file); /* with it */
    void (*take_unopened)(void *command, const char *name, const struct trouble *trouble);

    /* Fails if the lines above a header cannot be skipped. It may be NULL. */
    bool (*check_title)(void *command, struct span title, struct trouble *trouble);
};

void visit_files(struct run *run, const struct visitor *visitor);

/* "book/" and ".txt" of book/1.txt. Either may be empty. */
struct file_name {
    struct span folder, extension;
};

struct file_name file_name_of(const char *path);

/* Fills in the number and the id of one of those records. The id lasts until the next call. */
void record_origin(struct run *run, struct record_file *file, size_t index, struct origin *origin);

#endif
