/* The figures of docs/dev/opponents.md. All games are seeded and no search is timed, so they repeat
 * on any machine. Arguments name the parts to run; with none, all run. */
#include "core/levels/skill.h"
#include "platform/posix/endgames.h"
#include "support/contest.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEED = 1,
    STEP_GAMES = 400,
    MASTER_NODES = 100000,
    FIRST_GAMES = 200,
    VISITS = 25,
    GAMES_A_VISIT = 8,
    NAMING_VISITS = 50,
    NAMING_GAMES = 3,
    FITTING_ROUNDS = 100,
};

static const Contestant ADAPTIVE = {.level = CHECKERS_ADAPTIVE};

static Contestant on_rung(int rung)
{
    return (Contestant){.level = checkers_rung_level(rung)};
}

static const char *name_of(int rung)
{
    return checkers_level_name(checkers_rung_level(rung));
}

static void measure_steps(void)
{
    CheckersEndgames *endgames = endgames_open("endgames", 4, true, NULL);
    CheckersMaster *master =
        checkers_master_new(&(CheckersMasterOptions){.endgames = endgames}, NULL);
    printf("Each rung against the one below, %d games; Master at %d nodes a move\n", STEP_GAMES,
           MASTER_NODES);
    printf("rung name      won drawn  lost  score rating  gifts a game\n");
    double rating = checkers_level_rating(CHECKERS_EASY);
    for (int rung = 2; rung <= CHECKERS_RUNGS; rung++) {
        Contestant upper = on_rung(rung);
        upper.master = checkers_level_needs_master(upper.level) ? master : NULL;
        upper.limits.nodes = MASTER_NODES;
        Record record = contest_first_games(upper, on_rung(rung - 1), STEP_GAMES, SEED);
        double percent = record_percent(&record);
        rating += 400 * log10(percent / (100 - percent));
        printf("%4d %-7s %5d %5d %5d %5.1f%% %6.0f %6.2f\n", rung, name_of(rung), record.wins,
               record.draws, record.losses, percent, rating, (double)record.gifts[0] / STEP_GAMES);
    }
    checkers_master_free(master);
    checkers_endgames_close(endgames);
}

typedef struct {
    int count;
    Mistakes moves[20000];
} Sample;

static void add_to_sample(void *context, const CheckersRequest *next)
{
    Sample *sample = context;
    if (sample->count < (int)(sizeof sample->moves / sizeof *sample->moves))
        sample->count += draughts_find_mistakes(next, &sample->moves[sample->count]);
}

/* The likeliest odds of choosing a move of each kind: each round scales them by how often the kind
 * was played, over how often they would have it played. */
static void fit_odds(const Sample *sample, double *odds)
{
    for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
        odds[kind] = 1;
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        double played[MISTAKE_KINDS] = {0};
        double expected[MISTAKE_KINDS] = {0};
        for (const Mistakes *turn = sample->moves; turn < sample->moves + sample->count; turn++) {
            double all = 0;
            for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
                all += turn->moves[kind] * odds[kind];
            for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
                expected[kind] += turn->moves[kind] * odds[kind] / all;
            played[turn->played]++;
        }
        for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
            odds[kind] *= played[kind] ? played[kind] / expected[kind] : 0;
    }
}

static void measure_mistakes(void)
{
    static Sample sample;
    printf("The odds of playing a costly move, with a sound one's as 1000, in %d games against "
           "itself\n",
           FIRST_GAMES);
    printf("name     long short plain\n");
    for (int rung = 1; rung <= checkers_level_rung(CHECKERS_HARD); rung++) {
        Contestant watched = on_rung(rung);
        watched.on_move = add_to_sample;
        watched.context = &sample;
        sample.count = 0;
        contest_first_games(watched, on_rung(rung), FIRST_GAMES, SEED);
        double odds[MISTAKE_KINDS];
        fit_odds(&sample, odds);
        printf("%-7s", name_of(rung));
        for (Mistake kind = MISTAKE_LONG; kind < MISTAKE_KINDS; kind++)
            printf(" %5.0f", 1000 * odds[kind] / odds[MISTAKE_NONE]);
        putchar('\n');
    }
}

