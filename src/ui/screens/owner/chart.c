#include "ui/screens/owner/chart.h"

#include "ui/widgets/button.h"
#include "ui/words/words.h"

enum { SHOWN_KINDS = KIND_FIRST_LEVEL + SHOWN_LEVELS };

typedef struct {
    const Counts *counts;
    int first_day, days, most;
} Chart;

static void draw_kind(const View *view, Rect row, const Chart *chart, int kind)
{
    const Palette *palette = view->palette;
    TextStyle style = text_style(view, 2.6F, WEIGHT_REGULAR, palette->text, ALIGN_CENTRE);
    Phrase numbers = {""};
    canvas_box(&view->canvas, row, px(view, 1), palette->panel);
    for (int i = 0; i < chart->days; i++) {
        int games = counts_on(chart->counts, chart->first_day + i, kind);
        Rect cell = rect_inset(rect_column(row, i, chart->days, 0), px(view, 0.6F), px(view, 0.6F));
        int number = px(view, 3.8F);
        int height =
            games ? max_int((int)((int64_t)(cell.height - number) * games / chart->most), 2) : 0;
        canvas_box(&view->canvas, rect_inset(rect_cut_bottom(&cell, height, 0), cell.width / 8, 0),
                   0, palette->accent);
        style.colour = games ? palette->text : palette->disabled_text;
        text_draw(&view->canvas, rect_cut_bottom(&cell, number, 0), style,
                  phrase_with_number("{}", games).text);
        phrase_append(&numbers, phrase_with_number(i ? " {}" : "{}", games).text);
    }
    canvas_item(&view->canvas, row, numbers.text, (Item){.id = "chart-row"});
}

static void draw_dates(const View *view, Rect row, const Chart *chart)
{
    for (int i = 0; i < chart->days; i++) {
        Date date = date_of(chart->first_day + i);
        char text[32];
        snprintf(text, sizeof text, "%02d-%02d", date.month, date.day);
        text_draw(&view->canvas, rect_column(row, i, chart->days, 0),
                  text_style(view, 2.5F, WEIGHT_REGULAR, view->palette->quiet_text, ALIGN_CENTRE),
                  text);
    }
}

void chart_draw(const View *view, Rect room, const Counts *counts, int today)
{
    int gap = px(view, 1.2F);
    int names = px(view, 21);
    room.height = min_int(room.height, px(view, 100));
    Chart chart = {counts, .days = room.width - names >= px(view, 14 * 9.5F) ? 14 : 7, .most = 1};
    chart.first_day = today - chart.days + 1;
    for (int i = 0; i < chart.days * SHOWN_KINDS; i++)
        chart.most = max_int(chart.most,
                             counts_on(counts, chart.first_day + i / SHOWN_KINDS, i % SHOWN_KINDS));
    Rect dates = rect_cut_bottom(&room, px(view, 4.5F), 0);
    rect_cut_left(&dates, names, gap);
    draw_dates(view, dates, &chart);
    int height = room.height / SHOWN_KINDS - gap;
    for (int kind = 0; kind < SHOWN_KINDS; kind++) {
        Rect row = rect_cut_top(&room, height, gap);
        draw_label(view, "chart-kind", rect_cut_left(&row, names, gap),
                   text_style(view, 3.4F, WEIGHT_BOLD, view->palette->text, ALIGN_LEFT),
                   kind == KIND_TWO
                       ? tr(view, "Two players")
                       : words_level(view->language, (CheckersLevel)(kind - KIND_FIRST_LEVEL)));
        draw_kind(view, row, &chart, kind);
    }
}
