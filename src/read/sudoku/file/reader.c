/* Tells JSON from text, and holds what the reader of either needs. */
#include "reader.h"

#include "json_file.h"
#include "text_file.h"

#include <stdlib.h>

struct sudoku_reader {
    struct window window; /* until the file's start has shown how to read it */
    enum { NOT_OPEN, AS_JSON, AS_TEXT } state;
    struct file_output output;
    struct json_file json;
    struct text_file text;
    struct scanner_room room;
};

struct sudoku_reader *sudoku_reader_new(struct window window, struct sudoku_job job,
                                        struct batch *batch)
{
    struct sudoku_reader *const r = calloc(1, sizeof *r);
    if (!r)
        return NULL;
    r->window = window;
    r->output.batch = batch;
    r->output.job = job;
    batch_set_format(batch, batch->format, job.pairs);
    return r;
}

void sudoku_reader_free(struct sudoku_reader *reader)
{
    if (reader && reader->state == AS_JSON)
        json_file_close(&reader->json);
    if (reader && reader->state == AS_TEXT)
        bytes_free(&reader->text.lines.bytes);
    free(reader);
}

bool sudoku_read_on(struct sudoku_reader *r)
{
    if (r->state == NOT_OPEN) {
        r->state = json_file_open(&r->json, &r->window, &r->output, &r->text, &r->room) ? AS_JSON
                                                                                        : AS_TEXT;
        if (r->state == AS_TEXT)
            text_file_open(&r->text, lines_of(r->window.bytes), &r->output, &r->room);
    }
    const bool goes_on =
        r->state == AS_JSON ? json_file_read_on(&r->json) : text_file_read_on(&r->text);
    if (!goes_on || r->window.bytes.by_line)
        batch_release(r->output.batch);
    return goes_on;
}
