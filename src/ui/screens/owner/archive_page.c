/* The stored games, studies and badges: what is kept of each, and deleting it. */
#include "ui/screens/owner/owner.h"

#include "ui/state/visit_badges.h"
#include "ui/widgets/dialog.h"

enum { ACTION_ASK = ACTION_OWN /* 1, or 0 to cancel */, ACTION_DELETE /* a JobKind */ };
static const float WIDEST = 100, WIDEST_BUTTON = 50; /* in units */

typedef struct {
    Context *context;
    bool is_asking, has_failed;
} ArchivePage;

/* The texts are translated. */
typedef struct {
    const char *id, *title, *question;
    Phrase explanation;
    Fact count;
    JobKind deletion;
} Kept;

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    (void)now;
    ArchivePage *page = state;
    page->is_asking = action.kind == ACTION_ASK && action.value;
    if (action.kind != ACTION_DELETE)
        return;
    if (action.value == JOB_CLEAR_BADGES)
        visit_sign_out(&page->context->visit);
    requests_start_job(&page->context->requests, (JobRequest){.kind = (JobKind)action.value});
    notebook_close(&page->context->visit.notebook);
}

static void on_job_reply(void *state, JobReply *reply, Millis now)
{
    (void)now;
    ((ArchivePage *)state)->has_failed = reply->result != RESULT_DONE;
}

static Phrase count_of(const View *view, const Venue *venue, Fact fact)
{
    return phrase_with_count(view->language, "{}", (int)venue->records.facts[fact]);
}

static void draw(const View *view, const ArchivePage *page, const Kept *kept)
{
    const Venue *venue = &page->context->venue;
    Layout layout;
    Box *column = owner_page_begin(&layout, view, kept->title);
    add_text(column, "count", count_of(view, venue, kept->count).text,
             (Words){TYPE_HUGE, .weight = WEIGHT_BOLD});
    add_text(column, "notice",
             page->has_failed ? tr(view, "The table’s own disk is full or faulty.")
                              : kept->explanation.text,
             (Words){.type = TYPE_BODY})
        ->style = (BoxStyle){.widest = WIDEST, .best = 20};
    add_button(
        column,
        &(Button){kept->id, tr(view, "Delete them all"), ICON_CROSS,
                  .action = {venue->records.facts[kept->count] ? ACTION_ASK : ACTION_NONE, 1}})
        ->style.widest = WIDEST_BUTTON;
    page_draw(&layout);
    Dialog question = dialog_question(
        view, kept->id, kept->question, tr(view, "Only a backup can bring them back."),
        tr(view, "Delete them all"), (Action){ACTION_DELETE, (int)kept->deletion});
    question.buttons[1].action = (Action){ACTION_ASK, 0};
    if (page->is_asking)
        draw_modal_dialog(view, &question, NULL);
}

static Phrase describe_games(const View *view, const Venue *venue)
{
    return count_of(view, venue, FACT_GAMES_KEPT);
}

static void draw_games(const View *view, const void *state)
{
    const char *explanation =
        view->settings->keep_games
            ? tr(view, "The table keeps the last {} finished games, with the day and the opponent, "
                       "and no names.")
            : tr(view, "No more games are kept, and visitors do not see these.");
    draw(view, state,
         &(Kept){"delete-games", tr(view, "Stored games"), tr(view, "Delete all stored games?"),
                 phrase_with_count(view->language, explanation, MAX_KEPT_GAMES), FACT_GAMES_KEPT,
                 JOB_DELETE_GAMES});
}

static Phrase describe_badges(const View *view, const Venue *venue)
{
    return count_of(view, venue, FACT_BADGES);
}

static void draw_badges(const View *view, const void *state)
{
    const char *explanation =
        tr(view, "There is room for {}. A badge has no name, and goes after a year unused.");
    draw(view, state,
         &(Kept){"delete-badges", tr(view, "Stored badges"), tr(view, "Delete all badges?"),
                 phrase_with_count(view->language, explanation, MAX_BADGES), FACT_BADGES,
                 JOB_CLEAR_BADGES});
}

static bool has_studies(const Venue *venue)
{
    return venue->settings.club_night || venue->records.facts[FACT_STUDIES];
}

static Phrase describe_studies(const View *view, const Venue *venue)
{
    return count_of(view, venue, FACT_STUDIES);
}

static void draw_studies(const View *view, const void *state)
{
    const char *explanation =
        tr(view, "There is room for {} studies and problems. Keeping one takes a PIN.");
    draw(view, state,
         &(Kept){"delete-studies", tr(view, "Studies"), tr(view, "Delete all studies?"),
                 phrase_with_count(view->language, explanation, MAX_STUDIES), FACT_STUDIES,
                 JOB_DELETE_STUDIES});
}

const OwnerPage STUDIES_PAGE = {GROUP_LEARNING,
                                "owner-studies",
                                TRANSLATABLE("Studies"),
                                ICON_PENCIL,
                                .describe = describe_studies,
                                .is_offered = has_studies,
                                .screen = {.state_size = sizeof(ArchivePage),
                                           .open = owner_page_open,
                                           .act = act,
                                           .on_job_reply = on_job_reply,
                                           .draw = draw_studies}};

const OwnerPage ARCHIVE_PAGE = {GROUP_LEARNING,
                                "owner-archive",
                                TRANSLATABLE("Stored games"),
                                ICON_BOOK,
                                .describe = describe_games,
                                .screen = {.state_size = sizeof(ArchivePage),
                                           .open = owner_page_open,
                                           .act = act,
                                           .on_job_reply = on_job_reply,
                                           .draw = draw_games}};

const OwnerPage BADGES_PAGE = {GROUP_LEARNING,
                               "owner-badges",
                               TRANSLATABLE("Stored badges"),
                               ICON_BADGE,
                               .describe = describe_badges,
                               .screen = {.state_size = sizeof(ArchivePage),
                                          .open = owner_page_open,
                                          .act = act,
                                          .on_job_reply = on_job_reply,
                                          .draw = draw_badges}};
