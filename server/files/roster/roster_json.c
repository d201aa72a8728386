#include "server/files/roster/roster_json.h"

#include "common/json/write.h"

void roster_describe(struct text *out, const struct roster *roster)
{
    static const char *const uses[ROSTER_USES] = {
        [ROSTER_NAME] = "name", [ROSTER_SCHOOL] = "school", [ROSTER_SEED] = "seed"};
    json_string(out, "format", roster->format);
    json_bool(out, "encoding_assumed", roster->encoding_assumed);
    json_string(out, "sheet", roster->sheet[0] ? roster->sheet : NULL);
    json_open_array(out, "columns");
    for (size_t i = 0; i < roster->column_count; i++) {
        json_open(out, NULL);
        json_string(out, "column", roster->columns[i].letters);
        json_string(out, "heading", roster->columns[i].heading);
        json_string(out, "use", uses[roster->columns[i].use]);
        json_close(out);
    }
    json_close_array(out);
    json_open_array(out, "notes");
    for (size_t i = 0; i < roster->note_count; i++)
        json_string(out, NULL, roster->notes[i].text);
    json_close_array(out);
    json_open_array(out, "note_ids");
    for (size_t i = 0; i < roster->note_count; i++) {
        json_open(out, NULL);
        json_id_and_args(out, "id", "args", roster->notes[i].id, roster->notes[i].args);
        json_close(out);
    }
    json_close_array(out);
}
