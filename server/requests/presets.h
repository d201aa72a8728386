/* Ready-made events. Each is the part of a request that it stands for. */
#ifndef REQUESTS_PRESETS_H
#define REQUESTS_PRESETS_H

struct preset {
    const char *name;
    const char *request; /* JSON */
};

/* Ended by a row without a name. */
extern const struct preset presets[];

#endif
