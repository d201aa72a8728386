/* The languages in which the bridge talks to a program, and what they share.
 *
 * A dialect is plain sequential code: it says something, and waits for the answer. Any step may return false,
 * with the cause in the talk's `fault`. The bridge then tells the user, and starts the program afresh.
 *
 * An answer counts only for its own question. All that came before a question is passed over, and a copy that
 * still owes an answer is not asked anything that the answer could be taken for. last_answer.h tells of stray
 * answers that come later. */
#ifndef CLIENTS_BOT_DIALECT_H
#define CLIENTS_BOT_DIALECT_H

#include "clients/bot/last_answer.h"
#include "clients/bot/program.h"
#include "clients/bot/protocol_lines.h"
#include "clients/bot/session.h"
#include "clients/bot/turns/turns.h"
#include "common/text/buffer.h"

enum { FROM_GREETING = -1 };

struct bridge_settings {
    const struct arguments *arguments; /* the program's command line, and each --option */
    const struct dialect *dialect;
    millis patience;  /* for any one answer; 0 if the user set none */
    millis time_unit; /* of the clocks that the program is told, or FROM_GREETING */
    int first_rank;   /* 0 or 1, or FROM_GREETING */
    int port;
    bool obey_resign;
    bool verbose;
    bool skips_trial;

    /* For a dialect with a `notation`. */
    const struct game_rules *rules;
    const struct notation *notation;
    int size; /* of the only board that the program plays on, or 0 */
};

enum fault {
    FAULT_NONE,
    FAULT_GONE,    /* it ended, or closed its end */
    FAULT_SILENT,  /* the deadline passed */
    FAULT_STOPPED, /* the answer is no longer wanted, and the program still owes it */
    FAULT_WRONG,   /* see `problem` */
    FAULT_SETUP,   /* see `problem`; starting it again would not help */
};

/* One seat's conversation with one copy of the program. */
struct talk {
    const struct bridge_settings *settings;
    const struct dialect *dialect;
    struct program *program; /* NULL while none runs */
    struct task *task;

    /* The question: a move if there is a turn, and otherwise a placement. */
    const struct arbiter_game *game;
    const struct arbiter_turn *turn;
    struct text start_line; /* the server's `start` for this game */
    struct answer answer;
    millis asked_at;
    struct turns turns; /* for a dialect with a `notation` */
    void *memory;       /* the dialect's own, zeroed at first */

    /* Learnt from the greeting. */
    millis time_unit;
    int first_rank;
    bool hears_new_game;

    /* Of this copy. */
    bool in_game;    /* it has been told of this game */
    int64_t owed_in; /* the last game in which it left a question unanswered, or 0 */
    struct last_answer last;

    /* Of the program, whichever copy showed it. */
    bool has_answered; /* given a good answer, at some time */
    bool repeats_answers;
    int unanswered_checks; /* times in a row that `isready` before a search got no answer */
    bool noise_told;
    enum fault fault;
    struct problem problem;
};

struct dialect {
    const char *name;
    const char *game;     /* NULL if it carries several */
    const char *farewell; /* sent as it is; NULL for none */
    bool labels_answers;  /* with game and ply, so a late one cannot be taken for another game's */
    bool may_resign;      /* a sound program may give up a game that it expects to lose */
    bool may_lack_clock;  /* a sound program may not know how much time it has */

    /* If it has one, it carries the games that have that notation, in whole turns: see turns/turns.h. Its
     * `choose` and `read` give all the plies of a turn. */
    enum notation_kind notation;
    bool sets_positions; /* with a notation: a game need not begin at the usual start */

    const void *variant; /* what tells it from others with the same steps */
    size_t memory_size;
    /* Optional. Frees what the memory points to. */
    void (*free_memory)(void *memory);

    /* Starts the program, and brings it to where it can play. NULL if `choose` starts it as it needs. */
    bool (*launch)(struct talk *talk);
    /* Optional. Proves, before there is a game to lose, that it can play. */
    bool (*try_out)(struct talk *talk);
    /* Optional. Tells it of a game, also one that it joins half-way, and may get a placement. */
    bool (*start)(struct talk *talk);
    bool (*choose)(struct talk *talk);
    /* Optional. */
    void (*end)(struct talk *talk);
    /* Reads any line, which it may change, into the talk's `answer`. */
    enum line_kind (*read)(struct talk *talk, char *line);
};

/* Every dialect in turn, counting from 0, and then NULL. */
const struct dialect *dialect_at(int index);

/* NULL if there is none of that name. */
const struct dialect *dialect_find(const char *name);

/* Adds all their names, with commas between. */
void add_dialect_names(struct text *names);

/* The one that --dialect names, or else `auto`. NULL after a usage error. */
const struct dialect *dialect_of(const struct arguments *arguments);

/* The game that --rules names, which a dialect with a `notation` must have. NULL after a usage error. */
const struct game_rules *flag_game_with_notation(const struct arguments *arguments,
                                                 const struct dialect *dialect);

/* Ends the copy that runs, if any, and starts another. `variable` is "NAME=value" or NULL. */
bool talk_start_program(struct talk *talk, const char *variable);

/* The same with no variable, as a dialect's whole `launch`. */
bool talk_launch(struct talk *talk);

/* Ends the copy that runs, if any, as program_end does. */
void talk_end_program(struct talk *talk, millis patience);

/* Passes over all that the program has said so far, and empties the talk's `answer`. */
void talk_skip_output(struct talk *talk);

/* Sends one line. */
void talk_say(struct talk *talk, const char *format, ...) PRINTF_LIKE(2, 3);

/* When to give up on what is asked now: a greeting or a program's first answer, or else any later answer. */
millis talk_greeting_deadline(const struct talk *talk);
millis talk_answer_deadline(const struct talk *talk);

/* The next line, or NULL with the fault set. */
char *talk_hear(struct talk *talk, millis deadline);

/* Sets the fault after a wait in vain, and returns false. */
bool talk_unheard(struct talk *talk);

/* Gives a line to the dialect's `read`, and returns whether it is the answer. The first noise gets a warning.
 */
bool talk_read_line(struct talk *talk, const char *line);

/* Reads lines until one is the answer, and returns it, or NULL with the fault set. */
const char *talk_hear_answer(struct talk *talk, millis deadline);

/* The same, but an answer that may be meant for the turn before is a fault. */
bool talk_await_answer(struct talk *talk, millis deadline);

#define talk_fail(talk, kind, ...) ((talk)->fault = (kind), refuse_in_english(&(talk)->problem, __VA_ARGS__))

/* Splits off the next word, in place. "" at the end. */
char *next_word(char **cursor);

#endif
