#include "ui/screens/game/take_home.h"

#include "ui/widgets/page.h"

static void draw_code(const View *view, Point centre, int module, const Qr *qr)
{
    enum { QUIET_MODULES = 4 };
    Rect code = rect_around(centre, qr->modules * module, qr->modules * module);
    Rect paper = rect_inset(code, -QUIET_MODULES * module, -QUIET_MODULES * module);
    int tile = QR_TILE * module;
    canvas_box(&view->canvas, paper, 0, COLOUR_WHITE);
    for (int row = 0; row * QR_TILE < qr->modules; row++) {
        for (int column = 0; column * QR_TILE < qr->modules; column++) {
            uint64_t bits = qr->tiles[row][column];
            canvas_sprite(&view->canvas,
                          (Rect){code.x + column * tile, code.y + row * tile, tile, tile},
                          (Sprite){.shape = SPRITE_MODULES,
                                   .variant = (int)(uint32_t)bits,
                                   .stroke = (int)(uint32_t)(bits >> 32)},
                          COLOUR_BLACK);
        }
    }
    canvas_item(&view->canvas, paper, "", (Item){.id = "qr-code"});
}

void take_home_draw(const View *view, const Qr *qr)
{
    enum { SMALLEST_MODULE = 3 }; /* pixels */
    Rect screen = page_room(view);
    int words = px(view, 7);
    int side = min_int(screen.width - 2 * px(view, PAGE_PADDING),
                       screen.height - page_margins(view) - words);
    int module = qr->modules ? side / (qr->modules + 8) : 0;
    bool shown = module >= SMALLEST_MODULE;
    side = shown ? module * (qr->modules + 8) : px(view, 8);
    int width = max_int(side + 2 * px(view, PAGE_PADDING), min_int(screen.width, px(view, 84)));
    draw_veil(view);
    Rect room =
        draw_page(view, rect_around(rect_centre(screen), width, side + words + page_margins(view)),
                  "take-home", tr(view, "Take it home"), NULL);
    if (shown)
        draw_code(view, rect_centre(rect_cut_top(&room, side, 0)), module, qr);
    draw_label(view, "dialog-text", room,
               text_style(view, 3.1F, WEIGHT_REGULAR, view->palette->text, ALIGN_CENTRE),
               shown ? tr(view, "Scan it for your moves, as PDN text.")
                     : tr(view, "This game is too long for a code that a phone could read here."));
}
