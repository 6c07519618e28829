#include "ui/pickers/pages.h"

#include "ui/screens/game/words.h"

enum { MOST_PARAGRAPHS = 7 };
static const float WIDEST_PAGE = 120, TITLE = 7, PADDING = 2.5F; /* in units */

/* A paragraph of NULL is the draw rule. */
static const char *const RULES[MOST_PARAGRAPHS] = {
    TRANSLATABLE("Men step diagonally forward, one square at a time."),
    TRANSLATABLE(
        "Capture by jumping. If you can, you must, and a jump goes on for as long as it can."),
    TRANSLATABLE("You may choose any capture, even the shorter one."),
    TRANSLATABLE("On the far row a man becomes a king. That ends the move, even with another jump "
                 "in sight."),
    TRANSLATABLE("Kings move and capture both ways, but only one square at a time."),
    TRANSLATABLE("A player with no piece or no move has lost."),
};

static const char *const STORY[] = {
    TRANSLATABLE("Checkers grew out of Alquerque, an older game that the Moors brought to Spain. "
                 "Capturing became compulsory in the 16th century."),
    TRANSLATABLE("Marion Tinsley was world champion from 1975 to 1991. In 1992 he beat the program "
                 "Chinook."),
    TRANSLATABLE("In 2007 the makers of Chinook proved that perfect play ends in a draw."),
    TRANSLATABLE("Here, Easy moves at random, Medium looks four moves ahead and Hard seven. Master "
                 "taught itself, by playing itself."),
};

/* Draws a card with a title and a button to close it, and returns the room between them. */
static Rect draw_card(const View *view, Rect rect, const char *name, const char *title,
                      Action close)
{
    int padding = px(view, PADDING);
    Button done = picker_done_button(view);
    done.action = close;
    canvas_box(&view->canvas, rect, px(view, 3), view->palette->panel);
    canvas_outline(&view->canvas, rect, px(view, 3), px(view, 0.15F), view->palette->edge);
    scene_cover(view->canvas.scene, seat_rect_to_window(view->canvas.seat, rect));
    Rect room = rect_inset(rect, padding, padding);
    draw_label(view, "dialog-title", rect_cut_top(&room, px(view, TITLE), px(view, 1)),
               text_style(view, 5, WEIGHT_BOLD, view->palette->text, ALIGN_CENTRE), title);
    Rect strip = rect_cut_bottom(&room, view->stage->button, px(view, 1.5F));
    draw_button(view,
                rect_around(rect_centre(strip), min_int(strip.width, px(view, 50)), strip.height),
                &done);
    view->frame->dialog = name;
    return room;
}

static int card_margins(const View *view)
{
    return 2 * px(view, PADDING) + px(view, TITLE) + px(view, 1) + px(view, 1.5F) +
           view->stage->button;
}

static Rect whole_screen(const View *view)
{
    return rect_inset(seat_bounds(view->canvas.seat), px(view, GAP), px(view, GAP));
}

typedef struct {
    const char *texts[MOST_PARAGRAPHS];
    int heights[MOST_PARAGRAPHS];
    int count, gap, height;
    TextStyle style;
} Paragraphs;

/* One size for all: the largest that fits. */
static void fit(const View *view, Paragraphs *page, int width, int room)
{
    TextStyle wanted = text_style(view, 3.5F, WEIGHT_REGULAR, view->palette->text, ALIGN_LEFT);
    for (page->style = wanted;; page->style.size--) {
        page->style.least = page->style.size;
        page->gap = page->style.size / 2;
        page->height = -page->gap;
        for (int i = 0; i < page->count; i++) {
            Rect any_height = {0, 0, width, px(view, 100)};
            page->heights[i] =
                text_extent(&view->canvas, any_height, page->style, page->texts[i]).height;
            page->height += page->heights[i] + page->gap;
        }
        if (page->height <= room || page->style.size <= wanted.least)
            return;
    }
}

void page_draw(const View *view, Picker which, const Rect *own)
{
    bool rules = which == PICKER_RULES;
    Phrase draw_rule = words_draw_rule(view->language, view->settings->draw_after);
    Paragraphs page = {.count = rules ? MOST_PARAGRAPHS : (int)(sizeof STORY / sizeof *STORY)};
    for (int i = 0; i < page.count; i++) {
        const char *english = rules ? RULES[i] : STORY[i];
        page.texts[i] = english ? tr(view, english) : draw_rule.text;
    }
    Rect screen = whole_screen(view);
    int width = own ? own->width : min_int(screen.width, px(view, WIDEST_PAGE));
    int tallest = own && own->width > screen.width / 2 ? screen.height / 2 : screen.height;
    fit(view, &page, width - 2 * px(view, PADDING), tallest - card_margins(view));
    int height = min_int(page.height + card_margins(view), screen.height);
    Rect rect = rect_around(rect_centre(screen), width, height);
    if (own)
        rect = (Rect){max_int(own->x, screen.x),
                      min_int(rect_bottom(*own), rect_bottom(screen)) - height, width, height};
    else
        draw_veil(view);
    Rect room = draw_card(view, rect, rules ? "rules" : "story",
                          picker_button(view, which, NULL).text, picker_done_button(view).action);
    for (int i = 0; i < page.count; i++)
        draw_label(view, "dialog-text",
                   rect_cut_top(&room, min_int(page.heights[i], room.height), page.gap), page.style,
                   page.texts[i]);
}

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
    canvas_item(&view->canvas, "qr-code", "", paper, (Action){0});
}

void take_home_draw(const View *view, const Qr *qr)
{
    enum { SMALLEST_MODULE = 3 }; /* pixels */
    Rect screen = whole_screen(view);
    int words = px(view, 7);
    int side =
        min_int(screen.width - 2 * px(view, PADDING), screen.height - card_margins(view) - words);
    int module = qr->modules ? side / (qr->modules + 8) : 0;
    bool shown = module >= SMALLEST_MODULE;
    side = shown ? module * (qr->modules + 8) : px(view, 8);
    int width = max_int(side + 2 * px(view, PADDING), min_int(screen.width, px(view, 84)));
    draw_veil(view);
    Rect room =
        draw_card(view, rect_around(rect_centre(screen), width, side + words + card_margins(view)),
                  "take-home", picker_button(view, PICKER_TAKE_HOME, NULL).text,
                  (Action){ACTION_OPEN_DIALOG, DIALOG_RESULT});
    if (shown)
        draw_code(view, rect_centre(rect_cut_top(&room, side, 0)), module, qr);
    draw_label(view, "dialog-text", room,
               text_style(view, 3.1F, WEIGHT_REGULAR, view->palette->text, ALIGN_CENTRE),
               shown ? tr(view, "Scan it for your moves, as PDN text.")
                     : tr(view, "This game is too long for a code that a phone could read here."));
}
