#include "ui/pickers/story_page.h"

#include "ui/pickers/picture_page.h"
#include "ui/widgets/tile.h"
#include "ui/words/opponents.h"

/* Five by five points, all taken but the middle one. */
static void draw_alquerque(const View *view, Rect square)
{
    enum { POINTS = 5, MIDDLE = POINTS * POINTS / 2 };
    int pitch = square.width / POINTS;
    int line = max_int(pitch / 14, 1);
    Rect grid = rect_around(rect_centre(square), (POINTS - 1) * pitch, (POINTS - 1) * pitch);
    canvas_box(&view->canvas, square, pitch / 4, view->palette->pressed);
    for (int i = 0; i < POINTS; i++) {
        int offset = i * pitch - line / 2;
        canvas_box(&view->canvas, (Rect){grid.x + offset, grid.y, line, grid.height}, 0,
                   view->palette->text);
        canvas_box(&view->canvas, (Rect){grid.x, grid.y + offset, grid.width, line}, 0,
                   view->palette->text);
    }
    for (int i = 0; i < POINTS * POINTS; i++)
        if (i != MIDDLE)
            draw_token(view, (Point){grid.x + i % POINTS * pitch, grid.y + i / POINTS * pitch},
                       pitch * 2 / 3, i < MIDDLE ? PIECE_WHITE : 0);
}

/* A king on a winner's step, and a computer on the step below. */
static void draw_champion(const View *view, Rect square)
{
    int half = square.width / 2;
    Rect high = {square.x, square.y + half * 6 / 5, half, half * 3 / 5};
    Rect low = {square.x + half, high.y + high.height / 2, half, high.height - high.height / 2};
    canvas_box(&view->canvas, high, 0, view->palette->accent);
    canvas_box(&view->canvas, low, 0, view->palette->edge);
    draw_icon(view, rect_centre(high), half * 2 / 5, ICON_STAR, view->palette->on_accent);
    draw_token(view, (Point){rect_centre(high).x, high.y - half / 2}, half, PIECE_KING);
    draw_icon(view, (Point){rect_centre(low).x, low.y - half * 2 / 5}, half * 4 / 5, ICON_MONITOR,
              view->palette->text);
}

static void draw_proof(const View *view, Rect square)
{
    draw_tie(view, square, 0, PIECE_WHITE);
}

static void draw_opponents(const View *view, Rect square)
{
    static const CheckersLevel LEVELS[] = {CHECKERS_EASY, CHECKERS_MEDIUM, CHECKERS_HARD,
                                           CHECKERS_MASTER};
    int half = square.width / 2;
    for (int i = 0; i < 4; i++)
        draw_face(view,
                  (Point){square.x + i % 2 * half + half / 2, square.y + i / 2 * half + half / 2},
                  half, opponent_face(LEVELS[i]), MOOD_CALM);
}

static const struct {
    void (*draw)(const View *view, Rect square);
    const char *caption;
} CHAPTERS[] = {
    {draw_alquerque,
     TRANSLATABLE("Checkers grew out of Alquerque, which the Moors brought to Spain.")},
    {draw_champion, TRANSLATABLE("Marion Tinsley, world champion in 1955–58 and 1975–91, beat the "
                                 "program Chinook in 1992.")},
    {draw_proof,
     TRANSLATABLE("In 2007 the makers of Chinook proved that perfect play ends in a draw.")},
    {draw_opponents,
     TRANSLATABLE("Here, Easy moves at random. Master taught itself, by playing itself.")},
};

static void draw_chapter(const View *view, Rect square, int index)
{
    CHAPTERS[index].draw(view, square);
}

void story_page_draw(const View *view, const Rect *own)
{
    PicturePage page = {"story", tr(view, "The story"), .count = sizeof CHAPTERS / sizeof *CHAPTERS,
                        .draw_picture = draw_chapter};
    for (int i = 0; i < page.count; i++)
        page.captions[i] = phrase_with("{}", tr(view, CHAPTERS[i].caption));
    picture_page_draw(view, &page, own);
}
