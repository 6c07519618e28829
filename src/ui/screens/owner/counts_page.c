/* How much the table is used, by day, month or year. */
#include "ui/screens/owner/clearing.h"
#include "ui/screens/owner/owner.h"
#include "ui/widgets/button.h"
#include "ui/words/dates.h"

#include <stdio.h>

typedef enum { BY_MONTH, BY_DAY, BY_YEAR } Period;
enum { ACTION_PERIOD = ACTION_OWN, ACTION_TURN /* periods back */, ACTION_CLEAR_DAYS };

static const int COLUMNS[] = {[BY_DAY] = 14, [BY_MONTH] = MONTHS_A_YEAR, [BY_YEAR] = 10};
static const float WIDE = 150; /* in units */

static const struct {
    Period period;
    const char *id, *name;
} TABS[] = {{BY_DAY, "by-day", TRANSLATABLE("Days")},
            {BY_MONTH, "by-month", TRANSLATABLE("Months")},
            {BY_YEAR, "by-year", TRANSLATABLE("Years")}};

typedef struct {
    Period period;
    int back; /* from the present one to one that shows */
} Window;

typedef struct {
    Context *context;
    Window wanted, shown;
    uint32_t request;
    Usage usage; /* of what is shown; it has no periods until the first reply */
    uint32_t years_request;
    Usage years; /* read ahead, since adding up all the days takes longer than a frame */
    Clearing clearing;
} CountsPage;

static int month_number(const CountsPage *page, Window window)
{
    Date today = date_of(page->context->venue.today);
    return today.year * MONTHS_A_YEAR + today.month - 1 - window.back;
}

static uint32_t read_usage(CountsPage *page, Usage usage)
{
    return requests_start_job_with(&page->context->requests, (JobRequest){.kind = JOB_READ_USAGE},
                                   &usage, sizeof usage);
}

static void read_years_ahead(CountsPage *page)
{
    int first = date_of(page->context->venue.today).year + 1 - USAGE_MAX_PERIODS;
    page->years_request =
        read_usage(page, usage_of_months(first, 1, MONTHS_A_YEAR, USAGE_MAX_PERIODS));
}

/* False unless the years that were read ahead have all that is counted. */
static bool fill_from_years(const CountsPage *page, Usage *usage)
{
    const Usage *years = &page->years;
    if (!years->count || page->context->venue.records.facts[FACT_FIRST_DAY] < years->periods[0].day)
        return false;
    for (int i = 0; i < usage->count; i++)
        for (int year = 0; year < years->count; year++)
            if (years->periods[year].day == usage->periods[i].day)
                usage->periods[i] = years->periods[year];
    return true;
}

/* Months come a calendar year at a time. */
static void ask(CountsPage *page, Window window)
{
    int today = page->context->venue.today;
    int count = COLUMNS[window.period];
    Usage usage = usage_of_months(month_number(page, window) / MONTHS_A_YEAR, 1, 1, count);
    if (window.period == BY_DAY)
        usage = usage_of_days(today - window.back + 1 - count, count);
    else if (window.period == BY_YEAR)
        usage =
            usage_of_months(date_of(today).year - window.back + 1 - count, 1, MONTHS_A_YEAR, count);
    page->wanted = window;
    page->request = 0;
    if (window.period == BY_YEAR && fill_from_years(page, &usage)) {
        page->usage = usage;
        page->shown = window;
    } else {
        page->request = read_usage(page, usage);
    }
}

static bool open_counts(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)opening;
    (void)now;
    CountsPage *page = state;
    page->context = context;
    ask(page, (Window){BY_MONTH, 0});
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    (void)now;
    CountsPage *page = state;
    if (page->clearing.step) {
        clearing_act(&page->clearing, page->context, action);
        page->years.count = 0;
        page->years_request = 0;
        if (!page->clearing.step)
            ask(page, page->shown);
    } else if (action.kind == ACTION_PERIOD) {
        ask(page, (Window){(Period)action.value, 0});
    } else if (action.kind == ACTION_TURN) {
        ask(page, (Window){page->shown.period, action.value});
    } else if (action.kind == ACTION_CLEAR_DAYS) {
        page->clearing = clearing_open(&page->context->venue, action.value);
    }
}

static void on_job_reply(void *state, JobReply *reply, Millis now)
{
    (void)now;
    CountsPage *page = state;
    clearing_hear(&page->clearing, reply);
    if (reply->kind != JOB_READ_USAGE || reply->result != RESULT_DONE)
        return;
    if (reply->id == page->years_request) {
        page->years = *(const Usage *)reply->data;
    } else if (reply->id == page->request) {
        page->usage = *(const Usage *)reply->data;
        page->shown = page->wanted;
        if (!page->years.count && !page->clearing.step)
            read_years_ahead(page);
    }
}

