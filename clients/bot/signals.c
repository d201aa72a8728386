#include "clients/bot/signals.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

static atomic_bool leaving;

static void on_signal(int number)
{
    (void)number;
    leaving = true;
}

atomic_bool *catch_signals(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    struct sigaction hang_up;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) /* as under nohup */
        sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    return &leaving;
}
