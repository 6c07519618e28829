/* Where the parts of the study board go. */
#include "ui/screens/study/study.h"

#include "ui/widgets/view.h"

/* In units. */
static const float NARROWEST_COLUMN = 54, WIDEST_COLUMN = 80, TITLE = 6, SUBTITLE = 4.2F;
static const float MASTER = 21, FOLDED_WIDTH = 21, TALLEST_WORDS = 50, TWO_ROWS = 13.5F;

/* They leave the room between them. */
static void place_titles_and_controls(StudyLayout *layout, const Stage *stage, Rect *room)
{
    layout->title = rect_cut_top(room, stage_px(stage, TITLE), 0);
    layout->subtitle = rect_cut_top(room, stage_px(stage, SUBTITLE), stage_px(stage, 1));
    for (int row = 1; row >= 0; row--) {
        Rect strip = rect_cut_bottom(room, stage->button, layout->gap);
        for (int i = 0; i < BUTTONS_ACROSS; i++)
            layout->buttons[row * BUTTONS_ACROSS + i] =
                rect_column(strip, i, BUTTONS_ACROSS, layout->gap);
    }
}

/* As tall as is wanted, and never lower than the buttons that take its place while setting up. */
static void place_moves(StudyLayout *layout, const Stage *stage, Rect *room, int wanted)
{
    layout->moves = rect_cut_bottom(room, max_int(wanted, stage->button), layout->gap);
}

static void place_words(StudyLayout *layout, const Stage *stage, Rect room, MasterPanelSize master)
{
    bool is_open = master == MASTER_OPEN;
    if (master != MASTER_ABSENT &&
        room.height >= stage_px(stage, MASTER) + layout->gap + stage->button)
        layout->master =
            rect_cut_top(&room, is_open ? stage_px(stage, MASTER) : stage->button, layout->gap);
    else if (master != MASTER_ABSENT)
        layout->master = rect_cut_left(
            &room, is_open ? room.width * 11 / 20 : stage_px(stage, FOLDED_WIDTH), layout->gap);
    layout->notice = room;
}

StudyLayout study_layout(const Stage *stage, DraughtsVariant variant, CheckersSide near,
                         MasterPanelSize master)
{
    int margin = stage_px(stage, GAP);
    Rect room = rect_inset(seat_bounds(stage->near), margin, margin);
    StudyLayout layout = {.gap = stage_px(stage, GAP * 0.75F)};
    Rect words;
    if (room.width >= room.height) {
        int width =
            max_int(stage_column_width(stage, room, margin, NARROWEST_COLUMN, WIDEST_COLUMN),
                    BUTTONS_ACROSS * (stage->button + layout.gap) - layout.gap);
        room = rect_around(rect_centre(room), min_int(room.width, room.height + margin + width),
                           room.height);
        words = rect_cut_right(&room, width, margin);
        place_titles_and_controls(&layout, stage, &words);
        int spare = words.height - stage_px(stage, MASTER) - stage->button - 2 * layout.gap;
        place_moves(&layout, stage, &words, min_int(words.height / 3, spare));
    } else {
        place_titles_and_controls(&layout, stage, &room);
        place_moves(&layout, stage, &room, stage_px(stage, TWO_ROWS));
        int spare = min_int(room.height - room.width - layout.gap, stage_px(stage, TALLEST_WORDS));
        words = rect_cut_top(&room, max_int(spare, stage_px(stage, MASTER)), layout.gap);
    }
    place_words(&layout, stage, words, master);
    layout.board = board_place_in(room, variant, near);
    return layout;
}
