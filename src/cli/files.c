/* Opens each file in turn, and hands the command the whole of it, or its records. */
#include "files.h"

void record_origin(struct run *run, struct record_file *file, size_t index, struct origin *origin)
{
    const struct record *const record = &file->records[index];
    const struct field *const id = &record->fields[ID_FIELD];
    origin->record = record->number;
    origin->id = NO_TEXT;
    if (record->fault || id->kind == FIELD_MISSING || id->kind == FIELD_NULL)
        return;
    if (copy_field_text(&file->id, id))
        origin->id = copy_span(&file->id);
    else
        run_trouble(run, file->name, &OUT_OF_MEMORY);
}

bool is_same_field(struct record_field at)
{
    struct record_file *const file = at.file;
    const char *const start = at.record->fault ? NULL : at.record->fields[at.role].raw.at;
    const bool is_same =
        start == file->shared_field && file->reader.window.bytes.refills == file->refills_at_shared;
    file->shared_field = start;
    file->refills_at_shared = file->reader.window.bytes.refills;
    return start && is_same;
}

/* Under --print, the records of all the files go under the first one's header, or lack of one. */
static bool print_header(struct run *run, struct text_copy *first, struct span header,
                         struct trouble *trouble)
{
    const struct span names = trim_back(header, "\r\n");
    if (first->text)
        return is_same_text(names, copy_span(first)) ||
               fail(trouble, NOWHERE,
                    "this header is not the first file's; use --print on each file alone");
    if (!copy_set(first, names))
        return fail_memory(trouble);
    if (run->reporter->lines)
        run->reporter->lines(header, false);
    return true;
}

static void read_records(struct run *run, const struct visitor *visitor, struct record_file *file)
{
    struct record_reader *const reader = &file->reader;
    while (run_goes_on(run)) {
        file->count = record_reader_read(reader, file->records, RECORDS_AT_ONCE);
        if (file->count == 0)
            break;
        visitor->take_records(visitor->command, file);
    }
}

static void visit_records(struct run *run, const struct visitor *visitor, const struct input *input,
                          struct text_copy *first_header)
{
    struct record_file *const file = calloc(1, sizeof *file);
    if (!file) {
        run_trouble(run, input->name, &OUT_OF_MEMORY);
        return;
    }
    const bool by_line = run->options->given[OPTION_LINE_BUFFERED] != NULL;
    struct table_top top;
    struct trouble trouble;
    file->name = input->name;
    if (record_reader_open(&file->reader, window_of(bytes_of(input->file, by_line)),
                           &run->options->fields, &top)) {
        const bool has_title = visitor->check_title && !is_empty(top.title);
        if (has_title && !visitor->check_title(visitor->command, top.title, &trouble))
            run_trouble(run, file->name, &trouble);
        if (!run->options->given[OPTION_PRINT] ||
            print_header(run, first_header, top.header, &trouble))
            read_records(run, visitor, file);
        else
            run_trouble(run, file->name, &trouble);
    }
    if (file->reader.has_failed)
        run_trouble(run, file->name, &file->reader.trouble);
    record_reader_close(&file->reader);
    free(file->id.text);
    free(file->text.text);
    free(file);
}

struct file_name file_name_of(const char *path)
{
    const struct span whole = span_of(path);
    const struct span folder = trim_back(whole, ALL_BUT "/\\");
    const char *const dot = strrchr(folder.end, '.');
    const bool has_extension = dot && dot > folder.end && dot[1] != '\0';
    return (struct file_name){folder, {has_extension ? dot : whole.end, whole.end}};
}

/* "wordsearch SEE board.txt": there are words, and the FILE is more like one than like a path. */
static bool may_have_word_first(const struct options *options)
{
    const struct file_name first = file_name_of(options->operands[0]);
    const bool has_words = options->operand_count > options->file_count;
    return has_words && is_empty(first.folder) && is_empty(first.extension);
}

void visit_files(struct run *run, const struct visitor *visitor)
{
    const struct options *const options = run->options;
    struct text_copy first_header = {0};
    for (size_t i = 0; i < options->file_count && run_goes_on(run); i++) {
        struct input input;
        struct trouble trouble;
        const bool is_open = input_open(&input, options->operands[i], &trouble);
        if (!is_open && may_have_word_first(options))
            trouble_add(&trouble, "; give the board's FILE first, and then each WORD");
        if (is_open && options->given[OPTION_FIELD])
            visit_records(run, visitor, &input, &first_header);
        else if (is_open)
            visitor->take_file(visitor->command, &input);
        else if (options->given[OPTION_FIELD])
            run_trouble(run, input.name, &trouble);
        else
            visitor->take_unopened(visitor->command, input.name, &trouble);
        input_close(&input);
    }
    free(first_header.text);
}
