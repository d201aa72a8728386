/* The settings that a team may ask for in a challenge, to a house bot or to another team. */
#ifndef REQUESTS_CHALLENGE_H
#define REQUESTS_CHALLENGE_H

#include "server/requests/settings.h"

struct settings challenge_default_settings(void);

/* Lays the request over `settings`, and checks them. `own_keys` are its other members, ended by NULL. */
bool challenge_settings_read(const cJSON *request, const char *const own_keys[], struct settings *settings,
                             struct problem *problem);

#endif
