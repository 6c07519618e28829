/* Shows where the panel says that fingers are, beside targets that show where they should be. */
#ifndef UI_EDITORS_TOUCH_TEST_H
#define UI_EDITORS_TOUCH_TEST_H

#include "ui/widgets/view.h"

enum { TOUCH_TEST_TARGETS = 5 };

typedef struct {
    int touched_count;
    Point touched[3 * TOUCH_TEST_TARGETS]; /* where the latest touches landed */
} TouchTest;

void touch_test_follow(TouchTest *test, const Gesture *gesture);
void touch_test_draw(const View *view, Rect room, const TouchTest *test);

#endif
