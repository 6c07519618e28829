#include "ui/state/forethought.h"

#include "base/minmax.h"

#include <stdlib.h>

/* A review that confirms a mistake takes eight searches, so the last begins well before 3 s. */
enum { BUSY_MS = 2200, REVIEW_MS = 40, LAST_REVIEWS_MS = 15 };

/* From so few pieces more than they have, a short search reaches the databases. */
enum { PIECES_TO_DATABASES = 3 };

/* Clear of the ids that the screens' questions have. */
static const uint32_t FIRST_ID = UINT32_C(1) << 31;

static bool wants_databases(const DraughtsPosition *position)
{
    return draughts_count(position->pieces[0] | position->pieces[1]) <=
           draughts_endgame_pieces(position->variant) + PIECES_TO_DATABASES;
}

static bool is_ply_of(const ForeseenPly *known, const DraughtsGame *game, int ply)
{
    return ply < draughts_game_plies(game) &&
           draughts_position_equal(&known->before, draughts_game_position_at(game, ply)) &&
           draughts_move_same_result(&known->before, &known->move,
                                     draughts_game_move_at(game, ply));
}

static void follow_game(Forethought *ahead)
{
    const DraughtsGame *game = ahead->game;
    int count = ahead->aims.review ? min_int(draughts_game_plies(game), MAX_REVIEWED_PLIES) : 0;
    int kept = 0;
    while (kept < min_int(count, ahead->ply_count) && is_ply_of(&ahead->plies[kept], game, kept))
        kept++;
    ForeseenPly *plies = reallocarray(ahead->plies, (size_t)count + 1, sizeof *plies);
    ahead->ply_count = plies ? count : kept;
    ahead->plies = plies ? plies : ahead->plies;
    for (int ply = kept; ply < ahead->ply_count; ply++)
        ahead->plies[ply] = (ForeseenPly){*draughts_game_position_at(game, ply),
                                          *draughts_game_move_at(game, ply), .is_reviewed = false};
}

/* The latest first, since each search then profits from the one before. -1 if none is left. */
static int next_to_review(const Forethought *ahead)
{
    int ply = ahead->ply_count - 1;
    while (ply >= 0 && ahead->plies[ply].is_reviewed)
        ply--;
    return ply;
}

static Question *ask(Forethought *ahead, QuestionKind kind, int ply, int milliseconds)
{
    ahead->last_id = (ahead->last_id + 1) | FIRST_ID;
    ahead->question = (Question){ahead->last_id, kind, checkers_request_at(ahead->game, ply),
                                 .is_forethought = true};
    ahead->question.request.limits.milliseconds = milliseconds;
    return &ahead->question;
}

static void ask_next(Forethought *ahead, Millis now)
{
    int plies = draughts_game_plies(ahead->game);
    int ply = next_to_review(ahead);
    ahead->question = (Question){0};
    if (now >= ahead->rests_at)
        return;
    if (ahead->aims.hint) {
        ask(ahead, QUESTION_ADVICE, plies, HINT_MS);
    } else if (ply >= 0) {
        /* At the end the visitor is about to ask. */
        int milliseconds = draughts_game_is_over(ahead->game) ? LAST_REVIEWS_MS : REVIEW_MS;
        ask(ahead, QUESTION_REVIEW, ply, milliseconds)->played = ahead->plies[ply].move;
        ahead->ply_asked = ply;
    } else if (ahead->aims.reply && ahead->advice.line.length) {
        /* Only what it leaves in Master's memory is of use. */
        Question *question = ask(ahead, QUESTION_MOVE, plies, (int)(ahead->rests_at - now));
        checkers_request_play(&question->request, ahead->advice.line.moves);
    }
}

void forethought_begin(Forethought *ahead, const DraughtsGame *game, ForethoughtAims aims,
                       bool has_master, Millis now)
{
    ahead->game = game;
    ahead->aims = aims;
    ahead->aims.hint =
        (aims.hint || aims.reply) && (has_master || !wants_databases(draughts_game_position(game)));
    ahead->advice = (DraughtsAdvice){0};
    ahead->rests_at = now + BUSY_MS;
    follow_game(ahead);
    ask_next(ahead, now);
}

void forethought_hear(Forethought *ahead, const Answer *answer, Millis now)
{
    if (answer->id != ahead->question.id)
        return;
    if (ahead->question.kind == QUESTION_ADVICE) {
        ahead->advice = answer->advice;
        ahead->aims.hint = false;
    } else if (ahead->question.kind == QUESTION_REVIEW) {
        ahead->plies[ahead->ply_asked].review = answer->review;
        ahead->plies[ahead->ply_asked].is_reviewed = true;
    } else {
        ahead->aims.reply = false;
    }
    ask_next(ahead, now);
}

void forethought_rest(Forethought *ahead)
{
    ahead->question = (Question){0};
    ahead->game = NULL;
}

void forethought_end(Forethought *ahead)
{
    free(ahead->plies);
    *ahead = (Forethought){.last_id = ahead->last_id};
}

const DraughtsMoveReview *forethought_review(const Forethought *ahead, const DraughtsGame *game,
                                             int ply)
{
    const ForeseenPly *known = ply < ahead->ply_count ? &ahead->plies[ply] : NULL;
    /* One that memory ran out for has no line. */
    return known && known->is_reviewed && known->review.best.line.length &&
                   is_ply_of(known, game, ply)
               ? &known->review
               : NULL;
}
