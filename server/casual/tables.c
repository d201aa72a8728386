/* Casual matches: their making, their limits and their end. */
#include "server/casual/state.h"

#include <stdlib.h>

#include "text/alloc.h"

/* When there is no room, a table that nobody has looked at for this long gives way. */
#define UNSEEN_WHEN_FULL MINUTES(5)

enum { ANY_ORIGIN = 0 };

static struct table *admit(struct parlour *parlour, const struct table_facts *facts)
{
    struct table *table = must_alloc(1, sizeof *table);
    struct glance glance = referee_glance(parlour->referee, facts->match);
    table->facts = *facts;
    table->changed_at = table->seen_at = parlour_now(parlour);
    roll_put(&parlour->tables, facts->match, table);
    for (enum party party = PARTY_A; glance.version && party <= PARTY_B; party++)
        if (facts->people[party])
            referee_person_enters(parlour->referee, glance.teams[party],
                                  (struct login){.agent = PERSON_AGENT, .slots = MOST_TABLES});
    return table;
}

void parlour_recover_table(struct parlour *parlour, const struct table_facts *facts)
{
    admit(parlour, facts);
}

static void store_table(struct parlour *parlour, const struct table *table)
{
    referee_store(parlour->referee, (struct change){CHANGE_TABLE, &table->facts, sizeof table->facts});
}

static bool is_house(const struct parlour *parlour, int64_t team)
{
    return referee_team(parlour->referee, team)->house;
}

/* A visitor chooses the position and the clock, and either could hang a bot between two of its rounds. */
static bool is_needed_in_a_contest(const struct parlour *parlour, const struct table *table,
                                   const struct glance *glance)
{
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        if (!table->facts.people[party] && !is_house(parlour, glance->teams[party]) &&
            contest_engages(parlour->contest, glance->teams[party]))
            return true;
    return false;
}

/* Ends the table's match if it may not go on, and returns whether it did. */
static bool end_if_due(struct parlour *parlour, const struct table *table, const struct glance *glance)
{
    if (!parlour->terms.enabled)
        referee_abandon(parlour->referee, table->facts.match, "casual play was switched off");
    else if (is_needed_in_a_contest(parlour, table, glance))
        referee_give_way(parlour->referee, table->facts.match, "the team's contest has begun");
    else if (parlour_now(parlour) - table->changed_at > parlour->terms.idle_ms)
        referee_abandon(parlour->referee, table->facts.match, "nobody moved for too long");
    else
        return false;
    return true;
}

void sweep_tables(struct parlour *parlour)
{
    for (size_t i = parlour->tables.count; i-- > 0;) {
        struct table *table = parlour->tables.entries[i].item;
        struct glance glance = referee_glance(parlour->referee, table->facts.match);
        if (glance.version != table->version)
            table->changed_at = parlour_now(parlour);
        table->version = glance.version;
        if (!glance.version || end_if_due(parlour, table, &glance)) {
            roll_remove(&parlour->tables, table->facts.match);
            free(table);
        }
    }
}

static bool is_from(const struct table *table, int64_t origin)
{
    return origin == ANY_ORIGIN || table->origin == origin;
}

static void end_unseen(struct parlour *parlour, int64_t origin)
{
    for (size_t i = 0; i < parlour->tables.count; i++) {
        const struct table *table = parlour->tables.entries[i].item;
        if (is_from(table, origin) && parlour_now(parlour) - table->seen_at > UNSEEN_WHEN_FULL)
            referee_abandon(parlour->referee, table->facts.match, "nobody was there");
    }
    sweep_tables(parlour);
}

/* The seats that a program has at that origin's tables, or for team 0 that all house engines have. */
static int seats_taken(const struct parlour *parlour, int64_t team, int64_t origin)
{
    int count = 0;
    for (size_t i = 0; i < parlour->tables.count; i++) {
        const struct table *table = parlour->tables.entries[i].item;
        struct glance glance = referee_glance(parlour->referee, table->facts.match);
        for (enum party party = PARTY_A; glance.version && is_from(table, origin) && party <= PARTY_B;
             party++)
            count += !table->facts.people[party] &&
                     (team ? glance.teams[party] == team : is_house(parlour, glance.teams[party]));
    }
    return count;
}

