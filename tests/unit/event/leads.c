#include "tests/unit/event/leads.h"

#include "server/event/placings.h"
#include "server/event/standings.h"

static int causes_met[LEAD_CAUSE_COUNT], tiebreaks_met[TIEBREAK_COUNT];

/* Two rows of one table, and what is said to part them. */
struct claim {
    const struct test_event *event;
    const struct stage *stage;
    const struct group_table *table;
    const struct standing *rows[2];
    struct lead lead;
};

static bool ranks_last(const struct claim *claim, int side)
{
    const struct entrant *entrant = &claim->event->entrants[claim->rows[side]->team];

    return entrant->left_in <= claim->table->stage &&
           (entrant->disqualified || (entrant->annulled && !claim->stage->format->knockout));
}

/* Where a table is its whole stage, the disqualified share the rank after all others. */
static bool shares_last_rank(const struct claim *claim, int side)
{
    return claim->stage->groups == 1 && ranks_last(claim, side) &&
           claim->event->entrants[claim->rows[side]->team].disqualified;
}

static bool was_compared(const struct claim *claim, int team)
{
    for (int i = 0; i < claim->lead.count; i++)
        if (claim->table->rows[claim->lead.first + i].team == team)
            return true;
    return false;
}

/* -1 if the team is not in it. */
static int side_in(const struct fixture *fixture, int team)
{
    if (fixture->slots[0].team == team)
        return 0;
    return fixture->slots[1].team == team ? 1 : -1;
}

static bool has_won(const struct stored_match *match, int side)
{
    return match->verdict == (side == 0 ? VERDICT_A_WON : VERDICT_B_WON);
}

static int points_from(const struct scoring *scoring, const struct stored_match *match, int side)
{
    if (match->forfeit && !has_won(match, side))
        return 0;
    if (scoring->by_game)
        return match->score[side] * scoring->points.win + match->score[1 - side] * scoring->points.loss;
    if (match->verdict == VERDICT_DRAWN)
        return scoring->points.draw;
    return has_won(match, side) ? scoring->points.win : scoring->points.loss;
}

/* Against the teams that were compared, averaged for each opponent. */
static double head_to_head_points(const struct claim *claim, int team)
{
    int points[MOST_TEAMS] = {0}, matches[MOST_TEAMS] = {0};
    double sum = 0;

    for (int i = 0; i < claim->table->fixture_count; i++) {
        const struct fixture *fixture = &claim->event->plan.fixtures[claim->table->first_fixture + i];
        const struct stored_match *match = fixture->match;
        int side = side_in(fixture, team);

        if (side < 0 || !match || !fixture_is_over(fixture) || fixture->key.bracket != BRACKET_MAIN ||
            !was_compared(claim, match->teams[1 - side]) || match_is_annulled(&claim->event->plan, match) ||
            (match->forfeit && claim->stage->format->paired))
            continue;
        points[match->teams[1 - side]] += points_from(&claim->stage->scoring, match, side);
        matches[match->teams[1 - side]]++;
    }
    for (int other = 0; other < MOST_TEAMS; other++)
        if (matches[other] > 0)
            sum += (double)points[other] / matches[other];
    return sum;
}

struct play_off_record {
    int open, won, difference;
};

/* In one try, or for 0 in all. */
static struct play_off_record play_off_record(const struct claim *claim, int team, int try)
{
    struct play_off_record record = {0};

    for (int i = 0; i < claim->table->fixture_count; i++) {
        const struct fixture *fixture = &claim->event->plan.fixtures[claim->table->first_fixture + i];
        int side = side_in(fixture, team);

        if (side < 0 || fixture->key.bracket != BRACKET_PLAY_OFF || (try && fixture->key.round != try))
            continue;
        if (!fixture_is_over(fixture)) {
            record.open++;
            continue;
        }
        if (has_won(fixture->match, side))
            record.won++;
        record.difference += fixture->match->score[side] - fixture->match->score[1 - side];
    }
    return record;
}

