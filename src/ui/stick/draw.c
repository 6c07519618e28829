/* Showing a stick's task. */
#include "ui/stick/stick.h"

#include "records/model/exports.h"
#include "ui/widgets/button.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/page.h"
#include "ui/words/games.h"

/* In units. */
static const float WIDEST = 124, WIDEST_BUTTON = 48, PICTURE = 18, LOGO = 36, MIN_PICTURE = 7;
static const float WIDEST_CHOICES = 170;

enum { FEWEST_YEARS = 4, MAX_YEARS = 12, YEARS_ACROSS = 4, MAX_BUTTONS = 3 };

Icon task_icon(TaskKind kind)
{
    static const Icon ICONS[TASKS] = {
        [TASK_SAVE_BACKUP] = ICON_SAVE, [TASK_RESTORE] = ICON_AGAIN, [TASK_SAVE_SETUP] = ICON_COPY,
        [TASK_LOAD_SETUP] = ICON_LOAD,  [TASK_LOGO] = ICON_PICTURE,  [TASK_CLUB] = ICON_BOOK,
        [TASK_COUNTS] = ICON_SHEET,     [TASK_REPORT] = ICON_GRAPH,  [TASK_GAMES] = ICON_BOARD,
        [TASK_STUDIES] = ICON_PENCIL,   [TASK_UNDO] = ICON_UNDO,     [TASK_MEMBERS] = ICON_SHEET,
        [TASK_EVENING] = ICON_CUP,      [TASK_UPDATE] = ICON_UPDATE};
    return ICONS[kind];
}

Action task_back(const StickTask *task)
{
    return (Action){task->step == STEP_WORKING ? ACTION_NONE : ACTION_TASK_BACK, 0};
}

/* Returns how many. */
static int list_buttons(const View *view, const StickTask *task, Button buttons[MAX_BUTTONS])
{
    const Context *context = task->context;
    Button cancel = {"cancel", tr(view, "Cancel"), ICON_CROSS, .action = {ACTION_TASK_BACK, 0}};
    Button go = {.id = "confirm", .action = {ACTION_TASK_CONFIRM, 0}, .look = BUTTON_PRIMARY};
    bool has_one = task->kind == TASK_LOGO ? context->venue.logo.image.width > 0
                                           : context->venue.club.is_from_stick;
    int count = 0;
    if (task->step == STEP_WORKING)
        return 0;
    if (task->step == STEP_DONE) {
        go = (Button){"cancel", tr(view, "OK"), ICON_NONE, cancel.action, .look = go.look};
    } else if (task->step == STEP_CURRENT) {
        if (has_one)
            buttons[count++] = (Button){"stick-remove", tr(view, "Remove"), ICON_CROSS,
                                        .action = {ACTION_TASK_ASK_REMOVAL, 0}};
        go = (Button){"stick-choose", tr(view, "Choose a file"), ICON_STICK,
                      .action = {ACTION_TASK_START, 0}, .look = go.look};
    } else if (task->step == STEP_WHOSE) {
        buttons[count++] = (Button){"backup-other", tr(view, "Another table’s"),
                                    .action = {ACTION_TASK_WHOSE, false}};
        go = (Button){"backup-own", tr(view, "This table’s"), .action = {ACTION_TASK_WHOSE, true}};
    } else if (task->step == STEP_PREVIEW || task->step == STEP_REMOVE) {
        buttons[count++] = cancel;
        if (task->club.rules.fitting > 1)
            buttons[count++] = (Button){"stick-other-rules", tr(view, "Other rules"),
                                        .action = {ACTION_TASK_ASK_RULES, 0}};
        go.icon = ICON_TICK;
        go.action.kind =
            task_loads_parts(task) && !task->choice.parts ? ACTION_NONE : go.action.kind;
        go.text = task->kind == TASK_UNDO      ? tr(view, "Undo it")
                  : task->step == STEP_REMOVE  ? tr(view, "Remove")
                  : task->kind == TASK_UPDATE  ? tr(view, "Install")
                  : task->kind == TASK_RESTORE ? tr(view, "Restore")
                                               : tr(view, "Load");
    } else {
        buttons[count++] = cancel;
        go = (Button){"stick-again", tr(view, "Retry"), ICON_AGAIN,
                      .action = {task->removes ? ACTION_TASK_CONFIRM : ACTION_TASK_START, 0},
                      .look = go.look};
    }
    buttons[count++] = go;
    return count;
}

