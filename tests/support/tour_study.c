/* The study board, and the lists from which it is filled. */
#include "support/stored.h"
#include "support/tour.h"

/* In Cyrillic, which the check for untranslated texts passes. */
static const char CLUB_GAME[] =
    "[Event \"Первенство города по шашкам среди библиотек и читальных залов\"][Date \"1990\"]"
    "[Black \"Красносельская-Долгорукова Анна\"][White \"Белозерский-Преображенский Иван\"]"
    "[Result \"0-1\"] 1. 11-15! {Старый ход.} (9-13) (9-14) (10-14) 23-19 {";
static const char SENTENCE[] = "Белые идут в центр, и красным надо думать о защите. ";

/* It skips the frames between the presses. */
static void stop(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    static CheckersMaster *master;
    if (!master)
        master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = 1}, NULL);
    char id[32];
    for (int used = 0; sscanf(presses, "%31s%n", id, &used) == 1; presses += used) {
        rig_press(rig, id);
        rig_skip(rig, 500);
    }
    Question question = ui_effects(rig->ui).question;
    question.request.master = master;
    question.request.limits = (CheckersLimits){.depth = tour->every_notice ? 1 : 8};
    if (question.id && question.kind == QUESTION_ANALYSIS)
        rig_send(rig, (Event){.kind = EVENT_ANSWER, .answer = question_answer(&question)});
    tour_look(tour, rig, name);
}

static void stock(Rig *rig)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs(CLUB_GAME, out);
    for (int i = 0; i < 9; i++)
        fputs(SENTENCE, out);
    for (int i = 0; i < 140; i++)
        fputs(i ? "[Event \"Тур\"] 1. 9-13 1-0" : "} *", out);
    fclose(out);
    stored_give_club(rig, text);
    free(text);
    for (int i = 0; i < 4; i++) {
        DraughtsGame *game = game_in(i ? DRAUGHTS_ENGLISH : DRAUGHTS_INTERNATIONAL, NULL);
        play_in(game, i ? "11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22" : "32-28");
        if (i == 1)
            draughts_game_agree_draw(game);
        draughts_game_resign(game, (CheckersSide)(i % 2));
        Pairing pairing = {i != 2, i % 2 ? CHECKERS_ADAPTIVE : CHECKERS_FOX, .near = CHECKERS_RED};
        stored_add_games(rig, &(GameRecord){game, pairing, RIG_FIRST_DAY + i}, 1);
        draughts_game_free(game);
    }
}

void tour_study_board(const Tour *tour, Rig *rig)
{
    rig->computer_is_silent = true;
    stop(tour, rig, "coach games", "games-none");
    stock(rig);
    stop(tour, rig, "played", "games-played");
    stop(tour, rig, "played-game next next next", "study-played");
    stop(tour, rig, "more", "study-more");
    stop(tour, rig, "cancel cancel club", "games-club");
    stop(tour, rig, "club-game next", "study-fork");
    stop(tour, rig, "main-move next", "study-comment");
    stop(tour, rig, "master", "study-comment-master");
    stop(tour, rig, "notice", "study-comment-page");
    stop(tour, rig, "cancel cancel openings opening-move opening-move", "games-openings");
    stop(tour, rig, "opening-move", "study-opening");
    stop(tour, rig, "set-up", "set-up");
    stop(tour, rig, "empty-board", "set-up-empty");
    stop(tour, rig, "cancel more new-board", "study");
    rig_drag(rig, 11, 15);
    rig_press(rig, "previous");
    rig_skip(rig, 1000);
    rig_drag(rig, 9, 13);
    rig_drag(rig, 21, 14);
    rig_skip(rig, 500);
    stop(tour, rig, "", "study-refusal");
    stop(tour, rig, "play-on", "study-opponents");
    rig_press(rig, "cancel cancel variants international");
    stop(tour, rig, "coach study", "study-international");
    stop(tour, rig,
         "cancel play-two odds pick-opening opening-move opening-move opening-move play-on "
         "play-two",
         "opening-game");
    rig_press(rig, "menu new-game");
    rig_skip(rig, 1000);
    rig_down(rig, 1, rect_centre(rig_item(rig, "title")->rect));
    rig_skip(rig, 3000);
    stop(tour, rig, "pin-2 pin-4 pin-6 pin-8 pin-enter group-learning owner-archive",
         "owner-archive");
    stop(tour, rig, "delete-games", "owner-archive-delete");
}
