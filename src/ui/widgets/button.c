#include "ui/widgets/button.h"

#include <limits.h>

void draw_label(const View *view, const char *id, Rect rect, TextStyle style, const char *text)
{
    text_draw(&view->canvas, rect, style, text);
    canvas_item(&view->canvas, rect, text, (Item){.id = id});
}

void draw_icon(const View *view, Point centre, int size, Icon icon, Colour colour)
{
    canvas_sprite(&view->canvas, rect_around(centre, size, size),
                  (Sprite){.shape = SPRITE_ICON, .variant = (int)icon}, colour);
}

void draw_piece_icon(const View *view, Point centre, int size, int piece)
{
    Rect rect = rect_around(centre, size, size);
    canvas_sprite(&view->canvas, rect_moved(rect, size / 30, size / 14),
                  (Sprite){.shape = SPRITE_DISC, .blur = max_int(size / 6, 1)},
                  colour_faded(COLOUR_BLACK, 0.5F));
    canvas_sprite(&view->canvas, rect, (Sprite){.shape = SPRITE_PIECE, .variant = piece},
                  COLOUR_WHITE);
}

Colour draw_button_face(const View *view, Rect rect, const Button *button)
{
    const Canvas *canvas = &view->canvas;
    const Palette *palette = view->palette;
    int radius = px(view, CORNER_RADIUS);
    Millis held_until =
        recogniser_pressed_until(view->touches, seat_rect_to_window(canvas->seat, rect));
    bool pressed = view->now < held_until;
    view_changes_at(view, held_until);
    Phrase words = {""};
    phrase_append(&words, button->text);
    phrase_append(&words, button->detail ? ": " : "");
    phrase_append(&words, button->detail ? button->detail : "");
    canvas_item(canvas, rect, words.text,
                (Item){.id = button->id,
                       .role = button->role,
                       .action = button->action,
                       .is_button = true,
                       .is_chosen = button->look == BUTTON_CHOSEN && !button->detail});
    bool framed = button->look != BUTTON_QUIET || has_aid(view->choices, AID_CONTRAST);
    if (!button->action.kind) {
        canvas_outline(canvas, rect, radius, px(view, 0.15F),
                       framed ? palette->pressed : COLOUR_NONE);
        return palette->disabled_text;
    }
    if (button->look == BUTTON_PRIMARY) {
        canvas_box(canvas, rect, radius, pressed ? palette->accent_pressed : palette->accent);
        return palette->on_accent;
    }
    bool chosen = button->look == BUTTON_CHOSEN;
    Colour fill = button->look == BUTTON_QUIET ? COLOUR_NONE : palette->button;
    canvas_box(canvas, rect, radius, pressed ? palette->pressed : fill);
    canvas_outline(canvas, rect, radius, px(view, chosen ? 0.5F : 0.15F),
                   chosen   ? palette->accent
                   : framed ? palette->edge
                            : COLOUR_NONE);
    return framed ? palette->text : palette->quiet_text;
}

static void draw_detail(const View *view, Rect *room, const Button *button, Colour ink)
{
    Colour colour = button->action.kind ? view->palette->accent : ink;
    text_draw(&view->canvas, rect_cut_bottom(room, room->height / 2, 0),
              text_style(view, 3.4F, WEIGHT_BOLD, colour, ALIGN_CENTRE), button->detail);
}

static const char *fitting_text(const View *view, Rect room, TextStyle style, const Button *button)
{
    bool is_too_long = button->brief && !text_fits(&view->canvas, room, style, button->text);
    return is_too_long ? button->brief : button->text;
}

void draw_button(const View *view, Rect rect, const Button *button)
{
    Colour ink = draw_button_face(view, rect, button);
    float size = button->look == BUTTON_QUIET || rect.width < px(view, 25) ? 3.1F : 3.6F;
    TextStyle style = text_style(view, size, WEIGHT_BOLD, ink, ALIGN_CENTRE);
    Rect room = rect_inset(rect, px(view, rect.width < px(view, 15) ? 0.2F : 1), px(view, 0.6F));
    int icon = px(view, 4.4F);
    if (button->detail) {
        draw_detail(view, &room, button, ink);
        style = text_style(view, 3, WEIGHT_REGULAR, ink, ALIGN_CENTRE);
    } else if (view->choices->text_size && rect.width < text_px(view, 22, INT_MAX)) {
        /* Whoever asks for larger text reads, and the icon would take its room. */
    } else if (button->icon != ICON_NONE &&
               rect.width < px(view, button->look == BUTTON_QUIET ? 28 : 22)) {
        icon = px(view, 3.9F);
        rect_cut_top(&room, max_int(room.height - icon - text_px(view, 5.8F, room.height), 0) / 2,
                     0);
        draw_icon(view, rect_centre(rect_cut_top(&room, icon, 0)), icon, button->icon, ink);
        style = text_style(view, 2.7F, WEIGHT_BOLD, ink, ALIGN_CENTRE);
    } else if (button->icon != ICON_NONE) {
        /* The icon and the words are centred as one. */
        int gap = px(view, 1.3F);
        room = rect_inset(room, px(view, 0.5F), 0);
        rect_cut_left(&room, icon, gap);
        const char *text = fitting_text(view, room, style, button);
        int left = room.x + (room.width - text_extent(&view->canvas, room, style, text).width) / 2;
        draw_icon(view, (Point){left - gap - icon / 2, rect_centre(rect).y}, icon, button->icon,
                  ink);
    }
    text_draw(&view->canvas, room, style, fitting_text(view, room, style, button));
}

Button button_with_value(const char *id, const char *name, Action action, bool is_set,
                         const char *value)
{
    return (Button){
        id, name, ICON_NONE, action, is_set ? BUTTON_CHOSEN : BUTTON_PLAIN, .detail = value};
}
