/* A page of pictures, each with a sentence beside it. */
#ifndef UI_PICKERS_PICTURE_PAGE_H
#define UI_PICKERS_PICTURE_PAGE_H

#include "ui/widgets/button.h"

enum { MOST_PICTURES = 7 };

typedef struct {
    const char *name;
    const char *title;
    const Button *more; /* beside Done, or NULL */
    int count;
    Phrase captions[MOST_PICTURES];
    void (*draw_picture)(const View *view, Rect square, int index);
} PicturePage;

/* `own` is as for draw_modal_dialog. */
void picture_page_draw(const View *view, const PicturePage *page, const Rect *own);

/* Two pieces, as PIECE_ flags, with an equals sign between them. */
void draw_tie(const View *view, Rect square, int left, int right);

#endif
