/* The words and buttons of the coach's screen, and where they go. */
#ifndef UI_COACHING_SHEET_H
#define UI_COACHING_SHEET_H

#include "ui/widgets/board_place.h"
#include "ui/widgets/button.h"

enum { SHEET_MOST_BUTTONS = 3 };

typedef struct {
    const char *title;
    Phrase subtitle, text;
    bool urgent;
    DraughtsMove suggested; /* none if its length is 0 */
    Button buttons[SHEET_MOST_BUTTONS];
} Sheet;

typedef struct {
    BoardPlace board;
    Rect title, subtitle, text;
    Rect buttons[SHEET_MOST_BUTTONS];
} SheetLayout;

SheetLayout sheet_layout(const Stage *stage, CheckersSide near);
void sheet_draw(const View *view, const SheetLayout *layout, const Sheet *sheet);

#endif