static void assert_figures(const struct lead *lead, double upper, double lower)
{
    assert_true(lead_has_figures(lead));
    assert_true(lead->merits[0] == upper && lead->merits[1] == lower);
    assert_true(lead->cause == LEAD_GROUP_PLACE ? upper < lower : upper > lower);
}

/* On points, or on how far they came, and on each tie-break before the one that is named. */
static void assert_level_before(const struct claim *claim)
{
    const struct standing *upper = claim->rows[0], *lower = claim->rows[1];

    assert_int_equal(ranks_last(claim, 0), ranks_last(claim, 1));
    if (!ranks_last(claim, 0) && claim->stage->format->knockout)
        assert_int_equal(upper->reached, lower->reached);
    else if (!ranks_last(claim, 0))
        assert_int_equal(upper->points, lower->points);
    for (int i = 0; i < claim->stage->tiebreaks.count; i++) {
        enum tiebreak tiebreak = claim->stage->tiebreaks.list[i];

        if (claim->lead.cause == LEAD_TIEBREAK && claim->lead.tiebreak == tiebreak)
            return;
        assert_true(upper->tiebreaks[tiebreak] == lower->tiebreaks[tiebreak]);
    }
    assert_int_not_equal(claim->lead.cause, LEAD_TIEBREAK);
}

/* How far a fixture takes a team, from its key alone. */
static int distance(const struct claim *claim, int side)
{
    const struct fixture *fixture = last_fixture(&claim->event->plan, claim->rows[side]);
    int won = fixture->winner == claim->rows[side]->team ? 1 : 0, round = fixture->key.round;

    if (claim->stage->format->has_semi_finals)
        return 2 * (fixture->key.bracket == BRACKET_THIRD_PLACE ? round - 1 : round) + won;
    if (fixture->key.bracket == BRACKET_FINAL)
        return 1000 + won;
    return fixture->key.bracket == BRACKET_LOSERS || round == 1 ? round : 2 * round - 2;
}

static void check_play_off_lead(const struct claim *claim)
{
    struct play_off_record upper = play_off_record(claim, claim->rows[0]->team, claim->lead.try);
    struct play_off_record lower = play_off_record(claim, claim->rows[1]->team, claim->lead.try);

    if (claim->lead.cause == LEAD_PLAY_OFF_WINS) {
        assert_figures(&claim->lead, upper.won, lower.won);
    } else {
        assert_int_equal(upper.won, lower.won);
        assert_figures(&claim->lead, upper.difference, lower.difference);
    }
}

static void check_tiebreak_lead(const struct claim *claim)
{
    const struct standing *upper = claim->rows[0], *lower = claim->rows[1];
    enum tiebreak tiebreak = claim->lead.tiebreak;

    tiebreaks_met[tiebreak]++;
    assert_true(was_compared(claim, upper->team) && was_compared(claim, lower->team));
    if (tiebreak == TIEBREAK_HEAD_TO_HEAD)
        assert_true(head_to_head_points(claim, upper->team) > head_to_head_points(claim, lower->team));
    else
        assert_figures(&claim->lead, upper->tiebreaks[tiebreak], lower->tiebreaks[tiebreak]);
}

