#include "server/event/title.h"

#include "server/event/formats/group.h"

static const struct {
    const char *name;
    const char *words; /* the number follows, if there is one */
} kinds[] = {
    [TITLE_ROUND] = {"round", "round"},
    [TITLE_ROUND_OF] = {"round_of", "round of"},
    [TITLE_QUARTER_FINAL] = {"quarter_final", "quarter-final"},
    [TITLE_SEMI_FINAL] = {"semi_final", "semi-final"},
    [TITLE_FINAL] = {"final", "final"},
    [TITLE_THIRD_PLACE] = {"third_place", "match for third place"},
    [TITLE_WINNERS_ROUND] = {"winners_round", "winners' round"},
    [TITLE_WINNERS_FINAL] = {"winners_final", "winners' final"},
    [TITLE_LOSERS_ROUND] = {"losers_round", "losers' round"},
    [TITLE_LOSERS_FINAL] = {"losers_final", "losers' final"},
    [TITLE_GRAND_FINAL] = {"grand_final", "grand final"},
    [TITLE_SECOND_FINAL] = {"second_final", "second grand final"},
    [TITLE_PLAY_OFF] = {"play_off", "play-off for place"},
};

/* The rounds of the main bracket if the stage is the knockout that decides the event, and otherwise 0. */
static int deciding_rounds(const struct definition *definition, int field_size, int index)
{
    const struct stage *stage = &definition->stages[index];

    if (!stage->format->knockout || stage->groups > 1 || index < definition->stage_count - 1)
        return 0;
    return knockout_rounds(index == 0 ? field_size : stage[-1].groups * stage[-1].advance);
}

static bool is_only_stage_with_groups(const struct definition *definition, int index)
{
    for (int i = 0; i < definition->stage_count; i++)
        if ((definition->stages[i].groups > 1) != (i == index))
            return false;
    return true;
}

static struct title main_title(const struct format *format, int round, int rounds)
{
    static const enum title_kind last_three[] = {TITLE_FINAL, TITLE_SEMI_FINAL, TITLE_QUARTER_FINAL};
    int to_go = rounds - round;

    if (format->knockout && !format->has_semi_finals)
        return to_go == 0 ? (struct title){.kind = TITLE_WINNERS_FINAL}
                          : (struct title){.kind = TITLE_WINNERS_ROUND, .number = round};
    if (to_go < 0)
        return (struct title){.kind = TITLE_ROUND, .number = round};
    if (to_go < 3)
        return (struct title){.kind = last_three[to_go]};
    return (struct title){.kind = TITLE_ROUND_OF, .number = 2 << to_go};
}

static struct title title_in_group(const struct format *format, const struct match_key *key, int rounds)
{
    switch (key->bracket) {
    case BRACKET_LOSERS:
        return key->round == 2 * rounds - 2
                   ? (struct title){.kind = TITLE_LOSERS_FINAL}
                   : (struct title){.kind = TITLE_LOSERS_ROUND, .number = key->round};
    case BRACKET_FINAL:
        return (struct title){.kind = key->round == 1 ? TITLE_GRAND_FINAL : TITLE_SECOND_FINAL};
    case BRACKET_THIRD_PLACE:
        return (struct title){.kind = TITLE_THIRD_PLACE};
    case BRACKET_PLAY_OFF:
        return (struct title){.kind = TITLE_PLAY_OFF, .number = key->place};
    default:
        return main_title(format, key->round, rounds);
    }
}

struct title title_of(const struct definition *definition, int field_size, const struct match_key *key)
{
    const struct stage *stage = &definition->stages[key->stage];
    int rounds = deciding_rounds(definition, field_size, key->stage);
    struct title title = title_in_group(stage->format, key, rounds);

    if (stage->groups > 1)
        title.group = key->group + 1;
    if (definition->stage_count > 1 && !rounds && !is_only_stage_with_groups(definition, key->stage))
        title.stage = key->stage + 1;
    return title;
}

const char *title_kind_name(enum title_kind kind)
{
    return kinds[kind].name;
}

void title_write(struct text *out, const struct title *title)
{
    char letters[GROUP_LETTERS_SIZE];

    if (title->stage)
        text_format(out, "stage %d ", title->stage);
    if (title->group)
        text_format(out, "group %s ", group_letters(title->group, letters));
    text_add(out, kinds[title->kind].words);
    if (title->number)
        text_format(out, " %d", title->number);
}

const char *group_letters(int group, char letters[GROUP_LETTERS_SIZE])
{
    int length = 0;

    for (int rest = group; rest > 0; rest = (rest - 1) / 26)
        length++;
    letters[length] = '\0';
    for (int rest = group; rest > 0; rest = (rest - 1) / 26)
        letters[--length] = (char)('A' + (rest - 1) % 26);
    return letters;
}