static Phrase label_of(const View *view, Period period, int day)
{
    if (period == BY_DAY)
        return words_date(view->language, date_without_year(date_of(day)));
    if (period == BY_MONTH)
        return phrase_with("{}", words_month_short(view->language, date_of(day).month));
    return phrase_with_number("{}", date_of(day).year);
}

/* A narrow screen shows the later half of the periods, or the half-year that was asked for. */
static void fill_chart(const View *view, const CountsPage *page, Chart *chart)
{
    Period period = page->shown.period;
    int first = page->usage.count - chart->count;
    if (period == BY_MONTH)
        first = month_number(page, page->shown) % MONTHS_A_YEAR / chart->count * chart->count;
    for (int i = 0; i < chart->count; i++) {
        const DayCount *use = &page->usage.periods[first + i];
        chart->columns[i].use = *use;
        /* A month is named once, which leaves room between the days. */
        int day = date_of(use->day).day;
        Phrase label = period == BY_DAY && i > 0 && day > 1 ? phrase_with_number("{}", day)
                                                            : label_of(view, period, use->day);
        snprintf(chart->columns[i].label, sizeof chart->columns[i].label, "%.31s", label.text);
    }
    if (period != BY_YEAR)
        chart->heading = label_of(view, BY_YEAR, chart->columns[chart->count - 1].use.day);
}

static void add_tabs(Box *row, const View *view, const CountsPage *page, const Chart *chart)
{
    const int64_t *facts = page->context->venue.records.facts;
    int64_t oldest = facts[page->shown.period == BY_DAY ? FACT_FIRST_SINGLE_DAY : FACT_FIRST_DAY];
    bool has_earlier = oldest != NO_DAY && oldest < chart->columns[0].use.day;
    int back = page->shown.back;
    add_button(row,
               &(Button){"previous", tr(view, "Older"), ICON_PREVIOUS,
                         .action = {has_earlier ? ACTION_TURN : ACTION_NONE, back + chart->count}});
    for (size_t i = 0; i < sizeof TABS / sizeof *TABS; i++)
        add_button(row, &(Button){TABS[i].id, tr(view, TABS[i].name),
                                  .action = {ACTION_PERIOD, (int)TABS[i].period},
                                  .look = chosen_if(TABS[i].period == page->shown.period)});
    add_button(row, &(Button){"next", tr(view, "Newer"), ICON_NEXT,
                              .action = {back ? ACTION_TURN : ACTION_NONE,
                                         max_int(back - chart->count, 0)}});
}

/* The chart needs all the height that it can get, so on a wide screen the button joins the tabs. */
static void add_contents(Box *column, const View *view, const CountsPage *page, const Chart *chart)
{
    const Venue *venue = &page->context->venue;
    const int64_t *facts = venue->records.facts;
    int last_day = min_int(chart->columns[chart->count - 1].use.day, venue->today);
    bool is_wide = page_room(view).width >= px(view, WIDE);
    Box *tabs = add_row(column, (BoxStyle){0});
    add_tabs(tabs, view, page, chart);
    chart_add(column, view, chart);
    Box *footer = is_wide && !facts[FACT_UNDATED] ? NULL : add_row(column, (BoxStyle){0});
    if (facts[FACT_UNDATED])
        add_text(
            footer, "undated",
            phrase_with_count(view->language,
                              tr(view, "Counted under no day, while the clock was in doubt: {}"),
                              (int)facts[FACT_UNDATED])
                .text,
            (Words){TYPE_SMALL, .colour = view->palette->quiet_text, .is_left = true});
    add_button(
        is_wide ? tabs : footer,
        &(Button){"clear-days", tr(view, "Clear some days"), ICON_CALENDAR,
                  .action = {facts[FACT_FIRST_DAY] ? ACTION_CLEAR_DAYS : ACTION_NONE, last_day},
                  .look = BUTTON_QUIET})
        ->style.width = 36;
}

static void draw(const View *view, const void *state)
{
    const CountsPage *page = state;
    if (page->clearing.step) {
        clearing_draw(view, &page->clearing);
        return;
    }
    Chart chart = {.count = page->usage.count / (chart_fits(view, page->usage.count) ? 1 : 2)};
    Layout layout;
    Box *column = owner_page_begin(&layout, view, tr(view, "Usage"));
    if (chart.count) {
        fill_chart(view, page, &chart);
        add_contents(column, view, page, &chart);
    }
    page_draw(&layout);
}

const OwnerPage COUNTS_PAGE = {GROUP_NONE, "owner-counts", TRANSLATABLE("Usage"), ICON_GRAPH,
                               .screen = {.state_size = sizeof(CountsPage),
                                          .open = open_counts,
                                          .act = act,
                                          .on_job_reply = on_job_reply,
                                          .draw = draw}};
