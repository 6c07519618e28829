/* Typing a line, on keys in the language's usual order. */
#include "ui/editors/editors.h"

#include "base/utf8.h"
#include "ui/widgets/page.h"

#include <string.h>

enum { PAGE_LETTERS, PAGE_SIGNS, PAGE_MORE_LETTERS };
static const float BETWEEN = 0.7F, TALLEST_KEY = 14; /* in units */

/* In rows, with spaces between them. */
static const char *keys_of(const Keyboard *keyboard, const Language *language, int page,
                           bool capital)
{
    if (keyboard->is_for_password && page != PAGE_LETTERS)
        return page == PAGE_SIGNS ? "1234567890 -/:;()$&@\" .,?!'" : "#%*+=_ []{}<> \\|~^`";
    if (keyboard->is_for_password)
        language = &LANGUAGE_ENGLISH;
    if (page == PAGE_SIGNS)
        return "1234567890 -/:()&@%+ .,?!’";
    if (page == PAGE_MORE_LETTERS)
        return capital ? translate(language, "ÁÀÂÄÇÉÈÊË ÍÎÏÑÓÔÖÚÜ")
                       : translate(language, "áàâäçéèêë íîïñóôöúü");
    return capital ? translate(language, "QWERTYUIOP ASDFGHJKL ZXCVBNM")
                   : translate(language, "qwertyuiop asdfghjkl zxcvbnm");
}

/* The scripts before Hebrew have capitals. In the others, Shift shows further letters. */
static bool has_capitals(const Keyboard *keyboard, const Language *language)
{
    enum { HEBREW = 0x590 };
    const char *keys = keys_of(keyboard, language, keyboard->page, false);
    return utf8_next(&keys, keys + strlen(keys)) < HEBREW;
}

static bool is_shifted(const Keyboard *keyboard, const Language *language)
{
    return has_capitals(keyboard, language) ? keyboard->capital : keyboard->is_shifted;
}

static const char *keys_shown(const Keyboard *keyboard, const Language *language)
{
    return keys_of(keyboard, language, keyboard->page, is_shifted(keyboard, language));
}

static int letter_size(const char *letter)
{
    int size = 1;
    while (utf8_is_continuation(letter[size]))
        size++;
    return size;
}

static bool starts_word(const char *typed)
{
    return !*typed || typed[strlen(typed) - 1] == ' ';
}

Keyboard keyboard_open(const char *text, int most_letters)
{
    Keyboard keyboard = {.most_letters = most_letters};
    memcpy(keyboard.typed.text, text, utf8_prefix(text, SETTING_SIZE - 1));
    keyboard.capital = starts_word(keyboard.typed.text);
    return keyboard;
}

Keyboard keyboard_open_for_password(int most_letters)
{
    return (Keyboard){
        .most_letters = most_letters, .is_for_password = true, .prompt = TRANSLATABLE("Password")};
}

static int count_letters(const char *text)
{
    int count = 0;
    for (; *text; text += letter_size(text))
        count++;
    return count;
}

static void type(Keyboard *keyboard, const char *letter)
{
    char *typed = keyboard->typed.text;
    size_t used = strlen(typed);
    size_t size = (size_t)letter_size(letter);
    if (count_letters(typed) < keyboard->most_letters && used + size < SETTING_SIZE)
        snprintf(typed + used, size + 1, "%s", letter);
}

void keyboard_act(Keyboard *keyboard, const Language *language, Action action)
{
    char *typed = keyboard->typed.text;
    size_t length_before = strlen(typed);
    if (action.kind == ACTION_KEY_SHIFT) {
        keyboard->capital = !keyboard->capital;
        keyboard->is_shifted = !keyboard->is_shifted;
    } else if (action.kind == ACTION_KEY_PAGE) {
        keyboard->page = action.value;
    } else {
        const char *keys = keys_shown(keyboard, language);
        if (action.kind == ACTION_KEY_LETTER && (size_t)action.value < strlen(keys))
            type(keyboard, keys + action.value);
        else if (action.kind == ACTION_KEY_SPACE &&
                 (keyboard->is_for_password || !starts_word(typed)))
            type(keyboard, " ");
        else if (action.kind == ACTION_KEY_ERASE && *typed)
            typed[utf8_prefix(typed, strlen(typed) - 1)] = '\0';
        keyboard->capital = !keyboard->is_for_password &&
                            (keyboard->is_for_sentences ? !*typed : starts_word(typed));
        keyboard->is_shifted = false;
        keyboard->page = action.kind == ACTION_KEY_SPACE && keyboard->page == PAGE_SIGNS
                             ? PAGE_LETTERS
                             : keyboard->page;
    }
    keyboard->shows_last = strlen(typed) > length_before;
}

SettingText keyboard_text(const Keyboard *keyboard)
{
    SettingText name = keyboard->typed;
    for (size_t size = strlen(name.text); size && name.text[size - 1] == ' ';)
        name.text[--size] = '\0';
    return name;
}

