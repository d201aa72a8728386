#include "tests/sim/stories/tournament.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/requests/event.h"

struct tournament *tournament_open(int team_count)
{
    struct tournament *tournament = must_alloc(1, sizeof *tournament);
    tournament->team_count = team_count;
    server_open(&tournament->server, 1, false);
    for (int i = 0; i < team_count; i++) {
        char name[] = {(char)('A' + i), '\0'};
        server_add_team(&tournament->server, name);
        tournament_log_in(tournament, name[0], 1);
    }
    return tournament;
}

void tournament_close(struct tournament *tournament)
{
    server_close(&tournament->server);
    for (int i = 0; i < tournament->team_count; i++)
        text_free(&tournament->bots[i].inbox);
    free(tournament);
}

void tournament_start_event(struct tournament *tournament, const char *json)
{
    struct scheduler *scheduler = tournament->server.runtime->scheduler;
    struct event_terms terms = {.name = "Cup"};
    struct action_request start = {.ruling = {.event = 1, .by = "organiser"}};
    struct problem problem;
    int64_t teams[MOST_TOURNAMENT_TEAMS];
    for (int i = 0; i < tournament->team_count; i++)
        teams[i] = i + 1;
    cJSON *request = json_parse(json, strlen(json), &problem);
    if (!request || !event_request_read(request, tournament->team_count, 0, &terms, &problem) ||
        !scheduler_add_event(scheduler, &terms, teams, tournament->team_count, &problem) ||
        !event_start(scheduler, &start, &problem)) {
        fprintf(stderr, "%s: %s\n", json, problem.sentence.text);
        abort();
    }
    cJSON_Delete(request);
    server_turn(&tournament->server);
}

void tournament_start(struct tournament *tournament, const char *options)
{
    struct text json = {0};
    text_format(&json, "{\"format\":\"round_robin\",\"best_of\":1,\"clock_ms\":3600000%s}", options);
    tournament_start_event(tournament, json.data);
    text_free(&json);
}

/* Frees the line. */
static void send_line(struct tournament *tournament, char team, struct text *line)
{
    peer_send(&tournament->server, &tournament->bots[team - 'A'], line->data, line->length);
    text_free(line);
    server_turn(&tournament->server);
}

void tournament_log_in(struct tournament *tournament, char team, int slots)
{
    struct text line = {0};
    server_turn(&tournament->server);
    peer_connect(&tournament->server, &tournament->bots[team - 'A']);
    text_format(&line, "{\"type\":\"hello\",\"protocol\":1,\"token\":\"%c\",\"slots\":%d}\n", team, slots);
    send_line(tournament, team, &line);
}

void tournament_drop(struct tournament *tournament, char team)
{
    peer_drop(&tournament->server, &tournament->bots[team - 'A']);
    server_turn(&tournament->server);
}

void tournament_resign(struct tournament *tournament, char team)
{
    struct text resignation = {0};
    int game = 0;
    for (const char *line = text_string(&tournament->bots[team - 'A'].inbox); *line;
         line = strchr(line, '\n') + 1)
        if (line_says(line, "type", "start"))
            game = (int)line_number(line, "game");
    text_format(&resignation, "{\"type\":\"resign\",\"game\":%d}\n", game);
    send_line(tournament, team, &resignation);
}
