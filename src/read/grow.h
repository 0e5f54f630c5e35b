/* Arrays that grow. */
#ifndef READ_GROW_H
#define READ_GROW_H

#include <stdlib.h>

/* Returns the array with room for `needed` items, or NULL with the old one untouched. */
static inline void *grown(void *array, size_t *room, size_t needed, size_t item_size)
{
    if (needed <= *room)
        return array;
    const size_t new_room = needed + needed / 2;
    void *const new_array = realloc(array, new_room * item_size);
    if (new_array)
        *room = new_room;
    return new_array;
}

#endif