static int64_t allowed(int64_t most, int64_t origin)
{
    return origin == ANY_ORIGIN ? most : share_of(most);
}

enum shortage { NO_SHORTAGE, OF_TABLES, OF_SEATS };

/* What stands in the way of the visit's table, within one origin's share or within the whole. */
static enum shortage find_shortage(const struct parlour *parlour, const struct visit *visit, int64_t origin)
{
    int tables = 0, engines = 0;
    for (size_t i = 0; i < parlour->tables.count; i++)
        tables += is_from(parlour->tables.entries[i].item, origin);
    if (tables >= allowed(parlour->terms.most_games, origin))
        return OF_TABLES;
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        int64_t team = visit->match.teams[party];
        if (visit->table.people[party] || !is_house(parlour, team))
            continue;
        if (seats_taken(parlour, 0, origin) + ++engines > allowed(MOST_ENGINE_SEATS, origin) ||
            seats_taken(parlour, team, origin) >= allowed(MOST_SEATS_OF_AN_ENGINE, origin))
            return OF_SEATS;
    }
    return NO_SHORTAGE;
}

/* Returns the shortage that is left once the unseen have given way. */
static enum shortage make_room(struct parlour *parlour, const struct visit *visit, int64_t origin)
{
    if (!find_shortage(parlour, visit, origin))
        return NO_SHORTAGE;
    end_unseen(parlour, origin);
    return find_shortage(parlour, visit, origin);
}

static bool check_challenged(const struct parlour *parlour, int64_t team, const struct game_rules *rules,
                             struct problem *problem)
{
    const char *name = referee_team(parlour->referee, team)->name;
    struct desk_facts desk = parlour_desk(parlour, team);
    if (!desk.accepts_challenges || desk.key.present)
        return refuse_as(problem, PROBLEM_CONFLICT, "\"%s\" accepts no challenges; choose another", name);
    if (contest_engages(parlour->contest, team))
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "\"%s\" is playing in a contest; try again once that is over", name);
    if (game_find(desk.rules) != rules)
        return refuse_as(problem, PROBLEM_CONFLICT, "\"%s\" plays only %s; choose that game", name,
                         desk.rules);
    return (referee_team_is_spare(parlour->referee, team) && !seats_taken(parlour, team, ANY_ORIGIN)) ||
           refuse_as(problem, PROBLEM_CONFLICT, "the bot of \"%s\" is away or busy; try again later", name);
}

static bool check_room(struct parlour *parlour, struct visit *visit, struct problem *problem)
{
    if (!parlour->terms.enabled)
        return deny(visit, DENIED_BY_KEY, problem, "casual play is switched off here; ask the organiser");
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        if (!is_house(parlour, visit->match.teams[party]) &&
            !check_challenged(parlour, visit->match.teams[party], visit->match.settings.rules, problem))
            return false;
    /* The share comes first, so that whoever is over it ends nobody else's game. */
    enum shortage lack = make_room(parlour, visit, visit->origin);
    if (lack == OF_TABLES)
        return deny(visit, DENIED_BY_LIMIT, problem,
                    "your address has its share of the casual games; end one, or try again later");
    if (lack == OF_SEATS)
        return deny(visit, DENIED_BY_LIMIT, problem,
                    "your address has its share of games against that engine; end one, or try again later");
    lack = make_room(parlour, visit, ANY_ORIGIN);
    if (lack == OF_TABLES)
        return deny(visit, DENIED_BY_LIMIT, problem,
                    "the server has all the casual games that it allows; try again later");
    if (lack == OF_SEATS)
        return deny(visit, DENIED_BY_LIMIT, problem,
                    "that engine is playing all the games that it may; try again later");
    return count_opening(parlour, visit, problem);
}

