/* How much the table is used. */
#include "ui/screens/owner/chart.h"
#include "ui/screens/owner/page.h"

typedef struct {
    const Context *context;
} CountsPage;

static bool open_counts(void *state, Context *context, Opening opening, Millis now)
{
    (void)opening;
    (void)now;
    ((CountsPage *)state)->context = context;
    return true;
}

static void draw(const View *view, const void *state)
{
    const Context *context = ((const CountsPage *)state)->context;
    chart_draw(view, owner_page_begin(view, tr(view, "Games played")), &context->counts,
               context->today);
}

const OwnerPage COUNTS_PAGE = {
    GROUP_NONE, "owner-counts", TRANSLATABLE("Games played"), ICON_GRAPH,
    .screen = {.state_size = sizeof(CountsPage), .open = open_counts, .draw = draw}};
