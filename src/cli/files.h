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
    struct text_copy id;
    struct text_copy text;    /* room for any other field */
    const char *shared_field; /* see is_same_field */
    uint64_t refills_at_shared;
};

/* One field of one of those records. */
struct record_field {
    struct record_file *file;
    const struct record *record;
    enum role role;
};

static inline struct position record_field_position(struct record_field at)
{
    return record_position(&at.file->reader, at.record, at.role);
}

static inline struct field_map record_field_map(struct record_field at)
{
    return field_map_of(&at.record->fields[at.role], record_field_position(at));
}

/* Is the record broken, or does it lack the field? */
static inline bool is_lacking(struct record_field at)
{
    return at.record->fault || at.record->fields[at.role].kind == FIELD_MISSING;
}

/* Many records may share one field, which is then read only once. Is this the one that was asked
 * about last? */
bool is_same_field(struct record_field at);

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
