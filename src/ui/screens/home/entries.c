/* What the home screen offers, the most prominent first. */
#include "ui/screens/home/home.h"

#include "ui/pickers/pickers.h"
#include "ui/state/visit.h"
#include "ui/words/opponents.h"
#include "ui/words/variants.h"

static const CheckersLevel WELL_KNOWN[] = {CHECKERS_EASY, CHECKERS_MEDIUM, CHECKERS_HARD,
                                           CHECKERS_MASTER};
enum { MAX_OPPONENTS = sizeof WELL_KNOWN / sizeof *WELL_KNOWN };

static void add(Entries *entries, EntryGroup group, Button button, TilePicture picture)
{
    entries->all[entries->count++] = (Entry){group, button, picture};
    entries->counts[group]++;
}

static void add_plain(Entries *entries, EntryGroup group, Button button)
{
    if (group == GROUP_QUIET && button.look == BUTTON_PLAIN)
        button.look = BUTTON_QUIET;
    add(entries, group, button, (TilePicture){PICTURE_ICON, 0});
}

static void add_first_choices(Entries *entries, const View *view, const Context *context)
{
    if (visit_has_left_game(&context->visit))
        add_plain(entries, GROUP_FIRST,
                  (Button){"continue",
                           tr(view, "Continue the game"),
                           ICON_PLAY,
                           {ACTION_CONTINUE, 0},
                           BUTTON_CHOSEN,
                           .role = ROLE_DEFAULT});
    if (venue_offers_level(&context->venue, CHECKERS_ADAPTIVE))
        add(entries, GROUP_FIRST,
            (Button){opponent_id(CHECKERS_ADAPTIVE),
                     tr(view, "Play"),
                     ICON_NONE,
                     {ACTION_PLAY_COMPUTER, CHECKERS_ADAPTIVE},
                     BUTTON_PRIMARY,
                     .role = ROLE_DEFAULT},
            (TilePicture){PICTURE_FACE, (int)opponent_face(CHECKERS_ADAPTIVE)});
    add(entries, GROUP_FIRST,
        (Button){"play-two",
                 tr(view, "Two players"),
                 ICON_NONE,
                 {ACTION_PLAY_TWO, 0},
                 BUTTON_PRIMARY,
                 .role = ROLE_DEFAULT},
        (TilePicture){PICTURE_PAIR, 0});
}

static void add_opponent(Entries *entries, const View *view, CheckersLevel level)
{
    add(entries, GROUP_OPPONENTS,
        (Button){opponent_id(level), opponent_name(view->language, level),
                 .action = {ACTION_PLAY_COMPUTER, (int)level}},
        (TilePicture){PICTURE_FACE, (int)opponent_face(level)});
}

/* All that are on offer if they are few; otherwise the well-known ones. */
static void add_opponents(Entries *entries, const View *view, const Context *context)
{
    int offered = 0;
    for (int rung = 1; rung <= CHECKERS_RUNGS; rung++)
        offered += venue_offers_level(&context->venue, checkers_rung_level(rung));
    if (offered <= MAX_OPPONENTS) {
        for (int rung = venue_next_rung(&context->venue, 0, 1); rung;
             rung = venue_next_rung(&context->venue, rung, 1))
            add_opponent(entries, view, checkers_rung_level(rung));
        return;
    }
    for (int i = 0; i < MAX_OPPONENTS; i++)
        if (venue_offers_level(&context->venue, WELL_KNOWN[i]))
            add_opponent(entries, view, WELL_KNOWN[i]);
}

static bool has_chosen_rules(const View *view)
{
    const Choices *choices = view->choices;
    return (int)choices->variant != view->settings->variant || choices->clock_minutes ||
           choices->random_opening || choices->side != draughts_rules(choices->variant)->first ||
           choices->men_given[CHECKERS_RED] || choices->men_given[CHECKERS_WHITE];
}

/* It names the rules in force, and leads to all else that can be chosen before a game. */
static void add_rules(Entries *entries, const View *view)
{
    Phrase options = phrase_with("\n{}", tr(view, "Options"));
    entries->rules =
        phrase_with(tr(view, "Rules: {}"), variant_name(view->language, view->choices->variant));
    entries->brief_rules = phrase_with("{}", tr(view, "Rules"));
    phrase_append(&entries->rules, options.text);
    phrase_append(&entries->brief_rules, options.text);
    add_plain(entries, GROUP_QUIET,
              (Button){"variants", entries->rules.text, ICON_SLIDERS,
                       open_screen(SCREEN_VARIANTS, 0),
                       .look = has_chosen_rules(view) ? BUTTON_CHOSEN : BUTTON_PLAIN,
                       .brief = entries->brief_rules.text});
}

void home_list_entries(Entries *entries, const View *view, const Context *context)
{
    const Settings *settings = &context->venue.settings;
    *entries = (Entries){0};
    add_first_choices(entries, view, context);
    add_opponents(entries, view, context);
    if (settings->puzzles)
        add_plain(entries, GROUP_COACH,
                  (Button){"puzzles", tr(view, "Puzzles"), ICON_PUZZLE,
                           .action = {ACTION_OPEN_DIALOG, DIALOG_PUZZLES}});
    if (settings->lessons)
        add_plain(entries, GROUP_COACH,
                  (Button){"coach", tr(view, "Learn"), ICON_BOOK,
                           .action = {ACTION_OPEN_DIALOG, DIALOG_LEARN}});
    add_rules(entries, view);
    add_plain(entries, GROUP_QUIET, picker_button(view, PICKER_LANGUAGE, &entries->language));
    add_plain(entries, GROUP_QUIET, picker_button(view, PICKER_AIDS, NULL));
}

/* Children reach for the pieces before they read, so the board itself starts a game that suits
 * them. Players who come back reach for it too, and expect their own game. */
Action home_board_action(const Context *context)
{
    int easiest = venue_next_rung(&context->venue, 0, 1);
    if (visit_has_left_game(&context->visit))
        return (Action){ACTION_CONTINUE, 0};
    if (venue_offers_level(&context->venue, CHECKERS_ADAPTIVE))
        return (Action){ACTION_PLAY_COMPUTER, CHECKERS_ADAPTIVE};
    return easiest ? (Action){ACTION_PLAY_COMPUTER, (int)checkers_rung_level(easiest)}
                   : (Action){ACTION_PLAY_TWO, 0};
}
