/* Sessions and their budgets: who pays, who waits, and who goes on next. */
#include "server/bots/sessions.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/sentences.h"

static millis now(const struct sessions *sessions)
{
    return referee_now(sessions->referee).listened;
}

static struct budget *budget_of(struct sessions *sessions, int64_t team)
{
    struct budget *budget = id_map_find(&sessions->budgets, team);
    if (!budget) {
        budget = must_alloc(1, sizeof *budget);
        budget->team = team;
        id_map_put(&sessions->budgets, team, budget);
    }
    return budget;
}

void sessions_free_budgets(struct sessions *sessions)
{
    for (size_t i = 0; i < sessions->budgets.count; i++) {
        struct budget *budget = sessions->budgets.entries[i].item;
        id_map_free(&budget->waiting);
        free(budget);
    }
    id_map_free(&sessions->budgets);
    id_map_free(&sessions->waited_for);
}

static void stop_waiting(struct sessions *sessions, struct session *session)
{
    struct budget *budget = session->budget;
    id_map_remove(&budget->waiting, session->waiting);
    session->waiting = 0;
    if (!budget->waiting.count)
        id_map_remove(&sessions->waited_for, budget->team);
}

void session_leave_budget(struct sessions *sessions, struct session *session)
{
    if (!session->budget)
        return;
    stop_waiting(sessions, session);
    id_map_remove(&sessions->strangers, session->id);
    session->budget->sessions--;
    session->budget->buffered -= session->buffered;
    session->buffered = 0;
    session->budget = NULL;
}

void session_set_payer(struct sessions *sessions, struct session *session, int64_t team)
{
    session_leave_budget(sessions, session);
    session->budget = budget_of(sessions, team);
    session->budget->sessions++;
    if (team == STRANGERS)
        id_map_put(&sessions->strangers, session->id, session);
}

bool sessions_has_room_for(struct sessions *sessions, const struct session *session, int64_t team)
{
    const struct budget *budget = budget_of(sessions, team);
    return session->budget == budget || budget->sessions <= sessions->capacity / 2;
}

void sessions_pay(struct sessions *sessions, struct budget *budget, int64_t price)
{
    budget_pay(budget, price, now(sessions));
}

/* Sessions take turns, but a login keeps its place until it is done. So logins end in the order in which they
 * came, and an old one cannot replace a newer. */
bool session_must_wait(struct sessions *sessions, struct session *session)
{
    struct budget *budget = session->budget;
    bool its_turn = !budget->waiting.count || sessions->resumed_wait;
    if (its_turn && !budget_is_in_debt(budget, now(sessions)))
        return false;
    bool keeps_its_place = session->login && sessions->resumed_wait;
    if (keeps_its_place)
        session->waiting = sessions->resumed_wait;
    else
        session->waiting = ++sessions->waits;
    id_map_put(&budget->waiting, session->waiting, session);
    id_map_put(&sessions->waited_for, budget->team, budget);
    return true;
}

struct session *sessions_resume_one(struct sessions *sessions)
{
    for (size_t i = 0; i < sessions->waited_for.count; i++) {
        struct budget *budget = sessions->waited_for.entries[i].item;
        if (budget_is_in_debt(budget, now(sessions)))
            continue;
        struct session *session = budget->waiting.entries[0].item;
        sessions->resumed_wait = session->waiting;
        stop_waiting(sessions, session);
        session_take_input(sessions, session);
        session_mark_dirty(sessions, session);
        sessions->resumed_wait = 0;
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

void session_bound_buffers(struct sessions *sessions, struct session *session)
{
    if (session->closing)
        return;
    session_count_buffers(session);
    struct budget *budget = session->budget;
    while (budget->team == STRANGERS && budget->buffered > MOST_BUFFERED)
        session_disconnect(sessions, sessions->strangers.entries[0].item, "limit",
                           SAY(too_much_before_login));
    if (budget->buffered > MOST_BUFFERED && session->buffered > SHORT_LINE)
        session_disconnect(sessions, session, "limit", SAY(team_holds_too_much));
}
