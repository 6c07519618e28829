#include "ui/pickers/pickers.h"

#include "ui/pickers/picture_pages.h"
#include "ui/pickers/speech_dialog.h"
#include "ui/words/variants.h"
#include "ui/words/words.h"

Button picker_button(const View *view, Picker picker, Phrase *words)
{
    Action open = {ACTION_OPEN_PICKER, (int)picker};
    static const Button plain[] = {
        [PICKER_AIDS] = {.id = "aids", .text = TRANSLATABLE("Easier to use"), .icon = ICON_EYE},
        [PICKER_RULES] = {.id = "rules", .text = TRANSLATABLE("Rules"), .icon = ICON_BOOK},
        [PICKER_STORY] = {.id = "story", .text = TRANSLATABLE("The story"), .icon = ICON_BOARD},
        [PICKER_SPEECH] = {
            .id = "speech-menu", .text = TRANSLATABLE("Speech"), .icon = ICON_SPEAKER}};
    if (plain[picker].id)
        return (Button){plain[picker].id, tr(view, plain[picker].text), plain[picker].icon,
                        .action = open};
    /* A globe and the word in two widely read languages: nobody needs the current one to find it.
     */
    *words = phrase_with("{}", tr(view, "Language"));
    phrase_append(words,
                  language_equal(view->language, &LANGUAGE_ENGLISH) ? " Idioma" : " Language");
    return (Button){"language", words->text, ICON_GLOBE, .action = open};
}

static void draw_languages(const View *view, const Rect *own)
{
    Button buttons[DIALOG_MAX_BUTTONS];
    int count = min_int(LANGUAGE_COUNT, DIALOG_MAX_BUTTONS - 2);
    for (int i = 0; i < count; i++)
        buttons[i] = (Button){LANGUAGES[i]->code,
                              LANGUAGES[i]->name,
                              ICON_NONE,
                              {ACTION_CHOOSE_LANGUAGE, i},
                              .look = language_equal(LANGUAGES[i], view->language) ? BUTTON_CHOSEN
                                                                                   : BUTTON_PLAIN};
    DraughtsVariant home = variant_for_language(view->language);
    bool offers_home = !view->has_game && home < DRAUGHTS_VARIANTS &&
                       home != view->choices->variant && offers_variant(view->settings, home);
    Phrase rules =
        phrase_with(tr(view, "Rules: {}"), variant_name(view->language, view->choices->variant));
    Dialog dialog = {.name = "language", .title = tr(view, "Language"), .body = rules.text};
    dialog_add_rows(&dialog, buttons, count, 3);
    count = 0;
    if (offers_home)
        buttons[count++] = (Button){"home-rules",
                                    tr(view, "Switch rules to"),
                                    ICON_NONE,
                                    {ACTION_CHOOSE_VARIANT, (int)home},
                                    .detail = variant_name(view->language, home),
                                    .brief = tr(view, "Rules")};
    buttons[count++] = done_button(view);
    dialog_add_rows(&dialog, buttons, count, 2);
    draw_modal_dialog(view, &dialog, own);
}

static void draw_aids(const View *view, const Rect *own)
{
    static const char *const names[AIDS][2] = {{"contrast", TRANSLATABLE("High contrast")},
                                               {"lowered", TRANSLATABLE("Lower the board")},
                                               {"still", TRANSLATABLE("Less motion")},
                                               {"numbers", TRANSLATABLE("Square numbers")}};
    Phrase size = phrase_with_number("{}%", text_percent(view->choices));
    Button buttons[AIDS + 2] = {button_with_value("text-size", tr(view, "Text size"),
                                                  (Action){ACTION_NEXT_TEXT_SIZE, 0},
                                                  view->choices->text_size, size.text)};
    int count = 1;
    for (Aid aid = 0; aid < AIDS; aid++) {
        bool on = has_aid(view->choices, aid);
        if (aid != AID_LOWERED || view->stage->can_lower)
            buttons[count++] = button_with_value(names[aid][0], tr(view, names[aid][1]),
                                                 (Action){ACTION_TOGGLE_AID, (int)aid}, on,
                                                 words_switch(view->language, on));
    }
    if (view->settings->speech)
        buttons[count++] = picker_button(view, PICKER_SPEECH, NULL);
    Dialog dialog = {.name = "aids", .title = tr(view, "Easier to use")};
    dialog_add_rows(&dialog, buttons, count, 2);
    dialog_add_rows(&dialog, (Button[]){done_button(view)}, 1, 1);
    draw_modal_dialog(view, &dialog, own);
}

