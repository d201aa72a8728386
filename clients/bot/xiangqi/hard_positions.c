#include "clients/bot/rehearsal.h"

const struct hard_position xiangqi_hard_positions[] = {
    {"4k4/9/9/9/9/9/P8/9/9/3K4r w - - 0 1"},     /* in check, with one way out */
    {"4k4/9/9/9/3r5/9/P8/4N4/9/4K4 w - - 0 1"},  /* the horse must stay between the generals */
    {"3aka3/9/9/p3C4/9/9/9/9/9/4K3R b - - 0 1"}, /* an adviser that steps in would be the cannon's screen */
    {0},
};
