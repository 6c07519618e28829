/* A program written against version 0.1.0 of the library. It calls every function of that version,
 * and must go on printing program.txt. */
#include <checkers/checkers.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(number) printf("%s = %lld\n", #number, (long long)(number))

static CheckersPosition position_of(const char *fen)
{
    CheckersPosition position;
    CheckersError error;
    if (!checkers_fen_parse(fen, &position, &error)) {
        puts(error.message);
        exit(EXIT_FAILURE);
    }
    return position;
}

static bool play(CheckersGame *game, const char *text)
{
    CheckersMove move;
    return checkers_move_parse(checkers_game_position(game), text, &move, NULL) &&
           checkers_game_play(game, &move);
}

static void show_positions(void)
{
    CheckersPosition start = checkers_start_position();
    CheckersPosition odds = checkers_odds_position(12, 10);
    CheckersPosition by_hand = {.pieces = {checkers_only(1), checkers_only(30)},
                                .kings = checkers_only(30),
                                .turn = checkers_opponent(CHECKERS_RED)};
    CheckersPosition parsed = position_of("[FEN \"w:b1:wk30.\"]");
    puts(checkers_fen(&start).text);
    puts(checkers_fen(&odds).text);
    puts(checkers_side_name(by_hand.turn));
    SHOW(checkers_position_equal(&by_hand, &parsed));
    SHOW(checkers_position_check(&by_hand, NULL));
    SHOW(checkers_square_at(checkers_row(14), checkers_column(14)));
    SHOW(checkers_square_at(0, 0));
    SHOW(checkers_count(start.pieces[CHECKERS_WHITE]));
    SHOW(checkers_contains(start.pieces[CHECKERS_RED], 12));
    SHOW(checkers_perft(&start, 7));
    CheckersError error = {.message = ""};
    SHOW(checkers_fen_parse("B:W33:B1", &parsed, &error));
    SHOW(strstr(error.message, "33") != NULL);
}

static void show_moves(const char *fen)
{
    CheckersPosition position = position_of(fen);
    CheckersMoveList list;
    SHOW(checkers_legal_moves(&position, &list));
    SHOW(checkers_can_move(&position));
    SHOW(checkers_capturers(&position));
    for (int i = 0; i < list.count; i++) {
        const CheckersMove *move = &list.moves[i];
        CheckersPosition after = checkers_after(&position, move);
        printf("%s: %d to %d in %d, over %d, legal %d, first %d, crowns %d, progress %d, takes",
               checkers_move_text(move).text, checkers_move_from(move), checkers_move_to(move),
               move->length, checkers_move_jumped(move, 1), checkers_move_is_legal(&position, move),
               checkers_move_equal(move, &list.moves[0]), checkers_move_crowns(&position, move),
               checkers_move_is_progress(&position, move));
        CHECKERS_FOR_EACH_SQUARE (square, move->captured)
            printf(" %d", square);
        printf(", gives %s\n", checkers_fen(&after).text);
    }
}

static void show_entry(void)
{
    CheckersPosition position = position_of("B:W14,23,32:B1,9");
    CheckersEntry entry = checkers_entry_begin(&position);
    SHOW(checkers_entry_pick(&entry, 1) == CHECKERS_REFUSED_MUST_CAPTURE);
    SHOW(checkers_entry_pick(&entry, 14) == CHECKERS_REFUSED_NOT_YOUR_TURN);
    SHOW(checkers_entry_pick(&entry, 9));
    SHOW(checkers_entry_step(&entry, 27) == CHECKERS_REFUSED_ONE_HOP_AT_A_TIME);
    SHOW(checkers_entry_step(&entry, 18));
    SHOW(checkers_entry_has_hopped(&entry));
    SHOW(checkers_entry_is_complete(&entry));
    SHOW(checkers_entry_held(&entry));
    SHOW(checkers_first(checkers_entry_targets(&entry)));
    SHOW(checkers_first(checkers_entry_capturers(&entry)));
    CheckersPosition board = checkers_entry_board(&entry);
    puts(checkers_fen(&board).text);
    SHOW(checkers_entry_step(&entry, 27));
    SHOW(checkers_entry_is_complete(&entry));
    puts(checkers_move_text(&entry.move).text);
    SHOW(strlen(checkers_refusal_text(CHECKERS_REFUSED_BLOCKED)) > 0);
}

