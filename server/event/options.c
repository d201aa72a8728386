#include "server/event/options.h"

#include <string.h>

#include "server/event/terms.h"

static bool plays_all(const struct format *format)
{
    return format->all_play_all;
}

static bool is_paired(const struct format *format)
{
    return format->paired;
}

static bool has_semi_finals(const struct format *format)
{
    return format->has_semi_finals;
}

static bool ranks_by_points(const struct format *format)
{
    return !format->knockout;
}

static const char *const countings[] = {"match", "game", NULL};
static const char *const draws[] = {"seeded", "random", NULL};
static const char *const lucks[] = {"keep", "remove", NULL};
static const char *const rankings[] = {"latest", "proved", NULL};
static const char *const releases[] = {"auto", "hand", NULL};
static const char *const withdrawals[] = {"keep", "annul", NULL};

#define FIELD(type, field) .offset = offsetof(type, field), .size = sizeof((type *)0)->field
#define STAGE(field) FIELD(struct stage, field), .owner = OF_STAGE
#define TOURNAMENT(field) FIELD(struct event_terms, field), .owner = OF_TOURNAMENT
#define LADDER(field) FIELD(struct event_terms, ladder.field), .owner = OF_LADDER
#define SPRT(field) FIELD(struct event_terms, sprt.field), .owner = OF_SPRT
#define RANGE(from, to) .least = (from), .most = (to)
#define FLAG(name, value) .flag = (name), .value_name = (value)

