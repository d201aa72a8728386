#include "server/views/event_warnings.h"

#include "common/json/write.h"
#include "server/event/warning.h"

void view_event_warnings(struct text *out, const struct definition *definition, int teams)
{
    struct sentence warning;
    json_open_array(out, "warnings");
    if (warn_of_rematches(definition, teams, &warning)) {
        json_open(out, NULL);
        json_sentence(out, &warning);
        json_close(out);
    }
    json_close_array(out);
}
