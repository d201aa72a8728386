/* Sessions and their budgets: who pays, who waits, and who goes on next. */
#include "server/bots/hall.h"

#include <stdlib.h>

#include "text/alloc.h"

static millis now(const struct hall *hall)
{
    return referee_now(hall->referee).listened;
}

static struct budget *budget_of(struct hall *hall, int64_t team)
{
    struct budget *budget = roll_find(&hall->budgets, team);
    if (!budget) {
        budget = must_alloc(1, sizeof *budget);
        budget->team = team;
        roll_put(&hall->budgets, team, budget);
    }
    return budget;
}

void hall_free_budgets(struct hall *hall)
{
    for (size_t i = 0; i < hall->budgets.count; i++) {
        struct budget *budget = hall->budgets.entries[i].item;
        roll_free(&budget->waiting);
        free(budget);
    }
    roll_free(&hall->budgets);
    roll_free(&hall->waited_for);
}

static void stop_waiting(struct hall *hall, struct session *session)
{
    struct budget *budget = session->budget;
    roll_remove(&budget->waiting, session->waiting);
    session->waiting = 0;
    if (!budget->waiting.count)
        roll_remove(&hall->waited_for, budget->team);
}

void session_leave_budget(struct hall *hall, struct session *session)
{
    if (!session->budget)
        return;
    stop_waiting(hall, session);
    roll_remove(&hall->strangers, session->id);
    session->budget->sessions--;
    session->budget->buffered -= session->buffered;
    session->buffered = 0;
    session->budget = NULL;
}

void session_set_payer(struct hall *hall, struct session *session, int64_t team)
{
    session_leave_budget(hall, session);
    session->budget = budget_of(hall, team);
    session->budget->sessions++;
    if (!team)
        roll_put(&hall->strangers, session->id, session);
}

bool hall_has_room_for(struct hall *hall, const struct session *session, int64_t team)
{
    const struct budget *budget = budget_of(hall, team);
    return session->budget == budget || budget->sessions <= hall->capacity / 2;
}

void hall_pay(struct hall *hall, struct budget *budget, int64_t price)
{
    budget_pay(budget, price, now(hall));
}

/* Sessions take turns, but a login keeps its place until it is done. So logins end in the order in which they
 * came, and an old one cannot replace a newer. */
bool session_must_wait(struct hall *hall, struct session *session)
{
    struct budget *budget = session->budget;
    bool its_turn = !budget->waiting.count || hall->resumed_wait;
    if (its_turn && !budget_is_in_debt(budget, now(hall)))
        return false;
    session->waiting = session->login && hall->resumed_wait ? hall->resumed_wait : ++hall->waits;
    roll_put(&budget->waiting, session->waiting, session);
    roll_put(&hall->waited_for, budget->team, budget);
    return true;
}

struct session *hall_resume_one(struct hall *hall)
{
    for (size_t i = 0; i < hall->waited_for.count; i++) {
        struct budget *budget = hall->waited_for.entries[i].item;
        if (budget_is_in_debt(budget, now(hall)))
            continue;
        struct session *session = budget->waiting.entries[0].item;
        hall->resumed_wait = session->waiting;
        stop_waiting(hall, session);
        session_take_input(hall, session);
        session_stir(hall, session);
        hall->resumed_wait = 0;
        return session;
    }
    return NULL;
}

void session_count_buffers(struct session *session)
{
    const struct outbox *outbox = &session->outbox;
    const struct pending_login *login = session->login;
    if (!session->budget)
        return;
    size_t buffered = session->input.capacity + outbox->held.length + outbox->ready.length + outbox->sending;
    if (login)
        buffered += login->ends.capacity + login->game_count * sizeof *login->games;
    session->budget->buffered = session->budget->buffered - session->buffered + buffered;
    session->buffered = buffered;
}

void session_bound_buffers(struct hall *hall, struct session *session)
{
    if (session->closing)
        return;
    session_count_buffers(session);
    struct budget *budget = session->budget;
    while (!budget->team && budget->buffered > MOST_BUFFERED)
        session_expel(hall, hall->strangers.entries[0].item, "limit",
                      "too much has come from connections that have not logged in; connect again");
    if (budget->buffered > MOST_BUFFERED && session->buffered > SHORT_LINE)
        session_expel(hall, session, "limit",
                      "this team's connections hold over 64 MiB of unread or unfinished lines; read all that "
                      "the server sends, and end each message with a newline");
}