const struct event_option event_options[] = {
    {"groups", STAGE(groups), .type = OPTION_COUNT, .usual.count = 1, RANGE(1, MAX_ENTRANTS / 2),
     .first_stage_only = true, FLAG("groups", "N"), .help = "how many groups (one for every six teams)"},
    {"advance", STAGE(advance), .type = OPTION_COUNT, .optional = true, RANGE(1, MAX_ENTRANTS),
     .first_stage_only = true, FLAG("advance", "N"), .help = "how many go on from each group (2)"},
    {"cycles", STAGE(cycles), .type = OPTION_COUNT, .usual.count = 1, RANGE(1, MAX_EVENT_MATCHES),
     .taken_by = plays_all, FLAG("cycles", "N"), .help = "how often the teams of a round robin meet (1)"},
    {"rounds", STAGE(rounds), .type = OPTION_COUNT, .optional = true, RANGE(1, MAX_ROUNDS),
     .taken_by = is_paired, FLAG("rounds", "N"),
     .help = "the rounds of a Swiss (as many as a knockout would have)"},
    {"third_place", STAGE(third_place), .type = OPTION_SWITCH, .taken_by = has_semi_finals,
     FLAG("third-place", NULL), .help = "play for third place in single elimination"},
    {"play_off", STAGE(play_off), .type = OPTION_SWITCH, .usual.on = true},
    {"play_off_best_of", STAGE(play_off_best_of), .type = OPTION_COUNT, .optional = true, RANGE(1, 99),
     FLAG("play-off-best-of", "N"),
     .help = "the games of a play-off, which may then end level (as in a match)"},
    {"play_off_clock_ms", STAGE(play_off_clock_ms), .type = OPTION_DURATION, .optional = true,
     RANGE(1, HOURS(168)), FLAG("play-off-clock", "TIME"),
     .help = "each side's time in a play-off (as in a match)"},
    {"play_off_by_lot", STAGE(play_off_by_lot), .type = OPTION_SWITCH, FLAG("play-off-by-lot", NULL),
     .help = "if a play-off leaves teams level, they play one game, with sides by lot"},
    {"points", STAGE(scoring.points), .type = OPTION_POINTS, .usual.points = {2, 1, 0}, RANGE(0, MAX_POINTS),
     FLAG("points", "W,D,L"), .help = "for a win, a draw and a loss (2,1,0)"},
    {"points_by", STAGE(scoring.by_game), .type = OPTION_EITHER, .words = countings,
     FLAG("points-by", "WHAT"), .help = "match or game (match)"},
    {"tiebreaks", STAGE(tiebreaks), .type = OPTION_TIEBREAKS, .words = tiebreak_names,
     .taken_by = ranks_by_points, FLAG("tiebreaks", "A,B"), .help = "in order, some of"},

    {"draw", TOURNAMENT(definition.random_draw), .type = OPTION_EITHER, .words = draws, FLAG("draw", "HOW"),
     .help = "seeded or random (seeded)"},
    {"draw_seed", TOURNAMENT(definition.draw_seed), .type = OPTION_WHOLE, .optional = true,
     .usual.whole = NO_DRAW_SEED, RANGE(0, JSON_MAX_WHOLE), FLAG("draw-seed", "N"),
     .help = "repeat the random draw that had this seed"},
    {"lot_seed", TOURNAMENT(definition.lot_seed), .type = OPTION_WHOLE, .optional = true,
     .usual.whole = NO_DRAW_SEED, RANGE(0, JSON_MAX_WHOLE)},
    {"kept_seeds", TOURNAMENT(definition.kept_seeds), .type = OPTION_COUNT, RANGE(0, MAX_ENTRANTS),
     FLAG("kept-seeds", "N"), .help = "keep the top N seeds out of a random draw (0)"},
    {"release", TOURNAMENT(manual_release), .type = OPTION_EITHER, .words = releases, FLAG("release", "HOW"),
     .help = "auto, or hand to release each round yourself (auto)"},
    {"order_wait_ms", TOURNAMENT(order_wait_ms), .type = OPTION_DURATION, RANGE(0, HOURS(24)),
     FLAG("order-wait", "TIME"),
     .help = "the longest that a team waits to play its rounds in order; with 0, any free pair starts (10m)"},
    {"first_table", TOURNAMENT(first_table), .type = OPTION_COUNT, .optional = true, RANGE(1, HIGHEST_TABLE),
     FLAG("first-table", "N"), .help = "give the matches of each round the tables from this number on"},
    {"prizes", TOURNAMENT(definition.prizes), .type = OPTION_COUNT, RANGE(0, MAX_ENTRANTS),
     FLAG("prizes", "N"), .help = "play off ties for the first N places of the last stage (0)"},
    {"on_withdrawal", TOURNAMENT(annul), .type = OPTION_EITHER, .words = withdrawals,
     FLAG("on-withdrawal", "WHAT"), .help = "keep or annul the results of a team that leaves (keep)"},
    {"tiers", TOURNAMENT(tiers), .type = OPTION_TIERS, FLAG("tiers", "NAME=SIZE,..."),
     .help = "the classes of prizes from the top, each a share or a count: Gold=15%,Silver=6"},
    {"one_trophy_per_school", TOURNAMENT(one_trophy_per_school), .type = OPTION_SWITCH,
     FLAG("one-trophy-per-school", NULL), .help = "pass a school's second trophy down to the next team"},

    {"open", LADDER(open), .type = OPTION_SWITCH},
    {"rest_ms", LADDER(rest_ms), .type = OPTION_DURATION, .usual.whole = SECONDS(1), RANGE(0, HOURS(24)),
     FLAG("rest", "TIME"), .help = "on a ladder, the least time between the starts of a team's matches (1s)"},
    {"ranking", LADDER(ranks_by_proof), .type = OPTION_EITHER, .words = rankings, FLAG("ranking", "HOW"),
     .help = "proved: by the least strength that a team's games prove; latest: by the Elo of its latest "
             "version (proved)"},
    {"min_games", LADDER(min_games), .type = OPTION_COUNT, .usual.count = 20, RANGE(1, 100000),
     FLAG("min-games", "N"), .help = "a version with fewer games is provisional (20)"},
    {"finishes_at", LADDER(finishes_at), .type = OPTION_DATE, .optional = true, FLAG("finish-time", "TIME"),
     .help = "when it finishes by itself: 18:00 for today, or \"2026-05-16 18:00\" (never)"},

    {"elo0", SPRT(test.elo0), .type = OPTION_REAL, .usual.real = 0, FLAG("elo0", "ELO"),
     .help = "the sequential test asks: is the first side at most this much stronger (0)"},
    {"elo1", SPRT(test.elo1), .type = OPTION_REAL, .usual.real = 20, FLAG("elo1", "ELO"),
     .help = "or at least this much? (20)"},
    {"alpha", SPRT(test.alpha), .type = OPTION_REAL, .usual.real = 0.05, FLAG("alpha", "P"),
     .help = "the chance of accepting elo1 when elo0 is true (0.05)"},
    {"beta", SPRT(test.beta), .type = OPTION_REAL, .usual.real = 0.05, FLAG("beta", "P"),
     .help = "the chance of accepting elo0 when elo1 is true (0.05)"},
    {"luck", SPRT(test.removes_luck), .type = OPTION_EITHER, .words = lucks, FLAG("luck", "WHAT"),
     .help =
         "remove what the dice gave from each result, so that fewer games are needed, or keep it (remove)"},
    {"max_games", SPRT(most_games), .type = OPTION_WHOLE, .optional = true, RANGE(1, JSON_MAX_WHOLE),
     FLAG("max-games", "N"), .help = "end an sprt event after this many games, even without a verdict"},
    {0},
};

union option_value option_get(const struct event_option *option, const void *holder)
{
    union option_value value = {0};
    memcpy(&value, (const char *)holder + option->offset, option->size);
    return value;
}

void option_set(const struct event_option *option, void *holder, union option_value value)
{
    memcpy((char *)holder + option->offset, &value, option->size);
}

bool format_takes(const struct format *format, const struct event_option *option)
{
    return option->owner == OF_STAGE && (!option->taken_by || option->taken_by(format));
}

void options_set_usual(enum option_owner owner, void *holder)
{
    for (const struct event_option *option = event_options; option->name; option++)
        if (option->owner == owner)
            option_set(option, holder, option->usual);
}

struct stage usual_stage(const struct format *format)
{
    struct stage stage = {.format = format, .scoring.games_to_win = 1};
    options_set_usual(OF_STAGE, &stage);
    stage.tiebreaks = format->tiebreaks;
    return stage;
}
