#include "ui/pickers/pickers.h"

#include "ui/pickers/pages.h"
#include "ui/words/words.h"

Button picker_button(const View *view, Picker picker, Phrase *words)
{
    Action open = {ACTION_OPEN_PICKER, (int)picker};
    static const Button plain[] = {
        [PICKER_AIDS] = {.id = "aids", .text = TRANSLATABLE("Easier to use"), .icon = ICON_EYE},
        [PICKER_RULES] = {.id = "rules", .text = TRANSLATABLE("Rules"), .icon = ICON_BOOK},
        [PICKER_STORY] = {.id = "story", .text = TRANSLATABLE("The story"), .icon = ICON_BOARD}};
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

static void draw_languages(const View *view, const Rect *own)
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
    buttons[count++] = done_button(view);
    Dialog dialog = {.name = "language",
                     .title = tr(view, "Language"),
                     .body = tr(view, "This board plays by the English rules.")};
    dialog_add_rows(&dialog, buttons, count, count > 9 ? 4 : 3);
    draw_modal_dialog(view, &dialog, own);
}

static void draw_aids(const View *view, const Rect *own)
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
                                        .detail = words_switch(view->language, on)};
    }
    Dialog dialog = {.name = "aids", .title = tr(view, "Easier to use")};
    dialog_add_rows(&dialog, buttons, count, 2);
    dialog_add_rows(&dialog, (Button[]){done_button(view)}, 1, 1);
    draw_modal_dialog(view, &dialog, own);
}

static void draw_options(const View *view, const Rect *own)
{
    Phrase words[3];
    const Choices *choices = view->choices;
    Button buttons[5] = {
        {"clock",
         tr(view, "Game clock"),
         ICON_NONE,
         {ACTION_NEXT_CLOCK, 0},
         choices->clock_minutes ? BUTTON_CHOSEN : BUTTON_PLAIN,
         .detail = choices->clock_minutes ? words[2].text : words_switch(view->language, false)},
        {"opening",
         tr(view, "Random opening"),
         ICON_NONE,
         {ACTION_TOGGLE_OPENING, 0},
         choices->random_opening ? BUTTON_CHOSEN : BUTTON_PLAIN,
         .detail = words_switch(view->language, choices->random_opening)},
        [4] = done_button(view)};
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
                                     .detail = words[side].text};
    }
    Dialog dialog = {.name = "options",
                     .title = tr(view, "Options"),
                     .body = tr(view, "Touch one to change it.")};
    dialog_add_rows(&dialog, buttons, 5, 2);
    draw_modal_dialog(view, &dialog, own);
}

void picker_draw(const View *view, Picker picker, const Rect *own)
{
    static void (*const DRAW[])(const View *, const Rect *) = {[PICKER_LANGUAGE] = draw_languages,
                                                               [PICKER_AIDS] = draw_aids,
                                                               [PICKER_OPTIONS] = draw_options,
                                                               [PICKER_RULES] = rules_page_draw,
                                                               [PICKER_STORY] = story_page_draw};
    DRAW[picker](view, own);
}
