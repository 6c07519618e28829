#include "ui/pickers/variant_pages.h"

#include "ui/widgets/diagram.h"
#include "ui/widgets/page.h"
#include "ui/words/variants.h"
#include "ui/words/words.h"

/* In units. */
static const float WIDEST_PAGE = 140, WIDE_ENOUGH_FOR_TWO = 84, LARGEST_DIAGRAM = 29,
                   SMALLEST_DIAGRAM = 13;

void variant_page_draw(const View *view, const Button *draws, const Rect *own)
{
    DraughtsVariant variant = view->choices->variant;
    int count = variant_example_count(variant);
    int gap = px(view, own ? 1.2F : 2.6F);
    int width = page_width(view, own, WIDEST_PAGE);
    int tallest = page_tallest(view, own) - page_margins(view);
    int across = width >= px(view, WIDE_ENOUGH_FOR_TWO) && tallest < width ? 2 : 1;
    int rows = max_int((count + across - 1) / across, 1);
    int height = max_int(min_int(tallest / rows - gap, px(view, LARGEST_DIAGRAM)),
                         px(view, SMALLEST_DIAGRAM));
    Phrase title = phrase_with(tr(view, "Rules: {}"), variant_name(view->language, variant));
    Rect room = draw_page(view, page_place(view, own, width, rows * (height + gap)), "rules",
                          title.text, draws);
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        if (i % across == 0)
            row = rect_cut_top(&room, height, gap);
        Rect cell = rect_column(row, i % across, across, gap);
        const Example *example = variant_example(variant, i);
        DraughtsPosition position = example_position(example, variant);
        DraughtsMove move = example_move(example, variant);
        draw_diagram(view, rect_cut_left(&cell, min_int(height, cell.width * 9 / 20), gap),
                     EXAMPLE_SIDE, &position, &move);
        draw_label(view, "dialog-text", cell,
                   text_style(view, 3.4F, WEIGHT_REGULAR, view->palette->text, ALIGN_LEFT),
                   tr(view, example->rule));
    }
}

void draws_page_draw(const View *view, const Rect *own)
{
    const DraughtsRules *rules = draughts_rules(view->choices->variant);
    Phrase sentences[2 + DRAUGHTS_MAX_ENDINGS];
    const char *texts[2 + DRAUGHTS_MAX_ENDINGS];
    int count = 0;
    sentences[count++] = words_draw(
        view->language, (DraughtsEnding){.kind = DRAUGHTS_REPETITION, .plies = rules->repetitions});
    sentences[count++] = words_draw(view->language, (DraughtsEnding){.kind = DRAUGHTS_NO_PROGRESS,
                                                                     .plies = rules->quiet_plies});
    for (int i = 0; i < DRAUGHTS_MAX_ENDINGS && rules->endings[i].kind; i++)
        sentences[count++] = words_draw(view->language, rules->endings[i]);
    for (int i = 0; i < count; i++)
        texts[i] = sentences[i].text;
    draw_text_page(view, own, "draws", tr(view, "It is a draw after:"), texts, count);
}
