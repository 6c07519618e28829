/* The figures of docs/dev/opponents.md. All games are seeded and no search is timed, so they repeat
 * on any machine. The seeds are not the calibration's. Arguments name the parts and the rule sets
 * to run; with none of a kind, all run. */
#include "platform/posix/endgames.h"
#include "support/contests.h"
#include "support/positions.h"
#include "training/calibration/calibrate.h"
#include "training/calibration/ladder.h"

enum { SEED = 1, GAMES = 200, VISITS = 20, GAMES_A_VISIT = 3 };

static const Contestant ADAPTIVE = {.level = CHECKERS_ADAPTIVE};

static void print_record(DraughtsVariant variant, const char *name, const Record *record)
{
    printf("%-13s %-7s %5d %5d %5d %5.1f%%", draughts_rules(variant)->name, name, record->wins,
           record->draws, record->losses, record_percent(record));
}

static void measure_step(DraughtsVariant variant, int rung, CheckersMaster *master)
{
    Record record;
    Contest contest = {variant, GAMES, SEED, .from_openings = true};
    assert_true(ladder_play_step(contest, rung, NULL, master, &record));
    print_record(variant, checkers_level_name(checkers_rung_level(rung)), &record);
    putchar('\n');
}

static void measure_steps(DraughtsVariant variant)
{
    for (int rung = 2; rung < CHECKERS_RUNGS; rung++)
        measure_step(variant, rung, NULL);
}

static void measure_master(DraughtsVariant variant)
{
    CheckersEndgames *endgames = endgames_open(DRAUGHTS_ENGLISH, "endgames",
                                               calibration_pieces(DRAUGHTS_ENGLISH), true, NULL);
    CheckersMaster *master =
        checkers_master_new(&(CheckersMasterOptions){.endgames = endgames}, NULL);
    measure_step(variant, CHECKERS_RUNGS, master);
    checkers_master_free(master);
    checkers_endgames_close(endgames);
}

static void measure_adaptive(DraughtsVariant variant)
{
    for (int i = 0; i < STAND_INS; i++) {
        Record record =
            first_games_in(variant, (Contestant){.stand_in = &STAND_IN[i]}, ADAPTIVE, GAMES, SEED);
        print_record(variant, STAND_IN[i].name, &record);
        printf(" %3.0f%% %3.0f%% %5.2f %5.2f\n", 100.0 * record.within[1] / record.settled,
               100.0 * record.within[2] / record.settled, (double)record.gifts[0] / GAMES,
               (double)record.gifts[1] / GAMES);
    }
}

typedef struct {
    int named, sum, near;
} Naming;

static void add_naming(Naming *naming, int rung, int named)
{
    naming->named += named > 0;
    naming->sum += named;
    naming->near += named && abs(named - rung) <= 1;
}

static void print_naming(const Naming *naming)
{
    printf(" %5.1f %3.0f%%", (double)naming->sum / naming->named,
           100.0 * naming->near / naming->named);
}

static void measure_visits(DraughtsVariant variant, int first_rung, int last_rung)
{
    for (int rung = first_rung; rung <= last_rung; rung++) {
        CheckersRandom random = {SEED};
        Naming namings[GAMES_A_VISIT] = {0};
        Record record = {0};
        for (int visit = 0; visit < VISITS; visit++) {
            Contestant person = on_rung(rung);
            Contestant adaptive = ADAPTIVE;
            for (int game = 0; game < GAMES_A_VISIT; game++) {
                play_again(variant, &person, &adaptive, &random, &record);
                add_naming(&namings[game], rung, checkers_skill_rung(&adaptive.skill));
            }
        }
        print_record(variant, checkers_level_name(checkers_rung_level(rung)), &record);
        print_naming(&namings[0]);
        print_naming(&namings[GAMES_A_VISIT - 1]);
        putchar('\n');
    }
}

static void measure_names(DraughtsVariant variant)
{
    measure_visits(variant, 1, checkers_level_rung(CHECKERS_HARD));
}

static void measure_strong(DraughtsVariant variant)
{
    measure_visits(variant, checkers_level_rung(CHECKERS_BEAR), checkers_level_rung(CHECKERS_OWL));
}

static const char VISIT_COLUMNS[] = ", then the mean rung named and the share within one, after the"
                                    " first game and after the last";

static const struct {
    const char *name;
    void (*measure)(DraughtsVariant variant);
    const char *title, *columns;
} PARTS[] = {
    {"steps", measure_steps, "Each rung against the one below", ""},
    {"master", measure_master, "Master, limited by nodes, against Owl", ""},
    {"adaptive", measure_adaptive, "Stand-ins in first games against the adaptive opponent",
     ", within one piece and two, gifts a game by each side"},
    {"names", measure_names, "The rungs up to Hard visit the adaptive opponent", VISIT_COLUMNS},
    {"strong", measure_strong, "The rungs above Hard visit it", VISIT_COLUMNS}};

int main(int count, char **arguments)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    unsigned parts = 0;
    unsigned variants = 0;
    for (int i = 1; i < count; i++) {
        DraughtsVariant variant = 0;
        int part = 0;
        while (part < COUNT(PARTS) && strcmp(arguments[i], PARTS[part].name) != 0)
            part++;
        if (part < COUNT(PARTS)) {
            parts |= 1U << part;
        } else if (draughts_variant_parse(arguments[i], &variant, NULL)) {
            variants |= 1U << variant;
        } else {
            fputs("name rule sets, or the parts steps, master, adaptive, names and strong\n",
                  stderr);
            return EXIT_FAILURE;
        }
    }
    for (int part = 0; part < COUNT(PARTS); part++) {
        if (parts && !(parts & 1U << part))
            continue;
        printf("%s: won, drawn, lost, score%s\n", PARTS[part].title, PARTS[part].columns);
        FOR_EACH_VARIANT (variant)
            if (!variants || variants & 1U << variant)
                PARTS[part].measure(variant);
    }
    return EXIT_SUCCESS;
}
