/* The dialect `auto`, which finds out whether an engine speaks UCI or UCCI. */
#include "clients/bot/xiangqi/search.h"
#include "common/os/clock.h"

enum { UCCI_PROBE_TIME = 2000 };

static bool may_try_another(const struct talk *talk)
{
    return talk->fault != FAULT_SETUP && talk->fault != FAULT_STOPPED;
}

/* UCCI first, and a fresh process for each try: `uci` makes some UCCI engines leave, and turns others to
 * chess. One that leaves at `uci` may only have been slow to start, and gets its time. */
static bool find_dialect(struct talk *talk)
{
    talk->dialect = &ucci_dialect;
    if (launch_ucci(talk, monotonic_now() + UCCI_PROBE_TIME))
        return true;
    if (!may_try_another(talk))
        return false;
    bool was_silent = talk->fault == FAULT_SILENT;
    talk->dialect = &uci_dialect;
    if (uci_dialect.launch(talk))
        return true;
    if (!was_silent || talk->fault != FAULT_GONE)
        return false;
    talk->dialect = &ucci_dialect;
    return ucci_dialect.launch(talk);
}

const struct dialect auto_dialect = {
    .name = "auto",
    .game = "xiangqi",
    .launch = find_dialect,
    .read = read_search_line,
};