/* NULL if the step shows none. */
static const Logo *logo_of(const StickTask *task)
{
    const Logo *logo = task->step == STEP_PREVIEW ? &task->logo : &task->context->venue.logo;
    bool shows = task->step == STEP_PREVIEW || task->step == STEP_CURRENT ||
                 task->step == STEP_REMOVE || task->step == STEP_DONE;
    return task->kind == TASK_LOGO && shows && logo->image.width ? logo : NULL;
}

/* The table and the stick, with an arrow for which way the file goes. */
static void draw_transfer(const View *view, Rect room, const Figure *figure)
{
    Point centre = rect_centre(room);
    int size = room.height;
    bool reads = task_reads(figure->subject);
    Colour ink = view->palette->text;
    draw_icon(view, (Point){centre.x - size * 9 / 8, centre.y}, size,
              reads ? ICON_STICK : ICON_MONITOR, ink);
    draw_icon(view, centre, size / 2, ICON_NEXT, ink);
    draw_icon(view, (Point){centre.x + size * 9 / 8, centre.y}, size,
              reads ? ICON_MONITOR : ICON_STICK, ink);
}

/* Of a file that has been saved. */
static bool lacks_something(const StickTask *task)
{
    return task->left_out || (task->kind == TASK_SAVE_BACKUP && task->backup.summary.damage_at);
}

static void add_picture(Box *column, const View *view, const StickTask *task)
{
    const Palette *palette = view->palette;
    BoxStyle style = {.least = MIN_PICTURE, .best = PICTURE, .is_optional = true};
    if (logo_of(task))
        add_figure(column, logo_figure(logo_of(task)), 0,
                   (BoxStyle){.least = MIN_PICTURE, .best = LOGO, .widest = 80});
    else if (task->kind == TASK_UPDATE &&
             (task->step == STEP_WORKING || task->step == STEP_PREVIEW))
        add_figure(column, icon_figure(ICON_UPDATE), palette->text, style);
    else if ((task->step == STEP_WORKING && !task->removes) || task->step == STEP_PREVIEW ||
             task->step == STEP_WHOSE)
        add_figure(column, drawn_figure(draw_transfer, task, 0), 0, style);
    else if (task->step == STEP_DONE && !lacks_something(task))
        add_figure(column, icon_figure(ICON_TICK), palette->success, style);
    else if (task->step == STEP_DONE ||
             (task->step == STEP_FAILED && task->result != RESULT_NO_STICK))
        add_figure(column, icon_figure(ICON_WARNING), palette->warning, style);
    else if (task->step == STEP_FAILED || task->step == STEP_FILES)
        add_figure(column, icon_figure(ICON_STICK), palette->warning, style);
    else
        add_figure(column, icon_figure(task_icon(task->kind)), palette->quiet_text, style);
}

static void add_controls(Box *column, const View *view, const StickTask *task)
{
    Button buttons[MAX_BUTTONS];
    int count = list_buttons(view, task, buttons);
    add_buttons(add_row(column, (BoxStyle){.widest = WIDEST_BUTTON * (float)count}), buttons,
                count);
}

/* The second is a step smaller. */
static void add_words(Box *parent, const View *view, const StickTask *task, TypeSize type)
{
    TaskWords words = task_words(view->language, task);
    Box *column =
        add_column(parent, (BoxStyle){.gap = type == TYPE_TITLE ? GAP : 0.5F,
                                      .widest = type == TYPE_TITLE ? WIDEST : WIDEST_CHOICES});
    add_text(column, task->step == STEP_WORKING ? "stick-working" : "stick-message",
             words.headline.text, (Words){type, .weight = WEIGHT_BOLD});
    if (words.body.text[0])
        add_text(column, "stick-detail", words.body.text, (Words){.type = type - 1});
}

static void add_pager(Box *column, const View *view, const StickTask *task, int rows, int count)
{
    int first = task->first_shown;
    bool has_more = first + rows < count;
    Phrase place = phrase_with_number("{} / {}", (first + rows - 1) / rows + 1);
    add_space(column, (BoxStyle){.grows = true});
    Box *row = add_row(column, (BoxStyle){.widest = WIDEST});
    add_button(row,
               &(Button){"previous", tr(view, "Newer"), ICON_PREVIOUS,
                         .action = {first ? ACTION_TASK_SCROLL : 0, max_int(first - rows, 0)}});
    add_text(row, "stick-page", phrase_with_number(place.text, (count + rows - 1) / rows).text,
             (Words){TYPE_BODY, .colour = view->palette->quiet_text});
    add_button(row, &(Button){"next", tr(view, "Older"), ICON_NEXT,
                              .action = {has_more ? ACTION_TASK_SCROLL : 0, first + rows}});
}

