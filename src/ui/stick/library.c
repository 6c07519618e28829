/* How a club's file fits into the library, and how far its loading is. */
#include "ui/stick/stick.h"

static const float BAR_WIDTH = 80, BAR_HEIGHT = 3; /* in units */

/* pdn_file's collection gives way to any from a stick. */
static bool gives_way(const StickTask *task, const Collection *collection)
{
    return !task->context->venue.club.is_from_stick ||
           collection_gives_way(collection, task->club.fingerprint, club_name_of(task->name).text);
}

const Collection *task_club_replaces(const StickTask *task)
{
    const Club *club = &task->context->venue.club;
    for (int i = 0; i < club->collection_count; i++)
        if (gives_way(task, &club->collections[i]))
            return &club->collections[i];
    return NULL;
}

bool task_club_has_room(const StickTask *task)
{
    const Club *club = &task->context->venue.club;
    int collections = 1;
    int games = task->club.summary.games + task->club.summary.problems;
    for (int i = 0; i < club->collection_count; i++) {
        if (gives_way(task, &club->collections[i]))
            continue;
        collections++;
        games += club->collections[i].games + club->collections[i].problems;
    }
    return collections <= MAX_COLLECTIONS && games <= CLUB_MAX_LISTED;
}

/* `which` is the percentage. */
static void draw_bar(const View *view, Rect room, const Figure *figure)
{
    Rect done = room;
    done.width = max_int(room.width * figure->which / 100, room.height);
    done.x += view->is_mirrored ? room.width - done.width : 0;
    canvas_box(&view->canvas, room, room.height / 2, view->palette->panel);
    canvas_box(&view->canvas, done, room.height / 2, view->palette->success);
    canvas_item(&view->canvas, room, phrase_with_number(tr(view, "{}%"), figure->which).text,
                (Item){.id = "stick-progress", .is_picture = true, .spoken_on_request = true});
}

void task_add_progress(Box *column, const StickTask *task)
{
    int percent = task->update.stage ? task->update.percent : task->context->venue.job_percent;
    add_figure(column, drawn_figure(draw_bar, NULL, percent), 0,
               (BoxStyle){.widest = BAR_WIDTH, .least = BAR_HEIGHT, .is_hidden = !percent});
}