/* `table` is NULL once its match is over. */
static void look(struct parlour *parlour, struct visit *visit, struct table *table)
{
    if (table)
        visit->table = table->facts;
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        visit->holds[party] = key_fits(&visit->table.keys[party], &visit->key);
    visit_look(parlour, visit);
    if (table && (visit->holds[PARTY_A] || visit->holds[PARTY_B])) {
        table->seen_at = parlour_now(parlour);
        table->origin = table->origin ? table->origin : visit->origin;
    }
    bool stands = table && table->offer.version == visit->glance.version;
    visit->offer = stands ? table->offer : (struct offer){0};
}

bool parlour_open_table(struct parlour *parlour, struct visit *visit, struct problem *problem)
{
    struct match_facts *match = &visit->match;
    match->casual = true;
    match->settings.best_of = 1;
    match->settings.practice = true;
    match->settings.illegal = ILLEGAL_RETRIES;
    match->state = visit->table.invited == PARTY_NONE ? MATCH_WAITING : MATCH_PAUSED;
    if (!check_room(parlour, visit, problem) || !referee_add_match(parlour->referee, match, problem))
        return false;
    visit->table.match = match->id;
    struct table *table = admit(parlour, &visit->table);
    store_table(parlour, table);
    look(parlour, visit, table);
    return true;
}

/* The invitation is spent, so that whoever sent it cannot move for the one who took it. */
static bool join(struct parlour *parlour, struct visit *visit, struct table *table, struct problem *problem)
{
    enum party invited = table->facts.invited;
    if (invited == PARTY_NONE || !visit->holds[invited])
        return refuse_as(problem, PROBLEM_CONFLICT, "you have your seat already; play from it");
    table->facts.keys[invited] = visit->key = visit->fresh_key;
    table->facts.invited = PARTY_NONE;
    store_table(parlour, table);
    /* This refuses only if the organiser has resumed the match already. */
    referee_pause(parlour->referee, table->facts.match, false, problem);
    return true;
}

/* The same players with their places changed. A person elsewhere is invited, under the key that they have. */
static bool rematch(struct parlour *parlour, struct visit *visit, struct problem *problem)
{
    const struct table_facts old = visit->table;
    if (visit->glance.version)
        return refuse_as(problem, PROBLEM_CONFLICT, "this game is not over; finish it first");
    for (size_t i = 0; i < parlour->tables.count; i++) {
        struct table *table = parlour->tables.entries[i].item;
        if (table->facts.previous == old.match) {
            visit->table = table->facts;
            return true;
        }
    }
    const struct match_facts before = visit->match;
    visit->match = (struct match_facts){.settings = before.settings};
    visit->table = (struct table_facts){.previous = old.match, .invited = PARTY_NONE};
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        enum party was = party_opposite(party);
        visit->match.teams[party] = before.teams[was];
        visit->table.keys[party] = old.keys[was];
        visit->table.people[party] = old.people[was];
        if (old.people[was] && !visit->holds[was])
            visit->table.invited = party;
    }
    return parlour_open_table(parlour, visit, problem);
}

static bool take_deed(struct parlour *parlour, struct visit *visit, struct table *table,
                      struct problem *problem)
{
    if (!visit->holds[PARTY_A] && !visit->holds[PARTY_B])
        return deny(visit, DENIED_BY_KEY, problem,
                    "you hold no seat in this game, so you can only watch it; start a game of your own");
    if (visit->deed == DEED_REMATCH)
        return rematch(parlour, visit, problem);
    if (!table || !visit->glance.version)
        return refuse_as(problem, PROBLEM_CONFLICT, "this game is over; start another");
    if (!count_deed(parlour, &table->deeds, visit, problem))
        return false;
    if (visit->deed == DEED_JOIN)
        return join(parlour, visit, table, problem);
    bool done = do_deed(parlour, visit, &table->offer, problem);
    table->facts.take_backs = visit->table.take_backs;
    return done;
}

bool parlour_visit_table(struct parlour *parlour, struct visit *visit, struct problem *problem)
{
    struct table *table = roll_find(&parlour->tables, visit->table.match);
    look(parlour, visit, table);
    if (visit->deed == DEED_LOOK)
        return true;
    if (!take_deed(parlour, visit, table, problem))
        return false;
    look(parlour, visit, roll_find(&parlour->tables, visit->table.match));
    return true;
}