/* The newest comes first, as among the files. */
static void add_collection(Box *list, const View *view, const Club *club, int row)
{
    int place = club->collection_count - 1 - row;
    Phrase words = words_collection(view->language, &club->collections[place]);
    add_button(list, &(Button){"stick-collection", words.text, ICON_CROSS,
                               .action = {ACTION_TASK_COLLECTION, place}, .is_owners = true});
}

/* Of the stick's files, or of the library's collections. */
static void add_list(Box *column, const View *view, const StickTask *task)
{
    const Club *club = &task->context->venue.club;
    int count = task->step == STEP_FILES ? task->file_count : club->collection_count;
    int rows = count_that_fit(view, page_body(view).height - px(view, GAP), 0, GAP);
    bool has_pages = count > rows || task->first_shown;
    rows = max_int(rows - has_pages, 1);
    column->style.justify = JUSTIFY_TOP;
    Box *list = add_column(column, (BoxStyle){.widest = WIDEST});
    for (int i = task->first_shown; i < min_int(task->first_shown + rows, count); i++)
        if (task->step == STEP_COLLECTIONS)
            add_collection(list, view, club, i);
        else
            add_button(list,
                       &(Button){"stick-file", task->files[i].name, .action = {ACTION_TASK_FILE, i},
                                 .figure = icon_figure(task_icon(task->kind))});
    if (has_pages)
        add_pager(column, view, task, rows, count);
}

/* Other tables may have been in use for longer than this one. */
static void add_years(Box *parent, const View *view, const StickTask *task)
{
    const Venue *venue = &task->context->venue;
    int latest = date_of(venue->today).year;
    int first_day = (int)venue->records.facts[FACT_FIRST_DAY];
    int count = first_day == NO_DAY ? 1 : latest + 1 - date_of(first_day).year;
    count = clamp_int(count, task->covers_all_tables ? FEWEST_YEARS : 1, MAX_YEARS);
    Box *column =
        add_column(parent, (BoxStyle){.widest = WIDEST, .grows = true, .justify = JUSTIFY_TOP});
    Box *row = add_row(column, (BoxStyle){0});
    for (int all = 0; all <= 1; all++)
        add_button(row, &(Button){all ? "all-tables" : "this-table",
                                  all ? tr(view, "All tables") : tr(view, "This table"),
                                  .action = {ACTION_TASK_ALL_TABLES, all},
                                  .look = chosen_if(all == task->covers_all_tables)});
    SettingText table = table_name(&venue->settings, venue->records.facts[FACT_TABLE_ID]);
    add_text(column, "stick-detail",
             task->covers_all_tables
                 ? tr(view, "This table, and each one that has a backup on the stick.")
                 : table.text,
             (Words){.type = TYPE_BODY})
        ->style.best = 9;
    Box *grid = add_grid(column, (BoxStyle){.across = YEARS_ACROSS, .cell = 16});
    for (int i = 0; i < count; i++)
        add_button(grid, &(Button){"stick-year", phrase_with_number("{}", latest - i).text,
                                   .action = {ACTION_TASK_YEAR, latest - i}});
}

void task_add(Box *column, const View *view, const StickTask *task)
{
    if (task->step == STEP_PREVIEW && task_loads_parts(task)) {
        add_words(column, view, task, TYPE_BODY);
        parts_add(column, view, &task->backup, task->choice, ACTION_TASK_PART);
        add_controls(column, view, task);
    } else if (task->step == STEP_ALPHABET) {
        add_words(column, view, task, TYPE_BODY);
        club_alphabets_add(column, view, &task->club.alphabets);
    } else if (task->step == STEP_RULES) {
        add_words(column, view, task, TYPE_BODY);
        club_rules_add(column, view, &task->club.rules);
    } else if (task->step == STEP_YEARS) {
        add_years(column, view, task);
    } else if ((task->step == STEP_FILES && task->file_count) || task->step == STEP_COLLECTIONS) {
        add_list(column, view, task);
    } else {
        add_picture(column, view, task);
        add_words(column, view, task, TYPE_TITLE);
        add_space(column, (BoxStyle){.best = 1});
        if (task->step == STEP_WORKING)
            task_add_progress(column, task);
        add_controls(column, view, task);
    }
}
