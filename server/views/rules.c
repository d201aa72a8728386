#include "server/views/rules.h"

#include "common/json/write.h"
#include "rules/game.h"

static void write_sizes(struct text *out, const struct game_sizes *sizes)
{
    json_open(out, "sizes");
    json_number(out, "legal_moves", sizes->moves);
    json_number(out, "position", sizes->position - 1);
    json_number(out, "history", sizes->history);
    json_close(out);
}

static void write_option(struct text *out, const struct game_option *option)
{
    json_open(out, NULL);
    json_string(out, "name", option->name);
    json_number(out, "least", option->least);
    json_number(out, "most", option->most);
    json_number(out, "usual", option->usual);
    json_close(out);
}

static void write_rules(struct text *out, const struct game_rules *rules)
{
    json_open(out, NULL);
    json_string(out, "name", rules->name);
    json_open_array(out, "sides");
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        json_string(out, NULL, rules->side_names[side]);
    json_close_array(out);
    json_bool(out, "has_dice", rules->has_dice);
    json_bool(out, "can_draw", rules->can_draw);
    write_sizes(out, &rules->sizes);
    json_open_array(out, "options");
    for (int i = 0; i < rules->option_count; i++)
        write_option(out, &rules->options[i]);
    json_close_array(out);
    json_close(out);
}

void view_rules_list(struct text *out)
{
    json_open(out, NULL);
    json_open_array(out, "items");
    for (const struct game_rules *const *rules = game_list; *rules; rules++)
        write_rules(out, *rules);
    json_close_array(out);
    json_null(out, "next");
    json_close(out);
}
