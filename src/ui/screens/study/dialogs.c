#include "ui/screens/study/dialogs.h"

#include "draughts/notation.h"
#include "ui/screens/study/layout.h"
#include "ui/screens/study/tools.h"
#include "ui/widgets/excerpt.h"
#include "ui/widgets/page.h"

#include <string.h>

static const float COMMENT_WIDTH = 110, COMMENT_HEIGHT = 54; /* in units */

static void draw_more(const View *view, const Analysis *state)
{
    Button tools[MOST_TOOLS + 1];
    int count = list_tools(view, state, tools);
    tools[count++] = done_button(view);
    Dialog dialog = {.name = "more", .title = tr(view, "Study board")};
    dialog_add_rows(&dialog, tools + TOOLS_AT_HAND, count - TOOLS_AT_HAND, 2);
    draw_modal_dialog(view, &dialog, NULL);
}

/* Beside the board, which stays in sight. Any move past the last button can be made there. */
static void draw_fork(const View *view, const Analysis *state)
{
    enum { MOST_MOVES = 8 };
    const Notebook *notebook = state->notebook;
    const DraughtsNode *nodes = notebook->tree.nodes;
    const DraughtsNode *fork = notebook_node(notebook);
    DraughtsMoveText texts[MOST_MOVES];
    Button buttons[MOST_MOVES + 1];
    int count = 0;
    for (int node = fork->child; node && count < MOST_MOVES; node = nodes[node].sibling, count++) {
        texts[count] = checkers_move_text(&nodes[node].move);
        buttons[count] = (Button){count ? "variation" : "main-move",
                                  texts[count].text,
                                  ICON_NONE,
                                  {ACTION_GO_TO, node},
                                  .look = count ? BUTTON_PLAIN : BUTTON_PRIMARY};
    }
    buttons[count++] =
        (Button){"cancel", tr(view, "Cancel"), .action = {ACTION_CLOSE, 0}, .role = ROLE_CANCEL};
    Dialog dialog = {.name = "fork", .title = tr(view, "Which move?")};
    dialog_add_rows(&dialog, buttons, count, 3);
    AnalysisLayout layout =
        analysis_layout(view->stage, fork->position.variant, notebook->near, MASTER_ABSENT);
    draw_dialog_at_seat(view, rect_union(layout.moves, layout.buttons[ANALYSIS_BUTTONS - 1]),
                        &dialog);
}

static void draw_comment(const View *view, const Analysis *state)
{
    const char *comment = notebook_node(state->notebook)->comment;
    const char *text = comment ? comment + strnlen(comment, (size_t)state->read_from) : "";
    int width = page_width(view, NULL, COMMENT_WIDTH);
    Rect lines = {0, 0, width - 2 * px(view, PAGE_PADDING), px(view, COMMENT_HEIGHT)};
    Excerpt page = excerpt_of(
        view, lines, text_style(view, 3.5F, WEIGHT_REGULAR, view->palette->text, ALIGN_LEFT), text);
    Button more = {"read-on", tr(view, "Next"), ICON_NEXT,
                   .action = {*page.rest ? ACTION_READ_ON : ACTION_NONE,
                              state->read_from + (int)(page.rest - text)}};
    Rect room = draw_page(view, page_place(view, NULL, width, lines.height), "comment",
                          tr(view, "Comment"), *page.rest || state->read_from ? &more : NULL);
    draw_label(view, "dialog-text", room, page.style, page.words.text);
}

void analysis_draw_dialog(const View *view, const void *any_state, const Overlay *overlay,
                          const Rect *own)
{
    (void)own;
    const Analysis *state = any_state;
    bool wants_pdn = overlay->which == DIALOG_TAKE_PDN;
    if (overlay->which == DIALOG_MORE)
        draw_more(view, state);
    else if (overlay->which == DIALOG_FORK)
        draw_fork(view, state);
    else if (overlay->which == DIALOG_COMMENT)
        draw_comment(view, state);
    else
        take_home_draw(
            view, &state->take_home, wants_pdn,
            (Action){ACTION_OPEN_DIALOG, wants_pdn ? DIALOG_TAKE_HOME : DIALOG_TAKE_PDN});
}