static void show_result(const CheckersGame *game)
{
    CheckersResult result = checkers_game_result(game);
    printf("%d plies, %d quiet: over %d, by the players %d, outcome %d, reason %d\n",
           checkers_game_plies(game), checkers_game_quiet_plies(game), checkers_game_is_over(game),
           checkers_game_ended_by_players(game), (int)result.outcome, (int)result.reason);
}

static void show_endings(void)
{
    static const char *const shuffle[] = {"1-5", "32-28", "5-1", "28-32"};
    CheckersPosition start = position_of("B:WK32:BK1");
    CheckersGame *game = checkers_game_new(&start, 9);
    SHOW(checkers_game_draw_after(game));
    SHOW(checkers_game_claim_draw(game));
    for (int ply = 0; ply < 8; ply++)
        play(game, shuffle[ply % 4]);
    SHOW(checkers_game_can_claim_draw(game));
    SHOW(checkers_game_claim_draw(game));
    show_result(game);
    SHOW(checkers_game_undo(game) && checkers_game_resign(game, CHECKERS_RED));
    SHOW(checkers_game_result(game).outcome == checkers_win_for(CHECKERS_WHITE));
    SHOW(checkers_game_undo(game) && checkers_game_lose_on_time(game, CHECKERS_WHITE));
    show_result(game);
    SHOW(checkers_game_undo(game) && checkers_game_agree_draw(game));
    show_result(game);
    SHOW(checkers_game_undo(game) && play(game, "1-6"));
    show_result(game);
    SHOW(play(game, "32-27"));
    puts(checkers_fen(checkers_game_position_at(game, 1)).text);
    puts(checkers_move_text(checkers_game_move_at(game, 1)).text);
    SHOW(checkers_game_move_at(game, 9) == NULL);
    checkers_game_free(game);
}

static void show_seeded_game(const char *red, const char *white, uint64_t seed)
{
    CheckersLevel levels[2];
    if (!checkers_level_parse(red, &levels[0]) || !checkers_level_parse(white, &levels[1]))
        exit(EXIT_FAILURE);
    CheckersRandom random = {seed};
    CheckersPosition start = checkers_random_opening(&random);
    CheckersGame *game = checkers_game_new(&start, CHECKERS_DEFAULT_DRAW_AFTER);
    printf("%s v %s from %s", checkers_level_name(levels[0]), checkers_level_name(levels[1]),
           checkers_fen(&start).text);
    while (!checkers_game_is_over(game)) {
        CheckersLevel level = levels[checkers_game_position(game)->turn];
        CheckersRequest request = checkers_request(game, level, checkers_random_next(&random));
        CheckersAnswer answer;
        if (!checkers_choose_move(&request, &answer))
            break;
        printf("%s%s (%d)", checkers_game_plies(game) % 8 ? " " : "\n",
               checkers_move_text(&answer.move).text, answer.score);
        if (!checkers_game_play(game, &answer.move))
            break;
    }
    puts("");
    show_result(game);
    checkers_game_free(game);
}

static void show_random(void)
{
    CheckersRandom random = {7};
    printf("random %" PRIu64 "\n", checkers_random_next(&random));
    SHOW(checkers_random_below(&random, 1000));
}

static void show_pdn(void)
{
    static const char text[] = "[White \"Zo\xEB\"]\n1. 11-15 {a note} 22-18 2. 15x22 1-0\n\n"
                               "[Event \"bad\"]\n1. 11-19 *\n";
    CheckersPdnReader *reader = checkers_pdn_open(text, sizeof text - 1, NULL);
    const CheckersPdnRecord *record = checkers_pdn_next(reader);
    printf("game %d at line %d: %s, outcome %d\n", record->number, record->line,
           checkers_pdn_tag(record, "white"), (int)record->outcome);
    CheckersPdnTag tag = {.name = "Event", .value = "Caf\xC3\xA9 \"X\""};
    CheckersPdnNote note = {.comment = "Best", .nag = 1};
    CheckersPdnOptions options = {.tags = &tag, .tag_count = 1, .notes = &note, .note_count = 1};
    char *written = checkers_pdn_write(record->game, &options, NULL);
    fputs(written, stdout);
    free(written);
    record = checkers_pdn_next(reader);
    SHOW(record->game == NULL && strncmp(record->error, "line 5: ", 8) == 0);
    SHOW(checkers_pdn_next(reader) == NULL);
    checkers_pdn_close(reader);
}

