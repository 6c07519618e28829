#include "ui/widgets/tile.h"

#include "ui/widgets/actions.h"

/* In units. */
static const float MIN_FOR_PICTURE_BESIDE = 24, MIN_FOR_DETAIL_BELOW = 22, LARGE = 17;

void draw_face(const View *view, Point centre, int size, Face face, Mood mood)
{
    canvas_sprite(&view->canvas, rect_around(centre, size, size),
                  (Sprite){.shape = SPRITE_FACE, .variant = (int)face, .stroke = (int)mood},
                  COLOUR_WHITE);
}

void draw_tile_picture(const View *view, Rect room, TilePicture picture)
{
    Point centre = rect_centre(room);
    int size = min_int(room.width, room.height);
    int piece = min_int(room.height * 5 / 6, room.width * 5 / 8);
    if (picture.kind == PICTURE_FACE) {
        draw_face(view, centre, size, (Face)picture.which, MOOD_CALM);
    } else if (picture.kind == PICTURE_PIECE) {
        draw_piece_icon(view, centre, size * 5 / 6, picture.which);
    } else if (picture.kind == PICTURE_PAIR) {
        draw_piece_icon(view, (Point){centre.x - piece * 3 / 10, centre.y}, piece, 0);
        draw_piece_icon(view, (Point){centre.x + piece * 3 / 10, centre.y}, piece, PIECE_WHITE);
    }
}

static void draw_picture(const View *view, Rect room, const Button *button, TilePicture picture,
                         Colour ink)
{
    int size = min_int(room.width, room.height);
    draw_tile_picture(view, room, picture);
    if (button->icon != ICON_NONE)
        draw_icon(view, rect_centre(room), min_int(size * 2 / 3, px(view, 6)), button->icon,
                  picture.kind == PICTURE_ICON ? ink : view->palette->on_accent);
}

static void draw_detail(const View *view, Rect rect, const Button *button, Colour ink, Align align)
{
    bool is_plain = button->action.kind && button->look != BUTTON_PRIMARY;
    text_draw(
        &view->canvas, rect,
        text_style(view, 2.7F, WEIGHT_REGULAR, is_plain ? view->palette->quiet_text : ink, align),
        button->detail);
}

static void draw_beside(const View *view, Rect room, const Button *button, TilePicture picture,
                        Colour ink)
{
    int size = min_int(room.height, room.width / 3);
    int width = picture.kind == PICTURE_ICON ? min_int(size, px(view, 7)) : size;
    draw_picture(view, rect_cut_left(&room, width, px(view, 1.2F)), button, picture, ink);
    room = rect_around(rect_centre(room), room.width,
                       min_int(room.height, text_px(view, 13, room.height)));
    if (button->detail) {
        int tenths = view->choices->text_size ? 4 : 6; /* larger, it would crowd out the text */
        int height =
            text_extent(&view->canvas, (Rect){0, 0, room.width, room.height * tenths / 10},
                        text_style(view, 2.7F, WEIGHT_REGULAR, ink, ALIGN_LEFT), button->detail)
                .height;
        room = rect_around(rect_centre(room), room.width,
                           min_int(room.height, height + text_px(view, 6, room.height)));
        draw_detail(view, rect_cut_bottom(&room, height, 0), button, ink, ALIGN_LEFT);
    }
    float units = room.width >= px(view, 24) && picture.kind != PICTURE_PIECE ? 4.4F : 3.4F;
    text_draw(&view->canvas, room, text_style(view, units, WEIGHT_BOLD, ink, ALIGN_LEFT),
              button->text);
}

static void draw_above(const View *view, Rect room, const Button *button, TilePicture picture,
                       Colour ink)
{
    bool large = min_int(room.width, room.height) >= px(view, LARGE);
    if (button->detail && room.height >= px(view, MIN_FOR_DETAIL_BELOW - 2) &&
        room.width >= px(view, LARGE))
        draw_detail(
            view,
            rect_cut_bottom(
                &room, text_px(view, room.width < px(view, 31) ? 5.6F : 3.8F, room.height / 3), 0),
            button, ink, ALIGN_CENTRE);
    TextStyle style = text_style(view, large ? 4.4F : 2.9F, WEIGHT_BOLD, ink, ALIGN_CENTRE);
    Rect line = {0, 0, room.width, text_px(view, large ? 5.6F : 3.8F, room.height / 2)};
    if (text_extent(&view->canvas, (Rect){0, 0, INT16_MAX, line.height},
                    (TextStyle){style.least, style.least, style.weight, ink, ALIGN_LEFT},
                    button->text)
            .width > room.width)
        line.height = max_int(text_px(view, 5.6F, room.height / 2), 3 * style.least);
    text_draw(&view->canvas, rect_cut_bottom(&room, line.height, 0), style, button->text);
    draw_picture(view, large ? rect_inset(room, room.width / 10, 0) : room, button, picture, ink);
}

void draw_tile(const View *view, Rect rect, const Button *button, TilePicture picture)
{
    Colour ink = draw_button_face(view, rect, button);
    Rect room = rect_inset(rect, px(view, rect.width < px(view, 15) ? 0.2F : 0.5F),
                           px(view, rect.height < px(view, LARGE) ? 0.7F : 1.4F));
    if (rect.width >= px(view, MIN_FOR_PICTURE_BESIDE) && rect.width * 10 >= rect.height * 19)
        draw_beside(view, rect_inset(room, px(view, 1), 0), button, picture, ink);
    else
        draw_above(view, room, button, picture, ink);
}

void draw_side_tile(const View *view, Rect rect, CheckersSide side)
{
    bool red = side == CHECKERS_RED;
    bool chosen = side == view->choices->side;
    Button button = {red ? "side-red" : "side-white",
                     red ? tr(view, "You are Red") : tr(view, "You are White"),
                     chosen ? ICON_TICK : ICON_NONE,
                     {ACTION_CHOOSE_SIDE, (int)side},
                     .look = chosen ? BUTTON_CHOSEN : BUTTON_PLAIN};
    draw_tile(view, rect, &button, (TilePicture){PICTURE_PIECE, red ? 0 : PIECE_WHITE});
}