/* All the games of some visits, in which the adaptive opponent remembers. */
static Record play_visits(Contestant person)
{
    CheckersRandom random = {SEED + 1};
    Record record = {0};
    for (int visit = 0; visit < VISITS; visit++) {
        Contestant adaptive = ADAPTIVE;
        for (int game = 0; game < GAMES_A_VISIT; game++)
            contest_play(&person, &adaptive, &random, &record);
    }
    return record;
}

static void measure_adaptive(void)
{
    printf("Stand-ins against the adaptive opponent: %d first games, and %d runs of %d games\n",
           FIRST_GAMES, VISITS, GAMES_A_VISIT);
    printf("name    tuned   won drawn  lost  score in runs  within 1, 2 pieces  gifts: own, "
           "adaptive's\n");
    for (int i = 0; i < STAND_INS; i++) {
        Contestant person = {.stand_in = &STAND_IN[i]};
        Record first = contest_first_games(person, ADAPTIVE, FIRST_GAMES, SEED);
        Record runs = play_visits(person);
        printf("%-7s %-5s %5d %5d %5d %5.1f%% %6.1f%% %8.0f%% %3.0f%% %16.2f %5.2f\n",
               STAND_IN[i].name, i < STAND_INS_TUNED_ON ? "yes" : "no", first.wins, first.draws,
               first.losses, record_percent(&first), record_percent(&runs),
               100.0 * first.within[1] / first.settled, 100.0 * first.within[2] / first.settled,
               (double)first.gifts[0] / FIRST_GAMES, (double)first.gifts[1] / FIRST_GAMES);
    }
}

typedef struct {
    int named, sum, exact, near;
} Naming;

static void add_naming(Naming *naming, int rung, int named)
{
    if (!named)
        return;
    naming->named++;
    naming->sum += named;
    naming->exact += named == rung;
    naming->near += abs(named - rung) <= 1;
}

static void print_naming(const Naming *naming)
{
    printf(" %7d%% %5.1f %5d%% %7d%%", 100 * naming->named / NAMING_VISITS,
           (double)naming->sum / naming->named, 100 * naming->exact / naming->named,
           100 * naming->near / naming->named);
}

static void measure_names(void)
{
    printf("The rung named for each rung, in %d visits: after one game, and after %d\n",
           NAMING_VISITS, NAMING_GAMES);
    printf("rung name     score    named  mean  exact within 1    named  mean  exact within 1\n");
    for (int rung = 1; rung < CHECKERS_RUNGS; rung++) {
        CheckersRandom random = {SEED};
        Naming namings[NAMING_GAMES] = {0};
        Record record = {0};
        for (int visit = 0; visit < NAMING_VISITS; visit++) {
            Contestant person = on_rung(rung);
            Contestant adaptive = ADAPTIVE;
            for (int game = 0; game < NAMING_GAMES; game++) {
                contest_play(&person, &adaptive, &random, &record);
                add_naming(&namings[game], rung, checkers_skill_rung(&adaptive.skill));
            }
        }
        printf("%4d %-7s %5.1f%%", rung, name_of(rung), record_percent(&record));
        print_naming(&namings[0]);
        print_naming(&namings[NAMING_GAMES - 1]);
        putchar('\n');
    }
}

static const struct {
    const char *name;
    void (*measure)(void);
} PARTS[] = {{"steps", measure_steps},
             {"mistakes", measure_mistakes},
             {"adaptive", measure_adaptive},
             {"names", measure_names}};

int main(int count, char **arguments)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    int run = 0;
    for (size_t part = 0; part < sizeof PARTS / sizeof *PARTS; part++) {
        bool wanted = count == 1;
        for (int i = 1; i < count; i++)
            wanted |= strcmp(arguments[i], PARTS[part].name) == 0;
        if (wanted)
            PARTS[part].measure();
        run += wanted;
    }
    if (run >= count - 1)
        return EXIT_SUCCESS;
    fputs("the parts are steps, mistakes, adaptive and names\n", stderr);
    return EXIT_FAILURE;
}