static void count_report(void *count, const char *message)
{
    *(int *)count += *message != '\0';
}

static void count_progress(void *count, const CheckersAnswer *so_far)
{
    *(int *)count += so_far->depth > 0;
}

static void show_endgames(const char *folder)
{
    int reports = 0;
    CheckersEndgames *endgames = checkers_endgames_open(folder, 3, count_report, &reports);
    SHOW(reports);
    SHOW(checkers_endgames_pieces(endgames));
    CheckersPosition position = position_of("B:WK32:BK1,K2");
    puts(checkers_verdict_name(checkers_endgames_probe(endgames, &position)));
    checkers_endgames_close(endgames);
}

/* Master may grow stronger, so only what any good player finds is shown. */
static void show_master(void)
{
    CheckersMasterOptions options = {.hash_mib = 1, .threads = 1, .no_book = true};
    CheckersPosition start = position_of("B:WK11,K18,K19,28:B20,K26,K27,K30");
    CheckersGame *game = checkers_game_new(&start, 0);
    atomic_bool stop = false;
    int depths = 0;
    CheckersRequest request = checkers_request_at(game, 0);
    request.master = checkers_master_new(&options, NULL);
    request.limits = (CheckersLimits){.depth = 10, .nodes = 200000};
    request.stop = &stop;
    request.on_progress = count_progress;
    request.context = &depths;
    CheckersAnswer answer;
    SHOW(checkers_choose_move(&request, &answer) && !answer.stopped && depths > 0);
    puts(checkers_move_text(&answer.move).text);
    checkers_master_forget(request.master);
    CheckersAdvice advice;
    SHOW(checkers_advise(&request, &advice) && advice.score > 0);
    puts(checkers_move_text(&advice.line.moves[0]).text);
    CheckersMove blunder;
    CheckersMoveReview review;
    int found[CHECKERS_TURNING_POINTS];
    SHOW(checkers_move_parse(&start, "27-24", &blunder, NULL));
    SHOW(checkers_review_move(&request, &blunder, &review) && review.thrown_away > 0);
    SHOW(checkers_turning_points(&review, 1, found));
    SHOW(checkers_moves_to_show(&review, 1, found));
    checkers_request_play(&request, &answer.move);
    SHOW(checkers_accepts_draw(&request, CHECKERS_RED));
    SHOW(checkers_accepts_draw(&request, CHECKERS_WHITE));
    atomic_store(&stop, true);
    SHOW(checkers_choose_move(&request, &answer) &&
         checkers_move_is_legal(&request.position, &answer.move));
    checkers_master_free(request.master);
    checkers_game_free(game);
}

static void show_puzzles(void)
{
    CheckersPuzzle puzzle;
    SHOW(checkers_puzzle_at(0, &puzzle) && puzzle.grade == CHECKERS_GRADE_TWO_FOR_ONE);
    SHOW(checkers_move_is_legal(&puzzle.position, &puzzle.solution.moves[0]));
    SHOW(checkers_puzzle_at(checkers_puzzle_count(), &puzzle));
}

int main(int count, char **arguments)
{
    if (count != 2)
        return EXIT_FAILURE;
    show_positions();
    show_moves("W:W5,K14,22:B1,K30");
    show_moves("B:W6,7,14,15,26:BK2,22");
    show_entry();
    show_endings();
    show_random();
    show_seeded_game("easy", "Medium", 1);
    show_seeded_game("medium", "HARD", 2);
    show_seeded_game("hard", "easy", 3);
    show_seeded_game("hard", "hard", 4);
    show_pdn();
    show_endgames(arguments[1]);
    show_master();
    show_puzzles();
    return EXIT_SUCCESS;
}
