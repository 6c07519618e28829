#include "ui/screens/owner/clearing.h"

#include "ui/widgets/dialog.h"
#include "ui/words/dates.h"
#include "ui/words/records.h"

enum { ACTION_CLEAR = ACTION_OWN + 10 }; /* clear of the page's own */

Clearing clearing_open(const Venue *venue, int day)
{
    const int64_t *facts = venue->records.facts;
    return (Clearing){CLEARING_CHOOSES,
                      calendar_of_past(venue->today,
                                       min_int((int)facts[FACT_FIRST_DAY], venue->today),
                                       max_int((int)facts[FACT_LAST_DAY], venue->today), day),
                      .request = 0};
}

void clearing_act(Clearing *clearing, Context *context, Action action)
{
    JobRequest request = {.kind = action.kind == ACTION_CLEAR ? JOB_CLEAR_DAYS : JOB_COUNT_DAYS,
                          .numbers = {clearing->calendar.first, clearing->calendar.last}};
    if (clearing->request)
        return;
    if (action.kind == ACTION_CALENDAR_CANCEL)
        clearing->step = CLEARING_NONE;
    else if (action.kind == ACTION_CALENDAR_DONE || action.kind == ACTION_CLEAR)
        clearing->request = requests_start_job(&context->requests, request);
    else
        calendar_act(&clearing->calendar, action);
    if (action.kind == ACTION_CLEAR)
        notebook_close(&context->visit.notebook);
}

void clearing_hear(Clearing *clearing, const JobReply *reply)
{
    if (reply->id != clearing->request)
        return;
    clearing->request = 0;
    if (reply->result != RESULT_DONE) {
        clearing->step = CLEARING_FAILED;
    } else if (reply->kind == JOB_COUNT_DAYS) {
        clearing->totals = *(const GameTotals *)reply->data;
        clearing->step = CLEARING_ASKS;
    } else {
        clearing->step = CLEARING_DONE;
    }
}

void clearing_draw(const View *view, const Clearing *clearing)
{
    if (clearing->step == CLEARING_CHOOSES) {
        calendar_draw(view, &clearing->calendar, &(Dates){0});
        return;
    }
    Phrase body = words_date_range(view->language, calendar_range(&clearing->calendar));
    phrase_append(&body, "\n");
    phrase_append(&body, words_totals(view->language, clearing->totals).text);
    Button leave = {"cancel",       tr(view, "OK"),     ICON_NONE, {ACTION_CALENDAR_CANCEL, 0},
                    BUTTON_PRIMARY, .role = ROLE_CANCEL};
    Dialog dialog = {"clear-days", tr(view, "These days are cleared"), body.text,
                     .buttons = {leave}, .row_lengths = {1}};
    if (clearing->step == CLEARING_ASKS) {
        phrase_append(&body, "\n");
        phrase_append(&body, tr(view, "Only a backup can bring them back."));
        dialog = dialog_question(view, dialog.name, tr(view, "Clear these days?"), body.text,
                                 tr(view, "Delete"), (Action){ACTION_CLEAR, 0});
        dialog.buttons[1].action = leave.action;
    } else if (clearing->step == CLEARING_FAILED) {
        dialog.title = tr(view, "Nothing was changed");
        dialog.body = tr(view, "The table’s own disk is full or faulty.");
    }
    draw_dialog(view, seat_bounds(view->canvas.seat), &dialog);
}
