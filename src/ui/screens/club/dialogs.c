/* The organiser's menu and questions. */
#include "ui/screens/club/club.h"

#include "ui/widgets/dialog.h"
#include "ui/words/words.h"

#include <math.h>

static const float WIDEST = 110; /* in units */

static Button attendance_button(const View *view)
{
    return (Button){"attendance", tr(view, "Who has come?"),
                    .action = {ACTION_CLUB_PAGE, PAGE_ATTENDANCE}};
}

static void add_evening_entries(Box *grid, const View *view, const ClubSession *session)
{
    const Evening *evening = club_evening(session);
    if (!evening->is_over) {
        add_button(grid, (Button[]){attendance_button(view)});
        add_button(grid, &(Button){"pair-again", tr(view, "Pair this round again"),
                                   .action = {evening_may_pair_again(evening) ? ACTION_CLUB_PAIR
                                                                              : ACTION_NONE,
                                              true}});
        add_button(grid, &(Button){"end-evening", tr(view, "End the evening"),
                                   .action = {ACTION_OPEN_DIALOG, DIALOG_END}});
    } else {
        if (!session->place)
            add_button(grid, &(Button){"go-on", tr(view, "Reopen the evening"),
                                       .action = {ACTION_CLUB_END, false}});
        add_button(grid,
                   (Button[]){button_with_value(
                       "end-season", tr(view, "Last of its season"),
                       (Action){ACTION_CLUB_END_SEASON, !evening->ends_season},
                       evening->ends_season, words_switch(view->language, evening->ends_season))});
    }
    add_button(grid, &(Button){"export", task_title(view->language, TASK_EVENING),
                               .action = {ACTION_CLUB_TASK, TASK_EVENING}});
    add_button(grid, &(Button){"delete", tr(view, "Delete the evening"),
                               .action = {ACTION_OPEN_DIALOG, DIALOG_DELETE}});
}

static void draw_menu(const View *view, const ClubSession *session)
{
    Layout layout;
    Box *grid = add_grid(dialog_begin(&layout, view, tr(view, "Organiser")),
                         (BoxStyle){.across = page_room(view).width > px(view, 110) ? 3 : 2});
    if (club_game_waits(session)) {
        add_button(grid, (Button[]){attendance_button(view)});
    } else {
        if (club_evening(session))
            add_evening_entries(grid, view, session);
        add_button(grid, &(Button){"members", tr(view, "Members"),
                                   .action = {ACTION_CLUB_PAGE, PAGE_MEMBERS}});
        add_button(grid, &(Button){"notices", tr(view, "Notices"),
                                   .action = open_screen(SCREEN_OWNER, OWNER_NOTICES_ONLY)});
    }
    add_button(grid,
               &(Button){"lock", tr(view, "Lock"), ICON_LOCK, .action = {ACTION_CLUB_LOCK, 0}});
    add_button(grid, (Button[]){back_button(view)});
    dialog_draw(&layout, "club-menu", 130, NULL);
}

static void add_default(Box *grid, const View *view, const ClubSession *session, int player,
                        CheckersScore score)
{
    add_button(
        grid,
        &(Button){"by-default",
                  player_nickname(view->language, club_of(session), club_evening(session), player),
                  .action = score_action(session->board, score),
                  .look = chosen_if(club_board(session, session->board)->score == score),
                  .detail = tr(view, "wins by default"), .is_owners = true});
}

static void draw_board(const View *view, const ClubSession *session, const CheckersPair *pair)
{
    int board = session->board;
    bool is_open = pair->score == CHECKERS_SCORE_OPEN;
    bool may_play = !club_evening(session)->is_over && !club_game_waits(session);
    Layout layout;
    Box *column =
        dialog_begin(&layout, view, phrase_with_number(tr(view, "Board {}"), board + 1).text);
    Box *grid = add_grid(column, (BoxStyle){.across = 2});
    add_default(grid, view, session, pair->first, CHECKERS_SCORE_FIRST_BY_DEFAULT);
    add_default(grid, view, session, pair->second, CHECKERS_SCORE_SECOND_BY_DEFAULT);
    const Button others[] = {{"neither", tr(view, "Neither played"),
                              .action = score_action(board, CHECKERS_SCORE_NEITHER),
                              .look = chosen_if(pair->score == CHECKERS_SCORE_NEITHER)},
                             is_open ? (Button){"play-here",
                                                tr(view, "Play on this table"),
                                                ICON_BOARD,
                                                {may_play ? ACTION_CLUB_PLAY : ACTION_NONE, board},
                                                .look = BUTTON_PRIMARY}
                                     : (Button){"no-result", tr(view, "Clear the result"),
                                                .action = score_action(board, CHECKERS_SCORE_OPEN)},
                             back_button(view)};
    add_buttons(grid, others, sizeof others / sizeof *others);
    dialog_draw(&layout, "board", WIDEST, NULL);
}

/* Returns the grid for its buttons. */
static Box *begin_about(Layout *layout, const View *view, const Member *member, const char *words)
{
    Box *column = dialog_begin(layout, view, NULL);
    add_text(column, "dialog-title", member->name.text,
             (Words){TYPE_TITLE, WEIGHT_BOLD, .is_owners = true});
    add_text(column, "dialog-text", words, (Words){.type = TYPE_BODY});
    return add_grid(column, (BoxStyle){.across = 2});
}

