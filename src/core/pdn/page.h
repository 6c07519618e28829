/* Text that grows as it is written, in lines of limited width. */
#ifndef CORE_PDN_PAGE_H
#define CORE_PDN_PAGE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t width; /* in bytes; 0 for one long line */
    char *text;   /* to be freed */
    size_t length, capacity;
    size_t line_start;
    size_t last_gap; /* where the line may be broken, if that is past `line_start` */
    bool out_of_memory;
} PdnPage;

void draughts_pdn_page_add(PdnPage *page, const char *text);

/* A space that may become a line's end. There is none at the start of a line. */
void draughts_pdn_page_gap(PdnPage *page);

void draughts_pdn_page_end_line(PdnPage *page);

#endif
