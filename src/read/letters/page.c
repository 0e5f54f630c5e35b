#include "page.h"

#include "read/grow.h"

bool page_add(struct page *page, struct span text, char ending, struct trouble *trouble)
{
    char *const larger = grown(page->text, &page->room, page->used + span_bytes(text) + 2, 1);
    if (!larger)
        return fail_memory(trouble);
    page->text = larger;
    memcpy(page->text + page->used, text.at, span_bytes(text));
    page->used += span_bytes(text);
    page->text[page->used++] = ending;
    page->text[page->used] = '\0';
    return true;
}

bool page_next(const struct page *page, struct page_line *line)
{
    if (line->next == page->used)
        return false;
    const size_t length = strcspn(page->text + line->next, "\r\n");
    *line = (struct page_line){line->next, line->next + length + 1, line->number + 1};
    return true;
}

bool page_previous(const struct page *page, struct page_line *line)
{
    if (line->at == 0)
        return false;
    size_t at = line->at - 1;
    while (at > 0 && page->text[at - 1] != '\n' && page->text[at - 1] != '\r')
        at--;
    *line = (struct page_line){at, line->at, line->number - 1};
    return true;
}
