/* The study board: both sides are moved, lines branch, and Master says what it thinks. */
#include "ui/board/replay.h"
#include "ui/board/touch.h"
#include "ui/screens/study/dialogs.h"
#include "ui/screens/study/draw.h"
#include "ui/screens/study/moves.h"
#include "ui/screens/study/set_up.h"

/* Each round is twice as long as the last, so Master rests after 51 seconds. */
enum { FIRST_ROUND_MS = 100, ROUNDS = 9, STEP_HOP_MS = 220 };

/* The position is judged on its own: with no history, and in English with no draw rule. */
static void ask_master(Analysis *state)
{
    const DraughtsPosition *position = &notebook_node(state->notebook)->position;
    state->question = (Question){0};
    if (!state->notebook->asks_master || state->round == ROUNDS || !draughts_can_move(position))
        return;
    state->question =
        requests_question(&state->context->requests, QUESTION_ANALYSIS,
                          (CheckersRequest){.position = *position,
                                            .level = CHECKERS_MASTER,
                                            .limits.milliseconds = FIRST_ROUND_MS << state->round});
}

/* Brings all else into line with the notebook. Any motion on the board goes on. */
static void follow(Analysis *state, Millis now)
{
    const Notebook *notebook = state->notebook;
    const DraughtsPosition *position = &notebook_node(notebook)->position;
    board_set_position(&state->board, position,
                       draughts_can_move(position) ? BOARD_OPEN : BOARD_LOCKED, now);
    state->refusal = DRAUGHTS_ALLOWED;
    state->is_full = false;
    state->analysis = (DraughtsAnalysis){0};
    state->round = 0;
    ask_master(state);
}

static void follow_at_once(Analysis *state, Millis now)
{
    state->board = (Board){0};
    follow(state, now);
}

static void go_to(Analysis *state, int node, Millis now)
{
    const DraughtsNode *target = &state->notebook->tree.nodes[node];
    bool steps_on = node && target->parent == state->notebook->node;
    state->board.motion = (Motion){0};
    if (steps_on)
        board_show_move(&state->board, &target->move, STEP_HOP_MS, now);
    state->board.cues = (Cues){0};
    if (steps_on)
        cues_follow(&state->board.cues, &state->board.motion);
    notebook_go_to(state->notebook, node);
    follow(state, now);
}

/* `is_shown` if the visitor has just made it on the board. */
static void play(Analysis *state, DraughtsMove move, bool is_shown, Millis now)
{
    Notebook *notebook = state->notebook;
    int node = notebook_add_move(notebook, &move);
    if (!node) {
        follow_at_once(state, now);
        state->is_full = true;
    } else if (is_shown) {
        notebook_go_to(notebook, node);
        follow(state, now);
    } else {
        go_to(state, node, now);
    }
}

static bool open_analysis(void *any_state, Context *context, ScreenOpening opening, Millis now)
{
    Analysis *state = any_state;
    Notebook *notebook = &context->visit.notebook;
    DraughtsPosition start = draughts_start_position(context->visit.choices.variant);
    bool goes_on =
        notebook->tree.count && (opening.value == FROM_NOTEBOOK ||
                                 (notebook->source <= SOURCE_OPENING &&
                                  notebook->tree.nodes[0].position.variant == start.variant));
    *state = (Analysis){.context = context, .notebook = notebook, .seat = opening.seat};
    if (!goes_on && !notebook_open_position(notebook, &start))
        return false;
    DraughtsVariant variant = notebook_node(notebook)->position.variant;
    if (variant != start.variant)
        visit_choose_variant(&context->visit, variant);
    follow(state, now);
    return true;
}

/* The actions that change the notebook in some other way than by a step. */
static void change(Analysis *state, Action action)
{
    Notebook *notebook = state->notebook;
    const DraughtsPosition *position = &notebook_node(notebook)->position;
    if (action.kind == ACTION_MAIN_LINE) {
        notebook_leave_variation(notebook);
    } else if (action.kind == ACTION_ASK_MASTER) {
        notebook_ask_master(notebook, action.value);
    } else if (action.kind == ACTION_TURN_BOARD) {
        notebook_turn_board(notebook);
    } else if (action.kind == ACTION_DELETE_MOVE) {
        notebook_delete_move(notebook);
    } else if (action.kind == ACTION_NEW_BOARD) {
        notebook_restart(notebook, draughts_start_position(position->variant));
    } else if (action.kind == ACTION_END_SET_UP) {
        state->set_up.is_open = false;
        if (action.value && !draughts_position_equal(position, &state->board.entry.position))
            notebook_restart(notebook, state->board.entry.position);
    }
}

