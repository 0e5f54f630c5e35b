#include "entries.h"

#include <assert.h>

struct entry *entries_add(struct entries *entries, enum entry_kind kind, struct position start)
{
    if (kind != ENTRY_TROUBLE) {
        entries->boards++;
        entries->lines += start.line != entries->last_line;
        entries->last_line = start.line;
    }
    assert(entries->count < ENTRY_ROOM);
    struct entry *const entry = &entries->queue[entries->count++];
    entry->kind = kind;
    entry->start = start;
    return entry;
}

void entries_add_trouble(struct entries *entries, enum entry_kind kind,
                         const struct trouble *trouble)
{
    entries_add(entries, kind, trouble->position)->trouble = *trouble;
}

void entry_check_marks(struct entry *entry, const struct sudoku_format *format, unsigned marks)
{
    if (format->side <= 9 || format->own_symbols || !(marks & MARK_ZERO) || marks == MARK_ZERO)
        return;
    entry->kind = ENTRY_UNREADABLE;
    fail(
        &entry->trouble, entry->start,
        "this board has both 0 and another blank mark; if 0 is a symbol, list them with --symbols");
}
