#include "ui/pickers/pickers.h"

#include "ui/screens/game/words.h"

Button picker_button(const View *view, Picker picker, Phrase *words)
{
    Action open = {ACTION_OPEN_PICKER, (int)picker};
    static const Button plain[] = {
        [PICKER_AIDS] = {.id = "aids", .text = TRANSLATABLE("Easier to use"), .icon = ICON_EYE},
        [PICKER_COACH] = {.id = "coach", .text = TRANSLATABLE("Learn"), .icon = ICON_BOOK},
        [PICKER_RULES] = {.id = "rules", .text = TRANSLATABLE("Rules"), .icon = ICON_BOOK},
        [PICKER_STORY] = {.id = "story", .text = TRANSLATABLE("The story"), .icon = ICON_BOARD},
        [PICKER_TAKE_HOME] = {
            .id = "take-home", .text = TRANSLATABLE("Take it home"), .icon = ICON_CODE}};
    if (plain[picker].id)
        return (Button){plain[picker].id, tr(view, plain[picker].text), plain[picker].icon,
                        .action = open};
    if (picker == PICKER_OPTIONS) {
        const Choices *choices = view->choices;
        bool any = choices->clock_minutes || choices->random_opening ||
                   choices->men_given[CHECKERS_RED] || choices->men_given[CHECKERS_WHITE];
        return (Button){"options", tr(view, "Options"), ICON_SLIDERS, open,
                        .look = any ? BUTTON_CHOSEN : BUTTON_PLAIN};
    }
    /* A globe and the word in two widely read languages: nobody needs the current one to find it.
     */
    *words = phrase_with("{}", tr(view, "Language"));
    phrase_append(words, view->language == &LANGUAGE_ENGLISH ? " Idioma" : " Language");
    return (Button){"language", words->text, ICON_GLOBE, .action = open};
}

Button picker_done_button(const View *view)
{
    return (Button){"cancel",
                    tr(view, "Done"),
                    ICON_TICK,
                    {ACTION_OPEN_PICKER, PICKER_NONE},
                    .look = BUTTON_PRIMARY};
}

static void fill_languages(const View *view, Dialog *dialog)
{
    Button buttons[DIALOG_MOST_BUTTONS];
    int count = min_int(LANGUAGE_COUNT, DIALOG_MOST_BUTTONS - 1);
    for (int i = 0; i < count; i++)
        buttons[i] =
            (Button){LANGUAGES[i]->code,
                     LANGUAGES[i]->name,
                     ICON_NONE,
                     {ACTION_CHOOSE_LANGUAGE, i},
                     .look = LANGUAGES[i] == view->language ? BUTTON_CHOSEN : BUTTON_PLAIN};
    buttons[count++] = picker_done_button(view);
    *dialog = (Dialog){.name = "language",
                       .title = tr(view, "Language"),
                       .body = tr(view, "This board plays by the English rules.")};
    dialog_add_rows(dialog, buttons, count, count > 9 ? 4 : 3);
}

static void fill_aids(const View *view, Dialog *dialog)
{
    static const char *const names[AIDS][2] = {{"contrast", TRANSLATABLE("High contrast")},
                                               {"lowered", TRANSLATABLE("Lower the board")},
                                               {"still", TRANSLATABLE("Less motion")},
                                               {"numbers", TRANSLATABLE("Square numbers")}};
    Button buttons[AIDS];
    int count = 0;
    for (Aid aid = 0; aid < AIDS; aid++) {
        bool on = has_aid(view->choices, aid);
        if (aid != AID_LOWERED || view->stage->can_lower)
            buttons[count++] = (Button){names[aid][0],
                                        tr(view, names[aid][1]),
                                        ICON_NONE,
                                        {ACTION_TOGGLE_AID, (int)aid},
                                        on ? BUTTON_CHOSEN : BUTTON_PLAIN,
                                        words_switch(view->language, on)};
    }
    *dialog = (Dialog){.name = "aids", .title = tr(view, "Easier to use")};
    dialog_add_rows(dialog, buttons, count, 2);
    dialog_add_rows(dialog, (Button[]){picker_done_button(view)}, 1, 1);
}

static void fill_options(const View *view, Dialog *dialog, Phrase words[3])
{
    const Choices *choices = view->choices;
    Button buttons[5] = {
        {"clock",
         tr(view, "Game clock"),
         ICON_NONE,
         {ACTION_NEXT_CLOCK, 0},
         choices->clock_minutes ? BUTTON_CHOSEN : BUTTON_PLAIN,
         choices->clock_minutes ? words[2].text : words_switch(view->language, false)},
        {"opening",
         tr(view, "Random opening"),
         ICON_NONE,
         {ACTION_TOGGLE_OPENING, 0},
         choices->random_opening ? BUTTON_CHOSEN : BUTTON_PLAIN,
         words_switch(view->language, choices->random_opening)},
        [4] = picker_done_button(view)};
    words[2] = phrase_with_number(tr(view, "{} min each"), choices->clock_minutes);
    for (int side = CHECKERS_RED; side <= CHECKERS_WHITE; side++) {
        int men = CHECKERS_MAX_PIECES - choices->men_given[side];
        words[side] =
            phrase_with_number(translate_plural(view->language, "{} man", "{} men", men), men);
        buttons[2 + side] = (Button){side == CHECKERS_RED ? "odds-red" : "odds-white",
                                     words_side(view->language, (CheckersSide)side),
                                     ICON_NONE,
                                     {ACTION_NEXT_ODDS, side},
                                     choices->men_given[side] ? BUTTON_CHOSEN : BUTTON_PLAIN,
                                     words[side].text};
    }
    *dialog = (Dialog){.name = "options",
                       .title = tr(view, "Options"),
                       .body = tr(view, "Touch one to change it.")};
    dialog_add_rows(dialog, buttons, 5, 2);
}

void picker_draw(const View *view, Picker picker, const Rect *own)
{
    Dialog dialog;
    Phrase words[3];
    if (picker == PICKER_NONE)
        return;
    if (picker == PICKER_LANGUAGE)
        fill_languages(view, &dialog);
    else if (picker == PICKER_AIDS)
        fill_aids(view, &dialog);
    else
        fill_options(view, &dialog, words);
    picker_draw_dialog(view, &dialog, own);
}

void picker_draw_dialog(const View *view, const Dialog *dialog, const Rect *own)
{
    if (own) {
        draw_dialog_at_seat(view, *own, dialog);
    } else {
        draw_veil(view);
        draw_dialog(view, seat_bounds(view->canvas.seat), dialog);
    }
}
