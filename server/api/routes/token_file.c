/* A token file for the site. The server keeps no token, so the organiser sends those that the file is to
 * hold. Nothing is changed or stored. */
#include "server/api/request.h"

#include "server/referee/token.h"
#include "server/sentences.h"
#include "server/views/token_table.h"

/* Returns whether a team has that token. */
static bool read_holder(struct database *database, const cJSON *token, struct team_facts *team)
{
    if (!cJSON_IsString(token))
        return false;
    unsigned char hash[TOKEN_HASH_SIZE];
    token_hash(token->valuestring, hash);
    return read_team(database, read_team_with_token(database, hash), team);
}

static bool check_tokens(struct request *request, const cJSON *tokens)
{
    struct team_facts team;
    int number = 1;
    for (const cJSON *token = tokens->child; token; token = token->next, number++)
        if (!read_holder(request->database, token, &team))
            return request_refuse(request, 409, SAY(token_of_no_team, number));
    return true;
}

static bool send_token_file(struct request *request)
{
    const cJSON *tokens = NULL;
    if (!json_check_keys(request->json, (const char *const[]){"tokens", NULL}, &request->problem) ||
        !json_take_array(request->json, "tokens", JSON_REQUIRED, &tokens, &request->problem) ||
        !check_tokens(request, tokens))
        return false;
    struct spreadsheet sheet;
    spreadsheet_begin(&sheet, SPREADSHEET_XLSX, &request->reply);
    spreadsheet_row(&sheet, token_headings);
    for (const cJSON *token = tokens->child; token; token = token->next) {
        struct team_facts team = {0};
        read_holder(request->database, token, &team);
        struct token_row row = {
            .name = team.name, .school = team.school, .seed = team.seed, .token = token->valuestring};
        for (enum token_column column = 0; column < TOKEN_COLUMNS; column++)
            token_table_cell(&sheet, &row, column);
        spreadsheet_end_row(&sheet);
    }
    if (!spreadsheet_finish(&sheet, TOKEN_SHEET_NAME, &request->problem))
        return false;
    request->content_type = spreadsheet_content_type(SPREADSHEET_XLSX);
    request_attach(request, "tokens.xlsx");
    return true;
}

const struct route token_file_routes[] = {
    {"POST", "/api/v1/teams/tokens.xlsx", ORGANISER, .reply = send_token_file},
    {0},
};
