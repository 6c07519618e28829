#include "ui/screens/owner/chart.h"

#include "ui/widgets/button.h"
#include "ui/words/opponents.h"

/* After two players and the adaptive opponent, the ladder in thirds. */
enum {
    ROW_TWO,
    ROW_ADAPTIVE,
    ROW_LADDER,
    RUNGS_A_ROW = 4,
    ROWS = ROW_LADDER + CHECKERS_RUNGS / RUNGS_A_ROW
};

static CheckersLevel level_in_row(int row, int place)
{
    return checkers_rung_level(1 + (row - ROW_LADDER) * RUNGS_A_ROW + place);
}

static int games_on(const Counts *counts, int day, int row)
{
    if (row < ROW_LADDER)
        return counts_on(counts, day,
                         row == ROW_TWO ? KIND_TWO : KIND_FIRST_LEVEL + CHECKERS_ADAPTIVE);
    int games = 0;
    for (int place = 0; place < RUNGS_A_ROW; place++)
        games += min_int(counts_on(counts, day, KIND_FIRST_LEVEL + (int)level_in_row(row, place)),
                         INT32_MAX / RUNGS_A_ROW);
    return games;
}

static Phrase name_of_row(const View *view, int row)
{
    if (row < ROW_LADDER)
        return phrase_with("{}", row == ROW_TWO ? tr(view, "Two players")
                                                : opponent_name(view->language, CHECKERS_ADAPTIVE));
    Phrase name = phrase_with("{} – ", opponent_name(view->language, level_in_row(row, 0)));
    phrase_append(&name, opponent_name(view->language, level_in_row(row, RUNGS_A_ROW - 1)));
    return name;
}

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
        int games = games_on(chart->counts, chart->first_day + i, kind);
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
    for (int i = 0; i < chart.days * ROWS; i++)
        chart.most = max_int(chart.most, games_on(counts, chart.first_day + i / ROWS, i % ROWS));
    Rect dates = rect_cut_bottom(&room, px(view, 4.5F), 0);
    rect_cut_left(&dates, names, gap);
    draw_dates(view, dates, &chart);
    int height = room.height / ROWS - gap;
    for (int kind = 0; kind < ROWS; kind++) {
        Rect row = rect_cut_top(&room, height, gap);
        draw_label(view, "chart-kind", rect_cut_left(&row, names, gap),
                   text_style(view, 3.4F, WEIGHT_BOLD, view->palette->text, ALIGN_LEFT),
                   name_of_row(view, kind).text);
        draw_kind(view, row, &chart, kind);
    }
}