static void draw_attendance(const View *view, const Evening *evening, const Member *member)
{
    static const struct {
        Attendance attendance;
        const char *id, *text;
    } CHOICES[] = {{ATTENDANCE_HERE, "plays-on", TRANSLATABLE("Plays")},
                   {ATTENDANCE_RESTING, "rests", TRANSLATABLE("Bye")},
                   {ATTENDANCE_GONE, "has-left", TRANSLATABLE("Has left")}};
    Layout layout;
    Box *grid = begin_about(&layout, view, member, tr(view, "Next round"));
    for (size_t i = 0; i < sizeof CHOICES / sizeof *CHOICES; i++) {
        Attendance attendance = CHOICES[i].attendance;
        bool is_offered = attendance != ATTENDANCE_RESTING || evening_may_rest(evening, member->id);
        add_button(
            grid,
            &(Button){CHOICES[i].id, tr(view, CHOICES[i].text),
                      .action = {is_offered ? ACTION_CLUB_ATTEND : ACTION_NONE, (int)attendance},
                      .look = chosen_if(attendance == evening_attendance(evening, member->id))});
    }
    add_button(grid, (Button[]){back_button(view)});
    dialog_draw(&layout, "attendance", WIDEST, NULL);
}

static void draw_member(const View *view, const Member *member)
{
    Phrase rating = phrase_with("{}: ", tr(view, "Rating"));
    phrase_append(&rating, phrase_with_number("{}", (int)lround(member->rating.value)).text);
    Layout layout;
    Box *grid = begin_about(&layout, view, member, rating.text);
    add_button(grid, &(Button){"rename", tr(view, "Rename"), .action = {ACTION_CLUB_TYPE, true}});
    add_button(grid, &(Button){"remove", tr(view, "Remove"),
                               .action = {ACTION_OPEN_DIALOG, DIALOG_REMOVE}});
    if (view->settings->badges)
        add_button(
            grid, &(Button){"link-badge",
                            member->badge ? tr(view, "Unlink the badge") : tr(view, "Link a badge"),
                            .action = {ACTION_CLUB_LINK, !member->badge}});
    add_button(grid, (Button[]){back_button(view)});
    dialog_draw(&layout, "member", WIDEST, NULL);
}

static void ask(const View *view, const char *name, const char *what, const char *body,
                const char *yes, Action action)
{
    Dialog question = dialog_question(view, name, what, body, yes, action);
    draw_modal_dialog(view, &question, NULL);
}

static void draw_removal(const View *view, const Member *member)
{
    Layout layout;
    Dialog question = dialog_question(
        view, "remove", NULL, tr(view, "Remove this member? Their results stay, without the name."),
        tr(view, "Remove"), (Action){ACTION_CLUB_REMOVE, 0});
    add_buttons(begin_about(&layout, view, member, question.body), question.buttons, 2);
    dialog_draw(&layout, question.name, WIDEST, NULL);
}

static Phrase trouble_words(const View *view, ClubRefusal refusal)
{
    static const struct {
        const char *text;
        int limit;
    } WORDS[REFUSALS] = {
        [REFUSAL_NONE] = {.text = TRANSLATABLE("The table’s own disk is full or faulty.")},
        [REFUSAL_OUT_OF_DATE] = {.text = TRANSLATABLE("That is no longer possible.")},
        [REFUSAL_NAME_TAKEN] = {.text = TRANSLATABLE("Another member has this nickname.")},
        [REFUSAL_BADGE_TAKEN] = {.text = TRANSLATABLE("Another member has this badge.")},
        [REFUSAL_MEMBERS_FULL] = {TRANSLATABLE("The club has room for {} members."), MAX_MEMBERS},
        [REFUSAL_PLAYERS_FULL] = {TRANSLATABLE("An evening has room for {} players."),
                                  CHECKERS_MAX_PLAYERS},
        [REFUSAL_EVENINGS_FULL] = {TRANSLATABLE("The table keeps {} evenings. Delete an old one."),
                                   MAX_EVENINGS},
        [REFUSAL_NO_ROUND] = {.text = TRANSLATABLE("No further round can be paired.")}};
    return phrase_with_number(tr(view, WORDS[refusal].text), WORDS[refusal].limit);
}

static void draw_trouble(const View *view, ClubRefusal refusal)
{
    draw_modal_dialog(view,
                      &(Dialog){"trouble", tr(view, "Not saved"), trouble_words(view, refusal).text,
                                .buttons = {back_button(view)}, .row_lengths = {1}},
                      NULL);
}

/* What one is about may have gone since it opened. */
void club_dialog_draw(const View *view, const ClubSession *session, ClubDialog which)
{
    const Member *member = club_chosen_member(session);
    const Evening *evening = club_evening(session);
    const CheckersPair *pair = club_board(session, session->board);
    if (which == DIALOG_CLUB_MENU)
        draw_menu(view, session);
    else if (which == DIALOG_BOARD && pair)
        draw_board(view, session, pair);
    else if (which == DIALOG_ATTENDANCE && member && evening)
        draw_attendance(view, evening, member);
    else if (which == DIALOG_MEMBER && member)
        draw_member(view, member);
    else if (which == DIALOG_REMOVE && member)
        draw_removal(view, member);
    else if (which == DIALOG_END && evening)
        ask(view, "end-evening", tr(view, "End the evening"),
            checkers_round_open_games(evening_last_round(evening))
                ? tr(view, "Games with no result count for nobody.")
                : NULL,
            tr(view, "OK"), (Action){ACTION_CLUB_END, true});
    else if (which == DIALOG_DELETE && evening)
        ask(view, "delete", tr(view, "Delete the evening"),
            tr(view, "All its results go, and cannot be brought back."), tr(view, "Delete"),
            (Action){ACTION_CLUB_DELETE, 0});
    else
        draw_trouble(view, which == DIALOG_TROUBLE ? session->refusal : REFUSAL_OUT_OF_DATE);
}
