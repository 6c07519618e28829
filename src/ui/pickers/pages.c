#include "ui/pickers/pages.h"

#include "ui/widgets/page.h"
#include "ui/words/words.h"

enum { MOST_PARAGRAPHS = 7 };
static const float WIDEST_PAGE = 120; /* in units */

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

static void draw_text_page(const View *view, bool rules, const Rect *own)
{
    Phrase draw_rule = words_draw_rule(view->language, view->draw_after);
    Paragraphs page = {.count = rules ? MOST_PARAGRAPHS : (int)(sizeof STORY / sizeof *STORY)};
    for (int i = 0; i < page.count; i++) {
        const char *english = rules ? RULES[i] : STORY[i];
        page.texts[i] = english ? tr(view, english) : draw_rule.text;
    }
    Rect screen = page_room(view);
    int width = own ? own->width : min_int(screen.width, px(view, WIDEST_PAGE));
    int tallest = own && own->width > screen.width / 2 ? screen.height / 2 : screen.height;
    fit(view, &page, width - 2 * px(view, PAGE_PADDING), tallest - page_margins(view));
    int height = min_int(page.height + page_margins(view), screen.height);
    Rect rect = rect_around(rect_centre(screen), width, height);
    if (own)
        rect = (Rect){max_int(own->x, screen.x),
                      min_int(rect_bottom(*own), rect_bottom(screen)) - height, width, height};
    else
        draw_veil(view);
    Rect room = draw_page(view, rect, rules ? "rules" : "story",
                          rules ? tr(view, "Rules") : tr(view, "The story"));
    for (int i = 0; i < page.count; i++)
        draw_label(view, "dialog-text",
                   rect_cut_top(&room, min_int(page.heights[i], room.height), page.gap), page.style,
                   page.texts[i]);
}

void rules_page_draw(const View *view, const Rect *own)
{
    draw_text_page(view, true, own);
}

void story_page_draw(const View *view, const Rect *own)
{
    draw_text_page(view, false, own);
}
