/* What the parts of `arbiter-bot host` share. It does not change once the threads have started. */
#ifndef BOT_HOST_HOST_H
#define BOT_HOST_HOST_H

#include <stdatomic.h>
#include <uv.h>

#include "clients/bot/hand_in/class_list.h"
#include "clients/bot/host/cores.h"
#include "clients/bot/host/sandbox.h"
#include "common/command/options.h"

struct host {
    const struct arguments *arguments;
    const char *folder;  /* of the hand-ins */
    const char *reports; /* the folder for them, or NULL */
    struct class_list class;
    const struct dialect
        *dialect;   /* of a program that tells of none; NULL if such a one connects by itself */
    int64_t memory; /* for each program, in bytes */
    millis build_time;
    struct sandbox sandbox;
    struct cores *cores;
    uv_mutex_t *reading; /* for one hand-in at a time, since each is read into memory whole */
    atomic_bool *leaving;
};

/* Each returns the exit status. */
int check_class(const struct host *host);
int play_class(const struct host *host);

#endif