static int count_keys(const char *row)
{
    int count = 0;
    for (; *row && *row != ' '; row += letter_size(row))
        count++;
    return count;
}

/* A keyboard is the same way round in any language. */
static void add_keys(Box *column, const char *keys)
{
    int longest = 0;
    for (const char *at = keys; *at; at += letter_size(at))
        longest = max_int(longest, count_keys(at));
    for (const char *at = keys; *at; at += *at == ' ') {
        Box *row =
            add_row(column, (BoxStyle){.gap = BETWEEN, .best = TALLEST_KEY, .is_unmirrored = true});
        BoxStyle indent = {.share = (float)(longest - count_keys(at)) / 2};
        if (indent.share > 0)
            add_space(row, indent);
        for (; *at && *at != ' '; at += letter_size(at)) {
            char letter[5] = "";
            memcpy(letter, at, (size_t)min_int(letter_size(at), 4));
            add_button(row, &(Button){"key", letter,
                                      .action = {ACTION_KEY_LETTER, (int)(at - keys)}, .steps = 1});
        }
        if (indent.share > 0)
            add_space(row, indent);
    }
}

static Phrase as_shown(const Keyboard *keyboard)
{
    const char *rest = keyboard->typed.text;
    Phrase shown = {""};
    for (; keyboard->is_for_password && strlen(rest) > keyboard->shows_last; rest++)
        phrase_append(&shown, "•");
    phrase_append(&shown, rest);
    phrase_append(&shown, "|");
    return shown;
}

/* It shrinks alone, so that the keys keep still. */
static void draw_typed(const View *view, Rect rect, const Figure *figure)
{
    const Keyboard *keyboard = figure->subject;
    const Palette *palette = view->palette;
    if (keyboard->prompt && !keyboard->typed.text[0])
        draw_label(view, "prompt", rect,
                   text_style(view, TYPE_BODY, WEIGHT_REGULAR, palette->quiet_text, ALIGN_CENTRE),
                   tr(view, keyboard->prompt));
    else
        draw_label(view, "typed", rect,
                   text_style(view, TYPE_TITLE, WEIGHT_BOLD, palette->text, ALIGN_CENTRE),
                   as_shown(keyboard).text);
}

static Button page_key(const char *id, const char *text, const Keyboard *keyboard, int page)
{
    bool is_open = keyboard->page == page;
    return (Button){id, text, .action = {ACTION_KEY_PAGE, is_open ? PAGE_LETTERS : page},
                    .look = chosen_if(is_open)};
}

void keyboard_add(Box *column, const View *view, const Keyboard *keyboard)
{
    const char *more = keys_of(keyboard, view->language, PAGE_MORE_LETTERS, false);
    char sample[16] = "";
    size_t size = 0;
    for (int i = 0; i < 3; i++)
        size += (size_t)letter_size(more + size);
    memcpy(sample, more, size < sizeof sample ? size : 0);
    add_figure(column, drawn_figure(draw_typed, keyboard, 0), 0,
               (BoxStyle){.least = 9, .best = 24});
    Box *keys = add_column(column, (BoxStyle){.gap = BETWEEN,
                                              .best = 4 * TALLEST_KEY + 3 * BETWEEN,
                                              .justify = JUSTIFY_BOTTOM});
    add_keys(keys, keys_shown(keyboard, view->language));
    Box *row =
        add_row(keys, (BoxStyle){.gap = BETWEEN, .best = TALLEST_KEY, .is_unmirrored = true});
    const Button switches[] = {{"key-shift", has_capitals(keyboard, view->language) ? "A/a" : "⇧",
                                .action = {ACTION_KEY_SHIFT, 0},
                                .look = chosen_if(is_shifted(keyboard, view->language))},
                               page_key("key-signs", "123", keyboard, PAGE_SIGNS),
                               page_key("key-more", sample, keyboard, PAGE_MORE_LETTERS)};
    add_buttons(row, switches, sizeof switches / sizeof *switches);
    add_button(row, &(Button){"key-space", tr(view, "Space"), .action = {ACTION_KEY_SPACE, 0}})
        ->style.share = 1.7F;
    add_button(row, &(Button){"key-erase", tr(view, "Delete"), .action = {ACTION_KEY_ERASE, 0}})
        ->style.share = 1.4F;
}

void keyboard_draw(const View *view, const char *title, const Keyboard *keyboard)
{
    const Button cancel = {"cancel", tr(view, "Cancel"), .action = {ACTION_KEY_CANCEL, 0},
                           .role = ROLE_CANCEL};
    const Button done = {
        "key-done", tr(view, "Done"), ICON_TICK, {ACTION_KEY_DONE, 0}, .look = BUTTON_PRIMARY};
    Layout layout;
    keyboard_add(page_begin(&layout, view, "owner-title", title, &cancel, &done), view, keyboard);
    page_draw(&layout);
}