static void check_in_table(const struct test_event *event, const struct standing *upper,
                           const struct standing *lower, struct lead lead)
{
    const struct claim claim = {.event = event,
                                .stage = &event->definition.stages[upper->stage],
                                .table = table_of(&event->plan, upper),
                                .rows = {upper, lower},
                                .lead = lead};
    const struct entrant *lower_team = &event->entrants[lower->team];

    causes_met[lead.cause]++;
    assert_ptr_equal(claim.table, table_of(&event->plan, lower));
    assert_int_equal(upper->rank == lower->rank,
                     lead.cause == LEAD_LEVEL || lead.cause == LEAD_PLAY_OFF_OPEN || lead.cause == LEAD_SEED);
    if (shares_last_rank(&claim, 0) || shares_last_rank(&claim, 1)) {
        assert_true(shares_last_rank(&claim, 1));
        assert_int_equal(lead.cause, shares_last_rank(&claim, 0) ? LEAD_LEVEL : LEAD_DISQUALIFIED);
        return;
    }
    switch (lead.cause) {
    case LEAD_DISQUALIFIED:
    case LEAD_ANNULLED:
        assert_true(!ranks_last(&claim, 0) && ranks_last(&claim, 1));
        assert_true(lead.cause == LEAD_DISQUALIFIED ? lower_team->disqualified : lower_team->annulled);
        return;
    case LEAD_POINTS:
        assert_false(claim.stage->format->knockout);
        assert_figures(&lead, upper->points, lower->points);
        return;
    case LEAD_REACHED:
        assert_true(distance(&claim, 0) > distance(&claim, 1));
        return;
    case LEAD_TIEBREAK:
        check_tiebreak_lead(&claim);
        break;
    case LEAD_PLAY_OFF_WINS:
    case LEAD_PLAY_OFF_GAMES:
        check_play_off_lead(&claim);
        break;
    case LEAD_SEED:
        assert_true(upper->advances && !lower->advances && upper->seed < lower->seed);
        break;
    case LEAD_PLAY_OFF_OPEN:
        assert_false(claim.table->finished);
        break;
    default:
        assert_int_equal(lead.cause, LEAD_LEVEL);
        assert_int_equal(play_off_record(&claim, upper->team, 0).open, 0);
    }
    assert_level_before(&claim);
}

static void check_in_event(const struct test_event *event, const struct placing *upper,
                           const struct placing *lower)
{
    struct lead lead = placing_lead(&event->plan, upper, lower);
    const struct standing *above = upper->standing, *below = lower->standing;

    causes_met[lead.cause]++;
    assert_int_equal(upper->rank == lower->rank,
                     lead.cause == LEAD_LEVEL || lead.cause == LEAD_PLAY_OFF_OPEN);
    if (event->entrants[lower->team].disqualified) {
        assert_int_equal(lead.cause,
                         event->entrants[upper->team].disqualified ? LEAD_LEVEL : LEAD_DISQUALIFIED);
    } else if (lead.cause == LEAD_STAGE) {
        assert_figures(&lead, above->stage + 1, below->stage + 1);
    } else if (lead.cause == LEAD_GROUP_PLACE) {
        assert_int_equal(above->stage, below->stage);
        assert_figures(&lead, above->rank, below->rank);
    } else if (event->definition.stages[above->stage].groups > 1) {
        assert_true(lead.cause == LEAD_LEVEL && above->stage == below->stage && above->rank == below->rank);
    } else {
        check_in_table(event, above, below, lead);
    }
}

void check_leads(const struct test_event *event)
{
    const struct plan *plan = &event->plan;

    for (const struct group_table *table = plan->tables; table < plan->tables + plan->table_count; table++)
        for (int upper = 0; upper < table->row_count; upper++)
            /* Rows that are apart here can be next to each other in the whole event. */
            for (int lower = upper + 1; lower < table->row_count && lower <= upper + 3; lower++)
                check_in_table(event, &table->rows[upper], &table->rows[lower],
                               row_lead(plan, &table->rows[upper], &table->rows[lower]));
    for (int i = 0; i + 1 < count_placed(plan); i++) {
        check_in_event(event, &plan->placings[i], &plan->placings[i + 1]);
        for (int stage = 0; stage <= plan->placings[i].standing->stage; stage++)
            assert_non_null(row_in_stage(plan, plan->placings[i].team, stage));
    }
}

void assert_every_lead_was_checked(void)
{
    for (int i = 0; i < LEAD_CAUSE_COUNT; i++)
        assert_int_not_equal(causes_met[i], 0);
    for (int i = 0; i < TIEBREAK_COUNT; i++)
        assert_int_not_equal(tiebreaks_met[i], 0);
}
