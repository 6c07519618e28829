#include "core/pdn/page.h"

#include <stdlib.h>
#include <string.h>

static bool make_room(PdnPage *page, size_t size)
{
    if (size > page->capacity && !page->out_of_memory) {
        char *grown = realloc(page->text, 2 * size);
        page->out_of_memory = !grown;
        if (grown) {
            page->text = grown;
            page->capacity = 2 * size;
        }
    }
    return !page->out_of_memory;
}

void draughts_pdn_page_add(PdnPage *page, const char *text)
{
    size_t length = strlen(text);
    if (!make_room(page, page->length + length + 1))
        return;
    memcpy(page->text + page->length, text, length + 1);
    page->length += length;
    bool too_long = page->width && page->length - page->line_start > page->width;
    if (too_long && page->last_gap > page->line_start) {
        page->text[page->last_gap] = '\n';
        page->line_start = page->last_gap + 1;
    }
}

void draughts_pdn_page_gap(PdnPage *page)
{
    if (page->length == page->line_start)
        return;
    page->last_gap = page->length;
    draughts_pdn_page_add(page, " ");
}

void draughts_pdn_page_end_line(PdnPage *page)
{
    page->last_gap = 0;
    if (page->width)
        draughts_pdn_page_add(page, "\n");
    page->line_start = page->length;
}
