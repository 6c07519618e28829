/* Playing on from a position of the game, which is left as it is. Master answers each good move,
 * and shows the reply to a weak one before it is taken back. */
#include "ui/screens/review/review.h"

void retry_begin(Retry *retry, Exercise *exercise, const Findings *findings, int index, Millis now)
{
    *retry = (Retry){RETRY_ASKING, checkers_request_at(findings->game, findings->first + index),
                     .best = findings->moves[index].best.line.moves[0]};
    if (findings_note(findings, index) >= NOTE_SLIP)
        retry->crossed_out = *findings_move(findings, index);
    exercise_set_board(exercise, &retry->request.position, BOARD_OPEN, now);
}

void retry_moved(Retry *retry, Exercise *exercise, const DraughtsMove *move)
{
    retry->phase = RETRY_JUDGING;
    exercise_play(exercise, move);
    exercise_ask_about_attempt(exercise, &retry->request, DRAUGHTS_TO_PLAY_BEST);
}

static bool is_over(const CheckersRequest *request)
{
    return !draughts_can_move(&request->position) ||
           draughts_draw_is_reached(
               draughts_nearest_draw(&request->counts, &request->position, request->draw_after));
}

static bool is_same(const Retry *retry, const DraughtsMove *move, const DraughtsMove *known)
{
    return known->length && draughts_move_same_result(&retry->request.position, move, known);
}

void retry_answered(Retry *retry, Exercise *exercise, const DraughtsAttempt *attempt, Millis now)
{
    const DraughtsMove *move = &exercise->last_move;
    DraughtsLine reply = attempt->reply;
    bool is_good =
        is_same(retry, move, &retry->best) ||
        (attempt->verdict >= DRAUGHTS_NO_WORSE && !is_same(retry, move, &retry->crossed_out));
    retry->phase = is_good ? RETRY_APPROVED : RETRY_DOUBTED;
    exercise_judge(exercise, is_good, now);
    if (is_good) {
        retry->crossed_out = retry->best = (DraughtsMove){0};
        checkers_request_play(&retry->request, move);
        reply.length = reply.length && !is_over(&retry->request);
        if (reply.length)
            checkers_request_play(&retry->request, reply.moves);
        else
            retry->phase = RETRY_OVER;
    }
    if (retry->phase != RETRY_OVER)
        replay_start(&exercise->replay, &exercise->board, &reply, is_good ? 0 : REPLAY_LOOK_MS,
                     now);
}

void retry_replayed(Retry *retry, Exercise *exercise, Millis now)
{
    if (retry->phase == RETRY_DOUBTED) {
        retry->phase = RETRY_ASKING;
        exercise_set_board(exercise, &retry->request.position, BOARD_OPEN, now);
    } else if (is_over(&retry->request)) {
        retry->phase = RETRY_OVER;
    } else {
        board_set_position(&exercise->board, &retry->request.position, BOARD_OPEN, now);
    }
}

Remark retry_remark(const Retry *retry, const Language *language)
{
    static const struct {
        Sign sign;
        const char *words;
    } BY_PHASE[] = {
        [RETRY_ASKING] = {SIGN_NONE, TRANSLATABLE("Your move")},
        [RETRY_JUDGING] = {SIGN_NONE, TRANSLATABLE("The computer is thinking…")},
        [RETRY_DOUBTED] = {SIGN_WRONG, TRANSLATABLE("Master sees a better move. Watch the reply.")},
        [RETRY_APPROVED] = {SIGN_RIGHT, TRANSLATABLE("Good. Go on.")},
        [RETRY_OVER] = {SIGN_NONE, TRANSLATABLE("The game would end here.")}};
    const char *words = retry->phase == RETRY_ASKING && retry->crossed_out.length
                            ? TRANSLATABLE("Find a better move.")
                            : BY_PHASE[retry->phase].words;
    return (Remark){BY_PHASE[retry->phase].sign, phrase_with("{}", translate(language, words))};
}
