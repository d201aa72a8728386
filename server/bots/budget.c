#include "server/bots/budget.h"

static void add_use(int64_t *used, int64_t amount)
{
    *used = *used + amount > 0 ? *used + amount : 0;
}

static void fill(struct budget *budget, millis now)
{
    millis passed = now - budget->filled_at;
    budget->filled_at = now;
    add_use(&budget->burst_used, -passed * BURST_A_MILLISECOND);
    add_use(&budget->reserve_used, -passed * RESERVE_A_MILLISECOND);
}

void budget_pay(struct budget *budget, int64_t price, millis now)
{
    fill(budget, now);
    add_use(&budget->burst_used, price);
    add_use(&budget->reserve_used, price);
}

bool budget_is_in_debt(struct budget *budget, millis now)
{
    fill(budget, now);
    return budget->burst_used > BURST_SIZE || budget->reserve_used > RESERVE_SIZE;
}
