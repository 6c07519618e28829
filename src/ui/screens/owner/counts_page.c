/* How much the table is used, by day, month or year. */
#include "ui/screens/owner/chart.h"
#include "ui/screens/owner/page.h"
#include "ui/words/dates.h"

typedef enum { BY_MONTH, BY_DAY, BY_YEAR } Period;
enum { ACTION_PERIOD = ACTION_OWN, ACTION_TURN /* pages back */ };

static const struct {
    Period period;
    const char *id, *name;
} TABS[] = {{BY_DAY, "by-day", TRANSLATABLE("Days")},
            {BY_MONTH, "by-month", TRANSLATABLE("Months")},
            {BY_YEAR, "by-year", TRANSLATABLE("Years")}};

typedef struct {
    const Venue *venue;
    Period period;
    int pages_back;
} CountsPage;

static bool open_counts(void *state, Context *context, Opening opening, Millis now)
{
    (void)opening;
    (void)now;
    ((CountsPage *)state)->venue = &context->venue;
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    (void)now;
    CountsPage *page = state;
    if (action.kind == ACTION_PERIOD)
        *page = (CountsPage){page->venue, (Period)action.value, 0};
    else if (action.kind == ACTION_TURN)
        page->pages_back = action.value;
}

/* Each of these three fills in a page's columns, and returns its first day. */
static int list_days(const View *view, const CountsPage *page, Chart *chart)
{
    int first = page->venue->today + 1 - (page->pages_back + 1) * chart->count;
    for (int i = 0; i < chart->count; i++) {
        snprintf(chart->columns[i].label, sizeof chart->columns[i].label, "%.31s",
                 words_date(view->language, date_from_day(first + i) % DATE_YEAR).text);
        for (int kind = 0; kind < KINDS; kind++)
            chart->columns[i].use.games[kind] = counts_on(&page->venue->counts, first + i, kind);
    }
    chart->heading = phrase_with_number("{}", date_of(first + chart->count - 1).year);
    return first;
}

/* A page is a year or half of one. */
static int list_months(const View *view, const CountsPage *page, Chart *chart)
{
    Date today = date_of(page->venue->today);
    int first = ((today.year * MONTHS_A_YEAR + today.month - 1) / chart->count - page->pages_back) *
                chart->count;
    int year = first / MONTHS_A_YEAR;
    for (int i = 0, month = first % MONTHS_A_YEAR + 1; i < chart->count; i++, month++) {
        snprintf(chart->columns[i].label, sizeof chart->columns[i].label, "%s",
                 words_month_short(view->language, month));
        chart->columns[i].use = counts_in_months(&page->venue->counts, year, month, 1);
    }
    chart->heading = phrase_with_number("{}", year);
    return chart->columns[0].use.day;
}

static int list_years(const CountsPage *page, Chart *chart)
{
    int first = date_of(page->venue->today).year + 1 - (page->pages_back + 1) * chart->count;
    for (int i = 0; i < chart->count; i++) {
        snprintf(chart->columns[i].label, sizeof chart->columns[i].label, "%d", first + i);
        chart->columns[i].use = counts_in_months(&page->venue->counts, first + i, 1, MONTHS_A_YEAR);
    }
    return chart->columns[0].use.day;
}

static void draw_controls(const View *view, Rect row, const CountsPage *page, bool has_earlier)
{
    int gap = px(view, GAP);
    int count = sizeof TABS / sizeof *TABS;
    int back = page->pages_back;
    draw_button(view, rect_column(row, 0, count + 2, gap),
                &(Button){"previous", tr(view, "Older"), ICON_PREVIOUS,
                          .action = {has_earlier ? ACTION_TURN : ACTION_NONE, back + 1},
                          .look = BUTTON_QUIET});
    draw_button(view, rect_column(row, count + 1, count + 2, gap),
                &(Button){"next", tr(view, "Newer"), ICON_NEXT,
                          .action = {back ? ACTION_TURN : ACTION_NONE, back - 1},
                          .look = BUTTON_QUIET});
    for (int i = 0; i < count; i++)
        draw_button(
            view, rect_column(row, i + 1, count + 2, gap),
            &(Button){TABS[i].id, tr(view, TABS[i].name),
                      .action = {ACTION_PERIOD, (int)TABS[i].period},
                      .look = TABS[i].period == page->period ? BUTTON_CHOSEN : BUTTON_PLAIN});
}

static void draw(const View *view, const void *state)
{
    static const int COLUMNS[] = {[BY_DAY] = 14, [BY_MONTH] = 12, [BY_YEAR] = 10};
    const CountsPage *page = state;
    const Counts *counts = &page->venue->counts;
    Rect room = owner_page_begin(view, tr(view, "Usage"));
    Chart chart = {.count = COLUMNS[page->period]};
    if (!chart_fits(view, room, chart.count))
        chart.count /= 2;
    int first = page->period == BY_DAY     ? list_days(view, page, &chart)
                : page->period == BY_MONTH ? list_months(view, page, &chart)
                                           : list_years(page, &chart);
    /* The oldest days are kept only as months. */
    int oldest = page->period == BY_DAY && counts->month_count && counts->count
                     ? counts->days[0].day
                     : counts_first_day(counts);
    draw_controls(view, rect_cut_top(&room, view->stage->button, px(view, 1)), page,
                  oldest < first);
    chart_draw(view, room, &chart);
}

const OwnerPage COUNTS_PAGE = {
    GROUP_NONE, "owner-counts", TRANSLATABLE("Usage"), ICON_GRAPH,
    .screen = {.state_size = sizeof(CountsPage), .open = open_counts, .act = act, .draw = draw}};