static Button odds_option(const View *view, CheckersSide side, Phrase *words)
{
    int given = view->choices->men_given[side];
    int men = draughts_rules(view->choices->variant)->men - given;
    *words = phrase_with_number(translate_plural(view->language, "{} man", "{} men", men), men);
    return button_with_value(side == CHECKERS_RED ? "odds-red" : "odds-white",
                             words_side(view->language, side),
                             (Action){ACTION_NEXT_ODDS, (int)side}, given, words->text);
}

static void draw_options(const View *view, const Rect *own)
{
    const Choices *choices = view->choices;
    const char *off = words_switch(view->language, false);
    Phrase minutes = phrase_with_number(tr(view, "{} min each"), choices->clock_minutes);
    Phrase seconds = phrase_with_number(tr(view, "{} s"), choices->clock_increment);
    Phrase men[2];
    Button buttons[] = {
        button_with_value("clock", tr(view, "Game clock"), (Action){ACTION_NEXT_CLOCK, 0},
                          choices->clock_minutes, choices->clock_minutes ? minutes.text : off),
        button_with_value("increment", tr(view, "Added each move"),
                          (Action){choices->clock_minutes ? ACTION_NEXT_INCREMENT : ACTION_NONE, 0},
                          choices->clock_increment, choices->clock_increment ? seconds.text : off),
        odds_option(view, CHECKERS_RED, &men[0]),
        odds_option(view, CHECKERS_WHITE, &men[1]),
        button_with_value("opening", tr(view, "Random opening"), (Action){ACTION_TOGGLE_OPENING, 0},
                          choices->random_opening,
                          words_switch(view->language, choices->random_opening)),
        button_with_value(choices->side == CHECKERS_RED ? "side-white" : "side-red",
                          tr(view, "Your colour"),
                          (Action){ACTION_CHOOSE_SIDE, (int)checkers_opponent(choices->side)},
                          choices->side != draughts_rules(choices->variant)->first,
                          words_side(view->language, choices->side)),
        {"pick-opening", tr(view, "Choose an opening"), .action = {ACTION_PICK_OPENING, 0}},
        done_button(view)};
    bool odds = choices->men_given[CHECKERS_RED] || choices->men_given[CHECKERS_WHITE];
    Dialog dialog = {.name = "options",
                     .title = tr(view, "Options"),
                     .body = odds ? tr(view, "With fewer men, the random opening is off.")
                             : choices->random_opening
                                 ? tr(view, "A random opening needs all the men.")
                                 : tr(view, "Touch one to change it.")};
    int count = (int)(sizeof buttons / sizeof *buttons) - !view->settings->study;
    buttons[count - 1] = done_button(view);
    dialog_add_rows(&dialog, buttons, count, 2);
    draw_modal_dialog(view, &dialog, own);
}

static void draw_rules(const View *view, const Rect *own)
{
    Button draws = {"draws", tr(view, "Draws"), ICON_EQUAL,
                    .action = {ACTION_STACK_PICKER, PICKER_DRAWS}};
    Button next = {"more-rules", tr(view, "Next"), ICON_NEXT,
                   .action = {ACTION_OPEN_PICKER, PICKER_MORE_RULES}};
    rules_page_draw(view, view->choices->variant == DRAUGHTS_ENGLISH ? &next : &draws, own);
}

static void draw_more_rules(const View *view, const Rect *own)
{
    Button back = {"rules", tr(view, "Back"), ICON_PREVIOUS,
                   .action = {ACTION_OPEN_PICKER, PICKER_RULES}};
    more_rules_page_draw(view, &back, own);
}

void picker_draw(const View *view, Picker picker, const Rect *own)
{
    static void (*const DRAW[])(const View *, const Rect *) = {
        [PICKER_LANGUAGE] = draw_languages,    [PICKER_AIDS] = draw_aids,
        [PICKER_OPTIONS] = draw_options,       [PICKER_RULES] = draw_rules,
        [PICKER_MORE_RULES] = draw_more_rules, [PICKER_DRAWS] = draws_page_draw,
        [PICKER_STORY] = story_page_draw,      [PICKER_SPEECH] = speech_dialog_draw};
    DRAW[picker](view, own);
}
