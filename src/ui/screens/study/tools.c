#include "ui/screens/study/tools.h"

static Action action_if(bool is_possible, Action action)
{
    return is_possible ? action : (Action){ACTION_NONE, 0};
}

int list_tools(const View *view, const Analysis *state, Button tools[MOST_TOOLS])
{
    const Notebook *notebook = state->notebook;
    const DraughtsPosition *position = &notebook_node(notebook)->position;
    bool is_offered = offers_variant(view->settings, position->variant);
    bool can_play = is_offered && draughts_can_move(position);
    /* A game's own moves stay. */
    bool can_delete = notebook->node > (notebook->source == SOURCE_OWN ? 0 : notebook->last_played);
    Button *tool = tools;
    if (notebook->played && view->settings->review)
        *tool++ = (Button){"review", tr(view, "Review"), ICON_GRAPH,
                           .action = open_screen(SCREEN_REVIEW, FROM_NOTEBOOK)};
    if (notebook->played && view->settings->take_home)
        *tool++ = (Button){"take-home", tr(view, "Take it home"), ICON_CODE,
                           .action = {ACTION_OPEN_DIALOG, DIALOG_TAKE_HOME}};
    *tool++ = (Button){"set-up", tr(view, "Set up"), ICON_PLUS,
                       .action = action_if(is_offered, (Action){ACTION_SET_UP, 0})};
    *tool++ = (Button){"play-on", tr(view, "Play on"), ICON_PLAY,
                       action_if(can_play, open_screen(SCREEN_OPPONENTS, FROM_NOTEBOOK)),
                       .look = notebook->source == SOURCE_OPENING ? BUTTON_PRIMARY : BUTTON_PLAIN};
    *tool++ = (Button){"turn-board", tr(view, "Turn the board"), ICON_AGAIN,
                       .action = {ACTION_TURN_BOARD, 0}};
    *tool++ = (Button){"delete-move", tr(view, "Delete this move"), ICON_UNDO,
                       .action = action_if(can_delete, (Action){ACTION_DELETE_MOVE, 0})};
    *tool++ = (Button){"new-board", tr(view, "Start afresh"), ICON_BOARD,
                       .action = action_if(is_offered, (Action){ACTION_NEW_BOARD, 0})};
    return (int)(tool - tools);
}
