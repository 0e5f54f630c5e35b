/* Arrays and texts that grow. */
#ifndef READ_GROW_H
#define READ_GROW_H

#include "span.h"

#include <assert.h>
#include <stdlib.h>

/* For the macro below. */
static inline void *grown(void *array, size_t *room, size_t needed, size_t item_size)
{
    const size_t new_room = needed + needed / 2;
    void *const new_array = realloc(array, new_room * item_size);
    if (new_array)
        *room = new_room;
    return new_array ? new_array : array;
}

/* Gives the array room for `needed` items. It is false, with the array as it was, if it cannot. */
#define MAKE_ROOM(array, room, needed) \
    ((needed) <= (room) ||             \
     ((array) = grown(array, &(room), needed, sizeof *(array)), (needed) <= (room)))

/* Starts from zero. The owner frees its text, which a NUL follows. */
struct text_copy {
    char *text;
    size_t size, room;
};

/* Returns false if out of memory. So does the next. */
static inline bool copy_add(struct text_copy *copy, struct span more)
{
    if (!MAKE_ROOM(copy->text, copy->room, copy->size + span_bytes(more) + 1))
        return false;
    assert(copy->text);
    memcpy(copy->text + copy->size, more.at, span_bytes(more));
    copy->size += span_bytes(more);
    copy->text[copy->size] = '\0';
    return true;
}

static inline bool copy_set(struct text_copy *copy, struct span text)
{
    copy->size = 0;
    return copy_add(copy, text);
}

static inline struct span copy_span(const struct text_copy *copy)
{
    return (struct span){copy->text, copy->text + copy->size};
}

#endif
