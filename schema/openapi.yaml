openapi: 3.1.0
info:
  title: Arbiter
  version: '1'
  license: {name: MIT, identifier: MIT}
  description: Replies may gain fields, and a field with `examples` may gain words. An unknown field or parameter
    in a request is refused. Each reply under /api/v1 has the header Arbiter-Seq, the last change that it
    shows. Public routes allow any origin, and their complete replies to GET have an ETag.
servers:
  - {url: 'http://127.0.0.1:7421'}
paths:
  /api/v1/teams:
    get:
      operationId: listTeams
      summary: List the teams
      parameters:
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Team'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addTeam
      summary: Add a team
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties: {name: {type: string}, school: {type: string}}
      responses:
        '201':
          description: Created.
          content: {application/json: {schema: {$ref: '#/components/schemas/Team'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}:
    get:
      operationId: getTeam
      summary: Read a team
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Team'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/import:
    post:
      operationId: importRoster
      summary: Import a roster in xlsx or CSV
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/dry_run'}
        - {$ref: '#/components/parameters/upload_encoding'}
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Import'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/token:
    post:
      operationId: reissueToken
      summary: Replace a team's token
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [why]
              properties:
                why:
                  type: string
                  description: One line, for the public log.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Team'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/rename:
    post:
      operationId: renameTeam
      summary: Rename a team
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name, why]
              properties:
                name: {type: string}
                why:
                  type: string
                  description: One line, for the public log.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Team'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/checkin:
    get:
      operationId: getCheckin
      summary: Who is connected, and who fails to log in
      security:
        - {organiser: []}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Checkin'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/organisers:
    get:
      operationId: listOrganisers
      summary: List the named tokens
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Organiser'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addOrganiser
      summary: Issue a named token
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties: {name: {type: string}}
      responses:
        '201':
          description: Created.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Organiser'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/organisers/me:
    get:
      operationId: whoAmI
      summary: Whose token this is
      security:
        - {organiser: []}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [id, name]
                properties: {id: {type: [integer, 'null']}, name: {type: string}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/organisers/{id}/revoke:
    post:
      operationId: revokeOrganiser
      summary: Revoke a named token
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [why]
              properties:
                why:
                  type: string
                  description: One line, for the public log.
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Organiser'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/server:
    get:
      operationId: getServer
      summary: Where bots and browsers reach the server
      security:
        - {organiser: []}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [addresses, port, http_port]
                properties:
                  addresses: {type: array, items: {type: string}}
                  port: {type: integer}
                  http_port: {type: integer}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/addresses:
    get:
      operationId: getAddresses
      summary: Where teams are told to connect
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [port, public_bots, public_site]
                properties:
                  port: {type: integer, description: The server's own port for bots.}
                  public_bots: {type: [string, 'null'], examples: ['tls://referee.example.org:7422']}
                  public_site: {type: [string, 'null'], examples: ['https://referee.example.org']}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches:
    get:
      operationId: listMatches
      summary: List matches
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/order'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Match'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addMatch
      summary: Create a match
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [a, b]
              properties:
                a: {type: string}
                b: {type: string}
                preset: {type: string, examples: [ccgc-2012, ccgc, one-day]}
                rules: {type: string, examples: [einstein, xiangqi]}
                position: {type: [string, 'null']}
                best_of: {type: integer}
                play_all: {type: boolean}
                deciders: {type: integer}
                clock_ms: {type: integer}
                increment_ms: {type: integer}
                grace_ms: {type: integer}
                no_show_ms: {type: integer}
                no_show: {type: string, enum: [forfeit, hold]}
                illegal: {type: string, enum: [lose, retry]}
                pace_ms: {type: integer}
                opening_book: {type: [integer, 'null']}
                repetitions: {type: [integer, 'null']}
                move_limit: {type: [integer, 'null']}
                practice: {type: boolean}
      responses:
        '201':
          description: Created.
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}:
    get:
      operationId: getMatch
      summary: Read a match
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}/ruling:
    post:
      operationId: rule
      summary: Rule on a match
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              description: docs/api.md says which fields each action takes.
              required: [action, why]
              properties:
                action:
                  type: string
                  enum: [award, result, forfeit, double_forfeit, pause, resume, give_time, void, reopen, cancel]
                why:
                  type: string
                  description: One line, for the public log.
                winner: {type: string}
                team: {type: string}
                score: {type: array, items: {type: integer}}
                draws: {type: integer}
                ms: {type: integer}
                game: {type: integer}
                undo:
                  type: boolean
                  description: Goes ahead though later matches are suspended or undone.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/rulings:
    get:
      operationId: listRulings
      summary: Read the log of rulings
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Ruling'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}/attachments:
    post:
      operationId: attachRecord
      summary: Attach a record file to a result entered by hand
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/why'}
        - {$ref: '#/components/parameters/upload_encoding'}
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '201':
          description: Created.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Attachment'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/attachments:
    get:
      operationId: listAttachments
      summary: List attached records
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Attachment'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/attachments/{id}:
    get:
      operationId: getAttachment
      summary: Read about an attached record
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Attachment'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/attachments/{id}.{format}:
    get:
      operationId: downloadAttachment
      summary: Download an attached record
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/format'}
        - {$ref: '#/components/parameters/encoding'}
      responses:
        '200':
          description: Done.
          content: {text/plain: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/openings:
    post:
      operationId: addOpenings
      summary: Store a list of opening positions
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [positions]
              properties:
                positions: {type: array, items: {type: string}}
                rules: {type: string}
      responses:
        '201':
          description: Created.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Openings'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/openings/{id}:
    get:
      operationId: getOpenings
      summary: Read a list of opening positions
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Openings'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games:
    get:
      operationId: listGames
      summary: List games
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Game'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games/{id}:
    get:
      operationId: getGame
      summary: Read a game
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/positions'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Game'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games/{id}/transcript:
    get:
      operationId: getTranscript
      summary: The lines that were refused; a team's token reads its own
      security:
        - {organiser: []}
        - {team: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Refusal'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/rules:
    get:
      operationId: listRules
      summary: Every game that the server plays, with its sides, sizes and options
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Rules'}}
                  next: {type: 'null'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games/{id}.{format}:
    get:
      operationId: downloadGame
      summary: Download a game as a record file
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/format'}
        - {$ref: '#/components/parameters/notation'}
        - {$ref: '#/components/parameters/encoding'}
      responses:
        '200':
          description: Done.
          content: {text/plain: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/records:
    post:
      operationId: readRecords
      summary: Read a WTN or PGN file, and store nothing
      parameters:
        - {$ref: '#/components/parameters/upload_encoding'}
        - {$ref: '#/components/parameters/positions'}
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [games, encoding, encoding_assumed]
                properties:
                  games: {type: array, items: {$ref: '#/components/schemas/Game'}}
                  encoding: {type: string}
                  encoding_assumed: {$ref: '#/components/schemas/EncodingAssumed'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games.ndjson:
    get:
      operationId: downloadGames
      summary: Every game with its moves, one Game a line
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          content: {application/x-ndjson: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games.csv:
    get:
      operationId: downloadGameTable
      summary: One row for each game
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/moves.csv:
    get:
      operationId: downloadMoveTable
      summary: One row for each move
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches.csv:
    get:
      operationId: downloadMatchTable
      summary: One row for each match
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events:
    get:
      operationId: listEvents
      summary: List events
      parameters:
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Event'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addEvent
      summary: Create an event as a draft
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              description: docs/events.md explains each field.
              required: [name]
              properties:
                name: {type: string}
                teams: {type: array, items: {type: string}}
                preset: {type: string, examples: [ccgc-2012, ccgc, one-day]}
                format:
                  type: string
                  examples: [round_robin, single_elimination, double_elimination, swiss, groups, ladder, sprt]
                groups: {type: integer}
                advance: {type: [integer, 'null']}
                cycles: {type: integer}
                rounds: {type: [integer, 'null']}
                third_place: {type: boolean}
                play_off: {type: boolean}
                points: {type: array, items: {type: integer}}
                points_by: {type: string, enum: [match, game]}
                tiebreaks: {type: array, items: {type: string}}
                open: {type: boolean}
                rest_ms: {type: integer}
                elo0: {type: number}
                elo1: {type: number}
                alpha: {type: number}
                beta: {type: number}
                max_games: {type: [integer, 'null']}
                settings: {$ref: '#/components/schemas/Settings'}
                final: {oneOf: [{type: string}, {$ref: '#/components/schemas/NewStage'}]}
                stages: {type: array, items: {$ref: '#/components/schemas/NewStage'}}
                draw: {type: string, enum: [seeded, random]}
                draw_seed: {type: [integer, 'null']}
                kept_seeds: {type: integer}
                release: {type: string, enum: [auto, hand]}
                prizes: {type: integer}
                on_withdrawal: {type: string, enum: [keep, annul]}
                rules: {type: string, examples: [einstein, xiangqi]}
                position: {type: [string, 'null']}
                best_of: {type: integer}
                play_all: {type: boolean}
                deciders: {type: integer}
                clock_ms: {type: integer}
                increment_ms: {type: integer}
                grace_ms: {type: integer}
                no_show_ms: {type: integer}
                no_show: {type: string, enum: [forfeit, hold]}
                illegal: {type: string, enum: [lose, retry]}
                pace_ms: {type: integer}
                opening_book: {type: [integer, 'null']}
                repetitions: {type: [integer, 'null']}
                move_limit: {type: [integer, 'null']}
                practice: {type: boolean}
      responses:
        '201':
          description: Created.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}:
    get:
      operationId: getEvent
      summary: Read an event
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/tables:
    get:
      operationId: getTables
      summary: Every group of every stage, with matches yet to come
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Table'}}
                  next:
                    type: [integer, 'null']
                    description: The `after` of the next page.
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/standings.csv:
    get:
      operationId: downloadStandings
      summary: The standings for a spreadsheet
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/results.csv:
    get:
      operationId: downloadResults
      summary: The results for a spreadsheet
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/start:
    post:
      operationId: startEvent
      summary: Start an event
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                why:
                  type: string
                  description: One line, for the public log.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/pause:
    post:
      operationId: pauseEvent
      summary: Pause every unfinished match
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                why:
                  type: string
                  description: One line, for the public log.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/resume:
    post:
      operationId: resumeEvent
      summary: Resume an event
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                why:
                  type: string
                  description: One line, for the public log.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/release:
    post:
      operationId: releaseRound
      summary: Let the next round be played
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                round:
                  type: integer
                  minimum: 1
                  description: The round that is meant, as in the event's next_round. Any other is refused with 409.
                stage:
                  type: integer
                  minimum: 1
                  description: The stage of that round, checked in the same way.
                why:
                  type: string
                  description: One line, for the public log.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/enter:
    post:
      operationId: enterTeam
      summary: Add a team, or take one back
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [team, why]
              properties:
                team: {type: string}
                why:
                  type: string
                  description: One line, for the public log.
                undo:
                  type: boolean
                  description: Goes ahead though later matches are suspended or undone.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/withdraw:
    post:
      operationId: withdrawTeam
      summary: Withdraw a team
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [team, why]
              properties:
                team: {type: string}
                why:
                  type: string
                  description: One line, for the public log.
                annul: {type: boolean}
                undo:
                  type: boolean
                  description: Goes ahead though later matches are suspended or undone.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/disqualify:
    post:
      operationId: disqualifyTeam
      summary: Disqualify a team
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [team, why]
              properties:
                team: {type: string}
                why:
                  type: string
                  description: One line, for the public log.
                annul: {type: boolean}
                undo:
                  type: boolean
                  description: Goes ahead though later matches are suspended or undone.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/play-off:
    post:
      operationId: orderPlayOff
      summary: Have ties for the top places played off
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [prizes, why]
              properties:
                prizes: {type: integer}
                why:
                  type: string
                  description: One line, for the public log.
                undo:
                  type: boolean
                  description: Goes ahead though later matches are suspended or undone.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/cancel:
    post:
      operationId: cancelEvent
      summary: Give an event up
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [why]
              properties:
                why:
                  type: string
                  description: One line, for the public log.
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/challenges:
    post:
      operationId: challenge
      summary: Play a practice match against a house bot
      security:
        - {team: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                engine: {type: string, examples: [random, greedy, medium, strong]}
                replace: {type: boolean}
                rules: {type: string, examples: [einstein, xiangqi]}
                position: {type: [string, 'null']}
                best_of: {type: integer}
                play_all: {type: boolean}
                deciders: {type: integer}
                clock_ms: {type: integer}
                increment_ms: {type: integer}
                grace_ms: {type: integer}
                no_show_ms: {type: integer}
                no_show: {type: string, enum: [forfeit, hold]}
                illegal: {type: string, enum: [lose, retry]}
                pace_ms: {type: integer}
                opening_book: {type: [integer, 'null']}
                repetitions: {type: [integer, 'null']}
                move_limit: {type: [integer, 'null']}
                practice: {type: boolean}
      responses:
        '201':
          description: Created.
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games/{id}/analysis:
    get:
      operationId: getGameAnalysis
      summary: Read the analysis of a game
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/GameAnalysis'}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: analyseGame
      summary: Ask for the analysis of a game
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content: {application/json: {schema: {type: object, properties: {}}}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/GameAnalysis'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}/analysis:
    get:
      operationId: getMatchAnalysis
      summary: Read the analysis of a match
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/MatchAnalysis'}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: analyseMatch
      summary: Ask for the analysis of a match
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content: {application/json: {schema: {type: object, properties: {}}}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/MatchAnalysis'}}
        default: {$ref: '#/components/responses/Refused'}
  /kit/{file}:
    get:
      operationId: downloadKit
      summary: Download a bot library
      parameters:
        - {$ref: '#/components/parameters/file'}
      responses:
        '200':
          description: Done.
          content: {application/zip: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play:
    get:
      operationId: getPlayTerms
      summary: Read the terms of casual play, and who can be played
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTerms'}}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: openTable
      summary: Start a casual game
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                a: {type: string}
                b: {type: string}
                rules: {type: string}
                position: {type: string}
                clock_ms: {type: integer}
                increment_ms: {type: integer}
                pace_ms: {type: integer}
      responses:
        '201':
          description: Created.
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTable'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/terms:
    post:
      operationId: setPlayTerms
      summary: Change the terms of casual play
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                enabled: {type: boolean}
                hints_in_events: {type: boolean}
                most_games: {type: integer}
                idle_ms: {type: integer}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTerms'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/matches:
    get:
      operationId: listCasualMatches
      summary: List the casual matches
      parameters:
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/CasualMatches'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/{id}:
    get:
      operationId: getTable
      summary: Look at a casual game; a seat's secret may be the bearer token
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/since'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTable'}}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: actAtTable
      summary: Act in a casual game, with a seat's secret as the bearer token
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Deed'}}}}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTable'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/seat:
    get:
      operationId: getSeat
      summary: Be present at a team's seat, with its secret as the bearer token
      parameters:
        - {$ref: '#/components/parameters/since'}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTable'}}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: actAtSeat
      summary: Act for a team, with its seat's secret as the bearer token
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Deed'}}}}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTable'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/challenges:
    post:
      operationId: acceptChallenges
      summary: Say whether people may play a team's bot
      security:
        - {team: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [accept]
              properties:
                accept: {type: boolean}
                rules: {type: string, default: einstein, description: The one game at which it accepts them.}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Desk'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/position:
    post:
      operationId: checkPosition
      summary: Check a position, or get the usual start
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                rules: {type: string}
                position: {type: string}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/SetPosition'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/analysis:
    post:
      operationId: analysePosition
      summary: Ask for a hint and an evaluation
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                rules: {type: string}
                position: {type: string}
                die: {type: integer}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/SetPosition'}}}
        '202':
          description: Not ready yet; ask again.
          content: {application/json: {schema: {$ref: '#/components/schemas/SetPosition'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/seat:
    post:
      operationId: seatPerson
      summary: Let a person or an operator play for a team
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [why]
              properties:
                why: {type: string}
                allowance_ms: {type: integer}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Desk'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/unseat:
    post:
      operationId: unseatPerson
      summary: Take that seat away
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [why]
              properties:
                why: {type: string}
      responses:
        '200':
          description: Done.
          content: {application/json: {schema: {$ref: '#/components/schemas/Desk'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/live:
    get:
      operationId: watch
      summary: Follow what happens, as Server-Sent Events
      description: docs/live.md describes the stream. x-events gives the data of each kind of message.
      x-events:
        game: {$ref: '#/components/schemas/Game'}
        move: {$ref: '#/components/schemas/LiveMove'}
        end: {$ref: '#/components/schemas/Game'}
        match: {$ref: '#/components/schemas/Match'}
        ruling: {$ref: '#/components/schemas/Ruling'}
        event: {$ref: '#/components/schemas/LiveEvent'}
        clock: {$ref: '#/components/schemas/LiveClock'}
        presence: {$ref: '#/components/schemas/LivePresence'}
        take_back: {$ref: '#/components/schemas/TakeBack'}
        heartbeat: {type: object}
        reset: {type: object}
      parameters:
        - {$ref: '#/components/parameters/game'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/moves'}
        - {$ref: '#/components/parameters/boards'}
        - {$ref: '#/components/parameters/afterSeq'}
        - {$ref: '#/components/parameters/lastEventId'}
      responses:
        '200':
          description: Done.
          content: {text/event-stream: {}}
        default: {$ref: '#/components/responses/Refused'}
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the server can store what happens
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [status, version]
                properties:
                  status: {type: string, examples: [ok, warning]}
                  warning:
                    type: string
                    description: What needs mending, though play goes on.
                  version: {type: string}
        default: {$ref: '#/components/responses/Refused'}
  /metrics:
    get:
      operationId: getMetrics
      summary: Metrics for Prometheus
      responses:
        '200':
          description: Done.
          content: {text/plain: {}}
        default: {$ref: '#/components/responses/Refused'}
components:
  securitySchemes:
    organiser:
      type: http
      scheme: bearer
      description: admin.token, or a named token.
    team: {type: http, scheme: bearer}
  parameters:
    id:
      name: id
      in: path
      required: true
      schema: {type: integer}
    since:
      name: since
      in: query
      description: A `version`. While it holds, `match` and `game` are left out.
      schema: {type: integer}
    format:
      name: format
      in: path
      required: true
      description: wtn for Einstein chess, pgn for Xiangqi.
      schema: {type: string, examples: [wtn, pgn]}
    event:
      name: event
      in: query
      description: Only those of this event.
      schema: {type: integer}
    match:
      name: match
      in: query
      description: Only those of this match.
      schema: {type: integer}
    game:
      name: game
      in: query
      description: Only this game.
      schema: {type: integer}
    team:
      name: team
      in: query
      description: Only those of the team with this name.
      schema: {type: string}
    state:
      name: state
      in: query
      description: Only those in this state, or `unfinished`.
      schema: {type: string}
    after:
      name: after
      in: query
      description: Only those after this id.
      schema: {type: integer}
    limit:
      name: limit
      in: query
      description: The size of a page.
      schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
    order:
      name: order
      in: query
      description: Which come first.
      schema: {type: string, enum: [oldest, newest]}
    positions:
      name: positions
      in: query
      description: Adds a Frame for the start and for each move.
      schema: {type: boolean}
    encoding:
      name: encoding
      in: query
      description: The encoding in which to write the file.
      schema: {type: string, examples: [utf-8, gb18030]}
    upload_encoding:
      name: encoding
      in: query
      description: >-
        The encoding of the text file in the body, in upper or lower case: UTF-8, UTF-16LE, UTF-16BE, GB18030, GBK, Big5 or
        Windows-1252. A roster may also have any other that iconv knows. Without it, the encoding is found from the content.
      schema: {type: string, examples: [GB18030, Big5]}
    notation:
      name: notation
      in: query
      description: For Xiangqi.
      schema: {type: string, examples: [iccs, chinese, wxf, chess]}
    dry_run:
      name: dry_run
      in: query
      description: Gives the same reply, and changes nothing.
      schema: {type: boolean}
    why:
      name: why
      in: query
      description: One line, for the public log.
      schema: {type: string}
      required: true
    moves:
      name: moves
      in: query
      description: Whether to carry moves; by default yes, unless the stream is for everything.
      schema: {type: boolean}
    boards:
      name: boards
      in: query
      description: Carries the moves of these matches alone, such as 3,5,8.
      schema: {type: string}
    afterSeq:
      name: after
      in: query
      description: The Arbiter-Seq of a reply, or `now`.
      schema: {type: string}
    lastEventId:
      name: Last-Event-ID
      in: header
      description: Resumes a stream, and wins over `after`.
      schema: {type: string}
    file:
      name: file
      in: path
      required: true
      schema: {type: string}
  responses:
    Refused:
      description: The message names the cause and the way out.
      content: {application/json: {schema: {$ref: '#/components/schemas/Error'}}}
  schemas:
    Error:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, message]
          properties:
            code:
              type: string
              examples: [bad_request, unauthorized, forbidden, not_found, method_not_allowed, conflict, too_large,
                limit, internal, unavailable]
            message: {type: string}
    Rules:
      type: object
      required: [name, sides, has_dice, can_draw, has_long_turns, sizes, options]
      properties:
        name: {type: string, examples: [einstein, xiangqi]}
        sides:
          type: array
          description: The first moves first from the usual start.
          items: {type: string}
        has_dice: {type: boolean}
        can_draw: {type: boolean}
        has_long_turns:
          type: boolean
          description: Whether a side can have several plies in a row.
        sizes:
          type: object
          description: The most legal moves in a position, bytes in a position and moves in a history.
          required: [legal_moves, position, history]
          properties:
            legal_moves: {type: integer}
            position: {type: integer}
            history: {type: integer}
        options:
          type: array
          description: Each is also a setting of a match, where null stands for the usual value.
          items:
            type: object
            required: [name, least, most, usual]
            properties:
              name: {type: string}
              least: {type: integer}
              most: {type: integer}
              usual: {type: integer}
    Settings:
      type: object
      description: docs/events.md gives each default and range.
      properties:
        rules: {type: string, examples: [einstein, xiangqi]}
        position: {type: [string, 'null']}
        best_of: {type: integer}
        play_all: {type: boolean}
        deciders: {type: integer}
        clock_ms: {type: integer}
        increment_ms: {type: integer}
        grace_ms: {type: integer}
        no_show_ms: {type: integer}
        no_show: {type: string, enum: [forfeit, hold]}
        illegal: {type: string, enum: [lose, retry]}
        pace_ms: {type: integer}
        opening_book: {type: [integer, 'null']}
        repetitions: {type: [integer, 'null']}
        move_limit: {type: [integer, 'null']}
        practice: {type: boolean}
    Team:
      type: object
      required: [id, name, school, seed, online]
      properties:
        id: {type: integer}
        name: {type: string}
        school: {type: string}
        seed: {type: [integer, 'null']}
        online: {type: boolean}
        token:
          type: string
          description: Only in the reply that creates it.
    EncodingAssumed:
      type: boolean
      description: The file's encoding is a guess. If the text looks wrong, send the file again with `encoding`.
    Import:
      type: object
      required: [teams, added, updated, unchanged, dry_run, format, encoding_assumed, columns, notes]
      properties:
        teams:
          type: array
          items:
            type: object
            required: [id, name, school, seed, token, change]
            properties:
              id: {type: [integer, 'null']}
              name: {type: string}
              school: {type: string}
              seed: {type: [integer, 'null']}
              token: {type: [string, 'null']}
              change: {type: string, enum: [added, updated, unchanged]}
        added: {type: integer}
        updated: {type: integer}
        unchanged: {type: integer}
        dry_run: {type: boolean}
        format:
          type: string
          description: xlsx, or a text file's encoding.
        encoding_assumed: {$ref: '#/components/schemas/EncodingAssumed'}
        columns:
          type: array
          items:
            type: object
            required: [column, heading, use]
            properties:
              column: {type: string}
              heading: {type: [string, 'null']}
              use: {type: [string, 'null']}
        notes: {type: array, items: {type: string}}
        sheet: {type: [string, 'null']}
        encoding: {type: [string, 'null']}
        delimiter: {type: [string, 'null']}
    FailedLogin:
      type: object
      required: [address, cause, count, at]
      properties:
        address: {type: string}
        cause: {type: string}
        count: {type: integer}
        at: {type: string, format: date-time}
    Checkin:
      type: object
      required: [failed_logins, teams]
      properties:
        failed_logins: {type: array, items: {$ref: '#/components/schemas/FailedLogin'}}
        teams:
          type: array
          items:
            type: object
            required: [id, name, school, online, connections, failed_logins]
            properties:
              id: {type: integer}
              name: {type: string}
              school: {type: string}
              online: {type: boolean}
              connections:
                type: array
                items:
                  type: object
                  required: [address, worker, agent, slots, games, since]
                  properties:
                    address: {type: string}
                    worker: {type: string}
                    agent: {type: string}
                    slots: {type: integer}
                    games: {type: integer}
                    since: {type: string, format: date-time}
              failed_logins: {type: array, items: {$ref: '#/components/schemas/FailedLogin'}}
    Organiser:
      type: object
      required: [id, name, issued_by, issued_at, revoked_at]
      properties:
        id: {type: integer}
        name: {type: string}
        issued_by: {type: string}
        issued_at: {type: string, format: date-time}
        revoked_at: {type: [string, 'null'], format: date-time}
        token:
          type: string
          description: Only in the reply that creates it.
    Match:
      type: object
      required: [id, event, round, stage, group, bracket, key, rules, a, b, best_of, state, settings, score,
        draws, winner, reason, created_at, ended_at]
      properties:
        id: {type: integer}
        event: {type: [integer, 'null']}
        casual: {const: true}
        round: {type: [integer, 'null']}
        stage: {type: [integer, 'null']}
        group: {type: [integer, 'null']}
        bracket:
          type: [string, 'null']
          examples: [main, losers, final, third_place, play_off]
        key: {type: [string, 'null']}
        rules: {type: string}
        a: {type: string}
        b:
          type: [string, 'null']
          description: Null in a bye.
        best_of: {type: integer}
        state:
          type: string
          examples: [waiting, playing, paused, finished, cancelled]
        settings: {$ref: '#/components/schemas/Settings'}
        score: {type: array, items: {type: integer}}
        draws: {type: integer}
        winner:
          type: [string, 'null']
          description: A team's name.
        reason:
          type: [string, 'null']
          examples: [played, forfeit, double_forfeit, bye, ruling]
        created_at: {type: string, format: date-time}
        ended_at: {type: [string, 'null'], format: date-time}
        games:
          type: array
          items: {type: integer}
          description: Left out on a live stream.
    Clocks:
      type: object
      additionalProperties: {type: integer}
      description: Milliseconds left, by side.
    Turn:
      type: object
      required: [side, die, legal]
      properties:
        side: {type: string}
        die: {type: [integer, 'null']}
        legal: {type: array, items: {type: string}}
    Frame:
      type: object
      required: [position, next, clocks]
      properties:
        position: {type: string}
        check: {type: string}
        next: {oneOf: [{$ref: '#/components/schemas/Turn'}, {type: 'null'}]}
        clocks: {oneOf: [{$ref: '#/components/schemas/Clocks'}, {type: 'null'}]}
    Move:
      type: object
      description: With `positions=true` it also has the fields of the Frame after it.
      required: [ply, move, spent_ms, left_ms]
      properties:
        ply: {type: integer}
        side:
          type: string
          description: Who played it. The moves of a take-back lack this and `turn`.
        turn:
          type: integer
          description: From 1, counting both sides' turns. The plies that one side makes in a row share a turn.
        move: {type: string}
        spent_ms: {type: [integer, 'null']}
        left_ms: {type: [integer, 'null']}
        die: {type: [integer, 'null']}
        refund_ms: {type: integer}
        info:
          type: object
          description: The bot's own, once the game has ended.
        position: {type: string}
        check: {type: string}
        next: {oneOf: [{$ref: '#/components/schemas/Turn'}, {type: 'null'}]}
        clocks: {oneOf: [{$ref: '#/components/schemas/Clocks'}, {type: 'null'}]}
    Game:
      type: object
      description: Lists and streams leave out `moves`, `clock_notes` and `takeovers`. A game from a file has
        `record`, and null for what only a server knows.
      required: [id, match, event, number, rules, state, settings, started_at, ended_at, agents, players,
        start, winner, reason, position, dice]
      properties:
        id: {type: [integer, 'null']}
        match: {type: [integer, 'null']}
        event: {type: [integer, 'null']}
        number: {type: integer}
        rules: {type: string}
        state:
          type: string
          examples: [setup, playing, paused, finished, void]
        settings: {oneOf: [{$ref: '#/components/schemas/Settings'}, {type: 'null'}]}
        started_at: {type: [string, 'null'], format: date-time}
        ended_at: {type: [string, 'null'], format: date-time}
        agents: {type: [object, 'null'], additionalProperties: {type: string}}
        players: {type: object, additionalProperties: {type: [string, 'null']}}
        start: {type: [string, 'null']}
        winner:
          type: [string, 'null']
          description: A side.
        reason: {type: [string, 'null']}
        position:
          type: [string, 'null']
          description: The final one.
        dice:
          type: [object, 'null']
          required: [commitment, nonces, seed]
          properties:
            commitment: {type: string}
            nonces: {type: object, additionalProperties: {type: string}}
            seed:
              type: [string, 'null']
              description: Null until the game has ended.
        ready_ms: {type: object, additionalProperties: {type: [integer, 'null']}}
        placements:
          type: [object, 'null']
          additionalProperties: {type: [string, 'null']}
        detail: {type: [string, 'null']}
        initial: {oneOf: [{$ref: '#/components/schemas/Frame'}, {type: 'null'}]}
        moves: {type: array, items: {$ref: '#/components/schemas/Move'}}
        clock_notes:
          type: array
          items:
            type: object
            required: [at, after_ply, kind, side, ms]
            properties:
              at: {type: string, format: date-time}
              after_ply: {type: integer}
              kind:
                type: string
                examples: [refund, time_given, paused, resumed, restart]
              side: {type: [string, 'null']}
              ms: {type: integer}
        takeovers:
          type: array
          description: The programs that took a side over from the one in `agents`, oldest first.
          items:
            type: object
            required: [at, side, from_ply, agent]
            properties:
              at: {type: string, format: date-time}
              side: {type: string}
              from_ply:
                type: integer
                description: It made that side's moves from this ply on. With 0, it came before the side was ready.
              agent: {type: string}
        casual: {const: true}
        take_backs: {type: array, items: {$ref: '#/components/schemas/TakeBack'}}
        as_played:
          type: object
          required: [winner, reason]
          properties: {winner: {type: [string, 'null']}, reason: {type: string}}
        record:
          type: object
          required: [event, round, place, date]
          properties:
            event: {type: [string, 'null']}
            round: {type: [string, 'null']}
            place: {type: [string, 'null']}
            date: {type: [string, 'null']}
    Refusal:
      type: object
      required: [at, team, line, code, message]
      properties:
        at: {type: string, format: date-time}
        team: {type: string}
        line: {type: string}
        code: {type: string}
        message: {type: string}
    Ruling:
      type: object
      required: [id, at, event, match, game, team, action, detail, why, by]
      properties:
        id: {type: integer}
        at: {type: string, format: date-time}
        event: {type: [integer, 'null']}
        match: {type: [integer, 'null']}
        game: {type: [integer, 'null']}
        team: {type: [string, 'null']}
        action: {type: string}
        detail: {type: string}
        why: {type: string}
        by: {type: string}
    Attachment:
      type: object
      required: [id, at, event, match, rules, games]
      properties:
        id: {type: integer}
        at: {type: string, format: date-time}
        event: {type: [integer, 'null']}
        match: {type: integer}
        rules: {type: string}
        games: {type: integer}
        encoding:
          type: string
          description: That of the uploaded file. Like `encoding_assumed`, it is only in the reply to the upload.
        encoding_assumed: {$ref: '#/components/schemas/EncodingAssumed'}
    Openings:
      type: object
      required: [id, rules, positions]
      properties:
        id: {type: integer}
        rules: {type: string}
        positions: {type: array, items: {type: string}}
    Stage:
      type: object
      properties:
        format:
          type: string
          examples: [round_robin, single_elimination, double_elimination, swiss]
        groups: {type: integer}
        advance: {type: [integer, 'null']}
        cycles: {type: integer}
        rounds: {type: [integer, 'null']}
        third_place: {type: boolean}
        play_off: {type: boolean}
        points: {type: array, items: {type: integer}}
        points_by: {type: string, enum: [match, game]}
        tiebreaks: {type: array, items: {type: string}}
        settings: {$ref: '#/components/schemas/Settings'}
    NewStage:
      type: object
      properties:
        format:
          type: string
          examples: [round_robin, single_elimination, double_elimination, swiss]
        groups: {type: integer}
        advance: {type: [integer, 'null']}
        cycles: {type: integer}
        rounds: {type: [integer, 'null']}
        third_place: {type: boolean}
        play_off: {type: boolean}
        points: {type: array, items: {type: integer}}
        points_by: {type: string, enum: [match, game]}
        tiebreaks: {type: array, items: {type: string}}
        settings: {$ref: '#/components/schemas/Settings'}
        rules: {type: string, examples: [einstein, xiangqi]}
        position: {type: [string, 'null']}
        best_of: {type: integer}
        play_all: {type: boolean}
        deciders: {type: integer}
        clock_ms: {type: integer}
        increment_ms: {type: integer}
        grace_ms: {type: integer}
        no_show_ms: {type: integer}
        no_show: {type: string, enum: [forfeit, hold]}
        illegal: {type: string, enum: [lose, retry]}
        pace_ms: {type: integer}
        opening_book: {type: [integer, 'null']}
        repetitions: {type: [integer, 'null']}
        move_limit: {type: [integer, 'null']}
        practice: {type: boolean}
    Standing:
      type: object
      required: [rank, team, school, status, stage, group, points, won, drawn, lost, games_won, games_lost,
        advances, tiebreaks]
      properties:
        rank: {type: integer}
        team: {type: string}
        school: {type: [string, 'null']}
        status: {type: string, examples: [active, withdrawn, disqualified]}
        stage: {type: integer}
        group: {type: integer}
        points: {type: integer}
        won: {type: integer}
        drawn: {type: integer}
        lost: {type: integer}
        games_won: {type: integer}
        games_lost: {type: integer}
        advances: {type: boolean}
        tiebreaks: {type: object, additionalProperties: {type: integer}}
    Rating:
      type: object
      description: A row of a ladder or a sequential test.
      required: [rank, team, school, status, points, elo, elo_low, elo_high, games, wins, draws, losses, lost_on_time,
        tiebreaks, history]
      properties:
        rank: {type: integer}
        team: {type: string}
        school: {type: [string, 'null']}
        status: {type: string}
        points: {type: integer}
        elo: {type: [number, 'null']}
        elo_low: {type: [number, 'null']}
        elo_high: {type: [number, 'null']}
        games: {type: integer}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        lost_on_time: {type: integer}
        tiebreaks: {type: object, additionalProperties: {type: integer}}
        history:
          type: array
          items:
            type: object
            required: [agent, elo, elo_low, elo_high, games, wins, draws, losses, lost_on_time, first_at,
              last_at]
            properties:
              agent: {type: [string, 'null']}
              elo: {type: [number, 'null']}
              elo_low: {type: [number, 'null']}
              elo_high: {type: [number, 'null']}
              games: {type: integer}
              wins: {type: integer}
              draws: {type: integer}
              losses: {type: integer}
              lost_on_time: {type: integer}
              first_at: {type: [string, 'null'], format: date-time}
              last_at: {type: [string, 'null'], format: date-time}
    Sprt:
      type: object
      required: [elo, elo_low, elo_high, games, wins, draws, losses, elo0, elo1, alpha, beta, llr, llr_low,
        llr_high, verdict, verdict_after]
      properties:
        elo: {type: [number, 'null']}
        elo_low: {type: [number, 'null']}
        elo_high: {type: [number, 'null']}
        games: {type: integer}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        elo0: {type: number}
        elo1: {type: number}
        alpha: {type: number}
        beta: {type: number}
        llr: {type: [number, 'null']}
        llr_low: {type: number}
        llr_high: {type: number}
        verdict: {type: [string, 'null'], enum: [elo0, elo1, null]}
        verdict_after: {type: [integer, 'null']}
    GameAnalysis:
      type: object
      required: [state, analysis]
      properties:
        state: {type: string, examples: [none, waiting, done, 'off']}
        analysis:
          type: [object, 'null']
          required: [game, engine, nodes, moves, loss, luck]
          properties:
            game: {type: [integer, 'null']}
            engine: {type: string}
            nodes: {type: integer}
            moves:
              type: array
              items:
                type: object
                required: [ply, side, score, red_chance, best, loss, verdict]
                properties:
                  ply: {type: integer}
                  side: {type: string}
                  score: {type: [number, 'null']}
                  red_chance: {type: number}
                  best: {type: string}
                  loss: {type: number}
                  verdict: {type: [string, 'null']}
                  luck: {type: number}
            loss: {type: object, additionalProperties: {type: number}}
            luck: {type: [object, 'null'], additionalProperties: {type: number}}
    MatchAnalysis:
      type: object
      required: [state, games, analysed, adjusted_score]
      properties:
        state: {type: string, examples: [none, waiting, done, 'off']}
        games: {type: integer}
        analysed: {type: integer}
        adjusted_score: {type: [array, 'null'], items: {type: number}}
    Event:
      type: object
      description: Lists leave out the teams, standings and matches. A ladder or a test has its own options
        and no stages.
      required: [id, name, format, state, rules, settings, created_at, started_at, ended_at, stages]
      properties:
        id: {type: integer}
        name: {type: string}
        format: {type: string}
        state:
          type: string
          examples: [draft, running, paused, finished, cancelled]
        rules: {type: string}
        settings: {$ref: '#/components/schemas/Settings'}
        created_at: {type: string, format: date-time}
        started_at: {type: [string, 'null'], format: date-time}
        ended_at: {type: [string, 'null'], format: date-time}
        stages: {type: array, items: {$ref: '#/components/schemas/Stage'}}
        draw: {type: string, enum: [seeded, random]}
        draw_seed: {type: [integer, 'null']}
        kept_seeds: {type: integer}
        release: {type: string, enum: [auto, hand]}
        prizes: {type: integer}
        on_withdrawal: {type: string, enum: [keep, annul]}
        open: {type: boolean}
        rest_ms: {type: integer}
        elo0: {type: number}
        elo1: {type: number}
        alpha: {type: number}
        beta: {type: number}
        max_games: {type: [integer, 'null']}
        sprt: {$ref: '#/components/schemas/Sprt'}
        teams: {type: array, items: {type: string}}
        entries:
          type: array
          items:
            type: object
            required: [team, status, school_number, late, left_in, annulled, final_rank]
            properties:
              team: {type: string}
              status: {type: string}
              school_number: {type: [integer, 'null']}
              late: {type: boolean}
              left_in: {type: [integer, 'null']}
              annulled: {type: boolean}
              final_rank: {type: [integer, 'null']}
        awaiting_release: {type: boolean}
        next_round:
          type: [object, 'null']
          description: The round that waits to be released.
          required: [stage, round]
          properties:
            stage: {type: integer}
            round: {type: integer}
        suspended:
          type: array
          description: The matches that count for nothing until an earlier result is known again.
          items: {type: integer}
        estimate:
          type: [object, 'null']
          required: [typical_ms, worst_ms]
          properties: {typical_ms: {type: integer}, worst_ms: {type: integer}}
        standings:
          type: array
          items:
            oneOf:
              - {$ref: '#/components/schemas/Standing'}
              - {$ref: '#/components/schemas/Rating'}
        matches:
          type: array
          items: {$ref: '#/components/schemas/Match'}
          description: The latest 1,000.
    Fixture:
      type: object
      required: [bracket, round, number, place, if_needed, state, a, b, from, match, score, draws, forfeit,
        winner]
      properties:
        bracket:
          type: string
          examples: [main, losers, final, third_place, play_off]
        round: {type: integer}
        number: {type: integer}
        place: {type: [integer, 'null']}
        if_needed: {type: boolean}
        state:
          type: string
          examples: [pending, ready, open, finished, empty]
        a: {type: [string, 'null']}
        b: {type: [string, 'null']}
        from:
          type: array
          items:
            type: object
            required: [kind, empty]
            properties:
              kind: {type: string, examples: [draw, group, winner, loser]}
              empty: {type: boolean}
              group: {type: integer}
              place: {type: integer}
              fixture: {type: integer}
              bracket: {type: string}
              round: {type: integer}
              number: {type: integer}
        match: {type: [integer, 'null']}
        score: {type: [array, 'null'], items: {type: integer}}
        draws: {type: integer}
        forfeit: {type: boolean}
        winner: {type: [string, 'null']}
    Table:
      type: object
      required: [stage, group, format, knockout, finished, standings, fixtures]
      properties:
        stage: {type: integer}
        group: {type: integer}
        format: {type: string}
        knockout: {type: boolean}
        finished: {type: boolean}
        standings: {type: array, items: {$ref: '#/components/schemas/Standing'}}
        fixtures: {type: array, items: {$ref: '#/components/schemas/Fixture'}}
    TakeBack:
      type: object
      required: [game, at, ply, moves]
      properties:
        game: {type: integer}
        at: {type: string, format: date-time}
        ply: {type: integer, description: How many moves stood afterwards.}
        moves: {type: array, items: {$ref: '#/components/schemas/Move'}}
    PlayTerms:
      type: object
      required: [enabled, hints_in_events, most_games, idle_ms, hints, engines, teams]
      properties:
        enabled: {type: boolean}
        hints_in_events: {type: boolean}
        most_games: {type: integer}
        idle_ms: {type: integer}
        hints: {type: boolean}
        engines: {type: array, items: {type: string}}
        teams: {type: array, items: {type: string}}
    CasualMatches:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Match'}}
        next: {type: [integer, 'null']}
    PlayTable:
      type: object
      required: [id, version, you, people, invited, offer, rematch, clock]
      properties:
        id: {type: [integer, 'null']}
        version: {type: integer}
        you: {type: array, items: {enum: [a, b]}}
        people: {type: array, items: {enum: [a, b]}}
        invited: {enum: [a, b, null]}
        offer:
          type: [object, 'null']
          required: [action, by]
          properties: {action: {type: string, examples: [take_back, draw]}, by: {enum: [a, b]}}
        rematch: {type: [integer, 'null']}
        clock: {oneOf: [{$ref: '#/components/schemas/LiveClock'}, {type: 'null'}]}
        match: {oneOf: [{$ref: '#/components/schemas/Match'}, {type: 'null'}]}
        game: {oneOf: [{$ref: '#/components/schemas/Game'}, {type: 'null'}]}
        team: {type: string}
        allowance_ms: {type: integer}
        secret: {type: string}
        invitation: {type: string}
    Deed:
      type: object
      required: [action]
      properties:
        action: {enum: [join, ready, move, resign, take_back, draw, decline, leave, rematch]}
        game: {type: integer}
        ply: {type: integer}
        move: {type: string}
        placement: {type: string}
        nonce: {type: string}
    Desk:
      type: object
      required: [team, accepts_challenges, seated, allowance_ms]
      properties:
        team: {type: string}
        accepts_challenges: {type: boolean}
        seated: {type: boolean}
        allowance_ms: {type: integer}
        secret: {type: string}
    SetPosition:
      type: object
      required: [position, side]
      properties:
        position: {type: string}
        side: {type: string}
        analysis:
          type: [object, 'null']
          description: As `arbiter-bot solve --json` prints it.
    LiveMove:
      type: object
      required: [game, match, die, ply, side, turn, move, spent_ms, left_ms, position, next, clocks]
      properties:
        game: {type: integer}
        match: {type: integer}
        die: {type: [integer, 'null']}
        ply: {type: integer}
        side: {type: string}
        turn: {type: integer}
        move: {type: string}
        spent_ms: {type: [integer, 'null']}
        left_ms: {type: [integer, 'null']}
        position: {type: string}
        check: {type: string}
        next: {oneOf: [{$ref: '#/components/schemas/Turn'}, {type: 'null'}]}
        clocks: {oneOf: [{$ref: '#/components/schemas/Clocks'}, {type: 'null'}]}
        refund_ms: {type: integer}
    LiveEvent:
      type: object
      required: [id, state]
      properties: {id: {type: integer}, state: {type: string}}
    LiveClock:
      type: object
      required: [game, ply, clocks, running]
      properties:
        game: {type: integer}
        ply: {type: integer}
        clocks: {$ref: '#/components/schemas/Clocks'}
        running: {type: array, items: {type: string}}
    LivePresence:
      type: object
      required: [online]
      properties: {online: {type: array, items: {type: string}}}