static void open_dialog(Analysis *state, int dialog)
{
    const Context *context = state->context;
    const Notebook *notebook = state->notebook;
    state->read_from = 0;
    if (dialog == DIALOG_TAKE_HOME)
        take_home_make(&state->take_home,
                       &(GameRecord){notebook->played, notebook->pairing, notebook->day},
                       context->venue.settings.venue,
                       LANGUAGES[context->visit.choices.languages[state->seat]]);
}

static void act(void *any_state, Action action, SeatId seat, Millis now)
{
    Analysis *state = any_state;
    board_release(&state->board, now);
    if (action.kind >= ACTION_OWN && action.kind != ACTION_READ_ON)
        visit_close_overlays(&state->context->visit, seat);
    if (action.kind == ACTION_OPEN_DIALOG) {
        open_dialog(state, action.value);
    } else if (action.kind == ACTION_READ_ON) {
        state->read_from = action.value;
    } else if (action.kind == ACTION_SEEK) {
        go_to(
            state,
            notebook_node_at(state->notebook, notebook_node(state->notebook)->plies + action.value),
            now);
    } else if (action.kind == ACTION_GO_TO) {
        go_to(state, action.value, now);
    } else if (action.kind == ACTION_PLAY_BEST) {
        play(state, state->analysis.lines[0].moves[0], false, now);
    } else if (action.kind >= ACTION_SET_UP && action.kind < ACTION_END_SET_UP) {
        state->question = (Question){0};
        set_up_act(state, action);
    } else if (action.kind >= ACTION_OWN && action.kind < ACTION_OPEN_SCREEN) {
        change(state, action);
        follow_at_once(state, now);
    }
}

static bool touch_moves(Analysis *state, const Stage *stage, const Gesture *gesture)
{
    const Notebook *notebook = state->notebook;
    MoveList moves = analysis_moves(notebook);
    Rect rect = analysis_layout(stage, moves.variant, notebook->near, MASTER_ABSENT).moves;
    int index = move_list_index_at(stage, rect, &moves, gesture->landing);
    if (gesture->kind != GESTURE_TAP || gesture->repeats || index < 0)
        return false;
    go_to(state, notebook_node_at(notebook, index + 1), gesture->time);
    return true;
}

static InputResult touch(void *any_state, const Stage *stage, const Frame *frame,
                         const Gesture *gesture)
{
    Analysis *state = any_state;
    Gesture seen = gesture_in_seat(gesture, stage_seat(stage, state->seat));
    if (state->set_up.is_open)
        return set_up_touch(state, &frame->board.place, &seen);
    int before = state->notebook->node;
    Touch touched = touch_moves(state, stage, &seen)
                        ? (Touch){.result = INPUT_ACTED}
                        : board_touch(&state->board, &frame->board.place, &seen);
    if (touched.kind != TOUCH_NOTHING)
        state->refusal = touched.refusal;
    if (touched.kind == TOUCH_MOVED)
        play(state, state->board.entry.move, true, seen.time);
    if (state->notebook->node != before) /* that answers "Which move?" */
        visit_close_overlays(&state->context->visit, state->seat);
    return touched.result;
}

static void on_answer(void *any_state, const Answer *answer, Millis now)
{
    (void)now;
    Analysis *state = any_state;
    if (answer->id != state->question.id)
        return;
    if (answer->analysis.count && answer->analysis.depth >= state->analysis.depth)
        state->analysis = answer->analysis;
    state->round++;
    ask_master(state);
}

static void tick(void *any_state, Millis now)
{
    (void)now;
    Analysis *state = any_state;
    if (state->set_up.is_open)
        set_up_tick(state);
}

static void status(const void *any_state, ScreenStatus *status)
{
    const Analysis *state = any_state;
    *status = (ScreenStatus){.activity = ACTIVITY_GAME,
                             .seat = state->seat,
                             .question = &state->question,
                             .needs_master = state->notebook->asks_master,
                             .wake_at = cues_next_at(&state->board.cues)};
}

static Board *board(void *state)
{
    return &((Analysis *)state)->board;
}

const Screen STUDY_SCREEN = {.state_size = sizeof(Analysis),
                             .is_timed = true,
                             .open = open_analysis,
                             .act = act,
                             .touch = touch,
                             .on_answer = on_answer,
                             .tick = tick,
                             .status = status,
                             .board = board,
                             .draw = analysis_draw,
                             .draw_dialog = analysis_draw_dialog};
